//! The inside of a lab table.

use super::{Canvas, Style};
use crate::catalog::{Table, TableView};

pub(super) fn table(canvas: &mut Canvas<'_>, table: Table, view: &TableView) {
    let TableView { len, capacity, .. } = *view;
    canvas
        .put(Style::Heading, table.name())
        .show(format_args!(": {len}/{capacity} ({}% full)\n", len * 100 / capacity));
    let Some((key, hash)) = &view.search else {
        for (index, (key, value)) in
            view.slots.iter().filter_map(|(index, content)| Some((index, content.as_ref()?)))
        {
            canvas.show(format_args!("  [{index}:{key}->{value}]\n"));
        }
        return;
    };
    canvas.show(format_args!(
        "hash of {key}: {hash}, and {hash} % {capacity} = {}\n",
        hash % capacity as u64
    ));
    for (probe, (index, content)) in view.slots.iter().enumerate() {
        canvas.show(format_args!("  probe {probe}: "));
        match content {
            Some((held, value)) if held == key => {
                canvas.show(format_args!("[{index}:{held}->{value}] ")).put(Style::Good, "found")
            }
            Some((held, value)) => {
                canvas.show(format_args!("[{index}:{held}->{value}] ")).put(Style::Bad, "taken")
            }
            None => canvas
                .show(format_args!("[{index}] "))
                .put(Style::Aside, "free, so the key is not there"),
        };
        canvas.end_line();
    }
    if view
        .slots
        .last()
        .is_some_and(|(_, content)| content.as_ref().is_some_and(|(held, _)| held != key))
    {
        canvas.text("  no probe is left, so the key is not there\n");
    }
}

//! Help, made from the command table.

use super::{Canvas, Style};
use crate::syntax::Spec;
use crate::syntax::table::{Group, TOPICS, Topic};

const NAME_WIDTH: usize = 10;
const COLUMN_WIDTH: usize = 39;

pub(super) fn page(canvas: &mut Canvas<'_>, name: Option<&str>) {
    match (name.and_then(Spec::named), TOPICS.iter().find(|topic| Some(topic.name) == name)) {
        (Some(spec), _) => command(canvas, spec),
        (_, Some(found)) => topic(canvas, found),
        _ => overview(canvas),
    }
}

enum Line {
    Title(Group),
    Command(&'static Spec),
}

/// Every command on one screen: in two columns, or by name alone where those would not fit.
fn overview(canvas: &mut Canvas<'_>) {
    let listed = |group: Group| group.commands().filter(|spec| spec.name != "exit");
    if canvas.width() < 2 * COLUMN_WIDTH {
        for group in Group::ALL {
            canvas.put(Style::Heading, group.title()).end_line();
            canvas.spaces(2).flow(2, listed(group).map(|spec| (Style::Keyword, spec.name)), "");
        }
    } else {
        let column = |groups: [Group; 3]| -> Vec<Line> {
            groups
                .into_iter()
                .flat_map(|group| {
                    std::iter::once(Line::Title(group)).chain(listed(group).map(Line::Command))
                })
                .collect()
        };
        let columns = [
            column([Group::Collection, Group::Catching, Group::Session]),
            column([Group::Matchups, Group::Definitions, Group::Files]),
        ];
        for row in 0..columns[0].len().max(columns[1].len()) {
            for column in &columns {
                match column.get(row) {
                    Some(Line::Title(group)) => {
                        canvas.padded(Style::Heading, group.title(), COLUMN_WIDTH)
                    }
                    Some(Line::Command(spec)) => canvas
                        .spaces(2)
                        .padded(Style::Keyword, spec.name, NAME_WIDTH)
                        .padded(Style::Plain, spec.summary, COLUMN_WIDTH - NAME_WIDTH - 2),
                    None => canvas.spaces(COLUMN_WIDTH),
                };
            }
            canvas.end_padded_line();
        }
    }
    canvas.paragraph(
        Style::Aside,
        "`help COMMAND` has an example; see also `help filter` and `help details`.",
    );
}

fn command(canvas: &mut Canvas<'_>, spec: &Spec) {
    for form in spec.forms {
        canvas.put(Style::Keyword, spec.name).text(if form.is_empty() { "" } else { " " });
        canvas.flow(
            spec.name.len() + 1,
            form.split_whitespace().map(|word| (Style::Plain, word)),
            "",
        );
    }
    canvas.paragraph(Style::Plain, spec.about);
    example(canvas, spec.example);
}

fn topic(canvas: &mut Canvas<'_>, topic: &Topic) {
    canvas.paragraph(Style::Plain, topic.about);
    let widest = topic.terms.iter().map(|(terms, _)| terms.len()).max().unwrap_or(0) + 2;
    let side_by_side = canvas.width() >= 2 * widest;
    for (terms, meaning) in topic.terms {
        let indent = if side_by_side { 2 + widest } else { 4 };
        canvas.spaces(2).put(Style::Keyword, terms);
        if side_by_side {
            canvas.spaces(widest - terms.len())
        } else {
            canvas.text("\n").spaces(indent)
        };
        canvas.flow(indent, meaning.split(' ').map(|word| (Style::Plain, word)), "");
    }
    example(canvas, topic.example);
}

fn example(canvas: &mut Canvas<'_>, lines: &[&str]) {
    canvas.put(Style::Heading, "Example:").end_line();
    for line in lines {
        canvas.spaces(2).text(line).end_line();
    }
}

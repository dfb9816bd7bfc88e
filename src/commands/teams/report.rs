//! The parts of an answer about one calc.

use compact_str::{CompactString, ToCompactString, format_compact};
use serde_json::Value;

use crate::answer::{Canvas, Style, list};
use crate::game::rules::damage::{Calc, Event, Hits, Stop};

const BAR_WIDTH: u32 = 30;

/// The calc in full. It stays on one line however long it is, so that it can be copied.
pub(super) fn line_of(calc: &Calc, hits: &Hits) -> String {
    let mut line = String::with_capacity(256);
    // Writing to a `String` cannot fail.
    let _ = calc.write(Some(hits), &mut line);
    line
}

/// `part` as a percentage of `whole`, cut to one decimal as players are used to.
fn percent(canvas: &mut Canvas<'_>, part: u32, whole: u32) {
    let tenths = u64::from(part) * 1000 / u64::from(whole);
    canvas.number(tenths / 10);
    if tenths % 10 > 0 {
        canvas.text(".").number(tenths % 10);
    }
}

/// A chance that is neither none nor sure never reads as 0% or 100%.
pub(super) fn chance(chance: f64) -> CompactString {
    let tenths = ((chance * 1000.0).round() as u32).clamp(1, 999);
    match (chance, tenths % 10) {
        (1.0, _) => "100%".into(),
        (_, 0) => format_compact!("{}%", tenths / 10),
        (_, tenth) => format_compact!("{}.{tenth}%", tenths / 10),
    }
}

/// The range of one use in HP and in percent, and a bar of the defender's HP: what is surely lost,
/// what may be, and what is left.
pub(super) fn range(canvas: &mut Canvas<'_>, calc: &Calc, hits: &Hits) {
    let (min, max, full) = (hits.min(), hits.max(), u32::from(hits.hp));
    if let Some((decoy, [least, most])) = hits.after_decoy {
        let text = format!("{decoy} takes the first hit. After that a use does {least}-{most} HP.");
        canvas.paragraph(Style::Plain, &text);
    }
    if max == 0 {
        if hits.after_decoy.is_none() {
            no_damage(canvas, calc, hits);
        }
        return;
    }
    if min < max {
        canvas.number(min).text("-");
    }
    canvas.number(max).text(" of ").number(full).text(" HP (");
    if min < max {
        percent(canvas, min, full);
        canvas.text("-");
    }
    percent(canvas, max, full);
    canvas.text("%)  ");
    let cells = |hp: u32| (hp.min(hits.hp_left.into()) * BAR_WIDTH / full) as usize;
    let [sure, possible, left] = [min, max, full].map(cells);
    let parts = [
        (Style::Bad, "██████████████████████████████", sure),
        (Style::Warning, "▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒▒", possible - sure),
        (Style::Good, "░░░░░░░░░░░░░░░░░░░░░░░░░░░░░░", left - possible),
    ];
    for (style, cells, count) in parts {
        canvas.put(style, &cells[..count * "█".len()]);
    }
    canvas.end_padded_line();
}

fn no_damage(canvas: &mut Canvas<'_>, calc: &Calc, hits: &Hits) {
    let (used, target) = (calc.technique.known.name(), calc.defender.name.as_str());
    let text = match hits.stopped_by {
        Some(Stop::Type) => format!("No damage to {target}: its type stops {used}."),
        Some(Stop::By(cause)) => format!("No damage to {target}: {cause} stops {used}."),
        Some(Stop::Fails(reason)) => format!("No damage to {target}: {used} fails, as {reason}."),
        None => format!("No damage to {target}: {used} fails here."),
    };
    canvas.paragraph(Style::Plain, &text);
}

/// What has acted before the move, and what made the first hit what it is.
pub(super) fn basis(canvas: &mut Canvas<'_>, hits: &Hits) {
    listed(canvas, "Before the move: ", hits.before.iter().map(Event::to_compact_string));
    let power = hits.power.filter(|_| hits.does_damage());
    let stats = [hits.stakes.striking, hits.stakes.guarding];
    let stages = (hits.stages.into_iter().zip(stats))
        .filter(|&(stage, _)| stage != 0 && power.is_some())
        .map(|(stage, stat)| format_compact!("{stage:+} {}", stat.label()));
    let factors = hits.factors.iter().map(|&(name, factor)| {
        let hundredths = (factor * 100.0).round() as u32;
        match (hundredths / 100, hundredths % 100) {
            (whole, 0) => format_compact!("{name} x{whole}"),
            (whole, part) if part % 10 == 0 => format_compact!("{name} x{whole}.{}", part / 10),
            (whole, part) => format_compact!("{name} x{whole}.{part:02}"),
        }
    });
    let power = power.map(|power| format_compact!("power {power}"));
    listed(canvas, "Counted: ", power.into_iter().chain(stages).chain(factors));
}

/// Nothing if there are no items.
fn listed(canvas: &mut Canvas<'_>, title: &str, items: impl Iterator<Item = CompactString>) {
    let mut items = items.peekable();
    if items.peek().is_some() {
        canvas.put(Style::Aside, title);
        canvas.flow(title.len(), items.map(|item| (Style::Aside, item)), ",");
    }
}

/// What stands in for all that `calc` does not say.
pub(super) fn defaults(canvas: &mut Canvas<'_>, calc: &Calc) {
    let text = match calc.printed() {
        Some(_) => "Read as the calculator prints it: nothing counts that is not on the line.",
        None => "Unless written: level 100, 31 IVs, no EVs, nature or item, and Singles.",
    };
    canvas.put(Style::Aside, text).end_line();
}

pub(super) fn caveats(canvas: &mut Canvas<'_>, hits: &Hits) {
    for caveat in &hits.caveats {
        canvas.paragraph(Style::Warning, &[caveat.text(), "."].concat());
    }
}

/// The fields that say what an answer rests on.
pub(super) fn basis_json(hits: &Hits) -> [(String, Value); 2] {
    [
        ("before".into(), Event::causes_of(&hits.before).into()),
        ("caveats".into(), list(&hits.caveats, |caveat| caveat.text().into())),
    ]
}

//! Answers about which types beat which.

use super::table::{self, Cell, Column};
use super::{Canvas, Style};
use crate::interpreter::reply::{Counters, Coverage, Multipliers, Strike, Weaknesses};
use crate::pokemon::{Element, Mark};
use crate::rules::battle::{self, Counter, Rule, Side};

pub(super) fn battle(canvas: &mut Canvas<'_>, [first, second]: &[Strike; 2]) {
    for (strike, target) in [(first, second), (second, first)] {
        canvas.put(Style::Name, strike.attacker.name.as_str()).text("'s ");
        canvas.put(Style::of_type(&strike.used.attack.kind), strike.used.name.as_str()).text(" ");
        canvas
            .put(Style::of_multiplier(strike.multiplier), battle::verdict(strike.multiplier))
            .text(" ");
        canvas.put(Style::Name, target.attacker.name.as_str()).text(" (x");
        // Formatting a float costs as much as the rest of the battle.
        match strike.multiplier {
            0.25 => canvas.text("0.25"),
            0.5 => canvas.text("0.5"),
            whole if f64::from(whole as u32) == whole => canvas.number(whole as u32),
            other => canvas.show(other),
        };
        canvas.text(if strike.used.attack.rule == Rule::Status {
            "): it is a status move.\n"
        } else {
            ").\n"
        });
    }
    let (winner, ordinal) = match battle::winner(first.multiplier, second.multiplier) {
        Some(Side::First) => (first, "The first "),
        Some(Side::Second) => (second, "The second "),
        None => return canvas.text("It's a tie!").end_line(),
    };
    canvas
        .text(if first.attacker.is_namesake_of(&second.attacker) { ordinal } else { "" })
        .put(Style::Name, winner.attacker.name.as_str())
        .text(" wins!\n");
}

/// A line for each multiplier, highest first, with the types that have it.
pub(super) fn groups<'a>(
    canvas: &mut Canvas<'_>,
    multipliers: impl IntoIterator<Item = &'a (crate::Type, f64)>,
) {
    const LABEL_WIDTH: usize = 7;
    let mut sorted: Vec<_> = multipliers.into_iter().collect();
    sorted.sort_by(|a, b| b.1.total_cmp(&a.1));
    for group in sorted.chunk_by(|a, b| a.1 == b.1) {
        let label = format!("x{} ", group[0].1);
        canvas.spaces(2).padded(Style::Heading, &label, LABEL_WIDTH);
        canvas.flow(
            2 + LABEL_WIDTH.max(label.len()),
            group.iter().map(|(kind, _)| (Style::of_type(kind), kind.name())),
            ",",
        );
    }
}

pub(super) fn weak(canvas: &mut Canvas<'_>, Weaknesses { name, types, multipliers }: &Weaknesses) {
    canvas.text("Against ");
    match name {
        Some(name) => canvas.put(Style::Name, name.as_str()).text(" (").types(types).text("):\n"),
        None => canvas.types(types).text(":\n"),
    };
    groups(canvas, multipliers);
}

pub(super) fn coverage(
    canvas: &mut Canvas<'_>,
    Coverage { attacks, best, resisted_by }: &Coverage,
) {
    const INTRO: &str = "Best of ";
    let styled = attacks.iter().map(|used| (Style::of_type(&used.attack.kind), used.name.as_str()));
    canvas.text(INTRO).flow(INTRO.len(), styled, ",");
    groups(canvas, best);
    for used in attacks {
        if let Some(explanation) = used.attack.rule.explanation() {
            canvas.paragraph(Style::Aside, &format!("{}: {explanation}.", used.name));
        }
    }
    if resisted_by.is_empty() {
        canvas.text("No species resists them all.\n");
    } else {
        canvas.text("Species that resist them all (").number(resisted_by.len()).text("):\n");
        canvas.spaces(2).flow(
            2,
            resisted_by.iter().map(|species| (Style::Plain, species.name())),
            ",",
        );
    }
}

/// Why a counter ranks where it does, beyond its attack and bulk.
pub(super) fn reason(counter: &Counter) -> String {
    let rounded = |multiplier: f64| (multiplier * 100.0).round() / 100.0;
    let mut reason = format!(
        "{} x{}, takes x{}",
        counter.deals.0,
        rounded(counter.deals.1),
        rounded(counter.takes.1)
    );
    if counter.pokemon.is(Mark::Shadow) {
        reason += ", shadow";
    }
    if counter.pokemon.level().is_none() {
        reason += ", as level 20";
    }
    reason
}

pub(super) fn counters(canvas: &mut Canvas<'_>, Counters { boss, best, unrated }: &Counters) {
    canvas
        .text("Against ")
        .put(Style::Name, boss.name.as_str())
        .text(" (")
        .types(&boss.types)
        .text("):\n");
    let columns = [
        Column::text("Name"),
        Column::number("Level").optional(3),
        Column::number("CP"),
        Column::number("Atk").optional(1),
        Column::number("Bulk").optional(1),
        Column::number("Score").optional(2),
        Column::text("Why"),
    ];
    let row = |counter: &Counter| {
        let whole = |value: f64| Cell::plain(value.round() as u32);
        let pokemon = &counter.pokemon;
        let (name, level, cp) = (
            Cell::styled(Style::Name, pokemon.name()),
            Cell::maybe(pokemon.details.level),
            Cell::maybe(pokemon.cp()),
        );
        vec![
            name,
            level,
            cp,
            whole(counter.attack),
            whole(counter.bulk),
            whole(counter.score),
            Cell::plain(reason(counter)),
        ]
    };
    table::draw(canvas, &columns, best.iter().map(row));
    if best.is_empty() {
        canvas.paragraph(Style::Plain, "You have none to rank; `import` or `add` some.");
    }
    if *unrated > 0 {
        canvas.paragraph(Style::Aside, &format!("Left out {unrated} with no GO stats."));
    }
    let rule = "Each side attacks with its own best type, at GO's multipliers (x1.6, x0.625 and x0.390625). The score \
                weighs damage three times as much as lasting; a shadow deals and takes x1.2.";
    canvas.paragraph(Style::Aside, rule);
}

pub(super) fn chart(canvas: &mut Canvas<'_>, rows: &[Multipliers]) {
    const SHORT: usize = 3;
    const LONGEST: usize = "fighting".len();
    let is_roomy = canvas.width() >= LONGEST + Element::COUNT * (SHORT + 1);
    let (label_width, cell_width) = if is_roomy { (LONGEST, SHORT + 1) } else { (SHORT, 2) };
    // A narrow terminal gets the headers written downward.
    let header_lines = if is_roomy {
        vec![(0, SHORT)]
    } else {
        (0..SHORT).map(|letter| (letter, letter + 1)).collect()
    };
    for (from, to) in header_lines {
        canvas.spaces(label_width);
        for element in Element::ALL {
            canvas.text(" ").put(Style::Type(element), &element.name()[from..to]);
        }
        canvas.end_line();
    }
    for (attack, row) in Element::ALL.into_iter().zip(rows) {
        canvas.padded(
            Style::Type(attack),
            &attack.name()[..attack.name().len().min(label_width)],
            label_width,
        );
        for &(_, multiplier) in row {
            let (style, symbol) = match multiplier {
                0.0 => (Style::Error, "0"),
                0.5 => (Style::Bad, "½"),
                2.0 => (Style::Good, "2"),
                _ => (Style::Aside, "·"),
            };
            canvas.spaces(cell_width / 2).put(style, symbol).spaces(cell_width / 2 - 1);
        }
        canvas.end_padded_line();
    }
    canvas.paragraph(Style::Aside, "Rows attack columns: 2 is x2, ½ is x0.5, 0 is x0 and · is x1.");
}

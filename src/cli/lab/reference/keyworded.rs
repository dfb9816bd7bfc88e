//! Runs the lab files in which each line starts with a keyword.

use std::fmt::Display;

use super::kinds::{Effectiveness, LabTableKind, TypesOf};
use super::line::{self, LabLine};
use super::tables::{LabError, LabFighter, LabResult, Tables, winner};
use crate::game::rules::battle;
use crate::store::OrderedSet;
use crate::syntax::Located;

/// A dump visits every slot of its table, however few are used and printed.
const MAX_DUMPS: usize = 1000;

#[derive(Default)]
pub(super) struct Keyworded {
    has_written: bool,
    dumps: usize,
}

impl Keyworded {
    pub(super) fn run(&mut self, tables: &mut Tables, text: &str) -> LabResult<String> {
        let Some(parsed) = line::parse(text).map_err(Located::convert)? else {
            return Ok(String::new());
        };
        let gap = if self.has_written { "\n" } else { "" };
        let output = match parsed {
            LabLine::Set(items) => format!("{text}\n  [{}]\n", OrderedSet::from_iter(items)),
            LabLine::Pokemon(entry) => {
                tables.set_type(TypesOf::Pokemon, entry, text)?;
                format!("{text}\n")
            }
            LabLine::Move(entry) => {
                tables.set_type(TypesOf::Moves, entry, text)?;
                format!("{text}\n")
            }
            LabLine::Effective(attacker, targets) => {
                tables.add_targets(Effectiveness::Effective, attacker, &targets, text)?;
                format!("{text}\n")
            }
            LabLine::Ineffective(attacker, targets) => {
                tables.add_targets(Effectiveness::Ineffective, attacker, &targets, text)?;
                format!("{text}\n")
            }
            LabLine::Dump(_) if self.dumps == MAX_DUMPS => {
                let error = LabError::OverLimit("a file prints its tables at most 1,000 times");
                return Err(line::span_of(text, text).blame(error));
            }
            LabLine::Dump(table) => {
                self.dumps += 1;
                let dump: &dyn Display = match table {
                    LabTableKind::Types(of) => tables.types(of),
                    LabTableKind::Targets(effect) => tables.targets(effect),
                };
                format!("{gap}{}: {dump}\n", table.title())
            }
            LabLine::Battle(sides) => {
                format!("{gap}{text}\n{}", battle_report(&tables.fighters(sides, text)?))
            }
        };
        self.has_written = true;
        Ok(output)
    }
}

fn battle_report(fighters @ [first, second]: &[LabFighter<'_>; 2]) -> String {
    let mut lines =
        vec![format!("{} ({}) vs {} ({})", first.name, first.attack, second.name, second.attack)];
    lines.extend(
        [first, second].map(|side| format!("{} is a {} type Pokemon.", side.name, side.kind)),
    );
    lines.extend(
        [first, second].map(|side| format!("{} is a {} type move.", side.attack, side.attack_kind)),
    );
    for (side, target) in [(first, second), (second, first)] {
        let LabFighter { name, attack, strong_against, weak_against, .. } = side;
        let verdict = battle::verdict(side.multiplier_on(target));
        lines.extend([
            format!("{attack} is super effective against [{strong_against}] type Pokemon."),
            format!("{attack} is ineffective against [{weak_against}] type Pokemon."),
            format!("{name}'s {attack} {verdict} {}", target.name),
        ]);
    }
    let between = format!("battle between {} and {}", first.name, second.name);
    lines.push(match winner(fighters) {
        Some(name) => format!("In the {between}, {name} wins!"),
        None => format!("The {between} is a tie."),
    });
    format!("  {}\n", lines.join("\n  "))
}

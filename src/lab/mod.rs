//! The input files of the "Pokémon maps and sets" course lab, run on the lab tables alone.

mod line;

use std::fmt::Display;
use std::num::NonZeroUsize;

use line::{LabLine, TITLES, span_of};

use crate::catalog::LAB_KEY_LIMIT;
use crate::rules::battle::{self, Side};
use crate::store::{LabTable, OrderedSet};
use crate::syntax::Located;
use crate::syntax::{SyntaxError, Unknown};

#[derive(Debug, thiserror::Error)]
pub(crate) enum LabError {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error("this table is full: the limit is {},000 keys", LAB_KEY_LIMIT / 1000)]
    Full,
}

type Types = LabTable<String, String>;
type Targets = LabTable<String, OrderedSet<String>>;

pub(crate) struct Lab {
    pokemon: Types,
    moves: Types,
    effective: Targets,
    ineffective: Targets,
    has_written: bool,
}

/// One side of a battle.
struct Fighter<'a> {
    name: &'a str,
    kind: &'a str,
    attack: &'a str,
    attack_kind: &'a str,
}

impl Lab {
    pub(crate) fn new(slots: NonZeroUsize) -> Self {
        let (types, targets) = (Types::with_capacity(slots), Targets::with_capacity(slots));
        Self {
            pokemon: types.clone(),
            moves: types,
            effective: targets.clone(),
            ineffective: targets,
            has_written: false,
        }
    }

    /// Runs one line of a lab file, and returns its output.
    pub(crate) fn run(&mut self, text: &str) -> Result<String, Located<LabError>> {
        let text = text.trim_end();
        let Some(parsed) = line::parse(text).map_err(Located::convert)? else {
            return Ok(String::new());
        };
        let gap = if self.has_written { "\n" } else { "" };
        let output = match parsed {
            LabLine::Set(items) => format!("{text}\n  [{:#}]\n", OrderedSet::from_iter(items)),
            LabLine::Pokemon([name, kind]) => replace(&mut self.pokemon, name, kind, text)?,
            LabLine::Move([name, kind]) => replace(&mut self.moves, name, kind, text)?,
            LabLine::Effective(attacker, targets) => {
                merge(&mut self.effective, attacker, &targets, text)?
            }
            LabLine::Ineffective(attacker, targets) => {
                merge(&mut self.ineffective, attacker, &targets, text)?
            }
            LabLine::Dump(index) => {
                let tables: [&dyn Display; 4] =
                    [&self.pokemon, &self.moves, &self.effective, &self.ineffective];
                format!("{gap}{}: {}\n", TITLES[index], tables[index])
            }
            LabLine::Battle([first, first_move, second, second_move]) => {
                let fighters = [
                    self.fighter(first, first_move, text)?,
                    self.fighter(second, second_move, text)?,
                ];
                format!("{gap}{text}\n{}", self.battle(&fighters))
            }
        };
        self.has_written = true;
        Ok(output)
    }

    fn fighter<'a>(
        &'a self,
        name: &'a str,
        attack: &'a str,
        line: &str,
    ) -> Result<Fighter<'a>, Located<LabError>> {
        let kind_of = |table: &'a Types, what, key: &str| {
            let unknown = || {
                SyntaxError::from(Unknown::among(what, key, table.iter().map(|(_, key, _)| key)))
            };
            table.get(key).map(String::as_str).ok_or_else(|| span_of(line, key).blame(unknown()))
        };
        Ok(Fighter {
            name,
            kind: kind_of(&self.pokemon, "Pokémon", name)?,
            attack,
            attack_kind: kind_of(&self.moves, "move", attack)?,
        })
    }

    fn battle(&self, [first, second]: &[Fighter<'_>; 2]) -> String {
        let mut lines = vec![format!(
            "{} ({}) vs {} ({})",
            first.name, first.attack, second.name, second.attack
        )];
        lines.extend(
            [first, second].map(|side| format!("{} is a {} type Pokemon.", side.name, side.kind)),
        );
        lines.extend(
            [first, second]
                .map(|side| format!("{} is a {} type move.", side.attack, side.attack_kind)),
        );
        let none = OrderedSet::new();
        let [first_hit, second_hit] = [(first, second), (second, first)].map(
            |(Fighter { name, attack, attack_kind, .. }, target)| {
                let [strong, weak] = [&self.effective, &self.ineffective]
                    .map(|table| table.get(attack_kind).unwrap_or(&none));
                let multiplier =
                    2f64.powi(strong.count(target.kind) as i32 - weak.count(target.kind) as i32);
                lines.push(format!("{attack} is super effective against [{strong}] type Pokemon."));
                lines.push(format!("{attack} is ineffective against [{weak}] type Pokemon."));
                lines.push(format!(
                    "{name}'s {attack} {} {}",
                    battle::verdict(multiplier),
                    target.name
                ));
                multiplier
            },
        );
        let between = format!("battle between {} and {}", first.name, second.name);
        lines.push(match battle::winner(first_hit, second_hit) {
            Some(side) => format!(
                "In the {between}, {} wins!",
                if side == Side::First { first.name } else { second.name }
            ),
            None => format!("The {between} is a tie."),
        });
        format!("  {}\n", lines.join("\n  "))
    }
}

/// The value for `key`, which is added if the table has room for it.
fn value_for<'t, V: Default>(
    table: &'t mut LabTable<String, V>,
    key: &str,
    line: &str,
) -> Result<&'t mut V, Located<LabError>> {
    if table.len() >= LAB_KEY_LIMIT && table.count(key) == 0 {
        return Err(span_of(line, key).blame(LabError::Full));
    }
    Ok(table.get_or_insert_with(key.to_owned(), V::default))
}

fn replace(
    table: &mut Types,
    name: &str,
    kind: &str,
    line: &str,
) -> Result<String, Located<LabError>> {
    kind.clone_into(value_for(table, name, line)?);
    Ok(format!("{line}\n"))
}

fn merge(
    table: &mut Targets,
    attacker: &str,
    targets: &[&str],
    line: &str,
) -> Result<String, Located<LabError>> {
    value_for(table, attacker, line)?.extend(targets.iter().map(|&target| target.to_owned()));
    Ok(format!("{line}\n"))
}

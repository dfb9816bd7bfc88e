//! The answer to `team FILE vs FILE`.

use serde_json::{Value, json};

use super::draw::{self, GridEntry};
use super::pair::{Notes, Pair};
use super::roster::{Roster, TeamLevels, note_once};
use super::setting::BattleSetting;
use crate::answer::{Answer, Canvas, Cell, Column, Style, list};
use crate::commands::context::{CommandError, RunError, RunResult};
use crate::files::paste::{Member, share_level};
use crate::game::catalog::Definitions;
use crate::syntax::arguments::calc::Conditions;

const MAX_PAIRS: usize = 10_000;

pub(super) struct TeamMatchup {
    sides: [MatchupSide; 2],
    levels: TeamLevels,
    notes: Notes,
}

struct MatchupSide {
    title: String,
    roster: Roster,
    /// A row for each member, with its attack on each foe.
    attacks: Vec<Vec<Pair>>,
}

/// One cell of either grid.
struct GridAttack<'a> {
    /// The number of the attacker's side, from 1.
    side: usize,
    /// The attacker and the defender, each with its label.
    members: [(&'a str, &'a Member); 2],
    pair: &'a Pair,
}

impl TeamMatchup {
    /// Each team comes with its title.
    pub(super) fn of(
        teams: [(String, Roster); 2],
        conditions: Conditions,
        chart: &Definitions,
    ) -> RunResult<Self> {
        let mut sides =
            teams.map(|(title, roster)| MatchupSide { title, roster, attacks: Vec::new() });
        share_level(sides.iter_mut().flat_map(|side| &mut side.roster.members));
        let [own, foes] = [&sides[0].roster, &sides[1].roster];
        let sizes = [own.members.len(), foes.members.len()];
        if sizes[0] * sizes[1] > MAX_PAIRS {
            let message =
                format!("{} sets against {} are over {MAX_PAIRS} pairs", sizes[0], sizes[1]);
            return Err(RunError::NotHere(CommandError::new(message)).into());
        }
        let levels = TeamLevels::of(own.members.iter().chain(&foes.members));
        let setting = BattleSetting::of([own, foes], conditions);
        let mut notes = Notes::default();
        let opening = [setting.kind_note(), levels.note(), setting.method_note()];
        for text in opening.into_iter().chain(own.remarks()).chain(foes.remarks()) {
            note_once(&mut notes.assumptions, text);
        }
        let [there, back] = [(own, foes), (foes, own)].map(|(attackers, defenders)| {
            let row = |attacker| {
                let pair = |defender| Pair::of(attacker, defender, setting, chart, &mut notes);
                defenders.members.iter().map(pair).collect()
            };
            attackers.labelled().map(row).collect::<Result<_, _>>()
        });
        [sides[0].attacks, sides[1].attacks] = [there?, back?];
        Ok(Self { sides, levels, notes })
    }

    /// The attacking side and the defending one, each way.
    fn ways(&self) -> [(&MatchupSide, &MatchupSide); 2] {
        let [own, foes] = &self.sides;
        [(own, foes), (foes, own)]
    }

    fn attacks(&self) -> Vec<GridAttack<'_>> {
        let mut all = Vec::new();
        for ((own, foes), side) in self.ways().into_iter().zip(1..) {
            for (attacker, row) in own.roster.labelled().zip(&own.attacks) {
                let attack =
                    |(defender, pair)| GridAttack { side, members: [attacker, defender], pair };
                all.extend(foes.roster.labelled().zip(row).map(attack));
            }
        }
        all
    }

    /// An open pair has a row for each of its outcomes.
    fn csv(&self, canvas: &mut Canvas<'_>) {
        let columns = [
            &[Column::number("Side")][..],
            &["Attacker", "Defender", "Move"].map(Column::text),
            &["Min", "Max", "HP"].map(Column::number),
            &["Speed", "Left out", "Abilities"].map(Column::text),
        ];
        let attacks = self.attacks();
        let rows = attacks.iter().flat_map(|&GridAttack { side, members, pair }| {
            pair.outcomes().into_iter().map(move |(abilities, figures)| {
                let [least, most] = figures.range;
                let mut row = vec![Cell::plain(side)];
                row.extend(members.map(|(_, member)| Cell::plain(&member.fighter.name)));
                row.push(Cell::maybe(figures.technique));
                row.extend([least, most, figures.hp.into()].map(Cell::plain));
                let left_out = pair.left_out_names().join(" / ");
                row.extend([figures.pace(), &left_out, &abilities].map(Cell::plain));
                row
            })
        });
        canvas.table(&columns.concat(), rows);
    }

    fn draw_grids(&self, canvas: &mut Canvas<'_>) {
        let labels = |side: &MatchupSide| -> Vec<String> {
            let label = |(label, member): (&str, &Member)| match self.levels.are_mixed() {
                true => format!("{label} L{}", member.fighter.level_or_default()),
                false => label.to_owned(),
            };
            side.roster.labelled().map(label).collect()
        };
        for (side, foes) in self.ways() {
            draw::title(canvas, &format!("{} attacks {}:", side.title, foes.title));
            let entries: Vec<Vec<GridEntry>> =
                side.attacks.iter().map(|row| row.iter().map(Pair::entry).collect()).collect();
            draw::grid(canvas, &labels(side), &labels(foes), &entries);
        }
    }

    fn draw_open_pairs(&self, canvas: &mut Canvas<'_>) {
        let mut lines = Vec::new();
        for GridAttack { members: [(attacker, _), (defender, _)], pair, .. } in self.attacks() {
            let outcomes = if pair.is_open() { pair.outcomes() } else { Vec::new() };
            lines.extend(outcomes.into_iter().map(|(abilities, figures)| {
                format!("{attacker} on {defender}, {abilities}: {figures}")
            }));
        }
        let heading = "? Depends on an ability or a gender that a paste leaves out:";
        draw::list(canvas, heading, Style::Plain, &lines);
    }
}

impl Answer for TeamMatchup {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if canvas.wants_csv() {
            self.csv(canvas);
        } else {
            self.draw_grids(canvas);
            self.draw_open_pairs(canvas);
        }
        let Notes { left_out, acted, assumptions } = &self.notes;
        draw::list(canvas, "* Left out, and perhaps better:", Style::Plain, left_out);
        if !acted.is_empty() {
            canvas.put(Style::Heading, "Counted before the move:").end_line();
            canvas.spaces(2).flow(2, acted.iter().map(|event| (Style::Aside, event)), ",");
        }
        draw::list(canvas, "Assumed:", Style::Aside, assumptions);
    }

    fn json(&self) -> Value {
        let attacks = list(self.attacks(), |attack| attack.pair.json(attack.side));
        let Notes { left_out, assumptions, .. } = &self.notes;
        json!({ "attacks": attacks, "left_out": left_out, "assumptions": assumptions })
    }
}

//! The answer to `team FILE vs FILE`.

use std::cmp::Ordering;

use serde_json::{Value, json};

use super::draw::{self, Entry};
use super::roster::{Levels, Roster, note_once};
use crate::catalog::Definitions;
use crate::files::paste::{Member, share_level};
use crate::interpreter::{Refusal, RunError, RunResult};
use crate::pokemon::Folded;
use crate::render::{Answer, Canvas, Cell, Column, Style, list};
use crate::rules::damage::{Calc, Field, Technique};

const MAX_PAIRS: usize = 10_000;

const METHOD: &str = "The best move does the most in one use, and always hits. Both are unhurt, \
                      nobody has terastallized, and the field is clear. `faster` is the attacker's \
                      Speed, with items and abilities; priority does not count.";

pub(super) struct Matchup {
    sides: [Side; 2],
    levels: Levels,
    notes: Notes,
}

struct Side {
    title: String,
    roster: Roster,
    /// A row for each member, with its best attack on each foe.
    attacks: Vec<Vec<Best>>,
}

#[derive(Default)]
struct Notes {
    left_out: Vec<String>,
    assumptions: Vec<String>,
}

/// What one member can do to one foe.
struct Best {
    /// `None` if no move that is modelled does any damage.
    calc: Option<Calc>,
    min: u32,
    max: u32,
    /// The defender's.
    hp: u16,
    /// The attacker's speed against the defender's.
    speed: Ordering,
    /// The attacks that are not modelled, any of which may be better.
    left_out: Vec<Technique>,
}

impl Matchup {
    /// Each team comes with its title.
    /// Where `doubles` is `None`, the headers decide.
    pub(super) fn of(
        teams: [(String, Roster); 2],
        doubles: Option<bool>,
        chart: &Definitions,
    ) -> RunResult<Self> {
        let mut sides = teams.map(|(title, roster)| Side { title, roster, attacks: Vec::new() });
        share_level(sides.iter_mut().flat_map(|side| &mut side.roster.members));
        let [own, foes] = [&sides[0].roster, &sides[1].roster];
        let sizes = [own.members.len(), foes.members.len()];
        if sizes[0] * sizes[1] > MAX_PAIRS {
            let message =
                format!("{} sets against {} are over {MAX_PAIRS} pairs", sizes[0], sizes[1]);
            return Err(RunError::NotHere(Refusal::new(message)).into());
        }
        let levels = Levels::of(own.members.iter().chain(&foes.members));
        let (field, style) = field_for([own, foes], doubles);
        let mut notes = Notes::default();
        let opening = [style, levels.note(), METHOD.into()];
        for text in opening.into_iter().chain(own.remarks()).chain(foes.remarks()) {
            note_once(&mut notes.assumptions, text);
        }
        let grids = [(own, foes), (foes, own)].map(|(attackers, defenders)| {
            let row = |attacker| {
                let best = |defender| Best::of(attacker, defender, field, chart, &mut notes);
                defenders.members.iter().map(best).collect()
            };
            attackers.labelled().map(row).collect()
        });
        [sides[0].attacks, sides[1].attacks] = grids;
        Ok(Self { sides, levels, notes })
    }

    /// The attacking side and the defending one, each way.
    fn ways(&self) -> [(&Side, &Side); 2] {
        let [own, foes] = &self.sides;
        [(own, foes), (foes, own)]
    }

    /// Each attack after the number of its side, its attacker and its defender.
    fn attacks(&self) -> Vec<(usize, [&Member; 2], &Best)> {
        let mut all = Vec::new();
        for ((side, foes), number) in self.ways().into_iter().zip(1..) {
            for (attacker, row) in side.roster.members.iter().zip(&side.attacks) {
                let pairs = foes.roster.members.iter().zip(row);
                all.extend(pairs.map(|(defender, best)| (number, [attacker, defender], best)));
            }
        }
        all
    }

    fn csv(&self, canvas: &mut Canvas<'_>) {
        let columns = [
            &[Column::number("Side")][..],
            &["Attacker", "Defender", "Move"].map(Column::text),
            &["Min", "Max", "HP"].map(Column::number),
            &["Speed", "Left out"].map(Column::text),
        ];
        let row = |&(side, members, best): &(usize, [&Member; 2], &Best)| {
            let mut row = vec![Cell::plain(side)];
            row.extend(members.map(|member| Cell::plain(&member.fighter.name)));
            row.push(Cell::maybe(best.technique()));
            row.extend([best.min, best.max, best.hp.into()].map(Cell::plain));
            row.extend([best.pace(), &best.left_out_names().join(" / ")].map(Cell::plain));
            row
        };
        canvas.table(&columns.concat(), self.attacks().iter().map(row));
    }

    fn draw_grids(&self, canvas: &mut Canvas<'_>) {
        let labels = |side: &Side| -> Vec<String> {
            let label = |(label, member): (&str, &Member)| match self.levels.are_mixed() {
                true => format!("{label} L{}", member.fighter.level_or_default()),
                false => label.to_owned(),
            };
            side.roster.labelled().map(label).collect()
        };
        for (side, foes) in self.ways() {
            draw::title(canvas, &format!("{} attacks {}:", side.title, foes.title));
            let entries: Vec<Vec<Entry>> =
                side.attacks.iter().map(|row| row.iter().map(Best::entry).collect()).collect();
            draw::grid(canvas, &labels(side), &labels(foes), &entries);
        }
    }
}

/// The field, and a sentence on why. Level 50 alone proves nothing: Singles are played at it too.
fn field_for(rosters: [&Roster; 2], asked: Option<bool>) -> (Field, String) {
    let formats: Vec<&str> = rosters.iter().filter_map(|roster| roster.format.as_deref()).collect();
    let is_doubles = |format: &&str| {
        ["vgc", "doubles"].iter().any(|word| Folded::new(format).as_str().contains(word))
    };
    let doubles = asked.unwrap_or(!formats.is_empty() && formats.iter().all(is_doubles));
    let reason = match (doubles, asked) {
        (true, None) => {
            "Doubles, as the header's format says: a move that hits both foes does x0.75."
        }
        (true, Some(_)) => "Doubles: a move that hits both foes does x0.75.",
        (false, None) => "Singles; add `in Doubles` for VGC.",
        (false, Some(_)) => "Singles.",
    };
    (Field { doubles, ..Field::default() }, reason.into())
}

impl Best {
    fn of(
        (label, attacker): (&str, &Member),
        defender: &Member,
        field: Field,
        chart: &Definitions,
        notes: &mut Notes,
    ) -> Self {
        let (own, foe) = (&attacker.fighter, &defender.fighter);
        let mut best = Self {
            calc: None,
            min: 0,
            max: 0,
            hp: foe.stats().hp,
            speed: own.speed().ok().cmp(&foe.speed().ok()),
            left_out: Vec::new(),
        };
        for &technique in attacker.moves.iter().filter(|it| it.is_attack()) {
            let calc = Calc::of(own.clone(), technique, foe.clone()).field(field);
            match calc.hits_under(chart) {
                Ok(hits) => {
                    // A caveat on a weaker move counts too: it may be why that move is weaker.
                    for caveat in &hits.caveats {
                        // Its advice is on how to write a calc, which a paste cannot follow.
                        note_once(&mut notes.assumptions, format!("{}.", caveat.fact()));
                    }
                    if hits.min() + hits.max() > best.min + best.max {
                        (best.calc, best.min, best.max) = (Some(calc), hits.min(), hits.max());
                    }
                }
                Err(error) => {
                    note_once(&mut notes.left_out, format!("{label}: {error}."));
                    best.left_out.push(technique);
                }
            }
        }
        best
    }

    fn technique(&self) -> Option<Technique> {
        self.calc.as_ref().map(|calc| calc.technique)
    }

    fn left_out_names(&self) -> Vec<String> {
        self.left_out.iter().map(Technique::to_string).collect()
    }

    fn pace(&self) -> &'static str {
        match self.speed {
            Ordering::Greater => "faster",
            Ordering::Equal => "tied",
            Ordering::Less => "slower",
        }
    }

    fn entry(&self) -> Entry {
        let mark = if self.left_out.is_empty() { "" } else { "*" };
        let Some(technique) = self.technique() else {
            return [(Style::Aside, format!("nothing{mark}")), (Style::Aside, self.pace().into())];
        };
        // Rounded down, so that 100% is always the whole of its HP.
        let [least, most] = [self.min, self.max].map(|damage| damage * 100 / u32::from(self.hp));
        let style = if least >= 100 { Style::Good } else { Style::Plain };
        let range = format!("{least}-{most}% {}", self.pace());
        [(Style::Plain, format!("{technique}{mark}")), (style, range)]
    }
}

impl Answer for Matchup {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if canvas.wants_csv() {
            self.csv(canvas);
        } else {
            self.draw_grids(canvas);
        }
        let heading = "* Left out, and perhaps better:";
        draw::list(canvas, heading, Style::Plain, &self.notes.left_out);
        draw::list(canvas, "Assumed:", Style::Aside, &self.notes.assumptions);
    }

    fn json(&self) -> Value {
        let attacks = list(self.attacks(), |(side, [attacker, defender], best)| {
            json!({
                "attacker": attacker.fighter.name.as_str(),
                "defender": defender.fighter.name.as_str(),
                "move": best.technique().map(|it| it.to_string()),
                "min": best.min,
                "max": best.max,
                "hp": best.hp,
                "speed": best.pace(),
                "side": side,
                "line": best.calc.as_ref().map(Calc::to_string),
                "left_out": best.left_out_names(),
            })
        });
        let Notes { left_out, assumptions } = &self.notes;
        json!({ "attacks": attacks, "left_out": left_out, "assumptions": assumptions })
    }
}

//! The answer to `team FILE`.

use serde_json::{Value, json};

use super::draw;
use super::profile::{FiguresByAbility, Profile};
use super::roster::{Roster, TeamLevels};
use crate::answer::{Answer, Canvas, Cell, Column, Style, list};
use crate::files::paste::Member;
use crate::game::catalog::{Ability, Definitions, HeldItem};
use crate::game::pokemon::{Element, Type};
use crate::game::rules::damage::{Stat, Technique, Tera};
use crate::text::number;

/// The headers of the members in the table of weaknesses. A longer list gets only the counts.
const PLACES: [&str; 6] = ["#1", "#2", "#3", "#4", "#5", "#6"];

const METHOD: &str = "Each has just come in alone, and has not terastallized. Weaknesses count \
                      abilities, but not items or the field.";

/// Every team of a paste.
pub(super) struct Overview(Vec<TeamSheet>);

struct TeamSheet {
    roster: Roster,
    profile: Profile,
    levels: TeamLevels,
}

impl Overview {
    pub(super) fn of(rosters: Vec<Roster>, chart: &Definitions) -> Self {
        let sheet = |roster: Roster| TeamSheet {
            profile: Profile::of(&roster, chart),
            levels: TeamLevels::of(roster.members.iter()),
            roster,
        };
        Self(rosters.into_iter().map(sheet).collect())
    }

    /// Each member, after the number of its team.
    fn members(&self) -> impl Iterator<Item = (usize, &Member, &FiguresByAbility)> + Clone {
        self.0.iter().zip(1..).flat_map(|(TeamSheet { roster, profile, .. }, team)| {
            let both = roster.members.iter().zip(&profile.members);
            both.map(move |(member, figures)| (team, member, figures))
        })
    }

    /// One table of all members, since a CSV file can hold no more.
    fn csv(&self, canvas: &mut Canvas<'_>) {
        let columns = [
            &[Column::number("Team"), Column::text("Name"), Column::text("Nickname")][..],
            &set_columns(),
            &[Column::text("Moves"), Column::number("Speed in battle")],
        ];
        let rows = self.members().map(|(team, member, figures)| {
            let nickname = Cell::maybe(member.nickname.as_ref());
            let mut row = vec![Cell::plain(team), Cell::plain(&member.fighter.name), nickname];
            row.extend(set_cells(member));
            row.push(Cell::plain(move_names(member).join(" / ")));
            row.push(Cell::maybe(figures.speed()));
            row
        });
        canvas.table(&columns.concat(), rows);
    }
}

impl Answer for Overview {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if canvas.wants_csv() {
            self.csv(canvas);
        }
        for (sheet, place) in self.0.iter().zip(1..) {
            let Roster { name, format, .. } = &sheet.roster;
            let title = [
                (self.0.len() > 1).then(|| format!("Team {place} of {}:", self.0.len())),
                name.as_ref().map(ToString::to_string),
                format.as_ref().map(|format| format!("[{format}]")),
            ];
            let title: Vec<String> = title.into_iter().flatten().collect();
            if !title.is_empty() {
                canvas.text(if place > 1 { "\n" } else { "" });
                draw::title(canvas, title.join(" ").trim_end_matches(':'));
            }
            if !canvas.wants_csv() {
                sheet.draw_members(canvas);
                canvas.end_line();
            }
            sheet.draw_weaknesses(canvas);
            canvas.end_line();
            sheet.draw_gaps(canvas);
            sheet.draw_speeds(canvas);
            sheet.draw_notes(canvas);
        }
    }

    fn json(&self) -> Value {
        let members = list(self.members(), |(team, member, figures)| {
            let mut fields = json!({
                "name": member.fighter.name.as_str(),
                "item": member.fighter.item.map(HeldItem::name),
                "ability": member.fighter.ability.map(Ability::name),
                "level": member.fighter.level_or_default(),
                "moves": move_names(member),
                "stats": member.fighter.stats().to_array(),
                "nickname": member.nickname.as_deref(),
                "tera": member.tera.map(Tera::name),
                "speed": figures.speed(),
                "multipliers": (!figures.0.is_empty())
                    .then(|| by_type(|kind| figures.taken_from(kind))),
                "team": team,
                "line": member.line,
            });
            if figures.0.len() > 1 {
                fields["by_ability"] = list(&figures.0, |each| {
                    json!({
                        "ability": each.ability.map(Ability::name),
                        "speed": each.speed,
                        "multipliers": by_type(|kind| Some(each.multipliers[kind as usize])),
                    })
                });
            }
            fields
        });
        let teams = list(&self.0, |sheet| {
            json!({
                "name": sheet.roster.name.as_deref(),
                "format": sheet.roster.format.as_deref(),
                "gaps": list(&sheet.profile.gaps, |kind| kind.name().into()),
                "left_out": sheet.profile.left_out,
                "assumptions": sheet.assumptions(),
            })
        });
        json!({ "members": members, "teams": teams })
    }
}

impl TeamSheet {
    fn assumptions(&self) -> Vec<String> {
        [self.levels.note(), METHOD.into()].into_iter().chain(self.roster.remarks()).collect()
    }

    fn draw_members(&self, canvas: &mut Canvas<'_>) {
        let columns = [&[Column::number("#"), Column::text("Name")][..], &set_columns()].concat();
        let rows = self.roster.members.iter().zip(1_usize..).map(|(member, place)| {
            let species = &member.fighter.name;
            let name = match &member.nickname {
                Some(nickname) => format!("{nickname} ({species})"),
                None => species.to_string(),
            };
            let start = [Cell::plain(place), Cell::styled(Style::Name, name)];
            start.into_iter().chain(set_cells(member)).collect()
        });
        canvas.table(&columns, rows);
    }

    fn draw_weaknesses(&self, canvas: &mut Canvas<'_>) {
        let places = PLACES.get(..self.roster.members.len()).unwrap_or_default();
        let mut columns = vec![Column::text("Hit by")];
        columns.extend(places.iter().map(|place| Column::number(place).always()));
        columns.extend(["Weak", "Resist", "Immune"].map(Column::number));
        let row = |kind: Element| {
            let taken = self.profile.taken_from(kind);
            let cell = |taken| match taken {
                None => Cell::plain("?"),
                Some(1.0) => Cell::styled(Style::Aside, "."),
                Some(taken @ 1.0..) => Cell::styled(Style::Bad, format_args!("x{taken}")),
                Some(taken) => Cell::styled(Style::Good, format_args!("x{taken}")),
            };
            let tests: [fn(&f64) -> bool; 3] =
                [|&it| it > 1.0, |&it| 0.0 < it && it < 1.0, |&it| it == 0.0];
            let mut row = vec![Cell::Types(Type::from(kind).into())];
            row.extend(taken.clone().take(places.len()).map(cell));
            row.extend(tests.map(|test| Cell::plain(taken.clone().flatten().filter(test).count())));
            row
        };
        canvas.text_table(&columns, Element::ALL.into_iter().map(row));
    }

    fn draw_gaps(&self, canvas: &mut Canvas<'_>) {
        let gaps = &self.profile.gaps;
        if gaps.is_empty() {
            return canvas.paragraph(Style::Plain, "Some move is super effective on every type.");
        }
        canvas.put(Style::Heading, "No move is super effective on:").end_line();
        canvas.spaces(2).flow(2, gaps.iter().map(|&kind| (Style::Type(kind), kind.name())), ",");
    }

    fn draw_speeds(&self, canvas: &mut Canvas<'_>) {
        let order = self.profile.speed_order();
        if order.is_empty() {
            return;
        }
        let entry = |(index, speed): (usize, u32)| {
            (Style::Plain, format!("{} {speed}", self.roster.labels[index]))
        };
        canvas.put(Style::Heading, "Speed, with items and abilities:").end_line();
        canvas.spaces(2).flow(2, order.into_iter().map(entry), ",");
    }

    fn draw_notes(&self, canvas: &mut Canvas<'_>) {
        let heading = "Depends on an ability that the paste leaves out:";
        draw::list(canvas, heading, Style::Plain, &self.profile.open);
        draw::list(canvas, "Left out:", Style::Plain, &self.profile.left_out);
        draw::list(canvas, "Assumed:", Style::Aside, &self.assumptions());
    }
}

/// An object with a multiplier for the name of each type.
fn by_type(taken_from: impl Fn(Element) -> Option<f64>) -> Value {
    Element::ALL
        .into_iter()
        .map(|kind| (kind.name(), taken_from(kind).map(number::to_json)))
        .collect()
}

fn set_columns() -> Vec<Column> {
    let numbers = ["Level"].into_iter().chain(Stat::LABELS).map(Column::number);
    numbers.chain(["Item", "Ability"].map(Column::text)).collect()
}

fn set_cells(Member { fighter, .. }: &Member) -> impl Iterator<Item = Cell> {
    let numbers = [fighter.level_or_default().into()].into_iter().chain(fighter.stats().to_array());
    let names = [fighter.item.map(HeldItem::name), fighter.ability.map(Ability::name)];
    numbers.map(Cell::plain).chain(names.map(Cell::maybe))
}

fn move_names(member: &Member) -> Vec<String> {
    member.moves.iter().map(Technique::to_string).collect()
}

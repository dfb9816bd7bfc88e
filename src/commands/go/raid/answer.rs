//! The answer of `raid`.

use serde_json::{Value, json};

use super::row::RaidRow;
use crate::answer::{Answer, Canvas, Cell, Column, Rows, Style};
use crate::commands::go::figures::{COST_COLUMNS, cost_cells, none_to};
use crate::commands::phrases::types_json;
use crate::game::catalog::GoWeather;
use crate::game::pokemon::Pokemon;
use crate::game::rules::go::raid::{
    Boss, Outlook, PARTY, Players, RaidTier, RatingError, Unknowable,
};

/// How many players a raid has room for.
const LOBBY: u32 = 20;
const METHOD: &str = "The formulas are those of DialgaDex, with no dodging and no boost from \
                      friends or from other players' Megas.";

pub(crate) struct Ranking {
    pub(super) boss: Boss,
    pub(super) outlook: Outlook,
    pub(super) is_filtered: bool,
    pub(super) rows: Vec<RaidRow>,
    /// How many were rated.
    pub(super) rated: usize,
    pub(super) unrated: Vec<RatingError>,
    pub(super) players: Option<Players>,
}

impl Answer for Ranking {
    fn text(&self, canvas: &mut Canvas<'_>) {
        self.heading(canvas);
        if self.rated == 0 {
            let none = if self.unrated.is_empty() {
                &none_to("rank", self.is_filtered)
            } else {
                "None can be ranked."
            };
            canvas.paragraph(Style::Plain, none);
        }
        if !self.rows.is_empty() {
            self.table(canvas);
            self.remarks(canvas);
        }
        if let Some(verdict) = self.verdict() {
            canvas.paragraph(Style::Plain, &verdict);
        }
        for (reason, lack) in [
            (RatingError::NoStats, "no GO stats"),
            (RatingError::NoMoves, "unknown moves and no movepool to assume them from"),
        ] {
            let count = self.unrated.iter().filter(|&&it| it == reason).count();
            if count > 0 {
                canvas.paragraph(Style::Aside, &format!("Left out {count} with {lack}."));
            }
        }
        if self.rated > 0 {
            let has_mega = self.rows.iter().any(|row| row.species.is_mega());
            let special = if has_mega { " A Mega's special move is not counted." } else { "" };
            canvas.paragraph(Style::Aside, &format!("{METHOD}{special}"));
        }
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        self.rows.iter().map(|row| &row.pokemon).collect()
    }

    fn rows(&self) -> Option<Rows<'_>> {
        Some(Rows::new("pokemon", self.rows.iter().map(RaidRow::json)))
    }

    fn json(&self) -> Value {
        let raid = self.boss.raid;
        let (players, players_unknown) = match self.players {
            Some(Players::Needed { count, .. }) => (Some(whole(count)), None),
            Some(Players::Unknown(cause)) => (None, Some(explained(cause).0)),
            None => (None, None),
        };
        json!({
            "name": raid.species.name(),
            "types": types_json(&raid.species.types()),
            "shadow": raid.is_shadow,
            "tier": raid.tier.name(),
            "weather": raid.weather.map(GoWeather::name),
            "movesets": self.boss.movesets(),
            "players": players,
            "players_unknown": players_unknown,
            "left_out": self.unrated.len(),
        })
    }
}

impl Ranking {
    fn heading(&self, canvas: &mut Canvas<'_>) {
        let raid = self.boss.raid;
        canvas
            .text(if raid.is_shadow { "Against Shadow " } else { "Against " })
            .put(Style::Name, raid.species.name())
            .text(" (")
            .types(&raid.species.types())
            .text("):\n");
        let weather = raid.weather.map_or("no", GoWeather::name);
        let moves = match (raid.moves, self.boss.movesets()) {
            (Some((fast, charged)), _) => format!("with {} and {}", fast.name(), charged.name()),
            (None, 1) => "with its one moveset".to_owned(),
            (None, count) => format!("averaged over its {count} movesets"),
        };
        let (tier, hp) = (raid.tier.name(), raid.tier.hp());
        canvas
            .paragraph(Style::Aside, &format!("Tier {tier}, {hp} HP, {weather} weather, {moves}."));
        if raid.tier == RaidTier::SuperMega {
            let assumed = "Its attack and defense are taken to be those of tier mega.";
            canvas.paragraph(Style::Aside, assumed);
        }
        for given in raid.moves.into_iter().flat_map(<[_; 2]>::from) {
            if raid.species.go_moves().all(|(known, _)| known != given) {
                let doubt = format!("{} is not in its movepool.", given.name());
                canvas.paragraph(Style::Warning, &doubt);
            }
        }
    }

    fn table(&self, canvas: &mut Canvas<'_>) {
        let mut columns = vec![
            Column::number("#"),
            Column::text("Name"),
            Column::number("CP"),
            Column::text("As"),
            Column::text("Moves"),
            Column::number("DPS"),
            Column::number("TDO"),
            Column::number("eDPS"),
        ];
        // On a screen, the remarks below the table give the costs.
        let has_costs = self.outlook.potential && canvas.wants_csv();
        if has_costs {
            columns.push(Column::number("To level"));
            columns.extend(COST_COLUMNS);
        }
        let cells = |(place, row): (usize, &RaidRow)| {
            let mark = if row.assumed.is_empty() { "" } else { "*" };
            let mut cells = vec![
                Cell::plain(place),
                Cell::styled(Style::Name, row.name()),
                Cell::maybe(row.pokemon.cp()),
                Cell::maybe(row.becomes()),
                Cell::plain(format_args!("{}/{}{mark}", row.fast.name(), row.charged.name())),
                Cell::plain(format_args!("{:.1}", row.figures.dps)),
                Cell::plain(format_args!("{:.0}", row.figures.tdo)),
                Cell::styled(Style::Number, format_args!("{:.1}", row.figures.edps)),
            ];
            if has_costs {
                cells.push(Cell::plain(row.level));
                cells.extend(cost_cells(row.cost()));
            }
            cells
        };
        canvas.table(&columns, (1..).zip(&self.rows).map(cells));
    }

    /// A paragraph for each row, under its number.
    fn remarks(&self, canvas: &mut Canvas<'_>) {
        let indent = format!("{}. ", self.rows.len()).len();
        for (place, row) in (1..).zip(&self.rows) {
            if !canvas.wants_more_rows() {
                break;
            }
            canvas.padded(Style::Heading, &format!("{place}."), indent);
            let remarks = row.remarks().join(" ");
            canvas.words(indent, Style::Plain, &remarks);
        }
    }

    fn verdict(&self) -> Option<String> {
        let (players, seconds) = match self.players? {
            Players::Needed { count, seconds } => (whole(count), seconds),
            Players::Unknown(cause) => {
                return Some(format!("No number of players is given: {}.", explained(cause).1));
            }
        };
        let party = match self.rated {
            few @ ..PARTY => format!("your party of {few}"),
            _ => "your best six".to_owned(),
        };
        let grown = if self.outlook.potential { " at full potential" } else { "" };
        let verdict = match players {
            ..=1 => format!("With {party}{grown}, you can win alone in the {seconds} s."),
            2..=LOBBY => {
                format!(
                    "About {players} players, each with {party}{grown}, win in the {seconds} s."
                )
            }
            _ => {
                format!("Even {LOBBY} players, each with {party}{grown}, lose in the {seconds} s.")
            }
        };
        let megas = self.rows.iter().filter(|row| row.species.is_mega()).count();
        let one_mega = " That counts one Mega, as only one can be active at a time.";
        Some(verdict + if megas > 1 { one_mega } else { "" })
    }
}

fn whole(players: f64) -> u32 {
    players.ceil() as u32
}

/// The key in JSON, and the words, for why there is no number of players.
fn explained(cause: Unknowable) -> (&'static str, &'static str) {
    match cause {
        Unknowable::Rage => (
            "rage",
            "a shadow boss becomes enraged, for a time that depends on the Purified Gems that the \
             group uses. The figures are for when it is not enraged",
        ),
        Unknowable::Shields => (
            "shields",
            "a Super Mega boss raises shields that the group must break, whatever its damage. The \
             figures are for when it has none",
        ),
        Unknowable::TimeLimit => ("time_limit", "pdx does not know this tier's time limit"),
    }
}

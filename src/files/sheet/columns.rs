//! The columns that a table may have, and how people head them.

use csv::StringRecord;

use super::super::FileError;
use crate::pokemon::{Folded, Mark, Stats};
use crate::syntax::Shown;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::files) enum Column {
    Name,
    Form,
    Type1,
    Type2,
    Total,
    /// An index into a record's six stats.
    Stat(usize),
    Level,
    LevelMax,
    /// Attack, defense or stamina.
    Iv(usize),
    IvPercent,
    Cp,
    Mark(Mark),
    Copy,
    DexNumber,
    /// Poke Genie: 1 is shadow and 2 is purified.
    ShadowOrPurified,
    /// Calcy IV: 2 is shadow, and 3 and 4 are purified.
    ShadowForm,
    /// Calcy IV: whether the IVs are certain.
    Unique,
    /// Calcy IV: whether this is an earlier scan.
    Ancestor,
    PossibleLevels,
}

const SP_DEFENSE: Column = Column::Stat(4);
const SPEED: Column = Column::Stat(5);

/// Each column's headers as [`plain`] makes them. Where a table has several, the earliest wins.
#[rustfmt::skip]
const HEADERS: [(Column, &[&str]); 30] = [
    (Column::Name, &["name", "pokemonname", "englishname", "nameen", "nameenglish", "pokemon", "species", "identifier"]),
    (Column::Form, &["form", "forme", "formname", "variant", "alternateform", "alternateformname"]),
    (Column::Type1, &["type1", "primarytype", "typei", "firsttype", "typeone", "typeprimary", "type", "types", "typing"]),
    (Column::Type2, &["type2", "secondarytype", "typeii", "secondtype", "typetwo", "typesecondary"]),
    (Column::Total, &["total", "bst", "totalpoints", "totalbase", "tot", "sum"]),
    (Column::Stat(0), &["hp", "hitpoints", "healthpoints", "health"]),
    (Column::Stat(1), &["attack", "atk", "att"]),
    (Column::Stat(2), &["defense", "defence", "def"]),
    (Column::Stat(3), &["spattack", "spatk", "specialattack", "specialatk", "spatt", "spa", "satk", "spcatk"]),
    (SP_DEFENSE, &["spdefense", "spdefence", "spdef", "specialdefense", "specialdefence", "specialdef", "sdef", "spcdef"]),
    (SPEED, &["speed", "spe"]),
    (Column::Level, &["levelmin", "level"]),
    (Column::LevelMax, &["levelmax"]),
    (Column::Iv(0), &["ivattack", "atkiv", "attiv", "attackiv"]),
    (Column::Iv(1), &["ivdefense", "defiv", "defenseiv"]),
    (Column::Iv(2), &["ivstamina", "staiv", "hpiv", "staminaiv"]),
    (Column::IvPercent, &["ivpercent", "ivavg", "iv"]),
    (Column::Cp, &["cp"]),
    (Column::Mark(Mark::Shadow), &["shadow"]),
    (Column::Mark(Mark::Purified), &["purified"]),
    (Column::Mark(Mark::Lucky), &["lucky"]),
    (Column::Mark(Mark::Caught), &["caught"]),
    (Column::Mark(Mark::Scanned), &["scanned"]),
    (Column::Copy, &["copy"]),
    (Column::DexNumber, &["nr", "pokemonnumber", "pokemon"]),
    (Column::ShadowOrPurified, &["shadowpurified"]),
    (Column::ShadowForm, &["shadowform"]),
    (Column::Unique, &["unique"]),
    (Column::Ancestor, &["ancestor"]),
    (Column::PossibleLevels, &["possiblelevels"]),
];

impl Column {
    pub(super) fn stats() -> impl Iterator<Item = Self> {
        (0..Stats::KEYS.len()).map(Self::Stat)
    }

    /// Its header in an export, and its key in JSON.
    pub(in crate::files) fn key(self) -> &'static str {
        match self {
            Self::LevelMax => "level_max",
            Self::Level => "level",
            Self::Iv(index) => ["iv_attack", "iv_defense", "iv_stamina"][index],
            Self::IvPercent => "iv_percent",
            _ => HEADERS
                .iter()
                .find(|(column, _)| *column == self)
                .map_or("", |(_, headers)| headers[0]),
        }
    }

    /// Its name in a message.
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Name => "Name",
            Self::Type1 => "Type",
            Self::Total => "Total",
            Self::Stat(index) => Stats::LABELS[index],
            Self::Cp => "CP",
            Self::Iv(index) => ["attack IV", "defense IV", "stamina IV"][index],
            Self::IvPercent => "IV average",
            _ => self.key(),
        }
    }
}

/// A header's ASCII letters and digits, without any remark in brackets that is not a league, and
/// without the `base` and `stat` that decorate many.
fn plain(header: &str) -> String {
    let header = header
        .split_once('(')
        .filter(|(_, remark)| remark.trim().len() > 2)
        .map_or(header, |(before, _)| before);
    let letters: String =
        Folded::new(header).as_str().chars().filter(char::is_ascii_alphanumeric).collect();
    let bare = ["base", "stats", "stat"]
        .iter()
        .fold(letters.as_str(), |text, word| text.strip_prefix(word).unwrap_or(text));
    ["stats", "stat", "base"]
        .iter()
        .fold(bare, |text, word| text.strip_suffix(word).unwrap_or(text))
        .to_owned()
}

/// Where each known column stands in a table.
#[derive(Debug, Default)]
pub(super) struct Layout {
    positions: Vec<(Column, usize)>,
    /// Columns that two headers claim equally.
    rivals: Vec<(Column, Shown, Shown)>,
}

impl Layout {
    pub(super) fn of(cells: &StringRecord) -> Self {
        let headers = &cells.iter().collect::<Vec<_>>();
        let plain: Vec<String> = headers.iter().map(|header| plain(header)).collect();
        let mut layout = Self::default();
        for (column, names) in HEADERS {
            layout.place(column, names, headers, &plain);
        }
        // `SpD` is special defense to some and speed to others: it is whichever is still missing.
        match (layout.has(SP_DEFENSE), layout.has(SPEED)) {
            (false, _) => layout.place(SP_DEFENSE, &["spd"], headers, &plain),
            (true, false) => layout.place(SPEED, &["spd"], headers, &plain),
            (true, true) => {}
        }
        layout
    }

    fn place(&mut self, column: Column, names: &[&str], headers: &[&str], plain: &[String]) {
        let is_free = |index: &usize| self.positions.iter().all(|(_, taken)| taken != index);
        let claimants = |name: &&str| {
            (0..plain.len())
                .filter(|&index| plain[index] == *name)
                .filter(is_free)
                .collect::<Vec<_>>()
        };
        let Some(found) = names.iter().map(claimants).find(|found| !found.is_empty()) else {
            return;
        };
        self.positions.push((column, found[0]));
        if let [first, second, ..] = found[..] {
            self.rivals.push((column, Shown::new(headers[first]), Shown::new(headers[second])));
        }
    }

    pub(super) fn len(&self) -> usize {
        self.positions.len()
    }

    pub(super) fn has(&self, wanted: Column) -> bool {
        self.positions.iter().any(|&(column, _)| column == wanted)
    }

    pub(super) fn positions(&self) -> &[(Column, usize)] {
        &self.positions
    }

    /// Keeps the columns that `is_read`, which must be unambiguous and include all that are `required`.
    pub(super) fn settle(
        &mut self,
        required: impl Iterator<Item = Column>,
        is_read: impl Fn(Column) -> bool,
    ) -> Result<(), FileError> {
        self.positions.retain(|&(column, _)| is_read(column));
        if let Some((column, first, second)) =
            self.rivals.iter().find(|(column, ..)| is_read(*column)).cloned()
        {
            return Err(FileError::AmbiguousColumns(first, second, column.label()));
        }
        let missing: Vec<_> =
            required.filter(|&column| !self.has(column)).map(Column::label).collect();
        if missing.is_empty() { Ok(()) } else { Err(FileError::MissingColumns(missing)) }
    }
}

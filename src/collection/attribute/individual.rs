//! The attributes that set one Pokémon apart from others of its species.

use std::num::NonZeroU32;

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, u8};
use nom::combinator::{map_opt, opt};
use nom::sequence::{delimited, preceded};
use serde_json::Value;

use super::detail::{Detail, Syntax};
use super::entry::{Attribute, AttributeTerm, FileField};
use super::mark::{Marking, mark};
use super::row::{self, FileRow, RowResult};
use super::species::refuse_ambiguous;
use crate::answer::{Cell, Column};
use crate::game::pokemon::{Details, Ivs, Level, LevelRange, MAX_IV, Mark, Pokemon};
use crate::text::number::{self, InWord, all_of, decimal};

const OWN_FIELDS: &str = "fields of your own; iv is a percentage";

pub(crate) const LEVEL_WORD: &str = "level";

static LEVEL: FileField =
    FileField::exported("level", "level", &["levelmin", "level"], |pokemon| {
        pokemon.level().map(|level| number::to_json(level.get())).into()
    });
static LEVEL_MAX: FileField =
    FileField::exported("level_max", "level_max", &["levelmax"], |pokemon| {
        let max = pokemon.details.level.and_then(LevelRange::max_if_unsure);
        max.map(|level| number::to_json(level.get())).into()
    });
/// Calcy IV lists the levels that fit a scan.
static POSSIBLE_LEVELS: FileField = FileField::foreign(&["possiblelevels"]);

pub(super) static LEVEL_ATTRIBUTE: Attribute = Attribute {
    detail: Some(Detail {
        word: LEVEL_WORD,
        place: 1,
        syntax: Syntax::Value {
            missing: "the level",
            what: "level",
            expected: "0 to 51 in halves, or a range such as 20-20.5",
            read: |text, details| all_of(level_range, text).map(|it| details.level = Some(it)),
            write: |details| details.level.map(|level| level.to_string()),
        },
        from_row: |row, details| level_in(row).map(|level| details.level = level),
        is_noted: false,
        example: "level 20.5",
        meaning: "in halves; a record may give a range, 20-21",
    }),
    fields: &[&LEVEL, &LEVEL_MAX, &POSSIBLE_LEVELS],
    columns: &[(Column::number("Level"), |pokemon| Cell::maybe(pokemon.details.level))],
    terms: &[AttributeTerm::number("level", OWN_FIELDS, |pokemon| pokemon.level().map(Level::get))
        .individual()],
    ..Attribute::EMPTY
};

fn level_range(input: &str) -> InWord<'_, LevelRange> {
    let level = || map_opt(decimal, Level::new);
    let ends = (level(), opt(preceded(char('-'), level())));
    map_opt(ends, |(min, max)| LevelRange::new(min, max.unwrap_or(min))).parse(input)
}

fn read_level(text: &str) -> Option<Level> {
    Level::new(row::decimal(text)?)
}

/// The levels in `3,4,5` or `20,20,5,21`. Where they do not rise as written, a comma before a lone
/// 0 or 5 is a decimal mark.
fn levels_in(list: &str) -> Vec<Level> {
    if let Some(level) = read_level(list) {
        return vec![level];
    }
    let as_written: Option<Vec<Level>> = list.split(',').map(read_level).collect();
    if let Some(levels) = as_written.filter(|levels| levels.is_sorted_by(Level::lt)) {
        return levels;
    }
    let (mut parts, mut levels) = (list.split(',').peekable(), Vec::new());
    while let Some(part) = parts.next() {
        let tenths = parts.next_if(|&next| matches!(next, "0" | "5") && !part.contains('.'));
        levels.extend(read_level(&tenths.map_or(part.to_owned(), |it| format!("{part}.{it}"))));
    }
    levels
}

fn level_in(row: &FileRow<'_>) -> RowResult<Option<LevelRange>> {
    let level = |field| row.value(field, "a level from 0 to 51 in halves", read_level);
    if let Some(range) = all_of(level_range, row.text(&LEVEL)).filter(|it| it.max() > it.min()) {
        return Ok(Some(range));
    }
    let Some(stated) = level(&LEVEL)? else { return Ok(None) };
    let listed = row.text(&POSSIBLE_LEVELS).split(|c| !matches!(c, '0'..='9' | '.' | ','));
    let possible: Vec<Level> = listed.flat_map(|text| levels_in(text.trim_matches(','))).collect();
    let min = possible.iter().copied().fold(stated, Level::min);
    let max = level(&LEVEL_MAX)?.unwrap_or(possible.into_iter().fold(stated, Level::max));
    LevelRange::new(min, max)
        .map(Some)
        .ok_or_else(|| format!("the highest level, {max}, is below the lowest, {min}"))
}

pub(crate) static CP: FileField =
    FileField::exported("cp", "CP", &["cp"], |pokemon| pokemon.cp().into());
const CP_EXPECTED: &str = "a whole number from 0 to 65,535";

pub(super) static CP_ATTRIBUTE: Attribute = Attribute {
    detail: Some(Detail {
        word: "cp",
        place: 3,
        syntax: Syntax::Value {
            missing: "the CP",
            what: "CP",
            expected: CP_EXPECTED,
            read: |text, details| number::whole(text).map(|cp| details.cp = Some(cp)),
            write: |details| details.cp.map(|cp| cp.to_string()),
        },
        // No CP is below 10, so `1.234` can only be in the thousands.
        from_row: |row, details| row.large(&CP, CP_EXPECTED).map(|cp| details.cp = cp),
        is_noted: false,
        example: "cp 2387",
        meaning: "worked out for you where the level and IVs settle it",
    }),
    fields: &[&CP],
    columns: &[(Column::number("CP"), |pokemon| Cell::maybe(pokemon.cp()))],
    terms: &[
        AttributeTerm::number("cp", OWN_FIELDS, |pokemon| pokemon.cp().map(f64::from)).individual()
    ],
    ..Attribute::EMPTY
};

pub(crate) static IV_ATTACK: FileField = FileField::exported(
    "iv_attack",
    "attack IV",
    &["ivattack", "atkiv", "attiv", "attackiv"],
    iv::<0>,
);
static IV_DEFENSE: FileField =
    FileField::exported("iv_defense", "defense IV", &["ivdefense", "defiv", "defenseiv"], iv::<1>);
static IV_STAMINA: FileField = FileField::exported(
    "iv_stamina",
    "stamina IV",
    &["ivstamina", "staiv", "hpiv", "staminaiv"],
    iv::<2>,
);
pub(crate) static IV_PERCENT: FileField =
    FileField::exported("iv_percent", "IV average", &["ivpercent", "ivavg", "iv"], |pokemon| {
        pokemon.details.ivs.map(|ivs| number::to_json(ivs.percent())).into()
    });
/// All three in one cell, as in `15/14/13`.
pub(crate) static IVS: FileField = FileField::foreign(&["ivs"]).optional();
/// Calcy IV says whether the IVs are certain.
static IVS_ARE_CERTAIN: FileField = FileField::foreign(&["unique"]);

pub(super) static IVS_ATTRIBUTE: Attribute = Attribute {
    detail: Some(Detail {
        word: "iv",
        place: 2,
        syntax: Syntax::Value {
            missing: "the IVs",
            what: "set of IVs",
            expected: "three numbers from 0 to 15, as in 15/14/13, or an average such as ~82.2",
            read: |text, details| all_of(ivs, text).map(|ivs| details.ivs = Some(ivs)),
            write: |details| details.ivs.map(|ivs| ivs.to_string()),
        },
        from_row: |row, details| ivs_in(row).map(|ivs| details.ivs = ivs),
        is_noted: false,
        example: "iv 15/14/13",
        meaning: "attack, defense and stamina; or an average, ~82.2",
    }),
    fields: &[&IV_ATTACK, &IV_DEFENSE, &IV_STAMINA, &IV_PERCENT, &IVS, &IVS_ARE_CERTAIN],
    columns: &[
        (Column::number("IVs").optional(6), |pokemon| {
            Cell::maybe(pokemon.details.ivs.filter(|ivs| ivs.values().is_some()))
        }),
        (Column::number("IV%"), |pokemon| {
            let mark = |ivs: Ivs| if ivs.values().is_some() { "" } else { "~" };
            Cell::maybe(pokemon.details.ivs.map(|ivs| format!("{}{:.1}", mark(ivs), ivs.percent())))
        }),
    ],
    terms: &[AttributeTerm::number("iv", OWN_FIELDS, |pokemon| {
        pokemon.details.ivs.map(Ivs::percent)
    })
    .individual()],
    ..Attribute::EMPTY
};

fn iv<const INDEX: usize>(pokemon: &Pokemon) -> Value {
    pokemon.details.ivs.and_then(Ivs::values).map(|values| values[INDEX]).into()
}

/// `15/14/13`, or an average such as `~93%`.
pub(crate) fn ivs(input: &str) -> InWord<'_, Ivs> {
    let three = (u8, char('/'), u8, char('/'), u8);
    let exact = map_opt(three, |(a, _, d, _, s)| Ivs::exact([a, d, s]));
    let average = map_opt(delimited(char('~'), decimal, opt(char('%'))), Ivs::average);
    alt((exact, average)).parse(input)
}

fn ivs_in(row: &FileRow<'_>) -> RowResult<Option<Ivs>> {
    let iv = |field| {
        row.value(field, "a number from 0 to 15", |text| {
            row::decimal(text).filter(|&iv| iv <= MAX_IV.into())
        })
    };
    let percent = row.value(&IV_PERCENT, "a percentage", |text| {
        Ivs::average(row::decimal(text.trim_start_matches('~').trim_end_matches(['%', ' ']))?)
    })?;
    let (Some(attack), Some(defense), Some(stamina)) =
        (iv(&IV_ATTACK)?, iv(&IV_DEFENSE)?, iv(&IV_STAMINA)?)
    else {
        let together = row.value(&IVS, "three IVs, as in 15/14/13", |text| all_of(ivs, text))?;
        return Ok(together.or(percent));
    };
    let values = [attack, defense, stamina];
    if row.flag(&IVS_ARE_CERTAIN)? != Some(false) && values.iter().all(|iv| iv.fract() == 0.0) {
        return Ok(Ivs::exact(values.map(|iv| iv as u8)));
    }
    Ok(percent.or(Ivs::average(values.iter().sum::<f64>() / f64::from(3 * MAX_IV) * 100.0)))
}

/// What to say of a row that has some of the three IVs, which are of no use without the rest.
pub(super) fn doubt_in(row: &FileRow<'_>) -> Option<String> {
    let fields = [&IV_ATTACK, &IV_DEFENSE, &IV_STAMINA];
    let blank = fields.iter().find(|field| row.given(field).is_none())?;
    let has_any = fields.iter().any(|field| row.given(field).is_some());
    has_any.then(|| format!("{} is missing, so the other IVs are left out", blank.label))
}

static SHADOW: FileField =
    FileField::exported("shadow", "shadow", &["shadow"], |it| it.is(Mark::Shadow).into());
static PURIFIED: FileField =
    FileField::exported("purified", "purified", &["purified"], |it| it.is(Mark::Purified).into());
static LUCKY: FileField =
    FileField::exported("lucky", "lucky", &["lucky"], |it| it.is(Mark::Lucky).into());
static CAUGHT: FileField =
    FileField::exported("caught", "caught", &["caught"], |it| it.is(Mark::Caught).into());
pub(crate) static SCANNED: FileField =
    FileField::exported("scanned", "scanned", &["scanned"], |it| it.is(Mark::Scanned).into());

const fn marking(meaning: &'static str) -> Marking {
    Marking { place: 4, is_noted: true, in_help_details: meaning, in_help_filter: meaning }
}

const AS_IN_GO: Marking = marking("as in Pokémon GO");
const ORIGIN: Marking = marking("caught here; brought by a GO export");

pub(super) static SHADOW_ATTRIBUTE: Attribute = mark!(SHADOW, Mark::Shadow, AS_IN_GO);
pub(super) static PURIFIED_ATTRIBUTE: Attribute = mark!(PURIFIED, Mark::Purified, AS_IN_GO);
pub(super) static LUCKY_ATTRIBUTE: Attribute = mark!(LUCKY, Mark::Lucky, AS_IN_GO);
pub(super) static CAUGHT_ATTRIBUTE: Attribute = mark!(CAUGHT, Mark::Caught, ORIGIN);
/// Tables hide this mark: only `import` needs it, and it would repeat on every row.
pub(super) static SCANNED_ATTRIBUTE: Attribute =
    mark!(SCANNED, Mark::Scanned, Marking { is_noted: false, ..ORIGIN });

pub(crate) static COPY: FileField =
    FileField::exported("copy", "copy", &["copy"], |pokemon| pokemon.details.copy.get().into());

pub(super) static COPY_ATTRIBUTE: Attribute = Attribute {
    detail: Some(Detail {
        word: "copy",
        place: u8::MAX,
        syntax: Syntax::Value {
            missing: "the copy's number",
            what: "copy",
            expected: "a whole number from 1 to 4,294,967,295",
            read: |text, details| number::whole(text).map(|copy| details.copy = copy),
            write: |details| (details.copy.get() > 1).then(|| details.copy.to_string()),
        },
        from_row: copy_in,
        is_noted: true,
        example: "copy 2",
        meaning: "tells twins apart",
    }),
    fields: &[&COPY],
    ..Attribute::EMPTY
};

fn copy_in(row: &FileRow<'_>, details: &mut Details) -> RowResult<()> {
    let text = row.text(&COPY);
    // `2.001` can only be in the thousands, whereas `2.000` may also be two.
    if row::whole(text).is_some() {
        refuse_ambiguous(row, &COPY)?;
    }
    let read = |text: &str| NonZeroU32::new(row::large(text)?.try_into().ok()?);
    details.copy = row.value(&COPY, "a whole number from 1 up", read)?.unwrap_or(NonZeroU32::MIN);
    Ok(())
}

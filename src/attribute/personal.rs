//! The attributes that a player may change, or that a scan may miss: moves, gender, nickname, tag,
//! and the marks of a favorite and a shiny.
//!
//! No cell of theirs makes a row bad. What cannot be read is left out, and [`doubt_in`] says so.

use serde_json::Value;

use super::detail::{Detail, Syntax};
use super::dynamax::{is_dynamax, is_gigantamax};
use super::entry::{Attribute, Field, Term};
use super::mark::{Marking, mark};
use super::row::{Row, RowResult};
use crate::catalog::GoMove;
use crate::pokemon::{Details, Gender, MAX_TEXT_CHARS, Mark, Pokemon, Text};
use crate::render::{Cell, Column};

pub(crate) static FAST: Field =
    Field::extra("fast", &["fast", "fastmove", "quickmove", "fastattack"], |it| {
        it.fast_move().into()
    });
pub(crate) static CHARGED: [Field; 2] = [
    Field::extra(
        "charged1",
        &["charged1", "charged", "chargemove", "chargedmove", "specialmove", "chargedmove1"],
        |it| it.details.texts.get(Text::Charged).into(),
    ),
    Field::extra("charged2", &["charged2", "chargemove2", "chargedmove2", "specialmove2"], |it| {
        it.details.texts.get(Text::SecondCharged).into()
    }),
];
static GENDER: Field =
    Field::extra("gender", &["gender", "sex"], |it| it.gender().map(Gender::name).into());
static FAVORITE: Field =
    Field::extra("favorite", &["favorite", "favourite"], |it| it.is(Mark::Favorite).into());
static SHINY: Field = Field::extra("shiny", &["shiny"], |it| it.is(Mark::Shiny).into());
pub(crate) static NICKNAME: Field = Field::extra("nickname", &["nickname"], nickname);
pub(crate) static TAG: Field = Field::extra("tag", &["tag", "box"], |it| it.tag().into());

fn nickname(pokemon: &Pokemon) -> Value {
    pokemon.nickname().into()
}

pub(super) static FAST_ATTRIBUTE: Attribute = Attribute {
    detail: Some(Detail {
        word: "fast",
        place: 6,
        syntax: Syntax::Text { missing: "the move", what: "fast move", slots: &[Text::Fast] },
        from_row: |row, details| texts_in(row, &[&FAST], &[Text::Fast], details),
        is_noted: false,
        example: "fast Confusion",
        meaning: "its fast move in GO",
    }),
    fields: &[&FAST],
    columns: &[(Column::text("Fast").optional(5), |it| Cell::maybe(it.fast_move()))],
    ..Attribute::EMPTY
};

const BOTH_CHARGED: &[Text] = &[Text::Charged, Text::SecondCharged];

pub(super) static CHARGED_ATTRIBUTE: Attribute = Attribute {
    detail: Some(Detail {
        word: "charged",
        place: 6,
        syntax: Syntax::Text { missing: "the move", what: "charged move", slots: BOTH_CHARGED },
        from_row: |row, details| texts_in(row, &CHARGED.each_ref(), BOTH_CHARGED, details),
        is_noted: false,
        example: "charged \"Shadow Ball\"",
        meaning: "up to twice; underscores may stand for spaces",
    }),
    fields: &[&CHARGED[0], &CHARGED[1]],
    json_list: Some("charged"),
    columns: &[(Column::text("Charged").optional(5), |it| {
        Cell::plain(it.charged_moves().collect::<Vec<_>>().join("/"))
    })],
    ..Attribute::EMPTY
};

const OWN_WORDS: &str = "any text; a tag is Calcy IV's box";

pub(super) static NICKNAME_ATTRIBUTE: Attribute = Attribute {
    detail: Some(Detail {
        word: "nickname",
        place: 7,
        syntax: Syntax::Text {
            missing: "the nickname",
            what: "nickname",
            slots: &[Text::Nickname],
        },
        from_row: |row, details| texts_in(row, &[&NICKNAME], &[Text::Nickname], details),
        is_noted: false,
        example: "nickname Rex",
        meaning: OWN_WORDS,
    }),
    fields: &[&NICKNAME],
    columns: &[(Column::text("Nickname").optional(4), |it| Cell::maybe(it.nickname()))],
    ..Attribute::EMPTY
};

pub(super) static TAG_ATTRIBUTE: Attribute = Attribute {
    detail: Some(Detail {
        word: "tag",
        place: 7,
        syntax: Syntax::Text { missing: "the tag", what: "tag", slots: &[Text::Tag] },
        from_row: |row, details| texts_in(row, &[&TAG], &[Text::Tag], details),
        is_noted: false,
        example: "tag pvp",
        meaning: OWN_WORDS,
    }),
    fields: &[&TAG],
    columns: &[(Column::text("Tag").optional(3), |it| Cell::maybe(it.tag()))],
    ..Attribute::EMPTY
};

/// Fills `slots` in order from the cells that are not blank.
fn texts_in(
    row: &Row<'_>,
    fields: &[&Field],
    slots: &[Text],
    details: &mut Details,
) -> RowResult<()> {
    let texts = fields.iter().map(|field| Text::mended(row.text(field)));
    for (text, &slot) in texts.filter(|text| !text.is_empty()).zip(slots) {
        keep_text(slot, &text, details);
    }
    Ok(())
}

/// Keeps a move in the game's spelling, so that `mud_slap` and `Mud-Slap` are one move.
pub(crate) fn keep_text(slot: Text, text: &str, details: &mut Details) {
    let known = slot.is_move().then(|| GoMove::spelled(text)).flatten();
    details.texts.set(slot, known.map_or(text, |(_, spelling)| spelling));
}

/// Of the terms for a gender and the marks, which share a line of `help filter`.
const AS_SEEN: &str = "its gender, if known; starred; rare colour";

pub(super) static GENDER_ATTRIBUTE: Attribute = Attribute {
    detail: Some(Detail {
        word: "female",
        place: 5,
        syntax: Syntax::Choice {
            what: "gender",
            words: &["male", "female"],
            get: |details| details.gender.map(Gender::name),
            set: |word, details| details.gender = Gender::named(word),
        },
        from_row: |row, details| {
            details.gender = gender_in(row).unwrap_or_default();
            Ok(())
        },
        is_noted: false,
        example: "female",
        meaning: "or male",
    }),
    fields: &[&GENDER],
    columns: &[(Column::text("Gender").optional(3), |it| {
        Cell::maybe(it.gender().map(Gender::name))
    })],
    terms: &[
        Term::flag("male", AS_SEEN, |it| it.gender() == Some(Gender::Male)),
        Term::flag("female", AS_SEEN, |it| it.gender() == Some(Gender::Female)),
    ],
    ..Attribute::EMPTY
};

fn gender_in(row: &Row<'_>) -> RowResult<Option<Gender>> {
    let read = |text: &str| match text.trim_end_matches('\u{FE0F}').to_lowercase().as_str() {
        "♂" | "m" => Some(Some(Gender::Male)),
        "♀" | "f" => Some(Some(Gender::Female)),
        "⚲" | "genderless" | "unknown" => Some(None),
        word => Gender::named(word).map(Some),
    };
    row.value(&GENDER, "male or female", read).map(Option::flatten)
}

const AS_MARKED: Marking = Marking {
    place: 5,
    is_noted: true,
    in_help_details: "starred in the game; of the rare colour",
    in_help_filter: AS_SEEN,
};

pub(super) static FAVORITE_ATTRIBUTE: Attribute = mark!(FAVORITE, Mark::Favorite, AS_MARKED);
pub(super) static SHINY_ATTRIBUTE: Attribute = mark!(SHINY, Mark::Shiny, AS_MARKED);

/// What of these attributes could not be taken from `row` as it stands.
pub(super) fn doubt_in(row: &Row<'_>) -> Option<String> {
    let marks = [row.flag(&FAVORITE), row.flag(&SHINY), is_dynamax(row), is_gigantamax(row)];
    let left_out = gender_in(row).err().or_else(|| marks.into_iter().find_map(Result::err));
    left_out.map(|cause| cause + "; left out").or_else(|| {
        let mut texts = [&FAST, &CHARGED[0], &CHARGED[1], &NICKNAME, &TAG].into_iter();
        let long = texts.find(|field| row.text(field).chars().count() > MAX_TEXT_CHARS)?;
        Some(format!("{} was cut to {MAX_TEXT_CHARS} characters", long.label))
    })
}

/// The details of a Pokémon that was `held`, after a new `scan` from a file with these `columns`.
///
/// A blank move or gender was not seen, so the old one stays. A blank nickname, tag or mark has
/// been taken away, if the file has such a column.
pub(crate) fn rescanned(held: &Details, scan: &Details, columns: &[&Field]) -> Details {
    let mut now = Details { gender: scan.gender.or(held.gender), ..held.clone() };
    for (mark, field) in [(Mark::Favorite, &FAVORITE), (Mark::Shiny, &SHINY)] {
        if columns.contains(&field) {
            now.marks.set(mark, scan.marks.has(mark));
        }
    }
    // No Pokémon loses these, and a scan sees them only on some of the game's screens.
    for mark in [Mark::Dynamax, Mark::Gigantamax] {
        now.marks.set(mark, held.marks.has(mark) || scan.marks.has(mark));
    }
    let saw = |slot| scan.texts.get(slot).is_some();
    for (slot, is_stated) in [
        (Text::Fast, saw(Text::Fast)),
        (Text::Charged, saw(Text::Charged)),
        (Text::SecondCharged, saw(Text::Charged) && columns.contains(&&CHARGED[1])),
        (Text::Nickname, columns.contains(&&NICKNAME)),
        (Text::Tag, columns.contains(&&TAG)),
    ] {
        if is_stated {
            now.texts.set(slot, scan.texts.get(slot).unwrap_or_default());
        }
    }
    now
}

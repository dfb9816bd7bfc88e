//! The attributes that a player may change, or that a scan may miss: moves, gender, nickname, tag,
//! and the marks of a favorite and a shiny.

use serde_json::Value;

use super::detail::{Detail, Syntax};
use super::entry::{Attribute, AttributeTerm, FileField};
use super::mark::{Marking, mark};
use super::row::{FileRow, RowResult};
use crate::answer::{Cell, Column};
use crate::game::catalog::GoMove;
use crate::game::pokemon::{Details, Gender, MAX_TEXT_CHARS, Mark, Pokemon, Text};

pub(crate) static FAST: FileField =
    FileField::extra("fast", &["fast", "fastmove", "quickmove", "fastattack"], |it| {
        it.fast_move().into()
    });
pub(crate) static CHARGED: [FileField; 2] = [
    FileField::extra(
        "charged1",
        &["charged1", "charged", "chargemove", "chargedmove", "specialmove", "chargedmove1"],
        |it| it.details.texts.get(Text::Charged).into(),
    ),
    FileField::extra(
        "charged2",
        &["charged2", "chargemove2", "chargedmove2", "specialmove2"],
        |it| it.details.texts.get(Text::SecondCharged).into(),
    ),
];
static GENDER: FileField =
    FileField::extra("gender", &["gender", "sex"], |it| it.gender().map(Gender::name).into());
static FAVORITE: FileField =
    FileField::extra("favorite", &["favorite", "favourite"], |it| it.is(Mark::Favorite).into());
static SHINY: FileField = FileField::extra("shiny", &["shiny"], |it| it.is(Mark::Shiny).into());
pub(crate) static NICKNAME: FileField = FileField::extra("nickname", &["nickname"], nickname);
pub(crate) static TAG: FileField = FileField::extra("tag", &["tag", "box"], |it| it.tag().into());
/// Poke Genie: the letter of the league for which the player has set a Pokémon aside.
static MARKED_FOR_PVP: FileField =
    FileField::foreign(&["markedforpvpuse", "markedforpvp"]).optional();
/// The tag that such a Pokémon gets.
const PVP_TAG: &str = "pvp";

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
        from_row: tag_in,
        is_noted: false,
        example: "tag pvp",
        meaning: OWN_WORDS,
    }),
    fields: &[&TAG, &MARKED_FOR_PVP],
    columns: &[(Column::text("Tag").optional(3), |it| Cell::maybe(it.tag()))],
    ..Attribute::EMPTY
};

fn tag_in(row: &FileRow<'_>, details: &mut Details) -> RowResult<()> {
    if row.given(&MARKED_FOR_PVP).is_some() && row.flag(&MARKED_FOR_PVP) != Ok(Some(false)) {
        details.texts.set(Text::Tag, PVP_TAG);
    }
    texts_in(row, &[&TAG], &[Text::Tag], details)
}

/// Fills `slots` in order from the cells that are not blank.
fn texts_in(
    row: &FileRow<'_>,
    fields: &[&FileField],
    slots: &[Text],
    details: &mut Details,
) -> RowResult<()> {
    if let Some(long) = fields.iter().find(|it| row.text(it).chars().count() > MAX_TEXT_CHARS) {
        return Err(format!("{} has more than {MAX_TEXT_CHARS} characters", long.label));
    }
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

/// The help text of the filter words for gender and marks, which share a line of `help filter`.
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
        AttributeTerm::flag("male", AS_SEEN, |it| it.gender() == Some(Gender::Male)),
        AttributeTerm::flag("female", AS_SEEN, |it| it.gender() == Some(Gender::Female)),
    ],
    ..Attribute::EMPTY
};

fn gender_in(row: &FileRow<'_>) -> RowResult<Option<Gender>> {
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

/// What to say of a gender that cannot be read. It stays unknown, as that of a blank cell does.
pub(super) fn doubt_in(row: &FileRow<'_>) -> Option<String> {
    gender_in(row).err().map(|cause| cause + "; left out")
}

/// The details of a Pokémon that was `held`, after a new `scan` from a file with these `columns`.
///
/// A blank move or gender was not seen, so the old one stays. A blank nickname, tag or mark has
/// been taken away, if the file has such a column.
pub(crate) fn rescanned(held: &Details, scan: &Details, columns: &[&FileField]) -> Details {
    let mut now = filled_in(held, scan);
    for (mark, field) in [(Mark::Favorite, &FAVORITE), (Mark::Shiny, &SHINY)] {
        if columns.contains(&field) {
            now.marks.set(mark, scan.marks.has(mark));
        }
    }
    let saw = |slot| scan.texts.get(slot).is_some();
    let saw_no_second = saw(Text::Charged) && columns.contains(&&CHARGED[1]);
    // Poke Genie's PvP mark adds and removes only its own tag, never one of the player's.
    let states_pvp = columns.contains(&&MARKED_FOR_PVP)
        && held.texts.get(Text::Tag).is_none_or(|tag| tag == PVP_TAG);
    for (slot, is_stated) in [
        (Text::Fast, saw(Text::Fast)),
        (Text::Charged, saw(Text::Charged)),
        (Text::SecondCharged, saw(Text::SecondCharged) || saw_no_second),
        (Text::Nickname, columns.contains(&&NICKNAME)),
        (Text::Tag, columns.contains(&&TAG) || states_pvp),
    ] {
        if is_stated {
            now.texts.set(slot, scan.texts.get(slot).unwrap_or_default());
        }
    }
    now
}

/// The details that are `known` of a Pokémon, with what only an `other` scan of it has seen.
///
/// These are the details that a Pokémon cannot be without or cannot lose, so that their absence
/// means only that they were not seen. It does not matter which of the two scans is the older.
pub(crate) fn filled_in(known: &Details, other: &Details) -> Details {
    let mut all = Details { gender: known.gender.or(other.gender), ..known.clone() };
    for mark in [Mark::Dynamax, Mark::Gigantamax] {
        all.marks.set(mark, known.marks.has(mark) || other.marks.has(mark));
    }
    for slots in [&[Text::Fast], BOTH_CHARGED] {
        if known.texts.get(slots[0]).is_none() {
            for &slot in slots {
                all.texts.set(slot, other.texts.get(slot).unwrap_or_default());
            }
        }
    }
    all
}

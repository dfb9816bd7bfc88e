//! One side of a calc.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, map_opt, peek, value, verify};
use nom::multi::many0_count;
use nom::sequence::{preceded, terminated};

use super::phrase::{self, phrase};
use super::spread::{GivenSpread, spread};
use super::trail::{Expecting, Trail};
use crate::game::catalog::{Ability, HeldItem};
use crate::game::pokemon::Gender;
use crate::game::rules::damage::{
    Fighter, MAX_ALLIES, MAX_IVS, MAX_LEVEL, MAX_STAGE, Stat, Status, Tera,
};
use crate::syntax::combinators::{
    Literal, ParseResult, Parsed, fail, keyword, once, set_once, word,
};
use crate::syntax::names::Resolver;
use crate::syntax::suggest::Unknown;
use crate::syntax::words::{Word, Words};
use crate::text::number::whole;

/// As in `Embody Aspect (Teal)`.
const MAX_WORDS_IN_EFFECT: usize = 3;

const LEVEL: Literal<u8> = Literal {
    missing: "the level",
    what: "level",
    expected: "1 to 100",
    read: |text| whole(text).filter(|level| (1..=MAX_LEVEL).contains(level)),
};

const ALLIES: Literal<u8> = Literal {
    missing: "the number of allies",
    what: "number of allies",
    expected: "0 to 5",
    read: |text| whole(text).filter(|&count| count <= MAX_ALLIES),
};

const STAGE: Literal<i8> = Literal {
    missing: "a stage and its stat, or the HP left",
    what: "stage",
    expected: "-6 to +6",
    read: |text| {
        let stage = text.replace('−', "-").parse().ok().filter(|_| is_signed(text));
        stage.filter(|stage| (-MAX_STAGE..=MAX_STAGE).contains(stage))
    },
};

const HP_LEFT: Literal<u16> = Literal {
    missing: "the HP left",
    what: "number of HP",
    expected: "a whole number, as in `at 100 HP`, or a stage, as in `at +1 Atk`",
    read: whole,
};

/// Finds the Pokémon that some words name.
pub(super) type Lookup<'l> = &'l mut dyn FnMut(Words<'_>) -> ParseResult<Option<Fighter>>;

/// Reads all that follows a side. `None` if it does not fit.
pub(super) type Tail<'a, T> = fn(Words<'a>, &Fighter, &mut Trail<'a>) -> ParseResult<Option<T>>;

pub(super) struct WrittenSide {
    pub(super) fighter: Fighter,
    /// A leading stage, whose stat depends on the move.
    pub(super) stage_at_stake: Option<i8>,
    pub(super) is_first_use: bool,
    /// The calculator prints `buffed` or `nerfed` after Rivalry, and no genders.
    pub(super) is_rivalry_buffed: Option<bool>,
    spread: GivenSpread,
}

impl WrittenSide {
    /// Whether its EVs in `stat` are written.
    pub(super) fn gives(&self, stat: Stat) -> bool {
        self.spread.gives(stat)
    }

    pub(super) fn leave_ruin_to_ally(&mut self) {
        let Fighter { species: Some(species), ability, ruin: ruin @ None, .. } = &mut self.fighter
        else {
            return;
        };
        *ruin = ability.take_if(|it| is_ruin(*it) && !species.can_have(*it));
    }

    /// Moves the EVs, IVs and nature that are written for `stat` to the `other` side.
    pub(super) fn hand_over(&mut self, stat: Stat, other: &mut Self) {
        let (from, to, at) = (&mut self.fighter, &mut other.fighter, stat as usize);
        to.evs[at] = std::mem::take(&mut from.evs[at]);
        to.ivs[at] = std::mem::replace(&mut from.ivs[at], MAX_IVS);
        to.nature.raised = from.nature.raised.take_if(|it| *it == stat).or(to.nature.raised);
        to.nature.lowered = from.nature.lowered.take_if(|it| *it == stat).or(to.nature.lowered);
    }
}

/// The parts of a side that stand before its species.
#[derive(Clone, Copy, Default)]
struct SidePrefix {
    stage: Option<i8>,
    level: Option<u8>,
    spread: GivenSpread,
    item: Option<HeldItem>,
    ability: Option<Ability>,
    ruin: Option<Ability>,
    status: Option<Status>,
    gender: Option<Gender>,
    is_rivalry_buffed: Option<bool>,
    first_use: Option<()>,
    allies_fainted: Option<u8>,
    tera: Option<Tera>,
}

/// The first reading of all of `input` as a side and its `tail`.
pub(super) fn side<'a, T>(
    input: Words<'a>,
    lookup: Lookup<'_>,
    tail: Tail<'a, T>,
    trail: &mut Trail<'a>,
) -> ParseResult<Option<(WrittenSide, T)>> {
    SidePrefix::default().read_rest(input, lookup, tail, trail)
}

impl SidePrefix {
    fn read_rest<'a, T>(
        mut self,
        input: Words<'a>,
        lookup: Lookup<'_>,
        tail: Tail<'a, T>,
        trail: &mut Trail<'a>,
    ) -> ParseResult<Option<(WrittenSide, T)>> {
        let (input, _) = many0_count(|input| self.read_marked(input, trail)).parse(input)?;
        trail.mark(input, Expecting::Name);
        let effects = Resolver::longest(input).at_most(MAX_WORDS_IN_EFFECT);
        for (rest, draft) in effects.all(|name| self.with_effect(&name.text())) {
            if let Some(read) = draft.read_rest(rest, lookup, tail, trail)? {
                return Ok(Some(read));
            }
        }
        Resolver::shortest(input).try_each(|name, rest| {
            let Some(fighter) = lookup(name)? else { return Ok(None) };
            let (rest, fighter) = stages_and_hp(rest, self.applied_to(fighter))?;
            Ok(tail(rest, &fighter, trail)?.map(|tail| (self.side_of(fighter), tail)))
        })
    }

    fn with_effect(&self, name: &str) -> Option<Self> {
        let item = self.item.is_none().then(|| HeldItem::named(name)).flatten();
        let with_item = item.map(|item| Self { item: Some(item), ..*self });
        with_item.or_else(|| self.with_ability(Ability::named(name)?))
    }

    /// An ability of Ruin may stand beside another, and is then an ally's.
    fn with_ability(&self, new: Ability) -> Option<Self> {
        let (ability, ruin) = match self.ability {
            None => (new, None),
            Some(old) if old == new || self.ruin.is_some() => return None,
            Some(old) if is_ruin(new) => (old, Some(new)),
            Some(old) if is_ruin(old) => (new, Some(old)),
            Some(_) => return None,
        };
        Some(Self { ability: Some(ability), ruin, ..*self })
    }

    /// Reads one part that starts with a sign, a number or a keyword, and so cannot be a name.
    fn read_marked<'a>(&mut self, input: Words<'a>, trail: &mut Trail<'a>) -> Parsed<'a, ()> {
        let (rest, first) = word("a word")(input)?;
        if is_signed(first.raw()) {
            return once(&mut self.stage, "stage", STAGE.parser())(input);
        }
        if first.raw().starts_with(|c: char| c.is_ascii_digit()) {
            let fainted = || alt((phrase("allies fainted"), phrase("ally fainted")));
            let allies = terminated(ALLIES.parser(), fainted());
            return match fainted().parse(rest) {
                Ok(_) => once(&mut self.allies_fainted, ALLIES.what, allies)(input),
                Err(_) => spread(input, &mut self.spread),
            };
        }
        // `Level Ball` is an item.
        let level_word = verify(alt(["lvl", "lv", "lv.", "level"].map(keyword)), |_| {
            HeldItem::named(&input.first(2).text()).is_none()
        });
        let rivalry = alt((keyword("buffed").map(|_| true), keyword("nerfed").map(|_| false)));
        // If no type follows, the words may still be an ability such as Tera Shell.
        let tera_type = |input| {
            trail.mark(input, Expecting::TeraType);
            map_opt(word("a type"), |word| Tera::named(&word.text())).parse(input)
        };
        let gender = map_opt(word("a gender"), |word| Gender::named(&word.text()));
        alt((
            once(&mut self.level, "level", preceded(level_word, LEVEL.parser())),
            once(&mut self.status, "status", status),
            once(&mut self.gender, "gender", gender),
            once(
                &mut self.is_rivalry_buffed,
                "rivalry",
                verify(rivalry, |_| self.ability.is_some()),
            ),
            once(&mut self.first_use, "first use", phrase("(First Use)")),
            once(&mut self.tera, "Tera type", preceded(keyword("tera"), tera_type)),
        ))
        .parse(input)
    }

    fn side_of(&self, fighter: Fighter) -> WrittenSide {
        WrittenSide {
            fighter,
            stage_at_stake: self.stage,
            is_first_use: self.first_use.is_some(),
            is_rivalry_buffed: self.is_rivalry_buffed,
            spread: self.spread,
        }
    }

    fn applied_to(&self, fighter: Fighter) -> Fighter {
        Fighter {
            level: self.level,
            evs: self.spread.evs(),
            ivs: self.spread.ivs(),
            nature: self.spread.nature,
            item: self.item,
            ability: self.ability,
            ruin: self.ruin,
            gender: self.gender,
            status: self.status,
            allies_fainted: self.allies_fainted.unwrap_or(0),
            tera: self.tera,
            ..fighter
        }
    }
}

fn is_ruin(ability: Ability) -> bool {
    ability.name().ends_with(" of Ruin")
}

fn is_signed(word: &str) -> bool {
    word.strip_prefix(['+', '-', '−'])
        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

fn status(input: Words<'_>) -> Parsed<'_, Status> {
    let named = |name, status| value(status, phrase::named(name));
    let usual = Status::ALL.map(|status| named(status.name(), status));
    alt((alt(usual), named("paralysed", Status::Paralyzed))).parse(input)
}

/// What follows the species: `at +1 Atk at 100 HP`.
fn stages_and_hp(mut input: Words<'_>, mut fighter: Fighter) -> Parsed<'_, Fighter> {
    while let Ok((rest, at)) = keyword("at")(input) {
        if rest.get(0).is_none_or(|word| is_signed(word.raw())) {
            let (rest, (stage, label)) = (STAGE.parser(), cut(word("the stat"))).parse(rest)?;
            let Some(stat) = Stat::named(&label.text()).filter(|&stat| stat != Stat::Hp) else {
                return fail(
                    label.span(),
                    Unknown::among("stat", &label.text(), &Stat::LABELS[1..]),
                );
            };
            let written = &mut fighter.stages[stat as usize];
            set_once(written, stage, "stage of this stat", label.span())?;
            input = rest;
        } else {
            let (rest, hp) = HP_LEFT.parser()(rest)?;
            (input, _) =
                preceded(word_is_next("`HP` after the number"), cut(keyword("hp"))).parse(rest)?;
            set_once(&mut fighter.hp, hp, "HP left", at.span())?;
        }
    }
    Ok((input, fighter))
}

/// Fails without backtracking, with "missing `what`", if no word is left.
fn word_is_next<'a>(what: &'static str) -> impl FnMut(Words<'a>) -> Parsed<'a, Word<'a>> {
    move |input| cut(peek(word(what))).parse(input)
}

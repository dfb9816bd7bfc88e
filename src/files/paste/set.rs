//! From the lines of one set to the Pokémon that goes into battle.

use compact_str::CompactString;

use super::line::{Key, LABELS, Opening};
use super::spread;
use crate::catalog::{Ability, DefinitionKind, Definitions, Item, Move, Species};
use crate::pokemon::{Details, Element, Folded, Pokemon, Text};
use crate::rules::damage::{Fighter, MAX_IVS, MAX_LEVEL, Nature, Technique, Tera};
use crate::syntax::Unknown;
use crate::text::{Shown, number};

const MAX_MOVES: usize = 4;

/// The forms in which Iron Head becomes another move as a battle begins.
const CROWNED: [(&str, &str); 2] =
    [("Zacian-Crowned", "Behemoth Blade"), ("Zamazenta-Crowned", "Behemoth Bash")];

/// One Pokémon of a team, as it enters a battle.
#[derive(Debug)]
pub(crate) struct Member {
    /// Where its set begins in the file.
    pub(crate) line: usize,
    pub(crate) nickname: Option<CompactString>,
    /// It has not terastallized.
    pub(crate) fighter: Fighter,
    pub(crate) tera: Option<Tera>,
    pub(crate) moves: Vec<Technique>,
    /// Whether the set gives its level.
    pub(crate) has_level: bool,
    /// How it differs from what is written. Each follows its name in a sentence.
    pub(crate) remarks: Vec<String>,
}

pub(super) struct BadLine {
    pub(super) number: usize,
    pub(super) cause: String,
}

/// A line of a set after its first.
pub(super) struct Detail<'a> {
    pub(super) line: usize,
    pub(super) key: Key,
    pub(super) value: &'a str,
}

/// A set as it is written.
pub(super) struct Set<'a> {
    pub(super) line: usize,
    pub(super) opening: Opening<'a>,
    pub(super) details: Vec<Detail<'a>>,
}

impl<'a> Set<'a> {
    /// The first line that gives `key`.
    pub(super) fn value(&self, key: Key) -> Option<&'a str> {
        self.details.iter().find(|detail| detail.key == key).map(|detail| detail.value)
    }

    /// Fails at the first line that is wrong.
    pub(super) fn member(&self, definitions: &Definitions) -> Result<Member, BadLine> {
        let mut member =
            self.opened(definitions).map_err(|cause| BadLine { number: self.line, cause })?;
        let written_form = member.fighter.species;
        member.take_form_of_item();
        member.take_form_of_tera_shift();
        let mut given = Vec::new();
        for &Detail { line, key, value } in self.details.iter().filter(|it| it.key != Key::Idle) {
            let bad_line = |cause| BadLine { number: line, cause };
            if key != Key::Move && given.contains(&key) {
                let label = LABELS.iter().find(|known| known.1 == key).map_or("", |known| known.0);
                let cause = format!("the set from line {} has {label} twice", self.line);
                return Err(bad_line(cause));
            }
            given.push(key);
            self.apply(key, value, &mut member).map_err(bad_line)?;
        }
        if member.fighter.species != written_form {
            member.take_ability_of_form();
        } else if let Some(ability) = member.fighter.ability
            && !given.contains(&Key::Ability)
        {
            member.remarks.push(format!("names no ability, and is given {}", ability.name()));
        }
        member.take_move_of_form();
        Ok(member)
    }

    fn opened(&self, definitions: &Definitions) -> Result<Member, String> {
        let Opening { names, item, .. } = self.opening;
        let Some((nickname, fighter)) = identify(self.opening, definitions) else {
            let name = self.opening.nicknamed().map_or(names, |(_, name)| name);
            return Err(match definitions.latest(DefinitionKind::Species, name) {
                Some(defined) => format!("{} is made up, and has no stats", defined.name),
                None => explained(&Unknown::species(name)),
            });
        };
        let item = item.filter(|name| !means_none(name, "item")).map(|name| {
            Item::named(name).ok_or_else(|| unknown("item", name, Item::all().map(Item::name)))
        });
        let fighter = Fighter { item: item.transpose()?, ..fighter };
        fighter.check().map_err(|error| error.to_string())?;
        Ok(Member {
            line: self.line,
            nickname: Some(Text::mended(nickname)).filter(|nickname| !nickname.is_empty()),
            fighter,
            tera: None,
            moves: Vec::new(),
            has_level: self.value(Key::Level).is_some(),
            remarks: Vec::new(),
        })
    }

    fn apply(&self, key: Key, value: &str, member: &mut Member) -> Result<(), String> {
        let fighter = &mut member.fighter;
        match key {
            Key::Ability => fighter.ability = ability(value, fighter.species)?,
            Key::Level => {
                fighter.level = number::whole(value).ok_or_else(|| {
                    format!("{} is not a level from 1 to {MAX_LEVEL}", Shown::new(value))
                })?;
            }
            Key::Evs => fighter.evs = spread::read(value, 0)?,
            Key::Ivs => fighter.ivs = spread::read(value, MAX_IVS)?,
            Key::Nature => {
                let unknown = || unknown("nature", value, Nature::NAMES);
                fighter.nature = Nature::named(value).ok_or_else(unknown)?;
            }
            Key::TeraType => {
                let unknown = || unknown("Tera type", value, Tera::all().map(Tera::name));
                member.tera = Some(Tera::named(value).ok_or_else(unknown)?);
            }
            Key::HiddenPower if Element::named(value).is_none() => {
                return Err(unknown("type", value, Element::ALL.map(Element::capitalized)));
            }
            Key::Move if member.moves.len() == MAX_MOVES => {
                return Err(format!("the set from line {} has over {MAX_MOVES} moves", self.line));
            }
            Key::Move => member.moves.push(self.technique(value)?),
            Key::HiddenPower | Key::Idle => {}
        }
        fighter.check().map_err(|error| error.to_string())
    }

    fn technique(&self, name: &str) -> Result<Technique, String> {
        // A bare Hidden Power may have its type on a line of its own.
        let with_type = |kind| Technique::named(&format!("{name} {kind}"));
        let found = self.value(Key::HiddenPower).and_then(with_type).or(Technique::named(name));
        found.ok_or_else(|| match Technique::refusal_of(name) {
            Some(refusal) => refusal.to_string(),
            None if name.contains('/') => format!("{} is a choice; keep one", Shown::new(name)),
            None => unknown("move", name, Move::all().map(Move::name)),
        })
    }
}

impl Member {
    fn take_form_of_item(&mut self) {
        let Some((holder, item)) = self.fighter.species.zip(self.fighter.item) else { return };
        let Some(form) = item.form_of(holder).filter(|&form| form != holder) else { return };
        self.remarks.push(if form.name().contains("-Mega") {
            // The holder of a Mega Stone enters the battle as it is.
            format!("has not Mega Evolved; for that, write {}", form.name())
        } else {
            self.fighter = Fighter { item: Some(item), ..Fighter::of_species(form) };
            format!("is the form that {} takes with its {}", holder.name(), item.name())
        });
    }

    /// Terapagos changes as it comes in, so the form that a paste names never takes a hit.
    fn take_form_of_tera_shift(&mut self) {
        if self.fighter.species.is_some_and(|species| species.name() == "Terapagos")
            && let Some(form) = Species::named("Terapagos-Terastal")
        {
            self.fighter = Fighter { item: self.fighter.item, ..Fighter::of_species(form) };
            self.remarks.push("is the form that Terapagos takes by Tera Shift".into());
        }
    }

    fn take_ability_of_form(&mut self) {
        let Some(form) = self.fighter.species else { return };
        let own: Vec<Ability> = form.abilities().filter_map(Ability::named).collect();
        if let Some(&first) = own.first()
            && !self.fighter.ability.is_some_and(|written| own.contains(&written))
        {
            self.fighter.ability = Some(first);
            self.remarks.push(format!("has {} in that form", first.name()));
        }
    }

    fn take_move_of_form(&mut self) {
        let crowned = CROWNED.iter().find(|(form, _)| *form == self.fighter.name.as_str());
        if let Some(own) = crowned.and_then(|(_, name)| Technique::named(name))
            && let Some(slot) = self.moves.iter_mut().find(|it| it.known.name() == "Iron Head")
        {
            *slot = own;
            self.remarks.push(format!("has {own} in place of Iron Head"));
        }
    }
}

/// The nickname, which may be empty, and the species.
pub(super) fn identify<'a>(
    opening: Opening<'a>,
    definitions: &Definitions,
) -> Option<(&'a str, Fighter)> {
    let mut readings = opening.nicknamed().into_iter().chain([("", opening.names)]);
    readings.find_map(|(nickname, name)| {
        // `Indeedee (F)` is Indeedee-F, whose stats are its own.
        let of_gender = |gender| fighter_named(&format!("{name}-{gender}"), definitions);
        let fighter = opening.gender.and_then(of_gender);
        Some((nickname, fighter.or_else(|| fighter_named(name, definitions))?))
    })
}

/// As in a calc, a definition counts only for a name that the catalog lacks.
fn fighter_named(name: &str, definitions: &Definitions) -> Option<Fighter> {
    Species::in_any_look(name).map(Fighter::of_species).or_else(|| {
        let defined = definitions.latest(DefinitionKind::Species, name)?;
        let (name, types, (total, stats)) =
            (defined.name.clone(), defined.as_types(), defined.stats()?);
        Some(Pokemon { name, types, total, stats, details: Details::NONE }.into())
    })
}

fn ability(name: &str, holder: Option<Species>) -> Result<Option<Ability>, String> {
    if means_none(name, "ability") {
        return Ok(None);
    }
    let found = Ability::named(name).or_else(|| variant_of(name, holder?));
    found.map(Some).ok_or_else(|| unknown("ability", name, Ability::all().map(Ability::name)))
}

/// The games say `As One` and `Embody Aspect`, where the catalog has one for each form. Ogerpon has
/// its own only in the form that it terastallizes into.
fn variant_of(name: &str, holder: Species) -> Option<Ability> {
    let is_own_tera =
        |form: &Species| form.name().starts_with(holder.name()) && form.name().ends_with("-Tera");
    let forms = std::iter::once(holder).chain(holder.family_of_forms().filter(is_own_tera));
    let is_variant = |full: &&str| {
        full.split_once('(').is_some_and(|(stem, _)| Folded::new(stem) == Folded::new(name))
    };
    forms.flat_map(Species::abilities).find(is_variant).and_then(Ability::named)
}

/// Whether `name` says that there is no `what`, as `No Item` does.
fn means_none(name: &str, what: &str) -> bool {
    let name = Folded::new(name);
    matches!(name.as_str(), "" | "none") || name.as_str().strip_prefix("no") == Some(what)
}

fn unknown<S: AsRef<str>>(
    what: &'static str,
    name: &str,
    options: impl IntoIterator<Item = S>,
) -> String {
    explained(&Unknown::among(what, name, options))
}

pub(super) fn explained(unknown: &Unknown) -> String {
    unknown.suggestion().map_or_else(|| unknown.to_string(), |ask| format!("{unknown}; {ask}"))
}

//! From one set as it is written to the Pokémon that goes into battle.

use super::format::LevelRule;
use super::line::LABELS;
use super::member::Member;
use super::names::{self, unknown};
use super::spread;
use super::written::{Key, PasteLineError, SetDetail, WrittenSet};
use crate::game::catalog::{Definitions, Move};
use crate::game::pokemon::{Element, Gender, Text};
use crate::game::rules::damage::{MAX_LEVEL, Nature, Technique, Tera};
use crate::text::{Shown, number};

const MAX_MOVES: usize = 4;

impl WrittenSet {
    /// Fails at the first line that is wrong.
    pub(super) fn member(
        &self,
        levels: LevelRule,
        definitions: &Definitions,
    ) -> Result<Member, PasteLineError> {
        let mut member = self.opened(definitions)?;
        let mut given = Vec::new();
        for &SetDetail { line, key, ref value } in
            self.details.iter().filter(|it| it.key != Key::Idle)
        {
            let bad_line = |cause| PasteLineError { number: line, cause };
            if key != Key::Move && given.contains(&key) {
                let label = LABELS.iter().find(|known| known.1 == key).map_or("", |known| known.0);
                let cause = format!("the set from line {} has {label} twice", self.line);
                return Err(bad_line(cause));
            }
            given.push(key);
            self.apply(key, value, &mut member).map_err(bad_line)?;
        }
        member.come_in();
        match (levels, given.contains(&Key::Level)) {
            (LevelRule::Fixed(level), _) | (LevelRule::Default(level), false) => {
                member.fighter.level = Some(level);
            }
            (LevelRule::Unknown, false) => {
                (member.fighter.level, member.is_level_assumed) = (Some(MAX_LEVEL), true);
            }
            (_, true) => {}
        }
        Ok(member)
    }

    /// The member with just what its first line says.
    fn opened(&self, definitions: &Definitions) -> Result<Member, PasteLineError> {
        let bad_opening = |cause| PasteLineError { number: self.line, cause };
        let mut fighter = names::fighter_named(&self.species, &self.gender, definitions)
            .ok_or_else(|| bad_opening(names::unknown_species(&self.species, definitions)))?;
        fighter.check().map_err(|error| bad_opening(error.to_string()))?;
        // A species of one gender or none keeps that, whatever the paste says.
        if fighter.genders().len() > 1 {
            fighter.gender = match self.gender.as_str() {
                "M" | "m" => Some(Gender::Male),
                "F" | "f" => Some(Gender::Female),
                _ => None,
            };
        }
        if let Some(SetDetail { line, value, .. }) = self.detail(Key::Item) {
            fighter.item =
                names::item(value).map_err(|cause| PasteLineError { number: *line, cause })?;
        }
        Ok(Member {
            line: self.line,
            nickname: Some(Text::mended(&self.nickname)).filter(|nickname| !nickname.is_empty()),
            fighter,
            tera: None,
            moves: Vec::new(),
            is_level_assumed: false,
            remarks: Vec::new(),
        })
    }

    fn apply(&self, key: Key, value: &str, member: &mut Member) -> Result<(), String> {
        let fighter = &mut member.fighter;
        match key {
            Key::Ability => fighter.ability = names::ability(value, fighter.species)?,
            Key::Level => {
                fighter.level = Some(number::whole(value).ok_or_else(|| {
                    format!("{} is not a level from 1 to {MAX_LEVEL}", Shown::new(value))
                })?);
            }
            Key::Evs => {
                let (evs, signs) = spread::evs(value, fighter.name.as_str())?;
                (fighter.evs, fighter.nature) = (evs, self.nature_with(signs)?);
            }
            Key::Ivs => fighter.ivs = spread::ivs(value)?,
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
            Key::Item | Key::HiddenPower | Key::Idle => {}
        }
        fighter.check().map_err(|error| error.to_string())
    }

    /// The nature that the set names, or else the one that the `+` and `-` among its EVs make.
    fn nature_with(&self, signs: Nature) -> Result<Nature, String> {
        let named = self.value(Key::Nature).and_then(|name| Some((name, Nature::named(name)?)));
        let Some((name, nature)) = named else { return Ok(signs) };
        let pairs = [(signs.raised, nature.raised), (signs.lowered, nature.lowered)];
        if pairs.iter().all(|(sign, own)| sign.is_none() || sign == own) {
            Ok(nature)
        } else {
            Err(format!("its + and - are not those of the nature {}", Shown::new(name)))
        }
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

//! What the main series' damage formula needs to know of abilities, items, moves and species.

use std::sync::LazyLock;

use super::aliases::unaliased;
use super::kinds::Flag;
use super::tables::{
    ABILITIES, BODIES, GIMMICK_MOVES, ITEM_FORMS, ITEM_FORMS_STARTS, ITEMS, MOVE_FACTS, list_of,
};
use super::{Move, Species, index};
use crate::game::pokemon::{Folded, Gender};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ability(u16);

impl Ability {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..ABILITIES.len() as u16).map(Self)
    }

    /// By its name or an alias.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let id = |name| index::ability_id(&Folded::new(name));
        id(name).or_else(|| id(unaliased(name)?)).map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        ABILITIES[usize::from(self.0)].name.get()
    }

    /// Whether Mold Breaker and its like get past it.
    pub(crate) fn is_breakable(self) -> bool {
        ABILITIES[usize::from(self.0)].is_breakable
    }

    /// Whether nothing can suppress or replace it.
    pub(crate) fn is_fixed(self) -> bool {
        ABILITIES[usize::from(self.0)].is_fixed
    }
}

/// An item that can be held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeldItem(u16);

impl HeldItem {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..ITEMS.len() as u16).map(Self)
    }

    /// By its name or an alias.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let id = |name| index::item_id(&Folded::new(name));
        id(name).or_else(|| id(unaliased(name)?)).map(Self)
    }

    pub(crate) fn name(self) -> &'static str {
        ITEMS[usize::from(self.0)].name.get()
    }

    /// Whether Scarlet and Violet have it.
    pub(crate) fn is_current(self) -> bool {
        ITEMS[usize::from(self.0)].is_current
    }

    pub(crate) fn is_berry(self) -> bool {
        ITEMS[usize::from(self.0)].is_berry
    }

    /// 0 if it cannot be flung.
    pub(crate) fn fling_power(self) -> u8 {
        ITEMS[usize::from(self.0)].fling_power
    }

    /// The forms that must hold it, such as Zacian-Crowned for the Rusted Sword.
    pub(crate) fn forms(self) -> impl Iterator<Item = Species> {
        list_of(self.0, &ITEM_FORMS, &ITEM_FORMS_STARTS).iter().copied().map(Species)
    }

    /// The item of Scarlet and Violet without which there is no such `form`.
    pub(crate) fn needed_by(form: Species) -> Option<Self> {
        static NEEDED: LazyLock<Vec<(Species, HeldItem)>> = LazyLock::new(|| {
            let current = HeldItem::all().filter(|item| item.is_current());
            current.flat_map(|item| item.forms().map(move |form| (form, item))).collect()
        });
        NEEDED.iter().find(|(known, _)| *known == form).map(|&(_, item)| item)
    }

    /// The form that `holder` has when it holds this, if the item has a say in that.
    pub(crate) fn form_of(self, holder: Species) -> Option<Species> {
        let own = self.forms().find(|&form| form == holder);
        own.or_else(|| self.forms().find(|form| form.number() == holder.number()))
    }
}

impl Move {
    pub(crate) fn has(self, flag: Flag) -> bool {
        MOVE_FACTS[self.index()].flags >> flag as u8 & 1 == 1
    }

    /// How often one use may hit.
    pub(crate) fn hits(self) -> std::ops::RangeInclusive<u8> {
        let [fewest, most] = MOVE_FACTS[self.index()].hits;
        fewest..=most
    }

    /// The stages that each use is sure to add to its user's stats, in a record's order.
    pub(crate) fn user_stages(self) -> [i8; 6] {
        MOVE_FACTS[self.index()].user_stages
    }

    /// As [`user_stages`](Self::user_stages), for its target.
    pub(crate) fn target_stages(self) -> [i8; 6] {
        MOVE_FACTS[self.index()].target_stages
    }

    /// The Z-Move or Max Move of this name. The catalog has nothing but their names.
    pub(crate) fn gimmick_named(name: &str) -> Option<&'static str> {
        let key = Folded::new(unaliased(name).unwrap_or(name));
        GIMMICK_MOVES.iter().map(|name| name.get()).find(|name| Folded::new(name) == key)
    }
}

impl Species {
    /// As [`in_any_look`](Self::in_any_look), also for an alias.
    pub(crate) fn by_any_name(name: &str) -> Option<Self> {
        Self::in_any_look(name).or_else(|| Self::named(unaliased(name)?))
    }

    /// As [`named`](Self::named), also for a form that differs only in looks (`Gastrodon-East`),
    /// and for PokéAPI's name for any form (`zygarde-50`). These are no spellings, so that those
    /// which a user has stored stay apart.
    pub(crate) fn in_any_look(name: &str) -> Option<Self> {
        let key = Folded::new(name);
        Self::with_key(&key).or_else(|| index::look_id(&key).map(Self))
    }

    pub(crate) fn can_have(self, ability: Ability) -> bool {
        self.abilities().any(|name| name == ability.name())
    }

    /// In tenths of a kilogram.
    pub(crate) fn weight(self) -> u16 {
        BODIES[usize::from(self.0)].weight
    }

    /// The genders that it comes in.
    pub(crate) fn genders(self) -> &'static [Gender] {
        const BOTH: &[Gender] = &[Gender::Male, Gender::Female];
        let [is_male, is_female] = BODIES[usize::from(self.0)].genders;
        &BOTH[usize::from(!is_male)..1 + usize::from(is_female)]
    }

    pub(crate) fn can_evolve(self) -> bool {
        BODIES[usize::from(self.0)].can_evolve
    }
}

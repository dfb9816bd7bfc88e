//! Looking up the names in a set, and saying which one is unknown.

use crate::game::catalog::{Ability, DefinitionKind, Definitions, HeldItem, Species};
use crate::game::pokemon::{Details, Folded, Pokemon};
use crate::game::rules::damage::Fighter;
use crate::syntax::Unknown;

/// As in a calc, a definition counts only for a name that the catalog lacks, and an alias only for
/// one that is not defined.
pub(super) fn fighter_named(
    name: &str,
    gender: &str,
    definitions: &Definitions,
) -> Option<Fighter> {
    // `Indeedee (F)` is Indeedee-F, whose stats are its own. An alias is never found this way, or
    // `Rotom (F)` would be Rotom-Frost.
    let of_gender = || Species::named(&format!("{name}-{gender}"));
    let defined = || {
        let defined = definitions.latest(DefinitionKind::Species, name)?;
        let (name, types, (total, stats)) =
            (defined.name.clone(), defined.as_types(), defined.stats()?);
        Some(Pokemon { name, types, total, stats, details: Details::NONE }.into())
    };
    let in_catalog = of_gender().or_else(|| Species::in_any_look(name));
    in_catalog
        .map(Fighter::of_species)
        .or_else(defined)
        .or_else(|| Species::by_any_name(name).map(Fighter::of_species))
}

/// Why [`fighter_named`] finds nothing.
pub(super) fn unknown_species(name: &str, definitions: &Definitions) -> String {
    match definitions.latest(DefinitionKind::Species, name) {
        Some(defined) => format!("{} is made up, and has no stats", defined.name),
        None => explained(&Unknown::species(name)),
    }
}

pub(super) fn item(name: &str) -> Result<Option<HeldItem>, String> {
    if means_none(name, "item") {
        return Ok(None);
    }
    HeldItem::named(name)
        .map(Some)
        .ok_or_else(|| unknown("item", name, HeldItem::all().map(HeldItem::name)))
}

pub(super) fn ability(name: &str, holder: Option<Species>) -> Result<Option<Ability>, String> {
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

/// Whether `name` says that there is no `what`, as `No Item` and `(no item)` do.
fn means_none(name: &str, what: &str) -> bool {
    let name = Folded::new(name.trim_matches(['(', ')']));
    matches!(name.as_str(), "" | "none") || name.as_str().strip_prefix("no") == Some(what)
}

pub(super) fn unknown<S: AsRef<str>>(
    what: &'static str,
    name: &str,
    options: impl IntoIterator<Item = S>,
) -> String {
    explained(&Unknown::among(what, name, options))
}

pub(super) fn explained(unknown: &Unknown) -> String {
    unknown.suggestion().map_or_else(|| unknown.to_string(), |ask| format!("{unknown}; {ask}"))
}

//! The species, form and mark that a row of a GO export names.

use super::columns::{DEX_NUMBER, FORM, TEMPORARY_FORM};
use super::forms::{self, FormWords, MatchedForm};
use crate::collection::attribute::{FileRow, NAME, RowResult};
use crate::game::catalog::Species;
use crate::game::pokemon::{Mark, Name, Pokemon};
use crate::syntax::Unknown;
use crate::text::{Shown, either, is_space};

pub(super) struct NamedPokemon {
    /// The entry whose stats it has.
    pub(super) species: Species,
    /// With no details. An unknown form or costume keeps its label as its name.
    pub(super) pokemon: Pokemon,
    /// Shadow or purified, where the name says so.
    pub(super) mark: Option<Mark>,
}

/// `coded` is the mark that the row's other columns give.
pub(super) fn read(row: &FileRow<'_>, coded: Option<Mark>) -> RowResult<NamedPokemon> {
    let (label, mark) = without_mark(label(row), coded);
    if let Some(species) = Species::named(&label) {
        return Ok(NamedPokemon { species, pokemon: species.pokemon(), mark });
    }
    let at_start = Species::behind(&label);
    // The number serves for a name in another language, or one that lost its ♀ when it was saved.
    let species = at_start.or_else(|| numbered(row)).ok_or_else(|| unknown(&label))?;
    let words = FormWords::new(species, &label);
    let in_english = match at_start {
        Some(_) => label.clone(),
        None if words.names_species => with_words(species, words.words.iter().copied()),
        None => with_words(species, label.split(' ').skip(species.name().split(' ').count())),
    };
    let species = Species::behind(&in_english).unwrap_or(species);

    let mut forms = words.forms();
    // A costume changes nothing but the name, so its words may stay as they are.
    forms.retain(|form| !is_alike(form.species, species));
    let name = match &forms[..] {
        [] => in_english,
        [form] if !species.is_form() || form.species.name().starts_with(species.name()) => {
            // In another language, the other words are the species.
            let other_words = form.other_words.iter().copied().filter(|_| words.names_species);
            with_words(form.species, other_words)
        }
        _ => return Err(contradiction(&label, species, &forms)),
    };
    let species = Species::behind(&name).unwrap_or(species);
    let mut pokemon = species.pokemon();
    if Species::named(&name).is_none() {
        pokemon.name = Name::new(&name).map_err(|invalid| invalid.to_string())?;
    }
    Ok(NamedPokemon { species, pokemon, mark })
}

/// The species with the row's dex number, which a spreadsheet may have written as `25.0` or
/// `1,025`. `1.000` could be either of two, and is neither.
pub(super) fn numbered(row: &FileRow<'_>) -> Option<Species> {
    let species = |number: RowResult<Option<u16>>| Species::numbered(&number.ok()??.to_string());
    row.given(&DEX_NUMBER).and_then(Species::numbered).or_else(|| {
        let readings = [row.whole(&DEX_NUMBER, "a number"), row.large(&DEX_NUMBER, "a number")];
        let [as_decimal, as_thousands] = readings.map(species);
        if as_decimal == as_thousands { as_decimal } else { as_decimal.xor(as_thousands) }
    })
}

/// The name and the columns for forms as one text, with plain spaces.
fn label(row: &FileRow<'_>) -> String {
    // Calcy IV's form column is a number of its own, and its names hold the form.
    let is_form = |form: &&str| {
        !["normal", "no", "false"].iter().any(|plain| plain.eq_ignore_ascii_case(form))
            && form.contains(|c: char| c.is_alphabetic() || c == '%')
    };
    let columns = [&FORM, &TEMPORARY_FORM].into_iter().filter_map(|field| row.given(field));
    let name = row.text(&NAME).to_owned();
    let label = columns.filter(is_form).fold(name, |name, form| forms::joined(&name, form));
    label.replace(|c| is_space(c) || c == '\u{200B}', " ").trim().to_owned()
}

/// Takes the last word `Shadow` or `Purified` out of `label`.
fn without_mark(label: String, coded: Option<Mark>) -> (String, Option<Mark>) {
    let mut words: Vec<&str> = label.split_whitespace().collect();
    let mark_in = |word: &str| {
        Mark::named(word.trim_matches(['(', ')', '[', ']', ',']))
            .filter(|mark| matches!(mark, Mark::Shadow | Mark::Purified))
    };
    let last = words.iter().enumerate().rev().find_map(|(at, word)| Some((at, mark_in(word)?)));
    let Some((at, mark)) = last.filter(|_| words.len() > 1) else { return (label, None) };
    // `Calyrex Shadow` is a form, unless the row says otherwise.
    if Species::named(&label).is_some() && (coded != Some(mark) || at + 1 < words.len()) {
        return (label, None);
    }
    words.remove(at);
    (words.join(" "), Some(mark))
}

fn with_words<'a>(species: Species, words: impl Iterator<Item = &'a str>) -> String {
    let words = words.filter(|word| !word.is_empty());
    words.fold(species.name().to_owned(), |name, word| name + " " + word)
}

/// Whether two forms differ in nothing that a Pokémon takes from its species.
pub(super) fn is_alike(one: Species, other: Species) -> bool {
    one.types() == other.types()
        && one.stats() == other.stats()
        && one.go_stats() == other.go_stats()
}

fn unknown(label: &str) -> String {
    if let Err(invalid) = Name::check(label) {
        return invalid.to_string();
    }
    let unknown = Unknown::species(label);
    unknown.help().map_or_else(|| unknown.to_string(), |help| format!("{unknown}; {help}"))
}

fn contradiction(label: &str, at_start: Species, others: &[MatchedForm<'_>]) -> String {
    let forms = others.iter().map(|form| form.species).filter(|&form| form != at_start);
    let all = at_start.is_form().then_some(at_start).into_iter().chain(forms);
    let names: Vec<_> = all.map(Species::name).collect();
    format!("{} could be {}", Shown::new(label), either(&names))
}

//! `release`.

use serde_json::Value;

use super::listing;
use crate::answer::{Answer, Canvas, Rows, Style};
use crate::collection::Access;
use crate::collection::attribute::Chosen;
use crate::collection::pokedex::Entry;
use crate::commands::context::{Context, RunResult, check_interrupt, sorted_and_limited};
use crate::commands::{Call, Command, InCheck, Needs, Spec};
use crate::game::pokemon::Pokemon;
use crate::game::rules::go::Keepsake;
use crate::syntax::arguments::filter::{Predicate, table_filter};
use crate::syntax::combinators::fail;
use crate::syntax::{Filter, Names, Parsed, Scope, SyntaxError, Words};

pub(super) static SPEC: Spec = Spec {
    name: "release",
    forms: &["FILTER"],
    summary: "take out all that match",
    about: "Lists what it takes out; `undo` brings them back. `release surplus` takes out what \
            `tidy` lists. A favorite, and one that has a tag or can Dynamax or Gigantamax, stays \
            unless the filter asks for it with `favorite`, `tag:NAME`, `dynamax` or `gigantamax`.",
    example: &["add Zubat level 20 iv 15/15/15", "add Zubat level 8 iv 2/9/4", "release iv<50"],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Release {
    filter: Filter,
    /// What fitted the filter before the write lock was taken.
    earlier: Option<Matches>,
}

#[derive(Clone)]
struct Matches {
    entries: Vec<Entry>,
    /// The state's count of reloads when the filter ran. A higher count means that another process
    /// has written since.
    reloads: u64,
    /// The filter's warnings, which are dropped if it has to run again.
    warnings: Vec<String>,
}

/// A release by `surplus`. Judging a large collection takes seconds, so it is done first, while
/// other processes can still write to the saved file.
#[derive(Clone)]
struct ReleaseSurplus(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, filter) = table_filter(input, Scope::Collection, names)?;
    // A limit with no sort would release whichever Pokémon come first in the alphabet.
    if filter.terms.is_empty() && (filter.limit.is_none() || filter.sort.is_empty()) {
        let rule = "`release` needs at least one term that picks Pokémon";
        let advice = "for example `release surplus`; `total>=0` fits every Pokémon";
        return fail(input.span(), SyntaxError::Refused { rule, advice });
    }
    if filter.has(|test| matches!(test, Predicate::Surplus)) {
        return Ok((rest, ReleaseSurplus(filter).into()));
    }
    Ok((rest, Release { filter, earlier: None }.into()))
}

impl Command for ReleaseSurplus {
    type Answer = Released;
    const NEEDS: Needs = Needs::OwnTransactions;
    const IN_CHECK: InCheck = InCheck::Rehearsed;

    fn run(self, context: &mut Context) -> RunResult<Released> {
        let Self(filter) = self;
        context.state.begin(Access::Read)?;
        context.state.pokedex()?;
        context.state.commit()?;
        let entries = context.select_entries(&filter.terms_alone())?;
        let warnings = std::mem::take(&mut context.warnings);
        let earlier = Some(Matches { entries, reloads: context.state.reloads(), warnings });
        context.state.begin(Access::Write)?;
        Release { filter, earlier }.run(context)
    }
}

impl Command for Release {
    type Answer = Released;
    const NEEDS: Needs = Needs::Write;

    fn run(self, context: &mut Context) -> RunResult<Released> {
        let Self { filter, earlier } = self;
        let (named, mut kept) = (filter.named(), [0; Keepsake::ALL.len()]);
        let mut entries = match earlier {
            Some(earlier) if earlier.reloads == context.state.reloads() => {
                context.warnings.extend(earlier.warnings);
                earlier.entries
            }
            // Another process may have removed the very Pokémon that made one of these surplus.
            _ => context.select_entries(&filter.terms_alone())?,
        };
        entries.retain(|entry| {
            let keepsake = Keepsake::of(&entry.pokemon, &named);
            keepsake.inspect(|&keepsake| kept[keepsake as usize] += 1).is_none()
        });
        let entries = sorted_and_limited(entries, &filter, |entry| &entry.pokemon);
        check_interrupt()?;
        let pokemon = entries.iter().map(|entry| entry.pokemon.clone()).collect();
        context.state.remove_entries(entries)?;
        Ok(Released { pokemon, kept, columns: filter.columns })
    }
}

struct Released {
    pokemon: Vec<Pokemon>,
    /// How many fit the filter, and were left alone, for each of [`Keepsake::ALL`].
    kept: [usize; Keepsake::ALL.len()],
    columns: Vec<Chosen>,
}

impl Answer for Released {
    fn text(&self, canvas: &mut Canvas<'_>) {
        listing::table(canvas, &self.pokemon, &self.columns);
        let ending = match (self.pokemon.len(), self.kept.iter().sum::<usize>()) {
            (0, 0) => ": none match.",
            (0, _) => ".",
            _ => "; `undo` takes that back.",
        };
        canvas.text("Released ").number(self.pokemon.len()).text(ending).end_line();
        for (keepsake, count) in Keepsake::ALL.into_iter().zip(self.kept).filter(|it| it.1 > 0) {
            let (which, term) = match keepsake {
                Keepsake::Favorite => ("marked as favorite", "favorite"),
                Keepsake::Tagged => ("with a tag", "tag:NAME"),
                Keepsake::Dynamax => ("that can Dynamax", "dynamax"),
                Keepsake::Gigantamax => ("that can Gigantamax", "gigantamax"),
            };
            let kept = format!("Kept {count} {which}; the term `{term}` releases those.");
            canvas.paragraph(Style::Plain, &kept);
        }
    }

    fn json(&self) -> Value {
        let key = |keepsake| match keepsake {
            Keepsake::Favorite => "favorites_kept",
            Keepsake::Tagged => "tagged_kept",
            Keepsake::Dynamax => "dynamax_kept",
            Keepsake::Gigantamax => "gigantamax_kept",
        };
        Keepsake::ALL.map(key).into_iter().zip(self.kept).collect()
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        self.pokemon.iter().collect()
    }

    fn rows(&self) -> Option<Rows<'_>> {
        Some(listing::rows(&self.pokemon))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collection::State;
    use crate::game::catalog::{Definitions, NameKey, Species};

    /// How many a release of everything takes out of two, if an earlier judgment found only one and
    /// the state's count of reloads has changed by `reloads_since`.
    fn released(reloads_since: u64) -> usize {
        let mut context = Context::new(State::defining(Definitions::default()), 0);
        for name in ["Abra", "Zubat"] {
            let pokemon = Species::named(name).unwrap().pokemon();
            context.state.add(NameKey::new(name), pokemon).unwrap();
        }
        let filter = Filter::default();
        let mut entries = context.select_entries(&filter).unwrap();
        entries.truncate(1);
        let reloads = context.state.reloads().wrapping_sub(reloads_since);
        let earlier = Some(Matches { entries, reloads, warnings: Vec::new() });
        Release { filter, earlier }.run(&mut context).unwrap().pokemon.len()
    }

    #[test]
    fn an_earlier_judgment_stands_only_if_no_other_process_has_written_since() {
        assert_eq!(released(0), 1);
        assert_eq!(released(1), 2);
    }
}

//! A command's entry in the registry.

use nom::Parser;
use nom::combinator::fail;

use super::Call;
use crate::syntax::{NameKind, Names, Parsed, Scope, Words};

pub(crate) struct Spec {
    pub(crate) name: &'static str,
    /// Each way to write the arguments. Hints and completion are read off these.
    pub(crate) forms: &'static [&'static str],
    /// What the placeholders in `forms` stand for, other than those that all commands share.
    pub(super) placeholders: &'static [(&'static str, Argument)],
    /// For the list of commands, which leaves out one that has none.
    pub(crate) summary: &'static str,
    pub(crate) about: &'static str,
    /// Lines that work in an empty collection.
    pub(crate) example: &'static [&'static str],
    /// Parses the words after the name. Any that it leaves are an error.
    pub(super) parse: for<'a> fn(Words<'a>, &mut Names<'_>) -> Parsed<'a, Call>,
    /// Whether null, a list or any object may be filled into its words.
    pub(crate) takes_any_value: bool,
    /// For a command that asks questions: what to use instead where nobody can answer them.
    pub(crate) instead_of_asking: Option<&'static str>,
    /// Whether a parse with the catalog alone holds only if the user has defined nothing. In a
    /// battle nearly any run of words could be a defined move, so without this assumption few
    /// could be parsed ahead of their turn, and a script of them would take half as long again.
    pub(crate) assumes_no_definitions: bool,
    /// Whether it may take as long as hundreds of other lines. Fuzzing runs it less often.
    #[cfg_attr(not(fuzzing), expect(dead_code))]
    pub(crate) is_slow: bool,
}

impl Spec {
    /// For an entry to take the parts that it has no need of.
    pub(super) const BLANK: Self = Self {
        name: "",
        forms: &[""],
        placeholders: &[],
        summary: "",
        about: "",
        example: &[],
        parse: |input, _| fail().parse(input),
        takes_any_value: false,
        instead_of_asking: None,
        assumes_no_definitions: false,
        is_slow: false,
    };

    /// Whether it picks from the user's Pokémon, as each command with a filter on them does.
    pub(crate) fn picks_own_pokemon(&self) -> bool {
        self.forms.iter().any(|form| form.contains("FILTER"))
            && self.placeholders.iter().all(|&(name, _)| name != "FILTER")
    }

    pub(crate) fn usages(&self) -> Vec<String> {
        self.forms
            .iter()
            .map(|form| format!("{} {form}", self.name).trim_end().to_owned())
            .collect()
    }
}

/// The commands of one feature.
pub(crate) struct CommandGroup {
    pub(crate) title: &'static str,
    pub(crate) commands: &'static [&'static Spec],
}

/// What a placeholder in a usage stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// Keywords, with `|` between them.
    Keywords(&'static str),
    OneOf(&'static [&'static str]),
    /// As `OneOf`, for neighbours that may come in any order.
    InAnyOrder(&'static [&'static str]),
    Name(NameKind),
    Filter(Scope),
    /// A Pokémon's level, IVs and the like.
    Details,
    /// One side of a trainer battle: `my` and a name, or a species with details.
    Side,
    /// A raid boss's fast and charged move, with `/` between them.
    Moveset,
    /// All the rest of the line, as a calc.
    Calc,
    /// All the rest of the line, as the conditions that end a calc.
    Conditions,
    File,
    /// A column of a table of Pokémon.
    Column,
    /// A command or a topic of help.
    Topic,
    /// A number, a new name or the like, which cannot be completed.
    Free,
}

//! The arguments of `pdx grade`.

use std::ffi::OsString;

use clap::{Args, ValueEnum, ValueHint};

#[derive(Debug, Args)]
#[command(after_help = "The program runs with your rights, and no sandbox.")]
pub(in crate::cli) struct GradeArgs {
    /// The assignment that the program solves
    pub(super) assignment: Assignment,
    /// Grade once in each folder that fits; quote it, as in --each 'handins/*'
    #[arg(long, value_name = "PATTERN")]
    pub(super) each: Option<String>,
    /// For catch: stop after this many throws, which is quicker but misses smaller slips
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2_000..=80_000))]
    pub(super) throws: Option<u32>,
    /// Print a Java class that connects a Pokedex to the grader
    #[arg(long, conflicts_with_all = ["each", "command"])]
    pub(super) driver: bool,
    /// The program and its arguments, which are run with no shell
    #[arg(last = true, required_unless_present = "driver", value_name = "COMMAND")]
    #[arg(value_hint = ValueHint::CommandName)]
    pub(super) command: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Assignment {
    /// A Pokedex that keeps namesakes, and gives back the best
    Pokedex,
    /// The catching game
    Catch,
    /// The "Pokémon maps and sets" lab
    Lab,
}

//! The arguments of `pdx lab`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueHint};

use crate::store::{Growing, Hashing, Probing};

const MAX_SLOTS: usize = 1_000_000;

#[derive(Debug, Args)]
pub(in crate::cli) struct LabArgs {
    /// The slots that each table starts with
    #[arg(long, value_name = "N", default_value = "31", value_parser = slots)]
    pub(super) size: NonZeroUsize,
    /// The hash function
    #[arg(long, value_name = "H", default_value = Hashing::default().name())]
    #[arg(value_parser = one_of(Hashing::ALL, Hashing::name))]
    pub(super) hash: Hashing,
    /// Where to look after a collision
    #[arg(long, value_name = "P", default_value = Probing::default().name())]
    #[arg(value_parser = one_of(Probing::ALL, Probing::name))]
    pub(super) probe: Probing,
    /// How a table grows
    #[arg(long, value_name = "G", default_value = Growing::default().name())]
    #[arg(value_parser = one_of(Growing::ALL, Growing::name))]
    pub(super) grow: Growing,
    /// Draw the probes and any growth after each line
    #[arg(long)]
    pub(super) trace: bool,
    /// Compare this output of a solution with the reference; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["trace", "output"])]
    pub(super) check: Option<PathBuf>,
    /// The lab file, or - for standard input
    #[arg(value_name = "IN", value_hint = ValueHint::FilePath)]
    pub(super) input: PathBuf,
    /// Where to write; without it, or with -, standard output
    #[arg(value_name = "OUT", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

impl LabArgs {
    /// `None` for standard output.
    pub(super) fn output_file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }
}

fn slots(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse()
        .ok()
        .filter(|size: &NonZeroUsize| size.get() <= MAX_SLOTS)
        .ok_or("expected a whole number from 1 to 1,000,000")
}

/// Reads one of `all` by its name. The stores know nothing of clap, so they derive no `ValueEnum`.
fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(name)).try_map(move |word: String| {
        all.into_iter().find(|&choice| name(choice) == word).ok_or("not one of the choices")
    })
}

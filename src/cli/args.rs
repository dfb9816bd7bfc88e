//! The command line.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{
    Arg, Args, Command, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum, ValueHint,
};

use super::STANDARD_INPUT;
use crate::answer::AnswerFormat;
use crate::commands;
use crate::files::has_ending;
use crate::game::catalog::{DATA_VERSION, LeagueTable};
use crate::game::rules::go::League;
use crate::syntax::grammar;

const USAGE: &str = "pdx [OPTIONS]                  the prompt, or lines from standard input
       pdx [OPTIONS] COMMAND...       one command, such as `count Pikachu`
       pdx [OPTIONS] -c CMD -c CMD    each command in turn
       pdx [OPTIONS] FILE.pdx WORD... a script, whose `$1`, `$2` are the words";

/// A Pokedex, Pokémon GO catch odds and type matchups, typed or scripted
#[derive(Debug, Parser)]
#[command(
    name = "pdx",
    version = format!("{} (game data {DATA_VERSION})", env!("CARGO_PKG_VERSION")),
    override_usage = USAGE,
    disable_help_subcommand = true,
    after_help = "What is typed is saved; scripts and piped lines start empty, in memory.\n\
                  `pdx help` lists the commands of the language."
)]
pub(super) struct Cli {
    /// Run this command; may be given several times
    #[arg(short = 'c', value_name = "CMD")]
    pub(super) commands: Vec<OsString>,
    #[command(flatten)]
    pub(super) flags: Flags,
    #[command(subcommand)]
    pub(super) mode: Option<Mode>,
}

#[derive(Debug, Default, Args)]
pub(super) struct Flags {
    /// Use the saved collection, also for scripts
    #[arg(long, global = true)]
    pub(super) saved: bool,
    /// Use the collection in this file; PDX_DEX moves the usual one
    #[arg(long, global = true, value_name = "PATH", value_hint = ValueHint::FilePath)]
    pub(super) dex: Option<PathBuf>,
    /// Start empty, and save nothing
    #[arg(long, global = true)]
    pub(super) memory: bool,
    /// Start the random stream from this seed
    #[arg(long, global = true, value_name = "N")]
    pub(super) seed: Option<u64>,
    /// Answer each command with one line of JSON
    #[arg(long, global = true)]
    pub(super) json: bool,
    /// Print tables as CSV, and all other answers to standard error
    #[arg(long, global = true)]
    pub(super) csv: bool,
    /// Print each line before its answer
    #[arg(long, global = true)]
    pub(super) echo: bool,
    /// Go on after an error, and still exit with 1
    #[arg(long, global = true)]
    pub(super) keep_going: bool,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub(super) color: ColorChoice,
}

impl Flags {
    pub(super) fn format(&self) -> AnswerFormat {
        match (self.json, self.csv) {
            (true, _) => AnswerFormat::Json,
            (_, true) => AnswerFormat::Csv,
            _ => AnswerFormat::Text,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(super) enum ColorChoice {
    #[default]
    Auto,
    Always,
    Never,
}

#[derive(Debug, Subcommand)]
pub(super) enum Mode {
    /// Run scripts, one after another
    #[command(allow_negative_numbers = true)]
    Run {
        /// A script, or - for standard input
        #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
        // A script's words are read as these too, and clap's parser of paths refuses an empty one.
        #[arg(value_parser = OsStringValueParser::new().map(PathBuf::from))]
        files: Vec<PathBuf>,
    },
    /// Report the wrong lines of scripts, and change nothing
    Check {
        /// A script, or - for standard input
        #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
        files: Vec<PathBuf>,
    },
    /// Replay transcripts: .pdxt files, and pdxt blocks in Markdown
    Test {
        /// Rewrite the expected output to what is printed now
        #[arg(long)]
        bless: bool,
        /// A file, or a folder to search
        #[arg(required = true, value_name = "PATH", value_hint = ValueHint::AnyPath)]
        paths: Vec<PathBuf>,
    },
    /// Run an input file of the "Pokémon maps and sets" lab
    Lab(super::lab::LabArgs),
    /// Grade a student's program, and name its likely bugs
    Grade(super::grade::GradeArgs),
    /// Print completions for a shell
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
    /// Play all the battles of a league, and print its table as the catalog stores it
    #[command(hide = true)]
    LeagueTable {
        #[arg(value_parser = league_table)]
        league: LeagueTable,
    },
    /// `pdx FILE.pdx WORD...`
    #[command(skip)]
    Script { file: PathBuf, words: Vec<PathBuf> },
    #[command(external_subcommand)]
    OneShot(Vec<OsString>),
}

impl Cli {
    pub(super) fn read(mut args: Vec<OsString>) -> Result<Self, clap::Error> {
        let mut cli = Self::parsed(&args)?;
        if let Some(Mode::OneShot(words)) = &mut cli.mode {
            if is_script(&words[0]) {
                let before = &args[..args.len() - words.len()];
                // After `--`, `run` would not be read as a mode.
                let at = before.len() - usize::from(before.last().is_some_and(|it| it == "--"));
                args.insert(at, "run".into());
                // Parsing it as `run` finds any flags after the file.
                cli = Self::parsed(&args)?;
                if let Some(Mode::Run { files }) = &cli.mode
                    && let Some((file, words)) = files.split_first()
                {
                    cli.mode = Some(Mode::Script { file: file.clone(), words: words.to_vec() });
                }
            } else if matches!(&words[1..], [flag] if flag == "--help" || flag == "-h") {
                *words = vec!["help".into(), words[0].clone()];
            }
        }
        cli.unless_misused()
    }

    /// Every mode parses every flag, so that [`misuse`](Self::misuse) can say why one is refused,
    /// but its help lists only those that it takes.
    fn parsed(args: &[OsString]) -> Result<Self, clap::Error> {
        // All that follows a command's word is the command's. Building clap's parser for it would
        // make a one-shot command take over a tenth longer.
        if let [_, words @ ..] = args
            && words.first().and_then(|word| commands::named(word.to_str()?)).is_some()
        {
            let mode = Some(Mode::OneShot(words.to_vec()));
            return Ok(Self { commands: Vec::new(), flags: Flags::default(), mode });
        }
        // Hiding flags costs as much again as parsing, and shows only in help.
        Self::try_parse_from(args).or_else(|_| {
            let command = Self::command().mut_subcommands(|mode| {
                let refused = flags_by_use(&mode).1;
                mode.args(refused.into_iter().map(|flag| flag.hide(true)))
            });
            Self::from_arg_matches(&command.try_get_matches_from(args)?)
        })
    }

    /// The command line with each flag only where it is taken, for completion.
    pub(super) fn as_offered() -> Command {
        Self::command().mut_args(|flag| flag.global(false)).mut_subcommands(|mode| {
            let taken = flags_by_use(&mode).0;
            mode.args(taken.into_iter().map(|flag| flag.global(false)))
        })
    }

    fn unless_misused(self) -> Result<Self, clap::Error> {
        self.misuse().map_or(Ok(self), |message| {
            Err(Self::command().error(ErrorKind::ArgumentConflict, message))
        })
    }

    /// Checked here, since clap does not compare a flag before a subcommand with one after it.
    fn misuse(&self) -> Option<String> {
        let Flags { saved, memory, json, csv, echo, .. } = self.flags;
        let (dex, seed) = (self.flags.dex.is_some(), self.flags.seed.is_some());
        let first_given = |flags: &[(&'static str, bool)]| {
            flags.iter().find_map(|&(flag, is_given)| is_given.then_some(flag))
        };
        let of_state = first_given(&[
            ("--saved", saved),
            ("--dex", dex),
            ("--memory", memory),
            ("--seed", seed),
        ]);
        let of_answers = first_given(&[("--json", json), ("--csv", csv), ("--echo", echo)]);
        let refusal = |mode: &str, why_no_state: &str| {
            let (flag, why) = match of_state {
                Some(flag) => (flag, why_no_state),
                None => (of_answers?, "it prints plain text, in a form of its own"),
            };
            Some(format!("`{mode}` refuses {flag}: {why}"))
        };
        match &self.mode {
            Some(_) if !self.commands.is_empty() => Some(
                "-c cannot be used with another command or a script; quote all of its command"
                    .into(),
            ),
            Some(Mode::Test { .. }) => refusal("test", "each transcript starts empty, with seed 0"),
            Some(Mode::Check { .. }) => refusal("check", "it saves nothing and shows no answers"),
            Some(Mode::Lab(_)) => refusal("lab", "it has no collection and no random stream"),
            Some(Mode::Grade(_)) if saved || dex || memory || echo || self.flags.keep_going => {
                Some(
                    "of the general flags, `grade` takes only --seed, --json, --csv and --color"
                        .into(),
                )
            }
            _ if memory && (saved || dex) => {
                Some("--memory cannot be used with --saved or --dex".into())
            }
            _ if self.flags.dex.as_deref() == Some(Path::new(STANDARD_INPUT)) => {
                Some("--dex needs a file; for one that is named `-`, write `./-`".into())
            }
            _ if json && csv => Some("--csv cannot be used with --json".into()),
            _ if json && echo => Some("--echo cannot be used with --json".into()),
            // Names ignore hyphens, so `count Mew --json` would quietly count some "Mewjson".
            Some(Mode::OneShot(words)) => words
                .iter()
                .filter_map(|word| word.to_str())
                .find(|word| {
                    word.strip_prefix("--")
                        .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_lowercase()))
                })
                .map(|flag| {
                    format!("flags come before a one-shot command, but {flag} comes after")
                }),
            _ => None,
        }
    }
}

fn league_table(name: &str) -> Result<LeagueTable, &'static str> {
    let is_named = |&table: &LeagueTable| League::from(table).name() == name;
    LeagueTable::ALL.into_iter().find(is_named).ok_or("expected great, ultra or master")
}

/// The shared flags that `mode` takes, and those that it does not.
fn flags_by_use(mode: &Command) -> (Vec<Arg>, Vec<Arg>) {
    let is_taken = |flag: &Arg| {
        matches!(
            (mode.get_name(), flag.get_id().as_str()),
            ("run", _)
                | ("check" | "test" | "lab", "color")
                | ("lab", "keep_going")
                | ("grade", "seed" | "json" | "csv" | "color")
        )
    };
    Flags::augment_args(Command::new("")).get_arguments().cloned().partition(is_taken)
}

/// A script that is run through `#!/usr/bin/env pdx` need not have the ending. A command's word
/// is that command, whatever files there are.
fn is_script(word: &OsString) -> bool {
    let path = Path::new(word);
    if has_statement(word) && !path.is_file() {
        return false;
    }
    has_ending(path, "pdx")
        || word == STANDARD_INPUT
        || (word.to_str().and_then(commands::named).is_none()
            && (path.is_file() || path.components().count() > 1))
}

/// Whether this one argument is a whole statement, as in `pdx 'repeat 3: spawn'`.
pub(super) fn has_statement(word: &OsString) -> bool {
    let parts = word.to_str().and_then(|text| text.split_once(' '));
    parts.is_some_and(|(first, _)| grammar::is_keyword(first))
}

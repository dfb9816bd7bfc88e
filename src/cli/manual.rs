//! Evaluator completions and the man page, made from the command line and the registry of commands.

use clap::{Arg, CommandFactory, ValueHint};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::args::Cli;
use crate::commands;

const ENVIRONMENT: [(&str, &str); 4] = [
    ("PDX_DEX", "The saved collection, in place of $XDG_DATA_HOME/pdx/pokedex.db."),
    ("NO_COLOR", "Turns colour off, unless --color always is given."),
    ("PAGER", "Shows a tall answer at the prompt; otherwise less -FRX. If empty, nothing does."),
    ("COLUMNS", "The width of output that goes to no terminal; otherwise 80."),
];
const EXIT_STATUS: [(&str, &str); 3] = [
    ("0", "All went well."),
    ("1", "A command or a transcript failed."),
    ("2", "A wrong call, or a script that cannot be opened."),
];

pub(super) fn completions(shell: clap_complete::Shell) -> String {
    let one_shots = commands::all().map(|spec| {
        let hint = if spec.takes_file() { ValueHint::FilePath } else { ValueHint::Other };
        clap::Command::new(spec.name)
            .about(spec.summary)
            .arg(Arg::new("words").num_args(0..).value_hint(hint))
    });
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut Cli::as_offered().subcommands(one_shots),
        "pdx",
        &mut script,
    );
    String::from_utf8_lossy(&script).into_owned()
}

pub(super) fn man_page() -> String {
    let mut cli = Cli::command();
    cli.build();
    let man = Man::new(cli.clone());
    let mut page = Vec::new();
    // Writing to a `Vec` cannot fail.
    let _ = man.render_title(&mut page).and_then(|()| man.render_name_section(&mut page));
    let _ =
        man.render_synopsis_section(&mut page).and_then(|()| man.render_options_section(&mut page));

    let mut roff = Roff::new();
    let modes = cli.get_subcommands_mut().map(|mode| {
        let usage = mode.render_usage().to_string().replace("Usage: ", "");
        let own_flags =
            mode.get_arguments().filter(|arg| !arg.is_global_set() && arg.get_id() != "help");
        let flags = own_flags
            .filter_map(|arg| Some(format!(" --{}: {}.", arg.get_long()?, arg.get_help()?)));
        (
            usage,
            mode.get_about()
                .map(|about| format!("{about}."))
                .into_iter()
                .chain(flags)
                .collect::<String>(),
        )
    });
    section(&mut roff, "MODES", modes);
    section(
        &mut roff,
        "COMMANDS",
        commands::all().map(|spec| (spec.usages().join(", "), spec.about.replace('`', "\""))),
    );
    for topic in commands::topics() {
        section(&mut roff, &topic.name.to_uppercase(), topic.terms);
    }
    section(&mut roff, "ENVIRONMENT", ENVIRONMENT);
    section(&mut roff, "EXIT STATUS", EXIT_STATUS);
    // Not every `man` reads UTF-8.
    (String::from_utf8_lossy(&page).into_owned() + &roff.render()).replace('é', r"\['e]")
}

fn section(
    roff: &mut Roff,
    title: &str,
    entries: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
) {
    roff.control("SH", [title]);
    for (term, meaning) in entries {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
}

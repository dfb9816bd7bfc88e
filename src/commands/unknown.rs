//! What to say of a first word that is no command.

use crate::game::catalog::Species;
use crate::syntax::Unknown;

/// Words that people try, with `|` between them, and where to send them.
const SIGNPOSTS: [(&str, &str); 6] = [
    (
        "pdx|lab|test|check|run",
        "`pdx lab`, `pdx test`, `pdx check` and `pdx run` are typed in your shell; here, `source` \
         runs a script",
    ),
    ("pdx>|...>", "this looks like a transcript, which `pdx test FILE` replays"),
    (
        "Pokemon:|Set:|Move:|Effective:|Ineffective:|Battle:",
        "this looks like a lab file, which `pdx lab FILE` runs",
    ),
    ("counters", "`raid BOSS` ranks your Pokémon against a boss, by their moves"),
    ("list|ls|show|pokedex", "`dex` lists your Pokémon"),
    (
        "delete|transfer",
        "`remove NAME` takes out one, `release FILTER` many, and `tidy` says what can go",
    ),
];

pub(super) fn command(word: &str, commands: impl Iterator<Item = &'static str>) -> Unknown {
    let unknown = Unknown::among("command", word, commands);
    let is_among = |words: &str| words.split('|').any(|it| it.eq_ignore_ascii_case(word));
    if let Some((_, advice)) = SIGNPOSTS.into_iter().find(|(words, _)| is_among(words)) {
        return unknown.instead(advice.into());
    }
    match Species::find(word) {
        Some(species) => unknown.instead(format!("try `info {0}` or `add {0}`", species.name())),
        None if word.contains(' ') => {
            unknown.instead("quotes make one word; to run a whole line, use `pdx -c`".into())
        }
        None => unknown.otherwise("`help` lists the commands"),
    }
}

//! The files and folders that may come next.

use std::fs;

use rustyline::completion::Pair;

use crate::files::Paths;
use crate::syntax::arguments::print;

pub(super) fn paths(typed: &str) -> Vec<Pair> {
    let path = typed.trim_matches('"');
    let (folder, start) = path.split_at(path.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let entries = fs::read_dir(
        Paths::default().for_reading(if folder.is_empty() { "." } else { folder }, None),
    )
    .into_iter()
    .flatten()
    .flatten();
    let names = entries
        .filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path().is_dir())));
    let mut names: Vec<_> = names
        .filter(|(name, _)| {
            name.starts_with(start) && (start.starts_with('.') || !name.starts_with('.'))
        })
        .collect();
    names.sort();
    // If one needs quotes all get them, so that they still have a start in common.
    let quoted = typed.starts_with('"')
        || names.iter().any(|(name, _)| print::word(&format!("{folder}{name}")).starts_with('"'));
    let quote = if quoted { "\"" } else { "" };
    let pair = |(name, is_folder): (String, bool)| {
        let (slash, end) = if is_folder { ("/", String::new()) } else { ("", format!("{quote} ")) };
        Pair { replacement: format!("{quote}{folder}{name}{slash}{end}"), display: name + slash }
    };
    names.into_iter().map(pair).collect()
}

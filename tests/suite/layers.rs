//! The shape of the code: the layers of `docs/architecture.md`, the names of types, and the width
//! of lines.

use std::collections::BTreeMap;
use std::fs;

use unicode_width::UnicodeWidthStr;

use crate::support::{files_in, in_repo};

const MAX_COLUMNS: usize = 100;

/// The row of each name in the first column of the table that is headed `module`.
fn layers(architecture: &str) -> BTreeMap<&str, usize> {
    architecture
        .lines()
        .map(|line| line.strip_prefix('|').and_then(|cells| cells.split('|').next()))
        .skip_while(|cell| cell.map(str::trim) != Some("module"))
        .map_while(|cell| cell)
        .enumerate()
        .flat_map(|(row, cell)| cell.split('`').skip(1).step_by(2).map(move |name| (name, row)))
        .collect()
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The top modules that `code` names outside comments, as `crate::TOP` or `crate::{TOP, TOP}`.
fn modules_used(code: &str) -> Vec<&str> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let paths = lines.flat_map(|line| line.split("crate::").skip(1));
    let paths = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(list) => list.split(',').collect(),
        None => vec![path],
    });
    paths.map(first_word).collect()
}

#[test]
fn a_module_uses_only_those_in_earlier_rows_of_the_table() {
    let architecture = fs::read_to_string(in_repo("docs/architecture.md")).unwrap();
    let layers = layers(&architecture);
    for (file, code) in files_in("src") {
        let own = first_word(&file);
        if !file.ends_with(".rs") || ["lib", "main"].contains(&own) {
            continue;
        }
        let row = |module| layers.get(module).unwrap_or_else(|| panic!("{file}: no row: {module}"));
        let own_row = row(own);
        for used in modules_used(&code) {
            assert!(used == own || row(used) < own_row, "{file} uses {used}");
        }
    }
}

#[test]
fn both_forms_of_import_count_and_comments_do_not() {
    let code = "use crate::game::{a, b};\nuse crate::{files, text};\n/// [`crate::cli`]";
    assert_eq!(modules_used(code), ["game", "files", "text"]);
}

#[test]
fn no_two_types_share_a_name() {
    let mut homes = BTreeMap::new();
    for (file, code) in files_in("src").into_iter().filter(|(file, _)| file.ends_with(".rs")) {
        for line in code.lines() {
            let mut words = line.split(' ').skip_while(|word| word.starts_with("pub"));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) =
                (words.next(), words.next())
            {
                let other = homes.insert(first_word(name).to_owned(), file.clone());
                assert_eq!(other, None, "{file} has a second {name}");
            }
        }
    }
    assert!(homes.contains_key("Session"));
}

/// The numbers of the lines that are too wide.
fn wide_lines(text: &str) -> impl Iterator<Item = usize> {
    (1..).zip(text.lines()).filter(|(_, line)| line.width() > MAX_COLUMNS).map(|(number, _)| number)
}

#[test]
fn no_line_of_code_is_too_wide() {
    let mut files = Vec::new();
    for folder in ["src", "tests", "benches", "build"] {
        let code = files_in(folder).into_iter().filter(|(name, _)| name.ends_with(".rs"));
        files.extend(code.map(|(name, text)| (format!("{folder}/{name}"), text)));
    }
    let found: Vec<String> = files
        .iter()
        .flat_map(|(name, text)| wide_lines(text).map(move |number| format!("{name}:{number}")))
        .collect();
    assert!(found.is_empty(), "over {MAX_COLUMNS} columns:\n{}", found.join("\n"));
}

#[test]
fn width_is_counted_in_columns() {
    let text = ["é".repeat(100), "a".repeat(101), "ピ".repeat(50), "ピ".repeat(51)].join("\n");
    assert_eq!(wide_lines(&text).collect::<Vec<_>>(), [2, 4]);
}

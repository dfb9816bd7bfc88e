//! The shape of the code: the layers of `docs/architecture.md`, no circles, and the width of lines.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use unicode_width::UnicodeWidthStr;

use crate::support::{files_in, in_repo};
use imports::{Modules, Path, Sources};

const MAX_COLUMNS: usize = 100;

/// For each module, the siblings that it uses, each with one place where it does. What a module's
/// children use counts as its own.
type SiblingUses = BTreeMap<Path, BTreeMap<Path, String>>;

fn sibling_uses(modules: &Modules) -> SiblingUses {
    let mut uses = SiblingUses::new();
    for (user, used, written) in modules.uses() {
        // Where the paths never part, one module holds the other.
        if let Some(depth) = user.iter().zip(&used).position(|(one, other)| one != other) {
            uses.entry(user[..=depth].to_vec())
                .or_default()
                .entry(used[..=depth].to_vec())
                .or_insert_with(|| format!("{} has `{written}`", user.join("::")));
        }
    }
    uses
}

/// The row of each name in the first column of the table that is headed `module`.
fn rows(architecture: &str) -> BTreeMap<&str, usize> {
    architecture
        .lines()
        .map(|line| line.strip_prefix('|').and_then(|cells| cells.split('|').next()))
        .skip_while(|cell| cell.map(str::trim) != Some("module"))
        .map_while(|cell| cell)
        .enumerate()
        .flat_map(|(row, cell)| cell.split('`').skip(1).step_by(2).map(move |name| (name, row)))
        .collect()
}

fn reaches(uses: &SiblingUses, from: &Path, goal: &Path) -> bool {
    let (mut seen, mut waiting) = (BTreeSet::new(), vec![from]);
    while let Some(module) = waiting.pop() {
        if seen.insert(module) {
            waiting.extend(uses.get(module).into_iter().flat_map(BTreeMap::keys));
        }
    }
    seen.contains(goal)
}

fn violations(architecture: &str, sources: &Sources) -> Vec<String> {
    let (rows, modules) = (rows(architecture), Modules::read(sources));
    let row = |module: &Path| rows.get(module.join("::").as_str());
    let mut found: Vec<String> = modules
        .paths()
        .filter(|module| module.len() == 1 && row(module).is_none())
        .map(|module| format!("{} is not in the table", module[0]))
        .collect();
    let uses = sibling_uses(&modules);
    for (user, siblings) in &uses {
        for (used, place) in siblings {
            let fault = match (row(user), row(used)) {
                (Some(own), Some(other)) if other >= own => "which is not in an earlier row",
                // Between rows, a circle always has a step of the kind above.
                (Some(_), Some(_)) => continue,
                _ if reaches(&uses, used, user) => "in a circle",
                _ => continue,
            };
            found.push(format!("{} uses {}, {fault}: {place}", user.join("::"), used.join("::")));
        }
    }
    found
}

#[test]
fn the_code_keeps_to_its_layers() {
    let architecture = fs::read_to_string(in_repo("docs/architecture.md")).unwrap();
    let found = violations(&architecture, &files_in("src").into_iter().collect());
    assert!(found.is_empty(), "\n{}", found.join("\n"));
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

/// What is wrong with a small, sound crate once each of `additions` is added to its file.
fn violations_after(additions: &[(&str, &str)]) -> Vec<String> {
    let architecture = "| module | job |\n| --- | --- |\n| `low` | not `high` |\n\
                        | `high`, `peer` | |\n\n| command |\n| --- |\n| `extra` |\n";
    let mut sources: Sources = [
        ("lib.rs", "mod low; mod high; mod peer; pub use high::High;"),
        ("low.rs", "pub struct Low;"),
        ("peer.rs", "use crate::low::Low;"),
        ("high/mod.rs", "mod a; mod b; mod c; use a::A as First; use c::*; pub struct High;"),
        ("high/a.rs", "use super::{High, b::B}; pub struct A(crate::low::Low);"),
        ("high/b.rs", "use super::High; pub struct B;"),
        ("high/c.rs", "use super::b::B; pub struct C;"),
    ]
    .map(|(name, text)| (name.to_owned(), text.to_owned()))
    .into();
    for (name, text) in additions {
        *sources.entry((*name).to_owned()).or_default() += text;
    }
    violations(architecture, &sources)
}

#[test]
fn a_module_that_is_not_in_the_table_is_caught() {
    let found = violations_after(&[("lib.rs", "mod extra;"), ("extra.rs", "")]);
    assert_eq!(found, ["extra is not in the table"]);
}

#[test]
fn a_use_of_a_later_or_the_same_row_is_caught() {
    for (user, code) in [
        ("low", "use crate::high::High;"),
        ("low", "use crate::{high::{self}};"),
        ("low", "use super::high::*;"),
        ("low", "use crate::High;"),
        ("low", "fn f() { use crate::high as other; }"),
        ("low", "fn f() -> Vec<crate::high::High> {}"),
        ("low", "fn f() { println!(\"{}\", (x, crate::high::High)); }"),
        ("low", "mod inner { use super::super::high::High; }"),
        ("low", "impl Low { #[cfg(test)] fn f() {} fn g(_: crate::High) {} }"),
        ("low", "#[cfg(not(test))] use crate::High;"),
        ("peer", "use crate::high::High;"),
    ] {
        let found = violations_after(&[(&format!("{user}.rs"), code)]);
        let start = format!("{user} uses high, which is not in an earlier row: {user}");
        assert!(found.len() == 1 && found[0].starts_with(&start), "{code}: {found:?}");
    }
}

#[test]
fn a_circle_of_siblings_is_caught() {
    for (code, other) in [
        ("use super::a::A;", "a"),
        ("use crate::high::a::A;", "a"),
        ("use super::First;", "a"),
        ("use super::C;", "c"),
        ("use super::*; fn f(_: First) {}", "a"),
        ("mod inner { fn f(_: crate::high::First) {} }", "a"),
    ] {
        let found = violations_after(&[("high/b.rs", code)]);
        let start = format!("high::b uses high::{other}, in a circle");
        assert!(found.len() == 2 && found.iter().any(|one| one.starts_with(&start)), "{found:?}");
    }
    assert_eq!(
        violations_after(&[
            ("high/mod.rs", "mod d;"),
            ("high/b.rs", "use super::d::D;"),
            ("high/d.rs", "use super::a::A; pub struct D;"),
        ]),
        [
            "high::a uses high::b, in a circle: high::a has `super::b::B`",
            "high::b uses high::d, in a circle: high::b has `super::d::D`",
            "high::d uses high::a, in a circle: high::d has `super::a::A`",
        ]
    );
}

#[test]
fn tests_comments_and_a_parents_own_items_do_not_count() {
    for (file, code) in [
        ("lib.rs", "#[cfg(test)] mod extra;"),
        ("low.rs", "#[cfg(test)] mod tests { use crate::High; }"),
        ("low.rs", "#[cfg(test)] use crate::High;"),
        ("low.rs", "impl Low { #[cfg(test)] fn f(_: crate::High) {} }"),
        ("low.rs", "/// [`crate::high::High`]\nconst S: &str = \"crate::high::High\";"),
        ("low.rs", "use high::high;"),
        ("high/b.rs", "use super::*; fn f(a: High) { drop(a) }"),
    ] {
        assert_eq!(violations_after(&[(file, code)]), [""; 0], "{code}");
    }
}

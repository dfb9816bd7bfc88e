//! The manual's examples give what it shows, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{Event, Parser, Tag};

use crate::support::{Home, in_repo};

/// Each page's path and text.
fn pages() -> Vec<(PathBuf, String)> {
    let in_docs = fs::read_dir(in_repo("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = ["README.md", "CHANGELOG.md"].map(|name| in_repo(name).into()).into_iter();
    let paths = paths.chain(in_docs.filter(|path| path.extension().unwrap() == "md"));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[test]
fn the_examples_at_the_prompt_pass() {
    let report = Home::new().pdx(&["test", &in_repo("README.md"), &in_repo("docs")]).ok();
    assert!(report.ends_with(" passed, 0 failed\n"));
}

/// In a `console` block, a line that starts with `$ ` is typed in a shell, and the rest is output.
#[cfg(unix)]
#[test]
fn the_examples_in_a_shell_print_what_they_show() {
    let mut blocks = 0;
    for (path, page) in pages() {
        for rest in page.split("```console\n").skip(1) {
            let lines = rest.split("```").next().unwrap().split_inclusive('\n');
            let (typed, shown): (String, String) = lines.partition(|line| line.starts_with("$ "));
            let typed = typed.lines().map(|line| &line[2..]).collect::<Vec<_>>().join("\n");
            let ran = Home::new().sh(&format!("exec 2>&1; pdx() {{ \"$0\" \"$@\"; }}\n{typed}"));
            assert_eq!(ran.out, shown, "{}", path.display());
            blocks += 1;
        }
    }
    assert!(blocks > 0);
}

/// The anchors that a code host gives a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let headings = text.lines().filter(|line| line.starts_with('#'));
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    headings.map(anchor).collect()
}

#[test]
fn each_link_leads_to_a_file_and_a_heading() {
    for (path, page) in pages() {
        for event in Parser::new(&page) {
            let Event::Start(Tag::Link { dest_url: link, .. } | Tag::Image { dest_url: link, .. }) =
                event
            else {
                continue;
            };
            if link.starts_with("https://") {
                continue;
            }
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let is_there = target.exists()
                && (anchor.is_empty() || anchors(&target).iter().any(|it| it == anchor));
            assert!(is_there, "{}: {link}", path.display());
        }
    }
}

//! Makes `docs/commands.md` from the registry, running each example for its output.

use std::fmt::Write;
use std::path::Path;

use crate::commands::{GROUPS, topics};
use crate::evaluator::Evaluator;
use crate::files::{Paths, transcript};

const INTRO: &str = "# Commands

<!-- Made by `BLESS=1 cargo test reference`. Edit src/commands instead. -->

`help COMMAND` shows the same text. Brackets mark what may be left out. Keywords ignore case; see
[Names](collection.md#names) for how names match.
";

fn example(page: &mut String, lines: &[&str]) {
    if lines.is_empty() {
        return;
    }
    let mut evaluator = Evaluator::for_transcript(Paths::sandboxed(Path::new("")));
    page.push_str("\n```pdxt\n");
    for line in lines {
        let prompt = evaluator.prompt();
        let (printed, _) = evaluator.capture(line);
        assert!(evaluator.errors() == 0, "the example `{line}` fails:\n{printed}");
        writeln!(page, "{prompt}{line}").unwrap();
        page.extend(transcript::escaped(&printed).into_iter().map(|line| line + "\n"));
    }
    page.push_str("```\n");
}

fn page() -> String {
    let mut page = INTRO.to_owned();
    for group in GROUPS {
        writeln!(page, "\n## {}", group.title).unwrap();
        for spec in group.commands {
            let usages: Vec<String> =
                spec.usages().iter().map(|usage| format!("- `{usage}`")).collect();
            writeln!(
                page,
                "\n### {}\n\n{}\n\n{}",
                spec.name,
                usages.join("\n"),
                textwrap::fill(spec.about, 100)
            )
            .unwrap();
            example(&mut page, spec.example);
        }
    }
    page.push_str("\n## What several commands share\n");
    for topic in topics() {
        writeln!(
            page,
            "\n### {}\n\n{}\n\n| written | meaning |\n| --- | --- |",
            topic.name, topic.about
        )
        .unwrap();
        page.extend(
            topic.terms.iter().map(|(terms, meaning)| format!("| `{terms}` | {meaning} |\n")),
        );
        example(&mut page, topic.example);
    }
    page
}

#[test]
fn the_reference_page_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/commands.md");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(&path, page()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == page(),
        "docs/commands.md is stale; run `BLESS=1 cargo test reference`"
    );
}

//! The targets whose input is a file.

use std::io::{Cursor, Write};
use std::num::NonZeroUsize;
use std::path::Path;

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::checks::{FORMATS, as_commands, assert_round_trips, evaluator, file_of};
use super::screen::{LineScreen, Lot};
use crate::answer::AnswerFormat;
use crate::cli::lab::check::{TableRules, compare};
use crate::cli::lab::reference::Lab;
use crate::cli::testing::bless;
use crate::files::transcript::{self, Transcript};
use crate::store::{Growing, Hashing, Probing, Scheme};

/// A lab file, checked against itself; its length picks the size and scheme of the tables.
pub fn lab(text: &str) {
    let pick = text.len();
    let scheme = Scheme {
        hash: Hashing::ALL[pick % 3],
        probe: Probing::ALL[pick / 3 % 2],
        grow: Growing::ALL[pick / 6 % 3],
    };
    let rules = TableRules { slots: NonZeroUsize::MIN.saturating_add(pick % 41), scheme };
    let (mut lab, mut output) =
        (Lab::new(rules.slots, scheme, pick.is_multiple_of(7)), String::new());
    for line in text.lines() {
        match lab.run(line) {
            Ok(printed) => output += &printed,
            Err(failure) => assert!(failure.span.is_none_or(|at| line.get(at.range()).is_some())),
        }
    }
    output += &lab.finish();
    let input: Vec<String> = text.lines().map(str::to_owned).collect();
    let _ = compare(&input, &output, rules);
    // As a solution with a fault in it.
    let _ = compare(&input, &output.replacen(char::is_numeric, "7", 1), rules);
}

/// A transcript, as a `.pdxt` file and as Markdown. Blessing keeps its commands, and leaves nothing
/// more to bless.
pub fn transcripts(text: &str) {
    for (name, is_markdown) in [("fuzzed.pdxt", false), ("fuzzed.md", true)] {
        let typed = typed_in(text, is_markdown);
        if !LineScreen::passes(&typed.join("\n")) {
            continue;
        }
        if let (Some(blessed), failed) = bless(Path::new(name), text) {
            assert_eq!(typed_in(&blessed, is_markdown), typed, "{name}: {blessed:?}");
            assert_eq!(bless(Path::new(name), &blessed), (None, failed), "{name}: {blessed:?}");
        }
    }
}

fn typed_in(text: &str, is_markdown: bool) -> Vec<String> {
    let lines: Vec<&str> = transcript::lines_with_ends(text).collect();
    assert_eq!(lines.concat(), text);
    let transcripts =
        if is_markdown { Transcript::in_markdown(&lines) } else { vec![Transcript::whole(&lines)] };
    transcripts.into_iter().flat_map(|it| it.exchanges).map(|exchange| exchange.typed).collect()
}

/// A file to import.
pub fn import(bytes: &[u8]) {
    let (file, mut evaluator) = (file_of(bytes), evaluator());
    let _ = evaluator.capture(&format!("import \"{}\" skip", file.path().display()));
    assert_round_trips(&mut evaluator, Lot::of(bytes).pick(&FORMATS));
}

/// A workbook's parts, each after a NUL and a line with its name. They are zipped here, since no
/// change to a zipped file would get past its checksums.
pub fn workbook(bytes: &[u8]) {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for part in bytes.split(|&byte| byte == 0) {
        if let Some(end) = memchr::memchr(b'\n', part)
            && zip.start_file(String::from_utf8_lossy(&part[..end]), options).is_ok()
        {
            zip.write_all(&part[end + 1..]).unwrap();
        }
    }
    import(zip.finish().unwrap().get_ref());
}

/// A Showdown paste, alone and against itself. Whatever reads as text must read as JSON too.
pub fn paste(bytes: &[u8]) {
    let (file, mut evaluator) = (file_of(bytes), evaluator());
    let path = file.path().display();
    for line in [format!("team \"{path}\""), format!("team \"{path}\" vs \"{path}\"")] {
        let [as_text, as_json] = [AnswerFormat::Text, AnswerFormat::Json].map(|format| {
            evaluator.output.format = format;
            evaluator.capture(&line).1
        });
        assert_eq!(as_text, as_json);
    }
    assert!(as_commands(&mut evaluator).is_empty());
}

/// What a graded program prints.
pub fn graded(text: &str) {
    crate::cli::grade::read_as_any_output(text);
}

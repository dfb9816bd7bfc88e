//! Input that is huge, or built to be slow, under a cap on memory.
#![cfg(target_os = "linux")]

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use crate::support::{Home, Ran};

/// Runs the program with `args` and then a file with these `contents`, in 400 MB.
fn capped(args: &str, contents: impl AsRef<[u8]>) -> Ran {
    Home::new().write("file", contents).sh(&format!("ulimit -v 400000; \"$0\" {args} file"))
}

#[test]
fn a_calc_that_fills_a_line_is_refused_for_its_first_fault() {
    for (word, cause) in [("burned ", "given twice"), ("Rotom ", "unknown move")] {
        let words = word.repeat(65_000 / word.len());
        capped("run", format!("damage {words}Mew Pound vs. Mew")).fails(1, cause);
    }
}

#[test]
fn a_lab_file_with_sections_has_limits() {
    let sections = |count| "Moves:\n".repeat(count);
    capped("lab", sections(32)).ok();
    capped("lab", sections(33)).fails(1, "at most 32 sections\n --> file:33:");

    let targets = |count| (0..count).map(|at| format!("fire t0 t{at}\n")).collect::<String>();
    capped("lab", format!("Effectivities:\n{}fire t1", targets(1000))).ok();
    capped("lab", format!("Effectivities:\n{}", targets(1001))).fails(1, "at most 1,000 targets");

    let kibibytes = |count| format!("Moves:\n{}", format!("a {:b<1022}\n", "").repeat(count));
    capped("lab", kibibytes(1023)).ok();
    capped("lab", kibibytes(1024)).fails(1, "at most 1 MiB");
}

#[test]
fn a_command_has_a_limited_number_of_wildcards() {
    let with = |gaps| format!("pdx> echo a\n{}[..]a[..]\n", "...\n".repeat(gaps));
    capped("test", with(998)).ok();
    let ran = capped("test --bless", with(999));
    assert_eq!(ran.code, 1);
    assert!(ran.out.contains("file:1: too many wildcards: the limit is 1,000"), "{}", ran.out);
}

#[test]
fn a_transcript_may_have_any_number_of_comments() {
    capped("test", format!("pdx> echo a\na\n{}pdx> echo b\nb\n", "\n# why\n".repeat(50_000))).ok();
}

#[test]
fn a_transcript_past_its_limits_is_refused() {
    for output in ["x\n".repeat(500_000), "x".repeat(4 << 20)] {
        let ran = capped("test", format!("pdx> echo a\n{output}"));
        assert_eq!(ran.code, 1);
        assert!(ran.out.contains("a transcript is 4 MiB and 500,000 lines"), "{}", ran.out);
    }
}

#[test]
fn a_workbook_whose_texts_would_fill_memory_is_refused() {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    archive.start_file("xl/sharedStrings.xml", stored).unwrap();
    write!(archive, "<sst>{}</sst>", "<si/>".repeat(9_000_000)).unwrap();
    let bytes = archive.finish().unwrap().into_inner();
    capped("--memory import", bytes).fails(1, "the limit for a workbook is 40 MiB");
}

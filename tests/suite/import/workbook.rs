//! Excel's workbooks.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::{import, import_with, names};
use crate::support::in_repo;

/// A workbook with these names, states and rows of XML. One with no rows shares the first's.
fn workbook(sheets: &[(&str, &str, String)]) -> Vec<u8> {
    const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let mut part = |name: &str, xml: String| {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    };
    let relation = |id: &str, kind: &str, target: &str| {
        format!(r#"<Relationship Id="{id}" Type="{RELATION}/{kind}" Target="{target}"/>"#)
    };
    let (mut listed, mut relations) = (String::new(), String::new());
    for (name, state, rows) in sheets {
        let path = format!("worksheets/{}.xml", if rows.is_empty() { sheets[0].0 } else { name });
        listed += &format!(r#"<sheet name="{name}" state="{state}" r:id="{name}"/>"#);
        relations += &relation(name, "worksheet", &path);
        if !rows.is_empty() {
            let xml = format!("<worksheet><sheetData>{rows}</sheetData></worksheet>");
            part(&format!("xl/{path}"), xml);
        }
    }
    let root = relation("book", "officeDocument", "xl/workbook.xml");
    part("_rels/.rels", format!("<Relationships>{root}</Relationships>"));
    part("xl/_rels/workbook.xml.rels", format!("<Relationships>{relations}</Relationships>"));
    part(
        "xl/workbook.xml",
        format!(r#"<workbook xmlns:r="{RELATION}"><sheets>{listed}</sheets></workbook>"#),
    );
    archive.finish().unwrap().into_inner()
}

/// Comma-separated cells as rows of XML, with numbers stored as numbers.
fn rows(table: &str) -> String {
    let row = |(number, line): (usize, &str)| {
        let cells = ('A'..).zip(line.split(',')).filter(|(_, text)| !text.is_empty());
        let cells = cells.map(|(column, text)| match text.parse::<f64>() {
            Ok(_) => format!(r#"<c r="{column}{number}"><v>{text}</v></c>"#),
            Err(_) => format!(r#"<c r="{column}{number}" t="str"><v>{text}</v></c>"#),
        });
        format!(r#"<row r="{number}">{}</row>"#, cells.collect::<String>())
    };
    (1..).zip(table.lines()).map(row).collect()
}

const HEADER: &str = "Name,Type 1,HP,Attack,Defense,Sp. Atk,Sp. Def,Speed,Type 2";

#[test]
fn a_workbook_reads_as_the_record_does() {
    let record = import("Squirtle WATER 314 44 48 65 50 64 43").ok();
    assert_eq!(import(std::fs::read(in_repo("tests/fixtures/sheet.xlsx")).unwrap()).ok(), record);
    let untidy =
        format!("Mine\n\n,{HEADER}\n\n,Squirtle,Water,44.00000000000001,48,65,50,64,43,,,ok");
    assert_eq!(import(workbook(&[("Dex", "visible", rows(&untidy))])).ok(), record);
}

#[test]
fn of_several_visible_sheets_with_a_header_the_first_is_read_only_with_skip() {
    let table = |name| rows(&format!("{HEADER}\n{name},Ice,1,2,3,4,5,6"));
    let book = workbook(&[
        ("Cover", "visible", rows("My dex")),
        ("Moves", "visible", rows("Name,Type\nSurf,Water")),
        ("Old", "hidden", table("A")),
        ("Kanto", "visible", table("B")),
        ("Johto", "visible", table("C")),
    ]);
    import(book.clone()).fails(1, "more than one table: `Kanto` and `Johto`");
    let ran = import_with("skip", book);
    assert!(ran.err.contains("only the table `Kanto` was read; to import `Johto`"), "{}", ran.err);
    assert_eq!(names(ran), ["B"]);
}

#[test]
fn a_cell_that_is_shown_as_a_percentage_is_one() {
    let stored = workbook(&[("Box", "visible", rows("Name,CP,IV\nMew,,0.822\nAbra,,1\nMuk,,40"))]);
    assert_eq!(import(stored).ok(), import("Name,CP,IV\nMew,,82.2%\nAbra,,100%\nMuk,,40").ok());
}

#[test]
fn many_sheets_cannot_multiply_the_work() {
    let titles: Vec<String> = (0..257).map(|number| format!("S{number}")).collect();
    let numbers: String = (0..2000).map(|number| format!("{number}\n")).collect();
    let table = rows(&format!("{HEADER}\nA,Ice,1,2,3,4,5,6"));
    let book = |count: usize, first: &str, others: &str| {
        let sheet = |at: usize| (&*titles[at], "visible", [first, others][at.min(1)].to_owned());
        import_with("skip", workbook(&(0..count).map(sheet).collect::<Vec<_>>()))
    };
    assert_eq!(names(book(256, &table, &table)), ["A"]);
    book(257, &table, &table).fails(1, "the limit for a workbook is 256");
    book(256, &rows(&numbers), "").fails(1, "sheets share their cells");
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let sheet = |xml: String| workbook(&[("Dex", "visible", xml)]);
    let far_off = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    let wide = |number| format!(r#"<row r="{number}"><c r="XFD{number}"><v>1</v></c></row>"#);
    for (bytes, cause) in [
        (sheet(rows("My dex")), "no sheet of it has a header"),
        (sheet(rows("Name,Type\nSurf,Water")), "no column for HP"),
        (sheet(rows(&format!("\n{HEADER}\n\nA,Ice,1,x,3,4,5,6"))), "row 4: Attack is `x`"),
        (sheet(rows(HEADER) + far_off), "row 1048576: the name is blank"),
        (sheet(rows(HEADER) + &(2..3000).map(wide).collect::<String>()), "40 MiB unpacked"),
        (sheet(" ".repeat(41 << 20)), "40 MiB unpacked"),
        (sheet(rows(HEADER) + "<row><c>"), "the workbook is damaged"),
        (b"\xD0\xCF\x11\xE0".to_vec(), "no .xlsx workbook"),
    ] {
        import(bytes).fails(1, cause);
    }
}

//! Reading the tables.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

pub const DATA: &str = "src/game/catalog/data";

pub type Row = HashMap<String, String>;

pub fn read_table(file: &str) -> Vec<Row> {
    let text =
        fs::read_to_string(Path::new(DATA).join(file)).expect("the data tables are in the package");
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<String> = lines.next().expect("a table has a header").collect();
    lines.map(|cells| header.iter().cloned().zip(cells).collect()).collect()
}

/// A table that is looked up by the row numbers of another, whose `rows` these are.
pub fn read_beside(file: &str, rows: &[Row]) -> Vec<Row> {
    let table = read_table(file);
    for ((name, id), (expected, _)) in names_of(&table).zip(names_of(rows)) {
        assert_eq!(name, expected, "line {} of {file} is out of step", id + 2);
    }
    assert_eq!(table.len(), rows.len(), "{file} has too many or too few rows");
    table
}

pub fn id(rows: &[Row], name: &str) -> usize {
    rows.iter().position(|row| row["name"] == name).expect("a listed name has a row")
}

pub fn names_of(rows: &[Row]) -> impl Iterator<Item = (&str, usize)> {
    rows.iter().enumerate().map(|(id, row)| (&*row["name"], id))
}

/// Each name that `column` lists with commas, and the number of its row.
pub fn listed_in<'a>(rows: &'a [Row], column: &'a str) -> impl Iterator<Item = (&'a str, usize)> {
    let names = move |(id, row): (usize, &'a Row)| {
        row[column].split_terminator(',').map(move |name| (name, id))
    };
    rows.iter().enumerate().flat_map(names)
}

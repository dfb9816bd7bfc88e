//! Migrations, tried with made-up formats, and the writer against the reader.

use std::fs;

use tempfile::TempDir;

use super::format1::Format1;
use super::formats::Migration;
use super::item_table::ItemTable;
use super::*;
use crate::catalog::{Definition, DefinitionKind, Species};
use crate::pokemon::{Element, Level, Mark, Name};
use crate::rules::catch::{Encounter, Rules, Tier};

/// Reads as format 1 does, except that it finds the last id in a table of its own.
struct MadeUpFormat;

impl Reader for MadeUpFormat {
    fn item(&self, table: ItemTable, cells: &[cell::Cell<'_>]) -> Option<Item> {
        Format1.item(table, cells)
    }

    fn counters(&self, connection: &Connection) -> Result<Counters, Cause> {
        let pokemon = connection.query_row("SELECT last_id FROM counter", [], |row| row.get(0))?;
        Ok(Counters { pokemon, ..Counters::default() })
    }

    fn steps(&self, connection: &Connection) -> Result<Vec<StepSummary>, Cause> {
        Format1.steps(connection)
    }

    fn changes(&self, connection: &Connection, step: StepNumber) -> Result<Vec<Change>, Cause> {
        Format1.changes(connection, step)
    }
}

const START_AT_100: Migration = Migration {
    apply: |connection| execute(connection, "CREATE TABLE counter AS SELECT 100 AS last_id", []),
    reader: &MadeUpFormat,
};
const DOUBLE: Migration = Migration {
    apply: |connection| execute(connection, "UPDATE counter SET last_id = last_id * 2", []),
    reader: &MadeUpFormat,
};
const FAIL: Migration = Migration { apply: |_| Err(Cause::DiskFull), reader: &MadeUpFormat };

static ONE: Formats = Formats { migrations: &[] };
static TWO: Formats = Formats { migrations: &[START_AT_100] };
static THREE: Formats = Formats { migrations: &[START_AT_100, DOUBLE] };
static FAILING: Formats = Formats { migrations: &[START_AT_100, FAIL] };

struct Folder(TempDir);

impl Folder {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with_format_1() -> Self {
        let folder = Self::empty();
        fs::write(folder.path(), include_bytes!("../../tests/fixtures/format-1.db")).unwrap();
        folder
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("dex.db")
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.path()).unwrap()
    }

    /// The file, as a release that knows `formats` sees it.
    fn open(&self, formats: &'static Formats) -> SaveFile {
        SaveFile { formats, ..SaveFile::at(self.path()) }
    }
}

/// Reads the last id in a transaction of its own.
fn last_id(file: &mut SaveFile, access: Access) -> u32 {
    file.begin(access).unwrap();
    let id = file.counters().unwrap().pokemon;
    file.commit().unwrap();
    id
}

fn items(file: &mut SaveFile) -> Vec<Item> {
    let mut items = file.settings().unwrap();
    file.pokemon(None, &mut |entry| items.push(Item::Pokemon(entry))).unwrap();
    items
}

#[test]
fn an_older_file_is_read_as_it_is_and_migrated_by_the_first_write() {
    let folder = Folder::with_format_1();
    let before = folder.bytes();
    let mut file = folder.open(&THREE);
    file.begin(Access::Read).unwrap();
    let held = (items(&mut file), file.changes(1).unwrap());
    assert!(!held.0.is_empty() && !held.1.is_empty());
    file.commit().unwrap();
    assert!(folder.bytes() == before);

    assert!(file.begin(Access::Write).unwrap(), "what was read must be read again");
    assert_eq!((items(&mut file), file.changes(1).unwrap()), held);
    file.commit().unwrap();
    assert_eq!(last_id(&mut folder.open(&THREE), Access::Read), 200);
    let refusal = folder.open(&ONE).begin(Access::Read).unwrap_err();
    assert!(matches!(refusal.cause, Cause::Newer { found: 3, known: 1 }));
}

#[test]
fn each_migration_runs_once_and_in_order() {
    let folder = Folder::with_format_1();
    assert_eq!(last_id(&mut folder.open(&TWO), Access::Write), 100);
    let mut file = folder.open(&THREE);
    assert_eq!(last_id(&mut file, Access::Read), 100);
    assert_eq!(last_id(&mut folder.open(&THREE), Access::Write), 200);
    assert_eq!(last_id(&mut file, Access::Write), 200);
}

#[test]
fn a_new_file_takes_every_migration() {
    let folder = Folder::empty();
    assert_eq!(last_id(&mut folder.open(&THREE), Access::Write), 200);
}

#[test]
fn a_migration_that_fails_takes_back_those_before_it() {
    let folder = Folder::with_format_1();
    let before = folder.bytes();
    let mut file = folder.open(&FAILING);
    assert!(matches!(file.begin(Access::Write).unwrap_err().cause, Cause::DiskFull));
    file.roll_back();
    assert!(folder.bytes() == before);
}

#[test]
fn a_migration_is_taken_back_with_the_write_that_it_was_for() {
    let folder = Folder::with_format_1();
    let before = folder.bytes();
    let mut file = folder.open(&THREE);
    file.begin(Access::Write).unwrap();
    assert_eq!(file.counters().unwrap().pokemon, 200);
    file.roll_back();
    assert!(folder.bytes() == before);
}

/// The writer takes its words from the language, and a reader has its own. This fails when the
/// language gains a word that needs a new format.
#[test]
fn the_newest_reader_knows_every_word_that_is_written() {
    let (species, level) = (Species::named("Caterpie").unwrap(), Level::whole(5));
    let definitions = (1..).zip(DefinitionKind::TABLES).map(|(id, kind)| {
        let types = vec![Element::Fire.into(), Element::Ice.into()];
        Item::Definition(
            id,
            Definition { kind, name: Name::new("Zap").unwrap(), types, numbers: None },
        )
    });
    let medals =
        Element::ALL.into_iter().zip(Tier::ALL).map(|(kind, tier)| Item::Medal(kind, tier));
    let encounters = [Rules::Classic, Rules::Go]
        .map(|rules| Item::Encounter(Encounter { species: species.into(), level, rules }));
    let pokemon = (1..).zip(Mark::ALL).map(|(id, mark)| {
        let mut pokemon = species.pokemon().with_level(level);
        pokemon.details.marks.set(mark, true);
        Item::Pokemon(Entry { id, pokemon })
    });
    let written: Vec<Item> = definitions.chain(medals).chain(encounters).chain(pokemon).collect();
    let mut changes: Vec<Change> = written.iter().cloned().map(Change::insert).collect();

    let folder = Folder::empty();
    let mut file = folder.open(&FORMATS);
    file.begin(Access::Write).unwrap();
    changes.iter().try_for_each(|change| file.write(change)).unwrap();
    assert_eq!(items(&mut file), written);

    changes.extend(written.into_iter().map(Change::delete));
    let step = Step { number: 1, changes: changes.clone(), ..Step::default() };
    file.write_steps(&[&step], Counters::default()).unwrap();
    assert_eq!(file.changes(1).unwrap(), changes);
}

/// Format 2 reads and writes details through the language, so a word that is added to it or renamed
/// would change the format unnoticed.
#[test]
fn the_language_has_just_the_details_of_the_newest_format() {
    let details = crate::attribute::details().iter();
    let mut words: Vec<&str> = details.flat_map(|detail| detail.words()).copied().collect();
    words.sort_unstable();
    assert_eq!(
        words.join(" "),
        "caught charged copy cp fast favorite female iv level lucky male nickname purified \
         scanned shadow shiny tag"
    );
}

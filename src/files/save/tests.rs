//! Migrations as transactions, and the writer against the reader.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::game::catalog::{Definition, DefinitionKind, Species};
use crate::game::pokemon::{Element, Level, Mark, Marks, Name};
use crate::game::rules::catch::{Encounter, Rules, Tier};

struct Folder(TempDir);

impl Folder {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with_format_1() -> Self {
        let folder = Self::empty();
        fs::write(folder.path(), include_bytes!("../../../tests/fixtures/format-1.db")).unwrap();
        folder
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("dex.db")
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.path()).unwrap()
    }

    fn open(&self) -> SaveFile {
        SaveFile::at(self.path())
    }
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
    let mut file = folder.open();
    file.begin(Access::Read).unwrap();
    let held = (items(&mut file), file.steps().unwrap());
    assert!(!held.0.is_empty() && !held.1.is_empty());
    file.commit().unwrap();
    assert!(folder.bytes() == before);

    assert!(file.begin(Access::Write).unwrap(), "what was read must be read again");
    assert_eq!((items(&mut file), file.steps().unwrap()), held);
    file.commit().unwrap();
    let migrated = Connection::open(folder.path()).unwrap();
    assert_eq!(formats::version_of(&migrated).unwrap(), Some(NEWEST));
}

#[test]
fn a_migration_that_fails_takes_back_those_before_it() {
    let folder = Folder::with_format_1();
    // Only the step to format 3 adds this column, and so fails.
    let in_the_way = "ALTER TABLE encounter ADD COLUMN marks";
    Connection::open(folder.path()).unwrap().execute_batch(in_the_way).unwrap();
    let before = folder.bytes();
    let mut file = folder.open();
    assert!(file.begin(Access::Write).unwrap_err().to_string().contains("marks"));
    file.roll_back();
    assert!(folder.bytes() == before);
}

#[test]
fn a_migration_is_taken_back_with_the_write_that_it_was_for() {
    let folder = Folder::with_format_1();
    let before = folder.bytes();
    let mut file = folder.open();
    file.begin(Access::Write).unwrap();
    file.roll_back();
    assert!(folder.bytes() == before);
}

#[test]
fn a_commit_asks_for_a_full_sync() {
    let folder = Folder::empty();
    let connection = connection::open(&folder.path()).unwrap();
    let setting = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    assert_eq!([setting("fullfsync"), setting("synchronous")], [Ok(1), Ok(3)]);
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
    let mut marks = Marks::default();
    Marks::IN_NAMES.into_iter().for_each(|mark| marks.set(mark, true));
    let [classic, go] =
        [Rules::Classic, Rules::Go].map(|it| Encounter::new(species.into(), level, it));
    let encounters = [classic, Encounter { marks, ..go }].map(Item::Encounter);
    let pokemon = (1..).zip(Mark::ALL).map(|(id, mark)| {
        let mut pokemon = species.pokemon().with_level(level);
        pokemon.details.marks.set(mark, true);
        Item::Pokemon(Entry { id, pokemon })
    });
    let written: Vec<Item> = definitions.chain(medals).chain(encounters).chain(pokemon).collect();
    let mut changes: Vec<Change> = written.iter().cloned().map(Change::insert).collect();

    let folder = Folder::empty();
    let mut file = folder.open();
    file.begin(Access::Write).unwrap();
    changes.iter().try_for_each(|change| file.write(change)).unwrap();
    assert_eq!(items(&mut file), written);

    changes.extend(written.into_iter().map(Change::delete));
    file.push(1, Stack::Done, "", &mut changes.clone()).unwrap();
    assert_eq!(file.split_off(1, 0).unwrap(), changes);
}

/// Format 3 reads and writes details through the language, so a word that is added to it or renamed
/// would change the format unnoticed.
#[test]
fn the_language_has_just_the_details_of_the_newest_format() {
    let details = crate::collection::attribute::details().iter();
    let mut words: Vec<&str> = details.flat_map(|detail| detail.words()).copied().collect();
    words.sort_unstable();
    assert_eq!(
        words.join(" "),
        "caught charged copy cp dynamax fast favorite female gigantamax iv level lucky male \
         nickname purified scanned shadow shiny tag"
    );
}

/// A file within a transaction, whose step 1 has been given `count` changes, one at a time.
fn with_a_long_step(folder: &Folder, count: u32) -> (SaveFile, Vec<Change>) {
    let pokemon = Species::named("Caterpie").unwrap().pokemon();
    let add = |id| Change::insert(Item::Pokemon(Entry { id, pokemon: pokemon.clone() }));
    let mut file = folder.open();
    file.begin(Access::Write).unwrap();
    file.push(1, Stack::Done, "", &mut vec![add(1)]).unwrap();
    (2..=count).try_for_each(|id| file.extend(1, &mut vec![add(id)])).unwrap();
    (file, (1..=count).map(add).collect())
}

#[test]
fn a_long_step_can_be_split_within_a_run_and_between_runs() {
    // The runs end after 1, 257, 513 and 600 changes.
    for kept in [0, 1, 2, 256, 257, 258, 513, 599] {
        let folder = Folder::empty();
        let (mut file, changes) = with_a_long_step(&folder, 600);
        assert_eq!(file.split_off(1, kept).unwrap(), changes[kept..]);
        if kept > 0 {
            assert_eq!(file.steps().unwrap()[0].effect.added as usize, kept);
            assert_eq!(file.split_off(1, 0).unwrap(), changes[..kept]);
        }
        assert_eq!(file.steps().unwrap(), []);
    }
}

#[test]
fn changes_that_wait_for_a_run_are_committed_or_rolled_back_with_the_rest() {
    let folder = Folder::empty();
    let (mut file, changes) = with_a_long_step(&folder, 3);
    file.commit().unwrap();
    file.begin(Access::Write).unwrap();
    file.extend(1, &mut changes.clone()).unwrap();
    file.roll_back();
    file.begin(Access::Write).unwrap();
    assert_eq!(file.split_off(1, 0).unwrap(), changes);
}

#[test]
fn a_step_that_has_lost_any_of_its_runs_is_damaged() {
    for last in [1, 257, 300] {
        let folder = Folder::empty();
        let (mut file, _) = with_a_long_step(&folder, 300);
        file.commit().unwrap();
        let other = Connection::open(folder.path()).unwrap();
        assert_eq!(other.execute("DELETE FROM step_run WHERE last = ?", [last]), Ok(1));
        file.begin(Access::Write).unwrap();
        let error = file.split_off(1, 0).unwrap_err().to_string();
        assert!(error.contains("some changes of step 1 are missing"), "{error}");
    }
}

//! The workload W and its relatives, each written in the language of whoever runs it.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

#[rustfmt::skip]
const TYPES: [&str; 18] = [
    "NORMAL", "FIRE", "WATER", "ELECTRIC", "GRASS", "ICE", "FIGHTING", "POISON", "GROUND",
    "FLYING", "PSYCHIC", "BUG", "ROCK", "GHOST", "DRAGON", "DARK", "STEEL", "FAIRY",
];

pub const SQL_TABLE: &str =
    "CREATE TABLE p (id INTEGER PRIMARY KEY, name, types, total, hp, atk, def, spa, spd, spe);";

pub enum Step {
    Add { name: String, types: String, total: u64, stats: [u64; 6] },
    Count(String),
    Remove(String),
}

#[derive(Clone, Copy)]
pub struct Workload {
    pub adds: usize,
    pub pairs: usize,
    pub names: u64,
    pub name: fn(u64) -> String,
}

pub const W: Workload = Workload {
    adds: 1_000_000,
    pairs: 500_000,
    names: 200_000,
    name: |number| format!("Mon{number}"),
};

/// `ad` and `ba` have one lab hash, and so have all strings of eighteen of them.
pub fn colliding_name(number: u64) -> String {
    (0..18).map(|bit| if number >> bit & 1 == 0 { "ad" } else { "ba" }).collect()
}

impl Workload {
    /// Each add has six stats from 1 to 255 and, half of the time, a second type.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        (0..self.adds + self.pairs).flat_map(move |index| {
            let mut below = |bound: u64| rng.next_u64() % bound;
            let name = (self.name)(below(self.names));
            if index >= self.adds {
                return vec![Step::Count(name.clone()), Step::Remove(name)];
            }
            let first = below(18) as usize;
            let second = (below(2) == 0).then(|| (first + 1 + below(17) as usize) % 18);
            let types = second.map_or(TYPES[first].to_owned(), |second| {
                format!("{} {}", TYPES[first], TYPES[second])
            });
            let stats = [(); 6].map(|()| 1 + below(255));
            vec![Step::Add { name, types, total: stats.iter().sum(), stats }]
        })
    }
}

fn joined(stats: [u64; 6], separator: &str) -> String {
    stats.map(|stat| stat.to_string()).join(separator)
}

impl Step {
    pub fn pdx(self) -> String {
        match self {
            Self::Add { name, types, total, stats } => {
                format!("add {name} {types} {total} {}\n", joined(stats, " "))
            }
            Self::Count(name) => format!("count {name}\n"),
            Self::Remove(name) => format!("remove {name}\n"),
        }
    }

    /// A sorted set for each name, in Redis's own wire format.
    pub fn redis(self) -> String {
        let words = match self {
            Self::Add { name, types, total, stats } => {
                vec![
                    "ZADD".into(),
                    name,
                    total.to_string(),
                    format!("{types} {}", joined(stats, " ")),
                ]
            }
            Self::Count(name) => vec!["ZCARD".into(), name],
            Self::Remove(name) => vec!["ZPOPMAX".into(), name],
        };
        words.iter().fold(format!("*{}\r\n", words.len()), |text, word: &String| {
            format!("{text}${}\r\n{word}\r\n", word.len())
        })
    }

    pub fn sql(self) -> String {
        match self {
            Self::Add { name, types, total, stats } => format!(
                "INSERT OR IGNORE INTO p VALUES (NULL,'{name}','{types}',{total},{});\n",
                joined(stats, ",")
            ),
            Self::Count(name) => format!("SELECT count(*) FROM p WHERE name='{name}';\n"),
            Self::Remove(name) => format!(
                "DELETE FROM p WHERE id=(SELECT id FROM p WHERE name='{name}' \
                 ORDER BY total DESC LIMIT 1) RETURNING *;\n"
            ),
        }
    }
}

/// The steps in one transaction, after `index` if there is one.
pub fn sql_script(workload: Workload, index: &str) -> impl Iterator<Item = String> {
    std::iter::once(format!("BEGIN; {SQL_TABLE} {index}\n"))
        .chain(workload.steps().map(Step::sql))
        .chain(["COMMIT;\n".to_owned()])
}

/// A million battles between random species, with random moves.
pub fn battles() -> impl Iterator<Item = String> {
    let names = |table: &'static str| {
        table.lines().skip(1).filter_map(|row| row.split('\t').nth(1)).collect::<Vec<_>>()
    };
    let species = names(include_str!("../../src/game/catalog/data/species.tsv"));
    let moves = names(include_str!("../../src/game/catalog/data/moves.tsv"));
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    (0..1_000_000).map(move |_| {
        let words = [&species, &moves, &species, &moves]
            .map(|names| names[rng.next_u64() as usize % names.len()]);
        format!("battle {}\n", words.join(" "))
    })
}

pub fn write(path: &Path, pieces: impl Iterator<Item = String>) {
    let mut file = BufWriter::new(File::create(path).unwrap());
    for piece in pieces {
        file.write_all(piece.as_bytes()).unwrap();
    }
    file.flush().unwrap();
}

//! What a Rust programmer would write for W in ten minutes, on the standard collections.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Pokemon {
    total: Reverse<u32>,
    added: usize,
    types: String,
    stats: [u16; 6],
}

pub fn run(script: &str) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut pokedex: HashMap<String, BTreeSet<Pokemon>> = HashMap::new();
    for (added, line) in BufReader::new(File::open(script)?).lines().enumerate() {
        let line = line?;
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [
                "add",
                name,
                ref types @ ..,
                total,
                hp,
                attack,
                defense,
                sp_attack,
                sp_defense,
                speed,
            ] => {
                let stats = [hp, attack, defense, sp_attack, sp_defense, speed]
                    .map(|stat| stat.parse().unwrap());
                let new = Pokemon {
                    total: Reverse(total.parse().unwrap()),
                    added,
                    types: types.join(" "),
                    stats,
                };
                let namesakes = pokedex.entry(name.to_lowercase()).or_default();
                if namesakes.iter().any(|held| {
                    (held.total, held.stats, &held.types) == (new.total, new.stats, &new.types)
                }) {
                    writeln!(out, "Already have this {name}.")?;
                } else {
                    writeln!(out, "Added {name} (total {}).", new.total.0)?;
                    namesakes.insert(new);
                }
            }
            ["count", name] => {
                writeln!(out, "{}", pokedex.get(&name.to_lowercase()).map_or(0, BTreeSet::len))?
            }
            ["remove", name] => {
                match pokedex.get_mut(&name.to_lowercase()).and_then(BTreeSet::pop_first) {
                    Some(Pokemon { total, types, stats: [a, b, c, d, e, f], .. }) => {
                        writeln!(out, "{name} {types} {} {a} {b} {c} {d} {e} {f}", total.0)?
                    }
                    None => writeln!(out, "No {name} in the Pokedex.")?,
                }
            }
            _ => return Err(io::Error::other(format!("not a line of W: {line}"))),
        }
    }
    out.flush()
}

//! The input of each check. None lists a type as both effective and ineffective, or prints a table
//! after a battle, since solutions may fairly differ there.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::cli::grade::names::NameMaker;
use crate::cli::lab::check::NARROW_HASHES;
use crate::store::{DEFAULT_SLOTS, lab_hash};

const SLOTS: u64 = DEFAULT_SLOTS.get() as u64;

/// The keyword that fills each table, and the line that prints it, which is also its heading.
const TABLES: [(&str, &str); 4] = [
    ("Pokemon:", "Pokemon"),
    ("Move:", "Moves"),
    ("Effective:", "Effectivities"),
    ("Ineffective:", "Ineffectivities"),
];
const BATTLES: (&str, &str) = ("Battle:", "Battles");

pub(super) struct LabInputMaker<'a>(pub(super) NameMaker<'a>);

fn home(key: &str) -> u64 {
    lab_hash(key) % SLOTS
}

impl LabInputMaker<'_> {
    /// A word in lower case, as types and moves are written.
    fn word(&mut self) -> String {
        self.0.name().to_lowercase()
    }

    pub(super) fn sets(&mut self) -> Vec<String> {
        let line = |count: usize| {
            let mut items: Vec<String> = (0..count).map(|_| self.word()).collect();
            items.extend_from_within(..count / 2);
            items.shuffle(self.0.rng);
            format!("Set: {}", items.join(" "))
        };
        [4, 7, 1, 12].map(line).into()
    }

    /// `count` keys whose homes are all different, and not among `taken`.
    fn keys_with_free_homes(&mut self, count: usize, mut taken: Vec<u64>) -> Vec<String> {
        let key = |_| {
            let key = self.0.name_where(5..=7, |key| !taken.contains(&home(key)));
            taken.push(home(&key));
            key
        };
        (0..count).map(key).collect()
    }

    /// Puts `keys` into the table of Pokémon so many `times` over, and prints it.
    fn as_pokemon(&mut self, keys: &[String], times: usize) -> Vec<String> {
        let lines: Vec<String> =
            keys.iter().map(|key| format!("Pokemon: {key} {}", self.word())).collect();
        lines
            .iter()
            .cycle()
            .take(times * lines.len())
            .cloned()
            .chain(["Pokemon".to_owned()])
            .collect()
    }

    pub(super) fn distinct_homes(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, (keyword, _)) in TABLES.into_iter().enumerate() {
            for key in self.keys_with_free_homes(6, Vec::new()) {
                let values: Vec<String> =
                    (0..if index < 2 { 1 } else { 3 }).map(|_| self.word()).collect();
                lines.push(format!("{keyword} {key} {}", values.join(" ")));
            }
        }
        lines.into_iter().chain(TABLES.map(|(_, title)| title.to_owned())).collect()
    }

    /// The home is so near the end that the later probes wrap round.
    pub(super) fn one_home(&mut self, times: usize) -> Vec<String> {
        let shared = self.0.rng.random_range(23..=29);
        let keys = [(); 5].map(|()| self.0.name_where(5..=7, |key| home(key) == shared));
        self.as_pokemon(&keys, times)
    }

    /// Their hashes need more than 32 bits, but are small enough to be exact with `pow`.
    pub(super) fn long_keys(&mut self) -> Vec<String> {
        let mut taken = Vec::new();
        let keys = [(); 8].map(|()| {
            let lands_elsewhere = |key: &str| {
                NARROW_HASHES.iter().all(|narrow| narrow(lab_hash(key), SLOTS) != home(key))
            };
            let key = self
                .0
                .name_where(20..=27, |key| lands_elsewhere(key) && !taken.contains(&home(key)));
            taken.push(home(&key));
            key
        });
        self.as_pokemon(&keys, 1)
    }

    /// Four keys collide both before and after a doubling. With the others, the table is over 75%
    /// full, and one that never grows still has a slot for each.
    pub(super) fn growth(&mut self) -> Vec<String> {
        let shared = self.0.rng.random_range(0..2 * SLOTS);
        let mut keys: Vec<String> = (0..4)
            .map(|_| self.0.name_where(5..=7, |key| lab_hash(key) % (2 * SLOTS) == shared))
            .collect();
        keys.extend(
            self.keys_with_free_homes(24, (0..4).map(|i| (shared + i * i) % SLOTS).collect()),
        );
        self.as_pokemon(&keys, 2)
    }

    /// All nine pairs of effectiveness: first with one move on both sides, which shrinks to fewer
    /// lines, and then with two.
    pub(super) fn battles(&mut self) -> Vec<String> {
        let kinds = [(); 3].map(|()| self.word());
        let teams = [(); 2].map(|()| [(); 3].map(|()| self.0.name()));
        let members = teams.iter().flat_map(|team| team.iter().zip(&kinds));
        let mut lines: Vec<String> =
            members.map(|(name, kind)| format!("Pokemon: {name} {kind}")).collect();
        let moves = [(0, 1), (1, 2)].map(|(strong, weak)| {
            let [name, kind] = [(); 2].map(|()| self.word());
            lines.push(format!("Move: {name} {kind}"));
            lines.push(format!("Effective: {kind} {} {}", self.word(), kinds[strong]));
            lines.push(format!("Ineffective: {kind} {} {}", kinds[weak], self.word()));
            name
        });
        for second_move in &moves {
            let pairs =
                teams[0].iter().flat_map(|first| teams[1].iter().map(move |it| (first, it)));
            lines.extend(pairs.map(|(first, second)| {
                format!("Battle: {first} {} {second} {second_move}", moves[0])
            }));
        }
        lines
    }

    /// The moves' types lack both lines, the first, and the second.
    pub(super) fn unlisted_type(&mut self) -> Vec<String> {
        let ([first, second], [kind, other]) =
            ([(); 2].map(|()| self.0.name()), [(); 2].map(|()| self.word()));
        let mut lines =
            vec![format!("Pokemon: {first} {kind}"), format!("Pokemon: {second} {other}")];
        let moves = [None, Some("Effective:"), Some("Ineffective:")].map(|keyword| {
            let [name, own] = [(); 2].map(|()| self.word());
            lines.push(format!("Move: {name} {own}"));
            lines.extend(keyword.map(|keyword| format!("{keyword} {own} {other}")));
            name
        });
        lines.extend(moves.map(|name| format!("Battle: {first} {name} {second} {name}")));
        lines
    }
}

/// A battle that any solution can fight.
pub(super) fn one_battle() -> Vec<String> {
    let text = "Pokemon: Vulpix fire\nPokemon: Oddish grass\nMove: ember fire\n\
                Effective: fire grass\nIneffective: fire fire\nBattle: Vulpix ember Oddish ember";
    text.lines().map(str::to_owned).collect()
}

/// The same input for the lab's other edition, in which a heading stands over each kind of line.
pub(super) fn in_sections(lines: &[String]) -> Vec<String> {
    let mut sectioned = Vec::new();
    for (index, (keyword, title)) in TABLES.into_iter().chain([BATTLES]).enumerate() {
        sectioned.extend((index > 0).then(String::new).into_iter().chain([format!("{title}:")]));
        let bodies = lines.iter().filter_map(|line| line.strip_prefix(keyword));
        sectioned.extend(bodies.map(|body| {
            match (index, &body.split_whitespace().collect::<Vec<_>>()[..]) {
                (4, [first, used, second, reply]) => format!("{first}: {used} {second}: {reply}"),
                (2 | 3, [kind, targets @ ..]) => format!("{kind}: {}", targets.join(" ")),
                (_, words) => words.join(" "),
            }
        }));
    }
    sectioned
}

/// Whether no heading, and no blank line that ends a section, has been deleted.
pub(super) fn has_all_headings(lines: &[String]) -> bool {
    let is_frame = |line: &&String| line.is_empty() || line.ends_with(':');
    lines.iter().filter(is_frame).count() == in_sections(&[]).len()
}

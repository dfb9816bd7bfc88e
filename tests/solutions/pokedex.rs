//! A Pokedex with chained buckets and Java's hash. `other` gives the newest of equal totals, and
//! spaces its replies differently.

struct Pokedex<'a> {
    variant: &'a str,
    /// Each record as its words.
    buckets: Vec<Vec<Vec<String>>>,
    len: usize,
}

fn total(record: &[String]) -> u32 {
    record[record.len() - 7].parse().unwrap()
}

impl Pokedex<'_> {
    fn bucket_of(&self, name: &str) -> usize {
        let hash =
            name.bytes().fold(0_u32, |hash, it| hash.wrapping_mul(31).wrapping_add(it.into()));
        hash as usize % self.buckets.len()
    }

    /// The places of the name's records in its bucket.
    fn places(&self, name: &str) -> Vec<usize> {
        let bucket = &self.buckets[self.bucket_of(name)];
        (0..bucket.len())
            .filter(|&at| self.variant == "mixed-bucket" || bucket[at][0] == name)
            .collect()
    }

    fn add(&mut self, record: Vec<String>) {
        let index = self.bucket_of(&record[0]);
        let is_equal = |held: &Vec<String>| match self.variant {
            "copies" => false,
            "equal-totals" => held[0] == record[0] && total(held) == total(&record),
            "ignores-types" => held[0] == record[0] && held.ends_with(&record[record.len() - 7..]),
            _ => *held == record,
        };
        if self.buckets[index].iter().any(is_equal) {
            return;
        }
        self.buckets[index].push(record);
        self.len += 1;
        if self.len > self.buckets.len() {
            self.buckets.resize(2 * self.buckets.len(), Vec::new());
            if self.variant != "no-rehash" {
                let all: Vec<_> = self.buckets.iter_mut().flat_map(std::mem::take).collect();
                for record in all {
                    let index = self.bucket_of(&record[0]);
                    self.buckets[index].push(record);
                }
            }
        }
    }

    fn remove(&mut self, name: &str) -> String {
        let (index, places) = (self.bucket_of(name), self.places(name).into_iter());
        let total_at = |&at: &usize| total(&self.buckets[index][at]);
        let best = match self.variant {
            "oldest-first" => places.min(),
            "other" => places.max_by_key(total_at),
            _ => places.rev().max_by_key(total_at),
        };
        match (best, self.variant) {
            (None, "empty-bucket") => "error java.lang.NullPointerException".into(),
            (None, "crashes-when-empty") => std::process::exit(139),
            (None, _) => "null".into(),
            (Some(at), "peeks") => self.buckets[index][at].join(" "),
            (Some(at), "removes-all") => std::mem::take(&mut self.buckets[index])[at].join(" "),
            (Some(at), _) => {
                self.len -= 1;
                self.buckets[index].remove(at).join(if self.variant == "other" {
                    "  "
                } else {
                    " "
                })
            }
        }
    }
}

pub fn run(variant: &str) {
    let mut pokedex = Pokedex { variant, buckets: vec![Vec::new(); 32], len: 0 };
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let reply = match line.split_once(' ').unwrap() {
            ("add", record) => {
                pokedex.add(record.split(' ').map(str::to_owned).collect());
                if variant == "chatty" { "adding...\nok" } else { "ok" }.to_owned()
            }
            ("count", name) => pokedex.places(name).len().to_string(),
            (_, name) => pokedex.remove(name),
        };
        print!("{reply}{}", if variant == "other" { "\r\n" } else { "\n" });
    }
}

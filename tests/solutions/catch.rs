//! The catching game. `other` has numbered menus, prompts with no line end, the handout's
//! `Blubasaur`, equal shares and levels from 1.

use std::io::Write;

const CPM: f64 = 0.499_858_44;

struct Game<'a> {
    variant: &'a str,
    state: u64,
}

impl Game<'_> {
    /// From 0 up to 1, by the generator `SplitMix64`.
    fn random(&mut self) -> f64 {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let bits = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((bits ^ bits >> 31) >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn below(&mut self, bound: u32) -> u32 {
        (self.random() * f64::from(bound)) as u32
    }

    /// The index of the choice that is typed.
    fn ask(&self, question: &str, choices: &[&str]) -> usize {
        let has_menus = self.variant == "other";
        if has_menus {
            let menu: String =
                (1..).zip(choices).map(|(digit, it)| format!(" {digit}) {it}\n")).collect();
            print!("{question}\n{menu}> ");
            std::io::stdout().flush().unwrap();
        } else {
            println!("{question} ({})", choices.join(", "));
        }
        if self.variant == "skipped-read" && question.contains("berry") {
            return 0;
        }
        let answer = std::io::stdin().lines().next().unwrap().unwrap();
        let index = if has_menus {
            answer.parse::<usize>().ok().map(|digit| digit - 1)
        } else {
            choices.iter().position(|it| *it == answer)
        };
        index.unwrap_or(0)
    }

    /// Its name with its level, and its base catch rate.
    fn spawn(&mut self) -> (String, f64) {
        let (level, species) = match self.variant {
            "other" => (1 + self.below(20), self.below(3)),
            "five-way" => (self.below(21), self.below(5)),
            "high-levels" => (self.below(30), self.below(4)),
            "low-levels" => (self.below(10), self.below(4)),
            _ => (self.below(21), self.below(4)),
        };
        let (name, rate) = match (species, self.variant) {
            (0, "other") => ("Blubasaur", 0.2),
            (0, _) => ("Bulbasaur", 0.2),
            (1, "base-rate") => ("Charmander", 0.3),
            (1, _) => ("Charmander", 0.2),
            _ => ("Caterpie", 0.5),
        };
        (format!("a level {level} {name}"), if self.variant == "zero-rate" { 0.0 } else { rate })
    }

    fn throw(&mut self, rate: f64) -> bool {
        let ultra = if self.variant == "ultra" { 2.5 } else { 2.0 };
        let curve = if self.variant == "no-curve" { 1.0 } else { 1.7 };
        let berries = ["None", "Razz", "SilverPinap", "GoldenRazz"];
        let of_berries = if self.variant == "no-berries" { [1.0; 4] } else { [1.0, 1.5, 1.8, 2.5] };
        let factor = [1.0, 1.5, ultra][self.ask("Which ball?", &["Poke", "Great", "Ultra"])]
            * of_berries[self.ask("Which berry?", &berries)]
            * [curve, 1.0][self.ask("A curveball?", &["Yes", "No"])];
        let chance = match self.variant {
            "brackets" => 1.0 - (1.0 - rate / 2.0 * CPM).powf(factor),
            "power" => (rate / (2.0 * CPM)).powf(factor),
            _ => 1.0 - (1.0 - rate / (2.0 * CPM)).powf(factor),
        };
        self.random() < chance
    }
}

pub fn run(variant: &str, seed: u64) {
    let (mut game, mut caught) = (Game { variant, state: seed }, Vec::new());
    loop {
        let (name, rate) = game.spawn();
        println!("You encounter {name}");
        while !game.throw(rate) {
            println!("Oops, {name} was not caught. Keep trying!");
        }
        println!("You have caught {name}!");
        if variant == "forgets" {
            caught.clear();
        }
        caught.push(name);
        if game.ask("Continue?", &["Y", "N"]) == 1 {
            break;
        }
    }
    caught.sort();
    println!("You have:\n{}", caught.join("\n"));
}

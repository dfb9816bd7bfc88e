//! The shipped tables, against the worked places and against the engine as it is now.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::bout::{EVEN, bout};
use super::contender::{combatant_of, contenders};
use crate::game::catalog::{GoMove, LeagueEntry, LeagueTable};

const REMEDY: &str = "the table is stale: docs/data.md says how to make it again";

fn described(entry: LeagueEntry) -> String {
    let shadow = if entry.is_shadow() { "Shadow " } else { "" };
    format!("{shadow}{} {:.1}", entry.species().name(), entry.score())
}

#[test]
fn the_worked_places() {
    let with_moves = |entry: LeagueEntry| {
        let moves: Vec<&str> = entry.moves().map(GoMove::name).collect();
        format!("{} {}", described(entry), moves.join(", "))
    };
    assert_eq!(
        LeagueTable::Great.entries().take(10).map(with_moves).collect::<Vec<_>>(),
        [
            "Mimikyu 593.7 Shadow Claw, Shadow Sneak, Play Rough",
            "Tinkaton 585.1 Fairy Wind, Bulldoze, Gigaton Hammer",
            "Azumarill 581.6 Bubble, Hydro Pump, Ice Beam",
            "Araquanid 576.2 Infestation, Mirror Coat, Water Pulse",
            "Clodsire 573.3 Poison Sting, Earthquake, Acid Spray",
            "Zygarde-Complete 573.1 Dragon Tail, Outrage, Bulldoze",
            "Medicham 569.6 Psycho Cut, Dynamic Punch, Power-Up Punch",
            "Shadow Araquanid 568.5 Infestation, Mirror Coat, Water Pulse",
            "Steelix 568.1 Dragon Tail, Earthquake, Psychic Fangs",
            "Turtonator 566.6 Incinerate, Overheat, Brutal Swing",
        ]
    );
    let first_three =
        |table: LeagueTable| table.entries().take(3).map(described).collect::<Vec<_>>();
    assert_eq!(
        first_three(LeagueTable::Ultra),
        ["Tinkaton 600.4", "Zygarde-Complete 598.6", "Mimikyu 594.9"]
    );
    assert_eq!(
        first_three(LeagueTable::Master),
        ["Zygarde-Complete 637.3", "Palkia-Origin 629.2", "Lugia 627.9"]
    );
    assert_eq!(LeagueTable::ALL.map(|table| table.entries().len()), [1552, 1572, 1572]);
}

/// Each score rests on a bout against every other entry, so a change to any of those shows.
#[test]
fn no_table_is_stale() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for table in LeagueTable::ALL {
        let mut field = Vec::new();
        for contender in contenders(table) {
            let entry = table.entry_of(contender.forms[0], contender.is_shadow).expect(REMEDY);
            let shares_it = |&form| table.entry_of(form, contender.is_shadow) == Some(entry);
            assert!(
                contender.forms.iter().all(shares_it) && contender.ivs == entry.ivs(),
                "{REMEDY}"
            );
            let is_played = |it: &_| entry.moves().map(GoMove::name).eq(names(it));
            field.push((entry, contender.versions.into_iter().find(is_played).expect(REMEDY)));
        }
        assert_eq!(field.len(), table.entries().len(), "{REMEDY}");
        for own in std::iter::repeat_with(|| rng.next_u32() as usize % field.len()).take(4) {
            let (entry, played) = (field[own].0, combatant_of(field[own].0).unwrap());
            let weighted = field.iter().enumerate().map(|(other, (foe, combatant))| {
                foe.weight()
                    * match own.cmp(&other) {
                        std::cmp::Ordering::Less => bout(&played, combatant),
                        std::cmp::Ordering::Equal => EVEN,
                        std::cmp::Ordering::Greater => 2.0 * EVEN - bout(combatant, &played),
                    }
            });
            let score: f64 = weighted.sum();
            assert!(
                (score - entry.score()).abs() < 2e-6,
                "{} is now {score}: {REMEDY}",
                described(entry)
            );
        }
    }
}

fn names(combatant: &crate::game::rules::trainer::Combatant) -> impl Iterator<Item = &str> {
    combatant.moves.iter().map(|it| &*it.name)
}

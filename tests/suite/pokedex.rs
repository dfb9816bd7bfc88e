//! The collection against a plain list.

use std::cmp::Reverse;

use pdx::{Level, Pokedex, Pokemon, Types};
use proptest::prelude::*;

use crate::support::{Json, seeded};

/// Each spelling, with the name that it is.
const SPELLINGS: [(&str, usize); 6] =
    [("Mew", 0), ("mew", 0), ("MEW", 0), ("Alolan Raichu", 1), ("raichu-alola", 1), ("Zap", 2)];

fn pokemon() -> impl Strategy<Value = (usize, Pokemon)> {
    let kind = || {
        prop::sample::select(&["fire", "water", "plasma"][..])
            .prop_map(|name| name.parse().unwrap())
    };
    (0..SPELLINGS.len(), kind(), prop::option::of(kind()), 0..4u32, prop::option::of(1..3u8))
        .prop_map(|(index, first, second, total, level)| {
            let (spelling, name) = SPELLINGS[index];
            let plain = Pokemon::new(spelling, Types::new(first, second), [1; 6].into())
                .unwrap()
                .with_total(total)
                .unwrap();
            (
                name,
                level
                    .and_then(|level| Level::new(level.into()))
                    .map_or(plain.clone(), |level| plain.with_level(level)),
            )
        })
}

proptest! {
    #![proptest_config(seeded(48))]

    /// Mostly adding, so that names grow past the size at which they get an index.
    #[test]
    fn the_pokedex_agrees_with_a_list(
        steps in prop::collection::vec((pokemon(), prop::bool::weighted(0.8)), 0..400),
    ) {
        let (mut pokedex, mut model) = (Pokedex::new(), Vec::<(usize, Pokemon)>::new());
        let attributes =
            |pokemon: &Pokemon| (pokemon.types().clone(), pokemon.total(), pokemon.level());
        for ((name, pokemon), adds) in steps {
            if adds {
                let is_new = !model
                    .iter()
                    .any(|held| held.0 == name && attributes(&held.1) == attributes(&pokemon));
                prop_assert_eq!(pokedex.add(&pokemon), is_new);
                model.extend(is_new.then(|| (name, pokemon.clone())));
            } else {
                let namesakes = (0..model.len()).filter(|&index| model[index].0 == name);
                let best = namesakes.max_by_key(|&index| {
                    (model[index].1.total(), model[index].1.level(), Reverse(index))
                });
                let best = best.map(|index| model.remove(index).1);
                prop_assert_eq!(&pokedex.best(pokemon.name()), &best);
                prop_assert_eq!(pokedex.remove(pokemon.name()), best);
            }
            let namesakes = model.iter().filter(|held| held.0 == name).count();
            prop_assert_eq!(pokedex.count(pokemon.name()), namesakes);
            prop_assert_eq!(pokedex.len(), model.len());
        }
        model.sort_by_key(|(name, pokemon)| (*name, Reverse((pokemon.total(), pokemon.level()))));
        prop_assert!(pokedex.iter().eq(model.into_iter().map(|(_, pokemon)| pokemon)));
    }

    #[test]
    fn undo_restores_the_collection_and_its_order(
        totals in prop::collection::vec(0..9u8, 1..70),
        cut in 0..9u8,
    ) {
        let mut session = Json::new();
        for (index, total) in totals.iter().enumerate() {
            session.ask(&format!("add Zap FIRE {total} {index} 0 0 0 0 0"));
        }
        let before = session.list("dex");
        let release = format!("release total>={}", cut.min(totals[0]));
        for change in [&release, "remove Zap", "add Zap ICE 4 0 0 0 0 0 0"] {
            session.ask(change);
            prop_assert_ne!(&session.list("dex"), &before);
            session.ask("undo");
            prop_assert_eq!(&session.list("dex"), &before);
        }
        for expected in before {
            prop_assert_eq!(&session.ask("remove Zap")["pokemon"], &expected);
        }
    }
}

#[test]
fn a_catch_takes_the_lowest_free_copy_number_in_a_crowd() {
    let catch = |session: &mut Json| {
        session.ask("spawn classic Caterpie level 3");
        session.ask("throw Master")["pokemon"]["copy"].as_u64().unwrap()
    };
    let mut session = Json::new();
    assert!((1..=50).all(|copy| catch(&mut session) == copy));
    for copy in [40, 7] {
        session.ask(&format!(
            "remove exactly Caterpie BUG 195 45 30 35 20 20 45 level 3 caught copy {copy}"
        ));
    }
    session.ask("add Caterpie level 3 caught copy 51");
    assert_eq!([(); 3].map(|()| catch(&mut session)), [7, 40, 52]);
}

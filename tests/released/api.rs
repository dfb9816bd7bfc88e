//! A program on the whole public API of the release. Each function is bound to its released type,
//! so that a changed signature does not compile.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::{Hash, RandomState};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use pdx::battle::{self, Side};
use pdx::catch::{self, Ball, Berry, Quality, Throw};
use pdx::damage::{Calc, CalcError, Field, Fighter, Screen, Stat, Status, Terrain, Weather};
use pdx::store::{FastMap, LabTable, OrderedSet, lab_hash};
use pdx::{InvalidPokemon, Level, Pokedex, Pokemon, Session, SessionError, Stats, Type, Types};

/// Compiles only if each of the types has the traits.
macro_rules! assert_traits {
    ($($kind:ty),+ => $($traits:tt)+) => {{
        fn has<T: $($traits)+>() {}
        $(has::<$kind>();)+
    }};
}

type Checked<T> = Result<T, InvalidPokemon>;
type Map = FastMap<String, u8>;
type Table = LabTable<String, u8>;
type Set = OrderedSet<String>;

const _: fn() -> ExitCode = pdx::main;

const _: fn() = || {
    assert_traits!(Level, Stats, Ball, Berry, Quality, Throw, Side => Copy + Debug + Eq);
    assert_traits!(Level, Stats, Ball, Berry, Quality, Throw, Side => Send + Sync + Unpin);
    assert_traits!(Pokemon, Type, Types, Set => Clone + Debug + Eq + Send + Sync + Unpin);
    assert_traits!(Pokedex, Map, Table, Set => Clone + Debug + Default + Send + Sync + Unpin);
    assert_traits!(InvalidPokemon, SessionError => Error + Clone + Eq + Send + Sync + 'static);
    assert_traits!(Level, Stats, Type, Types => Hash);
    assert_traits!(Level, Type, Types, Table, Set => Display);
    assert_traits!(Stats, Berry, Quality => Default);
    assert_traits!(Level => Ord);
    assert_traits!(Session => Debug + Default + Send);
};

fn level(number: f64) -> Level {
    let new: fn(f64) -> Option<Level> = Level::new;
    new(number).unwrap()
}

fn kind(name: &str) -> Type {
    let parse: fn(&str) -> Checked<Type> = str::parse;
    parse(name).unwrap()
}

fn named(name: &str) -> Checked<Pokemon> {
    let new: fn(&str, Types, Stats) -> Checked<Pokemon> = Pokemon::new;
    new(name, Types::from(kind("electric")), Stats::from([35, 55, 40, 50, 50, 90]))
}

#[test]
fn levels_stats_and_types() {
    let get: fn(Level) -> f64 = Level::get;
    assert_eq!((get(level(20.5)), level(20.5).to_string()), (20.5, "20.5".to_owned()));
    assert_eq!(Level::new(20.25), None);

    let to_array: fn(Stats) -> [u16; 6] = Stats::to_array;
    let sum: fn(Stats) -> u32 = Stats::sum;
    let [hp, attack, defense, sp_attack, sp_defense, speed]: [u16; 6] = [1, 2, 3, 4, 5, 6];
    let stats = Stats { hp, attack, defense, sp_attack, sp_defense, speed };
    assert_eq!((to_array(stats), sum(stats)), ([1, 2, 3, 4, 5, 6], 21));

    let name: fn(&Type) -> &str = Type::name;
    let new: fn(Type, Option<Type>) -> Types = Types::new;
    let first: fn(&Types) -> &Type = Types::first;
    let second: fn(&Types) -> Option<&Type> = Types::second;
    let types = new(kind("FIRE"), Some(kind("plasma")));
    assert_eq!((name(first(&types)), second(&types).map(name)), ("fire", Some("plasma")));
    let each = types.iter();
    assert_eq!(each.clone().chain(each).collect::<Vec<&Type>>().len(), 4);
    assert_eq!(format!("{} {types}", first(&types)), "fire fire/plasma");
}

#[test]
fn a_pokemon() {
    let with_total: fn(Pokemon, u32) -> Checked<Pokemon> = Pokemon::with_total;
    let with_level: fn(Pokemon, Level) -> Pokemon = Pokemon::with_level;
    let name: fn(&Pokemon) -> &str = Pokemon::name;
    let types: fn(&Pokemon) -> &Types = Pokemon::types;
    let total: fn(&Pokemon) -> u32 = Pokemon::total;
    let stats: fn(&Pokemon) -> Stats = Pokemon::stats;
    let level_of: fn(&Pokemon) -> Option<Level> = Pokemon::level;
    let cp: fn(&Pokemon) -> Option<u16> = Pokemon::cp;

    let plain = named("Pikachu").unwrap();
    assert_eq!((name(&plain), total(&plain), stats(&plain).speed), ("Pikachu", 320, 90));
    assert_eq!(types(&plain).first(), &kind("electric"));
    assert_eq!((level_of(&plain), cp(&plain)), (None, None));
    let trained = with_level(with_total(plain, 7).unwrap(), level(20.0));
    assert_eq!((total(&trained), level_of(&trained)), (7, Some(level(20.0))));

    assert_eq!(with_total(trained, 1_000_001), Err(InvalidPokemon::LargeTotal));
    assert_eq!(named(" "), Err(InvalidPokemon::EmptyName));
    assert_eq!(named(&"a".repeat(101)), Err(InvalidPokemon::LongName(101_usize)));
    assert_eq!(named("a\u{7}"), Err(InvalidPokemon::ControlCharacter('\u{7}')));
}

#[test]
fn the_pokedex() {
    let new: fn() -> Pokedex = Pokedex::new;
    let len: fn(&Pokedex) -> usize = Pokedex::len;
    let is_empty: fn(&Pokedex) -> bool = Pokedex::is_empty;
    let add: fn(&mut Pokedex, &Pokemon) -> bool = Pokedex::add;
    let count: fn(&Pokedex, &str) -> usize = Pokedex::count;
    let best: fn(&Pokedex, &str) -> Option<Pokemon> = Pokedex::best;
    let remove: fn(&mut Pokedex, &str) -> Option<Pokemon> = Pokedex::remove;

    let (mut dex, weak) = (new(), named("Pikachu").unwrap());
    let strong = weak.clone().with_total(400).unwrap();
    assert!(is_empty(&dex));
    assert_eq!([&weak, &strong, &weak].map(|pokemon| add(&mut dex, pokemon)), [true, true, false]);
    assert_eq!((len(&dex), count(&dex, "PIKACHU")), (2, 2));
    assert_eq!(best(&dex, "pikachu").as_ref(), Some(&strong));
    assert_eq!(remove(&mut dex, "Pikachu"), Some(strong));
    assert_eq!(dex.iter().collect::<Vec<Pokemon>>(), [weak]);
}

#[test]
fn catching() {
    let new: fn(Ball) -> Throw = Throw::new;
    let berry: fn(Throw, Berry) -> Throw = Throw::berry;
    let curve: fn(Throw, bool) -> Throw = Throw::curve;
    let quality: fn(Throw, Quality) -> Throw = Throw::quality;
    let factor: fn(Throw) -> Option<f64> = Throw::factor;
    let cp_multiplier: fn(Level) -> f64 = catch::cp_multiplier;
    let chance: fn(f64, f64, Throw, f64) -> f64 = catch::chance;
    let within: fn(f64, u32) -> f64 = catch::within;
    let before_fleeing: fn(f64, f64) -> f64 = catch::before_fleeing;

    let balls = [Ball::Poke, Ball::Great, Ball::Ultra, Ball::Premier, Ball::Master];
    assert_eq!(balls.map(new).map(factor), [Some(1.0), Some(1.5), Some(2.0), Some(1.0), None]);
    let plain = new(Ball::Poke);
    assert_eq!(
        [
            Berry::None,
            Berry::Razz,
            Berry::SilverPinap,
            Berry::GoldenRazz,
            Berry::Nanab,
            Berry::Pinap
        ]
        .map(|fed| factor(berry(plain, fed))),
        [1.0, 1.5, 1.8, 2.5, 1.0, 1.0].map(Some)
    );
    assert_eq!(
        [Quality::Plain, Quality::Nice, Quality::Great, Quality::Excellent]
            .map(|aim| factor(quality(plain, aim))),
        [1.0, 1.15, 1.5, 1.85].map(Some)
    );
    assert_eq!((Berry::default(), Quality::default()), (Berry::None, Quality::Plain));

    let throw = quality(curve(berry(plain, Berry::GoldenRazz), true), Quality::Excellent);
    let once = chance(0.02, cp_multiplier(level(20.0)), throw, 1.0);
    assert_eq!(
        format!("{once:.6} {:.6} {:.6}", within(once, 10), before_fleeing(once, 0.1)),
        "0.124295 0.734797 0.586669"
    );
}

#[test]
fn battles() {
    let multiplier: fn(&Type, &Types) -> f64 = battle::multiplier;
    let winner: fn(f64, f64) -> Option<Side> = battle::winner;
    assert_eq!(multiplier(&kind("ice"), &Types::new(kind("dragon"), Some(kind("flying")))), 4.0);
    // The match has no wildcard, since `Side` may not gain a variant.
    let number = |side| match side {
        Side::First => 1,
        Side::Second => 2,
    };
    assert_eq!([2.0, 0.5, 1.0].map(|own| winner(own, 1.0).map(number)), [Some(1), Some(2), None]);
}

#[test]
fn a_damage_calc() -> Result<(), CalcError> {
    let garchomp = Fighter::new("Garchomp")?.nature("Adamant")?.item("Choice Band")?;
    let garchomp = garchomp.ability("Rough Skin")?.evs(Stat::Attack, 252).ivs(Stat::Speed, 31);
    let heatran = Fighter::new("Heatran")?.level(100).evs(Stat::Hp, 252).evs(Stat::Defense, 4);
    assert_eq!(heatran.stats().hp, 386);
    let calc = Calc::new(garchomp.clone(), "Earthquake", heatran.clone())?;
    let damage = calc.damage()?;
    assert_eq!((damage.range(), damage.hp(), damage.ko()[0]), (1020..=1204, 386, 1.0));
    assert_eq!((damage.rolls()[0], damage.later().len(), damage.caveats().count()), (1020, 0, 0));

    let mut field = Field::default();
    (field.weather, field.terrain) = (Some(Weather::Rain), Some(Terrain::Electric));
    (field.screen, field.doubles, field.helping_hand) = (Some(Screen::Reflect), true, true);
    field.stealth_rock = true;
    let attacker = garchomp.tera("Ground")?.stage(Stat::Attack, 1).allies_fainted(1);
    let defender = heatran.status(Status::Paralyzed).at_hp(100);
    let calc = Calc::new(attacker, "Scale Shot", defender)?.field(field).hits(4).critical();
    assert_eq!(calc.to_string().parse::<Calc>()?.damage()?.range(), calc.damage()?.range());
    Ok(())
}

#[test]
fn a_session() {
    let new: fn() -> Session = Session::new;
    let with_seed: fn(u64) -> Session = Session::with_seed;
    let json: fn(Session) -> Session = Session::json;
    let run: fn(&mut Session, &str) -> Result<String, SessionError> = Session::run;
    assert_eq!(run(&mut with_seed(7), "spawn").unwrap(), "You encounter A level 3 Bulbasaur\n");
    assert!(run(&mut json(new()), "count").unwrap().starts_with(r#"{"command":"count","count":0"#));
    let error = run(&mut new(), "cuont").unwrap_err().to_string();
    assert!(error.starts_with("error: unknown command `cuont`\n"), "{error}");
}

#[test]
fn the_fast_map() {
    let new: fn() -> Map = FastMap::new;
    let len: fn(&Map) -> usize = FastMap::len;
    let is_empty: fn(&Map) -> bool = FastMap::is_empty;
    let clear: fn(&mut Map) = FastMap::clear;
    let get: for<'a> fn(&'a Map, &str) -> Option<&'a u8> = FastMap::get::<str>;
    let get_mut: for<'a> fn(&'a mut Map, &str) -> Option<&'a mut u8> = FastMap::get_mut::<str>;
    let contains_key: fn(&Map, &str) -> bool = FastMap::contains_key::<str>;
    let insert: fn(&mut Map, String, u8) -> Option<u8> = FastMap::insert;
    let remove: fn(&mut Map, &str) -> Option<u8> = FastMap::remove::<str>;

    let mut map = new();
    assert_eq!([1, 2].map(|value| insert(&mut map, "a".into(), value)), [None, Some(1)]);
    *get_mut(&mut map, "a").unwrap() += 1;
    let once = Box::new(7);
    let made: &mut u8 = map.get_or_insert_with("b".into(), || *{ once });
    assert_eq!(*made, 7);
    assert_eq!((get(&map, "a"), contains_key(&map, "c"), len(&map)), (Some(&3), false, 2));
    assert_eq!(remove(&mut map, "b"), Some(7));
    assert_eq!(map.iter().collect::<Vec<(&String, &u8)>>(), [(&"a".to_owned(), &3)]);
    clear(&mut map);
    assert!(is_empty(&map));

    type Hashed = FastMap<u8, u8, RandomState>;
    let with_hasher: fn(RandomState) -> Hashed = FastMap::with_hasher;
    assert_eq!(with_hasher(RandomState::new()).get(&1), None);
    assert_eq!(format!("{:?}", Hashed::from_iter([(1, 2)])), "{1: 2}");
}

#[test]
fn the_lab_table() {
    const DEFAULT_CAPACITY: NonZeroUsize = Table::DEFAULT_CAPACITY;
    let hash: fn(&'static str) -> u64 = lab_hash;
    let new: fn() -> Table = LabTable::new;
    let with_capacity: fn(NonZeroUsize) -> Table = LabTable::with_capacity;
    let len: fn(&Table) -> usize = LabTable::len;
    let is_empty: fn(&Table) -> bool = LabTable::is_empty;
    let capacity: fn(&Table) -> usize = LabTable::capacity;
    let clear: fn(&mut Table) = LabTable::clear;
    let slot: fn(&Table, usize) -> Option<(&String, &u8)> = LabTable::slot;
    let get: for<'a> fn(&'a Table, &'static str) -> Option<&'a u8> = LabTable::get;
    let get_mut: fn(&mut Table, Vec<u8>) -> Option<&mut u8> = LabTable::get_mut;
    let count: fn(&Table, &'static str) -> usize = LabTable::count;
    let insert: fn(&mut Table, String, u8) -> Option<u8> = LabTable::insert;
    let remove: fn(&mut Table, &'static str) -> Option<u8> = LabTable::remove;
    let probes: fn(&Table, &'static str) -> Vec<usize> = LabTable::probes;

    assert_eq!((hash("Charmander"), lab_hash(b"ad")), (2_334_981, 391));
    assert_eq!((DEFAULT_CAPACITY.get(), capacity(&new())), (31, 31));
    let mut table = with_capacity(DEFAULT_CAPACITY);
    assert_eq!([1, 2].map(|value| insert(&mut table, "ad".into(), value)), [None, Some(1)]);
    let once = Box::new(7);
    let made: &mut u8 = table.get_or_insert_with("ba".into(), || *{ once });
    assert_eq!(*made, 7);
    *get_mut(&mut table, b"ad".into()).unwrap() += 1;
    assert_eq!((get(&table, "ad"), count(&table, "ba"), len(&table)), (Some(&3), 1, 2));
    assert_eq!(probes(&table, "ba"), [19, 20]);
    assert_eq!(slot(&table, 20), Some((&"ba".to_owned(), &7)));
    assert_eq!(remove(&mut table, "ba"), Some(7));
    assert_eq!(table.iter().collect::<Vec<(usize, &String, &u8)>>(), [(19, &"ad".to_owned(), &3)]);
    assert_eq!(table.to_string(), "1/31\n  [19:ad->3]");
    clear(&mut table);
    assert!(is_empty(&table));
}

#[test]
fn the_ordered_set() {
    let len: fn(&Set) -> usize = OrderedSet::len;
    let is_empty: fn(&Set) -> bool = OrderedSet::is_empty;
    let clear: fn(&mut Set) = OrderedSet::clear;
    let insert: fn(&mut Set, String) -> bool = OrderedSet::insert;
    let count: fn(&Set, &str) -> usize = OrderedSet::count::<str>;
    let remove: fn(&mut Set, &str) -> bool = OrderedSet::remove::<str>;

    let mut set: Set = const { OrderedSet::new() };
    assert_eq!(["dog", "dog"].map(|item| insert(&mut set, item.into())), [true, false]);
    set.extend(["cat", "eel"].map(String::from));
    assert!(remove(&mut set, "eel"));
    assert_eq!((len(&set), set.iter().len(), count(&set, "cat")), (2, 2, 1));
    assert_eq!(set.iter().rev().collect::<Vec<&String>>(), ["dog", "cat"]);
    assert_eq!(set, Set::from_iter(["dog", "cat"].map(String::from)));
    assert_eq!(format!("{set} {set:#}"), "cat,dog cat dog");
    clear(&mut set);
    assert!(is_empty(&set));
}

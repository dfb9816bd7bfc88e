//! What a command answers, before it is put into words.

use super::names::{Known, KnownMove};
use crate::catalog::{Species, Table, TableView};
use crate::pokemon::{Element, Name, Pokemon, Type};
use crate::rules::battle::Counter;
use crate::rules::catch::{Encounter, Medals, Odds, Outcome, Throw, Tier};
use crate::syntax::print::Record;

#[derive(Debug)]
pub(crate) enum Reply {
    Nothing,
    Added {
        name: Name,
        total: u32,
        is_new: bool,
    },
    Count(usize),
    Pokemon(Record),
    NoSuchPokemon {
        name: Name,
        exactly: bool,
    },
    Dex {
        pokemon: Vec<Pokemon>,
        out_of: usize,
    },
    Released(Vec<Pokemon>),
    Undone {
        restored: usize,
        removed: usize,
    },
    Spawned(Encounter),
    Thrown {
        encounter: Encounter,
        chance: f64,
        outcome: Outcome,
    },
    Left(Option<Encounter>),
    Medal(Element, Tier),
    Medals(Medals),
    Odds(Box<OddsReply>),
    /// A turn of a hunt: what happened, and then what is asked.
    Hunt(Vec<Reply>, Question),
    Catches(Vec<Pokemon>),
    Battle(Box<[Strike; 2]>),
    Table(Table, Box<TableView>),
    Cards(Vec<Card>),
    Weak(Box<Weaknesses>),
    Coverage(Box<Coverage>),
    Counters(Box<Counters>),
    Moves(Species),
    /// Each standard type's multipliers as the attacker.
    Chart(Vec<Multipliers>),
    Found(Vec<Species>),
    Help(Option<&'static str>),
    Imported(ImportSummary),
    Exported {
        count: usize,
        file: String,
    },
    Recording {
        file: String,
        is_on: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Ball,
    Berry,
    Curve,
    Continue,
}

impl Question {
    pub(crate) fn text(self) -> &'static str {
        match self {
            Self::Ball => "What type of ball do you wish to use? (Poke, Great, Ultra)",
            Self::Berry => "What berry do you wish to use? (None, Razz, SilverPinap, GoldenRazz)",
            Self::Curve => "Is this a curveball? (Yes or No)",
            Self::Continue => "Continue Catching Pokemon? (Y or N)",
        }
    }

    /// The answers that the question offers.
    pub(crate) fn options(self) -> impl Iterator<Item = &'static str> {
        let listed = self.text().split_once('(').map_or("", |(_, listed)| listed);
        listed.split([',', ' ', ')']).filter(|word| !word.is_empty() && *word != "or")
    }
}

#[derive(Debug)]
pub(crate) struct OddsReply {
    pub(crate) encounter: Encounter,
    pub(crate) odds: Odds,
    pub(crate) rate_is_given: bool,
    pub(crate) throw: Option<Throw>,
    pub(crate) balls: Option<u32>,
}

/// One side's move in a battle.
#[derive(Debug)]
pub(crate) struct Strike {
    pub(crate) attacker: Known,
    pub(crate) used: KnownMove,
    pub(crate) multiplier: f64,
}

/// A multiplier for each known type.
pub(crate) type Multipliers = Vec<(Type, f64)>;

#[derive(Debug)]
pub(crate) enum Card {
    Pokemon(Known),
    Move(KnownMove),
    Type { kind: Type, attacking: Multipliers, defending: Multipliers },
}

#[derive(Debug)]
pub(crate) struct Weaknesses {
    /// `None` where bare types were asked about.
    pub(crate) name: Option<Name>,
    pub(crate) types: crate::Types,
    pub(crate) multipliers: Multipliers,
}

#[derive(Debug)]
pub(crate) struct Coverage {
    pub(crate) attacks: Vec<KnownMove>,
    pub(crate) best: Multipliers,
    pub(crate) resisted_by: Vec<Species>,
}

#[derive(Debug)]
pub(crate) struct Counters {
    pub(crate) boss: Known,
    pub(crate) best: Vec<Counter>,
    /// How many were left out for having no GO stats.
    pub(crate) unrated: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ImportSummary {
    pub(crate) added: usize,
    pub(crate) duplicates: usize,
    pub(crate) skipped: usize,
    pub(crate) earlier_scans: usize,
    /// With `replace`, how many earlier GO imports had brought.
    pub(crate) dropped: Option<usize>,
}

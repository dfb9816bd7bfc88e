//! Help on what several commands share.

/// A page of help that is a list of terms.
#[derive(Debug)]
pub(crate) struct Topic {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) terms: &'static [(&'static str, &'static str)],
    pub(crate) example: &'static [&'static str],
}

pub(crate) static TOPICS: &[Topic] = &[
    Topic {
        name: "filter",
        about: "Terms that must all hold. `a,b` is either, and `!` in front negates.",
        terms: &[
            ("type:fire weak:ice resists:fire", "its types, and matchups"),
            ("name:char species:geodude", "part of the name; any form"),
            ("learns:ice_beam ability:levitate", "from the catalog"),
            ("legendary mythical", "also ultrabeast and paradox"),
            ("speed>100 speed:101.. gen:1..3", "also <, <=, >=, = and !="),
            ("total hp attack defense speed", "fields, with spattack and spdefense"),
            ("gen number", "fields: generation and dex number"),
            ("sort:-total,name limit:5", "order and cut; - is highest first"),
            ("forms", "for find: forms too"),
            ("level cp iv", "fields of your own; iv is a percentage"),
            ("caught shadow purified lucky", "your own; scanned is from a GO export"),
            ("spare spare:N", "outside its name's top N by CP and by IVs"),
        ],
        example: &["find type:fire speed>115 sort:-speed limit:3"],
    },
    Topic {
        name: "details",
        about: "What may follow a record's numbers, or a species after `add`, in any order.",
        terms: &[
            ("level 20.5", "in halves; a record may give a range, 20-21"),
            ("iv 15/14/13", "attack, defense and stamina; or an average, ~82.2"),
            ("cp 2387", "worked out for you where the level and IVs settle it"),
            ("shadow purified lucky", "as in Pokémon GO"),
            ("caught scanned", "caught here; brought by a GO export"),
            ("copy 2", "tells twins apart"),
        ],
        example: &["add Machamp level 30 iv 15/14/13 shadow", "best Machamp"],
    },
];

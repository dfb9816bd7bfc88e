//! The rows of the command table.

use super::{Group, Spec};
use crate::command::{Command, Directive};
use crate::state::Access;
use crate::syntax::grammar::{catalog, catching, collection, running};

/// `add` is first, as the command that a bare record stands for.
pub(crate) static COMMANDS: &[Spec] = &[
    Spec {
        name: "add",
        group: Group::Collection,
        forms: &[
            "SPECIES [level N] [iv A/D/S]",
            "NAME TYPE [TYPE] TOTAL HP ATK DEF SPA SPD SPE [DETAILS]",
        ],
        summary: "add a Pokémon",
        about: "A species brings its own types and stats. A record gives them itself, may be made up, and needs \
                no `add` in front. Namesakes are kept; one that is equal in every attribute is not. See also \
                `help details`.",
        example: &[
            "add Mewtwo level 20 iv 15/15/15",
            "add Zap Bot PLASMA SOUND 60 10 10 10 10 10 10",
        ],
        access: Access::Write,
        parse: collection::add,
    },
    Spec {
        name: "count",
        group: Group::Collection,
        forms: &["[NAME]"],
        summary: "count all, or one name",
        about: "Names match without regard to case, accents, spaces and punctuation.",
        example: &["add Mr. Mime", "count mr_mime"],
        access: Access::Read,
        parse: collection::count,
    },
    Spec {
        name: "remove",
        group: Group::Collection,
        forms: &["NAME", "exactly RECORD"],
        summary: "take out the best",
        about: "Takes out the best of that name (see `help best`) and prints its record. With `exactly` it takes \
                out the one that is equal to a record.",
        example: &["add Eevee level 5", "add Eevee level 30", "remove Eevee"],
        access: Access::Write,
        parse: collection::remove,
    },
    Spec {
        name: "best",
        group: Group::Collection,
        forms: &["NAME"],
        summary: "show the best of a name",
        about: "The best has the highest total, then the higher level, then the higher IVs, and then was added \
                first. What is unknown ranks lowest.",
        example: &["add Eevee level 20 iv 3/4/5", "add Eevee level 20 iv 15/15/14", "best Eevee"],
        access: Access::Read,
        parse: collection::best,
    },
    Spec {
        name: "dex",
        group: Group::Collection,
        forms: &["[FILTER]"],
        summary: "list your Pokémon",
        about: "By name, and the best first. `help filter` lists the terms.",
        example: &["add Onix level 12 iv 15/14/13", "add Zubat level 8 iv 2/9/4", "dex iv>=90"],
        access: Access::Read,
        parse: collection::dex,
    },
    Spec {
        name: "release",
        group: Group::Collection,
        forms: &["FILTER"],
        summary: "take out all that match",
        about: "Lists what it takes out; `undo` brings them back. `release spare` keeps each name's highest CP \
                and its best IVs.",
        example: &["add Zubat level 20 iv 15/15/15", "add Zubat level 8 iv 2/9/4", "release spare"],
        access: Access::Write,
        parse: collection::release,
    },
    Spec {
        name: "undo",
        group: Group::Collection,
        forms: &[""],
        summary: "take back the last change",
        about: "Takes back the last command that changed the collection, also in a later run. It is one step \
                deep, and a whole import or hunt is one step.",
        example: &["add Snorlax", "remove Snorlax", "undo"],
        access: Access::Write,
        parse: |input| Ok((input, Command::Undo.into())),
    },
    Spec {
        name: "spawn",
        group: Group::Catching,
        forms: &["[SPECIES [level N]]", "wild [FILTER]", "classic SPECIES level N"],
        summary: "meet a Pokémon",
        about: "Alone, it meets a Bulbasaur, Charmander or Caterpie under classic rules, where nothing flees. \
                With a species (at level 20 unless given) or `wild` it uses GO's rules. It replaces any open \
                encounter.",
        example: &["spawn wild type:water gen:1", "spawn Mewtwo level 25"],
        access: Access::Write,
        parse: catching::spawn,
    },
    Spec {
        name: "throw",
        group: Group::Catching,
        forms: &["BALL [BERRY] [CURVE] [QUALITY]"],
        summary: "throw a ball at it",
        about: "The ball is Poke, Great, Ultra, Premier or Master. After it, in any order: a berry (None, Razz, \
                SilverPinap, GoldenRazz, Nanab, Pinap), a curve (Yes or No) and a quality (Nice, Great, \
                Excellent). A catch joins your collection.",
        example: &["spawn", "throw Ultra GoldenRazz Yes"],
        access: Access::Write,
        parse: catching::throw,
    },
    Spec {
        name: "leave",
        group: Group::Catching,
        forms: &[""],
        summary: "end the encounter",
        about: "Until it is caught, flees or is left, an encounter stays open, also from one run to the next.",
        example: &["spawn Zubat", "leave"],
        access: Access::Write,
        parse: |input| Ok((input, Command::Leave.into())),
    },
    Spec {
        name: "odds",
        group: Group::Catching,
        forms: &["[SPECIES [level N] [rate BCR]] [BALL [BERRY] [CURVE] [QUALITY]] [balls N]"],
        summary: "the exact chance to catch",
        about: "With no species it is about the open encounter, and with no ball it is a table. `balls N` adds \
                the chance within N throws when it cannot flee, as in a raid. `rate` replaces the base catch \
                rate, which for later species is an estimate.",
        example: &[
            "odds Mewtwo level 20 Premier GoldenRazz Yes Excellent balls 10",
            "odds Dratini level 15",
        ],
        access: Access::Read,
        parse: catching::odds,
    },
    Spec {
        name: "hunt",
        group: Group::Catching,
        forms: &["[wild]"],
        summary: "the guided catching game",
        about: "Spawns, and asks for a ball, a berry and a curve until the encounter ends. `wild` uses GO's \
                rules. `quit` or Ctrl-C ends the hunt and keeps the catches.",
        example: &["hunt"],
        access: Access::Write,
        parse: catching::hunt,
    },
    Spec {
        name: "medal",
        group: Group::Catching,
        forms: &["[TYPE TIER]"],
        summary: "set or list type medals",
        about: "The tiers none, bronze, silver, gold and platinum give a factor of 1, 1.1, 1.2, 1.3 and 1.4 \
                under GO's rules. Two types average.",
        example: &["medal psychic gold", "medal"],
        access: Access::Write,
        parse: catching::medal,
    },
    Spec {
        name: "seed",
        group: Group::Catching,
        forms: &["N"],
        summary: "restart the random stream",
        about: "The same seed gives the same spawns and throws on every machine.",
        example: &["seed 7", "spawn", "seed 7", "spawn"],
        access: Access::None,
        parse: catching::seed,
    },
    Spec {
        name: "battle",
        group: Group::Matchups,
        forms: &["POKEMON MOVE POKEMON MOVE"],
        summary: "whose move hits harder",
        about: "The move with the higher type multiplier wins. Abilities, stats and learnsets play no part. A \
                name is looked up in your definitions, then the catalog, then your collection.",
        example: &["battle Charmander flamethrower Squirtle water_gun"],
        access: Access::Read,
        parse: catalog::battle,
    },
    Spec {
        name: "info",
        group: Group::Matchups,
        forms: &["NAME"],
        summary: "a species, move or type",
        about: "Takes forms as people write them, and dex numbers. A name that is both a move and a type shows \
                both cards.",
        example: &["info Alolan Raichu"],
        access: Access::Read,
        parse: catalog::info,
    },
    Spec {
        name: "weak",
        group: Group::Matchups,
        forms: &["POKEMON", "TYPE [TYPE]"],
        summary: "what hurts it most",
        about: "Every attacking type, grouped by its multiplier.",
        example: &["weak Charizard"],
        access: Access::Read,
        parse: catalog::weak,
    },
    Spec {
        name: "counters",
        group: Group::Matchups,
        forms: &["POKEMON [FILTER]"],
        summary: "your best six for a raid",
        about: "Ranks your own Pokémon against a GO raid boss by their types, their attack and bulk at their \
                level, and the shadow bonus. Moves play no part, since most exports have none.",
        example: &[
            "add Kyogre level 25 iv 14/15/13",
            "add Mamoswine level 30 iv 15/10/12 shadow",
            "counters Groudon",
        ],
        access: Access::Read,
        parse: catalog::counters,
    },
    Spec {
        name: "coverage",
        group: Group::Matchups,
        forms: &["MOVE_OR_TYPE..."],
        summary: "what a set of moves hits",
        about: "The best multiplier against each type, and the species that resist every one of the attacks.",
        example: &["coverage ice beam thunderbolt"],
        access: Access::Read,
        parse: catalog::coverage,
    },
    Spec {
        name: "moves",
        group: Group::Matchups,
        forms: &["SPECIES"],
        summary: "what it can learn",
        about: "Its moves in any game of the main series, with those of its earlier stages, by type.",
        example: &["moves Magikarp"],
        access: Access::None,
        parse: catalog::moves,
    },
    Spec {
        name: "chart",
        group: Group::Matchups,
        forms: &[""],
        summary: "the type chart",
        about: "Each row attacks each column. It includes what you have defined for the standard types.",
        example: &["chart"],
        access: Access::Read,
        parse: |input| Ok((input, Command::Chart.into())),
    },
    Spec {
        name: "find",
        group: Group::Matchups,
        forms: &["FILTER"],
        summary: "search the catalog",
        about: "Species in dex order, and their forms too with the term `forms`. `help filter` lists the terms.",
        example: &["find type:ghost learns:will_o_wisp speed>=130"],
        // It asks for the definitions itself if a term needs them.
        access: Access::None,
        parse: catalog::find,
    },
    Spec {
        name: "define",
        group: Group::Definitions,
        forms: &[
            "species NAME TYPE [TYPE]",
            "move NAME TYPE",
            "effective|ineffective TYPE TYPE...",
        ],
        summary: "make up or override",
        about: "`effective` and `ineffective` make the first type x2 or x0.5 against each of the others. The \
                latest word on a pair holds; other pairs keep the chart's value, or x1.",
        example: &[
            "define species Sparky plasma",
            "define move Arc plasma",
            "define effective plasma water",
            "battle Sparky arc Squirtle tackle",
        ],
        access: Access::Write,
        parse: catalog::define,
    },
    Spec {
        name: "forget",
        group: Group::Definitions,
        forms: &["species|move|effective|ineffective KEY"],
        summary: "drop a definition",
        about: "The tables are then as if it had never been made.",
        example: &["define species Sparky plasma", "forget species Sparky", "table species"],
        access: Access::Write,
        parse: catalog::forget,
    },
    Spec {
        name: "table",
        group: Group::Definitions,
        forms: &["species|moves|effective|ineffective [KEY]"],
        summary: "look inside a hash table",
        about: "The slots and load of one of the four lab tables that hold the definitions. With a key, its \
                hash and each probe.",
        example: &["define species ad fire", "define species ba water", "table species ba"],
        access: Access::Read,
        parse: catalog::show_table,
    },
    Spec {
        name: "import",
        group: Group::Files,
        forms: &["FILE [skip] [replace]"],
        summary: "read Pokémon from a file",
        about: "Reads a Poke Genie or Calcy IV export, a stat table, records, or an export of its own; `-` is \
                standard input. A bad row stops it all, unless you say `skip`. `replace` first drops what \
                earlier GO exports brought.",
        example: &["add Ditto", "export box.csv", "remove Ditto", "import box.csv"],
        // It takes the lock itself, once the file has been read.
        access: Access::None,
        parse: running::import,
    },
    Spec {
        name: "export",
        group: Group::Files,
        forms: &["FILE [overwrite] [FILTER]"],
        summary: "write them to a file",
        about: "The ending picks the format: .csv, .json, .txt (records) or .pdx (the whole state as commands). \
                Each reads back without loss.",
        example: &["add Lapras", "export water.json type:water"],
        // What is pending is saved before it reads.
        access: Access::None,
        parse: running::export,
    },
    Spec {
        name: "source",
        group: Group::Files,
        forms: &["FILE"],
        summary: "run a script",
        about: "Runs each line of the file here, and stops at the first error. Paths within it are from its \
                own folder.",
        example: &["add Ditto", "export start.pdx", "source start.pdx"],
        access: Access::None,
        parse: running::source,
    },
    Spec {
        name: "record",
        group: Group::Files,
        forms: &["FILE [overwrite]", "off"],
        summary: "record what you type",
        about: "Writes the present state and a seed, and then each line as you run it: as a script (.pdx), or \
                with its answers as a transcript (.pdxt) for `pdx test`.",
        example: &["record catch.pdxt", "spawn", "record off"],
        access: Access::None,
        parse: running::record,
    },
    Spec {
        name: "help",
        group: Group::Session,
        forms: &["[COMMAND]"],
        summary: "explain a command",
        about: "`help filter` and `help details` explain what several commands share.",
        example: &["help count"],
        access: Access::None,
        parse: running::help,
    },
    Spec {
        name: "quit",
        group: Group::Session,
        forms: &[""],
        summary: "leave; also exit, Ctrl-D",
        about: "Ends the prompt or the script. There is nothing to save: each change was saved before its answer.",
        example: &["quit"],
        access: Access::None,
        parse: |input| Ok((input, Directive::Quit.into())),
    },
    Spec {
        name: "exit",
        group: Group::Session,
        forms: &[""],
        summary: "the same as quit",
        about: "Ends the prompt or the script.",
        example: &["exit"],
        access: Access::None,
        parse: |input| Ok((input, Directive::Quit.into())),
    },
];

//! No text in a value changes how a line is parsed.

use pdx::Session;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::support::seeded;

/// What would mean something if it were typed.
const PIECES: [&str; 36] = [
    "\"",
    "\\",
    "\\\"",
    "#",
    " #",
    "$",
    "$x",
    "$(count)",
    ";",
    "; count",
    ",",
    ":",
    "!",
    "..",
    ">",
    "=",
    " ",
    "\n",
    "\r\n",
    "_",
    "é",
    "ピ",
    "zq",
    "5",
    "where",
    "exactly",
    "by",
    "vs",
    "end",
    "shiny",
    "level 5",
    "total>0",
    "type:fire",
    "sort:cp",
    "tag",
    "surplus",
];

fn awkward_text() -> impl Strategy<Value = String> {
    prop::collection::vec(select(&PIECES[..]), 0..5).prop_map(|pieces| pieces.concat())
}

/// A session in which `$x` is `text`. Most terms fit the one Pokémon that it holds.
fn holding(text: &str) -> Session {
    let mut session = Session::with_seed(0);
    session.run("add Charmander level 5 shiny nickname ØØ tag ØØ").unwrap();
    session.set("x", text);
    session
}

/// Whether `text` may be a name, by the library's rule, which involves no parser.
fn is_name(text: &str) -> bool {
    pdx::Pokemon::new(text, "fire".parse::<pdx::Type>().unwrap().into(), [1; 6].into()).is_ok()
}

fn names(pokemon: &Value) -> Vec<&str> {
    pokemon.as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn text_comes_back_whole_from_echo(text in awkward_text()) {
        let answer = holding(&text).value("echo <$x> $x end").unwrap();
        prop_assert_eq!(&answer["text"], &json!(format!("<{text}> {text} end")));
    }

    #[test]
    fn text_is_one_name_or_an_invalid_one(text in awkward_text()) {
        let mut session = holding(&text);
        prop_assert!(session.value("remove $x").unwrap_or_default().is_null());
        prop_assert!(session.value("release $x").is_err());
        match session.run("add $x WATER 6 1 1 1 1 1 1") {
            Ok(_) => {
                let name = session.value("dex type:water").unwrap()[0]["name"].clone();
                prop_assert_eq!(name.as_str(), Some(text.trim()));
                prop_assert_eq!(session.value("count $x").unwrap(), 1);
                prop_assert_eq!(session.value("count $x type:water").unwrap(), 1);
                // A filter takes no bare number, whether it is typed or a value.
                if !text.trim().bytes().all(|byte| byte.is_ascii_digit()) {
                    let listed = session.value("dex $x").unwrap();
                    prop_assert_eq!(names(&listed), [text.trim()]);
                }
                prop_assert_eq!(&session.value("remove $x").unwrap()["name"], &name);
            }
            Err(error) => {
                prop_assert!(!is_name(&text), "{error}");
                prop_assert!(error.to_string().contains("a name"), "{error}");
            }
        }
        let left = session.value("dex").unwrap();
        prop_assert_eq!(names(&left), ["Charmander"]);
    }

    #[test]
    fn text_is_one_nickname_and_one_value_of_a_term(text in awkward_text()) {
        let mut session = holding(&text);
        match session.run("add Mew nickname $x level 7") {
            Ok(_) => {
                let mew = session.value("best Mew").unwrap();
                prop_assert_eq!(mew["nickname"].as_str(), Some(text.trim()));
                prop_assert_eq!((&mew["level"], &mew["shiny"]), (&json!(7), &json!(false)));
            }
            Err(error) => prop_assert!(error.to_string().contains("valid nickname"), "{error}"),
        }
        let mews = session.value("count Mew").unwrap();
        if is_name(&text) {
            prop_assert_eq!(session.value("count nickname:$x").unwrap(), mews);
            prop_assert_eq!(session.value("count tag:$x").unwrap(), 0);
            prop_assert_eq!(session.value("count tag:$x,ØØ").unwrap(), 1);
        } else {
            prop_assert!(session.value("count nickname:$x").is_err());
        }
        // Two values would make `fire` one of them.
        session.set("x", format!("fire,{text}zq"));
        prop_assert!(session.value("count type:$x").is_err());
    }
}

//! `--json`: one object for each command, with the promised fields.

use serde_json::{Value, json};

use crate::support::{Home, Json};

#[track_caller]
fn assert_has(answer: &Value, fields: &Value) {
    for (key, value) in fields.as_object().unwrap() {
        assert_eq!(answer.get(key), Some(value), "`{key}` in {answer}");
    }
}

#[test]
fn the_promised_fields_are_there() {
    let mut session = Json::new();
    let pikachu = json!({
        "name": "Pikachu", "types": ["electric"], "total": 320, "hp": 35, "attack": 55,
        "defense": 40, "spattack": 50, "spdefense": 50, "speed": 90, "level": null, "cp": null,
    });
    for (line, fields) in [
        ("Pikachu ELECTRIC 320 35 55 40 50 50 90", json!({ "command": "add", "added": true })),
        ("add Pikachu", json!({ "added": false })),
        ("count", json!({ "command": "count", "count": 1 })),
        ("remove Mew", json!({ "pokemon": null })),
        ("spawn Abra level 7.5", json!({ "name": "Abra", "level": 7.5 })),
        (
            "odds Master balls 2",
            json!({ "chance": 1.0, "within": 1.0, "before_fleeing": 1.0, "estimated": false }),
        ),
        ("throw Master", json!({ "outcome": "caught", "chance": 1.0 })),
        (
            "battle Charmander ember Squirtle bubble",
            json!({ "multipliers": [0.5, 2], "winner": 2 }),
        ),
        ("battle Mew tackle Mew tackle", json!({ "winner": null })),
    ] {
        assert_has(&session.ask(line), &fields);
    }
    assert_has(&session.ask("best Pikachu")["pokemon"], &pikachu);
    assert_has(&session.list("dex")[1], &pikachu);
    for species in
        [session.list("find number:25")[0].clone(), session.ask("info 25")["pokemon"].clone()]
    {
        assert_has(&species, &pikachu);
        assert_eq!(species["number"], 25);
    }
    assert_has(
        &session.ask("weak Charizard")["multipliers"],
        &json!({ "rock": 4, "grass": 0.25, "ground": 0, "normal": 1 }),
    );
}

/// Whether `line` starts with a keyword of the language, which prints no JSON of its own.
fn is_statement(line: &str) -> bool {
    let keywords = ["let", "assert", "for", "repeat", "while", "if", "else", "end"];
    line.split(' ').next().is_some_and(|first| keywords.contains(&first))
}

#[test]
fn every_example_of_every_command_prints_one_object_a_line() {
    for spec in Json::new().ask("help")["commands"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|spec| spec["name"] != "hunt" && spec["name"] != "duel")
    {
        let lines: Vec<&str> =
            spec["example"].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect();
        let output = Home::new().piped(&["--json"], lines.join("\n")).ok();
        let commands: Vec<Value> = output
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["command"].clone())
            .collect();
        if lines.iter().any(|line| is_statement(line)) {
            assert!(commands.iter().all(|name| !is_statement(name.as_str().unwrap())));
            continue;
        }
        // The file that the example of `source` runs holds one `add`.
        let expected = lines
            .iter()
            .map(|line| line.split(' ').next().unwrap())
            .map(|word| if word == "source" { "add" } else { word });
        assert_eq!(commands, expected.collect::<Vec<_>>());
    }
}

#[test]
fn a_failure_is_an_object_too() {
    let ran = Home::new()
        .piped(&["--json", "--keep-going"], "count\n\ninfo Pikchu\nhunt\n")
        .fails(1, "Pikchu");
    let objects: Vec<Value> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_has(
        &objects[1],
        &json!({ "error": "unknown Pokémon, move or type `Pikchu`", "line": 3, "column": 6 }),
    );
    assert!(objects[2]["error"].as_str().unwrap().contains("--json"));
}

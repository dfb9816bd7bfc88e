//! Whether an answer keeps the promise of a released one.

use serde_json::{Value, json};

/// What a transcript shows for one line. An error's advice may grow, and an answer that had
/// no warning may gain some, since those go to standard error.
pub fn keeps_text(released: &str, now: &str) -> bool {
    if released == "error:" {
        return now.starts_with("error: ");
    }
    if !released.starts_with("error: ") {
        return released == now || released == without_warnings(now);
    }
    let [(released, released_advice), (now, advice)] =
        [released, now].map(|error| error.split_once("\n  = ").unwrap_or((error, "")));
    released == now && keeps_advice(released_advice, advice)
}

/// An answer without the warnings above it. A warning's further lines are indented.
fn without_warnings(mut text: &str) -> &str {
    let mut is_in_warning = false;
    while text.starts_with("warning: ") || is_in_warning && text.starts_with("  ") {
        is_in_warning = true;
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
    text
}

/// Every released word and mark is still there, in order.
fn keeps_advice(released: &str, now: &str) -> bool {
    let mut now = pieces(now);
    pieces(released).all(|piece| now.any(|other| other == piece))
}

/// Words and marks, but for the commas and the `or` that move when a list grows.
fn pieces(advice: &str) -> impl Iterator<Item = &str> {
    let is_mark = |letter: char| !letter.is_alphanumeric();
    advice
        .split_inclusive(is_mark)
        .flat_map(move |piece| {
            let (word, mark) = piece.split_at(piece.trim_end_matches(is_mark).len());
            [word, mark.trim()]
        })
        .filter(|piece| !["", ",", "or"].contains(piece))
}

/// One answer of `--json`. As [`keeps_json`], and a failure's advice may grow.
pub fn keeps_json_answer(released: &Value, now: &Value) -> bool {
    let (Some(fields), Some(_)) = (released.as_object(), released.get("error")) else {
        return keeps_json(released, now);
    };
    let advice = |help: &Value| -> Option<String> {
        let lines: Option<Vec<&str>> = help.as_array()?.iter().map(Value::as_str).collect();
        Some(lines?.join("\n"))
    };
    fields.iter().all(|(key, released)| {
        now.get(key).is_some_and(|now| match (key.as_str(), advice(released), advice(now)) {
            ("help", Some(released), Some(now)) => keeps_advice(&released, &now),
            _ => keeps_json(released, now),
        })
    })
}

/// Objects may gain fields at any depth. Lists keep their length, and the rest its value.
pub fn keeps_json(released: &Value, now: &Value) -> bool {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => released
            .iter()
            .all(|(key, released)| now.get(key).is_some_and(|now| keeps_json(released, now))),
        (Value::Array(released), Value::Array(now)) => {
            released.len() == now.len() && released.iter().zip(now).all(|(a, b)| keeps_json(a, b))
        }
        _ => released == now,
    }
}

/// Each line keeps its bytes and its line end, and may gain cells between the two.
pub fn keeps_csv(released: &str, now: &str) -> bool {
    let keeps_line = |(released, now): (&str, &str)| {
        let [(released, released_end), (now, end)] =
            [released, now].map(|line| line.split_at(line.trim_end_matches(['\r', '\n']).len()));
        let gained = now.strip_prefix(released);
        end == released_end && gained.is_some_and(|new| new.is_empty() || new.starts_with(','))
    };
    let is_rectangular = csv::Reader::from_reader(now.as_bytes()).records().all(|row| row.is_ok());
    is_rectangular
        && released.lines().count() == now.lines().count()
        && released.split_inclusive('\n').zip(now.split_inclusive('\n')).all(keeps_line)
}

#[test]
fn only_an_errors_advice_may_grow() {
    let error = |advice: &str| format!("error: no\n  | x\n  | ^{advice}");
    let released = error("\n  = expected `red` or `tan`");
    assert!(keeps_text(&released, &error("\n  = expected `red`, `tan` or\n    `sky`\n  = more")));
    assert!(keeps_text(&error(""), &released));
    assert!(keeps_text("error:", &released));
    for now in [
        error(""),
        error("\n  = expected `red`"),
        error("\n  = expected `red` or `tank`"),
        error("\n  = expected `tan` or `red`"),
        released.replace("no", "no more"),
        released.replace('^', " ^"),
    ] {
        assert!(!keeps_text(&released, &now), "{now}");
    }
    assert!(!keeps_text("error:", "1"));
    assert!(!keeps_text("1\n  = a", "1\n  = a b"));
}

#[test]
fn an_answer_may_gain_a_warning_but_not_lose_one() {
    assert!(keeps_text("Added 1.", "warning: odd\n  line 2\nAdded 1."));
    assert!(!keeps_text("Added 1.", "warning: odd\n  line 2\nAdded 2."));
    assert!(!keeps_text("Added 1.", "  line 2\nAdded 1."));
    assert!(!keeps_text("warning: odd\nAdded 1.", "Added 1."));
}

#[test]
fn json_may_only_gain_fields() {
    let released = json!({ "a": [{ "b": 1 }], "c": null });
    assert!(keeps_json_answer(&released, &json!({ "a": [{ "b": 1, "x": 2 }], "c": null, "y": 3 })));
    for now in [
        json!({ "a": [{ "b": 1 }] }),
        json!({ "a": [{ "b": 2 }], "c": null }),
        json!({ "a": [{ "b": 1 }], "c": 0 }),
        json!({ "a": [{ "b": 1 }, { "b": 1 }], "c": null }),
    ] {
        assert!(!keeps_json_answer(&released, &now), "{now}");
    }
    let failure = |error: &str, help: &[&str]| json!({ "error": error, "help": help });
    let released = failure("no", &["try a"]);
    assert!(keeps_json_answer(&released, &failure("no", &["try a or b", "more"])));
    assert!(!keeps_json_answer(&released, &failure("no", &["try b"])));
    assert!(!keeps_json_answer(&released, &failure("no more", &["try a"])));
}

#[test]
fn csv_may_only_gain_columns_at_the_end() {
    let released = "a,b\n1,2\n";
    assert!(keeps_csv(released, "a,b,c\n1,2,\n"));
    for now in [
        "a,c,b\n1,,2\n",
        "a,b\n1,23\n",
        "a,b,c\n1,2\n",
        "a,b\n",
        "a,b\n1,2\n3,4\n",
        "a,b\r\n1,2\r\n",
    ] {
        assert!(!keeps_csv(released, now), "{now}");
    }
}

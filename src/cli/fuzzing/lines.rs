//! The targets whose input is typed.

use std::slice;

use serde_json::Value;

use super::checks::{FORMATS, assert_round_trips, evaluator, run_checked};
use super::screen::{LineScreen, Lot};
use crate::answer::AnswerFormat;
use crate::cli::prompt::assist;
use crate::evaluator::Evaluator;
use crate::syntax::grammar;
use crate::text::has_value;

/// Lines of any bytes, as text and as JSON, and at the prompt.
pub fn commands(bytes: &[u8]) {
    let (mut evaluator, lot) = (evaluator(), Lot::of(bytes));
    evaluator.output.format =
        if lot.is_one_in(3) { AnswerFormat::Json } else { AnswerFormat::Text };
    run_checked(&mut evaluator, bytes, lot);
    assert_round_trips(&mut evaluator, lot.pick(&FORMATS));
    if lot.is_one_in(17) {
        assist(String::from_utf8_lossy(bytes).lines().last().unwrap_or(""), &mut evaluator);
    }
}

/// A script, with a variable of each kind to read. A syntax error must point into its line, and
/// the prompt must cope with each line, whole or half typed.
pub fn language(text: &str) {
    const VARIABLES: &str = r#"add Mew level 5 iv 1/2/3
        let n = 3
        let text = "a \" # $n"
        let list = $(dex)
        let mine = $list.0
        let trial = $(simulate 2 Abra Ultra)"#;
    let (mut evaluator, lot) = (evaluator(), Lot::of(text.as_bytes()));
    evaluator.capture(VARIABLES).1.unwrap();
    for line in text.lines() {
        if let Err(error) = grammar::parse_line(line) {
            assert!(error.span.is_none_or(|span| line.get(span.range()).is_some()));
        }
        if lot.is_one_in(5) {
            assist(line, &mut evaluator);
            assist(&line[..line.floor_char_boundary(line.len() / 2)], &mut evaluator);
        }
    }
    run_checked(&mut evaluator, text.as_bytes(), lot);
    assert_round_trips(&mut evaluator, lot.pick(&FORMATS));
}

/// Each line as the record of an `add`.
pub fn records(text: &str) {
    let (mut evaluator, lot) = (evaluator(), Lot::of(text.as_bytes()));
    for line in text.split(['\n', '\r']) {
        run_checked(&mut evaluator, format!("add {line}").as_bytes(), lot);
    }
    assert_round_trips(&mut evaluator, &FORMATS);
}

/// One filter, for each kind of command that takes one.
pub fn filter(text: &str) {
    let mut evaluator = evaluator();
    for line in ["add Mew level 5 iv 1/2/3 shadow", "add Mew", "Zap PLASMA 6 1 1 1 1 1 1"] {
        evaluator.capture(line).1.unwrap();
    }
    for command in ["dex", "release", "spawn wild"] {
        let line = format!("{command} {text}");
        if LineScreen::passes(&line) {
            let _ = evaluator.capture(&line);
        }
    }
}

/// The words of a trainer battle. Its answer's own line must give the same battle.
pub fn battle(text: &str) {
    if has_value(text) || text.contains(['\n', '\r']) {
        return;
    }
    let mut evaluator = evaluator();
    for line in ["add Machamp cp 1400 shadow", "add Mew", "Zap PLASMA 60 10 10 10 10 10 10"] {
        evaluator.capture(line).1.unwrap();
    }
    // Best play may rightly take seconds, which would starve the parser of runs.
    let line = format!("battle {text} quick");
    let mut answer = |line: &str| {
        evaluator.output.format = AnswerFormat::Text;
        evaluator.capture(line).1.ok()?;
        evaluator.output.format = AnswerFormat::Json;
        serde_json::from_str::<Value>(&evaluator.capture(line).0).ok()
    };
    // A comment may hide the word `quick`, and without `vs` it may be a battle by type.
    let Some(first) = (!text.contains('#')).then(|| answer(&line)).flatten() else { return };
    if let Some(again) = first["line"].as_str() {
        assert_eq!(answer(again).as_ref(), Some(&first));
    }
}

/// A calc. Its answer's own line must have the same answer, and its chances must be chances.
pub fn calc(text: &str) {
    // A value or a second line could run any command.
    if has_value(text) || text.contains(['\n', '\r']) {
        return;
    }
    let mut evaluator = evaluator();
    let Some(answer) = figures(&mut evaluator, text) else { return };
    let line = answer["line"].as_str().unwrap();
    assert_eq!(figures(&mut evaluator, line).as_ref(), Some(&answer));
    let by_ability =
        answer["by_ability"].as_array().map_or(slice::from_ref(&answer), Vec::as_slice);
    for chances in by_ability.iter().flat_map(|figures| [&figures["ko"], &figures["ko_by_turn"]]) {
        let chances: Vec<f64> = serde_json::from_value(chances.clone()).unwrap();
        assert!([&[0.0], &chances[..], &[1.0]].concat().is_sorted(), "{chances:?}");
    }
    evaluator.output.format = AnswerFormat::Text;
    evaluator.capture(&format!("damage {text}")).1.unwrap();
    if Lot::of(text.as_bytes()).allows_slow_work() {
        for command in ["ohko", "survive"] {
            let _ = evaluator.capture(&format!("{command} {text}"));
        }
    }
}

/// The answer to `calc`, without the caveats, which tell what was left unwritten.
fn figures(evaluator: &mut Evaluator, calc: &str) -> Option<Value> {
    evaluator.output.format = AnswerFormat::Json;
    let (printed, result) = evaluator.capture(&format!("damage {calc}"));
    // With numbers after it, `damage` may be the name in a record.
    if result.is_err() || !evaluator.context.state.cached_pokedex().is_empty() {
        return None;
    }
    let mut answer: Value = serde_json::from_str(&printed).unwrap();
    answer["caveats"].take();
    for outcome in answer.get_mut("by_ability").and_then(Value::as_array_mut).into_iter().flatten()
    {
        outcome["caveats"].take();
    }
    Some(answer)
}

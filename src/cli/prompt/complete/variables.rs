//! The variables, and the fields of one, that may come next.

use rustyline::completion::Pair;

use crate::cli::prompt::outline::{Declaration, LineOutline};
use crate::evaluator::Evaluator;
use crate::game::catalog::Species;
use crate::syntax::Value;

/// The candidates for `typed`, which is a `$` and all that follows it, and where in it they start.
/// `entered` is all that is in the editor, up to the cursor.
pub(super) fn candidates(typed: &str, entered: &str, evaluator: &Evaluator) -> (usize, Vec<Pair>) {
    let open_block = evaluator.blocks.lines().iter().map(|line| line.text.as_str());
    let lines = open_block.chain(entered.lines());
    let declared: Vec<_> = lines.flat_map(|line| LineOutline::of(line).declarations).collect();
    let (start, owner) = match typed.rsplit_once('.') {
        Some((owner, _)) => (owner.len() + 1, Some(owner)),
        None => (0, None),
    };
    let names = match owner {
        Some(owner) => likely_value(owner, &declared, evaluator).map(|it| it.keys()),
        None => {
            let coming = declared.iter().map(|it| it.name).filter(|name| !name.is_empty());
            let names = evaluator.variables.names().into_iter().chain(coming);
            Some(names.map(|name| format!("${name}")).collect())
        }
    };
    let pair = |name: String| {
        // A dot may yet follow what has fields.
        let value = likely_value(&format!("{}{name}", &typed[..start]), &declared, evaluator);
        let end = if value.is_some_and(|it| it.keys().is_empty()) { " " } else { "" };
        Pair { replacement: format!("{name}{end}"), display: name }
    };
    let fitting = names.into_iter().flatten().filter(|name| name.starts_with(&typed[start..]));
    (start, fitting.map(pair).collect())
}

/// The value of `path`, such as `$trial.balls.0`, or one like what it will have when its line runs.
fn likely_value(path: &str, declared: &[Declaration<'_>], evaluator: &Evaluator) -> Option<Value> {
    let mut steps = path.strip_prefix('$')?.split('.');
    let name = steps.next()?;
    let current = evaluator.variables.get(name).cloned();
    let root = match declared.iter().rfind(|it| it.name == name).and_then(|it| it.items) {
        // Most loops whose items have fields go through Pokémon.
        Some(items) => likely_value(items, &[], evaluator)
            .and_then(|list| list.field("0"))
            .or_else(|| current.filter(|value| !value.keys().is_empty()))
            .or_else(any_pokemon),
        None => current,
    };
    steps.try_fold(root?, |value, key| value.field(key))
}

fn any_pokemon() -> Option<Value> {
    Some(Value::object(Some(Species::all().next()?.pokemon()), Vec::new()))
}

//! How answers write a figure, so that none looks surer than it is.

use serde_json::{Value, json};

use crate::game::rules::catch::Figure;

/// A chance as a percentage. One that is not certain is never rounded to 100%.
pub(super) fn percent(chance: f64) -> String {
    if chance < 1.0 && chance > 0.9995 {
        ">99.9%".to_owned()
    } else {
        format!("{:.1}%", chance * 100.0)
    }
}

/// `20.0% to 31.6%`, or just one end where the two read the same.
pub(super) fn span(figure: Figure, write: impl Fn(f64) -> String) -> String {
    let (min, max) = (write(figure.min), write(figure.max));
    if min == max { min } else { format!("{min} to {max}") }
}

/// As [`span`], with `about` in front of a single number that may be off.
pub(super) fn hedged(figure: Figure, write: impl Fn(f64) -> String) -> String {
    let is_single = write(figure.min) == write(figure.max);
    let hedge = if is_single && !figure.is_exact() { "about " } else { "" };
    format!("{hedge}{}", span(figure, write))
}

/// A chance. Only an exact one has its six decimals, as in `0.124295 (12.4%)`.
pub(super) fn chance(figure: Figure) -> String {
    if figure.is_exact() {
        format!("{:.6} ({})", figure.value, percent(figure.value))
    } else {
        hedged(figure, percent)
    }
}

/// The fields `NAME`, `NAME_min` and `NAME_max`, which are null without a figure.
pub(super) fn json(name: &str, figure: Option<Figure>) -> Value {
    json!({
        name: figure.map(|figure| figure.value),
        format!("{name}_min"): figure.map(|figure| figure.min),
        format!("{name}_max"): figure.map(|figure| figure.max),
    })
}

//! The numbers of an `EVs:` or `IVs:` line, and telling them from those of Pokémon Champions.

use crate::rules::damage::Stat;
use crate::text::{Shown, either, number};

/// By stat, with `unlisted` for those that `text` leaves out.
pub(super) fn read(text: &str, unlisted: u16) -> Result<[u16; 6], String> {
    let mut values = [None; 6];
    for part in text.split(['/', ',']).map(str::trim).filter(|part| !part.is_empty()) {
        let label = part.trim_start_matches(|c: char| c.is_ascii_digit());
        let value = number::whole(&part[..part.len() - label.len()]);
        let Some((value, stat)) = value.zip(Stat::named(label.trim_start())) else {
            let (part, stats) = (Shown::new(part), either(&Stat::LABELS));
            return Err(format!("{part} is not a number and then {stats}"));
        };
        if values[stat as usize].replace(value).is_some() {
            return Err(format!("{} is given twice", stat.label()));
        }
    }
    Ok(values.map(|value| value.unwrap_or(unlisted)))
}

/// Whether a team's `EVs:` lines hold the stat points of Pokémon Champions.
///
/// Any such spread is also a legal one of EVs. But nobody spends just that many EVs on a set, or so
/// few on every set, other than a token such as `4 HP`.
pub(super) fn are_stat_points(spreads: &[[u16; 6]]) -> bool {
    const MOST_IN_STAT: u16 = 32;
    const MOST_IN_ALL: u16 = 66;

    let points_in = |spread: &[u16; 6]| {
        let is_on_scale = spread.iter().all(|&value| value <= MOST_IN_STAT);
        is_on_scale.then(|| spread.iter().sum::<u16>()).filter(|&total| total <= MOST_IN_ALL)
    };
    let are_all_on_scale = spreads.iter().all(|spread| points_in(spread).is_some());
    let telling = if are_all_on_scale { MOST_IN_STAT } else { 2 * MOST_IN_STAT };
    spreads.iter().filter_map(points_in).any(|total| total >= telling)
}

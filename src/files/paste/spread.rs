//! The numbers of an `EVs:` or `IVs:` line, and telling them from those of Pokémon Champions.

use crate::game::rules::damage::{MAX_IVS, Nature, Stat};
use crate::text::{Shown, either, number};

/// The games before X and Y let a stat take 255 EVs, of which only 252 have any effect.
const OLD_MAX_EVS: u16 = 255;
const USEFUL_EVS: u16 = 252;
const MAX_TOTAL_EVS: u32 = 510;

/// The labels of older exports.
const OLD_LABELS: [(&str, Stat); 4] = [
    ("SAtk", Stat::SpAttack),
    ("SpAtk", Stat::SpAttack),
    ("SDef", Stat::SpDefense),
    ("SpDef", Stat::SpDefense),
];

/// The EVs of the Pokémon called `owner`, and as much of a nature as their `+` and `-` give.
pub(super) fn evs(text: &str, owner: &str) -> Result<([u16; 6], Nature), String> {
    let (evs, signs) = read(text)?;
    let evs = evs.map(Option::unwrap_or_default);
    let total: u32 = evs.into_iter().map(u32::from).sum();
    if total > MAX_TOTAL_EVS {
        return Err(format!("{owner} has {total} EVs in all, and the most is {MAX_TOTAL_EVS}"));
    }
    Ok((evs.map(|evs| if evs <= OLD_MAX_EVS { evs.min(USEFUL_EVS) } else { evs }), signs))
}

pub(super) fn ivs(text: &str) -> Result<[u16; 6], String> {
    let (ivs, signs) = read(text)?;
    if signs != Nature::default() {
        return Err("a nature's + and - belong among the EVs".into());
    }
    Ok(ivs.map(|ivs| ivs.unwrap_or(MAX_IVS)))
}

/// Reads `252+ Atk / - SpA / 4 SpD`.
fn read(text: &str) -> Result<([Option<u16>; 6], Nature), String> {
    let (mut values, mut signs) = ([None; 6], Nature::default());
    for text in text.split(['/', ',']).map(str::trim).filter(|part| !part.is_empty()) {
        let Some((value, sign, stat)) = part(text) else {
            let (part, stats) = (Shown::new(text), either(&Stat::LABELS));
            return Err(format!("{part} is not a number and then {stats}"));
        };
        if values[stat as usize].replace(value).is_some() {
            let hint = if stat == Stat::Speed { "; `Spd` is Speed, and `SpD` is not" } else { "" };
            return Err(format!("{} is given twice{hint}", stat.label()));
        }
        let Some(sign) = sign else { continue };
        let signed = if sign == '+' { &mut signs.raised } else { &mut signs.lowered };
        if stat == Stat::Hp || signed.replace(stat).is_some() {
            return Err("a nature has one + and one -, and neither is for HP".into());
        }
    }
    Ok((values, signs))
}

/// The number, the nature's sign and the stat. With a sign, a number of 0 may be left out.
fn part(text: &str) -> Option<(u16, Option<char>, Stat)> {
    const SIGNS: [char; 4] = ['+', '-', '−', '–'];
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let (digits, rest) = (&text[..text.len() - rest.len()], rest.trim_start());
    let sign = rest.chars().next().filter(|first| SIGNS.contains(first));
    let value = if digits.is_empty() && sign.is_some() { 0 } else { number::whole(digits)? };
    Some((value, sign, stat_named(rest.strip_prefix(SIGNS).unwrap_or(rest).trim_start())?))
}

fn stat_named(label: &str) -> Option<Stat> {
    // As in Showdown, only the case tells its old label for Speed from `SpD`.
    if label == "Spd" {
        return Some(Stat::Speed);
    }
    let label = label.replace(['.', ' '], "");
    let old = OLD_LABELS.iter().find(|(old, _)| old.eq_ignore_ascii_case(&label));
    old.map(|&(_, stat)| stat).or_else(|| Stat::named(&label))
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

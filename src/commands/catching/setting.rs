//! What an answer of `odds` or `simulate` is about: the Pokémon, its level and its rates.

use serde_json::{Value, json};

use super::levels::FittingLevels;
use super::wording::{self, rate, rate_with_source};
use crate::answer::{Canvas, Style, merged};
use crate::commands::phrases::to_hundredths;
use crate::game::pokemon::Level;
use crate::game::rules::catch::{Encounter, Odds, Rules};
use crate::text::number;

pub(super) struct CatchSetting {
    pub(super) encounter: Encounter,
    /// The levels that fit, if the line gives a CP in place of a level.
    pub(super) levels: Option<FittingLevels>,
    pub(super) odds: Odds,
}

impl CatchSetting {
    /// The lowest and the highest level that the Pokémon may have.
    fn level_range(&self) -> [Level; 2] {
        self.levels.map_or([self.encounter.level; 2], |levels| [levels.lowest, levels.highest])
    }

    /// `Mewtwo, level 20`, or `Dratini, CP 500, level 18 to 23`.
    pub(super) fn heading<'c, 'a>(&self, canvas: &'c mut Canvas<'a>) -> &'c mut Canvas<'a> {
        wording::name(canvas, &self.encounter);
        if let Some(levels) = self.levels {
            canvas.text(", CP ").number(levels.cp);
        }
        let [lowest, highest] = self.level_range();
        canvas.text(", level ").show(lowest);
        if lowest < highest { canvas.text(" to ").show(highest) } else { canvas }
    }

    /// The facts and assumptions behind the odds.
    pub(super) fn rates(&self, canvas: &mut Canvas<'_>) {
        let Odds { catch_rate, flee_rate, medal, .. } = self.odds;
        let mut notes = match self.encounter.rules {
            Rules::Classic => {
                format!("Classic rules: catch rate {}, and it never flees.", rate(catch_rate.value))
            }
            Rules::Go => format!(
                "Catch rate {}, flee rate {}.",
                rate_with_source(catch_rate),
                rate_with_source(flee_rate)
            ),
        };
        if medal > 1.0 {
            notes += &format!(" Your medals give x{}.", to_hundredths(medal));
        }
        canvas.paragraph(Style::Aside, &notes);
    }

    pub(super) fn json(&self) -> Value {
        let [lowest, highest] = self.level_range().map(|level| number::to_json(level.get()));
        let own = json!({
            "level_min": lowest,
            "level_max": highest,
            "cp": self.levels.map(|levels| levels.cp),
            "medal": self.odds.medal,
        });
        [own, wording::rates_json(self.odds.catch_rate, self.odds.flee_rate)]
            .into_iter()
            .fold(wording::encounter_json(&self.encounter), merged)
    }
}

//! One Pokémon of a raid's answer, and all that is said about it.

use serde_json::{Value, json};

use crate::answer::merged;
use crate::collection::attribute;
use crate::commands::go::figures::{cost_json, frustration};
use crate::commands::phrases::to_hundredths;
use crate::game::catalog::{GoMove, Species};
use crate::game::pokemon::{Element, Level, Mark, Pokemon};
use crate::game::rules::go::Cost;
use crate::game::rules::go::raid::{Assumption, Boss, Outlook, RaidFigures, Rated, Upgrade};
use crate::text::number;

pub(super) struct RaidRow {
    pub(super) pokemon: Pokemon,
    /// The form in which the Pokémon is rated.
    pub(super) species: Species,
    is_changed: bool,
    pub(super) level: Level,
    /// Its CP as it is rated.
    cp: Option<u16>,
    pub(super) fast: GoMove,
    pub(super) charged: GoMove,
    multipliers: Vec<(Element, f64)>,
    pub(super) figures: RaidFigures,
    /// A move of the boss, and the share of the Pokémon's HP that the move takes.
    worst_hit: Option<(GoMove, f64)>,
    with_tms: Option<Upgrade>,
    with_elite_tms: Option<Upgrade>,
    /// `None` unless it is rated by its potential.
    plan: Option<Plan>,
    pub(super) assumed: Vec<Assumption>,
}

/// What it takes to reach a Pokémon's potential.
struct Plan {
    /// `None` if its level is not known.
    cost: Option<Cost>,
    evolves: bool,
}

impl RaidRow {
    pub(super) fn new(pokemon: &Pokemon, rated: &Rated<'_>, boss: &Boss, outlook: Outlook) -> Self {
        let (form, now) = (rated.form, Species::exactly_behind(pokemon));
        let [with_tms, with_elite_tms] = rated.upgrades(boss);
        Self {
            pokemon: pokemon.clone(),
            species: form.species,
            is_changed: now != Some(form.species),
            level: form.level,
            cp: form.cp,
            fast: rated.fast(),
            charged: rated.charged(),
            multipliers: rated.multipliers(boss),
            figures: rated.figures,
            worst_hit: rated.worst_hit(boss),
            with_tms,
            with_elite_tms,
            plan: outlook.potential.then(|| Plan {
                cost: Cost::to_reach(pokemon, &form.evolution, form.level),
                evolves: now != Some(form.evolution.into),
            }),
            assumed: rated.assumed(),
        }
    }

    pub(super) fn name(&self) -> String {
        let shadow = if self.pokemon.is(Mark::Shadow) { "Shadow " } else { "" };
        format!("{shadow}{}", self.pokemon.name())
    }

    /// What its potential costs, if it is rated by that and its level is known.
    pub(super) fn cost(&self) -> Option<Cost> {
        self.plan.as_ref()?.cost
    }

    /// The species that it is rated as, where that is not its own.
    pub(super) fn becomes(&self) -> Option<&'static str> {
        self.is_changed.then(|| self.species.name())
    }

    /// Why it ranks where it does, what would improve it and what was assumed, in sentences.
    pub(super) fn remarks(&self) -> Vec<String> {
        let worst_hit = self.worst_hit.map(|(hit, share)| match percent(share) {
            100.. => format!("{} knocks it out in one hit.", hit.name()),
            percent => format!("{} takes {percent}% of its HP.", hit.name()),
        });
        let assumed = self.assumptions().join("; ");
        std::iter::once(self.reason())
            .chain(worst_hit)
            .chain(self.plan.as_ref().map(|plan| self.steps(plan)))
            .chain(self.with_tms.as_ref().map(|upgrade| self.advice(upgrade, false)))
            .chain(self.with_elite_tms.as_ref().map(|upgrade| self.advice(upgrade, true)))
            .chain(frustration(&self.pokemon).map(str::to_owned))
            .chain((!assumed.is_empty()).then(|| format!("*Assumed: {assumed}.")))
            .collect()
    }

    fn reason(&self) -> String {
        let word = |&(element, times): &(Element, f64)| {
            format!("{} x{}", element.name(), to_hundredths(times))
        };
        let types: Vec<String> = self.multipliers.iter().map(word).collect();
        format!("Deals {}.", types.join(" and "))
    }

    fn steps(&self, plan: &Plan) -> String {
        let cp = self.cp.map(|cp| format!(" (CP {cp})")).unwrap_or_default();
        let goal = format!("{} at level {}{cp}", self.species.name(), self.level);
        let cost = match plan.cost {
            None => "has no known cost, as its level is not known".to_owned(),
            Some(Cost { dust: 0, candy: 0, xl: 0 }) => "takes no stardust or candy".to_owned(),
            Some(Cost { dust, candy, .. }) => format!("takes {dust} stardust and {candy} candy"),
        };
        let lacks = |known: &GoMove| plan.evolves || !self.knows(*known);
        let lacking: Vec<&str> = self.moves().into_iter().filter(lacks).map(GoMove::name).collect();
        if lacking.is_empty() {
            format!("{goal} {cost}.")
        } else {
            format!("{goal} {cost}; it may need a TM for {}.", lacking.join(" and "))
        }
    }

    fn advice(&self, upgrade: &Upgrade, is_elite: bool) -> String {
        let new =
            [upgrade.fast, upgrade.charged].into_iter().filter(|it| !self.moves().contains(it));
        let new: Vec<&str> = new.map(GoMove::name).collect();
        let gain = percent(upgrade.gain);
        let (moves, one) = (new.join(" and "), new.len() == 1);
        match (is_elite, one) {
            (false, true) => format!("A TM for {moves} gains {gain}%."),
            (false, false) => format!("TMs for {moves} gain {gain}%."),
            (true, true) => format!("An Elite TM for {moves} gains {gain}%."),
            (true, false) => format!("With an Elite TM, {moves} gain {gain}%."),
        }
    }

    fn moves(&self) -> [GoMove; 2] {
        [self.fast, self.charged]
    }

    fn knows(&self, known: GoMove) -> bool {
        let mut held = self.pokemon.fast_move().into_iter().chain(self.pokemon.charged_moves());
        held.any(|text| GoMove::named(text) == Some(known) || text == known.family_name())
    }

    fn assumptions(&self) -> Vec<String> {
        self.assumed.iter().map(Assumption::to_string).collect()
    }

    pub(super) fn json(&self) -> Value {
        let upgrade = |upgrade: &Option<Upgrade>| {
            upgrade.as_ref().map(|Upgrade { fast, charged, edps, gain }| {
                let (fast, charged) = (fast.name(), charged.name());
                json!({ "fast": fast, "charged": charged, "edps": edps, "gain": gain })
            })
        };
        let cost = self.cost();
        let rating = json!({
            "dps": self.figures.dps,
            "tdo": self.figures.tdo,
            "edps": self.figures.edps,
            "fast_used": self.fast.name(),
            "charged_used": self.charged.name(),
            "assumed": !self.assumed.is_empty(),
            "assumptions": self.assumptions(),
            "worst_move": self.worst_hit.map(|(hit, _)| hit.name()),
            "worst_share": self.worst_hit.map(|(_, share)| share),
            "tm": upgrade(&self.with_tms),
            "elite_tm": upgrade(&self.with_elite_tms),
            "as": self.species.name(),
            "target_level": number::to_json(self.level.get()),
            "target_cp": self.cp,
        });
        merged(merged(attribute::to_json(&self.pokemon), rating), cost_json(cost))
    }
}

fn percent(share: f64) -> u32 {
    (share * 100.0) as u32
}

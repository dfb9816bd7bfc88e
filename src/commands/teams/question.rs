//! What `damage`, `ohko` and `survive` share: applying the user's definitions to a calc.

use crate::commands::context::{CommandError, RunError};
use crate::game::catalog::{DefinitionKind, Definitions, Species};
use crate::game::rules::damage::{Calc, CalcError, Caveat};
use crate::syntax::Located;

impl From<CalcError> for Located<RunError> {
    fn from(error: CalcError) -> Self {
        CommandError::new(error.to_string()).into()
    }
}

/// Gives each species the types and stats that the user has defined for it, which a calc that was
/// parsed ahead of its turn could not know. Returns what the answer must say of that.
pub(super) fn apply_definitions(calc: &mut Calc, definitions: &Definitions) -> Vec<Caveat> {
    let mut caveats = Vec::new();
    for fighter in [&mut calc.attacker, &mut calc.defender] {
        let name = fighter.species.map(Species::name);
        if let Some(defined) =
            name.and_then(|name| definitions.latest(DefinitionKind::Species, name))
        {
            fighter.types = defined.as_types();
            fighter.base = defined.stats().map_or(fighter.base, |(_, stats)| stats);
            caveats.push(format!("{} is as you have defined it", fighter.name));
        }
    }
    let used = calc.technique.known.name();
    if definitions.latest(DefinitionKind::Moves, used).is_some() {
        caveats.push(format!("{used} is the games' move, and not the one that you have defined"));
    }
    caveats.dedup();
    caveats.into_iter().map(Caveat::new).collect()
}

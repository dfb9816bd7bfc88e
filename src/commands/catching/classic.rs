//! The species and levels that may follow the word `classic`.

use crate::game::catalog::Species;
use crate::game::pokemon::Level;
use crate::game::rules::catch::{CLASSIC_MAX_LEVEL, CLASSIC_SPECIES, Encounter};
use crate::syntax::combinators::{Literal, fail, word};
use crate::syntax::{Parsed, Unknown, Words};
use crate::text::number;

pub(super) const LEVEL: Literal<Level> = Literal {
    missing: "the level",
    what: "classic level",
    expected: "a whole number from 0 to 20",
    read: |text| number::whole(text).filter(|&level| level <= CLASSIC_MAX_LEVEL).map(Level::whole),
};

pub(super) fn species(input: Words<'_>) -> Parsed<'_, Species> {
    let (rest, name) = word("a species")(input)?;
    match Species::find(&name.text()).filter(|&it| Encounter::classic_rate(it).is_some()) {
        Some(species) => Ok((rest, species)),
        None => {
            let names = CLASSIC_SPECIES.map(|(name, ..)| name);
            fail(name.span(), Unknown::among("classic species", &name.text(), names))
        }
    }
}

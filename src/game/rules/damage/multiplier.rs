//! The games' arithmetic: multipliers in 4096ths, with the rounding and overflow that they have.

use super::effect::ONE;

/// Multipliers joined into one, with halves rounded up at each step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Chain(u32);

impl Chain {
    pub(super) const NONE: Self = Self(ONE);

    pub(super) fn of(factors: impl IntoIterator<Item = u32>) -> Self {
        factors.into_iter().fold(Self::NONE, Self::then)
    }

    pub(super) fn then(self, factor: u32) -> Self {
        Self((self.0 * factor + ONE / 2) / ONE)
    }
}

/// `value` times `chain`, with a half rounded down.
pub(super) fn apply(value: u32, chain: Chain) -> u32 {
    if chain == Chain::NONE {
        return value;
    }
    let product = value.wrapping_mul(chain.0);
    product / ONE + u32::from(product % ONE > ONE / 2)
}

/// The games raise a value to 1 and then keep its low sixteen bits, so an overflow can give 0.
pub(super) fn in_sixteen_bits(value: u32) -> u16 {
    value.max(1) as u16
}

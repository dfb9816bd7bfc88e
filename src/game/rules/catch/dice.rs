//! The random stream.
//!
//! A seed must give the same results in every release, so only the generator's raw output is used:
//! `rand`'s samplers change between versions. The order of the draws is promised too.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

#[derive(Clone, Debug)]
pub(crate) struct Dice {
    seed: u64,
    rng: ChaCha8Rng,
    draws: u64,
}

/// A place in the stream to go back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    seed: u64,
    draws: u64,
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self { seed, rng: ChaCha8Rng::seed_from_u64(seed), draws: 0 }
    }

    /// A whole number from 0 up to, but not including, `bound`.
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        // The bias is at most bound / 2^64, which no run could show.
        ((u128::from(self.draw()) * u128::from(bound)) >> 64) as u64
    }

    /// Whether a uniform draw from [0, 1) is below `chance`.
    pub(crate) fn happens(&mut self, chance: f64) -> bool {
        let unit = (self.draw() >> 11) as f64 / (1u64 << 53) as f64;
        unit < chance
    }

    /// As [`below`](Self::below), but it leaves the stream where it is, and so changes no later
    /// draw. The number depends on that place and on `salt`.
    pub(crate) fn aside(&self, salt: u64, bound: usize) -> usize {
        // The finaliser of SplitMix64, in which each bit of the input affects every bit.
        let mix = |hash: u64, word: u64| {
            let bits = (hash ^ word).wrapping_add(0x9E37_79B9_7F4A_7C15);
            let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
            let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
            bits ^ bits >> 31
        };
        ((u128::from([self.seed, self.draws, salt].into_iter().fold(0, mix)) * bound as u128) >> 64)
            as usize
    }

    /// A seed that repeats all the draws to come. No seed leads to the middle of a stream, so one
    /// that has been drawn from is restarted, with its next draw as the seed.
    pub(crate) fn seed_for_replay(&mut self) -> u64 {
        if self.draws > 0 {
            *self = Self::new(self.draw());
        }
        self.seed
    }

    pub(crate) fn position(&self) -> Position {
        Position { seed: self.seed, draws: self.draws }
    }

    pub(crate) fn go_back(&mut self, position: Position) {
        if position != self.position() {
            *self = Self { draws: position.draws, ..Self::new(position.seed) };
            // The generator counts in 32-bit words.
            self.rng.set_word_pos(u128::from(position.draws) * 2);
        }
    }

    fn draw(&mut self) -> u64 {
        self.draws += 1;
        self.rng.next_u64()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ChaCha8 test vector for an all-zero key begins 3e 00 ef 2f 89 5f 40 d6.
    #[test]
    fn the_generator_is_chacha8() {
        assert_eq!(ChaCha8Rng::from_seed([0; 32]).next_u64(), 0xD640_5F89_2FEF_003E);
    }

    #[test]
    fn a_seed_gives_the_draws_that_it_always_has() {
        let mut dice = Dice::new(0);
        assert_eq!(
            [dice.draw(), dice.draw()],
            [13_080_132_717_333_068_652, 8_594_738_769_458_413_623]
        );
        // The same two draws are 0.709 and 0.466 of the way through their range.
        let mut dice = Dice::new(0);
        assert_eq!((dice.below(1000), dice.happens(0.466)), (709, true));
    }

    #[test]
    fn going_back_repeats_the_draws() {
        let mut dice = Dice::new(7);
        for _ in 0..100 {
            let position = dice.position();
            let first = dice.draw();
            dice.go_back(position);
            assert_eq!(dice.draw(), first);
        }
    }
}

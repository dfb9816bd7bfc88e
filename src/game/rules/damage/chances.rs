//! The chance of each number of HP that a defender may have left.

/// The chances need not add up to 1: the rest belongs to other cases, or to having fainted.
#[derive(Clone, Debug, Default)]
pub(super) struct HpChances {
    lowest: i32,
    /// From `lowest` up. The first and the last are above 0.
    chances: Vec<f64>,
}

impl HpChances {
    pub(super) fn surely(hp: u32) -> Self {
        Self { lowest: hp as i32, chances: vec![1.0] }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.chances.is_empty()
    }

    pub(super) fn is_one_value(&self) -> bool {
        self.chances.len() == 1
    }

    pub(super) fn total(&self) -> f64 {
        self.chances.iter().sum()
    }

    pub(super) fn highest(&self) -> i32 {
        self.lowest + self.chances.len() as i32 - 1
    }

    /// Takes out the cases with more than `hp`.
    pub(super) fn split_above(&mut self, hp: i32) -> Self {
        let kept = (hp + 1 - self.lowest).clamp(0, self.chances.len() as i32);
        let mut above = match kept {
            0 => return std::mem::take(self),
            _ => {
                Self { lowest: self.lowest + kept, chances: self.chances.split_off(kept as usize) }
            }
        };
        self.trim();
        above.trim();
        above
    }

    fn trim(&mut self) {
        let end = self.chances.iter().rposition(|&chance| chance > 0.0).map_or(0, |last| last + 1);
        self.chances.truncate(end);
        let start = self.chances.iter().position(|&chance| chance > 0.0).unwrap_or(0);
        self.chances.drain(..start);
        self.lowest += start as i32;
    }

    /// Drops the cases with no HP left, and returns their chance.
    pub(super) fn drop_fainted(&mut self) -> f64 {
        if self.lowest > 0 {
            return 0.0;
        }
        let count = self.chances.len().min((1 - self.lowest) as usize);
        let fainted = self.chances.drain(..count).sum();
        self.lowest = 1;
        self.trim();
        fainted
    }

    pub(super) fn add(&mut self, other: Self) {
        if self.is_empty() {
            *self = other;
        } else if !other.is_empty() {
            let (lowest, highest) =
                (self.lowest.min(other.lowest), self.highest().max(other.highest()));
            let mut sum = Self { lowest, chances: vec![0.0; (highest - lowest + 1) as usize] };
            sum.add_scaled(self, 0, 1.0);
            sum.add_scaled(&other, 0, 1.0);
            *self = sum;
        }
    }

    /// Adds `other`, moved by `shift` and times `weight`. There must be room for it.
    fn add_scaled(&mut self, other: &Self, shift: i32, weight: f64) {
        let start = (other.lowest + shift - self.lowest) as usize;
        for (sum, chance) in self.chances[start..].iter_mut().zip(&other.chances) {
            *sum += weight * chance;
        }
    }

    /// Changes every case by `by`, up to `full`.
    pub(super) fn shift(&mut self, by: i32, full: u32) {
        self.lowest += by;
        if self.highest() > full as i32 {
            let chance = self.split_above(full as i32).total();
            self.add(Self { lowest: full as i32, chances: vec![chance] });
        }
    }

    /// The cases after a hit, each of whose `rolls` has the chance of one in sixteen.
    pub(super) fn after(&self, rolls: impl Iterator<Item = u16> + Clone) -> Self {
        // Overkill makes no difference, and would only widen the range.
        let rolls = rolls.map(|roll| i32::from(roll).min(self.highest()));
        let (Some(least), Some(most)) = (rolls.clone().min(), rolls.clone().max()) else {
            return Self::default();
        };
        let chances = vec![0.0; self.chances.len() + (most - least) as usize];
        let mut after = Self { lowest: self.lowest - most, chances };
        let mut rolls = rolls.peekable();
        while let Some(roll) = rolls.next() {
            // A weak hit has few different rolls, and each takes a pass.
            let count = 1 + std::iter::from_fn(|| rolls.next_if_eq(&roll)).count();
            after.add_scaled(self, -roll, count as f64 / 16.0);
        }
        after
    }
}

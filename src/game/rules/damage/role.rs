//! The two sides of a calc.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Attacker,
    Defender,
}

impl Role {
    pub(super) const BOTH: [Self; 2] = [Self::Attacker, Self::Defender];

    pub(super) fn foe(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

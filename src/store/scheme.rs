//! The three choices that decide where a lab table puts a key.

/// A table's hash, probing and growth. The default is the lab's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scheme {
    pub(crate) hash: Hashing,
    pub(crate) probe: Probing,
    pub(crate) grow: Growing,
}

/// The lab's hash: `h = h * 3 + byte`, in wrapping 64 bits.
///
/// It is easy to work out by hand and collides readily, which suits a lesson and nothing else.
///
/// ```
/// assert_eq!(pdx::store::lab_hash("fire"), 4142);
/// ```
pub fn lab_hash(key: impl AsRef<[u8]>) -> u64 {
    key.as_ref().iter().fold(0, |hash: u64, &byte| hash.wrapping_mul(3).wrapping_add(byte.into()))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hashing {
    /// [`lab_hash`].
    #[default]
    Poly,
    /// `3 * first byte + second byte`, where a missing byte is 0.
    FirstTwo,
    /// FNV-1a in 64 bits.
    Fnv,
}

impl Hashing {
    pub(crate) const ALL: [Self; 3] = [Self::Poly, Self::FirstTwo, Self::Fnv];
    pub(crate) const NAMES: [&str; 3] = ["poly", "first-two", "fnv"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub(crate) fn of(self, key: &[u8]) -> u64 {
        const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        const FNV_PRIME: u64 = 0x100_0000_01b3;
        let byte = |index| key.get(index).copied().map_or(0, u64::from);
        match self {
            Self::Poly => lab_hash(key),
            Self::FirstTwo => 3 * byte(0) + byte(1),
            Self::Fnv => key
                .iter()
                .fold(FNV_OFFSET, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME)),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Probing {
    /// Probe *i* is `i * i` slots past the home slot.
    #[default]
    Quadratic,
    /// Probe *i* is `i` slots past the home slot.
    Linear,
}

impl Probing {
    pub(crate) const ALL: [Self; 2] = [Self::Quadratic, Self::Linear];
    pub(crate) const NAMES: [&str; 2] = ["quadratic", "linear"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The first `capacity` probes from `home`, after which they would only repeat.
    pub(super) fn sequence(self, home: usize, capacity: usize) -> impl Iterator<Item = usize> {
        (0..capacity).scan(home, move |slot, i| {
            let stride = match self {
                // Squares differ by the odd numbers; adding those avoids an overflow in `i * i`.
                Self::Quadratic => 2 * i + 1,
                Self::Linear => 1,
            };
            Some(std::mem::replace(slot, (*slot + stride) % capacity))
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Growing {
    #[default]
    Double,
    /// To the next prime after doubling.
    Prime,
    Never,
}

impl Growing {
    pub(crate) const ALL: [Self; 3] = [Self::Double, Self::Prime, Self::Never];
    pub(crate) const NAMES: [&str; 3] = ["double", "prime", "never"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The capacity that follows `capacity`, if any does.
    pub(super) fn after(self, capacity: usize) -> Option<usize> {
        let is_prime = |n: &usize| (2..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor));
        match self {
            Self::Double => Some(capacity * 2),
            Self::Prime => (capacity * 2 + 1..).find(is_prime),
            Self::Never => None,
        }
    }
}

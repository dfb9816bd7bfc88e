//! The choices that make up a throw, and the factor of each.

/// What is thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ball {
    /// Factor 1.
    Poke,
    /// Factor 1.5.
    Great,
    /// Factor 2.
    Ultra,
    /// Factor 1; the ball of raids.
    Premier,
    /// Always catches.
    Master,
}

/// What is fed before the throw. It counts for that throw only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Berry {
    /// Factor 1.
    #[default]
    None,
    /// Factor 1.5.
    Razz,
    /// Factor 1.8.
    SilverPinap,
    /// Factor 2.5.
    GoldenRazz,
    /// Factor 1.
    Nanab,
    /// Factor 1.
    Pinap,
}

/// How well the throw is aimed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Quality {
    /// Factor 1.
    #[default]
    Plain,
    /// Factor 1.15.
    Nice,
    /// Factor 1.5.
    Great,
    /// Factor 1.85.
    Excellent,
}

impl Ball {
    pub(crate) const ALL: [Self; 5] =
        [Self::Poke, Self::Great, Self::Ultra, Self::Premier, Self::Master];
    pub(crate) const NAMES: [&str; 5] = ["Poke", "Great", "Ultra", "Premier", "Master"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl Berry {
    pub(crate) const ALL: [Self; 6] =
        [Self::None, Self::Razz, Self::SilverPinap, Self::GoldenRazz, Self::Nanab, Self::Pinap];
    pub(crate) const NAMES: [&str; 6] =
        ["None", "Razz", "SilverPinap", "GoldenRazz", "Nanab", "Pinap"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl Quality {
    pub(crate) const AIMED: [Self; 3] = [Self::Nice, Self::Great, Self::Excellent];
    pub(crate) const NAMES: [&str; 3] = ["Nice", "Great", "Excellent"];

    pub(crate) fn name(self) -> Option<&'static str> {
        Self::AIMED.iter().position(|&aimed| aimed == self).map(|index| Self::NAMES[index])
    }
}

/// A ball, and how it is thrown.
///
/// ```
/// use pdx::catch::{Ball, Berry, Throw};
///
/// let throw = Throw::new(Ball::Ultra).berry(Berry::GoldenRazz).curve(true);
/// assert_eq!(throw.factor(), Some(2.0 * 2.5 * 1.7));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    pub(crate) ball: Ball,
    pub(crate) berry: Berry,
    pub(crate) curve: bool,
    pub(crate) quality: Quality,
}

impl Throw {
    /// A plain, straight throw with no berry.
    pub fn new(ball: Ball) -> Self {
        Self { ball, berry: Berry::None, curve: false, quality: Quality::Plain }
    }

    /// The same throw after `berry`.
    #[must_use]
    pub fn berry(self, berry: Berry) -> Self {
        Self { berry, ..self }
    }

    /// The same throw, curved (factor 1.7) or straight.
    #[must_use]
    pub fn curve(self, curve: bool) -> Self {
        Self { curve, ..self }
    }

    /// The same throw with this aim.
    #[must_use]
    pub fn quality(self, quality: Quality) -> Self {
        Self { quality, ..self }
    }

    /// The product of the four factors, or `None` for a ball that always catches.
    pub fn factor(self) -> Option<f64> {
        let ball = match self.ball {
            Ball::Poke | Ball::Premier => 1.0,
            Ball::Great => 1.5,
            Ball::Ultra => 2.0,
            Ball::Master => return None,
        };
        let berry = match self.berry {
            Berry::None | Berry::Nanab | Berry::Pinap => 1.0,
            Berry::Razz => 1.5,
            Berry::SilverPinap => 1.8,
            Berry::GoldenRazz => 2.5,
        };
        let curve = if self.curve { 1.7 } else { 1.0 };
        let quality = match self.quality {
            Quality::Plain => 1.0,
            Quality::Nice => 1.15,
            Quality::Great => 1.5,
            Quality::Excellent => 1.85,
        };
        Some(ball * berry * curve * quality)
    }
}

//! Styles are named by what they mean. This is the one place that turns them into colour.

use colored::Color;

use crate::game::pokemon::{Element, Type};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    Name,
    Heading,
    /// Remarks, hints and table headers.
    Aside,
    Keyword,
    Number,
    /// `$NAME` or `$(...)` in a line that is being typed.
    Variable,
    Good,
    Bad,
    Warning,
    Error,
    Type(Element),
}

/// From the 256-colour palette, in the order of [`Element::ALL`]. Mid tones read on light and dark.
const TYPE_COLORS: [u8; Element::COUNT] =
    [144, 202, 33, 178, 70, 44, 160, 133, 136, 111, 205, 106, 137, 97, 63, 95, 109, 212];

impl Style {
    pub(crate) fn of_type(kind: &Type) -> Self {
        kind.element().map_or(Self::Plain, Self::Type)
    }

    pub(crate) fn of_multiplier(multiplier: f64) -> Self {
        match multiplier {
            1.0 => Self::Plain,
            1.0.. => Self::Good,
            _ => Self::Bad,
        }
    }

    /// Appends `text` with its escape codes. `colored` would decide by standard output alone
    /// whether to use them, so only its colour codes are taken.
    pub(super) fn paint(self, text: &str, out: &mut String) {
        let (bold, color) = match self {
            Self::Plain => return out.push_str(text),
            Self::Name | Self::Heading => (true, None),
            Self::Aside => (false, Some(Color::BrightBlack)),
            Self::Keyword => (true, Some(Color::Cyan)),
            Self::Number => (false, Some(Color::Magenta)),
            Self::Variable => (false, Some(Color::BrightBlue)),
            Self::Good => (false, Some(Color::Green)),
            Self::Bad => (false, Some(Color::Red)),
            Self::Warning => (true, Some(Color::Yellow)),
            Self::Error => (true, Some(Color::Red)),
            Self::Type(element) => (false, Some(Color::AnsiColor(TYPE_COLORS[element as usize]))),
        };
        let codes: Vec<_> = bold
            .then_some("1".into())
            .into_iter()
            .chain(color.map(|color| color.to_fg_str()))
            .collect();
        out.extend(["\x1b[", &codes.join(";"), "m", text, "\x1b[0m"]);
    }
}

//! Colouring a line as it is typed.

use super::outline::{LineOutline, PartKind};
use crate::answer::{Canvas, Style};
use crate::commands;
use crate::game::pokemon::Element;

/// Draws exactly the text of `line`.
pub(super) fn line(canvas: &mut Canvas<'_>, line: &str) {
    let mut drawn = 0;
    for (range, kind) in LineOutline::of(line).parts {
        canvas.text(&line[drawn..range.start]);
        drawn = range.end;
        draw_part(canvas, &line[range], kind);
    }
    canvas.text(&line[drawn..]);
}

fn draw_part(canvas: &mut Canvas<'_>, text: &str, kind: PartKind) {
    let is_number = text.contains(|c: char| c.is_ascii_digit())
        && text.bytes().all(|byte| byte.is_ascii_digit() || b"./".contains(&byte));
    let style = match kind {
        PartKind::Keyword => Style::Keyword,
        PartKind::Value => Style::Variable,
        PartKind::Quoted => Style::Name,
        PartKind::Comment => Style::Aside,
        PartKind::FirstWord if commands::is_keyword(text) => Style::Keyword,
        _ if is_number => Style::Number,
        // A type may be all of the word, or a value of a filter term.
        PartKind::FirstWord | PartKind::Word => {
            for piece in text.split_inclusive([':', ',', '/']) {
                let (name, mark) = piece.split_at(piece.trim_end_matches([':', ',', '/']).len());
                canvas.put(Element::named(name).map_or(Style::Plain, Style::Type), name).text(mark);
            }
            return;
        }
    };
    canvas.put(style, text);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::answer::Look;

    const PIECES: &str = r##"(for |in |let |if |else|end|not|[$]\(|[$]a|[ $()":.#,\\é1=-]){0,14}"##;

    proptest! {
        #![proptest_config(crate::properties::seeded(4000))]

        #[test]
        fn any_unfinished_line_is_drawn_as_it_was_typed(typed in PIECES) {
            let mut drawn = String::new();
            line(&mut Canvas::new(&mut drawn, Look::PLAIN), &typed);
            prop_assert_eq!(&drawn, &typed);
            prop_assert_eq!(LineOutline::of(&typed).without_substitutions().len(), typed.len());
        }
    }
}

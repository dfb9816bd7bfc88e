//! Colouring a line as it is typed.

use crate::answer::{Canvas, Style};
use crate::commands;
use crate::game::pokemon::Element;
use crate::syntax::{Word, Words, lexer};

/// Draws exactly the text of `line`.
pub(super) fn line(canvas: &mut Canvas<'_>, line: &str) {
    let mut tokens = Vec::new();
    let is_whole = lexer::lex(line, &mut tokens).is_ok();
    let mut drawn = 0;
    for (index, word) in Words::new(line, &tokens).iter().enumerate() {
        canvas.text(&line[drawn..word.span().range().start]);
        draw_word(canvas, word, index == 0);
        drawn = word.span().range().end;
    }
    // What is left is a comment, or a quote that is still open.
    let rest = &line[drawn..];
    canvas.put(
        if rest.trim().is_empty() {
            Style::Plain
        } else if is_whole {
            Style::Aside
        } else {
            Style::Name
        },
        rest,
    );
}

fn draw_word(canvas: &mut Canvas<'_>, word: Word<'_>, is_first: bool) {
    let style = match word.raw() {
        text if is_first && commands::named(text).is_some() => Style::Keyword,
        _ if word.is_quoted() => Style::Name,
        text if text.bytes().all(|byte| byte.is_ascii_digit() || b"./".contains(&byte)) => {
            Style::Number
        }
        // A type may be all of the word, or a value of a filter term.
        text => {
            for piece in text.split_inclusive([':', ',', '/']) {
                let (name, mark) = piece.split_at(piece.trim_end_matches([':', ',', '/']).len());
                canvas.put(Element::named(name).map_or(Style::Plain, Style::Type), name).text(mark);
            }
            return;
        }
    };
    canvas.put(style, word.raw());
}

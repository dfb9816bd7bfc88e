//! `help`, which is made from the registry.

use std::iter::once;

use nom::Parser;
use nom::combinator::opt;
use serde_json::{Value, json};

use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::{Argument, Group, Spec};
use crate::commands::topics::{Topic, topics};
use crate::commands::{self, GROUPS};
use crate::interpreter::{Interpreter, RunResult};
use crate::render::{Answer, Canvas, Style, list};
use crate::state::Access;
use crate::syntax::combinators::{fail, word};
use crate::syntax::{Names, Parsed, Unknown, Words};

pub(super) static SPEC: Spec = Spec {
    name: "help",
    forms: &["[COMMAND]"],
    summary: "explain a command",
    about: "`help filter` and `help details` explain what several commands share.",
    example: &["help count"],
    placeholders: &[("COMMAND", Argument::Topic)],
    parse,
    ..Spec::BLANK
};

enum Help {
    Overview,
    Command(&'static Spec),
    Topic(Topic),
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Statement> {
    let (rest, Some(word)) = opt(word("a command")).parse(input)? else {
        return Ok((input, Help::Overview.into()));
    };
    let text = word.text();
    let topic = || topics().into_iter().find(|topic| topic.name.eq_ignore_ascii_case(&text));
    match commands::named(&text).map(Help::Command).or_else(|| topic().map(Help::Topic)) {
        Some(page) => Ok((rest, page.into())),
        None => {
            let names = commands::keywords().chain(topics().into_iter().map(|topic| topic.name));
            let unknown = Unknown::among("command", &text, names);
            fail(word.span(), unknown.otherwise("`help` lists the commands"))
        }
    }
}

impl Command for Help {
    type Answer = Self;

    fn access(&self) -> Access {
        Access::None
    }

    fn run(self, _: &mut Interpreter) -> RunResult<Self> {
        Ok(self)
    }
}

impl Answer for Help {
    fn text(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Overview => overview(canvas),
            Self::Command(spec) => command(canvas, spec),
            Self::Topic(page) => topic(canvas, page),
        }
    }

    fn json(&self) -> Value {
        let command = |spec: &Spec| {
            json!({
                "name": spec.name,
                "usage": spec.usages(),
                "summary": spec.summary,
                "about": spec.about,
                "example": spec.example,
            })
        };
        let topic = |topic: &Topic| {
            json!({
                "name": topic.name,
                "about": topic.about,
                "terms": topic.terms,
                "example": topic.example,
            })
        };
        let (commands, topics) = match self {
            Self::Overview => (list(commands::all(), command), list(&topics(), topic)),
            Self::Command(spec) => (json!([command(spec)]), json!([])),
            Self::Topic(page) => (json!([]), json!([topic(page)])),
        };
        json!({ "commands": commands, "topics": topics })
    }
}

const NAME_WIDTH: usize = 10;

const COLUMN_WIDTH: usize = 39;

enum Line {
    Title(&'static str),
    Command(&'static Spec),
}

/// Every command on one screen: in two columns, or by name alone where those would not fit.
fn overview(canvas: &mut Canvas<'_>) {
    let listed = |group: &'static Group| {
        group.commands.iter().copied().filter(|spec| !spec.summary.is_empty())
    };
    if canvas.width() < 2 * COLUMN_WIDTH {
        for group in GROUPS {
            canvas.put(Style::Heading, group.title).end_line();
            canvas.spaces(2).flow(2, listed(group).map(|spec| (Style::Keyword, spec.name)), "");
        }
    } else {
        // The first half of the groups go on the left, and the last one too, to even them out.
        let (last, others) = GROUPS.split_last().expect("there are commands");
        let (left, right) = others.split_at(others.len() / 2);
        let lines = |group: &&'static Group| {
            once(Line::Title(group.title)).chain(listed(group).map(Line::Command))
        };
        let columns: [Vec<Line>; 2] = [
            left.iter().chain([last]).flat_map(lines).collect(),
            right.iter().flat_map(lines).collect(),
        ];
        for row in 0..columns[0].len().max(columns[1].len()) {
            for column in &columns {
                match column.get(row) {
                    Some(Line::Title(title)) => canvas.padded(Style::Heading, title, COLUMN_WIDTH),
                    Some(Line::Command(spec)) => canvas
                        .spaces(2)
                        .padded(Style::Keyword, spec.name, NAME_WIDTH)
                        .padded(Style::Plain, spec.summary, COLUMN_WIDTH - NAME_WIDTH - 2),
                    None => canvas.spaces(COLUMN_WIDTH),
                };
            }
            canvas.end_padded_line();
        }
    }
    canvas.paragraph(
        Style::Aside,
        "`help COMMAND` has an example; see also `help filter` and `help details`.",
    );
}

fn command(canvas: &mut Canvas<'_>, spec: &Spec) {
    for form in spec.forms {
        canvas.put(Style::Keyword, spec.name).text(if form.is_empty() { "" } else { " " });
        canvas.flow(
            spec.name.len() + 1,
            form.split_whitespace().map(|word| (Style::Plain, word)),
            "",
        );
    }
    canvas.paragraph(Style::Plain, spec.about);
    example(canvas, spec.example);
}

fn topic(canvas: &mut Canvas<'_>, topic: &Topic) {
    canvas.paragraph(Style::Plain, topic.about);
    let widest = topic.terms.iter().map(|(terms, _)| terms.len()).max().unwrap_or(0) + 2;
    let side_by_side = canvas.width() >= 2 * widest;
    for (terms, meaning) in &topic.terms {
        let indent = if side_by_side { 2 + widest } else { 4 };
        canvas.spaces(2).put(Style::Keyword, terms);
        if side_by_side {
            canvas.spaces(widest - terms.len())
        } else {
            canvas.text("\n").spaces(indent)
        };
        canvas.flow(indent, meaning.split(' ').map(|word| (Style::Plain, word)), "");
    }
    example(canvas, topic.example);
}

fn example(canvas: &mut Canvas<'_>, lines: &[&str]) {
    if lines.is_empty() {
        return;
    }
    canvas.put(Style::Heading, "Example:").end_line();
    for line in lines {
        canvas.spaces(2).text(line).end_line();
    }
}

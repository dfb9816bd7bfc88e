//! `help`, which is made from the registry.

use nom::Parser;
use nom::combinator::opt;
use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Style, list};
use crate::commands::context::{Context, RunResult};
use crate::commands::topics::{Topic, topics};
use crate::commands::{self, Argument, Call, Command, CommandGroup, GROUPS, Needs, Spec};
use crate::syntax::combinators::{fail, word};
use crate::syntax::{Names, Parsed, Unknown, Words};
use crate::text::either;

pub(super) static SPEC: Spec = Spec {
    name: "help",
    forms: &["[COMMAND]", "all"],
    summary: "explain a command",
    about: "`help filter` and `help details` explain what several commands share.",
    example: &["help count"],
    placeholders: &[("COMMAND", Argument::Topic)],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
enum Help {
    Overview,
    Summaries,
    Command(&'static Spec),
    Topic(Topic),
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, Some(word)) = opt(word("a command")).parse(input)? else {
        return Ok((input, Help::Overview.into()));
    };
    let text = word.text();
    if text.eq_ignore_ascii_case("all") {
        return Ok((rest, Help::Summaries.into()));
    }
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
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, _: &mut Context) -> RunResult<Self> {
        Ok(self)
    }
}

impl Answer for Help {
    fn text(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Overview => overview(canvas),
            Self::Summaries => summaries(canvas),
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
            Self::Overview | Self::Summaries => {
                (list(commands::all(), command), list(&topics(), topic))
            }
            Self::Command(spec) => (json!([command(spec)]), json!([])),
            Self::Topic(page) => (json!([]), json!([topic(page)])),
        };
        json!({ "commands": commands, "topics": topics })
    }
}

const NAME_WIDTH: usize = 10;

fn listed(group: &'static CommandGroup) -> impl Iterator<Item = &'static Spec> {
    group.commands.iter().copied().filter(|spec| !spec.summary.is_empty())
}

/// The lines that a new user tries first, in this order.
const FIRST_STEPS: [(&str, &str); 8] = [
    ("add Machop level 20", "add a Pokémon; `dex` lists yours"),
    ("hunt wild", "catch more"),
    ("battle", "your strongest against a wild one"),
    ("duel", "play such a battle yourself"),
    ("evolve Machop", "turn it into its next stage"),
    ("find missing gen:1", "what is left to catch"),
    ("for n in 1..3: info $n", "a loop, typed or in a script"),
    ("record mine.pdxt", "keep what follows as a test"),
];

/// A few lines to try, and the name of every command, on one screen.
fn overview(canvas: &mut Canvas<'_>) {
    canvas.put(Style::Heading, "Try:").end_line();
    terms(canvas, &FIRST_STEPS);
    let titles = GROUPS.iter().map(|group| group.title.chars().count()).max().unwrap_or(0) + 2;
    for group in GROUPS {
        let names = listed(group).map(|spec| (Style::Keyword, spec.name));
        canvas.padded(Style::Heading, group.title, titles).flow(titles, names, "");
    }
    let topics: Vec<&str> = topics().iter().map(|topic| topic.name).collect();
    let more = format!(
        "`help COMMAND` has an example, and `help all` says what each does. There is also \
         `help` on {}.",
        either(&topics)
    );
    canvas.prose(0, Style::Aside, &more);
}

fn summaries(canvas: &mut Canvas<'_>) {
    for group in GROUPS {
        canvas.put(Style::Heading, group.title).end_line();
        for spec in listed(group) {
            canvas
                .spaces(2)
                .padded(Style::Keyword, spec.name, NAME_WIDTH)
                .text(spec.summary)
                .end_line();
        }
    }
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
    canvas.prose(0, Style::Plain, spec.about);
    example(canvas, spec.example);
}

fn topic(canvas: &mut Canvas<'_>, topic: &Topic) {
    canvas.prose(0, Style::Plain, topic.about);
    terms(canvas, &topic.terms);
    example(canvas, topic.example);
}

fn example(canvas: &mut Canvas<'_>, lines: &[&str]) {
    const HEADING: &str = "Example:";
    match lines {
        [] => {}
        [only] if HEADING.len() + only.len() < canvas.width() => {
            canvas.put(Style::Heading, HEADING).spaces(1).text(only).end_line();
        }
        _ => {
            canvas.put(Style::Heading, HEADING).end_line();
            for line in lines {
                canvas.spaces(2).text(line).end_line();
            }
        }
    }
}

/// What is written beside what it means, or above it where there is no room.
fn terms(canvas: &mut Canvas<'_>, lines: &[(impl AsRef<str>, &str)]) {
    let widest = lines.iter().map(|(terms, _)| terms.as_ref().len()).max().unwrap_or(0) + 2;
    let side_by_side = canvas.width() >= widest + 30;
    for (terms, meaning) in lines {
        let indent = if side_by_side { 2 + widest } else { 4 };
        canvas.spaces(2).put(Style::Keyword, terms.as_ref());
        if side_by_side {
            canvas.spaces(widest - terms.as_ref().len())
        } else {
            canvas.text("\n").spaces(indent)
        };
        canvas.words(indent, Style::Plain, meaning);
    }
}

//! Finding wrong lines without running them: all of a script for `pdx check`, and the commands of
//! a block before it starts.
//!
//! How a command parses depends on the names that earlier lines have made. So `pdx check` evaluates
//! the script on an empty collection in memory, with no answer shown, and each command says by its
//! [`InCheck`] whether it runs. Values are not worked out, and a block's lines are visited once.

use std::fmt;
use std::sync::Arc;

use super::Evaluator;
use super::error::{EvalError, EvalResult};
use super::report::Site;
use crate::answer::{Diagnostic, Output, Place, Severity};
use crate::collection::State;
use crate::commands::context::{Context, EarlyExit, Question, RunError, RunResult};
use crate::commands::{self, InCheck, ParsedCommand};
use crate::store::FastSet;
use crate::syntax::tree::{CommandWords, SourceLine, Statement, StatementKind, TreeNode};
use crate::syntax::{ParseError, Token, Value, Words};

/// The commands that may bring a name, besides a bare record.
const MAKE_NAMES: [&str; 4] = ["add", "define", "import", "source"];
/// A name, a type and seven numbers.
const SHORTEST_RECORD: usize = 9;

#[derive(Default)]
pub(super) struct Check {
    /// The last command's question. A real run has other draws, and may ask it for longer.
    last_question: Option<Arc<dyn Question>>,
    /// Whether a value, or a file that could not be read, may have brought names.
    lacks_names: bool,
    /// Whether a statement that did not parse may have set variables.
    lacks_variables: bool,
    /// The file and line of each error, since a file may be sourced many times.
    reported: FastSet<(String, usize)>,
}

impl Evaluator {
    pub(crate) fn for_check(output: Output) -> Self {
        let evaluator = Self::new(Context::new(State::default(), 0), output);
        Self { check: Some(Box::default()), keep_going: true, ..evaluator }
    }

    fn check(&mut self) -> &mut Check {
        self.check.get_or_insert_default()
    }

    /// Whether a check has reported this line already. From now on it has.
    pub(super) fn has_checked_before(&mut self, place: Place<'_>) -> bool {
        let place = (place.file.unwrap_or_default().to_owned(), place.line);
        self.check.as_mut().is_some_and(|check| check.reported.insert(place, ()).is_some())
    }

    /// Keeps a check from blaming later lines for what a statement with a syntax error would have
    /// made.
    pub(super) fn excuse_what_follows(&mut self) {
        if let Some(check) = &mut self.check {
            check.lacks_variables = true;
            check.lacks_names |= self.blocks.is_open();
        }
    }

    /// Reports each wrong line of `statement`.
    pub(super) fn check_statement(&mut self, statement: &Statement, file: Option<&str>) {
        let nodes = statement.nodes();
        if let StatementKind::Block(_) = statement.kind {
            self.declare_variables_of_block(&nodes);
        }
        for (line, node) in nodes {
            let site = Site::of_statement(line, file);
            if let Err(error) = self.check_node(line, node, site.place) {
                self.fail(error, Some(site));
            }
        }
    }

    /// A later turn of a loop may read a variable above the line that sets it. A line such as
    /// `let n = $n + 1` cannot be the first to set its own.
    fn declare_variables_of_block(&mut self, nodes: &[(&SourceLine, TreeNode<'_>)]) {
        for of_line in nodes.chunk_by(|(one, _), (other, _)| one.number == other.number) {
            if let [others @ .., (line, TreeNode::Assignment(name))] = of_line {
                let reads_it = |(_, node): &(_, TreeNode<'_>)| match node {
                    TreeNode::Variable(read) => line.at(*read) == line.at(*name),
                    _ => false,
                };
                if !others.iter().any(reads_it) {
                    self.variables.set(line.at(*name), Value::Null);
                }
            }
        }
    }

    fn check_node(
        &mut self,
        line: &SourceLine,
        node: TreeNode<'_>,
        place: Place<'_>,
    ) -> EvalResult<()> {
        match node {
            TreeNode::Assignment(name) => self.variables.set(line.at(name), Value::Null),
            TreeNode::Variable(_) if self.check().lacks_variables => {}
            TreeNode::Variable(name) => _ = self.variables.read(line, name)?,
            TreeNode::BareWord(span) => self.variables.check_bare_word(line, span)?,
            TreeNode::Argument => {}
            TreeNode::Command(CommandWords::Plain(tokens)) if tokens.is_empty() => {
                self.answer_by_default()?
            }
            TreeNode::Command(CommandWords::Plain(tokens)) => {
                let words = Words::new(&line.text, tokens);
                self.end_question_unless_answered_by(words)?;
                let checked = self.check_words(words, commands::parse_ahead(words), place);
                checked.map_err(|error| EvalError::in_command(error, words))?;
            }
            TreeNode::Command(with_values) => {
                let first = with_values.first_plain();
                let spec = first.and_then(|first| commands::named(line.at(first.span)));
                self.check().lacks_names |= spec.is_none_or(|spec| MAKE_NAMES.contains(&spec.name));
                if self.check().last_question.is_none() {
                    self.refuse_if_surely_wrong(line, with_values)?;
                }
            }
        }
        Ok(())
    }

    /// Reports the first command of `block` that no values or names could make right.
    pub(super) fn refuse_wrong_commands(
        &mut self,
        block: &Statement,
        file: Option<&str>,
    ) -> Result<(), EarlyExit> {
        let mut may_be_answers = false;
        for (line, node) in block.nodes() {
            let TreeNode::Command(words) = node else { continue };
            let Some(first) = words.first_plain() else { continue };
            let spec = commands::named(line.at(first.span));
            may_be_answers |= spec.is_some_and(|spec| spec.instead_of_asking.is_some());
            if !may_be_answers && let Err(error) = self.refuse_if_surely_wrong(line, words) {
                return Err(self.fail(error, Some(Site::of_statement(line, file))));
            }
        }
        Ok(())
    }

    /// Of a command with values, only the first word can be judged.
    fn refuse_if_surely_wrong(
        &mut self,
        line: &SourceLine,
        words: &CommandWords,
    ) -> EvalResult<()> {
        let is_unknown = |first: &Token| !commands::is_keyword(line.at(first.span));
        let first = words.first_plain().filter(is_unknown);
        let words = Words::new(
            &line.text,
            match words {
                CommandWords::Plain(tokens) => tokens,
                CommandWords::WithValues(words)
                    if words.len() < SHORTEST_RECORD && first.is_some() =>
                {
                    first.as_slice()
                }
                CommandWords::WithValues(_) => return Ok(()),
            },
        );
        match commands::parse_ahead(words) {
            Ok(_) | Err(ParseError::NeedsState) => Ok(()),
            Err(wrong) => self
                .finish_parsing(words, wrong)
                .map(drop)
                .map_err(|it| EvalError::in_command(it, words)),
        }
    }

    /// Fails if the command is wrong.
    #[cold]
    pub(super) fn check_words(
        &mut self,
        words: Words<'_>,
        parsed: Result<ParsedCommand, ParseError>,
        place: Place<'_>,
    ) -> RunResult<()> {
        let text = words.text();
        if let Some(question) = self.context.question.clone() {
            let _ = self.answer(&text);
            if !question.expects(&text) {
                let warning = "this is no command, and no answer to a question of the hunt";
                self.warn(&warning, place, "a run would pass over it, and ask again");
            }
            return Ok(());
        }
        if self.check().last_question.as_ref().is_some_and(|last| last.expects(&text)) {
            return Ok(());
        }
        let result = self.check_command(words, parsed, place);
        self.check().last_question = self.context.question.clone();
        result
    }

    fn check_command(
        &mut self,
        words: Words<'_>,
        parsed: Result<ParsedCommand, ParseError>,
        place: Place<'_>,
    ) -> RunResult<()> {
        let lacks_names = self.check().lacks_names;
        let is_beyond_judging = lacks_names && matches!(parsed, Err(ParseError::NeedsState));
        let (spec, call) = match self.confirm_parse(words, parsed) {
            Err(_) if is_beyond_judging => return Ok(()),
            parsed => parsed?,
        };
        match call.handling().in_check {
            InCheck::Judged if !lacks_names => _ = self.run_command(spec, call)?,
            InCheck::Judged | InCheck::Skipped => {}
            InCheck::Rehearsed => _ = self.run_command(spec, call),
            InCheck::ReadsNames => match self.run_command(spec, call) {
                Err(failed) if !matches!(*failed.error, RunError::Stopped(_)) => {
                    self.check().lacks_names = true;
                    let help = "from here on, lines that may use its names are not checked";
                    self.warn(&failed.error, place, help);
                }
                _ => {}
            },
        }
        Ok(())
    }

    fn warn(&mut self, message: &dyn fmt::Display, place: Place<'_>, help: &str) {
        let warning = Diagnostic {
            place: Some(place),
            help: vec![help.into()],
            ..Diagnostic::new(Severity::Warning, message)
        };
        self.output.diagnostic(|canvas| warning.draw(canvas));
    }
}

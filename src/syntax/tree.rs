//! The syntax tree that [`grammar`](super::grammar) builds and the evaluator walks.
//!
//! A command's arguments stay words in it. How they are read may depend on the names that earlier
//! lines make, and on values, so the command's own parser reads them when its turn comes.

use std::sync::Arc;

use super::span::Span;
use super::value::Value;
use super::words::{Token, TokenKind};

/// The line that a statement starts on. Every span in the statement's own nodes is within it.
#[derive(Debug)]
pub(crate) struct SourceLine {
    /// Counted from 1.
    pub(crate) number: usize,
    pub(crate) text: String,
}

impl SourceLine {
    #[inline]
    pub(crate) fn at(&self, span: Span) -> &str {
        &self.text[span.range()]
    }
}

#[derive(Debug)]
pub(crate) struct Statement {
    pub(crate) line: Arc<SourceLine>,
    pub(crate) kind: StatementKind,
}

#[derive(Debug)]
pub(crate) enum StatementKind {
    Let {
        name: Span,
        value: Expression,
    },
    Assert(Expression),
    /// With no words, a blank line, which may answer a question.
    Command(CommandWords),
    Block(Box<Block>),
}

/// A loop or an `if`, whether its body is on its own line or below it.
#[derive(Debug)]
pub(crate) struct Block {
    pub(crate) head: Head,
    pub(crate) body: Vec<Statement>,
    /// What follows the `else` of an `if`.
    pub(crate) otherwise: Vec<Statement>,
}

#[derive(Debug)]
pub(crate) struct Head {
    pub(crate) keyword: Span,
    pub(crate) kind: HeadKind,
}

#[derive(Debug)]
pub(crate) enum HeadKind {
    /// The range includes both of its ends.
    ForRange {
        name: Span,
        ends: [Expression; 2],
    },
    ForWords {
        name: Span,
        words: Vec<Template>,
    },
    Repeat(Expression),
    While(Expression),
    If(Expression),
}

#[derive(Debug)]
pub(crate) enum CommandWords {
    Plain(Vec<Token>),
    WithValues(Vec<Template>),
}

/// A word, in which values may stand.
#[derive(Debug)]
pub(crate) struct Template {
    pub(crate) span: Span,
    /// What kind of word it is if it has no values.
    pub(crate) kind: TokenKind,
    /// In order. All the rest of the word is as it is written.
    pub(crate) values: Vec<Reference>,
}

/// `$NAME`, `$1` or `$(command)`, with any fields after it.
#[derive(Debug)]
pub(crate) struct Reference {
    pub(crate) span: Span,
    pub(crate) root: Root,
    /// Each without its dot.
    pub(crate) fields: Vec<Span>,
}

#[derive(Debug)]
pub(crate) enum Root {
    /// The name, without its `$`.
    Variable(Span),
    /// The digits, without their `$`.
    Argument(Span),
    Command(CommandWords),
}

#[derive(Debug)]
pub(crate) struct Expression {
    pub(crate) span: Span,
    pub(crate) kind: ExpressionKind,
}

#[derive(Debug)]
pub(crate) enum ExpressionKind {
    Constant(Value),
    Word(Template),
    Not(Box<Expression>),
    Negative(Box<Expression>),
    /// Operands of one precedence, from left to right. A list keeps a long sum from making the
    /// tree deep.
    Chain(Box<Expression>, Vec<(Operator, Expression)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Template {
    pub(crate) fn token(&self) -> Token {
        Token { span: self.span, kind: self.kind }
    }

    /// The name of the variable that is all of the word, if one is.
    #[inline]
    pub(crate) fn variable(&self) -> Option<Span> {
        match self.values[..] {
            [Reference { root: Root::Variable(name), .. }]
                if name.with_byte_before() == self.span =>
            {
                Some(name)
            }
            _ => None,
        }
    }
}

/// One of a statement's [`nodes`](Statement::nodes).
#[derive(Clone, Copy)]
pub(crate) enum TreeNode<'a> {
    /// The name of a variable that gets a value.
    Assignment(Span),
    Variable(Span),
    Argument,
    /// A word with no quotes and no values, in an expression.
    BareWord(Span),
    Command(&'a CommandWords),
}

impl Statement {
    /// Every node with its line, in the order in which a run would first come to it.
    pub(crate) fn nodes(&self) -> Vec<(&SourceLine, TreeNode<'_>)> {
        let mut nodes = Vec::new();
        self.walk(&mut |line, node| nodes.push((line, node)));
        nodes
    }

    fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a SourceLine, TreeNode<'a>)) {
        let own = &mut |node| visit(&self.line, node);
        match &self.kind {
            StatementKind::Let { name, value } => {
                value.walk(own);
                own(TreeNode::Assignment(*name));
            }
            StatementKind::Assert(test) => test.walk(own),
            StatementKind::Command(words) => words.walk(own),
            StatementKind::Block(block) => {
                block.head.kind.walk(own);
                block.body.iter().chain(&block.otherwise).for_each(|inner| inner.walk(visit));
            }
        }
    }
}

impl HeadKind {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(TreeNode<'a>)) {
        match self {
            Self::ForRange { name, ends } => {
                ends.iter().for_each(|end| end.walk(visit));
                visit(TreeNode::Assignment(*name));
            }
            Self::ForWords { name, words } => {
                words.iter().for_each(|word| word.walk(visit));
                visit(TreeNode::Assignment(*name));
            }
            Self::Repeat(expression) | Self::While(expression) | Self::If(expression) => {
                expression.walk(visit);
            }
        }
    }
}

impl Expression {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(TreeNode<'a>)) {
        match &self.kind {
            ExpressionKind::Constant(_) => {}
            ExpressionKind::Word(word) if word.values.is_empty() => {
                visit(TreeNode::BareWord(word.span))
            }
            ExpressionKind::Word(word) => word.walk(visit),
            ExpressionKind::Not(operand) | ExpressionKind::Negative(operand) => operand.walk(visit),
            ExpressionKind::Chain(first, rest) => {
                first.walk(visit);
                rest.iter().for_each(|(_, operand)| operand.walk(visit));
            }
        }
    }
}

impl CommandWords {
    /// The first word, unless it has a value in it.
    pub(crate) fn first_plain(&self) -> Option<Token> {
        match self {
            Self::Plain(tokens) => tokens.first().copied(),
            Self::WithValues(words) => {
                words.first().filter(|it| it.values.is_empty()).map(Template::token)
            }
        }
    }

    fn walk<'a>(&'a self, visit: &mut dyn FnMut(TreeNode<'a>)) {
        if let Self::WithValues(words) = self {
            words.iter().for_each(|word| word.walk(visit));
        }
        visit(TreeNode::Command(self));
    }
}

impl Template {
    fn walk<'a>(&'a self, visit: &mut dyn FnMut(TreeNode<'a>)) {
        for Reference { root, .. } in &self.values {
            match root {
                Root::Variable(name) => visit(TreeNode::Variable(*name)),
                Root::Argument(_) => visit(TreeNode::Argument),
                Root::Command(words) => words.walk(visit),
            }
        }
    }
}

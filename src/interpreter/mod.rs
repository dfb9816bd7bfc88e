//! Resolves a command's names and applies it. It never prints, and never reads a line.

mod battles;
mod catching;
mod collection;
mod error;
mod hunt;
mod import;
mod lookups;
mod names;
pub(crate) mod reply;
mod select;

pub(crate) use error::{Ran, RunError, Warning};
pub(crate) use names::{Known, KnownMove};
pub(crate) use reply::{Question, Reply};

use crate::catalog::Table;
use crate::command::{Command, Detached};
use crate::rules::catch::Dice;
use crate::state::{State, StateError};

pub(crate) struct Interpreter {
    pub(crate) state: State,
    pub(crate) dice: Dice,
    /// For the caller to show and clear.
    pub(crate) warnings: Vec<Warning>,
    hunt: Option<hunt::Hunt>,
    has_warned_of_total: bool,
}

impl Interpreter {
    pub(crate) fn new(state: State, seed: u64) -> Self {
        Self {
            state,
            dice: Dice::new(seed),
            warnings: Vec::new(),
            hunt: None,
            has_warned_of_total: false,
        }
    }

    /// Runs `command`. If it fails, nothing has changed.
    #[inline]
    pub(crate) fn run(&mut self, command: Command<'_>) -> Ran<Reply> {
        self.atomically(|this| this.dispatch(command))
    }

    /// Whether the line that was parsed ahead as `command` means just that, as things stand now.
    #[inline]
    pub(crate) fn would_read_as(&self, command: &Detached) -> bool {
        let no_move_is_defined =
            || self.state.is_current() && self.state.definitions().table(Table::Moves).len() == 0;
        self.question().is_none()
            && (!matches!(command, Detached::Battle(_)) || no_move_is_defined())
    }

    /// As [`run`](Self::run), for a command that [`would_read_as`](Self::would_read_as) accepts.
    #[inline]
    pub(crate) fn run_detached(&mut self, command: Detached) -> Ran<Reply> {
        self.atomically(|this| match command {
            Detached::OnName(command) => this.on_name(command),
            Detached::Spawn(spawn) => this.spawn(&spawn),
            Detached::Throw(throw) => this.throw(throw),
            Detached::Battle(sides) => Ok(this.catalog_battle(sides)),
        })
    }

    /// Whether, after `error`, the caller must abandon the open transaction. Nothing can be written
    /// after a storage error, and it is the quickest way out of an import.
    pub(crate) fn voids_batch(&self, error: &RunError) -> bool {
        self.state.is_saved()
            && matches!(error, RunError::State(StateError::Storage(_)) | RunError::Cancelled)
    }

    #[inline]
    fn atomically(&mut self, work: impl FnOnce(&mut Self) -> Ran<Reply>) -> Ran<Reply> {
        let position = self.dice.position();
        let result = work(self);
        match &result {
            Ok(_) => self.state.finish_command(),
            Err(failure) => {
                self.dice.go_back(position);
                self.warnings.clear();
                if !self.voids_batch(&failure.error) {
                    self.state.revert_command()?;
                }
            }
        }
        result
    }

    #[inline]
    fn dispatch(&mut self, command: Command<'_>) -> Ran<Reply> {
        match command {
            Command::OnName(command) => self.on_name(command),
            Command::AddUnsettled(record) => self.add_unsettled(record),
            Command::CountAll => Ok(Reply::Count(self.state.pokedex()?.len())),
            Command::RemoveExactly(individual) => self.remove_exactly(individual),
            Command::Dex(filter) => self.dex(&filter),
            Command::Release(filter) => self.release(&filter),
            Command::Undo => self.undo(),
            Command::Spawn(spawn) => self.spawn(&spawn),
            Command::Throw(throw) => self.throw(throw),
            Command::Leave => self.leave(),
            Command::Medal(element, tier) => {
                Ok(self.state.set_medal(element, tier).map(|()| Reply::Medal(element, tier))?)
            }
            Command::Medals => Ok(Reply::Medals(*self.state.medals())),
            Command::Seed(seed) => {
                self.dice = Dice::new(seed);
                Ok(Reply::Nothing)
            }
            Command::Hunt(rules) => self.start_hunt(rules),
            Command::Odds(query) => self.odds(&query),
            Command::Battle(words) => self.battle(words),
            Command::Define(table, words) => self.define(table, words),
            Command::Forget(table, name) => self.forget(table, name),
            Command::Table(table, key) => Ok(self.table(table, key)),
            Command::Info(name) => self.info(name),
            Command::Weak(words) => self.weak(words),
            Command::Coverage(words) => self.coverage(words),
            Command::Counters(words) => self.counters(words),
            Command::Moves(species) => Ok(Reply::Moves(species)),
            Command::Chart => Ok(self.chart()),
            Command::Find(filter) => Ok(Reply::Found(self.select_species(&filter)?)),
            Command::Help(topic) => Ok(Reply::Help(topic)),
        }
    }
}

//! What has acted in a scene, so that an answer can name it.

use std::fmt;

use super::role::Role;
use super::stat::Gauge;

/// One thing that an ability, an item or a move has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Event {
    /// The name of what acted.
    pub(crate) cause: &'static str,
    pub(super) result: Happening,
    /// Whether it changes what the move does.
    pub(super) bears_on_damage: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Happening {
    /// The cause's name says it all.
    Plain,
    /// This side's stage moved by so much.
    Stage(Role, Gauge, i8),
    /// It brought about the weather, form, ailment or the like of this name.
    Named(&'static str),
    /// The ability or item of this name kept it from acting.
    StoppedBy(&'static str),
}

/// Each event once, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Log {
    pub(super) events: Vec<Event>,
}

impl Log {
    pub(super) fn record(&mut self, event: Event) {
        if !self.events.contains(&event) {
            self.events.push(event);
        }
    }

    pub(super) fn note(&mut self, cause: &'static str) {
        self.record(Event { cause, result: Happening::Plain, bears_on_damage: true });
    }

    pub(super) fn note_result(&mut self, cause: &'static str, result: &'static str) {
        self.record(Event { cause, result: Happening::Named(result), bears_on_damage: true });
    }

    /// The names of the causes that bear on the damage, each once.
    pub(super) fn causes(&self) -> Vec<&'static str> {
        Event::causes_of(self.events.iter().filter(|event| event.bears_on_damage))
    }
}

impl Event {
    pub(super) fn stopped(cause: &'static str, guard: &'static str) -> Self {
        Self { cause, result: Happening::StoppedBy(guard), bears_on_damage: false }
    }

    /// The names of their causes, each once.
    pub(crate) fn causes_of<'a>(events: impl IntoIterator<Item = &'a Self>) -> Vec<&'static str> {
        let mut causes = Vec::new();
        for event in events {
            if !causes.contains(&event.cause) {
                causes.push(event.cause);
            }
        }
        causes
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cause)?;
        match self.result {
            Happening::Plain => Ok(()),
            Happening::Stage(_, gauge, by) => write!(f, " ({by:+} {})", gauge.label()),
            Happening::Named(result) => write!(f, " ({result})"),
            Happening::StoppedBy(guard) => write!(f, " (stopped by {guard})"),
        }
    }
}

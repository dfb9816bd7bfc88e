//! The checks of one program, each in a fresh run.

use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::program::{Program, RunFailure};
use super::report::{CheckFailure, CheckResult, GradeReport};
use super::shrink::shrink;

const MOST_RUNS: usize = 150;
const MOST_RUNS_FOR_A_HANG: usize = 10;
/// While an input is shrunk, a run hangs once it takes so many times as long as the slowest run
/// that has ended, or this long if that is more.
const PATIENCE: (u32, Duration) = (5, Duration::from_millis(500));

/// One check: an input, and the time that a run on it may take.
pub(super) struct LineCheck<T> {
    pub(super) name: &'static str,
    /// What a crash or a hang most likely means, if the program has passed other checks.
    pub(super) suspect: Option<&'static str>,
    pub(super) lines: Vec<T>,
    pub(super) limit: Duration,
}

/// What is wrong with one run.
#[derive(Clone, Debug, Default)]
pub(super) struct Complaint {
    /// The likely bug, in a student's words. Shrinking keeps it the same, so it must quote nothing
    /// of the input.
    pub(super) cause: String,
    /// Either is empty if there is nothing to show.
    pub(super) expected: String,
    pub(super) found: String,
    /// Set if the run itself went wrong.
    pub(super) failure: Option<RunFailure>,
}

impl Complaint {
    pub(super) fn new(
        cause: impl Into<String>,
        expected: impl Into<String>,
        found: impl Into<String>,
    ) -> Self {
        Self { cause: cause.into(), expected: expected.into(), found: found.into(), failure: None }
    }

    fn is_hang(&self) -> bool {
        self.failure == Some(RunFailure::Hangs)
    }
}

impl From<RunFailure> for Complaint {
    fn from(failure: RunFailure) -> Self {
        let found = match &failure {
            RunFailure::Crashes { last_words, .. } => last_words.clone(),
            _ => String::new(),
        };
        Self { cause: failure.to_string(), expected: String::new(), found, failure: Some(failure) }
    }
}

pub(super) struct Examination<'a> {
    pub(super) program: Program<'a>,
    /// The source of every input.
    pub(super) rng: ChaCha8Rng,
    report: GradeReport,
    /// That of the slowest run that has not hung.
    longest_run: Option<Duration>,
    /// The index of each check whose run went wrong, with its suspect.
    suspects: Vec<(usize, &'static str)>,
    /// Set once more checks could only say the same again, and slowly.
    is_abandoned: bool,
}

impl<'a> Examination<'a> {
    pub(super) fn new(program: Program<'a>, seed: u64) -> Self {
        let report = GradeReport { seed, checks: Vec::new(), skipped: Vec::new(), bonus: None };
        Self {
            program,
            rng: ChaCha8Rng::seed_from_u64(seed),
            report,
            longest_run: None,
            suspects: Vec::new(),
            is_abandoned: false,
        }
    }

    /// Runs a check, and says whether it has passed. If it fails, the input
    /// is shrunk to the smallest that `is_valid` and has the same complaint.
    ///
    /// `judge` runs the program on some of the lines, within the time that it is given.
    pub(super) fn check<T: Clone + ToString>(
        &mut self,
        LineCheck { name, suspect, lines, limit }: LineCheck<T>,
        is_valid: impl Fn(&[T]) -> bool,
        judge: impl Fn(&Program<'_>, &[T], Duration) -> Result<(), Complaint>,
    ) -> bool {
        if self.is_abandoned {
            self.skip(name);
            return false;
        }
        let started = Instant::now();
        let result = judge(&self.program, &lines, limit);
        if !result.as_ref().is_err_and(Complaint::is_hang) {
            self.longest_run = self.longest_run.max(Some(started.elapsed()));
        }
        let Err(mut complaint) = result else { return self.record(name, Ok(())) };

        let most_runs = if complaint.is_hang() { MOST_RUNS_FOR_A_HANG } else { MOST_RUNS };
        let mut runs_left = if self.is_hopeless(&complaint) { 0 } else { most_runs };
        let limit =
            self.longest_run.map_or(limit, |it| (PATIENCE.0 * it).max(PATIENCE.1).min(limit));
        let mut input = shrink(lines, |fewer| {
            if runs_left > 0 && !is_valid(fewer) {
                return Some(false);
            }
            runs_left = runs_left.checked_sub(1)?;
            match judge(&self.program, fewer, limit) {
                Err(other) if other.cause == complaint.cause => complaint = other,
                Err(other) if other.failure == Some(RunFailure::Interrupted) => return None,
                _ => return Some(false),
            }
            Some(true)
        });
        if matches!(complaint.failure, Some(RunFailure::CannotStart { .. })) {
            input.clear();
        }
        let suspect = suspect.filter(|_| complaint.failure.is_some());
        self.suspects.extend(suspect.map(|suspect| (self.report.checks.len(), suspect)));
        self.record(
            name,
            Err(CheckFailure::new(complaint, input.iter().map(T::to_string).collect())),
        )
    }

    /// Notes the result of a check that has been run in some other way, and says whether it has
    /// passed.
    pub(super) fn record(&mut self, name: &'static str, result: Result<(), CheckFailure>) -> bool {
        let failure = result.err();
        self.is_abandoned |= failure.as_ref().is_some_and(|it| self.is_hopeless(&it.complaint));
        self.report.checks.push_mut(CheckResult { name, failure }).failure.is_none()
    }

    pub(super) fn note_bonus(&mut self, is_earned: bool) {
        self.report.bonus = Some(is_earned);
    }

    pub(super) fn skip(&mut self, name: &'static str) {
        self.report.skipped.push(name);
    }

    /// A program that hangs on its very first input gets its verdict within one time limit.
    fn is_hopeless(&self, complaint: &Complaint) -> bool {
        match complaint.failure {
            Some(RunFailure::CannotStart { .. } | RunFailure::Interrupted) => true,
            Some(RunFailure::Hangs | RunFailure::Floods) => self.report.checks.is_empty(),
            _ => false,
        }
    }

    pub(super) fn into_report(mut self) -> GradeReport {
        if self.report.checks.iter().any(|check| check.failure.is_none()) {
            for (index, suspect) in self.suspects {
                if let Some(CheckFailure { complaint, .. }) = &mut self.report.checks[index].failure
                {
                    complaint.cause = format!("{}; likely cause: {suspect}", complaint.cause);
                }
            }
        }
        self.report
    }
}

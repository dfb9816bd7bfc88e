//! A progress bar that appears only once work has proved long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use crate::interrupt;

const DELAY: Duration = Duration::from_millis(200);
const STEPS: f64 = 1000.0;
/// The clock is read once in this many calls.
const STRIDE: u32 = 256;

pub(super) struct Progress {
    /// As in `Importing`.
    activity: &'static str,
    /// `None` where no bar may be shown.
    started: Option<Instant>,
    calls: u32,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub(super) fn new(activity: &'static str, may_show: bool) -> Self {
        Self { activity, started: may_show.then(Instant::now), calls: 0, bar: None }
    }

    /// Notes that `share` of the work is done, and says whether the user wants it to go on.
    pub(super) fn go_on(&mut self, share: f64) -> bool {
        self.calls = self.calls.wrapping_add(1);
        if self.calls.is_multiple_of(STRIDE) {
            self.show(share);
        }
        !interrupt::is_pending()
    }

    /// Notes that `share` of the work is done, for work that comes in large parts.
    pub(super) fn show(&mut self, share: f64) {
        if self.started.is_some_and(|started| started.elapsed() > DELAY) {
            let style = || {
                ProgressStyle::with_template(&format!(
                    "{} {{wide_bar}} {{percent:>3}}%",
                    self.activity
                ))
                .unwrap_or_else(|_| ProgressStyle::default_bar())
            };
            self.bar
                .get_or_insert_with(|| ProgressBar::new(STEPS as u64).with_style(style()))
                .set_position((share * STEPS) as u64);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}

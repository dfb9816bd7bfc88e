//! Ctrl-C as a request to stop cleanly. Outside a [`Watch`] or a [`Hold`] it ends the process as
//! usual. A `Hold` also puts off SIGTERM and SIGHUP, which at any other time end it at once.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

#[cfg(unix)]
use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use signal_hook::consts::SIGINT;
use signal_hook::{SigId, flag, low_level};

struct Handler {
    pending: Arc<AtomicBool>,
    /// Whether the next Ctrl-C ends the process.
    is_fatal: Arc<AtomicBool>,
    guards: Mutex<Guards>,
}

#[derive(Default)]
struct Guards {
    watches: usize,
    holds: usize,
    /// The action by which one Ctrl-C makes the next fatal.
    escalation: Option<SigId>,
}

/// Unset in a program that uses the library, whose signals are its own.
static HANDLER: OnceLock<Handler> = OnceLock::new();

/// Takes over the process's signals.
pub(crate) fn install() {
    HANDLER.get_or_init(|| {
        let (pending, is_fatal) = (Arc::<AtomicBool>::default(), Arc::new(AtomicBool::new(true)));
        // If a handler cannot be set, Ctrl-C keeps its default, which loses nothing either.
        let _ = flag::register_conditional_default(SIGINT, is_fatal.clone());
        let _ = flag::register(SIGINT, pending.clone());
        // With a handler, a write past `ulimit -f` is an error to report and not a kill.
        #[cfg(unix)]
        let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
        Handler { pending, is_fatal, guards: Mutex::default() }
    });
}

/// Makes `change`, and has Ctrl-C act as the guards then say. Returns whether any is left.
fn update(change: impl FnOnce(&mut Guards)) -> bool {
    let Some(handler) = HANDLER.get() else { return false };
    let mut guards = handler.guards.lock().unwrap_or_else(PoisonError::into_inner);
    change(&mut guards);
    if let Some(escalation) = guards.escalation.take() {
        low_level::unregister(escalation);
    }
    let (is_watched, is_held) = (guards.watches > 0, guards.holds > 0);
    handler.is_fatal.store(!is_held && (!is_watched || is_pending()), Ordering::SeqCst);
    if is_watched && !is_held {
        guards.escalation = flag::register(SIGINT, handler.is_fatal.clone()).ok();
    }
    is_watched || is_held
}

pub(crate) fn is_pending() -> bool {
    HANDLER.get().is_some_and(|handler| handler.pending.load(Ordering::Relaxed))
}

/// Forgets a Ctrl-C that has been dealt with, for a run that goes on.
pub(crate) fn dismiss() {
    if let Some(handler) = HANDLER.get() {
        update(|_| handler.pending.store(false, Ordering::SeqCst));
    }
}

/// Ends the process as a pending Ctrl-C would have, so that a shell's loop around it stops too.
pub(crate) fn obey() {
    if is_pending() {
        let _ = low_level::emulate_default_handler(SIGINT);
    }
}

/// While one lives, Ctrl-C only makes [`is_pending`] true. A second Ctrl-C ends work that does not
/// get to look for the first.
#[derive(Debug)]
pub(crate) struct Watch(());

impl Watch {
    pub(crate) fn start() -> Self {
        update(|guards| guards.watches += 1);
        Self(())
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        update(|guards| guards.watches -= 1);
    }
}

/// While one lives, SIGTERM, SIGHUP and Ctrl-C wait, however often they come. For short work that
/// must not be left half done.
pub(crate) struct Hold {
    was_pending: bool,
    _termination: Option<TerminationBlock>,
}

impl Hold {
    pub(crate) fn start() -> Self {
        Self::with(Some(TerminationBlock::start()))
    }

    /// Holds back only Ctrl-C, for a wait that may last any time.
    pub(crate) fn for_ctrl_c() -> Self {
        Self::with(None)
    }

    fn with(termination: Option<TerminationBlock>) -> Self {
        let was_pending = is_pending();
        update(|guards| guards.holds += 1);
        Self { was_pending, _termination: termination }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let is_guarded = update(|guards| guards.holds -= 1);
        // An earlier Ctrl-C came under a watch, and the run is stopping by itself.
        if !is_guarded && !self.was_pending {
            obey();
        }
    }
}

/// While one lives, this thread does not take SIGTERM or SIGHUP. They are blocked and not handled,
/// so that one which the process was told to ignore, as by `nohup`, is still ignored afterwards.
///
/// The system would give them to any other thread instead. So start each thread while one lives:
/// the thread inherits the block, and keeps it.
pub(crate) struct TerminationBlock {
    #[cfg(unix)]
    earlier_mask: Option<SigSet>,
}

impl TerminationBlock {
    pub(crate) fn start() -> Self {
        Self {
            #[cfg(unix)]
            earlier_mask: HANDLER.get().and_then(|_| {
                (Signal::SIGTERM | Signal::SIGHUP).thread_swap_mask(SigmaskHow::SIG_BLOCK).ok()
            }),
        }
    }
}

#[cfg(unix)]
impl Drop for TerminationBlock {
    fn drop(&mut self) {
        if let Some(mask) = self.earlier_mask {
            let _ = mask.thread_set_mask();
        }
    }
}

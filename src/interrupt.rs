//! Ctrl-C as a request to stop cleanly. Outside a [`Watch`] it ends the process as usual.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::SIGINT;
use signal_hook::flag;

struct Flags {
    pending: Arc<AtomicBool>,
    unwatched: Arc<AtomicBool>,
}

/// Unset in a program that uses the library, whose signals are its own.
static FLAGS: OnceLock<Flags> = OnceLock::new();

/// Takes over the process's signals.
pub(crate) fn install() {
    FLAGS.get_or_init(|| {
        let flags = Flags { pending: Arc::default(), unwatched: Arc::new(true.into()) };
        // If a handler cannot be set, Ctrl-C keeps its default, which loses nothing either.
        let _ = flag::register_conditional_default(SIGINT, flags.unwatched.clone());
        // A second Ctrl-C ends work that does not get to look for the first.
        let _ = flag::register_conditional_default(SIGINT, flags.pending.clone());
        let _ = flag::register(SIGINT, flags.pending.clone());
        // With a handler, a write past `ulimit -f` is an error to report and not a kill.
        #[cfg(unix)]
        let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
        flags
    });
}

pub(crate) fn is_pending() -> bool {
    FLAGS.get().is_some_and(|flags| flags.pending.load(Ordering::Relaxed))
}

/// While one lives, Ctrl-C only makes [`is_pending`] true.
pub(crate) struct Watch {
    is_outermost: bool,
}

impl Watch {
    pub(crate) fn start() -> Self {
        Self {
            is_outermost: FLAGS
                .get()
                .is_some_and(|flags| flags.unwatched.swap(false, Ordering::SeqCst)),
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        if let Some(flags) = FLAGS.get().filter(|_| self.is_outermost) {
            flags.unwatched.store(true, Ordering::SeqCst);
            flags.pending.store(false, Ordering::SeqCst);
        }
    }
}

//! Making Ctrl+C and SIGTERM wait until a save is whole and its drafts are gone.

use std::sync::{
    Arc, LazyLock, Mutex, PoisonError,
    atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
};

use signal_hook::{
    consts::{SIGINT, SIGTERM},
    flag, low_level,
};

/// How many [`Uninterrupted`] there are.
static HOLDERS: Mutex<usize> = Mutex::new(0);
static MAY_END: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The signal that is waiting, or 0.
static WAITING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on these signals wait for any save, and otherwise end the program as usual. Only the
/// program calls this, since the library leaves a host's signals alone. In the window, Bevy answers
/// Ctrl+C itself by closing between two frames.
pub fn defer_signals(has_window: bool) {
    for signal in std::iter::once(SIGTERM).chain((!has_window).then_some(SIGINT)) {
        // Should that fail, the signal ends the program at once.
        let _ = flag::register_conditional_default(signal, MAY_END.clone())
            .and_then(|_| flag::register_usize(signal, WAITING.clone(), signal as usize));
    }
}

/// While one of these lives, a signal to end the program waits.
pub struct Uninterrupted(());

impl Uninterrupted {
    pub fn begin() -> Self {
        let mut holders = HOLDERS.lock().unwrap_or_else(PoisonError::into_inner);
        *holders += 1;
        MAY_END.store(false, SeqCst);
        Self(())
    }
}

impl Drop for Uninterrupted {
    fn drop(&mut self) {
        let mut holders = HOLDERS.lock().unwrap_or_else(PoisonError::into_inner);
        *holders -= 1;
        if *holders == 0 {
            MAY_END.store(true, SeqCst);
            if let signal @ 1.. = WAITING.load(SeqCst) {
                let _ = low_level::emulate_default_handler(signal as i32);
            }
        }
    }
}

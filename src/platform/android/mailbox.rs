//! Carries news from Java's UI thread to the game's.
//!
//! miniquad has a queue of its own for the surface, which it reads before each `update`. Java writes to that one
//! first. So by the second `update` after a letter, miniquad has acted too, and only then is the letter done with.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::platform::phone::Signal;

/// Android calls an app dead after five seconds, and a GPU driver can hold the game's thread for good.
const LONGEST_WAIT: Duration = Duration::from_millis(1500);

pub static MAILBOX: Mailbox =
    Mailbox { state: Mutex::new(State { waiting: Vec::new(), in_hand: false }), changed: Condvar::new() };

pub enum Letter {
    Signal(Signal),
    /// Whether there is one to draw on.
    Surface(bool),
}

pub struct Mailbox {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    waiting: Vec<Letter>,
    /// The game's thread has collected letters, and has not come back since.
    in_hand: bool,
}

impl Mailbox {
    pub fn post(&self, letter: Letter) {
        self.lock().waiting.push(letter);
        self.changed.notify_all();
    }

    /// Returns once the letter is done with.
    pub fn post_and_wait(&self, letter: Letter) {
        self.post(letter);
        drop(
            self.changed
                .wait_timeout_while(self.lock(), LONGEST_WAIT, |state| state.in_hand || !state.waiting.is_empty()),
        );
    }

    /// Waits up to `rest` for a letter, unless the last call collected one, whose frame is then still owed.
    pub fn collect(&self, letters: &mut Vec<Letter>, rest: Option<Duration>) {
        let mut state = self.lock();
        if !state.in_hand && state.waiting.is_empty() {
            // Waking for nothing costs one frame, so there is no need to check why.
            state = match rest {
                Some(Duration::ZERO) => state,
                Some(rest) => self.changed.wait_timeout(state, rest).unwrap_or_else(PoisonError::into_inner).0,
                None => self.changed.wait(state).unwrap_or_else(PoisonError::into_inner),
            };
        }
        letters.append(&mut state.waiting);
        if std::mem::replace(&mut state.in_hand, !letters.is_empty()) {
            self.changed.notify_all();
        }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

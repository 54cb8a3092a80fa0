//! Carries messages from Java's UI thread to the game's thread.
//!
//! miniquad has its own queue for changes to the surface, which it reads before each `update`. Java writes to
//! miniquad's queue before it posts here. So miniquad is sure to have acted only by the second `update` after a message
//! is posted, and the message counts as handled only then.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::refresh::Refresh;
use crate::platform::phone::PhoneEvent;

/// The longest that the UI thread waits. A GPU driver can block the game's thread for ever, and Android reports an app
/// as not responding after five seconds.
const LONGEST_WAIT: Duration = Duration::from_millis(1500);

pub static MAILBOX: Mailbox =
    Mailbox { state: Mutex::new(State { waiting: Vec::new(), is_handling: false }), changed: Condvar::new() };

pub enum Message {
    Event(PhoneEvent),
    /// Whether there is a surface to draw on.
    Surface(bool),
    Refresh(Refresh),
}

pub struct Mailbox {
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    waiting: Vec<Message>,
    /// Whether the game's thread has collected messages and has not called `collect` again since.
    is_handling: bool,
}

impl Mailbox {
    pub fn post(&self, message: Message) {
        self.lock().waiting.push(message);
        self.changed.notify_all();
    }

    /// Posts a message, and blocks until it has been handled or `LONGEST_WAIT` has passed.
    pub fn post_and_wait(&self, message: Message) {
        self.post(message);
        drop(
            self.changed
                .wait_timeout_while(self.lock(), LONGEST_WAIT, |state| state.is_handling || !state.waiting.is_empty()),
        );
    }

    /// Waits for a message that `starts_a_frame`, and then moves all that have come into `messages`.
    pub fn collect(&self, messages: &mut Vec<Message>, starts_a_frame: impl Fn(&Message) -> bool) {
        let mut state = self.lock();
        state.is_handling = false;
        self.changed.notify_all();
        let waited = self.changed.wait_while(state, |state| !state.waiting.iter().any(&starts_a_frame));
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        messages.append(&mut state.waiting);
        state.is_handling = true;
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

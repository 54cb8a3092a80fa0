//! What the game's thread and the sound worker share.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::engine::audio::mix::Desk;
use crate::engine::audio::{Cue, Volumes};

pub struct Link {
    /// The desk of the running stream. The worker locks it only to swap it, and the audio thread never does.
    desk: Mutex<Option<Desk>>,
    /// The bits of the music and effects sliders.
    sliders: [AtomicU32; 2],
    awake: AtomicBool,
    /// Set on falling asleep, so that the worker notices even a sleep that is over before it looks.
    slept: AtomicBool,
    closed: AtomicBool,
}

/// The game's side.
impl Link {
    pub fn new(volumes: Volumes) -> Self {
        Self {
            desk: Mutex::new(None),
            sliders: [volumes.music, volumes.effects].map(|slider| slider.to_bits().into()),
            awake: true.into(),
            slept: false.into(),
            closed: false.into(),
        }
    }

    pub fn play(&self, cue: Cue, sent: Option<Instant>) {
        if self.is_awake()
            && let Some(desk) = &mut *self.lock_desk()
        {
            desk.play(cue, sent);
        }
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        self.sliders[0].store(volumes.music.to_bits(), SeqCst);
        self.sliders[1].store(volumes.effects.to_bits(), SeqCst);
        // If the worker has the lock, the next frame's call gets through.
        if let Ok(Some(desk)) = self.desk.try_lock().as_deref_mut() {
            desk.set_volumes(volumes);
        }
    }

    /// Returns whether this is a change.
    pub fn set_awake(&self, awake: bool) -> bool {
        let changed = self.awake.swap(awake, SeqCst) != awake;
        if changed && !awake {
            self.slept.store(true, SeqCst);
        }
        changed
    }

    pub fn close(&self) {
        self.set_awake(false);
        self.closed.store(true, SeqCst);
    }
}

/// The worker's side.
impl Link {
    pub(super) fn swap_desk(&self, mut desk: Option<Desk>) -> Option<Desk> {
        let mut slot = self.lock_desk();
        if let Some(desk) = &mut desk {
            // The sliders may have moved while the device was opening.
            desk.set_volumes(self.volumes());
        }
        std::mem::replace(&mut slot, desk)
    }

    pub(super) fn volumes(&self) -> Volumes {
        let [music, effects] = self.sliders.each_ref().map(|bits| f32::from_bits(bits.load(SeqCst)));
        Volumes { music, effects }
    }

    pub(super) fn is_awake(&self) -> bool {
        self.awake.load(SeqCst)
    }

    pub(super) fn take_slept(&self) -> bool {
        self.slept.swap(false, SeqCst)
    }

    pub(super) fn is_closed(&self) -> bool {
        self.closed.load(SeqCst)
    }

    fn lock_desk(&self) -> MutexGuard<'_, Option<Desk>> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! What the game's thread and the sound worker share.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use crate::engine::audio::mix::Mixer;
use crate::engine::audio::{Cue, Volumes};

pub struct Link {
    /// The mixer of the running stream. The worker locks it only to swap it, and the audio thread never does.
    mixer: Mutex<Option<Mixer>>,
    /// The bits of the music and effects sliders.
    sliders: [AtomicU32; 2],
    awake: AtomicBool,
    /// This flag is set on falling asleep, so that the worker notices even a sleep that is over before it looks.
    slept: AtomicBool,
    closed: AtomicBool,
}

/// The game's thread calls these methods.
impl Link {
    pub fn new(volumes: Volumes) -> Self {
        Self {
            mixer: Mutex::new(None),
            sliders: [volumes.music, volumes.effects].map(|slider| slider.to_bits().into()),
            awake: true.into(),
            slept: false.into(),
            closed: false.into(),
        }
    }

    pub fn play(&self, cue: Cue, sent: Option<Instant>) {
        if self.is_awake()
            && let Some(mixer) = &mut *self.lock_mixer()
        {
            mixer.play(cue, sent);
        }
    }

    pub fn set_volumes(&self, volumes: Volumes) {
        self.sliders[0].store(volumes.music.to_bits(), SeqCst);
        self.sliders[1].store(volumes.effects.to_bits(), SeqCst);
        // If the worker has the lock, the next frame's call gets through.
        if let Ok(Some(mixer)) = self.mixer.try_lock().as_deref_mut() {
            mixer.set_volumes(volumes);
        }
    }

    /// Returns whether the state changed.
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

/// The worker calls these methods.
impl Link {
    pub(super) fn swap_mixer(&self, mut mixer: Option<Mixer>) -> Option<Mixer> {
        let mut slot = self.lock_mixer();
        if let Some(mixer) = &mut mixer {
            // The sliders may have moved while the device was opening.
            mixer.set_volumes(self.volumes());
        }
        std::mem::replace(&mut slot, mixer)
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

    fn lock_mixer(&self) -> MutexGuard<'_, Option<Mixer>> {
        self.mixer.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

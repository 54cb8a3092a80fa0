//! Sound in a browser. The mixer runs in an audio worklet, in a second copy of the WebAssembly module, so a slow frame
//! cannot interrupt it. The game's copy uses [`Speaker`], and `web/mixer.js` calls the exported functions.
#![expect(unsafe_code, reason = "names that JavaScript calls")]

use std::cell::RefCell;

use super::page;
use crate::engine::audio::{Cue, Recorder, SoundRoute, Volumes};
use crate::modes;

/// The frames in one of WebAudio's blocks.
const BLOCK: usize = 128;

pub struct Speaker;

impl Speaker {
    pub fn open(volumes: Volumes) -> Self {
        Self.set_volumes(volumes);
        Self
    }

    pub fn play(&mut self, cue: Cue) {
        page::play(postcard::to_slice(&cue, &mut [0; Cue::MAX_BYTES]).expect("a cue is five numbers at most"));
    }

    pub fn set_volumes(&mut self, Volumes { music, effects }: Volumes) {
        page::set_volumes(music, effects);
    }

    pub fn set_awake(&mut self, awake: bool) {
        page::set_awake(awake);
    }

    /// A browser does not say whether its device is wireless, or has run out of sound.
    pub fn route(&self) -> SoundRoute {
        SoundRoute { delay: page::sound_delay().min(SoundRoute::LONGEST_DELAY), ..SoundRoute::default() }
    }
}

struct Worklet {
    recorder: Recorder,
    inbox: [u8; Cue::MAX_BYTES],
    block: [[f32; 2]; BLOCK],
}

thread_local! {
    static WORKLET: RefCell<Worklet> = RefCell::new(Worklet {
        recorder: Recorder::new(&modes::sound_sets(), Volumes { music: 0.0, effects: 0.0 }),
        inbox: [0; _],
        block: [[0.0; 2]; _],
    });
}

/// Returns the address at which to write a cue before calling `mixer_play`. The first call synthesises the sounds.
#[unsafe(no_mangle)]
extern "C" fn mixer_inbox() -> *mut u8 {
    WORKLET.with_borrow_mut(|worklet| worklet.inbox.as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn mixer_play() {
    WORKLET.with_borrow_mut(|worklet| {
        postcard::from_bytes(&worklet.inbox).into_iter().for_each(|cue| worklet.recorder.play(cue))
    });
}

#[unsafe(no_mangle)]
extern "C" fn mixer_set_volumes(music: f32, effects: f32) {
    WORKLET.with_borrow_mut(|worklet| worklet.recorder.set_volumes(Volumes { music, effects }));
}

/// Returns the next block of samples, with left and right interleaved.
#[unsafe(no_mangle)]
extern "C" fn mixer_render() -> *const f32 {
    WORKLET.with_borrow_mut(|Worklet { recorder, block, .. }| {
        recorder.render(block);
        block.as_flattened().as_ptr()
    })
}

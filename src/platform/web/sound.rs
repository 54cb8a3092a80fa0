//! The mix runs in an audio worklet, in a second copy of this module, so a slow frame cannot starve it.
//! The game's copy has the [`Speaker`], and `web/mixer.js` calls the rest.
#![expect(unsafe_code, reason = "names that JavaScript calls")]

use std::cell::RefCell;

use super::page;
use crate::engine::audio::{Cue, Recorder, Volumes};

/// The frames in one of WebAudio's blocks, and more bytes than any cue takes.
const BLOCK: usize = 128;
const CUE_BYTES: usize = 32;

pub struct Speaker;

impl Speaker {
    pub fn open(volumes: Volumes, _rate: Option<u32>) -> Self {
        Self.set_volumes(volumes);
        Self
    }

    pub fn play(&mut self, cue: Cue) {
        page::play(postcard::to_slice(&cue, &mut [0; CUE_BYTES]).expect("a cue is five numbers at most"));
    }

    pub fn set_volumes(&mut self, Volumes { music, effects }: Volumes) {
        page::set_volumes(music, effects);
    }

    pub fn set_awake(&mut self, awake: bool) {
        page::set_awake(awake);
    }
}

struct Mixer {
    recorder: Recorder,
    inbox: [u8; CUE_BYTES],
    block: [[f32; 2]; BLOCK],
}

thread_local! {
    static MIXER: RefCell<Mixer> = RefCell::new(Mixer {
        recorder: Recorder::new(Volumes { music: 0.0, effects: 0.0 }),
        inbox: [0; _],
        block: [[0.0; 2]; _],
    });
}

/// Where to put a cue before `mixer_play`. The first call synthesises the sounds.
#[unsafe(no_mangle)]
extern "C" fn mixer_inbox() -> *mut u8 {
    MIXER.with_borrow_mut(|mixer| mixer.inbox.as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn mixer_play() {
    MIXER.with_borrow_mut(|mixer| {
        postcard::from_bytes(&mixer.inbox).into_iter().for_each(|cue| mixer.recorder.play(cue))
    });
}

#[unsafe(no_mangle)]
extern "C" fn mixer_set_volumes(music: f32, effects: f32) {
    MIXER.with_borrow_mut(|mixer| mixer.recorder.set_volumes(Volumes { music, effects }));
}

/// Gives the next block, with left and right in turn.
#[unsafe(no_mangle)]
extern "C" fn mixer_render() -> *const f32 {
    MIXER.with_borrow_mut(|Mixer { recorder, block, .. }| {
        recorder.render(block);
        block.as_flattened().as_ptr()
    })
}

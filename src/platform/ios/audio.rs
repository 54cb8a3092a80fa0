//! The audio session. Ambient sound obeys the silent switch, and never stops another app's.

use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};

use crate::platform::phone::Airtime;

const BUFFER_SECONDS: f64 = 0.005;

/// Needed again after each interruption. If it fails, as it does during a call, the speaker keeps trying by itself.
pub fn activate() {
    // SAFETY: the session may be used from any thread, and the category is one of the framework's constants.
    unsafe {
        let session = AVAudioSession::sharedInstance();
        AVAudioSessionCategoryAmbient.map(|ambient| session.setCategory_error(ambient));
        session.setPreferredIOBufferDuration_error(BUFFER_SECONDS).ok();
        session.setActive_error(true).ok();
    }
}

pub fn airtime() -> Airtime {
    // SAFETY: as above.
    let others_are_playing = unsafe { AVAudioSession::sharedInstance().secondaryAudioShouldBeSilencedHint() };
    if others_are_playing { Airtime::EffectsOnly } else { Airtime::All }
}

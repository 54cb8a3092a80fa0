//! Every call from Rust to `Game.java`. `scripts/android/check.sh` reads the method names and signatures from this file.

use jni::objects::JObject;
use jni::refs::Global;
use jni::signature::MethodSignature;
use jni::strings::JNIStr;
use jni::{JValue, JavaVM, jni_sig, jni_str};

use crate::platform::phone::{FrameRate, Request};

/// A reference to the process's only `app.onikiri.game.Game` object.
pub struct Game {
    pub vm: JavaVM,
    pub object: Global<JObject<'static>>,
}

impl Game {
    pub fn ask(&self, request: Request) {
        match request {
            Request::Buzz(haptic) => self.call(jni_str!("buzz"), jni_sig!("(I)V"), &[JValue::Int(haptic as i32)]),
            Request::KeepScreenOn(on) => self.call(jni_str!("keepScreenOn"), jni_sig!("(Z)V"), &[on.into()]),
            Request::Music(wanted) => self.call(jni_str!("wantMusic"), jni_sig!("(Z)V"), &[wanted.into()]),
            Request::KeepWide(wide) => self.call(jni_str!("keepWide"), jni_sig!("(Z)V"), &[wide.into()]),
            Request::Leave => self.call(jni_str!("leave"), jni_sig!("()V"), &[]),
        }
    }

    pub fn pace(&self, rate: FrameRate) {
        let most_frames_a_second = match rate {
            FrameRate::EveryRefresh => i32::MAX,
            FrameRate::PerSecond(frames) => frames.into(),
            FrameRate::Never => 0,
        };
        self.call(jni_str!("pace"), jni_sig!("(I)V"), &[most_frames_a_second.into()]);
    }

    pub fn draw_less(&self) {
        self.call(jni_str!("drawLess"), jni_sig!("()V"), &[]);
    }

    fn call(&self, name: &JNIStr, signature: MethodSignature, arguments: &[JValue]) {
        self.vm
            .attach_current_thread(|env| env.call_method(&self.object, name, signature, arguments)?.v())
            .unwrap_or_else(|error| panic!("Game.{name} failed: {error}"));
    }
}

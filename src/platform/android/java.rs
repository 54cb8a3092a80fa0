//! Every call from Rust to the project's Java. `scripts/android/check.sh` reads the method names and signatures from
//! this file.

use jni::objects::JObject;
use jni::refs::Global;
use jni::{JValue, JavaVM, jni_sig, jni_str};

use crate::platform::phone::Request;

/// A reference to the process's only `app.onikiri.game.Game` object.
pub struct Game {
    pub vm: JavaVM,
    pub object: Global<JObject<'static>>,
}

impl Game {
    pub fn ask(&self, request: Request) {
        let (name, signature, argument) = match request {
            Request::Buzz(haptic) => (jni_str!("buzz"), jni_sig!("(I)V"), Some(JValue::Int(haptic as i32))),
            Request::KeepScreenOn(on) => (jni_str!("keepScreenOn"), jni_sig!("(Z)V"), Some(JValue::Bool(on))),
            Request::Music(wanted) => (jni_str!("wantMusic"), jni_sig!("(Z)V"), Some(JValue::Bool(wanted))),
            Request::Leave => (jni_str!("leave"), jni_sig!("()V"), None),
        };
        self.vm
            .attach_current_thread(|env| env.call_method(&self.object, name, signature, argument.as_slice())?.v())
            .unwrap_or_else(|error| panic!("Game.{name} failed: {error}"));
    }
}

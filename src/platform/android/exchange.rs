//! Every call from Rust to `Exchange.java`. `scripts/android/check.sh` reads the method names and signatures from this
//! file.

use jni::errors::Result;
use jni::objects::JObject;
use jni::refs::Global;
use jni::{Env, JValue, JavaVM, jni_sig, jni_str};

use crate::shell::system::{NamedFile, SystemRequest};

/// A reference to the process's only `app.onikiri.game.Exchange` object.
pub struct Exchange {
    pub vm: JavaVM,
    pub object: Global<JObject<'static>>,
}

impl Exchange {
    pub fn ask(&self, request: SystemRequest) {
        self.vm
            .attach_current_thread(|env| self.call(env, request))
            .unwrap_or_else(|error| panic!("a call to Exchange failed: {error}"));
    }

    #[rustfmt::skip]
    fn call(&self, env: &mut Env, request: SystemRequest) -> Result<()> {
        let this = &self.object;
        match request {
            SystemRequest::Share { text, files } => {
                files.iter().try_for_each(|file| self.attach(env, file))?;
                let text = env.new_string(text)?;
                env.call_method(this, jni_str!("share"), jni_sig!("(Ljava/lang/String;)V"), &[JValue::Object(&text)])
            }
            SystemRequest::SaveFile(file) => {
                self.attach(env, &file)?;
                env.call_method(this, jni_str!("saveFile"), jni_sig!("()V"), &[])
            }
            SystemRequest::OpenFile => env.call_method(this, jni_str!("openFile"), jni_sig!("()V"), &[]),
            SystemRequest::Paste => env.call_method(this, jni_str!("paste"), jni_sig!("()V"), &[]),
            SystemRequest::EditText(field) => {
                let [title, text, done, cancel] = [field.title, &field.text, field.done, field.cancel].map(|text| env.new_string(text));
                let texts = [title?, text?, done?, cancel?];
                let [title, text, done, cancel] = texts.each_ref().map(|text| JValue::Object(text));
                let arguments = [title, text, done, cancel, JValue::Int(field.most_characters as i32)];
                env.call_method(this, jni_str!("editText"), jni_sig!("(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;I)V"), &arguments)
            }
            SystemRequest::StopEditing => env.call_method(this, jni_str!("stopEditing"), jni_sig!("()V"), &[]),
        }?.v()
    }

    #[rustfmt::skip]
    fn attach(&self, env: &mut Env, file: &NamedFile) -> Result<()> {
        let (name, media_type) = (env.new_string(&file.name)?, env.new_string(file.media_type)?);
        let bytes = env.byte_array_from_slice(&file.bytes)?;
        let arguments = [JValue::Object(&name), JValue::Object(&media_type), JValue::Object(&bytes)];
        env.call_method(&self.object, jni_str!("attach"), jni_sig!("(Ljava/lang/String;Ljava/lang/String;[B)V"), &arguments)?.v()
    }
}

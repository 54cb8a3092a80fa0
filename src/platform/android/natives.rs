//! The methods of `app.onikiri.game.Native`, and the entry point that miniquad calls.
#![expect(unsafe_code, reason = "Java finds these by their unmangled names")]

use std::sync::Mutex;
use std::time::{Duration, Instant};

use glam::vec2;
use jni::errors::{Error, ThrowRuntimeExAndDefault};
use jni::objects::{JClass, JObject, JString};
use jni::{EnvUnowned, jni_mangle};

use super::exchange::Exchange;
use super::java::Game;
use super::mailbox::{MAILBOX, Message};
use super::refresh::Refresh;
use super::{Setup, key_codes};
use crate::engine::input::{GamepadEvent, Phase};
use crate::platform::phone::{AllowedSound, PhoneEvent};
use crate::platform::received;
use crate::shell::system::SystemReply;

/// Holds the setup from when `prepare` stores it until `quad_main` takes it.
static SETUP: Mutex<Option<Setup>> = Mutex::new(None);

/// Java calls this once in the life of the process.
#[jni_mangle("app.onikiri.game.Native")]
pub fn prepare<'local>(
    mut env: EnvUnowned<'local>,
    _: JClass,
    game: JObject,
    exchange: JObject,
    folder: JString,
    device: JString,
) {
    env.with_env(|env| -> Result<(), Error> {
        let setup = Setup {
            game: Game { vm: env.get_java_vm()?, object: env.new_global_ref(game)? },
            exchange: Exchange { vm: env.get_java_vm()?, object: env.new_global_ref(exchange)? },
            folder: folder.try_to_string(env)?.into(),
            device: device.try_to_string(env)?,
        };
        *SETUP.lock().expect("only this thread locks it") = Some(setup);
        Ok(())
    })
    .resolve::<ThrowRuntimeExAndDefault>();
}

/// miniquad calls this from `QuadNative.activityOnCreate`, and then sends panics to logcat.
#[unsafe(no_mangle)]
extern "C" fn quad_main() {
    super::start(SETUP.lock().expect("only this thread locks it").take().expect("Native.prepare comes first"));
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn touch(_: EnvUnowned, _: JClass, finger: i32, phase: i32, x: f32, y: f32, age_in_milliseconds: i32) {
    let phase = [Phase::Down, Phase::Move, Phase::Up, Phase::Cancel][phase as usize];
    send(PhoneEvent::Touch { finger: finger as u64, phase, position: vec2(x, y), at: ago(age_in_milliseconds) });
}

/// Returns whether the game knows the key.
#[jni_mangle("app.onikiri.game.Native")]
pub fn key(_: EnvUnowned, _: JClass, code: i32, scan_code: i32, is_down: bool, is_a_repeat: bool, age: i32) -> bool {
    let event = |code| PhoneEvent::Key { code, is_down, is_a_repeat, at: ago(age) };
    key_codes::keyboard_key(code, scan_code).map(event).map(send).is_some()
}

/// Returns whether the game knows the button.
#[jni_mangle("app.onikiri.game.Native")]
pub fn pad_button(_: EnvUnowned, _: JClass, pad: i32, code: i32, is_down: bool, age: i32) -> bool {
    key_codes::gamepad_button(code)
        .map(|button| send_of_a_pad(pad, GamepadEvent::Button(button, is_down), age))
        .is_some()
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn pad_stick(_: EnvUnowned, _: JClass, pad: i32, x: f32, y: f32, age: i32) {
    send_of_a_pad(pad, GamepadEvent::Stick(vec2(x, y)), age);
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn pad_unplugged(_: EnvUnowned, _: JClass, pad: i32) {
    send_of_a_pad(pad, GamepadEvent::Unplugged, 0);
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn refresh(_: EnvUnowned, _: JClass, at: i64, period: i64) {
    MAILBOX.post(Message::Refresh(Refresh { at, period: Duration::from_nanos(period.unsigned_abs()) }));
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn back(_: EnvUnowned, _: JClass) {
    send(PhoneEvent::Back);
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn screen(_: EnvUnowned, _: JClass, density: f32, left: f32, top: f32, right: f32, bottom: f32) {
    send(PhoneEvent::Screen { density, insets: [left, top, right, bottom] });
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn locale<'local>(mut env: EnvUnowned<'local>, _: JClass, tag: JString) {
    env.with_env(|env| tag.try_to_string(env).map(PhoneEvent::Locale).map(send)).resolve::<ThrowRuntimeExAndDefault>();
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn resumed(_: EnvUnowned, _: JClass) {
    send(PhoneEvent::Foreground(true));
}

/// Android may kill the process once this returns, so it waits for the run to be stored.
#[jni_mangle("app.onikiri.game.Native")]
pub fn paused(_: EnvUnowned, _: JClass) {
    MAILBOX.post_and_wait(Message::Event(PhoneEvent::Foreground(false)));
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn covered(_: EnvUnowned, _: JClass) {
    send(PhoneEvent::Covered);
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn airtime(_: EnvUnowned, _: JClass, airtime: i32) {
    send(PhoneEvent::AllowedSound(
        [AllowedSound::All, AllowedSound::EffectsOnly, AllowedSound::None][airtime as usize],
    ));
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn wireless(_: EnvUnowned, _: JClass, is_wireless: bool) {
    send(PhoneEvent::Wireless(is_wireless));
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn most_received_bytes(_: EnvUnowned, _: JClass) -> i32 {
    received::MOST_BYTES as i32
}

/// `kind` is one of the constants in `Native.java`.
#[jni_mangle("app.onikiri.game.Native")]
pub fn reply<'local>(mut env: EnvUnowned<'local>, _: JClass, kind: i32, text: JString) {
    env.with_env(|env| -> Result<(), Error> {
        let text = text.try_to_string(env)?;
        send(PhoneEvent::Reply(match kind {
            0 => received::text(&text),
            1 => SystemReply::TooLarge,
            2 => SystemReply::Unreadable,
            3 => SystemReply::Saved,
            4 => SystemReply::NotSaved,
            5 => SystemReply::Typed(Some(text)),
            _ => SystemReply::Typed(None),
        }));
        Ok(())
    })
    .resolve::<ThrowRuntimeExAndDefault>();
}

#[jni_mangle("app.onikiri.game.Native")]
pub fn surface_ready(_: EnvUnowned, _: JClass) {
    MAILBOX.post(Message::Surface(true));
}

/// miniquad has the surface once the first message is handled, and has drawn on it once the second is.
#[jni_mangle("app.onikiri.game.Native")]
pub fn redraw(_: EnvUnowned, _: JClass) {
    MAILBOX.post_and_wait(Message::Surface(true));
    MAILBOX.post_and_wait(Message::Surface(true));
}

/// Android frees the surface once this returns, so it waits for the game's thread to stop using the surface.
#[jni_mangle("app.onikiri.game.Native")]
pub fn surface_lost(_: EnvUnowned, _: JClass) {
    MAILBOX.post_and_wait(Message::Surface(false));
}

fn ago(milliseconds: i32) -> Instant {
    super::clock::ago(Duration::from_millis(milliseconds.try_into().unwrap_or(0)))
}

fn send_of_a_pad(pad: i32, event: GamepadEvent, age: i32) {
    send(PhoneEvent::Gamepad { id: pad as u32, event, at: ago(age) });
}

fn send(event: PhoneEvent) {
    MAILBOX.post(Message::Event(event));
}

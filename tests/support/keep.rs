//! Oni Keep on a display of 640 by 360 at one pixel to the dp.

use serde_json::Value;

use super::Sandbox;
use super::picture::Picture;
use super::screens::VERMILION;

pub const SAMURAI: [u32; 2] = [210, 170];
pub const ATTACK: [u32; 2] = [584, 308];
pub const GUARD: [u32; 2] = [604, 232];

/// Recognises a fight by a health bar that is nearly full.
pub fn shows_a_fight(picture: &Picture) -> bool {
    picture.share_of(VERMILION, [100, 15, 140, 23]) > 0.9
}

/// Returns the commands of the stored unfinished game, without their ticks.
pub fn stored_commands(sandbox: &Sandbox) -> Value {
    let game: Value = std::fs::read(sandbox.path("keep.resume.json"))
        .map_or(Value::Null, |text| serde_json::from_slice(&text).unwrap());
    game["commands"].as_array().into_iter().flatten().map(|command| command[2].clone()).collect()
}

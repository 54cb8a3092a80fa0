//! The structure of `assets/alley/tuning.toml`, which explains each value.

use serde::Deserialize;

use super::level::Level;
use crate::engine::sim::{Acceleration, Metres, Seconds, Speed};

#[derive(Clone, Deserialize)]
pub struct Tuning {
    pub longest: Seconds,
    pub retry: Seconds,
    /// Whether the skeletons and the boats wait for the player's first command.
    pub still_start: bool,
    pub run: RunTuning,
    pub rush: Rush,
    pub jump: Jump,
    pub slide: Slide,
    pub skeletons: Skeletons,
    pub thrower: Thrower,
    pub jumper: Jumper,
    pub boats: Boats,
    pub score: Score,
    /// A replay from before one-thumb play and the props has neither of these.
    pub thumb: Option<Thumb>,
    pub props: Option<Props>,
    /// The app adds it.
    pub setup: Option<Setup>,
}

#[derive(Clone, serde::Serialize, Deserialize)]
pub struct Setup {
    pub level: Level,
    /// Of a built-in level, from 1.
    pub number: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct RunTuning {
    pub top: Speed,
    pub gain: Acceleration,
    pub coast: Acceleration,
    pub brake: Acceleration,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Rush {
    pub boost: Speed,
    pub fastest: Speed,
    pub drag: Acceleration,
    pub air_drag: Acceleration,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Jump {
    pub launch: Speed,
    pub high: f64,
    pub hold: Seconds,
    pub gravity: Acceleration,
    pub fall_gravity: Acceleration,
    pub fastest_fall: Speed,
    pub edge_grace: Seconds,
    pub landing_grace: Seconds,
    pub ledge: Metres,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Slide {
    pub time: Seconds,
    pub rest: Seconds,
    pub least: Speed,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Skeletons {
    pub walk: Speed,
    pub chase: Speed,
    pub gain: Acceleration,
    pub rest: Seconds,
    pub startle: Seconds,
    pub meal: Seconds,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Thrower {
    pub sight: [Metres; 2],
    pub windup: Seconds,
    pub every: Seconds,
    pub bone: Speed,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Jumper {
    pub crouch: Seconds,
    pub launch: Speed,
    pub speed: Speed,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Boats {
    pub speed: Speed,
    pub hail: Metres,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Score {
    pub letter: u32,
    pub second: u32,
    pub par: Seconds,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Thumb {
    pub doubt: Seconds,
    pub swipe: Seconds,
    pub turn: Seconds,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Props {
    pub loose: Loose,
    pub drum: Drum,
    pub rope: Rope,
    pub kite: Kite,
    pub lantern: Lantern,
    pub giant: Giant,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Loose {
    pub delay: Seconds,
    pub spread: Speed,
    pub mend: Seconds,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Drum {
    pub launch: Speed,
    pub held: Speed,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Rope {
    pub arc: f64,
    pub speed: Speed,
    pub slip: Speed,
    pub fling: Speed,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Kite {
    pub gust: Speed,
    pub climb: Speed,
    pub sink: Speed,
    pub response: Acceleration,
    pub string: Metres,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Lantern {
    pub burn: Seconds,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Giant {
    pub start: Metres,
    pub haste: Speed,
    pub leash: Metres,
    pub speed: Speed,
}

impl Jump {
    /// The upward speed that peaks at the height of a tapped or a held jump, once `climbed` of that height has been
    /// gained.
    pub fn rise_to_finish(&self, is_high: bool, climbed: Metres) -> Speed {
        let launch = self.launch.0 * if is_high { self.high } else { 1.0 };
        Speed((launch * launch - 2.0 * self.gravity.0 * climbed.0).max(0.0).sqrt())
    }
}

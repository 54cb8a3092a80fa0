use glam::FloatExt;

use super::perspective::METRE;
use super::staging::Staging;
use crate::engine::graphics::viewport::SCENE;
use crate::engine::rules::Rules;
use crate::engine::sim::{Metres, Speed};
use crate::modes::run::rules::{OniRun, Pack};

/// How far along the road every screen sees.
const VIEW_AHEAD: f32 = 13.5;
const RIGHT_EDGE: f32 = SCENE.x;
const HERO_X: f32 = RIGHT_EDGE - VIEW_AHEAD * METRE;
/// At the end the samurai moves to this x, to make room for the heap and the results.
const HERO_X_AT_END: f32 = 170.0;

/// Where the camera is for one frame.
#[derive(Clone, Copy)]
pub struct Camera {
    pub time: f64,
    pub staging: Staging,
    /// The samurai's place on the road, and his x in the scene.
    pub position: Metres,
    pub hero_x: f32,
    /// How far the moment shown lies before the last tick.
    lag: f64,
}

impl Camera {
    /// `aside` is how far the samurai has moved aside for the results, from 0 to 1.
    pub fn new(time: f64, game: &OniRun, aside: f32, staging: Staging) -> Self {
        // While a collision is not yet final, the picture holds the moment of contact.
        let shown = game.contact().map_or(time, |contact| contact.seconds().min(time));
        let lag = game.now().seconds() - shown;
        let position = rewound(game.runner().position, game.runner().speed, lag);
        Self { lag, ..Self::following(time, position, aside, staging) }
    }

    /// A camera for a game whose foes are placed by the time alone.
    pub fn following(time: f64, position: Metres, aside: f32, staging: Staging) -> Self {
        // Upright, the results are above him.
        Self { time, staging, position, hero_x: HERO_X.lerp(HERO_X_AT_END, staging.choose(aside, 0.0)), lag: 0.0 }
    }

    pub fn x_of(&self, position: Metres) -> f32 {
        self.x_ahead(position - self.position)
    }

    pub fn x_ahead(&self, gap: Metres) -> f32 {
        self.hero_x + gap.0 as f32 * METRE
    }

    pub fn x_of_pack(&self, pack: &Pack) -> f32 {
        self.x_of(rewound(pack.position, pack.speed, self.lag))
    }

    /// How far the middle of the road has slid to the left since the run began, in scene units.
    pub fn scroll(&self) -> f64 {
        self.position.0 * f64::from(METRE) - f64::from(self.hero_x - HERO_X)
    }
}

/// A tick moves a body at its new speed, so stepping back along that speed interpolates the last two ticks.
fn rewound(position: Metres, speed: Speed, seconds: f64) -> Metres {
    position - Metres(speed.0 * seconds)
}

//! A friend's ghost, which runs at the samurai's shoulder and swings when the friend did.

use glam::vec2;

use super::camera::Camera;
use super::hero::running_and_swinging;
use super::perspective::GROUND;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, at, progress};
use crate::modes::run::rules::Command;
use crate::shell::ghost_moves::GhostMoves;
use crate::shell::rival::Rival;
use crate::world::characters::ghost_ink;

const SCALE: f32 = 0.66;
const OPACITY: f32 = 0.62;
const STROKE_SECONDS: f32 = 0.18;

pub struct Ghost(GhostMoves<Command>);

impl Ghost {
    pub fn of(rival: &Rival) -> Self {
        Self(GhostMoves::of(rival, |command| command == Command::Swing))
    }

    /// `time` is the game's own, which a run-up takes back.
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, time: f64, since_end: f32) {
        let (presence, swing) = (self.0.presence(time, since_end), self.0.latest(time).map(|it| (it.index, it.age)));
        // An upright screen has no room behind the samurai. A ghost whose run is over drops back.
        let offset =
            camera.staging.choose(vec2(-140.0, -30.0), vec2(-10.0, -118.0)) - vec2(160.0 * (1.0 - presence), 0.0);
        let feet = at(vec2(camera.hero_x, GROUND) + offset).scaled(SCALE);
        running_and_swinging(camera.time, swing).puppet(camera.time).draw_inked(
            canvas,
            feet,
            ghost_ink(OPACITY * presence),
        );
        if let Some((_, age)) = swing {
            let ink = ghost_ink(presence * progress(age, STROKE_SECONDS, STROKE_SECONDS / 2.0));
            canvas.part(Part::FX_SLASH_THIN, feet.moved(0.0, -130.0).scaled(0.7), ink);
        }
    }
}

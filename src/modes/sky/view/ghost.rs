//! A friend's ghost, which stands beside the samurai and shoots where the friend did. Its arrows hit nothing.

use glam::{Vec2, vec2};

use super::archer::{RELOAD_SECONDS, RESTING, aim_at};
use super::camera::FIELD;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::TEAL;
use crate::engine::graphics::motion::{Placement, at, ease_out, progress};
use crate::shell::ghost_moves::GhostMoves;
use crate::shell::rival::Rival;
use crate::world::characters::{SamuraiPose, ghost_ink};
use crate::world::sim::Shot;

const SCALE: f32 = 0.5;
const OPACITY: f32 = 0.66;
/// From the samurai's feet to the ghost's, and from there to its bow.
const OFFSET: Vec2 = vec2(-112.0, -6.0);
const BOW: Vec2 = vec2(0.0, -78.0);
const MARK_SECONDS: f32 = 0.45;

pub struct Ghost(GhostMoves<Shot>);

impl Ghost {
    pub fn of(rival: &Rival) -> Self {
        Self(GhostMoves::of(rival, |_| true))
    }

    pub fn draw(&self, canvas: &mut Canvas, perch: Vec2, time: f64, since_end: f32) {
        let (feet, presence) = (perch + OFFSET, self.0.presence(time, since_end));
        let shot = self.0.latest(time).map(|it| (FIELD.place(it.command.point()), it.age));
        let (facing, elevation) = shot.map_or((1.0, RESTING), |(mark, _)| aim_at(mark - feet - BOW));
        let pull = shot.map_or(1.0, |(_, age)| progress(age, 0.05, RELOAD_SECONDS));
        let (puppet, placement) = (SamuraiPose::aiming(elevation, pull, time).puppet(time), at(feet));
        puppet.draw_inked(canvas, placement.stretched(SCALE * facing, SCALE), ghost_ink(OPACITY * presence));
        if let Some((mark, age)) = shot.filter(|&(_, age)| age < MARK_SECONDS) {
            let through = age / MARK_SECONDS;
            canvas.line(feet + BOW, mark, 2.5, TEAL.fade(0.5 * presence * progress(through, 0.4, 0.0)));
            let ring = at(mark).scaled(0.22 + 0.3 * ease_out(through));
            canvas.part(Part::FX_RING, ring, TEAL.fade(presence * (1.0 - through)));
        }
    }
}

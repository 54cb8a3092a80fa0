//! Shows the sword's reach: a ring on the road, and under each pack a drum head that should be struck as it meets it.

use glam::{Affine2, vec2};

use super::camera::Camera;
use super::perspective::GROUND;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, STONE, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, phase, progress};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::modes::run::rules::{OniRun, Pack, Pattern};

/// How flat a circle on the road looks.
const FORESHORTENING: f32 = 0.38;
const PULSE_SECONDS: f32 = 0.2;

/// `since_drum` is the time since the taiko last counted.
pub fn draw_ring(canvas: &mut Canvas, camera: &Camera, game: &OniRun, since_drum: f32, opacity: f32) {
    let ring = on_road(camera.x_ahead(game.reach()));
    for edge in [ring.moved(0.0, 5.0).scaled(1.06), ring.moved(0.0, -2.0).scaled(1.05)] {
        canvas.part(Part::FX_REACH, edge, SUMI.fade(0.85 * opacity));
    }
    if let Some(left) = game.lock_left() {
        // The ring greys over, and clears as the lock runs out.
        canvas.part(Part::HALO, ring.scaled(0.48 * left), SUMI.fade(0.6));
        canvas.part(Part::FX_REACH, ring, STONE);
        return;
    }
    let pulse = 1.0 - ease_out(progress(since_drum, 0.0, PULSE_SECONDS));
    canvas.part(Part::HALO, ring.scaled(0.48), VERMILION.fade((0.5 + 0.2 * pulse) * opacity));
    canvas.part(Part::FX_REACH, ring.scaled(1.0 + 0.14 * pulse), WASHI.mix(GOLD, pulse).fade(opacity));
}

pub fn draw_mark(canvas: &mut Canvas, camera: &Camera, pack: &Pack) {
    if !pack.is_escaping() {
        let placement = on_road(camera.x_of_pack(pack)).turned(360.0 * phase(camera.time, 0.8));
        canvas.part(Part::FX_MARK, placement, Ink::AS_DRAWN);
    }
}

/// Two passing packs come too close together to be seen in time, so the ring says that it wants two taps.
pub fn draw_warning(canvas: &mut Canvas, camera: &Camera, game: &OniRun) {
    if game.packs().filter(|pack| pack.pattern == Pattern::Passing && !pack.is_escaping()).count() > 1 {
        let above_ring = vec2(camera.x_ahead(game.reach()) + 30.0, GROUND - 190.0);
        canvas.text(canvas.language.get(Text::RUN_TWO_TAPS), above_ring, TextStyle::brush(54.0, GOLD).outlined());
    }
}

pub fn on_road(x: f32) -> Affine2 {
    at(vec2(x, GROUND + 27.0)).stretched(1.0, FORESHORTENING)
}

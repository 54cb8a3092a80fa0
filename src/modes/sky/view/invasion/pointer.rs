//! How a lesson shows where to shoot.

use glam::{FloatExt, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::GOLD;
use crate::engine::graphics::motion::{Placement, at, progress};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets::character_box;
use crate::modes::sky::rules::invasion::Field;
use crate::modes::sky::view::camera::Camera;
use crate::modes::sky::view::coast::PERCH;
use crate::world::teaching;

const ARCHER_SIZE: Vec2 = vec2(150.0, 175.0);

/// A ring closes on `centre` as `near` goes from 0 to 1. `held_back` is how many taps have been ignored, and
/// `stray_sight` is the place of a sight that has still to be moved there.
pub fn point_at(canvas: &mut Canvas, field: Field, centre: Vec2, near: f32, held_back: u32, stray_sight: Option<Vec2>) {
    let shown = progress(near, 0.0, 0.4);
    if let Some(sight) = stray_sight {
        draw_the_way(canvas, sight, centre, shown);
    } else {
        canvas.part(Part::FX_REACH, at(centre).scaled(2.6.lerp(1.2, near)), GOLD.fade(shown));
        // The hand jabs at each tap that was ignored.
        let tip = centre + if canvas.controls.points() { vec2(20.0, 36.0) } else { vec2(0.0, 145.0) };
        teaching::draw_hand(canvas, at(tip), 1.0 - near + (held_back % 2) as f32, shown);
    }
    let word = if held_back > 0 || !canvas.controls.points() { Text::SKY_HERE } else { Text::TAP };
    // The word keeps out of the line of flight, where the cones are.
    canvas.text(
        canvas.language.get(word),
        centre + if field == Field::Upright { vec2(-200.0, 0.0) } else { vec2(0.0, -140.0) },
        TextStyle::brush(88.0, GOLD).outlined().fade(shown),
    );
}

/// A line at the foot of the screen, clear of the samurai.
pub fn advise(canvas: &mut Canvas, field: Field, advice: Text) {
    let hero = character_box(canvas.viewport, Camera(field, canvas.viewport).steady() * at(PERCH), ARCHER_SIZE);
    teaching::draw_advice(canvas, hero, advice);
}

/// Draws a row of arrowheads from the sight to the saucer.
fn draw_the_way(canvas: &mut Canvas, sight: Vec2, saucer: Vec2, opacity: f32) {
    let way = (saucer - sight).normalize_or_zero();
    for back in (90..sight.distance(saucer) as u16).step_by(50).map(f32::from) {
        let place = at(saucer - way * back).turned(way.to_angle().to_degrees()).scaled(0.9);
        let clear_of_the_sight = progress(sight.distance(saucer) - back, 60.0, 90.0);
        canvas.part(Part::ICON_NEXT, place, GOLD.fade(opacity * clear_of_the_sight));
    }
}

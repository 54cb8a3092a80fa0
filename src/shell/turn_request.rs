//! The bars above and below a wide picture on an upright screen, which ask the player to turn it.

use glam::vec2;

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, NIGHT, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_in_out, phase, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;

/// The request is left out of a bar that is lower than this, in interface units.
const LEAST_ROOM: f32 = 110.0;

pub fn draw(canvas: &mut Canvas, time: f64) {
    let viewport @ &Viewport { display, ui, .. } = canvas.viewport;
    if !display.is_upright() || viewport.is_upright() {
        return;
    }
    let foot = viewport.pixels_to_ui(display.size.as_vec2());
    let (above, below) = (Rect { min: vec2(0.0, 0.0), max: ui.at(1.0, 0.0) }, Rect { min: ui.at(0.0, 1.0), max: foot });
    canvas.use_the_whole_screen();
    canvas.gradient(above, SUMI, NIGHT);
    canvas.gradient(below, NIGHT, SUMI);
    if below.size().y < LEAST_ROOM {
        return;
    }
    let (centre, turned) = (below.centre() - vec2(0.0, 16.0), ease_in_out(progress(phase(time, 0.35), 0.2, 0.5)));
    canvas.part(Part::FX_RING, at(centre).scaled(0.5), GOLD.fade(0.5));
    canvas.part(Part::ICON_PHONE, at(centre).turned(-90.0 * turned).scaled(0.62), WASHI);
    canvas.text(canvas.language.get(Text::TURN_THE_PHONE), centre + vec2(0.0, 56.0), TextStyle::book(18.0, WASHI));
}

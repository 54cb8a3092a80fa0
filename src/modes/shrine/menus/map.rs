//! The road of eight levels, and the doors to the other rooms.

use glam::{Affine2, Vec2, vec2};

use super::lobby::Deed;
use super::standing::Standing;
use super::stars::{draw_star_count, draw_stars};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_WASHI, GOLD, INDIGO, NIGHT, STONE, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::widgets::{Tone, disc};
use crate::modes::shrine::rules::Charm;
use crate::shell::campaign::Room;
use crate::shell::controls::TARGET;
use crate::shell::furniture::{Button, draw_heading};

/// The clearings in the painting, from its middle.
const STOPS: [[f32; 2]; 8] =
    [[-520., 120.], [-380., -70.], [-220., 110.], [-70., -80.], [80., 110.], [230., -80.], [380., 110.], [520., -70.]];
/// The least of the painting that must show.
const LEAST: Vec2 = vec2(1260.0, 690.0);

pub fn buttons(safe: Rect, has_a_stored_game: bool) -> Vec<Button<Deed>> {
    let stops = (1..).zip(STOPS).map(|(number, stop)| {
        Button::own(
            Rect::around(painting(safe).transform_point2(stop.into()), Vec2::splat(TARGET)),
            Deed::Visit(number),
        )
    });
    let rooms = [
        (Part::ICON_CHARM, Text::SHRINE_UPGRADES, Room::Upgrades),
        (Part::ICON_BOOK, Text::SHRINE_BESTIARY, Room::Bestiary),
        (Part::ICON_BRUSH, Text::EDITOR, Room::Levels),
    ];
    let doors = (0..)
        .zip(rooms)
        .map(|(place, (icon, name, room))| Button::round(door(safe, place), icon, Some(name), Deed::Enter(room)));
    let resume =
        Button::plaque(continue_centre(safe), 204.0, (Part::ICON_PLAY, Text::CONTINUE, Tone::Primary), Deed::Resume);
    stops.chain(doors).chain(has_a_stored_game.then_some(resume)).collect()
}

/// `waiting` names the game that Continue goes on with.
pub fn draw(canvas: &mut Canvas, standing: Standing, waiting: Option<String>) {
    draw_painting(canvas, Ink::AS_DRAWN);
    if let Some(name) = waiting {
        let (style, centre) = (TextStyle::book(13.0, GOLD).outlined(), continue_centre(canvas.viewport.safe));
        canvas.text(style.shorten(&name, 204.0), centre + vec2(0.0, 33.0), style);
    }
    draw_heading(canvas, Text::SHRINE);
    draw_star_count(canvas, format_args!("{}/{}", standing.stars(), 3 * STOPS.len()));
    if Charm::ALL.into_iter().any(|charm| standing.can_buy(charm)) {
        let badge = at(door(canvas.viewport.safe, 0) + vec2(21.0, -19.0));
        canvas.part(Part::BADGE_STAR, badge.turned(15.0).scaled(0.42), Ink::AS_DRAWN);
    }
}

/// Behind another room.
pub fn draw_dimmed(canvas: &mut Canvas) {
    draw_painting(canvas, Ink::AS_DRAWN.fade(0.3));
}

pub fn draw_stop(canvas: &mut Canvas, area: Rect, number: u32, name: &str, standing: Standing, time: f64) {
    let (centre, is_locked, is_next) =
        (area.centre(), standing.lock_on(number).is_some(), standing.next_level() == Some(number));
    let beat = if is_next { wave(phase(time, 0.9)) } else { 0.0 };
    let face = at(centre).scaled(1.06 + 0.05 * beat);
    if is_next {
        canvas.part(Part::FX_GLOW, face.scaled(0.8), Ink::from(GOLD).glowing());
    }
    disc(
        canvas,
        face,
        if is_locked {
            STONE
        } else if is_next {
            VERMILION
        } else {
            WASHI
        },
    );
    if is_locked {
        canvas.part(Part::ICON_LOCK, face.scaled(0.45), SUMI.fade(0.7));
    } else {
        canvas.text(number, centre, TextStyle::brush(28.0, if is_next { WASHI } else { INDIGO }));
    }
    if standing.stars_on(number) > 0 {
        draw_stars(canvas, centre - vec2(0.0, 24.0), 17.0, standing.stars_on(number));
    } else if is_next {
        canvas.part(Part::FX_POINTER, at(centre - vec2(0.0, 28.0 + 3.0 * beat)).scaled(0.6), Ink::AS_DRAWN);
    }
    let style = TextStyle::book(13.0, if is_locked { DEEP_WASHI } else { WASHI }).outlined();
    let rightmost = canvas.viewport.safe.max.x - style.width(name) / 2.0 - 4.0;
    // A name that has to move in from the edge drops below its neighbour's.
    canvas.text(name, vec2(centre.x.min(rightmost), centre.y + if centre.x > rightmost { 43.0 } else { 31.0 }), style);
}

fn draw_painting(canvas: &mut Canvas, ink: Ink) {
    canvas.fill(canvas.viewport.ui, NIGHT);
    canvas.part(Part::PILGRIMAGE, painting(canvas.viewport.safe), ink);
}

fn painting(safe: Rect) -> Affine2 {
    at(safe.centre() - vec2(0.0, 14.0)).scaled((safe.size() / LEAST).min_element())
}

fn continue_centre(safe: Rect) -> Vec2 {
    safe.max - vec2(108.0, 46.0)
}

fn door(safe: Rect, place: u8) -> Vec2 {
    safe.at(0.0, 1.0) + vec2(40.0 + 68.0 * f32::from(place), -46.0)
}

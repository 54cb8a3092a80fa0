use glam::{Vec2, vec2};

use super::Screen;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::Placement;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::render::Ink;
use crate::engine::widgets::{EMA_SIZE, Tone, sparkle};
use crate::shell::actions::Action;
use crate::shell::controls::{Control, Controls, Look};
use crate::shell::goals;
use crate::shell::hillside::Hillside;
use crate::shell::notice::NoticeArea;
use crate::shell::registry::MODES;
use crate::shell::save::Profile;

/// Of the spacing.
const PLAQUE_SHARE: f32 = 0.92;
/// From one place on the rope to the next, where there is room. Lanterns hang wherever there is no mode.
const SPACING: f32 = 154.0;

pub fn controls(viewport: &Viewport, profile: &Profile) -> Controls {
    let (hillside, corner) = (Hillside::new(viewport), viewport.safe.at(1.0, 0.0));
    let scores = Action::Open(Screen::Scores(MODES[0].last_board(profile)));
    let mut controls = Controls::from_iter([
        Control {
            area: Rect::around(hillside.below_logo(), vec2(176.0, 54.0)),
            look: Look::Plaque { icon: Part::ICON_PLAY, label: Text::PLAY, tone: Tone::Primary },
            action: Action::Play,
        },
        Control::round(
            viewport.safe.min + vec2(32.0, 30.0),
            Part::ICON_GOALS,
            Some(Text::GOALS),
            Action::Open(Screen::Goals),
        ),
        Control::round(corner + vec2(-92.0, 30.0), Part::ICON_SCORES, Some(Text::SCORES), scores),
        Control::round(
            corner + vec2(-34.0, 30.0),
            Part::ICON_SETTINGS,
            Some(Text::SETTINGS),
            Action::Open(Screen::Settings),
        ),
    ]);
    for (place, mode) in (0..).zip(&MODES) {
        let size = EMA_SIZE * (PLAQUE_SHARE * spacing(viewport) / EMA_SIZE.x);
        let top = hillside.rope.point(place_x(viewport, place as f32)) - vec2(size.x / 2.0, 4.0);
        let look = Look::Ema { picture: mode.card.picture, name: mode.card.name };
        controls.push(Control { area: Rect::from_corner(top, size), look, action: Action::Enter(mode) });
    }
    controls
}

pub fn draw(canvas: &mut Canvas, profile: &Profile, time: f64) {
    let hillside = Hillside::new(canvas.viewport);
    hillside.draw_chase_and_logo(canvas, time);
    for place in -3..MODES.len() as i32 + 3 {
        let streamer = hillside.rope.hang(place_x(canvas.viewport, place as f32 + 0.54), time, 9.0);
        canvas.part(Part::TITLE_SHIDE, streamer.scaled(0.7), Ink::AS_DRAWN);
        if !(0..MODES.len() as i32).contains(&place) {
            hillside.rope.draw_lantern(canvas, place_x(canvas.viewport, place as f32), time);
        }
    }
    hillside.rope.draw(canvas);
    if goals::has_an_unseen_prize(profile) {
        sparkle(canvas, canvas.viewport.safe.min + vec2(60.0, 14.0), time);
    }
}

/// Over the tops of the plaques, which leaves their names and Play in view.
pub fn notice_area(viewport: &Viewport) -> NoticeArea {
    let (safe, top) = (viewport.safe, Hillside::new(viewport).rope.y - 6.0);
    let area = Rect { min: vec2(safe.min.x + 8.0, top), max: vec2(safe.max.x - 8.0, top + 54.0) };
    NoticeArea { area, is_from_the_foot: false, least_size: Vec2::ZERO }
}

/// The modes take the places from zero up, in the middle of the rope.
fn place_x(viewport: &Viewport, place: f32) -> f32 {
    viewport.safe.centre().x + spacing(viewport) * (place - (MODES.len() - 1) as f32 / 2.0)
}

fn spacing(viewport: &Viewport) -> f32 {
    SPACING.min(viewport.safe.size().x / MODES.len() as f32)
}

use glam::{Vec2, vec2};

use super::Screen;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{INDIGO, PEACH, WASHI};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::widgets::{self, PAUSE_CORNER, Tone};
use crate::shell::actions::Action;
use crate::shell::controls::{Control, Controls, TARGET};
use crate::shell::launch::Launch;
use crate::shell::run::Run;
use crate::shell::save::GameSpeed;

/// The app's only control during a game. A level has a pause of its own, so there it is the way to the menu.
pub fn corner_button(viewport: &Viewport, in_a_level: bool) -> Controls {
    let icon = if in_a_level { Part::ICON_SETTINGS } else { Part::ICON_PAUSE };
    Controls::from_iter([Control::round(corner(viewport), icon, None, Action::Pause)])
}

pub fn controls(viewport: &Viewport, launch: &Launch) -> Controls {
    let centre = viewport.safe.centre();
    let plaque = |offset, size, icon, label, tone, action| {
        Control::plaque(Rect::around(centre + offset, size), (icon, label, tone), action)
    };
    let (lesser, settings) = (vec2(178.0, TARGET), Action::Open(Screen::Settings));
    let leave = Control::round(centre - vec2(162.0, 0.0), Part::ICON_HOME, Some(Text::LEAVE), Action::Leave);
    let (icon, label, way_out) = if launch.is_watched() {
        (Part::ICON_HOME, Text::LEAVE_REPLAY, Action::Leave)
    } else {
        (Part::ICON_FLAG, Text::END_RUN, Action::EndRun)
    };
    let controls = [
        plaque(Vec2::ZERO, vec2(236.0, 60.0), Part::ICON_PLAY, Text::RESUME, Tone::Primary, Action::Resume),
        plaque(vec2(-100.0, 84.0), lesser, Part::ICON_SETTINGS, Text::SETTINGS, Tone::Secondary, settings),
        plaque(vec2(100.0, 84.0), lesser, icon, label, Tone::Secondary, way_out),
        Control::round(centre + vec2(162.0, 0.0), Part::ICON_RETRY, Some(Text::RESTART), Action::Retry),
        Control::round(corner(viewport), Part::ICON_PLAY, None, Action::Resume),
    ];
    controls.into_iter().chain((launch.is_long() && !launch.is_watched()).then_some(leave)).collect()
}

pub fn draw(canvas: &mut Canvas, run: &Run) {
    let heading = canvas.viewport.safe.centre() - vec2(0.0, 74.0);
    canvas.text(canvas.language.get(Text::PAUSED), heading, TextStyle::brush(48.0, WASHI).outlined());
    let (words, colour) = match run.stored {
        _ if run.is_unsaved => (Text::GAME_NOT_KEPT, PEACH),
        Some(_) => (Text::GAME_KEPT, WASHI),
        None => return,
    };
    canvas.text(canvas.language.get(words), heading + vec2(0.0, 204.0), TextStyle::book(14.0, colour).outlined());
}

/// Under the corner button, where it hides nothing of the game.
pub fn draw_replay_tag(canvas: &mut Canvas) {
    let card = tag(canvas.viewport);
    widgets::card(canvas, card, WASHI);
    canvas.text(canvas.language.get(Text::WATCHING), card.centre(), TextStyle::book(13.0, INDIGO));
}

fn tag(viewport: &Viewport) -> Rect {
    Rect::around(corner(viewport) + vec2(-3.0, 38.0), vec2(62.0, 24.0))
}

/// Under the corner button, so that nobody plays slowed without knowing it.
pub fn draw_speed(canvas: &mut Canvas, speed: GameSpeed) {
    if !speed.is_full() {
        let card = tag(canvas.viewport);
        widgets::card(canvas, card, WASHI);
        widgets::slow_mark(canvas, card.at(0.0, 0.5) + vec2(6.0, 0.0), speed.percentage());
    }
}

fn corner(viewport: &Viewport) -> Vec2 {
    viewport.safe.at(1.0, 0.0) + vec2(-PAUSE_CORNER, PAUSE_CORNER) / 2.0
}

use glam::{Vec2, vec2};

use super::Screen;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::viewport::Viewport;
use crate::engine::widgets::{self, Tone};
use crate::shell::actions::Action;
use crate::shell::controls::{Control, Controls, Look, Reading, reading};
use crate::shell::dial::Dial;
use crate::shell::furniture::{body, corner, draw_heading, tiles};
use crate::shell::preferences::Preference;
use crate::shell::save::Settings;

const LARGEST_PANEL: Vec2 = vec2(600.0, 256.0);
const FRAME: Vec2 = vec2(16.0, 14.0);
const GAP: Vec2 = vec2(6.0, 0.0);

pub fn controls(viewport: &Viewport, language: &Language, settings: &Settings, has_haptics: bool) -> Controls {
    let slider = |icon, label, dial: Dial, reading| {
        (Look::Slider { icon, label, position: dial.position(settings), reading }, Action::Slide(dial))
    };
    let toggle = |icon, label, on, preference| (Look::Toggle { icon, label, on }, Action::Prefer(preference));
    let link = |icon, label, reading, action| (Look::Link { icon, label, reading }, action);
    let speed = reading(format_args!("{}%", settings.speed.percentage()));
    let (delay, tongue) =
        (reading(language.fill(Text::MILLISECONDS, settings.delay)), reading(language.get(Text::LANGUAGE_NAME)));
    let rows = [
        slider(Part::ICON_MUSIC, Text::MUSIC, Dial::Music, Reading::new()),
        link(Part::ICON_LANGUAGE, Text::LANGUAGE, tongue, Action::Prefer(Preference::NextLanguage)),
        slider(Part::ICON_SOUND, Text::EFFECTS, Dial::Effects, Reading::new()),
        toggle(Part::ICON_EYE, Text::CALM, settings.calm, Preference::Calm),
        link(Part::ICON_TIMING, Text::TIMING, delay, Action::Open(Screen::Timing)),
        toggle(Part::ICON_HAND, Text::LEFT_HANDED, settings.left_handed, Preference::LeftHanded),
        slider(Part::ICON_SPEED, Text::SPEED, Dial::Speed, speed),
    ];
    let haptics = has_haptics.then(|| toggle(Part::ICON_SHAKE, Text::HAPTICS, settings.haptics, Preference::Haptics));
    let Rect { min, max } = panel(viewport);
    let cells = tiles(Rect { min: min + FRAME, max: max - FRAME }, (2, 4), LARGEST_PANEL);
    let rows = cells.zip(rows.into_iter().chain(haptics)).map(|(cell, (look, action))| Control {
        area: Rect { min: cell.min + GAP, max: cell.max - GAP },
        look,
        action,
    });
    let credits = (Part::ICON_CREDITS, Text::CREDITS, Tone::Secondary);
    let credits = Control::plaque(corner(viewport.safe), credits, Action::Open(Screen::Credits { page: 0 }));
    rows.chain([Control::back(viewport.safe), credits]).collect()
}

pub fn draw(canvas: &mut Canvas) {
    draw_heading(canvas, Text::SETTINGS);
    widgets::panel(canvas, panel(canvas.viewport));
}

fn panel(viewport: &Viewport) -> Rect {
    let room = body(viewport.safe);
    Rect::around(room.centre(), room.size().min(LARGEST_PANEL))
}

use glam::vec2;

use crate::app::actions::{Action, Bus};
use crate::app::controls::{Control, Controls, Look, TARGET};
use crate::save::Settings;
use crate::view::art::Part;
use crate::view::canvas::Canvas;
use crate::view::colour::INDIGO;
use crate::view::rect::Rect;
use crate::view::strings::Text;
use crate::view::text::TextStyle;
use crate::view::viewport::Viewport;
use crate::view::widgets;

const WIDTH: f32 = 356.0;
const HEADING: f32 = 56.0;
const MARGIN: f32 = 24.0;

pub fn controls(viewport: &Viewport, settings: Settings, has_haptics: bool) -> Controls {
    let panel = panel(viewport, has_haptics);
    let row = |index: f32| {
        Rect::from_corner(panel.min + vec2(MARGIN, HEADING + TARGET * index), vec2(WIDTH - 2.0 * MARGIN, TARGET))
    };
    let slider = |area, icon, label, value: f32, bus| Control {
        area,
        look: Look::Slider { icon, label, value: value.clamp(0.0, 1.0) },
        action: Action::Volume(bus),
    };
    let calm = Look::Toggle { icon: Part::ICON_EYE, label: Text::CALM, on: settings.calm };
    let haptics = Look::Toggle { icon: Part::ICON_SHAKE, label: Text::HAPTICS, on: settings.haptics };
    let haptics = Control { area: row(3.0), look: haptics, action: Action::ToggleHaptics };
    let controls = [
        Control::back(viewport.safe),
        slider(row(0.0), Part::ICON_MUSIC, Text::MUSIC, settings.music, Bus::Music),
        slider(row(1.0), Part::ICON_SOUND, Text::EFFECTS, settings.effects, Bus::Effects),
        Control { area: row(2.0), look: calm, action: Action::ToggleCalm },
    ];
    controls.into_iter().chain(has_haptics.then_some(haptics)).collect()
}

pub fn draw(canvas: &mut Canvas, has_haptics: bool) {
    let panel = panel(canvas.viewport, has_haptics);
    widgets::panel(canvas, panel);
    canvas.text(
        canvas.language.get(Text::SETTINGS),
        panel.at(0.5, 0.0) + vec2(0.0, 38.0),
        TextStyle::brush(28.0, INDIGO),
    );
}

fn panel(viewport: &Viewport, has_haptics: bool) -> Rect {
    let rows = if has_haptics { 4.0 } else { 3.0 };
    Rect::around(viewport.safe.centre(), vec2(WIDTH, HEADING + rows * TARGET + MARGIN))
}

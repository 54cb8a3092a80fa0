//! A page of facts about the device, for a player to photograph for a bug report.

use std::convert::Infallible;
use std::fmt::Display;

use glam::{Vec2, vec2};

use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, INDIGO, SUMI};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::frame_log::FrameSummary;
use crate::shell::layout::{draw_heading, in_the_body};
use crate::shell::screen::{Event, Screen, Style, Transition};

const PANEL: Vec2 = vec2(460.0, 234.0);
const UPRIGHT_PANEL: Vec2 = vec2(380.0, 370.0);
/// A browser's name for itself is cut to this many characters, which take two lines of a wide panel.
const LONGEST_NAME: usize = 125;
const MARGIN: f32 = 26.0;
const NAME: TextStyle = TextStyle::book(12.0, CEDAR);
const VALUE: TextStyle = TextStyle::book(14.0, CEDAR);
const ROW_HEIGHT: f32 = 21.0;

pub struct DevicePage {
    frames: Option<FrameSummary>,
}

impl DevicePage {
    pub fn new(context: &Context) -> Self {
        Self { frames: context.frames.summary() }
    }
}

impl Screen for DevicePage {
    type Action = Infallible;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 64.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Infallible> {
        Buttons::from_iter([Button::back(context.viewport.safe)])
    }

    fn handle(&mut self, event: Event<Infallible>, _: &mut Context) -> Transition {
        if matches!(event, Event::Key(Key::Back, _)) { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        // Upright, each value goes under its label.
        let (size, drop) = if canvas.viewport.is_upright() { (UPRIGHT_PANEL, 19.0) } else { (PANEL, 0.0) };
        let (panel, language) = (in_the_body(canvas.viewport.safe, size), canvas.language);
        draw_heading(canvas, Text::DEVICE);
        widgets::panel(canvas, panel);
        let below_the_top = |drop: f32| panel.at(0.5, 0.0) + vec2(0.0, drop);
        let version = format_args!("Onikiri {}", env!("CARGO_PKG_VERSION"));
        canvas.text(version, below_the_top(30.0), TextStyle::brush(20.0, INDIGO));
        let name = format_args!("{:.LONGEST_NAME$}", context.device);
        canvas.paragraph(name, below_the_top(59.0 + drop / 2.0), NAME, panel.size().x - 2.0 * MARGIN);

        let mut y = panel.min.y + 70.0 + drop;
        let mut row = |label: Text, value: &dyn Display| {
            y += ROW_HEIGHT;
            canvas.text(language.get(label), vec2(panel.min.x + MARGIN, y), TextStyle::book(14.0, SUMI).left());
            match drop > 0.0 {
                true => canvas.text(value, vec2(panel.min.x + MARGIN, y + drop - 2.0), VALUE.left()),
                false => canvas.text(value, vec2(panel.max.x - MARGIN, y), VALUE.right()),
            }
            y += drop;
        };
        let Context { viewport, settings, sound_route: route, .. } = context;
        let (size, density) = (viewport.display.size, viewport.display.density);
        row(Text::DEVICE_SCREEN, &format_args!("{} x {}, {density:.2}", size.x, size.y));
        match &self.frames {
            Some(FrameSummary { median, longest, missed, count }) => {
                row(
                    Text::DEVICE_FRAMES,
                    &language.fill(Text::MILLISECONDS, format_args!("{median:.1} / {longest:.1}")),
                );
                row(Text::DEVICE_MISSED, &format_args!("{missed} / {count}"));
            }
            None => row(Text::DEVICE_FRAMES, &language.get(Text::DEVICE_PLAY_FIRST)),
        }
        let delays = format_args!("{:.0} / {}", 1000.0 * route.delay, settings.sound_delay(route.is_wireless));
        let label = if route.is_wireless { Text::DEVICE_WIRELESS_DELAY } else { Text::DEVICE_SOUND_DELAY };
        row(label, &language.fill(Text::MILLISECONDS, delays));
        row(Text::TIMING_DELAY, &language.fill(Text::MILLISECONDS, settings.delay()));
        route.underruns.iter().for_each(|underruns| row(Text::DEVICE_UNDERRUNS, underruns));
    }
}

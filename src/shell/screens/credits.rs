//! Who made what, and then the licences, page by page.

use std::sync::LazyLock;

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, INDIGO, SUMI};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::layout::{body, draw_heading};
use crate::shell::screen::{Event, Screen, Style, Transition};

/// In each licence, a blank line ends a paragraph.
const LICENCES: [&str; 4] = [
    include_str!("../../../LICENSE-MIT"),
    include_str!("../../../assets/shared/text/libraries.txt"),
    include_str!("../../../assets/shared/fonts/OFL.txt"),
    include_str!("../../../LICENSE-APACHE"),
];
const PANEL: Vec2 = vec2(460.0, 234.0);
const MARGIN: f32 = 22.0;
const PRINT: TextStyle = TextStyle::book(12.0, SUMI).left();
const LINES: usize = 12;

static PAGES: LazyLock<Vec<Vec<String>>> = LazyLock::new(|| LICENCES.into_iter().flat_map(paginate).collect());

#[derive(Default)]
pub struct Credits {
    page: u8,
}

impl Screen for Credits {
    /// How many pages to turn, going round.
    type Action = u8;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 146.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<u8> {
        let (safe, count) = (context.viewport.safe, page_count());
        let turn = |x: f32, icon, pages| Button::round(safe.at(1.0, 0.0) + vec2(x, 30.0), icon, None, pages);
        Buttons::from_iter([
            Button::back(safe),
            turn(-90.0, Part::ICON_PREVIOUS, count - 1),
            turn(-32.0, Part::ICON_NEXT, 1),
        ])
    }

    fn handle(&mut self, event: Event<u8>, _: &mut Context) -> Transition {
        match event {
            Event::Action(pages) => self.page = (self.page + pages) % page_count(),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<u8>, _: &Context) -> bool {
        button.action == Some(1)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let page = self.page;
        let (panel, language) = (Rect::around(body(canvas.viewport.safe).centre(), PANEL), canvas.language);
        draw_heading(canvas, Text::CREDITS);
        widgets::panel(canvas, panel);
        canvas.text(
            format_args!("{} / {}", page + 1, page_count()),
            panel.max - MARGIN,
            TextStyle::book(12.0, CEDAR).right(),
        );
        let top = |drop: f32| panel.at(0.5, 0.0) + vec2(0.0, drop);
        let Some(lines) = usize::from(page).checked_sub(1).map(|page| &PAGES[page]) else {
            canvas.text(
                format_args!("Onikiri {}", env!("CARGO_PKG_VERSION")),
                top(42.0),
                TextStyle::brush(26.0, INDIGO),
            );
            canvas.text(language.get(Text::CREDITS_GAME), top(80.0), TextStyle::book(14.0, SUMI));
            canvas.text(language.get(Text::CREDITS_OTHERS), top(130.0), TextStyle::book(14.0, SUMI));
            return canvas.text(language.get(Text::CREDITS_LICENCES), top(196.0), TextStyle::book(13.0, CEDAR));
        };
        for (row, line) in (0_u8..).zip(lines) {
            canvas.text(line, panel.min + vec2(MARGIN, 27.0 + 15.2 * f32::from(row)), PRINT);
        }
    }
}

fn page_count() -> u8 {
    PAGES.len() as u8 + 1
}

fn paginate(licence: &str) -> Vec<Vec<String>> {
    let lines: Vec<_> = licence.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty() || line.starts_with("---")).filter(|lines| !lines.is_empty());
    let lines: Vec<_> = paragraphs.flat_map(|lines| PRINT.wrap(&lines.join(" "), PANEL.x - 2.0 * MARGIN)).collect();
    lines.chunks(LINES).map(Vec::from).collect()
}

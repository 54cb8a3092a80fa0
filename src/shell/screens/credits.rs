//! Who made what, and then the licences, page by page.

use std::sync::LazyLock;

use glam::{Vec2, vec2};

use super::Screen;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, INDIGO, SUMI};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::widgets;
use crate::shell::actions::Action;
use crate::shell::controls::{Control, Controls};
use crate::shell::furniture::{body, draw_heading};

/// A blank line ends each of their paragraphs.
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

pub fn controls(viewport: &Viewport, page: u8) -> Controls {
    let (corner, count) = (viewport.safe.at(1.0, 0.0), page_count());
    let turn = |x: f32, icon, by: u8| {
        Control::round(corner + vec2(x, 30.0), icon, None, Action::Open(Screen::Credits { page: (page + by) % count }))
    };
    Controls::from_iter([
        Control::back(viewport.safe),
        turn(-90.0, Part::ICON_PREVIOUS, count - 1),
        turn(-32.0, Part::ICON_NEXT, 1),
    ])
}

pub fn draw(canvas: &mut Canvas, page: u8) {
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
        canvas.text(format_args!("Onikiri {}", env!("CARGO_PKG_VERSION")), top(42.0), TextStyle::brush(26.0, INDIGO));
        canvas.text(language.get(Text::CREDITS_GAME), top(80.0), TextStyle::book(14.0, SUMI));
        canvas.text(language.get(Text::CREDITS_OTHERS), top(130.0), TextStyle::book(14.0, SUMI));
        return canvas.text(language.get(Text::CREDITS_LICENCES), top(196.0), TextStyle::book(13.0, CEDAR));
    };
    for (row, line) in (0_u8..).zip(lines) {
        canvas.text(line, panel.min + vec2(MARGIN, 27.0 + 15.2 * f32::from(row)), PRINT);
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

//! Who made what, and then the licences, page by page.

use std::sync::LazyLock;

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, INDIGO, SUMI};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Key;
use crate::engine::widgets;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, in_the_bar, in_the_body};
use crate::shell::screen::{Event, Screen, Style, Transition};

/// In each licence, a blank line ends a paragraph.
const LICENCES: [&str; 4] = [
    include_str!("../../../LICENSE-MIT"),
    include_str!("../../../assets/shared/text/libraries.txt"),
    include_str!("../../../assets/shared/fonts/OFL.txt"),
    include_str!("../../../LICENSE-APACHE"),
];
const PANEL: Vec2 = vec2(460.0, 234.0);
const UPRIGHT_PANEL: Vec2 = vec2(354.0, 440.0);
const MARGIN: f32 = 22.0;
const PRINT: TextStyle = TextStyle::book(12.0, SUMI).left();
const LINE: f32 = 15.2;

type Pages = Vec<Vec<String>>;

static PAGES: LazyLock<Pages> = LazyLock::new(|| paginate(PANEL));
static UPRIGHT_PAGES: LazyLock<Pages> = LazyLock::new(|| paginate(UPRIGHT_PANEL));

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
        let (safe, count) = (context.viewport.safe, page_count(&context.viewport));
        let turn = |x: f32, icon, pages| Button::round(in_the_bar(safe, x), icon, None, pages);
        Buttons::from_iter([
            Button::back(safe),
            turn(-90.0, Part::ICON_PREVIOUS, count - 1),
            turn(-32.0, Part::ICON_NEXT, 1),
        ])
    }

    fn handle(&mut self, event: Event<u8>, context: &mut Context) -> Transition {
        match event {
            Event::Action(pages) => self.page = (self.page + pages) % page_count(&context.viewport),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<u8>, _: &Context) -> bool {
        button.action == Some(1)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let ((size, pages), count) = (format_of(canvas.viewport), page_count(canvas.viewport));
        // Turning the screen changes the number of pages.
        let (page, panel, language) =
            (self.page.min(count - 1), in_the_body(canvas.viewport.safe, size), canvas.language);
        draw_heading(canvas, Text::CREDITS);
        widgets::panel(canvas, panel);
        canvas.text(format_args!("{} / {count}", page + 1), panel.max - MARGIN, TextStyle::book(12.0, CEDAR).right());
        let Some(lines) = usize::from(page).checked_sub(1).map(|page| &pages[page]) else {
            let (version, width) = (format_args!("Onikiri {}", env!("CARGO_PKG_VERSION")), size.x - 2.0 * MARGIN);
            canvas.text(version, panel.at(0.5, 0.18), TextStyle::brush(26.0, INDIGO));
            for (words, down) in [(Text::CREDITS_GAME, 0.38), (Text::CREDITS_OTHERS, 0.63)] {
                canvas.paragraph(language.get(words), panel.at(0.5, down), TextStyle::book(14.0, SUMI), width);
            }
            return canvas.text(
                language.get(Text::CREDITS_LICENCES),
                panel.at(0.5, 0.84),
                TextStyle::book(13.0, CEDAR),
            );
        };
        for (row, line) in (0_u8..).zip(lines) {
            canvas.text(line, panel.min + vec2(MARGIN, 27.0 + LINE * f32::from(row)), PRINT);
        }
    }
}

fn format_of(viewport: &Viewport) -> (Vec2, &'static Pages) {
    if viewport.is_upright() { (UPRIGHT_PANEL, &UPRIGHT_PAGES) } else { (PANEL, &PAGES) }
}

fn page_count(viewport: &Viewport) -> u8 {
    format_of(viewport).1.len() as u8 + 1
}

fn paginate(panel: Vec2) -> Pages {
    let room = panel - 2.0 * MARGIN;
    let pages = |licence: &str| {
        let lines: Vec<_> = licence.lines().map(str::trim).collect();
        let paragraphs = lines.split(|line| line.is_empty() || line.starts_with("---")).filter(|it| !it.is_empty());
        let lines: Vec<_> = paragraphs.flat_map(|lines| PRINT.wrap(&lines.join(" "), room.x)).collect();
        Vec::from_iter(lines.chunks((room.y / LINE) as usize).map(Vec::from))
    };
    LICENCES.into_iter().flat_map(pages).collect()
}

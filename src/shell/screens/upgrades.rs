//! What a player has gathered in a game: a list beside the pause menu, and the pages that say what each thing does.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, INDIGO, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, in_the_bar, in_the_body, tiles};
use crate::shell::screen::{Event, Screen, Style, Transition};
use crate::shell::view::Upgrades;

/// The half of the screen's width that the pause menu keeps for itself.
const MENU: f32 = 194.0;
const HEADING: f32 = 26.0;
const ROW: f32 = 22.0;
/// The width of a row with its name.
const NAMED: f32 = 120.0;
/// The width that a card keeps for its words.
const WORDS: f32 = 124.0;
const GRID: (u8, u8) = (3, 2);
const PER_PAGE: usize = (GRID.0 * GRID.1) as usize;

/// Where the list is, and how many pictures a row of it has. They have their names if there is room for them all.
pub fn list_layout(upgrades: &Upgrades, safe: Rect) -> (Rect, usize) {
    let width = (safe.size().x / 2.0 - MENU - 6.0).clamp(2.0 * ROW + 10.0, 140.0);
    let height = |columns: usize| HEADING + ROW * upgrades.list.len().div_ceil(columns).max(2) as f32 + 5.0;
    let has_names = width >= NAMED && height(1) <= safe.size().y - 8.0;
    let columns = if has_names { 1 } else { ((width - 8.0) / ROW) as usize };
    let centre = safe.centre() - vec2(MENU + width / 2.0, 0.0);
    (Rect::around(centre.with_x(centre.x.max(safe.min.x + width / 2.0)), vec2(width, height(columns))), columns)
}

pub fn draw_list(canvas: &mut Canvas, upgrades: &Upgrades) {
    let (language, (area, columns)) = (canvas.language, list_layout(upgrades, canvas.viewport.safe));
    widgets::tile(canvas, area.grown(1.3), GOLD);
    widgets::tile(canvas, area, SUMI);
    let (heading, style) = (language.get(upgrades.heading), TextStyle::brush(15.0, GOLD));
    let centre = area.at(0.5, 0.0) + vec2(-5.0, 15.0);
    canvas.text(heading, centre, style);
    canvas.part(Part::ICON_NEXT, at(centre + vec2(style.width(heading) / 2.0 + 7.0, 0.0)).scaled(0.24), GOLD);
    for (index, upgrade) in upgrades.list.iter().enumerate() {
        let place =
            area.min + vec2(5.0, HEADING) + ROW * (vec2((index % columns) as f32, (index / columns) as f32) + 0.5);
        canvas.part(upgrade.picture, at(place).scaled(0.165), Ink::AS_DRAWN);
        if columns == 1 {
            canvas.text(language.get(upgrade.name), place + vec2(14.0, 0.0), TextStyle::book(13.0, WASHI).left());
        }
    }
}

pub struct UpgradePages {
    pub upgrades: Upgrades,
    pub page: usize,
}

impl UpgradePages {
    fn pages(&self) -> usize {
        self.upgrades.list.len().div_ceil(PER_PAGE)
    }
}

impl Screen for UpgradePages {
    /// The page to turn to.
    type Action = usize;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 124.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<usize> {
        let (safe, pages) = (context.viewport.safe, self.pages());
        let turns = [(-90.0, Part::ICON_PREVIOUS, self.page + pages - 1), (-32.0, Part::ICON_NEXT, self.page + 1)];
        let turns = turns.map(|(x, icon, page)| Button::round(in_the_bar(safe, x), icon, None, page % pages));
        turns.into_iter().filter(|_| pages > 1).chain([Button::back(safe)]).collect()
    }

    fn handle(&mut self, event: Event<usize>, _: &mut Context) -> Transition {
        match event {
            Event::Action(page) => self.page = page,
            Event::Key(Key::Back | Key::Confirm, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (language, area) = (canvas.language, in_the_body(canvas.viewport.safe, vec2(660.0, 220.0)));
        draw_heading(canvas, self.upgrades.heading);
        for (card, upgrade) in tiles(area, GRID, Vec2::MAX).zip(&self.upgrades.list[self.page * PER_PAGE..]) {
            widgets::card(canvas, card.grown(-3.0), WASHI);
            let (left, indent) = (card.at(0.0, 0.5), (card.size().x - WORDS).clamp(24.0, 58.0));
            let picture = at(left + vec2(indent / 2.0 + 2.0, 0.0)).scaled((indent - 8.0) / 140.0);
            canvas.part(upgrade.picture, picture, Ink::AS_DRAWN);
            canvas.text(language.get(upgrade.name), left + vec2(indent, -28.0), TextStyle::brush(15.0, INDIGO).left());
            canvas.text(&upgrade.about, left + vec2(indent, -6.0), TextStyle::book(13.0, SUMI).left());
        }
        if self.pages() > 1 {
            let (place, style) = (in_the_bar(canvas.viewport.safe, -140.0), TextStyle::book(15.0, WASHI).outlined());
            canvas.text(format_args!("{}/{}", self.page + 1, self.pages()), place, style);
        }
    }
}

//! The samurai in his outfit, beside a rack of scarves, blades or roads.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, INDIGO, NIGHT, PEACH, PINE, STONE, SUMI, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets::{self, Tone};
use crate::shell::button::{Button, Buttons, TARGET, corner};
use crate::shell::context::Context;
use crate::shell::goals::Standing;
use crate::shell::layout::{body, draw_heading, tiles};
use crate::shell::player_rank::PlayerRank;
use crate::shell::screen::{Event, Screen, Style, Transition};
use crate::world::characters::SamuraiPose;
use crate::world::outfit::{Need, Outfit, Piece, Slot};

/// The columns and the rows of swatches.
const GRID: (u8, u8) = (5, 2);
/// The height under the swatches, for a piece's name and how it is earned.
const CAPTION: f32 = 58.0;
/// The least that is left for the samurai, and the side of the largest swatch.
const STAND: f32 = 156.0;
const LARGEST_SWATCH: f32 = 76.0;

#[derive(Default)]
pub struct OutfitMenu {
    slot: Slot,
    /// The piece that the caption is about, if that is not the one that is worn.
    pointed_at: Option<u8>,
    /// The keys of the pieces that were new when the screen opened.
    fresh: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Slot),
    /// A piece of the slot on show, by its index.
    Wear(u8),
}

/// The button that leads here from another menu.
pub fn outfit_button<A>(safe: Rect, action: A) -> Button<A> {
    Button::plaque(corner(safe), (Part::ICON_OUTFIT, Text::OUTFIT, Tone::Secondary), action)
}

/// Marks that button while there is a new piece behind it.
pub fn draw_outfit_sparkle(canvas: &mut Canvas, context: &Context) {
    if context.goals.has_an_unseen_prize(context.profile()) {
        widgets::sparkle(canvas, corner(context.viewport.safe).at(0.0, 0.3) - vec2(8.0, 0.0), context.now);
    }
}

impl OutfitMenu {
    fn has_a_fresh_piece(&self, slot: Slot) -> bool {
        slot.pieces().iter().any(|piece| self.fresh.contains(&piece.key))
    }

    fn swatches(&self, viewport: &Viewport) -> impl Iterator<Item = (Rect, u8)> {
        let rack = rack(viewport);
        let grid = Rect { min: rack.min + vec2(0.0, TARGET), max: rack.max - vec2(0.0, CAPTION) };
        tiles(grid, GRID, Vec2::MAX).zip(0..self.slot.pieces().len() as u8)
    }
}

impl Screen for OutfitMenu {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 64.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let tabs = tabs(&context.viewport).map(|(area, slot)| Button::custom(area, Action::Show(slot)));
        let swatches = self.swatches(&context.viewport).map(|(area, index)| Button::custom(area, Action::Wear(index)));
        tabs.chain(swatches).chain([Button::back(context.viewport.safe)]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Entered if context.goals.has_an_unseen_prize(context.profile()) => {
                self.fresh = context.goals.unseen_prizes(context.profile()).map(|piece| piece.key).collect();
                self.slot = Slot::ALL.into_iter().find(|&slot| self.has_a_fresh_piece(slot)).unwrap_or_default();
                let goals = context.goals.clone();
                context.store.update(move |profile| goals.see_the_prizes(profile));
            }
            Event::Action(Action::Show(slot)) => (self.slot, self.pointed_at) = (slot, None),
            Event::Action(Action::Wear(index)) => {
                let (slot, piece) = (self.slot, &self.slot.pieces()[usize::from(index)]);
                self.pointed_at = Some(index);
                self.fresh.retain(|&key| key != piece.key);
                if context.goals.standing(context.profile()).has(piece) {
                    context.change_setting(move |settings| settings.outfit[slot as usize] = index);
                }
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<Action>, context: &Context) -> bool {
        button.action == Some(Action::Wear(context.settings.outfit[self.slot as usize]))
    }

    fn focus(&mut self, action: Action, _: &Context) {
        self.pointed_at = if let Action::Wear(index) = action { Some(index) } else { None };
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (worn, time) = (Outfit::new(context.settings.outfit).index(self.slot), context.now);
        let (viewport, language, standing) =
            (canvas.viewport, canvas.language, context.goals.standing(context.profile()));
        draw_heading(canvas, Text::OUTFIT);
        let (rack, room) = (rack(viewport), body(viewport.safe));
        let feet = if viewport.is_upright() {
            at(rack.at(0.54, 0.0) - vec2(0.0, 20.0)).scaled((rack.min.y - room.min.y).min(290.0) / 330.0)
        } else {
            let stand = (rack.min.x - room.min.x).min(260.0);
            at(vec2(rack.min.x - 0.43 * stand, rack.centre().y + 0.32 * stand)).scaled(stand / 330.0)
        };
        canvas.part(Part::FX_SHADOW, feet.stretched(1.6, 0.8), SUMI.fade(0.4));
        SamuraiPose::running(phase(time, 1.6)).blinking(time).puppet(time).draw(canvas, feet);

        for ((area, slot), name) in tabs(viewport).zip([Text::OUTFIT_SCARVES, Text::OUTFIT_BLADES, Text::OUTFIT_ROADS])
        {
            let (paper, ink) = if slot == self.slot { (GOLD, SUMI) } else { (INDIGO, WASHI) };
            widgets::card(canvas, Rect::around(area.centre(), area.size() - vec2(4.0, 12.0)), paper);
            canvas.text(language.get(name), area.centre(), TextStyle::book(16.0, ink));
            if slot != self.slot && self.has_a_fresh_piece(slot) {
                widgets::sparkle(canvas, area.at(1.0, 0.0) + vec2(-12.0, 10.0), time);
            }
        }
        let subject = self.pointed_at.map_or(worn, usize::from);
        for (area, index) in self.swatches(viewport).map(|(area, index)| (area, usize::from(index))) {
            let piece = &self.slot.pieces()[index];
            if index == worn || index == subject {
                widgets::tile(canvas, area.grown(1.0), if index == worn { GOLD } else { WASHI });
            }
            draw_swatch(canvas, area.grown(-2.0), self.slot, piece, standing.has(piece));
            if index == worn {
                canvas.part(Part::ICON_CHECK, at(area.max - 13.0).scaled(0.4), PINE);
            } else if self.fresh.contains(&piece.key) {
                widgets::sparkle(canvas, area.at(1.0, 0.0) + vec2(-12.0, 12.0), time);
            }
        }
        draw_caption(canvas, rack, &self.slot.pieces()[subject], standing);
    }
}

fn draw_caption(canvas: &mut Canvas, rack: Rect, piece: &Piece, standing: Standing) {
    let (language, top) = (canvas.language, rack.at(0.5, 1.0) - vec2(0.0, CAPTION));
    canvas.text(language.get(piece.name), top + vec2(0.0, 13.0), TextStyle::book(16.0, WASHI).outlined());
    if !standing.has(piece) {
        let (words, style) = (needs(piece, standing, language), TextStyle::book(14.0, GOLD).outlined());
        canvas.paragraph(language.fill(Text::OUTFIT_NEEDS, words), top + vec2(0.0, 40.0), style, rack.size().x);
    }
}

/// Each way of earning a piece, with how far the player has got.
fn needs(piece: &Piece, standing: Standing, language: &Language) -> impl Display {
    fmt::from_fn(move |out| {
        for (index, &need) in piece.needs.iter().enumerate() {
            let (has, needed) = standing.towards(need);
            out.write_str(if index > 0 { language.get(Text::OUTFIT_OR) } else { "" })?;
            let so_far = language.fill(Text::OUTFIT_SO_FAR, has);
            match need {
                Need::Goals(1) => language.get(Text::OUTFIT_A_GOAL).fmt(out),
                Need::Goals(_) => write!(out, "{}{so_far}", language.fill(Text::OUTFIT_GOALS, needed)),
                Need::Stars(_) => write!(out, "{}{so_far}", language.fill(Text::OUTFIT_STARS, needed)),
                Need::Rank(rank) => language.fill(Text::OUTFIT_RANK, PlayerRank(rank).name(language)).fmt(out),
            }?;
        }
        Ok(())
    })
}

fn draw_swatch(canvas: &mut Canvas, area: Rect, slot: Slot, piece: &Piece, is_open: bool) {
    let paper = if slot == Slot::Road { TEAL.mix(WASHI, 0.5) } else { PEACH.mix(WASHI, 0.5) };
    widgets::card(canvas, area, if is_open { paper } else { STONE });
    let middle = at(area.centre()).scaled(area.size().x / 100.0);
    let placement = match slot {
        Slot::Scarf => middle.turned(35.0).scaled(0.8).moved(58.0, 0.0),
        Slot::Blade => middle.turned(-38.0).scaled(0.62).moved(-60.0, 6.0),
        Slot::Road => middle.moved(0.0, 40.0).scaled(0.33),
    };
    let ink = match piece.picture {
        _ if !is_open => Ink::duotone(NIGHT, WASHI.mix(STONE, 0.3)).fade(0.75),
        // This part is drawn in greys, so it needs colours.
        Part::PAGODA => Ink::duotone(INDIGO, WASHI),
        _ => Ink::AS_DRAWN,
    };
    canvas.part(piece.picture, placement, ink);
    if !is_open {
        canvas.part(Part::ICON_PADLOCK, at(area.min + 13.0).scaled(0.28), WASHI);
        piece.needs.iter().for_each(|&need| draw_need(canvas, area, need));
    }
}

/// A rank is shown as its seal at the top of a swatch, and a count with its picture at the foot.
fn draw_need(canvas: &mut Canvas, area: Rect, need: Need) {
    let (picture, scale, count) = match need {
        Need::Goals(goals) => (Part::DARUMA, 0.17, goals.into()),
        Need::Stars(stars) => (Part::FX_STAR, 0.45, stars),
        Need::Rank(rank) => {
            return PlayerRank(rank).draw_seal(canvas, at(area.at(1.0, 0.0) + vec2(-15.0, 15.0)).scaled(0.46));
        }
    };
    let (style, end) = (TextStyle::book(13.0, WASHI).outlined().right(), area.max - vec2(7.0, 13.0));
    canvas.part(picture, at(end - vec2(style.width(count) + 11.0, 0.0)).scaled(scale), Ink::AS_DRAWN);
    canvas.text(count, end, style);
}

/// The tabs, the swatches and the caption.
fn rack(viewport: &Viewport) -> Rect {
    let (room, grid) = (body(viewport.safe), vec2(GRID.0.into(), GRID.1.into()));
    let others = vec2(if viewport.is_upright() { 0.0 } else { STAND }, TARGET + CAPTION);
    let size = grid * ((room.size() - others) / grid).min_element().min(LARGEST_SWATCH) + others.with_x(0.0);
    if viewport.is_upright() {
        return Rect::around(room.at(0.5, 1.0) - vec2(0.0, size.y / 2.0), size);
    }
    Rect::around(room.centre() + vec2(((room.size().x - size.x) / 2.0).min(130.0), 0.0), size)
}

fn tabs(viewport: &Viewport) -> impl Iterator<Item = (Rect, Slot)> {
    let rack = rack(viewport);
    tiles(Rect::from_corner(rack.min, rack.size().with_y(TARGET)), (Slot::ALL.len() as u8, 1), Vec2::MAX).zip(Slot::ALL)
}

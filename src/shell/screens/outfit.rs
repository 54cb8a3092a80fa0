//! The samurai in his outfit, beside a row each of scarves, blades and roads.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, INDIGO, NIGHT, PEACH, PINE, STONE, SUMI, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::layout::{body, draw_heading};
use crate::shell::screen::{Event, Screen, Style, Transition};
use crate::world::characters::SamuraiPose;
use crate::world::outfit::{Outfit, Piece, Slot};

const COLUMNS: f32 = 6.0;
/// The height above each row, for the name of the piece that is worn.
const CAPTION: f32 = 22.0;
/// The least that is left for the samurai, and the side of the largest swatch.
const STAND: f32 = 156.0;
const LARGEST_SWATCH: f32 = 72.0;

pub struct OutfitMenu;

impl Screen for OutfitMenu {
    /// The piece to wear, by its index in its slot.
    type Action = (Slot, u8);

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 64.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<(Slot, u8)> {
        let wear = |(area, slot, index)| Button::custom(area, (slot, index));
        swatches(&context.viewport).map(wear).chain([Button::back(context.viewport.safe)]).collect()
    }

    fn handle(&mut self, event: Event<(Slot, u8)>, context: &mut Context) -> Transition {
        match event {
            Event::Entered if context.goals.has_an_unseen_prize(context.profile()) => {
                let goals = context.goals.clone();
                context.store.update(move |profile| profile.goals_seen = goals.count_met(profile));
            }
            Event::Action((slot, index)) => {
                let needed = slot.pieces()[usize::from(index)].goals;
                context.notices.dismiss();
                if context.goals.count_met(context.profile()) < needed {
                    context.notify_of(Text::OUTFIT_LOCKED, needed);
                } else {
                    context.change_setting(move |settings| settings.outfit[slot as usize] = index);
                }
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<(Slot, u8)>, context: &Context) -> bool {
        button.action.is_some_and(|(slot, index)| context.settings.outfit[slot as usize] == index)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (outfit, time) = (Outfit::new(context.settings.outfit), context.now);
        let (viewport, met) = (canvas.viewport, context.goals.count_met(context.profile()));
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

        for (area, slot, index) in swatches(viewport) {
            let (piece, is_worn) = (&slot.pieces()[usize::from(index)], outfit.index(slot) == usize::from(index));
            if is_worn {
                widgets::tile(canvas, area.grown(1.0), GOLD);
                let caption = vec2(rack.min.x + 4.0, area.min.y - CAPTION / 2.0);
                canvas.text(canvas.language.get(piece.name), caption, TextStyle::book(15.0, WASHI).outlined().left());
            }
            draw_swatch(canvas, area.grown(-2.0), slot, piece, piece.goals <= met);
            if is_worn {
                canvas.part(Part::ICON_CHECK, at(area.max - 13.0).scaled(0.4), PINE);
            }
        }
    }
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
        canvas.text(piece.goals, area.max - vec2(7.0, 12.0), TextStyle::book(13.0, WASHI).outlined().right());
    }
}

fn rack(viewport: &Viewport) -> Rect {
    let room = body(viewport.safe);
    let stand = if viewport.is_upright() { 0.0 } else { STAND };
    let side = ((room.size().x - stand) / COLUMNS).min(room.size().y / 3.0 - CAPTION).min(LARGEST_SWATCH);
    let size = vec2(COLUMNS * side, 3.0 * (side + CAPTION));
    if viewport.is_upright() {
        return Rect::around(room.at(0.5, 1.0) - vec2(0.0, size.y / 2.0), size);
    }
    Rect::around(room.centre() + vec2(((room.size().x - size.x) / 2.0).min(130.0), 0.0), size)
}

fn swatches(viewport: &Viewport) -> impl Iterator<Item = (Rect, Slot, u8)> {
    let rack = rack(viewport);
    let side = rack.size().x / COLUMNS;
    Slot::ALL.into_iter().flat_map(move |slot| {
        (0..slot.pieces().len() as u8).map(move |index| {
            let corner = rack.at(f32::from(index) / COLUMNS, f32::from(slot as u8) / 3.0) + vec2(0.0, CAPTION);
            (Rect::from_corner(corner, Vec2::splat(side)), slot, index)
        })
    })
}

//! The three boons on offer.

use glam::{Vec2, vec2};

use super::boon_words::{about, emblem, name};
use crate::engine::controls::Controls;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, GOLD, INDIGO, NIGHT, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at, overshoot, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Arrow;
use crate::engine::render::Ink;
use crate::engine::widgets::{bordered_caption, focus_mark, panel};
use crate::modes::keep::rules::{Boon, OniKeep};

/// Taps are ignored for this long, so that a thumb that is still attacking does not choose a boon.
pub const GUARD_SECONDS: f32 = 0.6;
const MASHING_SECONDS: f64 = 0.3;
const LARGEST: Vec2 = vec2(190.0, 200.0);
const GAP: f32 = 8.0;

/// The card that keys or a pad have moved to.
pub struct CardFocus {
    pub is_shown: bool,
    card: u8,
    pressed_at: f64,
}

impl CardFocus {
    pub fn new() -> Self {
        Self { is_shown: false, card: 1, pressed_at: f64::MIN }
    }

    pub fn step(&mut self, arrow: Arrow) {
        if self.is_shown {
            self.card = self.card.saturating_add_signed(arrow.direction().x as i8).min(2);
        }
    }

    /// The card that a press of Confirm is for. Someone who is still attacking with it chooses none.
    pub fn press(&mut self, time: f64) -> Option<u8> {
        let rested = time - std::mem::replace(&mut self.pressed_at, time);
        (self.is_shown && rested > MASHING_SECONDS).then_some(self.card)
    }
}

pub fn cards(safe: Rect) -> [Rect; 3] {
    let size = LARGEST.min(vec2((safe.size().x - 4.0 * GAP) / 3.0, LARGEST.y));
    [-1.0, 0.0, 1.0].map(|place| Rect::around(safe.centre() + vec2(place * (size.x + GAP), 42.0), size))
}

pub fn draw(canvas: &mut Canvas, game: &OniKeep, offer: [Boon; 3], age: f32, focus: &CardFocus, time: f64) {
    let (viewport, language) = (canvas.viewport, canvas.language);
    let (cards, shown) = (cards(viewport.safe), progress(age, 0.0, 0.25));
    canvas.wash(NIGHT.fade(0.7 * shown));
    let heading = TextStyle::brush(26.0, GOLD).outlined().fade(shown);
    canvas.text(language.get(Text::KEEP_CHOOSE), cards[1].at(0.5, 0.0) - vec2(0.0, 18.0), heading);
    for ((number, boon), card) in (1_u8..).zip(offer).zip(cards) {
        let dealt = overshoot(progress(age - 0.1 * f32::from(number), 0.0, 0.3));
        // A card has corners of its own, so the mark alone would not stand out.
        let is_passed_over = focus.is_shown && focus.card + 1 != number;
        let size = if is_passed_over { 0.94 } else { 1.0 };
        canvas.within(at(card.centre()).scaled(size).stretched(dealt, dealt.max(0.8)), |canvas| {
            let bob = 2.5 * wave(phase(time, 0.5) + 0.3 * f32::from(number));
            panel(canvas, Rect::around(Vec2::ZERO, card.size()));
            canvas.part(Part::FX_GLOW, at(vec2(0.0, -42.0)).scaled(0.9), GOLD.fade(0.7));
            canvas.part(emblem(boon), at(vec2(0.0, bob - 42.0)).scaled(0.56), Ink::AS_DRAWN);
            canvas.text(language.get(name(boon)), vec2(0.0, 15.0), TextStyle::brush(17.0, INDIGO));
            canvas.text(about(boon, game, language), vec2(0.0, 40.0), TextStyle::book(13.0, SUMI));
            if let Some(partner) = game.partner_of(boon) {
                let words = language.fill(Text::KEEP_BUILDS_ON, language.get(name(partner)));
                bordered_caption(
                    canvas,
                    vec2(0.0, 11.0 - card.size().y / 2.0),
                    words,
                    TextStyle::book(13.0, GOLD),
                    1.0,
                );
            }
            if matches!(canvas.controls, Controls::Mouse | Controls::Keyboard) {
                canvas.text(number, vec2(24.0, 26.0) - card.size() / 2.0, TextStyle::book(14.0, CEDAR.mix(WASHI, 0.1)));
            }
            if is_passed_over {
                canvas.fill(Rect::around(Vec2::ZERO, card.size()).grown(-8.0), NIGHT.fade(0.28));
            } else if focus.is_shown {
                focus_mark(canvas, Rect::around(Vec2::ZERO, card.size()).grown(4.0));
            }
        });
    }
}

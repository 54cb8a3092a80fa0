//! A small picture and a name for each kind of foe.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::{Part, Sheet, SheetList};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::strings::Text;
use crate::engine::render::Ink;
use crate::modes::run::rules::journey::Foe;

pub const SHEETS: SheetList = &[
    (
        Sheet::FOES.only(&[
            Part::IRONCLAD_A,
            Part::DARUMA_HEAD,
            Part::IMP_A,
            Part::TANUKI_HOP,
            Part::GHOST_A,
            Part::VILLAGER_A,
        ]),
        0.7,
    ),
    (Sheet::SAUCERS.only(&[Part::SAUCER_BLUE]), 0.6),
    (Sheet::STORY.only(&[Part::GREAT_DRUM]), 0.4),
];

/// `size` is the side of the square that it fills.
pub fn draw(canvas: &mut Canvas, foe: Foe, centre: Vec2, size: f32, opacity: f32) {
    // Each part, the middle of its picture, and its extent, in its own units.
    let (part, middle, extent) = match foe {
        Foe::Pack => (Part::ONI_RED_HEAD_RUN, vec2(2.0, -42.0), 112.0),
        Foe::Ironclad => (Part::IRONCLAD_A, vec2(0.0, -90.0), 190.0),
        Foe::Daruma => (Part::DARUMA_HEAD, vec2(0.0, -48.0), 112.0),
        Foe::Imp => (Part::IMP_A, vec2(0.0, 0.0), 130.0),
        Foe::Tanuki => (Part::TANUKI_HOP, vec2(0.0, -70.0), 160.0),
        Foe::Ghost => (Part::GHOST_A, vec2(0.0, -80.0), 170.0),
        Foe::Saucer => (Part::SAUCER_BLUE, vec2(0.0, -10.0), 205.0),
        Foe::Villager => (Part::VILLAGER_A, vec2(0.0, -80.0), 170.0),
        Foe::Call => (Part::GREAT_DRUM, vec2(0.0, -110.0), 260.0),
    };
    canvas.part(part, at(centre).scaled(size / extent).moved(-middle.x, -middle.y), Ink::AS_DRAWN.fade(opacity));
}

pub fn name(foe: Option<Foe>) -> Text {
    match foe {
        None => Text::MAKER_REST,
        Some(Foe::Pack) => Text::MAKER_PACK,
        Some(Foe::Ironclad) => Text::MAKER_IRONCLAD,
        Some(Foe::Daruma) => Text::MAKER_DARUMA,
        Some(Foe::Imp) => Text::MAKER_IMP,
        Some(Foe::Tanuki) => Text::MAKER_TANUKI,
        Some(Foe::Ghost) => Text::MAKER_GHOST,
        Some(Foe::Saucer) => Text::MAKER_SAUCER,
        Some(Foe::Villager) => Text::MAKER_VILLAGER,
        Some(Foe::Call) => Text::MAKER_CALL,
    }
}

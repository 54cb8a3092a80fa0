//! The paper of the scroll of stages. It is a handscroll on a wide screen, and a hanging scroll on an upright one.

use glam::{Affine2, FloatExt, Vec2, Vec2Swizzles, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_WASHI, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::modes::run::stages::STAGES_PER_ROAD;
use crate::shell::layout::{TOP_BAR, in_the_body, tiles};

const LARGEST: Vec2 = vec2(720.0, 170.0);
const LARGEST_UPRIGHT: Vec2 = vec2(244.0, 470.0);
/// The height of the row under the paper, which has the chosen stage's name, and on a wide screen its buttons.
const FOOT: f32 = 76.0;
const UPRIGHT_FOOT: f32 = 56.0;
const ROLLER_WIDTH: f32 = 26.0;
const BORDER: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct Paper {
    safe: Rect,
    /// The paper and its rollers, when it is fully unrolled.
    whole: Rect,
    /// How far the second roller is along the whole.
    length: f32,
}

impl Paper {
    pub fn new(safe: Rect) -> Self {
        let whole = if safe.is_upright() {
            let with_its_foot = in_the_body(safe, LARGEST_UPRIGHT + vec2(0.0, UPRIGHT_FOOT));
            Rect { max: with_its_foot.max - vec2(0.0, UPRIGHT_FOOT), ..with_its_foot }
        } else {
            let room = Rect { min: safe.min + vec2(6.0, TOP_BAR + 12.0), max: safe.max - vec2(6.0, FOOT + 12.0) };
            Rect::around(room.centre(), room.size().min(LARGEST))
        };
        Self { safe, whole, length: 0.0 }
    }

    pub fn stops(self) -> impl Iterator<Item = Rect> {
        let margin = self.turned(vec2(ROLLER_WIDTH, BORDER));
        let shape = if self.safe.is_upright() { (2, STAGES_PER_ROAD as u8 / 2) } else { (STAGES_PER_ROAD as u8, 1) };
        tiles(Rect { min: self.whole.min + margin, max: self.whole.max - margin }, shape, Vec2::MAX)
    }

    /// The paper on its way to showing this many stops. `through` is from 0 to 1.
    pub fn unrolled(self, stops: usize, through: f32) -> Self {
        let end = self.stops().take(stops).last().map_or(0.0, |area| self.along(area.max)) + ROLLER_WIDTH / 2.0;
        Self { length: (1.5 * ROLLER_WIDTH).lerp(end, through), ..self }
    }

    pub fn shows(self, area: Rect) -> bool {
        self.along(area.max) <= self.length
    }

    pub fn foot(self) -> Rect {
        match self.safe.is_upright() {
            true => Rect::from_corner(
                self.whole.at(0.0, 1.0) + vec2(-10.0, 4.0),
                vec2(self.whole.size().x + 60.0, UPRIGHT_FOOT),
            ),
            false => Rect::from_corner(self.whole.at(0.0, 1.0) + vec2(0.0, 12.0), vec2(self.whole.size().x, FOOT)),
        }
    }

    /// The middle of the button that turns to another road, on the side -1 or 1.
    pub fn turning_button(self, side: f32) -> Vec2 {
        match self.safe.is_upright() {
            true => self.whole.at(0.5, 0.72) + vec2(side * (self.whole.size().x / 2.0 + 29.0), 0.0),
            false => self.safe.at(0.5, 0.0) + vec2(112.0 * side, 30.0),
        }
    }

    pub fn draw_sheet(self, canvas: &mut Canvas) {
        let across = self.turned(self.whole.size()).y;
        let sheet = Rect { min: vec2(ROLLER_WIDTH / 2.0, 0.0), max: vec2(self.length, across) };
        canvas.within(self.placement(), |canvas| {
            canvas.fill(Rect::from_corner(sheet.min + vec2(0.0, 5.0), sheet.size()), SUMI.fade(0.35));
            canvas.gradient(sheet, WASHI, DEEP_WASHI.mix(WASHI, 0.4));
            let tiles = (sheet.size().x / 40.0).ceil();
            for (tile, y) in (0..tiles as u16).flat_map(|tile| [(tile, 0.0), (tile, across - BORDER)]) {
                let width = sheet.size().x / tiles;
                let place = at(vec2(sheet.min.x + width * f32::from(tile), y)).stretched(width / 79.0, 0.5);
                canvas.part(Part::SCROLL_BROCADE, place, Ink::AS_DRAWN);
            }
        });
    }

    pub fn draw_rollers(self, canvas: &mut Canvas) {
        let across = self.turned(self.whole.size()).y;
        for (along, facing) in [(ROLLER_WIDTH / 2.0, 1.0), (self.length, -1.0)] {
            let roller = self.placement().moved(along, across / 2.0);
            canvas.part(
                Part::SCROLL_ROLLER,
                roller.stretched(facing * ROLLER_WIDTH / 54.0, (across + 30.0) / 398.0),
                Ink::AS_DRAWN,
            );
        }
    }

    /// The paper's own units, in which x runs along it and y across.
    fn placement(self) -> Affine2 {
        Affine2::from_cols(self.turned(Vec2::X), self.turned(Vec2::Y), self.whole.min)
    }

    fn along(self, point: Vec2) -> f32 {
        self.turned(point - self.whole.min).x
    }

    fn turned(self, size: Vec2) -> Vec2 {
        if self.safe.is_upright() { size.yx() } else { size }
    }
}

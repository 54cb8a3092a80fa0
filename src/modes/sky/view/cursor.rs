//! Turns touches into shots, and keeps the sight that keys or a pad move over the sky. Places are in scene units.

use glam::{FloatExt, Vec2, vec2};

use super::camera::{Camera, FIELD};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, progress};
use crate::engine::input::{Arrow, Arrows, Finger, Key, Phase, Tap, ThumbKey};
use crate::modes::sky::rules::invasion::Field;
use crate::shell::view::{Frame, GameInput};
use crate::world::saucers::shot_of;
use crate::world::sim::Shot;

/// A saucer that the ring touches is the one that is shot at, since a stick is less exact than a finger.
const RADIUS: f32 = 56.0;
/// The sight starts at the first speed, so that a short press is a small step, and soon reaches the second.
const SPEEDS: [f32; 2] = [600.0, 1600.0];
const SPEEDING_UP_SECONDS: f32 = 0.3;
const LONGEST_FRAME: f32 = 0.05;

/// The centre and the width of each thing that can be shot.
pub trait Targets: Iterator<Item = (Vec2, f32)> {}
impl<T: Iterator<Item = (Vec2, f32)>> Targets for T {}

pub struct Cursor {
    field: Field,
    arrows: Arrows,
    is_shown: bool,
    place: Vec2,
    moved_at: f64,
    rested_at: f64,
}

impl Cursor {
    pub fn new(field: Field) -> Self {
        let place = FIELD.origin - vec2(0.0, 280.0);
        Self { field, arrows: Arrows::default(), is_shown: false, place, moved_at: 0.0, rested_at: 0.0 }
    }

    /// Returns the shot that an input makes, and its time. `targets` gives what there is to shoot at a time.
    pub fn input<T: Targets>(&mut self, input: GameInput, targets: impl Fn(f64) -> T) -> Option<(Shot, f64)> {
        let shoot =
            |tap: Tap| Some((shot_of(tap, Camera(self.field, tap.viewport).steady() * FIELD.to_scene())?, tap.time));
        match input {
            GameInput::Finger(Finger { phase: Phase::Down, .. }, tap) => return shoot(tap),
            GameInput::Key(Key::Confirm, tap) => return shoot(self.aim(tap, targets(tap.time))),
            GameInput::ThumbKey(ThumbKey::Arrow(arrow), is_down, _) => _ = self.arrows.follow(arrow, is_down),
            GameInput::Stick(push) => _ = self.arrows.follow_stick(push),
            GameInput::Frame(frame) => self.advance(frame),
            GameInput::LetGo => self.arrows = Arrows::default(),
            _ => {}
        }
        None
    }

    fn advance(&mut self, Frame { now, viewport, shows_focus, .. }: Frame) {
        let (push, seconds) = (self.arrows.push(), age(now, std::mem::replace(&mut self.moved_at, now)));
        if push == Vec2::ZERO {
            self.rested_at = now;
        }
        let speed = SPEEDS[0].lerp(SPEEDS[1], progress(age(now, self.rested_at), 0.0, SPEEDING_UP_SECONDS));
        let (room, step) =
            (Camera(self.field, viewport).in_view().grown(-RADIUS / 2.0), speed * seconds.min(LONGEST_FRAME));
        // The push is squared, which leaves more of the stick's throw for fine aim.
        self.place = (self.place + push * push.length() * step).max(room.min).min(room.max);
        self.is_shown = shows_focus;
    }

    /// Gives a press of Confirm the place that it shoots at, if the sight shows.
    fn aim<'a>(&self, tap: Tap<'a>, targets: impl Targets) -> Tap<'a> {
        let to_pixels = tap.viewport.scene_to_pixels() * Camera(self.field, tap.viewport).steady();
        let place = self.target(targets).unwrap_or(self.place);
        Tap { pixels: self.is_shown.then(|| to_pixels.transform_point2(place)), ..tap }
    }

    pub fn draw(&self, canvas: &mut Canvas, targets: impl Targets) {
        if !self.is_shown {
            return;
        }
        let (colour, reach) = if self.target(targets).is_some() { (GOLD, 0.5) } else { (WASHI, 0.72) };
        for (centre, colour) in [(self.place + vec2(-2.0, 3.0), SUMI), (self.place, colour)] {
            canvas.part(Part::FX_REACH, at(centre).scaled(RADIUS / 66.0), colour);
            canvas.part(Part::HALO, at(centre).scaled(5.0 / 125.0), colour);
            for out in Arrow::ALL.map(|arrow| arrow.direction() * RADIUS) {
                canvas.line(centre + out * reach, centre + out * (reach + 0.56), 6.0, colour);
            }
        }
    }

    /// Where the sight is, unless it is on a saucer.
    pub fn astray(&self, targets: impl Targets) -> Option<Vec2> {
        Some(self.place).filter(|_| !self.is_shown || self.target(targets).is_none())
    }

    fn target(&self, targets: impl Targets) -> Option<Vec2> {
        let touched = targets.filter(|(place, width)| place.distance(self.place) <= RADIUS + width / 2.0);
        touched.map(|(place, _)| place).min_by(|a, b| a.distance(self.place).total_cmp(&b.distance(self.place)))
    }
}

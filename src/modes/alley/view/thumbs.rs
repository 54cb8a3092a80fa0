//! Turns touches and keys into commands, and draws the buttons.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{INDIGO, PINE, PLUM, VERMILION};
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::pad::{Pad, PadEvent};
use crate::engine::input::{Arrow, Arrows, Finger, Phase, Source, Tap, ThumbKey};
use crate::engine::widgets::{ThumbButton, ThumbLook};
use crate::modes::alley::rules::{Command, Side};

/// How far up from the foot of the safe area the buttons reach, and a little more.
pub const HEIGHT: f32 = 90.0;
/// The player watches the courier and not the buttons, so a touch counts anywhere in this share of the screen's width
/// and height, measured from the button's corner.
const ZONE: Vec2 = vec2(0.45, 0.7);
/// A touch this near the edge of the screen is taken to be a palm.
pub const PALM: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Run(Side),
    Jump,
    Slide,
}

/// The pad is one control, so that a thumb can rock from side to side without lifting.
#[derive(Clone, Copy, PartialEq)]
enum Grip {
    Rocker,
    Jump,
    Slide,
}

pub struct Thumbs {
    pad: Pad<Grip>,
    arrows: Arrows,
    /// Whether `ThumbKey::First` and `ThumbKey::Space` are down. A jump is held for as long as either is.
    jump_keys: [bool; 2],
    /// The direction that was last sent to the rules.
    push: Option<Side>,
}

pub fn buttons(viewport: &Viewport) -> [(Key, ThumbButton); 4] {
    let button = |centre, radius| ThumbButton { centre, radius };
    // For a left-handed player the pad moves without being mirrored, or its arrows would point the wrong way.
    let (pad, corner) = (viewport.handed(viewport.safe.at(0.0, 1.0) + vec2(81.0, -46.0)), viewport.safe.max);
    [
        (Key::Run(Side::Left), button(pad - vec2(35.0, 0.0), 33.0)),
        (Key::Run(Side::Right), button(pad + vec2(35.0, 0.0), 33.0)),
        (Key::Slide, button(viewport.handed(corner + vec2(-134.0, -40.0)), 31.0)),
        (Key::Jump, button(viewport.handed(corner + vec2(-54.0, -48.0)), 37.0)),
    ]
}

impl Thumbs {
    pub fn new() -> Self {
        Self { pad: Pad::new(), arrows: Arrows::default(), jump_keys: [false; 2], push: None }
    }

    pub fn finger(&mut self, mut finger: Finger, tap: Tap) -> Option<Command> {
        let (point, safe) = (tap.viewport.pixels_to_ui(tap.pixels?), tap.viewport.safe);
        let [left, right, slide, jump] = buttons(tap.viewport).map(|(_, button)| button.centre.x);
        let across = tap.viewport.handed(point).x;
        let grip = match point {
            _ if !tap.viewport.ui.grown(-PALM).contains(point) => None,
            _ if point.y < safe.at(0.0, 1.0 - ZONE.y).y => None,
            _ if across < safe.at(ZONE.x, 0.0).x => Some(Grip::Rocker),
            _ if across < safe.at(1.0 - ZONE.x, 0.0).x => None,
            _ => Some(if (point.x - slide).abs() < (point.x - jump).abs() { Grip::Slide } else { Grip::Jump }),
        };
        let (is_a_finger, pressed) = (finger.source != Source::Mouse, self.pad.pressed_by(finger.source));
        // A thumb that slides on to the pad starts to steer.
        if is_a_finger && finger.phase == Phase::Move && grip == Some(Grip::Rocker) && pressed.is_none() {
            self.pad.forget(finger.source);
            finger.phase = Phase::Down;
        }
        let was_rocked = self.pad.holds(Grip::Rocker);
        match self.pad.follow(finger, point, tap.time, grip) {
            Some(PadEvent::Press(Grip::Jump)) => Some(Command::Jump),
            // Lifting any finger ends a jump, because otherwise a finger resting nearby would make every jump high.
            _ if pressed == Some(Grip::Jump) && finger.phase != Phase::Move => Some(Command::Release),
            Some(PadEvent::Press(Grip::Slide)) => Some(Command::Slide),
            _ if was_rocked || self.pad.holds(Grip::Rocker) => {
                let side = |thumb: Vec2| if thumb.x < left.midpoint(right) { Side::Left } else { Side::Right };
                self.steer(self.pad.thumb_on(Grip::Rocker).map(side))
            }
            _ => None,
        }
    }

    /// A finger that is already down counts as landing now, unless it landed in the last moment of the countdown.
    pub fn resting_finger(&mut self, source: Source, tap: Tap) -> Option<Command> {
        if self.pad.pressed_by(source).is_some() {
            return None;
        }
        self.pad.forget(source);
        self.finger(Finger { source, phase: Phase::Down }, tap)
    }

    pub fn key(&mut self, key: ThumbKey, is_down: bool) -> Option<Command> {
        if let ThumbKey::First | ThumbKey::Space = key {
            self.jump_keys[usize::from(key == ThumbKey::Space)] = is_down;
        }
        match (key, is_down) {
            (ThumbKey::Second | ThumbKey::Arrow(Arrow::Down), _) => is_down.then_some(Command::Slide),
            (ThumbKey::Arrow(arrow), _) => {
                let push = self.arrows.follow(arrow, is_down).x;
                self.steer((push != 0.0).then_some(if push < 0.0 { Side::Left } else { Side::Right }))
            }
            (ThumbKey::First | ThumbKey::Space, true) if self.arrows.holds(Arrow::Up) => Some(Command::HighJump),
            (ThumbKey::First | ThumbKey::Space, true) => Some(Command::Jump),
            (ThumbKey::First | ThumbKey::Space, false) => (!self.jump_keys.contains(&true)).then_some(Command::Release),
            (ThumbKey::Third | ThumbKey::Slot(_), _) => None,
        }
    }

    /// Releases every control, and says whether a direction was being held.
    pub fn let_go(&mut self) -> bool {
        std::mem::replace(self, Self::new()).push.is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas, opacity: f32) {
        let pad = INDIGO.mix(PLUM, 0.6);
        for (key, button) in buttons(canvas.viewport) {
            let (icon, colour, is_held, key) = match key {
                Key::Run(Side::Left) => {
                    (Part::PAD_LEFT, pad, self.push == Some(Side::Left), ThumbKey::Arrow(Arrow::Left))
                }
                Key::Run(Side::Right) => {
                    (Part::PAD_RIGHT, pad, self.push == Some(Side::Right), ThumbKey::Arrow(Arrow::Right))
                }
                Key::Jump => (Part::PAD_JUMP, VERMILION, self.pad.holds(Grip::Jump), ThumbKey::First),
                Key::Slide => (Part::PAD_SLIDE, PINE, self.pad.holds(Grip::Slide), ThumbKey::Second),
            };
            button.draw(canvas, ThumbLook { icon, colour, is_held, readiness: 1.0, key, opacity });
        }
    }

    fn steer(&mut self, push: Option<Side>) -> Option<Command> {
        (std::mem::replace(&mut self.push, push) != push).then_some(match push {
            Some(Side::Left) => Command::Left,
            Some(Side::Right) => Command::Right,
            None => Command::Coast,
        })
    }
}

//! Turns touches and keys into commands, and draws the stick and the buttons.

use glam::{Affine2, Vec2, vec2};

use super::button_layout::{buttons, stick_home};
use super::camera::{METRE, in_scene, on_ground};
use super::fighters::height_of;
use super::framing::framing;
use super::gates;
use crate::engine::controls::Controls;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, INDIGO, PINE, PLUM, VERMILION};
use crate::engine::graphics::motion::progress;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::pad::{Pad, PadEvent};
use crate::engine::input::{Arrows, Finger, Source, Tap, ThumbKey};
use crate::engine::widgets::{self, ThumbButton, ThumbLook};
use crate::modes::keep::rules::{Command, Fighter, FighterKind, OniKeep, Press, Tilt};

const BLUE: Colour = Colour::hex(0x4482C8);
/// A tap this far from a foe's body is still meant for it.
const FOE_REACH_DP: f32 = 20.0;

pub struct Thumbs {
    pad: Pad<Press>,
    arrows: Arrows,
    /// The tilt that was last sent to the rules.
    tilt: Tilt,
    holds_the_attack_key: bool,
}

impl Thumbs {
    pub fn new() -> Self {
        Self { pad: Pad::new(), arrows: Arrows::default(), tilt: Tilt::default(), holds_the_attack_key: false }
    }

    pub fn finger(&mut self, finger: Finger, tap: Tap, game: &OniKeep) -> Option<Command> {
        let point = tap.viewport.pixels_to_ui(tap.pixels?);
        match self.pad.follow(finger, point, tap.time, ThumbButton::under(buttons(tap.viewport), point))? {
            PadEvent::Press(press) => button(press, true),
            PadEvent::Lift(press) => button(press, false),
            PadEvent::Push(push) => self.steer(push),
            PadEvent::Tap(point) => Some(command_for_tap(point, tap.viewport, game)),
        }
    }

    pub fn resting_finger(&mut self, source: Source, tap: Tap) -> Option<Command> {
        let point = tap.viewport.pixels_to_ui(tap.pixels?);
        button(self.pad.adopt(source, point, ThumbButton::under(buttons(tap.viewport), point))?, true)
    }

    pub fn key(&mut self, key: ThumbKey, is_down: bool) -> Option<Command> {
        let press = match key {
            ThumbKey::Arrow(arrow) => {
                let push = self.arrows.follow(arrow, is_down);
                return self.steer(push);
            }
            ThumbKey::First => {
                self.holds_the_attack_key = is_down;
                Press::Attack
            }
            ThumbKey::Second => Press::Dodge,
            ThumbKey::Third => Press::Guard,
            ThumbKey::Slot(0) => Press::FirstSkill,
            ThumbKey::Slot(1) => Press::SecondSkill,
            ThumbKey::Slot(_) | ThumbKey::Space => return None,
        };
        button(press, is_down)
    }

    /// A pad's A is both the attack key and Confirm, and must strike only once.
    pub fn confirm(&self) -> Option<Command> {
        (!self.holds_the_attack_key).then_some(Command::Press(Press::Attack))
    }

    pub fn stick(&mut self, push: Vec2) -> Option<Command> {
        let push = self.arrows.follow_stick(push);
        self.steer(push)
    }

    pub fn let_go(&mut self) {
        *self = Self::new();
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &OniKeep, opacity: f32) {
        let (viewport, hero) = (canvas.viewport, game.battle().hero());
        match self.pad.stick() {
            Some(stick) => widgets::stick(canvas, stick, 0.75 * opacity),
            None if canvas.controls != Controls::Touch => {}
            None => widgets::stick(canvas, [stick_home(viewport); 2], 0.55 * opacity),
        }
        let to_scene = to_scene(viewport, game);
        for (press, button) in buttons(viewport) {
            let cost = game.move_for(press).map_or(0.0, |kind| game.tuning_of(kind).energy);
            let readiness = match press {
                Press::Dodge => game.dodge_readiness(),
                _ if cost > hero.energy => hero.energy / cost,
                _ => 1.0,
            };
            let (icon, colour, key) = look(press, hero.kind == FighterKind::Archer);
            let is_held = self.pad.holds(press);
            let opacity = opacity * (1.0 - 0.65 * covers_a_fighter(button, to_scene, game));
            button.draw(canvas, ThumbLook { icon, colour, is_held, readiness, key, opacity });
        }
    }

    /// The hero moves the way that the thumb does on the screen, although the floor is tilted.
    fn steer(&mut self, push: Vec2) -> Option<Command> {
        let tilt = Tilt::of((push / METRE).normalize_or_zero() * push.length());
        (std::mem::replace(&mut self.tilt, tilt) != tilt).then_some(Command::Steer(tilt))
    }
}

fn button(press: Press, is_down: bool) -> Option<Command> {
    match (press, is_down) {
        (Press::Attack, true) => Some(Command::HoldAttack),
        (Press::Attack, false) => Some(Command::LiftAttack),
        (Press::Guard, false) => Some(Command::LowerGuard),
        _ => is_down.then_some(Command::Press(press)),
    }
}

fn look(press: Press, is_archer: bool) -> (Part, Colour, ThumbKey) {
    let either = |his, hers| if is_archer { hers } else { his };
    match press {
        Press::Attack => (either(Part::MOVE_SWORD, Part::MOVE_ARROW), VERMILION, ThumbKey::First),
        Press::Dodge => (Part::MOVE_DODGE, PINE, ThumbKey::Second),
        Press::Guard => (Part::MOVE_GUARD, INDIGO.mix(PLUM, 0.6), ThumbKey::Third),
        Press::FirstSkill => (either(Part::MOVE_WHIRL, Part::MOVE_VOLLEY), BLUE, ThumbKey::Slot(0)),
        Press::SecondSkill => (either(Part::MOVE_FLASH, Part::MOVE_SNARE), BLUE, ThumbKey::Slot(1)),
    }
}

/// How much a button covers a fighter, from 0 to 1. The button fades so that the fighter can be seen.
fn covers_a_fighter(button: ThumbButton, to_scene: Affine2, game: &OniKeep) -> f32 {
    let centre = to_scene.transform_point2(button.centre);
    let radius = to_scene.transform_vector2(Vec2::X * button.radius).length();
    let misses = game.battle().fighters.iter().map(|fighter| miss(centre, fighter));
    progress(misses.fold(f32::MAX, f32::min), 1.2 * radius, 0.6 * radius)
}

fn to_scene(viewport: &Viewport, game: &OniKeep) -> Affine2 {
    (viewport.scene_to_pixels() * framing(viewport, game)).inverse() * viewport.ui_to_pixels()
}

/// How far a point of the scene is from a fighter's body.
fn miss(point: Vec2, fighter: &Fighter) -> f32 {
    let feet = in_scene(fighter.position);
    let on_its_spine = vec2(feet.x, point.y.clamp(feet.y - 0.75 * height_of(fighter.kind), feet.y - 20.0));
    point.distance(on_its_spine) - fighter.traits.radius * METRE.x
}

/// A tap on a foe sends the hero after it, and any other tap sends him to that place, or to the gate that it is on.
fn command_for_tap(point: Vec2, viewport: &Viewport, game: &OniKeep) -> Command {
    let point = to_scene(viewport, game).transform_point2(point);
    if let Some(gate) = gates::under(point, game) {
        return Command::WalkTo(gate.position.into());
    }
    let miss = |foe: &Fighter| miss(point, foe);
    let foes = game.battle().foes().filter(|foe| miss(foe) <= viewport.dp_to_scene(FOE_REACH_DP));
    foes.min_by(|a, b| miss(a).total_cmp(&miss(b)))
        .map_or(Command::WalkTo(on_ground(point).into()), |foe| Command::Pursue(foe.serial))
}

//! Draws one fighter, with its shadow and the signs over its head.

use glam::{Affine2, Vec2, vec2};

use super::attack_phase::AttackPhase;
use super::builds::Build;
use super::camera::{FrameTime, METRE, PUPPET_SCALE, lying};
use super::heroes::{self, Mood};
use super::stances::Stance;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, INDIGO, PINE, SUMI, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, hump, overshoot, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::engine::sim::Tick;
use crate::modes::keep::rules::{Action, Ailment, Attack, Fighter, FighterKind, MoveKind, State, Stun};
use crate::world::characters::Puppet;
use crate::world::sim::Faction;

const FLINCH_SECONDS: f32 = 0.14;
/// A wind-up glints this long before it lands, which is the moment to parry.
const GLINT_SECONDS: f32 = 0.3;
const ARRIVAL_SECONDS: f32 = 0.25;

/// A fighter's height in scene units.
pub fn height_of(kind: FighterKind) -> f32 {
    PUPPET_SCALE * Build::of(kind, 0).map_or(if kind.is_hero() { 240.0 } else { 330.0 }, |build| build.height)
}

pub fn draw_shadow(canvas: &mut Canvas, fighter: &Fighter, moment: FrameTime) {
    let (feet, radius) = (moment.feet_of(fighter), fighter.traits.radius);
    canvas.part(Part::FX_SHADOW, at(feet).stretched(1.7 * radius, 3.4 * radius), SUMI.fade(0.24));
    let facing = fighter.facing.to_angle().to_degrees();
    if !fighter.faction().can_hurt(Faction::People) {
        let colour = if fighter.kind.is_hero() { INDIGO.fade(0.8) } else { WASHI };
        canvas.part(Part::FX_RING, lying(feet, 0.62, 62.0).turned(facing), colour);
    }
    if let State::Guarding { parries_until } = fighter.state {
        let (colour, size) = if moment.time < parries_until.seconds() { (GOLD, 1.25) } else { (WASHI, 1.0) };
        let ward = lying(feet, 1.0, METRE.x).turned(facing).moved(METRE.x * (radius + 0.35), 0.0).scaled(size);
        canvas.part(Part::FX_WARD, ward.moved(3.0, 0.0), INDIGO);
        canvas.part(Part::FX_WARD, ward, colour);
    }
    if fighter.stun() == Some(Stun::Snared) {
        canvas.part(Part::FX_SEAL, lying(feet, radius + 0.4, 80.0).turned(360.0 * phase(moment.time, 0.3)), GOLD);
    }
}

pub fn draw(canvas: &mut Canvas, fighter: &Fighter, mood: Mood, moment: FrameTime, calm: bool) {
    let ((puppet, placement), now) = (pose(fighter, mood, moment), Tick::nearest(moment.time));
    let flinch = fighter.hurt_at.map_or(0.0, |hurt| progress(age(moment.time, hurt.seconds()), FLINCH_SECONDS, 0.0));
    let placement =
        placement.moved(12.0 * flinch * wave(2.5 * flinch), 0.0).stretched(1.0 + 0.1 * flinch, 1.0 - 0.1 * flinch);
    if is_a_blur(fighter, moment.time) && mood == Mood::Fighting {
        let behind = (fighter.was_at - fighter.position).normalize_or_zero() * METRE * 0.45;
        for (steps, opacity) in [(2.0, 0.15), (1.0, 0.3)] {
            puppet.draw_inked(canvas, at(behind * steps) * placement, Ink::duotone(INDIGO, TEAL).fade(opacity));
        }
    }
    // A foe that is about to strike glows, so that it stands out in a crowd.
    let is_winding_up = fighter.is_foe() && fighter.attack().is_some_and(|attack| moment.time < attack.lands.seconds());
    if is_winding_up && mood == Mood::Fighting {
        let middle = placement.translation - vec2(0.0, 0.5 * height_of(fighter.kind));
        canvas.part(Part::FX_GLOW, at(middle).scaled(height_of(fighter.kind) / 75.0), VERMILION.fade(0.8));
    }

    puppet.draw_on_paper(canvas, placement, if is_winding_up { GOLD } else { WASHI });
    if fighter.has(Ailment::Chill, now) {
        puppet.draw_inked(canvas, placement, Ink::duotone(INDIGO, TEAL.mix(WASHI, 0.6)).fade(0.55));
    }
    if fighter.has(Ailment::Burn, now) {
        draw_flames(canvas, fighter, moment);
    }
    if flinch > 0.0 && !calm {
        // A chain is three hits a second, which is too many for anything large to flash.
        let colour = if fighter.kind.is_hero() { VERMILION } else { WASHI };
        puppet.draw_inked(
            canvas,
            placement,
            colour.fade(flinch * if fighter.can_be_moved() { 0.6 } else { 0.12 }).into(),
        );
    }
}

/// Draws a foe so that the hero can be seen to stand behind it.
pub fn draw_faded(canvas: &mut Canvas, foe: &Fighter, moment: FrameTime) {
    let (puppet, placement) = pose(foe, Mood::Fighting, moment);
    puppet.draw_inked(canvas, placement, Ink::AS_DRAWN.fade(0.42));
}

fn draw_flames(canvas: &mut Canvas, fighter: &Fighter, moment: FrameTime) {
    let (feet, height) = (moment.feet_of(fighter), height_of(fighter.kind));
    for (side, rise, lag) in [(-0.6, 0.2, 0.0), (0.5, 0.35, 0.35), (-0.1, 0.55, 0.7)] {
        let through = phase(moment.time + lag, 1.6);
        let place = feet + vec2(side * fighter.traits.radius * METRE.x, -height * (rise + 0.15 * through));
        canvas.part(Part::FX_BLAZE, at(place).scaled(0.42 * hump(through)), Ink::AS_DRAWN);
    }
}

/// Draws the health bar and the icons over a fighter's head.
pub fn draw_signs(canvas: &mut Canvas, fighter: &Fighter, moment: FrameTime) {
    let (time, height) = (moment.time, height_of(fighter.kind));
    let is_sitting = fighter.state == State::Asleep || fighter.stun() == Some(Stun::Dazed);
    let top = at(moment.feet_of(fighter) - vec2(0.0, height * if is_sitting { 0.85 } else { 1.0 }));
    match fighter.state {
        State::Asleep => {
            for lag in [0.0, 0.5] {
                let through = phase(time + lag / 0.5, 0.5);
                let placement = top.moved(22.0 + 22.0 * through, 16.0 - 44.0 * through).scaled(0.35 + 0.45 * through);
                canvas.part(Part::SIGN_SLEEP, placement, Ink::AS_DRAWN.fade(2.0 * hump(through)));
            }
        }
        State::Stunned { cause: Stun::Staggered | Stun::Dazed, .. } => {
            for star in [0.0, 1.0 / 3.0, 2.0 / 3.0] {
                let turn = phase(time, 1.1) + star;
                canvas.part(
                    Part::FX_STAR,
                    top.moved(0.3 * height * wave(turn + 0.25), 10.0 + 9.0 * wave(turn)).scaled(0.8),
                    Ink::AS_DRAWN,
                );
            }
        }
        State::Attacking(attack) if fighter.is_foe() => {
            let size = hump(progress(age(attack.lands.seconds(), time), GLINT_SECONDS, 0.0));
            let glint = top.moved(0.0, 0.15 * height).turned(90.0 * size).scaled(1.7 * size);
            canvas.part(Part::SIGN_GLINT, glint.scaled(1.3), VERMILION);
            canvas.part(Part::SIGN_GLINT, glint, WASHI);
        }
        State::Free
            if fighter.ai.action == Action::Chatting && phase(time + 0.9 * f64::from(fighter.serial), 0.5) < 0.5 =>
        {
            canvas.part(Part::SIGN_CHAT, top.moved(24.0, -8.0), Ink::AS_DRAWN);
        }
        _ => {}
    }
    if fighter.has(Ailment::Chill, Tick::nearest(time)) {
        canvas.part(Part::BOON_FROST, top.moved(-34.0, 14.0).scaled(0.24), Ink::AS_DRAWN);
    }
    if fighter.vitals.missing() > 0 && !fighter.kind.is_hero() && !fighter.kind.is_a_boss() {
        let bar = Rect::around(top.translation - vec2(0.0, 8.0), vec2(20.0 + 70.0 * fighter.traits.radius, 6.0));
        canvas.fill(bar.grown(2.0), SUMI);
        let colour = if fighter.is_foe() { VERMILION } else { PINE.mix(TEAL, 0.5) };
        canvas.fill(Rect { max: bar.at(fighter.vitals.share(), 1.0), ..bar }, colour);
    }
}

pub fn facing(feet: Vec2, faces_left: bool) -> Affine2 {
    at(feet).stretched(if faces_left { -PUPPET_SCALE } else { PUPPET_SCALE }, PUPPET_SCALE)
}

fn pose(fighter: &Fighter, mood: Mood, moment: FrameTime) -> (Puppet, Affine2) {
    let (time, feet) = (moment.time, moment.feet_of(fighter));
    let placement = facing(feet, fighter.faces_left).stretched(spin(fighter, mood, time), 1.0);
    if fighter.kind.is_hero() {
        let (puppet, turn) = heroes::puppet(fighter, mood, time);
        return (puppet, placement * turn);
    }
    let Some(build) = Build::of(fighter.kind, fighter.serial) else { return (idol(fighter), at(feet).scaled(0.6)) };
    let stance = match mood {
        Mood::Fighting => Stance::of(fighter, build, time),
        _ if fighter.state == State::Asleep => Stance::of(fighter, build, time),
        Mood::Waiting => Stance::standing(build),
        Mood::Triumphant | Mood::Beaten => Stance::cheering(time + 0.21 * f64::from(fighter.serial)),
    };
    let mask = (fighter.kind == FighterKind::Villager && fighter.is_foe()).then_some(Part::VILLAGER_MASK);
    let badge = (fighter.kind == FighterKind::Lord && fighter.stun() == Some(Stun::Dazed)).then_some(Part::LORD_HEART);
    let risen = progress(age(time, fighter.arrived.seconds()), 0.0, ARRIVAL_SECONDS);
    (build.puppet(&stance, mask, badge), placement.stretched(ease_out(risen), overshoot(risen)))
}

fn idol(spawner: &Fighter) -> Puppet {
    let mut puppet = Puppet::of(Part::TOTEM);
    puppet.add(Part::TOTEM_GLOW, Affine2::IDENTITY);
    if spawner.vitals.share() < 0.6 {
        puppet.add(Part::TOTEM_CRACKS, Affine2::IDENTITY);
    }
    puppet
}

/// A flat puppet spins by turning edge-on and back. This gives its width, as a share of the whole.
fn spin(fighter: &Fighter, mood: Mood, time: f64) -> f32 {
    let spins = |attack: &Attack| {
        matches!(attack.strike.kind, MoveKind::Whirl | MoveKind::Cyclone | MoveKind::Flail) && mood == Mood::Fighting
    };
    let Some(attack) = fighter.attack().filter(spins) else { return 1.0 };
    let through = progress(age(time, attack.lands.seconds()), 0.0, attack.spent.since(attack.lands).seconds() as f32);
    let width = wave(2.0 * through + 0.25);
    width.abs().max(0.7).copysign(width)
}

fn is_a_blur(fighter: &Fighter, time: f64) -> bool {
    let is_rushing =
        |attack: Attack| attack.is_a_rush && matches!(AttackPhase::of(&attack, time), AttackPhase::Active(_));
    matches!(fighter.state, State::Dodging { .. }) || fighter.attack().is_some_and(is_rushing)
}

//! Slashes, sparks, smoke and numbers.

use std::f32::consts::{PI, TAU};

use glam::{Affine2, Vec2, Vec3, vec2};
use rand::RngExt;

use super::camera::{METRE, bearing, in_scene, lying};
use super::fighters::height_of;
use super::knockouts::{Exit, Knockouts};
use super::missiles::{CHEST, scattered};
use super::props::loot_part;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, DEEP_PLUM, GOLD, PERSIMMON, ROSE, STONE, SUMI, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, progress};
use crate::engine::graphics::particles::{Particle, Particles};
use crate::engine::graphics::popups::{Popups, Words};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::sim::{Pool, Stream};
use crate::modes::keep::rules::{
    Attack, Exposure, FeatureKind, Feedback, FighterKind, FighterSnapshot, KeepEvent, MoveKind, OniKeep, Zone,
};
use crate::world::sim::Faction;

const SLASH_SECONDS: f32 = 0.24;
/// Half of what `fx-arc` spans, in radians.
const ARC_SPREAD: f32 = 1.31;
const NARROW: f32 = 0.5;

pub struct Effects {
    /// Stains are drawn as seen from above, and squashed on to the floor.
    stains: Particles,
    air: Particles,
    slashes: Pool<Attack>,
    knockouts: Knockouts,
    popups: Popups,
    chance: Stream,
}

impl Effects {
    pub fn new(chance: Stream) -> Self {
        let (stains, air) = (Particles::new(24), Particles::new(220));
        Self { stains, air, slashes: Pool::new(8), knockouts: Knockouts::new(), popups: Popups::new(), chance }
    }

    pub fn react(&mut self, event: &KeepEvent, game: &OniKeep, time: f64) {
        let hero = game.battle().hero().who();
        match *event {
            KeepEvent::Hit { kind: MoveKind::Burn, target, damage, .. } => {
                self.popups.add_anywhere(Words::Number(damage), TextStyle::brush(26.0, PERSIMMON), chest(target), time);
            }
            KeepEvent::Feedback(Feedback::Healed) => {
                self.spray(Part::SIGN_GLINT, TEAL, chest(hero), 16, time);
                self.say(Text::KEEP_HEALED, TextStyle::brush(38.0, TEAL), hero, time);
            }
            KeepEvent::Hit { who, target, damage, on, .. } => self.hit(who, target, damage, on, time),
            KeepEvent::Guard { who, .. } => {
                self.spray(Part::SIGN_GLINT, WASHI, chest(who), 5, time);
                self.say(Text::KEEP_BLOCKED, TextStyle::brush(26.0, WASHI), who, time);
            }
            KeepEvent::Parry { who } => {
                self.spray(Part::SIGN_GLINT, GOLD, chest(who), 12, time);
                self.air.add(Particle {
                    ink: GOLD.into(),
                    life: 0.35,
                    scale: [0.4, 2.4],
                    ..Particle::new(Part::FX_RING, time, chest(who))
                });
                self.say(Text::KEEP_PARRY, TextStyle::brush(46.0, GOLD), who, time);
            }
            KeepEvent::Dodge { who } if !who.kind.is_hero() => {
                self.say(Text::MISS, TextStyle::brush(26.0, STONE.mix(WASHI, 0.6)), who, time)
            }
            KeepEvent::Dodge { who } => self.say(Text::KEEP_DODGED, TextStyle::brush(28.0, TEAL), who, time),
            KeepEvent::Defeat { who, blowout } => self.defeat(who, blowout.into(), time),
            KeepEvent::Free { who } => {
                let (velocity, head) = (vec2(90.0, -420.0), in_scene(who.position) - vec2(0.0, 60.0));
                self.air.add(Particle {
                    life: 0.9,
                    velocity,
                    gravity: 700.0,
                    spin: 500.0,
                    scale: [0.5; 2],
                    ..Particle::new(Part::VILLAGER_MASK, time, head)
                });
                self.spray(Part::FX_PETAL, ROSE, chest(who), 14, time);
                self.say(Text::KEEP_FREED, TextStyle::brush(38.0, TEAL), who, time);
            }
            KeepEvent::Bell { .. } => {
                for (bell, life) in game
                    .battle()
                    .ground
                    .of_kind(FeatureKind::Bell)
                    .flat_map(|bell| [0.5, 0.9, 1.4].map(|life| (bell, life)))
                {
                    self.stains.add(Particle {
                        ink: GOLD.into(),
                        life,
                        scale: [1.0, 6.5],
                        ..Particle::new(Part::FX_RING, time, in_scene(bell.centre()))
                    });
                    self.spray(Part::FX_STAR, WASHI, in_scene(bell.centre()) - vec2(0.0, 100.0), 4, time);
                }
            }
            KeepEvent::Pickup { kind } => {
                let rising = Particle::new(loot_part(kind), time, chest(hero));
                self.air.add(Particle { velocity: vec2(0.0, -260.0), drag: 3.0, scale: [1.0, 1.4], ..rising });
                self.spray(Part::SIGN_GLINT, TEAL, chest(hero), 6, time);
            }
            KeepEvent::Feedback(sign) => self.sign(sign, time),
            _ => {}
        }
    }

    pub fn advance(&mut self, time: f64) {
        self.stains.sweep(time);
        self.air.sweep(time);
        self.slashes.retain(|slash| age(time, slash.spent.seconds()) < SLASH_SECONDS);
        let mut last = None;
        self.knockouts.sweep(time, |place, size| {
            self.air.add(Particle {
                life: 0.4,
                scale: [0.7 * size, 1.5 * size],
                ..Particle::new(Part::FX_SMOKE, time, place)
            });
            last = Some(place);
        });
        last.into_iter().for_each(|place| self.spray(Part::FX_PETAL, ROSE, place, 7, time));
    }

    pub fn draw_on_the_floor(&self, canvas: &mut Canvas, time: f64) {
        self.stains.draw_through(time, canvas, |place| lying(place, 1.0, METRE.x));
    }

    pub fn draw_in_the_air(&self, canvas: &mut Canvas, time: f64) {
        self.slashes.iter().for_each(|slash| draw_slash(canvas, slash, time));
        self.knockouts.draw(canvas, time);
        self.air.draw(time, canvas);
        self.popups.draw(canvas, time);
    }

    /// Something heavy has struck the floor. `radius` is in metres.
    pub fn slam(&mut self, place: Vec2, radius: f32, time: f64) {
        let (centre, angle) = (in_scene(place), self.chance.random_range(0.0..360.0));
        self.stains.add(Particle {
            life: 1.6,
            angle,
            ink: Ink::AS_DRAWN.fade(0.7),
            scale: [0.62 * radius; 2],
            ..Particle::new(Part::FX_CRACK, time, centre)
        });
        self.stains.add(Particle {
            ink: WASHI.into(),
            life: 0.3,
            scale: [0.3, 1.25 * radius],
            ..Particle::new(Part::FX_RING, time, centre)
        });
        for puff in 0..if radius >= 1.0 { 6_u8 } else { 0 } {
            self.dust(centre, Vec2::from_angle(TAU * f32::from(puff) / 6.0) * METRE * radius * 3.5, time);
        }
    }

    pub fn dust(&mut self, from: Vec2, velocity: Vec2, time: f64) {
        self.air.add(Particle {
            life: 0.4,
            velocity,
            drag: 4.0,
            scale: [0.2, 0.5],
            ..Particle::new(Part::FX_DUST, time, from)
        });
    }

    fn sign(&mut self, sign: Feedback, time: f64) {
        match sign {
            Feedback::Swing { attack, .. } => self.swing(attack, time),
            Feedback::Burst { kind: MoveKind::Quake, at, radius } => self.slam(at, radius, time),
            Feedback::Burst { kind: MoveKind::Cages, at, radius } => {
                self.slam(at, radius, time);
                self.air.add(Particle { life: 1.0, ..Particle::new(Part::JAILER_CAGE, time, in_scene(at)) });
            }
            Feedback::Burst { kind: MoveKind::Firework, at, radius } => {
                self.slam(at, radius, time);
                [GOLD, ROSE, TEAL]
                    .into_iter()
                    .for_each(|tint| self.spray(Part::SIGN_GLINT, tint, in_scene(at) + CHEST, 9, time));
            }
            Feedback::SecondLife(who) => {
                let doll = Particle::new(Part::BOON_DARUMA, time, chest(who));
                self.air.add(Particle { life: 1.1, velocity: vec2(0.0, -220.0), drag: 3.0, scale: [0.6, 1.3], ..doll });
                self.say(Text::KEEP_SECOND_LIFE, TextStyle::brush(46.0, GOLD), who, time);
            }
            Feedback::Burst { kind: MoveKind::Flare | MoveKind::Lob | MoveKind::Firefall, at, radius } => {
                for offset in scattered(0.75 * radius).step_by(2) {
                    let (life, size) = (self.chance.random_range(0.35..0.6), self.chance.random_range(0.8..1.3));
                    self.air.add(Particle {
                        life,
                        flutter: 0.6,
                        scale: [0.3, size],
                        ..Particle::new(Part::FX_BLAZE, time, in_scene(at) + offset)
                    });
                }
            }
            Feedback::Burst { kind: MoveKind::Volley, at, radius } => {
                for offset in scattered(radius) {
                    self.air.add(Particle {
                        life: 0.7,
                        angle: 79.0,
                        scale: [0.5; 2],
                        ..Particle::new(Part::ARROW, time, in_scene(at) + offset)
                    });
                }
            }
            Feedback::Burst { kind: MoveKind::Snare, at, radius } => {
                self.stains.add(Particle {
                    ink: GOLD.into(),
                    spin: 200.0,
                    scale: [1.3 * radius, 0.7 * radius],
                    ..Particle::new(Part::FX_SEAL, time, in_scene(at))
                });
            }
            Feedback::Burst { kind: kind @ (MoveKind::Gust | MoveKind::Shockwave), at, radius } => {
                let (ink, ring) = (
                    if kind == MoveKind::Gust { TEAL } else { GOLD }.into(),
                    Particle::new(Part::FX_SUMMONS, time, in_scene(at)),
                );
                self.stains.add(Particle { ink, life: 0.4, spin: 700.0, scale: [0.5, 1.3 * radius], ..ring });
            }
            Feedback::Burst { kind: MoveKind::Thunder, at, radius } => {
                let bolt = Particle::new(Part::MOVE_FLASH, time, in_scene(at) - vec2(0.0, 105.0));
                self.air.add(Particle { ink: GOLD.into(), life: 0.3, angle: -14.0, scale: [3.2, 2.8], ..bolt });
                self.slam(at, radius, time);
            }
            Feedback::Burst { kind, at, .. } => {
                self.spray(
                    Part::FX_INK_A,
                    if kind == MoveKind::Pelt { PERSIMMON } else { WASHI },
                    in_scene(at) + CHEST,
                    3,
                    time,
                );
            }
            Feedback::Roll(who) => self.dust(in_scene(who.position), vec2(0.0, -40.0), time),
            Feedback::Crash(who) => self.slam(who.position, 1.0, time),
            Feedback::Plunge { who, into } if !who.kind.is_hero() && who.kind != FighterKind::Villager => {
                self.knockouts.add(who, Exit::Into(into), time)
            }
            Feedback::Alert(who) => {
                self.air.add(Particle {
                    life: 0.55,
                    scale: [0.3, 1.0],
                    ..Particle::new(Part::SIGN_ALERT, time, overhead(who))
                });
            }
            Feedback::Arrival(who) => {
                for side in [-1.0, 0.0, 1.0] {
                    let smoke = Particle::new(Part::FX_SMOKE, time, in_scene(who.position) - vec2(0.0, 30.0));
                    let (ink, velocity) = (
                        Ink::duotone(DEEP_PLUM, WASHI.mix(DEEP_PLUM, 0.3)),
                        vec2(150.0 * side, 130.0 * side.abs() - 170.0),
                    );
                    self.air.add(Particle { ink, velocity, drag: 4.0, life: 0.4, scale: [0.5, 0.85], ..smoke });
                }
            }
            Feedback::Sip(who) => self.spray(Part::SIGN_GLINT, TEAL, chest(who), 1, time),
            Feedback::Plunge { .. } | Feedback::Healed | Feedback::NoEnergy => {}
        }
    }

    fn swing(&mut self, attack: Attack, time: f64) {
        if attack.is_a_rush || matches!(attack.zone, Zone::Fan { .. }) {
            self.slashes.spawn_over_oldest(attack);
        }
        if let (MoveKind::Cleave | MoveKind::Bash | MoveKind::Crush, Zone::Fan { centre, towards, reach, .. }) =
            (attack.strike.kind, attack.zone)
        {
            self.slam(centre + towards * 0.7 * reach, 0.35 * reach, time);
        }
    }

    fn hit(&mut self, by: Option<FighterSnapshot>, target: FighterSnapshot, damage: u32, on: Exposure, time: f64) {
        let away = by.map_or(Vec2::NEG_Y, |by| target.position - by.position);
        let (colour, size, words) = match on {
            _ if target.kind.is_hero() => (VERMILION, 40.0, Words::Loss(damage)),
            Exposure::Front if target.kind == FighterKind::Lord => (STONE.mix(WASHI, 0.5), 26.0, Words::Number(damage)),
            Exposure::Front => (WASHI, 32.0, Words::Number(damage)),
            Exposure::Back => (GOLD, 36.0, Words::Filled(Text::KEEP_BACK_HIT, damage)),
            Exposure::Sleeper => (GOLD, 40.0, Words::Filled(Text::KEEP_AMBUSH, damage)),
            Exposure::WeakPoint => (GOLD, 52.0, Words::Number(damage)),
        };
        let burst = Particle::new(Part::FX_IMPACT, time, chest(target));
        self.air.add(Particle { life: 0.16, angle: bearing(away), scale: [size / 60.0, size / 30.0], ..burst });
        self.spray(Part::FX_INK_B, SUMI, chest(target), 4, time);
        self.popups.add_anywhere(words, TextStyle::brush(size, colour), overhead(target), time);
    }

    fn defeat(&mut self, who: FighterSnapshot, blowout: Vec3, time: f64) {
        if who.kind == FighterKind::Spawner {
            self.slam(who.position, 1.6, time);
            self.air.add(Particle {
                life: 2.0,
                scale: [0.6; 2],
                ..Particle::new(Part::TOTEM_STUMP, time, in_scene(who.position))
            });
            self.spray(Part::FX_SMOKE, STONE, chest(who), 8, time);
        }
        if blowout != Vec3::ZERO && !who.kind.is_hero() {
            self.knockouts.add(who, Exit::Flung(blowout), time);
            self.spray(Part::FX_KOBAN, WASHI, chest(who), if who.kind.is_elite() { 16 } else { 3 }, time);
        }
    }

    /// A white `tint` leaves the part as it was drawn.
    fn spray(&mut self, part: Part, tint: Colour, from: Vec2, count: u32, time: f64) {
        for _ in 0..count {
            let angle = self.chance.random_range(0.0..TAU);
            let velocity = Vec2::from_angle(angle) * self.chance.random_range(200.0..480.0) - vec2(0.0, 140.0);
            let (ink, life) = (Ink::duotone(SUMI, tint), self.chance.random_range(0.3..0.55));
            self.air.add(Particle {
                ink,
                life,
                velocity,
                gravity: 700.0,
                drag: 4.0,
                angle: angle.to_degrees(),
                scale: [0.9, 0.5],
                ..Particle::new(part, time, from)
            });
        }
    }

    fn say(&mut self, text: Text, style: TextStyle, who: FighterSnapshot, time: f64) {
        self.popups.add_anywhere(Words::Plain(text), style, overhead(who), time);
    }
}

fn chest(who: FighterSnapshot) -> Vec2 {
    in_scene(who.position) - vec2(0.0, 0.48 * height_of(who.kind))
}

fn overhead(who: FighterSnapshot) -> Vec2 {
    (in_scene(who.position) - vec2(0.0, height_of(who.kind) + 14.0)).clamp(vec2(110.0, 110.0), vec2(1490.0, 720.0))
}

fn draw_slash(canvas: &mut Canvas, attack: &Attack, time: f64) {
    let (age, active) = (age(time, attack.lands.seconds()), attack.spent.since(attack.lands).seconds() as f32);
    let (swept, opacity) =
        (ease_out(progress(age, -0.02, active)), progress(age, active + 0.6 * SLASH_SECONDS, 0.7 * active));
    let is_hostile = attack.strike.faction == Faction::Yokai;
    let ink = if is_hostile { Ink::duotone(SUMI, PERSIMMON) } else { Ink::duotone(VERMILION, WASHI) }.fade(opacity);
    let streak = |canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32| {
        let (from, to) = (in_scene(from) + 0.8 * CHEST, in_scene(to) + 0.8 * CHEST);
        let placement: Affine2 = at(to).turned((from - to).to_angle().to_degrees());
        canvas.part(Part::FX_STREAK, placement.stretched(from.distance(to) / 200.0, width * opacity), ink);
    };
    match attack.zone {
        Zone::Fan { centre, towards, reach, spread } if attack.strike.kind == MoveKind::Gale => {
            for share in [-0.8, -0.4, 0.0, 0.4, 0.8] {
                streak(canvas, centre, centre + Vec2::from_angle(share * spread).rotate(towards) * reach * swept, 3.0);
            }
        }
        Zone::Fan { centre, towards, reach, spread } if spread < NARROW => {
            streak(canvas, centre, centre + towards * reach * swept, 5.0)
        }
        Zone::Fan { centre, towards, reach, spread } => {
            // Each blow of a chain goes back the way that the last one came.
            let way = if matches!(attack.strike.kind, MoveKind::Backcut | MoveKind::Backsweep) == (towards.x < 0.0) {
                1.0
            } else {
                -1.0
            };
            let floor = lying(in_scene(centre) + 0.6 * CHEST, reach, 100.0)
                .turned(towards.to_angle().to_degrees())
                .stretched(1.0, way);
            if spread < PI {
                canvas.part(
                    Part::FX_ARC,
                    floor.turned(50.0 * swept - 40.0).stretched(1.0, (spread / ARC_SPREAD).max(0.8)),
                    ink,
                );
            } else {
                [0.0, 180.0]
                    .into_iter()
                    .for_each(|lag| canvas.part(Part::FX_ARC, floor.turned(lag + 1500.0 * age), ink));
            }
        }
        Zone::Lane { from, to, radius } => {
            streak(canvas, from, from.lerp(to, progress(age, 0.0, active)), 9.0 * radius)
        }
        Zone::Disc { .. } => {}
    }
}

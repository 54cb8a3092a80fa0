//! Dust, sparks, spray and speed lines.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use rand::RngExt;

use super::blocks::point;
use super::debris::Debris;
use super::landmarks::LANTERN;
use super::runner::{Activity, Snapshot};
use super::skeletons::CATCH_SECONDS;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, ROSE, TEAL, WASHI};
use crate::engine::graphics::particles::{Particle, Particles};
use crate::engine::graphics::popups::{Popups, Words};
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::sim::Stream;
use crate::modes::alley::rules::{AlleyEvent, BoneAlley, DeathCause, Feedback, State};

/// The offset from a character's feet to its middle.
const CHEST: Vec2 = vec2(0.0, -52.0);
/// The time between the puffs of a skid or a slide, and between speed lines.
const TRAIL_SECONDS: f64 = 0.035;

pub struct Effects {
    /// Dust is drawn behind the characters, and the other particles in front of them.
    dust: Particles,
    sparks: Particles,
    pub debris: Debris,
    popups: Popups,
    trail_due: f64,
    chance: Stream,
}

impl Effects {
    pub fn new(chance: Stream) -> Self {
        let (dust, sparks) = (Particles::new(48), Particles::new(96));
        Self { dust, sparks, debris: Debris::new(), popups: Popups::new(), trail_due: 0.0, chance }
    }

    pub fn react(&mut self, event: &AlleyEvent, game: &BoneAlley, time: f64) {
        let (courier, town) = (Snapshot::of(game, 0.0), game.town());
        let skeleton = |number: u32| &game.course().skeletons[number as usize - 1];
        match *event {
            AlleyEvent::Feedback(Feedback::TakeOff) => self.puffs(courier.point, 0.2, time),
            AlleyEvent::Feedback(Feedback::Landing(fall)) => {
                self.puffs(courier.point, 0.14 + 0.012 * fall.0 as f32, time)
            }
            AlleyEvent::Feedback(Feedback::Leap(place)) => self.puffs(point(place), 0.25, time),
            AlleyEvent::Feedback(Feedback::Bump(_)) => {
                self.scatter(star(courier.point + CHEST + vec2(24.0 * courier.facing, 0.0), time), 3, 200.0)
            }
            AlleyEvent::Feedback(Feedback::Clatter(place)) => self.puffs(point(place), 0.22, time),
            AlleyEvent::Stomp { skeleton: number, chain } => {
                let (kind, middle) = (skeleton(number).kind, point(skeleton(number).at) + CHEST);
                self.debris.burst(kind, middle, courier.speed, time, &mut self.chance);
                self.flash(middle - vec2(0.0, 24.0), WASHI, time);
                self.sparks.add(Particle {
                    life: 0.16,
                    scale: [0.3, 0.75],
                    ..Particle::new(Part::FX_SPARK, time, courier.point)
                });
                if chain > 1 {
                    self.popups.add_anywhere(
                        Words::Times(chain),
                        TextStyle::brush(44.0, GOLD),
                        courier.point + vec2(150.0 * courier.facing, -110.0),
                        time,
                    );
                }
            }
            AlleyEvent::Skeleton { skeleton: number, state: State::Eat, .. } => {
                let (from, to) = (courier.point + CHEST, point(skeleton(number).at) + CHEST);
                let (velocity, lunch) =
                    ((to - from) / CATCH_SECONDS - vec2(0.0, 900.0), Particle::new(Part::BONES_RICE_BALL, time, from));
                let life = 1.3 * CATCH_SECONDS;
                self.sparks.add(Particle { life, velocity, gravity: 7000.0, spin: 700.0, scale: [0.7; 2], ..lunch });
            }
            AlleyEvent::Caught { by: DeathCause::Water, .. } => {
                let drop = Particle {
                    ink: TEAL.mix(WASHI, 0.5).into(),
                    gravity: 1900.0,
                    life: 0.7,
                    scale: [1.0, 0.6],
                    ..Particle::new(Part::FX_PETAL, time, courier.point + CHEST)
                };
                self.scatter(Particle { velocity: vec2(0.0, -520.0), ..drop }, 18, 260.0);
                self.flash(courier.point + CHEST, TEAL, time);
            }
            AlleyEvent::Caught {
                by: DeathCause::Skeleton | DeathCause::Bone | DeathCause::Fire | DeathCause::Giant,
                ..
            } => self.scatter(star(courier.point + CHEST, time), 7, 480.0),
            AlleyEvent::Crack => self.puffs(courier.point, 0.3, time),
            AlleyEvent::Drum { high } => self.flash(courier.point, if high { GOLD } else { WASHI }, time),
            AlleyEvent::Kite | AlleyEvent::Lamp => self.sparkle(courier.point + CHEST, time),
            AlleyEvent::Retry { .. } => self.puffs(courier.point, 0.4, time),
            AlleyEvent::Letter { letter } => self.sparkle(point(town.letters[letter as usize - 1]), time),
            AlleyEvent::Checkpoint { checkpoint } => {
                self.sparkle(point(town.checkpoints[checkpoint as usize]) + LANTERN, time)
            }
            AlleyEvent::Goal => {
                let petal = Particle::new(Part::FX_PETAL, time, point(town.goal) - vec2(0.0, 210.0));
                for colour in [GOLD, ROSE, WASHI] {
                    let petal = Particle {
                        ink: colour.into(),
                        life: 2.4,
                        gravity: 330.0,
                        drag: 2.6,
                        spin: 300.0,
                        flutter: 2.0,
                        ..petal
                    };
                    self.scatter(petal, 16, 900.0);
                }
            }
            _ => {}
        }
    }

    /// `has_stepped` is whether a foot has just come down.
    pub fn advance(&mut self, courier: &Snapshot, has_stepped: bool, game: &BoneAlley, time: f64, seconds: f32) {
        self.dust.sweep(time);
        self.sparks.sweep(time);
        self.debris.advance(game.town(), time, seconds);
        if has_stepped && courier.speed.abs() > 5.0 {
            self.dust.add(puff(courier.point, vec2(-60.0 * courier.facing, -30.0), 0.17, time));
        }
        if time < self.trail_due {
            return;
        }
        self.trail_due = time + TRAIL_SECONDS;
        if courier.is_grounded && matches!(courier.activity, Activity::Skidding | Activity::Sliding) {
            let (heel, lift) = (
                if courier.activity == Activity::Skidding { 22.0 } else { -20.0 },
                self.chance.random_range(30.0..130.0),
            );
            self.dust.add(puff(
                courier.point + vec2(heel * courier.facing, 0.0),
                vec2(14.0 * courier.speed, -lift),
                0.24,
                time,
            ));
        }
        if courier.rush() > 0.0 && courier.activity != Activity::Caught {
            let line = Particle::new(
                Part::FX_STREAK,
                time,
                courier.point - vec2(40.0 * courier.facing, self.chance.random_range(8.0..92.0)),
            );
            self.dust.add(Particle {
                ink: GOLD.mix(WASHI, 0.5).fade(courier.rush()).into(),
                life: 0.25,
                scale: [0.8, 0.4],
                ..line
            });
        }
    }

    pub fn draw_behind(&self, canvas: &mut Canvas, time: f64) {
        self.dust.draw(time, canvas);
        self.debris.draw(canvas, time);
    }

    pub fn draw_in_front(&self, canvas: &mut Canvas, time: f64) {
        self.sparks.draw(time, canvas);
        self.popups.draw(canvas, time);
    }

    fn puffs(&mut self, feet: Vec2, size: f32, time: f64) {
        for side in [-1.0, 1.0] {
            self.dust.add(puff(feet + vec2(12.0 * side, 0.0), vec2(700.0 * size * side, -40.0), size, time));
        }
    }

    fn flash(&mut self, middle: Vec2, colour: Colour, time: f64) {
        let ring = Particle::new(Part::FX_RING, time, middle);
        self.sparks.add(Particle { ink: colour.into(), life: 0.26, scale: [0.25, 1.1], ..ring });
    }

    fn sparkle(&mut self, middle: Vec2, time: f64) {
        self.flash(middle, GOLD, time);
        self.scatter(star(middle, time), 10, 520.0);
    }

    /// Throws copies of `base` in all directions, at up to `speed` more than its own.
    fn scatter(&mut self, base: Particle, count: u8, speed: f32) {
        for index in 0..count {
            let heading = Vec2::from_angle(TAU * (f32::from(index) + self.chance.random::<f32>()) / f32::from(count));
            let velocity = base.velocity + heading * speed * self.chance.random_range(0.4..1.0);
            self.sparks.add(Particle { velocity, angle: heading.to_angle().to_degrees(), ..base });
        }
    }
}

fn puff(feet: Vec2, velocity: Vec2, size: f32, time: f64) -> Particle {
    let dust = Particle::new(Part::FX_DUST, time, feet - vec2(0.0, 6.0));
    Particle { ink: Ink::AS_DRAWN.fade(0.85), life: 0.38, velocity, drag: 5.0, scale: [size, 2.2 * size], ..dust }
}

fn star(middle: Vec2, time: f64) -> Particle {
    Particle { drag: 4.0, spin: 400.0, scale: [0.7, 0.35], ..Particle::new(Part::FX_STAR, time, middle) }
}

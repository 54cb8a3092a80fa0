//! What a cut sends flying: the oni, and the petals, ink and coins that go with them.

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3, vec2, vec3};
use rand::RngExt;

use super::packs::{self, Member, ONI_SCALE};
use super::perspective::{self, Spot};
use super::slash::BLADE_HEIGHT;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, ROSE, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, progress, scatter, thrown};
use crate::engine::graphics::particles::{Particle, Particles};
use crate::engine::render::Ink;
use crate::engine::sim::{Pool, Stream};
use crate::modes::run::rules::{Cut, Grade};
use crate::world::characters::OniPose;

/// There is room for three full packs.
const MOST_FLYING: usize = 30;
/// A burst opens within a quarter of a second, hangs, and then falls, more gently than real gravity would have it.
const DRAG: f32 = 4.2;
const GRAVITY: f32 = 6.5;
/// This fits the flight to a screen that is much wider than it is high.
const FLIGHT_SCALE: Vec3 = vec3(1.9, 1.4, 2.2);
/// This upward speed, in metres a second, raises the whole burst clear of the road.
const LIFT: f32 = 5.5;
/// This y is a little above the tallest oni on the road.
const ABOVE_PACKS: f32 = 415.0;
/// Radians between neighbours in the fan, before a large pack is drawn together.
const FAN_STEP: f32 = 0.46;
/// Oni that are cut freeze for this long before they fly.
const FREEZE_SECONDS: f32 = 0.035;

pub struct Bursts {
    flying: Pool<Flyer>,
    debris: Particles,
    chance: Stream,
}

struct Flyer {
    member: Member,
    /// The x of the oni's pack when it was cut.
    x: f32,
    velocity: Vec3,
    born: f64,
    /// Seconds until the oni vanishes in a puff.
    life: f32,
}

impl Bursts {
    pub fn new(chance: Stream) -> Self {
        Self { flying: Pool::new(MOST_FLYING as u32), debris: Particles::new(256), chance }
    }

    pub fn add(&mut self, cut: &Cut, time: f64, x: f32) {
        let (shortest_life, richness) = match cut.grade {
            Grade::Great => (0.74, 1.0),
            Grade::Good => (0.7, 0.55),
            Grade::Okay => (0.6, 0.25),
        };
        let centre = vec2(x, BLADE_HEIGHT);
        for (member, velocity) in packs::members(&cut.pack, time).zip(opened(&cut.blowout)) {
            let life = shortest_life + self.chance.random_range(0.0..0.2);
            self.flying.spawn_over_oldest(Flyer { member, x, velocity, born: time, life }.ending_above_packs());
            let heading = vec2(velocity.x, -velocity.y).normalize_or_zero();
            self.scatter_debris(Particle::new(member.oni.club, time, centre), heading, richness);
        }
        let ring = Particle::new(Part::FX_RING, time, centre);
        self.debris.add(Particle { life: 0.2, scale: [0.5, 1.2 + 1.2 * richness], ink: WASHI.into(), ..ring });
    }

    pub fn advance(&mut self, time: f64) {
        self.debris.sweep(time);
        self.flying.retain(|flyer| {
            let flies_on = age(time, flyer.born) < flyer.life;
            if !flies_on {
                puff(&mut self.debris, flyer, time);
            }
            flies_on
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        let mut flyers: ArrayVec<_, MOST_FLYING> =
            self.flying.iter().map(|flyer| (flyer, flyer.spot(age(time, flyer.born)))).collect();
        flyers.sort_unstable_by(|a, b| a.1.scale.total_cmp(&b.1.scale));
        for (flyer, spot) in &flyers {
            flyer.draw_trail(canvas, *spot, age(time, flyer.born));
        }
        for (flyer, spot) in flyers {
            flyer.draw(canvas, spot, age(time, flyer.born));
        }
        self.debris.draw(time, canvas);
    }

    /// Throws what one oni leaves behind: its `club`, and more debris for a better cut.
    fn scatter_debris(&mut self, club: Particle, heading: Vec2, richness: f32) {
        let mut fling = |base: Particle, likelihood: f32, speed: f32| {
            if self.chance.random::<f32>() < likelihood {
                let direction = Vec2::from_angle(self.chance.random_range(-0.75..0.75)).rotate(heading);
                let velocity = direction * speed * self.chance.random_range(0.45..1.2);
                let (angle, spin) =
                    (direction.to_angle().to_degrees(), base.spin * self.chance.random_range(-1.0..1.0));
                self.debris.add(Particle { from: base.from + direction * 24.0, velocity, angle, spin, ..base });
            }
        };
        let petal = Particle {
            part: Part::FX_PETAL,
            scale: [1.3; 2],
            life: 1.1,
            gravity: 260.0,
            drag: 3.2,
            spin: 500.0,
            flutter: 2.5,
            ..club
        };
        for colour in [WASHI, WASHI, ROSE.mix(WASHI, 0.4), WASHI] {
            fling(Particle { ink: colour.into(), ..petal }, richness, 1900.0);
        }
        for part in [Part::FX_INK_A, Part::FX_INK_B] {
            fling(Particle { part, life: 0.36, drag: 7.0, scale: [1.5, 0.7], ..club }, 0.8, 1700.0);
        }
        let tossed = Particle { life: 0.9, gravity: 1000.0, drag: 1.4, spin: 900.0, ..club };
        fling(Particle { part: Part::FX_KOBAN, flutter: 3.0, spin: 200.0, ..tossed }, richness, 1400.0);
        fling(Particle { scale: [ONI_SCALE; 2], ..tossed }, 0.35, 1300.0);
    }
}

impl Flyer {
    /// Ends a flight early where the oni would fall among the next pack.
    fn ending_above_packs(self) -> Self {
        let mut ages = (8..).map(|step| step as f32 * 0.05).take_while(|&age| age < self.life);
        let too_low = ages.find(|&age| self.velocity.x > 0.0 && self.spot(age).position.y > ABOVE_PACKS);
        Self { life: too_low.unwrap_or(self.life), ..self }
    }
    fn spot(&self, age: f32) -> Spot {
        let flight = (age - FREEZE_SECONDS).max(0.0);
        let flown = thrown(self.velocity, Vec3::ZERO, DRAG, flight)
            + vec3(0.08 * self.velocity.x, -GRAVITY / 2.0 * flight, 0.0) * flight;
        perspective::project(self.x, self.member.offset + vec3(0.0, 0.75, 0.0) + flown)
    }

    fn draw_trail(&self, canvas: &mut Canvas, spot: Spot, age: f32) {
        let opacity = 0.85 * progress(age, 0.5, 0.2);
        let tail = self.spot(age * 0.25).position - spot.position;
        if opacity > 0.0 {
            let placement =
                at(spot.position).turned(tail.to_angle().to_degrees()).stretched(tail.length() / 200.0, spot.scale);
            canvas.part(Part::FX_STREAK, placement, WASHI.fade(opacity));
        }
    }

    fn draw(&self, canvas: &mut Canvas, spot: Spot, age: f32) {
        let Member { oni, id, .. } = self.member;
        let spin = (260.0 + 420.0 * scatter(id, 4)) * if scatter(id, 5) < 0.3 { -1.0 } else { 1.0 };
        let squash = 0.25 * progress(age, 0.1, FREEZE_SECONDS);
        // Oni that fly at the camera grow larger than perspective alone would make them.
        let looming = spot.scale * spot.scale.max(1.0).powf(0.8) * (1.0 + 0.1 * progress(age, 0.0, 0.2));
        let size = ONI_SCALE * looming * progress(age, self.life + 0.04, self.life - 0.06);
        let placement =
            at(spot.position).turned(20.0 + spin * age).stretched(size * (1.0 + squash), size * (1.0 - squash));
        // An oni tumbles about its chest rather than its hips.
        oni.puppet(&OniPose::flying(2.6 * age + scatter(id, 6))).draw(canvas, placement.moved(0.0, 42.0));
    }
}

/// Seen from the side, most of a cone's spread is in depth, and the oni would hide one another. So the view opens it
/// like a fan: the nearer ones swing lower, and every other one flies short.
fn opened(blowout: &[[f32; 3]]) -> impl Iterator<Item = Vec3> {
    let velocities = blowout.iter().map(|&velocity| Vec3::from(velocity));
    let mean = velocities.clone().sum::<Vec3>() / blowout.len() as f32;
    let nearing = (blowout[blowout.len() - 1][2] - blowout[0][2]).signum();
    (0_u8..).zip(velocities).map(move |(index, velocity)| {
        let from_middle = f32::from(index) - (blowout.len() - 1) as f32 / 2.0;
        let along =
            Vec2::from_angle(-nearing * from_middle * FAN_STEP / (blowout.len() as f32).sqrt()).rotate(mean.truncate());
        let length = velocity.length() / mean.length() * if index % 2 == 0 { 1.08 } else { 0.68 };
        (along * length).extend(velocity.z) * FLIGHT_SCALE + Vec3::Y * LIFT
    })
}

fn puff(debris: &mut Particles, flyer: &Flyer, time: f64) {
    let Spot { position, scale } = flyer.spot(flyer.life);
    let cloud = Particle::new(Part::FX_DUST, time, position);
    debris.add(Particle { life: 0.22, scale: [0.4 * scale, 0.8 * scale], velocity: vec2(0.0, -40.0), ..cloud });
    for spark in 0..4 {
        let velocity = Vec2::from_angle(1.57 * spark as f32 + scatter(flyer.member.id, 7)) * 380.0 * scale;
        let ink = Ink::from(GOLD);
        debris.add(Particle { part: Part::STAR, ink, life: 0.4, velocity, drag: 5.0, scale: [1.9, 0.8], ..cloud });
    }
}

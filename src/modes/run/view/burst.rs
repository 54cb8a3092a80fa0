//! What a cut sends flying: the oni, and the petals, ink and coins that go with them.

use arrayvec::ArrayVec;
use glam::{FloatExt, Vec2, Vec3, vec2};
use rand::RngExt;

use super::perspective::ONI_SCALE;
use super::staging::Staging;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, NIGHT, ROSE, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, progress, scatter};
use crate::engine::graphics::particles::{Particle, Particles};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::engine::sim::{Pool, Stream};
use crate::modes::run::rules::Grade;
use crate::world::characters::{Oni, OniPose};

const MOST_NEAR: usize = 22;
const MOST_FAR: usize = 38;
/// A burst opens within a third of a second, hangs, and then sinks.
const DRAG: f32 = 9.0;
/// This fits a cone to a screen that is much wider than it is high.
const STRETCH: Vec2 = vec2(1.4, -0.68);
/// Where each body of a cone comes to rest, in the order in which the places are filled: how far across the fan, how far
/// out, and how near to the camera. They are spread so that the large ones hide nobody.
const PLACES: [(f32, f32, f32); 10] = [
    (0.24, 0.74, 1.0),
    (0.66, 1.06, 0.0),
    (0.56, 0.58, 0.55),
    (0.33, 1.2, 0.0),
    (1.0, 0.72, 0.0),
    (0.08, 1.08, 0.1),
    (0.88, 1.02, 0.0),
    (0.02, 0.3, 0.0),
    (0.48, 1.16, 0.0),
    (0.8, 0.3, 0.0),
];
/// The lowest y at which a body rests when the road is clear, and when another foe is close.
const LOWEST: [f32; 2] = [480.0, 350.0];
/// Where the distant oni come to rest, which is clear of the grade over the samurai.
const SKY: Rect = Rect { min: vec2(470.0, 60.0), max: vec2(1560.0, 340.0) };
/// However soon the next cut comes, a cone stays for this many seconds, which is long enough to open.
const SHORTEST_LIFE: f32 = 0.32;
/// Oni that are cut freeze for this long before they fly.
const FREEZE_SECONDS: f32 = 0.035;
/// Steps of these shares of a range fill it evenly, however many are taken.
const EVEN_STEPS: Vec2 = vec2(0.618_034, 0.414_214);
const FAR_ONI: [Part; 6] = [
    Part::FAR_ONI_RED_A,
    Part::FAR_ONI_BLUE_A,
    Part::FAR_ONI_YELLOW_A,
    Part::FAR_ONI_RED_B,
    Part::FAR_ONI_BLUE_B,
    Part::FAR_ONI_YELLOW_B,
];

pub struct Bursts {
    pub staging: Staging,
    near: Pool<Flyer>,
    far: Pool<Flyer>,
    debris: Particles,
    thrown: u32,
    chance: Stream,
}

#[derive(Clone, Copy)]
pub enum Body {
    Oni(&'static Oni),
    Sprite(Part),
}

/// One cut, as the picture needs it.
#[derive(Clone, Copy)]
pub struct Blow<'a> {
    pub fan: Fan,
    /// The rules' velocity for each body.
    pub blowout: &'a [[f32; 3]],
    pub centre: Vec2,
    pub time: f64,
}

struct Flyer {
    body: Body,
    from: Vec2,
    to: Vec2,
    /// How large it has grown, or how small it has shrunk, when it comes to rest.
    size: f32,
    born: f64,
    /// Seconds until it vanishes in a puff.
    life: f32,
    id: u32,
}

/// The shape of a cone on the screen.
#[derive(Clone, Copy)]
pub struct Fan {
    /// Degrees above the way ahead.
    angles: [f32; 2],
    reach: f32,
    /// The size of those who fly at the camera.
    nearest: f32,
    /// How much debris there is, from 0 to 1.
    richness: f32,
    lowest: f32,
}

impl Body {
    /// One of a cone that has too many oni for all to be puppets. Those who fly at the camera still are.
    pub fn oni_of_a_crowd(index: usize) -> Self {
        match PLACES[index % PLACES.len()] {
            (.., 0.5..) => Self::Oni(Oni::nth(index as u32)),
            _ => Self::Sprite(FAR_ONI[index % FAR_ONI.len()]),
        }
    }
}

impl Fan {
    /// The cone in which a boss goes out, which takes in the whole sky.
    pub const WIDEST: Self =
        Self { angles: [14.0, 166.0], reach: 520.0, nearest: 2.8, richness: 1.0, lowest: LOWEST[0] };

    /// If another foe is close, the cone keeps above the road, so that none of it is taken for that foe.
    pub fn of(grade: Grade, is_a_foe_close: bool) -> Self {
        let lowest = LOWEST[usize::from(is_a_foe_close)];
        match grade {
            Grade::Perfect => Self { angles: [10.0, 96.0], reach: 640.0, nearest: 2.8, richness: 1.0, lowest },
            Grade::Great => Self { angles: [12.0, 86.0], reach: 580.0, nearest: 2.5, richness: 0.9, lowest },
            Grade::Good => Self { angles: [58.0, 118.0], reach: 520.0, nearest: 1.3, richness: 0.5, lowest },
            Grade::Okay => Self { angles: [116.0, 158.0], reach: 360.0, nearest: 1.0, richness: 0.25, lowest },
        }
    }
}

impl Bursts {
    pub fn new(chance: Stream) -> Self {
        let [near, far] = [MOST_NEAR, MOST_FAR].map(|most| Pool::new(most as u32));
        Self { staging: Staging::WIDE, near, far, debris: Particles::new(256), thrown: 0, chance }
    }

    /// Seen from the side, most of the rules' cone would lie in depth, and the oni would hide one another. So the
    /// picture opens it like a fan. Each body comes with the place that it starts from.
    pub fn add(&mut self, blow: Blow, bodies: impl Iterator<Item = (Body, Vec2)>) {
        let (Blow { fan, blowout, centre, time }, count) = (blow, blow.blowout.len());
        let speeds = blowout.iter().map(|&velocity| Vec3::from(velocity).length());
        let fastest = speeds.clone().fold(f32::EPSILON, f32::max);
        for (index, ((body, from), speed)) in bodies.zip(speeds).enumerate() {
            let (across, out, nearness) = PLACES[index % PLACES.len()];
            // A second ten take the mirror image of the first ten's places.
            let across =
                if index < PLACES.len() { across } else { 1.0 - across } + self.chance.random_range(-0.04..0.04);
            let size =
                self.chance.random_range(0.9_f32..1.1).lerp(fan.nearest, if count == 1 { 0.5 } else { nearness });
            let heading = Vec2::from_angle(fan.angles[0].lerp(fan.angles[1], across).to_radians()) * STRETCH;
            let to = centre + heading * fan.reach * out * (speed / fastest).lerp(1.0, 0.75);
            let to = to.with_y(to.y.min(fan.lowest - 60.0 * (size - 1.0)));
            let to = self.staging.in_the_sky(to, progress(fan.richness, 0.2, 0.9));
            let heading = self.staging.choose(heading, to - centre);
            let life = 0.55 + 0.3 * fan.richness + self.chance.random_range(0.0..0.2);
            self.thrown += 1;
            self.near.spawn_over_oldest(Flyer { body, from, to, size, born: time, life, id: self.thrown });
            let (heading, club) = (heading.normalize(), if let Body::Oni(oni) = body { Some(oni.club) } else { None });
            // A lone foe leaves as much behind it as a small pack does.
            for _ in 0..if count == 1 { 3 } else { 1 } {
                self.scatter_debris(Particle::new(Part::FX_PETAL, time, centre), club, heading, fan.richness);
            }
        }
        let ring = Particle::new(Part::FX_RING, time, centre);
        self.debris.add(Particle { life: 0.2, scale: [0.5, 1.2 + 1.2 * fan.richness], ink: WASHI.into(), ..ring });
    }

    /// Throws up to `count` distant oni all over the sky, as far as there is room for them.
    pub fn fill_the_sky(&mut self, from: Vec2, count: usize, time: f64) {
        for _ in 0..count.min(MOST_FAR - self.far.iter().count()) {
            self.thrown += 1;
            // Even steps alone would line them up in rows.
            let jitter = vec2(0.0, 0.16 * scatter(self.thrown, 8));
            let spot = (EVEN_STEPS * (self.thrown % 1024) as f32 + jitter).fract();
            self.far.spawn(Flyer {
                body: Body::Sprite(FAR_ONI[self.thrown as usize % FAR_ONI.len()]),
                from,
                to: self.staging.in_the_sky(SKY.at(spot.x, spot.y), 1.0),
                size: self.chance.random_range(0.42..0.72),
                born: time,
                life: self.chance.random_range(1.5..3.0),
                id: self.thrown,
            });
        }
    }

    /// Has the last cone vanish early, so that it does not pile up with the next one over the road.
    pub fn make_room(&mut self, time: f64) {
        for flyer in self.near.iter_mut() {
            flyer.life = flyer.life.min(age(time, flyer.born).max(SHORTEST_LIFE) + 0.1);
        }
    }

    pub fn add_debris(&mut self, particle: Particle) {
        self.debris.add(particle);
    }

    pub fn advance(&mut self, time: f64) {
        self.debris.sweep(time);
        for pool in [&mut self.near, &mut self.far] {
            pool.retain(|flyer| {
                let flies_on = age(time, flyer.born) < flyer.life;
                if !flies_on {
                    flyer.puff(&mut self.debris, time);
                }
                flies_on
            });
        }
    }

    /// The distant oni are a little hazy, so that whatever has to be cut stands out against them.
    pub fn draw_far(&self, canvas: &mut Canvas, time: f64) {
        let haze = Ink::duotone(NIGHT, WASHI);
        self.far.iter().for_each(|flyer| flyer.draw(canvas, age(time, flyer.born), haze));
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        let mut flyers: ArrayVec<_, MOST_NEAR> = self.near.iter().collect();
        flyers.sort_unstable_by(|a, b| a.size.total_cmp(&b.size));
        flyers.iter().for_each(|flyer| flyer.draw_trail(canvas, age(time, flyer.born)));
        flyers.iter().for_each(|flyer| flyer.draw(canvas, age(time, flyer.born), Ink::AS_DRAWN));
        self.debris.draw(time, canvas);
    }

    /// Throws what one body leaves behind, which is more for a better cut.
    fn scatter_debris(&mut self, still: Particle, club: Option<Part>, heading: Vec2, richness: f32) {
        let mut fling = |base: Particle, likelihood: f32, speed: f32| {
            if self.chance.random::<f32>() < likelihood {
                let direction = Vec2::from_angle(self.chance.random_range(-0.6..0.6)).rotate(heading);
                let velocity = direction * speed * self.chance.random_range(0.45..1.2);
                let (angle, spin) =
                    (direction.to_angle().to_degrees(), base.spin * self.chance.random_range(-1.0..1.0));
                self.debris.add(Particle { from: base.from + direction * 24.0, velocity, angle, spin, ..base });
            }
        };
        let petal =
            Particle { scale: [1.3; 2], life: 1.1, gravity: 260.0, drag: 3.2, spin: 500.0, flutter: 2.5, ..still };
        for colour in [WASHI, ROSE.mix(WASHI, 0.4), WASHI] {
            fling(Particle { ink: colour.into(), ..petal }, richness, 2200.0);
        }
        for part in [Part::FX_INK_A, Part::FX_INK_B] {
            fling(Particle { part, life: 0.36, drag: 7.0, scale: [1.5, 0.7], ..still }, 0.6, 1700.0);
        }
        let tossed = Particle { life: 0.8, gravity: 900.0, drag: 1.6, spin: 900.0, ..still };
        fling(Particle { part: Part::FX_KOBAN, flutter: 3.0, spin: 200.0, ..tossed }, richness, 1700.0);
        club.into_iter().for_each(|part| fling(Particle { part, scale: [ONI_SCALE; 2], ..tossed }, 0.3, 1500.0));
    }
}

impl Flyer {
    /// How much of its way it has flown, from 0 to 1.
    fn opened(age: f32) -> f32 {
        1.0 - (-DRAG * (age - FREEZE_SECONDS).max(0.0)).exp()
    }

    fn position(&self, age: f32) -> Vec2 {
        let (way, drift) = (self.to - self.from, age / (1.0 + age));
        self.from + way * (0.92 * Self::opened(age) + 0.16 * drift) + vec2(0.0, 70.0 * drift * drift)
    }

    fn draw_trail(&self, canvas: &mut Canvas, age: f32) {
        let (opacity, position) = (0.85 * progress(age, 0.6, 0.25), self.position(age));
        let tail = self.position(age * 0.15) - position;
        if opacity > 0.0 {
            let placement = at(position).turned(tail.to_angle().to_degrees()).stretched(tail.length() / 200.0, 1.0);
            canvas.part(Part::FX_STREAK, placement, WASHI.fade(opacity));
        }
    }

    fn draw(&self, canvas: &mut Canvas, age: f32, ink: Ink) {
        // A large body turns slowly, so that its face can be seen.
        let spin = (200.0 + 360.0 * scatter(self.id, 4)) / self.size.max(1.0).powi(2);
        let turn = 12.0 + spin * age * if scatter(self.id, 5) < 0.3 { -1.0 } else { 1.0 };
        let squash = 0.25 * progress(age, 0.1, FREEZE_SECONDS);
        let size =
            self.size.min(1.0).lerp(self.size, Self::opened(age)) * progress(age, self.life + 0.04, self.life - 0.08);
        let placement = at(self.position(age)).turned(turn).stretched(size * (1.0 + squash), size * (1.0 - squash));
        match self.body {
            Body::Sprite(part) => canvas.part(part, placement, ink),
            Body::Oni(oni) => {
                // An oni tumbles about its chest rather than its hips.
                let pose = OniPose::flying(2.6 * age + scatter(self.id, 6));
                oni.puppet(&pose).draw(canvas, placement.scaled(ONI_SCALE).moved(0.0, 42.0));
            }
        }
    }

    fn puff(&self, debris: &mut Particles, time: f64) {
        let (cloud, size) = (Particle::new(Part::FX_DUST, time, self.position(self.life)), self.size.min(1.5));
        debris.add(Particle { life: 0.16, scale: [0.3 * size, 0.55 * size], velocity: vec2(0.0, -40.0), ..cloud });
        for spark in 0..3 {
            let velocity = Vec2::from_angle(2.1 * spark as f32 + scatter(self.id, 7)) * 380.0 * size;
            let star = Particle { part: Part::STAR, ink: GOLD.into(), life: 0.4, drag: 5.0, ..cloud };
            debris.add(Particle { velocity, scale: [1.9, 0.8], ..star });
        }
    }
}

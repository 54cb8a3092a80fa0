//! Beaten foes, as they fly off or drop into a pit.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::builds::Build;
use super::camera::{METRE, PUPPET_SCALE, in_scene};
use super::stances::Stance;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, hump, progress, thrown};
use crate::engine::render::Ink;
use crate::engine::sim::Pool;
use crate::modes::keep::rules::FighterSnapshot;

/// A foe of the usual height bursts into smoke after this long, and a bigger one takes longer.
const FLIGHT_SECONDS: f32 = 0.7;
const USUAL_HEIGHT: f32 = 230.0;
const GRAVITY: Vec3 = Vec3::new(0.0, -14.0, 0.0);
const DRAG: f32 = 1.6;

struct Knockout {
    build: &'static Build,
    from: Vec2,
    born: f64,
    way: Exit,
}

pub enum Exit {
    Flung(Vec3),
    Into(Vec2),
}

pub struct Knockouts(Pool<Knockout>);

impl Knockouts {
    pub fn new() -> Self {
        Self(Pool::new(16))
    }

    pub fn add(&mut self, who: FighterSnapshot, way: Exit, born: f64) {
        if let Some(build) = Build::of(who.kind, who.serial) {
            self.0.spawn_over_oldest(Knockout { build, from: who.position, born, way });
        }
    }

    /// Removes the foes whose time is up, and calls `burst` with the place and the size of each that was in the air.
    pub fn sweep(&mut self, time: f64, mut burst: impl FnMut(Vec2, f32)) {
        self.0.retain(|knockout| {
            let is_over = knockout.age(time) >= FLIGHT_SECONDS;
            if let (true, Exit::Flung(velocity)) = (is_over, &knockout.way) {
                burst(knockout.flown(*velocity, FLIGHT_SECONDS), knockout.build.height / USUAL_HEIGHT);
            }
            !is_over
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        for knockout in self.0.iter() {
            let age = knockout.age(time);
            let (through, puppet) =
                (age / FLIGHT_SECONDS, knockout.build.puppet(&Stance::flying(3.0 * age), None, None));
            let about_its_middle = |middle: Vec2, turns: f32, size: f32| {
                at(middle).turned(360.0 * turns).scaled(PUPPET_SCALE * size).moved(0.0, knockout.build.height / 2.0)
            };
            match knockout.way {
                Exit::Flung(velocity) => {
                    let (middle, start) = (knockout.flown(velocity, age), knockout.flown(velocity, 0.0));
                    let trail = at(middle).turned((start - middle).to_angle().to_degrees());
                    canvas.part(
                        Part::FX_STREAK,
                        trail.stretched(start.distance(middle) / 200.0, 3.0),
                        WASHI.fade(1.0 - through),
                    );
                    puppet.draw(
                        canvas,
                        about_its_middle(middle, 1.1 * ease_out(through) * velocity.x.signum(), 1.0 + 0.15 * through),
                    );
                }
                Exit::Into(pit) => {
                    let ground = in_scene(knockout.from.lerp(pit, ease_out(through)));
                    let middle = ground - vec2(0.0, 55.0 * (1.0 - through) + 45.0 * hump(through));
                    let ink = Ink::duotone(SUMI, WASHI.mix(SUMI, through * through));
                    puppet.draw_inked(
                        canvas,
                        about_its_middle(middle, 1.4 * through, progress(through, 1.1, 0.3)),
                        ink,
                    );
                }
            }
        }
    }
}

impl Knockout {
    fn age(&self, time: f64) -> f32 {
        age(time, self.born) * (USUAL_HEIGHT / self.build.height).min(1.0)
    }

    /// Where the foe's middle is after `age` seconds of flight, in scene units.
    fn flown(&self, velocity: Vec3, age: f32) -> Vec2 {
        let offset = thrown(velocity, GRAVITY, DRAG, age);
        in_scene(self.from + offset.xz()) - vec2(0.0, offset.y * METRE.x + PUPPET_SCALE * self.build.height / 2.0)
    }
}

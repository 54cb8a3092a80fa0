//! Small things that fly and fade. Each is a function of its age, so it looks the same at any frame rate.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::art::Part;
use super::canvas::Canvas;
use super::motion::{Placement, age, at, ease_out, progress, thrown, wave};
use crate::engine::render::Ink;
use crate::engine::sim::Pool;

#[derive(Clone, Copy)]
pub struct Particle {
    pub part: Part,
    pub ink: Ink,
    pub born: f64,
    pub life: f32,
    pub from: Vec2,
    pub velocity: Vec2,
    /// Gravity pulls down the screen.
    pub gravity: f32,
    pub drag: f32,
    pub angle: f32,
    /// The spin is in degrees a second.
    pub spin: f32,
    /// How many times a second the particle turns about its long axis, as a coin or a petal does.
    pub flutter: f32,
    /// The scale at birth and at death.
    pub scale: [f32; 2],
}

impl Particle {
    /// A particle that stays where it is for half a second. Callers override its fields with `..`.
    pub fn new(part: Part, born: f64, from: Vec2) -> Self {
        Self {
            part,
            ink: Ink::AS_DRAWN,
            born,
            life: 0.5,
            from,
            velocity: Vec2::ZERO,
            gravity: 0.0,
            drag: 1.0,
            angle: 0.0,
            spin: 0.0,
            flutter: 0.0,
            scale: [1.0; 2],
        }
    }
}

pub struct Particles(Pool<Particle>);

impl Particles {
    pub fn new(capacity: u32) -> Self {
        Self(Pool::new(capacity))
    }

    pub fn add(&mut self, particle: Particle) {
        self.0.spawn_over_oldest(particle);
    }

    pub fn sweep(&mut self, time: f64) {
        self.0.retain(|particle| age(time, particle.born) < particle.life);
    }

    pub fn draw(&self, time: f64, canvas: &mut Canvas) {
        self.draw_through(time, canvas, at);
    }

    /// `place` says where a starting point lies, and at what scale.
    pub fn draw_through(&self, time: f64, canvas: &mut Canvas, place: impl Fn(Vec2) -> Affine2) {
        for particle in self.0.iter() {
            let age = age(time, particle.born);
            let through = progress(age, 0.0, particle.life);
            let flown = thrown(particle.velocity, vec2(0.0, particle.gravity), particle.drag, age);
            let scale = particle.scale[0].lerp(particle.scale[1], ease_out(through));
            let facing = 0.65 + 0.35 * wave(particle.flutter * age + 0.25);
            let placement = (place(particle.from) * at(flown))
                .turned(particle.angle + particle.spin * age)
                .stretched(scale * facing, scale);
            canvas.part(particle.part, placement, particle.ink.fade(progress(through, 1.0, 0.6)));
        }
    }
}

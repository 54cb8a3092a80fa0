//! Placing, easing and cycling.

use std::f32::consts::TAU;
use std::ops::{Add, Mul, Sub};

use glam::{Affine2, Mat2, Vec2, vec2};

pub fn at(position: Vec2) -> Affine2 {
    Affine2::from_translation(position)
}

/// Reads like an SVG transform list. Angles are degrees, clockwise.
pub trait Placement {
    fn moved(self, x: f32, y: f32) -> Self;
    fn turned(self, degrees: f32) -> Self;
    fn scaled(self, factor: f32) -> Self;
    fn stretched(self, x: f32, y: f32) -> Self;
}

impl Placement for Affine2 {
    fn moved(self, x: f32, y: f32) -> Self {
        Self { translation: self.transform_point2(vec2(x, y)), ..self }
    }

    #[inline]
    fn turned(self, degrees: f32) -> Self {
        let turns = degrees * (1.0 / 360.0);
        let (sin, cos) = (wave(turns), wave(turns + 0.25));
        Self { matrix2: self.matrix2 * Mat2::from_cols(vec2(cos, sin), vec2(-sin, cos)), ..self }
    }

    fn scaled(self, factor: f32) -> Self {
        Self { matrix2: self.matrix2 * factor, ..self }
    }

    fn stretched(self, x: f32, y: f32) -> Self {
        Self { matrix2: Mat2::from_cols(self.matrix2.x_axis * x, self.matrix2.y_axis * y), ..self }
    }
}

/// How far `value` has come from `start` to `end`, from 0 to 1. The ends may be in either order.
pub fn progress(value: f32, start: f32, end: f32) -> f32 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

pub fn ease_in_out(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// Passes 1 and settles back on it.
pub fn overshoot(progress: f32) -> f32 {
    let left = progress - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// Rises from 0 to 1 and falls back.
pub fn hump(progress: f32) -> f32 {
    wave(progress / 2.0)
}

/// Seconds since a moment. Differences are taken in `f64`, so they stay exact after hours of play.
pub fn age(time: f64, since: f64) -> f32 {
    (time - since).max(0.0) as f32
}

/// How far through its cycle something is that repeats `hertz` times a second.
pub fn phase(time: f64, hertz: f64) -> f32 {
    (time * hertz).rem_euclid(1.0) as f32
}

/// A sine with a period of 1, within 0.00001 of the true one. Every sprite takes two, and std's is
/// several times slower.
#[inline]
pub fn wave(phase: f32) -> f32 {
    // Adding this pushes the fraction out of the mantissa, which rounds without a call to the C library.
    const ROUNDER: f32 = 1.5 * (1 << 23) as f32;
    let centred = phase - ((phase + ROUNDER) - ROUNDER);
    let x = TAU * centred.abs().min(0.5 - centred.abs()).copysign(centred);
    let squared = x * x;
    x * (1.0 + squared * (-1.0 / 6.0 + squared * (1.0 / 120.0 + squared * (-1.0 / 5040.0 + squared / 362_880.0))))
}

/// A smooth (Catmull-Rom) loop through evenly spaced keys, with a period of 1.
pub fn cycle<T>(keys: &[T], phase: f32) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    let along = phase.rem_euclid(1.0) * keys.len() as f32;
    let [a, b, c, d] = [keys.len() - 1, 0, 1, 2].map(|offset| keys[(along as usize + offset) % keys.len()]);
    let t = along.fract();
    b + ((c - a) + ((a * 2.0 - b * 5.0 + c * 4.0 - d) + ((b - c) * 3.0 + d - a) * t) * t) * (t / 2.0)
}

/// A number from 0 to 1 that looks random and is always the same for one `index` and `salt`.
pub fn scatter(index: u32, salt: u32) -> f32 {
    let mixed = (index.wrapping_mul(0x9E37_79B9) ^ salt.wrapping_mul(0x85EB_CA6B)).wrapping_add(0x1656_67B1);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D);
    let mixed = (mixed ^ mixed >> 12).wrapping_mul(0x297A_2D39);
    (mixed >> 8) as f32 / (1 << 24) as f32
}

/// Where a throw has got to after `age` seconds, with gravity and with drag (the share of speed lost each second).
pub fn thrown<T>(velocity: T, gravity: T, drag: f32, age: f32) -> T
where
    T: Add<Output = T> + Mul<f32, Output = T>,
{
    let coasting = (1.0 - (-drag * age).exp()) / drag;
    velocity * coasting + gravity * ((age - coasting) / drag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wave_is_a_sine() {
        for phase in (-3000..3000).map(|step| step as f32 / 997.0) {
            assert!(
                (f64::from(wave(phase)) - (std::f64::consts::TAU * f64::from(phase)).sin()).abs() < 1e-5,
                "{phase}"
            );
        }
    }
}

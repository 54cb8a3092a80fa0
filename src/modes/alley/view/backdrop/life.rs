//! The moving things in the backdrop: lanterns, kites, fireworks, ripples and ghosts.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::{Backdrop, HILL_PARALLAX, TOWN, mirror};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, DEEP_VERMILION, PEACH, PERSIMMON, ROSE, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, hump, phase, progress, scatter, wave};
use crate::engine::render::Ink;
use crate::modes::alley::view::darkness::FIREFLY;
use crate::modes::alley::view::giant::limb;

const STRING_PARALLAX: [f32; 2] = [0.42, 0.56];
/// The width of `skyline-cord`, and how far its middle sags.
const CORD: Vec2 = vec2(400.0, 50.0);
const GIANT: [Colour; 2] = [Colour::hex(0x1A1230), Colour::hex(0xA4A8C0)];

impl Backdrop {
    /// Calls `draw` with the place, the two ends and the scale of every lantern string that may show.
    fn spans(&self, mut draw: impl FnMut(u32, [Vec2; 2], f32)) {
        for (&(height, share), parallax) in self.look.strings.unwrap_or_default().iter().zip(STRING_PARALLAX) {
            let (scale, height) = (parallax * 1.8, height + self.scroll.y * parallax);
            let step = 600.0 * scale;
            for (place, x) in self.places(parallax, step, step + 20.0).filter(|&(place, _)| scatter(place, 7) < share) {
                let end = |next: u32| vec2(x + next as f32 * step, height - 50.0 * scatter(place + next, 8));
                if x < self.area.max.x + 20.0 {
                    draw(place, [end(0), end(1)], scale);
                }
            }
        }
    }

    pub(super) fn poles(&self, canvas: &mut Canvas) {
        let (foot, ink) = (self.foot(TOWN[2]), self.look.inks[0]);
        self.spans(|_, ends, scale| {
            for end in ends {
                canvas.line(end - vec2(0.0, 12.0), end.with_y(foot), 5.0 * scale, ink);
            }
        });
    }

    pub(super) fn strings(&self, canvas: &mut Canvas) {
        self.spans(|place, ends, scale| self.string(canvas, place, ends, scale, scale));
    }

    pub(super) fn string(&self, canvas: &mut Canvas, place: u32, [from, to]: [Vec2; 2], sag: f32, scale: f32) {
        const LANTERNS: u32 = 6;
        let look = self.look;
        let droop = vec2(0.12 * self.sway(place, 0.23), sag);
        let cord = Affine2::from_cols((to - from) / CORD.x, droop, from);
        canvas.part(Part::SKYLINE_CORD, cord, Ink::duotone(look.inks[0], look.cloud));
        for lantern in 0..LANTERNS {
            let along = (lantern + 1) as f32 / (LANTERNS + 1) as f32;
            let hook = cord.transform_point2(CORD * vec2(along, 4.0 * along * (1.0 - along)));
            let swing = 7.0 * wave(phase(self.time, 0.4) + along * 0.6 + scatter(place, 9));
            let paper = [DEEP_VERMILION, VERMILION.mix(ROSE, 0.5)][lantern as usize % 2];
            if self.area.grown(60.0).contains(hook) {
                let ink = Ink::duotone(paper.mix(look.inks[0], 0.35), look.lamplight);
                canvas.part(Part::SKYLINE_LANTERN, at(hook).turned(swing).scaled(scale), ink);
            }
        }
    }

    pub(super) fn kites(&self, canvas: &mut Canvas) {
        for (place, x) in self.places(HILL_PARALLAX, 560.0, 260.0) {
            let drift = vec2(14.0 * self.sway(place, 0.11), 8.0 * self.sway(place, 0.19));
            let position = vec2(x + 100.0, 165.0 + 50.0 * scatter(place, 10) + self.scroll.y * HILL_PARALLAX) + drift;
            let placement = at(position).turned(-8.0 + 5.0 * self.sway(place, 0.27));
            canvas.part(Part::SKYLINE_KITE, placement, Ink::duotone(self.look.sky[1], PEACH.mix(ROSE, 0.3)));
        }
    }

    /// Each firework opens over most of a second and fades over several, so that none flashes.
    pub(super) fn fireworks(&self, canvas: &mut Canvas) {
        for (shell, colour) in (0..).zip([ROSE, TEAL, PERSIMMON, ROSE]) {
            let (round, age) = self.round(shell, 4, 6.0);
            let across = (shell * 3 % 4) as f32 + 0.15 + 0.7 * scatter(round, 11);
            let height = self.aloft(75.0 + 90.0 * scatter(round, 12)) + 26.0 * age * age;
            let size = (0.85 + 0.4 * scatter(round, 13)) * (0.15 + 0.85 * ease_out(age));
            let glow = progress(age, 0.0, 0.15) * progress(age, 1.0, 0.45);
            let placement = at(self.area.at(across / 4.0, 0.0).with_y(height)).scaled(size);
            canvas.part(Part::SKYLINE_FIREWORK, placement, Ink::duotone(colour, PEACH).fade(0.95 * glow));
        }
    }

    pub(super) fn sky_lanterns(&self, canvas: &mut Canvas) {
        let ink = Ink::duotone(VERMILION.mix(ROSE, 0.5), self.look.lamplight);
        for (place, x) in self.places(0.07, 70.0, 80.0) {
            let risen = (phase(self.time, 1.0 / 50.0) + scatter(place, 14)).fract();
            let height = self.foot(TOWN[0]).lerp(self.area.min.y, risen);
            let position = vec2(x + 50.0 * risen + 8.0 * self.sway(place, 0.1), height);
            let placement = at(position).turned(6.0 * self.sway(place, 0.2)).scaled(0.35 + 0.5 * scatter(place, 15));
            canvas.part(Part::SKYLINE_SKY_LANTERN, placement, ink.fade(0.9 * progress(risen, 1.0, 0.7)));
        }
    }

    /// Draws the reflections of the moon and of the far bank's lamps.
    pub(super) fn ripples(&self, canvas: &mut Canvas) {
        let (look, bank, quay) = (self.look, self.foot(TOWN[0]), self.foot(TOWN[2]));
        for ripple in 0..7 {
            let near = (ripple as f32 + 0.6) / 8.0;
            let position = vec2(look.orb.1.x + 16.0 * self.sway(ripple, 0.2), bank.lerp(quay, near));
            let placement = at(position).stretched(mirror(ripple) * (0.25 + 0.4 * near), 0.2);
            canvas.part(Part::MIST_B, placement, WASHI.fade(0.4 - 0.2 * near));
        }
        for (place, x) in self.places(TOWN[0].parallax, 110.0, 80.0) {
            let near = scatter(place, 16).powi(2);
            let position = vec2(x + 12.0 * self.sway(place, 0.16), bank.lerp(quay, 0.06 + 0.6 * near));
            let colour = if near < 0.25 { look.lamplight } else { look.cloud };
            canvas.part(Part::MIST_B, at(position).stretched(0.2 + 0.3 * near, 0.16), colour.fade(0.4));
        }
    }

    pub(super) fn fireflies(&self, canvas: &mut Canvas) {
        let depth = TOWN[2];
        for (place, x) in self.places(depth.parallax, 70.0, 60.0) {
            let drift = vec2(36.0 * self.sway(place, 0.07), 20.0 * self.sway(place + 99, 0.11));
            let placement = at(vec2(x, self.foot(depth) - 90.0 - 290.0 * scatter(place, 17)) + drift);
            let light = FIREFLY.fade(0.55 + 0.45 * self.sway(place + 7, 0.3));
            canvas.part(Part::FX_GLOW, placement.scaled(0.26), Ink::from(light.fade(0.5)).glowing());
            canvas.part(Part::FX_GLOW, placement.scaled(0.07), Ink::from(light).glowing());
        }
    }

    pub(super) fn gulls(&self, canvas: &mut Canvas) {
        for (place, x) in self.places(0.08, 190.0, 120.0) {
            let position = vec2(x + 70.0 * self.sway(place, 0.05), self.aloft(90.0 + 150.0 * scatter(place, 22)));
            let (size, beat) = (0.5 + 0.6 * scatter(place, 23), 0.7 + 0.5 * self.sway(place, 1.1));
            canvas.part(Part::SKYLINE_GULL, at(position).stretched(size, size * beat), WASHI.fade(0.85));
        }
    }

    pub(super) fn rain(&self, canvas: &mut Canvas) {
        for (place, x) in self.places(0.6, 26.0, 160.0) {
            let fallen = (phase(self.time, 1.3) + scatter(place, 24)).fract();
            let top = vec2(x - 150.0 * fallen, (self.area.min.y - 70.0).lerp(self.area.max.y, fallen));
            canvas.line(top, top + vec2(-14.0, 70.0), 1.5, self.look.cloud.mix(WASHI, 0.5).fade(0.4));
        }
    }

    /// Specks that cross the screen `hertz` times a second: downwards, or upwards if that is negative.
    pub(super) fn drift(&self, canvas: &mut Canvas, colour: Colour, hertz: f64) {
        for (place, x) in self.places(0.5, 55.0, 60.0) {
            let gone = (phase(self.time, hertz.abs()) + scatter(place, 25)).fract();
            let position = self.area.at(0.0, if hertz < 0.0 { 1.0 - gone } else { gone }).with_x(x);
            let placement = at(position).moved(30.0 * self.sway(place, 0.3), 0.0).turned(90.0 * self.sway(place, 0.5));
            canvas.part(
                Part::FX_PETAL,
                placement.scaled(0.4 + 0.4 * scatter(place, 26)),
                colour.fade(0.8 * hump(gone)),
            );
        }
    }

    pub(super) fn ghost_fires(&self, canvas: &mut Canvas) {
        let depth = TOWN[1];
        for (place, x) in self.places(depth.parallax, 230.0, 80.0) {
            let risen = (phase(self.time, 1.0 / 11.0) + scatter(place, 18)).fract();
            let position = vec2(x + 24.0 * self.sway(place, 0.13), self.foot(depth) - 110.0 - 150.0 * risen);
            let (size, flicker) = (0.5 + 0.35 * scatter(place, 19), self.sway(place, 0.9));
            let placement = at(position).turned(6.0 * flicker).stretched(mirror(place) * size, size);
            let ink = Ink::duotone(self.look.haze[0], TEAL.mix(WASHI, 0.2));
            canvas.part(Part::SKYLINE_WISP, placement, ink.fade(0.85 * hump(risen)));
        }
    }

    /// Draws the giant skeleton of Kuniyoshi's print. Like the moon, it does not scroll.
    pub(super) fn giant(&self, canvas: &mut Canvas) {
        let [shade, bone] = GIANT;
        let (ink, dim) = (Ink::duotone(shade, bone), Ink::duotone(shade, bone.mix(shade, 0.3)));
        let (breath, reach) = (wave(phase(self.time, 0.09)), wave(phase(self.time, 0.06)));
        // The giant stoops so that its head stays in view on a wide screen.
        let sunk = self.area.min.y.max(0.0) * 0.8 + self.scroll.y * HILL_PARALLAX;
        // Once the level is won, the giant shudders and sinks into the ground.
        let fall = vec2(9.0 * wave(11.0 * self.since_won), 700.0 * (self.since_won / 2.0).min(1.0).powi(2));
        let neck = vec2(self.area.max.x - 520.0, 160.0 + 5.0 * breath + sunk) + fall;
        let chest = at(neck).turned(-20.0 + breath).scaled(1.05);
        // Each arm's side, and its elbow and wrist as offsets from the neck.
        let arms = [(-1.0, vec2(-365.0, 110.0), vec2(-500.0, -40.0)), (1.0, vec2(425.0, -110.0), vec2(385.0, 20.0))];
        for (side, elbow, wrist) in arms {
            canvas.part(Part::SKYLINE_RIBS, chest.stretched(side, 1.0), dim);
            let shoulder = chest.transform_point2(vec2(side * 180.0, 0.0));
            let (elbow, wrist) = (neck + elbow, neck + wrist + vec2(8.0, 10.0 * side) * reach);
            canvas.part(Part::SKYLINE_BONE, limb(shoulder, elbow), dim);
            for offset in [-10.0, 10.0] {
                canvas.part(Part::SKYLINE_BONE, limb(elbow, wrist).moved(0.0, offset).stretched(1.0, 0.65), dim);
            }
            let hand = at(wrist).turned(22.0 - 14.0 * side + 6.0 * reach).stretched(side, 1.0);
            canvas.part(Part::SKYLINE_HAND, hand, ink);
        }
        let head = at(neck + vec2(-50.0, 62.0)).turned(-14.0 + 3.0 * reach).scaled(0.95);
        canvas.part(Part::SKYLINE_JAW, head.moved(0.0, 2.0 + 5.0 * breath), ink);
        canvas.part(Part::SKYLINE_SKULL, head, ink);
        for eye in [-48.0, 40.0] {
            canvas.part(Part::FX_GLOW, head.moved(eye, -76.0).scaled(0.3), TEAL.fade(0.8 + 0.2 * breath));
        }
    }
}

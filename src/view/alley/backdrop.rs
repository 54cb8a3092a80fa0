//! The endless town behind the street, and the dark verge that passes in front of it.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::quarters::{Life, Look, Orb, Overhead, Piece, Row};
use crate::modes::alley::Quarter;
use crate::render::Ink;
use crate::view::art::Part;
use crate::view::canvas::Canvas;
use crate::view::colour::{Colour, DEEP_VERMILION, GOLD, PEACH, PERSIMMON, ROSE, TEAL, VERMILION, WASHI};
use crate::view::landscape::{bokashi, fuji, halo, ridge};
use crate::view::motion::{Placement, at, ease_out, hump, phase, progress, scatter, wave};
use crate::view::rect::Rect;

/// One plane of the backdrop.
#[derive(Clone, Copy)]
struct Depth {
    /// Its speed across and down the screen, as a share of the street's.
    parallax: f32,
    /// The stage height that it stands on, until the camera climbs.
    foot: f32,
    /// How high the mist rises from its foot.
    mist: f32,
    /// From 0 for the farthest row of the town to 1 for the nearest.
    nearness: f32,
}

const TOWN: [Depth; 3] = [
    Depth { parallax: 0.1, foot: 412.0, mist: 40.0, nearness: 0.0 },
    Depth { parallax: 0.22, foot: 476.0, mist: 70.0, nearness: 0.45 },
    Depth { parallax: 0.42, foot: 548.0, mist: 170.0, nearness: 1.0 },
];
const CLOUD_PARALLAX: f32 = 0.015;
const HILL_PARALLAX: f32 = 0.04;
const STRING_PARALLAX: [f32; 2] = [0.42, 0.56];
const FRONT_PARALLAX: f32 = 1.35;

/// The stage heights of the sky's lower three colours, and of the hills' mean crest.
const SKY_BANDS: [f32; 3] = [110.0, 225.0, 340.0];
const HILL_CREST: f32 = 338.0;
/// Half the width of the widest piece at a scale of 1, and the largest scale in any row.
const REACH: f32 = 230.0;
const LARGEST: f32 = 1.2;
/// The width of `skyline-cord`, and how far its middle sags.
const CORD: Vec2 = vec2(400.0, 50.0);
/// The distance between the joints of `skyline-bone`.
const BONE: f32 = 195.0;
/// How high the dark reaches from the foot of the screen.
const GLOOM: f32 = 110.0;
const STARS: u32 = 36;

const FOREGROUND: Colour = Colour::hex(0x120E20);
const FIREFLY: Colour = Colour::hex(0xC8F08C);
const GIANT: [Colour; 2] = [Colour::hex(0x1A1230), Colour::hex(0xA4A8C0)];

pub struct Backdrop {
    pub quarter: Quarter,
    /// The screen, in stage units.
    pub area: Rect,
    /// How far the street has scrolled, and how far the camera has climbed.
    pub scroll: Vec2,
    pub time: f64,
    /// Seconds since the goal was reached, or zero.
    pub since_won: f32,
}

impl Backdrop {
    pub fn draw_behind(&self, canvas: &mut Canvas) {
        let life = self.look().life;
        self.sky(canvas);
        match life {
            Life::Kites => self.kites(canvas),
            Life::Fireworks => self.fireworks(canvas),
            Life::Haunting => self.giant(canvas),
            Life::SkyLanterns | Life::Water | Life::Fireflies => {}
        }
        self.hills(canvas);
        if life == Life::SkyLanterns {
            self.sky_lanterns(canvas);
        }
        self.town(canvas, 0);
        self.town(canvas, 1);
        if life == Life::Water {
            self.ripples(canvas);
        }
        self.poles(canvas);
        self.town(canvas, 2);
        self.strings(canvas);
        self.depths(canvas);
        match life {
            Life::Fireflies => self.fireflies(canvas),
            Life::Haunting => self.ghost_fires(canvas),
            Life::Kites | Life::Fireworks | Life::SkyLanterns | Life::Water => {}
        }
    }

    pub fn draw_in_front(&self, canvas: &mut Canvas) {
        let look = self.look();
        let foot = self.area.max.y + 4.0 + self.scroll.y * FRONT_PARALLAX;
        for (place, x) in self.places(FRONT_PARALLAX, 105.0, 190.0) {
            // Plants grow in clumps, with bare stretches between.
            if foot < self.area.max.y + 70.0 && scatter(place / 3, 1) < 0.62 {
                let root = at(vec2(x + 50.0 * scatter(place, 2), foot));
                let part = look.verge[place as usize % look.verge.len()];
                canvas.part(part, root.stretched(1.2, 0.75 + 0.25 * scatter(place, 3)), FOREGROUND);
            }
        }
        let top = self.area.min.y - 6.0;
        for (place, x) in self.places(FRONT_PARALLAX, 2300.0, 1300.0) {
            let hook = vec2(x + 700.0, top);
            match look.overhead {
                Overhead::Lanterns => self.string(canvas, place, [hook, hook + vec2(560.0, 0.0)], 0.5, 1.05),
                Overhead::Boughs => {
                    let bough = at(hook).turned(self.sway(place, 0.2)).stretched(mirror(place) * 1.2, 1.05);
                    canvas.part(Part::SKYLINE_BOUGH, bough, Ink::duotone(FOREGROUND, look.inks[1]));
                }
            }
        }
    }

    fn sky(&self, canvas: &mut Canvas) {
        let (look, top) = (self.look(), self.area.min.y);
        let heights = [top, self.aloft(SKY_BANDS[0]), self.aloft(SKY_BANDS[1]), SKY_BANDS[2]];
        let stops = [0, 1, 2, 3].map(|band| (heights[band], look.sky[band]));
        bokashi(canvas, self.band(top, self.foot(TOWN[0])), &stops);
        // There are as many stars on a tall screen as on a wide one, so that they cost no more.
        let starry = self.band(top, self.aloft(230.0 * look.starlight.sqrt()));
        for star in 0..STARS {
            let (height, twinkle) = (scatter(star, 2), 0.75 + 0.25 * self.sway(star, 0.35));
            let placement = at(starry.at(scatter(star, 1), height)).scaled(0.35 + 0.6 * scatter(star, 4).powi(2));
            canvas.part(Part::STAR, placement, WASHI.fade(look.starlight * twinkle * (1.0 - height * height)));
        }

        let (orb, centre, scale) = look.orb;
        match orb {
            Orb::Sun => {
                let placement = at(centre).scaled(scale);
                halo(canvas, placement, 1.0);
                canvas.part(Part::SUN, placement, Ink::duotone(PERSIMMON, WASHI.mix(GOLD, 0.2)));
            }
            Orb::Moon => {
                let placement = at(centre.with_y(self.aloft(centre.y))).scaled(scale);
                halo(canvas, placement.scaled(0.64), 0.7);
                canvas.part(Part::MOON, placement, Ink::AS_DRAWN);
            }
        }
        for (place, x) in self.places(CLOUD_PARALLAX, 470.0, 300.0) {
            let position = vec2(x + 40.0 * self.sway(place, 0.02), self.aloft(105.0 + 140.0 * scatter(place, 5)));
            canvas.part([Part::MIST_A, Part::MIST_B][place as usize % 2], at(position), look.cloud.fade(0.42));
        }
        if let Some((summit, scale)) = look.fuji {
            let rock = look.hills.0.mix(look.sky[1], 0.55);
            let snow = Ink::duotone(rock, look.cloud.mix(WASHI, 0.5));
            // Its foot must stay hidden by the hills, so it sinks with them.
            let summit = at(summit + vec2(0.0, self.scroll.y * HILL_PARALLAX)).scaled(scale);
            fuji(canvas, summit, Ink::duotone(rock, look.sky[3]), snow);
        }
    }

    fn hills(&self, canvas: &mut Canvas) {
        let (look, slid) = (self.look(), self.scroll * HILL_PARALLAX);
        let (colour, swell) = look.hills;
        let crest = |x: f32| HILL_CREST + slid.y - swell * (wave(x / 1300.0) + 0.5 * wave(x / 470.0 + 0.3));
        let inks = [
            Ink::duotone(colour.mix(look.inks[0], 0.35), look.haze[0].mix(look.sky[3], 0.6)),
            look.lamplight.fade(0.8).into(),
        ];
        self.row(canvas, &look.landmarks, HILL_PARALLAX, inks, |x| crest(x + slid.x) + 10.0);
        let area = self.band(HILL_CREST + slid.y - swell, self.foot(TOWN[0]));
        ridge(canvas, area, slid.x, [colour, look.haze[0]], crest);
    }

    /// One row of the town, the mist at its foot, and the ground from there to the next row.
    fn town(&self, canvas: &mut Canvas, index: usize) {
        let (look, depth) = (self.look(), TOWN[index]);
        let (foot, haze) = (self.foot(depth), self.haze(depth));
        let [black, white] = look.inks.map(|ink| ink.mix(look.haze[0], 0.55 - 0.49 * depth.nearness));
        let inks =
            [Ink::duotone(black, white), Ink::duotone(black, look.lamplight.mix(haze, 0.15 + 0.15 * depth.nearness))];
        self.row(canvas, &look.town[index], depth.parallax, inks, |_| foot);
        canvas.gradient(self.band(foot - depth.mist * look.mist, foot), haze.fade(0.0), haze.fade(0.92));
        if let Some(&next) = TOWN.get(index + 1) {
            canvas.gradient(self.band(foot, self.foot(next)), haze, haze.mix(self.haze(next), 0.8));
            for (place, x) in self.places(depth.parallax * 1.3, 760.0, 330.0) {
                let position = vec2(x + 50.0 * self.sway(place, 0.03), foot - 6.0 + 14.0 * scatter(place, 6));
                let ink = haze.mix(look.cloud, 0.45).fade(0.5);
                canvas.part(Part::MIST_A, at(position).stretched(mirror(place) * 1.2, 0.6), ink);
            }
        }
    }

    /// The dark at the foot of the screen, which shows through the street's gaps however high the camera is.
    fn depths(&self, canvas: &mut Canvas) {
        let (foot, haze, bottom) = (self.foot(TOWN[2]), self.haze(TOWN[2]), self.area.max.y);
        if foot < bottom {
            canvas.fill(self.band(foot, bottom), haze);
        }
        let gloom = haze.mix(FOREGROUND, 0.8);
        canvas.gradient(self.band(bottom - GLOOM, bottom), gloom.fade(0.0), gloom);
    }

    /// `foot` gives the height of the ground at a stage x.
    fn row(&self, canvas: &mut Canvas, row: &Row, parallax: f32, [body, lights]: [Ink; 2], foot: impl Fn(f32) -> f32) {
        for rank in [1, 0] {
            for (place, x) in self.places(parallax, row.step, REACH * LARGEST).filter(|(place, _)| place % 2 == rank) {
                let (piece, scale) = row.pieces[place as usize % row.pieces.len()];
                if x + REACH * scale < self.area.min.x || x - REACH * scale > self.area.max.x {
                    continue;
                }
                let placement = at(vec2(x, foot(x))).stretched(mirror(place) * scale, scale);
                let (part, windows, placement) = match piece {
                    Piece::Gap => continue,
                    Piece::Plain(part) => (part, None, placement),
                    Piece::Lit(part, windows) => (part, Some(windows), placement),
                    Piece::Tree(part) => (part, None, placement.turned(self.sway(place, 0.17)).moved(0.0, 1.0)),
                    Piece::Afloat(part, windows) => {
                        let adrift = placement.moved(30.0 * self.sway(place, 0.04), -3.0);
                        (part, Some(windows), adrift.turned(2.0 * self.sway(place, 0.3)))
                    }
                };
                canvas.part(part, placement, body);
                if let Some(windows) = windows {
                    canvas.part(windows, placement, lights);
                }
            }
        }
    }

    /// Calls `draw` with the place, the two ends and the scale of every lantern string that may show.
    fn spans(&self, mut draw: impl FnMut(u32, [Vec2; 2], f32)) {
        for (&(height, share), parallax) in self.look().strings.iter().zip(STRING_PARALLAX) {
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

    fn poles(&self, canvas: &mut Canvas) {
        let (foot, ink) = (self.foot(TOWN[2]), self.look().inks[0]);
        self.spans(|_, ends, scale| {
            for end in ends {
                canvas.line(end - vec2(0.0, 12.0), end.with_y(foot), 5.0 * scale, ink);
            }
        });
    }

    fn strings(&self, canvas: &mut Canvas) {
        self.spans(|place, ends, scale| self.string(canvas, place, ends, scale, scale));
    }

    fn string(&self, canvas: &mut Canvas, place: u32, [from, to]: [Vec2; 2], sag: f32, scale: f32) {
        const LANTERNS: u32 = 6;
        let look = self.look();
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

    fn kites(&self, canvas: &mut Canvas) {
        for (place, x) in self.places(HILL_PARALLAX, 560.0, 260.0) {
            let drift = vec2(14.0 * self.sway(place, 0.11), 8.0 * self.sway(place, 0.19));
            let position = vec2(x + 100.0, 165.0 + 50.0 * scatter(place, 10) + self.scroll.y * HILL_PARALLAX) + drift;
            let placement = at(position).turned(-8.0 + 5.0 * self.sway(place, 0.27));
            canvas.part(Part::SKYLINE_KITE, placement, Ink::duotone(self.look().sky[1], PEACH.mix(ROSE, 0.3)));
        }
    }

    /// Each opens over most of a second and fades over several, so that none flashes.
    fn fireworks(&self, canvas: &mut Canvas) {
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

    fn sky_lanterns(&self, canvas: &mut Canvas) {
        let ink = Ink::duotone(VERMILION.mix(ROSE, 0.5), self.look().lamplight);
        for (place, x) in self.places(0.07, 70.0, 80.0) {
            let risen = (phase(self.time, 1.0 / 50.0) + scatter(place, 14)).fract();
            let height = self.foot(TOWN[0]).lerp(self.area.min.y, risen);
            let position = vec2(x + 50.0 * risen + 8.0 * self.sway(place, 0.1), height);
            let placement = at(position).turned(6.0 * self.sway(place, 0.2)).scaled(0.35 + 0.5 * scatter(place, 15));
            canvas.part(Part::SKYLINE_SKY_LANTERN, placement, ink.fade(0.9 * progress(risen, 1.0, 0.7)));
        }
    }

    /// The moon's track, and the far bank's lamps, on the water.
    fn ripples(&self, canvas: &mut Canvas) {
        let (look, bank, quay) = (self.look(), self.foot(TOWN[0]), self.foot(TOWN[2]));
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

    fn fireflies(&self, canvas: &mut Canvas) {
        let depth = TOWN[2];
        for (place, x) in self.places(depth.parallax, 70.0, 60.0) {
            let drift = vec2(36.0 * self.sway(place, 0.07), 20.0 * self.sway(place + 99, 0.11));
            let placement = at(vec2(x, self.foot(depth) - 90.0 - 290.0 * scatter(place, 17)) + drift);
            let light = FIREFLY.fade(0.55 + 0.45 * self.sway(place + 7, 0.3));
            canvas.part(Part::FX_GLOW, placement.scaled(0.26), Ink::from(light.fade(0.5)).glowing());
            canvas.part(Part::FX_GLOW, placement.scaled(0.07), Ink::from(light).glowing());
        }
    }

    fn ghost_fires(&self, canvas: &mut Canvas) {
        let depth = TOWN[1];
        for (place, x) in self.places(depth.parallax, 230.0, 80.0) {
            let risen = (phase(self.time, 1.0 / 11.0) + scatter(place, 18)).fract();
            let position = vec2(x + 24.0 * self.sway(place, 0.13), self.foot(depth) - 110.0 - 150.0 * risen);
            let (size, flicker) = (0.5 + 0.35 * scatter(place, 19), self.sway(place, 0.9));
            let placement = at(position).turned(6.0 * flicker).stretched(mirror(place) * size, size);
            let ink = Ink::duotone(self.look().haze[0], TEAL.mix(WASHI, 0.2));
            canvas.part(Part::SKYLINE_WISP, placement, ink.fade(0.85 * hump(risen)));
        }
    }

    /// Kuniyoshi's skeleton. Like the moon, it keeps up with the boy however far he runs.
    fn giant(&self, canvas: &mut Canvas) {
        let [shade, bone] = GIANT;
        let (ink, dim) = (Ink::duotone(shade, bone), Ink::duotone(shade, bone.mix(shade, 0.3)));
        let (breath, reach) = (wave(phase(self.time, 0.09)), wave(phase(self.time, 0.06)));
        // It stoops to keep its crown on a wide screen.
        let sunk = self.area.min.y.max(0.0) * 0.8 + self.scroll.y * HILL_PARALLAX;
        // Beaten, it shudders and goes back into the ground.
        let fall = vec2(9.0 * wave(11.0 * self.since_won), 700.0 * (self.since_won / 2.0).min(1.0).powi(2));
        let neck = vec2(self.area.max.x - 520.0, 160.0 + 5.0 * breath + sunk) + fall;
        let chest = at(neck).turned(-20.0 + breath).scaled(1.05);
        // Each arm's side, and its elbow and wrist as offsets from the neck.
        let arms = [(-1.0, vec2(-365.0, 110.0), vec2(-500.0, -40.0)), (1.0, vec2(425.0, -110.0), vec2(385.0, 20.0))];
        for (side, elbow, wrist) in arms {
            canvas.part(Part::SKYLINE_RIBS, chest.stretched(side, 1.0), dim);
            let shoulder = chest.transform_point2(vec2(side * 180.0, 0.0));
            let (elbow, wrist) = (neck + elbow, neck + wrist + vec2(8.0, 10.0 * side) * reach);
            let limb = |from: Vec2, to: Vec2| Affine2::from_cols((to - from) / BONE, (to - from).perp() / BONE, from);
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

    /// The places, `step` apart on a plane, that are within `margin` of the screen: the number and stage x of each.
    fn places(&self, parallax: f32, step: f32, margin: f32) -> impl Iterator<Item = (u32, f32)> {
        /// Keeps the numbers of the places to the left of the start positive.
        const FIRST: i32 = 5040;
        let slid = self.scroll.x * parallax;
        let first = ((self.area.min.x - margin + slid) / step).ceil() as i32;
        let last = ((self.area.max.x + margin + slid) / step).floor() as i32;
        (first..=last).map(move |place| ((FIRST + place) as u32, place as f32 * step - slid))
    }

    /// For one of `count` things that take turns, and last `seconds` each: a number for this turn, and its progress.
    fn round(&self, index: u32, count: u32, seconds: f64) -> (u32, f32) {
        let turns = self.time / seconds + f64::from(index) / f64::from(count);
        ((turns as u32).wrapping_mul(count).wrapping_add(index), turns.fract() as f32)
    }

    /// From -1 to 1, out of step with its neighbours.
    fn sway(&self, place: u32, hertz: f64) -> f32 {
        wave(phase(self.time, hertz) + scatter(place, 20))
    }

    /// A taller sky stretches upwards.
    fn aloft(&self, y: f32) -> f32 {
        self.area.min.y.lerp(SKY_BANDS[2], y / SKY_BANDS[2])
    }

    fn foot(&self, depth: Depth) -> f32 {
        depth.foot + self.scroll.y * depth.parallax
    }

    fn haze(&self, depth: Depth) -> Colour {
        let [far, near] = self.look().haze;
        far.mix(near, depth.nearness)
    }

    fn look(&self) -> &'static Look {
        Look::of(self.quarter)
    }

    fn band(&self, top: f32, bottom: f32) -> Rect {
        Rect { min: self.area.min.with_y(top), max: self.area.max.with_y(bottom) }
    }
}

/// 1 or -1, so that a repeated piece faces either way.
fn mirror(place: u32) -> f32 {
    if scatter(place, 21) < 0.5 { -1.0 } else { 1.0 }
}

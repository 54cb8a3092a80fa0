//! The giant skeleton that gives chase. He is built from the same bones as the one behind the graveyard.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::blocks::CELL;
use super::camera::Camera;
use super::landmarks::glow;
use super::runner::Snapshot;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, DEEP_PLUM, GOLD, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, progress, wave};
use crate::engine::render::Ink;
use crate::modes::alley::rules::BoneAlley;

/// The length of `skyline-hand`, from the wrist.
const HAND: f32 = 185.0;
/// Any higher above the floor, and his hand would hide his face.
const HIGHEST_REACH: f32 = 50.0;
/// The metres that he covers in one lunge.
const LUNGE: f32 = 6.0;
/// How quickly his hand follows the courier and his head follows the camera, as the rates of exponential decays.
const FOLLOW: [f32; 2] = [7.0, 3.0];
/// After the bell he shudders until the first of these times, and has crumbled by the second.
const DEFEAT_SECONDS: [f32; 2] = [0.7, 2.4];
/// His speed as the bell rings, in scene units a second. He has stopped by the time that he crumbles.
const STUMBLE: f32 = 640.0;
const BONE: Colour = Colour::hex(0xFFF8E4);

#[derive(Clone, Copy)]
pub struct Giant {
    /// The tips of his fingers, and the height of the floor as his head knows it.
    reach: Vec2,
    floor: f32,
    since_won: f32,
}

impl Giant {
    /// The giant in this frame, if he has risen. `last` is the giant of the frame before.
    pub fn follow(
        last: Option<Self>,
        courier: &Snapshot,
        camera: Camera,
        game: &BoneAlley,
        since_won: f32,
        seconds: f32,
    ) -> Option<Self> {
        let (hand, y) = (game.course().giant?.0 as f32 * CELL, courier.point.y);
        let last = last.unwrap_or(Self { reach: vec2(hand, y), floor: y + 8.0 * CELL, since_won });
        let eased = |from: f32, to: f32, rate: f32| to.lerp(from, (-rate * seconds).exp());
        // The rules move him in whole ticks, so he is placed from the courier, whose picture is smooth.
        let gap = game.course().courier.place().x.0 as f32 * CELL - hand;
        let stumble = STUMBLE * seconds * progress(since_won, DEFEAT_SECONDS[0], 0.0);
        let x = if since_won > 0.0 { last.reach.x + stumble } else { courier.point.x - gap };
        let floor = eased(last.floor, camera.street_level(), FOLLOW[1]);
        Some(Self { reach: vec2(x, eased(last.reach.y, y.max(floor - HIGHEST_REACH), FOLLOW[0])), floor, since_won })
    }

    /// His body, which wades behind the street.
    pub fn draw_behind(self, canvas: &mut Canvas) {
        let (neck, stride) = (self.neck(), self.stride());
        let (chest, dim) = (at(neck).turned(22.0 + 3.0 * wave(stride)).scaled(1.15), self.ink(0.75));
        // His spine runs off the foot of the screen, so that he does not float over a gap.
        for joint in [190.0, 290.0, 390.0] {
            let [top, foot] = [joint, joint + 100.0].map(|y| chest.transform_point2(vec2(0.0, y)));
            canvas.part(Part::SKYLINE_BONE, limb(top, foot).stretched(1.0, 1.8), dim);
        }
        for side in [-1.0, 1.0] {
            canvas.part(Part::SKYLINE_RIBS, chest.stretched(side, 1.0), dim);
        }
        let (elbow, wrist) = (neck + vec2(190.0, 40.0), neck + vec2(270.0 + 50.0 * wave(stride + 0.5), -150.0));
        draw_arm(canvas, [neck + vec2(40.0, 20.0), elbow, wrist], -50.0 + 16.0 * wave(stride), dim);
        let head = at(neck + vec2(50.0, -6.0))
            .turned(12.0 + 4.0 * wave(stride + 0.2) - 30.0 * progress(self.since_won, 0.0, 0.3));
        let gape = 16.0 + 16.0 * wave(2.0 * stride) + 20.0 * progress(self.since_won, 0.0, 0.2);
        canvas.part(Part::SKYLINE_JAW, head.moved(0.0, gape), self.ink(0.0));
        // The skull alone is left, to be found asleep in the morning.
        canvas.part(Part::SKYLINE_SKULL, head, Ink::duotone(SUMI, BONE));
        let life = progress(self.since_won, DEFEAT_SECONDS[0], 0.0);
        for eye in [-38.0, 50.0].map(|x| head.transform_point2(vec2(x, -76.0))) {
            glow(canvas, eye, 0.7, VERMILION.fade(life));
            canvas.part(Part::HALO, at(eye).scaled(8.0 / 125.0), GOLD.fade(life));
        }
    }

    /// The arm that reaches for the courier.
    pub fn draw_in_front(self, canvas: &mut Canvas) {
        let shoulder = self.neck() + vec2(-170.0, 30.0);
        let wrist = self.reach + vec2(20.0 - HAND, -84.0 + 10.0 * wave(2.0 * self.stride())) + self.fall();
        let elbow = shoulder.midpoint(wrist) + vec2(-110.0, 70.0);
        // A hard shadow lifts the hand off the ribs behind it.
        for (offset, ink) in
            [(vec2(-3.0, 7.0), Ink::duotone(SUMI, SUMI).burnt(self.crumbled())), (Vec2::ZERO, self.ink(0.0))]
        {
            draw_arm(
                canvas,
                [shoulder, elbow, wrist].map(|joint| joint + offset),
                -82.0 + 9.0 * wave(self.stride()),
                ink,
            );
        }
    }

    fn neck(self) -> Vec2 {
        let lunge = vec2(22.0 * wave(self.stride()), 14.0 * wave(2.0 * self.stride()));
        vec2(self.reach.x - 190.0, self.floor - 235.0) + lunge + self.fall()
    }

    fn stride(self) -> f32 {
        (self.reach.x / (LUNGE * CELL)).rem_euclid(1.0)
    }

    fn crumbled(self) -> f32 {
        progress(self.since_won, DEFEAT_SECONDS[0], DEFEAT_SECONDS[1])
    }

    fn fall(self) -> Vec2 {
        vec2(7.0 * wave(9.0 * self.since_won), 260.0 * self.crumbled().powi(2))
    }

    fn ink(self, shade: f32) -> Ink {
        Ink::duotone(SUMI, BONE.mix(DEEP_PLUM, shade)).burnt(self.crumbled())
    }
}

/// The skull, asleep in the morning with a cat on it.
pub fn draw_asleep(canvas: &mut Canvas, chin: Affine2, breath: f32) {
    let head = chin.turned(-12.0 + breath);
    canvas.part(Part::SKYLINE_SKULL, head, Ink::duotone(DEEP_PLUM, WASHI));
    canvas.part(Part::TOWN_CAT, head.moved(20.0, -212.0).turned(10.0).scaled(1.3), Ink::AS_DRAWN);
}

/// `degrees` turns the hand from hanging straight down.
fn draw_arm(canvas: &mut Canvas, [shoulder, elbow, wrist]: [Vec2; 3], degrees: f32, ink: Ink) {
    canvas.part(Part::SKYLINE_BONE, limb(shoulder, elbow), ink);
    canvas.part(Part::SKYLINE_BONE, limb(elbow, wrist), ink);
    canvas.part(Part::SKYLINE_HAND, at(wrist).turned(degrees), ink);
}

/// Lays `skyline-bone` between two joints.
pub fn limb(from: Vec2, to: Vec2) -> Affine2 {
    const BONE: f32 = 195.0;
    Affine2::from_cols((to - from) / BONE, (to - from).perp() / BONE, from)
}

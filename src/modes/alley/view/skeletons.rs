//! The skeletons, their posts and their bones.

use glam::{Vec2, vec2};

use super::blocks::CELL;
use super::blocks::point;
use super::landmarks::draw_shadow;
use super::runner::PUPPET_SCALE;
use super::skeleton_poses::{self, RELEASE, SkeletonPose};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::PERSIMMON;
use crate::engine::graphics::motion::{Placement, at, overshoot, phase, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::modes::alley::rules::{BoneAlley, Place, Skeleton, SkeletonKind, State};
use crate::world::characters::Puppet;

const SCALE: f32 = 1.12 * PUPPET_SCALE;
const EASING: f32 = 28.0;
/// No screen shows a skeleton that is more than this many metres from the courier.
const IN_SIGHT: f64 = 30.0;
/// A skeleton looks startled until the rice ball lands in its hands, which takes this long.
pub const CATCH_SECONDS: f32 = 0.2;
const ALARM_SECONDS: f32 = 0.5;
/// How long a throw goes on after the bone has left the hand.
const FOLLOW_THROUGH_SECONDS: f32 = 0.3;

/// Each skeleton's pose, in the order in which the course lists them.
pub struct Skeletons(Vec<SkeletonPose>);

impl Skeletons {
    pub fn new(game: &BoneAlley) -> Self {
        Self(vec![SkeletonPose::resting(0.0); game.course().skeletons.len()])
    }

    pub fn advance(&mut self, game: &BoneAlley, time: f64, seconds: f32) {
        let courier = game.course().courier.place();
        for (pose, skeleton) in self.0.iter_mut().zip(&game.course().skeletons) {
            if (skeleton.at.x - courier.x).0.abs() < IN_SIGHT {
                *pose = wanted(skeleton, game, time).eased_from(*pose, (-EASING * seconds).exp());
            }
        }
    }

    pub fn draw_posts(canvas: &mut Canvas, game: &BoneAlley, seen: Rect) {
        let posts = game.course().skeletons.iter().flat_map(|it| it.posts.map(|x| point(Place { x, y: it.floor })));
        for post in posts.filter(|&post| seen.grown(CELL).contains(post)) {
            canvas.part(Part::BONES_POST, at(post).scaled(PUPPET_SCALE), Ink::AS_DRAWN);
        }
    }

    /// The picture is `lag` seconds behind the rules.
    pub fn draw(&self, canvas: &mut Canvas, game: &BoneAlley, seen: Rect, time: f64, lag: f32) {
        let seen = seen.grown(2.0 * CELL);
        for (pose, skeleton) in self.0.iter().zip(&game.course().skeletons).filter(|(_, it)| it.state != State::Dead) {
            let feet = point(skeleton.at) - vec2(skeleton.speed.0 as f32, -skeleton.rise.0 as f32) * CELL * lag;
            if seen.contains(feet) {
                draw_shadow(canvas, game.town(), feet, 0.8);
                let facing = skeleton.facing.sign() as f32;
                pose.puppet(skeleton.kind).draw(canvas, at(feet).stretched(facing * SCALE, SCALE));
                draw_alarm(canvas, skeleton, feet);
            }
            if let Some(bone) = skeleton.bone {
                let middle = at(point(bone.at) - vec2(bone.speed.0 as f32 * CELL * lag, 0.0));
                canvas.part(Part::FX_GLOW, middle.scaled(0.7), Ink::from(PERSIMMON.fade(0.6)).glowing());
                let spin = 360.0 * phase(time, 2.6) * bone.speed.0.signum() as f32;
                Puppet::of(Part::BONES_BONE).draw(canvas, middle.turned(spin).scaled(PUPPET_SCALE));
            }
        }
    }
}

fn wanted(skeleton: &Skeleton, game: &BoneAlley, time: f64) -> SkeletonPose {
    let (tuning, age, effort) = (game.tuning(), skeleton.age.seconds() as f32, skeleton.effort.seconds() as f32);
    // The stride follows the distance walked, so that the feet do not slide.
    let stride = |length: f32| point(skeleton.at).x * skeleton.facing.sign() as f32 / (length * SCALE);
    let (rest, windup) = (tuning.skeletons.rest.0 as f32, tuning.thrower.windup.0 as f32);
    match (skeleton.state, skeleton.kind) {
        _ if game.course().is_still(tuning) => SkeletonPose::resting(time),
        _ if skeleton.is_airborne() => SkeletonPose::leaping((skeleton.rise.0 / tuning.jumper.launch.0) as f32),
        (State::Idle, _) if age > rest / 2.0 => SkeletonPose::taunting(progress(age, rest / 2.0, rest)),
        (State::Idle | State::Dead, _) => SkeletonPose::resting(time),
        (State::Walk, _) => SkeletonPose::walking(stride(SkeletonPose::WALKING_STRIDE)),
        (State::Eat, _) if age < CATCH_SECONDS / 2.0 => skeleton_poses::STARTLED,
        (State::Eat, _) => SkeletonPose::eating(time),
        (State::Chase, SkeletonKind::Walker) if age < tuning.skeletons.startle.0 as f32 => skeleton_poses::STARTLED,
        (State::Chase, SkeletonKind::Walker) => SkeletonPose::chasing(stride(SkeletonPose::CHASING_STRIDE)),
        (State::Chase, SkeletonKind::Jumper) => skeleton_poses::CROUCHING,
        (State::Chase, SkeletonKind::Thrower) if effort > windup + FOLLOW_THROUGH_SECONDS => {
            SkeletonPose::resting(time)
        }
        (State::Chase, SkeletonKind::Thrower) => SkeletonPose::throwing(
            RELEASE * progress(effort, 0.0, windup)
                + (1.0 - RELEASE) * progress(effort, windup, windup + FOLLOW_THROUGH_SECONDS),
        ),
    }
}

fn draw_alarm(canvas: &mut Canvas, skeleton: &Skeleton, feet: Vec2) {
    let through = skeleton.age.seconds() as f32 / ALARM_SECONDS;
    if skeleton.state == State::Chase && through < 1.0 {
        let placement = at(feet - vec2(0.0, 134.0)).scaled(PUPPET_SCALE * overshoot(progress(through, 0.0, 0.3)));
        canvas.part(Part::BONES_ALARM, placement, Ink::AS_DRAWN.fade(progress(through, 1.0, 0.8)));
    }
}

//! Which pose the samurai is in, and the dust that he kicks up.

use glam::{Vec2, vec2, vec3};

use super::camera::Camera;
use super::perspective::{GROUND, METRE};
use super::slash::Slash;
use super::sounds::HERO_PAN;
use crate::engine::audio::{Cue, Effect, Sound};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_PLUM, WASHI};
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, age, at, ease_in_out, ease_out, phase, progress, scatter, wave};
use crate::engine::graphics::particles::{Particle, Particles};
use crate::engine::render::Ink;
use crate::modes::run::rules::{Grade, Side};
use crate::world::characters::{SamuraiPose, Weapon, samurai_poses};

include_data!("run/poses/samurai");

const SCALE: f32 = 0.76;
const STRIKE_SECONDS: f32 = 0.045;
/// A swing that nothing has come of ends by itself after this long.
const LONGEST_SWING_SECONDS: f32 = 0.4;
const FOLLOW_THROUGH_SECONDS: f32 = 0.1;

pub struct Hero {
    doing: Move,
    since: f64,
    /// The pose that he was in when his current move began, which he blends out of.
    from: SamuraiPose,
    /// How far he is through a pair of steps, from 0 to 1.
    stride: f32,
    threw_at: f64,
    dust: Particles,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Running,
    /// The blade stays out for as long as the swing is live.
    Swinging(Side),
    /// He holds the strike for this many seconds, while the road scrolls on.
    Cutting(Side, f32),
    Stumbling,
    Thrown,
    Dazed,
    Skidding,
    Standing,
    Victorious,
}

/// What the rules say of the samurai's body.
#[derive(Clone, Copy)]
pub struct Footing {
    /// Metres a second.
    pub speed: f32,
    /// Scene units above the road.
    pub height: f32,
    /// Whether he is still off balance from a whiff.
    pub is_stumbling: bool,
    /// Whether the picture is holding still.
    pub is_frozen: bool,
    /// Whether his steps make a sound. They would blur the beat of a game that is played to music.
    pub is_heard: bool,
    /// Once the game is over, whether he has done well.
    pub is_proud: Option<bool>,
}

impl Move {
    pub fn cutting(side: Side, grade: Grade) -> Self {
        Self::Cutting(side, if grade.is_clean() { 0.1 } else { 0.06 })
    }
}

impl Hero {
    pub fn new() -> Self {
        Self {
            doing: Move::Running,
            since: 0.0,
            from: samurai_poses::READY,
            stride: 0.4,
            threw_at: f64::MIN,
            dust: Particles::new(24),
        }
    }

    pub fn throw_a_star(&mut self, time: f64) {
        self.threw_at = time;
    }

    pub fn is_thrown(&self) -> bool {
        self.doing == Move::Thrown
    }

    /// Moves the animation on, with its dust and its sounds.
    pub fn advance(&mut self, camera: &Camera, elapsed: f32, footing: Footing, cues: &mut Vec<Cue>) {
        let was_skidding = self.doing == Move::Skidding;
        if self.step(camera.time, elapsed, footing) {
            self.dust.add(Self::dust(camera, footing));
            cues.extend(
                (!was_skidding && footing.is_heard).then(|| Cue::from(Effect::new(Sound::FOOTFALL).pan(HERO_PAN))),
            );
        }
        if self.doing == Move::Skidding && !was_skidding {
            cues.push(Effect::new(Sound::SKID).pan(HERO_PAN).into());
        }
        self.dust.sweep(camera.time);
    }

    /// He has run into something.
    pub fn bump(&mut self, camera: &Camera, time: f64) {
        self.begin(Move::Thrown, time);
        let spark = Particle::new(Part::FX_SPARK, time, vec2(camera.hero_x + 90.0, GROUND - 102.0));
        self.dust.add(Particle { life: 0.22, angle: -110.0, scale: [0.7, 1.3], ..spark });
    }

    /// Returns whether a foot has just come down.
    fn step(&mut self, time: f64, elapsed: f32, footing: Footing) -> bool {
        let Footing { speed, is_proud, .. } = footing;
        let is_done = match self.doing {
            Move::Cutting(_, freeze) => age(time, self.since) > freeze + FOLLOW_THROUGH_SECONDS,
            Move::Stumbling => !footing.is_stumbling,
            Move::Swinging(_) => is_proud.is_some() || age(time, self.since) > LONGEST_SWING_SECONDS,
            _ => false,
        };
        match self.doing {
            _ if is_done => self.begin(Move::Running, time),
            Move::Running if is_proud.is_some() => self.begin(Move::Skidding, time),
            Move::Skidding if speed == 0.0 => {
                self.begin(if is_proud == Some(true) { Move::Victorious } else { Move::Standing }, time)
            }
            _ => {}
        }
        if footing.is_frozen || !matches!(self.doing, Move::Running | Move::Stumbling | Move::Skidding) {
            return false;
        }
        // A foot lands a sixth of the way into each half of the stride.
        let step = |stride: f32| (2.0 * stride - 1.0 / 3.0).floor();
        let stride = self.stride + elapsed * (1.5 + 0.07 * speed);
        let stepped = step(stride) != step(self.stride);
        self.stride = stride.fract();
        stepped
    }

    fn dust(camera: &Camera, footing: Footing) -> Particle {
        let drift = -footing.speed * METRE * 0.42;
        Particle {
            life: 0.36,
            velocity: vec2(drift, -50.0),
            drag: 2.5,
            scale: [0.2, 0.66],
            ..Particle::new(Part::FX_DUST, camera.time, vec2(camera.hero_x - 20.0, GROUND - 8.0))
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, footing: Footing) {
        let height = footing.height;
        self.dust.draw(camera.time, canvas);
        let feet = vec2(camera.hero_x, GROUND);
        canvas.part(Part::FX_SHADOW, at(feet).stretched(1.3 - height / 200.0, 0.9), DEEP_PLUM.fade(0.34));
        speed_lines(canvas, camera, progress(footing.speed, 12.0, 20.0));
        let body = at(feet - vec2(0.0, height)).scaled(SCALE);
        let pose = self.throwing(self.pose(camera.time), camera.time);
        pose.puppet(camera.time).draw(canvas, body);
        if matches!(self.doing, Move::Thrown | Move::Dazed) {
            dizzy_stars(canvas, body.transform_point2(pose.hips + vec2(-14.0, -160.0)), camera.time);
        }
    }

    pub fn begin(&mut self, doing: Move, time: f64) {
        (self.from, self.doing, self.since) = (self.pose(time), doing, time);
    }

    /// His free arm flicks a star at the sky, whatever the rest of him is doing.
    fn throwing(&self, pose: SamuraiPose, time: f64) -> SamuraiPose {
        let thrown = SamuraiPose { torso: 6.0, head: -22.0, free_arm: vec2(-92.0, -112.0), ..pose };
        pose.lerp(thrown, ease_in_out(progress(age(time, self.threw_at), 0.32, 0.1)))
    }

    fn pose(&self, time: f64) -> SamuraiPose {
        let age = age(time, self.since);
        let blend = |pose, seconds| self.from.lerp(pose, ease_in_out(progress(age, 0.0, seconds)));
        let cut = |side| if side == Side::Right { RISING_CUT } else { FALLING_CUT };
        match self.doing {
            Move::Running => blend(SamuraiPose::running(self.stride), 0.14).blinking(time),
            // There is no wind-up: the tap must show on the very next frame.
            Move::Swinging(side) => cut(side)[0].lerp(cut(side)[1], ease_out(progress(age, 0.0, STRIKE_SECONDS))),
            Move::Cutting(side, freeze) => {
                cut(side)[1].lerp(cut(side)[2], ease_out(progress(age, freeze, freeze + FOLLOW_THROUGH_SECONDS)))
            }
            Move::Stumbling => blend(stumbling(self.stride), 0.09),
            Move::Thrown => blend(samurai_poses::THROWN, 0.06),
            Move::Dazed => blend(SamuraiPose::dazed(time), 0.1),
            Move::Skidding => blend(SKIDDING, 0.2),
            Move::Standing => blend(samurai_poses::READY, 0.25).blinking(time),
            Move::Victorious => blend(SamuraiPose::victorious(time), 0.25),
        }
    }
}

/// The pose of a samurai who only runs and swings. `swing` is how many came before the latest, and its age.
pub fn running_and_swinging(time: f64, swing: Option<(usize, f32)>) -> SamuraiPose {
    let running = SamuraiPose::running(phase(time, 2.3));
    let Some((index, age)) = swing else { return running };
    let [raised, struck, followed] = [RISING_CUT, FALLING_CUT][index % 2];
    let cut = raised.lerp(struck, ease_out(progress(age, 0.0, STRIKE_SECONDS)));
    cut.lerp(followed, ease_out(progress(age, 0.1, 0.2))).lerp(running, ease_in_out(progress(age, 0.2, 0.34)))
}

/// Draws such a samurai in the hero's place, for a scene that has no game.
pub fn draw_a_runner(canvas: &mut Canvas, camera: &Camera, swing: Option<(usize, f32)>) {
    let feet = at(vec2(camera.hero_x, GROUND));
    canvas.part(Part::FX_SHADOW, feet.stretched(1.3, 0.9), DEEP_PLUM.fade(0.34));
    if let Some((index, age)) = swing {
        let side = [Side::Right, Side::Left][index % 2];
        Slash::new(side, Some(Grade::Great), camera.time - f64::from(age)).draw_stroke(canvas, camera);
    }
    running_and_swinging(camera.time, swing).puppet(camera.time).draw(canvas, feet.scaled(SCALE));
}

fn speed_lines(canvas: &mut Canvas, camera: &Camera, strength: f32) {
    for line in 0..5 {
        let through = (phase(camera.time, 2.3) + scatter(line, 1)).fract();
        let start = vec2(camera.hero_x - 70.0 - 260.0 * through, GROUND - 28.0 - 26.0 * line as f32);
        let opacity = 0.85 * strength * wave(through / 2.0);
        canvas.part(Part::FX_STREAK, at(start).stretched(-0.5 - 0.5 * scatter(line, 2), 0.7), WASHI.fade(opacity));
    }
}

fn dizzy_stars(canvas: &mut Canvas, centre: Vec2, time: f64) {
    for star in [0.0, 1.0 / 3.0, 2.0 / 3.0] {
        let turn = phase(time, 1.1) + star;
        let placement = at(centre + vec2(52.0 * wave(turn + 0.25), 12.0 * wave(turn))).turned(360.0 * turn);
        canvas.part(Part::FX_STAR, placement.scaled(0.9 + 0.2 * wave(turn)), Ink::AS_DRAWN);
    }
}

/// He is off balance after a missed cut, with the sword dragging and the free arm wheeling.
fn stumbling(stride: f32) -> SamuraiPose {
    let (running, lurch) = (SamuraiPose::running(stride), wave(stride));
    SamuraiPose {
        hips: STUMBLING.hips + running.hips - samurai_poses::RUNNING.hips,
        torso: STUMBLING.torso + 6.0 * lurch,
        head: STUMBLING.head - 9.0 * lurch,
        sword_arm: STUMBLING.sword_arm + vec3(0.0, 0.0, 3.0 * lurch),
        free_arm: STUMBLING.free_arm + vec2(34.0 * wave(2.0 * stride), 50.0 * wave(2.0 * stride - 0.15)),
        near_leg: running.near_leg,
        far_leg: running.far_leg,
        ..STUMBLING
    }
}

//! Passes each event to the pieces that show it, and draws them in order.

use glam::{Vec2, vec2};

use super::backdrop::Backdrop;
use super::camera::{Camera, Framing};
use super::darkness::Lantern;
use super::effects::Effects;
use super::ghost::Ghost;
use super::giant::Giant;
use super::hud::Hud;
use super::lesson::{self, Gesture, LESSON_LEVEL, Steps};
use super::one_thumb::OneThumb;
use super::props::{self, Props};
use super::quarters::{DAWN, QuarterLook};
use super::runner::{Activity, Runner, Snapshot};
use super::skeletons::Skeletons;
use super::thumbs::Thumbs;
use super::{landmarks, sounds, tiles};
use crate::engine::audio::conductor::Conductor;
use crate::engine::audio::throttle::SoundThrottle;
use crate::engine::audio::{Cue, Effect, Sound, Tune};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{NIGHT, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, hump, progress, thrown};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::shake::{MOST_SHAKE, Shake};
use crate::engine::graphics::strings::Text;
use crate::engine::input::{Finger, Haptic, Phase};
use crate::engine::rules::{Outcome, Rules};
use crate::engine::sim::Seed;
use crate::engine::widgets::{banner_clear_of, caption_clear_of, character_box};
use crate::modes::alley::rules::{AlleyEvent, AutoRun, BoneAlley, Command, DeathCause, Feedback, Hint, Quarter};
use crate::shell::view::{DrawOptions, GameInput, GameView, Response};
use crate::world::hud::Row;

/// The names of the built-in levels.
pub const LEVEL_NAMES: [Text; 12] = [
    Text::ALLEY_1,
    Text::ALLEY_2,
    Text::ALLEY_3,
    Text::ALLEY_4,
    Text::ALLEY_5,
    Text::ALLEY_6,
    Text::ALLEY_7,
    Text::ALLEY_8,
    Text::ALLEY_9,
    Text::ALLEY_10,
    Text::ALLEY_11,
    Text::ALLEY_12,
];
/// The picture darkens for this long before a retry, to hide the camera's cut, and clears as quickly.
const BLINK_SECONDS: f32 = 0.12;
/// The courier's size in scene units.
const COURIER_SIZE: Vec2 = vec2(100.0, 125.0);
const NAME_SECONDS: f32 = 1.5;
/// The music's intensity while the courier waits at the start, while he runs, and in a rush.
const MUSIC_INTENSITY: [f32; 3] = [0.15, 0.65, 0.9];
/// The music stays at full intensity for this long after a rush, or it would come and go with every stomp.
const FULL_MUSIC_SECONDS: f32 = 2.5;
/// The sky whitens and clears again in this long after the bell, and is at dawn from halfway.
const DAWN_SECONDS: f32 = 1.4;
/// A courier who runs by himself has been against a wall for this long before the player is told how to go on.
const STUCK_SECONDS: f32 = 2.5;

pub struct AlleyView {
    time: f64,
    pub(super) camera: Camera,
    runner: Runner,
    ghost: Option<Ghost>,
    skeletons: Skeletons,
    pub(super) effects: Effects,
    shake: Shake,
    hud: Hud,
    thumbs: Thumbs,
    /// It takes the touches in place of `thumbs`, if the player has chosen it.
    one_thumb: Option<OneThumb>,
    props: Props,
    lantern: Lantern,
    giant: Option<Giant>,
    /// When he was last moving along, or standing still on purpose.
    free_at: f64,
    has_hints: bool,
    steps: Steps,
    retried_at: f64,
    rushed_at: f64,
    ended_at: Option<f64>,
    throttle: SoundThrottle,
    conductor: Conductor,
}

impl GameView<BoneAlley> for AlleyView {
    fn input(&mut self, input: GameInput, game: &BoneAlley) -> Response<Command> {
        match input {
            GameInput::Finger(finger, tap) => match &mut self.one_thumb {
                Some(thumb) => thumb.finger(finger, tap),
                None => self.thumbs.finger(finger, tap),
            },
            GameInput::RestingFinger(source, tap) => match &mut self.one_thumb {
                // A thumb that rests through a countdown holds a kite up, but does not jump.
                Some(_) if !game.course().courier.is_flying() => None,
                Some(thumb) => thumb.finger(Finger { source, phase: Phase::Down }, tap),
                None => self.thumbs.resting_finger(source, tap),
            },
            // Space jumps as a pad key, which is also heard to lift.
            GameInput::Key(..) => None,
            // The courier has one speed, so the stick's arrows are enough.
            GameInput::Stick(_) | GameInput::Frame(_) => None,
            GameInput::ThumbKey(key, is_down, _) => self.thumbs.key(key, is_down),
            GameInput::LetGo => (self.thumbs.let_go() || game.has_begun()).then_some(Command::LetGo),
        }
        .into()
    }

    fn react(&mut self, event: &AlleyEvent, game: &BoneAlley, cues: &mut Vec<Cue>) {
        let time = game.now().seconds();
        self.throttle.play(sounds::of(event, game), time, cues);
        self.effects.react(event, game, time);
        self.steps.react(event, game);
        self.props.react(event, game, time);
        self.hud.react(event, game, self.ghost.as_ref(), time);
        match event {
            AlleyEvent::Stomp { .. } | AlleyEvent::Drum { .. } => self.shake.kick(time, 0.45, Vec2::ZERO),
            AlleyEvent::Caught { .. } | AlleyEvent::Giant => self.shake.kick(time, 1.0, Vec2::ZERO),
            AlleyEvent::Retry { .. } => {
                let courier = Snapshot::of(game, 0.0);
                (self.camera, self.runner, self.retried_at) = (Camera::on(&courier), Runner::new(courier), time);
            }
            _ => {}
        }
    }

    fn haptic(event: &AlleyEvent) -> Option<Haptic> {
        match event {
            AlleyEvent::Caught { .. } | AlleyEvent::Giant => Some(Haptic::Heavy),
            AlleyEvent::Stomp { .. } | AlleyEvent::Drum { .. } | AlleyEvent::Goal => Some(Haptic::Firm),
            AlleyEvent::Crack | AlleyEvent::Rope | AlleyEvent::Kite | AlleyEvent::Lamp => Some(Haptic::Light),
            AlleyEvent::Letter { .. } | AlleyEvent::Checkpoint { .. } | AlleyEvent::Feedback(Feedback::Bump(_)) => {
                Some(Haptic::Light)
            }
            _ => None,
        }
    }

    fn advance(&mut self, time: f64, game: &BoneAlley, cues: &mut Vec<Cue>) {
        let seconds = age(time, std::mem::replace(&mut self.time, time));
        let (courier, was_skidding) =
            (Snapshot::of(game, self.lag(game)), self.runner.snapshot.activity == Activity::Skidding);
        let has_stepped = self.runner.follow(courier, time, seconds);
        self.camera.follow(&courier, game.town(), seconds);
        self.skeletons.advance(game, time, seconds);
        self.effects.advance(&courier, has_stepped, game, time, seconds);
        if game.outcome().is_some() {
            self.ended_at.get_or_insert(time);
        }
        self.props.advance(&courier, game, time);
        self.lantern.advance(&courier, game, seconds);
        self.giant = Giant::follow(self.giant, &courier, self.camera, game, self.since_won(game), seconds);
        if courier.speed.abs() > 1.0 || game.course().input.push.is_none() {
            self.free_at = time;
        }
        let clock = game.clock().seconds() as f32 - self.lag(game) + self.since_end();
        self.ghost.iter_mut().for_each(|ghost| ghost.advance(clock, time, seconds));

        let is_a_new_skid = courier.activity == Activity::Skidding && !was_skidding;
        let skid = is_a_new_skid.then(|| Effect::new(Sound::SKID).gain(0.35).pitch(1.6));
        self.throttle.play(has_stepped.then(|| Effect::new(Sound::FOOTFALL).pitch(1.2)).or(skid), time, cues);
        if courier.rush() > 0.0 || self.giant.is_some() {
            self.rushed_at = time;
        }
        if seconds > 0.0 && game.outcome().is_none() {
            let band = usize::from(game.has_begun()) + usize::from(age(time, self.rushed_at) < FULL_MUSIC_SECONDS);
            self.conductor.conduct(time, None, MUSIC_INTENSITY[band], cues);
        }
    }

    fn has_finished_lesson(&self, game: &BoneAlley) -> bool {
        game.number() == Some(LESSON_LEVEL) && self.steps.are_done()
    }

    fn is_resting(game: &BoneAlley) -> bool {
        !game.has_begun()
    }

    fn draw(&self, game: &BoneAlley, DrawOptions { calm, hides_the_hud, .. }: DrawOptions, canvas: &mut Canvas) {
        let (time, framing) = (self.time, self.camera.framing(canvas.viewport, game.town()));
        let since_won = self.since_won(game);
        let dawn = if game.town().giant.is_some() { progress(since_won, 0.0, DAWN_SECONDS) } else { 0.0 };
        let look = if dawn > 0.5 { &DAWN } else { QuarterLook::of(game.level().quarter) };
        let backdrop = Backdrop { look, area: framing.area, scroll: framing.scroll, time, since_won };
        canvas.in_scene(|canvas| {
            canvas.within(framing.placement, |canvas| {
                backdrop.draw_behind(canvas);
                if 0.0 < dawn && dawn < 1.0 {
                    canvas.wash(WASHI.fade(hump(dawn)));
                }
                let shaken = framing.town_to_screen() * at(self.shake.jolt(time, calm) * MOST_SHAKE);
                canvas.within(shaken, |canvas| self.draw_town(canvas, game, framing));
                if game.level().quarter != Quarter::Dark {
                    backdrop.draw_in_front(canvas);
                }
            });
        });
        if hides_the_hud {
            return;
        }
        self.draw_blink(canvas, game);
        if let Some(row) = Row::new(canvas.viewport.safe, self.since_end()) {
            self.hud.draw(canvas, row, game, &self.runner.snapshot, self.ghost.as_ref(), time);
            if !self.shows_one_thumb(canvas, game) {
                self.thumbs.draw(canvas, progress(self.since_end(), 0.3, 0.0));
            }
        }
        let feet = framing.placement * framing.town_to_screen() * at(self.runner.snapshot.point);
        self.draw_words(canvas, game, character_box(canvas.viewport, feet, COURIER_SIZE));
    }
}

impl AlleyView {
    pub fn new(game: &BoneAlley, seed: Seed, lesson: bool) -> Self {
        let courier = Snapshot::of(game, 0.0);
        Self {
            time: 0.0,
            camera: Camera::on(&courier),
            runner: Runner::new(courier),
            ghost: None,
            skeletons: Skeletons::new(game),
            effects: Effects::new(seed.stream("effects")),
            shake: Shake::new(),
            hud: Hud::new(),
            thumbs: Thumbs::new(),
            one_thumb: None,
            props: Props::default(),
            lantern: Lantern::default(),
            giant: None,
            free_at: 0.0,
            has_hints: lesson,
            steps: Steps::default(),
            retried_at: f64::MIN,
            rushed_at: f64::MIN,
            ended_at: None,
            throttle: SoundThrottle::default(),
            conductor: Conductor::new(Tune::ALLEY),
        }
    }

    /// From now on a touch anywhere jumps, and the courier runs by himself.
    pub fn use_one_thumb(&mut self) {
        self.one_thumb = Some(OneThumb::default());
    }

    /// Shows the view one more tick of the game that its ghost will run.
    pub fn record_ghost(&mut self, rival: &BoneAlley) {
        self.ghost.get_or_insert_with(|| Ghost::new(rival)).record(rival);
    }

    /// How far the picture is behind the rules.
    fn lag(&self, game: &BoneAlley) -> f32 {
        age(game.now().seconds(), self.time)
    }

    /// Seconds since the game ended, or zero while it goes on.
    fn since_end(&self) -> f32 {
        self.ended_at.map_or(0.0, |ended_at| age(self.time, ended_at))
    }

    fn since_won(&self, game: &BoneAlley) -> f32 {
        game.finish().map_or(0.0, |_| self.since_end())
    }

    /// Keys and pads always steer, and a bot or a replay may be of one thumb whatever the player has chosen.
    fn shows_one_thumb(&self, canvas: &Canvas, game: &BoneAlley) -> bool {
        self.one_thumb.is_some() && canvas.controls.points() || game.course().input.auto_run != AutoRun::Off
    }

    fn draw_town(&self, canvas: &mut Canvas, game: &BoneAlley, framing: Framing) {
        let (time, seen, cells, courier) = (self.time, framing.seen(), framing.cells(), &self.runner.snapshot);
        let (quarter, town) = (game.level().quarter, game.town());
        let draw_lights = |canvas: &mut Canvas| {
            props::draw_lights(canvas, game, &cells, time);
            landmarks::draw_letters(canvas, game, seen, time);
            self.lantern.draw(canvas, courier, time);
        };
        self.giant.iter().for_each(|giant| giant.draw_behind(canvas));
        tiles::draw_behind(canvas, town, QuarterLook::of(quarter), &cells, time);
        Skeletons::draw_posts(canvas, game, seen);
        landmarks::draw(canvas, game, seen, self.since_won(game), time);
        self.props.draw(canvas, game, &cells, time);
        if quarter != Quarter::Dark {
            draw_lights(canvas);
        }
        self.effects.draw_behind(canvas, time);
        self.ghost.iter().for_each(|ghost| ghost.draw(canvas, courier, time));
        self.skeletons.draw(canvas, game, seen, time, self.lag(game));
        self.draw_courier(canvas, game);
        self.giant.iter().for_each(|giant| giant.draw_in_front(canvas));
        tiles::draw_water(canvas, town, &cells, time);
        if quarter == Quarter::Dark {
            self.lantern.draw_darkness(canvas, courier, game, framing, time);
            draw_lights(canvas);
        }
        self.effects.draw_in_front(canvas, time);
    }

    fn draw_courier(&self, canvas: &mut Canvas, game: &BoneAlley) {
        let (courier, (puppet, placement)) = (&self.runner.snapshot, self.runner.puppet(self.time));
        let Some((death, since)) = game.course().death else {
            landmarks::draw_shadow(canvas, game.town(), courier.point, 1.0);
            return puppet.draw(canvas, placement);
        };
        let age = age(self.time, since.seconds());
        let (velocity, gravity, spin) = match death {
            DeathCause::Skeleton | DeathCause::Bone | DeathCause::Fire => {
                (vec2(-430.0 * courier.facing, -900.0), 3600.0, -330.0)
            }
            DeathCause::Giant => (vec2(700.0, -1300.0), 3000.0, 720.0),
            DeathCause::Water | DeathCause::Fall => (vec2(0.0, 300.0), 300.0, 0.0),
        };
        let tumble = placement.moved(0.0, -100.0).turned(spin * age).moved(0.0, 100.0);
        puppet.draw(canvas, at(thrown(velocity, vec2(0.0, gravity), 1.0, age)) * tumble);
    }

    fn draw_blink(&self, canvas: &mut Canvas, game: &BoneAlley) {
        let nearest = game.course().death.map_or(self.retried_at, |(_, since)| since.seconds() + game.tuning().retry.0);
        let darkness = progress((self.time - nearest).abs() as f32, BLINK_SECONDS, 0.0);
        if darkness > 0.0 {
            canvas.wash(NIGHT.fade(darkness));
        }
    }

    fn draw_words(&self, canvas: &mut Canvas, game: &BoneAlley, courier: Rect) {
        let name = game.number().and_then(|number| LEVEL_NAMES.get((number as usize).checked_sub(1)?));
        let hint = game.town().hint_at(game.course().courier.place().x).filter(|_| self.has_hints);
        let is_one_thumb = self.shows_one_thumb(canvas, game);
        match (game.outcome(), name, hint) {
            // After a chase, a banner would hide the bell and the giant's fall.
            (Some(Outcome::Won), ..) if self.giant.is_none() => {
                banner_clear_of(canvas, courier, canvas.language.get(Text::ALLEY_WON), self.since_end(), 0.75)
            }
            (Some(_), ..) => {}
            (None, Some(&name), _) if self.time < NAME_SECONDS.into() && !game.has_begun() => {
                banner_clear_of(canvas, courier, canvas.language.get(name), self.time as f32, NAME_SECONDS);
            }
            (None, ..) if game.course().input.auto_run == AutoRun::Waiting => {
                lesson::prompt(canvas, courier, Text::ALLEY_THUMB_RETRY, Some(Gesture::Tap), self.time);
            }
            (None, Some(_), _) if is_one_thumb && !game.has_begun() => {
                lesson::draw_for_one_thumb(canvas, courier, Hint::Run, self.time);
            }
            (None, ..) if is_one_thumb && age(self.time, self.free_at) > STUCK_SECONDS => {
                lesson::draw_the_way_on(canvas, courier, game, self.time);
            }
            (None, _, Some(hint)) if is_one_thumb => lesson::draw_for_one_thumb(canvas, courier, hint, self.time),
            (None, _, Some(hint)) => lesson::draw(canvas, courier, hint, self.time),
            (None, None, None) if !game.has_begun() && !game.level().name.is_empty() => {
                caption_clear_of(
                    canvas,
                    courier,
                    canvas.viewport.safe.at(0.5, 0.25),
                    &game.level().name.replace(char::is_control, " "),
                );
            }
            (None, _, None) => {}
        }
    }
}

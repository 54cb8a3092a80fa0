//! Passes each touch and event to the piece that it is for, and draws the pieces in order.

use glam::{Affine2, Vec2, vec2};

use super::announcements::Announcements;
use super::boon_cards::CardFocus;
use super::camera::{FrameTime, in_scene};
use super::effects::Effects;
use super::entrance::Entrance;
use super::framing::framing;
use super::gates::point_at;
use super::heroes::STRIDE_METRES;
use super::lesson::Lesson;
use super::props::BELL_SECONDS;
use super::scene::Scene;
use super::thumbs::Thumbs;
use super::{boon_cards, boon_words, ending, hud, results_hero, sounds};
use crate::engine::audio::conductor::Conductor;
use crate::engine::audio::throttle::SoundThrottle;
use crate::engine::audio::{Cue, Effect, Sound, Tune};
use crate::engine::controls::Controls;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::NIGHT;
use crate::engine::graphics::motion::{age, at, progress};
use crate::engine::graphics::shake::Shake;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::input::{Finger, Haptic, Key, Tap, ThumbKey};
use crate::engine::rules::{Outcome, Rules};
use crate::engine::sim::{Seed, TICKS_PER_SECOND};
use crate::engine::widgets::character_box;
use crate::modes::keep::rules::{
    Command, Exposure, Feat, FeatureKind, Feedback, Goal, KeepEvent, MoveKind, OniKeep, Phase, PhaseName,
};
use crate::shell::view::{DrawOptions, GameInput, GameView, Response, Upgrade, Upgrades};
use crate::world::hud::Row;

/// An arena fades in from black in this many seconds.
const FADE_IN_SECONDS: f32 = 0.35;
/// The hero's size in scene units, measured from a little below his feet.
const HERO_SIZE: Vec2 = vec2(110.0, 150.0);

pub struct KeepView {
    time: f64,
    thumbs: Thumbs,
    card_focus: CardFocus,
    controls: Controls,
    /// Whether a command has been sent since the controls were last released. It may still be on its way to the rules.
    has_commanded: bool,
    effects: Effects,
    shake: Shake,
    announcements: Announcements,
    lesson: Option<Lesson>,
    throttle: SoundThrottle,
    conductor: Conductor,
    footfalls: u32,
    bell_rung_at: f64,
    ended_at: Option<f64>,
}

impl GameView<OniKeep> for KeepView {
    fn input(&mut self, input: GameInput, game: &OniKeep) -> Response<Command> {
        match input {
            GameInput::Finger(finger, tap) => self.finger(finger, tap, game),
            GameInput::RestingFinger(source, tap) => {
                self.thumbs.resting_finger(source, tap).inspect(|&command| self.note(command))
            }
            GameInput::Key(Key::Confirm, tap) => match (self.card_focus.press(tap.time), game.phase()) {
                (Some(card), Phase::Choosing(_)) => choose(card, tap.time, game),
                (_, Phase::Ending { .. }) => skip(tap.time, game),
                _ => self.thumbs.confirm(),
            },
            GameInput::Key(..) => None,
            GameInput::Stick(push) => self.thumbs.stick(push).inspect(|&command| self.note(command)),
            GameInput::Frame(frame) => {
                (self.card_focus.is_shown, self.controls) = (frame.shows_focus, frame.controls);
                None
            }
            GameInput::ThumbKey(key, is_down, _) => self.thumb_key(key, is_down, game),
            GameInput::LetGo => self.let_go(game),
        }
        .into()
    }

    fn react(&mut self, event: &KeepEvent, game: &OniKeep, cues: &mut Vec<Cue>) {
        let time = game.now().seconds();
        self.throttle.play(sounds::of(event), time, cues);
        self.effects.react(event, game, time);
        self.announcements.react(event, game, time);
        if let Some(lesson) = &mut self.lesson {
            lesson.react(event);
        }
        if let KeepEvent::Bell { .. } = event {
            self.bell_rung_at = time;
        }
        if let Some(haptic) = Self::haptic(event) {
            let strength = [0.25, 0.55, 1.0][haptic as usize];
            self.shake.kick(time, strength, in_scene(game.battle().hero().position));
        }
    }

    fn haptic(event: &KeepEvent) -> Option<Haptic> {
        match *event {
            KeepEvent::Hit { kind: MoveKind::Burn, .. } => None,
            KeepEvent::Hit { target, .. } if target.kind.is_hero() => Some(Haptic::Heavy),
            KeepEvent::Bell { .. }
            | KeepEvent::Phase { name: PhaseName::Rage, .. }
            | KeepEvent::Feedback(Feedback::Burst { kind: MoveKind::Quake, .. }) => Some(Haptic::Heavy),
            KeepEvent::Parry { .. } | KeepEvent::Defeat { .. } | KeepEvent::Feedback(Feedback::Crash(_)) => {
                Some(Haptic::Firm)
            }
            KeepEvent::Hit { who: Some(who), on, .. } if who.kind.is_hero() => {
                Some(if on == Exposure::Front { Haptic::Light } else { Haptic::Firm })
            }
            KeepEvent::Guard { who, .. } if who.kind.is_hero() => Some(Haptic::Light),
            _ => None,
        }
    }

    fn advance(&mut self, time: f64, game: &OniKeep, cues: &mut Vec<Cue>) {
        let before = std::mem::replace(&mut self.time, time);
        self.effects.advance(time);
        if let Some(lesson) = &mut self.lesson {
            lesson.watch(game, self.announcements.advice(game).is_some(), time);
        }
        if game.outcome().is_some() {
            self.ended_at.get_or_insert(time);
            return;
        }
        self.announcements.watch(game, time);
        self.tread(game, cues);
        if let Some(entrance) = Entrance::of(game) {
            return entrance.play([before, time], &mut self.effects, &mut self.shake, cues);
        }
        if let Phase::Ending { .. } = game.phase() {
            ending::play([before, time].map(|it| age(it, game.phase_began().seconds())), &mut self.effects, time, cues);
        }
        let (tune, band) = music(game);
        if self.conductor.tune() != tune {
            self.conductor = Conductor::new(tune);
        }
        if time > before {
            self.conductor.conduct(time, None, band, cues);
        }
    }

    fn has_finished_lesson(&self, game: &OniKeep) -> bool {
        Feat::ALL.into_iter().all(|feat| game.has_done(feat))
    }

    fn time_rate(&self) -> f64 {
        self.lesson.as_ref().map_or(1.0, Lesson::time_rate)
    }

    fn upgrades(game: &OniKeep, language: &Language) -> Option<Upgrades> {
        let describe = |&boon| Upgrade {
            picture: boon_words::emblem(boon),
            name: boon_words::name(boon),
            about: boon_words::about(boon, game, language).to_string(),
        };
        (!game.boons().is_empty())
            .then(|| Upgrades { heading: Text::KEEP_BOONS, list: game.boons().iter().map(describe).collect() })
    }

    fn is_resting(game: &OniKeep) -> bool {
        matches!(game.phase(), Phase::Choosing(_)) && game.now().since(game.phase_began()).seconds() > 1.0
    }

    fn draw(&self, game: &OniKeep, DrawOptions { calm, .. }: DrawOptions, canvas: &mut Canvas) {
        let (time, viewport) = (self.time, canvas.viewport);
        let lag = ((game.now().seconds() - time) * f64::from(TICKS_PER_SECOND)).clamp(0.0, 1.0) as f32;
        let is_moving = game.outcome().is_none() && matches!(game.phase(), Phase::Fight | Phase::Onward);
        let moment = FrameTime { time, lag: if is_moving { lag } else { 0.0 } };
        let since_end = self.ended_at.map_or(0.0, |ended_at| age(time, ended_at));
        let is_over = since_end > results_hero::BEGINS && game.outcome() != Some(Outcome::Stopped);
        let scene = Scene {
            game,
            effects: &self.effects,
            moment,
            rung: age(time, self.bell_rung_at).min(BELL_SECONDS),
            calm,
            is_over,
        };
        let close_up = Entrance::of(game).filter(|_| !calm).map_or(Affine2::IDENTITY, |entrance| entrance.camera(time));
        let framing = framing(viewport, game);
        canvas.in_scene(|canvas| {
            canvas.within(framing * self.shake.camera(time, calm) * close_up, |canvas| {
                scene.draw(canvas);
                for bell in game
                    .battle()
                    .ground
                    .of_kind(FeatureKind::Bell)
                    .filter(|_| is_moving && self.announcements.points_to_the_bell(game))
                {
                    point_at(canvas, in_scene(bell.centre()) - Vec2::Y * 205.0, time);
                }
            });
        });
        let phase_age = age(time, game.phase_began().seconds());
        match game.phase() {
            Phase::Opening { .. } if game.phase_began().0 > 0 && phase_age < FADE_IN_SECONDS => {
                canvas.wash(NIGHT.fade(progress(phase_age, FADE_IN_SECONDS, 0.0)));
            }
            Phase::Choosing(offer) if game.outcome().is_none() => {
                boon_cards::draw(canvas, game, offer, phase_age, &self.card_focus, time)
            }
            Phase::Ending { .. } if game.outcome().is_none() => return ending::draw_words(canvas, phase_age),
            _ => {}
        }
        results_hero::draw(canvas, game, since_end, time);
        if let Some(row) = Row::new(viewport.safe, since_end).filter(|_| !matches!(game.phase(), Phase::Ending { .. }))
        {
            hud::draw(canvas, row, game, time);
        }
        if since_end < 0.8 {
            let feet = framing * close_up * at(moment.feet_of(game.battle().hero()) + vec2(0.0, 10.0));
            self.announcements.draw(
                canvas,
                game,
                character_box(viewport, feet, HERO_SIZE),
                self.lesson.as_ref().and_then(|lesson| lesson.advice(canvas.controls)),
                time,
            );
        }
        let is_between_fights = matches!(game.phase(), Phase::Cleared { .. } | Phase::Choosing(_));
        if game.outcome().is_none() && !is_between_fights && Entrance::of(game).is_none() {
            self.thumbs.draw(canvas, game, if is_moving { 1.0 } else { 0.4 });
        }
        if let Some(lesson) = &self.lesson {
            lesson.draw(canvas, time);
        }
    }
}

impl KeepView {
    pub fn new(game: &OniKeep, seed: Seed, lesson: bool) -> Self {
        Self {
            time: game.now().seconds(),
            thumbs: Thumbs::new(),
            card_focus: CardFocus::new(),
            controls: Controls::default(),
            has_commanded: false,
            effects: Effects::new(seed.stream("effects")),
            shake: Shake::new(),
            announcements: Announcements::default(),
            lesson: lesson.then(Lesson::default),
            throttle: SoundThrottle::default(),
            conductor: Conductor::new(Tune::KEEP),
            footfalls: 0,
            bell_rung_at: f64::MIN,
            ended_at: None,
        }
    }

    fn finger(&mut self, finger: Finger, tap: Tap, game: &OniKeep) -> Option<Command> {
        if finger.phase == crate::engine::input::Phase::Down && matches!(game.phase(), Phase::Choosing(_)) {
            let point = tap.viewport.pixels_to_ui(tap.pixels?);
            let card = boon_cards::cards(tap.viewport.safe).iter().position(|card| card.contains(point))?;
            return choose(card as u8, tap.time, game);
        }
        if finger.phase == crate::engine::input::Phase::Down && matches!(game.phase(), Phase::Ending { .. }) {
            return skip(tap.time, game);
        }
        self.thumbs.finger(finger, tap, game).inspect(|&command| self.note(command))
    }

    fn thumb_key(&mut self, key: ThumbKey, is_down: bool, game: &OniKeep) -> Option<Command> {
        if let (ThumbKey::Arrow(arrow), true, Phase::Choosing(_)) = (key, is_down, game.phase()) {
            self.card_focus.step(arrow);
        }
        match (key, game.phase()) {
            // A pad's skill buttons are not numbered, so they choose no card.
            (ThumbKey::Slot(card), Phase::Choosing(_)) if is_down && self.controls != Controls::Gamepad => {
                choose(card, self.time, game)
            }
            _ => self.thumbs.key(key, is_down).inspect(|&command| self.note(command)),
        }
    }

    fn let_go(&mut self, game: &OniKeep) -> Option<Command> {
        self.thumbs.let_go();
        (std::mem::take(&mut self.has_commanded) || game.is_held()).then_some(Command::Release)
    }

    fn note(&mut self, command: Command) {
        self.has_commanded = true;
        if let Some(lesson) = &mut self.lesson {
            lesson.note_command(command);
        }
    }

    fn tread(&mut self, game: &OniKeep, cues: &mut Vec<Cue>) {
        let hero = game.battle().hero();
        let footfalls = (2.0 * hero.walked / STRIDE_METRES) as u32;
        if std::mem::replace(&mut self.footfalls, footfalls) < footfalls {
            cues.push(Effect::new(Sound::FOOTFALL).gain(0.5).into());
            self.effects.dust(in_scene(hero.position), -hero.velocity * 14.0, self.time);
        }
    }
}

fn choose(card: u8, time: f64, game: &OniKeep) -> Option<Command> {
    (age(time, game.phase_began().seconds()) >= boon_cards::GUARD_SECONDS).then_some(Command::Choose(card))
}

fn skip(time: f64, game: &OniKeep) -> Option<Command> {
    (age(time, game.phase_began().seconds()) >= ending::GUARD_SECONDS).then_some(Command::Skip)
}

/// The tune, and its intensity.
fn music(game: &OniKeep) -> (Tune, f32) {
    let (battle, is_late) = (game.battle(), game.time_left().seconds() < hud::LAST_SECONDS);
    let band = match game.phase() {
        Phase::Fight if game.goal() == Goal::Boss => {
            let rage = battle.foes().map(|foe| foe.ai.rage).max().unwrap_or(0);
            return (Tune::LORD, 0.4 + 0.3 * rage as f32);
        }
        Phase::Fight if is_late => 1.0,
        Phase::Fight if game.is_alarmed() => 0.4 + 0.1 * game.arena_number() as f32,
        Phase::Ending { .. } => 0.6,
        _ => 0.15,
    };
    (Tune::KEEP, band)
}

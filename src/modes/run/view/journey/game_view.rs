//! Passes each event to the pieces that show it.

mod picture;

use arrayvec::ArrayVec;
use glam::vec2;

use super::backdrop::Backdrop;
use super::boss::{Boss, Reaction};
use super::cuts::{Cuts, IMPACT};
use super::foes::Foes;
use super::introductions::Introductions;
use super::lane::Lane;
use super::music::Band;
use crate::engine::audio::{Cue, Effect, Sound, SoundTiming};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{age, hump, progress};
use crate::engine::graphics::shake::Shake;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::{Finger, Haptic, Key, Phase};
use crate::engine::rules::{Outcome, Rules};
use crate::engine::sim::{Metres, Seed, Tick};
use crate::modes::run::rules::journey::{Foe, Journey, JourneyEvent, Note, Placed, Stroke};
use crate::modes::run::rules::{Command, Grade, Side};
use crate::modes::run::view::callouts::{Callout, Message};
use crate::modes::run::view::camera::Camera;
use crate::modes::run::view::ending::Ending;
use crate::modes::run::view::flash::Flash;
use crate::modes::run::view::ghost::Ghost;
use crate::modes::run::view::hero::{Footing, Hero, Move};
use crate::modes::run::view::slash::Slash;
use crate::modes::run::view::sounds::HERO_PAN;
use crate::modes::run::view::staging::Staging;
use crate::shell::view::{DrawOptions, GameInput, GameView, PICTURE_LAG, Response};
use crate::world::hud::Counter;

/// The road goes by at this many metres to a beat.
const METRES_PER_BEAT: f64 = 7.0;
const BRAKING_SECONDS: f64 = 0.9;
/// How long the samurai is off balance after a whiff, and in the air after a collision.
const STUMBLE_SECONDS: f32 = 0.22;
const THROWN_SECONDS: f32 = 0.36;
/// The sky brightens no more often than this.
const FLASH_GAP: f64 = 0.5;
/// A whiff that is farther than this many ticks from any note was not meant for one.
const FARTHEST_MEANT: i32 = 48;

pub struct JourneyView {
    /// The time in the music, and how much of the music has been played twice because of pauses. Effects go by their
    /// sum, which never goes back.
    song_time: f64,
    repeated: f64,
    bar_seconds: f64,
    /// When the tempo last changed, and how many metres had been run by then.
    tempo_changed: (f64, f64),
    /// The last tick on which a tap may be meant for a note of the latest run-up.
    run_up_ends: Option<Tick>,
    /// The index after the last note that was answered in a run-up. The rules hear of that tap only when it is over.
    first_open_note: usize,
    staging: Staging,
    backdrop: Backdrop,
    introductions: Introductions,
    band: Band,
    /// The notes that have been answered since the last frame.
    answered: ArrayVec<(Note, Grade), 8>,
    hero: Hero,
    ghost: Option<Ghost>,
    slash: Option<Slash>,
    cuts: Cuts,
    boss: Option<Boss>,
    callout: Option<Callout>,
    shake: Shake,
    flash: Flash,
    counter: Counter,
    startled: Option<Placed>,
    whiffs: ArrayVec<(f32, i32), 512>,
    whiffed_at: f64,
    collided_at: f64,
    heart_changed_at: f64,
    /// When the foes stopped coming, because a drill was passed or the game ended.
    cleared_at: Option<f64>,
    ending: Option<Ending>,
}

impl GameView<Journey> for JourneyView {
    fn input(&mut self, input: GameInput, game: &Journey) -> Response<Command> {
        let (GameInput::Finger(Finger { phase: Phase::Down, .. }, tap) | GameInput::Key(Key::Confirm, tap)) = input
        else {
            return Response::Ignored;
        };
        // A tap in the run-up is not judged, unless it is the first for a note that the pause left unanswered.
        let landed = Tick::nearest(tap.time);
        if self.run_up_ends.is_some_and(|end| landed <= end) {
            let Some(note) = game.note_meant(landed, self.first_open_note) else {
                self.swing(Side::Right, None, self.time());
                return Response::Used;
            };
            self.first_open_note = note + 1;
        }
        Response::Command(Command::Swing)
    }

    fn react(&mut self, event: &JourneyEvent, game: &Journey, cues: &mut Vec<Cue>) {
        let time = game.now().seconds() + self.repeated;
        match *event {
            JourneyEvent::Stage { .. } => {}
            JourneyEvent::Swing { side } => {
                self.swing(side, None, time);
                // A swish that came well after the beat would pull the player off it.
                if !self.band.timing.answers_are_late {
                    cues.push(Effect::new(Sound::SWING).gain(0.4).pan(HERO_PAN).into());
                }
            }
            JourneyEvent::Answered { note, grade } => _ = self.answered.try_push((note, grade)),
            JourneyEvent::Cut(ref cut) => self.cut(cut, game, time),
            JourneyEvent::Hit { points, .. } => self.counter.count_up(game.score().points, points, time),
            JourneyEvent::Whiff { error } => {
                let word = match error {
                    _ if !(-FARTHEST_MEANT..=FARTHEST_MEANT).contains(&error) => Text::MISS,
                    ..0 => Text::RUN_EARLY,
                    _ => Text::RUN_LATE,
                };
                self.hero.begin(Move::Stumbling, time);
                (self.whiffed_at, self.callout) = (time, Some(Callout::new(Message::Missed(word), time)));
                self.whiffs.try_push((self.lane(game).through(), error)).ok();
                cues.push(Effect::new(Sound::WHIFF).pan(HERO_PAN).into());
            }
            JourneyEvent::Collision { with, .. } => self.collide(with, game, time, cues),
            JourneyEvent::HeartRegained => {
                self.heart_changed_at = time;
                cues.push(Effect::new(Sound::UPGRADE).gain(0.4).into());
            }
        }
    }

    fn haptic(event: &JourneyEvent) -> Option<Haptic> {
        match event {
            JourneyEvent::Cut(cut) if cut.grade == Grade::Perfect => Some(Haptic::Firm),
            JourneyEvent::Cut(_) => Some(Haptic::Light),
            JourneyEvent::Collision { .. } => Some(Haptic::Heavy),
            _ => None,
        }
    }

    fn advance(&mut self, time: f64, game: &Journey, cues: &mut Vec<Cue>) {
        // Nothing here is interpolated between ticks, so the picture and the music need not lag behind them.
        let (song_time, before) = (time + PICTURE_LAG, self.time());
        self.repeated += (self.song_time - song_time).max(0.0);
        self.song_time = song_time;
        if song_time < game.now().seconds() {
            self.run_up_ends = Some(game.now() + game.tuning().window());
        }
        let (time, bar_seconds) = (self.time(), 4.0 * game.course().seconds_per_beat(song_time));
        if bar_seconds != self.bar_seconds && game.outcome().is_none() {
            (self.tempo_changed, self.bar_seconds) = ((time, self.camera().position.0), bar_seconds);
        }
        if time > before {
            self.band.play(song_time, game, cues);
        }
        for (note, grade) in self.answered.take() {
            self.band.answer(game, note, grade, self.lane(game).wait(note.pulse), cues);
        }
        self.follow_the_end(game, before, cues);
        if self.hero.is_thrown() && age(time, self.collided_at) > THROWN_SECONDS {
            self.hero.begin(if game.outcome() == Some(Outcome::Lost) { Move::Dazed } else { Move::Running }, time);
        }
        self.hero.advance(&self.camera(), age(time, before), self.footing(game), cues);
        let lane = self.lane(game);
        if game.is_under_way() && self.boss.as_mut().is_some_and(|boss| boss.advance(lane, time)) {
            self.shake.kick(time, 1.0, vec2(1300.0, 300.0));
            cues.push(Effect::new(Sound::ROAR).pitch(0.8).gain(0.35).pan(0.5).into());
        }
        if self.cuts.advance(time, cues) {
            self.shake.kick(time, 1.0, vec2(1300.0, 300.0));
            self.flash.begin(time);
            cues.extend([Sound::CUT_GREAT, Sound::CRY_MANY, Sound::BOOM].map(Cue::from));
        }
    }

    fn fit(&mut self, viewport: &Viewport) {
        self.staging = Staging::of(viewport);
        self.cuts.bursts.staging = self.staging;
    }

    fn set_sound_timing(&mut self, timing: SoundTiming) {
        self.band.timing = timing;
    }

    fn bar_seconds(&self) -> Option<f64> {
        Some(self.bar_seconds)
    }

    /// The drills are games of their own, and are not the mode's lesson.
    fn has_finished_lesson(&self, _: &Journey) -> bool {
        false
    }

    fn draw(&self, game: &Journey, options: DrawOptions, canvas: &mut Canvas) {
        self.draw_all(game, options, canvas);
    }
}

impl JourneyView {
    pub fn new(game: &Journey, seed: Seed) -> Self {
        Self {
            song_time: 0.0,
            repeated: 0.0,
            bar_seconds: 4.0 * game.course().seconds_per_beat(0.0),
            tempo_changed: (0.0, 0.0),
            run_up_ends: None,
            first_open_note: 0,
            staging: Staging::WIDE,
            backdrop: Backdrop::of_a_game(game.setup()),
            introductions: Introductions::of(game),
            band: Band::default(),
            answered: ArrayVec::new(),
            hero: Hero::new(),
            ghost: None,
            slash: None,
            cuts: Cuts::new(seed),
            boss: Boss::of(game),
            callout: None,
            shake: Shake::new(),
            flash: Flash::new(FLASH_GAP),
            counter: Counter::new(),
            startled: None,
            whiffs: ArrayVec::new(),
            whiffed_at: f64::MIN,
            collided_at: f64::MIN,
            heart_changed_at: f64::MIN,
            cleared_at: None,
            ending: None,
        }
    }

    pub fn with_ghost(self, ghost: Option<Ghost>) -> Self {
        Self { ghost, ..self }
    }

    fn time(&self) -> f64 {
        self.song_time + self.repeated
    }

    fn since_end(&self) -> f32 {
        self.ending.as_ref().map_or(0.0, |ending| ending.age(self.time()))
    }

    /// The foes stay as they were when they stopped coming.
    fn lane<'a>(&self, game: &'a Journey) -> Lane<'a> {
        Lane::new(game.course(), self.cleared_at.map_or(self.song_time, |cleared| cleared - self.repeated))
    }

    fn speed(&self) -> f64 {
        4.0 * METRES_PER_BEAT / self.bar_seconds
    }

    fn camera(&self) -> Camera {
        let (since_end, time) = (f64::from(self.since_end()), self.time());
        let braked = since_end.min(BRAKING_SECONDS);
        let run = time - since_end + braked * (1.0 - braked / BRAKING_SECONDS / 2.0);
        Camera::following(
            time,
            Metres(self.tempo_changed.1 + self.speed() * (run - self.tempo_changed.0)),
            self.ending.as_ref().map_or(0.0, |ending| ending.aside(time)),
            self.staging,
        )
    }

    fn footing(&self, game: &Journey) -> Footing {
        Footing {
            speed: self.speed() as f32 * progress(self.since_end(), BRAKING_SECONDS as f32, 0.0),
            height: 46.0 * hump(progress(age(self.time(), self.collided_at), 0.0, THROWN_SECONDS)),
            is_stumbling: age(self.time(), self.whiffed_at) < STUMBLE_SECONDS,
            is_frozen: false,
            is_heard: false,
            is_proud: self.ending.as_ref().map(|_| game.outcome() == Some(Outcome::Won)),
        }
    }

    fn swing(&mut self, side: Side, grade: Option<Grade>, time: f64) {
        self.hero.begin(grade.map_or(Move::Swinging(side), |grade| Move::cutting(side, grade)), time);
        self.slash = Some(Slash::new(side, grade, time));
    }

    fn cut(&mut self, cut: &Stroke, game: &Journey, time: f64) {
        self.swing(cut.side, Some(cut.grade), time);
        self.cuts.bursts.make_room(time);
        self.cuts.add(
            cut,
            &Foes { game, lane: self.lane(game), time, startled: None, staging: self.staging, fled: 0.0 },
            self.boss.as_ref(),
        );
        let aside =
            (cut.grade != Grade::Perfect).then_some(if cut.error < 0 { Text::RUN_EARLY } else { Text::RUN_LATE });
        self.callout = Some(Callout::new(Message::Graded { grade: cut.grade, points: cut.points, aside }, time));
        self.counter.count_up(game.score().points, cut.points, time);
        let is_clean = cut.grade.is_clean();
        self.shake.kick(time, (0.35 + 0.04 * cut.count as f32) * if is_clean { 1.0 } else { 0.45 }, IMPACT);
        if is_clean {
            self.flash.begin(time);
        }
        if game.is_in_fever() {
            self.cuts.bursts.fill_the_sky(IMPACT, usize::MAX, time);
        }
        if cut.foe == Foe::Call {
            self.boss.iter_mut().for_each(|boss| boss.react(Reaction::to(cut.grade), time));
        }
    }

    fn collide(&mut self, with: Option<Placed>, game: &Journey, time: f64, cues: &mut Vec<Cue>) {
        let word = match with.map(|placed| placed.foe) {
            Some(Foe::Villager) => Text::JOURNEY_NOT_HIM,
            Some(_) => Text::MISS,
            None => Text::JOURNEY_TRIPPED,
        };
        self.startled = with.filter(|placed| placed.foe == Foe::Villager).or(self.startled);
        self.callout = Some(Callout::new(Message::Missed(word), time));
        (self.collided_at, self.heart_changed_at) = (time, time);
        self.hero.bump(&self.camera(), time);
        self.shake.kick(time, 1.0, IMPACT);
        self.boss.iter_mut().for_each(|boss| boss.react(Reaction::Gloating, time));
        // The bonk is kept low until the last heart, so that the player can still hear the beat.
        cues.push(Effect::new(Sound::COLLISION).gain(if game.hearts() == 0 { 1.0 } else { 0.55 }).pan(HERO_PAN).into());
    }

    fn follow_the_end(&mut self, game: &Journey, before: f64, cues: &mut Vec<Cue>) {
        let (time, is_a_drill) = (self.time(), game.drill_cuts().is_some());
        let is_beaten = game.is_past_its_last_note() && game.hearts() > 0 && !is_a_drill;
        if let Some(boss) = self.boss.as_mut().filter(|boss| is_beaten && boss.beaten_at().is_none()) {
            boss.defeat(time);
            self.cuts.burst_the_boss(boss);
        }
        self.cleared_at = self.cleared_at.or((!game.is_under_way()).then_some(time));
        if game.outcome().is_some() && self.ending.is_none() && !is_a_drill {
            let stop = self.camera().position + Metres(self.speed() * BRAKING_SECONDS / 2.0);
            self.ending = Some(Ending::new(time, game, game.score().kills, stop, false));
            cues.extend((game.outcome() == Some(Outcome::Won)).then(|| Cue::from(Sound::CLEARED)));
        }
        self.ending.iter().for_each(|ending| ending.sound_landings(before, time, cues));
    }
}

//! Passes each event to the pieces that show it, and draws them in order.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::aim::shot_by_a_button;
use super::burst::{Blow, Bursts, Fan};
use super::callouts::Callout;
use super::camera::Camera;
use super::daylight::Hour;
use super::ending::Ending;
use super::flash::Flash;
use super::ghost::Ghost;
use super::hero::{Footing, Hero, Move};
use super::hud::{self, LAST_SECONDS};
use super::lesson::Lesson;
use super::overhead::Overhead;
use super::perspective::METRE;
use super::roads::Road;
use super::scenery::{Decoration, Scenery};
use super::slash::{self, BLADE_HEIGHT, Slash};
use super::staging::Staging;
use super::taps::Taps;
use super::target::{self, Ring};
use super::{chased, sounds};
use crate::engine::audio::conductor::Conductor;
use crate::engine::audio::{Cue, Effect, Sound, SoundTiming, Tune};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{age, progress};
use crate::engine::graphics::shake::Shake;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::{Finger, Haptic, Key, Phase, Tap, ThumbKey};
use crate::engine::rules::{Outcome, Rank, Rules};
use crate::engine::sim::{Seed, Tick};
use crate::engine::widgets::banner;
use crate::modes::run::rules::{Command, Gait, Grade, MOST_ONI, OniRun, PACK_CAPACITY, RunEvent};
use crate::shell::view::{DrawOptions, GameInput, GameView, Response};
use crate::world::hud::{Counter, Row};

/// The music is at full intensity from this combo.
const FULL_MUSIC_COMBO: f32 = 16.0;
/// A GREAT cut of a full pack throws this many more oni into the distance.
const DISTANT_ONI: usize = 8;

pub struct RunView {
    time: f64,
    staging: Staging,
    hero: Hero,
    ghost: Option<Ghost>,
    slash: Option<Slash>,
    bursts: Bursts,
    callout: Option<Callout>,
    shake: Shake,
    flash: Flash,
    overhead: Overhead,
    counter: Counter,
    taps: Taps,
    lesson: Option<Lesson>,
    ending: Option<Ending>,
    conductor: Conductor,
    /// When the next pack comes into reach. Only an event can change that, so it is kept between them.
    next_due: Option<f64>,
    sound_lead: f64,
    /// When the drum counts, latest last. Some may be ahead, because a count is sent before it is heard.
    drummed_at: [f64; 4],
    was_locked: bool,
}

impl GameView<OniRun> for RunView {
    fn input(&mut self, input: GameInput, game: &OniRun) -> Response<Command> {
        match input {
            GameInput::Finger(Finger { phase: Phase::Down, .. }, tap) | GameInput::Key(Key::Confirm, tap) => {
                self.tap(tap, game).into()
            }
            GameInput::ThumbKey(ThumbKey::Second, true, time) => {
                shot_by_a_button(game, time).map(Command::Shoot).into()
            }
            _ => Response::Ignored,
        }
    }

    fn react(&mut self, event: &RunEvent, game: &OniRun, cues: &mut Vec<Cue>) {
        let (time, camera) = (game.now().seconds(), self.camera(game));
        let impact = impact_point(&camera, game);
        sounds::of_event(event, game.score().combo, cues);
        self.overhead.react(event, &camera, game, cues);
        self.taps.react(event);
        self.callout = Callout::after(self.callout.take(), event, time);
        if let Some(lesson) = &mut self.lesson {
            lesson.react(event, time);
        }
        // A tick can bring any number of taps, and by themselves they move no pack.
        if !matches!(event, RunEvent::Swing { .. } | RunEvent::Refused | RunEvent::Miss(_)) {
            self.look_ahead(game);
        }
        match event {
            RunEvent::Swing { side } => {
                self.hero.begin(Move::Swinging(*side), time);
                self.slash = Some(Slash::new(*side, None, time));
            }
            RunEvent::Cut(cut) => {
                self.hero.begin(Move::cutting(cut.side, cut.grade), time);
                self.slash = Some(Slash::new(cut.side, Some(cut.grade), time));
                let blow = Blow {
                    fan: Fan::of(cut.grade, game.packs().any(|pack| !pack.is_escaping())),
                    blowout: &cut.blowout,
                    centre: impact,
                    time,
                };
                self.bursts.add(blow, chased::crowd(&cut.pack, impact.x).bodies(time));
                self.counter.count_up(game.score().points, cut.points, time);
                let crowd = 0.6 + 0.04 * cut.count as f32;
                self.shake.kick(time, crowd * if cut.grade == Grade::Great { 1.0 } else { 0.45 }, impact);
                if cut.grade == Grade::Great {
                    self.flash.begin(time);
                    // The sky is left clear while there is a saucer to find in it.
                    let is_grand = cut.count as usize == MOST_ONI && game.saucer().is_none();
                    self.bursts.fill_the_sky(impact, if is_grand { DISTANT_ONI } else { 0 }, time);
                }
            }
            RunEvent::Hit(hit) => {
                self.hero.throw_a_star(time);
                self.counter.count_up(game.score().points, hit.points, time);
            }
            RunEvent::Miss(_) => self.hero.throw_a_star(time),
            RunEvent::Whiff { .. } => self.hero.begin(Move::Stumbling, time),
            RunEvent::Landed if game.outcome() == Some(Outcome::Lost) => self.hero.begin(Move::Dazed, time),
            RunEvent::Landed => self.hero.begin(Move::Running, time),
            RunEvent::Collision => {
                self.shake.kick(time, 1.0, impact);
                self.hero.bump(&camera, time);
            }
            _ => {}
        }
    }

    fn haptic(event: &RunEvent) -> Option<Haptic> {
        match event {
            RunEvent::Cut(cut) if cut.grade == Grade::Great => Some(Haptic::Firm),
            RunEvent::Cut(_) | RunEvent::Hit(_) => Some(Haptic::Light),
            RunEvent::Collision => Some(Haptic::Heavy),
            _ => None,
        }
    }

    fn advance(&mut self, time: f64, game: &OniRun, cues: &mut Vec<Cue>) {
        let before = std::mem::replace(&mut self.time, time);
        if game.outcome().is_some() && self.ending.is_none() {
            self.ending = Some(Ending::new(
                time,
                game,
                game.score().kills,
                game.runner().stopping_point(),
                game.runner().is_thrown(),
            ));
            self.look_ahead(game);
        }
        self.hero.advance(&self.camera(game), age(time, before), footing(game), cues);
        self.bursts.advance(time);
        self.overhead.advance(time);
        match &self.ending {
            Some(ending) => ending.sound_landings(before, time, cues),
            None if time > before => self.cue_timed_sounds(before, game, cues),
            None => {}
        }
    }

    fn has_finished_lesson(&self, _: &OniRun) -> bool {
        self.lesson.as_ref().is_some_and(Lesson::is_finished)
    }

    fn fit(&mut self, viewport: &Viewport) {
        self.staging = Staging::of(viewport);
        self.bursts.staging = self.staging;
    }

    fn set_sound_timing(&mut self, timing: SoundTiming) {
        self.sound_lead = timing.lead;
    }

    fn time_rate(&self) -> f64 {
        self.lesson.as_ref().map_or(1.0, |lesson| lesson.time_rate(self.time))
    }

    fn draw(&self, game: &OniRun, options: DrawOptions, canvas: &mut Canvas) {
        let camera = self.camera(game);
        canvas.in_scene(|canvas| {
            canvas.within(self.shake.camera(self.time, options.calm), |canvas| {
                self.draw_road(canvas, &camera, game, options)
            });
            chased::draw_warnings(canvas, &camera, game);
            if let Some(callout) = &self.callout {
                callout.draw(canvas, &camera, 1.0);
            }
            self.overhead.draw(canvas, &camera, game);
            if let Some(lesson) = &self.lesson {
                lesson.draw(canvas, &camera, game);
            }
        });
        if options.hides_the_hud {
            return;
        }
        if let Some(row) = Row::new(canvas.viewport.safe, self.since_end()) {
            hud::draw(canvas, row, &self.counter, self.time, game);
        }
        if let Some(lesson) = &self.lesson {
            lesson.draw_words(canvas, &camera);
        }
        if game.outcome() == Some(Outcome::Won) {
            banner(canvas, canvas.language.get(Text::TIME_UP), self.since_end(), 0.85);
        }
        if options.shows_results {
            self.taps.draw(canvas, game, self.since_end());
        }
    }
}

impl RunView {
    pub fn new(game: &OniRun, seed: Seed, lesson: bool) -> Self {
        let mut view = Self {
            time: 0.0,
            staging: Staging::WIDE,
            hero: Hero::new(),
            ghost: None,
            slash: None,
            bursts: Bursts::new(seed.stream("effects")),
            callout: None,
            shake: Shake::new(),
            flash: Flash::new(Flash::SAFE_GAP),
            overhead: Overhead::new(seed.stream("wrecks")),
            counter: Counter::new(),
            taps: Taps::default(),
            lesson: lesson.then(Lesson::new),
            ending: None,
            conductor: Conductor::new(Tune::RUN).with_count_in(Sound::COUNT_IN),
            next_due: None,
            sound_lead: 0.0,
            drummed_at: [f64::MIN; _],
            was_locked: false,
        };
        view.look_ahead(game);
        view
    }

    pub fn with_ghost(self, ghost: Option<Ghost>) -> Self {
        Self { ghost, ..self }
    }

    fn tap(&mut self, tap: Tap, game: &OniRun) -> Option<Command> {
        if let Some(shot) = self.overhead.claim(tap, &self.camera(game), game) {
            return Some(Command::Shoot(shot));
        }
        self.lesson.as_mut().is_none_or(|lesson| lesson.allows_tap(tap.time)).then_some(Command::Swing)
    }

    fn camera(&self, game: &OniRun) -> Camera {
        Camera::new(self.time, game, self.ending.as_ref().map_or(0.0, |ending| ending.aside(self.time)), self.staging)
    }

    /// Seconds since the run ended, or zero while it goes on.
    fn since_end(&self) -> f32 {
        self.ending.as_ref().map_or(0.0, |ending| ending.age(self.time))
    }

    fn look_ahead(&mut self, game: &OniRun) {
        self.next_due = game.next_due().map(Tick::seconds);
        if let Some(lesson) = &mut self.lesson {
            lesson.expect(self.next_due);
        }
    }

    /// Cues the music, the count-in for the next pack, and the sounds of the clock and of the locked sword.
    fn cue_timed_sounds(&mut self, before: f64, game: &OniRun, cues: &mut Vec<Cue>) {
        let thickness = (game.score().combo as f32 / FULL_MUSIC_COMBO).min(1.0);
        if let Some(count) = self.conductor.conduct(self.time + self.sound_lead, self.next_due, thickness, cues) {
            self.drummed_at[0] = count;
            self.drummed_at.rotate_left(1);
        }

        let warning = game.clock().is_some_and(|clock| self.time >= clock.seconds() - LAST_SECONDS);
        if warning && self.time.floor() > before.floor() {
            cues.push(Effect::new(Sound::CLAPPER).gain(0.5).pan(0.5).into());
        }
        let is_locked = game.lock_left().is_some();
        if std::mem::replace(&mut self.was_locked, is_locked) && !is_locked && !game.runner().is_thrown() {
            cues.push(Sound::READY.into());
        }
    }

    fn draw_road(
        &self,
        canvas: &mut Canvas,
        camera: &Camera,
        game: &OniRun,
        DrawOptions { calm, outfit, .. }: DrawOptions,
    ) {
        // The light stays as it was when the run ended.
        let hour = Hour::at(self.time - f64::from(self.since_end()));
        // A learner would take a firework for a cue.
        let decoration = if self.lesson.is_some() { Decoration::Plain } else { Decoration::of(game) };
        let scenery = Scenery::new(camera, hour, Road::of(outfit), decoration);
        let impact = impact_point(camera, game);
        scenery.draw_behind(canvas);
        self.bursts.draw_far(canvas, self.time);
        if let Some(age) = self.flash.age(self.time, calm) {
            slash::draw_rays(canvas, self.staging, impact + vec2(-110.0, 50.0), age);
        }
        let drummed_at = self.drummed_at.into_iter().rfind(|&count| count <= self.time).unwrap_or(f64::MIN);
        let (since_drum, opacity) = (age(self.time, drummed_at), progress(self.since_end(), 0.3, 0.0));
        Ring { x: impact.x, since_drum, lock: game.lock_left(), opacity }.draw(canvas);
        for pack in game.packs() {
            let x = camera.x_of_pack(pack);
            canvas.within(self.staging.on_the_road(x), |canvas| chased::crowd(pack, x).draw_shadows(canvas, self.time));
            target::draw_mark(canvas, self.staging, x, 1.0, f32::from(!pack.is_escaping()), self.time);
        }
        if let Some(ending) = &self.ending {
            ending.draw(canvas, camera);
        }
        if let Some(slash) = &self.slash {
            slash.draw_stroke(canvas, camera);
        }
        // The burst goes behind the packs, so that it never hides the next one.
        self.bursts.draw(canvas, self.time);
        if let Some(slash) = &self.slash {
            slash.draw_spark(canvas, self.time, impact - vec2(30.0, 10.0));
        }
        let mut packs: ArrayVec<_, { PACK_CAPACITY as usize }> = game.packs().collect();
        // On the winding road a nearer pack stands in front of a farther one.
        if self.staging.is_upright() {
            packs.sort_unstable_by(|a, b| b.position.0.total_cmp(&a.position.0));
        }
        for pack in packs {
            let (placement, height) =
                (self.staging.on_the_road(camera.x_of_pack(pack)), self.overhead.height_of(pack, self.time));
            canvas.within(placement, |canvas| chased::draw(canvas, camera, game, pack, height));
        }
        self.ghost.iter().for_each(|ghost| ghost.draw(canvas, camera, self.time, self.since_end()));
        self.hero.draw(canvas, camera, footing(game));
        scenery.draw_in_front(canvas);
    }
}

fn footing(game: &OniRun) -> Footing {
    Footing {
        speed: game.runner().speed.0 as f32,
        height: if let Gait::Thrown { height, .. } = game.runner().gait { height.0 as f32 * METRE } else { 0.0 },
        is_stumbling: game.lock_left().is_some(),
        is_frozen: game.contact().is_some(),
        is_heard: true,
        is_proud: game.outcome().map(|_| game.ranks().overall != Rank::Fail),
    }
}

fn impact_point(camera: &Camera, game: &OniRun) -> Vec2 {
    vec2(camera.x_ahead(game.reach()), BLADE_HEIGHT)
}

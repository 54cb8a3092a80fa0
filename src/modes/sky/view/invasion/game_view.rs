//! Passes each event to the pieces that show it, and draws them in order.

use glam::{FloatExt, vec2};

use super::bursts::Bursts;
use super::powers::Powers;
use super::ship::{self, ShipView};
use super::shore::{self, Shore};
use super::teacher::Teacher;
use super::{cones, ending, raiders, sounds};
use crate::engine::audio::conductor::Conductor;
use crate::engine::audio::{Cue, Effect, Sound, Tune};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, TEAL};
use crate::engine::graphics::motion::{age, ease_in_out, progress};
use crate::engine::graphics::popups::Words;
use crate::engine::graphics::shake::Shake;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Haptic;
use crate::engine::rules::{Outcome, Rank, Rules};
use crate::engine::sim::Seed;
use crate::engine::widgets::banner;
use crate::modes::sky::rules::invasion::{Choice, Invasion, InvasionEvent, Mount, Power, ShipNews};
use crate::modes::sky::topics::Topics;
use crate::modes::sky::view::archer::Archer;
use crate::modes::sky::view::camera::{Camera, FIELD};
use crate::modes::sky::view::coast::Coast;
use crate::modes::sky::view::cursor::{Cursor, Targets};
use crate::modes::sky::view::ghost::Ghost;
use crate::modes::sky::view::hour::Hour;
use crate::modes::sky::view::hud::{Hud, Readings, RoundProgress};
use crate::modes::sky::view::storm;
use crate::shell::view::{DrawOptions, GameInput, GameView, Response};
use crate::world::hud::Row;
use crate::world::sim::Shot;

/// How much the music's intensity rises with each round, and with each step of the multiplier.
const MUSIC_PER_ROUND: f32 = 0.05;
const MUSIC_PER_MULTIPLIER: f32 = 0.12;
/// The sky closes this share of the gap to its round's hour in each second.
const HOUR_RATE: f32 = 0.7;

pub struct InvasionView {
    time: f64,
    /// The rate of the clock, as slow time has it.
    power_rate: f64,
    /// The round whose hour the sky shows, which follows the real one gradually.
    hour: f32,
    archer: Archer,
    ghost: Option<Ghost>,
    cursor: Cursor,
    bursts: Bursts,
    shore: Shore,
    ship: ShipView,
    powers: Powers,
    shake: Shake,
    hud: Hud,
    teacher: Teacher,
    ended_at: Option<f64>,
    conductor: Conductor,
    /// The music keeps its tempo while the game's clock is slowed.
    music_time: f64,
}

impl GameView<Invasion> for InvasionView {
    fn input(&mut self, input: GameInput, game: &Invasion) -> Response<Shot> {
        let shot = self.cursor.input(input, |time| targets(game, time));
        shot.and_then(|(shot, time)| self.teacher.help(shot, game, time)).into()
    }

    fn react(&mut self, event: &InvasionEvent, game: &Invasion, cues: &mut Vec<Cue>) {
        let time = game.now().seconds();
        sounds::of_event(event, time, cues);
        self.bursts.react(event, game, time);
        self.shore.react(event, time);
        self.ship.react(event, game.ship(), time);
        self.powers.react(event, game, time);
        match *event {
            InvasionEvent::Round { .. } => self.hud.begin_a_round(time),
            InvasionEvent::Arrow { place } => self.archer.loose(FIELD.place(place), time),
            InvasionEvent::Hit { points, chain, raider, .. } => {
                self.hud.count_up(game.score(), points, time);
                self.shake.kick(time, (0.35 + 0.08 * chain as f32).min(1.0), FIELD.place(raider.position(time)));
            }
            InvasionEvent::Mothership { state: ShipNews::Hit | ShipNews::Falls, points, place, .. } => {
                self.hud.count_up(game.score(), points, time);
                self.shake.kick(time, 0.8, FIELD.place(place));
            }
            InvasionEvent::Rescue { rescues, gives_a_life, .. } => {
                let to_come = game.tuning().abduction.rescues_per_life;
                let words = match to_come - rescues % to_come {
                    _ if gives_a_life => Words::Plain(Text::INVASION_LIFE_BACK),
                    left if left < to_come && game.lives() < game.tuning().lives => {
                        Words::Filled(Text::INVASION_RESCUES_TO_GO, left)
                    }
                    _ => Words::Plain(Text::INVASION_RESCUED),
                };
                self.bursts.say(words, TextStyle::brush(44.0, GOLD), FIELD.origin - vec2(0.0, 130.0), time);
            }
            _ if costs_a_life(event) => {
                self.hud.lose_a_life(time);
                self.archer.dismay(time);
                self.shake.kick(time, 1.0, FIELD.origin);
            }
            _ => {}
        }
    }

    fn haptic(event: &InvasionEvent) -> Option<Haptic> {
        match event {
            InvasionEvent::Hit { doom, .. } if doom.link == doom.links && doom.links > 2 => Some(Haptic::Firm),
            InvasionEvent::Hit { .. } | InvasionEvent::Shield { .. } => Some(Haptic::Light),
            InvasionEvent::Mothership { state: ShipNews::Hit, .. } => Some(Haptic::Firm),
            _ => costs_a_life(event).then_some(Haptic::Heavy),
        }
    }

    fn advance(&mut self, time: f64, game: &Invasion, cues: &mut Vec<Cue>) {
        let before = std::mem::replace(&mut self.time, time);
        let elapsed = age(time, before);
        self.bursts.advance(time);
        self.power_rate = game.time_rate();
        self.hour = self.hour.lerp(hour_of(game), 1.0 - (-HOUR_RATE * elapsed).exp());
        if game.outcome().is_some() {
            self.ended_at.get_or_insert(time);
            return self.shore.let_go(time);
        }
        self.shore.advance(game, time);
        self.teacher.watch(game, time);
        let next =
            game.raiders().filter(|raider| raider.is_flying(time)).min_by_key(|raider| raider.saucer.flight.ends);
        self.archer.follow(next.map(|raider| FIELD.place(raider.position(time))), time, elapsed);
        if storm::strikes(Hour::of_round(self.hour).storm, before, time) {
            cues.push(Effect::new(Sound::COLLAPSE).pitch(0.6).gain(0.35).delay(0.3).into());
        }
        if let Some(dawn) = game.dawn().map(|dawn| dawn.seconds()) {
            let bangs = ending::fireworks(age(time, dawn)) > ending::fireworks(age(before, dawn));
            cues.extend(bangs.then(|| Cue::from(Effect::new(Sound::BLAST).pitch(0.8))));
        }
        if elapsed > 0.0 {
            self.play_the_music(game, elapsed, cues);
        }
    }

    fn has_finished_lesson(&self, _: &Invasion) -> bool {
        self.teacher.has_finished_the_lesson()
    }

    fn time_rate(&self) -> f64 {
        if self.ended_at.is_some() { 1.0 } else { self.power_rate.min(self.teacher.time_rate(self.time)) }
    }

    fn draw(&self, game: &Invasion, DrawOptions { calm, hides_the_hud, .. }: DrawOptions, canvas: &mut Canvas) {
        let camera = Camera(game.field(), canvas.viewport).shaken(self.shake.jolt(self.time, calm));
        canvas.in_scene(|canvas| canvas.within(camera, |canvas| self.draw_scene(canvas, game, calm)));
        if hides_the_hud {
            return;
        }
        if let Some(row) = Row::new(canvas.viewport.safe, self.since_end()) {
            self.hud.draw(canvas, row, readings(game), self.time);
        }
        match (game.outcome(), self.since_dawn(game)) {
            (None, Some(since)) => ending::draw_words(canvas, game, since),
            (None, None) => {
                self.teacher.draw_words(canvas, game, self.time);
                self.hud.draw_banner(canvas, game.round(), game.ship().map(ship::name), self.time);
            }
            _ if game.lives() == 0 => banner(canvas, canvas.language.get(Text::SKY_OVER), self.since_end(), 0.75),
            _ => {}
        }
    }
}

impl InvasionView {
    pub fn new(game: &Invasion, seed: Seed, untaught: Topics, lesson: bool) -> Self {
        Self {
            time: 0.0,
            power_rate: 1.0,
            hour: hour_of(game),
            archer: Archer::new(),
            ghost: None,
            cursor: Cursor::new(game.field()),
            bursts: Bursts::new(game, seed),
            shore: Shore::new(),
            ship: ShipView::new(),
            powers: Powers::new(),
            shake: Shake::new(),
            hud: Hud::new(),
            teacher: Teacher::new(untaught, lesson),
            ended_at: None,
            conductor: Conductor::new(Tune::INVASION),
            music_time: 0.0,
        }
    }

    pub fn with_ghost(self, ghost: Option<Ghost>) -> Self {
        Self { ghost, ..self }
    }

    /// Zero while the game goes on.
    fn since_end(&self) -> f32 {
        self.ended_at.map_or(0.0, |ended_at| age(self.time, ended_at))
    }

    fn since_dawn(&self, game: &Invasion) -> Option<f32> {
        game.dawn().map(|dawn| age(self.time, dawn.seconds()))
    }

    fn play_the_music(&mut self, game: &Invasion, elapsed: f32, cues: &mut Vec<Cue>) {
        let by_the_round =
            MUSIC_PER_ROUND * game.round() as f32 + MUSIC_PER_MULTIPLIER * (game.score().multiplier() - 1) as f32;
        let (tune, intensity) = match game.ship() {
            Some(ship) => (Tune::FLAGSHIP, 1.3 - f32::from(ship.health) / f32::from(ship.full_health)),
            None if game.dawn().is_some() => (Tune::SKY, 0.3),
            None => (Tune::INVASION, by_the_round),
        };
        if tune != self.conductor.tune() {
            self.conductor = Conductor::new(tune);
        }
        self.music_time += f64::from(elapsed) / self.time_rate().max(0.1);
        self.conductor.conduct(
            self.music_time,
            None,
            if self.time_rate() < 1.0 { 0.0 } else { intensity.min(1.0) },
            cues,
        );
    }

    fn draw_scene(&self, canvas: &mut Canvas, game: &Invasion, calm: bool) {
        let (time, since_end, since_dawn) = (self.time, self.since_end(), self.since_dawn(game));
        let coast =
            Coast::new(Camera(game.field(), canvas.viewport).in_view(), time, since_end, Hour::of_round(self.hour));
        let (is_on, chains) = (game.outcome().is_none(), game.chains(time));
        let is_proud = game.outcome() == Some(Outcome::Won) || game.rank() != Rank::Fail;

        coast.draw_distance(canvas, calm);
        since_dawn.into_iter().for_each(|since| ending::draw_fireworks(canvas, game, since));
        self.ship.draw_wreck(canvas, time);
        coast.draw_shallows(canvas);
        if is_on {
            shore::draw_beams(canvas, game, time);
        }
        self.shore.draw(canvas, game, coast, since_dawn.is_some(), time);
        let pose = since_dawn.map(|since| (since, true)).or(self.ended_at.map(|_| (since_end, is_proud)));
        self.ghost.iter().for_each(|ghost| ghost.draw(canvas, coast.perch(), time, since_end));
        self.archer.draw(canvas, coast.perch(), time, pose);
        coast.draw_shore(canvas);
        let slowness = game.left_of(Power::Slow);
        if is_on && slowness > 0.0 {
            canvas.wash(TEAL.fade(0.16 * progress(slowness, 0.0, 0.08) * progress(slowness, 1.0, 0.96)));
        }
        if let Some(ship) = game.ship() {
            self.ship.draw(canvas, ship, ease_in_out(progress(since_end, 0.3, 1.3)), time);
        }
        if is_on {
            cones::draw(canvas, &chains, game.ship(), time);
            game.raiders().for_each(|raider| raiders::draw_trail(canvas, raider, time));
        }
        self.bursts.draw_behind(canvas, game, time);
        self.bursts.draw_losses(canvas, time);
        // Nothing may hide what can still be hit. When the game ends, it all goes into the distance.
        let size = progress(since_end, 0.8, 0.5);
        game.lanterns().for_each(|lantern| raiders::draw_lantern(canvas, lantern, size, time));
        game.raiders().for_each(|raider| raiders::draw(canvas, raider, size, time));
        if is_on {
            self.powers.draw(canvas, game, time);
            since_dawn.into_iter().for_each(|since| ending::draw_choices(canvas, game, since, time));
            self.teacher.draw(
                canvas,
                game,
                time,
                self.cursor.astray(targets(game, time)).filter(|_| !canvas.controls.points()),
            );
            cones::draw_counts(canvas, game, &chains, time);
            self.cursor.draw(canvas, targets(game, time));
        }
    }
}

fn costs_a_life(event: &InvasionEvent) -> bool {
    matches!(event, InvasionEvent::Burn { .. })
        || matches!(event, InvasionEvent::Escape { raider, .. } if raider.is_a_threat)
}

/// The dawn comes after the last round, and the rounds that are played on have the hours of those that they repeat.
fn hour_of(game: &Invasion) -> f32 {
    (game.tuning().repeated(game.round()) + u32::from(game.dawn().is_some())) as f32
}

fn readings(game: &Invasion) -> Readings {
    let progress = match (game.ship(), game.waves()) {
        (Some(ship), _) => RoundProgress::ShipHealth(f32::from(ship.health) / f32::from(ship.full_health)),
        (None, (begun, all)) => RoundProgress::Waves(begun, all),
    };
    Readings { score: game.score(), round: game.round(), progress, lives: (game.lives(), game.tuning().lives) }
}

fn targets(game: &Invasion, time: f64) -> impl Targets {
    let raiders =
        game.raiders().filter(move |it| it.is_flying(time)).map(move |it| (it.position(time), 2.0 * it.radius()));
    let mounts = game.ship().into_iter().flat_map(move |ship| ship.targets(time));
    let mounts = mounts.map(|(_, mount)| (mount.flight.from, Mount::WIDTH.0 as f32));
    let choices = game.choices().map(|(_, place)| (place, 2.0 * Choice::RADIUS));
    raiders.chain(mounts).chain(choices).map(|(place, width)| (FIELD.place(place), FIELD.metre * width))
}

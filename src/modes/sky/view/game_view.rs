//! Passes each event to the pieces that show it, and draws them in order.

use super::archer::Archer;
use super::camera::{Camera, FIELD};
use super::coast::Coast;
use super::cursor::{Cursor, Targets};
use super::ghost::Ghost;
use super::hour::MOONLIGHT;
use super::hud::{Hud, Readings, RoundProgress};
use super::marks::Marks;
use super::pilots::Row::{Far, Near};
use super::{pilots, sounds};
use crate::engine::audio::conductor::Conductor;
use crate::engine::audio::{Cue, Tune};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::age;
use crate::engine::graphics::shake::Shake;
use crate::engine::graphics::strings::Text;
use crate::engine::input::Haptic;
use crate::engine::rules::{Outcome, Rank, Rules};
use crate::engine::sim::Seed;
use crate::engine::widgets::banner;
use crate::modes::sky::rules::invasion::Field;
use crate::modes::sky::rules::{SkyEvent, SkyHunt, TRIALS};
use crate::shell::view::{DrawOptions, GameInput, GameView, Response};
use crate::world::hud::Row;
use crate::world::saucers;
use crate::world::sim::{SaucerKind, Shot};

/// How much the music's intensity rises with each round, and with each step of the multiplier.
const MUSIC_PER_ROUND: f32 = 0.13;
const BAND_PER_MULTIPLIER: f32 = 0.15;

pub struct SkyView {
    time: f64,
    archer: Archer,
    ghost: Option<Ghost>,
    cursor: Cursor,
    marks: Marks,
    shake: Shake,
    hud: Hud,
    ended_at: Option<f64>,
    conductor: Conductor,
}

impl GameView<SkyHunt> for SkyView {
    fn input(&mut self, input: GameInput, game: &SkyHunt) -> Response<Shot> {
        self.cursor.input(input, |time| targets(game, time)).map(|(shot, _)| shot).into()
    }

    fn react(&mut self, event: &SkyEvent, game: &SkyHunt, cues: &mut Vec<Cue>) {
        let time = game.now().seconds();
        sounds::of_event(event, game, time, cues);
        self.marks.react(event, game, time);
        match event {
            SkyEvent::Hit(hit) => {
                let place = FIELD.find(&hit.saucer, time);
                self.archer.loose(place, time);
                self.hud.count_up(game.score(), hit.points, time);
                self.shake.kick(time, 0.45 + 0.1 * game.score().multiplier().min(4) as f32, place);
            }
            SkyEvent::Miss { shot, .. } => self.archer.loose(FIELD.place(shot.point()), time),
            SkyEvent::Escape { .. } => {
                self.archer.dismay(time);
                self.hud.lose_a_life(time);
                self.shake.kick(time, 1.0, FIELD.origin);
            }
            SkyEvent::Round { .. } => self.hud.begin_a_round(time),
            SkyEvent::Trial { .. } | SkyEvent::Launch(_) => {}
        }
    }

    fn haptic(event: &SkyEvent) -> Option<Haptic> {
        match event {
            SkyEvent::Hit(hit) if hit.kind == SaucerKind::Red => Some(Haptic::Firm),
            SkyEvent::Hit(_) => Some(Haptic::Light),
            SkyEvent::Escape { .. } => Some(Haptic::Heavy),
            _ => None,
        }
    }

    fn advance(&mut self, time: f64, game: &SkyHunt, cues: &mut Vec<Cue>) {
        let before = std::mem::replace(&mut self.time, time);
        self.marks.advance(time);
        if game.outcome().is_some() {
            let (ended_at, hits) = (*self.ended_at.get_or_insert(time), game.score().hits);
            cues.extend(pilots::splash(hits, age(before, ended_at), age(time, ended_at)));
            return;
        }
        let next = game.saucers().min_by_key(|saucer| saucer.flight.ends);
        self.archer.follow(next.map(|saucer| FIELD.find(saucer, time)), time, age(time, before));
        if time > before {
            let band = MUSIC_PER_ROUND * (game.round() - 1) as f32
                + BAND_PER_MULTIPLIER * (game.score().multiplier() - 1) as f32;
            self.conductor.conduct(time, None, band.min(1.0), cues);
        }
    }

    /// The mode's lesson is Invasion's.
    fn has_finished_lesson(&self, _: &SkyHunt) -> bool {
        false
    }

    fn draw(&self, game: &SkyHunt, DrawOptions { calm, hides_the_hud, .. }: DrawOptions, canvas: &mut Canvas) {
        let camera = Camera(Field::Wide, canvas.viewport).shaken(self.shake.jolt(self.time, calm));
        canvas.in_scene(|canvas| canvas.within(camera, |canvas| self.draw_scene(canvas, game)));
        if hides_the_hud {
            return;
        }
        if let Some(row) = Row::new(canvas.viewport.safe, self.since_end()) {
            let (progress, lives) = (RoundProgress::Waves(game.trial(), TRIALS), (game.lives(), game.tuning().lives));
            self.hud.draw(
                canvas,
                row,
                Readings { score: game.score(), round: game.round(), progress, lives },
                self.time,
            );
        }
        match game.outcome() {
            None => self.hud.draw_banner(canvas, game.round(), None, self.time),
            Some(Outcome::Lost) => banner(canvas, canvas.language.get(Text::SKY_OVER), self.since_end(), 0.75),
            Some(_) => {}
        }
    }
}

impl SkyView {
    pub fn new(seed: Seed) -> Self {
        Self {
            time: 0.0,
            archer: Archer::new(),
            ghost: None,
            cursor: Cursor::new(Field::Wide),
            marks: Marks::new(seed.stream("effects")),
            shake: Shake::new(),
            hud: Hud::new(),
            ended_at: None,
            conductor: Conductor::new(Tune::SKY),
        }
    }

    pub fn with_ghost(self, ghost: Option<Ghost>) -> Self {
        Self { ghost, ..self }
    }

    /// Zero while the game goes on.
    fn since_end(&self) -> f32 {
        self.ended_at.map_or(0.0, |ended_at| age(self.time, ended_at))
    }

    fn draw_scene(&self, canvas: &mut Canvas, game: &SkyHunt) {
        let (time, since_end, in_view) = (self.time, self.since_end(), Camera(Field::Wide, canvas.viewport).in_view());
        let coast = Coast::new(in_view, time, since_end, MOONLIGHT);
        let pilots =
            |canvas: &mut Canvas, row| pilots::draw(canvas, row, coast.perch(), game.score().hits, since_end, time);
        // Saucers that outlast the game fly on, until they are under the waves or out of sight.
        let flying = game.saucers().filter(|saucer| age(time, saucer.flight.ends.seconds()) < 0.25);
        // Nothing may hide a saucer that can still be hit.
        let hulls = |canvas: &mut Canvas, sinking: bool| {
            for saucer in flying.clone().filter(|saucer| (time > saucer.flight.ends.seconds()) == sinking) {
                saucers::draw_hull(canvas, saucer, FIELD.find(saucer, time), FIELD.width(saucer), time);
            }
        };

        coast.draw_distance(canvas, false);
        flying.clone().for_each(|saucer| saucers::draw_trail(canvas, FIELD, saucer, time, 1.0));
        pilots(canvas, Far);
        self.marks.draw_behind(canvas, time);
        hulls(canvas, true);
        coast.draw_shallows(canvas);
        pilots(canvas, Near);
        self.ghost.iter().for_each(|ghost| ghost.draw(canvas, coast.perch(), time, since_end));
        self.archer.draw(canvas, coast.perch(), time, self.ended_at.map(|_| (since_end, game.rank() != Rank::Fail)));
        coast.draw_shore(canvas);
        self.marks.draw_losses(canvas, time);
        hulls(canvas, false);
        if game.outcome().is_none() {
            self.cursor.draw(canvas, targets(game, time));
        }
    }
}

fn targets(game: &SkyHunt, time: f64) -> impl Targets {
    game.saucers().map(move |saucer| (FIELD.find(saucer, time), FIELD.width(saucer)))
}

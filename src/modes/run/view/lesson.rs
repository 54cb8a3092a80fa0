//! The first packs slow down and show when to tap.

use glam::{FloatExt, Vec2, vec2};

use super::camera::Camera;
use super::perspective::GROUND;
use super::target;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, progress};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets::character_box;
use crate::modes::run::rules::{OniRun, RunEvent};
use crate::world::teaching;

/// The slowest that the clock runs for each pack of the lesson. It stops for the first two, until the player taps.
const SLOWEST: [f64; 4] = [0.0, 0.0, 0.2, 0.45];
/// While a pack waits, a tap earlier than this is ignored, because a miss would lock the sword.
const TOO_EARLY_SECONDS: f64 = 0.09;
const HERO_SIZE: Vec2 = vec2(200.0, 220.0);

pub struct Lesson {
    cuts: usize,
    /// When the next pack comes into reach.
    due: Option<f64>,
    tapped: bool,
    /// Whether the samurai ran into the last pack, in which case the next one waits again.
    fell: bool,
    held_back_at: f64,
    finished_at: Option<f64>,
}

impl Lesson {
    pub fn new() -> Self {
        Self { cuts: 0, due: None, tapped: false, fell: false, held_back_at: f64::MIN, finished_at: None }
    }

    pub fn is_finished(&self) -> bool {
        self.finished_at.is_some()
    }

    pub fn expect(&mut self, due: Option<f64>) {
        self.due = due.filter(|_| self.finished_at.is_none());
    }

    pub fn react(&mut self, event: &RunEvent, time: f64) {
        if matches!(event, RunEvent::Cut(_)) {
            (self.cuts, self.fell) = (self.cuts + 1, false);
            self.finished_at = self.finished_at.or((self.cuts == SLOWEST.len()).then_some(time));
        }
        self.fell |= matches!(event, RunEvent::Collision);
        self.tapped = match event {
            RunEvent::Swing { .. } => true,
            RunEvent::Cut(_) | RunEvent::Whiff { .. } | RunEvent::Collision | RunEvent::Refused => false,
            _ => self.tapped,
        };
    }

    pub fn allows_tap(&mut self, time: f64) -> bool {
        let too_early = self.slowest() == 0.0 && self.due.is_some_and(|due| due - time > TOO_EARLY_SECONDS);
        if too_early {
            self.held_back_at = time;
        }
        // The clock must run on after a tap, or the swing would come late or never.
        self.tapped |= !too_early && self.time_rate(time) < 1.0;
        !too_early
    }

    pub fn time_rate(&self, time: f64) -> f64 {
        self.due.filter(|_| !self.tapped).map_or(1.0, |due| teaching::time_rate(due - time, self.slowest()))
    }

    /// Draws a hand, and a circle that closes on the ring as the pack arrives.
    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, game: &OniRun) {
        let Some(wait) = self.due.map(|due| (due - camera.time) as f32) else { return };
        let shown = progress(wait, 1.3, 1.0).max(progress(age(camera.time, self.held_back_at), 0.6, 0.4));
        if shown == 0.0 || self.tapped {
            return;
        }
        // On a tablet there is little ground below the road, and the hand must keep above the advice.
        let below = (camera.staging.screen.max.y - GROUND - 290.0).min(190.0);
        let beside_the_ring = camera.staging.choose(vec2(290.0, -290.0), vec2(270.0, below));
        let tip = at(vec2(camera.x_ahead(game.reach()), GROUND) + beside_the_ring);
        let is_time = f64::from(wait) <= TOO_EARLY_SECONDS;
        let colour = if is_time { GOLD } else { WASHI };
        canvas.part(Part::HALO, tip.scaled(0.4), colour.fade(0.5 * shown));
        let closing = target::on_road(camera.x_ahead(game.reach())).scaled(1.1_f32.lerp(3.2, progress(wait, 0.0, 0.9)));
        canvas.part(Part::FX_REACH, closing, colour.fade(shown));
        teaching::draw_hand(canvas, tip, progress(wait, 0.0, 0.3), shown);
        let (word, size) = if is_time { (Text::TAP, 104.0) } else { (Text::RUN_WAIT, 64.0) };
        let style = TextStyle::brush(size, colour).outlined().fade(shown);
        canvas.text(canvas.language.get(word), tip.translation - vec2(0.0, 118.0), style);
    }

    /// Draws one line of advice, or a banner once the lesson is over.
    pub fn draw_words(&self, canvas: &mut Canvas, camera: &Camera) {
        let time = camera.time;
        if let Some(finished_at) = self.finished_at {
            teaching::draw_farewell(canvas, age(time, finished_at));
        } else if self.due.is_some() && time > 0.0 {
            let hero = character_box(canvas.viewport, at(vec2(camera.hero_x, GROUND)), HERO_SIZE);
            teaching::draw_advice(
                canvas,
                hero,
                if self.slowest() == 0.0 { Text::RUN_HINT_RING } else { Text::RUN_HINT_LATE },
            );
        }
    }

    fn slowest(&self) -> f64 {
        SLOWEST.get(self.cuts).map_or(1.0, |&slowest| if self.fell { 0.0 } else { slowest })
    }
}

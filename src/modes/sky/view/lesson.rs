//! The first saucers slow down under a pointing hand, and a line of advice follows the player's progress.

use glam::{FloatExt, Vec2, vec2};

use super::camera::{FIELD, steady};
use super::coast::PERCH;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::GOLD;
use crate::engine::graphics::motion::{Placement, age, at, progress};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::sim::Tick;
use crate::engine::widgets::character_box;
use crate::modes::sky::rules::SkyHunt;
use crate::world::sim::{Saucer, Shot};
use crate::world::teaching;

/// The slowest that the clock gets for each taught hit. The first two saucers wait for the tap.
const SLOWEST: [f64; 3] = [0.0, 0.0, 0.4];
/// A saucer is pointed out from this long after its launch, when it is near the top of its arc.
const POINTED_OUT_SECONDS: f64 = 1.15;
const RING_BREADTH: f32 = 2.0;
/// The advice ends with this many hits.
const ADVISED_HITS: u32 = 7;
const ARCHER_SIZE: Vec2 = vec2(150.0, 175.0);

pub struct Lesson {
    hits: u32,
    target: Option<Saucer>,
    /// The serial of a target that a shot is on its way to.
    doomed: Option<u32>,
    /// Whether a saucer has got away, in which case the next one waits again.
    has_lost_one: bool,
    held_back: u32,
    finished_at: Option<f64>,
}

impl Lesson {
    pub fn new() -> Self {
        Self { hits: 0, target: None, doomed: None, has_lost_one: false, held_back: 0, finished_at: None }
    }

    pub fn is_finished(&self) -> bool {
        self.finished_at.is_some()
    }

    pub fn watch(&mut self, game: &SkyHunt, time: f64) {
        (self.hits, self.has_lost_one) = (game.score().hits, game.lives() < game.tuning().lives);
        if self.hits as usize >= SLOWEST.len() {
            self.finished_at.get_or_insert(time);
        }
        let oldest = game.saucers().min_by_key(|saucer| saucer.serial);
        self.target = oldest.filter(|saucer| self.finished_at.is_none() && Some(saucer.serial) != self.doomed).copied();
    }

    /// Any tap inside the ring hits. A miss is ignored while saucers wait, because a stopped clock could not show it.
    pub fn help(&mut self, shot: Shot, time: f64) -> Option<Shot> {
        let generous = shot.widened(RING_BREADTH);
        if let Some(saucer) = self.target.take_if(|saucer| generous.strike(saucer, Tick::nearest(time)).is_some()) {
            (self.doomed, self.held_back) = (Some(saucer.serial), 0);
            return Some(generous);
        }
        self.held_back += u32::from(self.time_rate(time) == 0.0);
        (self.slowest() > 0.0).then_some(shot)
    }

    pub fn time_rate(&self, time: f64) -> f64 {
        self.wait(time).map_or(1.0, |wait| teaching::time_rate(wait, self.slowest()))
    }

    /// `stray_sight` is the place of a sight that has still to be moved to the saucer.
    pub fn draw(&self, canvas: &mut Canvas, time: f64, stray_sight: Option<Vec2>) {
        let (Some(saucer), Some(wait)) = (&self.target, self.wait(time)) else { return };
        let (centre, near) = (FIELD.find(saucer, time), progress(wait as f32, 0.6, 0.05));
        let shown = progress(near, 0.0, 0.4);
        if let Some(sight) = stray_sight {
            draw_the_way(canvas, sight, centre, shown);
        } else {
            canvas.part(Part::FX_REACH, at(centre).scaled(2.6.lerp(1.2, near)), GOLD.fade(shown));
            // The hand jabs at each tap that was ignored.
            let tip = centre + if canvas.controls.points() { vec2(20.0, 36.0) } else { vec2(0.0, 145.0) };
            teaching::draw_hand(canvas, at(tip), 1.0 - near + (self.held_back % 2) as f32, shown);
        }
        let style = TextStyle::brush(88.0, GOLD).outlined().fade(shown);
        canvas.text(
            canvas.language.get(if self.held_back > 0 || !canvas.controls.points() {
                Text::SKY_HERE
            } else {
                Text::TAP
            }),
            centre - vec2(0.0, 128.0),
            style,
        );
    }

    pub fn draw_words(&self, canvas: &mut Canvas, time: f64) {
        let advice = match self.hits {
            0 => Text::SKY_HINT_TAP,
            1..=2 => Text::SKY_HINT_LIVES,
            _ => Text::SKY_HINT_STREAK,
        };
        if time > 0.0 && self.hits < ADVISED_HITS {
            let hero = character_box(canvas.viewport, steady(canvas.viewport) * at(PERCH), ARCHER_SIZE);
            teaching::draw_advice(canvas, hero, advice);
        }
        if let Some(finished_at) = self.finished_at {
            // The next saucer comes soon, so the banner runs fast.
            teaching::draw_farewell(canvas, 1.4 * age(time, finished_at));
        }
    }

    fn wait(&self, time: f64) -> Option<f64> {
        self.target.map(|saucer| saucer.flight.launched.seconds() + POINTED_OUT_SECONDS - time)
    }

    fn slowest(&self) -> f64 {
        SLOWEST.get(self.hits as usize).map_or(1.0, |&slowest| if self.has_lost_one { 0.0 } else { slowest })
    }
}

/// Draws a row of arrowheads from the sight to the saucer.
fn draw_the_way(canvas: &mut Canvas, sight: Vec2, saucer: Vec2, opacity: f32) {
    let way = (saucer - sight).normalize_or_zero();
    for back in (90..sight.distance(saucer) as u16).step_by(50).map(f32::from) {
        let place = at(saucer - way * back).turned(way.to_angle().to_degrees()).scaled(0.9);
        let clear_of_the_sight = progress(sight.distance(saucer) - back, 60.0, 90.0);
        canvas.part(Part::ICON_NEXT, place, GOLD.fade(opacity * clear_of_the_sight));
    }
}

//! A stage's landscape, with its landmark and its weather.

use super::look::Look;
use super::weather;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::SUMI;
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::render::Ink;
use crate::modes::run::rules::journey::{Chart, Foe, Purpose, Setup, Weather};
use crate::modes::run::view::camera::Camera;
use crate::modes::run::view::daylight::{self, Hour};
use crate::modes::run::view::roads::Road;
use crate::modes::run::view::scenery::{Decoration, Scenery};

/// A landmark's x at the start of a stage. Beside a boss it is further left.
const LANDMARK_X: f32 = 1180.0;
const BESIDE_A_BOSS_X: f32 = 840.0;
/// A landmark creeps this far to the left as the stage goes by.
const LANDMARK_TRAVEL: f32 = 110.0;
const NIGHT: f32 = 2.0;
const BARS_PER_HOUR: f32 = 24.0;
const DARKNESS: f32 = 0.62;

#[derive(Clone, Copy)]
pub struct Backdrop {
    road: &'static Road,
    landmark: Option<(Part, f32)>,
    weather: Weather,
    hour: Hour,
    is_dark: bool,
    /// How far the hour moves on in the whole stage. At night it turns back.
    hours_passing: f32,
}

impl Backdrop {
    pub fn of(chart: &Chart) -> Self {
        let (look, x) = (Look::of(chart.road), if chart.has(Foe::Call) { BESIDE_A_BOSS_X } else { LANDMARK_X });
        let landmark = chart.landmark.map(|number| (look.landmarks[usize::from(number) - 1], x));
        Self {
            road: look.road,
            landmark,
            weather: chart.weather.unwrap_or(Weather::Drift),
            hour: Hour(chart.hour),
            is_dark: chart.dark,
            hours_passing: 0.0,
        }
    }

    /// A marathon is long enough for days and nights to go by.
    pub fn of_a_game(Setup { level, purpose, .. }: &Setup) -> Self {
        let hours_passing = if *purpose == Purpose::Marathon { level.bars.len() as f32 / BARS_PER_HOUR } else { 0.0 };
        Self { hours_passing, ..Self::of(level) }
    }

    /// The same landscape with Fuji in it, for a scene that has not painted the landmark at its full size.
    pub fn without_its_landmark(self) -> Self {
        Self { landmark: None, ..self }
    }

    /// Draws the landscape, and between its layers whatever `draw_on_the_road` draws. `through` is how much of the
    /// stage has gone by, from 0 to 1.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        camera: &Camera,
        through: f32,
        calm: bool,
        draw_on_the_road: impl FnOnce(&mut Canvas),
    ) {
        let landmark = self.landmark.map(|(part, x)| (part, x - LANDMARK_TRAVEL * through));
        let hour = Hour(NIGHT - ((self.hour.0 + self.hours_passing * through) % (2.0 * NIGHT) - NIGHT).abs());
        let decoration = Decoration::Stage { landmark };
        let scenery = Scenery::new(camera, hour, self.road, decoration);
        scenery.draw_behind(canvas);
        let leaves = match self.weather {
            Weather::Drift => 60,
            Weather::Gale => 110,
            _ => 0,
        };
        self.road.drift.into_iter().for_each(|part| scenery.drift(canvas, part, leaves));
        weather::draw(canvas, self.weather, camera, calm);
        if self.is_dark {
            // A wash darkens only what has been drawn so far, so here the grass goes behind the road's figures.
            scenery.draw_in_front(canvas);
            canvas.wash(SUMI.fade(DARKNESS));
            draw_on_the_road(canvas);
        } else {
            draw_on_the_road(canvas);
            scenery.draw_in_front(canvas);
        }
    }

    /// Draws a small print of the landmark under the stage's sky, or only its silhouette.
    pub fn draw_print(self, canvas: &mut Canvas, area: Rect, silhouette: Option<Ink>) {
        let colour = |shade| self.hour.colour(shade);
        let (horizon, scale) = (area.at(0.5, 0.86), (area.size().x / 600.0).min(area.size().y / 420.0));
        if silhouette.is_none() {
            let top = colour(self.road.overcast.unwrap_or(daylight::SKY[1].1));
            canvas.gradient(Rect { max: area.max.with_y(horizon.y), ..area }, top, colour(daylight::SKY[4].1));
        }
        if let Some((part, _)) = self.landmark {
            let ink = silhouette.unwrap_or(self.hour.ink(daylight::DISTANT));
            canvas.part(part, at(horizon).scaled(scale * 0.93).moved(0.0, 30.0), ink);
        }
        if silhouette.is_none() {
            canvas.fill(Rect { min: area.min.with_y(horizon.y), ..area }, colour(self.road.verge.0));
        }
    }
}

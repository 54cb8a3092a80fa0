//! The road behind the maker's screens.

use super::portraits;
use crate::engine::graphics::art::{Part, Sheet, SheetList};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::sim::Metres;
use crate::modes::run::rules::journey::Chart;
use crate::modes::run::view::journey::{Backdrop, sheets_for};
use crate::modes::run::view::{Camera, Staging};

const PENCIL: SheetList = &[(Sheet::SHARING.only(&[Part::ICON_PENCIL]), 1.0)];

/// It is the same whichever foes the chart has, so that no edit paints the art again.
pub struct Scene {
    pub sheets: Vec<(Sheet, f32)>,
    backdrop: Backdrop,
}

impl Scene {
    pub fn of(chart: &Chart) -> Self {
        let empty = Chart { bars: Vec::new(), ..chart.clone() };
        Self { sheets: [&sheets_for(&empty), portraits::SHEETS, PENCIL].concat(), backdrop: Backdrop::of(&empty) }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        time: f64,
        position: Metres,
        on_the_road: impl FnOnce(&mut Canvas, &Camera),
    ) {
        let camera = Camera::following(time, position, 0.0, Staging::of(canvas.viewport));
        canvas.in_scene(|canvas| self.backdrop.draw(canvas, &camera, 0.0, true, |canvas| on_the_road(canvas, &camera)));
    }
}

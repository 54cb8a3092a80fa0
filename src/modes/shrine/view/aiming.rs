//! The finger that aims a power, and the preview of what the power would cover.

use glam::Vec2;

use super::camera::Projection;
use super::{marks, samurai};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, VERMILION};
use crate::engine::input::{Finger, Phase, Source};
use crate::modes::shrine::rules::{Cell, Power, ShrineDefence};

/// The newest finger, and the point of the map under it. It may slide to correct its aim before it lifts.
#[derive(Default)]
pub struct AimingFinger(Option<(Source, Vec2)>);

impl AimingFinger {
    pub fn spot(&self) -> Option<Vec2> {
        self.0.map(|(_, spot)| spot)
    }

    /// Says whether it has just lifted.
    pub fn follow(&mut self, Finger { source, phase }: Finger, spot: Vec2) -> bool {
        let is_this_finger = phase == Phase::Down || self.0.is_some_and(|(aiming, _)| aiming == source);
        if is_this_finger {
            self.0 = matches!(phase, Phase::Down | Phase::Move).then_some((source, spot));
        }
        is_this_finger && phase == Phase::Up
    }

    pub fn let_go(&mut self) {
        self.0 = None;
    }
}

pub fn draw_preview(canvas: &mut Canvas, projection: &Projection, power: Power, cell: Cell, game: &ShrineDefence) {
    match power {
        Power::Cut if let Ok((cut, _)) = game.aim_cut(cell) => samurai::draw_cone(canvas, projection, &cut, VERMILION),
        Power::Ward if let Ok(ward) = game.aim_ward(cell) => {
            marks::draw_range(canvas, projection, cell.centre(), ward.radius, GOLD);
        }
        _ => {}
    }
}

//! The mark that keys or a pad move from cell to cell, and from choice to choice while a ring is open.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::camera::{Camera, Projection};
use super::hud;
use super::ring::{Choice, Ring};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::input::Arrow;
use crate::engine::input::navigation::{Stop, next_stop};
use crate::engine::input::repeat::Repeat;
use crate::engine::widgets::focus_mark;
use crate::modes::shrine::rules::{Cell, ShrineDefence};
use crate::shell::view::Frame;

/// The size of a ring's button, with its price.
const CHOICE: Vec2 = vec2(54.0, 58.0);

pub struct Cursor {
    /// There is none while the cursor is hidden.
    pub cell: Option<Cell>,
    /// The index of the open ring's button that has the mark.
    pub choice: usize,
    repeat: Repeat,
    /// The time and the safe area of the last frame.
    now: f64,
    safe: Rect,
}

impl Cursor {
    pub fn new() -> Self {
        let safe = Rect { min: Vec2::ZERO, max: Vec2::ZERO };
        Self { cell: None, choice: 0, repeat: Repeat::default(), now: 0.0, safe }
    }

    /// The cursor appears in the middle of the view. Returns the held arrow, if it is due to repeat.
    pub fn advance(&mut self, frame: Frame, camera: &Camera, game: &ShrineDefence) -> Option<Arrow> {
        (self.now, self.safe) = (frame.now, frame.viewport.safe);
        let middle = || Cell::at(self.projection(camera, game).point(hud::window(self.safe).centre()));
        self.cell = frame.shows_focus.then(|| self.cell.unwrap_or_else(middle));
        self.repeat.take_due(frame.now)
    }

    /// Returns the arrow, if it has been pressed.
    pub fn follow(&mut self, arrow: Arrow, is_down: bool) -> Option<Arrow> {
        self.repeat.follow(arrow, is_down, self.now);
        is_down.then_some(arrow)
    }

    pub fn let_go(&mut self) {
        self.repeat = Repeat::default();
    }

    pub fn step(&mut self, arrow: Arrow, ring: Option<&mut Ring>, camera: &mut Camera, game: &ShrineDefence) {
        let Some(cell) = self.cell else { return };
        let (projection, plots) = (self.projection(camera, game), game.field().plots());
        if let Some(ring) = ring {
            let stop = |(_, place)| Stop { area: Rect::around(place, CHOICE / 2.0), is_a_slider: false };
            let stops: ArrayVec<Stop, 5> = ring.buttons(game, &projection, self.safe).into_iter().map(stop).collect();
            if let Some(next) = (self.choice < stops.len()).then(|| next_stop(&stops, self.choice, arrow)).flatten() {
                (self.choice, ring.chosen) = (next, None);
            }
        } else if let Some(next) = Some(Cell::at(cell.centre() + arrow.direction())).filter(|&it| plots.contains(it)) {
            self.jump(next, camera, game);
        }
    }

    /// Moves the cursor, if it is showing, straight to a cell.
    pub fn jump(&mut self, cell: Cell, camera: &mut Camera, game: &ShrineDefence) {
        if self.cell.is_some() {
            self.cell = Some(cell);
            camera.reveal(cell, self.projection(camera, game), game.field().plots().size());
        }
    }

    /// The ring's choice that has the mark, and its place.
    pub fn choice_in(&self, ring: &Ring, camera: &Camera, game: &ShrineDefence) -> Option<(Choice, Vec2)> {
        ring.buttons(game, &self.projection(camera, game), self.safe).get(self.choice).copied()
    }

    pub fn draw(&self, canvas: &mut Canvas, ring: Option<&Ring>, camera: &Camera, game: &ShrineDefence) {
        let Some(cell) = self.cell else { return };
        let area = match ring.and_then(|ring| self.choice_in(ring, camera, game)) {
            Some((_, place)) => Rect::around(place + vec2(0.0, 2.0), CHOICE),
            None => self.projection(camera, game).area_of(cell).grown(-2.0),
        };
        focus_mark(canvas, area);
    }

    fn projection(&self, camera: &Camera, game: &ShrineDefence) -> Projection {
        camera.projection(hud::window(self.safe), game.field().plots().size())
    }
}

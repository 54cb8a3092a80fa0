//! What the app looks like, and which art that takes.

use super::controls::Controls;
use super::curtain::Curtain;
use super::curtain_picture;
use super::game::App;
use super::hillside::Hillside;
use super::painter::{Order, Set};
use super::screens::Screen;
use crate::engine::graphics::art::Atlas;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::render::Quads;
use crate::world::outfit::Outfit;

impl App {
    /// The art that should be painted, unless what it has will do.
    pub fn art_wanted(&self) -> Option<Order> {
        let order = self.art_order();
        self.art.as_ref().is_none_or(|(painted, _)| !painted.will_do_for(order)).then_some(order)
    }

    /// Takes newly painted art, and opens the curtain if that was all that it was waiting for.
    pub fn dress(&mut self, order: Order, atlas: Atlas) {
        self.art = Some((order, atlas));
        self.open_curtain_if_dressed();
    }

    /// A scene may have the same art as the last, as when a replay is watched from its own mode's results.
    pub fn open_curtain_if_dressed(&mut self) {
        let is_dressed = self.art.as_ref().is_some_and(|(painted, _)| painted.set == self.art_order().set);
        if matches!(self.curtain, Curtain::Closed) && is_dressed {
            self.curtain = Curtain::Opening { since: self.now };
            self.show(match self.screen {
                Screen::CountIn { .. } => Screen::CountIn { since: Some(self.now) },
                screen => screen,
            });
        }
    }

    pub fn draw(&self, frame: &mut Quads) {
        self.draw_on(&mut Canvas::new(frame, self.art.as_ref().map(|(_, atlas)| atlas), &self.viewport, self.language));
    }

    pub fn draw_on(&self, canvas: &mut Canvas) {
        canvas.outfit = Outfit::new(self.settings.outfit);
        let closure = self.curtain.closure(self.now);
        if closure < 1.0 {
            match &self.run {
                Some(run) => run.session.draw(self.settings.calm, canvas),
                None if self.lobby_mode().is_some() => {}
                None => Hillside::new(&self.viewport).draw(canvas, self.now),
            }
            self.draw_screen(canvas);
            let draw_controls = |canvas: &mut Canvas, controls: Controls| {
                for control in controls {
                    control.draw(canvas, self.press.is_some_and(|press| press.holds(&control)), self.now);
                }
            };
            draw_controls(canvas, self.screen_controls());
            if let Some(confirmation) = &self.confirmation {
                confirmation.draw(canvas);
                draw_controls(canvas, self.controls());
            }
            self.notices.draw(canvas, self.now);
        }
        if closure > 0.0 {
            curtain_picture::draw(canvas, closure);
        }
        if let Curtain::Closed = self.curtain {
            curtain_picture::draw_patience(canvas, (self.now - self.shown_at) as f32);
        }
    }

    pub fn art_order(&self) -> Order {
        let game = self.run.as_ref().map(|run| Set::Game(run.launch.board.mode));
        Order { set: game.or(self.lobby_mode().map(Set::Lobby)).unwrap_or(Set::Menus), detail: self.viewport.detail() }
    }
}

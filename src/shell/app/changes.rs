//! Opens and closes screens, behind the curtain where a change needs other art.

use super::App;
use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::{Shapes, Viewport};
use crate::shell::any_mode::AnyMode;
use crate::shell::curtain::Curtain;
use crate::shell::launch::Launch;
use crate::shell::mode_info::{Board, ModeInfo};
use crate::shell::screen::{AnyScreen, Event, Layer, Route};
use crate::shell::stack::Change;

impl App {
    /// A change that starts a game or needs other art is made behind the curtain, and any other at once.
    pub(super) fn apply(&mut self, Change { keep, open }: Change) {
        if keep == 0 {
            self.wants_to_quit = true;
            return;
        }
        let open = open.and_then(|route| match route {
            Route::Menu(board) if !self.opens_with_lesson(board) => {
                Some(Route::Screen((self.mode(board.mode).menu)(board)))
            }
            Route::Scores(board, latest) => Some(Route::Screen((self.mode(board.mode).scores)(board, latest))),
            Route::Sharing(sharing) => self.sharing_screen(sharing).map(Route::Screen),
            route => Some(route),
        });
        let below = self.stack.scene(keep, &self.context).1;
        let sheets = match &open {
            Some(Route::Screen(screen)) => match screen.style(&self.context).layer {
                Layer::Scene(sheets) => Some(sheets),
                _ => Some(below),
            },
            Some(_) => None,
            None => Some(below),
        };
        if matches!(self.curtain, Curtain::Closing { .. }) {
            // The curtain is already closing for an earlier change, so this one is dropped.
        } else if sheets == Some(self.sheets()) {
            self.commit(Change { keep, open });
        } else {
            self.curtain = Curtain::Closing { since: self.context.now, then: Change { keep, open } };
        }
    }

    pub(super) fn commit(&mut self, Change { keep, open }: Change) {
        self.stack.truncate(keep);
        match open {
            Some(Route::Screen(screen)) => self.stack.push(screen),
            Some(Route::Menu(board)) => {
                self.stack.push((self.mode(board.mode).menu)(board));
                self.push_game(Launch { lesson: true, ..Launch::new(board.mode.lesson_board()) });
            }
            Some(Route::Play(launch)) => {
                // A replay may be chosen from another game's results, and that game is not kept beneath it.
                if launch.is_watched() && self.game().is_some() {
                    self.stack.truncate(1);
                    self.stack.push(self.way_back(&launch));
                }
                self.push_game(launch);
            }
            Some(Route::Scores(..) | Route::Sharing(_)) | None => {}
        }
        self.enter_the_top();
    }

    /// A story does its own teaching, and a rule set's own menu is opened only by choice.
    fn opens_with_lesson(&self, board: Board) -> bool {
        board.mode.leads_to_its_lesson(self.context.profile())
            && !board.has_a_menu()
            && !self.context.profile().mode(board.mode.name()).lesson_done
    }

    fn push_game(&mut self, launch: Launch) {
        match (self.mode(launch.board.mode).start)(&launch, &mut self.context) {
            Ok(loading) => self.loading = Some((launch, loading)),
            Err(_) => self.context.notify(Text::NOTICE_UNPLAYABLE),
        }
        self.load(|| false);
    }

    /// The screen that a game goes back to.
    pub(super) fn way_back(&self, launch: &Launch) -> Box<dyn AnyScreen> {
        let mode = self.mode(launch.board.mode);
        if launch.is_watched() { (mode.scores)(launch.board, None) } else { (mode.menu)(launch.board) }
    }

    /// A screen that opens behind the curtain is entered as the curtain opens.
    pub(super) fn enter_the_top(&mut self) {
        self.follow_the_shapes();
        self.send_to_the_top(Event::Entered);
    }

    fn follow_the_shapes(&mut self) {
        let (shapes, Viewport { display, shapes: before, .. }) = (self.stack.shapes(), self.context.viewport);
        if shapes != before {
            self.context.set_viewport(display, shapes);
            self.asked_to_turn_at = (shapes == Shapes::OnlyWide && display.is_upright()).then_some(self.context.now);
        }
    }

    pub(super) fn open_curtain_if_painted(&mut self) {
        let is_painted = || self.atlas.as_ref().is_some_and(|(painted, _)| painted.sheets == self.sheets());
        if matches!(self.curtain, Curtain::Closed { .. }) && self.loading.is_none() && is_painted() {
            self.curtain = Curtain::Opening { since: self.context.now };
            self.enter_the_top();
        }
    }

    pub(super) fn mode(&self, info: &ModeInfo) -> &'static AnyMode {
        AnyMode::find(self.modes, info.name()).expect("every board comes from the list of modes")
    }

    pub(super) fn sheets(&self) -> &[(Sheet, f32)] {
        match &self.loading {
            Some((_, loading)) => loading.sheets(),
            None => self.stack.scene(self.stack.depth(), &self.context).1,
        }
    }
}

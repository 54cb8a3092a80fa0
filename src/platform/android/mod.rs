//! Android. Java calls `natives` on its UI thread, and miniquad runs the game on a thread of its own, which lives as
//! long as the process does. The Java is in `android/java`.

mod java;
mod mailbox;
mod natives;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use miniquad::EventHandler;

use super::phone::{self, FrameRate, Handset};
use super::runtime::SoundDevice;
use java::Game;
use mailbox::{Letter, MAILBOX};

/// What Java knows at the start.
struct Setup {
    game: Game,
    folder: PathBuf,
    sound: SoundDevice,
}

fn start(Setup { game, folder, sound }: Setup) {
    miniquad::start(phone::window(), move || {
        let handset = Handset::new(folder, sound);
        Box::new(GameThread { handset, game, letters: Vec::new(), has_surface: false, frame_began: Instant::now() })
    });
}

struct GameThread {
    handset: Handset,
    game: Game,
    /// Kept for its capacity.
    letters: Vec<Letter>,
    has_surface: bool,
    frame_began: Instant,
}

impl GameThread {
    /// How long to wait for a letter before the next frame. `None` is for as long as it takes: with no surface to hold
    /// it back, miniquad would spin.
    fn rest(&self) -> Option<Duration> {
        match self.handset.frame_rate() {
            FrameRate::Never => None,
            _ if !self.has_surface => None,
            FrameRate::EveryRefresh => Some(Duration::ZERO),
            FrameRate::PerSecond(frames) => {
                Some((Duration::from_secs(1) / frames.into()).saturating_sub(self.frame_began.elapsed()))
            }
        }
    }
}

impl EventHandler for GameThread {
    fn update(&mut self) {
        let rest = self.rest();
        MAILBOX.collect(&mut self.letters, rest);
        self.frame_began = Instant::now();
        let signals = self.letters.drain(..).filter_map(|letter| match letter {
            Letter::Signal(signal) => Some(signal),
            Letter::Surface(exists) => {
                self.has_surface = exists;
                None
            }
        });
        self.handset.advance(signals, |request| self.game.ask(request));
    }

    fn draw(&mut self) {
        self.handset.draw();
    }
}

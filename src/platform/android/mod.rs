//! Android. Java calls `natives` on its UI thread, and miniquad runs the game on a thread of its own, which lives as
//! long as the process does. The Java is in `android/java`.

mod clock;
mod exchange;
mod java;
mod key_codes;
mod mailbox;
mod natives;
mod refresh;
mod sound;

use std::path::PathBuf;
use std::time::Instant;

use miniquad::EventHandler;

use super::phone::{self, FrameRate, PhoneApp, PhoneEvent};
use exchange::Exchange;
use java::Game;
use mailbox::{MAILBOX, Message};
use refresh::{LateFrames, Refresh};
pub use sound::SystemDevice;

/// What Java passes to the game at start-up.
struct Setup {
    game: Game,
    exchange: Exchange,
    folder: PathBuf,
    device: String,
}

fn start(Setup { game, exchange, folder, device }: Setup) {
    miniquad::start(phone::window(), move || {
        Box::new(GameThread {
            phone_app: PhoneApp::new(folder, device),
            game,
            exchange,
            messages: Vec::new(),
            has_surface: false,
            rate: FrameRate::Never,
            refresh: None,
            late_frames: LateFrames::default(),
        })
    });
}

struct GameThread {
    phone_app: PhoneApp,
    game: Game,
    exchange: Exchange,
    /// This buffer is reused, so that a frame does not allocate.
    messages: Vec<Message>,
    has_surface: bool,
    /// The rate at which Java has been asked to announce refreshes.
    rate: FrameRate,
    /// The refresh that started this frame, if one did.
    refresh: Option<Refresh>,
    late_frames: LateFrames,
}

impl EventHandler for GameThread {
    /// miniquad draws a frame after each call, so this returns only when one is wanted.
    fn update(&mut self) {
        // At the full rate input waits for the next refresh, since an extra frame would fill the display's queue.
        let is_paced = self.rate == FrameRate::EveryRefresh;
        MAILBOX.collect(&mut self.messages, |message| {
            !(is_paced
                && matches!(
                    message,
                    Message::Event(PhoneEvent::Touch { .. } | PhoneEvent::Key { .. } | PhoneEvent::Gamepad { .. })
                ))
        });
        let mut refreshes = self.messages.iter().filter_map(|message| match message {
            Message::Refresh(refresh) => Some(*refresh),
            _ => None,
        });
        self.refresh = refreshes.next_back();
        let has_missed_a_refresh = refreshes.next().is_some();

        let events = self.messages.drain(..).filter_map(|message| match message {
            Message::Event(event) => Some(event),
            Message::Refresh(refresh) => Some(PhoneEvent::RefreshPeriod(refresh.period)),
            Message::Surface(exists) => {
                self.has_surface = exists;
                None
            }
        });
        // Frames that are timed by their refreshes move evenly, however late this thread wakes.
        let time = self.refresh.map_or_else(Instant::now, |refresh| clock::instant_of(refresh.at));
        self.phone_app.advance(time, events, |request| self.game.ask(request));
        self.phone_app.take_requests().into_iter().for_each(|request| self.exchange.ask(request));

        if self.phone_app.is_in_action() && self.late_frames.count(has_missed_a_refresh) {
            self.game.draw_less();
        }
        let rate = if self.has_surface { self.phone_app.frame_rate() } else { FrameRate::Never };
        if std::mem::replace(&mut self.rate, rate) != rate {
            self.game.pace(rate);
        }
    }

    fn draw(&mut self) {
        self.phone_app.draw();
        self.refresh.into_iter().for_each(Refresh::stamp_the_frame);
    }
}

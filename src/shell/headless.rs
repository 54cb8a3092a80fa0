use super::app::App;
use super::save::GameResult;
use super::script::Script;
use crate::engine::graphics::art::Atlas;

/// Plays the app frame by frame, as fast as it will go, with no window and no art.
pub struct Headless {
    pub app: App,
    script: Script,
    frames_per_second: u32,
    frames: u64,
}

impl Headless {
    pub fn new(mut app: App, script: Script, frames_per_second: u32) -> Self {
        app.skip_the_curtain();
        Self { app, script, frames_per_second, frames: 0 }
    }

    /// The caller should take the app's cues afterwards.
    pub fn frame(&mut self) {
        self.frames += 1;
        self.advance(self.frames as f64 / f64::from(self.frames_per_second));
    }

    /// Plays up to exactly `time`, in silence.
    pub fn skip_to(&mut self, time: f64) {
        while (self.frames + 1) as f64 / f64::from(self.frames_per_second) <= time {
            self.frame();
            self.app.take_cues().for_each(drop);
        }
        self.advance(time);
    }

    /// Plays to the end of the game that the app has started, in silence.
    pub fn play_out(&mut self) -> GameResult {
        loop {
            if let Some(result) = self.app.result() {
                return result.clone();
            }
            self.frame();
            self.end_game_if_abandoned();
            self.app.take_cues().for_each(drop);
        }
    }

    /// Ends a game that the script has paused and has no touch left to resume.
    pub fn end_game_if_abandoned(&mut self) {
        if self.script.is_spent() && !self.app.is_playing() {
            self.app.end_game();
        }
    }

    fn advance(&mut self, now: f64) {
        self.script.deliver(now, &mut self.app);
        self.app.advance(now);
        self.app.load(|| true);
        if let Some(request) = self.app.art_wanted() {
            self.app.set_atlas(request, Atlas::empty());
        }
    }
}

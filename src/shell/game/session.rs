//! A game of any mode, with its types hidden.

use crate::engine::audio::{Cue, SoundTiming};
use crate::engine::calendar::Day;
use crate::engine::graphics::art::Sheet;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::viewport::{Shapes, Viewport};
use crate::engine::input::Haptic;
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::report::Report;
use crate::shell::save::{Best, Entry, GameResult, Profile, Replay, ReplayError};
use crate::shell::setup::{AnySetup, OnLeaving};
use crate::shell::view::{DrawOptions, GameInput, Upgrades};

pub type Start = fn(&Launch, &mut Context) -> Result<Box<dyn Loading>, ReplayError>;

/// A change to the profile that can be made again if its save fails.
pub type Earnings = Box<dyn Fn(&mut Profile) + Send>;

/// How the shell treats a game. The terms are fixed when the game starts.
pub struct Terms {
    pub sheets: Vec<(Sheet, f32)>,
    pub shapes: Shapes,
    pub end_label: Text,
    pub lesson: bool,
    pub is_scored: bool,
    pub on_leaving: OnLeaving,
    pub is_played_to_music: bool,
    pub day: Option<Day>,
}

/// A game that cannot be shown yet. One that is continued must first be played up to where it was left.
pub trait Loading {
    /// Plays on for as long as `has_time` allows, and returns whether the game is ready.
    fn catch_up(&mut self, has_time: &dyn Fn() -> bool) -> bool;
    /// From 0 to 1.
    fn progress(&self) -> f32;
    fn sheets(&self) -> &[(Sheet, f32)];
    /// Does whatever catching up is left.
    fn finish(self: Box<Self>) -> Box<dyn Session>;
}

/// The shell's handle on a running game. Times are seconds on the game's own clock.
pub trait Session {
    fn terms(&self) -> &Terms;
    fn setup(&self) -> &dyn AnySetup;
    /// Returns whether the game had a use for the input.
    fn input(&mut self, input: GameInput, time: f64) -> bool;
    fn set_delay(&mut self, milliseconds: u16);
    fn fit(&mut self, viewport: &Viewport);
    fn set_sound_timing(&mut self, timing: SoundTiming);
    /// Runs every tick that no touch after `time` could belong to. Returns true if the game should now be saved.
    fn advance(&mut self, time: f64, cues: &mut Vec<Cue>, haptic: &mut Option<Haptic>) -> bool;
    fn stop(&mut self);
    fn draw(&self, options: DrawOptions, canvas: &mut Canvas);

    fn time_rate(&self) -> f64;
    /// For a game that is played to music: the time from which it goes on after a pause, which is a bar earlier.
    fn run_up_start(&self) -> Option<f64>;
    fn upgrades(&self, language: &Language) -> Option<Upgrades>;
    fn is_resting(&self) -> bool;
    fn has_finished_lesson(&self) -> bool;
    fn has_commands(&self) -> bool;
    fn result(&self) -> Option<&GameResult>;
    fn result_so_far(&self) -> GameResult;
    fn points(&self) -> u32;
    fn replay_writer(&self) -> Box<dyn FnOnce() -> Replay + Send>;
    /// The lines of events since the last call.
    fn take_transcript(&mut self) -> String;

    /// What the game adds to its mode's own progress, unless `profile` has that already.
    fn earnings(&self, entry: &Entry, profile: &Profile) -> Option<Earnings>;
    fn best(&self) -> Option<Best>;
    fn report(&self, before: &Profile) -> Report;
    fn describe(&self, language: &Language) -> String;
}

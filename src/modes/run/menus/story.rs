//! The screen that shows the opening or the ending. A tap skips either.

use crate::engine::audio::{Cue, Tune};
use crate::engine::graphics::art::{Part, Sheet, SheetList};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::age;
use crate::engine::graphics::strings::Text;
use crate::engine::input::{Key, Phase, Touch};
use crate::modes::run::view::story::{ending, opening};
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::in_the_bar;
use crate::shell::screen::{Event, Layer, Music, Pace, Route, Screen, Style, Transition};

/// The scroll has the same art, so that the opening can follow it with no wait.
pub const SHEETS: SheetList = &[
    (Sheet::SCENERY, 0.8),
    (Sheet::ROAD, 0.8),
    (Sheet::SEASONS, 0.7),
    (Sheet::STORM, 0.6),
    (Sheet::WEATHER, 0.8),
    (Sheet::SAMURAI, 0.85),
    (Sheet::OUTFITS, 0.6),
    (Sheet::ONI, 0.6),
    (Sheet::FOES, 0.8),
    (Sheet::FOES.only(CROWD), 1.45),
    (Sheet::STORY, 1.0),
    (Sheet::SCROLL, 1.0),
    (Sheet::LANDMARKS_CHERRY, 0.5),
    (Sheet::LANDMARKS_MAPLE, 0.5),
    (Sheet::LANDMARKS_SNOW, 0.5),
    (Sheet::LANDMARKS_WISTERIA, 0.5),
    (Sheet::LANDMARKS_STORM, 0.5),
];
/// An upright screen shows these close up.
const CROWD: &[Part] =
    &[Part::VILLAGER_CHEER, Part::VILLAGER_SHOCKED, Part::VILLAGER_BOW, Part::VILLAGER_GIRL_A, Part::VILLAGER_GIRL_B];
/// A longer wait between frames means that the game was in the background, and the story waits for it.
const LONGEST_FRAME: f32 = 0.25;
/// A second tap of the finger that opened the story must not skip it.
const GUARD_SECONDS: f32 = 0.8;

#[derive(Clone, Copy, PartialEq)]
pub enum Chapter {
    Opening,
    Ending,
}

pub struct Story {
    chapter: Chapter,
    /// The game that follows. With none, the story goes back to the screen below.
    then: Option<Launch>,
    /// How many of its seconds have been shown, and the time of the latest frame once it has begun.
    age: f32,
    shown_at: Option<f64>,
}

impl Story {
    pub fn new(chapter: Chapter, then: Option<Launch>) -> Self {
        Self { chapter, then, age: 0.0, shown_at: None }
    }

    fn leave(&self) -> Transition {
        self.then.clone().map_or(Transition::Pop, |launch| Transition::Replace(Route::Play(launch)))
    }
}

impl Screen for Story {
    type Action = ();

    fn style(&self, _: &Context) -> Style<'_> {
        let music = match self.chapter {
            Chapter::Opening if self.age > opening::THEFT => Music::Silence,
            Chapter::Ending if self.age < ending::HOME => Music::Silence,
            _ => Music::Tune(Tune::RUN),
        };
        Style {
            layer: Layer::Scene(SHEETS),
            notices: None,
            music: Some(music),
            pace: Some(Pace::Full),
            guard_seconds: 0.0,
        }
    }

    fn buttons(&self, context: &Context) -> Buttons<()> {
        let corner = in_the_bar(context.viewport.safe, -32.0);
        Buttons::from_iter([Button::round(corner, Part::ICON_NEXT, Some(Text::JOURNEY_SKIP), ())])
    }

    fn handle(&mut self, event: Event<()>, context: &mut Context) -> Transition {
        let (seconds, sounds) = match self.chapter {
            Chapter::Opening => (opening::SECONDS, opening::SOUNDS),
            Chapter::Ending => (ending::SECONDS, ending::SOUNDS),
        };
        match event {
            Event::Entered => self.shown_at = Some(context.now),
            Event::Tick if self.age >= seconds => return self.leave(),
            Event::Tick if !context.is_suspended => {
                let (before, shown_at) =
                    (self.age, self.shown_at.as_mut().map(|time| std::mem::replace(time, context.now)));
                self.age += shown_at.map_or(0.0, |time| age(context.now, time).min(LONGEST_FRAME));
                let due = sounds.iter().filter(|(time, _)| (before..self.age).contains(time));
                context.cues.extend(due.map(|&(_, sound)| Cue::from(sound)));
            }
            Event::Touch(Touch { phase: Phase::Down, .. }) if self.age > GUARD_SECONDS => return self.leave(),
            Event::Action(()) | Event::Key(Key::Confirm, _) => return self.leave(),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, _: &mut Canvas, _: &Context) {}

    fn draw_scene(&self, canvas: &mut Canvas, _: Layer, _: &Context) {
        let draw = if self.chapter == Chapter::Opening { opening::draw } else { ending::draw };
        canvas.in_scene(|canvas| draw(canvas, self.age));
    }
}

//! Measures how late the screen is, and how late the sound is: the player taps along to a drum that he only sees, or to
//! a beat that he only hears.

use std::ops::{Range, RangeInclusive};

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::dial::Dial;
use crate::engine::audio::{Effect, Sound};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_WASHI, GOLD, INDIGO, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::{Key, Phase, Touch};
use crate::engine::render::Ink;
use crate::engine::widgets::{self, Tone};
use crate::shell::button::{Button, Buttons, Look, TARGET, corner, reading};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, in_the_body};
use crate::shell::save::Settings;
use crate::shell::screen::{Event, Music, Pace, Screen, Style, Transition};

const TAPS: usize = 9;
/// Seconds from one beat to the next. There is a beat at each whole number of them.
const BEAT: f64 = 1.0;
/// Interface units a second.
const SPEED: f32 = 340.0;
/// People tap a little ahead of a beat, so a median that is this far past either end of a slider still counts.
const TOLERANCE: f64 = 0.05;
/// A click is sent this many seconds ahead, which covers the wait between two frames.
const CLICK_LEAD: f64 = 0.1;
const PATIENCE_SECONDS: f64 = 60.0;
const PANEL: Vec2 = vec2(440.0, 234.0);

pub struct Timing {
    sense: Sense,
    since: f64,
    /// How late each tap was, in seconds.
    errors: ArrayVec<f64, TAPS>,
    tapped_at: f64,
    clicked_at: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Sense {
    Eye,
    Ear,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Slide,
    ChangeSense,
}

impl Sense {
    fn dial(self, context: &Context) -> Dial {
        match self {
            Self::Eye => Dial::ScreenDelay,
            Self::Ear => Dial::SoundDelay { is_wireless: context.sound_route.is_wireless },
        }
    }

    /// The seconds after a beat in which a tap is taken to be meant for it.
    fn window(self) -> Range<f64> {
        match self {
            Self::Eye => -0.3..0.3,
            Self::Ear => -0.25..0.75,
        }
    }

    /// The delays that tapping can find, in milliseconds. Most people tap a little ahead of a drum that they only see,
    /// so that never makes the screen's delay negative.
    fn delays(self) -> RangeInclusive<i16> {
        match self {
            Self::Eye => 0..=*Settings::DELAYS.end(),
            Self::Ear => Settings::SOUND_DELAYS,
        }
    }
}

impl Timing {
    pub fn new(since: f64) -> Self {
        Self { sense: Sense::Eye, since, errors: ArrayVec::new(), tapped_at: since, clicked_at: since }
    }

    fn tap(&mut self, time: f64, context: &mut Context) {
        if self.errors.is_full() {
            self.errors.clear();
        }
        self.tapped_at = time;
        let window = self.sense.window();
        self.errors.extend(Some(self.after_a_beat(time, window.start)).filter(|error| window.contains(error)));
        if let Some(Ok(seconds)) = self.outcome() {
            let dial = self.sense.dial(context);
            dial.store(
                (1000.0 * seconds as f32)
                    .max(f32::from(*self.sense.delays().start()).min(dial.value(&context.settings))),
                context,
            );
            context.cues.push(Sound::STAMP.into());
        }
    }

    /// Seconds from a beat to `time`, for the beat that makes them least but no less than `earliest`.
    fn after_a_beat(&self, time: f64, earliest: f64) -> f64 {
        earliest + (time - self.since - earliest).rem_euclid(BEAT)
    }

    /// After the last tap of a round: their median, or the words for why it is of no use.
    fn outcome(&self) -> Option<Result<f64, Text>> {
        let mut sorted = self.errors.clone().into_inner().ok()?;
        sorted.sort_by(f64::total_cmp);
        let (median, spread) = (sorted[TAPS / 2], sorted[TAPS * 3 / 4] - sorted[TAPS / 4]);
        Some(match median {
            _ if spread > 3.0 * TOLERANCE => Err(Text::TIMING_UNEVEN),
            _ if median < f64::from(*self.sense.delays().start()) / 1000.0 - TOLERANCE => Err(Text::TIMING_EARLY),
            _ if median > f64::from(*self.sense.delays().end()) / 1000.0 + TOLERANCE => Err(Text::TIMING_LATE),
            _ => Ok(median),
        })
    }

    fn is_in_use(&self, context: &Context) -> bool {
        context.now < self.since.max(context.touched_at) + PATIENCE_SECONDS
    }

    /// Each click is sent early by the delay that the device reports, so the taps measure only what it does not.
    fn click(&mut self, context: &mut Context) {
        let heard_at = context.now + context.sound_route.delay;
        let wait = -self.after_a_beat(heard_at, -BEAT);
        if wait < CLICK_LEAD && heard_at + wait > self.clicked_at + BEAT / 2.0 {
            self.clicked_at = heard_at + wait;
            context.cues.push(Effect::new(Sound::CLAPPER).delay(wait as f32).into());
        }
    }

    fn advice(&self, context: &Context) -> Text {
        match (self.outcome(), self.sense) {
            (Some(Err(fault)), _) => fault,
            (Some(Ok(_)), Sense::Eye) => Text::TIMING_DONE,
            (Some(Ok(_)), Sense::Ear) => Text::TIMING_DONE_BY_EAR,
            (None, Sense::Eye) => Text::TIMING_HOW,
            (None, Sense::Ear) if context.settings.effects == 0.0 => Text::TIMING_SILENT,
            (None, Sense::Ear) => Text::TIMING_HOW_BY_EAR,
        }
    }
}

impl Screen for Timing {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        // There is no music here, because the player would tap to its beat.
        Style {
            music: Some(Music::Silence),
            pace: self.is_in_use(context).then_some(Pace::Full),
            ..Style::menu(context, 146.0)
        }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (Context { viewport, language, .. }, dial) = (context, self.sense.dial(context));
        let (icon, label) = match self.sense {
            Sense::Eye => (Part::ICON_EYE, Text::TIMING_DELAY),
            Sense::Ear if context.sound_route.is_wireless => (Part::ICON_SOUND, Text::TIMING_WIRELESS_DELAY),
            Sense::Ear => (Part::ICON_SOUND, Text::TIMING_SOUND_DELAY),
        };
        let other_sense = match self.sense {
            Sense::Eye => (Part::ICON_SOUND, Text::TIMING_BY_EAR, Tone::Secondary),
            Sense::Ear => (Part::ICON_EYE, Text::TIMING_BY_EYE, Tone::Secondary),
        };
        let reading = reading(language.fill(Text::MILLISECONDS, dial.value(&context.settings)));
        let area = Rect::around(panel(viewport).at(0.5, 1.0) - vec2(0.0, 42.0), vec2(300.0, TARGET));
        Buttons::from_iter([
            Button::back(viewport.safe),
            Button::new(
                area,
                Look::Slider { icon, label, position: dial.position(&context.settings), reading },
                Action::Slide,
            ),
            Button::plaque(corner(viewport.safe), other_sense, Action::ChangeSense),
        ])
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        let dial = self.sense.dial(context);
        match event {
            Event::Touch(Touch { phase: Phase::Down, time, .. }) | Event::Key(Key::Confirm, time) => {
                self.tap(time, context)
            }
            Event::Tick if self.sense == Sense::Ear && self.is_in_use(context) => self.click(context),
            Event::Slide(_, position) => dial.slide(position, &mut context.settings),
            Event::Action(Action::Slide) => dial.store(dial.value(&context.settings), context),
            Event::Action(Action::ChangeSense) => {
                let sense = if self.sense == Sense::Eye { Sense::Ear } else { Sense::Eye };
                *self = Self { sense, ..Self::new(context.now) };
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    /// Confirm is a tap while the slider has the focus.
    fn is_first_focus(&self, button: &Button<Action>, _: &Context) -> bool {
        button.action == Some(Action::Slide)
    }

    fn resets_focus(&self, action: Action) -> bool {
        action == Action::ChangeSense
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (panel, language) = (panel(canvas.viewport), canvas.language);
        draw_heading(canvas, Text::TIMING);
        widgets::panel(canvas, panel);
        let (ring, width) = (panel.at(0.5, 1.0) - vec2(0.0, 142.0), panel.size().x - 48.0);
        let advice = panel.at(0.5, 0.0).midpoint(ring - vec2(0.0, 24.0));
        canvas.paragraph(language.get(self.advice(context)), advice, TextStyle::book(15.0, SUMI), width);
        widgets::tile(canvas, Rect::around(ring, vec2(width, 72.0)), INDIGO);
        let struck = progress((context.now - self.tapped_at) as f32, 0.25, 0.0);
        canvas.part(Part::FX_REACH, at(ring).scaled(0.44 + 0.06 * struck), WASHI.mix(GOLD, struck));
        if self.sense == Sense::Eye {
            let beyond = self.after_a_beat(context.now, -BEAT / 2.0) as f32;
            let drum = at(ring - vec2(SPEED * beyond, 0.0)).scaled(0.44);
            canvas.part(
                Part::FX_MARK,
                drum,
                Ink::AS_DRAWN.fade(progress(SPEED * beyond.abs(), width / 2.0 - 26.0, width / 2.0 - 53.0)),
            );
        } else {
            // Nothing here moves with the beat, because the player would go by that.
            let (style, reported) = (TextStyle::book(13.0, WASHI), (1000.0 * context.sound_route.delay).round());
            canvas.part(Part::ICON_SOUND, at(ring).scaled(0.5), WASHI);
            canvas.text(language.get(Text::TIMING_REPORTED), ring + vec2(0.3 * width, -10.0), style);
            canvas.text(language.fill(Text::MILLISECONDS, reported), ring + vec2(0.3 * width, 10.0), style);
        }
        for tap in 0..TAPS {
            let dot = Rect::around(ring + vec2(20.0 * (tap as f32 - (TAPS / 2) as f32), 54.0), Vec2::splat(12.0));
            widgets::pill(canvas, dot, if tap < self.errors.len() { VERMILION } else { DEEP_WASHI });
        }
    }
}

fn panel(viewport: &Viewport) -> Rect {
    in_the_body(viewport.safe, PANEL + vec2(0.0, if viewport.is_upright() { 20.0 } else { 0.0 }))
}

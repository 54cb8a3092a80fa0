//! Measures how late the screen is: a drum crosses a ring, and the player taps as they seem to meet.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use crate::engine::audio::Sound;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_WASHI, GOLD, INDIGO, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::render::Ink;
use crate::engine::widgets;
use crate::shell::actions::Action;
use crate::shell::controls::{Control, Controls, Look, TARGET, reading};
use crate::shell::dial::Dial;
use crate::shell::furniture::{body, draw_heading};
use crate::shell::game::App;
use crate::shell::save::Settings;

const TAPS: usize = 9;
/// Seconds from one drum to the next. One meets the ring at each whole number of them.
const BEAT: f64 = 1.0;
/// Interface units a second.
const SPEED: f32 = 340.0;
/// A tap that is farther from a beat was not meant for it.
const WILDEST: f64 = 0.3;
/// People tap a little ahead of a beat, so a median that is this far outside the slider's range still counts.
const TOLERANCE: f64 = 0.05;
const PATIENCE_SECONDS: f64 = 60.0;
const PANEL: Vec2 = vec2(440.0, 234.0);

#[derive(Default)]
pub struct Calibration {
    /// How late each tap was, in seconds.
    errors: ArrayVec<f64, TAPS>,
    /// Seconds since the screen was shown.
    tapped_at: f64,
}

impl Calibration {
    /// Nobody is tapping, so it need not have every frame.
    pub fn is_idle(&self, age: f64) -> bool {
        age > self.tapped_at + PATIENCE_SECONDS
    }

    fn tap(&mut self, age: f64) {
        if self.errors.is_full() {
            self.errors.clear();
        }
        self.tapped_at = age;
        self.errors.extend(Some(from_beat(age)).filter(|error| error.abs() < WILDEST));
    }

    /// After the last tap of a round: their median, or the words for why it is of no use.
    fn outcome(&self) -> Option<Result<f64, Text>> {
        let mut sorted = self.errors.clone().into_inner().ok()?;
        sorted.sort_by(f64::total_cmp);
        let (median, spread) = (sorted[TAPS / 2], sorted[TAPS * 3 / 4] - sorted[TAPS / 4]);
        Some(match median {
            _ if spread > 3.0 * TOLERANCE => Err(Text::TIMING_UNEVEN),
            _ if median < -TOLERANCE => Err(Text::TIMING_EARLY),
            _ if median > f64::from(Settings::LONGEST_DELAY) / 1000.0 + TOLERANCE => Err(Text::TIMING_LATE),
            _ => Ok(median),
        })
    }
}

impl App {
    pub(in crate::shell) fn calibrate(&mut self, time: f64) {
        self.calibration.tap(time - self.shown_at);
        let Some(Ok(seconds)) = self.calibration.outcome() else { return };
        Dial::Delay.set(&mut self.settings, progress(1000.0 * seconds as f32, 0.0, Settings::LONGEST_DELAY.into()));
        self.store_dial(Dial::Delay);
        self.cues.push(Sound::Stamp.into());
    }
}

pub fn controls(viewport: &Viewport, language: &Language, settings: &Settings) -> Controls {
    let look = Look::Slider {
        icon: Part::ICON_TIMING,
        label: Text::TIMING_DELAY,
        position: Dial::Delay.position(settings),
        reading: reading(language.fill(Text::MILLISECONDS, settings.delay)),
    };
    let area = Rect::around(panel(viewport).at(0.5, 1.0) - vec2(0.0, 42.0), vec2(300.0, TARGET));
    Controls::from_iter([Control::back(viewport.safe), Control { area, look, action: Action::Slide(Dial::Delay) }])
}

/// `age` is the seconds since the screen was shown.
pub fn draw(canvas: &mut Canvas, calibration: &Calibration, age: f64) {
    let panel = panel(canvas.viewport);
    draw_heading(canvas, Text::TIMING);
    widgets::panel(canvas, panel);
    let words = calibration.outcome().map_or(Text::TIMING_HOW, |outcome| outcome.err().unwrap_or(Text::TIMING_DONE));
    canvas.text(canvas.language.get(words), panel.at(0.5, 0.0) + vec2(0.0, 34.0), TextStyle::book(15.0, SUMI));

    let ring = panel.at(0.5, 0.0) + vec2(0.0, 92.0);
    widgets::tile(canvas, Rect::around(ring, vec2(PANEL.x - 48.0, 72.0)), INDIGO);
    let struck = progress((age - calibration.tapped_at) as f32, 0.25, 0.0);
    canvas.part(Part::FX_REACH, at(ring).scaled(0.44 + 0.06 * struck), WASHI.mix(GOLD, struck));
    let beyond = from_beat(age) as f32;
    let drum = at(ring - vec2(SPEED * beyond, 0.0)).scaled(0.44);
    canvas.part(Part::FX_MARK, drum, Ink::AS_DRAWN.fade(progress(beyond.abs(), 0.5, 0.42)));
    for tap in 0..TAPS {
        let dot = Rect::around(ring + vec2(20.0 * (tap as f32 - (TAPS / 2) as f32), 54.0), Vec2::splat(12.0));
        widgets::pill(canvas, dot, if tap < calibration.errors.len() { VERMILION } else { DEEP_WASHI });
    }
}

/// Seconds after the nearest.
fn from_beat(age: f64) -> f64 {
    age - BEAT * (age / BEAT).round()
}

fn panel(viewport: &Viewport) -> Rect {
    Rect::around(body(viewport.safe).centre(), PANEL)
}

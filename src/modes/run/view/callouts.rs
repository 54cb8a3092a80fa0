//! The word over the samurai's head: a grade, or how a tap went wrong.

use glam::{FloatExt, Vec2, vec2};

use super::camera::Camera;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, PEACH, SUMI, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, progress};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::sim::Ticks;
use crate::modes::run::rules::{Grade, RunEvent};

const HEIGHT: f32 = 236.0;
/// The size of a callout's smallest word, which is never drawn smaller than is legible.
const SMALLEST_WORD: f32 = 44.0;
const LEGIBLE_DP: f32 = 12.0;
const STAMP_SECONDS: f32 = 0.08;
/// A swing that is earlier than this was not meant for the pack.
const EARLIEST_MEANT: Ticks = Ticks(120);

pub struct Callout {
    message: Message,
    since: f64,
}

#[derive(Clone, Copy)]
pub enum Message {
    /// `aside` is a word under the grade, such as "Early".
    Graded {
        grade: Grade,
        points: u32,
        aside: Option<Text>,
    },
    Mistimed {
        word: Text,
        by: Option<Ticks>,
    },
    /// It is shown as briefly as a grade, because the music goes on.
    Missed(Text),
}

impl Callout {
    pub fn new(message: Message, since: f64) -> Self {
        Self { message, since }
    }

    /// The callout to show after `event`, given the one that is shown now.
    pub fn after(shown: Option<Self>, event: &RunEvent, time: f64) -> Option<Self> {
        let message = match *event {
            RunEvent::Cut(ref cut) => Message::Graded { grade: cut.grade, points: cut.points, aside: None },
            RunEvent::Whiff { early_by: Some(by) } if by <= EARLIEST_MEANT => {
                Message::Mistimed { word: Text::RUN_EARLY, by: Some(by) }
            }
            RunEvent::Whiff { .. } => Message::Mistimed { word: Text::MISS, by: None },
            RunEvent::Late { by } => Message::Mistimed { word: Text::RUN_LATE, by: Some(by) },
            // If a mistimed tap led to the collision, its callout is the explanation, and stays up.
            RunEvent::Collision => match shown.filter(|shown| shown.opacity(time) > 0.0).map(|shown| shown.message) {
                Some(message @ Message::Mistimed { .. }) => message,
                _ => Message::Mistimed { word: Text::RUN_LATE, by: None },
            },
            _ => return shown,
        };
        Some(Self { message, since: time })
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, scale: f32) {
        let (age, opacity) = (age(camera.time, self.since), self.opacity(camera.time));
        if opacity == 0.0 {
            return;
        }
        let scale = scale.max(canvas.viewport.dp_to_scene(LEGIBLE_DP) / SMALLEST_WORD);
        let slam = 1.7_f32.lerp(1.0, ease_out(progress(age, 0.0, STAMP_SECONDS)));
        let placement = at(vec2(camera.hero_x + camera.staging.choose(30.0, 90.0), HEIGHT - 26.0 * (1.0 - opacity)))
            .turned(-9.0)
            .scaled(scale * slam);
        canvas.within(placement, |canvas| match self.message {
            Message::Graded { grade, points, aside } => draw_grade(canvas, grade, points, aside, opacity),
            Message::Missed(word) => draw_mistiming(canvas, word, None, opacity),
            Message::Mistimed { word, by } => draw_mistiming(canvas, word, by, opacity),
        });
    }

    fn opacity(&self, time: f64) -> f32 {
        let life = if matches!(self.message, Message::Mistimed { .. }) { 1.6 } else { 0.62 };
        progress(age(time, self.since), life, life - 0.14)
    }
}

fn draw_grade(canvas: &mut Canvas, grade: Grade, points: u32, aside: Option<Text>, opacity: f32) {
    let (backing, word, style, foot) = match grade {
        Grade::Perfect => (Part::FX_STAMP_PERFECT, Text::RUN_PERFECT, TextStyle::brush(56.0, SUMI), 84.0),
        Grade::Great => (Part::FX_STAMP_GREAT, Text::RUN_GREAT, TextStyle::brush(58.0, WASHI), 82.0),
        Grade::Good => (Part::FX_STAMP_GOOD, Text::RUN_GOOD, TextStyle::brush(48.0, SUMI), 70.0),
        Grade::Okay => (Part::FX_STAMP_OKAY, Text::RUN_OKAY, TextStyle::brush(42.0, WASHI), 60.0),
    };
    canvas.part(backing, at(Vec2::ZERO), Ink::AS_DRAWN.fade(opacity));
    canvas.text(canvas.language.get(word), Vec2::ZERO, style.fade(opacity));
    if let Some(word) = aside {
        // An early word lies to the left and a late one to the right, so that a glance tells which it is.
        let (x, colour) = if word == Text::RUN_EARLY { (-140.0, TEAL) } else { (130.0, PEACH) };
        canvas.part(Part::BRUSH_BAR, at(vec2(x - 82.0, foot - 6.0)).stretched(0.6, 0.8), SUMI.fade(0.9 * opacity));
        canvas.text(
            canvas.language.get(word),
            vec2(x, foot - 6.0),
            TextStyle::brush(44.0, colour).outlined().fade(opacity),
        );
    }
    if points > 0 {
        canvas.text(format_args!("+{points}"), vec2(0.0, foot), TextStyle::brush(48.0, GOLD).outlined().fade(opacity));
    }
}

fn draw_mistiming(canvas: &mut Canvas, word: Text, by: Option<Ticks>, opacity: f32) {
    let (word, style) = (canvas.language.get(word), TextStyle::brush(58.0, TEAL).fade(opacity));
    let width = (style.width(word) + 70.0).max(250.0);
    canvas.part(Part::BRUSH_BAR, at(vec2(-width / 2.0, 0.0)).stretched(width / 290.0, 1.15), SUMI.fade(0.9 * opacity));
    canvas.text(word, Vec2::ZERO, style);
    if let Some(by) = by {
        let words = canvas.language.fill(Text::MILLISECONDS, (by.seconds() * 1000.0).round());
        canvas.text(words, vec2(0.0, 72.0), TextStyle::book(44.0, WASHI).outlined().fade(opacity));
    }
}

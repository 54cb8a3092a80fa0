use crate::save::Trouble;
use crate::view::canvas::Canvas;
use crate::view::motion::{age, progress};
use crate::view::strings::{Grouped, Text};
use crate::view::widgets::toast;

const SECONDS: f32 = 7.0;

/// A line at the foot of the screen that needs no answer.
pub struct Notice {
    pub text: Text,
    /// For the text's `{}`.
    pub number: Option<u32>,
    pub since: f64,
}

impl Notice {
    pub fn of(trouble: Trouble, since: f64) -> Self {
        let text = match trouble {
            Trouble::Restored => Text::NOTICE_RESTORED,
            Trouble::Lost => Text::NOTICE_LOST,
            Trouble::Newer => Text::NOTICE_NEWER,
            Trouble::Unreadable => Text::NOTICE_UNREADABLE,
            Trouble::Unsaved => Text::NOTICE_UNSAVED,
        };
        Self { text, number: None, since }
    }

    pub fn is_showing(&self, time: f64) -> bool {
        age(time, self.since) < SECONDS
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        let opacity = progress(age(time, self.since), SECONDS, SECONDS - 0.4);
        match self.number {
            _ if opacity == 0.0 => {}
            Some(number) => toast(canvas, canvas.language.fill(self.text, Grouped(number)), opacity),
            None => toast(canvas, canvas.language.get(self.text), opacity),
        }
    }
}

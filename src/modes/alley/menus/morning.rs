//! The morning after the last level, with what is left to win.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, INDIGO, SUMI};
use crate::engine::graphics::motion::age;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::Key;
use crate::engine::widgets::{self, Tone};
use crate::modes::alley::progress::Progress;
use crate::modes::alley::race::Race;
use crate::modes::alley::rules::{BUILT_IN, Town};
use crate::modes::alley::view::{SHEETS, draw_morning};
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::screen::{Event, Layer, Screen, Style, Transition};

const LARGEST_PANEL: Vec2 = vec2(320.0, 236.0);

pub struct Morning {
    /// The street is drawn as a part of some town.
    town: Town,
    since: Option<f64>,
}

impl Default for Morning {
    fn default() -> Self {
        Self { town: Race::default().course.level.build_town().expect("tests play every built-in level"), since: None }
    }
}

impl Screen for Morning {
    type Action = ();

    fn shapes(&self) -> Shapes {
        Shapes::OnlyWide
    }

    fn style(&self, context: &Context) -> Style<'_> {
        Style { layer: Layer::Scene(SHEETS), notices: None, ..Style::menu(context, 0.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<()> {
        let area = Rect::around(panel(context.viewport.safe).at(0.5, 1.0) + vec2(0.0, 30.0), vec2(172.0, TARGET));
        [Button::plaque(area, (Part::ICON_PLAY, Text::TO_LEVELS, Tone::Primary), ())].into_iter().collect()
    }

    fn handle(&mut self, event: Event<()>, context: &mut Context) -> Transition {
        self.since.get_or_insert(context.now);
        match event {
            Event::Action(()) | Event::Key(Key::Back | Key::Confirm, _) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (panel, language) = (panel(canvas.viewport.safe), canvas.language);
        let progress: &Progress = context.profile().progress();
        widgets::panel(canvas, panel);
        canvas.text(
            language.get(Text::ALLEY_ENDING_HEADING),
            panel.at(0.5, 0.16),
            TextStyle::brush(24.0, DEEP_VERMILION),
        );
        let has_every_letter = progress.letters() as usize == BUILT_IN.len() * Town::LETTERS;
        let story =
            language.get(if has_every_letter { Text::ALLEY_ENDING_STORY } else { Text::ALLEY_ENDING_SOME_LOST });
        canvas.paragraph(story, panel.at(0.5, 0.45), TextStyle::book(14.0, SUMI), panel.size().x - 44.0);
        let totals = [
            (Text::ALLEY_ENDING_LETTERS, progress.letters(), 0.74),
            (Text::ALLEY_ENDING_GOLDS, progress.golds(), 0.84),
        ];
        for (words, count, y) in totals {
            canvas.text(language.fill(words, count), panel.at(0.5, y), TextStyle::book(15.0, INDIGO));
        }
    }

    fn draw_scene(&self, canvas: &mut Canvas, _: Layer, context: &Context) {
        draw_morning(canvas, &self.town, self.since.map_or(0.0, |since| age(context.now, since)), context.now);
    }
}

fn panel(safe: Rect) -> Rect {
    let size = LARGEST_PANEL.min(vec2(0.52, 1.0) * safe.size() - vec2(8.0, TARGET + 14.0));
    Rect::around(vec2(safe.at(0.74, 0.0).x, safe.centre().y - 0.5 * TARGET - 2.0), size)
}

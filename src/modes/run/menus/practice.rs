//! The choice of speed before a stage is practised.

use glam::vec2;

use crate::engine::graphics::art::{Part, Sheet};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{NIGHT, SUMI};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::sim::Metres;
use crate::engine::widgets::{self, Tone};
use crate::modes::run::choice;
use crate::modes::run::rules::journey::{Purpose, Setup};
use crate::modes::run::view::journey::{Backdrop, sheets_for};
use crate::modes::run::view::{Camera, Staging};
use crate::shell::button::{Button, Buttons, Look, TARGET, reading};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::{draw_heading, in_the_body};
use crate::shell::mode_info::Board;
use crate::shell::save::Settings;
use crate::shell::screen::{Event, Layer, Music, Route, Screen, Style, Transition};
use crate::shell::screens::dial::Dial;

pub struct PracticeMenu {
    board: Board,
    stage: Setup,
    /// The bar that the practice starts from, from 0.
    bar: u16,
    /// The stage's own art, so that the curtain has nothing to paint on the way here or on the way out.
    sheets: Vec<(Sheet, f32)>,
    /// A copy whose speed the slider sets, since practice stores nothing.
    settings: Option<Settings>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Speed,
    Start,
}

impl PracticeMenu {
    pub fn new(board: Board, stage: Setup, bar: u16) -> Self {
        Self { board, sheets: sheets_for(&stage.level), stage, bar, settings: None }
    }
}

impl Screen for PracticeMenu {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style { layer: Layer::Scene(&self.sheets), music: Some(Music::Silence), ..Style::menu(context, 0.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (panel, settings) = (panel(context.viewport.safe), self.settings.unwrap_or(context.settings));
        let slider = Look::Slider {
            icon: Part::ICON_SPEED,
            label: Text::SPEED,
            position: Dial::Speed.position(&settings),
            reading: reading(format_args!("{}%", settings.speed.percentage())),
        };
        let start = Rect::around(panel.at(0.5, 1.0) + vec2(0.0, 34.0), vec2(176.0, 54.0));
        Buttons::from_iter([
            Button::back(context.viewport.safe),
            Button::new(Rect::around(panel.at(0.5, 0.64), vec2(300.0, TARGET)), slider, Action::Speed),
            Button::plaque(start, (Part::ICON_PLAY, Text::PLAY, Tone::Primary), Action::Start),
        ])
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Slide(_, position) => Dial::Speed.slide(position, self.settings.get_or_insert(context.settings)),
            Event::Action(Action::Start) | Event::Key(Key::Confirm, _) => {
                let launch = Launch { speed: self.settings.map(|settings| settings.speed), ..Launch::new(self.board) };
                let stage = Setup { purpose: Purpose::Practice(self.bar), ..self.stage.clone() };
                return Transition::Replace(Route::Play(choice::launch(launch, stage)));
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let panel = panel(canvas.viewport.safe);
        draw_heading(canvas, Text::JOURNEY_PRACTICE);
        widgets::panel(canvas, panel);
        let words = canvas.language.fill(Text::JOURNEY_PRACTICE_ABOUT, self.bar + 1);
        canvas.text(words, panel.at(0.5, 0.0) + vec2(0.0, 33.0), TextStyle::book(15.0, SUMI));
    }

    fn draw_scene(&self, canvas: &mut Canvas, _: Layer, context: &Context) {
        let camera = Camera::following(context.now, Metres(0.0), 0.0, Staging::of(canvas.viewport));
        canvas.in_scene(|canvas| Backdrop::of(&self.stage.level).draw(canvas, &camera, 0.0, true, |_| {}));
        canvas.wash(NIGHT.fade(0.5));
    }
}

fn panel(safe: Rect) -> Rect {
    let with_its_button = in_the_body(safe, vec2(360.0, 224.0));
    Rect { max: with_its_button.max - vec2(0.0, 68.0), ..with_its_button }
}

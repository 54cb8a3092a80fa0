//! The title screen, with a plaque for each mode. Its hillside lies behind the other menus too.

use glam::{Vec2, vec2};

use super::goals::GoalList;
use super::settings::SettingsMenu;
use crate::engine::audio::Tune;
use crate::engine::graphics::art::{Part, Sheet};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::Placement;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets::{Tone, sparkle};
use crate::shell::button::{Button, Buttons, Look};
use crate::shell::context::Context;
use crate::shell::hillside::{self, Hillside};
use crate::shell::mode_info::ModeInfo;
use crate::shell::notice::NoticeArea;
use crate::shell::rope::HANGING_PLAQUE_SIZE;
use crate::shell::screen::{Event, Layer, Music, Pace, Route, Screen, Style, Transition};

/// A plaque's width, as a share of the spacing.
const PLAQUE_SHARE: f32 = 0.92;
/// The distance between plaques on the rope, where there is room. Lanterns hang wherever there is no mode.
const SPACING: f32 = 154.0;
/// The title is drawn less often once it has been left alone this long.
pub const IDLE_SECONDS: f64 = 30.0;

pub struct Title {
    sheets: Vec<(Sheet, f32)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Opens the first mode's story, if it has one, or else that mode.
    Play,
    Mode(&'static ModeInfo),
    Goals,
    Scores,
    Settings,
}

impl Title {
    pub fn new(modes: &[&'static ModeInfo]) -> Self {
        Self { sheets: hillside::SHEETS.iter().copied().chain(modes.iter().map(|mode| mode.plaques)).collect() }
    }
}

impl Screen for Title {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        // Notices go over the tops of the plaques, which leaves their names and Play in view.
        let (safe, top) = (context.viewport.safe, Hillside::new(&context.viewport).rope.y - 6.0);
        let area = Rect { min: vec2(safe.min.x + 8.0, top), max: vec2(safe.max.x - 8.0, top + 54.0) };
        Style {
            layer: Layer::Scene(&self.sheets),
            notices: Some(NoticeArea { area, is_from_the_foot: false, least_size: Vec2::ZERO }),
            music: Some(Music::Tune(Tune::TITLE)),
            pace: Some(if context.now > context.touched_at.max(0.0) + IDLE_SECONDS {
                Pace::Idle
            } else {
                Pace::Ambient
            }),
            guard_seconds: 0.0,
        }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (hillside, safe) = (Hillside::new(&context.viewport), context.viewport.safe);
        let play = Rect::around(hillside.below_logo(), vec2(176.0, 54.0));
        let mut buttons = Buttons::from_iter([
            Button::plaque(play, (Part::ICON_PLAY, Text::PLAY, Tone::Primary), Action::Play),
            Button::round(safe.min + vec2(32.0, 30.0), Part::ICON_GOALS, Some(Text::GOALS), Action::Goals),
            Button::round(safe.at(1.0, 0.0) + vec2(-92.0, 30.0), Part::ICON_SCORES, Some(Text::SCORES), Action::Scores),
            Button::round(
                safe.at(1.0, 0.0) + vec2(-34.0, 30.0),
                Part::ICON_SETTINGS,
                Some(Text::SETTINGS),
                Action::Settings,
            ),
        ]);
        for (place, &mode) in (0_u8..).zip(&context.modes) {
            let size = HANGING_PLAQUE_SIZE * (PLAQUE_SHARE * spacing(context) / HANGING_PLAQUE_SIZE.x);
            let top = hillside.rope.point(place_x(context, place.into())) - vec2(size.x / 2.0, 4.0);
            let look = Look::HangingPlaque { picture: mode.picture, name: mode.title };
            buttons.push(Button::new(Rect::from_corner(top, size), look, Action::Mode(mode)));
        }
        buttons
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        let first = context.modes[0];
        match event {
            Event::Action(Action::Play) | Event::Key(Key::Confirm, _) => {
                Transition::Push(Route::Menu(first.main_board()))
            }
            Event::Action(Action::Mode(mode)) => Transition::Push(Route::Menu(mode.default_board())),
            Event::Action(Action::Goals) => Transition::push(GoalList),
            Event::Action(Action::Scores) => Transition::Push(Route::Scores(first.last_board(context.profile()), None)),
            Event::Action(Action::Settings) => Transition::push(SettingsMenu),
            Event::Key(Key::Back, _) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (time, count) = (context.now, context.modes.len() as i32);
        let hillside = Hillside::new(canvas.viewport);
        hillside.draw_chase_and_logo(canvas, time);
        for place in -3..count + 3 {
            let streamer = hillside.rope.hang(place_x(context, place as f32 + 0.54), time, 9.0);
            canvas.part(Part::TITLE_SHIDE, streamer.scaled(0.7), Ink::AS_DRAWN);
            if !(0..count).contains(&place) {
                hillside.rope.draw_lantern(canvas, place_x(context, place as f32), time);
            }
        }
        hillside.rope.draw(canvas);
        if context.goals.has_an_unseen_prize(context.profile()) {
            sparkle(canvas, canvas.viewport.safe.min + vec2(60.0, 14.0), time);
        }
    }

    fn draw_scene(&self, canvas: &mut Canvas, _: Layer, context: &Context) {
        Hillside::new(&context.viewport).draw(canvas, context.now);
    }
}

/// The modes take the places from zero up, in the middle of the rope.
fn place_x(context: &Context, place: f32) -> f32 {
    context.viewport.safe.centre().x + spacing(context) * (place - (context.modes.len() - 1) as f32 / 2.0)
}

fn spacing(context: &Context) -> f32 {
    SPACING.min(context.viewport.safe.size().x / context.modes.len() as f32)
}

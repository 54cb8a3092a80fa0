//! The title screen, with a plaque for each mode. Its hillside lies behind the other menus too.

use glam::{Vec2, vec2};

use super::goals::GoalList;
use super::missions::MissionList;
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
use crate::shell::rope::{HANGING_PLAQUE_SIZE, Rack};
use crate::shell::screen::{Event, Layer, Music, Pace, Route, Screen, Sharing, Style, Transition};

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
    Missions,
    Friends,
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
        // Notices go over the tops of the plaques, or upright under the round buttons. Both leave every name in view.
        let (safe, rope) = (context.viewport.safe, hillside(context).rack.top.y);
        let (top, height) = if safe.is_upright() { (safe.min.y + 82.0, 92.0) } else { (rope - 6.0, 54.0) };
        let area = Rect { min: vec2(safe.min.x + 8.0, top), max: vec2(safe.max.x - 8.0, top + height) };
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
        let (hillside, safe) = (hillside(context), context.viewport.safe);
        let play = Rect::around(hillside.play_button(), vec2(176.0, 54.0));
        // On a short screen the logo reaches the third place from the right.
        let is_cramped = !safe.is_upright() && safe.size().x < 700.0;
        let friends = safe.at(1.0, 0.0) + if is_cramped { vec2(-34.0, 100.0) } else { vec2(-150.0, 30.0) };
        let mut buttons = Buttons::from_iter([
            Button::plaque(play, (Part::ICON_PLAY, Text::PLAY, Tone::Primary), Action::Play),
            Button::round(safe.min + vec2(32.0, 30.0), Part::ICON_GOALS, Some(Text::GOALS), Action::Goals),
            Button::round(safe.min + vec2(92.0, 30.0), Part::ICON_FLAG, Some(Text::MISSIONS), Action::Missions),
            Button::round(friends, Part::ICON_FRIENDS, Some(Text::FRIENDS), Action::Friends),
            Button::round(safe.at(1.0, 0.0) + vec2(-92.0, 30.0), Part::ICON_SCORES, Some(Text::SCORES), Action::Scores),
            Button::round(
                safe.at(1.0, 0.0) + vec2(-34.0, 30.0),
                Part::ICON_SETTINGS,
                Some(Text::SETTINGS),
                Action::Settings,
            ),
        ]);
        for (place, &mode) in context.modes.iter().enumerate() {
            let size = HANGING_PLAQUE_SIZE * (PLAQUE_SHARE * spacing(hillside.rack, safe) / HANGING_PLAQUE_SIZE.x);
            let top =
                hillside.rack.hook(place, safe.centre().x, spacing(hillside.rack, safe)) - vec2(size.x / 2.0, 4.0);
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
            Event::Action(Action::Missions) => Transition::push(MissionList::default()),
            Event::Action(Action::Scores) => Transition::Push(Route::Scores(first.last_board(context.profile()), None)),
            Event::Action(Action::Friends) => Transition::Push(Route::Sharing(Sharing::Friends)),
            Event::Action(Action::Settings) => Transition::push(SettingsMenu),
            Event::Key(Key::Back, _) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (time, safe, hillside) = (context.now, context.viewport.safe, hillside(context));
        let (rack, spacing) = (hillside.rack, spacing(hillside.rack, safe));
        hillside.draw_chase_and_logo(canvas, time);
        for row in 0..rack.rows() {
            let (rope, count) = (rack.rope(row), rack.length_of(row) as i32);
            let first = rack.hook(row * rack.columns, safe.centre().x, spacing).x;
            for place in -3..count + 3 {
                let x = first + spacing * place as f32;
                canvas.part(Part::TITLE_SHIDE, rope.hang(x + 0.54 * spacing, time, 9.0).scaled(0.7), Ink::AS_DRAWN);
                if !(0..count).contains(&place) {
                    rope.draw_lantern(canvas, x, time);
                }
            }
            rope.draw(canvas);
        }
        if context.goals.has_an_unseen_prize(context.profile()) {
            sparkle(canvas, canvas.viewport.safe.min + vec2(60.0, 12.0), time);
        }
    }

    fn draw_scene(&self, canvas: &mut Canvas, top: Layer, context: &Context) {
        let hillside = match top {
            Layer::Scene(_) => hillside(context),
            _ => hillside(context).behind_a_menu(&context.viewport),
        };
        hillside.draw(canvas, context.now);
    }
}

fn hillside(context: &Context) -> Hillside {
    Hillside::new(&context.viewport, context.modes.len())
}

fn spacing(rack: Rack, safe: Rect) -> f32 {
    let widest = (rack.row_height - 8.0) / HANGING_PLAQUE_SIZE.y * HANGING_PLAQUE_SIZE.x / PLAQUE_SHARE;
    SPACING.min(safe.size().x / rack.columns as f32).min(if safe.is_upright() { widest } else { f32::MAX })
}

//! The pause menu, and the small tags under a game's corner button.

use glam::{Vec2, vec2};

use super::game_action::GameAction;
use super::settings::SettingsMenu;
use super::upgrades::{self, UpgradePages};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, INDIGO, PEACH, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Key;
use crate::engine::widgets::{self, PAUSE_CORNER, Tone};
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::game::Game;
use crate::shell::save::{GameSpeed, Mission};
use crate::shell::screen::{Event, Screen, Style, Transition};
use crate::shell::setup::OnLeaving;
use crate::shell::view::Upgrades;

/// A player who hits the pause button by accident while tapping must not end the run with the next tap.
const STRAY_TAP_SECONDS: f64 = 0.5;
/// The list of missions is narrow enough to clear the corner button of the smallest wide screen.
const MISSIONS_WIDTH: f32 = 330.0;
const MISSION_ROW: f32 = 18.0;

pub struct Pause {
    on_leaving: OnLeaving,
    end_label: Text,
    is_watched: bool,
    /// Whether the game will wait, if there is anything to say about that.
    saving: Option<(Text, Colour)>,
    missions: Vec<Mission>,
    upgrades: Option<Upgrades>,
    since: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Game(GameAction),
    Settings,
    Upgrades,
}

impl Pause {
    pub fn of(game: &Game, context: &Context) -> Self {
        let saving = match game.is_unsaved {
            true => Some((Text::GAME_NOT_KEPT, PEACH)),
            false => game.is_stored().then_some((Text::GAME_KEPT, WASHI)),
        };
        Self {
            on_leaving: game.on_leaving(),
            end_label: game.session.terms().end_label,
            is_watched: game.launch.is_watched(),
            saving,
            missions: game.missions(context),
            upgrades: game.session.upgrades(context.language),
            since: context.now,
        }
    }
}

impl Screen for Pause {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 64.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (centre, resume) = (centre(&context.viewport), Action::Game(GameAction::Resume));
        // The widths of Resume and of the two below it, and how far the round buttons and those two are from the middle.
        let [main, lesser, beside, apart] =
            if context.viewport.is_upright() { [216.0, 170.0, 144.0, 89.0] } else { [236.0, 178.0, 162.0, 100.0] };
        let lesser = vec2(lesser, TARGET);
        let plaque = |offset, size, face, action| Button::plaque(Rect::around(centre + offset, size), face, action);
        let round =
            |x, icon, caption, action| Button::round(centre + vec2(x, 0.0), icon, Some(caption), Action::Game(action));
        let (icon, label, way_out) = match self.is_watched {
            true => (Part::ICON_HOME, Text::LEAVE_REPLAY, GameAction::Leave),
            false => (Part::ICON_FLAG, self.end_label, GameAction::AskToEnd),
        };
        let mut buttons = Buttons::from_iter([
            plaque(Vec2::ZERO, vec2(main, 60.0), (Part::ICON_PLAY, Text::RESUME, Tone::Primary), resume),
            plaque(
                vec2(-apart, 84.0),
                lesser,
                (Part::ICON_SETTINGS, Text::SETTINGS, Tone::Secondary),
                Action::Settings,
            ),
            plaque(vec2(apart, 84.0), lesser, (icon, label, Tone::Secondary), Action::Game(way_out)),
            round(beside, Part::ICON_RETRY, Text::RESTART, GameAction::AskToRestart),
            Button::round(corner(&context.viewport), Part::ICON_PLAY, None, resume),
        ]);
        if self.on_leaving != OnLeaving::End && !self.is_watched {
            buttons.push(round(-beside, Part::ICON_HOME, Text::LEAVE, GameAction::AskToLeave));
        }
        let list = self.upgrades.as_ref().map(|upgrades| upgrades::list_layout(upgrades, context.viewport.safe).0);
        buttons.extend(list.map(|area| Button::custom(area, Action::Upgrades)));
        buttons
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        let is_stray = self.on_leaving == OnLeaving::End && context.now < self.since + STRAY_TAP_SECONDS;
        match event {
            Event::Action(Action::Settings) => Transition::push(SettingsMenu),
            Event::Action(Action::Upgrades) => self
                .upgrades
                .clone()
                .map_or(Transition::Stay, |upgrades| Transition::push(UpgradePages { upgrades, page: 0 })),
            Event::Action(Action::Game(GameAction::AskToEnd | GameAction::AskToRestart)) if is_stray => {
                Transition::Stay
            }
            Event::Action(Action::Game(action)) => Transition::Answer(Box::new(action)),
            Event::Key(Key::Back | Key::Confirm, _) => Transition::Answer(Box::new(GameAction::Resume)),
            _ => Transition::Stay,
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, _: Rect, _: Action, _: &Context) {
        self.upgrades.iter().for_each(|upgrades| upgrades::draw_list(canvas, upgrades));
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let heading = centre(canvas.viewport) - vec2(0.0, 74.0);
        canvas.text(canvas.language.get(Text::PAUSED), heading, TextStyle::brush(48.0, WASHI).outlined());
        draw_missions(canvas, &self.missions, heading.y - 30.0);
        if let Some((words, colour)) = self.saving {
            canvas.text(
                canvas.language.get(words),
                heading + vec2(0.0, 204.0),
                TextStyle::book(14.0, colour).outlined(),
            );
        }
    }
}

/// Lists as many of the missions as there is room for above `foot`.
fn draw_missions(canvas: &mut Canvas, missions: &[Mission], foot: f32) {
    let safe = canvas.viewport.safe;
    let missions = &missions[..missions.len().min(((foot - safe.min.y - 10.0) / MISSION_ROW) as usize)];
    if missions.is_empty() {
        return;
    }
    let size = vec2(MISSIONS_WIDTH.min(safe.size().x - 8.0), MISSION_ROW * missions.len() as f32 + 8.0);
    let area = Rect::around(vec2(safe.centre().x, foot - size.y / 2.0), size);
    widgets::tile(canvas, area, SUMI.fade(0.9));
    for (row, mission) in (0_u8..).zip(missions) {
        let style = TextStyle::book(13.0, if mission.is_complete() { GOLD } else { WASHI });
        let left = area.min + vec2(10.0, 4.0 + MISSION_ROW * (f32::from(row) + 0.5));
        canvas.text(mission.template.words(mission.target, canvas.language), left, style.left());
        let right = left.with_x(area.max.x - 10.0);
        match mission.is_complete() {
            true => canvas.part(Part::ICON_CHECK, at(right - vec2(7.0, 0.0)).scaled(0.3), GOLD),
            false => canvas.text(
                format_args!("{} / {}", Grouped(mission.count), Grouped(mission.target)),
                right,
                style.right(),
            ),
        }
    }
}

/// Where Resume is, which on an upright screen is in reach of a thumb.
fn centre(viewport: &Viewport) -> Vec2 {
    viewport.safe.at(0.5, if viewport.is_upright() { 0.62 } else { 0.5 })
}

/// The tag goes under the corner button, where it hides nothing of the game.
pub fn draw_replay_tag(canvas: &mut Canvas) {
    let card = tag(canvas.viewport);
    widgets::card(canvas, card, WASHI);
    canvas.text(canvas.language.get(Text::WATCHING), card.centre(), TextStyle::book(13.0, INDIGO));
}

fn tag(viewport: &Viewport) -> Rect {
    Rect::around(corner(viewport) + vec2(-3.0, 38.0), vec2(62.0, 24.0))
}

/// A lowered speed is shown, so that nobody plays slowed without knowing it.
pub fn draw_speed(canvas: &mut Canvas, speed: GameSpeed) {
    if !speed.is_full() {
        let card = tag(canvas.viewport);
        widgets::card(canvas, card, WASHI);
        widgets::slow_mark(canvas, card.at(0.0, 0.5) + vec2(6.0, 0.0), speed.percentage());
    }
}

/// The middle of a game's corner button.
pub fn corner(viewport: &Viewport) -> Vec2 {
    viewport.safe.at(1.0, 0.0) + vec2(-PAUSE_CORNER, PAUSE_CORNER) / 2.0
}

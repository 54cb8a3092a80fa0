//! The settings menu.

use arrayvec::{ArrayString, ArrayVec};
use glam::{Vec2, vec2};

use super::credits::Credits;
use super::device::DevicePage;
use super::dial::Dial;
use super::timing::Timing;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::{Haptic, Key};
use crate::engine::widgets;
use crate::shell::button::{Button, Buttons, Look, Reading, reading};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, in_the_bar, in_the_body, tiles};
use crate::shell::notice::NoticeArea;
use crate::shell::save::Settings;
use crate::shell::screen::{Event, Route, Screen, Sharing, Style, Transition};

const LARGEST_PANEL: Vec2 = vec2(600.0, 256.0);
const UPRIGHT_PANEL: Vec2 = vec2(380.0, 476.0);
const FRAME: Vec2 = vec2(16.0, 14.0);
const GAP: Vec2 = vec2(6.0, 0.0);

pub struct SettingsMenu;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Slide(Dial),
    Calm,
    Haptics,
    LeftHanded,
    NextLanguage,
    Timing,
    Credits,
    Device,
    Backup,
}

impl Screen for SettingsMenu {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style {
            notices: Some(NoticeArea::heading_between(context.viewport.safe, 132.0, 146.0)),
            ..Style::menu(context, 0.0)
        }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let Context { viewport, language, settings, .. } = context;
        let slider = |icon, label, dial: Dial, reading| {
            (Look::Slider { icon, label, position: dial.position(settings), reading }, Action::Slide(dial))
        };
        let toggle = |icon, label, on, action| (Look::Toggle { icon, label, on }, action);
        let link = |icon, label, reading, action| (Look::Link { icon, label, reading }, action);
        let speed = reading(format_args!("{}%", settings.speed.percentage()));
        let sound_delay = language.fill(Text::MILLISECONDS, settings.sound_delay(context.sound_route.is_wireless));
        let delays = reading(format_args!("{} / {sound_delay}", settings.delay()));
        let language_name = reading(language.get(Text::LANGUAGE_NAME));
        let rows = [
            slider(Part::ICON_MUSIC, Text::MUSIC, Dial::Music, Reading::new()),
            link(Part::ICON_LANGUAGE, Text::LANGUAGE, language_name, Action::NextLanguage),
            slider(Part::ICON_SOUND, Text::EFFECTS, Dial::Effects, Reading::new()),
            toggle(Part::ICON_EYE, Text::CALM, settings.calm, Action::Calm),
            link(Part::ICON_TIMING, Text::TIMING, delays, Action::Timing),
            toggle(Part::ICON_HAND, Text::LEFT_HANDED, settings.left_handed, Action::LeftHanded),
            slider(Part::ICON_SPEED, Text::SPEED, Dial::Speed, speed),
        ];
        let haptics =
            context.has_haptics.then(|| toggle(Part::ICON_SHAKE, Text::HAPTICS, settings.haptics, Action::Haptics));
        let Rect { min, max } = panel(viewport);
        let shape = if viewport.is_upright() { (1, 8) } else { (2, 4) };
        let cells: ArrayVec<_, 8> = tiles(Rect { min: min + FRAME, max: max - FRAME }, shape, LARGEST_PANEL).collect();
        // Upright, the right-hand column goes under the left.
        let cells = (0..8).map(|index| cells[if viewport.is_upright() { index / 2 + index % 2 * 4 } else { index }]);

        let row = |(cell, (look, action)): (Rect, _)| {
            Button::new(Rect { min: cell.min + GAP, max: cell.max - GAP }, look, action)
        };
        let page = |x, icon, name, action| Button::round(in_the_bar(viewport.safe, x), icon, Some(name), action);
        let device = page(-108.0, Part::ICON_DEVICE, Text::DEVICE, Action::Device);
        let credits = page(-40.0, Part::ICON_CREDITS, Text::CREDITS, Action::Credits);
        let backup = page(100.0, Part::ICON_BACKUP, Text::BACKUP, Action::Backup);
        cells
            .zip(rows.into_iter().chain(haptics))
            .map(row)
            .chain([Button::back(viewport.safe), backup, device, credits])
            .collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        let Settings { calm, haptics, left_handed, .. } = context.settings;
        match event {
            Event::Slide(Action::Slide(dial), position) => dial.slide(position, &mut context.settings),
            Event::Action(Action::Slide(dial)) => dial.store(dial.value(&context.settings), context),
            Event::Action(Action::Calm) => context.change_setting(move |settings| settings.calm = !calm),
            Event::Action(Action::LeftHanded) => {
                context.change_setting(move |settings| settings.left_handed = !left_handed)
            }
            Event::Action(Action::Haptics) => {
                // The phone shows what the setting does as it is turned on.
                context.haptic = Some(Haptic::Firm);
                context.change_setting(move |settings| settings.haptics = !haptics);
            }
            Event::Action(Action::NextLanguage) => {
                context.language = context.language.next();
                let code =
                    ArrayString::from(context.language.code).ok().filter(|code| code != context.system_language.code);
                context.change_setting(move |settings| settings.language = code);
            }
            Event::Action(Action::Timing) => return Transition::push(Timing::new(context.now)),
            Event::Action(Action::Credits) => return Transition::push(Credits::default()),
            Event::Action(Action::Device) => return Transition::push(DevicePage::new(context)),
            Event::Action(Action::Backup) => return Transition::Push(Route::Sharing(Sharing::Backup)),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_heading(canvas, Text::SETTINGS);
        widgets::panel(canvas, panel(canvas.viewport));
    }
}

fn panel(viewport: &Viewport) -> Rect {
    in_the_body(viewport.safe, if viewport.is_upright() { UPRIGHT_PANEL } else { LARGEST_PANEL })
}

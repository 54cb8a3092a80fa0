//! The three goals that are on show, and how near the next prize is.

use glam::{Vec2, vec2};

use super::outfit::OutfitMenu;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, GOLD, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets::{self, Tone};
use crate::shell::button::{Button, Buttons, corner};
use crate::shell::context::Context;
use crate::shell::goal::Goal;
use crate::shell::goals::next_prize;
use crate::shell::layout::{body, draw_heading, in_the_body, tiles};
use crate::shell::mode_info::ModeInfo;
use crate::shell::save::Profile;
use crate::shell::screen::{Event, Route, Screen, Style, Transition};

const LARGEST_CARD: Vec2 = vec2(470.0, 80.0);
/// The height that is left under the cards for the line about prizes.
const FOOT: f32 = 32.0;
/// An upright card has room for two lines of words, and a row for its bar alone.
const UPRIGHT_CARD: Vec2 = vec2(470.0, 116.0);

const ON_SHOW: u8 = 3;

pub struct GoalList;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Outfit,
    /// A goal's card, by its place from the top. It leads to the goal's mode.
    Card(usize),
}

impl Screen for GoalList {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 146.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let safe = context.viewport.safe;
        let outfit = Button::plaque(corner(safe), (Part::ICON_OUTFIT, Text::OUTFIT, Tone::Secondary), Action::Outfit);
        let cards = cards(context).enumerate().map(|(place, (area, _))| Button::custom(area, Action::Card(place)));
        cards.chain([Button::back(safe), outfit]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Action(Action::Outfit) => return Transition::push(OutfitMenu),
            Event::Action(Action::Card(place)) => {
                return cards(context).nth(place).map_or(Transition::Stay, |(_, (mode, goal))| {
                    Transition::Replace(Route::Menu(if goal.is_of_the_story {
                        mode.main_board()
                    } else {
                        mode.default_board()
                    }))
                });
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (profile, time) = (context.profile(), context.now);
        let (viewport, language, met) = (canvas.viewport, canvas.language, context.goals.count_met(profile));
        draw_heading(canvas, Text::GOALS);
        if context.goals.has_an_unseen_prize(profile) {
            widgets::sparkle(canvas, corner(viewport.safe).at(0.0, 0.3) - vec2(8.0, 0.0), time);
        }
        for (area, goal) in cards(context) {
            draw_card(canvas, area.grown(-2.0), goal, profile, time);
        }
        let (room, style) = (body(viewport.safe), TextStyle::book(15.0, GOLD).outlined());
        let (foot, width) = (room.at(0.5, 1.0) - vec2(0.0, FOOT / 2.0 - 1.0), room.size().x);
        if usize::from(met) == context.goals.all().len() {
            let daruma = at(body(viewport.safe).centre()).turned(6.0 * wave(phase(time, 0.6))).scaled(1.2);
            canvas.part(Part::DARUMA_DONE, daruma, Ink::AS_DRAWN);
            return canvas.paragraph(language.get(Text::GOALS_ALL_MET), foot, style, width);
        }
        let so_far = format_args!("{met}/{}", context.goals.all().len());
        let so_far = language.fill(Text::GOALS_MET, so_far);
        // There may be more goals than the last prize asks for.
        let Some(prize) = next_prize(met) else { return canvas.text(so_far, foot, style) };
        let to_go = language.fill(Text::GOALS_TO_GO, prize.goals - met);
        canvas.paragraph(format_args!("{so_far}{to_go}{}", language.get(prize.name)), foot, style, width);
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, (mode, goal): (&ModeInfo, &Goal), profile: &Profile, time: f64) {
    let (language, count) = (canvas.language, goal.count(mode.name(), profile));
    widgets::card(canvas, area, WASHI);
    let daruma = at(area.at(0.0, 0.5) + vec2(35.0, 0.0)).turned(4.0 * wave(phase(time, 0.5) + area.min.y / 300.0));
    canvas.part(Part::DARUMA, daruma.scaled(0.52), Ink::AS_DRAWN);
    canvas.part(Part::ICON_PLAY, at(area.at(1.0, 0.5) - vec2(22.0, 0.0)).scaled(0.45), VERMILION);
    let (left, right) = (area.at(0.0, 0.5) + vec2(70.0, 0.0), area.at(1.0, 0.5) - vec2(44.0, 0.0));
    let is_upright = canvas.viewport.is_upright();
    let (words, width) = (left - vec2(0.0, if is_upright { 22.0 } else { 13.0 }), area.max.x - left.x - 12.0);
    canvas.paragraph(goal.words(language), words, TextStyle::book(16.0, SUMI).left(), width);

    let (small, row) = (TextStyle::book(13.0, CEDAR), vec2(0.0, 13.0));
    canvas.text(language.get(mode.title), left + row, small.left());
    canvas.text(format_args!("{} / {}", Grouped(count), Grouped(goal.target)), right + row, small.right());
    let margins = if is_upright { [vec2(5.0, 21.0), vec2(-5.0, 21.0)] } else { [vec2(104.0, 0.0), vec2(-96.0, 0.0)] };
    let (start, end) = (left + row + margins[0], right + row + margins[1]);
    let bar = |share: f32| Rect { min: start, max: start.lerp(end, share) }.grown(4.0);
    widgets::pill(canvas, bar(1.0).grown(1.5), SUMI);
    widgets::pill(canvas, bar(1.0), DEEP_WASHI);
    if count > 0 {
        widgets::pill(canvas, bar(count as f32 / goal.target as f32), VERMILION);
    }
}

fn cards(context: &Context) -> impl Iterator<Item = (Rect, (&'static ModeInfo, &'static Goal))> {
    let (safe, is_upright) = (context.viewport.safe, context.viewport.is_upright());
    let card = if is_upright { UPRIGHT_CARD } else { LARGEST_CARD };
    let room = in_the_body(safe, card * vec2(1.0, ON_SHOW.into()) + vec2(0.0, FOOT + 10.0 * f32::from(is_upright)));
    tiles(Rect { max: room.max - vec2(0.0, FOOT), ..room }, (1, ON_SHOW), card)
        .zip(context.goals.unmet(context.profile()))
}

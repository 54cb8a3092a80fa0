//! The three goals that are on show, and how near the next prize is.

use glam::vec2;

use super::outfit::{OutfitMenu, draw_outfit_sparkle, outfit_button};
use super::task_card::{LARGEST_CARD, TaskCard, UPRIGHT_CARD};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::GOLD;
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::goal::Goal;
use crate::shell::layout::{body, draw_heading, in_the_body, tiles};
use crate::shell::mode_info::ModeInfo;
use crate::shell::save::Profile;
use crate::shell::screen::{Event, Route, Screen, Style, Transition};

/// The height that is left under the cards for the line about prizes.
const FOOT: f32 = 32.0;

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
        let cards = cards(context).enumerate().map(|(place, (area, _))| Button::custom(area, Action::Card(place)));
        cards.chain([Button::back(safe), outfit_button(safe, Action::Outfit)]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Action(Action::Outfit) => return Transition::push(OutfitMenu::default()),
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
        let (viewport, language, standing) = (canvas.viewport, canvas.language, context.goals.standing(profile));
        let met = standing.goals;
        draw_heading(canvas, Text::GOALS);
        draw_outfit_sparkle(canvas, context);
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
        let Some((prize, more)) = standing.next_prize_for_goals() else { return canvas.text(so_far, foot, style) };
        let to_go = language.fill(Text::GOALS_TO_GO, more);
        canvas.paragraph(format_args!("{so_far}{to_go}{}", language.get(prize.name)), foot, style, width);
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, (mode, goal): (&ModeInfo, &Goal), profile: &Profile, time: f64) {
    let (words, count) = (goal.words(canvas.language), goal.count(mode.name(), profile));
    TaskCard { words, mode: mode.title, count, target: goal.target, indent: 70.0 }.draw(canvas, area);
    let daruma = at(area.at(0.0, 0.5) + vec2(35.0, 0.0)).turned(4.0 * wave(phase(time, 0.5) + area.min.y / 300.0));
    canvas.part(Part::DARUMA, daruma.scaled(0.52), Ink::AS_DRAWN);
}

fn cards(context: &Context) -> impl Iterator<Item = (Rect, (&'static ModeInfo, &'static Goal))> {
    let (safe, is_upright) = (context.viewport.safe, context.viewport.is_upright());
    let card = if is_upright { UPRIGHT_CARD } else { LARGEST_CARD };
    let room = in_the_body(safe, card * vec2(1.0, ON_SHOW.into()) + vec2(0.0, FOOT + 10.0 * f32::from(is_upright)));
    tiles(Rect { max: room.max - vec2(0.0, FOOT), ..room }, (1, ON_SHOW), card)
        .zip(context.goals.unmet(context.profile()))
}

//! The three missions, and the rank that they raise.

use glam::{Vec2, vec2};

use super::confirmation::Question;
use super::outfit::{OutfitMenu, draw_outfit_sparkle, outfit_button};
use super::task_card::{LARGEST_CARD, TaskCard, UPRIGHT_CARD};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, GOLD, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::widgets;
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, in_the_body, tiles};
use crate::shell::mode_info::{Board, ModeInfo};
use crate::shell::player_rank::PlayerRank;
use crate::shell::save::{MISSIONS_AT_A_TIME, Mission};
use crate::shell::screen::{Event, Route, Screen, Style, Transition};
use crate::world::outfit::Need;

/// The height of the rank's card, on a wide screen and on an upright one.
const RANK_HEIGHTS: [f32; 2] = [62.0, 112.0];
/// The distance from one mark to the next.
const MARK_SPACING: f32 = 15.0;

#[derive(Default)]
pub struct MissionList {
    missions: Vec<(&'static ModeInfo, Mission)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Outfit,
    /// A mission's card, by its place from the top. It leads to the mission's mode.
    Card(usize),
    AskToSwap(usize),
    /// Swaps the mission that has this number.
    Swap(u32),
}

impl MissionList {
    fn refresh(&mut self, context: &mut Context) {
        // A mission may have been completed just before the app was killed, or in another window.
        context.announce_goals();
        let with_mode = |mission: Mission| Some((*context.modes.iter().find(|it| it.name() == mission.mode)?, mission));
        self.missions = context.profile().missions_on_show().into_iter().filter_map(with_mode).collect();
    }

    /// Each mission's place, the area of its card and the middle of its Swap button.
    fn rows(&self, context: &Context) -> impl Iterator<Item = (usize, Rect, Vec2)> {
        let rows = tiles(layout(context).1, (1, MISSIONS_AT_A_TIME as u8), Vec2::MAX);
        rows.take(self.missions.len()).enumerate().map(|(place, row)| {
            (place, Rect { max: row.max - vec2(TARGET, 0.0), ..row }, row.at(1.0, 0.5) - vec2(TARGET / 2.0, 0.0))
        })
    }
}

impl Screen for MissionList {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 146.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let safe = context.viewport.safe;
        let rows = self.rows(context).flat_map(|(place, card, swap)| {
            // On a low screen the captions would run into the buttons below them.
            let caption = (card.size().y >= 66.0).then_some(Text::MISSION_SWAP);
            let swap = swap - vec2(0.0, caption.map_or(0.0, |_| 7.0));
            [
                Button::custom(card, Action::Card(place)),
                Button::round(swap, Part::ICON_RETRY, caption, Action::AskToSwap(place)),
            ]
        });
        rows.chain([Button::back(safe), outfit_button(safe, Action::Outfit)]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Entered => self.refresh(context),
            Event::Action(Action::Outfit) => return Transition::push(OutfitMenu::default()),
            Event::Action(Action::Card(place)) => {
                let (mode, mission) = self.missions[place];
                let is_new = context.profile().mode(mode.name()).last_rules.is_empty();
                let usual = if is_new { mode.main_board() } else { mode.last_board(context.profile()) };
                return Transition::Replace(Route::Menu(own_board(mode, mission).unwrap_or(usual)));
            }
            Event::Action(Action::AskToSwap(place)) => {
                let mission = self.missions[place].1;
                if mission.count == 0 {
                    return self.handle(Event::Action(Action::Swap(mission.number)), context);
                }
                let question = Question {
                    heading: Text::MISSION_SWAP_QUESTION,
                    subject: mission.template.words(mission.target, context.language).to_string(),
                    consequence: Text::MISSION_SWAP_WARNING,
                    answer: (Part::ICON_RETRY, Text::MISSION_SWAP),
                };
                return question.ask(Action::Swap(mission.number), context);
            }
            Event::Action(Action::Swap(number)) => {
                context.store.update(move |profile| profile.swap_mission(number));
                self.refresh(context);
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_heading(canvas, Text::MISSIONS);
        draw_outfit_sparkle(canvas, context);
        draw_rank(canvas, layout(context).0.grown(-2.0), context);
        for ((_, area, _), &(mode, mission)) in self.rows(context).zip(&self.missions) {
            let Mission { template, count, target, marks, .. } = mission;
            let words = template.words(target, canvas.language);
            let story = own_board(mode, mission).filter(|board| board.is_a_story());
            let title = story.map_or(mode.title, |board| board.rule_set().title);
            TaskCard { words, mode: title, count, target, indent: 34.0 }.draw(canvas, area.grown(-2.0));
            let top = area.at(0.0, 0.5) + vec2(20.0, MARK_SPACING * (1.0 - f32::from(marks)) / 2.0);
            (0..marks).for_each(|mark| draw_mark(canvas, top + vec2(0.0, MARK_SPACING * f32::from(mark)), true));
        }
    }
}

/// The board that a mission names, unless any of its mode's will do.
fn own_board(mode: &'static ModeInfo, mission: Mission) -> Option<Board> {
    mode.board(mission.template.rule_sets.first()?)
}

/// The areas of the rank and of the missions under it.
fn layout(context: &Context) -> (Rect, Rect) {
    let is_upright = context.viewport.is_upright();
    let (card, rank) = (if is_upright { UPRIGHT_CARD } else { LARGEST_CARD }, RANK_HEIGHTS[usize::from(is_upright)]);
    let room = in_the_body(context.viewport.safe, card * vec2(1.0, MISSIONS_AT_A_TIME as f32) + vec2(TARGET, rank));
    let line = room.min.y + rank;
    (Rect { max: room.max.with_y(line), ..room }, Rect { min: room.min.with_y(line), ..room })
}

fn draw_rank(canvas: &mut Canvas, area: Rect, context: &Context) {
    let (language, is_upright) = (canvas.language, canvas.viewport.is_upright());
    let (rank, marks) = PlayerRank::of(context.profile().missions.marks);
    widgets::card(canvas, area, DEEP_WASHI.mix(GOLD, 0.3));
    let (indent, scale) = if is_upright { (88.0, 1.35) } else { (66.0, 0.96) };
    rank.draw_seal(canvas, at(area.at(0.0, 0.5) + vec2(indent / 2.0, 0.0)).turned(-5.0).scaled(scale));

    let (left, width) = (area.at(0.0, 0.5) + vec2(indent, 0.0), area.size().x - indent - 10.0);
    let row_of_marks = MARK_SPACING * rank.marks_to_leave() as f32;
    let (name, first_mark, next) = match is_upright {
        true => (vec2(0.0, -31.0), vec2(7.0, -4.0), vec2(0.0, 27.0)),
        false => (vec2(0.0, -11.0), vec2(width - row_of_marks + 5.0, -11.0), vec2(0.0, 13.0)),
    };
    let room_for_the_name = if is_upright { width } else { width - row_of_marks - 8.0 };
    let style = TextStyle::brush(21.0, SUMI).left().fitted(rank.name(language), room_for_the_name);
    canvas.text(rank.name(language), left + name, style);
    for mark in 0..rank.marks_to_leave() {
        draw_mark(canvas, left + first_mark + vec2(MARK_SPACING * mark as f32, 0.0), mark < marks);
    }

    let words = language.fill(Text::RANK_NEXT, rank.next().name(language));
    let style = TextStyle::book(13.0, CEDAR).left();
    let mut locked = context.goals.standing(context.profile()).locked();
    match locked.find(|piece| piece.needs.contains(&Need::Rank(rank.next().0))) {
        Some(piece) => {
            let prize = language.fill(Text::RANK_UNLOCKS, language.get(piece.name));
            canvas.paragraph(format_args!("{words}{prize}"), left + next, style, width);
        }
        None => canvas.paragraph(words, left + next, style, width),
    }
}

fn draw_mark(canvas: &mut Canvas, centre: Vec2, is_filled: bool) {
    let dot = Rect::around(centre, vec2(13.5, 13.0));
    widgets::pill(canvas, dot, SUMI);
    widgets::pill(canvas, dot.grown(-1.5), if is_filled { VERMILION } else { WASHI });
}

//! The choice of rank, which comes between choosing a hero and climbing once the keep has been taken.

use glam::vec2;

use super::progress::Progress;
use super::setup::Climb;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, GOLD, NIGHT, PINE, STONE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::Key;
use crate::engine::widgets;
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::{draw_heading, in_the_body, tiles};
use crate::shell::screen::{Event, Route, Screen, Style, Transition};
use crate::shell::screens::rule_choice::start_at_once;
use crate::shell::waiting::WaitingGame;

/// What each rank adds, from the plain climb up.
pub const RANKS: [Text; 7] = [
    Text::KEEP_RANK_1,
    Text::KEEP_RANK_2,
    Text::KEEP_RANK_3,
    Text::KEEP_RANK_4,
    Text::KEEP_RANK_5,
    Text::KEEP_RANK_6,
    Text::KEEP_RANK_7,
];
pub const HIGHEST_RANK: u32 = RANKS.len() as u32 - 1;

pub struct RankChoice {
    launch: Launch,
    won: u32,
    /// The waiting climb that is given up once a rank has been chosen.
    replaced: Option<WaitingGame<Climb>>,
}

impl RankChoice {
    /// Someone who has never won has no choice, and starts at once.
    pub fn before(launch: Launch, replaced: Option<WaitingGame<Climb>>, context: &mut Context) -> Transition {
        // A win from before there were ranks is known only by its honour.
        let has_won = context.profile().mode(launch.board.mode.name()).honours > 0;
        match context.profile().progress::<Progress>().ranks_won.max(has_won.into()) {
            0 => start_at_once(launch, replaced, context),
            won => Transition::push(Self { launch, won, replaced }),
        }
    }

    fn highest_open(&self) -> u32 {
        self.won.min(HIGHEST_RANK)
    }

    fn climb(&self, rank: u32, context: &mut Context) -> Transition {
        self.replaced.iter().for_each(|game| game.give_up(context));
        Transition::Replace(Route::Play(self.launch.clone().with_setup(Climb { rank, only_stage: None })))
    }
}

impl Screen for RankChoice {
    type Action = u32;

    fn shapes(&self) -> Shapes {
        self.launch.board.mode.shapes
    }

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 64.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<u32> {
        let safe = context.viewport.safe;
        let cards = tiles(area(safe), (4, 2), area(safe).size()).take(RANKS.len());
        cards.zip(0..).map(|(card, rank)| Button::custom(card, rank)).chain([Button::back(safe)]).collect()
    }

    fn handle(&mut self, event: Event<u32>, context: &mut Context) -> Transition {
        match event {
            Event::Action(rank) if rank > self.won => context.notify(Text::KEEP_RANK_LOCKED),
            Event::Action(rank) => return self.climb(rank, context),
            Event::Key(Key::Confirm, _) => return self.climb(self.highest_open(), context),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<u32>, _: &Context) -> bool {
        button.action == Some(self.highest_open())
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        canvas.wash(NIGHT.fade(0.4));
        draw_heading(canvas, Text::KEEP_RANK_CHOOSE);
        let below = area(canvas.viewport.safe).at(0.5, 1.0) + vec2(0.0, 13.0);
        canvas.text(canvas.language.get(Text::KEEP_RANK_ABOUT), below, TextStyle::book(13.0, WASHI).outlined());
    }

    fn draw_button(&self, canvas: &mut Canvas, card: Rect, rank: u32, _: &Context) {
        let (language, corner) = (canvas.language, at(card.at(1.0, 0.0) + vec2(-17.0, 17.0)).scaled(0.32));
        let paper = if rank > self.won {
            STONE
        } else if rank == self.highest_open() {
            GOLD
        } else {
            WASHI
        };
        widgets::card(canvas, card.grown(-3.0), paper);
        let ink = if rank > self.won { SUMI } else { DEEP_VERMILION };
        canvas.text(language.fill(Text::KEEP_RANK, rank + 1), card.at(0.5, 0.32), TextStyle::brush(21.0, ink));
        canvas.paragraph(
            language.get(RANKS[rank as usize]),
            card.at(0.5, 0.68),
            TextStyle::book(14.0, SUMI),
            card.size().x,
        );
        if rank < self.won {
            canvas.part(Part::ICON_CHECK, corner, PINE);
        } else if rank > self.won {
            canvas.part(Part::ICON_LOCK, corner, SUMI);
        }
    }
}

fn area(safe: Rect) -> Rect {
    in_the_body(Rect { max: safe.max - vec2(0.0, 22.0), ..safe }, vec2(600.0, 230.0))
}

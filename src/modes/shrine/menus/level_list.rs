//! The player's own levels and then the built-in ones, a page at a time.

use std::rc::Rc;

use glam::vec2;

use super::campaign::Campaign;
use super::editor::EditorScreen;
use super::level_card::LevelCard;
use super::listing::{Listing, Origin};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, DEEP_WASHI, INDIGO, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::Key;
use crate::engine::widgets::{self, Tone};
use crate::shell::button::{Button, Buttons, TARGET, corner};
use crate::shell::context::Context;
use crate::shell::layout::{body, draw_heading, shortened, tiles};
use crate::shell::screen::{Event, Screen, Style, Transition};

const PAGE: usize = 6;

pub struct LevelList {
    campaign: Rc<Campaign>,
    listings: Vec<Listing>,
    page: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Opens the card of the listing with this index.
    Pick(usize),
    TurnTo(usize),
    New,
}

impl LevelList {
    pub fn new(campaign: Rc<Campaign>) -> Self {
        Self { campaign, listings: Vec::new(), page: 0 }
    }

    /// The list turns to the page of a level that has just been edited.
    fn refresh(&mut self, context: &Context) {
        self.listings =
            Listing::own(context.store.folder()).into_iter().chain(self.campaign.built_in.iter().cloned()).collect();
        let edited = self.campaign.last_edited.take().map(Origin::File);
        let index = self.listings.iter().position(|listing| Some(&listing.origin) == edited.as_ref());
        self.page = index.unwrap_or(self.page * PAGE).min(self.listings.len() - 1) / PAGE;
    }
}

impl Screen for LevelList {
    type Action = Action;

    fn shapes(&self) -> Shapes {
        Shapes::OnlyWide
    }

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 146.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (safe, count, page) = (context.viewport.safe, self.listings.len(), self.page);
        let room = Rect { min: body(safe).min + vec2(TARGET, 0.0), max: body(safe).max - vec2(TARGET, 16.0) };
        let listings = tiles(room, (3, 2), vec2(220.0, 140.0))
            .zip(page * PAGE..count)
            .map(|(area, index)| Button::custom(area, Action::Pick(index)));
        let centres = [-1.0, 1.0].map(|side| room.at(0.5 + side / 2.0, 0.5) + vec2(side * TARGET / 2.0, 0.0));
        let turns = Button::page_turns(centres, page, count.div_ceil(PAGE), Action::TurnTo);
        let face = (Part::ICON_PLUS, Text::EDITOR_NEW, Tone::Primary);
        let new = Button::plaque(corner(safe), face, Action::New);
        listings.chain(turns).chain([new, Button::back(safe)]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Entered => self.refresh(context),
            Event::Action(Action::TurnTo(page)) => self.page = page,
            Event::Action(Action::Pick(index)) => {
                return Transition::push(LevelCard::in_the_list(self.listings[index].clone(), self.campaign.clone()));
            }
            Event::Action(Action::New) => return Transition::push(EditorScreen::blank(self.campaign.clone(), context)),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<Action>, _: &Context) -> bool {
        matches!(button.action, Some(Action::Pick(_)))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_heading(canvas, Text::EDITOR_LEVELS);
        let foot = canvas.viewport.safe.at(0.5, 1.0) - vec2(0.0, 10.0);
        canvas.text(
            format_args!("{}/{}", self.page + 1, self.listings.len().div_ceil(PAGE)),
            foot,
            TextStyle::book(13.0, WASHI),
        );
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, action: Action, _: &Context) {
        if let Action::Pick(index) = action {
            draw_listing(canvas, area, &self.listings[index]);
        }
    }
}

fn draw_listing(canvas: &mut Canvas, area: Rect, listing: &Listing) {
    let is_own = matches!(listing.origin, Origin::File(_));
    widgets::card(canvas, area.grown(-2.0), if is_own { WASHI } else { DEEP_WASHI });
    let picture = Rect { min: area.min + 12.0, max: area.max - vec2(12.0, 32.0) };
    match &listing.level {
        Some((_, thumbnail)) => thumbnail.draw(canvas, picture),
        None => canvas.part(Part::ICON_CROSS, at(picture.centre()).scaled(0.9), DEEP_VERMILION),
    }
    let colour = if listing.flaw.is_some() {
        DEEP_VERMILION
    } else if is_own {
        INDIGO
    } else {
        SUMI
    };
    let style = TextStyle::book(13.0, colour);
    canvas.text(
        shortened(listing.name(canvas.language), style, area.size().x - 16.0),
        area.at(0.5, 1.0) - vec2(0.0, 18.0),
        style,
    );
}

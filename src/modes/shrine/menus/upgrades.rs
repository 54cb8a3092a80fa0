//! The lasting upgrades that stars buy.

use std::rc::Rc;

use glam::vec2;

use super::campaign::Campaign;
use super::standing::Standing;
use super::stars::draw_star_count;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, INDIGO, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets::{self, Tone};
use crate::modes::shrine::progress::Progress;
use crate::modes::shrine::rules::{Charm, Design, TowerKind};
use crate::modes::shrine::view::{HasDescription, tower_portrait};
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::layout::{body, draw_heading, tiles};
use crate::shell::screen::{Event, Screen, Style, Transition};
use crate::world::characters::Puppet;

pub struct Upgrades {
    campaign: Rc<Campaign>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Buy(Charm),
    Refund,
}

impl Upgrades {
    pub fn new(campaign: Rc<Campaign>) -> Self {
        Self { campaign }
    }
}

impl Screen for Upgrades {
    type Action = Action;

    fn shapes(&self) -> Shapes {
        Shapes::OnlyWide
    }

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 96.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let safe = context.viewport.safe;
        let room = Rect { max: body(safe).max - vec2(0.0, TARGET + 2.0), ..body(safe) };
        let charms = tiles(room, (3, 2), vec2(200.0, 112.0))
            .zip(Charm::ALL)
            .map(|(area, charm)| Button::custom(area, Action::Buy(charm)));
        let area = Rect::around(safe.at(0.5, 1.0) - vec2(0.0, 29.0), vec2(220.0, TARGET));
        let refund = Button::plaque(area, (Part::ICON_UNDO, Text::SHRINE_REFUND, Tone::Secondary), Action::Refund);
        charms.chain([refund, Button::back(safe)]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Action(action) => {
                let tuning = self.campaign.tuning.clone();
                context.store.update(move |profile| match action {
                    Action::Buy(charm)
                        if !(Standing { tuning: &tuning, progress: profile.progress() }).can_buy(charm) => {}
                    Action::Buy(charm) => {
                        *profile.progress_mut::<Progress>().upgrades.entry(charm.name().into()).or_default() += 1
                    }
                    Action::Refund => profile.progress_mut::<Progress>().upgrades.clear(),
                });
                if !self.campaign.waiting(context).is_empty() {
                    context.notify(Text::SHRINE_UPGRADES_WAIT);
                }
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        draw_heading(canvas, Text::SHRINE_UPGRADES);
        draw_star_count(canvas, self.campaign.standing(context.profile()).unspent());
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, action: Action, context: &Context) {
        if let Action::Buy(charm) = action {
            draw_charm(canvas, area, charm, self.campaign.standing(context.profile()), context.now);
        }
    }
}

fn draw_charm(canvas: &mut Canvas, area: Rect, charm: Charm, standing: Standing, time: f64) {
    let (rank, language, (name, about)) = (standing.rank(charm), canvas.language, charm.words());
    let price = standing.price(charm);
    widgets::card(
        canvas,
        area.grown(-2.0),
        if standing.can_buy(charm) || price.is_none() { WASHI } else { DEEP_WASHI },
    );
    let tower = |kind| tower_portrait(Design::plain(kind, rank.saturating_sub(1)), time);
    let picture = match charm {
        Charm::Arrows => tower(TowerKind::Archer),
        Charm::Embers => tower(TowerKind::Lantern),
        Charm::Echo => tower(TowerKind::Taiko),
        Charm::Foxfire => tower(TowerKind::Fox),
        Charm::Timber => tower(TowerKind::Fence),
        Charm::Fortune => Puppet::of(Part::PROP_CHEST),
    };
    let foot = area.at(0.0, 0.5) + vec2(32.0, if matches!(charm, Charm::Timber | Charm::Fortune) { -4.0 } else { 6.0 });
    picture.draw_inked(canvas, at(foot).scaled(0.4), Ink::AS_DRAWN);

    let column = area.at(0.0, 0.5) + vec2(58.0, -25.0);
    canvas.text(language.get(name), column, TextStyle::book(14.0, INDIGO).left());
    for pip in 0..3_u8 {
        let ink = if usize::from(pip) < rank { VERMILION } else { CEDAR.fade(0.25) };
        canvas.part(Part::ICON_CHARM, at(column + vec2(6.0 + 14.0 * f32::from(pip), 24.0)).scaled(0.42), ink);
    }
    let tag = vec2(area.max.x - 28.0, column.y + 24.0);
    if let Some(price) = price {
        canvas.part(Part::BADGE_STAR, at(tag - vec2(6.0, 0.0)).scaled(0.36), Ink::AS_DRAWN);
        canvas.text(price, tag + vec2(6.0, 0.0), TextStyle::brush(18.0, SUMI).left());
    } else {
        canvas.part(Part::ICON_CHECK, at(tag).scaled(0.45), VERMILION);
    }
    let [now, next] = [rank, rank + 1].map(|rank| (100.0 * standing.tuning.charms[&charm] * rank as f32).round());
    let gain = std::fmt::from_fn(|out| match (rank, price) {
        (0, _) => write!(out, "{next}"),
        (_, Some(_)) => write!(out, "{now} > {next}"),
        (_, None) => write!(out, "{now}"),
    });
    canvas.text(language.fill(about, gain), area.centre() + vec2(0.0, 28.0), TextStyle::book(13.0, SUMI));
}

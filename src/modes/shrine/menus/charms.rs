//! The lasting upgrades that stars buy.

use glam::vec2;

use super::lobby::Deed;
use super::standing::Standing;
use super::stars::draw_star_count;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, INDIGO, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::widgets::{self, Tone};
use crate::modes::shrine::rules::{Charm, TowerKind};
use crate::modes::shrine::view::{Described, tower_portrait};
use crate::shell::controls::TARGET;
use crate::shell::furniture::{Button, body, draw_heading, tiles};
use crate::world::cast::Puppet;

pub fn buttons(safe: Rect) -> Vec<Button<Deed>> {
    let room = Rect { max: body(safe).max - vec2(0.0, TARGET + 2.0), ..body(safe) };
    let charms = tiles(room, (3, 2), vec2(200.0, 112.0))
        .zip(Charm::ALL)
        .map(|(area, charm)| Button::own(area, Deed::Buy(charm)));
    let face = (Part::ICON_UNDO, Text::SHRINE_REFUND, Tone::Secondary);
    charms.chain([Button::plaque(safe.at(0.5, 1.0) - vec2(0.0, 29.0), 220.0, face, Deed::Refund)]).collect()
}

pub fn draw(canvas: &mut Canvas, standing: Standing) {
    draw_heading(canvas, Text::SHRINE_UPGRADES);
    draw_star_count(canvas, standing.unspent());
}

pub fn draw_charm(canvas: &mut Canvas, area: Rect, charm: Charm, standing: Standing, time: f64) {
    let (rank, language, (name, about)) = (standing.rank(charm), canvas.language, charm.words());
    let price = standing.price(charm);
    widgets::card(
        canvas,
        area.grown(-2.0),
        if standing.can_buy(charm) || price.is_none() { WASHI } else { DEEP_WASHI },
    );
    let tower = |kind| tower_portrait(kind, rank.saturating_sub(1), time);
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
    let gain = match (rank, price) {
        (0, _) => next.to_string(),
        (_, Some(_)) => format!("{now} > {next}"),
        (_, None) => now.to_string(),
    };
    canvas.text(language.fill(about, gain), area.centre() + vec2(0.0, 28.0), TextStyle::book(13.0, SUMI));
}

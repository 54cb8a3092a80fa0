//! Previews the choice in the ring: its range and its outline on the map, and its stats on a card.

use std::fmt::{self, Display, Write};

use arrayvec::ArrayString;
use glam::vec2;

use super::camera::Projection;
use super::hud;
use super::marks::draw_range;
use super::ring::{Choice, Ring};
use super::scene::Scene;
use super::towers::{self, TOWER_SCALE};
use super::words::{HasDescription, reason};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, GOLD, INDIGO, PINE, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::widgets::panel;
use crate::modes::shrine::rules::{Design, ShrineDefence, Special, Tier, TowerKind};

const WIDTH: f32 = 208.0;
const MARGIN: f32 = 19.0;
const LINE: f32 = 16.0;

/// The tower that is on the ring's cell, and the one that the choice would put there.
struct Subject {
    now: Option<Design>,
    then: Option<Design>,
}

fn subject(ring: &Ring, game: &ShrineDefence) -> Option<Subject> {
    let tower = game.tower_on(ring.cell);
    let then = match (ring.chosen, tower) {
        (Some(Choice::Build(kind)), _) => Some(Design::plain(kind, 0)),
        (Some(Choice::Fork(fork)), _) => Some(Design::forked(fork)),
        (Some(Choice::Upgrade), Some(it)) => game.upgrade_price(it).map(|_| Design::plain(it.kind, it.tier + 1)),
        _ => None,
    };
    (tower.is_some() || then.is_some()).then(|| Subject { now: tower.map(|tower| tower.design()), then })
}

/// This is drawn under everything that stands.
pub fn draw_plot(canvas: &mut Canvas, ring: &Ring, scene: &Scene) {
    let (projection, centre) = (&scene.ground.projection, ring.cell.centre());
    let plot = projection.flat(centre).scaled(1.06 + 0.04 * wave(phase(scene.ground.time, 1.2)));
    canvas.part(Part::GROUND_PLOT, plot.moved(-1.0, 3.0), SUMI.fade(0.5));
    canvas.part(Part::GROUND_PLOT, plot, WASHI);
    let Some(Subject { now, then }) = subject(ring, scene.game) else { return };
    for (design, colour) in [(now, WASHI), (then, if ring.obstacle.is_some() { VERMILION } else { GOLD })] {
        if let Some(design) = design {
            draw_range(canvas, projection, centre, scene.game.stats(design).range, colour);
        }
    }
}

pub fn draw_ghost(canvas: &mut Canvas, ring: &Ring, scene: &Scene) {
    if let Some(Choice::Build(kind)) = ring.chosen {
        let foot = scene.positions().foot_on(ring.cell).scaled(TOWER_SCALE);
        towers::portrait(Design::plain(kind, 0), scene.ground.time).draw_inked(canvas, foot, Ink::AS_DRAWN.fade(0.7));
    }
}

/// The card lies on the side of the screen that the ring is not on. This gives `None` if there is no card.
pub fn area(ring: &Ring, game: &ShrineDefence, projection: &Projection, safe: Rect) -> Option<Rect> {
    subject(ring, game)?;
    let size = vec2(WIDTH, 2.0 * MARGIN + LINE * (6.6 + f32::from(ring.obstacle.and_then(reason).is_some())));
    let (room, is_on_the_left) = (hud::below(safe), ring.centre(projection, safe).x < safe.centre().x);
    let left = if is_on_the_left { room.max.x - WIDTH - 2.0 } else { room.min.x + 2.0 };
    Some(Rect::from_corner(vec2(left, room.min.y + 2.0), size))
}

pub fn draw(canvas: &mut Canvas, ring: &Ring, scene: &Scene) {
    let (game, language, safe) = (scene.game, canvas.language, canvas.viewport.safe);
    let Some(Subject { now, then }) = subject(ring, game) else { return };
    let Some(area) = area(ring, game, &scene.ground.projection, safe) else { return };
    let Some(shown) = then.or(now) else { return };
    let tower = game.tower_on(ring.cell);
    let aim = tower.map(|tower| tower.aim).filter(|_| ring.chosen == Some(Choice::Aim));
    let (name, about) = match ring.chosen {
        Some(Choice::Sell) => (Text::SHRINE_SELL, Text::SHRINE_SELL_ABOUT),
        _ => aim.map_or(shown.fork.map_or(shown.kind.words(), HasDescription::words), HasDescription::words),
    };
    panel(canvas, area);

    let line = |row: f32| area.min + vec2(MARGIN, MARGIN + LINE * (row + 0.6));
    let right = |row: f32| line(row).with_x(area.max.x - MARGIN);
    canvas.text(language.get(name), line(0.0), TextStyle::book(16.0, INDIGO).left());
    if shown.fork.is_none() && aim.is_none() {
        canvas.text(language.fill(Text::SHRINE_TIER, shown.tier + 1), right(0.0), TextStyle::book(12.0, CEDAR).right());
    }
    canvas.text(language.get(about), line(1.2), TextStyle::book(12.0, SUMI).left());
    let strength: Stat = match (game.stats(shown).special, shown.kind) {
        (Some(Special::Haste(_)), _) => (Text::SHRINE_HASTE, &|tier, out| match tier.special {
            Some(Special::Haste(share)) => write!(out, "+{:.0}%", 100.0 * share),
            _ => 0.fmt(out),
        }),
        (Some(Special::Stun { .. }), _) => (Text::SHRINE_STUN, &|tier, out| match tier.special {
            Some(Special::Stun { lasts, .. }) => lasts.0.fmt(out),
            _ => 0.fmt(out),
        }),
        (_, TowerKind::Taiko) => (Text::SHRINE_SLOW, &|tier, out| write!(out, "{:.0}%", 100.0 * tier.slow)),
        _ => (Text::SHRINE_DAMAGE, &write_damage),
    };
    let range: Stat = (Text::SHRINE_RANGE, &|tier, out| rounded(tier.range.into(), 100.0).fmt(out));
    // An upgrade does not mend a tower's damage.
    let wounds = tower.map_or(0, |tower| tower.vitals.missing());
    let health: Stat = (Text::SHRINE_HEALTH, &|tier, out| match wounds {
        0 => tier.health.fmt(out),
        _ => write!(out, "{}/{}", tier.health.saturating_sub(wounds).max(1), tier.health),
    });
    for (row, (label, write)) in [3.4, 4.4, 5.4].into_iter().zip([strength, range, health]) {
        let value = |design| {
            let mut text = ArrayString::<48>::new();
            _ = write!(text, "{}", fmt::from_fn(|out| write(game.stats(design), out)));
            text
        };
        let ink = if label == Text::SHRINE_HEALTH && wounds > 0 { DEEP_VERMILION } else { SUMI };
        canvas.text(language.get(label), line(row), TextStyle::book(12.0, CEDAR).left());
        let after = value(shown);
        // Only a tower that is about to change has a value before.
        match then.and(now).map(value).filter(|&before| before != after) {
            Some(before) => {
                canvas.text(format_args!("{before} > {after}"), right(row), TextStyle::book(12.0, PINE).right())
            }
            None => canvas.text(after, right(row), TextStyle::book(13.0, ink).right()),
        }
    }
    if let Some(obstacle) = ring.obstacle.and_then(reason) {
        canvas.text(language.get(obstacle), line(6.6).with_x(area.centre().x), TextStyle::book(12.0, DEEP_VERMILION));
    }
}

/// A label, and what writes its value.
type Stat<'a> = (Text, &'a dyn Fn(&Tier, &mut fmt::Formatter) -> fmt::Result);

/// Rounds to the nearest `1 / parts`, so that the number prints with no trailing zeros.
fn rounded(value: f64, parts: f64) -> f64 {
    (value * parts).round() / parts
}

/// The damage a second to one foe, including any burning. A fork's figure says how many foes take it, or what it
/// grows to, and is whole so that there is room for that.
fn write_damage(tier: &Tier, out: &mut fmt::Formatter) -> fmt::Result {
    let damage = tier.mean_damage() / tier.reload.0 + 2.0 * tier.mean_burn();
    match tier.special {
        Some(Special::Volley(foes) | Special::Chain { foes, .. }) => write!(out, "{damage:.0}x{foes}"),
        Some(Special::Focus { gain, most }) => write!(out, "{:.0}", damage * f64::from(1.0 + gain * f32::from(most))),
        _ => rounded(damage, 10.0).fmt(out),
    }
}

//! The hero's health, energy and boons, the goal, the clock and the score.

use std::fmt;

use glam::{FloatExt, Vec2, vec2};

use super::announcements::name_of_the_boss;
use super::boon_words::emblem;
use super::props::loot_part;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, DEEP_PLUM, GOLD, SUMI, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::rules::Rules;
use crate::engine::widgets::{pie, pill};
use crate::modes::keep::rules::{Fighter, FighterKind, Goal, LootKind, MOST_ENERGY, OniKeep, Phase};
use crate::world::hud::{Row, draw_clock};

/// The clock warns for this many seconds.
pub const LAST_SECONDS: f64 = 20.0;
pub const LOW_HEALTH: f32 = 0.25;
/// Only the latest boons have room here. The pause screen lists them all.
const BOONS_SHOWN: usize = 4;
const BAR: f32 = 118.0;
/// The width that the two corners take from the row.
const CORNERS: f32 = 372.0;

pub fn draw(canvas: &mut Canvas, row: Row, game: &OniKeep, time: f64) {
    canvas.within(row.left, |canvas| draw_hero(canvas, game, time));
    canvas.within(row.middle, |canvas| match game.boss() {
        Some(boss) if game.phase() == Phase::Fight => draw_boss(canvas, boss, game.phases_of(boss.kind), time),
        Some(_) => {}
        None => draw_goal(canvas, game),
    });
    canvas.within(row.right, |canvas| {
        let left = game.time_left().seconds();
        draw_clock(
            canvas,
            left.ceil() as u32,
            (left <= LAST_SECONDS).then_some(left.fract() as f32),
            (left / game.time_limit().0) as f32,
        );
        let (score, style) = (Grouped(game.score()), TextStyle::brush(14.0, GOLD).right());
        pill(canvas, Rect { min: vec2(-style.width(&score) - 22.0, 16.0), max: vec2(-4.0, 34.0) }, SUMI.fade(0.85));
        canvas.text(score, vec2(-13.0, 25.0), style);
    });
}

fn draw_hero(canvas: &mut Canvas, game: &OniKeep, time: f64) {
    let hero = game.battle().hero();
    let health = Rect::from_corner(vec2(36.0, -17.0), vec2(BAR, 14.0));
    let pulse = if hero.vitals.share() <= LOW_HEALTH { 0.25 + 0.25 * wave(phase(time, 1.5)) } else { 0.0 };
    draw_health(canvas, health, hero, VERMILION.mix(GOLD, pulse), time);
    canvas.text(
        hero.vitals.health(),
        health.at(0.0, 0.5) + vec2(11.0, 0.0),
        TextStyle::brush(13.0, WASHI).outlined().left(),
    );
    draw_bar(canvas, Rect::from_corner(vec2(36.0, 1.0), vec2(0.8 * BAR, 8.0)), &[(hero.energy / MOST_ENERGY, TEAL)]);
    let face = if hero.kind == FighterKind::Archer { Part::FACE_MAIDEN } else { Part::FACE_SAMURAI };
    canvas.part(face, at(vec2(18.0, -1.0)).scaled(0.52), Ink::AS_DRAWN);
    let mut place = vec2(54.0, 25.0);
    let (earlier, latest) = game.boons().split_at(game.boons().len().saturating_sub(BOONS_SHOWN));
    if !latest.is_empty() {
        let width = 22.0 * latest.len() as f32 + if earlier.is_empty() { 6.0 } else { 32.0 };
        pill(canvas, Rect::from_corner(place - vec2(14.0, 12.0), vec2(width, 24.0)), SUMI);
    }
    for &boon in latest {
        canvas.part(emblem(boon), at(place).scaled(0.175), Ink::AS_DRAWN);
        place.x += 22.0;
    }
    if !earlier.is_empty() {
        canvas.text(format_args!("+{}", earlier.len()), place, TextStyle::brush(13.0, GOLD));
        place.x += 28.0;
    }
    for (kind, until) in [(LootKind::Fury, hero.fury_until), (LootKind::Haste, hero.haste_until)] {
        if until > game.now() {
            pie(
                canvas,
                place,
                12.0,
                progress(age(until.seconds(), time), 0.0, game.boost_lasts().0 as f32),
                GOLD.fade(0.9),
            );
            canvas.part(loot_part(kind), at(place).scaled(0.38), Ink::AS_DRAWN);
            place.x += 26.0;
        }
    }
}

fn draw_goal(canvas: &mut Canvas, game: &OniKeep) {
    let (icon, text) = match (game.phase(), game.goal()) {
        (Phase::Onward | Phase::Cleared { .. } | Phase::Choosing(_) | Phase::Ending { .. }, _) => return,
        (_, Goal::Defeat(_) | Goal::Boss) => (Part::GOAL_ONI, Text::KEEP_DEFEAT),
        (_, Goal::Survive(_)) => (Part::GOAL_HOURGLASS, Text::KEEP_SURVIVE),
        (_, Goal::Spawners) => (Part::GOAL_TOTEM, Text::KEEP_SPAWNERS),
        (_, Goal::Free(_)) => (Part::GOAL_VILLAGER, Text::KEEP_FREE),
    };
    let (wanted, is_a_time) = (game.still_wanted(), matches!(game.goal(), Goal::Survive(_)));
    let amount = fmt::from_fn(|out| {
        if is_a_time { write!(out, "{}:{:02}", wanted / 60, wanted % 60) } else { write!(out, "{wanted}") }
    });
    let (words, style) = (canvas.language.fill(text, amount), TextStyle::brush(16.0, WASHI).left());
    let bar = Rect::around(vec2(0.0, -8.0), vec2(style.width(&words) + 44.0, 28.0));
    pill(canvas, bar.grown(1.5), GOLD);
    pill(canvas, bar, SUMI);
    let (icon, scale) = if game.is_a_trial() { (Part::PRIZE_TRIAL, 0.26) } else { (icon, 0.48) };
    canvas.part(icon, at(bar.at(0.0, 0.5) + vec2(17.0, 0.0)).scaled(scale), Ink::AS_DRAWN);
    canvas.text(words, bar.at(0.0, 0.5) + vec2(33.0, 0.0), style);
    for arena in 1..=game.arena_count() {
        let pip = Rect::around(
            bar.at(0.5, 1.0) + vec2(16.0 * (arena as f32 - (game.arena_count() + 1) as f32 / 2.0), 2.0),
            vec2(11.0, 5.0),
        );
        pill(canvas, pip.grown(1.5), SUMI);
        pill(canvas, pip, if arena <= game.arena_number() { GOLD } else { DEEP_PLUM });
    }
}

fn draw_boss(canvas: &mut Canvas, boss: &Fighter, phases: usize, time: f64) {
    let bar = Rect::around(vec2(0.0, -11.0), vec2((canvas.viewport.safe.size().x - CORNERS).min(300.0), 13.0));
    pill(canvas, bar.grown(3.5), GOLD);
    draw_health(canvas, bar, boss, VERMILION, time);
    for share in (1..phases).map(|phase| phase as f32 / phases as f32) {
        canvas.line(bar.at(share, 0.0), bar.at(share, 1.0), 1.5, SUMI);
    }
    let (name, style) = (canvas.language.get(name_of_the_boss(boss.kind)), TextStyle::brush(14.0, WASHI));
    pill(canvas, Rect::around(vec2(0.0, 9.0), vec2(style.width(name) + 18.0, 19.0)), SUMI);
    canvas.text(name, vec2(0.0, 9.0), style);
}

/// The health that the last hit took stays pale for a moment.
fn draw_health(canvas: &mut Canvas, bar: Rect, fighter: &Fighter, colour: Colour, time: f64) {
    let (share, since_hit) =
        (fighter.vitals.share(), fighter.hurt_at.map_or(f32::MAX, |hurt| age(time, hurt.seconds())));
    draw_bar(
        canvas,
        bar,
        &[(fighter.share_when_hurt.lerp(share, progress(since_hit, 0.3, 0.7)), WASHI), (share, colour)],
    );
}

fn draw_bar(canvas: &mut Canvas, bar: Rect, fills: &[(f32, Colour)]) {
    pill(canvas, bar.grown(2.0), SUMI);
    pill(canvas, bar, DEEP_PLUM.mix(SUMI, 0.75));
    for &(share, colour) in fills.iter().filter(|fill| fill.0 > 0.0) {
        let length = bar.size().y.lerp(bar.size().x, share);
        let fill = Rect::from_corner(bar.min, Vec2::new(length, bar.size().y));
        // The pale rim shows the bar's length to a player who cannot tell its colour.
        pill(canvas, fill, colour.mix(WASHI, 0.6));
        pill(canvas, fill.grown(-1.2), colour);
    }
}

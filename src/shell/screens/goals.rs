//! The three goals that are on show, and how near the next prize is.

use glam::{Vec2, vec2};

use super::Screen;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, GOLD, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::render::Ink;
use crate::engine::widgets::{self, Tone};
use crate::shell::actions::Action;
use crate::shell::controls::{Control, Controls};
use crate::shell::furniture::{body, corner, draw_heading, tiles};
use crate::shell::goals::{self, GOALS, Goal, ON_SHOW};
use crate::shell::registry::Mode;
use crate::shell::save::Profile;

const LARGEST_CARD: Vec2 = vec2(470.0, 80.0);
/// Under the cards, for the line about prizes.
const FOOT: f32 = 32.0;

/// A card leads to its goal's mode.
pub fn controls(viewport: &Viewport, profile: &Profile) -> Controls {
    let outfit = Control::plaque(
        corner(viewport.safe),
        (Part::ICON_OUTFIT, Text::OUTFIT, Tone::Secondary),
        Action::Open(Screen::Outfit),
    );
    let cards = cards(viewport, profile).map(|(area, goal)| Control::own(area, Action::Enter(mode_of(goal))));
    cards.chain([Control::back(viewport.safe), outfit]).collect()
}

pub fn draw(canvas: &mut Canvas, profile: &Profile, time: f64) {
    let (viewport, language, met) = (canvas.viewport, canvas.language, goals::count_met(profile));
    draw_heading(canvas, Text::GOALS);
    if goals::has_an_unseen_prize(profile) {
        widgets::sparkle(canvas, corner(viewport.safe).at(0.0, 0.3) - vec2(8.0, 0.0), time);
    }
    for (area, goal) in cards(viewport, profile) {
        draw_card(canvas, area.grown(-2.0), goal, profile, time);
    }
    let (foot, style) =
        (viewport.safe.at(0.5, 1.0) - vec2(0.0, FOOT / 2.0 + 2.0), TextStyle::book(15.0, GOLD).outlined());
    let Some(prize) = goals::next_prize(met) else {
        let daruma = at(body(viewport.safe).centre()).turned(6.0 * wave(phase(time, 0.6))).scaled(1.2);
        canvas.part(Part::DARUMA_DONE, daruma, Ink::AS_DRAWN);
        return canvas.text(language.get(Text::GOALS_ALL_MET), foot, style);
    };
    let (so_far, to_go) =
        (language.fill(Text::GOALS_MET, format_args!("{met}/{}", GOALS.len())).to_string(), prize.goals - met);
    canvas.text(
        format_args!("{so_far}{}{}", language.fill(Text::GOALS_TO_GO, to_go), language.get(prize.name)),
        foot,
        style,
    );
}

fn draw_card(canvas: &mut Canvas, area: Rect, goal: &Goal, profile: &Profile, time: f64) {
    let (language, count) = (canvas.language, goal.count(profile));
    widgets::card(canvas, area, WASHI);
    let daruma = at(area.at(0.0, 0.5) + vec2(35.0, 0.0)).turned(4.0 * wave(phase(time, 0.5) + area.min.y / 300.0));
    canvas.part(Part::DARUMA, daruma.scaled(0.52), Ink::AS_DRAWN);
    canvas.part(Part::ICON_PLAY, at(area.at(1.0, 0.5) - vec2(22.0, 0.0)).scaled(0.45), VERMILION);
    let (left, right) = (area.at(0.0, 0.5) + vec2(70.0, 0.0), area.at(1.0, 0.5) - vec2(44.0, 0.0));
    canvas.text(goal.words(language), left - vec2(0.0, 13.0), TextStyle::book(16.0, SUMI).left());

    let (small, row) = (TextStyle::book(13.0, CEDAR), vec2(0.0, 13.0));
    canvas.text(language.get(mode_of(goal).card.name), left + row, small.left());
    canvas.text(format_args!("{} / {}", Grouped(count), Grouped(goal.target)), right + row, small.right());
    let (start, end) = (left + row + vec2(104.0, 0.0), right + row - vec2(96.0, 0.0));
    let bar = |share: f32| Rect { min: start, max: start.lerp(end, share) }.grown(4.0);
    widgets::pill(canvas, bar(1.0).grown(1.5), SUMI);
    widgets::pill(canvas, bar(1.0), DEEP_WASHI);
    if count > 0 {
        widgets::pill(canvas, bar(count as f32 / goal.target as f32), VERMILION);
    }
}

fn cards(viewport: &Viewport, profile: &Profile) -> impl Iterator<Item = (Rect, &'static Goal)> {
    let room = body(viewport.safe);
    tiles(Rect { max: room.max - vec2(0.0, FOOT), ..room }, (1, ON_SHOW as u8), LARGEST_CARD)
        .zip(goals::on_show(profile))
}

fn mode_of(goal: &Goal) -> &'static Mode {
    Mode::named(goal.mode).expect("a test meets every goal in its mode")
}

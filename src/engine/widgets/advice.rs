//! Words that lie over a game, and move aside for the player's character, whose box is in interface units.

use std::fmt::Display;

use glam::{Affine2, Vec2, vec2};

use super::signs::{banner, banner_area, caption_area, caption_at};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::at;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::viewport::Viewport;

/// The HUD takes this much from the top of the safe area.
const HUD_HEIGHT: f32 = 50.0;
const GAP: f32 = 3.0;

/// The box of a character of this `size`, which stands at the origin of a placement in the scene.
pub fn character_box(viewport: &Viewport, feet: Affine2, size: Vec2) -> Rect {
    let to_ui = viewport.ui_to_pixels().inverse() * viewport.scene_to_pixels() * feet;
    let [min, max] = [vec2(-0.5, -1.0), vec2(0.5, 0.0)].map(|corner| to_ui.transform_point2(corner * size));
    Rect { min, max }
}

pub fn covers(area: Rect, hero: Rect) -> bool {
    (area.min - GAP).cmplt(hero.max).all() && hero.min.cmplt(area.max + GAP).all()
}

/// Moves what is drawn in `area` off the hero, by the shortest way that keeps it in sight and off the HUD. It stays
/// in its own row if it can, since that was chosen to be clear of the action.
pub fn clear_of(canvas: &mut Canvas, hero: Rect, area: Rect, draw: impl FnOnce(&mut Canvas)) {
    let safe = canvas.viewport.safe;
    let (back, on) = (hero.min - GAP - area.max, hero.max + GAP - area.min);
    let ways = [
        (vec2(back.x, 0.0), area.min.x + back.x >= safe.min.x),
        (vec2(on.x, 0.0), area.max.x + on.x <= safe.max.x),
        (vec2(0.0, back.y), area.min.y + back.y >= safe.min.y + HUD_HEIGHT),
        (vec2(0.0, on.y), area.max.y + on.y <= safe.max.y),
    ];
    let ways = ways.into_iter().filter_map(|(way, has_room)| (has_room && covers(area, hero)).then_some(way));
    let shortest = ways.min_by(|a, b| a.y.abs().total_cmp(&b.y.abs()).then(a.x.abs().total_cmp(&b.x.abs())));
    canvas.within(at(shortest.unwrap_or_default()), draw);
}

pub fn caption_clear_of(canvas: &mut Canvas, hero: Rect, centre: Vec2, words: &str) {
    clear_of(canvas, hero, caption_area(centre, words), |canvas| caption_at(canvas, centre, words));
}

pub fn banner_clear_of(canvas: &mut Canvas, hero: Rect, words: impl Display, age: f32, life: f32) {
    let area = banner_area(canvas.viewport.safe, &words);
    clear_of(canvas, hero, area, |canvas| banner(canvas, words, age, life));
}

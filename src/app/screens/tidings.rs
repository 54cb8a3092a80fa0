//! Over the results, one after another: each goal that the game met, and each prize that it unlocked.

use glam::{Vec2, vec2};

use crate::app::goals::Tidings;
use crate::audio::{Cue, Sound};
use crate::render::Ink;
use crate::view::art::Part;
use crate::view::canvas::Canvas;
use crate::view::colour::{GOLD, SUMI, WASHI};
use crate::view::motion::{Placement, at, ease_out, progress};
use crate::view::rect::Rect;
use crate::view::strings::Text;
use crate::view::text::TextStyle;
use crate::view::widgets;

const SECONDS_EACH: f32 = 2.8;

/// The sounds that fall after `from` and up to `to`, in seconds since the first came on.
pub fn sound(all: &[Tidings], from: f32, to: f32, cues: &mut Vec<Cue>) {
    let due = (0_u8..).zip(all).filter(|&(turn, _)| (from..to).contains(&(f32::from(turn) * SECONDS_EACH)));
    cues.extend(
        due.map(|(_, tidings)| Cue::from(if let Tidings::Goal(_) = tidings { Sound::Stamp } else { Sound::NewBest })),
    );
}

/// They go at the foot of the screen if the results' buttons are at its top.
pub fn draw(canvas: &mut Canvas, all: &[Tidings], age: f32, is_at_the_foot: bool) {
    let (language, safe, age_of_this) = (canvas.language, canvas.viewport.safe, age % SECONDS_EACH);
    let (lead, words) = match all.get((age / SECONDS_EACH) as usize).filter(|_| age > 0.0) {
        Some(Tidings::Goal(goal)) => (Text::GOAL_MET, goal.words(language).to_string()),
        Some(Tidings::Prize(piece)) => (Text::OUTFIT_UNLOCKED, language.get(piece.name).into()),
        None => return,
    };
    let (words, style) = (language.fill(lead, words), TextStyle::book(17.0, WASHI).left());
    let size = vec2(style.width(&words) + 56.0, 27.0);
    let away =
        1.0 - ease_out(progress(age_of_this, 0.0, 0.25).min(progress(age_of_this, SECONDS_EACH, SECONDS_EACH - 0.25)));
    let top = if is_at_the_foot {
        safe.max.y - size.y - 4.0 + away * (canvas.viewport.ui.max.y - safe.max.y + 40.0)
    } else {
        safe.min.y + 4.0 - away * (safe.min.y + 40.0)
    };
    let corner = Vec2::new(safe.max.x - size.x - 8.0, top);
    let bar = Rect::from_corner(corner, size);
    widgets::pill(canvas, bar.grown(2.0), GOLD);
    widgets::pill(canvas, bar, SUMI);
    canvas.part(Part::DARUMA_DONE, at(bar.at(0.0, 0.5) + vec2(19.0, 3.0)).scaled(0.46), Ink::AS_DRAWN);
    canvas.text(words, bar.at(0.0, 0.5) + vec2(44.0, 0.0), style);
}

//! A plaque for each of a mode's rule sets and for a game that is waiting, and the way back to its lesson.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_WASHI, GOLD, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::{ART_TO_UI, Viewport};
use crate::engine::render::Ink;
use crate::engine::widgets::{EMA_SIZE, Rope, seal, tortoise};
use crate::shell::actions::Action;
use crate::shell::controls::{Control, Controls, Look};
use crate::shell::notice::NoticeArea;
use crate::shell::registry::{Board, Mode};
use crate::shell::save::Profile;
use crate::shell::waiting::WaitingGame;

/// The room above the rope for the heading, and below a plaque for its words.
const HEADING: f32 = 84.0;
const CAPTION: f32 = 76.0;
const GAP: f32 = 18.0;
const LANTERN_SPACING: f32 = 130.0;
const LARGEST_SCALE: f32 = 0.72;
/// Any more come forward as these end.
const MOST_WAITING: usize = 2;

#[derive(Clone, Copy)]
enum Plaque {
    /// The waiting game with this index.
    Waiting(usize),
    Board(Board),
}

pub fn notice_area(viewport: &Viewport) -> NoticeArea {
    let NoticeArea { area, least_size, .. } = NoticeArea::heading(viewport.safe, 68.0);
    let area = Rect::around(area.centre().with_y(rope(viewport).y - 44.0), area.size());
    NoticeArea { area, is_from_the_foot: false, least_size }
}

pub fn controls(viewport: &Viewport, mode: &'static Mode, waiting: &[WaitingGame]) -> Controls {
    // A lone plaque would only repeat the heading.
    let name = |board: Board| if mode.boards().len() > 1 { board.card().name } else { Text::PLAY };
    let plaque = |(plaque, area)| match plaque {
        Plaque::Board(board) => Control {
            area,
            look: Look::Ema { picture: board.card().picture, name: name(board) },
            action: Action::Start(board),
        },
        Plaque::Waiting(index) => Control {
            area,
            look: Look::Ema { picture: mode.card.picture, name: Text::CONTINUE },
            action: Action::Continue(index),
        },
    };
    let corner = viewport.safe.at(1.0, 0.0) + vec2(-32.0, 30.0);
    let lesson = Control::round(corner, Part::ICON_LESSON, Some(Text::LESSON), Action::Lesson(mode));
    plaques(viewport, mode, waiting).map(plaque).chain([Control::back(viewport.safe), lesson]).collect()
}

pub fn draw(
    canvas: &mut Canvas,
    mode: &'static Mode,
    waiting: &[WaitingGame],
    profile: &Profile,
    today: &str,
    time: f64,
) {
    let (viewport, language) = (canvas.viewport, canvas.language);
    canvas.gradient(Rect { min: viewport.ui.at(0.0, 0.35), max: viewport.ui.max }, SUMI.fade(0.0), SUMI.fade(0.6));
    let rope = rope(viewport);
    let heading = vec2(viewport.safe.centre().x, rope.y - 44.0);
    canvas.text(language.get(mode.card.name), heading, TextStyle::brush(36.0, GOLD).outlined());
    for (plaque, area) in plaques(viewport, mode, waiting) {
        for side in [area.min.x - GAP / 2.0, area.max.x + GAP / 2.0] {
            canvas.part(Part::TITLE_SHIDE, rope.hang(side, time, 9.0).scaled(ART_TO_UI), Ink::AS_DRAWN);
        }
        let under = vec2(area.centre().x, area.max.y - CAPTION);
        let size = (area.size().x / 8.6).clamp(12.0, 15.0);
        let (about, style) =
            (under + vec2(0.0, if size < 15.0 { 26.0 } else { 16.0 }), TextStyle::book(size, WASHI).outlined());
        match plaque {
            Plaque::Waiting(index) => {
                let (game, (key, counted)) = (&waiting[index], mode.card.count);
                let (hero, count) = (game.launch.board.card().name, game.tally().counts.get(key).unwrap_or(&0));
                canvas.text(format_args!("{}\n{} {count}", language.get(hero), language.get(counted)), about, style);
                canvas.text(
                    Grouped(game.tally().score),
                    under + vec2(0.0, 62.0),
                    TextStyle::book(16.0, GOLD).outlined(),
                );
            }
            Plaque::Board(board) => {
                canvas.text(language.get(board.card().about), about, style);
                draw_best(canvas, under + vec2(0.0, 62.0), board, profile, today);
            }
        }
    }
    let taken = plaques(viewport, mode, waiting).map(|(_, area)| area.max.x).fold(0.0, f32::max);
    draw_lanterns(canvas, taken - viewport.safe.centre().x, rope, time);
    rope.draw(canvas);
}

fn draw_best(canvas: &mut Canvas, line: Vec2, board: Board, profile: &Profile, today: &str) {
    let (language, progress) = (canvas.language, profile.progress(board.mode.name));
    let style = TextStyle::book(16.0, GOLD).outlined();
    let (words, rank, is_slowed) = if board.is_daily() {
        let Some(&best) = progress.days.get(today) else {
            return canvas.text(language.get(Text::NEW_TODAY), line, style);
        };
        (language.fill(Text::TODAY, Grouped(best)), None, progress.slowed_days.contains_key(today))
    } else {
        let Some(best) = board.scores(profile).top.first() else {
            return canvas.text(language.get(Text::NOT_PLAYED), line, TextStyle::book(13.0, DEEP_WASHI.fade(0.75)));
        };
        (language.fill(Text::BEST, Grouped(best.tally.score)), Some(best.tally.rank), !best.speed.is_full())
    };
    // The words give way to the marks at their ends, so that the whole stays centred.
    let centre = line + vec2(14.0 * f32::from(rank.is_some()) - 10.0 * f32::from(is_slowed), 0.0);
    let half = vec2(style.width(&words) / 2.0, 0.0);
    if let Some(rank) = rank {
        canvas.part(seal(rank), at(centre - half - vec2(16.0, 0.0)).scaled(0.17), Ink::AS_DRAWN);
    }
    if is_slowed {
        tortoise(canvas, centre + half + vec2(4.0, 0.0), WASHI);
    }
    canvas.text(words, centre, style);
}

/// They fill whatever length of rope the plaques leave bare.
fn draw_lanterns(canvas: &mut Canvas, taken: f32, rope: Rope, time: f64) {
    let safe = canvas.viewport.safe;
    let offsets = (0_u8..).map(|place| taken + LANTERN_SPACING * (f32::from(place) + 0.6));
    for offset in offsets.take_while(|offset| offset + LANTERN_SPACING / 4.0 < safe.size().x / 2.0) {
        for side in [-1.0, 1.0] {
            rope.draw_lantern(canvas, safe.centre().x + side * offset, time);
        }
    }
}

fn rope(viewport: &Viewport) -> Rope {
    let spare = viewport.safe.size().y - HEADING - CAPTION - EMA_SIZE.y * LARGEST_SCALE;
    Rope { screen: viewport.ui, y: viewport.safe.min.y + HEADING + spare.max(0.0) * 0.4 }
}

/// Each area takes in the words beneath its plaque. Waiting games come first.
fn plaques(viewport: &Viewport, mode: &'static Mode, waiting: &[WaitingGame]) -> impl Iterator<Item = (Plaque, Rect)> {
    let waiting = waiting.len().min(MOST_WAITING);
    let (safe, rope, count) = (viewport.safe, rope(viewport), (mode.boards().len() + waiting) as f32);
    let room = vec2(safe.size().x / count - GAP, safe.max.y - rope.y - CAPTION);
    let size = EMA_SIZE * (room / EMA_SIZE).min_element().min(LARGEST_SCALE);
    (0_u8..).zip((0..waiting).map(Plaque::Waiting).chain(mode.boards().map(Plaque::Board))).map(
        move |(column, plaque)| {
            let top = rope.point(safe.centre().x + (size.x + GAP) * (f32::from(column) - (count - 1.0) / 2.0));
            (plaque, Rect::from_corner(top - vec2(size.x / 2.0, 4.0), size + vec2(0.0, CAPTION)))
        },
    )
}

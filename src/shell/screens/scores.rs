//! The ten best of one board, with buttons that go through the modes and the mode's boards, and show its best run.

use glam::{Vec2, vec2};

use super::{Screen, best_times};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, DEEP_WASHI, GOLD, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::render::Ink;
use crate::engine::widgets::{self, Tone, rank_name, seal};
use crate::shell::actions::Action;
use crate::shell::controls::{Control, Controls, Look, TARGET};
use crate::shell::registry::Board;
use crate::shell::save::{Entry, Profile, ScoreBoard};
use crate::shell::watching::Watchable;

const BUTTON_WIDTH: f32 = 128.0;
/// Left of the panel, where Back is too.
const ROOM_FOR_A_HEADING: f32 = 185.0;
const LARGEST_PANEL: Vec2 = vec2(440.0, 344.0);
/// Shares of the table's width: where the place, the score, the count and the date end, and where the rank starts.
const PLACE: f32 = 0.075;
const SCORE: f32 = 0.27;
const COUNT: f32 = 0.4;
const RANK: f32 = 0.45;
const DATE: f32 = 0.99;

pub fn controls(viewport: &Viewport, shown: Board, profile: &Profile, watchable: &[Watchable]) -> Controls {
    let chooser = |row, label, next| Control {
        area: button(viewport, row),
        look: Look::Chooser { label },
        action: Action::Open(Screen::Scores(next)),
    };
    let modes = chooser(0.0, shown.mode.card.name, shown.mode.next().last_board(profile));
    let mut controls = Controls::from_iter([Control::back(viewport.safe), modes]);
    controls.extend((shown.next() != shown).then(|| chooser(1.0, shown.card().name, shown.next())));
    let place = button(viewport, 2.1);
    match *watchable {
        [run @ Watchable::Run(speed)] => {
            // Where the first row is slowed and has no replay, the button says that it shows another run.
            let is_first = shown.scores(profile).top.first().is_some_and(|first| first.speed == speed);
            let look = (Part::ICON_EYE, if is_first { Text::WATCH } else { Text::FULL_SPEED }, Tone::Primary);
            controls.push(Control::plaque(place, look, Action::Watch(shown, run)));
        }
        [full @ Watchable::Run(_), slowed] => controls.extend([
            Control::round(place.at(0.22, 0.42), Part::ICON_SPEED, Some(Text::WATCH), Action::Watch(shown, slowed)),
            Control::round(place.at(0.74, 0.42), Part::ICON_EYE, Some(Text::FULL_SPEED), Action::Watch(shown, full)),
        ]),
        _ => {}
    }
    let cards = best_times::cards(table(viewport), shown.mode.races().unwrap_or_default());
    let cards = cards.filter(|&(_, level)| watchable.contains(&Watchable::Level(level)));
    controls.extend(cards.map(|(area, level)| Control::own(area, Action::Watch(shown, Watchable::Level(level)))));
    controls
}

/// `latest` is the row of the run that has just been played.
pub fn draw(canvas: &mut Canvas, board: Board, profile: &Profile, latest: Option<usize>, watchable: &[Watchable]) {
    let (panel, language, scores) = (panel(canvas.viewport), canvas.language, board.scores(profile));
    widgets::panel(canvas, panel);
    if panel.min.x - canvas.viewport.safe.min.x > ROOM_FOR_A_HEADING {
        let above_buttons = button(canvas.viewport, -1.0).at(0.5, 0.45);
        canvas.text(language.get(Text::SCORES), above_buttons, TextStyle::brush(26.0, GOLD).outlined());
    }
    let below_buttons = button(canvas.viewport, 3.1).at(0.5, 0.5);
    canvas.text(
        language.fill(Text::RUNS, Grouped(scores.runs)),
        below_buttons,
        TextStyle::book(14.0, WASHI).outlined(),
    );
    let table = table(canvas.viewport);
    if let Some(names) = board.mode.races() {
        return best_times::draw(canvas, table, names, profile.progress(board.mode.name), watchable);
    }
    if scores.top.is_empty() {
        canvas.part(Part::ICON_ONI, at(panel.at(0.5, 0.4)).scaled(1.3), DEEP_WASHI);
        return canvas.text(language.get(Text::BOARD_EMPTY), panel.at(0.5, 0.6), TextStyle::book(14.0, CEDAR));
    }

    let size = table.size() / vec2(1.0, ScoreBoard::LENGTH as f32 + 1.0);
    let row = |index: usize| Rect::from_corner(table.min + vec2(0.0, size.y * index as f32), size);
    let (count_key, count_name) = board.mode.card.count;
    let heading = TextStyle::book(12.0, CEDAR);
    for (text, x, style) in [
        (Text::SCORE, SCORE, heading.right()),
        (count_name, COUNT, heading.right()),
        (Text::RANK, RANK, heading.left()),
        (Text::DATE, DATE, heading.right()),
    ] {
        canvas.text(language.get(text), row(0).at(x, 0.5), style);
    }
    for index in 0..ScoreBoard::LENGTH {
        if latest == Some(index) {
            canvas.fill(row(index + 1), GOLD.fade(0.7));
        } else if index % 2 == 0 {
            canvas.fill(row(index + 1), DEEP_WASHI.fade(0.45));
        }
        if let Some(entry) = scores.top.get(index) {
            draw_entry(canvas, row(index + 1), index, entry, count_key);
        }
    }
}

fn draw_entry(canvas: &mut Canvas, row: Rect, index: usize, Entry { date, speed, tally }: &Entry, count_key: &str) {
    let plain = TextStyle::book(13.0, SUMI);
    if index == 0 {
        canvas.part(Part::ICON_CROWN, at(row.at(PLACE, 0.5) - vec2(6.0, 0.0)).scaled(0.36), DEEP_VERMILION);
    } else {
        canvas.text(index + 1, row.at(PLACE, 0.5), TextStyle::book(13.0, CEDAR).right());
    }
    canvas.text(Grouped(tally.score), row.at(SCORE, 0.5), TextStyle::brush(18.0, SUMI).right());
    canvas.text(Grouped(tally.counts.get(count_key).copied().unwrap_or(0)), row.at(COUNT, 0.5), plain.right());
    canvas.part(seal(tally.rank), at(row.at(RANK, 0.5) + vec2(8.0, 0.0)).scaled(0.15), Ink::AS_DRAWN);
    let beside_seal = row.at(RANK, 0.5) + vec2(22.0, 0.0);
    if speed.is_full() {
        canvas.text(canvas.language.get(rank_name(tally.rank)), beside_seal, plain.left());
    } else {
        widgets::slow_mark(canvas, beside_seal, speed.percentage());
    }
    canvas.text(format_args!("{date:.10}"), row.at(DATE, 0.5), TextStyle::book(12.0, CEDAR).right());
}

fn table(viewport: &Viewport) -> Rect {
    panel(viewport).grown(-19.0)
}

fn panel(viewport: &Viewport) -> Rect {
    let size = (viewport.safe.size() - vec2(BUTTON_WIDTH + 12.0, 8.0)).min(LARGEST_PANEL);
    Rect::around(viewport.safe.centre() + vec2(BUTTON_WIDTH / 2.0, 0.0), size)
}

fn button(viewport: &Viewport, row: f32) -> Rect {
    Rect::from_corner(panel(viewport).min + vec2(-BUTTON_WIDTH - 5.0, 62.0 + TARGET * row), vec2(BUTTON_WIDTH, TARGET))
}

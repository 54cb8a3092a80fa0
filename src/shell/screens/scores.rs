//! The ten best games of one board. A mode may show a table of its own in the same frame.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, DEEP_WASHI, GOLD, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets::{self, Tone};
use crate::shell::button::{Button, Buttons, Look, TARGET, corner};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::{draw_heading, in_the_bar, in_the_body};
use crate::shell::mode_info::{Board, ModeInfo};
use crate::shell::ranks::{rank_name, seal};
use crate::shell::save::{Best, Entry, GameSpeed, Replay, ScoreBoard};
use crate::shell::screen::{AnyScreen, Event, Route, Screen, Style, Transition, boxed};

const BUTTON_WIDTH: f32 = 128.0;
/// The width that is left beside the panel for the heading and the Back button.
const ROOM_FOR_A_HEADING: f32 = 185.0;
const LARGEST_PANEL: Vec2 = vec2(440.0, 344.0);
/// Shares of the table's width: where the place, the score, the count and the date end, and where the rank starts.
const PLACE: f32 = 0.07;
const SCORE: f32 = 0.28;
const COUNT: f32 = 0.43;
const RANK: f32 = 0.46;
const DATE: f32 = 0.99;

pub struct TopTen {
    board: Board,
    /// The board and the row of the game that has just been played.
    latest: Option<(Board, usize)>,
    /// The speeds of the best games that can be watched: full speed, and that of a slowed first row.
    watchable: Vec<GameSpeed>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Show(Board),
    Watch(GameSpeed),
}

impl TopTen {
    pub fn open(board: Board, latest: Option<usize>) -> Box<dyn AnyScreen> {
        boxed(Self { board, latest: latest.map(|row| (board, row)), watchable: Vec::new() })
    }

    fn list_replays(&mut self, context: &Context) {
        let slowed =
            self.board.scores(context.profile()).top.first().map(|first| first.speed).filter(|speed| !speed.is_full());
        self.watchable = [GameSpeed::FULL]
            .into_iter()
            .chain(slowed)
            .filter(|&speed| self.replay(speed, context).is_some())
            .collect();
    }

    /// A replay is offered only if it is the very game that the board shows.
    fn replay(&self, speed: GameSpeed, context: &Context) -> Option<Launch> {
        let scores = self.board.scores(context.profile());
        // Slowed games may have pushed the best full-speed one off the board.
        let is_below_the_board = scores.top.len() >= ScoreBoard::LENGTH;
        watch(self.board.mode, &self.board.best(), context, |replay| {
            replay.speed == speed
                && scores.best_at(speed).map_or(is_below_the_board, |best| best.tally == replay.result.tally)
        })
    }
}

impl Screen for TopTen {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style { notices: None, ..Style::menu(context, 0.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (mut buttons, place) =
            (frame_buttons(self.board, Action::Show, context), Beside::Watch.area(&context.viewport));
        match *self.watchable {
            [speed] => {
                // Where the first row is slowed and has no replay, the button says that it shows another game.
                let is_first =
                    self.board.scores(context.profile()).top.first().is_some_and(|first| first.speed == speed);
                let face = (Part::ICON_EYE, if is_first { Text::WATCH } else { Text::FULL_SPEED }, Tone::Primary);
                buttons.push(Button::plaque(place, face, Action::Watch(speed)));
            }
            [full, slowed] => buttons.extend([
                Button::round(place.at(0.22, 0.42), Part::ICON_SPEED, Some(Text::WATCH), Action::Watch(slowed)),
                Button::round(place.at(0.74, 0.42), Part::ICON_EYE, Some(Text::FULL_SPEED), Action::Watch(full)),
            ]),
            _ => {}
        }
        buttons
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Entered => self.list_replays(context),
            Event::Action(Action::Show(board)) if board.mode != self.board.mode || board.is_a_story() => {
                return Transition::Replace(Route::Scores(board, None));
            }
            Event::Action(Action::Show(board)) => {
                self.board = board;
                self.list_replays(context);
            }
            Event::Action(Action::Watch(speed)) => match self.replay(speed, context) {
                Some(launch) => return Transition::play(launch),
                // Another window has replaced the replay.
                None => self.list_replays(context),
            },
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (language, scores, table) = (canvas.language, self.board.scores(context.profile()), table(canvas.viewport));
        draw_frame(canvas, self.board, context);
        if scores.top.is_empty() {
            canvas.part(Part::ICON_ONI, at(panel(canvas.viewport).at(0.5, 0.4)).scaled(1.3), DEEP_WASHI);
            return canvas.text(
                language.get(Text::BOARD_EMPTY),
                panel(canvas.viewport).at(0.5, 0.6),
                TextStyle::book(14.0, CEDAR),
            );
        }

        let size = table.size() / vec2(1.0, ScoreBoard::LENGTH as f32 + 1.0);
        let row = |index: usize| Rect::from_corner(table.min + vec2(0.0, size.y * index as f32), size);
        let (_, count_name) = self.board.mode.count;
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
            if self.latest == Some((self.board, index)) {
                canvas.fill(row(index + 1), GOLD.fade(0.7));
            } else if index % 2 == 0 {
                canvas.fill(row(index + 1), DEEP_WASHI.fade(0.45));
            }
            if let Some(entry) = scores.top.get(index) {
                draw_entry(canvas, row(index + 1), index, entry, self.board);
            }
        }
    }
}

/// The launch that shows one of the files of `best`, if one is `wanted` and can be played.
pub fn watch(
    mode: &'static ModeInfo,
    best: &Best,
    context: &Context,
    wanted: impl Fn(&Replay) -> bool,
) -> Option<Launch> {
    let replay = context.store.folder().best(best).flatten().find(wanted).filter(mode.rules.can_play)?;
    Some(Launch::watching(mode.board_of(&replay).ok()?, replay.into()))
}

/// Back, and the buttons that go through the modes and the mode's boards.
pub fn frame_buttons<A>(board: Board, show: fn(Board) -> A, context: &Context) -> Buttons<A> {
    let chooser =
        |place: Beside, label, next| Button::new(place.area(&context.viewport), Look::Chooser { label }, show(next));
    let next_mode = context.modes.iter().skip_while(|&&mode| mode != board.mode).nth(1).unwrap_or(&context.modes[0]);
    let modes = chooser(Beside::Mode, board.mode.title, next_mode.last_board(context.profile()));
    let next = board.next(context.profile());
    let boards = (next != board).then(|| chooser(Beside::Board, board.rule_set().title, next));
    [Button::back(context.viewport.safe), modes].into_iter().chain(boards).collect()
}

/// The empty panel, the heading and the count of games.
pub fn draw_frame(canvas: &mut Canvas, board: Board, context: &Context) {
    let (panel, language, scores) = (panel(canvas.viewport), canvas.language, board.scores(context.profile()));
    widgets::panel(canvas, panel);
    if canvas.viewport.is_upright() {
        draw_heading(canvas, Text::SCORES);
    } else if panel.min.x - canvas.viewport.safe.min.x > ROOM_FOR_A_HEADING {
        let above_buttons = Beside::Mode.area(canvas.viewport).at(0.5, -0.55);
        canvas.text(language.get(Text::SCORES), above_buttons, TextStyle::brush(26.0, GOLD).outlined());
    }
    let below_buttons = Beside::Count.area(canvas.viewport).centre();
    canvas.text(
        language.fill(Text::RUNS, Grouped(scores.runs)),
        below_buttons,
        TextStyle::book(14.0, WASHI).outlined(),
    );
}

fn draw_entry(canvas: &mut Canvas, row: Rect, index: usize, Entry { date, speed, tally }: &Entry, board: Board) {
    let plain = TextStyle::book(13.0, SUMI);
    if index == 0 {
        canvas.part(Part::ICON_CROWN, at(row.at(PLACE, 0.5) - vec2(6.0, 0.0)).scaled(0.36), DEEP_VERMILION);
    } else {
        canvas.text(index + 1, row.at(PLACE, 0.5), TextStyle::book(13.0, CEDAR).right());
    }
    canvas.text(Grouped(tally.score), row.at(SCORE, 0.5), TextStyle::brush(18.0, SUMI).right());
    canvas.text(Grouped(tally.count(board.mode.count.0)), row.at(COUNT, 0.5), plain.right());
    canvas.part(seal(tally.rank), at(row.at(RANK, 0.5) + vec2(8.0, 0.0)).scaled(0.15), Ink::AS_DRAWN);
    let beside_seal = row.at(RANK, 0.5) + vec2(22.0, 0.0);
    match board.rule_set().beside_the_seal {
        _ if !speed.is_full() => widgets::slow_mark(canvas, beside_seal, speed.percentage()),
        Some((name, words)) => canvas.text(canvas.language.fill(words, tally.count(name)), beside_seal, plain.left()),
        None => canvas.text(canvas.language.get(rank_name(tally.rank)), beside_seal, plain.left()),
    }
    canvas.text(format_args!("{date:.10}"), row.at(DATE, 0.5), TextStyle::book(12.0, CEDAR).right());
}

/// The part of the panel that is inside its frame.
pub fn table(viewport: &Viewport) -> Rect {
    panel(viewport).grown(-19.0)
}

fn panel(viewport: &Viewport) -> Rect {
    if viewport.is_upright() {
        let with_choosers = in_the_body(viewport.safe, LARGEST_PANEL + vec2(0.0, 60.0 + TARGET));
        return Rect { max: with_choosers.max - vec2(0.0, TARGET + 4.0), ..with_choosers };
    }
    let size = (viewport.safe.size() - vec2(BUTTON_WIDTH + 12.0, 8.0)).min(LARGEST_PANEL);
    Rect::around(viewport.safe.centre() + vec2(BUTTON_WIDTH / 2.0, 0.0), size)
}

/// The places around the panel: in a column beside it, or on an upright screen below it.
#[derive(Clone, Copy)]
pub enum Beside {
    Mode,
    Board,
    Watch,
    Count,
}

impl Beside {
    pub fn area(self, viewport: &Viewport) -> Rect {
        let (panel, safe, size) = (panel(viewport), viewport.safe, vec2(BUTTON_WIDTH, TARGET));
        if !viewport.is_upright() {
            let row = [0.0, 1.0, 2.1, 3.1][self as usize];
            return Rect::from_corner(panel.min + vec2(-BUTTON_WIDTH - 5.0, 62.0 + TARGET * row), size);
        }
        let half = |x| Rect::from_corner(panel.at(x, 1.0) + vec2(3.0, 4.0), vec2(panel.size().x / 2.0 - 6.0, TARGET));
        match self {
            Self::Mode => half(0.0),
            Self::Board => half(0.5),
            Self::Watch => corner(safe),
            Self::Count => Rect::around(in_the_bar(safe, 32.0).midpoint(in_the_bar(safe, -116.0)), size),
        }
    }
}

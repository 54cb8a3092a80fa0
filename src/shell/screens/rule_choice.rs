//! A menu for a mode with no levels: a plaque for each rule set and for a game that is waiting, and the lesson.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_WASHI, GOLD, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::{ART_TO_UI, Shapes, Viewport};
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::rules::Rank;
use crate::engine::widgets::slow_icon;
use crate::shell::button::{Button, Buttons, Look};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::{body, in_the_bar};
use crate::shell::mode_info::{Board, ModeInfo};
use crate::shell::notice::NoticeArea;
use crate::shell::ranks::seal;
use crate::shell::rope::{HANGING_PLAQUE_SIZE, Rack, Rope};
use crate::shell::save::{Entry, Profile};
use crate::shell::screen::{AnyScreen, Event, Route, Screen, Style, Transition, boxed};
use crate::shell::setup::Setup;
use crate::shell::today::Today;
use crate::shell::waiting::WaitingGame;

/// The room above the rope for the heading, and below a plaque for its words.
const HEADING: f32 = 84.0;
const CAPTION: f32 = 76.0;
/// The height from one rope to the next on an upright screen.
const UPRIGHT_ROW: f32 = 184.0;
const GAP: f32 = 18.0;
const LANTERN_SPACING: f32 = 130.0;
const LARGEST_SCALE: f32 = 0.72;
/// How many waiting games have plaques. Any others are shown as these end.
const MOST_WAITING: usize = 2;

pub struct RuleChoice<S> {
    mode: &'static ModeInfo,
    best_line: fn(Board, &Profile, &str) -> BestLine,
    start: Start<S>,
    waiting: Vec<WaitingGame<S>>,
    /// The name of each waiting game.
    names: Vec<String>,
    today: Today,
}

/// Starts a game, or opens a screen that asks something more first. It is given the waiting game that the player has
/// agreed to give up, which must stay until the new one starts.
pub type Start<S> = fn(Launch, Option<WaitingGame<S>>, &mut Context) -> Transition;

pub fn start_at_once<S: Setup>(launch: Launch, replaced: Option<WaitingGame<S>>, context: &mut Context) -> Transition {
    replaced.iter().for_each(|game| game.give_up(context));
    Transition::play(launch)
}

/// What is written under a rule set's plaque.
pub enum BestLine {
    NotPlayed,
    /// Words that call for attention.
    News(Text),
    Score {
        words: Text,
        score: u32,
        rank: Option<Rank>,
        is_slowed: bool,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Goes on with the waiting game that has this index.
    Continue(usize),
    /// `has_asked` says that the player has agreed to give up the game that is waiting on this board.
    Start { board: Board, lesson: bool, has_asked: bool },
}

impl BestLine {
    pub fn of_the_board(board: Board, profile: &Profile, _today: &str) -> Self {
        board.scores(profile).top.first().map_or(Self::NotPlayed, |Entry { speed, tally, .. }| Self::Score {
            words: Text::BEST,
            score: tally.score,
            rank: Some(tally.rank),
            is_slowed: !speed.is_full(),
        })
    }
}

impl<S: Setup> RuleChoice<S> {
    /// `best_line` is given the board, the profile and today's date.
    pub fn open(mode: &'static ModeInfo, best_line: fn(Board, &Profile, &str) -> BestLine) -> Box<dyn AnyScreen> {
        Self::leading_to(start_at_once, mode, best_line)
    }

    pub fn leading_to(
        start: Start<S>,
        mode: &'static ModeInfo,
        best_line: fn(Board, &Profile, &str) -> BestLine,
    ) -> Box<dyn AnyScreen> {
        boxed(Self { mode, best_line, start, waiting: Vec::new(), names: Vec::new(), today: Today::default() })
    }

    fn refresh(&mut self, context: &mut Context) {
        let games = WaitingGame::<S>::list(self.mode, context);
        // The latest game of each board comes first, so that none is hidden behind another board's older ones.
        let is_latest =
            |(index, game): &(usize, &WaitingGame<S>)| !games[..*index].iter().any(|it| it.board == game.board);
        let (latest, older): (Vec<_>, Vec<_>) = games.iter().enumerate().partition(is_latest);
        self.waiting = latest.into_iter().chain(older).map(|(_, game)| game.clone()).collect();
        self.names = self.waiting.iter().map(|game| game.setup.name(game.board, context.language)).collect();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Continue(index) => self.waiting[index].launch(context).map(Transition::play).unwrap_or_else(|| {
                self.refresh(context);
                Transition::Stay
            }),
            Action::Start { board, .. } if board.has_a_menu() => Transition::Push(Route::Menu(board)),
            Action::Start { board, lesson, has_asked } => {
                let replaced = self.waiting.iter().find(|game| game.board == board);
                if let Some(game) = replaced.filter(|_| !has_asked) {
                    return game.question(context).ask(Action::Start { board, lesson, has_asked: true }, context);
                }
                // A mode that does not open with its lesson teaches in whichever game the player chooses.
                let is_due = !self.mode.leads_to_its_lesson(context.profile())
                    && !context.profile().mode(self.mode.name()).lesson_done;
                (self.start)(Launch { lesson: lesson || is_due, ..Launch::new(board) }, replaced.cloned(), context)
            }
        }
    }

    /// Each area takes in the words beneath its plaque. Waiting games come first, and then the main rule set.
    fn plaques(&self, viewport: &Viewport) -> impl Iterator<Item = (Rect, Action)> + use<S> {
        let (safe, rack) = (viewport.safe, self.rack(viewport));
        // The words stay clear of the next rope.
        let sag = if rack.rows() > 1 { 12.0 } else { 0.0 };
        let room = vec2(safe.size().x / rack.columns as f32 - GAP, rack.row_height - CAPTION - sag);
        let size = HANGING_PLAQUE_SIZE * (room / HANGING_PLAQUE_SIZE).min_element().min(LARGEST_SCALE);
        let boards = [self.mode.main_board()].into_iter();
        let boards = boards.chain(self.mode.open_boards().filter(|board| *board != board.mode.main_board()));
        let waiting = (0..self.waiting.len().min(MOST_WAITING)).map(Action::Continue);
        waiting.chain(boards.map(start)).enumerate().map(move |(index, action)| {
            let top = rack.hook(index, safe.centre().x, size.x + GAP);
            (Rect::from_corner(top - vec2(size.x / 2.0, 4.0), size + vec2(0.0, CAPTION)), action)
        })
    }

    fn rack(&self, viewport: &Viewport) -> Rack {
        let (safe, count) = (viewport.safe, self.mode.open_boards().count() + self.waiting.len().min(MOST_WAITING));
        if !viewport.is_upright() {
            let spare = safe.size().y - HEADING - CAPTION - HANGING_PLAQUE_SIZE.y * LARGEST_SCALE;
            let top = Rope { screen: viewport.ui, y: safe.min.y + HEADING + spare.max(0.0) * 0.4 };
            return Rack { top, count, columns: count, row_height: safe.max.y - top.y };
        }
        let (columns, rows) = Rack::upright_shape(count);
        let top = Rope { screen: viewport.ui, y: body(safe).max.y - UPRIGHT_ROW * rows as f32 };
        Rack { top, count, columns, row_height: UPRIGHT_ROW }
    }
}

fn start(board: Board) -> Action {
    Action::Start { board, lesson: false, has_asked: false }
}

impl<S: Setup> Screen for RuleChoice<S> {
    type Action = Action;

    fn shapes(&self) -> Shapes {
        self.mode.shapes
    }

    fn style(&self, context: &Context) -> Style<'_> {
        let NoticeArea { area, least_size, .. } = NoticeArea::heading(context.viewport.safe, 68.0);
        let area = Rect::around(area.centre().with_y(self.rack(&context.viewport).top.y - 44.0), area.size());
        Style { notices: Some(NoticeArea { area, is_from_the_foot: false, least_size }), ..Style::menu(context, 0.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (safe, mode) = (context.viewport.safe, self.mode);
        let plaque = |(area, action)| {
            let (picture, name) = match action {
                Action::Continue(_) => (mode.picture, Text::CONTINUE),
                // A lone plaque would only repeat the heading.
                Action::Start { board, .. } if mode.boards().len() == 1 => (board.rule_set().picture, Text::PLAY),
                Action::Start { board, .. } => (board.rule_set().picture, board.rule_set().title),
            };
            Button::new(area, Look::HangingPlaque { picture, name }, action)
        };
        let lesson = Action::Start { board: mode.lesson_board(), lesson: true, has_asked: false };
        let lesson = Button::round(in_the_bar(safe, -32.0), Part::ICON_LESSON, Some(Text::LESSON), lesson);
        self.plaques(&context.viewport).map(plaque).chain([Button::back(safe), lesson]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        self.today.follow(&event, context);
        match event {
            Event::Entered => self.refresh(context),
            Event::Action(action) => return self.act(action, context),
            Event::Key(Key::Confirm, _) if !self.waiting.is_empty() => return self.act(Action::Continue(0), context),
            Event::Key(Key::Confirm, _) => return self.act(start(self.mode.last_board(context.profile())), context),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<Action>, context: &Context) -> bool {
        let last = start(self.mode.last_board(context.profile()));
        button.action == Some(if self.waiting.is_empty() { last } else { Action::Continue(0) })
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (mode, time) = (self.mode, context.now);
        let (viewport, language) = (canvas.viewport, canvas.language);
        canvas.gradient(Rect { min: viewport.ui.at(0.0, 0.35), max: viewport.ui.max }, SUMI.fade(0.0), SUMI.fade(0.6));
        let rack = self.rack(viewport);
        let heading = vec2(viewport.safe.centre().x, rack.top.y - 44.0);
        canvas.text(language.get(mode.title), heading, TextStyle::brush(36.0, GOLD).outlined());
        for (index, (area, action)) in self.plaques(viewport).enumerate() {
            let rope = rack.rope(index / rack.columns);
            for side in [area.min.x - GAP / 2.0, area.max.x + GAP / 2.0] {
                canvas.part(Part::TITLE_SHIDE, rope.hang(side, time, 9.0).scaled(ART_TO_UI), Ink::AS_DRAWN);
            }
            let under = vec2(area.centre().x, area.max.y - CAPTION);
            let size = (area.size().x / 8.6).clamp(12.0, 15.0);
            let (about, style) =
                (under + vec2(0.0, if size < 15.0 { 26.0 } else { 16.0 }), TextStyle::book(size, WASHI).outlined());
            match action {
                Action::Continue(index) => {
                    let (game, (key, counted)) = (&self.waiting[index], mode.count);
                    let (name, count) = (&self.names[index], game.tally().count(key));
                    canvas.text(format_args!("{name}\n{} {count}", language.get(counted)), about, style);
                    canvas.text(
                        Grouped(game.tally().score),
                        under + vec2(0.0, 62.0),
                        TextStyle::book(16.0, GOLD).outlined(),
                    );
                }
                Action::Start { board, .. } => {
                    canvas.text(language.get(board.rule_set().about), about, style);
                    draw_best(
                        canvas,
                        under + vec2(0.0, 62.0),
                        size + 1.0,
                        (self.best_line)(board, context.profile(), &self.today.day()),
                    );
                }
            }
        }
        for row in 0..rack.rows() {
            let plaques = self.plaques(viewport).skip(row * rack.columns).take(rack.columns);
            let taken = plaques.map(|(area, _)| area.max.x).fold(0.0, f32::max);
            draw_lanterns(canvas, taken - viewport.safe.centre().x, rack.rope(row), time);
            rack.rope(row).draw(canvas);
        }
    }
}

fn draw_best(canvas: &mut Canvas, line: Vec2, size: f32, best: BestLine) {
    let (language, style) = (canvas.language, TextStyle::book(size, GOLD).outlined());
    let (words, rank, is_slowed) = match best {
        BestLine::NotPlayed => {
            return canvas.text(language.get(Text::NOT_PLAYED), line, TextStyle::book(13.0, DEEP_WASHI.fade(0.75)));
        }
        BestLine::News(words) => return canvas.text(language.get(words), line, style),
        BestLine::Score { words, score, rank, is_slowed } => (language.fill(words, Grouped(score)), rank, is_slowed),
    };
    // The words give way to the marks at their ends, so that the whole stays centred.
    let centre = line + vec2(14.0 * f32::from(rank.is_some()) - 10.0 * f32::from(is_slowed), 0.0);
    let half = vec2(style.width(&words) / 2.0, 0.0);
    if let Some(rank) = rank {
        canvas.part(seal(rank), at(centre - half - vec2(16.0, 0.0)).scaled(0.17), Ink::AS_DRAWN);
    }
    if is_slowed {
        slow_icon(canvas, centre + half + vec2(4.0, 0.0), WASHI);
    }
    canvas.text(words, centre, style);
}

/// Lanterns fill whatever length of rope the plaques leave bare.
fn draw_lanterns(canvas: &mut Canvas, taken: f32, rope: Rope, time: f64) {
    let safe = canvas.viewport.safe;
    let offsets = (0_u8..).map(|place| taken + LANTERN_SPACING * (f32::from(place) + 0.6));
    for offset in offsets.take_while(|offset| offset + LANTERN_SPACING / 4.0 < safe.size().x / 2.0) {
        for side in [-1.0, 1.0] {
            rope.draw_lantern(canvas, safe.centre().x + side * offset, time);
        }
    }
}

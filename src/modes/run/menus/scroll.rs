//! The scroll of stages. It shows one road at a time, and unrolls as far as the player has come.

use glam::vec2;

use super::paper::Paper;
use super::stars::{draw_all_perfect, draw_stars, watch_the_best};
use super::story::{self, Chapter, Story};
use crate::engine::audio::Tune;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, GOLD, NIGHT, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::sim::Metres;
use crate::engine::widgets::{self, Tone};
use crate::modes::run::choice;
use crate::modes::run::progress::Progress;
use crate::modes::run::rules::journey::RoadName;
use crate::modes::run::stages::{self, STAGES_PER_ROAD};
use crate::modes::run::view::journey::title::NAMES;
use crate::modes::run::view::journey::{Backdrop, Look};
use crate::modes::run::view::{Camera, Staging};
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, in_the_bar};
use crate::shell::mode_info::Board;
use crate::shell::screen::{Event, Layer, Music, Pace, Screen, Style, Transition};

const UNROLLING_SECONDS: f32 = 0.7;

pub struct Scroll {
    board: Board,
    chosen: u32,
    /// The last stage that was open when the scroll was last shown. It is zero before then.
    frontier: u32,
    can_watch: bool,
    has_a_drill: bool,
    unrolled_at: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose(u32),
    /// Shows the road that has this stage.
    Turn(u32),
    Play,
    Drill,
    Watch,
    Ending,
}

impl Scroll {
    pub fn new(board: Board) -> Self {
        Self { board, chosen: 1, frontier: 0, can_watch: false, has_a_drill: false, unrolled_at: f64::MIN }
    }

    /// The scroll as it is once the opening has been seen.
    pub fn without_the_opening(board: Board, context: &Context) -> Self {
        let frontier = progress_of(context).frontier();
        Self { chosen: frontier, frontier, ..Self::new(board) }
    }

    /// The number of the first stage of the road that is shown.
    fn first(&self) -> u32 {
        self.chosen - (self.chosen - 1) % STAGES_PER_ROAD
    }

    fn choose(&mut self, number: u32, context: &Context) {
        self.chosen = number;
        self.can_watch = watch_the_best(self.board, number, context).is_some();
        self.has_a_drill = stages::new_foe(number).is_some() && !progress_of(context).is_new_to(number);
    }

    fn enter(&mut self, context: &Context) -> Transition {
        let (is_the_first_time, frontier) = (self.frontier == 0, progress_of(context).frontier());
        let has_come_further = frontier > std::mem::replace(&mut self.frontier, frontier);
        self.choose(if has_come_further { frontier } else { self.chosen }, context);
        self.unrolled_at = context.now;
        match is_the_first_time && progress_of(context).stages.is_empty() {
            true => Transition::push(Story::new(Chapter::Opening, Some(choice::start(self.board, 1, true)))),
            false => Transition::Stay,
        }
    }

    /// Each stage of the road, with its place on the paper.
    fn stops(&self, safe: Rect) -> impl Iterator<Item = (u32, Rect)> + use<> {
        (self.first()..).zip(Paper::new(safe).stops())
    }

    /// How far the paper is unrolled: past the stages that are open, and a little of what comes next.
    fn unrolled(&self, context: &Context) -> Paper {
        let shown = (self.frontier + 2).max(3).saturating_sub(self.first() - 1);
        let through = ease_out(progress(age(context.now, self.unrolled_at), 0.0, UNROLLING_SECONDS));
        Paper::new(context.viewport.safe).unrolled(shown as usize, through)
    }

    fn draw_stop(&self, canvas: &mut Canvas, number: u32, area: Rect, context: &Context) {
        let (record, backdrop) = (progress_of(context).stage(number), Backdrop::of(stages::chart(number)));
        // The stages rise and fall, as stations along a road.
        let size = vec2(area.size().x - 12.0, (area.size().y - 52.0).min(0.8 * area.size().x));
        let rise = (area.size().y - size.y - 34.0) * if number.is_multiple_of(2) { 0.85 } else { 0.3 };
        let print = Rect::from_corner(area.min + vec2(6.0, 5.0 + rise), size);
        if number > self.frontier {
            backdrop.draw_print(canvas, print, Some(CEDAR.fade(0.22).into()));
            return canvas.part(
                Part::ICON_PADLOCK,
                at(print.at(0.5, 1.0) + vec2(0.0, 14.0)).scaled(0.36),
                CEDAR.fade(0.6),
            );
        }
        if number == self.chosen {
            widgets::tile(canvas, print.grown(5.5 + 0.8 * wave(phase(context.now, 1.0))), VERMILION);
        }
        canvas.fill(print.grown(1.5), SUMI);
        backdrop.draw_print(canvas, print, None);
        let badge = print.min + vec2(8.0, 7.0);
        let is_a_boss = number.is_multiple_of(STAGES_PER_ROAD);
        canvas.part(Part::HALO, at(badge).scaled(11.0 / 125.0), if is_a_boss { VERMILION } else { SUMI });
        canvas.text(number, badge, TextStyle::book(13.0, WASHI));
        if is_a_boss {
            canvas.part(Part::ICON_ONI, at(print.at(0.8, 0.72)).scaled(0.56), SUMI);
            canvas.part(Part::ICON_ONI, at(print.at(0.8, 0.72)).scaled(0.48), VERMILION);
        }
        draw_stars(
            canvas,
            print.at(0.5, 1.0) + vec2(0.0, 16.0),
            (size.x / 4.2).min(19.0),
            record.stars,
            record.has_slowed_stars(),
        );
        draw_all_perfect(canvas, print.at(1.0, 0.0) + vec2(-7.0, 7.0), record);
    }

    fn draw_foot(&self, canvas: &mut Canvas, context: &Context) {
        let (foot, language, record) =
            (Paper::new(canvas.viewport.safe).foot(), canvas.language, progress_of(context).stage(self.chosen));
        let (name, left) = (language.get(NAMES[self.chosen as usize - 1]), foot.at(0.0, 0.5) + vec2(10.0, 0.0));
        let room = foot.size().x - if canvas.viewport.is_upright() { 20.0 } else { 280.0 };
        canvas.text(name, left - vec2(0.0, 13.0), TextStyle::brush(26.0, WASHI).fitted(name, room).outlined().left());
        let (line, style) = (left + vec2(0.0, 15.0), TextStyle::book(15.0, GOLD).outlined().left());
        if record.is_finished() {
            let words = language.fill(Text::BEST, Grouped(record.best));
            canvas.text(&words, line, style);
            if !record.speed.is_full() {
                widgets::slow_icon(canvas, line + vec2(style.width(words) + 6.0, 0.0), WASHI);
            }
        } else {
            canvas.text(language.fill(Text::JOURNEY_STAGE_NUMBER, self.chosen), line, style);
        }
    }
}

impl Screen for Scroll {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        let is_unrolling = age(context.now, self.unrolled_at) < UNROLLING_SECONDS;
        let (music, pace) =
            (Some(Music::Tune(Tune::TITLE)), Some(if is_unrolling { Pace::Full } else { Pace::Ambient }));
        Style { layer: Layer::Scene(story::SHEETS), music, pace, ..Style::menu(context, 64.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let (safe, first) = (context.viewport.safe, self.first());
        let paper = Paper::new(safe);
        let (end, rise) =
            if safe.is_upright() { (in_the_bar(safe, -6.0), 0.0) } else { (paper.foot().at(1.0, 0.5), 8.0) };
        let play = Rect::around(end - vec2(74.0, 0.0), vec2(148.0, TARGET + 2.0));
        let beside_play = |place: f32| play.at(0.0, 0.5) - vec2(31.0 + 56.0 * place, rise);
        let has_ended = progress_of(context).stage(stages::COUNT).is_finished();
        let (drill, watch) = (Some(Text::JOURNEY_DRILL), Some(Text::WATCH));
        let others = [
            (first > 1, Button::round(paper.turning_button(-1.0), Part::ICON_PREVIOUS, None, Action::Turn(first - 1))),
            (
                first + STAGES_PER_ROAD <= self.frontier,
                Button::round(paper.turning_button(1.0), Part::ICON_NEXT, None, Action::Turn(first + STAGES_PER_ROAD)),
            ),
            (self.can_watch, Button::round(beside_play(0.0), Part::ICON_EYE, watch, Action::Watch)),
            (
                self.has_a_drill,
                Button::round(beside_play(self.can_watch.into()), Part::ICON_LESSON, drill, Action::Drill),
            ),
            (
                has_ended && self.chosen == stages::COUNT,
                Button::round(
                    beside_play(self.can_watch.into()),
                    Part::ICON_FLAG,
                    Some(Text::JOURNEY_ENDING),
                    Action::Ending,
                ),
            ),
            (true, Button::plaque(play, (Part::ICON_PLAY, Text::PLAY, Tone::Primary), Action::Play)),
            (true, Button::back(safe)),
        ];
        let open = self.stops(safe).filter(|&(number, _)| number <= self.frontier);
        let stops = open.map(|(number, area)| Button::custom(area, Action::Choose(number)));
        stops.chain(others.into_iter().filter_map(|(is_shown, button)| is_shown.then_some(button))).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        let play = |with_its_drill| Transition::play(choice::start(self.board, self.chosen, with_its_drill));
        match event {
            Event::Entered => return self.enter(context),
            // A second tap on the chosen stage plays it.
            Event::Action(Action::Choose(number)) if number != self.chosen => self.choose(number, context),
            Event::Action(Action::Choose(_) | Action::Play) | Event::Key(Key::Confirm, _) => {
                return play(progress_of(context).is_new_to(self.chosen));
            }
            Event::Action(Action::Turn(number)) => {
                self.choose(number, context);
                self.unrolled_at = context.now;
            }
            Event::Action(Action::Drill) => return play(true),
            Event::Action(Action::Watch) => match watch_the_best(self.board, self.chosen, context) {
                Some(launch) => return Transition::play(launch),
                // Another window has replaced the replay.
                None => self.can_watch = false,
            },
            Event::Action(Action::Ending) => return Transition::push(Story::new(Chapter::Ending, None)),
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<Action>, _: &Context) -> bool {
        button.action == Some(Action::Choose(self.chosen))
    }

    fn focus(&mut self, action: Action, context: &Context) {
        if let Action::Choose(number) = action {
            self.choose(number, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (safe, paper) = (canvas.viewport.safe, self.unrolled(context));
        draw_heading(canvas, Look::of(RoadName::ALL[((self.chosen - 1) / STAGES_PER_ROAD) as usize]).name);
        let total = safe.at(1.0, 0.0) + vec2(-14.0, 29.0);
        let (stars, style) = (progress_of(context).stars(), TextStyle::brush(24.0, WASHI).outlined().right());
        canvas.text(stars, total, style);
        canvas.part(Part::JOURNEY_STAR, at(total - vec2(style.width(stars) + 18.0, 0.0)).scaled(0.28), Ink::AS_DRAWN);

        paper.draw_sheet(canvas);
        for (number, area) in self.stops(safe).filter(|&(_, area)| paper.shows(area)) {
            self.draw_stop(canvas, number, area, context);
        }
        paper.draw_rollers(canvas);
        self.draw_foot(canvas, context);
    }

    fn draw_scene(&self, canvas: &mut Canvas, _: Layer, context: &Context) {
        let (backdrop, camera) = (
            Backdrop::of(stages::chart(self.chosen)),
            Camera::following(context.now, Metres(context.now), 0.0, Staging::of(canvas.viewport)),
        );
        canvas.in_scene(|canvas| backdrop.without_its_landmark().draw(canvas, &camera, 0.0, true, |_| {}));
        let ui = canvas.viewport.ui;
        canvas.gradient(Rect { min: ui.at(0.0, 0.55), ..ui }, NIGHT.fade(0.0), NIGHT.fade(0.85));
    }
}

fn progress_of(context: &Context) -> &Progress {
    context.profile().progress()
}

//! The screen that a game is played on: its count-in, its pauses and its end.

use glam::Vec2;

use super::confirmation::Question;
use super::count_in;
use super::game_action::GameAction;
use super::pause::{self, Pause};
use super::race;
use super::results::Results;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::NIGHT;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::{Finger, Key, Tap, Touch};
use crate::shell::button::{Button, Buttons};
use crate::shell::context::Context;
use crate::shell::game::{Ending, Game, Loading, Start};
use crate::shell::launch::{Launch, Player};
use crate::shell::notice::NoticeArea;
use crate::shell::report::{Next, Offer};
use crate::shell::save::GameSpeed;
use crate::shell::screen::{Event, Interruption, Layer, Music, Pace, Screen, Style, Transition};
use crate::shell::setup::OnLeaving;
use crate::shell::view::{DrawOptions, Frame, GameInput};

/// A game that is left resting this long is paused, so that a phone may sleep.
const LONGEST_REST_SECONDS: f64 = 300.0;

pub struct Play {
    pub game: Game,
    /// The game that a restart replaced first, if a command is still to report on it.
    replaced: Option<Game>,
    start: Start,
    /// What may follow the game, once it has ended.
    next: Option<Next>,
    /// The speed in the settings when the game began. A change to it ends any speed of the launch's own.
    speed_setting: GameSpeed,
    state: State,
    /// The frame that ends a game has enough to do, so the goals that the game has met are left for the next.
    has_goals_to_announce: bool,
    ticked_at: f64,
    /// When the game was last doing anything but resting.
    active_at: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The curtain has not opened yet.
    Starting {
        counts_in: bool,
    },
    CountIn {
        since: f64,
    },
    Running,
    Paused,
    /// The clock runs on under the results, where the scene plays out.
    Over,
    /// The player has left the game, or has closed the app on one that waits.
    Left,
}

impl State {
    fn runs_the_clock(self) -> bool {
        matches!(self, Self::Running | Self::Over)
    }
}

impl Play {
    /// `start` is for loading the game again at a restart.
    pub fn start(launch: Launch, loading: Box<dyn Loading>, start: Start, context: &mut Context) -> Self {
        let game = Game::start(launch, loading, context);
        // A new long game starts calmly and a replay has no player, so neither needs a count-in.
        let counts_in = match game.launch.player {
            Player::Continuing(_) => true,
            Player::Replay(_) => false,
            Player::Person | Player::Bot(_) => {
                game.on_leaving() == OnLeaving::End && !game.session.terms().is_played_to_music
            }
        };
        let state = if context.is_suspended { State::Paused } else { State::Starting { counts_in } };
        Self {
            game,
            replaced: None,
            start,
            next: None,
            speed_setting: context.input_settings().speed,
            state,
            has_goals_to_announce: false,
            ticked_at: context.now,
            active_at: context.now,
        }
    }

    pub fn without_a_count_in(self) -> Self {
        Self { state: State::Starting { counts_in: false }, ..self }
    }

    pub fn first_game(&mut self) -> &mut Game {
        self.replaced.as_mut().unwrap_or(&mut self.game)
    }

    #[cfg(test)]
    pub fn is_counting_in(&self) -> bool {
        matches!(self.state, State::CountIn { .. })
    }

    /// `time` is when the change happens, which for the end of a count-in is between two frames.
    fn set_state(&mut self, state: State, time: f64, context: &Context) {
        let (was_counted_in, speed) = (matches!(self.state, State::CountIn { .. }), context.input_settings().speed);
        self.state = state;
        if self.game.launch.is_played_by_hand() {
            self.game.launch.speed.take_if(|_| speed != self.speed_setting);
            self.game.speed = self.game.launch.speed.unwrap_or(speed);
        }
        self.game.set_running(time, state.runs_the_clock());
        if !(was_counted_in && state == State::Running) {
            self.game.session.input(GameInput::LetGo, 0.0);
        }
        if state == State::Running {
            self.active_at = time;
            self.send_held_input(time, context);
        }
    }

    /// Tells a game that is starting or resuming about each finger and key that is already down.
    fn send_held_input(&mut self, time: f64, context: &Context) {
        for Touch { source, position, .. } in context.fingers.down() {
            let time = self.game.clock.game_time(time);
            let tap = Tap { time, pixels: Some(position), viewport: &context.viewport };
            self.game.session.input(GameInput::RestingFinger(source, tap), time);
        }
        let meant = self.intended_time(time, context);
        if context.gamepad.push() != Vec2::ZERO {
            self.game.session.input(GameInput::Stick(context.gamepad.push()), meant);
        }
        for key in context.keys.in_play() {
            self.game.session.input(GameInput::ThumbKey(key, true, meant), meant);
        }
    }

    /// The game time that an input was meant for. A slow screen shows the past, so its delay is taken off.
    fn intended_time(&self, time: f64, context: &Context) -> f64 {
        self.game.clock.game_time(time - self.game.screen_delay(context))
    }

    /// Returns whether the game had a use for the tap. One just after the end still counts, as the game may say how
    /// late it was.
    fn tap(
        &mut self,
        time: f64,
        pixels: Option<Vec2>,
        input: impl FnOnce(Tap) -> GameInput,
        context: &Context,
    ) -> bool {
        let meant = self.intended_time(time, context);
        let is_heard = match self.state {
            State::Running | State::Over => true,
            // A pause can fall just before a foe, and then the tap for that foe comes just before the count ends.
            State::CountIn { since } => meant > 0.0 && count_in::is_ending(time - since),
            State::Starting { .. } | State::Paused | State::Left => false,
        };
        let is_used =
            is_heard && self.game.session.input(input(Tap { time: meant, pixels, viewport: &context.viewport }), meant);
        // A lesson that was waiting for this tap moves on at once.
        self.game.set_running(context.now, self.state.runs_the_clock());
        is_used
    }

    fn tick(&mut self, context: &mut Context) -> Transition {
        self.announce_goals(context);
        let (before, now) = (std::mem::replace(&mut self.ticked_at, context.now), context.now);
        if let State::CountIn { since } = self.state {
            count_in::sound(before - since, now - since, self.game.sound_lead(context), &mut context.cues);
            if now >= since + count_in::SECONDS {
                self.set_state(State::Running, since + count_in::SECONDS, context);
            }
        }
        let Context { viewport, controls, shows_focus, .. } = &*context;
        let frame = Frame { now, viewport, controls: *controls, shows_focus: *shows_focus };
        self.game.session.input(GameInput::Frame(frame), 0.0);
        self.game.advance(context);
        self.game.set_running(now, self.state.runs_the_clock());
        if self.state != State::Running {
            return Transition::Stay;
        }
        // A bot or a replay would never resume, so only a person's game pauses itself.
        if !self.game.session.is_resting() || !self.game.launch.is_played_by_hand() {
            self.active_at = now;
        }
        match self.game.session.result() {
            Some(_) => self.end(context),
            None if now > context.touched_at.max(self.active_at) + LONGEST_REST_SECONDS => self.pause(context),
            None => Transition::Stay,
        }
    }

    fn pause(&mut self, context: &mut Context) -> Transition {
        self.set_state(State::Paused, context.now, context);
        self.game.save(context);
        Transition::push(Pause::of(&self.game, context))
    }

    fn finish(&mut self, context: &mut Context) -> Ending {
        self.has_goals_to_announce = self.game.launch.is_played_by_hand();
        self.game.finish(context)
    }

    fn announce_goals(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.has_goals_to_announce) {
            context.announce_goals();
        }
    }

    fn end(&mut self, context: &mut Context) -> Transition {
        let ending = self.finish(context);
        self.set_state(State::Over, context.now, context);
        self.next = ending.report.next.clone().filter(|_| !self.game.launch.is_watched());
        if let Some(Next { offer: Offer::AtOnce, .. }) = self.next {
            ending.timing_error().into_iter().for_each(|error| context.correct_the_timing(error));
            return self.act(GameAction::Next, context);
        }
        Transition::push(Results::new(&self.game.launch, ending, context.now))
    }

    /// Whatever the game had earned is kept, as if it had been ended first.
    fn restart(&mut self, context: &mut Context) {
        match (self.state, self.game.on_leaving()) {
            (State::Over, _) => {}
            (_, OnLeaving::Discard) => self.game.discard(context),
            (_, OnLeaving::End | OnLeaving::Wait) => _ = self.finish(context),
        }
        self.announce_goals(context);
        self.game.session.stop();
        let Game { launch, session, .. } = &self.game;
        let player = if launch.is_played_by_hand() { Player::Person } else { launch.player.clone() };
        let launch =
            Launch { player, lesson: session.terms().lesson && !session.has_finished_lesson(), ..launch.clone() };
        context.notices.dismiss();
        let loading = (self.start)(&launch, context).expect("it has started before");
        let last = std::mem::replace(&mut self.game, Game::start(launch, loading, context));
        self.replaced = self.replaced.take().or((last.launch.record || last.launch.transcribe).then_some(last));
        self.state = State::Starting { counts_in: false };
    }

    /// A long game is minutes of work, so it is not given up unasked.
    fn ask_before(&mut self, action: GameAction, answer: (Part, Text), context: &mut Context) -> Transition {
        if self.game.can_wait() && self.game.session.has_commands() && context.store.can_save() {
            self.question(answer, context).ask(action, context)
        } else {
            self.act(action, context)
        }
    }

    fn ask_to_leave(&mut self, context: &mut Context) -> Transition {
        if !self.game.launch.is_watched() && !context.store.can_save() {
            self.end(context)
        } else if !self.game.is_unsaved || self.game.save(context) {
            self.act(GameAction::Leave, context)
        } else if self.game.is_stored() {
            let question = self.question((Part::ICON_HOME, Text::LEAVE), context);
            Question { heading: Text::LEAVE_QUESTION, consequence: Text::LEAVE_UNSAVED, ..question }
                .ask(GameAction::Leave, context)
        } else {
            let question = self.question((Part::ICON_FLAG, Text::END_RUN), context);
            Question { consequence: Text::GIVE_UP_UNSAVED, ..question }.ask(GameAction::End, context)
        }
    }

    fn question(&self, answer: (Part, Text), context: &Context) -> Question {
        let session = &self.game.session;
        let score = session.terms().is_scored.then(|| session.result_so_far().tally.score);
        Question::giving_up(session.describe(context.language), score, answer, context)
    }

    fn act(&mut self, action: GameAction, context: &mut Context) -> Transition {
        match action {
            GameAction::Pause => return self.pause(context),
            GameAction::Resume => match self.game.session.run_up_start() {
                Some(start) => {
                    self.game.clock.set(context.now, start);
                    self.set_state(State::Running, context.now, context);
                }
                None => self.set_state(State::CountIn { since: context.now }, context.now, context),
            },
            GameAction::Next => {
                return self.next.as_ref().map_or(Transition::Stay, |next| Transition::Replace((next.route)()));
            }
            GameAction::AskToEnd => return self.ask_before(GameAction::End, (Part::ICON_FLAG, Text::END_RUN), context),
            GameAction::AskToRestart => {
                return self.ask_before(GameAction::Restart, (Part::ICON_RETRY, Text::RESTART), context);
            }
            GameAction::AskToLeave => return self.ask_to_leave(context),
            GameAction::End => return self.end(context),
            GameAction::Restart => self.restart(context),
            GameAction::Leave => {
                if self.state != State::Over && self.game.on_leaving() == OnLeaving::Discard {
                    self.game.discard(context);
                }
                // The curtain takes a moment to close, and the game must not be stored or counted again meanwhile.
                self.state = if self.state == State::Over { State::Over } else { State::Left };
                return Transition::Pop;
            }
        }
        Transition::Stay
    }

    fn interrupt(&mut self, interruption: Interruption, context: &mut Context) -> Transition {
        if interruption == Interruption::MayBeKilled {
            self.game.save_unfinished(context);
        }
        match self.state {
            State::Over | State::Left => {}
            // A game that has never been stored would be lost with the app, so it is scored instead.
            _ if interruption == Interruption::Closing => {
                if !self.game.can_wait() || !self.game.save(context) && !self.game.is_stored() {
                    return self.end(context);
                }
                self.game.session.stop();
                self.state = State::Left;
            }
            State::Starting { .. } => self.state = State::Paused,
            State::Paused => _ = self.game.is_unsaved && self.game.save(context),
            State::CountIn { .. } | State::Running => return self.pause(context),
        }
        Transition::Stay
    }
}

impl Screen for Play {
    type Action = GameAction;

    fn shapes(&self) -> Shapes {
        self.game.session.terms().shapes
    }

    fn style(&self, context: &Context) -> Style<'_> {
        let pace = match self.state {
            State::Running if self.game.session.is_resting() => Pace::Ambient,
            State::Over => Pace::Ambient,
            State::Paused | State::Left => Pace::Still,
            State::Starting { .. } | State::CountIn { .. } | State::Running => Pace::Full,
        };
        // Once a game that is played to music is past its count-in, notices wait for its results.
        let needs_a_clear_view = self.game.session.run_up_start().is_some_and(|start| start > 0.0);
        Style {
            layer: Layer::Scene(&self.game.session.terms().sheets),
            notices: (!needs_a_clear_view).then(|| NoticeArea::foot(context.viewport.safe)),
            music: Some(Music::Silence),
            pace: Some(pace),
            guard_seconds: 0.0,
        }
    }

    fn buttons(&self, context: &Context) -> Buttons<GameAction> {
        let pause = Button::round(
            pause::corner(&context.viewport),
            self.game.launch.board.mode.pause_icon,
            None,
            GameAction::Pause,
        );
        // The game does not wait for the finger to lift.
        let can_pause = matches!(self.state, State::Starting { .. } | State::CountIn { .. } | State::Running);
        Buttons::from_iter(can_pause.then_some(Button { is_instant: true, ..pause }))
    }

    fn handle(&mut self, event: Event<GameAction>, context: &mut Context) -> Transition {
        match (event, self.state) {
            (Event::Entered, State::Starting { counts_in }) => {
                let state = if counts_in { State::CountIn { since: context.now } } else { State::Running };
                self.set_state(state, context.now, context);
            }
            (Event::Entered, State::Paused) => return self.pause(context),
            (Event::Tick, _) => return self.tick(context),
            (Event::Action(action), _) => return self.act(action, context),
            (Event::Interrupted(interruption), _) => {
                let transition = self.interrupt(interruption, context);
                self.announce_goals(context);
                return transition;
            }
            (Event::Touch(Touch { source, phase, position, time }), _) => {
                self.tap(time, Some(position), |tap| GameInput::Finger(Finger { source, phase }, tap), context);
            }
            (Event::Key(Key::Back | Key::Start, _), State::Over | State::Left) => {}
            (Event::Key(Key::Start, _), _) => return self.pause(context),
            (Event::Key(key, time), _) => {
                let is_used = self.tap(time, None, |tap| GameInput::Key(key, tap), context);
                if !is_used && key == Key::Back {
                    return self.pause(context);
                }
            }
            (Event::Stick(push, time), State::Running) => {
                self.game.session.input(GameInput::Stick(push), self.intended_time(time, context));
            }
            (Event::ThumbKey(key, is_down, time), State::Running) => {
                let meant = self.intended_time(time, context);
                self.game.session.input(GameInput::ThumbKey(key, is_down, meant), meant);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn is_busy(&self) -> bool {
        !matches!(self.state, State::Over | State::Left)
    }

    fn takes_arrows(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(rival) = self.game.launch.rival.as_ref().filter(|_| self.is_busy()) {
            race::draw_running_score(canvas, rival.score_at(self.game.clock.game_time(context.now)), || {
                self.game.session.points()
            });
        }
        match self.state {
            State::CountIn { since } => count_in::draw(canvas, context.now - since),
            State::Running if self.game.launch.is_watched() => pause::draw_replay_tag(canvas),
            State::Running => pause::draw_speed(canvas, self.game.speed),
            _ => {}
        }
    }

    fn draw_scene(&self, canvas: &mut Canvas, top: Layer, context: &Context) {
        let (calm, shows_results) = (context.settings.calm, matches!(top, Layer::Overlay));
        self.game
            .session
            .draw(DrawOptions { calm, outfit: context.outfit(), shows_results, hides_the_hud: false }, canvas);
        if matches!(top, Layer::Menu) {
            canvas.wash(NIGHT.fade(0.72));
        }
    }
}

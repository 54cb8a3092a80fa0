//! The whole game without its window. A platform gives it input and the time, and takes frames and sounds.

use std::convert::Infallible;

use super::any_mode::AnyMode;
use super::atlas_request::AtlasRequest;
use super::context::Context;
use super::curtain::Curtain;
use super::frame_log::FrameLog;
use super::game::{Game, Loading};
use super::goals::Goals;
use super::launch::Launch;
use super::mode_info::{Board, ModeInfo};
use super::notice::Notices;
use super::save::{GameResult, Location, Profile, ReplayError, Store};
use super::screen::{AnyScreen, Event, Interruption, Layer, Music, Pace, Route, boxed};
use super::screens::game_action::GameAction;
use super::screens::play::Play;
use super::screens::title::Title;
use super::stack::{Change, Stack};
use super::turn_request;
use crate::engine::audio::conductor::Conductor;
use crate::engine::audio::{Cue, SoundRoute, Volumes};
use crate::engine::calendar::Day;
use crate::engine::controls::Controls;
use crate::engine::graphics::art::{Atlas, Sheet};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::viewport::{Display, Shapes, Viewport};
use crate::engine::input::gamepad::{Gamepad, Meaning};
use crate::engine::input::held_keys::{HeldKey, HeldKeys};
use crate::engine::input::pointers::{EchoFilter, Fingers};
use crate::engine::input::{GamepadEvent, Input, Key, PadKey, Phase, Source, Touch};
use crate::engine::render::Quads;
use crate::engine::sim::Seed;
use crate::world::outfit::Outfit;

/// Menus run at the full frame rate for this long after a touch.
const FULL_RATE_SECONDS: f64 = 0.5;

/// A turn of the screen this soon after the app has asked for one is the system's answer, and pauses nothing.
const TURNING_SECONDS: f64 = 1.5;

/// What the app needs from the system that it runs on.
pub struct Host {
    pub modes: &'static [AnyMode],
    pub display: Display,
    pub language: &'static Language,
    pub storage: Location,
    /// The player's own day.
    pub today: fn() -> Day,
    /// A random seed, which differs from one start of the app to the next.
    pub entropy: Seed,
    pub has_haptics: bool,
    /// The make of the device and its system, for a bug report.
    pub device: String,
}

pub struct App {
    context: Context,
    modes: &'static [AnyMode],
    stack: Stack,
    curtain: Curtain,
    /// The game that the curtain is waiting for.
    loading: Option<(Launch, Box<dyn Loading>)>,
    atlas: Option<(AtlasRequest, Atlas)>,
    /// When a wide mode opened on an upright screen, until the screen has turned.
    asked_to_turn_at: Option<f64>,
    echoes: EchoFilter,
    music: Option<Conductor>,
    /// Whether a run that was cut short has been scored, and the player has not been told yet.
    has_a_killed_run: bool,
    wants_to_quit: bool,
}

impl App {
    /// Opens on the title screen.
    pub fn new(host: Host) -> Self {
        let mut store = Store::open(host.storage, host.modes.iter().map(|mode| mode.progress).collect());
        let has_a_killed_run = store.profile().unfinished.is_some();
        if has_a_killed_run {
            store.update(Profile::score_unfinished);
        }
        let modes: Vec<_> = host.modes.iter().map(|mode| mode.info).collect();
        let mut context = Context {
            now: 0.0,
            today: host.today,
            viewport: Viewport::new(host.display, Shapes::WideOrUpright),
            language: host.language,
            system_language: host.language,
            goals: Goals::of(&modes),
            modes,
            settings: store.profile().settings,
            store,
            is_scripted: false,
            device: host.device,
            frames: FrameLog::new(),
            has_haptics: host.has_haptics,
            sound_route: SoundRoute::default(),
            is_suspended: false,
            touched_at: f64::MIN,
            fingers: Fingers::default(),
            keys: HeldKeys::default(),
            gamepad: Gamepad::default(),
            controls: Controls::default(),
            shows_focus: false,
            replaced_focus: None,
            notices: Notices::default(),
            cues: Vec::with_capacity(64),
            haptic: None,
            seeds: host.entropy.stream("seeds"),
            game_ids: host.entropy.stream("game IDs"),
        };
        context.set_display(host.display);
        context.set_system_language(host.language);
        Self {
            stack: Stack::new(boxed(Title::new(&context.modes))),
            context,
            modes: host.modes,
            curtain: Curtain::Closed { since: 0.0 },
            loading: None,
            atlas: None,
            asked_to_turn_at: None,
            echoes: EchoFilter::default(),
            music: None,
            has_a_killed_run,
            wants_to_quit: false,
        }
    }

    #[cfg(not(web))]
    pub fn saving_on_a_thread(mut self) -> Self {
        self.context.store.save_on_a_thread();
        self
    }

    pub fn input(&mut self, input: Input) {
        match input {
            Input::Touch(touch) => self.touch(touch),
            Input::Key(key, time) => {
                // Back may be a phone's or a browser's, and a zoom may be the mouse's wheel.
                if key == Key::Confirm {
                    self.context.controls = Controls::Keyboard;
                }
                self.key(key, time);
            }
            Input::Pad { place, key, is_down, time } => {
                if is_down {
                    self.context.controls = Controls::Keyboard;
                }
                self.pad_key(place, key, is_down, time);
            }
            Input::Gamepad { id, event, time } => self.gamepad(id, event, time),
            Input::Resize(display) if display == self.context.viewport.display => {}
            Input::Resize(display) => {
                let has_turned = display.is_upright() != self.context.viewport.display.is_upright();
                self.context.set_display(display);
                let is_the_answer = |asked_at| self.context.now < asked_at + TURNING_SECONDS;
                if has_turned && !self.asked_to_turn_at.take().is_some_and(is_the_answer) {
                    self.interrupt(Interruption::Covered);
                }
            }
            Input::SystemLanguage(language) => self.context.set_system_language(language),
            Input::UsualScreenDelay(seconds) => self.context.settings.set_usual_delay(1000.0 * seconds),
            Input::SoundRoute(route) => self.context.sound_route = route,
            Input::Covered => self.interrupt(Interruption::Covered),
            Input::Suspend { may_be_killed } => {
                self.context.is_suspended = true;
                (self.context.fingers, self.context.keys, self.context.gamepad) = Default::default();
                self.interrupt(if may_be_killed { Interruption::MayBeKilled } else { Interruption::Covered });
            }
            Input::Resume => {
                self.context.is_suspended = false;
                self.context.store.refresh();
            }
            Input::Close => self.interrupt(Interruption::Closing),
        }
    }

    /// Begins a frame.
    pub fn advance(&mut self, now: f64) {
        self.context.frames.begin_frame(now, self.is_in_action());
        self.play_to(now);
    }

    /// Brings a continued game up to where it was left, for as long as `has_time` allows. The curtain waits for that.
    pub fn load(&mut self, has_time: impl Fn() -> bool) {
        if let Some((launch, loading)) = self.loading.take_if(|(_, loading)| loading.catch_up(&has_time)) {
            let start = self.mode(launch.board.mode).start;
            self.stack.push(boxed(Play::start(launch, loading, start, &mut self.context)));
        }
    }

    fn play_to(&mut self, now: f64) {
        self.context.now = now.max(self.context.now);
        self.context.store.collect();
        self.send_to_each(self.stack.scene(self.stack.depth(), &self.context).0, Event::Tick);
        if let Some(change) = self.curtain.arrive(self.context.now) {
            self.context.notices.dismiss();
            self.commit(change);
        }
        self.open_curtain_if_painted();
        self.show_notices();
        self.play_music();
    }

    pub fn draw(&self, frame: &mut Quads) {
        let atlas = self.atlas.as_ref().map(|(_, atlas)| atlas);
        let mut canvas = Canvas::new(frame, atlas, &self.context.viewport, self.context.language);
        self.draw_on(&mut canvas);
        canvas.finish();
    }

    pub fn draw_on(&self, canvas: &mut Canvas) {
        (canvas.controls, canvas.language) = (self.context.controls, canvas.language.worded_for(self.context.controls));
        canvas.swaps.extend(Outfit::new(self.context.settings.outfit).swaps());
        if self.curtain.closure(self.context.now) < 1.0 {
            self.stack.draw(canvas, &self.context);
            self.stack.top().draw_focus(canvas, &self.context);
            self.context.notices.draw(canvas, self.context.now);
        }
        self.curtain.draw(canvas, self.context.now, self.loading.as_ref().map(|(_, loading)| loading.progress()));
        turn_request::draw(canvas, self.context.now);
    }

    /// The art of the present scene.
    pub fn art_needed(&self) -> AtlasRequest {
        let badges = self.modes.iter().flat_map(|mode| mode.info.badges).copied().collect();
        AtlasRequest { sheets: self.sheets().into(), badges, detail: self.context.viewport.detail() }
    }

    /// The art that should be painted, unless what the app has will do.
    pub fn art_wanted(&self) -> Option<AtlasRequest> {
        let will_do =
            |(painted, _): &(AtlasRequest, _)| painted.will_do_for(self.sheets(), self.context.viewport.detail());
        (!self.atlas.as_ref().is_some_and(will_do)).then(|| self.art_needed())
    }

    pub fn set_atlas(&mut self, request: AtlasRequest, atlas: Atlas) {
        self.atlas = Some((request, atlas));
        self.open_curtain_if_painted();
    }

    /// Forgets the art if the curtain hides it, and returns whether it did.
    pub fn discard_hidden_art(&mut self) -> bool {
        self.atlas.take_if(|_| matches!(self.curtain, Curtain::Closed { .. })).is_some()
    }

    /// Opens the curtain at once, for a run with no window.
    pub fn skip_the_curtain(&mut self) {
        self.set_atlas(self.art_needed(), Atlas::empty());
        self.curtain = Curtain::OPEN;
    }

    /// Goes straight into a game, with no count-in. Fails if a replay's contents cannot be played.
    pub fn start(&mut self, launch: Launch) -> Result<(), ReplayError> {
        let start = self.mode(launch.board.mode).start;
        let play = Play::start(launch.clone(), start(&launch, &mut self.context)?, start, &mut self.context);
        self.open([self.way_back(&launch), boxed(play.without_a_count_in())]);
        Ok(())
    }

    /// Opens a game behind the curtain, as a menu does.
    #[cfg(desktop)]
    pub fn play(&mut self, launch: Launch) {
        self.apply(Change { keep: self.stack.depth(), open: Some(Route::Play(launch)) });
    }

    /// Closes everything but the title screen, and opens these screens over it.
    pub fn open(&mut self, screens: impl IntoIterator<Item = Box<dyn AnyScreen>>) {
        self.stack.truncate(1);
        screens.into_iter().for_each(|screen| self.stack.push(screen));
        self.enter_the_top();
    }

    /// Ends the game where it stands, and shows its results.
    pub fn end_game(&mut self) {
        if let Some((index, _)) = self.stack.find::<Play>().filter(|(_, play)| play.game.session.result().is_none()) {
            let change = self.stack.answer(index, Box::new(GameAction::End), &mut self.context);
            self.apply(change);
        }
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn context_mut(&mut self) -> &mut Context {
        &mut self.context
    }

    pub fn game(&self) -> Option<&Game> {
        self.stack.find::<Play>().map(|(_, play)| &play.game)
    }

    /// The game that was started, even if it has since been restarted. It is the one that a command reports on.
    pub fn first_game(&mut self) -> Option<&mut Game> {
        self.stack.find_mut::<Play>().map(Play::first_game)
    }

    /// How the current game ended, once it has.
    pub fn result(&self) -> Option<&GameResult> {
        self.game()?.session.result()
    }

    /// Whether a game has the screen, or is being counted in.
    pub fn is_playing(&self) -> bool {
        self.stack.top().screen().is::<Play>()
    }

    /// Whether a game is in full view and wants every frame.
    pub fn is_in_action(&self) -> bool {
        self.is_playing() && self.curtain.closure(self.context.now) == 0.0 && self.pace() == Pace::Full
    }

    #[cfg(web)]
    pub fn is_at_title(&self) -> bool {
        self.stack.depth() == 1 && !matches!(self.curtain, Curtain::Closing { .. })
    }

    pub fn pace(&self) -> Pace {
        let Context { now, touched_at, is_suspended, .. } = self.context;
        match self.stack.inherited(&self.context, |style| style.pace) {
            _ if is_suspended => Pace::Still,
            _ if self.curtain.closure(now) > 0.0 || now < touched_at + FULL_RATE_SECONDS => Pace::Full,
            pace => pace.unwrap_or(Pace::Ambient),
        }
    }

    pub fn volumes(&self) -> Volumes {
        Volumes { music: self.context.settings.music, effects: self.context.settings.effects }
    }

    pub fn take_cues(&mut self) -> impl Iterator<Item = Cue> {
        self.context.cues.drain(..)
    }

    #[cfg(any(test, not(desktop)))]
    pub fn take_haptic(&mut self) -> Option<crate::engine::input::Haptic> {
        self.context.haptic.take().filter(|_| self.context.settings.haptics)
    }

    pub fn take_quit_request(&mut self) -> bool {
        std::mem::take(&mut self.wants_to_quit)
    }

    #[cfg(test)]
    pub fn top(&self) -> &dyn AnyScreen {
        self.stack.top()
    }
}

/// Input.
impl App {
    fn touch(&mut self, touch: Touch) {
        if !self.echoes.admits(touch) {
            return;
        }
        if touch.phase == Phase::Down {
            self.context.shows_focus = false;
            self.context.controls = if touch.source == Source::Mouse { Controls::Mouse } else { Controls::Touch };
        }
        // The finger is forgotten for now, so that a game which this touch starts does not see it as already held.
        let was_down = self.context.fingers.forget(touch.source);
        if touch.phase == Phase::Up {
            self.play_to(touch.time);
        }
        if touch.phase != Phase::Down || self.begin_input(touch.time) {
            if was_down || touch.source != Source::Mouse {
                self.context.touched_at = self.context.now;
            }
            let was_held = self.stack.top().is_held_by(touch.source);
            self.send_through_an_overlay(Event::Touch(touch), |top| was_held || top.is_held_by(touch.source));
        }
        self.context.fingers.note(touch, was_down);
    }

    fn key(&mut self, key: Key, time: f64) {
        if self.loading.is_some() && matches!(key, Key::Back | Key::Cancel) {
            self.loading = None;
        } else if self.begin_input(time) && (key != Key::Cancel || self.stack.depth() > 1) {
            self.send_through_an_overlay(Event::Key(key, time), |_| false);
        }
    }

    fn pad_key(&mut self, place: u32, key: PadKey, is_down: bool, time: f64) {
        let confirms = key == if self.context.controls == Controls::Gamepad { PadKey::First } else { PadKey::Space };
        let was_for_a_menu = confirms && self.game().is_none_or(|game| game.session.result().is_some());
        self.context.touched_at = self.context.now;
        if self.context.keys.follow(HeldKey { place, key, was_for_a_menu }, is_down) {
            self.send_to_the_top(Event::Pad(key, is_down, time));
            self.context.shows_focus |= is_down && matches!(key, PadKey::Arrow(_));
        }
    }

    /// A desktop reports a pad even while it is being used in another program's window.
    fn gamepad(&mut self, id: u32, event: GamepadEvent, time: f64) {
        if self.context.is_suspended {
            return;
        }
        let is_lost = event == GamepadEvent::Unplugged && self.context.gamepad.is(id);
        let meanings = self.context.gamepad.follow(id, event);
        let is_pressed =
            meanings.iter().any(|meaning| matches!(meaning, Meaning::Key(_) | Meaning::Pad { is_down: true, .. }));
        if is_pressed {
            self.context.controls = Controls::Gamepad;
        }
        for meaning in meanings {
            match meaning {
                Meaning::Key(key) => self.key(key, time),
                Meaning::Pad { place, key, is_down } => self.pad_key(place, key, is_down, time),
                Meaning::Stick(push) => self.send_to_the_top(Event::Stick(push, time)),
            }
        }
        self.context.shows_focus |= is_pressed;
        if is_lost && self.context.controls == Controls::Gamepad {
            self.interrupt(Interruption::Covered);
        }
    }

    /// Advances to an input's time, so that it reaches the screen it was meant for. Returns false while the curtain is
    /// closed.
    fn begin_input(&mut self, time: f64) -> bool {
        self.play_to(time);
        (self.context.is_suspended, self.context.touched_at) = (false, self.context.now);
        !self.curtain.hides_the_scene()
    }

    fn interrupt(&mut self, interruption: Interruption) {
        self.send_to_each(0, Event::Interrupted(interruption));
        self.context.store.save();
        if interruption != Interruption::Covered {
            self.context.store.wait();
        }
    }

    /// Sends an event to each screen from this index up, but not to one that opens meanwhile.
    fn send_to_each(&mut self, first: usize, event: Event<Infallible>) {
        for index in (first..self.stack.depth()).rev() {
            self.send(index, event);
        }
    }

    /// The screen below an overlay gets the event too, unless the overlay used it.
    fn send_through_an_overlay(&mut self, event: Event<Infallible>, is_used: impl Fn(&dyn AnyScreen) -> bool) {
        let (depth, is_an_overlay) =
            (self.stack.depth(), matches!(self.stack.top().style(&self.context).layer, Layer::Overlay));
        self.send_to_the_top(event);
        if is_an_overlay && self.stack.depth() == depth && !self.curtain.hides_the_scene() && !is_used(self.stack.top())
        {
            self.send(depth - 2, event);
        }
    }

    fn send_to_the_top(&mut self, event: Event<Infallible>) {
        if !self.curtain.hides_the_scene() {
            self.send(self.stack.depth() - 1, event);
        }
    }

    fn send(&mut self, index: usize, event: Event<Infallible>) {
        if let Some(change) = self.stack.send(index, event, &mut self.context) {
            self.apply(change);
        }
        if !matches!(event, Event::Tick) {
            self.show_notices();
        }
    }
}

/// Changes of screen.
impl App {
    /// A change that starts a game or needs other art is made behind the curtain, and any other at once.
    fn apply(&mut self, Change { keep, open }: Change) {
        if keep == 0 {
            self.wants_to_quit = true;
            return;
        }
        let open = open.map(|route| match route {
            Route::Menu(board) if !self.opens_with_lesson(board) => Route::Screen((self.mode(board.mode).menu)(board)),
            Route::Scores(board, latest) => Route::Screen((self.mode(board.mode).scores)(board, latest)),
            route => route,
        });
        let below = self.stack.scene(keep, &self.context).1;
        let sheets = match &open {
            Some(Route::Screen(screen)) => match screen.style(&self.context).layer {
                Layer::Scene(sheets) => Some(sheets),
                _ => Some(below),
            },
            Some(_) => None,
            None => Some(below),
        };
        if matches!(self.curtain, Curtain::Closing { .. }) {
            // The curtain is already closing for an earlier change, so this one is dropped.
        } else if sheets == Some(self.sheets()) {
            self.commit(Change { keep, open });
        } else {
            self.curtain = Curtain::Closing { since: self.context.now, then: Change { keep, open } };
        }
    }

    fn commit(&mut self, Change { keep, open }: Change) {
        self.stack.truncate(keep);
        match open {
            Some(Route::Screen(screen)) => self.stack.push(screen),
            Some(Route::Menu(board)) => {
                self.stack.push((self.mode(board.mode).menu)(board));
                self.push_game(Launch { lesson: true, ..Launch::new(board.mode.lesson_board()) });
            }
            Some(Route::Play(launch)) => {
                // A replay may be chosen from another game's results, and that game is not kept beneath it.
                if launch.is_watched() && self.game().is_some() {
                    self.stack.truncate(1);
                    self.stack.push(self.way_back(&launch));
                }
                self.push_game(launch);
            }
            Some(Route::Scores(..)) | None => {}
        }
        self.enter_the_top();
    }

    /// A story does its own teaching.
    fn opens_with_lesson(&self, board: Board) -> bool {
        board.mode.leads_to_its_lesson(self.context.profile())
            && !board.is_a_story()
            && !self.context.profile().mode(board.mode.name()).lesson_done
    }

    fn push_game(&mut self, launch: Launch) {
        match (self.mode(launch.board.mode).start)(&launch, &mut self.context) {
            Ok(loading) => self.loading = Some((launch, loading)),
            Err(_) => self.context.notify(Text::NOTICE_UNPLAYABLE),
        }
        self.load(|| false);
    }

    /// The screen that a game goes back to.
    fn way_back(&self, launch: &Launch) -> Box<dyn AnyScreen> {
        let mode = self.mode(launch.board.mode);
        if launch.is_watched() { (mode.scores)(launch.board, None) } else { (mode.menu)(launch.board) }
    }

    /// A screen that opens behind the curtain is entered as the curtain opens.
    fn enter_the_top(&mut self) {
        self.follow_the_shapes();
        self.send_to_the_top(Event::Entered);
    }

    fn follow_the_shapes(&mut self) {
        let (shapes, Viewport { display, shapes: before, .. }) = (self.stack.shapes(), self.context.viewport);
        if shapes != before {
            self.context.set_viewport(display, shapes);
            self.asked_to_turn_at = (shapes == Shapes::OnlyWide && display.is_upright()).then_some(self.context.now);
        }
    }

    fn open_curtain_if_painted(&mut self) {
        let is_painted = || self.atlas.as_ref().is_some_and(|(painted, _)| painted.sheets == self.sheets());
        if matches!(self.curtain, Curtain::Closed { .. }) && self.loading.is_none() && is_painted() {
            self.curtain = Curtain::Opening { since: self.context.now };
            self.enter_the_top();
        }
    }

    fn mode(&self, info: &ModeInfo) -> &'static AnyMode {
        AnyMode::find(self.modes, info.name()).expect("every board comes from the list of modes")
    }

    fn sheets(&self) -> &[(Sheet, f32)] {
        match &self.loading {
            Some((_, loading)) => loading.sheets(),
            None => self.stack.scene(self.stack.depth(), &self.context).1,
        }
    }

    /// Notices wait until the curtain opens, because a phone says which language it uses only after the start.
    fn show_notices(&mut self) {
        let (context, is_seen) = (&mut self.context, !self.curtain.hides_the_scene());
        if is_seen {
            if std::mem::take(&mut self.has_a_killed_run) {
                context.notify(Text::NOTICE_UNFINISHED);
                context.announce_goals();
            }
            context.store.take_troubles().iter().for_each(|trouble| context.notices.report(trouble, context.language));
        }
        let area = self.stack.top().style(context).notices.filter(|_| is_seen && !context.is_suspended);
        context.notices.advance(context.now, area, &mut context.cues);
    }

    /// Plays the music of the menus. A game's view plays its own.
    fn play_music(&mut self) {
        let tune = match self.stack.inherited(&self.context, |style| style.music) {
            Some(Music::Tune(tune)) if !self.context.is_suspended && !self.curtain.hides_the_scene() => Some(tune),
            _ => None,
        };
        if self.music.as_ref().map(Conductor::tune) != tune {
            self.music = tune.map(Conductor::new);
        }
        if let Some(music) = &mut self.music {
            music.conduct(self.context.now, None, 1.0, &mut self.context.cues);
        }
    }
}

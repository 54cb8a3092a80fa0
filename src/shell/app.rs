//! The whole game without its window. A platform gives it input and the time, and takes frames and sounds.

mod changes;
mod exchange;
mod input;

use self::exchange::Wait;
use super::any_mode::AnyMode;
use super::atlas_request::AtlasRequest;
use super::context::Context;
use super::curtain::Curtain;
use super::frame_log::FrameLog;
use super::game::{Game, Loading};
use super::goals::Goals;
use super::launch::Launch;
use super::notice::Notices;
use super::save::{GameResult, Location, Profile, ReplayError, Store};
use super::screen::{AnyScreen, Event, Music, Pace, boxed};
use super::screens::game_action::GameAction;
use super::screens::play::Play;
use super::screens::title::Title;
use super::sharing::arrival::Arrival;
use super::stack::{Change, Stack};
use super::system::Typing;
use super::turn_request;
use crate::engine::audio::conductor::Conductor;
use crate::engine::audio::{Cue, SoundRoute, Volumes};
use crate::engine::calendar::Day;
use crate::engine::controls::Controls;
use crate::engine::graphics::art::Atlas;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::viewport::{Display, Shapes, Viewport};
use crate::engine::input::gamepad::Gamepad;
use crate::engine::input::held_keys::HeldKeys;
use crate::engine::input::pointers::{EchoFilter, Fingers};
use crate::engine::render::Quads;
use crate::engine::sim::Seed;

/// Menus run at the full frame rate for this long after a touch.
const FULL_RATE_SECONDS: f64 = 0.5;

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
    /// What friends have sent and has yet to be opened, with the latest last, and how long each waits.
    arrivals: Vec<(Arrival, Wait)>,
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
            requests: Vec::new(),
            typing: Typing::default(),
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
            arrivals: Vec::new(),
            wants_to_quit: false,
        }
    }

    /// The thread calls `prepare` first.
    #[cfg(not(web))]
    pub fn saving_on_a_thread(mut self, prepare: fn()) -> Self {
        self.context.store.save_on_a_thread(prepare);
        self
    }

    /// Begins a frame.
    pub fn advance(&mut self, now: f64) {
        self.context.frames.begin_frame(now, self.is_in_action());
        self.play_to(now);
    }

    /// Brings a continued game up to where it was left, for as long as `has_time` allows. The curtain waits for that.
    /// The top screen gets the same time for any long work of its own.
    pub fn load(&mut self, has_time: impl Fn() -> bool) {
        self.stack.top_mut().work(&has_time);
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
        self.open_the_arrival();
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
        canvas.swaps.extend(self.context.outfit().swaps());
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

    /// Opens the curtain at once and does without art, for a run with no window.
    pub fn skip_the_curtain(&mut self) {
        self.set_atlas(self.art_needed(), Atlas::empty());
        self.open_the_curtain();
    }

    /// Opens the curtain at once, and leaves any art that is wanted still to be painted.
    pub fn open_the_curtain(&mut self) {
        self.curtain = Curtain::OPEN;
    }

    /// Goes straight into a game, with no count-in. Fails if a replay's contents cannot be played.
    pub fn start(&mut self, launch: Launch) -> Result<(), ReplayError> {
        let start = self.mode(launch.board.mode).start;
        let play = Play::start(launch.clone(), start(&launch, &mut self.context)?, start, &mut self.context);
        self.open([self.way_back(&launch), boxed(play.without_a_count_in())]);
        Ok(())
    }

    /// Opens a screen or a game as a menu does, behind the curtain if need be.
    #[cfg(desktop)]
    pub fn go_to(&mut self, route: super::screen::Route) {
        self.apply(Change { keep: self.stack.depth(), open: Some(route) });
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

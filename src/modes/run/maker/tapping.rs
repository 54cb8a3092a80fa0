//! Plays a tune, and puts a pack on the half beat that is nearest to each tap.

use glam::{Vec2, vec2};

use super::draft::{Draft, SLOTS_PER_BAR};
use super::editor::StageEditor;
use super::portraits;
use super::scene::Scene;
use crate::engine::audio::{Cue, Effect, Sound, Step};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::{Haptic, Key, Phase, Touch};
use crate::engine::sim::Metres;
use crate::engine::widgets::{self, Tone};
use crate::modes::run::rules::journey::Foe;
use crate::modes::run::view::draw_a_runner;
use crate::modes::run::view::journey::tune_of;
use crate::shell::button::{Button, Buttons, corner};
use crate::shell::context::Context;
use crate::shell::mode_info::Board;
use crate::shell::screen::{Event, Layer, Music, Pace, Route, Screen, Style, Transition, boxed};

const BARS: usize = 32;
const SLOTS: i32 = (BARS * SLOTS_PER_BAR) as i32;
/// A bar is counted in, after a moment for the curtain to open.
const COUNT_IN: i32 = SLOTS_PER_BAR as i32;
/// The editor opens only once the taps have stopped for this long, so that none of them changes the stage by accident.
const QUIET_SECONDS: f64 = 1.5;
const PAUSE_SECONDS: f64 = 0.6;
/// Sounds are sent this many seconds ahead, which covers the longest wait between two frames.
const LEAD_SECONDS: f64 = 0.07;
const METRES_PER_SLOT: f64 = 3.5;
const SLOT_WIDTH: f32 = 40.0;

pub struct Tapping {
    board: Board,
    draft: Draft,
    scene: Scene,
    /// When the first slot falls, while the tune is playing.
    first_slot_at: Option<f64>,
    /// The first slot whose sound has not been sent.
    next_slot: i32,
    /// How many swings there have been, and when the last was.
    swing: Option<(usize, f64)>,
}

impl Tapping {
    pub fn new(board: Board, draft: Draft) -> Self {
        Self { board, scene: Scene::of(&draft.chart), draft, first_slot_at: None, next_slot: 0, swing: None }
    }

    /// The place in the tune at this time, in slots. It waits at the start until the tune plays.
    fn slots_at(&self, time: f64) -> f64 {
        self.first_slot_at.map_or(-f64::from(COUNT_IN + 1), |first| (time - first) / self.draft.slot_seconds())
    }

    fn start(&mut self, now: f64) {
        self.first_slot_at = Some(now + PAUSE_SECONDS + f64::from(COUNT_IN) * self.draft.slot_seconds());
        self.next_slot = -COUNT_IN;
    }

    /// As in a game, the sound is sent early enough to be heard with its picture.
    fn play(&mut self, context: &mut Context) {
        let (heard, length) =
            (self.slots_at(context.now + context.sound_delay() - context.screen_delay()), self.draft.slot_seconds());
        while self.first_slot_at.is_some()
            && self.next_slot < SLOTS
            && f64::from(self.next_slot) <= heard + LEAD_SECONDS / length
        {
            let delay = ((f64::from(self.next_slot) - heard) * length) as f32;
            let cue = match u32::try_from(self.next_slot) {
                Ok(index) => {
                    let (tune, length) = (tune_of(self.draft.chart.tune_name()), length as f32);
                    Some(Cue::Music(Step { tune, index, intensity: 0.6, length, delay: delay.max(0.0) }))
                }
                Err(_) => (self.next_slot % 2 == 0).then(|| Effect::new(Sound::CLAPPER).delay(delay.max(0.0)).into()),
            };
            // After a stall, what is late is dropped rather than rushed.
            context.cues.extend(cue.filter(|_| f64::from(delay) > -LEAD_SECONDS));
            self.next_slot += 1;
        }
    }

    fn tap(&mut self, time: f64, context: &mut Context) {
        if self.first_slot_at.is_none() {
            return self.start(context.now);
        }
        self.swing = Some((self.swing.map_or(0, |(count, _)| count + 1), context.now));
        context.haptic = Some(Haptic::Light);
        context.cues.push(Effect::new(Sound::SWING).gain(0.4).into());
        let slot = self.slots_at(time - context.screen_delay()).round() as i32;
        if let Some(draft) =
            (0..SLOTS).contains(&slot).then(|| self.draft.with(slot as usize, Some(Foe::Pack))).flatten()
        {
            self.draft = draft;
        }
    }

    /// With no tap at all there is nothing to keep.
    fn finish(&self, context: &mut Context) -> Transition {
        if !self.draft.can_be_played() {
            return Transition::Pop;
        }
        let mut editor = StageEditor::new(self.board, self.draft.clone(), None);
        editor.save(context);
        Transition::Replace(Route::Screen(boxed(editor)))
    }

    fn draw_strip(&self, canvas: &mut Canvas, centre: Vec2, now: f64) {
        let (ui, slots) = (canvas.viewport.ui, self.slots_at(now) as f32);
        canvas.fill(Rect::around(centre, vec2(2.0 * ui.size().x, 56.0)), SUMI.fade(0.8));
        canvas.part(Part::HALO, at(centre).scaled(25.0 / 125.0), VERMILION);
        let reach = ui.size().x / 2.0 / SLOT_WIDTH + 2.0;
        for slot in ((slots - reach) as i32).max(0)..((slots + reach) as i32).min(SLOTS) {
            let (slot, place) = (slot as usize, centre + vec2(SLOT_WIDTH * (slot as f32 - slots), 0.0));
            let (radius, colour) = match slot % SLOTS_PER_BAR {
                0 => (8.0, GOLD),
                2 | 4 | 6 => (5.5, WASHI),
                _ => (2.5, WASHI),
            };
            canvas.part(Part::HALO, at(place).scaled(radius / 125.0), colour);
            self.draft.foe_at(slot).into_iter().for_each(|foe| portraits::draw(canvas, foe, place, 42.0, 1.0));
        }
    }
}

impl Screen for Tapping {
    type Action = ();

    fn style(&self, _: &Context) -> Style<'_> {
        let (music, pace) = (Some(Music::Silence), self.first_slot_at.map(|_| Pace::Full));
        Style { layer: Layer::Scene(&self.scene.sheets), notices: None, music, pace, guard_seconds: 0.0 }
    }

    fn buttons(&self, context: &Context) -> Buttons<()> {
        let done = Button::plaque(corner(context.viewport.safe), (Part::ICON_CHECK, Text::DONE, Tone::Primary), ());
        [Button::back(context.viewport.safe)].into_iter().chain(self.draft.can_be_played().then_some(done)).collect()
    }

    fn handle(&mut self, event: Event<()>, context: &mut Context) -> Transition {
        let is_tapping = self.swing.is_some_and(|(_, time)| context.now - time < QUIET_SECONDS);
        let is_over = self.slots_at(context.now) >= f64::from(SLOTS) && !is_tapping;
        match event {
            Event::Entered => self.start(context.now),
            // The tune cannot be paused, so it ends here, or waits to begin again if nothing has been tapped.
            Event::Tick | Event::Interrupted(_) if is_over || matches!(event, Event::Interrupted(_)) => {
                if self.draft.can_be_played() {
                    return self.finish(context);
                }
                self.first_slot_at = None;
            }
            Event::Tick => self.play(context),
            Event::Touch(Touch { phase: Phase::Down, time, .. }) | Event::Key(Key::Confirm, time) => {
                self.tap(time, context)
            }
            Event::Action(()) | Event::Key(Key::Back | Key::Start | Key::Cancel, _) => return self.finish(context),
            _ => {}
        }
        Transition::Stay
    }

    fn takes_arrows(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        true
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (safe, language, slots) = (canvas.viewport.safe, canvas.language, self.slots_at(context.now));
        let strip = vec2(safe.centre().x, safe.min.y + if safe.is_upright() { 150.0 } else { 94.0 });
        self.draw_strip(canvas, strip, context.now);
        let words = if self.first_slot_at.is_some() { Text::MAKER_TAP_ALONG } else { Text::MAKER_TAP_TO_BEGIN };
        widgets::bordered_caption(
            canvas,
            strip + vec2(0.0, 50.0),
            language.get(words),
            TextStyle::book(15.0, WASHI),
            1.0,
        );
        if slots >= 0.0 {
            let bar = format_args!("{}/{BARS}", (slots as usize / SLOTS_PER_BAR + 1).min(BARS));
            canvas.text(
                language.fill(Text::MAKER_BAR, bar),
                strip - vec2(0.0, 46.0),
                TextStyle::book(17.0, GOLD).outlined(),
            );
        } else if slots >= -f64::from(COUNT_IN) {
            canvas.text((-slots / 2.0).ceil(), strip + vec2(0.0, 116.0), TextStyle::brush(64.0, WASHI).outlined());
        }
    }

    fn draw_scene(&self, canvas: &mut Canvas, _: Layer, context: &Context) {
        let (now, swing) = (context.now, self.swing.map(|(count, time)| (count, age(context.now, time))));
        let position = Metres(METRES_PER_SLOT * now / self.draft.slot_seconds());
        self.scene.draw(canvas, now, position, |canvas, camera| draw_a_runner(canvas, camera, swing));
    }
}

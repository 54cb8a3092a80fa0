//! Passes each touch and event to the piece that it is for, and draws the pieces in order.

use glam::{Vec2, vec2};

use super::aiming::{self, AimingFinger};
use super::announcements::Announcements;
use super::camera::{Camera, Projection};
use super::cursor::Cursor;
use super::effects::Effects;
use super::foes::lane;
use super::ground::Ground;
use super::hud::{self, Button, Hud};
use super::lesson::{self, Hint};
use super::picking::{CURSOR_FOE_REACH, FOE_REACH, cell_aimed_at, cell_meant, foe_near};
use super::power_buttons::{self, PowerButtons};
use super::ring::{Choice, Ring};
use super::scene::Scene;
use super::seasons::Palette;
use super::terrain::Terrain;
use super::{backdrop, card, routes, sounds, tips};
use crate::engine::audio::conductor::Conductor;
use crate::engine::audio::throttle::SoundThrottle;
use crate::engine::audio::{Cue, Effect, Sound, Tune};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::NIGHT;
use crate::engine::graphics::motion::{age, at, ease_in_out, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::shake::Shake;
use crate::engine::graphics::strings::Text;
use crate::engine::input::gestures::{Gesture, Gestures};
use crate::engine::input::{Arrow, Finger, Haptic, Key, Tap, ThumbKey};
use crate::engine::rules::{Outcome, Rules};
use crate::engine::sim::{Handle, Seed, TICKS_PER_SECOND};
use crate::engine::widgets::{banner, results_area};
use crate::modes::shrine::rules::{
    Cell, Command, Feedback, FlowField, FoeKind, Pace, Phase, Power, Refusal, ShrineDefence, ShrineEvent,
};
use crate::shell::view::{DrawOptions, GameInput, GameView, Response};
use crate::world::hud::Row;

const FIREWORK_SPACING: f64 = 0.45;
const FIREWORKS_SECONDS: f32 = 5.0;
/// The size in cells of the area, behind the shrine and to its left, in which fireworks go off.
const FIREWORKS_AREA: Vec2 = vec2(6.0, 3.0);
/// How far a shake moves the map, in interface units.
const SHAKE: f32 = 4.0;
/// The music is at its fullest by this round, however many more there are.
const LONGEST_BUILD_UP: usize = 20;
const SHRINE_CLEARANCE: f32 = 70.0;

pub struct ShrineView {
    time: f64,
    camera: Camera,
    terrain: Terrain,
    gestures: Gestures,
    cursor: Cursor,
    ring: Option<Ring>,
    /// The routes as the ring's choice would leave them.
    trial: FlowField,
    /// Whether a tap has opened or turned the ring since the last frame.
    has_clicked: bool,
    foes_by_depth: Vec<(f32, Handle)>,
    effects: Effects,
    shake: Shake,
    hud: Hud,
    announcements: Announcements,
    powers: PowerButtons,
    finger: AimingFinger,
    is_a_lesson: bool,
    /// Someone who is only watching gets no tips. The first frame of input shows that a person is playing.
    gives_tips: bool,
    hint: Option<Hint>,
    throttle: SoundThrottle,
    conductor: Conductor,
    ended_at: Option<f64>,
}

impl GameView<ShrineDefence> for ShrineView {
    fn input(&mut self, input: GameInput, game: &ShrineDefence) -> Response<Command> {
        match input {
            GameInput::Finger(finger, tap) => self.finger(finger, tap, game).into(),
            GameInput::Key(Key::Confirm, _) => self.confirm(game).into(),
            GameInput::Key(key, _) if self.camera.key(key) => Response::Used,
            GameInput::Key(Key::Back | Key::Cancel, _) if self.ring.take().is_some() => Response::Used,
            GameInput::Key(Key::Back, _) if self.powers.armed.take().is_some() => Response::Used,
            // On a pad, this is also the button that closes a ring.
            GameInput::ThumbKey(power_buttons::KEY, true, _) if self.ring.is_none() => self.press_the_power_key(game),
            GameInput::ThumbKey(ThumbKey::Arrow(arrow), is_down, _) => {
                let pressed = self.cursor.follow(arrow, is_down);
                self.move_cursor(pressed, game)
            }
            GameInput::ThumbKey(key, true, _) => Button::of(key).and_then(|button| self.hud.press(button, game)).into(),
            GameInput::Frame(frame) => {
                self.gives_tips = true;
                let repeated = self.cursor.advance(frame, &self.camera, game);
                self.move_cursor(repeated, game)
            }
            GameInput::LetGo => {
                self.finger.let_go();
                self.gestures.let_go();
                self.cursor.let_go();
                Response::Used
            }
            _ => Response::Ignored,
        }
    }

    fn react(&mut self, event: &ShrineEvent, game: &ShrineDefence, cues: &mut Vec<Cue>) {
        let time = game.now().seconds();
        self.throttle.play(sounds::of(event, game), time, cues);
        self.effects.react(event, game, time);
        self.hud.react(event, time);
        self.powers.react(event, time);
        self.announcements.react(event, game, time);
        if let ShrineEvent::Build { cell, .. }
        | ShrineEvent::Upgrade { cell, .. }
        | ShrineEvent::Fork { cell, .. }
        | ShrineEvent::Repair { cell, .. }
        | ShrineEvent::Sell { cell, .. }
        | ShrineEvent::Wreck { cell, .. } = *event
        {
            self.ring.take_if(|ring| ring.cell == cell);
        }
        if Self::haptic(event) == Some(Haptic::Heavy) {
            self.shake.kick(time, 1.0, Vec2::ZERO);
        }
    }

    fn haptic(event: &ShrineEvent) -> Option<Haptic> {
        match event {
            ShrineEvent::Leak { .. }
            | ShrineEvent::Wreck { .. }
            | ShrineEvent::Cut { .. }
            | ShrineEvent::Kill { kind: FoeKind::Giant, .. }
            | ShrineEvent::Feedback(
                Feedback::Arrival { kind: FoeKind::Giant, .. } | Feedback::Smash { by: FoeKind::Giant, .. },
            ) => Some(Haptic::Heavy),
            ShrineEvent::Build { .. }
            | ShrineEvent::Upgrade { .. }
            | ShrineEvent::Fork { .. }
            | ShrineEvent::Ward { .. } => Some(Haptic::Firm),
            ShrineEvent::Repair { .. } | ShrineEvent::Sell { .. } | ShrineEvent::Feedback(Feedback::Marked) => {
                Some(Haptic::Light)
            }
            _ => None,
        }
    }

    fn advance(&mut self, time: f64, game: &ShrineDefence, cues: &mut Vec<Cue>) {
        let before = std::mem::replace(&mut self.time, time);
        self.effects.advance(time);
        self.foes_by_depth.clear();
        self.foes_by_depth
            .extend(game.foes().entries().map(|(handle, foe)| (foe.position.y + lane(foe.serial).y, handle)));
        self.foes_by_depth.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        if game.outcome().is_some() {
            return self.play_out(before, game, cues);
        }
        if let Some(ring) = &mut self.ring {
            ring.watch(game, &mut self.trial);
        }
        let (ring, is_busy) = (self.ring.as_ref(), self.announcements.is_introducing(time));
        let how_to_aim = self.powers.armed.map(|power| tips::aiming(power, game));
        self.hint = how_to_aim
            .or_else(|| self.is_a_lesson.then(|| lesson::hint(game, ring)).flatten())
            .or_else(|| (self.gives_tips && !is_busy).then(|| tips::next(game, ring)).flatten());
        cues.extend(std::mem::take(&mut self.has_clicked).then(|| Cue::from(Effect::new(Sound::BUTTON).gain(0.6))));
        if time > before && game.pace() != Pace::Held {
            self.conductor.conduct(time, None, band(game), cues);
        }
    }

    fn has_finished_lesson(&self, game: &ShrineDefence) -> bool {
        lesson::is_finished(game)
    }

    fn is_resting(game: &ShrineDefence) -> bool {
        game.pace() == Pace::Held
    }

    fn draw(&self, game: &ShrineDefence, DrawOptions { calm, hides_the_hud, .. }: DrawOptions, canvas: &mut Canvas) {
        let (time, safe, ring) = (self.time, canvas.viewport.safe, self.ring.as_ref());
        let (projection, season) = (self.projection(safe, game), game.level().season);
        let palette = game.endless().map_or(Palette::of(season), |_| Palette::at_night(season));
        let ticks_behind = ((game.now().seconds() - time) * f64::from(TICKS_PER_SECOND)).clamp(0.0, 1.0) as f32;
        let scene = Scene {
            game,
            ground: Ground { field: game.field(), terrain: &self.terrain, palette, projection, time },
            effects: &self.effects,
            foes_by_depth: &self.foes_by_depth,
            // Whatever was in the air when the game ended is let land.
            lag: if game.outcome().is_some() {
                -self.since_end() * TICKS_PER_SECOND as f32
            } else {
                ticks_behind * f32::from(game.pace() as u8)
            },
        };
        scene.ground.draw_floor(canvas);
        if game.outcome().is_none() {
            let is_building = |ring: &Ring| {
                matches!(ring.chosen, Some(Choice::Build(_))) && ring.obstacle != Some(Refusal::SealsTheWay)
            };
            if ring.is_some() || game.phase() != Phase::Defend || game.pace() == Pace::Held {
                scene.ground.draw_free_plots(canvas);
            }
            routes::draw_previews(canvas, game, &scene.ground, ring.is_some_and(is_building).then_some(&self.trial));
        }
        ring.into_iter().for_each(|ring| card::draw_plot(canvas, ring, &scene));
        let aimed_at = self.finger.spot().map(|spot| cell_aimed_at(spot, game)).or(self.cursor.cell);
        if let Some((power, cell)) = self.powers.armed.zip(aimed_at) {
            aiming::draw_preview(canvas, &projection, power, cell, game);
        }
        canvas.within(at(self.shake.jolt(time, calm) * SHAKE), |canvas| scene.draw(canvas));
        backdrop::draw_drift(canvas, palette, time);
        if game.outcome() == Some(Outcome::Lost) {
            canvas.wash(NIGHT.fade(0.6 * progress(self.since_end(), 0.0, 1.2)));
        }
        if hides_the_hud {
            return;
        }

        if let Some(row) = Row::new(safe, self.since_end()) {
            self.hud.draw(canvas, row, game, time);
        }
        if game.outcome().is_none() {
            self.powers.draw(canvas, game, time);
        }
        match game.outcome() {
            None => self.announcements.draw(canvas, game, self.hint.map(|(advice, _)| advice), ring.is_some(), time),
            Some(Outcome::Won) => banner(canvas, canvas.language.get(Text::SHRINE_WON), self.since_end(), 0.8),
            Some(Outcome::Lost) => banner(canvas, canvas.language.get(Text::SHRINE_LOST), self.since_end(), 0.8),
            Some(Outcome::Stopped) => {}
        }
        if let Some(ring) = ring {
            card::draw_ghost(canvas, ring, &scene);
            card::draw(canvas, ring, &scene);
            ring.draw(canvas, game, &projection, time);
        }
        if game.outcome().is_none() {
            self.cursor.draw(canvas, ring, &self.camera, game);
        }
        if let Some((_, pointer)) = self.hint {
            pointer.draw(canvas, &scene, ring);
        }
    }
}

impl ShrineView {
    pub fn new(game: &ShrineDefence, seed: Seed, lesson: bool) -> Self {
        let size = game.field().plots().size();
        Self {
            time: game.now().seconds(),
            camera: Camera::on(game.field().ways[0].gate),
            terrain: Terrain::of(game.level(), game.field()),
            gestures: Gestures::default(),
            cursor: Cursor::new(),
            ring: None,
            trial: FlowField::new(size),
            has_clicked: false,
            foes_by_depth: Vec::with_capacity(game.foes().capacity()),
            effects: Effects::new(size, seed.stream("effects")),
            shake: Shake::new(),
            hud: Hud::new(),
            announcements: Announcements::default(),
            powers: PowerButtons::new(),
            finger: AimingFinger::default(),
            is_a_lesson: lesson,
            gives_tips: false,
            hint: None,
            throttle: SoundThrottle::default(),
            conductor: Conductor::new(Tune::SHRINE),
            ended_at: None,
        }
    }

    fn finger(&mut self, finger: Finger, tap: Tap, game: &ShrineDefence) -> Option<Command> {
        let (safe, point) = (tap.viewport.safe, tap.viewport.pixels_to_ui(tap.pixels?));
        let projection = self.projection(safe, game);
        let has_lifted = self.finger.follow(finger, projection.point(point));
        match (self.gestures.follow(finger, point), self.powers.armed) {
            (Some(Gesture::Tap(point)), _) => return self.tap_at(point, safe, game),
            // While a power is taken up, one finger aims it and only two move the map.
            (Some(Gesture::Drag { .. }), Some(_)) => {}
            (Some(gesture), _) => {
                self.finger.let_go();
                self.camera.follow(gesture, projection, game.field().plots().size());
            }
            (None, Some(power)) if has_lifted && hud::window(safe).contains(point) => {
                return self.use_power(power, cell_aimed_at(projection.point(point), game), game);
            }
            (None, _) => {}
        }
        None
    }

    fn move_cursor(&mut self, arrow: Option<Arrow>, game: &ShrineDefence) -> Response<Command> {
        arrow.into_iter().for_each(|arrow| self.cursor.step(arrow, self.ring.as_mut(), &mut self.camera, game));
        Response::Used
    }

    /// The cursor goes to the leading foe, since it cannot be steered there as fast as a finger.
    fn press_the_power_key(&mut self, game: &ShrineDefence) -> Response<Command> {
        self.powers.press_key(game).unwrap_or_else(|refusal| self.announcements.refuse(refusal, self.time));
        if let Some(foe) = self.powers.armed.and_then(|_| tips::target(game)) {
            self.cursor.jump(Cell::at(foe.position), &mut self.camera, game);
        }
        Response::Used
    }

    fn use_power(&mut self, power: Power, cell: Cell, game: &ShrineDefence) -> Option<Command> {
        self.powers.aim(power, cell, game).map_err(|refusal| self.announcements.refuse(refusal, self.time)).ok()
    }

    /// Confirm taps whatever the cursor is on. With no cursor it calls the next round.
    fn confirm(&mut self, game: &ShrineDefence) -> Option<Command> {
        let Some(cell) = self.cursor.cell.filter(|_| game.outcome().is_none()) else {
            return self.hud.press(Button::Call, game);
        };
        if let Some(power) = self.powers.armed {
            return self.use_power(power, cell, game);
        }
        let Some(ring) = &mut self.ring else { return self.tap_the_map(cell.centre(), CURSOR_FOE_REACH, game) };
        self.has_clicked = true;
        ring.press(self.cursor.choice_in(ring, &self.camera, game)?.0, game)
    }

    fn projection(&self, safe: Rect, game: &ShrineDefence) -> Projection {
        let projection = self.camera.projection(hud::window(safe), game.field().plots().size());
        // At the end the map slides aside, because the results would hide the shrine.
        let overlap = projection.place(game.field().shrine.centre()).x + SHRINE_CLEARANCE - results_area(safe).min.x;
        projection.slid_left(overlap.max(0.0) * ease_in_out(progress(self.since_end(), 0.1, 0.9)))
    }

    /// Seconds since the game ended, or zero while it goes on.
    fn since_end(&self) -> f32 {
        self.ended_at.map_or(0.0, |ended_at| age(self.time, ended_at))
    }

    fn tap_at(&mut self, point: Vec2, safe: Rect, game: &ShrineDefence) -> Option<Command> {
        let projection = self.projection(safe, game);
        if game.outcome().is_some() {
            return None;
        }
        if let Some(ring) = &mut self.ring
            && let Some(choice) = ring.choice_at(point, game, &projection, safe)
        {
            self.has_clicked = true;
            return ring.press(choice, game);
        }
        if let Some(button) = Button::at(point, safe, game) {
            self.has_clicked = true;
            return self.hud.press(button, game);
        }
        let card = self.ring.as_ref().and_then(|ring| card::area(ring, game, &projection, safe));
        if card.into_iter().chain([hud::purse(safe)]).any(|cover| cover.contains(point)) {
            return None;
        }
        if let Some(power) = PowerButtons::at(point, safe, game) {
            (self.has_clicked, self.ring) = (true, None);
            self.powers.press(power, game).unwrap_or_else(|refusal| self.announcements.refuse(refusal, self.time));
            return None;
        }
        match self.powers.armed {
            Some(power) => self.use_power(power, cell_aimed_at(projection.point(point), game), game),
            None => self.tap_the_map(projection.point(point), FOE_REACH, game),
        }
    }

    fn tap_the_map(&mut self, spot: Vec2, foe_reach: [f32; 2], game: &ShrineDefence) -> Option<Command> {
        let (cell, was_open) = (cell_meant(spot, game), self.ring.take().map(|ring| ring.cell));
        let is_plot = game.field().plots().get(cell).is_some_and(|plot| !plot.is_road || plot.tower.is_some());
        if let Some(foe) = foe_near(spot, foe_reach[usize::from(is_plot)], game) {
            return Some(Command::MarkFoe(foe.serial));
        }
        if game.prop_on(cell).is_some() {
            return Some(Command::MarkProp(cell));
        }
        // A tap beside a ring closes it, unless it is on another tower.
        if was_open.is_none() || was_open != Some(cell) && game.tower_on(cell).is_some() {
            (self.ring, self.cursor.choice) = (Ring::open(cell, game, self.time), 0);
            self.has_clicked = self.ring.is_some();
            if self.ring.is_none() && game.field().plots().contains(cell) {
                self.announcements.refuse(Refusal::BadGround, self.time);
            }
        }
        None
    }

    /// Keeps the scene moving under the results, once the game is over.
    fn play_out(&mut self, before: f64, game: &ShrineDefence, cues: &mut Vec<Cue>) {
        let has_just_ended = self.ended_at.is_none();
        (self.ended_at, self.ring, self.hint) = (self.ended_at.or(Some(self.time)), None, None);
        self.powers.armed = None;
        if game.phase() != Phase::Celebrate {
            return;
        }
        cues.extend(has_just_ended.then_some(Cue::from(Sound::CLEARED)));
        if (self.time / FIREWORK_SPACING).floor() > (before / FIREWORK_SPACING).floor()
            && self.since_end() < FIREWORKS_SECONDS
        {
            let corner = (game.field().shrine.centre() - FIREWORKS_AREA).max(Vec2::ONE);
            self.effects.firework([corner, corner + FIREWORKS_AREA], self.time);
            cues.push(Effect::new(Sound::BLAST).pitch(1.4).gain(0.5).pan(-0.3).into());
        }
    }
}

/// The music's intensity.
fn band(game: &ShrineDefence) -> f32 {
    match game.phase() {
        _ if game.foes().iter().any(|foe| foe.kind == FoeKind::Giant) => 1.0,
        Phase::Defend => {
            0.4 + 0.35 * (game.round() as f32 / game.level().rounds.len().min(LONGEST_BUILD_UP) as f32).min(1.0)
        }
        _ => 0.15,
    }
}

//! The saucer over the road. It is drawn outside the camera's shake, so it is always where a tap will find it.

use glam::{Vec2, vec2};

use super::camera::Camera;
use crate::audio::{Cue, Sound};
use crate::modes::Rules;
use crate::modes::run::{OniRun, Pack, Pattern, RunEvent, is_raider};
use crate::render::Ink;
use crate::sim::{Saucer, Shot, Stream, Tick};
use crate::view::Tap;
use crate::view::art::Part;
use crate::view::canvas::Canvas;
use crate::view::colour::{GOLD, TEAL, WASHI};
use crate::view::motion::{Placement, age, at, hump, phase, progress, wave};
use crate::view::popups::{Popups, Words};
use crate::view::saucers::{self, Airspace, Floor, Look, Missiles, Wrecks, sound_at};
use crate::view::stage::{GROUND, METRE};
use crate::view::strings::Text;
use crate::view::text::TextStyle;

/// Wreckage is gone before it falls among the oni.
const FLOOR: Floor = Floor { height: 400.0, mark: Part::FX_DUST };
/// From his feet to the hand that throws.
const HAND: Vec2 = vec2(50.0, -120.0);
const DROP_SECONDS: f32 = 0.22;
const BEAM_SECONDS: f32 = 0.36;
/// A finger that was already on its way to a saucer lands this soon, and within this many metres of where it went.
/// It must not swing.
const AFTERTHOUGHT_SECONDS: f32 = 0.45;
const AFTERTHOUGHT_METRES: f32 = 2.0;

pub struct Overhead {
    /// The last one that was launched.
    latest: Option<Saucer>,
    /// When it was hit or began to beam.
    gone_at: Option<f64>,
    has_beamed: bool,
    /// Until he has hit one, each says that it can be tapped.
    has_hit: bool,
    stars: Missiles,
    wrecks: Wrecks,
    popups: Popups,
}

impl Overhead {
    pub fn new(chance: Stream) -> Self {
        let (stars, wrecks) = (Missiles::new(Part::SHURIKEN, 2400.0), Wrecks::new(FLOOR, chance));
        Self { latest: None, gone_at: None, has_beamed: false, has_hit: false, stars, wrecks, popups: Popups::new() }
    }

    /// The tap as a shot, if it is meant for the saucer.
    pub fn claim(&self, tap: Tap, camera: &Camera, game: &OniRun) -> Option<Shot> {
        let shot = tap.shot(airspace(camera).to_stage())?;
        let is_afterthought = self.latest.zip(self.gone_at).is_some_and(|(saucer, gone_at)| {
            age(tap.time, gone_at) < AFTERTHOUGHT_SECONDS
                && shot.point().distance(saucer.flight.position(gone_at)) < AFTERTHOUGHT_METRES
        });
        (is_afterthought || game.is_near_saucer(shot, Tick::nearest(tap.time))).then_some(shot)
    }

    pub fn react(&mut self, event: &RunEvent, camera: &Camera, game: &OniRun, cues: &mut Vec<Cue>) {
        let (airspace, time) = (airspace(camera), game.now().seconds());
        let hand = airspace.origin + HAND;
        match *event {
            RunEvent::Launch(launched) => {
                (self.latest, self.gone_at, self.has_beamed) = (Some(launched.saucer), None, false);
                let warble = sound_at(Sound::Warble, airspace.find(&launched.saucer, time));
                cues.push(warble.pitch(Look::of(launched.kind).pitch).delay(0.25).into());
            }
            RunEvent::Hit(hit) => {
                let place = airspace.find(&hit.saucer, time);
                (self.gone_at, self.has_hit) = (Some(time), true);
                self.stars.loose(hand, place, time);
                self.wrecks.add(airspace, &hit.saucer, hand, time);
                self.popups.add(Words::Points(hit.points), TextStyle::brush(64.0, GOLD), place, time);
                cues.extend([Sound::Shatter, Sound::Chime].map(|sound| Cue::from(sound_at(sound, place))));
            }
            RunEvent::Miss(shot) => {
                self.stars.loose(hand, airspace.place(shot.point()), time);
                cues.push(sound_at(Sound::Swing, hand).pitch(1.5).into());
            }
            RunEvent::Spawn { pattern: Pattern::Beamed, .. } => {
                (self.gone_at, self.has_beamed) = (Some(time), true);
                cues.extend(self.latest.map(|saucer| Cue::from(sound_at(Sound::Beam, airspace.find(&saucer, time)))));
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, time: f64) {
        self.wrecks.advance(time);
    }

    /// How far a pack still has to come down the beam, in stage units.
    pub fn height_of(&self, pack: &Pack, time: f64) -> f32 {
        let beaming = self.since_beam(time).filter(|_| pack.pattern == Pattern::Beamed);
        beaming.map_or(0.0, |age| 2.6 * METRE * (1.0 - progress(age, 0.0, DROP_SECONDS).powi(2)))
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, game: &OniRun) {
        let (airspace, time) = (airspace(camera), camera.time);
        if let (Some(saucer), Some(age)) = (&self.latest, self.since_beam(time)) {
            let pack = game.packs().find(|pack| pack.pattern == Pattern::Beamed);
            pack.into_iter().for_each(|pack| draw_beaming(canvas, camera, saucer, camera.x_of_pack(pack), age));
        } else if let Some(saucer) = game.saucer() {
            // A raider pulls up where it will beam, unless the run is over.
            let waits = is_raider(saucer) && game.outcome().is_none();
            let shown = if waits { time.min(saucer.flight.ends.seconds()) } else { time };
            let centre = airspace.find(saucer, shown);
            saucers::draw_trail(canvas, airspace, saucer, shown, 1.0);
            saucers::draw_hull(canvas, saucer, centre, airspace.width(saucer), time);
            if game.outcome().is_none() {
                self.draw_invitation(canvas, saucer, centre, time);
            }
        }
        self.stars.draw(canvas, time);
        self.wrecks.draw(canvas, time);
        self.popups.draw(canvas, canvas.viewport.stage.grown(-90.0), time);
    }

    fn since_beam(&self, time: f64) -> Option<f32> {
        self.gone_at.filter(|_| self.has_beamed).map(|since| age(time, since))
    }

    fn draw_invitation(&self, canvas: &mut Canvas, saucer: &Saucer, centre: Vec2, time: f64) {
        let ripple = phase(time, 1.6);
        canvas.part(Part::FX_RING, at(centre).scaled(1.0 + 0.5 * ripple), WASHI.fade(0.8 * hump(ripple)));
        if !self.has_hit || is_raider(saucer) {
            let style = TextStyle::brush(44.0, GOLD).outlined();
            canvas.text(canvas.language.get(Text::RUN_TAP_ME), centre + vec2(0.0, 88.0 + 4.0 * wave(ripple)), style);
        }
    }
}

pub fn airspace(camera: &Camera) -> Airspace {
    Airspace { origin: vec2(camera.hero_x, GROUND), metre: METRE }
}

/// It keeps over its pack at stage `x` until they are down, and then shoots away.
fn draw_beaming(canvas: &mut Canvas, camera: &Camera, saucer: &Saucer, x: f32, age: f32) {
    let (airspace, leaving) = (airspace(camera), (age - BEAM_SECONDS + 0.1).max(0.0));
    let hover = airspace.find(saucer, saucer.flight.ends.seconds()).with_x(x);
    let strength = progress(age, BEAM_SECONDS, BEAM_SECONDS - 0.12);
    let beam = at(hover + vec2(0.0, 12.0)).stretched(3.6 * strength.sqrt(), (GROUND + 90.0 - hover.y) / 100.0);
    canvas.part(Part::SAUCER_BEAM, beam, Ink::from(TEAL.mix(WASHI, 0.5).fade(0.85 * strength)));
    let centre = hover + vec2(1500.0, -9000.0) * leaving * leaving;
    saucers::draw_hull(canvas, saucer, centre, airspace.width(saucer), camera.time);
}

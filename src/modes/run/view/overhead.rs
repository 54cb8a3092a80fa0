//! The saucer over the road. It is drawn outside the camera's shake, so it is always where a tap will find it.

use glam::{Vec2, vec2};

use super::camera::Camera;
use super::perspective::{GROUND, METRE};
use crate::engine::audio::{Cue, Sound};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, NIGHT, PERSIMMON, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, hump, phase, progress, wave};
use crate::engine::graphics::popups::{Popups, Words};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::SCENE;
use crate::engine::input::Tap;
use crate::engine::rules::Rules;
use crate::engine::sim::{Stream, Tick};
use crate::modes::run::rules::{OniRun, Pack, Pattern, RunEvent, is_raider};
use crate::world::saucers::{self, Airspace, Floor, HasLook, Missiles, Wrecks, shot_of, sound_at};
use crate::world::sim::{Saucer, Shot};

/// Wreckage is gone before it falls among the oni.
const FLOOR: Floor = Floor { height: 400.0, mark: Part::FX_DUST };
/// The offset from the samurai's feet to the hand that throws.
const HAND: Vec2 = vec2(50.0, -120.0);
const DROP_SECONDS: f32 = 0.22;
const BEAM_SECONDS: f32 = 0.36;
/// A tap this soon after a saucer has gone, and within this many metres of where it was, was meant for the saucer. It
/// must not swing the sword.
const LATE_TAP_SECONDS: f32 = 0.45;
const AFTERTHOUGHT_METRES: f32 = 2.0;

pub struct Overhead {
    /// The saucer that was launched last.
    latest: Option<Saucer>,
    fate: Fate,
    /// Until the player has hit a saucer, each one shows that it can be tapped.
    has_hit: bool,
    stars: Missiles,
    wrecks: Wrecks,
    popups: Popups,
}

/// What has become of the latest saucer, and when.
#[derive(Clone, Copy)]
enum Fate {
    Flying,
    Hit(f64),
    Beaming(f64),
}

impl Overhead {
    pub fn new(chance: Stream) -> Self {
        let (stars, wrecks) = (Missiles::new(Part::SHURIKEN, 2400.0), Wrecks::new(FLOOR, 1.0, chance));
        Self { latest: None, fate: Fate::Flying, has_hit: false, stars, wrecks, popups: Popups::new() }
    }

    /// The tap as a shot, if it is meant for the saucer.
    pub fn claim(&self, tap: Tap, camera: &Camera, game: &OniRun) -> Option<Shot> {
        let shot = shot_of(tap, airspace(camera).to_scene())?;
        let point = airspace(camera).place(shot.point());
        let is_afterthought =
            self.remains(camera, game).is_some_and(|place| place.distance(point) < AFTERTHOUGHT_METRES * METRE);
        (is_afterthought || game.is_near_saucer(shot, Tick::nearest(tap.time))).then_some(shot)
    }

    pub fn react(&mut self, event: &RunEvent, camera: &Camera, game: &OniRun, cues: &mut Vec<Cue>) {
        let (airspace, time) = (airspace(camera), game.now().seconds());
        let hand = vec2(camera.hero_x, GROUND) + HAND;
        match *event {
            RunEvent::Launch(launched) => {
                (self.latest, self.fate) = (Some(launched.saucer), Fate::Flying);
                let warble = sound_at(Sound::WARBLE, airspace.find(&launched.saucer, time));
                cues.push(warble.pitch(launched.kind.look().pitch).delay(0.25).into());
            }
            RunEvent::Hit(hit) => {
                let place = airspace.find(&hit.saucer, time);
                (self.fate, self.has_hit) = (Fate::Hit(time), true);
                self.stars.loose(hand, place, time);
                self.wrecks.add(airspace, &hit.saucer, hand, time);
                self.popups.add(
                    Words::Points(hit.points),
                    TextStyle::brush(64.0, GOLD),
                    place + vec2(0.0, 130.0),
                    time,
                );
                cues.extend([Sound::SHATTER, Sound::CHIME].map(|sound| Cue::from(sound_at(sound, place))));
            }
            RunEvent::Miss(shot) => {
                self.stars.loose(hand, airspace.place(shot.point()), time);
                cues.push(sound_at(Sound::SWING, hand).pitch(1.5).into());
            }
            RunEvent::Spawn { pattern: Pattern::Beamed, .. } => {
                self.fate = Fate::Beaming(time);
                cues.extend(self.latest.map(|saucer| Cue::from(sound_at(Sound::BEAM, airspace.find(&saucer, time)))));
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, time: f64) {
        self.wrecks.advance(time);
    }

    /// How far a pack still has to come down the beam, in scene units.
    pub fn height_of(&self, pack: &Pack, time: f64) -> f32 {
        let beaming = self.since_beam(time).filter(|_| pack.pattern == Pattern::Beamed);
        beaming.map_or(0.0, |age| 2.2 * METRE * (1.0 - progress(age, 0.0, DROP_SECONDS).powi(2)))
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, game: &OniRun) {
        let (airspace, time) = (airspace(camera), camera.time);
        if let (Some(saucer), Some(age)) = (&self.latest, self.since_beam(time)) {
            if let Some(centre) = self.remains(camera, game) {
                let strength = progress(age, BEAM_SECONDS, BEAM_SECONDS - 0.12);
                let foot = beamed(game).map_or(GROUND, |pack| camera.staging.station(camera.x_of_pack(pack)).centre.y);
                draw_beam(canvas, centre, vec2(3.6 * strength.sqrt(), (foot + 90.0 - centre.y) / 100.0), strength);
                saucers::draw_hull(canvas, saucer, centre, hull_width(saucer), time);
            }
        } else if let Some(saucer) = game.saucer() {
            // A raider pulls up where it will beam, unless the run is over.
            let waits = is_raider(saucer) && game.outcome().is_none();
            let shown = if waits { time.min(saucer.flight.ends.seconds()) } else { time };
            let centre = airspace.find(saucer, shown);
            // A dark disc sets the saucer off from the sun, and from any oni that are flying behind it.
            canvas.part(Part::HALO, at(centre).scaled(0.8), WASHI.fade(0.9));
            canvas.part(Part::HALO, at(centre).scaled(0.76), NIGHT.fade(0.95));
            saucers::draw_trail(canvas, airspace, saucer, shown, 1.0);
            if waits {
                let charge = progress(age(saucer.flight.ends.seconds(), time), 1.2, 0.0);
                draw_beam(canvas, centre, vec2(1.0 + 1.4 * charge, 0.5 + 1.5 * charge), charge);
            }
            saucers::draw_hull(canvas, saucer, centre, hull_width(saucer), time);
            if game.outcome().is_none() {
                self.draw_invitation(canvas, saucer, centre, time);
            }
        }
        self.stars.draw(canvas, time);
        self.wrecks.draw(canvas, time);
        self.popups.draw(canvas, time);
    }

    /// Where a saucer that can no longer be hit is still to be seen, whole or in pieces.
    fn remains(&self, camera: &Camera, game: &OniRun) -> Option<Vec2> {
        let (saucer, time) = (self.latest?, camera.time);
        let at_end = airspace(camera).find(&saucer, saucer.flight.ends.seconds());
        match self.fate {
            // The saucer stays over its pack until the oni are down, and then shoots away.
            Fate::Beaming(since) => {
                let age = age(time, since);
                let pack = beamed(game).filter(|_| age < 2.0 * BEAM_SECONDS)?;
                let leaving = (age - BEAM_SECONDS + 0.1).max(0.0);
                Some(
                    at_end.with_x(camera.staging.over_the_road(vec2(camera.x_of_pack(pack), GROUND)).x)
                        + vec2(1500.0, -9000.0) * leaving * leaving,
                )
            }
            Fate::Hit(hit_at) => (age(time, hit_at) < LATE_TAP_SECONDS).then(|| airspace(camera).find(&saucer, hit_at)),
            Fate::Flying => (is_raider(&saucer) && time >= saucer.flight.ends.seconds()).then_some(at_end),
        }
    }

    fn since_beam(&self, time: f64) -> Option<f32> {
        if let Fate::Beaming(since) = self.fate { Some(age(time, since)) } else { None }
    }

    fn draw_invitation(&self, canvas: &mut Canvas, saucer: &Saucer, centre: Vec2, time: f64) {
        let ripple = phase(time, 1.6);
        canvas.part(Part::FX_RING, at(centre).scaled(1.4 + 0.5 * ripple), GOLD.fade(0.8 * hump(ripple)));
        if !self.has_hit || is_raider(saucer) {
            let (words, colour) =
                if is_raider(saucer) { (Text::RUN_STOP_IT, PERSIMMON) } else { (Text::RUN_TAP_ME, GOLD) };
            let below = centre + vec2(0.0, 128.0 + 4.0 * wave(ripple));
            canvas.text(canvas.language.get(words), below, TextStyle::brush(44.0, colour).outlined());
        }
    }
}

fn airspace(camera: &Camera) -> Airspace {
    let (screen, metre) = (camera.staging.screen, camera.staging.screen.size().x * METRE / SCENE.x);
    // Upright, the whole flight is squeezed into the width of the screen, and lies just over the horizon.
    let origin = vec2(screen.min.x + camera.hero_x * metre / METRE, camera.staging.horizon() + 3.0 * metre);
    camera.staging.choose(Airspace { origin: vec2(camera.hero_x, GROUND), metre: METRE }, Airspace { origin, metre })
}

/// A saucer is drawn as large however small its airspace is.
fn hull_width(saucer: &Saucer) -> f32 {
    saucer.width.0 as f32 * METRE
}

fn beamed(game: &OniRun) -> Option<&Pack> {
    game.packs().find(|pack| pack.pattern == Pattern::Beamed)
}

fn draw_beam(canvas: &mut Canvas, saucer: Vec2, stretch: Vec2, strength: f32) {
    let placement = at(saucer + vec2(0.0, 12.0)).stretched(stretch.x, stretch.y);
    canvas.part(Part::SAUCER_BEAM, placement, TEAL.mix(WASHI, 0.5).fade(0.85 * strength));
}

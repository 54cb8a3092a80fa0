//! What each shot and each escape leaves on the sky.

use glam::{Vec2, vec2};

use super::archer::BOW;
use super::camera::FIELD;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::age;
use crate::engine::graphics::particles::{Particle, Particles};
use crate::engine::graphics::popups::{Popups, Words};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::SCENE;
use crate::engine::render::Ink;
use crate::engine::sim::Stream;
use crate::modes::sky::rules::{SkyEvent, SkyHunt};
use crate::world::saucers::{Floor, Missiles, Wrecks};

/// A larger firework would hang among the saucers, and be taken for them.
const FLARE: f32 = 0.4;
pub const SEA: Floor = Floor { height: 636.0, mark: Part::COAST_SPLASH };
/// The mark of an escape keeps this far inside the screen.
const EDGE: f32 = 80.0;
/// Hits that are closer than this took more than one finger, and are cheered.
const TOGETHER_SECONDS: f32 = 0.15;

pub struct Marks {
    arrows: Missiles,
    wrecks: Wrecks,
    splashes: Particles,
    losses: Particles,
    popups: Popups,
    /// How many hits have come together, and when the last did.
    together: (u32, f64),
}

impl Marks {
    pub fn new(chance: Stream) -> Self {
        let (arrows, wrecks) = (Missiles::new(Part::ARROW, 0.0), Wrecks::new(SEA, FLARE, chance));
        Self {
            arrows,
            wrecks,
            splashes: Particles::new(16),
            losses: Particles::new(18),
            popups: Popups::new(),
            together: (0, f64::MIN),
        }
    }

    pub fn react(&mut self, event: &SkyEvent, game: &SkyHunt, time: f64) {
        match *event {
            SkyEvent::Hit(hit) => {
                let place = FIELD.find(&hit.saucer, time);
                self.arrows.loose(BOW, place, time);
                self.wrecks.add(FIELD, &hit.saucer, BOW, time);
                let size = 44.0 + 1.8 * hit.points.min(16) as f32;
                self.popups.add(
                    Words::Points(hit.points),
                    TextStyle::brush(size, WASHI),
                    place - vec2(0.0, 84.0),
                    time,
                );
                self.cheer(game, place + vec2(0.0, 90.0), time);
            }
            SkyEvent::Miss { shot, multiplier } => {
                let place = FIELD.place(shot.point());
                self.arrows.loose(BOW, place, time);
                mark_a_miss(&mut self.splashes, &mut self.popups, place, multiplier, time);
            }
            SkyEvent::Escape { saucer, .. } => self.mark_escape(FIELD.find(&saucer, time), time),
            SkyEvent::Round { .. } | SkyEvent::Trial { .. } | SkyEvent::Launch(_) => {}
        }
    }

    pub fn advance(&mut self, time: f64) {
        self.wrecks.advance(time);
        self.splashes.sweep(time);
        self.losses.sweep(time);
    }

    /// These marks go behind the saucers, so that they never hide the next one.
    pub fn draw_behind(&self, canvas: &mut Canvas, time: f64) {
        self.splashes.draw(time, canvas);
        self.arrows.draw(canvas, time);
        self.wrecks.draw(canvas, time);
        self.popups.draw(canvas, time);
    }

    pub fn draw_losses(&self, canvas: &mut Canvas, time: f64) {
        self.losses.draw(time, canvas);
    }

    fn cheer(&mut self, game: &SkyHunt, place: Vec2, time: f64) {
        let (count, last) = self.together;
        self.together = (if age(time, last) < TOGETHER_SECONDS { count + 1 } else { 1 }, time);
        let (words, size) = match self.together.0 {
            _ if game.score().has_just_risen() => (Words::Times(game.score().multiplier()), 84.0),
            1 => return,
            2 => (Words::Plain(Text::SKY_DOUBLE), 52.0),
            _ => (Words::Plain(Text::SKY_TRIPLE), 60.0),
        };
        self.popups.add(words, TextStyle::brush(size, GOLD), place, time);
    }

    /// Leaves a cross where a saucer was last seen, and a splash if it came down in the sea.
    fn mark_escape(&mut self, place: Vec2, time: f64) {
        if place.y >= FIELD.origin.y {
            let splash = Particle::new(SEA.mark, time, place.with_y(SEA.height));
            self.splashes.add(Particle { life: 0.55, scale: [0.4, 1.15], ..splash });
        }
        let centre = place.clamp(vec2(EDGE, 0.0), vec2(SCENE.x - EDGE, FIELD.origin.y - 70.0));
        mark_a_loss(&mut self.losses, centre, time);
    }
}

/// `multiplier` is the one that the miss reset.
pub fn mark_a_miss(particles: &mut Particles, popups: &mut Popups, place: Vec2, multiplier: u32, time: f64) {
    particles.add(Particle {
        ink: TEAL.into(),
        life: 0.25,
        scale: [0.15, 0.5],
        ..Particle::new(Part::FX_RING, time, place)
    });
    let style = TextStyle::brush(if multiplier > 1 { 52.0 } else { 36.0 }, TEAL);
    popups.add_anywhere(Words::Plain(Text::MISS), style, place - vec2(0.0, 40.0), time);
}

/// Leaves a cross where a life was lost.
pub fn mark_a_loss(particles: &mut Particles, centre: Vec2, time: f64) {
    let glow = Particle { life: 1.0, ..Particle::new(Part::FX_GLOW, time, centre) };
    particles.add(Particle { ink: Ink::from(VERMILION.fade(0.5)).glowing(), scale: [3.6, 2.6], ..glow });
    particles.add(Particle { part: Part::LIFE_CROSS, scale: [1.5, 1.0], ..glow });
}

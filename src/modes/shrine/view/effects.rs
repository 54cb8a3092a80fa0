//! What flies, burns and shakes when something happens. Places are points of the map, in art units.

use glam::{Vec2, vec2};
use rand::RngExt;

use super::camera::{CELL, Projection};
use super::foes::{ALTITUDE, FoeLook, lane};
use super::samurai::Burst;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, GOLD, PERSIMMON, ROSE, TEAL, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, ease_out, progress, wave};
use crate::engine::graphics::particles::{Particle, Particles};
use crate::engine::graphics::popups::{Popups, Words};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::sim::{Pool, Stream};
use crate::modes::shrine::rules::{
    Cell, Feedback, FoeKind, FoeSnapshot, Fork, Grid, ShrineDefence, ShrineEvent, Target,
};

/// A defeated foe is seen whole for a moment, and then burns away.
const BURNING: [f32; 2] = [0.15, 1.05];
/// The effects of more events than this in one tick would only push each other out of their pools.
const MOST_IN_A_TICK: u32 = 64;
const HEALING: Colour = Colour::hex(0xB4F08C);

struct Defeated {
    kind: FoeKind,
    foe: FoeSnapshot,
    altitude: f32,
    since: f64,
}

/// When the thing on a cell was last built or upgraded, and when it was last struck.
#[derive(Clone, Copy)]
struct CellTimes {
    raised: f64,
    struck: f64,
}

pub struct Effects {
    particles: Particles,
    popups: Popups,
    defeated: Pool<Defeated>,
    cut_down: Burst,
    moments: Grid<CellTimes>,
    chance: Stream,
    /// The time of the last tick in which a crowd caused anything, and how many such events it had.
    shown: (f64, u32),
}

impl Effects {
    pub fn new(size: (i16, i16), chance: Stream) -> Self {
        let moments = Grid::new(size, |_| CellTimes { raised: f64::MIN, struck: f64::MIN });
        Self {
            particles: Particles::new(256),
            popups: Popups::new(),
            defeated: Pool::new(48),
            cut_down: Burst::default(),
            moments,
            chance,
            shown: (f64::MIN, 0),
        }
    }

    pub fn react(&mut self, event: &ShrineEvent, game: &ShrineDefence, time: f64) {
        if self.is_one_too_many(event, time) {
            return;
        }
        let piece = |part, at: Vec2| Particle::new(part, time, at * CELL);
        let dust = |cell: Cell| Particle {
            drag: 5.0,
            scale: [0.3, 0.6],
            ..piece(Part::FX_DUST, cell.centre() + vec2(0.0, 0.2))
        };
        let debris =
            |part, cell: Cell| Particle { gravity: 900.0, spin: 500.0, life: 0.6, ..piece(part, cell.centre()) };
        match *event {
            ShrineEvent::Build { cell, .. }
            | ShrineEvent::Upgrade { cell, .. }
            | ShrineEvent::Fork { cell, .. }
            | ShrineEvent::Repair { cell, .. } => {
                self.moments[cell].raised = time;
                self.burst(dust(cell), 6, 260.0);
                if !matches!(event, ShrineEvent::Build { .. }) {
                    self.burst(Particle { gravity: 300.0, ..debris(Part::FX_STAR, cell) }, 7, 260.0);
                }
            }
            ShrineEvent::Sell { cell, coins, .. } | ShrineEvent::Clear { cell, coins, .. } => {
                self.burst(dust(cell), 6, 260.0);
                self.burst(Particle { flutter: 3.0, ..debris(Part::FX_KOBAN, cell) }, 6, 330.0);
                self.pay(coins, cell.centre(), time);
            }
            ShrineEvent::Wreck { cell, .. } => {
                self.burst(Particle { life: 0.9, scale: [0.5, 1.0], ..dust(cell) }, 8, 260.0);
                self.burst(debris(Part::TOWER_PLANK, cell), 10, 420.0);
            }
            ShrineEvent::Kill { kind, coins, foe } => {
                let altitude = if game.tuning().foes[&kind].flies { ALTITUDE } else { 0.0 };
                if foe.is_cut_down && self.cut_down.fling(kind, foe) {
                    return;
                }
                self.defeated.spawn_over_oldest(Defeated { kind, foe, altitude, since: time });
                let ember = Particle {
                    gravity: -170.0,
                    drag: 2.5,
                    life: 1.1,
                    ink: GOLD.into(),
                    ..piece(Part::FX_GLOW, foe.position - vec2(0.0, 0.2))
                };
                self.burst(
                    Particle { scale: [0.12, 0.05], ..ember },
                    if kind == FoeKind::Giant { 40 } else { 4 },
                    110.0,
                );
                self.pay(coins, foe.position - vec2(0.0, 0.35), time);
            }
            ShrineEvent::Cut { cell, felled, .. } => {
                self.cut_down = game.cut().map(|cut| Burst::new(cut, felled, time)).unwrap_or_default();
                self.burst(dust(cell), 6, 380.0);
                self.burst(Particle { flutter: 3.0, ink: ROSE.into(), ..debris(Part::FX_PETAL, cell) }, 10, 520.0);
                self.burst(
                    Particle { flutter: 3.0, life: 0.9, ..debris(Part::FX_KOBAN, cell) },
                    felled.min(10) as u8,
                    480.0,
                );
            }
            ShrineEvent::Ward { cell } => {
                self.burst(Particle { gravity: 200.0, ..debris(Part::FX_STAR, cell) }, 8, 300.0);
            }
            ShrineEvent::Feedback(Feedback::Thunder { cell }) => {
                let size = game.tower_on(cell).map_or(1.0, |tower| 1.6 * game.stats(tower.design()).range);
                self.particles.add(Particle {
                    ink: GOLD.into(),
                    scale: [0.6, size],
                    ..piece(Part::FX_RING, cell.centre())
                });
                self.particles.add(Particle {
                    life: 0.2,
                    scale: [0.4, 0.7],
                    ..piece(Part::FX_SPARK, cell.centre() - vec2(0.0, 0.3))
                });
            }
            ShrineEvent::Feedback(Feedback::Blast { fork: Some(Fork::Fireworks), at, radius }) => {
                self.particles.add(Particle { life: 0.15, scale: [0.3, 0.6], ..piece(Part::FX_SPARK, at) });
                self.sparks(at, 0.6, 380.0 * radius, time);
            }
            ShrineEvent::Leak { .. } => {
                let shrine = game.field().shrine;
                self.moments[shrine].struck = time;
                self.burst(Particle { scale: [0.45, 0.3], ..debris(Part::BADGE_HEART, shrine) }, 2, 320.0);
                self.particles.add(Particle {
                    ink: VERMILION.into(),
                    scale: [0.6, 2.2],
                    ..piece(Part::FX_RING, shrine.centre())
                });
            }
            ShrineEvent::Enrage { foe, .. } => {
                let style = TextStyle::brush(30.0, VERMILION);
                self.popups.add_anywhere(
                    Words::Plain(Text::SHRINE_ENRAGED),
                    style,
                    (foe.position - vec2(0.0, 0.6)) * CELL,
                    time,
                );
            }
            ShrineEvent::Feedback(Feedback::Smash { cell, .. }) => {
                self.moments[cell].struck = time;
                self.burst(debris(Part::TOWER_PLANK, cell), 2, 300.0);
            }
            ShrineEvent::Feedback(Feedback::Blast { at, radius, .. }) => {
                self.particles.add(Particle { life: 0.28, scale: [0.3 * radius, radius], ..piece(Part::FX_BLAST, at) });
                self.burst(
                    Particle { drag: 4.0, gravity: -120.0, life: 0.4, ..piece(Part::FX_FLAME, at) },
                    4,
                    330.0 * radius,
                );
            }
            ShrineEvent::Feedback(Feedback::Glance { at }) => {
                self.particles.add(Particle {
                    life: 0.16,
                    scale: [0.15, 0.35],
                    ..piece(Part::FX_SPARK, at - vec2(0.0, 0.2))
                });
            }
            ShrineEvent::Feedback(Feedback::Healing { at, radius }) => {
                self.particles.add(Particle {
                    ink: HEALING.into(),
                    scale: [0.4, 1.6 * radius],
                    ..piece(Part::FX_RING, at)
                });
                self.burst(
                    Particle { drag: 3.0, gravity: -160.0, life: 0.9, ..piece(Part::FX_HEAL, at) },
                    6,
                    260.0 * radius,
                );
            }
            ShrineEvent::Feedback(Feedback::Attack { cell, .. }) => {
                if let Some(Target::Prop(prop)) = game.tower_on(cell).and_then(|tower| tower.target) {
                    self.moments[prop].struck = time;
                }
            }
            ShrineEvent::Round { .. } | ShrineEvent::Feedback(_) => {}
        }
    }

    /// Sets off one firework, somewhere over the part of the map between two corners.
    pub fn firework(&mut self, [min, max]: [Vec2; 2], time: f64) {
        let place = min + (max - min) * vec2(self.chance.random(), self.chance.random());
        self.sparks(place, 1.1, 420.0, time);
    }

    fn sparks(&mut self, place: Vec2, life: f32, speed: f32, time: f64) {
        let ink = Ink::from([GOLD, ROSE, TEAL, WASHI, PERSIMMON][self.chance.random_range(0..5)]);
        let spark = Particle {
            ink,
            drag: 3.0,
            gravity: 120.0,
            life,
            spin: 300.0,
            scale: [1.0, 0.5],
            ..Particle::new(Part::FX_STAR, time, place * CELL)
        };
        self.burst(spark, 18, speed);
    }

    pub fn advance(&mut self, time: f64) {
        self.particles.sweep(time);
        self.defeated.retain(|defeated| age(time, defeated.since) < BURNING[1]);
    }

    pub fn raised_at(&self, cell: Cell) -> f64 {
        self.moments[cell].raised
    }

    /// How far the thing on a cell is tilted by a blow, in degrees.
    pub fn wobble(&self, cell: Cell, time: f64) -> f32 {
        let through = progress(age(time, self.moments[cell].struck), 0.0, 0.35);
        7.0 * (1.0 - through) * wave(2.5 * through)
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection, time: f64) {
        for &Defeated { kind, foe, altitude, since } in self.defeated.iter() {
            let age = age(time, since);
            let lift = ease_out(progress(age, 0.0, 0.3));
            let foot = projection.upright(foe.position + lane(foe.serial)).moved(0.0, -altitude - 14.0 * lift);
            let placement = foot.stretched(if foe.faces_left { -1.0 } else { 1.0 }, 1.0).turned(-8.0 * lift);
            canvas.part(
                FoeLook::of(kind).knocked_out,
                placement,
                Ink::AS_DRAWN.burnt(progress(age, BURNING[0], BURNING[1])),
            );
        }
        self.cut_down.draw(canvas, projection, time);
        self.particles.draw_through(time, canvas, |place| projection.upright(place / CELL));
        self.popups.draw_through(canvas, time, |place| projection.upright(place / CELL));
    }

    /// Counts an event that a crowd can cause by the thousand, and says whether this tick has had too many to show.
    fn is_one_too_many(&mut self, event: &ShrineEvent, time: f64) -> bool {
        let (ShrineEvent::Kill { .. }
        | ShrineEvent::Leak { .. }
        | ShrineEvent::Enrage { .. }
        | ShrineEvent::Feedback(
            Feedback::Smash { .. } | Feedback::Blast { .. } | Feedback::Glance { .. } | Feedback::Healing { .. },
        )) = event
        else {
            return false;
        };
        self.shown = (time, if self.shown.0 == time { self.shown.1 + 1 } else { 1 });
        self.shown.1 > MOST_IN_A_TICK
    }

    fn pay(&mut self, coins: u32, at: Vec2, time: f64) {
        if coins > 0 {
            self.popups.add_anywhere(Words::Points(coins), TextStyle::brush(32.0, GOLD), at * CELL, time);
        }
    }

    /// Throws copies of a particle in all directions. Particles that have gravity are thrown upwards too.
    fn burst(&mut self, particle: Particle, count: u8, speed: f32) {
        let first: f32 = self.chance.random();
        for index in 0..count {
            let turns = first + f32::from(index) / f32::from(count);
            let outwards = vec2(wave(turns + 0.25), 0.7 * wave(turns)) * speed * self.chance.random_range(0.55..1.0);
            self.particles
                .add(Particle { velocity: outwards - vec2(0.0, particle.gravity.max(0.0) / 4.0), ..particle });
        }
    }
}

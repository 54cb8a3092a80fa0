//! What each kind of foe does when it is cut.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::boss::{Boss, REELING_SECONDS};
use super::foes::{DARUMA_BLOCKS, Foes, RETURN_SECONDS, SAUCER_WIDTH, SAUCER_Y};
use super::lane::RING_X;
use super::look::SAUCER;
use crate::engine::audio::{Cue, Effect, Sound};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::WASHI;
use crate::engine::graphics::motion::{Placement, age, at, progress, scatter};
use crate::engine::graphics::particles::Particle;
use crate::engine::render::Ink;
use crate::engine::sim::Seed;
use crate::modes::run::rules::Grade;
use crate::modes::run::rules::journey::{Foe, Stroke};
use crate::modes::run::view::burst::{Blow, Body, Bursts, Fan};
use crate::modes::run::view::packs::Crowd;
use crate::modes::run::view::slash::BLADE_HEIGHT;
use crate::world::characters::Puppet;

pub const IMPACT: Vec2 = vec2(RING_X, BLADE_HEIGHT);
/// Where a saucer has fled to, in the moment that it takes a cone to reach it.
const SAUCER_FLED_TO: Vec2 = vec2(RING_X + 260.0, SAUCER_Y - 70.0);
/// The speeds of a burst that the rules know nothing of. Only their ratios matter.
const EVEN_BLOWOUT: [[f32; 3]; 20] = [[1.0; 3]; 20];

pub struct Cuts {
    pub bursts: Bursts,
    shots: ArrayVec<Shot, 8>,
    /// When a beaten boss bursts, and where.
    finale: Option<(f64, Vec2)>,
}

/// Something that a cut has sent on a short, straight flight.
#[derive(Clone, Copy)]
struct Shot {
    kind: ShotKind,
    from: Vec2,
    to: Vec2,
    since: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum ShotKind {
    /// A pot flies back at its imp, after a cut of this grade.
    Pot(Grade),
    /// What a boss sent flies back at him.
    Missile(Part),
    DoomedSaucer,
    EscapingSaucer,
}

impl Cuts {
    pub fn new(seed: Seed) -> Self {
        Self { bursts: Bursts::new(seed.stream("effects")), shots: ArrayVec::new(), finale: None }
    }

    pub fn add(&mut self, cut: &Stroke, foes: &Foes, boss: Option<&Boss>) {
        let (time, is_clean) = (foes.time, cut.grade.is_clean());
        let blow = Blow {
            fan: Fan::of(cut.grade, foes.is_one_close_after(cut.note)),
            blowout: &cut.blowout,
            centre: IMPACT,
            time,
        };
        let mut shoot = |kind, from, to| _ = self.shots.try_push(Shot { kind, from, to, since: time });
        let (body, litter) = match (cut.foe, cut.note.stroke) {
            (Foe::Pack | Foe::Saucer | Foe::Villager, _) => {
                let above = vec2(RING_X, SAUCER_Y);
                match cut.foe {
                    Foe::Saucer if is_clean => {
                        shoot(ShotKind::DoomedSaucer, above, foes.staging.in_the_sky(SAUCER_FLED_TO, 1.0))
                    }
                    Foe::Saucer => {
                        shoot(ShotKind::EscapingSaucer, above, vec2(1300.0, foes.staging.screen.min.y - 400.0))
                    }
                    _ => {}
                }
                return self
                    .bursts
                    .add(blow, Crowd { kind: None, ..foes.crowd(cut.note, cut.count, RING_X) }.bodies(time));
            }
            (Foe::Imp, _) => return shoot(ShotKind::Pot(cut.grade), IMPACT, foes.staging.over_the_road(foes.perch())),
            (Foe::Call, _) => match boss {
                Some(boss) if is_clean => {
                    return shoot(ShotKind::Missile(boss.missile()), IMPACT, boss.brow(foes.staging));
                }
                _ => (boss.map_or(Part::FX_DUST, Boss::missile), None),
            },
            (Foe::Ironclad, 0) => (Part::IRONCLAD_HELMET, Some(Part::IRONCLAD_PLATE)),
            (Foe::Ironclad, _) => (Part::IRONCLAD_OUT, Some(Part::FX_STAR)),
            (Foe::Daruma, stroke) => (DARUMA_BLOCKS.get(stroke).copied().unwrap_or(Part::DARUMA_OUT), None),
            (Foe::Tanuki, _) => (Part::TANUKI_OUT, Some(Part::TANUKI_LEAF)),
            (Foe::Ghost, _) => (Part::GHOST_OUT, Some(Part::GHOST_FLAME)),
        };
        self.bursts.add(blow, [(Body::Sprite(body), IMPACT)].into_iter());
        litter.into_iter().for_each(|part| self.litter(part, IMPACT, time));
    }

    pub fn burst_the_boss(&mut self, boss: &Boss) {
        self.finale = boss.beaten_at().map(|time| (time + f64::from(REELING_SECONDS), boss.brow(self.bursts.staging)));
    }

    /// Returns whether a boss has just burst.
    pub fn advance(&mut self, time: f64, cues: &mut Vec<Cue>) -> bool {
        self.bursts.advance(time);
        while let Some(index) = self.shots.iter().position(|shot| shot.through(time) == 1.0) {
            let shot = self.shots.remove(index);
            self.land(shot, time, cues);
        }
        self.finale.take_if(|&mut (due, _)| time >= due).map(|(_, brow)| self.burst(brow, time)).is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        self.bursts.draw(canvas, time);
        for shot in &self.shots {
            let (place, back) = (shot.from.lerp(shot.to, shot.through(time)), shot.from - shot.to);
            let trail =
                at(place).turned(back.to_angle().to_degrees()).stretched(place.distance(shot.from) / 200.0, 3.0);
            canvas.part(Part::FX_STREAK, trail, WASHI);
            match shot.kind {
                ShotKind::Pot(_) => {
                    canvas.part(Part::IMP_THROW, at(shot.to).scaled(1.1), Ink::AS_DRAWN);
                    canvas.part(Part::IMP_POT, at(place), Ink::AS_DRAWN);
                }
                ShotKind::Missile(part) => canvas.part(part, at(place), Ink::AS_DRAWN),
                ShotKind::DoomedSaucer | ShotKind::EscapingSaucer => {
                    Puppet::of(Part::SAUCER_BLUE).draw(canvas, at(place).turned(-14.0).scaled(SAUCER_WIDTH / 200.0));
                }
            }
        }
    }

    fn land(&mut self, Shot { kind, to, .. }: Shot, time: f64, cues: &mut Vec<Cue>) {
        let spark = Particle { life: 0.2, scale: [0.8, 1.5], ..Particle::new(Part::FX_SPARK, time, to) };
        match kind {
            ShotKind::Pot(grade) => {
                // The imp is half-way across the screen already, so its cone starts from behind it.
                let blow = Blow {
                    fan: Fan::of(grade, true),
                    blowout: &EVEN_BLOWOUT[..1],
                    centre: to - vec2(260.0, 0.0),
                    time,
                };
                self.bursts.add(blow, [(Body::Sprite(Part::IMP_OUT), to)].into_iter());
                self.litter(Part::IMP_SHARD, to, time);
                self.bursts.add_debris(spark);
                cues.push(Effect::new(Sound::SHATTER).gain(0.25).pan(0.4).into());
            }
            ShotKind::Missile(_) => {
                self.litter(Part::FX_STAR, to, time);
                self.bursts.add_debris(spark);
            }
            ShotKind::DoomedSaucer => {
                for (index, &part) in SAUCER[1..].iter().enumerate() {
                    let (across, scale) = (index as f32 - 1.5, [SAUCER_WIDTH / 200.0; 2]);
                    let piece =
                        Particle { life: 0.65, gravity: 1300.0, drag: 2.0, scale, ..Particle::new(part, time, to) };
                    self.bursts.add_debris(Particle {
                        velocity: vec2(200.0 + 330.0 * across, -480.0 + 160.0 * across.abs()),
                        spin: 300.0 * across,
                        ..piece
                    });
                }
                self.bursts.add_debris(spark);
                cues.push(Effect::new(Sound::SHATTER).gain(0.35).pan(0.2).into());
            }
            ShotKind::EscapingSaucer => {}
        }
    }

    /// The largest cone in the game: all of the boss's followers leave at once, in every direction that has sky.
    fn burst(&mut self, brow: Vec2, time: f64) {
        let blow = Blow { fan: Fan::WIDEST, blowout: &EVEN_BLOWOUT, centre: vec2(840.0, BLADE_HEIGHT), time };
        let from = self.bursts.staging.choose(brow.with_y(BLADE_HEIGHT), brow);
        self.bursts.add(blow, (0..).map(|index| (Body::oni_of_a_crowd(index), from)));
        self.bursts.fill_the_sky(brow, usize::MAX, time);
        let shockwave = Particle::new(Part::JOURNEY_SHOCKWAVE, time, brow);
        self.bursts.add_debris(Particle { life: 0.3, scale: [0.5, 2.4], ..shockwave });
        self.litter(Part::FX_KOBAN, brow, time);
    }

    /// Scatters a few of one part upwards.
    fn litter(&mut self, part: Part, from: Vec2, time: f64) {
        for index in 0..5 {
            let chance = |salt| scatter(index + (time * 60.0) as u32, salt);
            let velocity = Vec2::from_angle(-0.3 - 0.4 * index as f32) * (800.0 + 700.0 * chance(1));
            let tossed = Particle { life: 0.7, gravity: 700.0, drag: 3.0, ..Particle::new(part, time, from) };
            self.bursts.add_debris(Particle { velocity, spin: 900.0 * (chance(2) - 0.5), ..tossed });
        }
    }
}

impl Shot {
    fn through(&self, time: f64) -> f32 {
        progress(age(time, self.since), 0.0, if self.kind == ShotKind::EscapingSaucer { 0.5 } else { RETURN_SECONDS })
    }
}

//! The foes on the road, and the marks under them. A foe's place and pose are functions of the time until it is due.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::lane::{Lane, RING_X};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_PLUM, SUMI, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, at, ease_out, hump, phase, progress, wave};
use crate::engine::render::Ink;
use crate::modes::run::rules::journey::{Answer, Foe, Journey, Note, PULSES_PER_BEAT, Placed};
use crate::modes::run::view::packs::{Crowd, Stance};
use crate::modes::run::view::perspective::{GROUND, METRE};
use crate::modes::run::view::slash::BLADE_HEIGHT;
use crate::modes::run::view::staging::Staging;
use crate::modes::run::view::target;
use crate::world::characters::Puppet;

/// A foe rears up this many seconds before it is due.
const REARING_SECONDS: f32 = 0.07;
/// The y of a foe's feet, which is just behind its mark.
const FEET: f32 = GROUND + 20.0;
pub const SAUCER_Y: f32 = 300.0;
pub const SAUCER_WIDTH: f32 = 150.0;
pub const DARUMA_BLOCKS: [Part; 3] = [Part::DARUMA_BLOCK_1, Part::DARUMA_BLOCK_2, Part::DARUMA_BLOCK_3];
const BLOCK_HEIGHT: f32 = 42.0;
/// An imp throws its pot this many beats before the pot is due.
const THROW_BEATS: f32 = 2.0;
const IMP_Y: f32 = 400.0;
/// A pot that has been cut takes this long to fly back to its imp.
pub const RETURN_SECONDS: f32 = 0.14;
/// A tanuki hops back this many beats before its slot.
const HOP_BEATS: f32 = 0.3;
const GHOST_VANISHES_BEATS: f32 = 1.5;

/// In a dark stage, a foe comes into sight between these two.
const DARK_X: [f32; 2] = [1060.0, 1150.0];

pub struct Foes<'a> {
    pub game: &'a Journey,
    pub lane: Lane<'a>,
    /// The clock of the animations, which never goes back.
    pub time: f64,
    /// The villager whom the samurai last struck at.
    pub startled: Option<Placed>,
    pub staging: Staging,
    /// How far along the road they have all run off.
    pub fled: f32,
}

/// A foe and the next of its taps that has not been cut.
#[derive(Clone, Copy)]
struct Approach {
    note: Note,
    wait: f32,
    x: f32,
}

impl Approach {
    fn is_rearing(self) -> bool {
        self.wait < REARING_SECONDS
    }
}

impl Foes<'_> {
    /// Each tap that is to come has a drum head on the road. One that has been cut shows faintly in a run-up.
    pub fn draw_marks(&self, canvas: &mut Canvas) {
        for placed in self.lane.foes().filter(|placed| placed.foe != Foe::Call) {
            let mut before = None;
            for note in placed.notes() {
                let wait = self.lane.wait(note.pulse);
                let opacity = match self.game.fate(note) {
                    Answer::Awaited if placed.foe == Foe::Ghost => self.visibility_of_a_ghost(wait),
                    Answer::Awaited => 1.0,
                    Answer::Tapped { .. } | Answer::Missed => 0.35 * f32::from(wait > 0.0),
                };
                let x = if placed.foe == Foe::Tanuki {
                    self.x_of_a_tanuki(note)
                } else {
                    self.lane.x_of_a_foe(wait, false)
                };
                let opacity = opacity * self.emergence(x);
                if let Some(from) = before.replace(x).filter(|_| opacity == 1.0) {
                    let [from, to] = [from, x]
                        .map(|x| x + self.fled)
                        .map(|x| self.staging.for_a_mark(x).transform_point2(vec2(x, GROUND + 27.0)));
                    canvas.line(from, to, 7.0, SUMI.fade(0.55));
                }
                target::draw_mark(
                    canvas,
                    self.staging,
                    x + self.fled,
                    if note.stroke == 0 { 1.0 } else { 0.8 },
                    opacity,
                    self.time,
                );
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // Villagers keep to the far side of the road.
        self.lane.foes().filter(|placed| placed.foe == Foe::Villager).for_each(|placed| self.villager(canvas, placed));
        for placed in self.lane.foes() {
            let Some(foe) = self.approach(placed) else { continue };
            match placed.foe {
                Foe::Pack => canvas.within(self.place(foe.x), |canvas| self.pack(canvas, foe)),
                Foe::Saucer => canvas.within(self.place(foe.x), |canvas| {
                    self.saucer(canvas, foe);
                    self.pack(canvas, foe);
                }),
                Foe::Ironclad => self.ironclad(canvas, foe),
                Foe::Daruma => self.daruma(canvas, foe),
                Foe::Imp => self.imp(canvas, foe),
                Foe::Tanuki => self.tanuki(canvas, foe),
                Foe::Ghost => canvas.within(self.place(foe.x), |canvas| self.ghost(canvas, foe)),
                Foe::Villager | Foe::Call => {}
            }
        }
    }

    /// A pack narrows to fit between the notes on either side of it.
    pub fn crowd(&self, note: Note, count: u32, x: f32) -> Crowd {
        let course = self.lane.course;
        let index = course.notes_in(note.pulse..note.pulse + 1).start;
        let neighbours = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|index| course.notes.get(index));
        let pulses = neighbours.map(|other| other.pulse.abs_diff(note.pulse)).min().unwrap_or(u32::MAX);
        let room = pulses as f32 / PULSES_PER_BEAT as f32 * self.lane.beat * self.lane.speed;
        let width = progress(room, 1.5 * METRE, 3.9 * METRE);
        Crowd { width, kind: (width < 0.5).then_some(index as u32), ..Crowd::new(count, index as u32, x) }
    }

    /// Whether another foe will be on the road while this note's cone is open.
    pub fn is_one_close_after(&self, note: Note) -> bool {
        let course = self.lane.course;
        !course.notes_in(note.pulse + 1..note.pulse + 3 * PULSES_PER_BEAT).is_empty()
    }

    /// Where an imp hovers over the straight road once it has thrown its pot.
    pub fn perch(&self) -> Vec2 {
        vec2(self.lane.x(THROW_BEATS * self.lane.beat), IMP_Y)
    }

    /// Carries a figure that is at `x` to its place on the screen.
    fn place(&self, x: f32) -> Affine2 {
        let place = self.staging.on_the_road(x + self.fled).moved(self.fled, 0.0);
        if self.game.setup().level.dark {
            place.moved(x, GROUND).scaled(self.emergence(x)).moved(-x, -GROUND)
        } else {
            place
        }
    }

    /// How far something at `x` has come out of the dark, from 0 to 1.
    fn emergence(&self, x: f32) -> f32 {
        if self.game.setup().level.dark { progress(x, DARK_X[1], DARK_X[0]) } else { 1.0 }
    }

    /// The placement of a figure that is at `point` over the straight road.
    fn at(&self, point: Vec2) -> Affine2 {
        self.place(point.x) * at(point)
    }

    fn approach(&self, placed: Placed) -> Option<Approach> {
        let is_cut = |note: &Note| matches!(self.game.fate(*note), Answer::Tapped { .. });
        // A stroke that was missed is passed over, unless the foe has no other.
        let awaited = placed.notes().find(|&note| self.game.fate(note) == Answer::Awaited);
        let note = awaited.or(placed.notes().last().filter(|note| !is_cut(note)))?;
        let wait = self.lane.wait(note.pulse);
        // A foe that was missed before a pause cannot be cut in the run-up, so it is not shown there.
        let is_only_repeated = awaited.is_none() && wait > 0.0;
        Some(Approach { note, wait, x: self.lane.x_of_a_foe(wait, awaited.is_none()) })
            .filter(|foe| foe.x > -400.0 && !is_only_repeated)
    }

    /// Stands a figure on the road. It bobs on the beat, and swells as it rears up.
    fn stand(&self, canvas: &mut Canvas, foe: Approach, height: f32) -> Affine2 {
        canvas.part(Part::FX_SHADOW, self.at(vec2(foe.x, FEET)).scaled(0.9), DEEP_PLUM.fade(0.26));
        let squash = 0.08 * (1.0 - ease_out(progress(self.lane.through_the_beat(), 0.0, 0.5)));
        let swell = 1.0 + 0.12 * progress(foe.wait, REARING_SECONDS, 0.0);
        self.at(vec2(foe.x, FEET - height)).stretched(swell * (1.0 + squash), swell * (1.0 - squash))
    }

    /// One of two frames, which change on each half beat.
    fn frame(&self, frames: [Part; 2]) -> Part {
        frames[usize::from(self.lane.through_the_beat() >= 0.5)]
    }

    fn pack(&self, canvas: &mut Canvas, foe: Approach) {
        let crowd = self.crowd(foe.note, self.game.pack_size(), foe.x);
        crowd.draw_shadows(canvas, self.time);
        let stance = if foe.is_rearing() { Stance::Rearing } else { Stance::Fleeing(RING_X + 3.0 * METRE) };
        crowd.draw(canvas, self.time, stance, 12.0 * hump(self.lane.through_the_beat()));
    }

    fn saucer(&self, canvas: &mut Canvas, foe: Approach) {
        let centre = vec2(foe.x, SAUCER_Y + 6.0 * wave(phase(self.time, 1.5)));
        canvas.part(
            Part::SAUCER_BEAM,
            at(centre).stretched(1.7, (GROUND + 60.0 - centre.y) / 100.0),
            TEAL.mix(WASHI, 0.5).fade(0.6),
        );
        let hull = at(centre).turned(6.0 * wave(phase(self.time, 2.0))).scaled(SAUCER_WIDTH / 200.0);
        Puppet::of(Part::SAUCER_BLUE).draw(canvas, hull);
    }

    /// How far a foe that was thrown ahead by its last stroke has come on its way back to the ring, from 0 to 1.
    fn rebound(&self, foe: Approach) -> Option<f32> {
        let before = foe.note.owner.notes().nth(foe.note.stroke.checked_sub(1)?)?;
        Some(progress(foe.wait, foe.wait - self.lane.wait(before.pulse), 0.0))
    }

    fn has_its_armour(&self, foe: Approach) -> bool {
        foe.note.owner.notes().next().is_some_and(|first| self.game.fate(first) == Answer::Missed)
    }

    fn ironclad(&self, canvas: &mut Canvas, foe: Approach) {
        let (foe, height, part) = match self.rebound(foe) {
            None if foe.is_rearing() => (foe, 0.0, Part::IRONCLAD_REAR),
            None => (foe, 0.0, self.frame([Part::IRONCLAD_A, Part::IRONCLAD_B])),
            Some(_) if self.has_its_armour(foe) => (foe, 0.0, Part::IRONCLAD_REAR),
            Some(through) => {
                // It is thrown ahead in a moment, and comes back over its mark like any other foe.
                let x = RING_X.lerp(foe.x, ease_out(progress(through, 0.0, 0.3)));
                let part = if foe.is_rearing() { Part::IRONCLAD_BARE_REAR } else { Part::IRONCLAD_BARE };
                (Approach { x, ..foe }, 150.0 * hump(through), part)
            }
        };
        let placement = self.stand(canvas, foe, height);
        canvas.part(part, placement.scaled(1.12), Ink::AS_DRAWN);
    }

    fn daruma(&self, canvas: &mut Canvas, foe: Approach) {
        let (foe, height) = match self.rebound(foe) {
            None => (foe, 10.0 * hump(self.lane.through_the_beat())),
            // The stack hangs in the air where its lowest block was, and drops onto the ring for the next stroke.
            Some(through) => {
                let x = RING_X.min(foe.x) + 60.0 * hump(through);
                (Approach { x, ..foe }, (BLOCK_HEIGHT + 70.0 * hump(through)) * (1.0 - through * through))
            }
        };
        let (base, blocks) = (self.stand(canvas, foe, height), &DARUMA_BLOCKS[foe.note.stroke..]);
        let sway = wave(self.lane.beats().rem_euclid(2.0) as f32 / 2.0) - 2.0 * f32::from(foe.is_rearing());
        let level = |index: usize| base.moved(4.0 * sway * index as f32, -BLOCK_HEIGHT * index as f32);
        let head = if foe.note.stroke == 0 { Part::DARUMA_HEAD } else { Part::DARUMA_HEAD_WORRIED };
        canvas.part(head, level(blocks.len()).turned(5.0 * sway), Ink::AS_DRAWN);
        blocks.iter().enumerate().rev().for_each(|(index, &block)| canvas.part(block, level(index), Ink::AS_DRAWN));
    }

    fn imp(&self, canvas: &mut Canvas, foe: Approach) {
        let (perch, thrown) = (self.perch(), progress(foe.wait, THROW_BEATS * self.lane.beat, 0.0));
        let leaving = (-foe.wait - 0.3).max(0.0);
        let imp = vec2(foe.x.max(perch.x), perch.y + 10.0 * wave(phase(self.time, 2.0)) - 2500.0 * leaving * leaving);
        let y = (IMP_Y - 70.0).lerp(BLADE_HEIGHT + 40.0, thrown) - 130.0 * hump(thrown);
        let pot = self.at(vec2(foe.x + 19.0 * (1.0 - thrown), y)).turned(-540.0 * thrown);
        if thrown > 0.0 {
            draw_spotlight(canvas, pot.translation, 48.0 * pot.matrix2.x_axis.length(), 1.0);
        }
        canvas.part(Part::IMP_POT, pot.scaled(1.0 + 0.25 * thrown), Ink::AS_DRAWN);
        let flap = [Part::IMP_A, Part::IMP_B][usize::from(phase(self.time, 4.0) > 0.5)];
        canvas.part(
            if thrown > 0.0 && thrown < 0.35 { Part::IMP_THROW } else { flap },
            self.at(imp).scaled(1.1),
            Ink::AS_DRAWN,
        );
    }

    /// How far a tanuki has hopped, from 0 to 1.
    fn hop(&self, note: Note) -> f32 {
        progress(self.lane.wait(note.owner.slot) / self.lane.beat, HOP_BEATS, -0.1)
    }

    /// A tanuki comes on as if it were due at its slot, and then hops back to where it really is.
    fn x_of_a_tanuki(&self, note: Note) -> f32 {
        let [seeming, real] = [note.owner.slot, note.pulse].map(|pulse| self.lane.wait(pulse));
        let is_missed = self.game.fate(note) == Answer::Missed;
        self.lane.x(seeming).lerp(self.lane.x_of_a_foe(real, is_missed), ease_out(self.hop(note)))
    }

    fn tanuki(&self, canvas: &mut Canvas, foe: Approach) {
        let (hop, foe) = (self.hop(foe.note), Approach { x: self.x_of_a_tanuki(foe.note), ..foe });
        if hop == 0.0 {
            let crowd = Crowd { width: 0.6, ..Crowd::new(3, foe.note.pulse as u32, foe.x) };
            canvas.within(self.place(foe.x), |canvas| {
                crowd.draw_shadows(canvas, self.time);
                crowd.draw(canvas, self.time, Stance::Fleeing(f32::MIN), 12.0 * hump(self.lane.through_the_beat()));
            });
            let wag = 14.0 * wave(2.0 * self.lane.through_the_beat());
            return canvas.part(
                Part::TANUKI_TAIL,
                self.at(vec2(foe.x, FEET - 26.0)).moved(-18.0, 0.0).turned(wag - 10.0).scaled(1.25),
                Ink::AS_DRAWN,
            );
        }
        let puff =
            self.at(vec2(self.lane.x(HOP_BEATS * self.lane.beat), FEET - 70.0)).scaled(0.8 + 0.4 * ease_out(hop));
        canvas.part(Part::TANUKI_PUFF, puff, Ink::AS_DRAWN.fade(progress(hop, 1.0, 0.5)));
        let placement =
            self.stand(canvas, foe, 110.0 * hump(progress(foe.wait / self.lane.beat, HOP_BEATS + 0.5, 0.0)));
        canvas.part(
            if foe.is_rearing() { Part::TANUKI_REAR } else { Part::TANUKI_HOP },
            placement.scaled(1.1),
            Ink::AS_DRAWN,
        );
    }

    fn visibility_of_a_ghost(&self, wait: f32) -> f32 {
        let fading = progress(wait / self.lane.beat, GHOST_VANISHES_BEATS - 0.1, GHOST_VANISHES_BEATS + 0.3);
        if wait <= 0.0 { 1.0 } else { fading }
    }

    fn ghost(&self, canvas: &mut Canvas, foe: Approach) {
        let ink = Ink::AS_DRAWN.fade(self.visibility_of_a_ghost(foe.wait));
        let float = at(vec2(foe.x, FEET - 22.0 - 9.0 * wave(self.lane.through_the_beat()))).scaled(1.1);
        canvas.part(
            if foe.is_rearing() { Part::GHOST_REAR } else { self.frame([Part::GHOST_A, Part::GHOST_B]) },
            float,
            ink,
        );
        for side in [0.0, 0.5] {
            let turn = phase(self.time, 0.8) + side;
            canvas.part(Part::GHOST_FLAME, float.moved(58.0 * wave(turn), -150.0 + 14.0 * wave(turn + 0.25)), ink);
        }
    }

    fn villager(&self, canvas: &mut Canvas, placed: Placed) {
        let wait = self.lane.wait(placed.slot);
        let part = match wait {
            _ if self.startled == Some(placed) => Part::VILLAGER_SHOCKED,
            ..-0.15 => Part::VILLAGER_BOW,
            _ => self.frame([Part::VILLAGER_A, Part::VILLAGER_B]),
        };
        // He steps back to the verge as the samurai goes by.
        let feet = self.at(vec2(self.lane.x(wait), GROUND - 52.0 * progress(wait, 0.1, -0.25)));
        canvas.part(Part::FX_SHADOW, feet.scaled(0.8), DEEP_PLUM.fade(0.26));
        canvas.part(part, feet.moved(0.0, -5.0 * hump(self.lane.through_the_beat())).scaled(1.1), Ink::AS_DRAWN);
    }
}

/// A dark disc with a light rim, which sets something that must be cut off from the oni that fill the sky.
pub fn draw_spotlight(canvas: &mut Canvas, centre: Vec2, radius: f32, opacity: f32) {
    canvas.part(Part::HALO, at(centre).scaled((radius + 5.0) / 125.0), WASHI.fade(opacity * opacity));
    canvas.part(Part::HALO, at(centre).scaled(radius / 125.0), SUMI.fade(0.9 * opacity));
}

//! What a tap, or the lack of one, comes to. Taps and missed notes are settled in the order in which they happened, so that a
//! touch which is delivered late earns the same as one which is not.

use super::{Answer, Journey};
use crate::engine::rules::{LONGEST_GRACE, Outcome};
use crate::engine::sim::{Seconds, TICKS_PER_SECOND, Tick, Ticks};
use crate::modes::run::rules::burst;
use crate::modes::run::rules::journey::course::{Note, Placed};
use crate::modes::run::rules::journey::event::{JourneyEvent, Stroke};
use crate::modes::run::rules::journey::foe::Foe;
use crate::modes::run::rules::journey::tempo::PULSES_PER_BEAT;
use crate::modes::run::rules::score::Grade;
use crate::modes::run::rules::side::Side;
use crate::world::sim::SaucerKind;

/// A game goes on for at least this long after its last cut, to let the cone open.
const LAST_LOOK: Seconds = Seconds(1.2);

impl Journey {
    fn due(&self, index: usize) -> Tick {
        self.course.tick(self.course.notes[index].pulse)
    }

    fn error(&self, index: usize, landed: Tick) -> i32 {
        landed.0.wrapping_sub(self.due(index).0) as i32
    }

    /// The earliest unanswered note whose window holds this tick, from the index `first` on.
    pub(super) fn note_for(&self, landed: Tick, first: usize) -> Option<usize> {
        let window = self.tuning.window();
        let mut open =
            (self.settled.max(first)..self.answers.len()).take_while(|&index| self.due(index) <= landed + window);
        open.find(|&index| self.answers[index] == Answer::Awaited && landed <= self.due(index) + window)
    }

    pub(super) fn tap(&mut self, landed: Tick, events: &mut Vec<JourneyEvent>) {
        if self.tapped_at.replace(landed).is_some_and(|before| before.0.abs_diff(landed.0) <= self.tuning.bounce.0) {
            return;
        }
        self.side = if self.side == Side::Right { Side::Left } else { Side::Right };
        events.push(JourneyEvent::Swing { side: self.side });
        if let Some(index) = self.note_for(landed, 0) {
            let error = self.error(index, landed);
            let grade = self.tuning.grades.iter().position(|grade| error.unsigned_abs() <= grade.within.0);
            let grade = grade.map_or(Grade::Okay, |index| Grade::ALL[index]);
            self.answers[index] = Answer::Tapped { grade, error };
            self.steadiness.add(error);
            return events.push(JourneyEvent::Answered { note: self.course.notes[index], grade });
        }
        let error = self.course.nearest_note(landed).map_or(0, |index| self.error(index, landed));
        // On a very slow phone every tap misses, and those taps must still be measured.
        self.steadiness.add(error);
        if self.is_forgiven(landed) {
            return;
        }
        if let Some(villager) = self.villager_near(landed) {
            return self.collide(landed, Some(villager), events);
        }
        events.push(JourneyEvent::Whiff { error });
        match self.answers.get(self.settled) {
            Some(Answer::Tapped { .. }) => self.held_whiffs += 1,
            _ => self.count_a_whiff(landed, events),
        }
    }

    fn count_a_whiff(&mut self, tick: Tick, events: &mut Vec<JourneyEvent>) {
        self.score.add_a_miss();
        self.whiffs_since_a_cut += 1;
        if self.whiffs_since_a_cut.is_multiple_of(self.tuning.whiffs_to_trip) && self.is_under_way() {
            self.collide(tick, None, events);
        }
    }

    /// Whether a tap that cuts nothing costs nothing.
    fn is_forgiven(&self, landed: Tick) -> bool {
        // A bar begins on the tick nearest to its first beat, which may be half a tick before that beat.
        let bar = self.course.bar_at(landed.seconds().midpoint(landed.next().seconds()));
        landed < self.course.tick(self.course.pulses.start)
            || self.collided_at.is_some_and(|collided| landed <= collided + self.tuning.recovery)
            || self.course.only_calls_in(bar)
            // Nobody is punished for cheering over a beaten boss.
            || self.is_decided(landed) && self.setup.level.has(Foe::Call)
            // A touch as late as this might not be delivered before the end.
            || landed + self.grace > self.end()
    }

    fn villager_near(&self, landed: Tick) -> Option<Placed> {
        let pulse = self.course.pulse_at(landed.seconds()) as i32;
        let near = self.course.foes_in(pulse - 2 * PULSES_PER_BEAT..pulse + 2 * PULSES_PER_BEAT);
        let is_struck = |placed: &Placed| self.course.tick(placed.slot).0.abs_diff(landed.0) <= self.tuning.window().0;
        near.iter().copied().find(|placed| placed.foe == Foe::Villager && is_struck(placed))
    }

    /// Lands the cuts that are due by `cuts_until`, and misses the notes whose windows closed before `no_tap_before`.
    pub(super) fn settle(&mut self, cuts_until: Tick, no_tap_before: Tick, events: &mut Vec<JourneyEvent>) {
        while self.is_under_way() && self.settled < self.answers.len() {
            let (note, due) = (self.course.notes[self.settled], self.due(self.settled));
            match self.answers[self.settled] {
                Answer::Tapped { grade, error } if due <= cuts_until => self.cut(note, grade, error, events),
                Answer::Awaited if due + self.tuning.window() < no_tap_before => {
                    self.answers[self.settled] = Answer::Missed;
                    self.score.add_a_miss();
                    self.collide(due + self.tuning.window(), Some(note.owner), events);
                }
                _ => return,
            }
            self.settled += 1;
            (0..std::mem::take(&mut self.held_whiffs)).for_each(|_| self.count_a_whiff(due, events));
        }
    }

    fn cut(&mut self, note: Note, grade: Grade, error: i32, events: &mut Vec<JourneyEvent>) {
        let mut earned = self.score.add_cut(note, grade, &self.tuning);
        self.whiffs_since_a_cut = 0;
        if let Some(cuts) = self.drill_cuts() {
            (self.score.points, earned.points, earned.saucer) = (0, 0, earned.saucer.map(|_| 0));
            self.passed_at = (self.score.cuts >= cuts && note.is_the_last_stroke()).then_some(self.now);
        }
        let cone = &self.tuning.grades[grade as usize].cut;
        events.push(JourneyEvent::Cut(Stroke {
            grade,
            count: earned.count,
            blowout: burst::blowout(earned.count, self.side, cone, &self.burst, &mut self.bursts),
            foe: note.owner.foe,
            beat: f64::from(note.pulse) / f64::from(PULSES_PER_BEAT),
            points: earned.points,
            note,
            error,
            side: self.side,
        }));
        events.extend(earned.saucer.map(|points| JourneyEvent::Hit { kind: SaucerKind::Blue, points }));
        if self.score.streak.is_multiple_of(self.tuning.cuts_for_a_heart) && self.hearts < self.tuning.hearts {
            self.hearts += 1;
            events.push(JourneyEvent::HeartRegained);
        }
    }

    fn collide(&mut self, tick: Tick, with: Option<Placed>, events: &mut Vec<JourneyEvent>) {
        // A beat is rounded down, since two notes that are a beat apart may be that few ticks apart.
        let beat = Ticks(
            (f64::from(60 * TICKS_PER_SECOND) / self.course.bpm_at(self.course.pulse_at(tick.seconds()) as i32)) as u32,
        );
        let is_spared = self.setup.purpose.is_training()
            || self.hurt_at.is_some_and(|hurt| tick < hurt + beat)
            || with.is_some() && self.hurt_by.contains(&with);
        if !is_spared {
            self.hurt_by.rotate_right(1);
            (self.hearts, self.hurt_at, self.hurt_by[0]) = (self.hearts - 1, Some(tick), with);
        }
        (self.score.streak, self.score.collisions, self.collided_at) = (0, self.score.collisions + 1, Some(tick));
        events.push(JourneyEvent::Collision { hearts: self.hearts, with });
        if self.hearts == 0 {
            self.outcome = Some(Outcome::Lost);
        }
    }

    /// Whether every note has been answered or missed by this tick, and every villager has gone by.
    pub(super) fn is_decided(&self, tick: Tick) -> bool {
        let is_by = |placed: &Placed| {
            placed.foe != Foe::Villager || tick > self.course.tick(placed.slot) + self.tuning.window()
        };
        self.is_past_its_last_note() && self.course.foes.iter().all(is_by)
    }

    pub(super) fn is_finished(&self) -> bool {
        if let Some(passed_at) = self.passed_at {
            return self.now >= passed_at + LAST_LOOK.ticks();
        }
        self.is_past_its_last_note() && self.now >= self.end()
    }

    /// The end of the last bar, or later if the last cone has yet to open or the last villager to go by.
    fn end(&self) -> Tick {
        let course = &self.course;
        let last_due = course.notes.last().map_or(Tick(0), |note| course.tick(note.pulse));
        let last_slot = course.foes.last().map_or(Tick(0), |placed| course.tick(placed.slot));
        let gone_by = last_slot + self.tuning.window() + LONGEST_GRACE.ticks();
        course.tick(course.pulses.end).max(last_due + LAST_LOOK.ticks()).max(gone_by)
    }
}

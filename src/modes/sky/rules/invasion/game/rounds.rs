//! When waves and rounds begin, and when the story ends.

use glam::vec2;

use super::Invasion;
use crate::modes::sky::rules::invasion::event::InvasionEvent;
use crate::modes::sky::rules::invasion::kinds::Kind;

impl Invasion {
    pub(super) fn run_the_round(&mut self, events: &mut Vec<InvasionEvent>) {
        if self.round == 0 {
            return self.begin_round(events);
        }
        let (round, is_empty) = (self.tuning.round(self.round), self.sky.raiders.is_empty());
        let has_more = self.ship.is_some() || round.ship.is_none() && self.waves().0 < self.waves().1;
        if has_more {
            self.send_waves(is_empty, events);
        } else if is_empty && self.dawn.is_none() && (round.ship.is_none() || self.now >= self.next_wave) {
            if self.round == self.tuning.last_round() {
                (self.dawn, self.has_won, self.slow_until) = (Some(self.now), true, self.now);
                events.push(InvasionEvent::Dawn);
            } else {
                self.begin_round(events);
            }
        }
    }

    pub(super) fn begin_round(&mut self, events: &mut Vec<InvasionEvent>) {
        (self.round, self.dawn) = (self.round + 1, None);
        self.waves.begin_round(self.round, &self.tuning);
        self.next_wave = self.now + self.tuning.pauses.before_a_round.ticks();
        events.push(InvasionEvent::Round { round: self.round });
        if let Some(number) = self.tuning.round(self.round).ship {
            self.bring_the_ship(number, events);
        }
    }

    pub(super) fn announce_launches(&mut self, events: &mut Vec<InvasionEvent>) {
        for raider in self.sky.raiders.iter() {
            let (kind, flight) = (raider.saucer.kind, raider.saucer.flight);
            if flight.launched == self.now {
                self.launched[kind as usize] += 1;
                events.push(InvasionEvent::launch(kind, flight.from, flight.velocity));
            } else if raider.stops_at == self.now && raider.doom.is_none() {
                events.push(InvasionEvent::Beam { place: raider.position(self.now.seconds()) });
            }
        }
    }

    fn send_waves(&mut self, is_empty: bool, events: &mut Vec<InvasionEvent>) {
        // A player who clears the sky is not kept waiting.
        if is_empty && self.waves.in_the_round > 0 && self.ship.is_none() {
            self.next_wave = self.next_wave.min(self.now + self.tuning.pauses.empty_sky.ticks());
        }
        if self.now >= self.next_wave {
            self.waves.send(&mut self.sky, self.ship.as_ref(), &self.tuning, self.now);
            self.next_wave = self.now + self.tuning.round(self.round).pause.ticks();
            events.push(InvasionEvent::Wave { round: self.round, wave: self.waves.in_the_round });
            self.wear_the_ship(events);
        }
        if let Some(lantern) = self.waves.release_a_lantern(&mut self.sky, &self.tuning, self.now) {
            self.launched[Kind::Lantern as usize] += 1;
            let (place, velocity) = (lantern.position(self.now.seconds()), vec2(0.0, self.sky.layout.lantern_speed));
            events.push(InvasionEvent::launch(Kind::Lantern, place, velocity));
        }
    }
}

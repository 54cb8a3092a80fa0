//! How a raider goes: by bursting, with whatever comes of that, or by escaping.

use glam::{Vec2, vec2};

use super::Invasion;
use crate::modes::sky::rules::invasion::chain::Wedge;
use crate::modes::sky::rules::invasion::event::InvasionEvent;
use crate::modes::sky::rules::invasion::kinds::{Kind, Power};
use crate::modes::sky::rules::invasion::raider::{Doom, Raider};

/// A splitter's small saucers make for these places beyond the middle of the field, along it and across it. Each has
/// its own share of the round's speed, so that they draw out into a file.
const SMALL_ONES: [(Vec2, f32); 3] = [(vec2(6.0, 0.0), 0.55), (vec2(6.0, 1.3), 0.72), (vec2(6.0, -1.3), 0.89)];

impl Invasion {
    pub(super) fn burst_the_doomed(&mut self, events: &mut Vec<InvasionEvent>) {
        loop {
            let doomed =
                self.sky.raiders.entries().filter_map(|(handle, raider)| Some((handle, *raider, raider.doom?)));
            let Some((handle, raider, doom)) = { doomed }.find(|(.., doom)| doom.bursts_at <= self.now) else { return };
            self.sky.raiders.remove(handle);
            self.burst(raider, doom, events);
        }
    }

    /// A wave costs one life at most.
    pub(super) fn count_escapes(&mut self, events: &mut Vec<InvasionEvent>) {
        while self.lives > 0 {
            let has_gone =
                |raider: &Raider| raider.doom.is_none() && self.now >= raider.saucer.flight.ends + self.grace;
            let Some((handle, &raider)) = self.sky.raiders.entries().find(|(_, it)| has_gone(it)) else { return };
            self.sky.raiders.remove(handle);
            self.lives -= u8::from(raider.is_a_threat);
            self.sky
                .raiders
                .iter_mut()
                .filter(|it| it.wave.is_some() && it.wave == raider.wave)
                .for_each(|other| other.is_a_threat = false);
            let ends = raider.saucer.flight.ends;
            self.departed.spawn_over_oldest((raider.position(ends.seconds()), ends));
            events.push(InvasionEvent::Escape { kind: raider.saucer.kind, lives: self.lives, raider });
        }
    }

    fn burst(&mut self, raider: Raider, doom: Doom, events: &mut Vec<InvasionEvent>) {
        let (kind, place) = (raider.saucer.kind, raider.position(self.now.seconds()));
        self.score.count_a_hit(doom.points);
        self.longest_chain = self.longest_chain.max(doom.link);
        self.departed.spawn_over_oldest((place, self.now));
        events.push(InvasionEvent::Hit { kind, points: doom.points, chain: doom.link, raider, doom });
        let wedge = Wedge::new(place, raider.heading(), self.cone(self.now.seconds()));
        self.sky.push_lanterns(wedge, self.now);
        match kind {
            Kind::Splitter => self.split(place, raider),
            Kind::Gold => self.give_a_power(place, events),
            _ if doom.frees_a_villager => self.rescue(events),
            _ => {}
        }
        if doom.hits_the_ship {
            self.hurt_the_ship(
                u16::from(self.tuning.damage.per_link) * doom.link as u16,
                wedge.point(0.6, 0.0),
                events,
            );
        }
    }

    fn split(&mut self, place: Vec2, splitter: Raider) {
        let (field, middle) = (self.sky.field, self.sky.middle());
        let away = vec2(-field.turned(place - middle).x.signum(), 1.0);
        for (goal, share) in SMALL_ONES {
            let heading = (middle + field.turned(goal * away) - place).normalize_or(Vec2::X);
            let speed = share * self.tuning.speed(self.round) * self.sky.layout.pace;
            if let Some(small) =
                self.sky.launch(Kind::Small, self.sky.flight_from(place, heading * speed, self.now), splitter.wave)
            {
                small.is_a_threat = splitter.is_a_threat;
            }
        }
    }

    fn give_a_power(&mut self, place: Vec2, events: &mut Vec<InvasionEvent>) {
        let (power, gold) = (self.powers.0.deal(&mut self.powers.1), self.tuning.gold);
        match power {
            Power::Slow => self.slow_until = self.now + gold.slow_for.ticks(),
            Power::Wide => self.wide_until = self.now + gold.wide_for.ticks(),
            Power::Fireworks => self.rockets = gold.rockets,
        }
        events.push(InvasionEvent::Power { power, place });
    }

    fn rescue(&mut self, events: &mut Vec<InvasionEvent>) {
        self.rescues += 1;
        let is_earned = self.rescues.is_multiple_of(self.tuning.abduction.rescues_per_life);
        let gives_a_life = is_earned && self.lives < self.tuning.lives;
        self.lives += u8::from(gives_a_life);
        events.push(InvasionEvent::Rescue { rescues: self.rescues, lives: self.lives, gives_a_life });
    }
}

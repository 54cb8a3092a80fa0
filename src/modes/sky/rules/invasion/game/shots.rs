//! What a tap or a rocket hits, and the chain that this starts.

use arrayvec::ArrayVec;

use super::{Choice, Invasion};
use crate::engine::rules::Outcome;
use crate::engine::sim::{Handle, Tick, Ticks};
use crate::modes::sky::rules::invasion::chain::MOST_RAIDERS;
use crate::modes::sky::rules::invasion::event::InvasionEvent;
use crate::modes::sky::rules::invasion::raider::Doom;
use crate::world::sim::Shot;

/// A tap this near to something that has just gone, or is about to burst, was already on its way and is not a miss.
const AFTERTHOUGHT_REACH: f32 = 2.2;

enum Target {
    Raider(Handle),
    Mount(usize),
}

impl Invasion {
    /// A rocket takes this long to arrive, and the next leaves as it does.
    pub const ROCKET_TICKS: Ticks = Ticks(30);

    pub(super) fn shoot(&mut self, shot: Shot, landed: Tick, events: &mut Vec<InvasionEvent>) {
        if self.dawn.is_some() {
            return self.choose(shot, events);
        }
        let target = self.target_of(shot, landed);
        if target.is_none() && (self.lives == 0 || self.is_afterthought(shot, landed)) {
            return;
        }
        let (multiplier, now) = (self.score.multiplier(), self.now.seconds());
        self.score.count_a_shot(target.is_some());
        match target {
            Some(Target::Raider(handle)) => {
                let raider = &mut self.sky.raiders[handle];
                let place = raider.position(now);
                events.push(InvasionEvent::Arrow { place });
                if std::mem::take(&mut raider.has_a_shield) {
                    events.push(InvasionEvent::Shield { place });
                } else {
                    self.start_a_chain(handle, landed, self.now);
                }
            }
            Some(Target::Mount(index)) => self.hit_a_mount(index, events),
            None => {
                events.push(InvasionEvent::Arrow { place: shot.point() });
                let burnt = self.burn_a_lantern(shot, landed);
                events.push(burnt.unwrap_or(InvasionEvent::Miss { place: shot.point(), multiplier }));
            }
        }
    }

    /// A rocket waits until there is a raider in the open, and goes for the one that is nearest to escaping.
    pub(super) fn fire_a_rocket(&mut self, events: &mut Vec<InvasionEvent>) {
        if self.rockets == 0 || self.now < self.next_rocket {
            return;
        }
        let (now, open) = (self.now.seconds(), self.sky.layout.open);
        let in_range =
            self.sky.raiders.entries().filter(|(_, it)| it.is_flying(now) && open.contains(it.position(now)));
        if let Some((handle, raider)) = in_range.min_by_key(|(_, raider)| raider.saucer.flight.ends) {
            events.push(InvasionEvent::Rocket { place: raider.position(now) });
            (self.rockets, self.next_rocket) = (self.rockets - 1, self.now + Self::ROCKET_TICKS);
            self.start_a_chain(handle, self.now, self.next_rocket);
        }
    }

    fn target_of(&self, shot: Shot, landed: Tick) -> Option<Target> {
        let raiders = self.sky.raiders.entries().filter(|(_, raider)| raider.doom.is_none());
        let raiders =
            raiders.map(|(handle, raider)| (Target::Raider(handle), shot.strike(&raider.target(landed), landed)));
        let mounts = self.ship.iter().flat_map(|ship| ship.targets(landed.seconds()));
        let mounts = mounts.map(|(index, mount)| (Target::Mount(index), shot.strike(&mount, landed)));
        let struck = raiders.chain(mounts).filter_map(|(target, distance)| Some((target, distance?)));
        struck.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(target, _)| target)
    }

    fn is_afterthought(&self, shot: Shot, landed: Tick) -> bool {
        let going = self.raiders().filter(|it| it.doom.is_some() || landed > it.saucer.flight.ends);
        let going = going.map(|it| it.position(landed.min(it.saucer.flight.ends).seconds()));
        let gone =
            self.departed.iter().filter(|&&(_, went)| landed <= went + self.afterthought).map(|&(place, _)| place);
        going.chain(gone).any(|place| place.distance(shot.point()) <= AFTERTHOUGHT_REACH)
    }

    /// Unlike a raider, a lantern is no larger to a tap than it is drawn.
    fn burn_a_lantern(&mut self, shot: Shot, landed: Tick) -> Option<InvasionEvent> {
        let radius = self.sky.lantern_radius();
        let lanterns = self.sky.lanterns.entries().filter(|(_, it)| (it.released..it.leaves).contains(&landed));
        let mut places = lanterns.map(|(handle, lantern)| (handle, lantern.position(landed.seconds())));
        let (handle, place) = places.find(|(_, place)| place.distance(shot.point()) <= radius)?;
        drop(places);
        self.sky.lanterns.remove(handle);
        self.lives -= 1;
        Some(InvasionEvent::Burn { lives: self.lives, place })
    }

    /// The screen shows the past, so the chain is the better of those at the tap and just before it.
    fn start_a_chain(&mut self, first: Handle, landed: Tick, first_burst: Tick) {
        let flight = self.sky.raiders[first].saucer.flight;
        let moments = [landed - Shot::HINDSIGHT, landed].map(|tick| tick.clamp(flight.launched, flight.ends));
        let chains = moments.map(|tick| self.dooms(first, tick.seconds(), first_burst));
        let worth =
            |dooms: &ArrayVec<(Handle, Doom), _>| (dooms.len(), dooms.iter().filter(|it| it.1.hits_the_ship).count());
        for (handle, doom) in chains.into_iter().max_by_key(worth).unwrap_or_default() {
            let raider = &mut self.sky.raiders[handle];
            (raider.doom, raider.stops_at) = (Some(doom), raider.stops_at.min(self.now));
        }
    }

    fn dooms(&self, first: Handle, time: f64, first_burst: Tick) -> ArrayVec<(Handle, Doom), MOST_RAIDERS> {
        let (chains, now) = (self.chains(time), self.now.seconds());
        let links = chains.find(first).map(|first| chains.from(first)).unwrap_or_default();
        let mut worth = 0;
        let dooms = (0..).zip(&links).map(|(earlier, link)| {
            let node = chains.nodes[link.node];
            worth += node.raider.saucer.worth;
            let doom = Doom {
                bursts_at: first_burst + Ticks(earlier * self.tuning.link_pause.ticks().0),
                link: earlier + 1,
                links: links.len() as u32,
                points: self.score.multiplied(worth),
                source: link.source.map(|source| chains.nodes[source].raider.position(now)),
                hits_the_ship: self.ship.as_ref().is_some_and(|ship| ship.is_in(node.wedge, time)),
                frees_a_villager: node.raider.lift(now).is_some(),
            };
            (node.handle, doom)
        });
        dooms.collect()
    }

    fn choose(&mut self, shot: Shot, events: &mut Vec<InvasionEvent>) {
        let chosen = self.choices().find(|(_, place)| place.distance(shot.point()) <= Choice::RADIUS);
        events.extend(chosen.map(|(_, place)| InvasionEvent::Arrow { place }));
        match chosen {
            Some((Choice::Finish, _)) => self.end(Outcome::Won),
            Some((Choice::PlayOn, _)) => self.begin_round(events),
            None => {}
        }
    }
}

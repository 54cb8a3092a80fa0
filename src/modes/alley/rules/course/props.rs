//! What happens when the courier meets a prop, and how the giant follows him.

use super::Course;
use crate::engine::sim::{Metres, Seconds};
use crate::modes::alley::rules::courier::Surroundings;
use crate::modes::alley::rules::event::{AlleyEvent, DeathCause, Feedback};
use crate::modes::alley::rules::town::{Tile, Town};
use crate::modes::alley::rules::tuning::{Giant, Lantern, Props};

/// What helps him counts from this far outside its cell, and a fire only from this far inside.
const HELP: Metres = Metres(0.15);
const HARM: Metres = Metres(-0.25);
/// How long before his lantern goes out he is warned.
const WARNING: Seconds = Seconds(1.0);
/// A lamp that he lingers at tops his lantern up quietly, unless it has burnt for this long.
const RELIGHTING: Seconds = Seconds(0.25);

impl Course {
    pub(super) fn meet_props(&mut self, world: Surroundings, props: &Props, events: &mut Vec<AlleyEvent>) {
        let (town, body) = (world.town, self.courier.body);
        for cell in body.cells_under() {
            if self.courier.footing.is_none() {
                break;
            } else if town.tile(cell.0, cell.1) == Tile::Drum {
                self.courier.bounce_off_a_drum(&self.input, world.tuning.run.top, &props.drum, events);
            } else if self.floors.crack(cell, self.now, town, props.loose) {
                events.push(AlleyEvent::Crack);
            }
        }
        for cell in body.cells_within(HELP) {
            match town.tile(cell.0, cell.1) {
                Tile::Rope => self.courier.catch_rope(cell, world, &props.rope, events),
                Tile::Kite => self.courier.take_kite(cell, &props.kite, events),
                Tile::Lamp => self.light_lantern(&props.lantern, events),
                _ => {}
            }
        }
        if self.now + WARNING.ticks() == self.floors.lit_until {
            events.push(AlleyEvent::Feedback(Feedback::Gutter));
        }
        self.step_giant(town, &props.giant, events);
        if body.cells_within(HARM).any(|(column, row)| town.tile(column, row) == Tile::Fire) {
            self.die(DeathCause::Fire, events);
        } else if self.giant.is_some_and(|hand| hand >= body.at.x) {
            self.die(DeathCause::Giant, events);
        }
    }

    fn light_lantern(&mut self, tuning: &Lantern, events: &mut Vec<AlleyEvent>) {
        let until = self.now + tuning.burn.ticks();
        if std::mem::replace(&mut self.floors.lit_until, until) + RELIGHTING.ticks() < until {
            events.push(AlleyEvent::Lamp);
        }
    }

    /// The giant waits for the courier to leave his checkpoint, so every attempt has the same start.
    fn step_giant(&mut self, town: &Town, tuning: &Giant, events: &mut Vec<AlleyEvent>) {
        let x = self.courier.place().x;
        match &mut self.giant {
            Some(hand) => {
                let hurried = (*hand + tuning.haste.per_tick()).min(x - tuning.leash);
                *hand = hurried.max(*hand + tuning.speed.per_tick());
            }
            None if town.giant.is_some_and(|lair| x > lair.max(town.checkpoints[self.checkpoint].x)) => {
                self.giant = Some(x - tuning.start);
                events.push(AlleyEvent::Giant);
            }
            None => {}
        }
    }
}

//! The AI of the whole arena, which alerts the nearest foe when the hero is noticed.

use crate::modes::keep::rules::battle::{Battle, nearest};
use crate::modes::keep::rules::behaviour::Node::{self, Leaf, Selector, Sequence};
use crate::modes::keep::rules::event::Feedback;
use crate::modes::keep::rules::fighter::{Fighter, State};

const SIGHT: f32 = 6.0;

#[derive(Clone, Copy)]
enum Task {
    AlarmIsRaised,
    HeroIsSeen,
    AlertTheNearest,
}

const TREE: Node<Task> =
    Sequence(&[Selector(&[(2, Leaf(Task::AlarmIsRaised)), (1, Leaf(Task::HeroIsSeen))]), Leaf(Task::AlertTheNearest)]);

pub fn think(battle: &mut Battle, is_alarmed: bool) {
    let hero = battle.hero().position;
    let is_unaware = |foe: &&Fighter| !foe.ai.is_alert && foe.state != State::Asleep && foe.traits.speed > 0.0;
    TREE.run(&mut |task| match task {
        Task::AlarmIsRaised => is_alarmed.into(),
        Task::HeroIsSeen => {
            let sees = |foe: &Fighter| foe.position.distance(hero) < SIGHT && battle.ground.can_see(foe.position, hero);
            battle.foes().filter(is_unaware).any(sees).into()
        }
        Task::AlertTheNearest => {
            let serial = nearest(battle.foes().filter(is_unaware), hero).map(|foe| foe.serial);
            serial.map(|serial| alert(battle, serial)).is_some().into()
        }
    });
}

/// Alerts a foe, and wakes it if it was asleep.
pub fn alert(battle: &mut Battle, serial: u32) {
    for foe in battle.fighters.iter_mut().filter(|fighter| fighter.serial == serial) {
        foe.ai.is_alert = true;
        if foe.state == State::Asleep {
            foe.enter(State::Free, battle.now);
        }
        battle.events.push(Feedback::Alert(foe.who()).into());
    }
}

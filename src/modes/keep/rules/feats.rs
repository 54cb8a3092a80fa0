//! Tracks which basic moves the hero has pulled off, for the lesson. No rule reads this. It is part of the game's state
//! so that a continued game still knows it.

use super::battle::Battle;
use super::event::{Exposure, Feedback, KeepEvent};
use crate::engine::sim::{Tick, Ticks};

const METRES_OF_A_WALK: f32 = 2.0;
/// A dodge has worked if the hero is still unhurt this long after the blow was due.
const DODGE_PROOF: Ticks = Ticks(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Walk,
    Ambush,
    Chain,
    Dodge,
    Parry,
    Skill,
}

#[derive(Default)]
pub struct Feats {
    /// The array is indexed by `Feat`.
    done: [bool; Feat::ALL.len()],
    /// When a dodge away from a blow will count as a success.
    safe_at: Option<Tick>,
}

impl Feat {
    pub const ALL: [Self; 6] = [Self::Walk, Self::Ambush, Self::Chain, Self::Dodge, Self::Parry, Self::Skill];
}

impl Feats {
    pub fn has(&self, feat: Feat) -> bool {
        self.done[feat as usize]
    }

    /// Looks for feats in the tick that has just been played.
    pub fn watch(&mut self, battle: &Battle) {
        for event in &battle.events {
            if let Some(feat) = self.feat_in(event, battle) {
                self.done[feat as usize] = true;
            }
        }
        self.done[Feat::Walk as usize] |= battle.hero().walked >= METRES_OF_A_WALK;
        self.done[Feat::Dodge as usize] |= self.safe_at.take_if(|safe_at| battle.now >= *safe_at).is_some();
    }

    fn feat_in(&mut self, event: &KeepEvent, battle: &Battle) -> Option<Feat> {
        match *event {
            KeepEvent::Hit { target: who, .. } | KeepEvent::Guard { who, .. } if who.kind.is_hero() => {
                self.safe_at = None;
                None
            }
            KeepEvent::Feedback(Feedback::Roll(who)) if who.kind.is_hero() => {
                let (place, body_radius) = (who.position, battle.hero().traits.radius);
                let blows = battle.threats().filter(|mark| mark.zone.touches(place, body_radius));
                self.safe_at = blows.map(|mark| mark.reaches(place, body_radius) + DODGE_PROOF).min().or(self.safe_at);
                None
            }
            KeepEvent::Dodge { who } if who.kind.is_hero() => Some(Feat::Dodge),
            KeepEvent::Parry { who } if who.kind.is_hero() => Some(Feat::Parry),
            KeepEvent::Hit { who: Some(who), on: Exposure::Sleeper, .. } if who.kind.is_hero() => Some(Feat::Ambush),
            KeepEvent::Windup { who: Some(who), kind } if who.kind.is_hero() => {
                let tuning = &battle.moves[&kind];
                if tuning.energy > 0.0 { Some(Feat::Skill) } else { tuning.next.is_none().then_some(Feat::Chain) }
            }
            _ => None,
        }
    }
}

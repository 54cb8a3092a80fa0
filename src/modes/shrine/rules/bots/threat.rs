//! The coming rounds, summarised for a bot.

use crate::modes::shrine::rules::game::ShrineDefence;
use crate::modes::shrine::rules::phase::Phase;

/// Each round weighs this share of the round before it.
const DISCOUNT: f32 = 0.55;
/// The list is capped so that a level with very many groups takes no longer to plan for.
const MOST_THREATS: usize = 48;

/// The foes of one group that take one route.
#[derive(Clone, Copy)]
pub struct Threat {
    pub route: usize,
    pub flies: bool,
    pub count: f32,
    /// The seconds between one foe and the next.
    pub gap: f32,
    /// The health of one foe, plus that of the foes that it splits into.
    pub health: f32,
    pub armour: f32,
    pub speed: f32,
    /// The lives at stake, discounted for a round that is farther off.
    pub weight: f32,
}

/// The threats of the round that is in progress or about to begin, and of later ones, up to `rounds` rounds in all.
pub fn upcoming(game: &ShrineDefence, rounds: usize) -> Vec<Threat> {
    let (level, foe_tunings) = (game.level(), &game.tuning().foes);
    let past = game.round() - u32::from(game.phase() == Phase::Defend);
    let (mut threats, mut urgency) = (Vec::new(), 1.0);
    for (round, groups) in (past + 1..).zip(&level.rounds[past as usize..]).take(rounds) {
        for group in groups {
            let foe_tuning = &foe_tunings[&group.kind];
            let brood = foe_tuning.splits.map_or(0, |brood| brood.count * foe_tunings[&brood.into].health);
            let routes = group.route.map_or(0..level.routes.len(), |route| route as usize - 1..route as usize);
            let share = group.count as f32 / routes.len() as f32;
            threats.extend(routes.map(|route| Threat {
                route,
                flies: foe_tuning.flies,
                count: group.count as f32,
                gap: (group.gap.unwrap_or(foe_tuning.gap).0 as f32).max(0.1),
                health: (foe_tuning.health + brood) as f32 * game.strength(round),
                armour: foe_tuning.armour,
                speed: foe_tuning.speed,
                weight: urgency * share * foe_tuning.lives as f32,
            }));
        }
        urgency *= DISCOUNT;
    }
    threats.truncate(MOST_THREATS);
    threats
}

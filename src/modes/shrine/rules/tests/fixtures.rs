//! Small levels and a simple tuning with round numbers, so that retuning the game breaks no test.

use super::*;
use crate::engine::sim::Degrees;
use crate::modes::shrine::rules::powers::{CutTuning, Powers, WardTuning};
use crate::modes::shrine::rules::setup::Setup;
use crate::modes::shrine::rules::tuning::{Ability, Brood, FoeTuning, Healing, Phases, PropTuning, Rage, Trade};

pub const LAWN: [&str; 5] = ["............."; 5];
/// This cell is beside the middle of the road. A tower on it covers the road from 4.8 to 8.2.
pub const POST: Cell = Cell(6, 1);

const POWERS: Powers = Powers {
    cut: CutTuning {
        recharge: Seconds(20.0),
        windup: Seconds(0.2),
        reach: 3.0,
        spread: Degrees(30.0),
        damage: 60,
        throw: 2,
        daze: Seconds(1.0),
    },
    ward: WardTuning { recharge: Seconds(20.0), lasts: Seconds(4.0), radius: 1.0 },
};

/// The gate and the shrine are at the two ends of the middle row.
pub fn level(kind: RouteKind, map: &[&str], rounds: &[&[Group]]) -> Level {
    let middle = map.len() as i16 / 2;
    Level {
        version: Level::VERSION,
        name: "Stage".into(),
        season: Season::Spring,
        purse: 1000,
        lives: 20,
        growth: 0,
        map: map.iter().map(|&row| row.into()).collect(),
        shrine: Cell(map[0].len() as i16 - 1, middle),
        landmark: None,
        routes: vec![Route { kind, gate: Cell(0, middle), waypoints: Vec::new() }],
        rounds: rounds.iter().map(|groups| groups.to_vec()).collect(),
    }
}

/// One round, on a straight road of twelve steps.
pub fn road(groups: &[Group]) -> Level {
    level(RouteKind::Road, &LAWN, &[groups])
}

pub fn one(kind: FoeKind, at: f64) -> Group {
    Group { at: Some(Seconds(at)), ..many(kind, 1, 1.0) }
}

pub fn many(kind: FoeKind, count: u32, gap: f64) -> Group {
    Group { kind, count, route: None, at: None, gap: Some(Seconds(gap)) }
}

pub fn built_in(number: usize) -> Level {
    serde_json::from_str(BUILT_IN[number - 1]).unwrap()
}

/// The built-in tuning, with no charms.
pub fn built_in_tuning(level: Level) -> Tuning {
    Tuning { setup: Some(Setup::of(level, None)), ..test_game::tuning::<ShrineDefence>() }
}

/// The built-in tuning on a built-in level, as a trial needs it.
pub fn numbered(number: usize) -> Tuning {
    Tuning { setup: Some(Setup::of(built_in(number), Some(number as u32))), ..test_game::tuning::<ShrineDefence>() }
}

pub fn simple_tuning(level: Level) -> Tuning {
    let mut tuning = Tuning {
        phases: Phases { build: Seconds(60.0), repair: Seconds(10.0), most_call_bonus: 20 },
        trade: Trade { refund: 0.7, repair: 0.6, repair_between_rounds: 0.2 },
        rage: Rage { turns: 3, speed: 1.5, damage: 3.0 },
        charms: Charm::ALL.map(|charm| (charm, 0.1)).into(),
        towers: TowerKind::ALL.map(|kind| (kind, [1, 2, 3].map(|rank| tier(kind, rank)))).into(),
        foes: FoeKind::ALL.map(|kind| (kind, foe_tuning(kind))).into(),
        props: PropKind::ALL.map(|kind| (kind, PropTuning { health: 30, bounty: 25 })).into(),
        powers: Some(POWERS),
        ..built_in_tuning(level)
    };
    tuning.rewards.star_lives = [0.5, 0.9];
    tuning
}

fn tier(kind: TowerKind, rank: u32) -> Tier {
    let (cost, health, damage) = (100 * rank, 100 * rank, 10 * rank);
    let plain = Tier { cost, health, damage, range: 2.0, reload: Seconds(1.0), ..Tier::default() };
    match kind {
        Archer => plain,
        Lantern => Tier { splash: 1.0, burn: 2, lasts: Seconds(1.5), reload: Seconds(4.0), ..plain },
        Taiko => Tier { damage: 1, slow: 0.5, lasts: Seconds(1.2), ..plain },
        Fox => Tier { splash: 0.3, ..plain },
        Fence => Tier { cost: 10 * rank, health: 30 * rank, damage: rank, range: 1.05, ..plain },
    }
}

fn foe_tuning(kind: FoeKind) -> FoeTuning {
    let plain =
        FoeTuning { health: 100, speed: 1.0, bounty: 5, lives: 1, gap: Seconds(1.0), blow: 10, ..FoeTuning::default() };
    let ability = Ability { every: Seconds(1.0), reach: 1.2 };
    match kind {
        Oni | Chick => plain,
        Imp => FoeTuning { health: 50, speed: 2.0, ..plain },
        Ironclad => FoeTuning { armour: 0.8, ..plain },
        Saucer => FoeTuning { flies: true, ..plain },
        Breaker => FoeTuning { health: 500, blow: 50, wrecks: Some(ability), ..plain },
        Daruma => FoeTuning { health: 10, splits: Some(Brood { into: Chick, count: 3 }), ..plain },
        Tanuki => FoeTuning { heals: Some(Healing { ability, amount: 4 }), ..plain },
        Giant => FoeTuning { health: 1000, lives: 5, steadfast: true, ..plain },
    }
}

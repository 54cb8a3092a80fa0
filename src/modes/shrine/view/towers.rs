//! The towers and their forks as puppets.

use glam::{Affine2, FloatExt, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, ease_out, phase, progress, wave};
use crate::modes::shrine::rules::{Design, Fork, TowerKind};
use crate::world::characters::Puppet;

include_data!("shrine/poses/towers");

/// Towers are drawn a little smaller than their cells, so that those behind them show.
pub const TOWER_SCALE: f32 = 0.92;
/// A puppet has room for only so many parts.
const MOST_TAILS: u8 = 9;

#[derive(Clone, Copy)]
pub struct Pose {
    /// The direction of whatever the tower last attacked.
    pub facing: Vec2,
    pub since_attack: f32,
    pub time: f64,
}

fn look(Design { kind, tier, fork }: Design) -> TowerLook {
    let (body, extra, joint) = match (fork, kind) {
        (Some(Fork::Volley), _) => return VOLLEY,
        (Some(Fork::Matchlock), _) => return MATCHLOCK,
        (Some(Fork::Wildfire), _) => return WILDFIRE,
        (Some(Fork::Fireworks), _) => return FIREWORKS,
        (Some(Fork::Thunder), _) => return THUNDER,
        (Some(Fork::Festival), _) => return FESTIVAL,
        (Some(Fork::Ninetails), _) => return NINETAILS,
        (Some(Fork::Moon), _) => return MOON,
        (None, TowerKind::Archer) => (ARCHER_PARTS[tier], Some(ARCHER_RAIL_PARTS[tier]), ARCHER_WAIST[tier]),
        (None, TowerKind::Lantern) => (LANTERN_PARTS[tier], None, FLAME[tier]),
        (None, TowerKind::Taiko) => (TAIKO_PARTS[tier], None, GRIP[tier]),
        (None, TowerKind::Fox) => (FOX_PARTS[tier], Some(Part::TOWER_FOX_TAIL), TAIL_ROOT[tier]),
        (None, TowerKind::Fence) => (FENCE_PARTS[tier], None, Vec2::ZERO),
    };
    TowerLook { body, extra, joint }
}

/// A tower at rest.
pub fn portrait(design: Design, time: f64) -> Puppet {
    puppet(design, Pose { facing: Vec2::X, since_attack: f32::MAX, time })
}

/// Where a tower's attack starts, measured from its foot.
pub fn muzzle(design: Design, facing: Vec2) -> Vec2 {
    match design.kind {
        TowerKind::Archer => look(design).joint - vec2(0.0, 9.0),
        TowerKind::Fox => FOX_MOUTH[design.tier] * vec2(facing.x.signum(), 1.0),
        TowerKind::Lantern | TowerKind::Taiko | TowerKind::Fence => look(design).joint - vec2(0.0, 14.0),
    }
}

pub fn puppet(design: Design, Pose { facing, since_attack, time }: Pose) -> Puppet {
    let (mut puppet, TowerLook { body, extra, joint }) = (Puppet::default(), look(design));
    let recoil = 1.0 - ease_out(progress(since_attack, 0.0, 0.35));
    let squash = |depth: f32| Affine2::IDENTITY.stretched(1.0 + depth * recoil, 1.0 - depth * recoil);
    let turned_to_face = |placement: Affine2| placement.stretched(facing.x.signum(), 1.0);
    match design.kind {
        TowerKind::Archer => {
            let (places, size, [man, weapon]): (&[f32], _, _) = match design.fork {
                Some(Fork::Volley) => (&[-24.0, 24.0, 0.0], 0.82, [Part::TOWER_ARCHER_MAN, Part::TOWER_ARCHER_BOW]),
                Some(_) => (&[0.0], 1.1, [Part::FORK_GUNNER, Part::FORK_GUN]),
                None => (&[0.0], 1.0, [Part::TOWER_ARCHER_MAN, Part::TOWER_ARCHER_BOW]),
            };
            let waists = places.iter().map(|&x| {
                let waist = turned_to_face(at(joint).moved(x, 0.0)).scaled(size);
                waist.moved(0.0, wave(phase(time, 0.6) + x / 70.0)).turned(-9.0 * recoil)
            });
            let elevation = vec2(facing.x.abs(), facing.y).to_angle().to_degrees() * progress(since_attack, 2.0, 1.4);
            puppet.add(body, Affine2::IDENTITY);
            waists.clone().for_each(|waist| puppet.add(man, waist));
            extra.into_iter().for_each(|rail| puppet.add(rail, Affine2::IDENTITY));
            waists.for_each(|it| {
                puppet.add(weapon, it.moved(5.0, -9.0).turned(0.7 * elevation).moved(-6.0 * recoil, 0.0))
            });
        }
        TowerKind::Lantern => {
            // The lantern throws its flame, which then grows back.
            let (grown, flicker) =
                (0.35_f32.lerp(1.0, progress(since_attack, 0.1, 1.1)), 0.07 * wave(phase(time, 2.2)));
            let flames: &[(f32, f32)] = match design.fork {
                Some(Fork::Wildfire) => &[(-19.0, 1.0), (19.0, 1.0), (0.0, 1.75)],
                Some(_) => &[],
                None => &[(0.0, 1.0)],
            };
            puppet.add(body, squash(if flames.is_empty() { 0.18 } else { 0.08 }));
            for &(x, size) in flames {
                let root = (squash(0.08) * at(joint)).moved(x, 0.0).turned(0.7 * x).scaled(size);
                puppet.add(Part::TOWER_FLAME, root.stretched(grown - flicker, grown + flicker));
            }
        }
        TowerKind::Taiko => {
            puppet.add(body, squash(0.1));
            for side in [-1.0, 1.0] {
                let rest = 15.0 + 6.0 * wave(phase(time, 0.9) + side / 4.0);
                puppet.add(Part::TOWER_STICK, at(joint * vec2(side, 1.0)).turned(side * rest.lerp(-55.0, recoil)));
            }
        }
        TowerKind::Fox => {
            let (angles, length) = match design.fork {
                Some(Fork::Ninetails) => (NINE_TAILS, 1.25),
                Some(_) => (MOON_TAILS, 1.15),
                None => (TAILS[design.tier], 1.0),
            };
            let stance = turned_to_face(squash(0.05));
            for ((lag, angle), tail) in (0..MOST_TAILS).zip(angles).zip(extra.into_iter().cycle()) {
                let wag = (4.0 + 10.0 * recoil) * wave(phase(time, 0.5) - 0.12 * f32::from(lag));
                puppet.add(tail, (stance * at(joint)).turned(angle + wag).scaled(length + 0.15 * recoil));
            }
            puppet.add(body, stance);
        }
        TowerKind::Fence => puppet.add(body, squash(-0.12).moved(0.0, -8.0)),
    }
    puppet
}

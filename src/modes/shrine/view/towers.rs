//! The five structures as puppets.

use glam::{Affine2, FloatExt, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::data::include_data;
use crate::engine::graphics::motion::{Placement, at, ease_out, phase, progress, wave};
use crate::modes::shrine::rules::TowerKind;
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

/// A tower at rest.
pub fn portrait(kind: TowerKind, tier: usize, time: f64) -> Puppet {
    puppet(kind, tier, Pose { facing: Vec2::X, since_attack: f32::MAX, time })
}

/// Where a tower's attack starts, measured from its foot.
pub fn muzzle(kind: TowerKind, tier: usize, facing: Vec2) -> Vec2 {
    match kind {
        TowerKind::Archer => ARCHER_WAIST[tier] - vec2(0.0, 9.0),
        TowerKind::Fox => FOX_MOUTH[tier] * vec2(facing.x.signum(), 1.0),
        TowerKind::Lantern | TowerKind::Taiko | TowerKind::Fence => FLAME[tier] - vec2(0.0, 14.0),
    }
}

pub fn puppet(kind: TowerKind, tier: usize, Pose { facing, since_attack, time }: Pose) -> Puppet {
    let mut puppet = Puppet::default();
    let recoil = 1.0 - ease_out(progress(since_attack, 0.0, 0.35));
    let squash = |depth: f32| Affine2::IDENTITY.stretched(1.0 + depth * recoil, 1.0 - depth * recoil);
    let turned_to_face = |placement: Affine2| placement.stretched(facing.x.signum(), 1.0);
    match kind {
        TowerKind::Archer => {
            let man = turned_to_face(at(ARCHER_WAIST[tier])).moved(0.0, wave(phase(time, 0.6))).turned(-9.0 * recoil);
            let elevation = vec2(facing.x.abs(), facing.y).to_angle().to_degrees() * progress(since_attack, 2.0, 1.4);
            puppet.add(ARCHER_PARTS[tier], Affine2::IDENTITY);
            puppet.add(Part::TOWER_ARCHER_MAN, man);
            let rail = ARCHER_RAIL_PARTS[tier];
            puppet.add(rail, Affine2::IDENTITY);
            puppet.add(Part::TOWER_ARCHER_BOW, man.moved(5.0, -9.0).turned(0.7 * elevation).moved(-6.0 * recoil, 0.0));
        }
        TowerKind::Lantern => {
            // The lantern throws its flame, which then grows back.
            let (grown, flicker) =
                (0.35_f32.lerp(1.0, progress(since_attack, 0.1, 1.1)), 0.07 * wave(phase(time, 2.2)));
            puppet.add(LANTERN_PARTS[tier], squash(0.08));
            puppet.add(Part::TOWER_FLAME, (squash(0.08) * at(FLAME[tier])).stretched(grown - flicker, grown + flicker));
        }
        TowerKind::Taiko => {
            puppet.add(TAIKO_PARTS[tier], squash(0.1));
            for side in [-1.0, 1.0] {
                let rest = 15.0 + 6.0 * wave(phase(time, 0.9) + side / 4.0);
                puppet.add(Part::TOWER_STICK, at(GRIP[tier] * vec2(side, 1.0)).turned(side * rest.lerp(-55.0, recoil)));
            }
        }
        TowerKind::Fox => {
            let body = turned_to_face(squash(0.05));
            for (lag, angle) in (0..MOST_TAILS).zip(TAILS[tier]) {
                let wag = (4.0 + 10.0 * recoil) * wave(phase(time, 0.5) - 0.12 * f32::from(lag));
                puppet.add(
                    Part::TOWER_FOX_TAIL,
                    (body * at(TAIL_ROOT[tier])).turned(angle + wag).scaled(1.0 + 0.15 * recoil),
                );
            }
            puppet.add(FOX_PARTS[tier], body);
        }
        TowerKind::Fence => {
            let part = FENCE_PARTS[tier];
            puppet.add(part, squash(-0.12).moved(0.0, -8.0));
        }
    }
    puppet
}

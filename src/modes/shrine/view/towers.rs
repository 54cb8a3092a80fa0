//! The five structures as puppets.

use glam::{Affine2, FloatExt, Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::motion::{Placement, at, ease_out, phase, progress, wave};
use crate::modes::shrine::rules::TowerKind;
use crate::world::cast::Puppet;

/// For each tier.
const ARCHER_WAIST: [Vec2; 3] = [vec2(0.0, -42.0), vec2(0.0, -42.0), vec2(0.0, -46.0)];
const FLAME: [Vec2; 3] = [vec2(0.0, -22.0), vec2(0.0, -29.0), vec2(0.0, -35.0)];
const GRIP: [Vec2; 3] = [vec2(35.0, -32.0), vec2(37.0, -31.0), vec2(39.0, -33.0)];
const TAIL_ROOT: [Vec2; 3] = [vec2(-10.0, -18.0), vec2(-10.0, -28.0), vec2(-10.0, -34.0)];
const FOX_MOUTH: [Vec2; 3] = [vec2(32.0, -50.0), vec2(34.0, -60.0), vec2(35.0, -67.0)];
const TAILS: [&[f32]; 3] = [&[-40.0], &[-26.0, -50.0, -74.0], &[-24.0, -41.0, -58.0, -75.0, -92.0]];

#[derive(Clone, Copy)]
pub struct Pose {
    /// Towards what it last attacked.
    pub facing: Vec2,
    /// Seconds since then.
    pub since_attack: f32,
    pub time: f64,
}

/// At rest.
pub fn portrait(kind: TowerKind, tier: usize, time: f64) -> Puppet {
    puppet(kind, tier, Pose { facing: Vec2::X, since_attack: f32::MAX, time })
}

/// Where its attack starts, from its foot.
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
            puppet.add([Part::TOWER_ARCHER_1, Part::TOWER_ARCHER_2, Part::TOWER_ARCHER_3][tier], Affine2::IDENTITY);
            puppet.add(Part::TOWER_ARCHER_MAN, man);
            let rail = [Part::TOWER_ARCHER_RAIL_1, Part::TOWER_ARCHER_RAIL_2, Part::TOWER_ARCHER_RAIL_3][tier];
            puppet.add(rail, Affine2::IDENTITY);
            puppet.add(Part::TOWER_ARCHER_BOW, man.moved(5.0, -9.0).turned(0.7 * elevation).moved(-6.0 * recoil, 0.0));
        }
        TowerKind::Lantern => {
            // It throws itself, and grows back.
            let (grown, flicker) =
                (0.35_f32.lerp(1.0, progress(since_attack, 0.1, 1.1)), 0.07 * wave(phase(time, 2.2)));
            puppet.add([Part::TOWER_LANTERN_1, Part::TOWER_LANTERN_2, Part::TOWER_LANTERN_3][tier], squash(0.08));
            puppet.add(Part::TOWER_FLAME, (squash(0.08) * at(FLAME[tier])).stretched(grown - flicker, grown + flicker));
        }
        TowerKind::Taiko => {
            puppet.add([Part::TOWER_TAIKO_1, Part::TOWER_TAIKO_2, Part::TOWER_TAIKO_3][tier], squash(0.1));
            for side in [-1.0, 1.0] {
                let rest = 15.0 + 6.0 * wave(phase(time, 0.9) + side / 4.0);
                puppet.add(Part::TOWER_STICK, at(GRIP[tier] * vec2(side, 1.0)).turned(side * rest.lerp(-55.0, recoil)));
            }
        }
        TowerKind::Fox => {
            let body = turned_to_face(squash(0.05));
            for (lag, angle) in (0_u8..).zip(TAILS[tier]) {
                let wag = (4.0 + 10.0 * recoil) * wave(phase(time, 0.5) - 0.12 * f32::from(lag));
                puppet.add(
                    Part::TOWER_FOX_TAIL,
                    (body * at(TAIL_ROOT[tier])).turned(angle + wag).scaled(1.0 + 0.15 * recoil),
                );
            }
            puppet.add([Part::TOWER_FOX_1, Part::TOWER_FOX_2, Part::TOWER_FOX_3][tier], body);
        }
        TowerKind::Fence => {
            let part = [Part::TOWER_FENCE_1, Part::TOWER_FENCE_2, Part::TOWER_FENCE_3][tier];
            puppet.add(part, squash(-0.12).moved(0.0, -8.0));
        }
    }
    puppet
}

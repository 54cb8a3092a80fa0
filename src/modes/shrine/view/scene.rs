//! Draws the battle from the back row to the front.

use glam::Vec2;

use super::effects::Effects;
use super::foes::{self, FoeLook};
use super::ground::Ground;
use super::positions::Positions;
use super::towers::{self, TOWER_SCALE};
use super::{marks, missiles, samurai, ward};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, SUMI, VERMILION};
use crate::engine::graphics::motion::{Placement, age, hump, overshoot, phase, progress, scatter, wave};
use crate::engine::render::Ink;
use crate::engine::rules::{Outcome, Rules};
use crate::engine::sim::{Handle, Tick};
use crate::modes::shrine::rules::{Foe, ShrineDefence, Target, Tower};

/// One frame of the battle.
pub struct Scene<'a> {
    pub game: &'a ShrineDefence,
    pub ground: Ground<'a>,
    pub effects: &'a Effects,
    /// The foes from the back to the front, each with how far down the map it is.
    pub foes_by_depth: &'a [(f32, Handle)],
    /// How many of the battle's steps the picture is behind the rules.
    pub lag: f32,
}

impl Scene<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let [min, max] = self.ground.projection.reach(canvas.viewport.ui);
        let foes = self.foes_by_depth.iter().filter_map(|&(_, handle)| self.game.foes().get(handle));
        let foes = foes.filter(|foe| foe.position.clamp(min, max) == foe.position);

        missiles::draw_blazes(canvas, self.positions(), self.ground.time);
        ward::draw_seal(canvas, self.positions(), self.ground.time);
        let mut walkers = foes.clone().filter(|foe| !foe.flies()).peekable();
        for cell in self.ground.in_view(canvas) {
            while let Some(foe) = walkers.next_if(|foe| foe.position.y < f32::from(cell.1)) {
                self.draw_foe(canvas, foe);
            }
            match self.game.tower_on(cell) {
                Some(tower) => self.draw_tower(canvas, tower),
                None => self.ground.draw_upright(canvas, cell, self.effects.wobble(cell, self.ground.time)),
            }
        }
        walkers.chain(foes.clone().filter(|foe| foe.flies())).for_each(|foe| self.draw_foe(canvas, foe));
        ward::draw_posts(canvas, self.positions(), self.ground.time);
        missiles::draw(canvas, self.positions());
        self.effects.draw(canvas, &self.ground.projection, self.ground.time);

        for foe in foes {
            let height = FoeLook::of(foe.kind).height;
            marks::draw_health(
                canvas,
                self.positions().foot_of(foe).moved(0.0, -height - 9.0),
                0.62 * height.max(60.0),
                foe.vitals.share(),
            );
        }
        for cell in self.ground.in_view(canvas) {
            if let Some(vitals) = self.game.tower_on(cell).map(|tower| &tower.vitals).or(self.game.prop_on(cell)) {
                marks::draw_health(canvas, self.positions().foot_on(cell).moved(0.0, 9.0), 64.0, vitals.share());
            }
        }
        self.draw_mark(canvas);
        samurai::draw(canvas, self.positions(), self.ground.time);
    }

    pub fn positions(&self) -> Positions<'_> {
        Positions { game: self.game, projection: &self.ground.projection, lag: self.lag }
    }

    fn draw_tower(&self, canvas: &mut Canvas, tower: &Tower) {
        let (time, cell) = (self.ground.time, tower.cell);
        let (facing, since_attack) =
            tower.attacked.map_or((Vec2::X, f32::MAX), |(at, to)| (to - cell.centre(), self.positions().since(at)));
        let risen = overshoot(progress(age(time, self.effects.raised_at(cell)), 0.0, 0.3));
        let foot = self
            .positions()
            .foot_on(cell)
            .turned(self.effects.wobble(cell, time))
            .moved(0.0, -self.victory_hop(Outcome::Won, cell.0 as u32));
        let foot = foot.stretched(TOWER_SCALE * (1.3 - 0.3 * risen), TOWER_SCALE * (0.3 + 0.7 * risen));
        let pose = towers::Pose { facing, since_attack, time: time + f64::from(scatter(cell.0 as u32, cell.1 as u32)) };
        towers::puppet(tower.design(), pose).draw(canvas, foot);
        if self.game.haste_on(cell) > 0.0 {
            let note = foot.moved(-36.0, -12.0 - 8.0 * hump(phase(time, 2.0)));
            canvas.part(Part::FX_NOTE, note, Ink::duotone(VERMILION, GOLD));
        }
        if tower.vitals.share() < 0.5 {
            canvas.part(Part::TOWER_CRACKS, foot.moved(0.0, -16.0), Ink::AS_DRAWN);
        }
    }

    fn draw_foe(&self, canvas: &mut Canvas, foe: &Foe) {
        let (look, time, clock) = (FoeLook::of(foe.kind), self.ground.time, self.game.clock());
        let walked = foe.walked - foe.stride.length() * self.lag.max(0.0);
        // A foe is small as it comes out of the gate.
        let size = 0.45 + 0.55 * progress(walked, 0.0, 0.35).max(f32::from(foe.busy_until > Tick(0)));
        canvas.part(
            Part::FX_SHADOW,
            self.positions().ground_under(foe).scaled(size * look.height / 150.0),
            SUMI.fade(0.22),
        );

        let flinch = foe.hurt_at.map_or(0.0, |at| 0.13 * progress(self.positions().since(at), 0.16, 0.0));
        let faces_left = foe.victim.map_or(foe.faces_left, |cell| cell.centre().x < foe.position.x);
        let foot = self.positions().foot_of(foe).moved(0.0, -self.victory_hop(Outcome::Lost, foe.serial)).scaled(size);
        let swing =
            foe.victim.map(|_| self.positions().since(foe.busy_until - Foe::SWING) / Foe::SWING.seconds() as f32);
        let tumble = self.positions().throw_of(foe).map_or(0.0, |through| 360.0 * through);
        let upright = foot.moved(0.0, -look.height / 2.0).turned(tumble).moved(0.0, look.height / 2.0);
        let placement = upright.stretched((1.0 + flinch) * if faces_left { -1.0 } else { 1.0 }, 1.0 - flinch);
        look.puppet(foes::Pose { walked: walked + scatter(foe.serial, 3), swing }).draw(canvas, placement);

        let beat = phase(time, 2.0) + scatter(foe.serial, 4);
        if foe.burn.at(clock).is_some() {
            for side in [-1.0, 1.0] {
                let flicker = 1.0 + 0.2 * side * wave(beat);
                canvas.part(
                    Part::FX_FLAME,
                    foot.moved(13.0 * side, -look.height * (0.3 + 0.1 * side)).scaled(flicker),
                    Ink::AS_DRAWN,
                );
            }
        }
        if foe.slow.at(clock).is_some() {
            canvas.part(
                Part::FX_NOTE,
                foot.moved(-24.0, 8.0 - look.height).turned(360.0 * phase(time, 0.7)),
                Ink::AS_DRAWN,
            );
        }
        for star in (0..3_u8).filter(|_| clock < foe.dazed_until) {
            let turns = beat + f32::from(star) / 3.0;
            let orbit = foot.moved(22.0 * wave(turns), 7.0 * wave(turns + 0.25) - look.height);
            canvas.part(Part::FX_STAR, orbit.scaled(0.7), Ink::AS_DRAWN);
        }
        if foe.is_enraged() {
            canvas.part(
                Part::FX_GLOW,
                foot.moved(0.0, -look.height / 2.0).scaled(0.9),
                Ink::from(VERMILION.fade(0.5)).glowing(),
            );
            canvas.part(
                Part::FOE_RAGE,
                foot.moved(22.0, 6.0 - look.height).scaled(1.1 + 0.2 * wave(beat)),
                Ink::AS_DRAWN,
            );
        }
    }

    /// The winning side hops when the game ends. This gives the height of one hop, if the game had this `outcome`.
    fn victory_hop(&self, outcome: Outcome, seed: u32) -> f32 {
        if self.game.outcome() != Some(outcome) {
            return 0.0;
        }
        14.0 * hump((phase(self.ground.time, 2.2) + scatter(seed, 5)).fract())
    }

    fn draw_mark(&self, canvas: &mut Canvas) {
        let marked = match self.game.mark().filter(|_| self.game.outcome().is_none()) {
            Some(Target::Foe(handle)) => {
                self.game.foes().get(handle).map(|foe| (self.positions().foot_of(foe), FoeLook::of(foe.kind).height))
            }
            Some(Target::Prop(cell)) => Some((self.positions().foot_on(cell).moved(0.0, 12.0), 76.0)),
            None => None,
        };
        if let Some((foot, height)) = marked {
            marks::draw_mark(canvas, foot, height, self.ground.time);
        }
    }
}

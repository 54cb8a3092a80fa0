//! The battle on its ground, from the back row to the front.

use glam::{Affine2, Vec2};

use super::camera::CELL;
use super::effects::Effects;
use super::foes::{self, ALTITUDE, Look};
use super::ground::{FOOTING, Ground};
use super::{marks, missiles, towers};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{SUMI, VERMILION};
use crate::engine::graphics::motion::{Placement, age, hump, overshoot, phase, progress, scatter, wave};
use crate::engine::render::Ink;
use crate::engine::rules::{Outcome, Rules};
use crate::engine::sim::{Handle, TICKS_PER_SECOND, Tick};
use crate::modes::shrine::rules::{Cell, Foe, ShrineDefence, Target, Tower};

/// Towers are drawn a little smaller than their cells, so that those behind them show.
pub const TOWER_SCALE: f32 = 0.92;
/// Figures lose their edges as they come to cover this share of the screen, which keeps a throng's overdraw under 6.
const THRONG: [f32; 2] = [0.85, 1.05];

/// One frame of the battle.
pub struct Scene<'a> {
    pub game: &'a ShrineDefence,
    pub ground: Ground<'a>,
    pub effects: &'a Effects,
    /// The foes from the back to the front, each with how far down the map it is.
    pub procession: &'a [(f32, Handle)],
    /// How many of the battle's steps the picture is behind the rules.
    pub lag: f32,
}

impl Scene<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let [min, max] = self.ground.lens.reach(canvas.viewport.ui);
        let foes = self.procession.iter().filter_map(|&(_, handle)| self.game.foes().get(handle));
        let foes = foes.filter(|foe| foe.position.clamp(min, max) == foe.position);
        let edges = self.edges(canvas, foes.clone().count());
        let mut walkers = foes.clone().filter(|foe| !foe.flies()).peekable();
        for cell in self.ground.in_view(canvas) {
            while let Some(foe) = walkers.next_if(|foe| foe.position.y < f32::from(cell.1)) {
                self.draw_foe(canvas, foe, edges);
            }
            match self.game.tower_on(cell) {
                Some(tower) => self.draw_tower(canvas, tower, edges),
                None => self.ground.draw_upright(canvas, cell, self.effects.wobble(cell, self.ground.time)),
            }
        }
        walkers.chain(foes.clone().filter(|foe| foe.flies())).for_each(|foe| self.draw_foe(canvas, foe, edges));
        missiles::draw(canvas, self);
        self.effects.draw(canvas, &self.ground.lens, self.ground.time);

        for foe in foes {
            let height = Look::of(foe.kind).height;
            marks::draw_health(
                canvas,
                self.foot_of(foe).moved(0.0, -height - 9.0),
                0.62 * height.max(60.0),
                foe.vitals.share(),
            );
        }
        for cell in self.ground.in_view(canvas) {
            if let Some(vitals) = self.game.tower_on(cell).map(|tower| &tower.vitals).or(self.game.prop_on(cell)) {
                marks::draw_health(canvas, self.foot_on(cell).moved(0.0, 9.0), 64.0, vitals.share());
            }
        }
        self.draw_mark(canvas);
    }

    /// Seconds of the battle's own time.
    pub fn since(&self, moment: Tick) -> f32 {
        (self.game.clock().since(moment).0 as f32 - self.lag).max(0.0) / TICKS_PER_SECOND as f32
    }

    pub fn foot_on(&self, cell: Cell) -> Affine2 {
        self.ground.lens.upright(cell.centre() + FOOTING)
    }

    pub fn foot_of(&self, foe: &Foe) -> Affine2 {
        self.ground_under(foe).moved(0.0, if foe.flies() { -ALTITUDE } else { 0.0 })
    }

    fn ground_under(&self, foe: &Foe) -> Affine2 {
        self.ground.lens.upright(foe.position - foe.stride * self.lag.max(0.0) + foes::lane(foe.serial))
    }

    /// A foe counts as covering one cell, and a tower two.
    fn edges(&self, canvas: &Canvas, foes: usize) -> f32 {
        let towers = self.ground.in_view(canvas).filter(|&cell| self.game.field().tower_on(cell).is_some()).count();
        let (lens, screen) = (&self.ground.lens, canvas.viewport.ui);
        let cell = lens.upright(lens.point(screen.centre())).matrix2.determinant() * CELL * CELL;
        progress((foes + 2 * towers) as f32 * cell / screen.size().element_product(), THRONG[1], THRONG[0])
    }

    fn draw_tower(&self, canvas: &mut Canvas, tower: &Tower, edges: f32) {
        let (time, cell) = (self.ground.time, tower.cell);
        let (facing, since_attack) =
            tower.attacked.map_or((Vec2::X, f32::MAX), |(at, to)| (to - cell.centre(), self.since(at)));
        let risen = overshoot(progress(age(time, self.effects.raised_at(cell)), 0.0, 0.3));
        let foot = self
            .foot_on(cell)
            .turned(self.effects.wobble(cell, time))
            .moved(0.0, -self.jig(Outcome::Won, cell.0 as u32));
        let foot = foot.stretched(TOWER_SCALE * (1.3 - 0.3 * risen), TOWER_SCALE * (0.3 + 0.7 * risen));
        let pose = towers::Pose { facing, since_attack, time: time + f64::from(scatter(cell.0 as u32, cell.1 as u32)) };
        towers::puppet(tower.kind, tower.tier, pose).draw_edged(canvas, foot, edges);
        if tower.vitals.share() < 0.5 {
            canvas.part(Part::TOWER_CRACKS, foot.moved(0.0, -16.0), Ink::AS_DRAWN);
        }
    }

    fn draw_foe(&self, canvas: &mut Canvas, foe: &Foe, edges: f32) {
        let (look, time, clock) = (Look::of(foe.kind), self.ground.time, self.game.clock());
        let walked = foe.walked - foe.stride.length() * self.lag.max(0.0);
        // It comes out of the gate small.
        let size = 0.45 + 0.55 * progress(walked, 0.0, 0.35).max(f32::from(foe.busy_until > Tick(0)));
        canvas.part(Part::FX_SHADOW, self.ground_under(foe).scaled(size * look.height / 150.0), SUMI.fade(0.22));

        let flinch = foe.hurt_at.map_or(0.0, |at| 0.13 * progress(self.since(at), 0.16, 0.0));
        let faces_left = foe.victim.map_or(foe.faces_left, |cell| cell.centre().x < foe.position.x);
        let foot = self.foot_of(foe).moved(0.0, -self.jig(Outcome::Lost, foe.serial)).scaled(size);
        let swing = foe.victim.map(|_| self.since(foe.busy_until - Foe::SWING) / Foe::SWING.seconds() as f32);
        let figure = foot.stretched((1.0 + flinch) * if faces_left { -1.0 } else { 1.0 }, 1.0 - flinch);
        look.puppet(foes::Pose { walked: walked + scatter(foe.serial, 3), swing }).draw_edged(canvas, figure, edges);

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

    /// How high something has hopped, if it is on the side that this outcome pleases.
    fn jig(&self, outcome: Outcome, dancer: u32) -> f32 {
        if self.game.outcome() != Some(outcome) {
            return 0.0;
        }
        14.0 * hump((phase(self.ground.time, 2.2) + scatter(dancer, 5)).fract())
    }

    fn draw_mark(&self, canvas: &mut Canvas) {
        let marked = match self.game.mark().filter(|_| self.game.outcome().is_none()) {
            Some(Target::Foe(handle)) => {
                self.game.foes().get(handle).map(|foe| (self.foot_of(foe), Look::of(foe.kind).height))
            }
            Some(Target::Prop(cell)) => Some((self.foot_on(cell).moved(0.0, 12.0), 76.0)),
            None => None,
        };
        if let Some((foot, height)) = marked {
            marks::draw_mark(canvas, foot, height, self.ground.time);
        }
    }
}

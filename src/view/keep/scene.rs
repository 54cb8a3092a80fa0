//! The arena, from back to front.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::camera::{Moment, on_stage};
use super::effects::Effects;
use super::entrance::Entrance;
use super::heroes::Mood;
use super::scenery::Scenery;
use super::{fighters, marks, missiles, props};
use crate::modes::keep::{DOOR, Feature, Fighter, Loot, OniKeep, Phase};
use crate::modes::{Outcome, Rules};
use crate::render::Ink;
use crate::view::art::Part;
use crate::view::canvas::Canvas;
use crate::view::motion::{Placement, age, at, phase, progress, wave};

/// Nothing of a smaller radius than this can hide the hero.
const LARGE: f32 = 0.65;

pub struct Scene<'a> {
    pub game: &'a OniKeep,
    pub effects: &'a Effects,
    pub moment: Moment,
    /// Seconds since the bell was struck.
    pub rung: f32,
    pub calm: bool,
}

/// Whatever stands up from the floor.
enum Upright<'a> {
    Fighter(&'a Fighter),
    Feature(&'a Feature),
    Loot(&'a Loot),
}

impl Scene<'_> {
    pub fn draw(&self, canvas: &mut Canvas) {
        let (game, battle, time) = (self.game, self.game.battle(), self.moment.time);
        let (scenery, mood, entrance) = (Scenery::of(game.stage_number()), self.mood(), Entrance::of(game));
        let door = if game.phase() == Phase::Onward {
            progress(age(time, game.phase_began().seconds()), 0.3, 1.0)
        } else {
            0.0
        };
        let is_entering =
            |fighter: &Fighter| entrance.as_ref().is_some_and(|entrance| entrance.lord.serial == fighter.serial);
        scenery.draw_behind(canvas, door, time);
        props::draw_flat(canvas, battle, time);
        self.effects.draw_on_the_floor(canvas, time);
        if mood == Mood::Fighting {
            game.summonses().iter().for_each(|summons| props::draw_summons(canvas, summons, time));
            missiles::draw_traps(canvas, battle, time);
            marks::draw(canvas, game, time);
        }
        for fighter in battle.fighters.iter().filter(|fighter| !is_entering(fighter)) {
            fighters::draw_shadow(canvas, fighter, self.moment);
        }
        for (_, upright) in self.uprights() {
            match (upright, &entrance) {
                (Upright::Fighter(fighter), Some(entrance)) if is_entering(fighter) => entrance.draw_lord(canvas, time),
                (Upright::Fighter(fighter), _) => fighters::draw(canvas, fighter, mood, self.moment, self.calm),
                (Upright::Feature(feature), _) => props::draw_standing(canvas, feature, scenery.cover, self.rung),
                (Upright::Loot(loot), _) => props::draw_loot(canvas, loot, time),
            }
        }
        if self.hero_is_hidden() {
            fighters::draw_ghost(canvas, battle.hero(), mood, self.moment);
        }
        scenery.draw_before(canvas, time);
        if mood == Mood::Fighting {
            missiles::draw(canvas, battle, time);
        }
        if game.outcome().is_none() {
            battle.fighters.iter().for_each(|fighter| fighters::draw_signs(canvas, fighter, self.moment));
        }
        self.effects.draw_in_the_air(canvas, time);
        if door > 0.0 {
            point_at(canvas, on_stage(DOOR) - Vec2::Y * 70.0, time);
        }
    }

    fn mood(&self) -> Mood {
        match (self.game.outcome(), self.game.phase()) {
            (_, Phase::Cleared { .. } | Phase::Choosing(_)) => Mood::Triumphant,
            (Some(Outcome::Lost), _) => Mood::Beaten,
            (Some(_), _) | (_, Phase::Opening { .. }) => Mood::Waiting,
            (None, Phase::Fight | Phase::Onward) => Mood::Fighting,
        }
    }

    /// With how near each is, the farthest first.
    fn uprights(&self) -> ArrayVec<(f32, Upright<'_>), 176> {
        let battle = self.game.battle();
        let fighters = battle.fighters.iter().map(|fighter| (fighter.position.y, Upright::Fighter(fighter)));
        let features = self.screens().map(|feature| (feature.centre().y, Upright::Feature(feature)));
        let loot = battle.loot.iter().map(|loot| (loot.position.y, Upright::Loot(loot)));
        let mut uprights: ArrayVec<_, 176> = fighters.chain(features).chain(loot).collect();
        uprights.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        uprights
    }

    fn screens(&self) -> impl Iterator<Item = &Feature> {
        self.game.battle().ground.features.iter().filter(|feature| feature.kind.stops_shots())
    }

    fn hero_is_hidden(&self) -> bool {
        let battle = self.game.battle();
        let foes = battle.foes().map(|foe| (foe.position, foe.traits.radius));
        foes.chain(self.screens().map(|feature| (feature.centre(), feature.radius))).any(|(centre, radius)| {
            let offset = centre - battle.hero().position;
            radius > LARGE && offset.x.abs() < radius && (0.0..3.0 * radius).contains(&offset.y)
        })
    }
}

/// A bobbing arrow, over a point of the stage.
pub fn point_at(canvas: &mut Canvas, point: Vec2, time: f64) {
    canvas.part(Part::SIGN_ARROW, at(point).moved(0.0, 10.0 * wave(phase(time, 1.4))), Ink::AS_DRAWN);
}

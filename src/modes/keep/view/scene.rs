//! Draws the arena from back to front.

use arrayvec::ArrayVec;
use glam::Vec2;

use super::camera::{FrameTime, in_scene};
use super::effects::Effects;
use super::entrance::Entrance;
use super::heroes::Mood;
use super::scenery::Scenery;
use super::{fighters, marks, missiles, props};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, age, at, phase, progress, wave};
use crate::engine::graphics::viewport::SCENE;
use crate::engine::render::Ink;
use crate::engine::rules::{Outcome, Rules};
use crate::modes::keep::rules::{Battle, DOOR, Feature, Fighter, Loot, OniKeep, Phase};

/// No foe of a smaller radius than this can hide the hero.
const LARGE: f32 = 0.65;

pub struct Scene<'a> {
    pub game: &'a OniKeep,
    pub effects: &'a Effects,
    pub moment: FrameTime,
    /// Seconds since the bell was struck.
    pub rung: f32,
    pub calm: bool,
    /// Whether the hero has left the arena to stand beside the results.
    pub is_over: bool,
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
        let has_left = |fighter: &Fighter| self.is_over && fighter.kind.is_hero();
        // Every other arena is the mirror of the last.
        let side = if game.arena_number() % 2 == 0 { -1.0 } else { 1.0 };
        let mirror = at(SCENE / 2.0).stretched(side, 1.0).moved(-SCENE.x / 2.0, -SCENE.y / 2.0);
        canvas.within(mirror, |canvas| scenery.draw_behind(canvas, door, time));
        props::draw_flat(canvas, battle, time);
        self.effects.draw_on_the_floor(canvas, time);
        if mood == Mood::Fighting {
            game.pending_spawns().iter().for_each(|summons| props::draw_summons(canvas, summons, time));
            missiles::draw_traps(canvas, battle, time);
            marks::draw(canvas, game, time);
        }
        for fighter in battle.fighters.iter().filter(|fighter| !is_entering(fighter) && !has_left(fighter)) {
            fighters::draw_shadow(canvas, fighter, self.moment);
        }

        for (_, upright) in self.uprights() {
            match (upright, &entrance) {
                (Upright::Fighter(fighter), Some(entrance)) if is_entering(fighter) => entrance.draw_lord(canvas, time),
                (Upright::Fighter(fighter), _) if has_left(fighter) => {}
                (Upright::Fighter(fighter), _) => fighters::draw(canvas, fighter, mood, self.moment, self.calm),
                (Upright::Feature(feature), _) => {
                    let opacity = 1.0 - 0.55 * self.hides_the_hero(feature.centre(), feature.radius);
                    props::draw_standing(canvas, feature, scenery.cover, self.rung, opacity);
                }
                (Upright::Loot(loot), _) => props::draw_loot(canvas, loot, time),
            }
        }
        let is_in_the_way =
            |foe: &Fighter| foe.traits.radius > LARGE && self.hides_the_hero(foe.position, foe.traits.radius) > 0.5;
        if !self.is_over && battle.foes().any(is_in_the_way) {
            fighters::draw_ghost(canvas, battle.hero(), mood, self.moment);
        }
        scenery.draw_in_front(canvas, time);
        if mood == Mood::Fighting {
            marks::draw_through(canvas, game);
            missiles::draw(canvas, battle, time);
        }
        if game.outcome().is_none() {
            battle.fighters.iter().for_each(|fighter| fighters::draw_signs(canvas, fighter, self.moment));
        }
        self.effects.draw_in_the_air(canvas, time);
        if door > 0.0 {
            point_at(canvas, in_scene(DOOR) - Vec2::Y * 70.0, time);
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

    /// Everything that stands, with its y on the floor, from the farthest to the nearest.
    fn uprights(&self) -> ArrayVec<(f32, Upright<'_>), { Battle::MOST_THINGS }> {
        let battle = self.game.battle();
        let fighters = battle.fighters.iter().map(|fighter| (fighter.position.y, Upright::Fighter(fighter)));
        let screens = battle.ground.features.iter().filter(|feature| feature.kind.stops_shots());
        let features = screens.map(|feature| (feature.centre().y, Upright::Feature(feature)));
        let loot = battle.loot.iter().map(|loot| (loot.position.y, Upright::Loot(loot)));
        let mut uprights: ArrayVec<_, { Battle::MOST_THINGS }> = fighters.chain(features).chain(loot).collect();
        uprights.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        uprights
    }

    /// How much something that stands at `centre` hides the hero, from 0 to 1.
    fn hides_the_hero(&self, centre: Vec2, radius: f32) -> f32 {
        let offset = (centre - self.game.battle().hero().position) / radius;
        progress(offset.x.abs(), 1.4, 0.9) * progress(offset.y, 0.0, 0.3) * progress(offset.y, 4.0, 3.2)
    }
}

/// Draws a bobbing arrow over a point of the scene.
pub fn point_at(canvas: &mut Canvas, point: Vec2, time: f64) {
    canvas.part(Part::SIGN_ARROW, at(point).moved(0.0, 10.0 * wave(phase(time, 1.4))), Ink::AS_DRAWN);
}

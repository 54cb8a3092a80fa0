//! Draws the arena from back to front.

use arrayvec::ArrayVec;
use glam::{Affine2, Vec2};

use super::camera::FrameTime;
use super::effects::Effects;
use super::entrance::Entrance;
use super::heroes::Mood;
use super::scenery::Scenery;
use super::{ending, fighters, gates, marks, missiles, props};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, age, at, progress};
use crate::engine::graphics::viewport::SCENE;
use crate::engine::rules::{Outcome, Rules};
use crate::modes::keep::rules::{Battle, Feature, Fighter, Loot, OniKeep, Phase};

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
        let phase_age = age(time, game.phase_began().seconds());
        let open = match game.phase() {
            Phase::Onward => progress(phase_age, 0.1, 0.6),
            Phase::Ending { .. } => ending::gate(phase_age),
            _ => 0.0,
        };
        let is_entering =
            |fighter: &Fighter| entrance.as_ref().is_some_and(|entrance| entrance.boss.serial == fighter.serial);
        let is_ending = matches!(game.phase(), Phase::Ending { .. });
        let has_left = |fighter: &Fighter| (self.is_over || is_ending) && fighter.kind.is_hero();
        let has_banks = battle.ground.corner.is_some();
        // Every other arena is the mirror of the last.
        let sides = [at(SCENE.with_y(0.0)).stretched(-1.0, 1.0), Affine2::IDENTITY];
        canvas.within(sides[game.arena_number() as usize % 2], |canvas| {
            scenery.draw_behind(canvas, game.arena_id(), has_banks, time)
        });
        game.gates().into_iter().for_each(|gate| gates::draw(canvas, gate, open, time));
        for side in sides.into_iter().filter(|_| has_banks) {
            canvas.within(side, |canvas| scenery.draw_bank(canvas, time));
        }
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
        let open_gates = game.gates().into_iter().filter(|_| game.phase() == Phase::Onward && open > 0.0);
        open_gates.clone().for_each(|gate| gates::draw_sign(canvas, gate, open, time));

        // A large foe in front of the hero is seen through, and the hero is drawn whole after it.
        let is_in_the_way = |foe: &Fighter| {
            let hides = self.hides_the_hero(foe.position, foe.traits.radius) > 0.5;
            foe.traits.radius > LARGE && hides && mood == Mood::Fighting
        };
        let last_in_the_way = battle.foes().filter(|foe| is_in_the_way(foe)).map(|foe| foe.position.y).reduce(f32::max);
        for (_, upright) in self.uprights(last_in_the_way) {
            // The gates' words go under the hero, but over everything that is behind him.
            if matches!(upright, Upright::Fighter(fighter) if fighter.kind.is_hero()) {
                open_gates.clone().for_each(|gate| gates::draw_label(canvas, gate, game, open));
            }
            match (upright, &entrance) {
                (Upright::Fighter(fighter), Some(entrance)) if is_entering(fighter) => entrance.draw_boss(canvas, time),
                (Upright::Fighter(fighter), _) if has_left(fighter) => {}
                (Upright::Fighter(foe), _) if is_in_the_way(foe) => fighters::draw_faded(canvas, foe, self.moment),
                (Upright::Fighter(fighter), _) => fighters::draw(canvas, fighter, mood, self.moment, self.calm),
                (Upright::Feature(feature), _) => {
                    let opacity = 1.0 - 0.55 * self.hides_the_hero(feature.centre(), feature.radius);
                    props::draw_standing(canvas, feature, scenery.cover, self.rung, opacity);
                }
                (Upright::Loot(_), _) if is_ending => {}
                (Upright::Loot(loot), _) => props::draw_loot(canvas, loot, time),
            }
        }
        if is_ending {
            ending::draw_cast(canvas, Some(battle.hero()).filter(|_| !self.is_over), phase_age, time);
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
    }

    fn mood(&self) -> Mood {
        match (self.game.outcome(), self.game.phase()) {
            (_, Phase::Cleared { .. } | Phase::Choosing(_) | Phase::Ending { .. }) => Mood::Triumphant,
            (Some(Outcome::Lost), _) => Mood::Beaten,
            (Some(_), _) | (_, Phase::Opening { .. }) => Mood::Waiting,
            (None, Phase::Fight | Phase::Onward) => Mood::Fighting,
        }
    }

    /// Everything that stands, with its y on the floor, from the farthest to the nearest. The hero is put just
    /// in front of `hero_after`.
    fn uprights(&self, hero_after: Option<f32>) -> ArrayVec<(f32, Upright<'_>), { Battle::MOST_THINGS }> {
        let battle = self.game.battle();
        let depth = |it: &Fighter| hero_after.filter(|_| it.kind.is_hero()).map_or(it.position.y, f32::next_up);
        let fighters = battle.fighters.iter().map(|fighter| (depth(fighter), Upright::Fighter(fighter)));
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

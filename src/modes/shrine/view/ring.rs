//! The ring of choices around a cell. What costs or removes a tower is shown at the first tap, and done at the second.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::camera::Projection;
use super::{hud, towers};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, GOLD, INDIGO, PINE, ROSE, STONE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, overshoot, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::viewport::ART_TO_UI;
use crate::engine::render::Ink;
use crate::engine::widgets::{disc, price};
use crate::modes::shrine::rules::{Aim, Cell, Command, Design, FlowField, Fork, Refusal, ShrineDefence, TowerKind};

/// A button answers to a touch within this distance of its middle.
const REACH: f32 = 27.0;
const RADIUS: f32 = 58.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Build(TowerKind),
    Upgrade,
    Fork(Fork),
    Repair,
    Sell,
    Aim,
}

pub struct Ring {
    pub cell: Cell,
    pub chosen: Option<Choice>,
    /// What stands in the way of the chosen build or upgrade.
    pub obstacle: Option<Refusal>,
    /// Whether building anything on this cell would block the foes' only way.
    is_the_only_way: bool,
    opened_at: f64,
}

pub type Buttons = ArrayVec<(Choice, Vec2), 5>;

impl Ring {
    /// Gives `None` for a cell on which there is nothing to choose.
    pub fn open(cell: Cell, game: &ShrineDefence, time: f64) -> Option<Self> {
        let ring = Self { cell, chosen: None, obstacle: None, is_the_only_way: false, opened_at: time };
        (!ring.choices(game).is_empty()).then_some(ring)
    }

    /// Keeps the ring up to date with the game. If a build is chosen, `trial` is left with the routes that it would
    /// cause.
    pub fn watch(&mut self, game: &ShrineDefence, trial: &mut FlowField) {
        self.chosen = self.chosen.filter(|chosen| self.choices(game).contains(chosen));
        // A fence stands in for any tower here, because it can be built wherever one can and blocks as much.
        let hindrance = game.check_build(self.cell, TowerKind::Fence, trial).err();
        self.is_the_only_way = hindrance == Some(Refusal::SealsTheWay);
        self.obstacle = self.chosen.and_then(|choice| {
            let hindrance = hindrance.filter(|_| matches!(choice, Choice::Build(_)));
            let ban = self.is_forbidden(choice, game).then_some(Refusal::Forbidden);
            ban.or(hindrance).or(self.is_too_dear(choice, game).then_some(Refusal::TooExpensive))
        });
    }

    /// The buttons go all round the cell, or fan out on whichever side has room.
    pub fn buttons(&self, game: &ShrineDefence, projection: &Projection, safe: Rect) -> Buttons {
        let choices = self.choices(game);
        let room = Rect { min: hud::below(safe).min + REACH, max: safe.max - vec2(REACH, REACH + 3.0) };
        let (centre, count) = (self.centre(projection, safe), choices.len() as f32);
        let arc = |radius: f32, first: f32, step: f32| -> Buttons {
            let place = |turns: f32| centre + vec2(wave(turns), -wave(turns + 0.25)) * radius;
            (0_u8..).zip(&choices).map(|(index, &choice)| (choice, place(first + step * f32::from(index)))).collect()
        };
        let fans = (0..12_u8).map(|wider| RADIUS + 9.0 * f32::from(wider)).flat_map(|radius| {
            let step = (REACH / radius).asin() / std::f32::consts::PI;
            // A fan that points up is best, since the player's hand comes from below.
            let headings = (0..=24_u8).flat_map(|turn| [1.0, -1.0].map(|side| side * f32::from(turn) / 48.0));
            headings.map(move |heading| arc(radius, heading - step * (count - 1.0) / 2.0, step))
        });
        // Two forks stand side by side where the arrow was.
        let first = if matches!(choices.first(), Some(Choice::Fork(_))) { -0.5 / count } else { 0.0 };
        let whole = arc(RADIUS, first, count.recip());
        let fits = |buttons: &Buttons| buttons.iter().all(|&(_, place)| room.contains(place));
        std::iter::once(whole.clone()).chain(fans).find(fits).unwrap_or(whole)
    }

    pub fn choice_at(&self, point: Vec2, game: &ShrineDefence, projection: &Projection, safe: Rect) -> Option<Choice> {
        let buttons = self.buttons(game, projection, safe);
        buttons.into_iter().find(|(_, place)| place.distance(point) <= REACH).map(|(choice, _)| choice)
    }

    pub fn press(&mut self, choice: Choice, game: &ShrineDefence) -> Option<Command> {
        if choice != Choice::Aim && self.coins(choice, game).is_none() {
            return None;
        }
        let is_confirmed = self.chosen.replace(choice) == Some(choice);
        self.command(choice, game).filter(|_| is_confirmed || matches!(choice, Choice::Repair | Choice::Aim))
    }

    fn command(&self, choice: Choice, game: &ShrineDefence) -> Option<Command> {
        Some(match choice {
            Choice::Build(kind) => Command::Build(self.cell, kind),
            Choice::Upgrade => Command::Upgrade(self.cell),
            Choice::Fork(fork) => Command::Fork(self.cell, fork),
            Choice::Sell => Command::Sell(self.cell),
            Choice::Repair => Command::Repair(self.cell),
            Choice::Aim => {
                Command::Aim(self.cell, Aim::ALL[(game.tower_on(self.cell)?.aim as usize + 1) % Aim::ALL.len()])
            }
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &ShrineDefence, projection: &Projection, time: f64) {
        let (safe, opened) = (canvas.viewport.safe, overshoot(progress(age(time, self.opened_at), -0.04, 0.16)));
        let (centre, buttons) = (self.centre(projection, safe), self.buttons(game, projection, safe));
        for (choice, place) in buttons {
            let needs_a_yes = self.chosen == Some(choice) && !matches!(choice, Choice::Aim | Choice::Repair);
            let button = at(centre.lerp(place, opened)).scaled(opened);
            canvas.within(button, |canvas| self.draw_button(canvas, choice, needs_a_yes, game, time));
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, choice: Choice, needs_a_yes: bool, game: &ShrineDefence, time: f64) {
        let (face, coins) = (at(Vec2::ZERO).scaled(1.2), self.coins(choice, game));
        let is_out_of_reach = self.is_the_only_way
            || self.is_forbidden(choice, game)
            || self.is_too_dear(choice, game)
            || choice != Choice::Aim && coins.is_none();
        let icon =
            |canvas: &mut Canvas, part, colour| canvas.part(part, face.moved(0.0, -1.5).scaled(ART_TO_UI), colour);
        let ink = if is_out_of_reach { STONE.mix(SUMI, 0.4) } else { INDIGO };
        let portrait = |canvas: &mut Canvas, design, foot| {
            let ink = if is_out_of_reach { Ink::duotone(SUMI, STONE.mix(WASHI, 0.3)) } else { Ink::AS_DRAWN };
            towers::portrait(design, time).draw_inked(canvas, at(vec2(0.0, foot)).scaled(0.35), ink);
        };
        disc(
            canvas,
            face,
            if is_out_of_reach {
                STONE.mix(WASHI, 0.3)
            } else if needs_a_yes {
                GOLD
            } else {
                WASHI
            },
        );
        match choice {
            _ if needs_a_yes && self.obstacle.is_some() => icon(canvas, Part::ICON_CROSS, DEEP_VERMILION),
            _ if needs_a_yes => icon(canvas, Part::ICON_CHECK, PINE.mix(SUMI, 0.3)),
            Choice::Build(kind) => {
                portrait(canvas, Design::plain(kind, 0), if kind == TowerKind::Fence { 2.0 } else { 9.0 })
            }
            Choice::Fork(fork) => portrait(canvas, Design::forked(fork), 13.0),
            Choice::Upgrade if coins.is_none() => icon(canvas, Part::ICON_CROWN, ink),
            Choice::Upgrade => icon(canvas, Part::ICON_UPGRADE, ink),
            Choice::Repair => icon(canvas, Part::ICON_REPAIR, ink),
            Choice::Sell => icon(canvas, Part::ICON_SELL, ink),
            Choice::Aim => {
                let icons =
                    [Part::ICON_AIM_FIRST, Part::ICON_AIM_NEAREST, Part::ICON_AIM_STRONGEST, Part::ICON_AIM_WEAKEST];
                icon(canvas, icons[game.tower_on(self.cell).map_or(0, |tower| tower.aim as usize)], ink);
            }
        }
        if let Some(coins) = coins {
            let sign = if choice == Choice::Sell { "+" } else { "" };
            price(canvas, vec2(0.0, 21.0), format_args!("{sign}{coins}"), if is_out_of_reach { ROSE } else { GOLD });
        }
    }

    /// The ring is over its cell, unless the cell has been panned out of sight.
    pub fn centre(&self, projection: &Projection, safe: Rect) -> Vec2 {
        let room = hud::below(safe).grown(-12.0);
        projection.place(self.cell.centre()).clamp(room.min, room.max)
    }

    /// A tower's buttons always keep their places, so that a thumb can learn them.
    fn choices(&self, game: &ShrineDefence) -> ArrayVec<Choice, 5> {
        match game.tower_on(self.cell) {
            Some(tower) => {
                let aim = tower.kind.takes_aim().then_some(Choice::Aim);
                let mut forks = game.forks_of(tower).map(|(fork, _)| Choice::Fork(fork)).peekable();
                let upgrade = forks.peek().is_none().then_some(Choice::Upgrade);
                forks.chain(upgrade).chain([Choice::Repair, Choice::Sell]).chain(aim).collect()
            }
            None => TowerKind::ALL
                .into_iter()
                .filter(|&kind| game.field().check_ground(self.cell, kind).is_ok())
                .map(Choice::Build)
                .collect(),
        }
    }

    /// The coins that a choice costs or pays.
    fn coins(&self, choice: Choice, game: &ShrineDefence) -> Option<u32> {
        match choice {
            Choice::Build(kind) => Some(game.tier(kind, 0).cost),
            Choice::Upgrade => game.upgrade_price(game.tower_on(self.cell)?),
            Choice::Fork(fork) => Some(game.stats(Design::forked(fork)).cost),
            Choice::Repair => game.repair_price(game.tower_on(self.cell)?),
            Choice::Sell => Some(game.refund(game.tower_on(self.cell)?)),
            Choice::Aim => None,
        }
    }

    fn is_forbidden(&self, choice: Choice, game: &ShrineDefence) -> bool {
        self.command(choice, game).is_some_and(|command| !game.allows(command))
    }

    fn is_too_dear(&self, choice: Choice, game: &ShrineDefence) -> bool {
        choice != Choice::Sell && self.coins(choice, game).is_some_and(|price| price > game.coins())
    }
}

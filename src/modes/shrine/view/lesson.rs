//! The first level teaches itself. Each hint is offered while it makes sense, until the player has done it. Whoever
//! follows them all wins, since they say what to buy for as long as the game lasts.

use std::cmp::Reverse;

use glam::Vec2;

use super::hud::{self, Button};
use super::ring::{Choice, Ring};
use super::scene::Scene;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::strings::Text;
use crate::modes::shrine::rules::{ActionsUsed, Cell, Pace, Phase, Power, PropKind, ShrineDefence, Target, TowerKind};
use crate::world::teaching::draw_pointing_hand;

/// A hint about the round waits until a foe has walked this many cells.
const WELL_IN_SIGHT: f32 = 2.0;
/// The lesson asks for this many towers before the first round, and for the second number before the first upgrade.
const FIRST_TOWERS: usize = 2;
const TOWERS_BEFORE_UPGRADES: usize = 3;
/// The early call and the pace are left until the player has been through this many rounds.
const FIRST_ROUNDS: u32 = 2;

#[derive(Clone, Copy)]
pub enum Pointer {
    Nothing,
    Power(Power),
    Cell(Cell),
    Choice(Choice),
    Button(Button),
    Foe(u32),
}

pub type Hint = (Text, Pointer);

/// Opening the chest is not required, since it may be out of every tower's range.
pub fn is_finished(game: &ShrineDefence) -> bool {
    let ActionsUsed { building_after_the_start, upgrading, marking_a_foe, calling_early, changing_pace } =
        game.actions_used();
    building_after_the_start && upgrading && marking_a_foe && calling_early && changing_pace
}

/// The lesson works out its step from the game each time, so a saved game goes on from the same step.
pub fn hint(game: &ShrineDefence, ring: Option<&Ring>) -> Option<Hint> {
    ring.map_or_else(|| next_step(game), |ring| in_a_ring(game, ring))
}

impl Pointer {
    pub fn draw(self, canvas: &mut Canvas, scene: &Scene, ring: Option<&Ring>) {
        let (game, projection, safe) = (scene.game, &scene.ground.projection, canvas.viewport.safe);
        let tip: Option<Vec2> = match self {
            Self::Nothing => None,
            Self::Power(power) => Some(hud::power_button(power, safe).at(0.7, 0.7)),
            Self::Cell(cell) => Some(projection.place(cell.centre())),
            Self::Choice(wanted) => ring
                .into_iter()
                .flat_map(|ring| ring.buttons(game, projection, safe))
                .find(|button| button.0 == wanted)
                .map(|button| button.1),
            Self::Button(button) => Some(button.area(safe, game).at(0.5, 0.7)),
            Self::Foe(serial) => game
                .foes()
                .iter()
                .find(|foe| foe.serial == serial)
                .map(|foe| scene.positions().foot_of(foe).moved(0.0, -20.0).translation),
        };
        if let Some(tip) = tip {
            // A hand that pointed from below would hide a choice's price.
            let is_a_choice = matches!(self, Self::Choice(_));
            let hand = if is_a_choice { at(tip).moved(9.0, -5.0).turned(-75.0) } else { at(tip) };
            draw_pointing_hand(canvas, hand.scaled(0.42), 0.5 + 0.5 * wave(phase(scene.ground.time, 1.3)), 1.0);
        }
    }
}

/// The most urgent hint while no ring is open.
fn next_step(game: &ShrineDefence) -> Option<Hint> {
    let in_sight = game.foes().iter().filter(|foe| foe.walked >= WELL_IN_SIGHT).max_by_key(|foe| foe.serial);
    if let (Some(Target::Prop(cell)), Some(_)) = (game.mark(), in_sight) {
        return Some((Text::SHRINE_HINT_UNMARK, Pointer::Cell(cell)));
    }
    purchase(game).or_else(|| match (game.phase(), game.actions_used()) {
        _ if game.pace() == Pace::Held => Some((Text::SHRINE_HINT_GO_ON, Pointer::Button(Button::Hold))),
        (Phase::Build { .. }, _) => Some((Text::SHRINE_HINT_CALL, Pointer::Button(Button::Call))),
        (Phase::Repair { .. }, _) => between_rounds(game),
        (_, ActionsUsed { marking_a_foe: false, .. }) => Some((Text::SHRINE_HINT_MARK, Pointer::Foe(in_sight?.serial))),
        (_, ActionsUsed { changing_pace: false, .. }) if game.round() > FIRST_ROUNDS => {
            in_sight.and(Some((Text::SHRINE_HINT_PACE, Pointer::Button(Button::Hurry))))
        }
        _ => None,
    })
}

/// New archers and upgrades take turns. This gives `None` while there are too few coins for the next.
fn purchase(game: &ShrineDefence) -> Option<Hint> {
    let towers = || game.towers().iter().filter(|tower| tower.kind != TowerKind::Fence);
    let (built, upgrades) = (towers().count(), towers().map(|tower| tower.tier).sum::<usize>());
    let cheapest = towers().filter_map(|tower| Some((game.upgrade_price(tower)?, tower.cell))).min_by_key(|it| it.0);
    let is_time_to_upgrade = built >= TOWERS_BEFORE_UPGRADES + upgrades && game.actions_used().building_after_the_start;
    if let Some((price, cell)) = cheapest.filter(|_| is_time_to_upgrade) {
        let words =
            if game.actions_used().upgrading { Text::SHRINE_HINT_SPEND_ON_UPGRADE } else { Text::SHRINE_HINT_TOWER };
        return (price <= game.coins()).then_some((words, Pointer::Cell(cell)));
    }
    let words = match (game.phase(), built) {
        _ if !can_build(game, TowerKind::Archer) => return None,
        (Phase::Build { .. }, 0) => Text::SHRINE_HINT_PLOT,
        (Phase::Build { .. }, ..FIRST_TOWERS) => Text::SHRINE_HINT_ANOTHER,
        (Phase::Build { .. }, _) => return None,
        _ => Text::SHRINE_HINT_SPEND,
    };
    Some((words, Pointer::Cell(best_plot(game)?)))
}

/// The hand leads through whatever ring is open, or out of it if something more urgent is waiting.
fn in_a_ring(game: &ShrineDefence, ring: &Ring) -> Option<Hint> {
    let is_free = game.field().check_ground(ring.cell, TowerKind::Archer).is_ok();
    match ring.chosen {
        Some(chosen @ Choice::Build(kind)) if is_free && can_build(game, kind) => {
            Some((Text::SHRINE_HINT_CONFIRM, Pointer::Choice(chosen)))
        }
        _ if is_free && can_build(game, TowerKind::Archer) => {
            Some((Text::SHRINE_HINT_ARCHER, Pointer::Choice(Choice::Build(TowerKind::Archer))))
        }
        None | Some(Choice::Upgrade) if game.round() > 0 && can_upgrade(game, ring.cell) => {
            Some((Text::SHRINE_HINT_UPGRADE, Pointer::Choice(Choice::Upgrade)))
        }
        _ => next_step(game).and(Some((Text::SHRINE_HINT_CLOSE, Pointer::Cell(ring.cell)))),
    }
}

fn between_rounds(game: &ShrineDefence) -> Option<Hint> {
    if !game.actions_used().calling_early && game.round() >= FIRST_ROUNDS {
        return Some((Text::SHRINE_HINT_EARLY, Pointer::Button(Button::Call)));
    }
    let mut in_range = game.towers().iter().flat_map(|it| around(game, it.cell, game.stats(it.design()).range));
    let chest = in_range.find(|&cell| game.field().prop_on(cell) == Some(PropKind::Chest))?;
    game.mark().is_none().then_some((Text::SHRINE_HINT_CHEST, Pointer::Cell(chest)))
}

fn can_build(game: &ShrineDefence, kind: TowerKind) -> bool {
    game.tier(kind, 0).cost <= game.coins()
}

fn can_upgrade(game: &ShrineDefence, cell: Cell) -> bool {
    game.tower_on(cell).and_then(|tower| game.upgrade_price(tower)).is_some_and(|price| price <= game.coins())
}

/// The free plot from which an archer reaches the most road.
fn best_plot(game: &ShrineDefence) -> Option<Cell> {
    let (field, range) = (game.field(), game.tier(TowerKind::Archer, 0).range);
    let plots = field.plots().cells().filter(|&cell| field.check_ground(cell, TowerKind::Archer).is_ok());
    plots.min_by_key(|&plot| Reverse(around(game, plot, range).filter(|&cell| field.plots()[cell].is_road).count()))
}

fn around(game: &ShrineDefence, cell: Cell, range: f32) -> impl Iterator<Item = Cell> {
    let centre = cell.centre();
    let cells = game.field().plots().cells_in(centre - range, centre + range);
    cells.filter(move |other| other.centre().distance(centre) <= range)
}

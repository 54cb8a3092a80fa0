//! The first level teaches itself. Each hint is offered while it makes sense, until the player has done it.

use glam::Vec2;

use super::hud::Button;
use super::ring::{Choice, Ring};
use super::scene::Scene;
use crate::modes::shrine::{Pace, Phase, PropKind, ShrineDefence, ShrineEvent, Sign, Target, TowerKind};
use crate::sim::Cell;
use crate::view::canvas::Canvas;
use crate::view::motion::{Placement, at, phase, wave};
use crate::view::strings::Text;
use crate::view::teaching::draw_hand;

/// A hint about the round is given while its first foe is between these distances from the gate, in cells.
const EARLY_IN_A_ROUND: std::ops::Range<f32> = 2.0..7.0;

#[derive(Clone, Copy)]
enum Pointer {
    Cell(Cell),
    Choice(Choice),
    Button(Button),
    Foe(u32),
}

#[derive(Default)]
pub struct Lesson {
    has_marked_a_foe: bool,
    has_upgraded: bool,
    has_called_early: bool,
    has_paced: bool,
    hint: Option<(Text, Pointer)>,
}

impl Lesson {
    pub fn react(&mut self, event: &ShrineEvent, game: &ShrineDefence) {
        self.has_marked_a_foe |= *event == Sign::Marked.into() && matches!(game.mark(), Some(Target::Foe(_)));
        self.has_upgraded |= matches!(event, ShrineEvent::Upgrade { .. });
        self.has_called_early |= matches!(event, ShrineEvent::Round { coins: 1.., .. });
    }

    pub fn watch(&mut self, game: &ShrineDefence, ring: Option<&Ring>) {
        self.has_paced |= game.pace() != Pace::Normal;
        self.hint = match (game.phase(), ring) {
            (Phase::Build { .. }, _) => first_steps(game, ring),
            (_, Some(ring)) => {
                let is_due = !self.has_upgraded && can_upgrade(game, ring.cell);
                is_due.then_some((Text::SHRINE_HINT_UPGRADE, Pointer::Choice(Choice::Upgrade)))
            }
            (Phase::Repair { .. }, None) => self.between_rounds(game),
            (_, None) => self.in_a_round(game),
        };
    }

    pub fn advice(&self) -> Option<Text> {
        self.hint.map(|(advice, _)| advice)
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene, ring: Option<&Ring>) {
        let (game, lens, safe) = (scene.game, &scene.ground.lens, canvas.viewport.safe);
        let tip: Option<Vec2> = self.hint.and_then(|(_, pointer)| match pointer {
            Pointer::Cell(cell) => Some(lens.place(cell.centre())),
            Pointer::Choice(wanted) => {
                ring?.buttons(game, lens, safe).into_iter().find(|button| button.0 == wanted).map(|button| button.1)
            }
            Pointer::Button(button) => Some(button.area(safe).at(0.5, 0.7)),
            Pointer::Foe(serial) => game
                .foes()
                .iter()
                .find(|foe| foe.serial == serial)
                .map(|foe| scene.foot_of(foe).moved(0.0, -20.0).translation),
        });
        if let Some(tip) = tip {
            // From below, it would hide a choice's price.
            let is_a_choice = matches!(self.hint, Some((_, Pointer::Choice(_))));
            let hand = if is_a_choice { at(tip).moved(9.0, -5.0).turned(-75.0) } else { at(tip) };
            draw_hand(canvas, hand.scaled(0.42), 0.5 + 0.5 * wave(phase(scene.ground.time, 1.3)), 1.0);
        }
    }

    fn in_a_round(&self, game: &ShrineDefence) -> Option<(Text, Pointer)> {
        let leader =
            game.foes().iter().min_by_key(|foe| foe.serial).filter(|foe| EARLY_IN_A_ROUND.contains(&foe.walked))?;
        if let Some(Target::Prop(cell)) = game.mark() {
            return Some((Text::SHRINE_HINT_UNMARK, Pointer::Cell(cell)));
        }
        match game.round() {
            1 | 2 if !self.has_marked_a_foe => Some((Text::SHRINE_HINT_MARK, Pointer::Foe(leader.serial))),
            3 if !self.has_paced => Some((Text::SHRINE_HINT_PACE, Pointer::Button(Button::Hurry))),
            _ => None,
        }
    }

    fn between_rounds(&self, game: &ShrineDefence) -> Option<(Text, Pointer)> {
        let in_range = |cell: Cell| {
            game.towers()
                .iter()
                .any(|tower| tower.cell.centre().distance(cell.centre()) <= game.tier(tower.kind, tower.tier).range)
        };
        let upgradable = game.towers().iter().find(|tower| !self.has_upgraded && can_upgrade(game, tower.cell));
        let chest = game
            .field()
            .plots()
            .cells()
            .find(|&cell| game.field().prop_on(cell) == Some(PropKind::Chest) && in_range(cell));
        match (upgradable, chest.filter(|_| game.mark().is_none())) {
            (Some(tower), _) => Some((Text::SHRINE_HINT_TOWER, Pointer::Cell(tower.cell))),
            (None, Some(chest)) => Some((Text::SHRINE_HINT_CHEST, Pointer::Cell(chest))),
            (None, None) => (game.round() <= 4 && !self.has_called_early && game.mark().is_none())
                .then_some((Text::SHRINE_HINT_EARLY, Pointer::Button(Button::Herald))),
        }
    }
}

fn first_steps(game: &ShrineDefence, ring: Option<&Ring>) -> Option<(Text, Pointer)> {
    let built = game.towers().iter().filter(|tower| tower.kind != TowerKind::Fence).count();
    if built >= 2 || game.coins() < game.tier(TowerKind::Archer, 0).cost {
        return ring.is_none().then_some((Text::SHRINE_HINT_CALL, Pointer::Button(Button::Herald)));
    }
    match ring.filter(|ring| game.field().bears(ring.cell, TowerKind::Archer).is_ok()).map(|ring| ring.chosen) {
        None => Some((
            if built == 0 { Text::SHRINE_HINT_PLOT } else { Text::SHRINE_HINT_ANOTHER },
            Pointer::Cell(best_plot(game)?),
        )),
        Some(_) if built > 0 => None,
        Some(None) => Some((Text::SHRINE_HINT_ARCHER, Pointer::Choice(Choice::Build(TowerKind::Archer)))),
        Some(Some(chosen)) => Some((Text::SHRINE_HINT_CONFIRM, Pointer::Choice(chosen))),
    }
}

fn can_upgrade(game: &ShrineDefence, cell: Cell) -> bool {
    game.tower_on(cell).and_then(|tower| game.upgrade_price(tower)).is_some_and(|price| price <= game.coins())
}

/// The free plot from which an archer reaches the most road.
fn best_plot(game: &ShrineDefence) -> Option<Cell> {
    let (field, range) = (game.field(), game.tier(TowerKind::Archer, 0).range);
    let road = field.ways.iter().flat_map(|way| &way.road);
    let plots = field.plots().cells().filter(|&cell| field.bears(cell, TowerKind::Archer).is_ok());
    plots.min_by_key(|plot| {
        std::cmp::Reverse(road.clone().filter(|cell| cell.centre().distance(plot.centre()) <= range).count())
    })
}

//! Chooses which foe or prop a bot marks. Towers attack the marked target first.

use crate::modes::shrine::rules::command::Command;
use crate::modes::shrine::rules::foe_grid::is_within;
use crate::modes::shrine::rules::game::ShrineDefence;
use crate::modes::shrine::rules::kinds::PropKind;
use crate::modes::shrine::rules::tower::{Target, Tower};
use crate::modes::shrine::rules::{Cell, FlowField};

/// A foe that costs this many lives is a boss.
const BOSS_LIVES: u32 = 5;
/// A foe this few cells from the shrine is about to get through.
const ALARM: f32 = 4.5;

/// The command that moves the mark to the wanted target, or `None` if it is there already.
pub fn adjust(game: &ShrineDefence, props: &[Cell]) -> Option<Command> {
    let wanted = foe(game).or_else(|| props.iter().copied().find(|&cell| can_spare(game, cell)).map(Target::Prop));
    match wanted.or(game.mark()).filter(|_| wanted != game.mark())? {
        Target::Foe(handle) => Some(Command::MarkFoe(game.foes().get(handle)?.serial)),
        Target::Prop(cell) => Some(Command::MarkProp(cell)),
    }
}

/// The props that towers can reach and that are no part of a maze, with the chests first.
pub fn props_to_clear(game: &ShrineDefence) -> Vec<Cell> {
    let field = game.field();
    let mut flow = FlowField::new(field.plots().size());
    let mut props: Vec<_> = field.plots().cells().filter(|&cell| field.prop_on(cell).is_some()).collect();
    props.retain(|&prop| reaching(game, prop).next().is_some());
    props.sort_by_key(|&prop| field.prop_on(prop) != Some(PropKind::Chest));
    props.truncate(8);
    props.retain(|&prop| {
        flow.search(field.shrine, |cell| cell == prop || field.plots()[cell].is_open());
        let is_no_short_cut = field.open_gates().all(|gate| flow.steps_from(gate) == field.flow().steps_from(gate));
        is_no_short_cut || field.prop_on(prop) == Some(PropKind::Chest)
    });
    props
}

/// The leading healer, or else a boss, unless something else is getting through.
fn foe(game: &ShrineDefence) -> Option<Target> {
    let foe_tuning = |kind| &game.tuning().foes[&kind];
    let foes = || game.foes().entries().map(|(handle, foe)| (foe.distance_to_go(game.field()), handle, foe.kind));
    let healer = foes().filter(|&(.., kind)| foe_tuning(kind).heals.is_some()).min_by(|a, b| a.0.total_cmp(&b.0));
    let boss = || foes().find(|&(.., kind)| foe_tuning(kind).lives >= BOSS_LIVES);
    let (to_go, handle, _) = healer.or_else(boss)?;
    foes().all(|(other, ..)| other >= to_go.min(ALARM)).then_some(Target::Foe(handle))
}

/// Whether the prop still stands, and no tower in range of it has a foe to attack.
fn can_spare(game: &ShrineDefence, prop: Cell) -> bool {
    let is_needed = |tower: &Tower| {
        let reach = game.stats(tower.design()).range + 0.5;
        game.foes().iter().any(|foe| is_within(foe.position, tower.cell.centre(), reach))
    };
    game.prop_on(prop).is_some() && !reaching(game, prop).any(is_needed)
}

fn reaching(game: &ShrineDefence, prop: Cell) -> impl Iterator<Item = &Tower> {
    let reaches = move |it: &&Tower| is_within(prop.centre(), it.cell.centre(), game.stats(it.design()).range);
    game.towers().iter().filter(|tower| tower.kind.takes_aim()).filter(reaches)
}

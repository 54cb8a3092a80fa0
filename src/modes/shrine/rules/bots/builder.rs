//! A bot that buys whatever lowers the danger most for its price.

use std::mem::{Discriminant, discriminant};

use rand::RngExt;

use super::plans::{Plan, Planner};
use super::{marks, powers, threat, upkeep};
use crate::engine::rules::{Bot, Rules};
use crate::engine::sim::{Stream, Tick, Ticks};
use crate::modes::shrine::rules::command::{Command, Refusal};
use crate::modes::shrine::rules::game::ShrineDefence;
use crate::modes::shrine::rules::kinds::{PropKind, TowerKind};
use crate::modes::shrine::rules::phase::Phase;
use crate::modes::shrine::rules::tower::Target;
use crate::modes::shrine::rules::{Cell, FlowField};

pub struct Builder {
    kinds: Vec<TowerKind>,
    /// The time from one decision to the next.
    pause: Ticks,
    /// How many rounds the bot plans for.
    rounds_ahead: usize,
    /// How far the bot may misjudge a plan, as a share of the plan's worth.
    error: f32,
    /// The probability that a decision considers powers, repairs, barricades and marks.
    attention: f64,
    rng: Stream,
    next_look: Tick,
    /// The commands of the chosen plan, with the next one last, and the coins that are needed to begin it.
    commands: Vec<Command>,
    price: u32,
    /// The round and the phase in which the plan was made. `None` means that it is time to plan again.
    planned_in: Option<(u32, Discriminant<Phase>)>,
    props: Vec<Cell>,
}

impl Builder {
    /// The bot builds only towers of these kinds.
    pub fn perfect(kinds: &[TowerKind], rng: Stream) -> Self {
        Self {
            kinds: kinds.to_vec(),
            pause: Ticks(40),
            rounds_ahead: 5,
            error: 0.0,
            attention: 1.0,
            rng,
            next_look: Tick(0),
            commands: Vec::new(),
            price: 0,
            planned_in: None,
            props: Vec::new(),
        }
    }

    pub fn human(rng: Stream) -> Self {
        Self { pause: Ticks(180), rounds_ahead: 2, error: 0.7, attention: 0.25, ..Self::perfect(&TowerKind::ALL, rng) }
    }

    fn plan(&mut self, game: &ShrineDefence) {
        let threats = threat::upcoming(game, self.rounds_ahead);
        let plans = Planner::new(game, &self.kinds, &threats).plans();
        let is_allowed = |plan: &Plan| plan.commands.iter().all(|&command| game.allows(command));
        let weighed = plans.into_iter().filter(|plan| plan.gain > 0.0 && is_allowed(plan)).map(|plan| {
            // Coins that are being saved up kill nothing meanwhile, so a plan that must wait counts as dearer.
            let wait = plan.price.saturating_sub(game.coins()) as f32 * 0.5;
            let judgement = 1.0 + self.error * self.rng.random_range(-1.0..1.0);
            (judgement * plan.gain / (plan.price as f32 + wait), plan)
        });
        let best = weighed.max_by(|a, b| a.0.total_cmp(&b.0));
        (self.commands, self.price) = best.map(|(_, plan)| (plan.commands, plan.price)).unwrap_or_default();
        self.commands.reverse();
        self.props = marks::props_to_clear(game);
    }

    fn buy(&mut self, game: &ShrineDefence) -> Option<Command> {
        let moment = Some((game.round(), discriminant(&game.phase())));
        let is_midway = self.price == 0 && !self.commands.is_empty();
        if !is_midway && self.planned_in != moment {
            self.planned_in = moment;
            self.plan(game);
        }
        let command = self.commands.pop_if(|next| game.coins() >= self.price && !is_held_up(game, *next))?;
        (self.price, self.planned_in) = (0, None);
        Some(command)
    }

    fn tend(&self, game: &ShrineDefence) -> Option<Command> {
        let barricade = || self.kinds.contains(&TowerKind::Fence).then(|| upkeep::barricade(game)).flatten();
        let power = powers::cut(game).or_else(|| powers::ward(game));
        let upkeep = || upkeep::repair(game).or_else(barricade).filter(|&command| game.allows(command));
        power.or_else(upkeep).or_else(|| marks::adjust(game, &self.props))
    }

    /// Calls the next round once the field is clear, unless the towers are using the wait to open a chest.
    fn call(&self, game: &ShrineDefence) -> Option<Command> {
        let is_chest = |cell| game.field().prop_on(cell) == Some(PropKind::Chest);
        let is_looting = matches!(game.mark(), Some(Target::Prop(cell)) if is_chest(cell));
        (game.phase() != Phase::Defend && !is_looting).then_some(Command::Call)
    }
}

impl Bot<ShrineDefence> for Builder {
    fn command(&mut self, game: &ShrineDefence) -> Option<Command> {
        if game.now() < self.next_look {
            return None;
        }
        self.next_look = game.now() + self.pause;
        if !self.rng.random_bool(self.attention) {
            return self.buy(game);
        }
        let command = self.tend(game).or_else(|| self.buy(game));
        // Planning may have found a prop to mark, which must come before a call.
        command.or_else(|| self.tend(game)).or_else(|| upkeep::aim(game)).or_else(|| self.call(game))
    }
}

/// Whether a build is blocked only by a foe, which will soon have moved on.
fn is_held_up(game: &ShrineDefence, command: Command) -> bool {
    let Command::Build(cell, kind) = command else { return false };
    let mut trial = FlowField::new(game.field().plots().size());
    matches!(game.check_build(cell, kind, &mut trial), Err(Refusal::FoeInTheWay | Refusal::TrapsAFoe))
}

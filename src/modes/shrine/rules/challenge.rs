//! The ways to play a level: as it is, as its trial, or as an endless night.

use super::level::{Group, Level};
use super::setup::Setup;
use super::tuning::{Endless, Restriction, Tuning, scaled};
use crate::engine::rules::SetupError;
use crate::engine::rules::kinds::kinds;
use crate::engine::sim::Seconds;

kinds!(
    /// Each is a rule set, with a score board of its own.
    Challenge {
        Classic = "classic",
        Trial = "trial",
        Endless = "endless",
    }
);

impl Challenge {
    pub fn of(rule_set: &str) -> Self {
        Self::ALL.into_iter().find(|challenge| challenge.name() == rule_set).unwrap_or(Self::Classic)
    }

    /// Changes the setup's level into the one that is played, and returns a trial's restriction.
    pub fn apply(self, setup: &mut Setup, tuning: &Tuning) -> Result<Option<Restriction>, SetupError> {
        let level = &mut setup.level;
        match self {
            Self::Classic => Ok(None),
            Self::Trial => {
                let trial = setup.number.and_then(|number| tuning.trials.get((number as usize).checked_sub(1)?));
                let trial = trial.ok_or(SetupError::Invalid("only a built-in level has a trial"))?;
                level.purse = trial.purse.unwrap_or(level.purse);
                level.lives =
                    if trial.restriction == Restriction::OneLife { 1 } else { trial.lives.unwrap_or(level.lives) };
                Ok(Some(trial.restriction))
            }
            Self::Endless => {
                let endless = tuning.endless.as_ref().ok_or(SetupError::Invalid("the endless night has no figures"))?;
                endless.take_over(level);
                Ok(None)
            }
        }
    }
}

impl Endless {
    /// Every round is made at the start, so the night is checked and sized as any other level is.
    fn take_over(&self, level: &mut Level) {
        let round = |(index, wave): (u32, &Vec<Group>)| {
            let factor = 1.0 + (self.crowding * index as f32).min(self.most_crowding);
            // A larger group takes no longer to come in.
            let gap = |gap: Seconds| Seconds(gap.0 / f64::from(factor));
            let crowded = |it: &Group| Group { count: scaled(it.count, factor).max(1), gap: it.gap.map(gap), ..*it };
            wave.iter().map(|group| if group.count > 1 { crowded(group) } else { *group }).collect()
        };
        level.rounds = (0..self.rounds).zip(self.waves.iter().cycle()).map(round).collect();
        (level.purse, level.growth) = (self.purse, self.growth);
    }
}

//! Health, damage and sides.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Faction {
    People,
    Yokai,
    /// Villagers are allies of `People`.
    Villagers,
    /// Rocks, chests and traps, which are on no one's side.
    Scenery,
}

impl Faction {
    pub fn can_hurt(self, other: Self) -> bool {
        let side = |faction| if faction == Self::Villagers { Self::People } else { faction };
        side(self) != side(other)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    pub from: Faction,
    pub damage: u32,
    /// Fire and magic go through armour.
    pub ignores_armour: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wound {
    /// The blow did nothing: it came from an ally, or the target was already dead.
    None,
    Hurt,
    /// Only the killing blow gives this result, so that no kill is rewarded twice.
    Felled,
}

/// The health, armour and faction of anything that can be hurt.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vitals {
    faction: Faction,
    health: u32,
    most: u32,
    /// The share of each blow's damage that armour stops.
    armour: f32,
}

impl Vitals {
    pub fn new(faction: Faction, health: u32, armour: f32) -> Self {
        Self { faction, health, most: health, armour }
    }

    /// The damage that gets through the armour, which is always at least 1.
    pub fn damage_of(&self, blow: Blow) -> u32 {
        let stopped = if blow.ignores_armour { 0 } else { (blow.damage as f32 * self.armour) as u32 };
        blow.damage.saturating_sub(stopped).max(1)
    }

    pub fn suffer(&mut self, blow: Blow) -> Wound {
        if !blow.from.can_hurt(self.faction) || self.has_fallen() || blow.damage == 0 {
            return Wound::None;
        }
        self.health = self.health.saturating_sub(self.damage_of(blow));
        if self.has_fallen() { Wound::Felled } else { Wound::Hurt }
    }

    /// Healing does not revive the dead.
    pub fn heal(&mut self, amount: u32) {
        if !self.has_fallen() {
            self.health += amount.min(self.missing());
        }
    }

    /// Changes the maximum health, and keeps the same amount of health missing.
    pub fn resize(&mut self, most: u32) {
        (self.health, self.most) = (most.saturating_sub(self.missing()).max(1), most);
    }

    pub fn faction(&self) -> Faction {
        self.faction
    }

    pub fn health(&self) -> u32 {
        self.health
    }

    pub fn missing(&self) -> u32 {
        self.most - self.health
    }

    /// The health that is left, as a share of the maximum.
    pub fn share(&self) -> f32 {
        self.health as f32 / self.most as f32
    }

    pub fn has_fallen(&self) -> bool {
        self.health == 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blow(from: Faction, damage: u32, ignores_armour: bool) -> Blow {
        Blow { from, damage, ignores_armour }
    }

    #[test]
    fn armour_stops_its_share_of_steel_and_none_of_fire() {
        let mut oni = Vitals::new(Faction::Yokai, 100, 0.75);
        let left = [(20, false), (20, true), (1, false)].map(|(damage, is_fire)| {
            oni.suffer(blow(Faction::People, damage, is_fire));
            oni.health()
        });
        assert_eq!(left, [95, 75, 74]);
    }

    #[test]
    fn allies_do_no_harm_and_the_fallen_fall_once() {
        let mut oni = Vitals::new(Faction::Yokai, 10, 0.0);
        let sides = [Faction::Yokai, Faction::People, Faction::People, Faction::People];
        let wounds = sides.map(|side| oni.suffer(blow(side, 6, false)));
        assert_eq!(wounds, [Wound::None, Wound::Hurt, Wound::Felled, Wound::None]);
        oni.heal(5);
        assert!(oni.has_fallen());
    }

    #[test]
    fn growing_keeps_wounds_and_healing_stops_at_full() {
        let mut tower = Vitals::new(Faction::People, 10, 0.0);
        tower.suffer(blow(Faction::Yokai, 4, false));
        tower.resize(30);
        assert_eq!(tower.health(), 26);
        tower.heal(100);
        assert_eq!(tower.health(), 30);
    }
}

use std::fmt::{self, Display};

use crate::engine::graphics::strings::{Language, Text};
use crate::modes::shrine::rules::{Aim, Charm, FoeKind, Fork, Refusal, Restriction, TowerKind};

pub trait HasDescription {
    /// The thing's name and its description.
    fn words(self) -> (Text, Text);
}

impl HasDescription for TowerKind {
    fn words(self) -> (Text, Text) {
        match self {
            Self::Archer => (Text::TOWER_ARCHER, Text::TOWER_ARCHER_ABOUT),
            Self::Lantern => (Text::TOWER_LANTERN, Text::TOWER_LANTERN_ABOUT),
            Self::Taiko => (Text::TOWER_TAIKO, Text::TOWER_TAIKO_ABOUT),
            Self::Fox => (Text::TOWER_FOX, Text::TOWER_FOX_ABOUT),
            Self::Fence => (Text::TOWER_FENCE, Text::TOWER_FENCE_ABOUT),
        }
    }
}

impl HasDescription for Fork {
    fn words(self) -> (Text, Text) {
        match self {
            Self::Volley => (Text::FORK_VOLLEY, Text::FORK_VOLLEY_ABOUT),
            Self::Matchlock => (Text::FORK_MATCHLOCK, Text::FORK_MATCHLOCK_ABOUT),
            Self::Wildfire => (Text::FORK_WILDFIRE, Text::FORK_WILDFIRE_ABOUT),
            Self::Fireworks => (Text::FORK_FIREWORKS, Text::FORK_FIREWORKS_ABOUT),
            Self::Thunder => (Text::FORK_THUNDER, Text::FORK_THUNDER_ABOUT),
            Self::Festival => (Text::FORK_FESTIVAL, Text::FORK_FESTIVAL_ABOUT),
            Self::Ninetails => (Text::FORK_NINETAILS, Text::FORK_NINETAILS_ABOUT),
            Self::Moon => (Text::FORK_MOON, Text::FORK_MOON_ABOUT),
        }
    }
}

impl HasDescription for FoeKind {
    fn words(self) -> (Text, Text) {
        match self {
            Self::Oni => (Text::FOE_ONI, Text::FOE_ONI_ABOUT),
            Self::Imp => (Text::FOE_IMP, Text::FOE_IMP_ABOUT),
            Self::Ironclad => (Text::FOE_IRONCLAD, Text::FOE_IRONCLAD_ABOUT),
            Self::Saucer => (Text::FOE_SAUCER, Text::FOE_SAUCER_ABOUT),
            Self::Breaker => (Text::FOE_BREAKER, Text::FOE_BREAKER_ABOUT),
            Self::Daruma => (Text::FOE_DARUMA, Text::FOE_DARUMA_ABOUT),
            Self::Chick => (Text::FOE_CHICK, Text::FOE_CHICK_ABOUT),
            Self::Tanuki => (Text::FOE_TANUKI, Text::FOE_TANUKI_ABOUT),
            Self::Giant => (Text::FOE_GIANT, Text::FOE_GIANT_ABOUT),
        }
    }
}

impl HasDescription for Aim {
    fn words(self) -> (Text, Text) {
        match self {
            Self::First => (Text::AIM_FIRST, Text::AIM_FIRST_ABOUT),
            Self::Nearest => (Text::AIM_NEAREST, Text::AIM_NEAREST_ABOUT),
            Self::Strongest => (Text::AIM_STRONGEST, Text::AIM_STRONGEST_ABOUT),
            Self::Weakest => (Text::AIM_WEAKEST, Text::AIM_WEAKEST_ABOUT),
        }
    }
}

impl HasDescription for Charm {
    fn words(self) -> (Text, Text) {
        match self {
            Self::Arrows => (Text::CHARM_ARROWS, Text::CHARM_ARROWS_ABOUT),
            Self::Embers => (Text::CHARM_EMBERS, Text::CHARM_EMBERS_ABOUT),
            Self::Echo => (Text::CHARM_ECHO, Text::CHARM_ECHO_ABOUT),
            Self::Foxfire => (Text::CHARM_FOXFIRE, Text::CHARM_FOXFIRE_ABOUT),
            Self::Timber => (Text::CHARM_TIMBER, Text::CHARM_TIMBER_ABOUT),
            Self::Fortune => (Text::CHARM_FORTUNE, Text::CHARM_FORTUNE_ABOUT),
        }
    }
}

pub fn reason(refusal: Refusal) -> Option<Text> {
    match refusal {
        Refusal::TooExpensive => Some(Text::SHRINE_TOO_DEAR),
        Refusal::BadGround | Refusal::Taken => Some(Text::SHRINE_BAD_GROUND),
        Refusal::FoeInTheWay => Some(Text::SHRINE_UNDERFOOT),
        Refusal::SealsTheWay => Some(Text::SHRINE_SEALS),
        Refusal::TrapsAFoe => Some(Text::SHRINE_TRAPS),
        Refusal::Forbidden => Some(Text::SHRINE_FORBIDDEN),
        Refusal::Recharging => Some(Text::SHRINE_RECHARGING),
        Refusal::NoRound => Some(Text::SHRINE_NO_ROUND),
        Refusal::NobodyThere => Some(Text::SHRINE_NOBODY_THERE),
        Refusal::OffTheWay => Some(Text::SHRINE_OFF_THE_WAY),
        Refusal::TooMany => Some(Text::SHRINE_TOO_MANY),
        Refusal::NotApplicable => None,
    }
}

pub fn restriction(restriction: Restriction, language: &'static Language) -> impl Display {
    fmt::from_fn(move |out| match restriction {
        Restriction::MostTowers(most) => language.fill(Text::TRIAL_MOST_TOWERS, most).fmt(out),
        Restriction::Without(kind) => language.fill(Text::TRIAL_WITHOUT, language.get(kind.words().0)).fmt(out),
        Restriction::OneLife => language.get(Text::TRIAL_ONE_LIFE).fmt(out),
        Restriction::NoUpgrades => language.get(Text::TRIAL_NO_UPGRADES).fmt(out),
        Restriction::NoBounty => language.get(Text::TRIAL_NO_BOUNTY).fmt(out),
        Restriction::NoPowers => language.get(Text::TRIAL_NO_POWERS).fmt(out),
        Restriction::NoUpkeep => language.get(Text::TRIAL_NO_UPKEEP).fmt(out),
    })
}

//! The emblem, the name and the description of each boon.

use std::fmt::{self, Display};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::{Language, Text};
use crate::modes::keep::rules::{Boon, OniKeep};

pub fn emblem(boon: Boon) -> Part {
    describe(boon).0
}

pub fn name(boon: Boon) -> Text {
    describe(boon).1
}

pub fn about(boon: Boon, game: &OniKeep, language: &Language) -> impl Display {
    let ((_, _, about, unit), amount) = (describe(boon), game.amount_of(boon));
    fmt::from_fn(move |out| match amount {
        Some(amount) => language.fill(about, (amount * unit).round()).fmt(out),
        None => language.get(about).fmt(out),
    })
}

/// A boon's emblem, its name, its description, and what its amount is multiplied by to be shown.
fn describe(boon: Boon) -> (Part, Text, Text, f32) {
    match boon {
        Boon::Edge => (Part::BOON_EDGE, Text::BOON_EDGE, Text::BOON_EDGE_ABOUT, 100.0),
        Boon::Heart => (Part::BOON_HEART, Text::BOON_HEART, Text::BOON_HEART_ABOUT, 1.0),
        Boon::Wind => (Part::BOON_WIND, Text::BOON_WIND, Text::BOON_WIND_ABOUT, 100.0),
        Boon::Spirit => (Part::BOON_SPIRIT, Text::BOON_SPIRIT, Text::BOON_SPIRIT_ABOUT, 1.0),
        Boon::Mirror => (Part::BOON_MIRROR, Text::BOON_MIRROR, Text::BOON_MIRROR_ABOUT, 1000.0),
        Boon::Thirst => (Part::BOON_THIRST, Text::BOON_THIRST, Text::BOON_THIRST_ABOUT, 1.0),
        Boon::Shadow => (Part::BOON_SHADOW, Text::BOON_SHADOW, Text::BOON_SHADOW_ABOUT, 100.0),
        Boon::Iron => (Part::BOON_IRON, Text::BOON_IRON, Text::BOON_IRON_ABOUT, 100.0),
        Boon::Storm => (Part::BOON_STORM, Text::BOON_STORM, Text::BOON_STORM_ABOUT, 100.0),
        Boon::Embers => (Part::BOON_EMBERS, Text::BOON_EMBERS, Text::BOON_EMBERS_ABOUT, 100.0),
        Boon::Frost => (Part::BOON_FROST, Text::BOON_FROST, Text::BOON_FROST_ABOUT, 100.0),
        Boon::Wildfire => (Part::BOON_WILDFIRE, Text::BOON_WILDFIRE, Text::BOON_WILDFIRE_ABOUT, 100.0),
        Boon::Reach => (Part::BOON_REACH, Text::BOON_REACH, Text::BOON_REACH_ABOUT, 100.0),
        Boon::Wave => (Part::BOON_WAVE, Text::BOON_WAVE, Text::BOON_WAVE_ABOUT, 100.0),
        Boon::Vortex => (Part::BOON_VORTEX, Text::BOON_VORTEX, Text::BOON_VORTEX_ABOUT, 100.0),
        Boon::Echo => (Part::BOON_ECHO, Text::BOON_ECHO, Text::BOON_ECHO_ABOUT, 100.0),
        Boon::Moon => (Part::BOON_MOON, Text::BOON_MOON, Text::BOON_MOON_ABOUT, 100.0),
        Boon::Fan => (Part::BOON_FAN, Text::BOON_FAN, Text::BOON_FAN_ABOUT, 100.0),
        Boon::Bodkin => (Part::BOON_BODKIN, Text::BOON_BODKIN, Text::BOON_BODKIN_ABOUT, 100.0),
        Boon::Monsoon => (Part::BOON_MONSOON, Text::BOON_MONSOON, Text::BOON_MONSOON_ABOUT, 100.0),
        Boon::Powder => (Part::BOON_POWDER, Text::BOON_POWDER, Text::BOON_POWDER_ABOUT, 100.0),
        Boon::Swift => (Part::BOON_SWIFT, Text::BOON_SWIFT, Text::BOON_SWIFT_ABOUT, 100.0),
        Boon::Beads => (Part::BOON_BEADS, Text::BOON_BEADS, Text::BOON_BEADS_ABOUT, 100.0),
        Boon::Foxfire => (Part::BOON_FOXFIRE, Text::BOON_FOXFIRE, Text::BOON_FOXFIRE_ABOUT, 100.0),
        Boon::Hail => (Part::BOON_HAIL, Text::BOON_HAIL, Text::BOON_HAIL_ABOUT, 100.0),
        Boon::Oil => (Part::BOON_OIL, Text::BOON_OIL, Text::BOON_OIL_ABOUT, 100.0),
        Boon::Mallet => (Part::BOON_MALLET, Text::BOON_MALLET, Text::BOON_MALLET_ABOUT, 100.0),
        Boon::Daruma => (Part::BOON_DARUMA, Text::BOON_DARUMA, Text::BOON_DARUMA_ABOUT, 100.0),
    }
}

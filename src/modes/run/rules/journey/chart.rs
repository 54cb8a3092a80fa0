//! A stage as it is written in a file. `../../charts.md` describes the format.

use serde::{Deserialize, Serialize};

use super::foe::Foe;
use crate::engine::rules::kinds::kinds;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a chart")]
pub struct Chart {
    /// A file must give it, but a chart inside a replay need not.
    #[serde(default = "this_version")]
    pub version: u32,
    pub mode: String,
    #[serde(default)]
    pub name: String,
    pub bpm: f64,
    pub bars: Vec<String>,
    #[serde(default = "first_road")]
    pub road: RoadName,
    /// One of the road's six landmarks, from 1.
    pub landmark: Option<u8>,
    pub weather: Option<Weather>,
    /// The time of day, from 0 at noon through 1 at dusk to 2 at night.
    #[serde(default)]
    pub hour: f32,
    /// With none, the stage has its road's tune.
    pub tune: Option<TuneName>,
    /// The section of the tune for each eight bars, from 1. With none, the tune is played in its own order.
    #[serde(default)]
    pub sections: Vec<u8>,
    /// The instrument that plays the melody, if not the tune's own lead.
    pub lead: Option<InstrumentName>,
    /// The instruments that may play before fever. With none, all may.
    pub band: Option<Vec<InstrumentName>>,
    /// Semitones.
    #[serde(default)]
    pub transpose: i8,
    /// The bars, from 1, at which a boss's second and third phases begin.
    pub phases: Option<[u16; 2]>,
    /// The beats a minute of each eight bars after the first eight. The last one holds to the end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tempos: Vec<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hearts: Option<u32>,
    /// Whether foes are seen only when they are near.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub dark: bool,
}

kinds! {
    /// One of the five roads, with the land around it and its boss.
    RoadName {
        Cherry = "cherry",
        Maple = "maple",
        Snow = "snow",
        Wisteria = "wisteria",
        Storm = "storm",
    }
}

kinds!(Weather {
    Clear = "clear",
    Drift = "drift",
    Gale = "gale",
    Rain = "rain",
    Lightning = "lightning",
    Mist = "mist",
    Fireflies = "fireflies",
    Embers = "embers",
    Lanterns = "lanterns",
    Fireworks = "fireworks",
    Meteors = "meteors",
});

kinds! {
    /// The roads' come first, in the order of the roads.
    TuneName {
        Cherry = "cherry",
        Maple = "maple",
        Snow = "snow",
        Wisteria = "wisteria",
        Storm = "storm",
        RedOni = "red_oni",
        TanukiChief = "tanuki_chief",
        SnowWoman = "snow_woman",
        MotherShip = "mother_ship",
        ThunderGod = "thunder_god",
    }
}

kinds! {
    /// Only the first four can lead.
    InstrumentName {
        Shamisen = "shamisen",
        Koto = "koto",
        Flute = "flute",
        Bones = "bones",
        Bass = "bass",
        Taiko = "taiko",
        Shime = "shime",
        Block = "block",
        Kane = "kane",
    }
}

fn this_version() -> u32 {
    Chart::VERSION
}

fn first_road() -> RoadName {
    RoadName::Cherry
}

impl Chart {
    pub const VERSION: u32 = 1;
    pub const MOST_BARS: usize = 256;
    pub const LONGEST_NAME: usize = 100;

    pub fn empty(road: RoadName, bpm: f64) -> Self {
        Self {
            version: Self::VERSION,
            mode: "run".into(),
            name: String::new(),
            bpm,
            bars: Vec::new(),
            road,
            landmark: None,
            weather: None,
            hour: 0.0,
            tune: None,
            sections: Vec::new(),
            lead: None,
            band: None,
            transpose: 0,
            phases: None,
            tempos: Vec::new(),
            hearts: None,
            dark: false,
        }
    }

    pub fn has(&self, foe: Foe) -> bool {
        self.bars.iter().any(|bar| bar.contains(foe.name()))
    }

    pub fn tune_name(&self) -> TuneName {
        self.tune.unwrap_or(TuneName::ALL[self.road as usize])
    }
}

//! What the game can ask to hear.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub enum Sound {
    Swing,
    /// A comic miss.
    Whiff,
    /// A tap while the sword is locked.
    Locked,
    /// The sword is free again.
    Ready,
    CutOkay,
    CutGood,
    CutGreat,
    CryOne,
    CryFew,
    CryMany,
    Footfall,
    Collision,
    /// A body lands.
    Thud,
    Skid,
    /// A bow is loosed.
    Twang,
    /// A saucer comes on.
    Warble,
    Shatter,
    /// A bell on D, which hits are tuned from.
    Chime,
    Splash,
    Beam,
    Build,
    Upgrade,
    Repair,
    Sell,
    /// An order that cannot be carried out.
    Refuse,
    /// An enemy is picked as the target.
    Mark,
    Fireball,
    /// A fireball bursts.
    Blast,
    /// One stroke of the taiko tower.
    Boom,
    /// Fox-fire.
    Ray,
    /// A hit on armour.
    Clang,
    /// A mallet hits a tower.
    Smash,
    /// A tower or a rock falls.
    Collapse,
    /// A beaten enemy burns away.
    Burn,
    /// An enemy drinks from a gourd.
    Heal,
    /// An enemy is enraged. A boss plays it lower.
    Roar,
    /// An enemy reaches the shrine.
    Leak,
    /// A round of Shrine Defence opens.
    Conch,
    /// A round is held.
    Cleared,
    /// A blade lands on a body. A chain plays it higher and higher.
    Strike,
    /// An arrow lands.
    Thwack,
    /// A hit on the back or on a weak point.
    Crunch,
    /// A guard takes a blow.
    Block,
    Parry,
    /// The hero is hit.
    Hurt,
    Dodge,
    /// A spinning cut.
    Whirl,
    /// A dashing cut, like lightning.
    Flash,
    /// A rain of arrows.
    Volley,
    /// A paper ward snaps shut.
    Snare,
    /// An enemy starts to wind up.
    Warn,
    /// A heavy club is swung.
    Heave,
    /// The ground is struck.
    Slam,
    /// A charge sets off.
    Stampede,
    /// A foe appears in smoke.
    Summon,
    Pickup,
    /// A giant charges into the great temple bell.
    Bell,
    /// A fire trap erupts.
    Flare,
    /// A villager is freed.
    Cheer,
    /// A heavy gate opens.
    Door,
    /// A comic fall into a pit.
    Plunge,
    /// The courier takes off.
    Hop,
    /// Follows a hop that turns out high.
    Soar,
    Land,
    Slide,
    /// A skeleton is jumped on. A chain plays it higher and higher.
    Stomp,
    /// A skeleton is startled, and gives chase.
    Rattle,
    /// A skeleton taunts.
    Cackle,
    Munch,
    /// A bone is thrown.
    Toss,
    /// A skeleton springs.
    Boing,
    /// A letter is picked up.
    Letter,
    /// A checkpoint's lantern catches light.
    Kindle,
    /// A life is lost.
    Snuff,
    /// Drums for a new round.
    Rally,
    /// The drum that counts a pack in.
    CountIn,
    /// Hyōshigi, for 3-2-1.
    Clapper,
    /// Time is up.
    Gong,
    /// One tick of a counting score.
    Tally,
    Stamp,
    NewBest,
    Button,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub enum Tune {
    Title,
    Run,
    Sky,
    Shrine,
    Keep,
    /// The boss of the keep.
    Lord,
    Alley,
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub enum Cue {
    Effect(Effect),
    Music(Step),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Effect {
    pub sound: Sound,
    /// 1 is the sound's proper level in the mix.
    pub gain: f32,
    /// From -1 (left) to 1 (right).
    pub pan: f32,
    /// A ratio of playback rates: 2 is an octave up.
    pub pitch: f32,
    /// Seconds from now.
    pub delay: f32,
}

impl Effect {
    pub fn new(sound: Sound) -> Self {
        Self { sound, gain: 1.0, pan: 0.0, pitch: 1.0, delay: 0.0 }
    }

    pub fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub fn pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }

    pub fn delay(self, delay: f32) -> Self {
        Self { delay, ..self }
    }
}

/// One eighth note of a tune. The game conducts: music plays only as long as it sends steps.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(web, derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    pub tune: Tune,
    /// Counts from the start of the tune, which loops.
    pub index: u32,
    /// How much of the band plays, from 0 to 1.
    pub thickness: f32,
    /// Seconds until the next step.
    pub length: f32,
    /// Seconds from now.
    pub delay: f32,
}

impl Cue {
    /// For a game whose clock runs at `rate`, and which gave its times by that clock.
    pub fn slow_to(&mut self, rate: f32) {
        match self {
            Self::Effect(effect) => effect.delay /= rate,
            Self::Music(step) => (step.delay, step.length) = (step.delay / rate, step.length / rate),
        }
    }
}

impl From<Effect> for Cue {
    fn from(effect: Effect) -> Self {
        Self::Effect(effect)
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Effect::new(sound).into()
    }
}

//! The sound effects: how each is made, and how it sits in the mix.

mod arts;
mod blows;
mod castle;
mod courier;
mod field;
mod foes;
mod parade;
mod saucers;
mod signals;
mod skeletons;
mod sword;
mod towers;
mod works;

use super::Sound;
use super::mix::Priority;
use super::synth::Wave;

// Pitched effects keep to the music's scale.
const D3: f32 = 146.83;
const A3: f32 = 220.0;
const C5: f32 = 523.25;
const D5: f32 = 587.33;
const G5: f32 = 783.99;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;
const D6: f32 = 1174.66;
const A6: f32 = 1760.0;
const D7: f32 = 2349.32;

pub struct Recipe {
    pub sound: Sound,
    pub make: fn() -> Wave,
    /// In decibels of full scale.
    pub peak: f32,
    /// How far the pitch may stray at each playing, as a ratio. Sounds that are in tune do not stray.
    pub variation: f32,
    pub priority: Priority,
}

/// In the order of [`Sound`], which indexes it.
pub const RECIPES: [Recipe; Sound::Back as usize + 1] = {
    use Priority::{Background, Normal, Vital};
    const fn recipe(sound: Sound, make: fn() -> Wave, peak: f32, variation: f32, priority: Priority) -> Recipe {
        Recipe { sound, make, peak, variation, priority }
    }
    [
        recipe(Sound::Swing, sword::swing, -14.0, 0.06, Normal),
        recipe(Sound::Whiff, sword::whiff, -14.0, 0.04, Normal),
        recipe(Sound::Locked, sword::locked, -11.0, 0.03, Normal),
        recipe(Sound::Ready, sword::ready, -16.0, 0.0, Normal),
        recipe(Sound::CutOkay, sword::cut_okay, -8.0, 0.04, Vital),
        recipe(Sound::CutGood, sword::cut_good, -5.0, 0.004, Vital),
        recipe(Sound::CutGreat, sword::cut_great, -2.5, 0.004, Vital),
        recipe(Sound::CryOne, field::cry_one, -14.5, 0.16, Normal),
        recipe(Sound::CryFew, field::cry_few, -12.0, 0.12, Normal),
        recipe(Sound::CryMany, field::cry_many, -9.5, 0.1, Normal),
        recipe(Sound::Footfall, field::footfall, -22.0, 0.14, Background),
        recipe(Sound::Collision, field::collision, -5.0, 0.04, Vital),
        recipe(Sound::Thud, field::thud, -14.0, 0.18, Background),
        recipe(Sound::Skid, field::skid, -10.0, 0.05, Normal),
        recipe(Sound::Twang, saucers::twang, -13.0, 0.06, Background),
        recipe(Sound::Warble, saucers::warble, -21.0, 0.03, Background),
        recipe(Sound::Shatter, saucers::shatter, -5.0, 0.08, Vital),
        recipe(Sound::Chime, saucers::chime, -11.0, 0.0, Normal),
        recipe(Sound::Splash, saucers::splash, -12.0, 0.12, Normal),
        recipe(Sound::Beam, saucers::beam, -12.0, 0.0, Normal),
        recipe(Sound::Build, works::build, -8.0, 0.03, Normal),
        recipe(Sound::Upgrade, works::upgrade, -8.0, 0.0, Normal),
        recipe(Sound::Repair, works::repair, -9.0, 0.04, Normal),
        recipe(Sound::Sell, works::sell, -12.0, 0.03, Normal),
        recipe(Sound::Refuse, works::refuse, -11.0, 0.01, Normal),
        recipe(Sound::Mark, works::mark, -13.0, 0.01, Normal),
        recipe(Sound::Fireball, towers::fireball, -20.0, 0.12, Background),
        recipe(Sound::Blast, towers::blast, -15.5, 0.12, Background),
        recipe(Sound::Boom, towers::boom, -13.0, 0.03, Normal),
        recipe(Sound::Ray, towers::ray, -23.0, 0.006, Background),
        recipe(Sound::Clang, towers::clang, -18.0, 0.1, Background),
        recipe(Sound::Smash, towers::smash, -10.0, 0.08, Normal),
        recipe(Sound::Collapse, towers::collapse, -7.0, 0.06, Vital),
        recipe(Sound::Burn, parade::burn, -19.0, 0.16, Background),
        recipe(Sound::Heal, parade::heal, -14.0, 0.01, Normal),
        recipe(Sound::Roar, parade::roar, -11.0, 0.07, Normal),
        recipe(Sound::Leak, parade::leak, -4.0, 0.0, Vital),
        recipe(Sound::Conch, parade::conch, -8.5, 0.0, Vital),
        recipe(Sound::Cleared, parade::cleared, -6.0, 0.0, Vital),
        recipe(Sound::Strike, blows::strike, -7.5, 0.02, Normal),
        recipe(Sound::Thwack, blows::thwack, -8.5, 0.08, Normal),
        recipe(Sound::Crunch, blows::crunch, -5.0, 0.03, Normal),
        recipe(Sound::Block, blows::block, -8.0, 0.06, Normal),
        recipe(Sound::Parry, blows::parry, -4.0, 0.004, Vital),
        recipe(Sound::Hurt, blows::hurt, -5.0, 0.04, Vital),
        recipe(Sound::Dodge, arts::dodge, -11.0, 0.08, Normal),
        recipe(Sound::Whirl, arts::whirl, -10.0, 0.03, Normal),
        recipe(Sound::Flash, arts::flash, -7.0, 0.02, Normal),
        recipe(Sound::Volley, arts::volley, -10.0, 0.04, Normal),
        recipe(Sound::Snare, arts::snare, -8.0, 0.01, Normal),
        recipe(Sound::Warn, foes::warn, -13.0, 0.01, Vital),
        recipe(Sound::Heave, foes::heave, -12.0, 0.08, Normal),
        recipe(Sound::Slam, foes::slam, -6.5, 0.06, Normal),
        recipe(Sound::Stampede, foes::stampede, -8.0, 0.05, Vital),
        recipe(Sound::Summon, foes::summon, -11.0, 0.08, Normal),
        recipe(Sound::Pickup, castle::pickup, -10.0, 0.004, Normal),
        recipe(Sound::Bell, castle::bell, -3.5, 0.0, Vital),
        recipe(Sound::Flare, castle::flare, -14.0, 0.1, Background),
        recipe(Sound::Cheer, castle::cheer, -9.0, 0.004, Normal),
        recipe(Sound::Door, castle::door, -8.0, 0.03, Normal),
        recipe(Sound::Plunge, castle::plunge, -18.0, 0.07, Normal),
        recipe(Sound::Hop, courier::hop, -13.0, 0.03, Normal),
        recipe(Sound::Soar, courier::soar, -14.0, 0.004, Normal),
        recipe(Sound::Land, courier::land, -13.0, 0.1, Background),
        recipe(Sound::Slide, courier::slide, -12.0, 0.06, Normal),
        recipe(Sound::Stomp, skeletons::stomp, -4.0, 0.004, Vital),
        recipe(Sound::Rattle, skeletons::rattle, -10.0, 0.06, Normal),
        recipe(Sound::Cackle, skeletons::cackle, -12.0, 0.08, Normal),
        recipe(Sound::Munch, skeletons::munch, -9.0, 0.05, Normal),
        recipe(Sound::Toss, skeletons::toss, -12.0, 0.06, Normal),
        recipe(Sound::Boing, skeletons::boing, -14.0, 0.05, Normal),
        recipe(Sound::Letter, courier::letter, -8.0, 0.0, Normal),
        recipe(Sound::Kindle, courier::kindle, -7.0, 0.0, Vital),
        recipe(Sound::Snuff, signals::snuff, -6.0, 0.0, Vital),
        recipe(Sound::Rally, signals::rally, -6.0, 0.0, Vital),
        recipe(Sound::CountIn, signals::count_in, -6.5, 0.0, Vital),
        recipe(Sound::Clapper, signals::clapper, -6.0, 0.0, Vital),
        recipe(Sound::Gong, signals::gong, -5.0, 0.0, Vital),
        recipe(Sound::Tally, signals::tally, -17.0, 0.01, Background),
        recipe(Sound::Stamp, signals::stamp, -6.0, 0.02, Normal),
        recipe(Sound::NewBest, signals::new_best, -6.0, 0.0, Vital),
        recipe(Sound::Button, signals::button, -11.0, 0.01, Normal),
        recipe(Sound::Back, signals::back, -12.0, 0.01, Normal),
    ]
};

const _: () = {
    let mut index = 0;
    while index < RECIPES.len() {
        assert!(RECIPES[index].sound as usize == index, "a recipe is out of order");
        index += 1;
    }
};

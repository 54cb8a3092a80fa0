//! The names of the stages, and the banner that shows one while its stage is counted in.

use glam::vec2;

use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, WASHI};
use crate::engine::graphics::motion::progress;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::modes::run::rules::journey::{Journey, Purpose, Twist};
use crate::shell::layout::shortened;

const SHOWN_SECONDS: f32 = 1.6;

pub const NAMES: [Text; 30] = [
    Text::JOURNEY_STAGE_1,
    Text::JOURNEY_STAGE_2,
    Text::JOURNEY_STAGE_3,
    Text::JOURNEY_STAGE_4,
    Text::JOURNEY_STAGE_5,
    Text::JOURNEY_STAGE_6,
    Text::JOURNEY_STAGE_7,
    Text::JOURNEY_STAGE_8,
    Text::JOURNEY_STAGE_9,
    Text::JOURNEY_STAGE_10,
    Text::JOURNEY_STAGE_11,
    Text::JOURNEY_STAGE_12,
    Text::JOURNEY_STAGE_13,
    Text::JOURNEY_STAGE_14,
    Text::JOURNEY_STAGE_15,
    Text::JOURNEY_STAGE_16,
    Text::JOURNEY_STAGE_17,
    Text::JOURNEY_STAGE_18,
    Text::JOURNEY_STAGE_19,
    Text::JOURNEY_STAGE_20,
    Text::JOURNEY_STAGE_21,
    Text::JOURNEY_STAGE_22,
    Text::JOURNEY_STAGE_23,
    Text::JOURNEY_STAGE_24,
    Text::JOURNEY_STAGE_25,
    Text::JOURNEY_STAGE_26,
    Text::JOURNEY_STAGE_27,
    Text::JOURNEY_STAGE_28,
    Text::JOURNEY_STAGE_29,
    Text::JOURNEY_STAGE_30,
];

/// The name of a built-in stage, by its number from 1.
pub fn name_of(number: u32) -> Option<Text> {
    NAMES.get((number as usize).checked_sub(1)?).copied()
}

/// A twist's name, and what it means.
pub fn words_of(twist: Twist) -> [Text; 2] {
    match twist {
        Twist::Night => [Text::TWIST_NIGHT, Text::TWIST_NIGHT_ABOUT],
        Twist::Armour => [Text::TWIST_ARMOUR, Text::TWIST_ARMOUR_ABOUT],
        Twist::Gale => [Text::TWIST_GALE, Text::TWIST_GALE_ABOUT],
        Twist::Market => [Text::TWIST_MARKET, Text::TWIST_MARKET_ABOUT],
        Twist::Duel => [Text::TWIST_DUEL, Text::TWIST_DUEL_ABOUT],
        Twist::Saucers => [Text::TWIST_SAUCERS, Text::TWIST_SAUCERS_ABOUT],
        Twist::OneHeart => [Text::TWIST_ONE_HEART, Text::TWIST_ONE_HEART_ABOUT],
        Twist::Tanuki => [Text::TWIST_TANUKI, Text::TWIST_TANUKI_ABOUT],
        Twist::Sprint => [Text::TWIST_SPRINT, Text::TWIST_SPRINT_ABOUT],
        Twist::Ghosts => [Text::TWIST_GHOSTS, Text::TWIST_GHOSTS_ABOUT],
        Twist::Pots => [Text::TWIST_POTS, Text::TWIST_POTS_ABOUT],
        Twist::LongRoad => [Text::TWIST_LONG_ROAD, Text::TWIST_LONG_ROAD_ABOUT],
        Twist::Daruma => [Text::TWIST_DARUMA, Text::TWIST_DARUMA_ABOUT],
    }
}

/// `age` is the seconds since the game began.
pub fn draw(canvas: &mut Canvas, game: &Journey, age: f32) {
    let (opacity, safe, setup) =
        (progress(age, SHOWN_SECONDS, SHOWN_SECONDS - 0.3), canvas.viewport.safe, game.setup());
    if opacity == 0.0 {
        return;
    }
    let [name, about] = match &setup.daily {
        Some(daily) => words_of(daily.twist).map(Some),
        None if setup.purpose == Purpose::Marathon => [Text::MARATHON, Text::MARATHON_MOTTO].map(Some),
        None => [setup.number.and_then(name_of), None],
    };
    let name = name.map_or(setup.level.name.as_str(), |name| canvas.language.get(name));
    let (centre, style) = (safe.at(0.5, if about.is_some() { 0.35 } else { 0.3 }), TextStyle::brush(34.0, WASHI));
    canvas.text(shortened(name, style, safe.size().x - 40.0), centre, style.outlined().fade(opacity));
    if let Some(about) = about {
        let style = TextStyle::book(16.0, GOLD).outlined().fade(opacity);
        canvas.text(canvas.language.get(about), centre + vec2(0.0, 32.0), style);
    }
    if let Some(number) = setup.number {
        let words = canvas.language.fill(Text::JOURNEY_STAGE_NUMBER, number);
        canvas.text(words, centre - vec2(0.0, 30.0), TextStyle::book(16.0, GOLD).outlined().fade(opacity));
    }
}

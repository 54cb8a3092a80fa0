//! The stage of each date.

use crate::engine::calendar::DayNumber;
use crate::engine::sim::Seed;
use crate::modes::run::composer::{self, Cast, Dice, Phrase};
use crate::modes::run::rules::journey::{Daily, Foe, RoadName, Setup, Twist, Weather};

pub const HARDEST: u8 = 5;
/// A gale's phrases are this much faster than the stage's own tempo, in turn.
const GUSTS: [i32; 5] = [0, 14, -6, 18, 4];

/// From 0 on Monday up to `HARDEST` on Saturday. Sunday is in between.
pub fn difficulty(day: DayNumber) -> u8 {
    [0, 1, 2, 3, 4, HARDEST, 2][usize::from(day.weekday())]
}

/// There are 13 twists, 5 roads and 7 weekdays, and each goes round by itself. So a twist comes back on another road and
/// another weekday.
pub fn twist(day: DayNumber) -> Twist {
    Twist::ALL[day.0.rem_euclid(Twist::ALL.len() as i32) as usize]
}

pub fn road(day: DayNumber) -> RoadName {
    RoadName::ALL[(2 * day.0).rem_euclid(RoadName::ALL.len() as i32) as usize]
}

pub fn of(day: DayNumber) -> Setup {
    let (twist, level, mut dice) = (twist(day), usize::from(difficulty(day)), Dice::new(Seed::named(&day.day())));
    let bpm = 92 + 11 * level as u32 + dice.below(7) as u32 + if twist == Twist::Sprint { 20 } else { 0 };
    let mut chart = composer::setting(road(day), bpm, &mut dice);
    match twist {
        Twist::Night => (chart.dark, chart.hour, chart.weather) = (true, 2.0, Some(Weather::Fireflies)),
        Twist::Gale => chart.weather = Some(Weather::Gale),
        Twist::Ghosts => (chart.hour, chart.weather) = (1.8, Some(Weather::Mist)),
        Twist::OneHeart => chart.hearts = Some(1),
        Twist::Duel => chart.landmark = Some(6),
        _ => {}
    }
    let length = match twist {
        Twist::Sprint => 2 + level / 3,
        Twist::LongRoad => 6 + level / 2,
        _ => 3 + level * 2 / 5,
    };
    let tempos = Vec::from_iter(
        GUSTS
            .iter()
            .cycle()
            .take(length)
            .map(|&gust| bpm.saturating_add_signed(gust * i32::from(twist == Twist::Gale))),
    );
    // The later in the week, the busier the half of the phrases that is chosen from.
    let phrases = Phrase::all_for(chart.road, tempos.iter().copied().max().unwrap_or(bpm));
    let choice = length.max(phrases.len() / 2).min(phrases.len());
    let first = (phrases.len() - choice) * level / usize::from(HARDEST);
    let cast = cast(twist, level, &mut dice);
    for (phrase, bpm) in dice.some(phrases[first..first + choice].into(), length).into_iter().zip(tempos) {
        composer::append(&mut chart, phrase, bpm, &cast, &mut dice);
    }
    if twist != Twist::Gale {
        chart.tempos.clear();
    }
    Setup { daily: Some(Daily { day: day.day().to_string(), twist, counts: false }), ..Setup::of(chart) }
}

fn cast(twist: Twist, level: usize, dice: &mut Dice) -> Cast {
    let featured = match twist {
        Twist::Armour => Some(Foe::Ironclad),
        Twist::Market => Some(Foe::Villager),
        Twist::Duel => Some(Foe::Call),
        Twist::Saucers => Some(Foe::Saucer),
        Twist::Tanuki => Some(Foe::Tanuki),
        Twist::Ghosts => Some(Foe::Ghost),
        Twist::Pots => Some(Foe::Imp),
        Twist::Daruma => Some(Foe::Daruma),
        Twist::Night | Twist::Gale | Twist::OneHeart | Twist::Sprint | Twist::LongRoad => None,
    };
    // In the dark an imp would throw from out of sight, and a ghost would hardly be seen at all.
    let is_seen = |foe: &Foe| twist != Twist::Night || ![Foe::Imp, Foe::Ghost].contains(foe);
    let others =
        dice.some(Cast::BY_DIFFICULTY.into_iter().take(2 + level).filter(is_seen).collect(), 1 + level * 3 / 5);
    let foes = match featured {
        None => [vec![Foe::Pack], others].concat(),
        Some(foe @ (Foe::Ghost | Foe::Call)) => vec![foe],
        Some(foe) => [vec![foe, foe, Foe::Pack], dice.some(others, level / 3)].concat(),
    };
    Cast { foes, featured, is_on_the_beat: level == 0 }
}

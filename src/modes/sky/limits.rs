use super::figures::{Figures, Ruler};
use super::launcher::{MOST_TOGETHER, kinds_in, shapes_in};
use crate::modes::LONGEST_GRACE;
use crate::modes::limit::{self, BAG, Limit};

pub fn check(figures: &Figures) -> Result<(), String> {
    let Figures { scoring, pauses, .. } = figures;
    let limits = [
        ("lives", figures.lives.into(), 1.0..=9.0),
        ("gravity", figures.gravity.0, 1.0..=100.0),
        ("grace", figures.grace.0, 0.0..=LONGEST_GRACE.0),
        ("afterthought", figures.afterthought.0, 0.0..=1.0),
        ("scoring.hits_per_multiplier", scoring.hits_per_multiplier.into(), 1.0..=10.0),
        ("scoring.highest_multiplier", scoring.highest_multiplier.into(), 1.0..=100.0),
        ("pauses.least_per_saucer", pauses.least_per_saucer.0, 0.1..=10.0),
        ("the length of fairness.open", figures.fairness.open.len() as f64, 1.0..=8.0),
        ("the length of rounds", figures.rounds.len() as f64, 1.0..=1000.0),
    ];
    limit::check(limits.into_iter().chain(figures.rounds.iter().flat_map(of_ruler)))
}

fn of_ruler(ruler: &Ruler) -> impl Iterator<Item = Limit> {
    let sizes = [
        ("the sum of a round's mix", kinds_in(ruler).count() as f64, BAG),
        ("the sum of a round's trials", shapes_in(ruler).count() as f64, BAG),
        ("a round's together", ruler.together.into(), 1.0..=MOST_TOGETHER as f64),
    ];
    let heights = ruler.height.map(|height| ("a round's height", height.0, 0.1..=20.0));
    let speeds = ruler.speed.map(|speed| ("a round's speed", speed.0, 1.0..=100.0));
    let angles = ruler.angle.map(|angle| ("a round's angle", angle.0, 0.0..=90.0));
    sizes.into_iter().chain(heights).chain(speeds).chain(angles)
}

use std::ops::RangeInclusive;

use super::figures::Figures;
use super::pack::MOST_ONI;
use crate::modes::LONGEST_GRACE;
use crate::modes::limit::{self, BAG};

const SPEED: RangeInclusive<f64> = 0.0..=100.0;
/// A shorter lead-in would spawn packs faster than they could be cut.
const LEAD_IN: RangeInclusive<f64> = 1.0..=1000.0;

pub fn check(figures: &Figures) -> Result<(), String> {
    let Figures { runner, sword, packs, specials, .. } = figures;
    let limits = [
        ("runner.start_speed", runner.start_speed.0, SPEED),
        ("runner.top_speed", runner.top_speed.0, 1.0..=100.0),
        ("runner.acceleration", runner.acceleration.0, 0.1..=1000.0),
        ("runner.braking", runner.braking.0, 1.0..=1000.0),
        ("runner.thrown_back", runner.thrown_back.0, SPEED),
        ("runner.thrown_up", runner.thrown_up.0, SPEED),
        ("runner.gravity", runner.gravity.0, 1.0..=1000.0),
        ("sword.reach", sword.reach.0, 0.1..=10.0),
        ("sword.contact", sword.contact.0, 0.0..=sword.reach.0),
        ("sword.live", sword.live.0, 0.01..=10.0),
        ("sword.grace", sword.grace.0, 0.0..=LONGEST_GRACE.0),
        ("packs.appear_at", packs.appear_at.0, sword.reach.0..=100.0),
        ("packs.most_oni", f64::from(packs.most_oni), 1.0..=MOST_ONI as f64),
        ("packs.hardest_combo", f64::from(packs.hardest_combo), 1.0..=1000.0),
        ("packs.easy.speed", packs.easy.speed.0, SPEED),
        ("packs.hard.speed", packs.hard.speed.0, SPEED),
        ("packs.easy.lead_in", packs.easy.lead_in.0, LEAD_IN),
        ("packs.hard.lead_in", packs.hard.lead_in.0, LEAD_IN),
        ("specials.rapid.lead_in", specials.rapid.lead_in.0, LEAD_IN),
        ("the length of packs.between_specials", packs.between_specials.len() as f64, BAG),
        ("the length of specials.rapid.packs", specials.rapid.packs.len() as f64, BAG),
    ];
    let paces = figures.rule_sets.values().filter_map(|rule_set| rule_set.pace);
    let paces =
        paces.flat_map(|pace| [("pace.gain_per_cut", pace.gain_per_cut.0, SPEED), ("pace.cap", pace.cap.0, SPEED)]);
    let saucers = figures.saucers.into_iter().flat_map(|saucers| {
        [
            ("saucers.crossing", saucers.crossing.0, 0.1..=10.0),
            ("saucers.raid.beams_after", saucers.raid.beams_after.0, 0.1..=10.0),
            ("saucers.raid.oni", saucers.raid.oni.into(), 1.0..=MOST_ONI as f64),
        ]
    });
    limit::check(limits.into_iter().chain(paces).chain(saucers))
}

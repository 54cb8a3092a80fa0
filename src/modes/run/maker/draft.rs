//! A chart that is being made. It has a slot for each half beat, and no two of its foes ever clash.

use crate::modes::run::rules::journey::{Chart, ChartError, Course, Foe, PULSES_PER_BAR, RoadName, TuneName};
use crate::modes::run::stages;
use crate::modes::run::view::journey::tune_of;

pub const SLOTS_PER_BAR: usize = 8;
const REST: &str = "........";

#[derive(Clone)]
pub struct Draft {
    pub chart: Chart,
    /// The slots on which a tap is due, in order.
    due: Vec<usize>,
}

impl Draft {
    /// It has the tune's own tempo and road.
    pub fn new(tune: TuneName, name: String) -> Self {
        let (index, roads) = (tune as usize, RoadName::ALL.len());
        let empty = Chart::empty(RoadName::ALL[index % roads], (30.0 / tune_of(tune).score().step_seconds).round());
        // The bosses' tunes come after the roads', and are played at dusk by the boss's own landmark.
        let (landmark, hour) = if index < roads { (1, 0.0) } else { (6, 1.0) };
        Self { chart: Chart { name, tune: Some(tune), landmark: Some(landmark), hour, ..empty }, due: Vec::new() }
    }

    /// There is none for a chart that has triplets or sixteenths.
    pub fn read(text: &str) -> Option<Self> {
        let mut chart = stages::from_file(text).ok()?.level;
        for bar in chart.bars.iter_mut().filter(|bar| bar.len() == SLOTS_PER_BAR / 2) {
            *bar = bar.chars().flat_map(|slot| [slot, '.']).collect();
        }
        chart.bars.iter().all(|bar| bar.len() == SLOTS_PER_BAR).then(|| Self::checked(chart))?
    }

    pub fn slot_seconds(&self) -> f64 {
        30.0 / self.chart.bpm
    }

    pub fn foe_at(&self, slot: usize) -> Option<Foe> {
        Foe::of(self.chart.bars.get(slot / SLOTS_PER_BAR)?.chars().nth(slot % SLOTS_PER_BAR)?)
    }

    pub fn has_a_tap_due_at(&self, slot: usize) -> bool {
        self.due.binary_search(&slot).is_ok()
    }

    pub fn can_be_played(&self) -> bool {
        !self.due.is_empty()
    }

    /// The draft with this slot changed, unless that would clash with another foe. It ends at its last foe's bar.
    pub fn with(&self, slot: usize, foe: Option<Foe>) -> Option<Self> {
        let (mut chart, bar, place) = (self.chart.clone(), slot / SLOTS_PER_BAR, slot % SLOTS_PER_BAR);
        chart.bars.resize(chart.bars.len().max(bar + 1), REST.into());
        chart.bars[bar].replace_range(place..=place, foe.map_or(".", Foe::name));
        chart.bars.truncate(chart.bars.iter().rposition(|bar| bar != REST).unwrap_or(0) + 1);
        chart.phases.take_if(|[_, third]| usize::from(*third) > chart.bars.len());
        Self::checked(chart)
    }

    fn checked(chart: Chart) -> Option<Self> {
        let slot_of = |pulse: i32| (pulse * SLOTS_PER_BAR as i32 / PULSES_PER_BAR) as usize;
        let due = match Course::of(&chart) {
            Ok(course) => course.notes.iter().map(|note| slot_of(note.pulse)).collect(),
            Err(ChartError::Empty) => Vec::new(),
            Err(_) => return None,
        };
        Some(Self { chart, due })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tune_has_room_for_a_pack_in_every_slot() {
        for tune in TuneName::ALL {
            let full =
                (0..16).try_fold(Draft::new(tune, String::new()), |draft, slot| draft.with(slot, Some(Foe::Pack)));
            assert_eq!(full.expect("no clash").chart.bars, ["oooooooo"; 2], "{tune:?}");
        }
    }

    #[test]
    fn a_foe_whose_taps_would_fall_on_anothers_is_refused() {
        let draft = Draft::new(TuneName::Cherry, String::new()).with(2, Some(Foe::Pack)).unwrap();
        assert!(draft.with(0, Some(Foe::Ironclad)).is_none());
        let draft = draft.with(3, Some(Foe::Ironclad)).unwrap();
        assert_eq!(draft.due, [2, 3, 5]);
        let longer = draft.with(17, Some(Foe::Ghost)).unwrap();
        assert_eq!(longer.chart.bars, ["..oI....", "........", ".g......"]);
        assert_eq!(longer.with(17, None).unwrap().chart, draft.chart);
    }
}

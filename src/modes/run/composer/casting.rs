//! Deals foes to the taps of a phrase.

use std::collections::BTreeMap;

use super::dice::Dice;
use super::phrases::{Phrase, taps_of};
use crate::engine::sim::Seed;
use crate::modes::run::rules::journey::{Foe, PULSES_PER_BAR, PULSES_PER_BEAT};

const BEAT: i32 = PULSES_PER_BEAT;
const HALF: i32 = BEAT / 2;

pub struct Cast {
    /// Each bar features one of these, as far as its rhythm allows. The rest of its taps are packs.
    pub foes: Vec<Foe>,
    /// The foe that opens each phrase. A bar's rhythm may be changed to make room for it.
    pub featured: Option<Foe>,
    /// Whether the taps between the beats are left out.
    pub is_on_the_beat: bool,
}

/// The foes of one bar, by their pulses.
struct Bar {
    slots: BTreeMap<i32, Foe>,
    is_in_triplets: bool,
}

impl Cast {
    /// The foes in the order in which the Journey brings them, but for those that are hardest to read.
    pub const BY_DIFFICULTY: [Foe; 7] =
        [Foe::Ironclad, Foe::Imp, Foe::Saucer, Foe::Villager, Foe::Tanuki, Foe::Ghost, Foe::Daruma];

    /// Bars of one rhythm get the same foes throughout a phrase, so that it can be learnt as it goes.
    pub fn play(&self, phrase: &Phrase, dice: &mut Dice) -> Vec<String> {
        let seed = dice.seed();
        let mut bars = Vec::from_iter(phrase.bars().map(|rhythm| {
            let taps = taps_of(rhythm).filter(|pulse| !self.is_on_the_beat || pulse % BEAT == 0);
            let mut bar =
                Bar { slots: taps.map(|pulse| (pulse, Foe::Pack)).collect(), is_in_triplets: rhythm.len() == 12 };
            let opening = self.featured.filter(|_| phrase.bars().next() == Some(rhythm));
            let foe = opening.unwrap_or_else(|| Dice::new(Seed(seed.0 ^ Seed::named(rhythm).0)).pick(&self.foes));
            bar.feature(foe, self.featured == Some(foe));
            bar
        }));
        if self.foes == [Foe::Call] {
            // A boss drums each second bar's rhythm in the bar before it.
            for [call, answer] in bars.as_chunks_mut().0 {
                *call = Bar { slots: std::mem::take(&mut answer.slots), ..*answer };
            }
        }
        bars.iter().map(Bar::written).collect()
    }
}

impl Bar {
    fn feature(&mut self, foe: Foe, insists: bool) {
        let taps = Vec::from_iter(self.slots.keys().copied());
        match foe {
            Foe::Pack | Foe::Ghost | Foe::Call => self.slots.values_mut().for_each(|slot| *slot = foe),
            Foe::Saucer => {
                self.slots.extend(taps.iter().filter(|&tap| insists || tap % BEAT == 0).map(|&tap| (tap, foe)))
            }
            // Two imps that were nearer than half a bar would share a perch.
            Foe::Imp => self.slots.extend(taps.iter().filter(|&tap| tap % (2 * BEAT) == 0).map(|&tap| (tap, foe))),
            // These three keep a straight time, which a bar of triplets does not have.
            _ if self.is_in_triplets && foe != Foe::Villager => {}
            Foe::Ironclad | Foe::Daruma | Foe::Tanuki => {
                (0..PULSES_PER_BAR).step_by(BEAT as usize).for_each(|slot| self.put(foe, slot, insists));
            }
            Foe::Villager => {
                if insists && taps.len() > 2 {
                    self.slots.retain(|&pulse, _| (pulse - 2 * BEAT).abs() >= BEAT);
                }
                let is_free = |slot: &i32| self.slots.keys().all(|pulse| (pulse - slot).abs() >= BEAT);
                let free = [BEAT, 2 * BEAT, 3 * BEAT].into_iter().find(is_free);
                self.slots.extend(free.map(|slot| (slot, foe)));
            }
        }
    }

    /// Puts a foe in place of the packs that it would cover, if they have its very rhythm. If it `insists`, a pack in its
    /// slot is enough.
    fn put(&mut self, foe: Foe, slot: i32, insists: bool) {
        let end = slot + foe.taps().last().copied().unwrap_or(0);
        let is_covered =
            self.slots.range(..slot).any(|(&earlier, other)| other.taps().iter().any(|tap| earlier + tap >= slot));
        let covered = Vec::from_iter(self.slots.range(slot..end + HALF).map(|(&pulse, _)| pulse - slot));
        let fits = covered == foe.taps()
            || insists && covered.first() == Some(&0) && (foe != Foe::Tanuki || slot % (2 * BEAT) == 0);
        if fits && !is_covered && end + HALF <= PULSES_PER_BAR {
            self.slots.retain(|pulse, _| !(slot..end + HALF).contains(pulse));
            self.slots.insert(slot, foe);
        }
    }

    fn written(&self) -> String {
        let divides = |slots: &i32| self.slots.keys().all(|pulse| pulse % (PULSES_PER_BAR / slots) == 0);
        let slots = if self.is_in_triplets { 12 } else { [4, 8].into_iter().find(divides).unwrap_or(16) };
        (0..slots).map(|slot| self.slots.get(&(slot * PULSES_PER_BAR / slots)).map_or(".", |foe| foe.name())).collect()
    }
}

//! The tunes, and which notes fall in each step of them.

mod alley;
mod instrument;
mod keep;
mod lord;
mod notation;
mod results;
mod run;
mod shrine;
mod sky;
mod title;

pub use instrument::Instrument;

use super::{Step, Tune};
use notation::{Note, STEPS_PER_BAR};

const STEPS_PER_SECTION: u32 = 8 * STEPS_PER_BAR;

/// Eight bars. A part that is shorter repeats to fill them.
type Section = &'static [Part];

#[derive(Clone, Copy)]
struct Part {
    instrument: Instrument,
    /// The thickness from which this part plays.
    joins_at: f32,
    gain: f32,
    notes: &'static str,
}

const fn part(instrument: Instrument, joins_at: f32, gain: f32, notes: &'static str) -> Part {
    Part { instrument, joins_at, gain, notes }
}

fn sections(tune: Tune) -> &'static [Section] {
    match tune {
        Tune::Title => title::SECTIONS,
        Tune::Run => run::SECTIONS,
        Tune::Sky => sky::SECTIONS,
        Tune::Shrine => shrine::SECTIONS,
        Tune::Keep => keep::SECTIONS,
        Tune::Lord => lord::SECTIONS,
        Tune::Alley => alley::SECTIONS,
        Tune::Results => results::SECTIONS,
    }
}

/// A note, placed in time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub instrument: Instrument,
    /// The MIDI key that sounds. Percussion has none.
    pub key: Option<u8>,
    pub gain: f32,
    /// Seconds from now.
    pub delay: f32,
    /// The written length, in seconds.
    pub length: f32,
}

/// Everything that the band starts to play during `step`.
pub fn strokes(step: Step) -> impl Iterator<Item = Stroke> {
    let sections = sections(step.tune);
    let section = sections[(step.index / STEPS_PER_SECTION) as usize % sections.len()];
    let sixteenth = step.length / 2.0;
    section.iter().filter(move |part| step.thickness.max(0.0) >= part.joins_at).flat_map(move |part| {
        (0..2).filter_map(move |half| {
            let position = 2 * (step.index % STEPS_PER_SECTION) + half;
            let Note { key, force, sixteenths } = notation::note_at(part.notes, position as usize)?;
            Some(Stroke {
                instrument: part.instrument,
                key: key.map(|key| key + part.instrument.transposition()),
                gain: part.gain * force * stress(position),
                delay: step.delay + sixteenth * half as f32,
                length: sixteenth * sixteenths as f32,
            })
        })
    })
}

/// Players lean on the beat and ease off between beats.
fn stress(position: u32) -> f32 {
    [1.0, 0.7, 0.85, 0.7][position as usize % 4]
}

#[cfg(test)]
mod tests {
    use super::*;

    const TUNES: [Tune; 8] =
        [Tune::Title, Tune::Run, Tune::Sky, Tune::Shrine, Tune::Keep, Tune::Lord, Tune::Alley, Tune::Results];

    fn parts() -> impl Iterator<Item = (Tune, &'static Part)> {
        TUNES.into_iter().flat_map(|tune| sections(tune).iter().copied().flatten().map(move |part| (tune, part)))
    }

    fn run_step(index: u32, thickness: f32) -> Step {
        Step { tune: Tune::Run, index, thickness, length: 0.25, delay: 0.5 }
    }

    #[test]
    fn every_bar_is_full_and_every_part_fits_its_section() {
        for (_, part) in parts() {
            for bar in part.notes.split('|') {
                assert_eq!(bar.split_whitespace().count(), STEPS_PER_BAR as usize, "{bar}");
            }
            assert_eq!(8 % part.notes.split('|').count(), 0, "{}", part.notes);
        }
    }

    #[test]
    fn every_note_is_in_the_scale_and_suits_its_instrument() {
        const D_F_G_A_C: [u8; 5] = [2, 5, 7, 9, 0];
        const D_EB_G_A_BB: [u8; 5] = [2, 3, 7, 9, 10];
        for (tune, part) in parts() {
            let scale = if tune == Tune::Lord { D_EB_G_A_BB } else { D_F_G_A_C };
            for note in (0..2 * STEPS_PER_SECTION as usize).filter_map(|at| notation::note_at(part.notes, at)) {
                let roots = part.instrument.roots();
                assert_eq!(note.key.is_none(), roots.is_empty(), "{}", part.notes);
                if let Some(key) = note.key.map(|key| key + part.instrument.transposition()) {
                    assert!(scale.contains(&(key % 12)), "key {key} in {}", part.notes);
                    assert!(roots.iter().any(|root| root.abs_diff(key) <= 4), "key {key} in {}", part.notes);
                }
            }
        }
    }

    #[test]
    fn the_band_grows_with_thickness() {
        let count = |thickness| (0..64).flat_map(|index| strokes(run_step(index, thickness))).count();
        let counts = [0.0, 0.25, 0.5, 0.75, 1.0].map(count);
        assert!(counts[0] > 0 && counts.is_sorted_by(|thin, thick| thin < thick), "{counts:?}");
    }

    #[test]
    fn the_shrine_is_built_to_koto_and_flute_and_only_a_boss_brings_the_kane() {
        use Instrument::{Flute, Kane, Koto};
        let band = |thickness| {
            let steps = 0..STEPS_PER_SECTION * shrine::SECTIONS.len() as u32;
            let all = steps.flat_map(|index| strokes(Step { tune: Tune::Shrine, ..run_step(index, thickness) }));
            all.map(|stroke| stroke.instrument).collect::<Vec<_>>()
        };
        assert!(band(0.2).iter().all(|instrument| [Koto, Flute].contains(instrument)));
        assert_eq!([0.7, 0.85].map(|thickness| band(thickness).contains(&Kane)), [false, true]);
    }

    #[test]
    fn every_section_of_the_keep_its_lord_and_the_alley_grows_with_the_action() {
        let tunes = [(Tune::Keep, [0.2, 0.4, 0.85]), (Tune::Lord, [0.4, 0.7, 1.0]), (Tune::Alley, [0.15, 0.7, 0.85])];
        for (tune, thicknesses) in tunes {
            for section in sections(tune) {
                let counts = thicknesses.map(|at| section.iter().filter(|part| at >= part.joins_at).count());
                assert!(counts[0] > 0 && counts.is_sorted_by(|thin, thick| thin < thick), "{tune:?} {counts:?}");
            }
        }
    }

    #[test]
    fn sixteenths_fall_half_way_through_a_stretched_step() {
        let step = Step { length: 0.3, ..run_step(2, 0.0) };
        let melody = strokes(step).filter(|stroke| stroke.instrument == Instrument::Shamisen);
        assert_eq!(melody.map(|stroke| stroke.delay).collect::<Vec<_>>(), [0.5, 0.65]);
    }

    #[test]
    fn a_tune_loops() {
        let length = STEPS_PER_SECTION * run::SECTIONS.len() as u32;
        assert!((0..length).all(|at| strokes(run_step(at, 1.0)).eq(strokes(run_step(at + 1000 * length, 1.0)))));
    }
}

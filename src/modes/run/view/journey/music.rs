//! The band. It plays on the course's own clock, a little ahead of time, and leaves the melody's note at each due tap
//! for the player's cut, unless the sound is too late for a cut to play it in time.

use super::sounds;
use crate::engine::audio::{BandPart, Cue, Instrument, Note, SoundTiming, Tune, note_at};
use crate::engine::rules::Rules;
use crate::modes::run::rules::Grade;
use crate::modes::run::rules::journey::{self, InstrumentName, Journey, PULSES_PER_BAR, PULSES_PER_BEAT, TuneName};

/// Sounds are sent this many seconds ahead, which covers the longest wait between two frames.
const LEAD_SECONDS: f64 = 0.07;
/// After a stall, anything that is later than this is dropped rather than rushed.
const LATEST_SECONDS: f64 = 0.05;
const BARS_PER_SECTION: i32 = 8;
/// The pulses on which a beat's four sixteenths fall, in an ordinary bar and in a bar of triplets.
const STRAIGHT: [i32; 4] = [0, 3, 6, 9];
const SWUNG: [i32; 4] = [0, 4, 8, 10];
/// The melody's gain where the band plays it, and where a cut does.
const BAND_MELODY_GAIN: f32 = 0.65;
const CUT_MELODY_GAIN: f32 = 2.0;
/// A band of a few players plays up, so that a stage is not quiet before fever.
const SMALL_BAND_GAIN: f32 = 1.3;

pub fn tune_of(tune_name: TuneName) -> Tune {
    match tune_name {
        TuneName::Cherry => Tune::CHERRY,
        TuneName::Maple => Tune::MAPLE,
        TuneName::Snow => Tune::SNOW,
        TuneName::Wisteria => Tune::WISTERIA,
        TuneName::Storm => Tune::STORM,
        TuneName::RedOni => Tune::RED_ONI,
        TuneName::TanukiChief => Tune::TANUKI_CHIEF,
        TuneName::SnowWoman => Tune::SNOW_WOMAN,
        TuneName::MotherShip => Tune::MOTHER_SHIP,
        TuneName::ThunderGod => Tune::THUNDER_GOD,
    }
}

fn instrument_of(name: InstrumentName) -> Instrument {
    match name {
        InstrumentName::Shamisen => Instrument::Shamisen,
        InstrumentName::Koto => Instrument::Koto,
        InstrumentName::Flute => Instrument::Flute,
        InstrumentName::Bones => Instrument::Bones,
        InstrumentName::Bass => Instrument::Bass,
        InstrumentName::Taiko => Instrument::Taiko,
        InstrumentName::Shime => Instrument::Shime,
        InstrumentName::Block => Instrument::Block,
        InstrumentName::Kane => Instrument::Kane,
    }
}

#[derive(Default)]
pub struct Band {
    /// The time up to which the band has been asked to play, and the first pulse that it has not sent.
    played: Option<(f64, i32)>,
    pub timing: SoundTiming,
}

/// A moment of a stage's tune.
pub struct Moment<'a> {
    game: &'a Journey,
    /// The parts of its section. The first is the lead.
    parts: &'static [BandPart],
    /// The latest sixteenth of the section to have begun, and whether it begins just now.
    sixteenth: usize,
    is_its_start: bool,
    bpm: f64,
}

impl Band {
    pub fn play(&mut self, song_time: f64, game: &Journey, cues: &mut Vec<Cue>) {
        // What is sent now is heard at this time in the song.
        let (course, time) = (game.course(), song_time + self.timing.lead);
        let earliest = course.pulse_at((time - LATEST_SECONDS).max(0.0)).ceil() as i32;
        // After a pause the time has gone back, and the band goes back with it.
        let mut pulse =
            self.played.filter(|&(before, _)| before <= song_time).map_or(earliest, |(_, next)| next.max(earliest));
        while pulse < course.pulses.end
            && game.outcome().is_none()
            && course.tick(pulse).seconds() <= time + LEAD_SECONDS
        {
            let delay = (course.tick(pulse).seconds() - time).max(0.0) as f32;
            sounds::of_the_pulse(game, pulse, delay, cues);
            if pulse >= course.pulses.start {
                cues.extend(Moment::at(game, pulse).band(pulse).map(|note| Cue::Note(Note { delay, ..note })));
            }
            if self.timing.answers_are_late && game.is_under_way() && has_a_note(game, pulse) {
                sounds::of_the_blade(Grade::Great, delay, cues);
                play_the_cuts_note(game, pulse, delay, cues);
            }
            pulse += 1;
        }
        self.played = Some((song_time, pulse));
    }

    /// Sounds a cut that is due in `wait` seconds. One that was tapped early sounds on its beat, as it lands then.
    pub fn answer(&self, game: &Journey, note: journey::Note, grade: Grade, wait: f32, cues: &mut Vec<Cue>) {
        let delay = (wait - self.timing.lead as f32).max(0.0);
        if !self.timing.answers_are_late {
            sounds::of_the_blade(grade, delay, cues);
            play_the_cuts_note(game, note.pulse, delay, cues);
        }
        if note.owner.foe.is_a_pack() {
            sounds::of_the_cries(game.pack_size(), delay, cues);
        }
    }
}

fn has_a_note(game: &Journey, pulse: i32) -> bool {
    !game.course().notes_in(pulse..pulse + 1).is_empty()
}

fn play_the_cuts_note(game: &Journey, pulse: i32, delay: f32, cues: &mut Vec<Cue>) {
    cues.extend(Moment::at(game, pulse).cut().map(|note| Cue::Note(Note { delay, ..note })));
}

impl<'a> Moment<'a> {
    pub fn at(game: &'a Journey, pulse: i32) -> Self {
        let (chart, bar) = (&game.setup().level, pulse / PULSES_PER_BAR);
        let (sections, place) = (tune_of(chart.tune_name()).score().sections, (bar / BARS_PER_SECTION) as usize);
        let chosen =
            place.checked_rem(chart.sections.len()).map(|place| usize::from(chart.sections[place]).saturating_sub(1));
        let is_swung = chart.bars.get(bar as usize).is_some_and(|slots| slots.len() == 12);
        let (grid, in_beat) = (if is_swung { SWUNG } else { STRAIGHT }, pulse % PULSES_PER_BEAT);
        let quarter = grid.partition_point(|&start| start <= in_beat) - 1;
        Self {
            game,
            parts: sections[chosen.unwrap_or(place) % sections.len()],
            sixteenth: 4 * (pulse / PULSES_PER_BEAT % (4 * BARS_PER_SECTION)) as usize + quarter,
            is_its_start: grid[quarter] == in_beat,
            bpm: game.course().bpm_at(pulse),
        }
    }

    #[cfg(test)]
    pub fn starts_a_note_of_the_melody(&self) -> bool {
        self.is_its_start && self.note(0, self.sixteenth).is_some()
    }

    /// The notes that a cut plays: the melody's latest, on every instrument that has the melody.
    pub fn cut(&self) -> impl Iterator<Item = Note> {
        let sixteenth = (0..=self.sixteenth).rev().chain(0..128).find(|&sixteenth| self.note(0, sixteenth).is_some());
        let playing = (0..self.parts.len()).filter(|&part| self.has_the_melody(part) && self.is_playing(part));
        playing.filter_map(move |part| {
            let note = self.note(part, sixteenth?)?;
            // A cut is as loud off the beat as on it.
            let gain = if part == 0 { CUT_MELODY_GAIN * self.parts[0].gain } else { note.gain };
            Some(Note { gain, length: note.length.max(0.2), ..note })
        })
    }

    /// The notes that the band starts now.
    fn band(&self, pulse: i32) -> impl Iterator<Item = Note> {
        let backing = if self.game.is_in_fever() { 1.0 } else { SMALL_BAND_GAIN };
        let is_left_for_the_cut = has_a_note(self.game, pulse);
        let playing = (0..self.parts.len()).filter(|&part| self.is_its_start && self.is_playing(part));
        playing.filter_map(move |part| {
            let note = self.note(part, self.sixteenth)?;
            match self.has_the_melody(part) {
                true => (!is_left_for_the_cut).then_some(Note { gain: BAND_MELODY_GAIN * note.gain, ..note }),
                false => Some(Note { gain: backing * note.gain, ..note }),
            }
        })
    }

    fn has_the_melody(&self, part: usize) -> bool {
        self.parts[part].symbols == self.parts[0].symbols
    }

    /// The band grows with the multiplier, and in fever all of it plays.
    fn is_playing(&self, index: usize) -> bool {
        let (part, band) = (&self.parts[index], &self.game.setup().level.band);
        let is_in_the_band =
            band.as_ref().is_none_or(|band| band.iter().any(|&name| instrument_of(name) == part.instrument));
        index == 0 || self.game.is_in_fever() || is_in_the_band && part.joins_at <= self.game.multiplier() as f32 / 4.0
    }

    fn note(&self, index: usize, sixteenth: usize) -> Option<Note> {
        let (chart, written) = (&self.game.setup().level, &self.parts[index]);
        let instrument = chart.lead.filter(|_| index == 0).map_or(written.instrument, instrument_of);
        let seconds = (60.0 / self.bpm) as f32 / 4.0;
        let note = note_at(&BandPart { instrument, ..*written }, sixteenth, seconds)?;
        Some(Note { key: note.key.map(|key| key.saturating_add_signed(chart.transpose)), ..note })
    }
}

//! The text in which parts are written. Each word is one step, and `|` is a bar line.
//!
//! `A4` and `Eb4` are notes, `X`, `x` and `o` are hard, plain and soft drum strokes, `-` holds and `.` rests.
//! A comma splits a step into two sixteenths, as in `D4,F4` or `.,x`.

pub const STEPS_PER_BAR: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    /// The MIDI key, as written. A drum stroke has none.
    pub key: Option<u8>,
    pub force: f32,
    pub sixteenths: usize,
}

/// The note that starts `position` sixteenths into `part`, which repeats.
///
/// Panics on a misspelt note. Parts are constants, and the tests read them all.
pub fn note_at(part: &str, position: usize) -> Option<Note> {
    let symbols = part.split_whitespace().filter(|&word| word != "|").flat_map(|word| {
        let (first, second) = word.split_once(',').unwrap_or((word, "-"));
        [first, second]
    });
    let mut symbols = symbols.clone().skip(position % symbols.count());
    let (key, force) = match symbols.next()? {
        "." | "-" => return None,
        "X" => (None, 1.0),
        "x" => (None, 0.65),
        "o" => (None, 0.35),
        name => (Some(key_named(name).unwrap_or_else(|| panic!("{name} is not a note"))), 1.0),
    };
    Some(Note { key, force, sixteenths: 1 + symbols.take_while(|&symbol| symbol == "-").count() })
}

fn key_named(name: &str) -> Option<u8> {
    let (letter, flat, octave) = match *name.as_bytes() {
        [letter, octave @ b'0'..=b'8'] => (letter, 0, octave),
        [letter, b'b', octave @ b'0'..=b'8'] => (letter, 1, octave),
        _ => return None,
    };
    let semitone = b"C_D_EF_G_A_B".iter().position(|&known| known == letter && known != b'_')?;
    Some(12 * (octave - b'0' + 1) + semitone as u8 - flat)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_notes_holds_rests_and_sixteenths_and_then_repeats() {
        let read = |at| note_at("A4 | -,C4 . x,.", at).map(|note| (at, note.key, note.sixteenths));
        let notes: Vec<_> = (0..9).filter_map(read).collect();
        assert_eq!(notes, [(0, Some(69), 3), (3, Some(60), 1), (6, None, 1), (8, Some(69), 3)]);
    }

    #[test]
    fn a_flat_is_a_semitone_lower() {
        assert_eq!(["E4", "Eb4", "Bb2", "E#4"].map(key_named), [Some(64), Some(63), Some(46), None]);
    }

    #[test]
    #[should_panic(expected = "H4 is not a note")]
    fn names_a_misspelt_note() {
        note_at("H4", 0);
    }
}

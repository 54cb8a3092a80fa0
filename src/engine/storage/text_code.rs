//! Writes bytes as a word that survives a chat message, and finds such a word again.
//!
//! The word is `ONI1`, then the Base32 of a checksum and the deflated bytes, then `0`. Base32 has neither digit, so both
//! ends can be found. It also has no marks that a chat app would take for formatting, and a QR code holds it tightly.

use data_encoding::BASE32_NOPAD;
use miniz_oxide::DataFormat;
use miniz_oxide::deflate::CompressionLevel;
use miniz_oxide::deflate::core::{CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

const START: &str = "ONI1";
const END: char = '0';
const WINDOW_BITS: u8 = 15;
/// The most that a code may unpack to.
pub const MOST_MEGABYTES: usize = 2;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TextCodeError {
    #[error("there is no code in it: a code starts with {START}")]
    Missing,
    #[error("the code has been cut short or altered")]
    Damaged,
    #[error("the code holds more than {MOST_MEGABYTES} MB")]
    TooLarge,
}

/// The code holds all the `parts`, one after another. Each is given a Huffman table of its own, which makes a code shorter
/// if they hold different kinds of value.
pub fn write(parts: &[&[u8]]) -> String {
    // A short repeat among a game's timings is chance, and would cost more to point at than to spell out.
    let (level, strategy) = (CompressionLevel::BestCompression as u8, CompressionStrategy::Filtered);
    let (mut packed, mut compressor) =
        (Vec::new(), CompressorOxide::with_params(DataFormat::Raw, level, strategy, WINDOW_BITS));
    for (index, part) in parts.iter().enumerate() {
        let flush = if index + 1 == parts.len() { TDEFLFlush::Finish } else { TDEFLFlush::NoSync };
        compress_to_output(&mut compressor, part, flush, |bytes| {
            packed.extend(bytes);
            true
        });
    }
    let checked = [&crc32fast::hash(&packed).to_le_bytes()[..], &packed].concat();
    format!("{START}{}{END}", BASE32_NOPAD.encode(&checked))
}

/// Reads the longest whole code in `text`. Only letters and digits count, in either case, so a code may have been wrapped
/// or quoted.
pub fn read(text: &str) -> Result<Vec<u8>, TextCodeError> {
    let letters: String = text.chars().filter(char::is_ascii_alphanumeric).map(|it| it.to_ascii_uppercase()).collect();
    let (_, candidates) = letters.split_once(START).ok_or(TextCodeError::Missing)?;
    let packed =
        candidates.split(START).filter_map(checked_bytes).max_by_key(Vec::len).ok_or(TextCodeError::Damaged)?;
    decompress_to_vec_with_limit(&packed, MOST_MEGABYTES << 20).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => TextCodeError::TooLarge,
        _ => TextCodeError::Damaged,
    })
}

fn checked_bytes(after_the_start: &str) -> Option<Vec<u8>> {
    let bytes = BASE32_NOPAD.decode(after_the_start.split_once(END)?.0.as_bytes()).ok()?;
    let (checksum, packed) = bytes.split_first_chunk()?;
    (crc32fast::hash(packed) == u32::from_le_bytes(*checksum)).then(|| packed.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    const BYTES: &[u8] = b"Thirty oni, one swing, and a whole sky full of them.";

    #[test]
    fn a_code_is_found_in_a_message_however_it_was_wrapped() {
        let code = write(&[&BYTES[..20], &BYTES[20..]]);
        let wrapped = Vec::from_iter(code.as_bytes().chunks(3).map(|piece| String::from_utf8_lossy(piece)));
        for message in [
            code.to_lowercase(),
            format!("[10:02] I got 1,050! oni 1 is easy\n{code}\nbeat that, 100%"),
            format!("https://example.org/oni1/?from=2#{code}."),
            format!("\u{feff}“{}” 加油", wrapped.join("\u{200b}-\r\n> ")),
            format!("{} sorry, here is all of it: {code}", &code[..30]),
            format!("the stage: {} and the run: {code}", write(&[&BYTES[..20]])),
        ] {
            assert_eq!(read(&message).as_deref(), Ok(BYTES), "{message}");
        }
        assert_eq!(read("see you at 10"), Err(TextCodeError::Missing));
    }

    #[test]
    fn every_cut_and_every_altered_letter_is_noticed() {
        let code = write(&[&BYTES[..20], &BYTES[20..]]);
        for index in START.len()..code.len() {
            let (before, after) = (&code[..index], &code[index + 1..]);
            let altered = ('A'..='Z').chain('0'..='9').map(|letter| format!("{before}{letter}{after}"));
            for text in altered.chain([before.into(), format!("{before}{after}")]).filter(|text| *text != code) {
                assert_eq!(read(&text), Err(TextCodeError::Damaged), "{text}");
            }
        }
    }

    #[test]
    fn a_code_that_unpacks_past_the_limit_is_refused() {
        let most = MOST_MEGABYTES << 20;
        assert_eq!(read(&write(&[&vec![0; most]])).map(|bytes| bytes.len()), Ok(most));
        assert_eq!(read(&write(&[&vec![0; most + 1]])), Err(TextCodeError::TooLarge));
    }
}

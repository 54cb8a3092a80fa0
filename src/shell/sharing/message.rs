//! Decides what goes in the text, in the QR code and in a file.

use super::code::{Code, CodeError, Performance, Stage};
use crate::engine::graphics::qr::Qr;
use crate::shell::system::NamedFile;

/// The longest code of a game that goes as text. A longer one would bury a chat, and be too fine as a QR code.
pub const LONGEST_GAME: usize = 600;
/// A level has no shorter form to send instead, so it goes as text for as long as chat apps take it whole.
const LONGEST_LEVEL: usize = 1800;
/// The most modules across that are two pixels each in a picture that has been halved.
const MOST_MODULES: usize = 105;
/// The page's address, which is a setting of the build.
const PAGE: Option<&str> = option_env!("ONIKIRI_PAGE");

pub struct Message {
    /// A code, or a link that has one. It may be empty if there is a file.
    pub text: String,
    pub qr: Option<Qr>,
    /// The whole code, if the text is not.
    long_code: Option<String>,
}

impl Message {
    /// A game that is too long for any code is sent as its stage alone.
    pub fn of_a_game(stage: Stage, performance: Performance) -> Result<Self, CodeError> {
        let whole = Code::Game(stage.clone(), Some(performance)).write().ok();
        Ok(match whole {
            Some(whole) if whole.len() <= LONGEST_GAME => Self::new(Some(whole), None),
            _ => Self::new(Some(Code::Game(stage, None).write()?).filter(|code| code.len() <= LONGEST_LEVEL), whole),
        })
    }

    pub fn of_a_level(level: &Code) -> Result<Self, CodeError> {
        let code = level.write()?;
        Ok(if code.len() <= LONGEST_LEVEL { Self::new(Some(code), None) } else { Self::new(None, Some(code)) })
    }

    pub fn has_a_file(&self) -> bool {
        self.long_code.is_some()
    }

    pub fn file(&self) -> Option<NamedFile> {
        let bytes = self.long_code.clone()?.into_bytes();
        Some(NamedFile { name: "onikiri-code.txt".into(), media_type: "text/plain", bytes })
    }

    fn new(code: Option<String>, long_code: Option<String>) -> Self {
        let text = code.map(|code| link(PAGE, code));
        Self {
            qr: text.as_ref().and_then(|text| Qr::of(text, MOST_MODULES)),
            text: text.unwrap_or_default(),
            long_code,
        }
    }
}

/// The code goes after the `#`, which a browser never sends to the server.
fn link(page: Option<&str>, code: String) -> String {
    page.map(str::trim).filter(|page| !page.is_empty()).map_or(code.clone(), |page| format!("{page}#{code}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_code_fits_the_qr_code_with_or_without_a_pages_address() {
        let code = "A".repeat(LONGEST_GAME);
        assert_eq!([None, Some(" ")].map(|page| link(page, code.clone())), [code.clone(), code.clone()]);
        let page = format!("https://{}.example.org/games/onikiri/", "x".repeat(100));
        let link = link(Some(&page), code.clone());
        assert_eq!(link.split_once('#'), Some((&*page, &*code)));
        assert!(Qr::of(&link, MOST_MODULES).is_some());
    }
}

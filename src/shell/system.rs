//! What the app asks of the system that it runs on, and what that sends it: the share sheet, the clipboard, the file
//! pickers and the keyboard.

/// The most that the system may send in a `SystemReply::Received`. A backup is the largest thing that arrives.
pub const MOST_RECEIVED_MEGABYTES: u64 = 32;

#[derive(Debug, PartialEq)]
pub enum SystemRequest {
    /// Opens the share sheet. A system that has none copies the text and saves the files, and answers `Copied`.
    Share { text: String, files: Vec<NamedFile> },
    /// Lets the player choose where the file goes, and answers `Saved` or `NotSaved` unless he cancels.
    SaveFile(NamedFile),
    /// Lets the player choose a file, which comes as `Received` unless he cancels.
    OpenFile,
    /// The clipboard's text comes as `Received`, even if it is empty.
    Paste,
    /// Opens the keyboard on one line of text, and answers `Typed`.
    EditText(TextField),
    /// Closes the keyboard, with no answer.
    StopEditing,
}

/// The game chooses the name, which is never a player's text.
#[derive(Debug, PartialEq)]
pub struct NamedFile {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// Its labels are in the game's language.
#[derive(Debug, PartialEq)]
pub struct TextField {
    pub title: &'static str,
    pub text: String,
    pub most_characters: usize,
    pub done: &'static str,
    pub cancel: &'static str,
}

#[derive(Debug, PartialEq)]
pub enum SystemReply {
    /// Text that was pasted, shared to the app or put in a link, or the text of a file. It may come at any time.
    Received(String),
    /// What would have been received is over the limit.
    TooLarge,
    /// What would have been received cannot be read.
    Unreadable,
    /// The text of a `Share` is on the clipboard, and its files are in this folder, if the system says where.
    Copied {
        folder: Option<String>,
    },
    Saved,
    /// A `Share` or a `SaveFile` has failed.
    NotSaved,
    /// A Linux desktop has neither a portal nor zenity to choose a file with.
    NoPicker,
    /// The text so far, from a system that has no dialog of its own for it. The game shows it.
    Typing(String),
    /// The keyboard has closed. There is no text if the player cancelled.
    Typed(Option<String>),
}

/// The line that the player is typing.
#[derive(Default)]
pub struct Typing {
    pub text: String,
    /// This is set once the keyboard has closed.
    pub is_accepted: Option<bool>,
}

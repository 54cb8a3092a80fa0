//! Passes the app's requests to `web/exchange.js`, and its replies back.

use super::page::{self, ask};
use crate::platform::received;
use crate::shell::app::App;
use crate::shell::system::{NamedFile, SystemReply, SystemRequest};

pub fn serve(app: &mut App) {
    for request in app.take_requests() {
        match request {
            SystemRequest::Share { text, files } => ask_with(&["share", &text], &files),
            SystemRequest::SaveFile(file) => ask_with(&["saveFile"], &[file]),
            SystemRequest::OpenFile => ask(&["openFile"]),
            SystemRequest::Paste => ask(&["paste"]),
            SystemRequest::EditText(field) => ask(&[
                "editText",
                field.title,
                &field.text,
                &field.most_characters.to_string(),
                field.done,
                field.cancel,
            ]),
            SystemRequest::StopEditing => ask(&["stopEditing"]),
        };
    }
    while page::has_reply() {
        app.reply(next_reply().unwrap_or(SystemReply::Unreadable));
    }
}

/// The page reads a file's size before its contents, and so needs the limit.
#[unsafe(no_mangle)]
extern "C" fn onikiri_most_received_bytes() -> usize {
    received::MOST_BYTES
}

/// Each file's name and type are added to the question.
fn ask_with(question: &[&str], files: &[NamedFile]) -> Option<String> {
    files.iter().for_each(|file| page::attach(&file.bytes));
    let labels = files.iter().flat_map(|file| [&file.name, file.media_type]);
    ask(&question.iter().copied().chain(labels).collect::<Vec<_>>())
}

fn next_reply() -> Option<SystemReply> {
    let reply = ask(&["nextReply"])?;
    Some(match reply.split_once(':')? {
        ("received", text) => received::text(text),
        ("tooLarge", _) => SystemReply::TooLarge,
        ("copied", _) => SystemReply::Copied { folder: None },
        ("saved", _) => SystemReply::Saved,
        ("notSaved", _) => SystemReply::NotSaved,
        ("typed", text) => SystemReply::Typed(Some(text.into())),
        ("notTyped", _) => SystemReply::Typed(None),
        _ => SystemReply::Unreadable,
    })
}

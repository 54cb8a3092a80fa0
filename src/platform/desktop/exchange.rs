//! Answers the app's requests in a desktop window, which has no share sheet and no keyboard dialog.

use arboard::Clipboard;
use miniquad::{KeyCode, KeyMods};

use super::files::{self, Picker};
use crate::platform::received;
use crate::shell::app::App;
use crate::shell::system::{NamedFile, SystemReply, SystemRequest, TextField};

#[derive(Default)]
pub struct Exchange {
    /// It is opened at its first use, and then kept, because on X11 the copied text goes with it.
    clipboard: Option<Clipboard>,
    picker: Picker,
    /// The field that takes the keys in place of the game.
    field: Option<TextField>,
}

impl Exchange {
    pub fn serve(&mut self, app: &mut App) {
        for request in app.take_requests() {
            match request {
                SystemRequest::Share { text, files } => {
                    app.reply(self.share(text, &files).unwrap_or(SystemReply::NotSaved))
                }
                SystemRequest::SaveFile(file) => self.picker.save(file),
                SystemRequest::OpenFile => self.picker.open(),
                SystemRequest::Paste => self.paste(app),
                SystemRequest::EditText(field) => self.field = Some(field),
                SystemRequest::StopEditing => self.field = None,
            }
        }
        self.picker.take_reply().into_iter().for_each(|reply| app.reply(reply));
    }

    /// Returns whether the key has been taken, and so must not reach the game.
    pub fn press(&mut self, key: KeyCode, modifiers: KeyMods, is_a_repeat: bool, app: &mut App) -> bool {
        let is_paste = key == KeyCode::V && (modifiers.ctrl || modifiers.logo) && !modifiers.alt;
        match (&mut self.field, key) {
            (Some(field), KeyCode::Backspace) => {
                field.text.pop();
                app.reply(SystemReply::Typing(field.text.clone()));
            }
            (None, _) if !is_paste => return false,
            _ if is_a_repeat => {}
            (None, _) => self.paste(app),
            _ if is_paste => {
                let text = self.copied_text().unwrap_or_default();
                self.type_in(text.chars(), app);
            }
            (_, KeyCode::Enter | KeyCode::KpEnter | KeyCode::Escape) => {
                let kept = self.field.take().filter(|_| key != KeyCode::Escape);
                app.reply(SystemReply::Typed(kept.map(|field| field.text)));
            }
            _ => {}
        }
        true
    }

    pub fn type_in(&mut self, characters: impl IntoIterator<Item = char>, app: &mut App) {
        let Some(field) = &mut self.field else { return };
        let room = field.most_characters.saturating_sub(field.text.chars().count());
        field.text.extend(characters.into_iter().filter(|character| !character.is_control()).take(room));
        app.reply(SystemReply::Typing(field.text.clone()));
    }

    fn share(&mut self, text: String, files: &[NamedFile]) -> Option<SystemReply> {
        self.clipboard()?.set_text(text).ok()?;
        let folder = if files.is_empty() { None } else { Some(files::download(files).ok()?.display().to_string()) };
        Some(SystemReply::Copied { folder })
    }

    fn paste(&mut self, app: &mut App) {
        app.reply(self.copied_text().map_or(SystemReply::Unreadable, |text| received::text(&text)));
    }

    fn copied_text(&mut self) -> Option<String> {
        match self.clipboard()?.get_text() {
            Err(arboard::Error::ContentNotAvailable) => Some(String::new()),
            text => text.ok(),
        }
    }

    fn clipboard(&mut self) -> Option<&mut Clipboard> {
        self.clipboard = self.clipboard.take().or_else(|| Clipboard::new().ok());
        self.clipboard.as_mut()
    }
}

//! The player's own files: the downloads folder, and the system's file picker.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};

use directories::UserDirs;
use rfd::FileDialog;

use crate::platform::received;
use crate::shell::system::{NamedFile, SystemReply};

/// Writes the files to the downloads folder, or else to the home folder, and returns that folder.
pub fn download(files: &[NamedFile]) -> io::Result<PathBuf> {
    let user = UserDirs::new().ok_or(ErrorKind::NotFound)?;
    let folder = user.download_dir().filter(|folder| folder.is_dir()).unwrap_or(user.home_dir());
    files.iter().try_for_each(|file| create_unused(folder, &file.name)?.write_all(&file.bytes))?;
    Ok(folder.into())
}

/// Creates `name.png`, or if that is taken `name-2.png`, and so on.
fn create_unused(folder: &Path, name: &str) -> io::Result<File> {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let names = [name.into()].into_iter().chain((2..u32::MAX).map(|number| format!("{stem}-{number}{extension}")));
    let is_taken = |file: &io::Result<File>| file.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists);
    let mut attempts = names.map(|name| File::create_new(folder.join(name)));
    attempts.find(|file| !is_taken(file)).ok_or(ErrorKind::AlreadyExists)?
}

/// Shows one dialog at a time, on a thread of its own, so that the frames go on.
#[derive(Default)]
pub struct Picker(Option<JoinHandle<Option<SystemReply>>>);

impl Picker {
    pub fn open(&mut self) {
        self.show(FileDialog::pick_file, received::file);
    }

    pub fn save(&mut self, NamedFile { name, bytes, .. }: NamedFile) {
        let write = |path: &Path| fs::write(path, bytes).map_or(SystemReply::NotSaved, |()| SystemReply::Saved);
        self.show(|dialog| dialog.set_file_name(name).save_file(), write);
    }

    pub fn take_reply(&mut self) -> Option<SystemReply> {
        self.0.take_if(|thread| thread.is_finished())?.join().ok()?
    }

    fn show(
        &mut self,
        pick: impl FnOnce(FileDialog) -> Option<PathBuf> + Send + 'static,
        use_file: impl FnOnce(&Path) -> SystemReply + Send + 'static,
    ) {
        if self.0.is_some() {
            return;
        }
        if log::set_logger(&NO_PICKER).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        let pick = || pick(FileDialog::new());
        // macOS shows a dialog only from the main thread, so there the frames wait for it.
        #[cfg(target_os = "macos")]
        let pick = {
            let path = pick();
            || path
        };
        self.0 = Some(thread::spawn(|| match pick() {
            Some(path) => Some(use_file(&path)),
            None => NO_PICKER.0.swap(false, Relaxed).then_some(SystemReply::NoPicker),
        }));
    }
}

static NO_PICKER: NoPicker = NoPicker(AtomicBool::new(false));

/// Whether rfd has logged that zenity, its last resort on Linux, failed. Its result is then that of a cancelled dialog.
struct NoPicker(AtomicBool);

impl log::Log for NoPicker {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        self.0.fetch_or(self.enabled(record.metadata()) && record.args().to_string().contains("zenity"), Relaxed);
    }

    fn flush(&self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_download_never_replaces_a_file() {
        let folder = tempfile::tempdir().unwrap();
        for text in ["first", "second", "third"] {
            create_unused(folder.path(), "run.png").unwrap().write_all(text.as_bytes()).unwrap();
        }
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(["run.png", "run-2.png", "run-3.png"].map(read), ["first", "second", "third"]);
    }
}

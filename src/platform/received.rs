//! Turns what a system has been handed into the app's reply.

use crate::shell::system::{MOST_RECEIVED_MEGABYTES, SystemReply};

pub const MOST_BYTES: usize = (MOST_RECEIVED_MEGABYTES << 20) as usize;

/// Drops the byte order mark that some editors put at the start of a file.
pub fn text(text: &str) -> SystemReply {
    if text.len() > MOST_BYTES {
        return SystemReply::TooLarge;
    }
    SystemReply::Received(text.trim_start_matches('\u{feff}').into())
}

#[cfg(any(desktop, target_os = "ios"))]
pub fn file(path: &std::path::Path) -> SystemReply {
    use crate::engine::storage::{Disk, FileSystem};

    match FileSystem.read(path, MOST_RECEIVED_MEGABYTES) {
        Ok(contents) => text(&contents),
        Err(error) if error.kind() == std::io::ErrorKind::FileTooLarge => SystemReply::TooLarge,
        Err(_) => SystemReply::Unreadable,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_received_without_its_mark_unless_it_is_missing_or_too_large() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("code.txt");
        assert_eq!(file(&path), SystemReply::Unreadable);
        std::fs::write(&path, "\u{feff}ONI1").unwrap();
        assert_eq!(file(&path), SystemReply::Received("ONI1".into()));
        std::fs::File::create(&path).unwrap().set_len(MOST_BYTES as u64 + 1).unwrap();
        assert_eq!(file(&path), SystemReply::TooLarge);
    }
}

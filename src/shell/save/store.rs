//! The game's side of the stored files. A change shows in the profile at once, and a `Saver` then stores it.
//!
//! The saver takes its jobs in order. In a window it has a thread of its own, so that no frame of play waits for the disk.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use super::folder::DataFolder;
use super::mode_progress::ProgressFormat;
use super::profile::Profile;
use super::replay::Replay;
use super::saver::{Saver, Status, Trouble};
use super::waiting::Revision;
use crate::engine::storage::{Disk, FileSystem};
use crate::shell::job_queue::JobQueue;

pub enum Location {
    /// The profile starts empty, and nothing is stored.
    Nowhere,
    /// This folder is read, and left exactly as it is.
    ReadOnly(PathBuf),
    /// This folder of this disk is read and written.
    On(&'static dyn Disk, PathBuf),
}

pub struct Store {
    folder: DataFolder,
    /// The saver's last status, with the changes that have been sent to it since.
    status: Status,
    troubles: Vec<Trouble>,
    saver: JobQueue<Saver>,
    reports: (Sender<Report>, Receiver<Report>),
    /// How many jobs the saver has yet to report on.
    outstanding: usize,
}

type Report = (Status, Vec<Trouble>);

impl Store {
    pub fn open(location: Location, formats: Vec<ProgressFormat>) -> Self {
        let folder = match location {
            Location::Nowhere => DataFolder { disk: &FileSystem, path: None, is_writable: false },
            Location::ReadOnly(path) => DataFolder { disk: &FileSystem, path: Some(path), is_writable: false },
            Location::On(disk, path) => DataFolder { disk, path: Some(path), is_writable: true },
        };
        let mut saver = Saver::open(folder.clone(), formats);
        let (status, troubles) = (saver.status(), saver.take_troubles());
        Self { folder, status, troubles, saver: JobQueue::new(saver), reports: mpsc::channel(), outstanding: 0 }
    }

    /// Until this is called, each save is done before the call that asked for it returns.
    #[cfg(not(web))]
    pub fn save_on_a_thread(&mut self, prepare: fn()) {
        self.saver.move_to_a_thread();
        self.saver.run(move |_| prepare());
    }

    pub fn profile(&self) -> &Profile {
        &self.status.profile
    }

    /// Waits for any save, so that the files are read as the game has left them.
    pub fn folder(&self) -> &DataFolder {
        self.saver.wait();
        &self.folder
    }

    pub fn can_save(&self) -> bool {
        self.folder.is_writable
    }

    /// Changes the profile here, and has the saver make the same change to the one on the disk.
    pub fn update<T>(&mut self, change: impl Fn(&mut Profile) -> T + Send + 'static) -> T {
        let result = change(&mut self.status.profile);
        self.send(|saver| saver.update(Box::new(move |profile| _ = change(profile))));
        result
    }

    /// Writes a file at the next `save` that finds the profile stored.
    pub fn write_later(&mut self, write: impl Fn(&DataFolder) -> io::Result<()> + Send + 'static) {
        self.send(|saver| saver.writes.push(Box::new(write)));
    }

    /// Starts to store a waiting game. The outcome comes through the channel.
    pub fn save_waiting(
        &mut self,
        game: impl FnOnce() -> Replay + Send + 'static,
        earlier: Option<Revision>,
    ) -> Receiver<io::Result<Revision>> {
        let (sender, outcome) = mpsc::channel();
        self.send(move |saver| _ = sender.send(saver.folder.save_waiting(game(), earlier.as_ref())));
        outcome
    }

    /// Removes a waiting game at the next `save` that finds everything else stored.
    pub fn end_waiting(&mut self, mode: &'static str, revision: Revision) {
        self.status.ended.push(revision.clone());
        self.send(move |saver| saver.ended.push((mode, revision)));
    }

    /// Whether a waiting game has ended in this window, though its file has not been removed yet.
    pub fn has_ended(&self, revision: &Revision) -> bool {
        self.status.ended.contains(revision)
    }

    /// Starts to store whatever has not been stored yet.
    pub fn save(&mut self) {
        self.send(Saver::save);
    }

    /// Starts to read the profile again, since another window may have changed it.
    pub fn refresh(&mut self) {
        self.send(Saver::refresh);
    }

    /// Returns once every save has been tried.
    pub fn wait(&mut self) {
        self.saver.wait();
        self.collect();
    }

    /// Takes in the outcomes of the saves that have finished.
    pub fn collect(&mut self) {
        for (status, troubles) in self.reports.1.try_iter() {
            self.outstanding -= 1;
            // An earlier status lacks the later changes.
            if self.outstanding == 0 {
                self.status = status;
            }
            for trouble in troubles {
                if !self.troubles.contains(&trouble) {
                    self.troubles.push(trouble);
                }
            }
        }
    }

    pub fn is_failing(&self) -> bool {
        self.status.is_failing
    }

    /// Whether a change has failed to be stored. One that is still on its way does not count.
    pub fn has_unsaved_changes(&self) -> bool {
        self.status.has_unsaved_changes
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.troubles)
    }

    fn send(&mut self, job: impl FnOnce(&mut Saver) + Send + 'static) {
        if self.can_save() {
            let reports = self.reports.0.clone();
            self.outstanding += 1;
            self.saver.run(move |saver| {
                job(saver);
                reports.send((saver.status(), saver.take_troubles())).ok();
            });
            self.collect();
        }
    }
}

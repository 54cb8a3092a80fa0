//! Runs jobs on a value in order: at once, or on a thread of its own.

use std::sync::mpsc::{self, Sender};

type Job<T> = Box<dyn FnOnce(&mut T) + Send>;

pub enum JobQueue<T> {
    AtOnce(T),
    #[cfg_attr(web, expect(dead_code, reason = "a page has no threads"))]
    OnAThread(Sender<Job<T>>),
}

impl<T: Send + 'static> JobQueue<T> {
    pub fn new(value: T) -> Self {
        Self::AtOnce(value)
    }

    /// The thread finishes its jobs after the queue is dropped, but a process that exits does not wait for that.
    #[cfg(not(web))]
    pub fn move_to_a_thread(&mut self) {
        let (sender, jobs) = mpsc::channel();
        match std::mem::replace(self, Self::OnAThread(sender)) {
            Self::AtOnce(mut value) => _ = std::thread::spawn(move || jobs.iter().for_each(|job| job(&mut value))),
            moved => *self = moved,
        }
    }

    pub fn run(&mut self, job: impl FnOnce(&mut T) + Send + 'static) {
        match self {
            Self::AtOnce(value) => job(value),
            Self::OnAThread(jobs) => jobs.send(Box::new(job)).expect("no job panics"),
        }
    }

    /// Returns once every job so far has run.
    pub fn wait(&self) {
        if let Self::OnAThread(jobs) = self {
            let (sender, done) = mpsc::channel();
            jobs.send(Box::new(move |_| _ = sender.send(()))).expect("no job panics");
            done.recv().expect("no job panics");
        }
    }
}

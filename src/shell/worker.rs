//! Work that would hold up a frame.

#[cfg(not(web))]
mod on_a_thread {
    use std::{panic, thread};

    pub struct Worker<T>(thread::JoinHandle<T>);

    impl<T: Send + 'static> Worker<T> {
        pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
            Self(thread::spawn(work))
        }

        pub fn is_ready(&mut self) -> bool {
            self.0.is_finished()
        }

        pub fn finish(self) -> T {
            self.0.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
        }
    }
}

/// A page has no threads to spare, so it shows one more frame and then does the work itself.
#[cfg(web)]
mod between_frames {
    pub struct Worker<T> {
        work: Box<dyn FnOnce() -> T>,
        has_waited: bool,
    }

    impl<T> Worker<T> {
        pub fn start(work: impl FnOnce() -> T + 'static) -> Self {
            Self { work: Box::new(work), has_waited: false }
        }

        pub fn is_ready(&mut self) -> bool {
            std::mem::replace(&mut self.has_waited, true)
        }

        pub fn finish(self) -> T {
            (self.work)()
        }
    }
}

#[cfg(web)]
pub use between_frames::Worker;
#[cfg(not(web))]
pub use on_a_thread::Worker;

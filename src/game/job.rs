//! Work that may outlast a frame.

use std::thread::{self, JoinHandle};

use crate::maze::{Progress, Size};

/// Work on its own thread. Dropping the job cancels it.
pub(super) struct Job<T> {
    progress: Progress,
    thread: Option<JoinHandle<T>>,
    result: Option<T>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        let progress = Progress::default();
        let shared = progress.clone();
        Self {
            progress,
            thread: Some(thread::spawn(move || work(&shared))),
            result: None,
        }
    }

    /// For work that is linear in a grid. On a small one it is done on the spot, which takes
    /// less than a frame and spares the player a flicker of the progress bar.
    pub fn sized(size: Size, work: impl FnOnce(&Progress) -> T + Send + 'static) -> Self {
        if size.tiles() > 1024 {
            return Self::spawn(work);
        }
        let progress = Progress::default();
        Self {
            result: Some(work(&progress)),
            thread: None,
            progress,
        }
    }

    /// Takes the result out of a finished job, and empties its slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let mut job =
            slot.take_if(|job| job.thread.as_ref().is_none_or(JoinHandle::is_finished))?;
        match job.thread.take().map(JoinHandle::join) {
            Some(Err(panic)) => std::panic::resume_unwind(panic),
            Some(Ok(result)) => Some(result),
            None => job.result.take(),
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Drops a value on another thread. Giving back a large search's memory outlasts a frame.
pub(super) fn discard(value: Option<impl Send + 'static>) {
    if let Some(value) = value {
        thread::spawn(move || drop(value));
    }
}

/// How often a sleeping window looks in on a job. Drawing flat out would starve it.
pub(super) const POLL: std::time::Duration = std::time::Duration::from_millis(40);

//! Background work that the player waits for: it shows its progress and can be cancelled.

use bevy::prelude::*;

use super::{Game, job::Job, screen::Dialog};
use crate::{
    maze::{Progress, Size},
    text::Message,
};

/// What to do with the game once the work is done.
type Sequel = Box<dyn FnOnce(&mut Game) + Send + Sync>;

#[derive(Resource, Default)]
pub(super) struct Tasks(Vec<Task>);

struct Task {
    kind: Kind,
    label: Message,
    job: Option<Job<Sequel>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// Brings another board. A later one replaces it.
    Board,
    /// Answers a question about this board, and is pointless once that has gone.
    Answer,
    /// Writes a file, whatever happens to the board meanwhile.
    Output,
}

impl Tasks {
    /// The newest task's label and progress.
    pub fn current(&self) -> Option<(&Message, &Progress)> {
        let task = self.0.last()?;
        Some((&task.label, task.job.as_ref()?.progress()))
    }

    pub fn cancel_newest(&mut self) -> bool {
        self.0.pop().is_some()
    }

    pub fn cancel(&mut self, kind: Kind) {
        self.0.retain(|task| task.kind != kind);
    }

    pub fn is_running(&self, kind: Kind) -> bool {
        self.0.iter().any(|task| task.kind == kind)
    }
}

impl Game<'_> {
    /// Starts `work`, and later hands its result to `sequel` or shows its error.
    /// `size` is that of the grid if the work is linear in one, and `None` if it could take any time.
    pub(super) fn start<T: Send + Sync + 'static>(
        &mut self,
        (kind, label, size): (Kind, Message, Option<Size>),
        work: impl FnOnce(&Progress) -> Result<T, Message> + Send + 'static,
        sequel: impl FnOnce(&mut Game, T) + Send + Sync + 'static,
    ) {
        if kind != Kind::Output {
            self.tasks.cancel(kind);
        }
        let work = move |progress: &Progress| -> Sequel {
            match work(progress) {
                Ok(value) => Box::new(move |game| sequel(game, value)),
                Err(why) => Box::new(move |game| game.open(Dialog::Problem(why))),
            }
        };
        let job = Some(match size {
            Some(size) => Job::sized(size, work),
            None => Job::spawn(work),
        });
        self.tasks.0.push(Task { kind, label, job });
    }

    pub(super) fn finish_tasks(&mut self) {
        // One at a time, since a sequel may cancel or start others.
        while let Some(sequel) = self
            .tasks
            .0
            .iter_mut()
            .find_map(|t| Job::finish(&mut t.job))
        {
            self.tasks.0.retain(|task| task.job.is_some());
            self.screen.revision += 1;
            sequel(self);
        }
    }
}

//! A finished run, to race against.

use std::time::Duration;

use crate::maze::{Cell, Direction, Maze};

/// Steps and their times, to a tenth of a second.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ghost {
    start: Cell,
    /// When each step was made, in ticks, and where it led.
    steps: Vec<(u32, Direction, Cell)>,
}

impl Ghost {
    pub const TICK: Duration = Duration::from_millis(100);

    /// `steps` come in order of time.
    pub fn new(start: Cell, steps: impl IntoIterator<Item = (Duration, Direction)>) -> Self {
        let steps = steps.into_iter().scan(start, |cell, (time, direction)| {
            *cell = cell.toward(direction);
            Some((Self::ticks(time), direction, *cell))
        });
        Self {
            start,
            steps: steps.collect(),
        }
    }

    /// Where the ghost is, and which way it faces, when the player's clock shows `time`.
    pub fn at(&self, time: Duration) -> (Cell, Direction) {
        // Its first step is at time 0, and must wait for the player's clock to start.
        let is_made = |step: &(u32, _, _)| !time.is_zero() && step.0 <= Self::ticks(time);
        let made = &self.steps[..self.steps.partition_point(is_made)];
        (made.last()).map_or((self.start, Direction::East), |step| (step.2, step.1))
    }

    pub fn time(&self) -> Duration {
        Self::TICK * self.steps.last().map_or(0, |step| step.0)
    }

    /// Its moves, as [`Run::cost`](super::Run::cost) counts them.
    pub fn cost(&self, maze: &Maze) -> u64 {
        let costs = self.steps.iter().map(|step| u64::from(maze.cost(step.2)));
        costs.sum()
    }

    /// Whether it goes from this maze's entrance to an exit by legal steps.
    pub fn fits(&self, maze: &Maze) -> bool {
        let mut steps = self.steps.iter();
        let end = steps.try_fold(self.start, |cell, step| maze.step(cell, step.1));
        self.start == maze.start() && end.is_some_and(|cell| maze.is_exit(cell))
    }

    fn ticks(time: Duration) -> u32 {
        u32::try_from(time.as_millis() / Self::TICK.as_millis()).unwrap_or(u32::MAX)
    }
}

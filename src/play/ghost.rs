//! A finished run, to race against.

use std::time::Duration;

use super::{
    Puzzle,
    pack::{Packer, Unpacker},
    share::base32,
};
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

    /// A byte for each step that took under 1.6 seconds.
    pub(super) fn pack(&self, out: &mut Packer) {
        out.number(self.steps.len() as u64);
        let mut before = 0;
        for &(ticks, direction, _) in &self.steps {
            out.number(u64::from(ticks - before) * 8 + direction as u64);
            before = ticks;
        }
    }

    /// `None` unless it wins this puzzle by legal steps.
    pub(super) fn unpack(input: &mut Unpacker, puzzle: &Puzzle) -> Option<Self> {
        let (maze, start) = (&puzzle.maze, puzzle.maze.start());
        let (mut steps, mut ticks, mut cell) = (Vec::new(), 0_u32, start);
        for _ in 0..input.number::<u64>()? {
            let step: u64 = input.number()?;
            let direction = Direction::ALL[usize::from(step.to_le_bytes()[0] % 8)];
            ticks = ticks.checked_add((step / 8).try_into().ok()?)?;
            cell = maze.step(cell, direction)?;
            steps.push((ticks, direction, cell));
        }
        let is_eaten = |&cheese: &Cell| steps.iter().any(|step| step.2 == cheese);
        let wins = maze.is_exit(cell) && puzzle.cheese().iter().all(is_eaten);
        wins.then_some(Self { start, steps })
    }

    /// The form in which a record keeps it.
    pub fn to_text(&self) -> String {
        let mut out = Packer::default();
        self.pack(&mut out);
        base32::encode(&out.0)
    }

    pub fn from_text(text: &str, puzzle: &Puzzle) -> Option<Self> {
        Self::unpack(&mut Unpacker(&base32::decode(text)?), puzzle)
    }

    fn ticks(time: Duration) -> u32 {
        u32::try_from(time.as_millis() / Self::TICK.as_millis()).unwrap_or(u32::MAX)
    }
}

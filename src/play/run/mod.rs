//! One attempt at a puzzle.

mod apply;
mod corridor;
#[cfg(test)]
mod tests;
mod walk;

use std::{collections::HashMap, time::Duration};

use super::{Action, Errand, Fog, Ghost, Help, Puzzle, Score, Status};
use crate::{
    maze::{Cell, Direction, Maze, Path},
    solve::Ways,
};

/// The rat's progress through a [`Puzzle`]. Only [`Run::apply`] and the clock change it.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    puzzle: Puzzle,
    status: Status,
    position: Cell,
    facing: Direction,
    fog: Fog,
    route: Vec<Stride>,
    /// Undone steps, the next to redo last.
    undone: Vec<Direction>,
    /// The directions in which the route has entered each of its tiles.
    trail: HashMap<Cell, Ways>,
    cheese_left: Vec<Cell>,
    /// Each step that counts for the score, and when it was made.
    scored: Vec<(Duration, Direction)>,
    cost: u64,
    help: Help,
    elapsed: Duration,
    log: Vec<(Duration, Action)>,
}

/// A step of the route, with what is needed to undo it.
#[derive(Clone, Copy, Debug)]
struct Stride {
    direction: Direction,
    covered_trail: Option<Ways>,
    ate: bool,
}

impl Run {
    pub fn new(puzzle: Puzzle) -> Self {
        let (maze, start) = (&puzzle.maze, puzzle.maze.start());
        let is_won = maze.is_open(start) && maze.is_exit(start) && puzzle.cheese().is_empty();
        Self {
            status: if is_won { Status::Won } else { Status::Playing },
            position: start,
            facing: Direction::East,
            fog: Fog::new(maze, puzzle.sight, start),
            route: Vec::new(),
            undone: Vec::new(),
            trail: HashMap::new(),
            cheese_left: puzzle.cheese().to_vec(),
            scored: Vec::new(),
            cost: 0,
            help: Help::default(),
            elapsed: Duration::ZERO,
            log: Vec::new(),
            puzzle,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn maze(&self) -> &Maze {
        &self.puzzle.maze
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn position(&self) -> Cell {
        self.position
    }

    pub fn facing(&self) -> Direction {
        self.facing
    }

    pub fn fog(&self) -> &Fog {
        &self.fog
    }

    /// The directions in which the route has entered this tile.
    pub fn trail(&self, cell: Cell) -> Ways {
        self.trail.get(&cell).copied().unwrap_or_default()
    }

    pub fn has_walked(&self, cell: Cell) -> bool {
        cell == self.maze().start() || self.trail.contains_key(&cell)
    }

    /// The steps from the entrance to here, less those undone.
    pub fn route(&self) -> Path {
        let steps = self.route.iter().map(|stride| stride.direction);
        Path::new(self.maze().start(), steps.collect())
    }

    /// The steps that count. In a blind puzzle an undo is one more; otherwise it is one fewer.
    pub fn moves(&self) -> usize {
        self.scored.len()
    }

    /// What is held against par: [`Self::moves`], with a step into mud counting as several.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    pub fn cheese_left(&self) -> &[Cell] {
        &self.cheese_left
    }

    pub fn flares_left(&self) -> u8 {
        self.puzzle.flares - self.help.flares
    }

    pub fn help(&self) -> Help {
        self.help
    }

    pub fn can_undo(&self) -> bool {
        self.status == Status::GaveUp || (self.status == Status::Playing && !self.route.is_empty())
    }

    pub fn can_redo(&self) -> bool {
        self.status == Status::Playing && !self.undone.is_empty()
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    /// Adds real time. The clock runs from the first step until the run ends.
    pub fn tick(&mut self, time: Duration) {
        let has_started = !self.scored.is_empty() || !self.undone.is_empty();
        if self.status == Status::Playing && has_started {
            self.elapsed = self.elapsed.saturating_add(time);
        }
    }

    /// Every action that changed something, and when. It only ever grows.
    pub fn log(&self) -> &[(Duration, Action)] {
        &self.log
    }

    /// What is left to do from here: the source of a hint, or of the rest of the solution.
    pub fn errand(&self) -> Errand {
        Errand {
            from: self.position,
            cheese: self.cheese_left.clone(),
            ..self.puzzle.errand()
        }
    }

    /// `None` until the run is won.
    pub fn score(&self, par: u64) -> Option<Score> {
        (self.status == Status::Won).then_some(Score {
            cost: self.cost,
            par,
            time: self.elapsed,
            help: self.help,
        })
    }

    /// The steps that count, to race against.
    pub fn ghost(&self) -> Ghost {
        Ghost::new(self.maze().start(), self.scored.iter().copied())
    }
}

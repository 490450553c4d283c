//! A maze with the rules that it is played under.

use std::sync::Arc;

use super::{Errand, Sight};
use crate::{
    maze::{Cell, Maze},
    text::{Message, msg},
};

/// Everything that is fixed before a run starts. Cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub maze: Arc<Maze>,
    /// The sight that the run is scored under.
    pub sight: Sight,
    pub flares: u8,
    /// Sorted, open, and neither entrance nor exit.
    cheese: Vec<Cell>,
}

impl Puzzle {
    pub const FLARES: u8 = 3;
    /// Finding the best order takes time that doubles with each piece.
    pub const MAX_CHEESE: usize = 12;

    pub fn new(maze: impl Into<Arc<Maze>>, sight: Sight) -> Self {
        Self {
            maze: maze.into(),
            sight,
            flares: Self::FLARES,
            cheese: Vec::new(),
        }
    }

    /// Adds cheese, all of which must be eaten before an exit counts.
    pub fn with_cheese(mut self, mut cheese: Vec<Cell>) -> Result<Self, Message> {
        cheese.sort_unstable();
        cheese.dedup();
        if cheese.len() > Self::MAX_CHEESE {
            return Err(msg!("play-too-much-cheese", most = Self::MAX_CHEESE));
        }
        let maze = &self.maze;
        let is_floor = |cell| maze.is_open(cell) && cell != maze.start() && !maze.is_exit(cell);
        if let Some(cell) = cheese.iter().find(|&&cell| !is_floor(cell)) {
            return Err(msg!("play-cheese-misplaced", cell = cell.to_string()));
        }
        self.cheese = cheese;
        Ok(self)
    }

    pub fn cheese(&self) -> &[Cell] {
        &self.cheese
    }

    /// All that is to do, from the entrance.
    pub fn errand(&self) -> Errand {
        Errand {
            maze: Arc::clone(&self.maze),
            from: self.maze.start(),
            cheese: self.cheese.clone(),
        }
    }
}

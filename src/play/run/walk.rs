//! Walking to a tile that the player clicked.

use super::Run;
use crate::{
    maze::Cell,
    play::{Action, flood::Flood},
};

/// Keeps a click within a frame or so on any maze.
const MOST_TILES_SEARCHED: usize = 100_000;
/// In full sight, a walk over more new tiles than this has solved the maze for the player.
const MOST_UNGUIDED_TILES: usize = 8;

impl Run {
    /// The cheapest walk to `target` through tiles that the player has seen.
    /// `None` if there is none, or it is too far away to find quickly.
    pub fn walk_to(&self, target: Cell) -> Option<Vec<Action>> {
        let maze = self.maze();
        if !(self.fog.knows(target) && maze.is_open(target) && maze.is_open(self.position)) {
            return None;
        }
        let mut flood = Flood::new(maze.size(), self.position);
        let step = |from, direction| {
            let to = self.fog.sure_step(maze, from, direction)?;
            Some((to, maze.cost(to)))
        };
        let mut reached = std::iter::from_fn(|| flood.next(step)).take(MOST_TILES_SEARCHED);
        reached.find(|&(cell, _)| cell == target)?;
        let path = flood.path_to(target);
        let new_tiles = path.cells().filter(|&cell| !self.has_walked(cell)).count();
        let is_guided = !self.fog.sight().is_blind() && new_tiles > MOST_UNGUIDED_TILES;
        let note = is_guided.then_some(Action::Guide);
        let steps = path.steps().iter().copied().map(Action::Step);
        Some(note.into_iter().chain(steps).collect())
    }
}

//! The best route: past every piece of cheese, in the best order, to an exit.

use std::sync::Arc;

use super::flood::Flood;
use crate::maze::{Cancelled, Cell, Direction, Maze, Path, Progress};

/// What is left to do from some tile. Small, so it can be sent to a thread to be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Errand {
    pub(super) maze: Arc<Maze>,
    pub(super) from: Cell,
    pub(super) cheese: Vec<Cell>,
}

/// A route and what it costs the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    pub path: Path,
    pub cost: u64,
}

impl Errand {
    /// The next step of the best route, or `None` if there is no route.
    pub fn hint(&self, progress: &Progress) -> Result<Option<Direction>, Cancelled> {
        let route = self.best_route(progress)?;
        Ok(route.and_then(|route| route.path.steps().first().copied()))
    }

    pub fn best_route(&self, progress: &Progress) -> Result<Option<Route>, Cancelled> {
        if !self.maze.is_open(self.from) {
            return Ok(None);
        }
        let mut legs = Vec::new();
        for (done, &origin) in self.cheese.iter().chain([&self.from]).enumerate() {
            match self.legs_from(origin, done as u64, progress)? {
                Some(found) => legs.push(found),
                None => return Ok(None),
            }
        }
        let mut at = self.cheese.len();
        let (mut steps, mut cost) = (Vec::new(), 0);
        for next in best_order(&legs).into_iter().chain([at]) {
            steps.extend_from_slice(legs[at][next].path.steps());
            cost += legs[at][next].cost;
            at = next;
        }
        let path = Path::new(self.from, steps);
        Ok(Some(Route { path, cost }))
    }

    /// The best route to each piece of cheese, and last to an exit.
    fn legs_from(
        &self,
        origin: Cell,
        floods_done: u64,
        progress: &Progress,
    ) -> Result<Option<Vec<Route>>, Cancelled> {
        let (maze, pieces) = (&*self.maze, self.cheese.len());
        let tiles = maze.size().tiles() as u64;
        let step = |from, direction| maze.step(from, direction).map(|to| (to, maze.cost(to)));
        let mut flood = Flood::new(maze.size(), origin);
        let mut legs = vec![None; pieces + 1];
        for reached in 0.. {
            if reached % 16_384 == 0 {
                progress.report(floods_done * tiles + reached, (pieces as u64 + 1) * tiles)?;
            }
            let Some((cell, cost)) = flood.next(step) else {
                break;
            };
            let piece = self.cheese.iter().position(|&cheese| cheese == cell);
            if let Some(goal) = piece.or(maze.is_exit(cell).then_some(pieces)) {
                legs[goal].get_or_insert_with(|| Route {
                    path: flood.path_to(cell),
                    cost,
                });
                if legs.iter().all(Option::is_some) {
                    break;
                }
            }
        }
        Ok(legs.into_iter().collect())
    }
}

/// Held and Karp's table. The last row of `legs` is the start, and the last column the exit.
fn best_order(legs: &[Vec<Route>]) -> Vec<usize> {
    let pieces = legs.len() - 1;
    // For each set of pieces left and each place: the cost to finish, and where to go next.
    let mut table: Vec<Vec<(u64, usize)>> = Vec::new();
    for left in 0..1_usize << pieces {
        let best_from = |from: &Vec<Route>| {
            (0..pieces)
                .filter(|next| left >> next & 1 == 1)
                .map(|next| (from[next].cost + table[left ^ 1 << next][next].0, next))
                .min()
                .unwrap_or((from[pieces].cost, pieces))
        };
        table.push(legs.iter().map(best_from).collect());
    }
    let (mut left, mut at) = (table.len() - 1, pieces);
    let order = (0..pieces).map(|_| {
        at = table[left][at].1;
        left ^= 1 << at;
        at
    });
    order.collect()
}

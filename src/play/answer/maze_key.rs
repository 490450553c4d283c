//! The right answers for a maze, and an answer held against them.

use std::{collections::HashSet, sync::Arc};

use super::{
    Review, SearchedFrom, json, marks, thread, tokens,
    walk::{Course, Walk},
};
use crate::{
    maze::{BitGrid, Cell, Maze, Path, Progress},
    solve::{Options, Order, Solver},
    text::{Message, msg},
};

/// A maze, solved once for any number of answers.
pub(crate) struct MazeKey {
    maze: Arc<Maze>,
    order: Order,
    fewest_steps: Option<usize>,
    /// Only where mud makes it a different question.
    lowest_cost: Option<f64>,
    /// The depth-first paths from the entrance and from the exit.
    depth_first: [Option<Path>; 2],
}

impl MazeKey {
    /// `order` is the one that the student's depth-first search should use.
    pub fn new(maze: Arc<Maze>, order: Order, progress: &Progress) -> Result<Self, Message> {
        let path = |solver: &Solver, from_exit| {
            let options = Options {
                order,
                from_exit,
                start: None,
            };
            Ok::<_, Message>(solver.run(&maze, &options, progress)?.path().cloned())
        };
        let cheapest = maze
            .has_mud()
            .then(|| path(Solver::ASTAR, false))
            .transpose()?;
        Ok(Self {
            order,
            fewest_steps: path(Solver::BFS, false)?.map(|path| path.steps().len()),
            lowest_cost: cheapest.flatten().map(|path| path.cost(&maze)),
            depth_first: [path(Solver::DFS, false)?, path(Solver::DFS, true)?],
            maze,
        })
    }

    /// Fails if the text holds no answer, or two that contradict each other.
    pub fn review(&self, text: &str, progress: &Progress) -> Result<Review, Message> {
        let text = tokens::plain(&json::unwrap(text));
        let mut lines = tokens::lines(&text);
        let marks = marks::take(&mut lines, &self.maze);
        let course = Course {
            maze: &self.maze,
            only_right_and_down: false,
        };
        let listed = course.read(&lines);
        // "No path from (1,1) to (3,4)" lists no path.
        let has_path = listed.as_ref().is_some_and(|walk| walk.tiles.len() > 2);
        if tokens::denies_a_path(&lines) {
            return match self.fewest_steps {
                _ if has_path => Err(msg!("check-both")),
                None => Ok(Review::right(msg!("check-no-path-right"))),
                Some(steps) => Ok(Review::wrong(msg!("check-no-path-wrong", steps = steps))),
            };
        }
        let walk = match (listed, marks) {
            (Some(mut walk), Some(marks)) if has_path => {
                let mut same = BitGrid::empty(self.maze.size());
                walk.tiles.iter().for_each(|&cell| same.set(cell, true));
                walk.notes
                    .extend((same != marks.tiles).then(|| msg!("check-note-grid-differs")));
                walk
            }
            (_, Some(marks)) => thread::walk(&self.maze, marks, self.order, progress)?,
            (listed, None) => match (marks::misfit(&lines).filter(|_| !has_path), listed) {
                (Some(size), _) => {
                    let (size, maze) = (size.to_string(), self.maze.size().to_string());
                    return Err(msg!("check-grid-size", size = size, maze = maze));
                }
                (None, listed) => listed.ok_or_else(|| msg!("check-unreadable"))?,
            },
        };
        Ok(self.assess(walk))
    }

    fn assess(
        &self,
        Walk {
            tiles,
            fault,
            notes,
        }: Walk,
    ) -> Review {
        let review = match fault {
            None => self.compare(&tiles),
            Some(fault) => Review {
                remarks: Vec::from_iter(
                    self.fewest_steps
                        .is_none()
                        .then(|| msg!("check-none-exists")),
                ),
                ..Review::faulted(fault)
            },
        };
        Review {
            notes,
            tiles,
            ..review
        }
    }

    /// The review of a legal path.
    fn compare(&self, tiles: &[Cell]) -> Review {
        let steps = tiles.len() - 1;
        let fewest = self.fewest_steps.unwrap_or(steps);
        let same = |path: &Option<Path>| {
            path.as_ref()
                .is_some_and(|path| path.cells().eq(tiles.iter().copied()))
        };
        let (dfs, of_dfs) = match self.depth_first.each_ref().map(same) {
            [true, true] => (Some(SearchedFrom::Either), msg!("check-dfs-either")),
            [true, false] => (Some(SearchedFrom::Entrance), msg!("check-dfs-entrance")),
            [false, true] => (Some(SearchedFrom::Exit), msg!("check-dfs-exit")),
            [false, false] => (None, msg!("check-dfs-not")),
        };
        let of_length = if steps == fewest {
            msg!("check-shortest")
        } else {
            msg!("check-not-shortest", steps = fewest)
        };
        let of_cost = self.lowest_cost.map(|lowest| {
            let ways = tiles
                .windows(2)
                .filter_map(|step| step[0].direction_to(step[1]));
            let cost = Path::new(tiles[0], ways.collect()).cost(&self.maze);
            msg!(
                "check-cost",
                cost = format!("{cost:.2}"),
                lowest = format!("{lowest:.2}")
            )
        });
        let mut seen = HashSet::new();
        let again = tiles.iter().find(|&&cell| !seen.insert(cell));
        let of_loop = again.map(|cell| msg!("check-loops", cell = cell.to_string()));
        Review {
            remarks: [of_length, of_dfs]
                .into_iter()
                .chain(of_cost)
                .chain(of_loop)
                .collect(),
            best: Some(steps == fewest),
            dfs,
            ..Review::right(msg!("check-legal", steps = steps))
        }
    }
}

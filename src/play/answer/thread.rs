//! Puts marked tiles in order. A grid does not say which of two marked neighbours came first.

use super::{Fault, marks::Marks, walk::Walk};
use crate::{
    maze::{BitGrid, Cell, Direction, Maze, Progress},
    solve::Order,
    text::{Message, msg},
};

/// How many tiles the search for an order may place, beyond the marked ones.
const PATIENCE: u64 = 300_000;

/// The marked tiles that a walk has not used yet.
#[derive(Clone)]
struct Unused<'a> {
    maze: &'a Maze,
    tiles: BitGrid,
    count: u64,
}

/// A path through all the marked tiles and no others, or the nearest thing and what is wrong.
pub(super) fn walk(
    maze: &Maze,
    marks: Marks,
    order: Order,
    progress: &Progress,
) -> Result<Walk, Message> {
    let (count, tiles, notes) = (marks.tiles.count(), marks.tiles, marks.notes);
    let all = Unused { maze, tiles, count };
    // A depth-first path always takes the first way that is left, so its order gives it back.
    let turning =
        Direction::ALL.map(|first| [true, false].map(|clockwise| Order::turning(first, clockwise)));
    let exit = maze
        .exits()
        .iter()
        .copied()
        .find(|&exit| all.tiles.get(exit));
    for order in [order].into_iter().chain(turning.into_iter().flatten()) {
        progress.report(0, 0)?;
        for from in [maze.start()].into_iter().chain(exit) {
            let mut tiles = all.clone().follow(from, order);
            if from != maze.start() {
                tiles.reverse();
            }
            if all.is_whole(&tiles) {
                return Ok(Walk {
                    tiles,
                    fault: None,
                    notes,
                });
            }
        }
    }
    let (tiles, fault) = match all.plain_fault() {
        Some((tiles, fault)) => (tiles, Some(fault)),
        None => all.try_every_order(progress)?,
    };
    Ok(Walk {
        tiles,
        fault,
        notes,
    })
}

impl Unused<'_> {
    fn set(&mut self, cell: Cell, unused: bool) {
        self.tiles.set(cell, unused);
        self.count = if unused {
            self.count + 1
        } else {
            self.count - 1
        };
    }

    fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = self.maze.neighbours(cell).map(|(_, to)| to);
        neighbours.filter(|&to| self.tiles.get(to))
    }

    fn is_whole(&self, tiles: &[Cell]) -> bool {
        tiles.len() as u64 == self.count
            && tiles.first() == Some(&self.maze.start())
            && tiles.last().is_some_and(|&last| self.maze.is_exit(last))
    }

    fn follow(mut self, from: Cell, order: Order) -> Vec<Cell> {
        let mut tiles = Vec::new();
        let mut next = Some(from).filter(|&cell| self.tiles.get(cell) && self.maze.is_open(cell));
        while let Some(cell) = next {
            self.set(cell, false);
            tiles.push(cell);
            let mut steps = order
                .directions()
                .into_iter()
                .filter_map(|way| self.maze.step(cell, way));
            next = steps.find(|&to| self.tiles.get(to));
        }
        tiles
    }

    /// A fault that no order can mend, with the marked way up to it.
    fn plain_fault(&self) -> Option<(Vec<Cell>, Fault)> {
        let (maze, start) = (self.maze, self.maze.start());
        // Breadth first, each tile with the place of the one before it.
        let (mut left, mut reached) = (self.clone(), Vec::new());
        if self.tiles.get(start) && maze.is_open(start) {
            left.set(start, false);
            reached.push((start, None));
        }
        let mut front = 0;
        while let Some(&(cell, _)) = reached.get(front) {
            for to in left.beside(cell).collect::<Vec<_>>() {
                left.set(to, false);
                reached.push((to, Some(front)));
            }
            front += 1;
        }
        let exit = reached.iter().position(|&(cell, _)| maze.is_exit(cell));
        let end = exit.or(reached.len().checked_sub(1));
        let places = std::iter::successors(end, |&place| reached[place].1);
        let mut tiles: Vec<_> = places.map(|place| reached[place].0).collect();
        tiles.reverse();

        let strays = || maze.size().cells().filter(|&cell| left.tiles.get(cell));
        let (cell, reason) = match (
            strays().find(|&cell| !maze.is_open(cell)),
            tiles.last(),
            exit,
        ) {
            (Some(wall), ..) => (wall, msg!("check-marked-wall", cell = wall.to_string())),
            (_, None, _) => (
                start,
                msg!("check-unmarked-entrance", cell = start.to_string()),
            ),
            (_, Some(&last), None) => {
                (last, msg!("check-marks-break-off", cell = last.to_string()))
            }
            _ => {
                let is_tip = |&cell: &Cell| {
                    cell != start && !maze.is_exit(cell) && self.beside(cell).count() < 2
                };
                let stray = strays()
                    .chain(reached.iter().map(|each| each.0).filter(is_tip))
                    .next()?;
                (stray, msg!("check-stray-mark", cell = stray.to_string()))
            }
        };
        let good_tiles = tiles.len();
        Some((
            tiles,
            Fault {
                good_tiles,
                cell,
                reason,
            },
        ))
    }

    /// Backtracks, taking first the neighbour with the fewest ways on.
    fn try_every_order(&self, progress: &Progress) -> Result<(Vec<Cell>, Option<Fault>), Message> {
        let (mut left, mut tiles, mut longest) = (self.clone(), Vec::new(), Vec::new());
        let mut choices = vec![vec![self.maze.start()]];
        let mut patience = PATIENCE + self.count;
        while let Some(untried) = choices.last_mut() {
            let Some(cell) = untried.pop() else {
                if tiles.len() > longest.len() {
                    longest.clone_from(&tiles);
                }
                choices.pop();
                tiles.pop().inspect(|&cell| left.set(cell, true));
                continue;
            };
            patience = patience
                .checked_sub(1)
                .ok_or_else(|| msg!("check-marks-tangled"))?;
            progress.report(0, 0)?;
            left.set(cell, false);
            tiles.push(cell);
            if self.is_whole(&tiles) {
                return Ok((tiles, None));
            }
            let mut next: Vec<_> = left
                .beside(cell)
                .filter(|_| !self.maze.is_exit(cell))
                .collect();
            next.sort_by_key(|&to| {
                std::cmp::Reverse((self.maze.is_exit(to), left.beside(to).count()))
            });
            choices.push(next);
        }
        for &cell in &longest {
            left.set(cell, false);
        }
        let cell = self
            .maze
            .size()
            .cells()
            .find(|&cell| left.tiles.get(cell))
            .unwrap_or_default();
        let (good_tiles, reason) = (
            longest.len(),
            msg!("check-stray-mark", cell = cell.to_string()),
        );
        Ok((
            longest,
            Some(Fault {
                good_tiles,
                cell,
                reason,
            }),
        ))
    }
}

//! Jump point search.
//!
//! A diagonal is walked at once, with a straight jump to either side at each step, so only the
//! ends of straight jumps are ever queued.

use std::iter::repeat_n;

use super::{
    frontier::{DIAGONAL_COST, Frontier, STRAIGHT_COST, Visit},
    links::{Links, bit, forced_turns, onward},
    stops::Stops,
};
use crate::maze::{
    Cell,
    Direction::{self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West},
    Size,
};

#[derive(Clone, Debug)]
pub(super) struct Jps {
    stops: Stops,
    /// For each queued tile, the row and column of the tile that was being expanded.
    parents: Vec<[u32; 2]>,
}

impl Jps {
    pub fn new(links: &Links) -> Self {
        Self {
            stops: Stops::new(links),
            parents: vec![[0; 2]; links.ways.len()],
        }
    }

    /// Appends the steps of a cheapest path between two tiles of one region.
    pub fn search(
        &mut self,
        links: &Links,
        frontier: &mut Frontier,
        start: Cell,
        goal: Cell,
        path: &mut Vec<Direction>,
    ) {
        // With the goal as one more stop, no jump has to look out for it.
        let stops = self.stops.replace(goal, [true; 4]);
        self.explore(links, frontier, start, goal);
        self.stops.replace(goal, stops);
        self.trace(links.size, start, goal, path);
    }

    fn explore(&mut self, links: &Links, frontier: &mut Frontier, start: Cell, goal: Cell) {
        let mut visit = frontier.restart(start, goal);
        let mut ways = links.ways[visit.index];
        loop {
            let mut expansion = Expansion {
                jps: self,
                links,
                frontier,
                parent: visit.cell,
                goal,
            };
            // Written out, so that each direction's arithmetic is compiled for it alone.
            expansion.straight(&visit, ways, East);
            expansion.straight(&visit, ways, South);
            expansion.straight(&visit, ways, West);
            expansion.straight(&visit, ways, North);
            expansion.diagonal(&visit, ways, SouthEast);
            expansion.diagonal(&visit, ways, SouthWest);
            expansion.diagonal(&visit, ways, NorthWest);
            expansion.diagonal(&visit, ways, NorthEast);
            let Some(next) = frontier.next() else {
                return;
            };
            visit = next;
            ways = onward(links.ways[visit.index], visit.arrival);
        }
    }

    /// Appends the steps. From a parent they run diagonally first, and then straight.
    fn trace(&self, size: Size, start: Cell, goal: Cell, steps: &mut Vec<Direction>) {
        let (first, mut cell) = (steps.len(), goal);
        while cell != start {
            let [row, col] = self.parents[size.index(cell)];
            let (down, right) = (cell.row.cmp(&row) as i32, cell.col.cmp(&col) as i32);
            let (rows, cols) = (cell.row.abs_diff(row), cell.col.abs_diff(col));
            let straight = if rows > cols { (down, 0) } else { (0, right) };
            for ((down, right), count) in [
                (straight, rows.abs_diff(cols)),
                ((down, right), rows.min(cols)),
            ] {
                if let Some(direction) = Direction::from_offset(down, right) {
                    steps.extend(repeat_n(direction, count as usize));
                }
            }
            cell = Cell::new(row, col);
        }
        steps[first..].reverse();
    }
}

/// The jumps from one queued tile.
struct Expansion<'a> {
    jps: &'a mut Jps,
    links: &'a Links,
    frontier: &'a mut Frontier,
    parent: Cell,
    goal: Cell,
}

#[expect(clippy::inline_always, reason = "the direction must become a constant")]
impl Expansion<'_> {
    #[inline(always)]
    fn straight(&mut self, from: &Visit, ways: u8, direction: Direction) {
        if ways & bit(direction) == 0 {
            return;
        }
        let steps = self.jps.stops.distance(from.cell, direction);
        let (down, right) = direction.offset();
        let along = |line: u32, sign: i32| line.wrapping_add_signed(sign * steps.cast_signed());
        let cell = Cell::new(along(from.cell.row, down), along(from.cell.col, right));
        let index = self.links.size.index(cell);
        if forced_turns(self.links.ways[index], direction) != 0 || cell == self.goal {
            self.offer(
                cell,
                index,
                from.cost + u64::from(steps) * STRAIGHT_COST,
                direction,
            );
        }
    }

    #[inline(always)]
    fn diagonal(&mut self, from: &Visit, mut ways: u8, direction: Direction) {
        let mut at = *from;
        while ways & bit(direction) != 0 {
            at.cell = at.cell.toward(direction);
            at.index = self.links.next(at.index, direction);
            at.cost += DIAGONAL_COST;
            if at.cell == self.goal {
                return self.offer(at.cell, at.index, at.cost, direction);
            }
            if self.frontier.cost(at.index) < at.cost {
                // No cheapest path comes this way.
                return;
            }
            ways = self.links.ways[at.index];
            self.straight(&at, ways, direction.turned(1));
            self.straight(&at, ways, direction.turned(7));
        }
    }

    #[inline(always)]
    fn offer(&mut self, cell: Cell, index: usize, cost: u64, arrival: Direction) {
        if self.frontier.offer(cell, index, cost, arrival) {
            self.jps.parents[index] = [self.parent.row, self.parent.col];
        }
    }
}

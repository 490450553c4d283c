//! Jump point search on what is left of a map without its dead ends.
//!
//! A diagonal is walked at once, with a straight jump to either side at each step, so only the
//! ends of straight jumps are ever queued.

use std::iter::repeat_n;

use super::{
    dead_ends::DeadEnds,
    frontier::{DIAGONAL_COST, Frontier, STRAIGHT_COST, Visit},
    links::{Links, bit},
    stops::{Stops, forced_turns},
};
use crate::maze::{
    Cell,
    Direction::{self, East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West},
};

#[derive(Clone, Debug)]
pub(super) struct Jps {
    links: Links,
    dead_ends: DeadEnds,
    stops: Stops,
    /// For each queued tile, the row and column of the tile that was being expanded.
    parents: Vec<[u32; 2]>,
}

impl Jps {
    pub fn new(mut links: Links) -> Self {
        Self {
            dead_ends: DeadEnds::peel(&mut links),
            stops: Stops::new(&links),
            parents: vec![[0; 2]; links.ways.len()],
            links,
        }
    }

    /// The steps of a cheapest path between two tiles of one region.
    pub fn search(&mut self, frontier: &mut Frontier, start: Cell, goal: Cell) -> Vec<Direction> {
        let [out, back] = self.dead_ends.climb(&self.links, [start, goal]);
        let mut steps = out.steps;
        if out.cell != back.cell {
            // With the goal as one more stop, no jump has to look out for it.
            let stops = self.stops.replace(back.cell, [true; 4]);
            self.explore(frontier, out.cell, back.cell);
            self.stops.replace(back.cell, stops);
            self.trace(out.cell, back.cell, &mut steps);
        }
        steps.extend(back.steps.iter().rev().map(|way| way.opposite()));
        steps
    }

    fn explore(&mut self, frontier: &mut Frontier, start: Cell, goal: Cell) {
        let mut visit = frontier.restart(start, goal);
        let mut onward = self.links.ways[visit.index];
        loop {
            let mut expansion = Expansion {
                jps: self,
                frontier,
                parent: visit.cell,
                goal,
            };
            // Written out, so that each direction's arithmetic is compiled for it alone.
            expansion.straight(&visit, onward, East);
            expansion.straight(&visit, onward, South);
            expansion.straight(&visit, onward, West);
            expansion.straight(&visit, onward, North);
            expansion.diagonal(&visit, onward, SouthEast);
            expansion.diagonal(&visit, onward, SouthWest);
            expansion.diagonal(&visit, onward, NorthWest);
            expansion.diagonal(&visit, onward, NorthEast);
            let Some(next) = frontier.next() else {
                return;
            };
            visit = next;
            let ways = self.links.ways[visit.index];
            onward = ways & bit(visit.arrival) | forced_turns(ways, visit.arrival);
        }
    }

    /// Appends the steps. From a parent they run diagonally first, and then straight.
    fn trace(&self, start: Cell, goal: Cell, steps: &mut Vec<Direction>) {
        let (first, mut cell) = (steps.len(), goal);
        while cell != start {
            let [row, col] = self.parents[self.links.size.index(cell)];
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
        let index = self.jps.links.size.index(cell);
        if forced_turns(self.jps.links.ways[index], direction) != 0 || cell == self.goal {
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
            at.index = self.jps.links.next(at.index, direction);
            at.cost += DIAGONAL_COST;
            if at.cell == self.goal {
                return self.offer(at.cell, at.index, at.cost, direction);
            }
            if self.frontier.cost(at.index) < at.cost {
                // No cheapest path comes this way.
                return;
            }
            ways = self.jps.links.ways[at.index];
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

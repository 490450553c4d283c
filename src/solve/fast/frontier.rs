//! What a best-first search knows: the cheapest way to each tile so far, and the tiles to expand.

use super::queue::{Entry, Queue};
use crate::maze::{Cell, Direction, Size};

/// The costs of a step. Their ratio is √2 to ten digits, and sums of them compare exactly.
pub(super) const STRAIGHT_COST: u64 = 80_782;
pub(super) const DIAGONAL_COST: u64 = 114_243;

/// A label's low bits hold the direction of arrival.
const DIRECTION_BITS: u32 = 3;
/// The range of labels that one query may use: more than a path over every tile costs.
const QUERY_RANGE: u64 = 1 << 48;
const _: () = assert!((Size::MAX_TILES * DIAGONAL_COST) << DIRECTION_BITS < QUERY_RANGE);

/// A tile that is ready to be expanded.
#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub cell: Cell,
    pub index: usize,
    pub cost: u64,
    pub arrival: Direction,
}

#[derive(Clone, Debug)]
pub(super) struct Frontier {
    size: Size,
    /// `ceiling` less the cost, so higher is better. Each query raises the ceiling,
    /// which makes every older label worse than any new one: nothing has to be cleared.
    labels: Vec<u64>,
    ceiling: u64,
    queue: Queue,
    goal: Cell,
    /// Whether keys include the octile distance to the goal.
    guided: bool,
}

impl Frontier {
    pub fn new(size: Size, guided: bool) -> Self {
        Self {
            size,
            labels: vec![0; size.tiles()],
            ceiling: 0,
            queue: Queue::new(),
            goal: Cell::default(),
            guided,
        }
    }

    /// Begins a query, with the start reached but not queued.
    pub fn restart(&mut self, start: Cell, goal: Cell) -> Visit {
        self.ceiling = self.ceiling.checked_add(QUERY_RANGE).unwrap_or_else(|| {
            self.labels.fill(0);
            QUERY_RANGE
        });
        self.goal = goal;
        self.queue.restart(self.estimate(start));
        let index = self.size.index(start);
        self.labels[index] = self.ceiling;
        Visit {
            cell: start,
            index,
            cost: 0,
            arrival: Direction::East,
        }
    }

    #[inline]
    fn estimate(&self, cell: Cell) -> u64 {
        if !self.guided {
            return 0;
        }
        let (down, across) = (
            cell.row.abs_diff(self.goal.row),
            cell.col.abs_diff(self.goal.col),
        );
        u64::from(down.max(across)) * STRAIGHT_COST
            + u64::from(down.min(across)) * (DIAGONAL_COST - STRAIGHT_COST)
    }

    /// The cheapest way to a tile so far. For one not reached, more than any path costs.
    #[inline]
    pub fn cost(&self, index: usize) -> u64 {
        (self.ceiling >> DIRECTION_BITS) - (self.labels[index] >> DIRECTION_BITS)
    }

    #[inline]
    pub fn arrival(&self, index: usize) -> Direction {
        Direction::ALL[(self.labels[index] % 8) as usize]
    }

    /// Queues a tile if this way to it is the cheapest so far, and says whether it is.
    #[inline]
    pub fn offer(&mut self, cell: Cell, index: usize, cost: u64, arrival: Direction) -> bool {
        let label = self.ceiling - (cost << DIRECTION_BITS);
        let better = label > self.labels[index];
        if better {
            self.labels[index] = label | arrival as u64;
            let key = cost + self.estimate(cell);
            self.queue.push(Entry { key, cell });
        }
        better
    }

    /// The next tile to expand, until none could lead to a cheaper way to the goal.
    #[inline]
    pub fn next(&mut self) -> Option<Visit> {
        let best = self.cost(self.size.index(self.goal));
        loop {
            let Entry { key, cell } = self.queue.pop_below(best)?;
            let index = self.size.index(cell);
            let cost = self.cost(index);
            // Otherwise the tile has been queued again since, at a lower cost.
            if cost + self.estimate(cell) == key {
                return Some(Visit {
                    cell,
                    index,
                    cost,
                    arrival: self.arrival(index),
                });
            }
        }
    }
}

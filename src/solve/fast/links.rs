//! The legal steps from each tile, as a byte.

use crate::maze::{Cell, Direction, Maze, Size};

/// A byte for each tile in reading order: bit `d` is set if a step in direction `d` is legal.
/// No step leads off the grid, so a search that follows them needs no check for the edge.
#[derive(Clone, Debug)]
pub(super) struct Links {
    pub size: Size,
    pub ways: Vec<u8>,
    offsets: [isize; 8],
}

impl Links {
    /// For the rule `8-strict`.
    pub fn new(maze: &Maze) -> Self {
        let size = maze.size();
        let cols = size.cols() as usize;
        let mut ways = Vec::with_capacity(size.tiles());
        // Whether each tile of a row is open, with a wall added at either end.
        let line = |row: u32| -> Vec<u8> {
            let tiles = (0..size.cols()).map(|col| u8::from(maze.is_open(Cell::new(row, col))));
            [0].into_iter().chain(tiles).chain([0]).collect()
        };
        let (mut above, mut here) = (vec![0; cols + 2], line(0));
        for row in 0..size.rows() {
            let below = line(row + 1);
            ways.extend((0..cols).map(|at| {
                let (east, south, west, north) =
                    (here[at + 2], below[at + 1], here[at], above[at + 1]);
                let straight = east | south << 2 | west << 4 | north << 6;
                let diagonal = (south & east & below[at + 2]) << 1
                    | (south & west & below[at]) << 3
                    | (north & west & above[at]) << 5
                    | (north & east & above[at + 2]) << 7;
                here[at + 1] * (straight | diagonal)
            }));
            (above, here) = (here, below);
        }
        let offsets = Direction::ALL.map(|direction| {
            let (down, right) = direction.offset();
            down as isize * cols.cast_signed() + right as isize
        });
        Self {
            size,
            ways,
            offsets,
        }
    }

    /// The index of the next tile that way.
    #[inline]
    pub fn next(&self, index: usize, direction: Direction) -> usize {
        index.wrapping_add_signed(self.offsets[direction.index()])
    }

    /// A number for each tile, the same for two tiles exactly when a path joins them.
    pub fn regions(&self) -> Vec<u32> {
        let mut regions = vec![0; self.ways.len()];
        let mut stack = Vec::new();
        for (first, region) in (0..self.ways.len()).zip(1..) {
            if regions[first] != 0 {
                continue;
            }
            regions[first] = region;
            stack.push(first);
            while let Some(index) = stack.pop() {
                for direction in each(self.ways[index] & STRAIGHT) {
                    let next = self.next(index, direction);
                    if regions[next] == 0 {
                        regions[next] = region;
                        stack.push(next);
                    }
                }
            }
        }
        regions
    }
}

const STRAIGHT: u8 = 0b0101_0101;

#[inline]
pub(super) const fn bit(direction: Direction) -> u8 {
    1 << direction.index()
}

/// The turns that a path arriving straight may need: to each side where a wall has just ended,
/// and the diagonal ahead on that side. Any other turn is better made a tile earlier.
#[inline]
pub(super) const fn forced_turns(ways: u8, arrival: Direction) -> u8 {
    let ahead = bit(arrival);
    let right = ways & ahead.rotate_left(2) & !ways.rotate_right(1);
    let left = ways & ahead.rotate_right(2) & !ways.rotate_left(1);
    ways & (right | right.rotate_right(1) | left | left.rotate_left(1))
}

/// Of a tile's legal steps, those that a cheapest path may need after arriving this way.
/// Among paths of equal cost, this keeps the ones that take their diagonals first.
#[inline]
pub(super) const fn onward(ways: u8, arrival: Direction) -> u8 {
    let ahead = bit(arrival);
    if arrival.is_diagonal() {
        ways & (ahead | ahead.rotate_left(1) | ahead.rotate_right(1))
    } else {
        ways & ahead | forced_turns(ways, arrival)
    }
}

/// The directions whose bits are set.
#[inline]
pub(super) fn each(mut ways: u8) -> impl Iterator<Item = Direction> {
    std::iter::from_fn(move || {
        let direction = *Direction::ALL.get(ways.trailing_zeros() as usize)?;
        ways &= ways - 1;
        Some(direction)
    })
}

//! Where a straight jump ends, as bits that are scanned a word at a time.

use super::links::{Links, bit, forced_turns};
use crate::maze::{Cell, Direction, Size};

/// For each straight direction, a bit for each tile at which a jump that way must stop:
/// a path may turn there, or cannot go on. East and West run along the rows, and South and
/// North along the columns, so the tiles of any jump are neighbouring bits.
#[derive(Clone, Debug)]
pub(super) struct Stops {
    size: Size,
    words: [Vec<u64>; 4],
}

impl Stops {
    pub fn new(links: &Links) -> Self {
        let size = links.size;
        let mut stops = Self {
            size,
            words: std::array::from_fn(|_| vec![0; size.tiles().div_ceil(64)]),
        };
        for (cell, &ways) in size.cells().zip(&links.ways) {
            if ways != 0 {
                let ends = |way| ways & bit(way) == 0 || forced_turns(ways, way) != 0;
                stops.replace(cell, Direction::STRAIGHT.map(ends));
            }
        }
        stops
    }

    #[inline]
    fn place(&self, cell: Cell, side: usize) -> usize {
        match side % 2 {
            0 => self.size.index(cell),
            _ => cell.col as usize * self.size.rows() as usize + cell.row as usize,
        }
    }

    /// Sets whether jumps in each straight direction stop at a tile, and returns what was there.
    #[inline]
    pub fn replace(&mut self, cell: Cell, stops: [bool; 4]) -> [bool; 4] {
        std::array::from_fn(|side| {
            let place = self.place(cell, side);
            let word = &mut self.words[side][place / 64];
            let before = *word >> (place % 64) & 1 == 1;
            *word ^= u64::from(before != stops[side]) << (place % 64);
            before
        })
    }

    /// The number of steps to the next stop. The first step must be legal.
    #[inline]
    pub fn distance(&self, from: Cell, direction: Direction) -> u32 {
        let side = direction.index() / 2;
        let (words, place) = (&self.words[side], self.place(from, side));
        let mut steps = 1;
        loop {
            // The bits from the next tile to the end of its word, nearest first.
            let (clear, left) = if side < 2 {
                let next = place + steps as usize;
                let skipped = low_six(next);
                ((words[next / 64] >> skipped).trailing_zeros(), 64 - skipped)
            } else {
                let next = place - steps as usize;
                let skipped = 63 - low_six(next);
                ((words[next / 64] << skipped).leading_zeros(), 64 - skipped)
            };
            if clear < 64 {
                return steps + clear;
            }
            steps += left;
        }
    }
}

#[expect(clippy::cast_possible_truncation, reason = "the result is below 64")]
const fn low_six(place: usize) -> u32 {
    (place % 64) as u32
}

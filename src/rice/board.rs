//! A rectangle of numbers, some of which may be walls.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Goal, Meal, Sweep};
use crate::{
    maze::{BitGrid, Cell, Size},
    text::Message,
};

/// The rice on each cell. A cell without a number is a wall.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// In reading order, with 0 under each wall.
    rice: Vec<i64>,
    walls: BitGrid,
}

impl Board {
    /// A board with `rice(cell)` on each cell, asked in reading order. `None` is a wall.
    pub fn from_fn(size: Size, mut rice: impl FnMut(Cell) -> Option<i64>) -> Self {
        let mut board = Self {
            rice: vec![0; size.tiles()],
            walls: BitGrid::empty(size),
        };
        for cell in size.cells() {
            board.set(cell, rice(cell));
        }
        board
    }

    /// The 4x4 board of the textbook, whose best total is 15.
    #[must_use]
    pub fn textbook() -> Self {
        const RICE: [[i64; 4]; 4] = [[2, 2, 3, 0], [0, 3, 1, 1], [1, 2, 2, 1], [4, 1, 2, 2]];
        Self::from_fn(Size::fixed(4, 4), |cell| {
            Some(RICE[cell.row as usize][cell.col as usize])
        })
    }

    /// Rice from 0 to 9, and about `wall_percent` walls, which always leave a way through.
    /// A seed gives the same board on every machine.
    pub(crate) fn random(size: Size, seed: u64, wall_percent: u8) -> Self {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |bound: u32| (u64::from(generator.next_u32()) * u64::from(bound)) >> 32;
        // One random way down and right is kept clear. Reading order meets its cells in turn.
        let (mut clear, last) = (Cell::default(), size.last());
        Self::from_fn(size, |cell| {
            let (rice, wall) = (below(10).cast_signed(), below(100) < wall_percent.into());
            if cell != clear {
                return (!wall).then_some(rice);
            }
            let (down, right) = (last.row - cell.row, last.col - cell.col);
            if below(down + right) < down.into() {
                clear.row += 1;
            } else {
                clear.col += 1;
            }
            Some(rice)
        })
    }

    /// Rows and columns.
    #[must_use]
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// The rice on a cell, or `None` for a wall or a cell outside the board.
    #[must_use]
    pub fn get(&self, cell: Cell) -> Option<i64> {
        let size = self.size();
        (size.contains(cell) && !self.walls.get(cell)).then(|| self.rice[size.index(cell)])
    }

    /// Puts rice on a cell, or a wall for `None`. Outside the board nothing changes.
    pub fn set(&mut self, cell: Cell, rice: Option<i64>) {
        let size = self.size();
        if size.contains(cell) {
            self.rice[size.index(cell)] = rice.unwrap_or(0);
            self.walls.set(cell, rice.is_none());
        }
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.walls.count() > 0
    }

    pub(crate) fn row(&self, row: u32) -> Vec<Option<i64>> {
        let cols = 0..self.size().cols();
        cols.map(|col| self.get(Cell::new(row, col))).collect()
    }

    /// The best way from the top left to the bottom right, or `None` if walls leave none.
    ///
    /// # Errors
    /// If a best sum does not fit in 64 bits.
    pub fn solve(&self, goal: Goal) -> Result<Option<Meal>, Message> {
        let mut sweep = Sweep::new(goal);
        for row in 0..self.size().rows() {
            sweep.push_row(&self.row(row))?;
        }
        Ok(sweep.meal())
    }
}

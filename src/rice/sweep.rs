//! The table filled a row at a time, keeping one row of sums and one bit a cell.

use super::{
    Goal, Meal,
    recurrence::{Fill, trace_back},
};
use crate::{
    maze::{Cell, Direction},
    text::Message,
};

/// Solves a board that need never be in memory.
pub(crate) struct Sweep {
    goal: Goal,
    sums: Vec<Option<i64>>,
    rows: u32,
    /// For each cell in reading order, whether its best way comes from the left.
    from_left: Vec<u64>,
}

impl Sweep {
    pub fn new(goal: Goal) -> Self {
        Self {
            goal,
            sums: Vec::new(),
            rows: 0,
            from_left: Vec::new(),
        }
    }

    /// Takes the next row, which is as long as the others, and returns its best sums.
    pub fn push_row(&mut self, row: &[Option<i64>]) -> Result<&[Option<i64>], Message> {
        self.sums.resize(row.len(), None);
        let first = self.rows as usize * row.len();
        self.from_left.resize((first + row.len()).div_ceil(64), 0);
        let mut left = None;
        for (col, (sum, &rice)) in (0..).zip(self.sums.iter_mut().zip(row)) {
            let fill = Fill {
                cell: Cell::new(self.rows, col),
                rice,
                above: *sum,
                left,
                goal: self.goal,
            };
            let bit = first + col as usize;
            let from_left = fill.entered_by() == Some(Direction::East);
            self.from_left[bit / 64] |= u64::from(from_left) << (bit % 64);
            left = fill.sum()?;
            *sum = left;
        }
        self.rows += 1;
        Ok(&self.sums)
    }

    /// The best way to the last cell so far.
    pub fn meal(&self) -> Option<Meal> {
        let total = (*self.sums.last()?)?;
        let cols = self.sums.len();
        let end = Cell::new(self.rows - 1, u32::try_from(cols - 1).ok()?);
        let path = trace_back(end, |cell| {
            let bit = cell.row as usize * cols + cell.col as usize;
            self.from_left[bit / 64] >> (bit % 64) & 1 == 1
        });
        Some(Meal { total, path })
    }
}

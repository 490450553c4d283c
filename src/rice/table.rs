//! The whole table of best sums.

use std::sync::Arc;

use super::{Board, Goal, Meal, Sweep, recurrence::Fill};
use crate::{
    maze::{Cell, Progress},
    text::Message,
};

/// A board with the best sum that ends on each cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    board: Arc<Board>,
    goal: Goal,
    /// A cell that the pig cannot reach is a wall here.
    sums: Board,
    best: Option<Meal>,
}

impl Table {
    /// Fails if a sum does not fit in 64 bits, or if it is cancelled.
    pub fn new(board: Arc<Board>, goal: Goal, progress: &Progress) -> Result<Self, Message> {
        let (mut sweep, mut sums) = (Sweep::new(goal), Board::clone(&board));
        let rows = board.size().rows();
        for row in 0..rows {
            progress.report(row.into(), rows.into())?;
            for (col, &sum) in (0..).zip(sweep.push_row(&board.row(row))?) {
                sums.set(Cell::new(row, col), sum);
            }
        }
        Ok(Self {
            board,
            goal,
            sums,
            best: sweep.meal(),
        })
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// `None` for a wall, and for a cell that no way leads to.
    pub fn sum(&self, cell: Cell) -> Option<i64> {
        self.sums.get(cell)
    }

    /// `None` if walls leave no way across.
    pub fn best(&self) -> Option<&Meal> {
        self.best.as_ref()
    }

    /// What a cell's sum was made from.
    pub fn fill(&self, cell: Cell) -> Fill {
        Fill {
            cell,
            rice: self.board.get(cell),
            above: self.sum(Cell::new(cell.row.wrapping_sub(1), cell.col)),
            left: self.sum(Cell::new(cell.row, cell.col.wrapping_sub(1))),
            goal: self.goal,
        }
    }
}

//! What a user can ask of the editor, and the changes that each request comes to.

use super::{
    Document,
    change::{Change, tile},
};
use crate::{
    maze::{Cell, Maze, Moves, Size},
    rice::Board,
    text::{Message, msg},
};

/// What to paint with. On a rice board, floor takes a wall away and mud does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Wall,
    Floor,
    Mud,
}

/// One request. A request that does not suit the kind of document changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    /// Paints a line with no diagonal gap in it. Walls leave the ends of a maze alone.
    Paint {
        brush: Brush,
        from: Cell,
        to: Cell,
    },
    MoveEntrance(Cell),
    MoveExit {
        from: Cell,
        to: Cell,
    },
    AddExit(Cell),
    RemoveExit(Cell),
    SetMoves(Moves),
    /// A cell's rice, or `None` for a wall.
    SetRice(Cell, Option<i64>),
    Resize(Size),
    Clear,
}

impl Edit {
    /// Empty if the document is that way already.
    pub(super) fn changes(self, document: &Document) -> Result<Vec<Change>, Message> {
        let whole =
            |new: Document| Vec::from_iter((new != *document).then_some(Change::Whole(new)));
        match (self, document) {
            (Self::Resize(size), _) => document.resized(size).map(whole),
            (Self::Clear, _) => document.cleared().map(whole),
            (_, Document::Maze(maze)) => self.on_maze(maze),
            (_, Document::Board(board)) => Ok(self.on_board(board)),
        }
    }

    fn on_maze(self, maze: &Maze) -> Result<Vec<Change>, Message> {
        let is_end = |cell| cell == maze.start() || maze.is_exit(cell);
        let free = |cell: Cell| match (maze.is_open(cell), is_end(cell)) {
            (true, false) => Ok(cell),
            (true, true) => Err(msg!("edit-end-on-end")),
            (false, _) => Err(msg!("edit-end-on-wall")),
        };
        let exits = |without: Option<Cell>, with: Option<Cell>| {
            let kept = maze
                .exits()
                .iter()
                .copied()
                .filter(|&exit| Some(exit) != without);
            vec![Change::Ends(maze.start(), kept.chain(with).collect())]
        };
        Ok(match self {
            Self::Paint { brush, from, to } => {
                let cost = match brush {
                    Brush::Wall => 0,
                    Brush::Floor => 1,
                    Brush::Mud => Maze::MUD,
                };
                let changed =
                    |&cell: &Cell| tile(maze, cell) != cost && !(cost == 0 && is_end(cell));
                let cells = line(from, to, maze.size()).filter(changed);
                cells.map(|cell| Change::Tile(cell, cost)).collect()
            }
            Self::MoveEntrance(to) if to != maze.start() => {
                vec![Change::Ends(free(to)?, maze.exits().to_vec())]
            }
            Self::MoveExit { from, to } if from != to && maze.is_exit(from) => {
                exits(Some(from), Some(free(to)?))
            }
            Self::AddExit(cell) if !maze.is_exit(cell) => exits(None, Some(free(cell)?)),
            Self::RemoveExit(cell) if maze.exits() == [cell] => return Err(msg!("ends-no-exit")),
            Self::RemoveExit(cell) if maze.is_exit(cell) => exits(Some(cell), None),
            Self::SetMoves(moves) if moves != maze.moves() => vec![Change::Moves(moves)],
            _ => Vec::new(),
        })
    }

    fn on_board(self, board: &Board) -> Vec<Change> {
        match self {
            Self::Paint { brush, from, to } if brush != Brush::Mud => {
                let rice = (brush == Brush::Floor).then_some(0);
                let changed = |&cell: &Cell| board.get(cell).is_some() != rice.is_some();
                let cells = line(from, to, board.size()).filter(changed);
                cells.map(|cell| Change::Rice(cell, rice)).collect()
            }
            Self::SetRice(cell, rice) if board.size().contains(cell) && board.get(cell) != rice => {
                vec![Change::Rice(cell, rice)]
            }
            _ => Vec::new(),
        }
    }
}

/// The grid's tiles on a line, each sharing a side with the last, so nothing squeezes through.
fn line(from: Cell, to: Cell, size: Size) -> impl Iterator<Item = Cell> {
    let near = |cell: Cell| Cell::new(cell.row.min(size.rows()), cell.col.min(size.cols()));
    let (from, to) = (near(from), near(to));
    let apart = |a: Cell, b: Cell| {
        (
            u64::from(a.row.abs_diff(b.row)),
            u64::from(a.col.abs_diff(b.col)),
        )
    };
    let nearer = |at: u32, goal: u32| if at < goal { at + 1 } else { at - 1 };
    let (rows, cols) = apart(from, to);
    let next = move |&cell: &Cell| {
        let (down, across) = apart(from, cell);
        // Whichever edge of this tile the true line crosses first.
        (cell != to).then(|| {
            if (2 * across + 1) * rows < (2 * down + 1) * cols {
                Cell::new(cell.row, nearer(cell.col, to.col))
            } else {
                Cell::new(nearer(cell.row, to.row), cell.col)
            }
        })
    };
    std::iter::successors(Some(from), next).filter(move |&cell| size.contains(cell))
}

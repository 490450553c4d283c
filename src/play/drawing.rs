//! The small maps in `assets`, drawn one character a tile.

use super::{Puzzle, Sight};
use crate::{
    maze::{BitGrid, Cell, Maze, Moves, Size},
    rice::Board,
    text::{Message, msg},
};

/// Reads `#` wall, `.` floor, `~` mud, `S` entrance, `E` exit and `C` cheese.
pub(super) fn read(drawing: &str, moves: Moves, sight: Sight) -> Result<Puzzle, Message> {
    let rows: Vec<_> = drawing.split_whitespace().map(str::as_bytes).collect();
    let cols = rows.first().map_or(0, |row| row.len());
    let size = Size::new(rows.len() as u64, cols as u64)?;
    let is_sound = |row: &&[u8]| row.len() == cols && row.iter().all(|c| b"#.~SEC".contains(c));
    if let Some(row) = rows.iter().position(|row| !is_sound(row)) {
        return Err(msg!("play-map-row", row = row + 1));
    }
    let symbol = |cell: &Cell| rows[cell.row as usize][cell.col as usize];
    let all = |wanted| -> Vec<_> { size.cells().filter(|cell| symbol(cell) == wanted).collect() };
    let [start] = all(b'S')[..] else {
        return Err(msg!("play-map-entrance"));
    };
    let mut maze = Maze::from_walls(BitGrid::from_fn(size, |cell| symbol(cell) == b'#'));
    maze.set_ends(start, &all(b'E'))?;
    maze.set_moves(moves);
    for cell in all(b'~') {
        maze.set_cost(cell, Maze::MUD);
    }
    Puzzle::new(maze, sight).with_cheese(all(b'C'))
}

/// Reads rows of numbers, with `#` for a wall.
pub(super) fn read_rice(drawing: &str) -> Result<Board, Message> {
    let mut rows: Vec<Vec<Option<i64>>> = Vec::new();
    for line in drawing.trim().lines() {
        let cell = |word: &str| {
            word.parse()
                .map(Some)
                .ok()
                .or((word == "#").then_some(None))
        };
        let row: Option<Vec<_>> = line.split_whitespace().map(cell).collect();
        let row = row.filter(|row| rows.first().is_none_or(|first| first.len() == row.len()));
        rows.push(row.ok_or_else(|| msg!("play-map-row", row = rows.len() + 1))?);
    }
    let size = Size::new(rows.len() as u64, rows.first().map_or(0, Vec::len) as u64)?;
    Ok(Board::from_fn(size, |cell| {
        rows[cell.row as usize][cell.col as usize]
    }))
}

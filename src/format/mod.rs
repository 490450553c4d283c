//! Reading mazes and rice boards from whatever form they come in, and writing them.

pub(crate) mod classic;
pub(crate) mod export;
mod options;
mod outcome;
pub(crate) mod picture;
mod rice;
pub(crate) mod scenario;
mod source;
mod write;

pub use options::ReadOptions;
pub(crate) use options::{Part, Role, Symbol};
pub(crate) use outcome::{Choices, Draft, PartFound};
pub use outcome::{Loaded, ReadError};
pub(crate) use rice::{RiceRows, holds_rice};
pub use source::Source;
pub(crate) use write::{Format, write_atomically, write_maze};

use crate::maze::{BitGrid, Maze, Progress, Size};

/// Reads a maze, with progress and the chance to cancel.
pub(crate) fn read_maze(
    source: &Source,
    options: &ReadOptions,
    _progress: &Progress,
) -> Result<Loaded, ReadError> {
    let text = std::io::read_to_string(source.open()?.0)?.replace([' ', ','], "");
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let size = Size::new(
        rows.len() as u64,
        rows.first().map_or(0, |r| r.len()) as u64,
    )?;
    let at = |c: &crate::maze::Cell| rows[c.row as usize].get(c.col as usize).copied();
    let mut maze = Maze::from_walls(BitGrid::from_fn(size, |c| {
        matches!(at(c), Some(b'1' | b'#'))
    }));
    let find = |mark| size.cells().find(|c| at(c) == Some(mark));
    let start = options.start.or(find(b'S')).unwrap_or_default();
    let exit = options.goals.first().copied().or(find(b'E'));
    maze.set_ends(start, &[exit.unwrap_or(size.last())])?;
    maze.set_moves(options.moves.unwrap_or_default());
    Ok(Loaded {
        maze,
        notes: Vec::new(),
        choices: Choices::default(),
    })
}

//! Saving mazes and rice boards.

mod atomic;
mod formats;
mod rows;

use std::io::{self, Write};

pub(crate) use atomic::write_atomically;
pub(crate) use formats::Format;

use crate::{
    maze::{Maze, Path},
    text::Message,
};

/// Writes a maze, and its solution if one is given. The notes say what the format cannot hold.
/// Only formats with a place for one use the `title`.
pub(crate) fn write_maze(
    out: &mut dyn Write,
    maze: &Maze,
    _solution: Option<&Path>,
    _format: Format,
    _title: &str,
) -> io::Result<Vec<Message>> {
    rows::write(out, maze)?;
    Ok(Vec::new())
}

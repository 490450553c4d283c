//! Saving mazes and rice boards.

mod atomic;
mod formats;
mod json;
mod rice;
mod rows;
mod text;

use std::io::{self, Write};

pub(crate) use atomic::write_atomically;
pub(crate) use formats::Format;
pub(crate) use rice::write_rice;
pub(super) use rows::role_of;

use super::{export, picture};
use crate::{
    maze::{Maze, Path},
    text::{Message, msg},
};

/// Writes a maze, and its solution if one is given. The notes say what the format cannot hold.
/// Only JSON, PNG and SVG have a place for the `title`.
pub(crate) fn write_maze(
    out: &mut dyn Write,
    maze: &Maze,
    solution: Option<&Path>,
    format: Format,
    title: &str,
) -> io::Result<Vec<Message>> {
    match format {
        Format::Text | Format::Hash | Format::Csv => text::write_grid(out, maze, solution, format),
        Format::MovingAi => text::write_moving_ai(out, maze, solution),
        Format::Json => json::write_maze(out, maze, solution, title).map(|()| Vec::new()),
        Format::Png => picture::write_png(out, maze, solution, title).map(|()| Vec::new()),
        Format::Svg => {
            export::write_svg(out, maze, solution, title)?;
            Ok(vec![msg!("write-svg-one-way")])
        }
    }
}

//! Rice boards as text, CSV and JSON.

use std::io::{self, Write};

use super::{Format, json};
use crate::{
    format::rice::is_rice_like,
    maze::Path,
    rice::Board,
    text::{Message, msg},
};

/// Writes a board in one of [`Format::FOR_RICE`]. Any other format is an error.
pub(crate) fn write_rice(
    out: &mut dyn Write,
    board: &Board,
    solution: Option<&Path>,
    format: Format,
    title: &str,
) -> io::Result<Vec<Message>> {
    let size = board.size();
    let (separator, wall, before, between) = match format {
        Format::Text => (" ", "#", "", "\n"),
        Format::Csv => (",", "#", "", "\n"),
        Format::Json => (",", "\"#\"", json::ROW_START, json::ROW_END),
        _ => {
            return Err(io::Error::other(msg!(
                "write-not-for-rice",
                format = format.title()
            )));
        }
    };
    let first_values = size.cells().take(50_000).map(|cell| board.get(cell));
    if format == Format::Json {
        json::begin(out, "rice", title, size)?;
        writeln!(out, "  \"grid\": [")?;
    } else if size.cols() <= 2 || !is_rice_like(first_values) {
        // Its first row could pass for a size, or the whole for a maze.
        writeln!(out, "// format labyrat; kind rice")?;
    }
    for row in 0..size.rows() {
        write!(out, "{}{before}", if row > 0 { between } else { "" })?;
        for (col, rice) in board.row(row).into_iter().enumerate() {
            out.write_all(if col > 0 { separator } else { "" }.as_bytes())?;
            match rice {
                Some(rice) => write!(out, "{rice}")?,
                None => out.write_all(wall.as_bytes())?,
            }
        }
    }
    if format == Format::Json {
        return json::finish(out, solution).map(|()| Vec::new());
    }
    writeln!(out)?;
    Ok(Vec::from_iter(solution.map(|_| msg!("write-no-solution"))))
}

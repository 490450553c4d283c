//! A rice board's numbers as rows of text.

use std::io::{self, Write};

use super::RicePage;
use crate::{
    format::rice::is_rice_like,
    rice::Board,
    text::{Message, msg},
};

pub(super) fn write_text(
    out: &mut dyn Write,
    page: &RicePage,
    separator: &str,
) -> io::Result<Vec<Message>> {
    let (board, size) = (page.content, page.content.size());
    let first_values = size.cells().take(50_000).map(|cell| board.get(cell));
    if size.cols() <= 2 || !is_rice_like(first_values) {
        // Its first row could pass for a size, or the whole for a maze.
        writeln!(out, "// format labyrat; version 1; kind rice")?;
    }
    write_rows(out, board, [separator, "#", "", "\n"])?;
    writeln!(out)?;
    Ok(Vec::from_iter(
        page.solution.map(|_| msg!("write-no-solution")),
    ))
}

/// Writes each row after `before`, with `between` from one row to the next.
pub(super) fn write_rows(
    out: &mut dyn Write,
    board: &Board,
    [separator, wall, before, between]: [&str; 4],
) -> io::Result<()> {
    for row in 0..board.size().rows() {
        write!(out, "{}{before}", if row > 0 { between } else { "" })?;
        for (col, rice) in board.row(row).into_iter().enumerate() {
            out.write_all(if col > 0 { separator } else { "" }.as_bytes())?;
            match rice {
                Some(rice) => write!(out, "{rice}")?,
                None => out.write_all(wall.as_bytes())?,
            }
        }
    }
    Ok(())
}

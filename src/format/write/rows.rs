//! A maze's tiles as rows of characters.

use std::io::{self, Write};

use crate::maze::{Cell, Maze};

pub(super) fn write(out: &mut dyn Write, maze: &Maze) -> io::Result<()> {
    for row in 0..maze.size().rows() {
        let digit = |col| {
            if maze.is_open(Cell::new(row, col)) {
                "0"
            } else {
                "1"
            }
        };
        let digits: Vec<_> = (0..maze.size().cols()).map(digit).collect();
        writeln!(out, "{}", digits.join(" "))?;
    }
    Ok(())
}

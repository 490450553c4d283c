//! Mazes as 0/1 text, `#` text and CSV.

use std::io::{self, Write};

use super::{
    Format, MazePage, rice,
    rows::{Palette, Rows},
};
use crate::{
    format::ends::Ring,
    maze::{Cell, Maze, Moves},
    text::{Message, msg},
};

pub(super) const DIGITS: Format = Format {
    names: &["text", "01", "txt", "digits"],
    extension: "txt",
    title: || msg!("format-text"),
    reads_back: true,
    maze: |out, page| write_grid(out, page, Some(b' ')),
    rice: Some(|out, page| rice::write_text(out, page, " ")),
};

pub(super) const HASH: Format = Format {
    names: &["hash", "#", "ascii"],
    title: || msg!("format-hash"),
    maze: |out, page| write_grid(out, page, None),
    rice: None,
    ..DIGITS
};

pub(super) const CSV: Format = Format {
    names: &["csv"],
    extension: "csv",
    title: || msg!("format-csv"),
    reads_back: true,
    maze: |out, page| write_grid(out, page, Some(b',')),
    rice: Some(|out, page| rice::write_text(out, page, ",")),
};

/// Writes the grid as digits with a separator between them, or without one as `#` and `.`.
/// If that alone would read back as another maze, a last line gives the rest.
fn write_grid(
    out: &mut dyn Write,
    page: &MazePage,
    separator: Option<u8>,
) -> io::Result<Vec<Message>> {
    let (maze, solution, is_hash) = (page.content, page.solution, separator.is_none());
    let palette = if is_hash {
        Palette::HASH
    } else {
        Palette::DIGITS
    };
    let mut ends = maze.exits().iter().copied().chain([maze.start()]);
    let marks = is_hash
        && !maze.is_exit(maze.start())
        && ends.all(|end| maze.is_open(end) && maze.cost(end) == 1);
    Rows {
        maze,
        palette,
        solution,
        marks,
        separator,
    }
    .write(out, "", "\n")?;
    writeln!(out)?;

    let ends_show = if marks {
        maze.exits().len() == 1 && maze.size().rows().min(maze.size().cols()) > 2
    } else {
        !is_hash && has_usual_ends(maze, false)
    };
    if ends_show && maze.moves() == Moves::Eight && solution.is_none() && !maze.has_mud() {
        return Ok(Vec::new());
    }
    let quote = if separator == Some(b',') { "\"" } else { "" };
    write!(
        out,
        "{quote}// format labyrat; version 1; moves {}",
        maze.moves()
    )?;
    if !marks {
        let shown = |cell: Cell| format!("{},{}", cell.row + 1, cell.col + 1);
        write!(out, "; start {}; exit", shown(maze.start()))?;
        maze.exits()
            .iter()
            .try_for_each(|&exit| write!(out, " {}", shown(exit)))?;
    }
    writeln!(out, "{quote}")?;
    Ok(vec![msg!("write-last-line")])
}

/// Whether the rules for an unmarked grid give this maze's ends, with nothing dropped.
pub(super) fn has_usual_ends(maze: &Maze, keeps_border: bool) -> bool {
    let last = maze.size().last();
    let [start, exit] = match Ring::of(maze.walls()) {
        Ring::Closed if keeps_border => [Cell::new(1, 1), Cell::new(last.row - 1, last.col - 1)],
        Ring::Closed => return false,
        Ring::Gaps(gaps) => gaps,
        Ring::Other => [Cell::default(), last],
    };
    maze.start() == start && maze.exits() == [exit] && (maze.is_open(start) || maze.is_open(exit))
}

//! Mazes as 0/1 text, `#` text, CSV and Moving AI maps.

use std::io::{self, Write};

use super::{
    Format,
    rows::{Palette, Rows},
};
use crate::{
    format::ends::Ring,
    maze::{Cell, Maze, Moves, Path},
    text::{Message, msg},
};

/// Writes the grid. If that alone would read back as another maze, a last line gives the rest.
pub(super) fn write_grid(
    out: &mut dyn Write,
    maze: &Maze,
    solution: Option<&Path>,
    format: Format,
) -> io::Result<Vec<Message>> {
    let (palette, separator) = match format {
        Format::Hash => (Palette::HASH, None),
        Format::Csv => (Palette::DIGITS, Some(b',')),
        _ => (Palette::DIGITS, Some(b' ')),
    };
    let mut ends = maze.exits().iter().copied().chain([maze.start()]);
    let marks = format == Format::Hash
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
        format != Format::Hash && has_usual_ends(maze, false)
    };
    if ends_show && maze.moves() == Moves::Eight && solution.is_none() && !maze.has_mud() {
        return Ok(Vec::new());
    }
    let quote = if format == Format::Csv { "\"" } else { "" };
    write!(out, "{quote}// format labyrat; moves {}", maze.moves())?;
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
fn has_usual_ends(maze: &Maze, keeps_border: bool) -> bool {
    let last = maze.size().last();
    let [start, exit] = match Ring::of(maze.walls()) {
        Ring::Closed if keeps_border => [Cell::new(1, 1), Cell::new(last.row - 1, last.col - 1)],
        Ring::Closed => return false,
        Ring::Gaps(gaps) => gaps,
        Ring::Other => [Cell::default(), last],
    };
    maze.start() == start && maze.exits() == [exit] && (maze.is_open(start) || maze.is_open(exit))
}

/// Other programs read these files strictly, so nothing is added to them.
pub(super) fn write_moving_ai(
    out: &mut dyn Write,
    maze: &Maze,
    solution: Option<&Path>,
) -> io::Result<Vec<Message>> {
    let (rows, cols) = (maze.size().rows(), maze.size().cols());
    write!(out, "type octile\nheight {rows}\nwidth {cols}\nmap\n")?;
    let palette = Palette::MOVING_AI;
    Rows {
        maze,
        palette,
        solution: None,
        marks: false,
        separator: None,
    }
    .write(out, "", "\n")?;
    writeln!(out)?;
    let flag = |cell: &Cell| format!("{},{}", cell.row + 1, cell.col + 1);
    let goals: Vec<_> = maze.exits().iter().take(4).map(flag).collect();
    let flags = format!(
        "--start {} --goal {}",
        flag(&maze.start()),
        goals.join(" --goal ")
    );
    let lost = [
        (maze.moves() != Moves::EightStrict)
            .then(|| msg!("write-map-moves", moves = maze.moves().to_string())),
        (!has_usual_ends(maze, true)).then(|| msg!("write-map-ends", flags = flags)),
        maze.has_mud().then(|| msg!("write-map-mud")),
        solution.map(|_| msg!("write-no-solution")),
    ];
    Ok(lost.into_iter().flatten().collect())
}

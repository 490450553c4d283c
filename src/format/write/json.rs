//! JSON, which holds everything. It is written as it goes, so a large maze takes no more memory.

use std::io::{self, Write};

use super::{
    Format, MazePage, RicePage, rice,
    rows::{Palette, Rows},
};
use crate::{
    maze::{Cell, Path, Size},
    text::msg,
};

pub(super) const FORMAT: Format = Format {
    names: &["json"],
    extension: "json",
    title: || msg!("format-json"),
    reads_back: true,
    maze: |out, page| write_maze(out, page).map(|()| Vec::new()),
    rice: Some(|out, page| write_rice(out, page).map(|()| Vec::new())),
};

const ROW_START: &str = "    [";
const ROW_END: &str = "],\n";

fn write_maze(out: &mut dyn Write, page: &MazePage) -> io::Result<()> {
    let maze = page.content;
    begin(out, "maze", page.title, maze.size())?;
    let Cell { row, col } = maze.start();
    writeln!(out, "  \"moves\": \"{}\",", maze.moves())?;
    write!(
        out,
        "  \"start\": [{},{}],\n  \"exits\": ",
        row + 1,
        col + 1
    )?;
    write_cells(out, maze.exits().iter().copied())?;
    writeln!(out, ",\n  \"grid\": [")?;
    let (palette, separator) = (Palette::DIGITS, Some(b','));
    Rows {
        maze,
        palette,
        solution: None,
        marks: false,
        separator,
    }
    .write(out, ROW_START, ROW_END)?;
    finish(out, page.solution)
}

fn write_rice(out: &mut dyn Write, page: &RicePage) -> io::Result<()> {
    begin(out, "rice", page.title, page.content.size())?;
    writeln!(out, "  \"grid\": [")?;
    rice::write_rows(out, page.content, [",", "\"#\"", ROW_START, ROW_END])?;
    finish(out, page.solution)
}

fn begin(out: &mut dyn Write, kind: &str, title: &str, size: Size) -> io::Result<()> {
    writeln!(
        out,
        "{{\n  \"format\": \"labyrat\",\n  \"version\": 1,\n  \"kind\": \"{kind}\","
    )?;
    writeln!(out, "  \"title\": {},", serde_json::Value::from(title))?;
    writeln!(
        out,
        "  \"rows\": {},\n  \"cols\": {},",
        size.rows(),
        size.cols()
    )
}

/// Closes the grid's last row, and the file.
fn finish(out: &mut dyn Write, solution: Option<&Path>) -> io::Result<()> {
    write!(out, "]\n  ]")?;
    if let Some(solution) = solution {
        write!(out, ",\n  \"path\": ")?;
        write_cells(out, solution.cells())?;
    }
    writeln!(out, "\n}}")
}

fn write_cells(out: &mut dyn Write, cells: impl Iterator<Item = Cell>) -> io::Result<()> {
    for (at, Cell { row, col }) in cells.enumerate() {
        write!(
            out,
            "{}[{},{}]",
            if at == 0 { '[' } else { ',' },
            row + 1,
            col + 1
        )?;
    }
    write!(out, "]")
}

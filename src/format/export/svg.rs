//! A maze as SVG, in the game's colours. One unit is one tile.

use std::io::{self, Write};

use super::{
    Rgb, SURROUND,
    runs::{legs, runs},
    shade::{ENTRANCE, EXIT, FLOOR, MUD, TRAIL, WALL},
};
use crate::maze::{Cell, Maze, Path};

/// In a larger maze the gaps between tiles would be finer than a screen's pixels.
const MOST_WITH_GAPS: u32 = 150;
/// XML parsers limit an attribute's length, so a long outline is cut into several.
const STROKES_PER_ELEMENT: usize = 20_000;

pub(crate) fn write_svg(
    mut out: impl Write,
    maze: &Maze,
    path: Option<&Path>,
    title: &str,
) -> io::Result<()> {
    let (rows, cols) = (maze.size().rows(), maze.size().cols());
    let longest = rows.max(cols);
    let margin = 1 + longest / 60;
    let (width, height) = (cols + 2 * margin, rows + 2 * margin);
    let scale = (1200 / width.max(height)).clamp(1, 40);
    let (surround, floor) = (hex(SURROUND), hex(FLOOR));
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="-{margin} -{margin} {width} {height}" role="img">"#,
        width * scale,
        height * scale
    )?;
    if !title.is_empty() {
        writeln!(out, "<title>{}</title>", escaped(title))?;
    }
    writeln!(
        out,
        r#"<path fill="{surround}" d="M-{margin}-{margin}h{width}v{height}h-{width}z"/>"#
    )?;
    writeln!(out, r#"<path fill="{floor}" d="M0 0h{cols}v{rows}H0z"/>"#)?;
    write_tiles(&mut out, maze, WALL, |cell| !maze.is_open(cell))?;
    if maze.has_mud() {
        write_tiles(&mut out, maze, MUD, |cell| maze.cost(cell) > 1)?;
    }
    if longest <= MOST_WITH_GAPS {
        write!(out, r#"<path stroke="{surround}" stroke-width=".2" d=""#)?;
        (0..=rows).try_for_each(|row| write!(out, "M-.1 {row}h{cols}.2"))?;
        (0..=cols).try_for_each(|col| write!(out, "M{col} 0v{rows}"))?;
        writeln!(out, r#""/>"#)?;
    }
    // The ends and the path grow with a large maze, so that they can still be found.
    let bold = (longest as f32 / 100.0).max(1.0);
    writeln!(
        out,
        r#"<g transform="translate(.5 .5)" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    if let Some(path) = path {
        write_path(&mut out, path, 0.25 * bold.powf(0.75))?;
    }
    let place = |cell: Cell| format!("translate({} {}) scale({bold})", cell.col, cell.row);
    let outline = format!(r#"stroke="{surround}" stroke-width=".05""#);
    for &exit in maze.exits() {
        let (place, fill) = (place(exit), hex(EXIT));
        writeln!(
            out,
            r#"<path transform="{place}" fill="{fill}" {outline} d="M0-.36 .36 0 0 .36-.36 0z"/>"#
        )?;
    }
    let (place, fill) = (place(maze.start()), hex(ENTRANCE));
    writeln!(
        out,
        r#"<circle transform="{place}" r=".3" fill="{fill}" {outline}/>"#
    )?;
    writeln!(out, "</g>\n</svg>")
}

/// Each run of tiles in a row is one stroke, a tile thick.
fn write_tiles(
    out: &mut impl Write,
    maze: &Maze,
    colour: Rgb,
    holds: impl Fn(Cell) -> bool,
) -> io::Result<()> {
    write!(
        out,
        r#"<g stroke="{}" shape-rendering="crispEdges"><path d=""#,
        hex(colour)
    )?;
    let mut strokes = 0;
    for row in 0..maze.size().rows() {
        let mut pen = None;
        for run in runs(maze.size().cols(), |col| holds(Cell::new(row, col))) {
            strokes += 1;
            if strokes % STROKES_PER_ELEMENT == 0 {
                write!(out, "\"/>\n<path d=\"")?;
                pen = None;
            }
            match pen.replace(run.end) {
                Some(end) => write!(out, "m{} 0h{}", run.start - end, run.len())?,
                None => write!(out, "M{} {row}.5h{}", run.start, run.len())?,
            }
        }
    }
    writeln!(out, r#""/></g>"#)
}

fn write_path(out: &mut impl Write, path: &Path, width: f32) -> io::Result<()> {
    let mut at = path.start();
    let style = format!(
        r#"fill="none" stroke="{}" stroke-width="{width:.2}""#,
        hex(TRAIL)
    );
    write!(out, r#"<path {style} d="M{} {}"#, at.col, at.row)?;
    for (count, (right, down)) in (1..).zip(legs(path)) {
        match (right, down) {
            (_, 0) => write!(out, "h{right}")?,
            (0, _) => write!(out, "v{down}")?,
            _ => write!(out, "l{right} {down}")?,
        }
        at = Cell::new(
            at.row.wrapping_add_signed(down),
            at.col.wrapping_add_signed(right),
        );
        if count % STROKES_PER_ELEMENT == 0 {
            write!(out, "\"/>\n<path {style} d=\"M{} {}", at.col, at.row)?;
        }
    }
    writeln!(out, r#""/>"#)
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02X}{green:02X}{blue:02X}")
}

/// As XML text. The characters that XML cannot hold at all become spaces.
fn escaped(text: &str) -> String {
    let legal = text.replace(
        |c: char| c.is_control() || matches!(c, '\u{FFFE}' | '\u{FFFF}'),
        " ",
    );
    legal
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{BitGrid, Direction, Size};

    fn svg(maze: &Maze, path: Option<&Path>, title: &str) -> String {
        let mut bytes = Vec::new();
        write_svg(&mut bytes, maze, path, title).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn walls_mud_and_the_path_are_drawn_in_runs() {
        let maze = Maze::sketch(&["S..#", "##.#", "~~.E"]);
        let steps = vec![
            Direction::East,
            Direction::East,
            Direction::South,
            Direction::SouthEast,
        ];
        let solved = svg(&maze, Some(&Path::new(maze.start(), steps)), "");
        for outline in ["M3 0.5h1M0 1.5h2m1 0h1", "M0 2.5h2", "M0 0h2v1l1 1"] {
            assert!(solved.contains(&format!("d=\"{outline}\"")), "{solved}");
        }
        assert!(!svg(&maze, None, "").contains(&hex(TRAIL)));
    }

    #[test]
    fn a_title_stays_text() {
        let text = svg(&Maze::sketch(&["SE"]), None, "</title><b>迷宫 & \0");
        assert!(text.contains("<title>&lt;/title&gt;&lt;b&gt;迷宫 &amp;  </title>"));
    }

    #[test]
    fn a_large_maze_takes_few_bytes_a_tile_and_no_endless_attribute() {
        let size = Size::new(500, 500).unwrap();
        let checkered = BitGrid::from_fn(size, |cell| (cell.row + cell.col) % 2 == 1);
        let text = svg(&Maze::from_walls(checkered), None, "");
        assert!(text.len() < 4 * size.tiles());
        assert!(text.lines().all(|line| line.len() < 200_000));
    }
}

//! Draws a maze with little ink. The unit is a tile, and (0, 0) is the middle of the first.

use std::{f32::consts::PI, ops::Range};

use pdf_writer::{
    Content,
    types::{LineCapStyle, LineJoinStyle},
};

use super::super::{
    Rgb, SURROUND,
    runs::{legs, runs},
    shade::{ENTRANCE, EXIT, MUD, TRAIL, WALL},
};
use crate::maze::{Cell, Maze, Moves, Path};

/// The colour at this strength on white paper.
fn tint(colour: Rgb, strength: f32) -> [f32; 3] {
    colour.map(|value| 1.0 - (1.0 - f32::from(value) / 255.0) * strength)
}

fn inks(page: &mut Content, fill: [f32; 3], stroke: [f32; 3], width: f32) {
    page.set_fill_rgb(fill[0], fill[1], fill[2])
        .set_stroke_rgb(stroke[0], stroke[1], stroke[2]);
    page.set_line_width(width)
        .set_line_cap(LineCapStyle::RoundCap);
    page.set_line_join(LineJoinStyle::RoundJoin);
}

/// The line under a page's heading, in points.
pub(super) fn rule(page: &mut Content, across: Range<f32>, height: f32) {
    inks(page, [0.0; 3], tint(WALL, 1.0), 1.0);
    page.move_to(across.start, height)
        .line_to(across.end, height)
        .stroke();
}

/// Each differs from the others in shape, for printers without colour.
#[derive(Clone, Copy)]
pub(super) enum Symbol {
    Entrance,
    Exit,
    Wall,
    Mud,
}

impl Symbol {
    pub fn draw(self, page: &mut Content) {
        self.draw_at(page, [Cell::default()].into_iter(), 1.0);
    }

    fn draw_at(self, page: &mut Content, cells: impl Iterator<Item = Cell>, scale: f32) {
        match self {
            Self::Entrance => inks(page, [0.0; 3], tint(ENTRANCE, 1.0), 0.7 * scale),
            Self::Exit => inks(page, tint(EXIT, 1.0), tint(SURROUND, 1.0), 0.05 * scale),
            Self::Wall => inks(page, tint(WALL, 0.45), tint(WALL, 1.0), 0.06),
            Self::Mud => inks(page, [0.0; 3], tint(MUD, 1.0), 0.07),
        }
        for cell in cells {
            let (x, y) = (cell.col as f32, cell.row as f32);
            match self {
                Self::Entrance => page.move_to(x, y).line_to(x + 0.001, y).stroke(),
                Self::Wall => page
                    .rect(x - 0.375, y - 0.375, 0.75, 0.75)
                    .fill_nonzero_and_stroke(),
                Self::Exit => {
                    page.move_to(x, y - 0.46 * scale);
                    for point in 1..10_u8 {
                        let radius = scale * if point % 2 == 0 { 0.48 } else { 0.21 };
                        let (sin, cos) = (f32::from(point) * PI / 5.0).sin_cos();
                        page.line_to(x + radius * sin, y + 0.02 * scale - radius * cos);
                    }
                    page.close_fill_nonzero_and_stroke()
                }
                Self::Mud => {
                    for y in [y - 0.14, y + 0.14] {
                        page.move_to(x - 0.3, y).cubic_to(
                            x - 0.05,
                            y - 0.25,
                            x + 0.05,
                            y + 0.25,
                            x + 0.3,
                            y,
                        );
                    }
                    page.stroke()
                }
            };
        }
    }
}

/// Whether the maze is cells with walls between them, which plain lines show best.
pub(super) fn is_lined(maze: &Maze) -> bool {
    let size = maze.size();
    let fits = |posts: u32| {
        size.cells().all(
            |cell| match (cell.row % 2 == posts, cell.col % 2 == posts) {
                (true, true) => !maze.is_open(cell),
                (false, false) => maze.is_open(cell),
                _ => true,
            },
        )
    };
    let mut ends = maze.exits().iter().copied().chain([maze.start()]);
    maze.moves() == Moves::Four
        && [size.rows(), size.cols()]
            .iter()
            .all(|&side| side >= 3 && side % 2 == 1)
        && !maze.has_mud()
        && ends.all(|end| maze.is_open(end))
        && (fits(0) || fits(1))
}

/// `tile` is a tile's side in points, so that lines and symbols can stay large enough to see.
pub(super) fn draw(page: &mut Content, maze: &Maze, path: Option<&Path>, tile: f32) {
    let lined = is_lined(maze);
    if lined {
        draw_lines(page, maze, tile);
    } else {
        draw_tiles(page, maze, tile);
    }
    if let Some(path) = path {
        inks(
            page,
            [0.0; 3],
            tint(TRAIL, 1.0),
            (if lined { 0.4_f32 } else { 0.22 }).max(0.8 / tile),
        );
        let (mut x, mut y) = (path.start().col as f32, path.start().row as f32);
        page.move_to(x, y);
        for (right, down) in legs(path) {
            (x, y) = (x + right as f32, y + down as f32);
            page.line_to(x, y);
        }
        page.stroke();
    }
    let scale = (if lined { 1.6_f32 } else { 1.0 }).max(7.0 / tile);
    Symbol::Entrance.draw_at(page, [maze.start()].into_iter(), scale);
    Symbol::Exit.draw_at(page, maze.exits().iter().copied(), scale);
}

fn draw_tiles(page: &mut Content, maze: &Maze, tile: f32) {
    let size = maze.size();
    let (right, bottom) = (size.cols() as f32 - 0.5, size.rows() as f32 - 0.5);
    inks(page, tint(WALL, 0.6), [0.8; 3], 0.3 / tile);
    if tile >= 4.0 {
        for y in (1..size.rows()).map(|row| row as f32 - 0.5) {
            page.move_to(-0.5, y).line_to(right, y).stroke();
        }
        for x in (1..size.cols()).map(|col| col as f32 - 0.5) {
            page.move_to(x, -0.5).line_to(x, bottom).stroke();
        }
        Symbol::Wall.draw_at(page, size.cells().filter(|&cell| !maze.is_open(cell)), 1.0);
    } else {
        for row in 0..size.rows() {
            for run in runs(size.cols(), |col| !maze.is_open(Cell::new(row, col))) {
                page.rect(
                    run.start as f32 - 0.5,
                    row as f32 - 0.5,
                    run.len() as f32,
                    1.0,
                );
            }
        }
        page.fill_nonzero();
    }
    Symbol::Mud.draw_at(page, size.cells().filter(|&cell| maze.cost(cell) > 1), 1.0);
    inks(page, [0.0; 3], tint(WALL, 1.0), 1.0 / tile);
    page.rect(-0.5, -0.5, right + 0.5, bottom + 0.5).stroke();
}

/// Joins the middles of neighbouring walls. Where the maze has no outer wall of its own, the
/// tiles just outside it make one.
fn draw_lines(page: &mut Content, maze: &Maze, tile: f32) {
    let size = maze.size();
    let is_wall =
        |row: u32, col: u32| !maze.is_open(Cell::new(row.wrapping_sub(1), col.wrapping_sub(1)));
    // Counted from the ring outside, the posts lie on even lines or on odd ones.
    let first = u32::from(is_wall(1, 1));
    inks(
        page,
        [0.0; 3],
        tint(WALL, 1.0),
        (0.2_f32).clamp(0.5 / tile, 1.8 / tile),
    );
    for (lines, length, across) in [
        (size.rows(), size.cols(), true),
        (size.cols(), size.rows(), false),
    ] {
        for line in (first..lines + 2).step_by(2) {
            let inside = first..length + 2 - first;
            let wall = |at| {
                if across {
                    is_wall(line, at)
                } else {
                    is_wall(at, line)
                }
            };
            for run in runs(inside.end, |at| inside.contains(&at) && wall(at)) {
                let [line, from, to] = [line, run.start, run.end - 1].map(|n| n as f32 - 1.0);
                if across {
                    page.move_to(from, line).line_to(to, line);
                } else {
                    page.move_to(line, from).line_to(line, to);
                }
            }
        }
    }
    page.stroke();
}

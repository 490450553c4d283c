//! A grid with the path marked on it.

use super::tokens::Line;
use crate::{
    maze::{BitGrid, Cell, Maze, Size},
    text::{Message, msg},
};

/// What may mark a path. The first of these that a grid has is taken for the mark.
const MARKS: [&str; 9] = ["8", "*", "@", "+", "o", "O", "2", "x", "X"];
const ENDS: &str = "SEGFsegf";

pub(super) struct Marks {
    pub tiles: BitGrid,
    pub notes: Vec<Message>,
}

/// Takes every picture of the maze out of `lines`, and returns the last that has marks.
pub(super) fn take(lines: &mut Vec<Line>, maze: &Maze) -> Option<Marks> {
    let (rows, cols) = (maze.size().rows() as usize, maze.size().cols() as usize);
    let (mut found, mut rest, mut at) = (None, Vec::new(), 0);
    while at < lines.len() {
        let block = |ring: usize| {
            let block = lines.get(at..at + rows + 2 * ring)?;
            let grid = block.iter().map(|line| symbols(line.text, cols + 2 * ring));
            Some((ring, grid.collect::<Option<Vec<_>>>()?))
        };
        // Two columns of 0s, 1s and 2s are as likely to be coordinates.
        let is_grid =
            |grid: &[Vec<&str>]| cols > 2 || grid.concat().iter().all(|s| !matches!(*s, "2"));
        let Some((ring, grid)) = block(1).or_else(|| block(0).filter(|(_, grid)| is_grid(grid)))
        else {
            rest.push(lines[at]);
            at += 1;
            continue;
        };
        let symbol = |cell: Cell| grid[cell.row as usize + ring][cell.col as usize + ring];
        if let Some(mut marks) = read(maze, symbol) {
            let line = lines[at].number;
            marks.notes.extend(
                found
                    .is_some()
                    .then(|| msg!("check-note-last-grid", line = line)),
            );
            found = Some(marks);
        }
        at += grid.len();
    }
    *lines = rest;
    found
}

/// The size of the first block that looks like a marked grid, for saying that it does not fit.
pub(super) fn misfit(lines: &[Line]) -> Option<Size> {
    let width = |line: &Line| {
        let digits = line
            .text
            .chars()
            .filter(|&c| !c.is_whitespace() && c != ',');
        digits
            .map(|c| "018".contains(c).then_some(1))
            .sum::<Option<u64>>()
    };
    let mut blocks = lines.chunk_by(|a, b| width(a).is_some() && width(b).is_some());
    let block =
        blocks.find(|block| block.len() > 1 && block.iter().any(|line| line.text.contains('8')))?;
    Size::new(
        block.len() as u64,
        width(&block[0]).filter(|&cols| cols > 2)?,
    )
    .ok()
}

/// The `count` symbols of a row, whether they are spaced, bracketed or packed.
fn symbols(text: &str, count: usize) -> Option<Vec<&str>> {
    let is_tile = |symbol: &&str| {
        let plain = |c: char| {
            "01#.- ".contains(c) || ENDS.contains(c) || !(c.is_ascii() || c.is_alphabetic())
        };
        let arrow = symbol.starts_with(|c| ('←'..='↙').contains(&c));
        MARKS.contains(symbol)
            || *symbol == "-1"
            || (symbol.chars().count() == 1 && symbol.starts_with(plain) && !arrow)
    };
    let spaced = text.split(|c: char| c.is_whitespace() || ",[]{}|'\"".contains(c));
    let spaced: Vec<_> = spaced.filter(|symbol| !symbol.is_empty()).collect();
    let packed = || text.split_inclusive(|_| true).collect();
    let fits = |row: &Vec<&str>| row.len() == count && row.iter().all(is_tile);
    // "0 8" is two tiles, not three with a blank between.
    let blanks_are_tiles =
        text.contains(|c: char| !c.is_ascii_digit() && c != ' ') || !text.contains(' ');
    Some(spaced)
        .filter(fits)
        .or_else(|| blanks_are_tiles.then(packed).filter(fits))
}

fn read<'a>(maze: &Maze, symbol: impl Fn(Cell) -> &'a str) -> Option<Marks> {
    let size = maze.size();
    let is_mark = |mark: &&str| {
        // A symbol that stands only on walls is how this picture draws them.
        size.cells()
            .any(|cell| symbol(cell) == *mark && (*mark == "8" || maze.is_open(cell)))
    };
    let mark = MARKS.into_iter().find(is_mark)?;
    let is_end = |cell| (cell == maze.start() || maze.is_exit(cell)) && ENDS.contains(symbol(cell));
    Some(Marks {
        tiles: BitGrid::from_fn(size, |&cell| symbol(cell) == mark || is_end(cell)),
        notes: Vec::from_iter((mark != "8").then(|| msg!("check-note-mark", symbol = mark))),
    })
}

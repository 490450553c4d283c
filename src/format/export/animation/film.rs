//! Turns scenes into a GIF's frames. Each frame holds only the tiles that changed.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use super::{
    MOST_FRAMES,
    sprite::{self, CLEAR, Figure, Look, Paint},
};
use crate::maze::{Cell, Direction, Maze, Path};

/// The most pixels across and down that the board takes.
const BOARD: (u32, u32) = (1200, 800);
const LARGEST_TILE: u32 = 50;
const MARGIN: usize = 16;
/// In hundredths of a second: about how long a film runs, and how long its last frame stays.
const RUNNING_TIME: u64 = 1500;
const LAST_FRAME: u16 = 300;

/// How every tile looks at one moment. Of a maze with more tiles than there are pixels, one tile
/// stands for each block of `stride` by `stride`.
#[derive(Clone)]
pub(super) struct Scene {
    looks: Vec<Look>,
    rows: u32,
    cols: u32,
    stride: u32,
}

impl Scene {
    pub fn shown_cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let Self {
            rows, cols, stride, ..
        } = *self;
        (0..rows)
            .flat_map(move |row| (0..cols).map(move |col| Cell::new(row * stride, col * stride)))
    }

    fn change(&mut self, cell: Cell, change: impl FnOnce(&mut Look)) {
        let (row, col) = (cell.row / self.stride, cell.col / self.stride);
        if row < self.rows && col < self.cols {
            change(&mut self.looks[(row * self.cols + col) as usize]);
        }
    }

    pub fn tint(&mut self, cell: Cell, paint: Paint) {
        self.change(cell, |look| look.tile = paint);
    }

    /// Draws the red line for one step.
    pub fn link(&mut self, from: Cell, direction: Direction) {
        let bit = |direction: Direction| 1 << direction.index();
        self.change(from, |look| look.links |= bit(direction));
        self.change(from.toward(direction), |look| {
            look.links |= bit(direction.opposite());
        });
        if direction.is_diagonal() {
            // The line also clips a corner of the tile on either side.
            for (side, corner) in [(7, 2), (1, 6)] {
                let beside = from.toward(direction.turned(side));
                self.change(beside, |look| look.corners |= bit(direction.turned(corner)));
            }
        }
    }

    pub fn rat(&mut self, cell: Cell, facing: Direction) {
        self.change(cell, |look| look.figure = Figure::Rat(facing));
    }

    /// Draws a whole path, with the rat at its end.
    pub fn walk(&mut self, path: &Path) {
        for (cell, &direction) in path.cells().zip(path.steps()) {
            self.tint(cell, Paint::Walked);
            self.link(cell, direction);
        }
        self.tint(path.end(), Paint::Walked);
        self.rat(
            path.end(),
            path.steps().last().copied().unwrap_or(Direction::East),
        );
    }
}

pub(super) struct Film<W: Write> {
    encoder: gif::Encoder<W>,
    /// The maze before anything has happened in it.
    blank: Scene,
    on_screen: Vec<Look>,
    sprites: HashMap<Look, Vec<u8>>,
    /// Pixels along a tile's side, its gap included.
    tile: usize,
    steps_per_frame: u64,
    delay: u16,
}

impl<W: Write> Film<W> {
    pub fn new(out: W, maze: &Maze, steps: u64) -> io::Result<Self> {
        let size = maze.size();
        // An even stride would show only the corridors of a maze whose walls alternate.
        let stride = size
            .cols()
            .div_ceil(BOARD.0)
            .max(size.rows().div_ceil(BOARD.1))
            | 1;
        let (rows, cols) = (size.rows().div_ceil(stride), size.cols().div_ceil(stride));
        let tile = (BOARD.0 / cols).min(BOARD.1 / rows).min(LARGEST_TILE) as usize;
        let mut blank = Scene {
            looks: Vec::new(),
            rows,
            cols,
            stride,
        };
        blank.looks = blank
            .shown_cells()
            .map(|cell| Look::of(maze, cell))
            .collect();
        for &exit in maze.exits() {
            blank.change(exit, |look| look.figure = Figure::Exit);
        }
        blank.change(maze.start(), |look| look.figure = Figure::Entrance);

        let pixels = |tiles: u32| (tiles as usize * tile + 2 * MARGIN) as u16;
        let encoder = gif::Encoder::new(out, pixels(cols), pixels(rows), &sprite::palette());
        let mut encoder = encoder.map_err(io::Error::other)?;
        encoder
            .set_repeat(gif::Repeat::Infinite)
            .map_err(io::Error::other)?;
        let steps_per_frame = steps.div_ceil(MOST_FRAMES - 1).max(1);
        Ok(Self {
            encoder,
            blank,
            on_screen: Vec::new(),
            sprites: HashMap::new(),
            tile,
            steps_per_frame,
            delay: (RUNNING_TIME * steps_per_frame / steps.max(1)).clamp(5, 30) as u16,
        })
    }

    /// Whether the state after this many steps gets a frame.
    pub fn is_due(&self, step: u64) -> bool {
        step.is_multiple_of(self.steps_per_frame)
    }

    pub fn scene(&self) -> Scene {
        self.blank.clone()
    }

    pub fn shoot(&mut self, scene: &Scene) -> io::Result<()> {
        let (cols, tile) = (scene.cols as usize, self.tile);
        let changed =
            (0..scene.looks.len()).filter(|&n| self.on_screen.get(n) != Some(&scene.looks[n]));
        let changed: Vec<_> = changed
            .map(|n| (n, MARGIN + n % cols * tile, MARGIN + n / cols * tile))
            .collect();
        let span = |of: fn(&(usize, usize, usize)) -> usize| {
            let least = changed.iter().map(of).min().unwrap_or(0);
            (
                least,
                changed
                    .iter()
                    .map(of)
                    .max()
                    .map_or(1, |most| most + tile - least),
            )
        };
        let ((mut left, mut width), (mut top, mut height)) = (span(|c| c.1), span(|c| c.2));
        let mut ground = CLEAR;
        if self.on_screen.is_empty() {
            (left, top, width, height) = (0, 0, width + 2 * MARGIN, height + 2 * MARGIN);
            ground = sprite::SURROUND_INDEX;
        }
        let mut pixels = vec![ground; width * height];
        for (n, x, y) in changed {
            let look = scene.looks[n];
            let sprite = self.sprites.entry(look).or_insert_with(|| look.drawn(tile));
            for (line, row) in (y - top..).zip(sprite.chunks(tile)) {
                pixels[line * width + x - left..][..tile].copy_from_slice(row);
            }
        }
        self.on_screen.clone_from(&scene.looks);
        let frame = gif::Frame {
            delay: self.delay,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(CLEAR),
            left: left as u16,
            top: top as u16,
            width: width as u16,
            height: height as u16,
            buffer: pixels.into(),
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }

    pub fn end(mut self, scene: &Scene) -> io::Result<()> {
        self.delay = LAST_FRAME;
        self.shoot(scene)?;
        self.encoder
            .into_inner()
            .map(drop)
            .map_err(io::Error::other)
    }
}

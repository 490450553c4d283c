//! The pixels of one tile, with smooth edges from a palette of blends.

use std::f32::consts::FRAC_PI_4;

use super::super::{Rgb, SURROUND, shade};
use crate::maze::{Cell, Direction, Maze};

pub(super) const SURROUND_INDEX: u8 = 0;
pub(super) const CLEAR: u8 = u8::MAX;
/// Tiles with fewer pixels a side are plain squares.
const LEAST_DETAILED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Paint {
    Surround,
    Floor,
    Wall,
    Mud,
    Red,
    DarkRed,
    Entrance,
    Exit,
    /// On the stack, or on the path.
    Walked,
    /// In the queue or the heap.
    Waiting,
    Seen,
}

/// In the order of [`Paint`].
const COLOURS: [Rgb; 11] = [
    SURROUND,
    shade::FLOOR,
    shade::WALL,
    shade::MUD,
    shade::TRAIL,
    [0x7A, 0x14, 0x1A],
    shade::ENTRANCE,
    shade::EXIT,
    [0xFA, 0xD2, 0xD3],
    [0xFF, 0xDE, 0x8A],
    [0xB4, 0xBC, 0xCB],
];

/// For every two paints: the first, then the first with a half, or a quarter, of the second.
pub(super) fn palette() -> Vec<u8> {
    let mut bytes = Vec::new();
    for (main, other) in COLOURS
        .iter()
        .flat_map(|main| COLOURS.map(|other| (main, other)))
    {
        for quarters in [1, 2] {
            let mix =
                |n: usize| u16::from(main[n]) * (4 - quarters) + u16::from(other[n]) * quarters;
            bytes.extend([0, 1, 2].map(|n| (mix(n) / 4) as u8));
        }
    }
    bytes.resize(3 * 256, 0);
    bytes
}

/// The palette's entry for a pixel of these 16 samples.
fn blend(samples: impl Iterator<Item = Paint>) -> u8 {
    let mut counts: [(u8, u8); 11] = std::array::from_fn(|paint| (0, paint as u8));
    samples.for_each(|paint| counts[paint as usize].0 += 1);
    counts.sort_unstable();
    let [.., (share, other), (_, main)] = counts;
    let other = if share < 2 { main } else { other };
    2 * (main * 11 + other) + u8::from(share >= 6)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Figure {
    None,
    Entrance,
    Exit,
    Rat(Direction),
}

/// All that decides a tile's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Look {
    pub tile: Paint,
    /// Mud keeps a rim of its colour whatever the tile is tinted.
    muddy: bool,
    /// A bit for each direction in which the red line leaves the middle.
    pub links: u8,
    /// A bit for each corner that the red line cuts across.
    pub corners: u8,
    pub figure: Figure,
}

impl Look {
    pub fn of(maze: &Maze, cell: Cell) -> Self {
        let muddy = maze.cost(cell) > 1;
        let open = if muddy { Paint::Mud } else { Paint::Floor };
        Self {
            tile: if maze.is_open(cell) {
                open
            } else {
                Paint::Wall
            },
            muddy,
            links: 0,
            corners: 0,
            figure: Figure::None,
        }
    }

    /// Palette entries for `side` by `side` pixels.
    pub fn drawn(self, side: usize) -> Vec<u8> {
        if side < LEAST_DETAILED {
            let paint = match (self.figure, self.tile) {
                (Figure::Rat(_), _) => Paint::DarkRed,
                (Figure::Entrance, _) => Paint::Entrance,
                (Figure::Exit, _) => Paint::Exit,
                (Figure::None, Paint::Walked) => Paint::Red,
                (Figure::None, tile) => tile,
            };
            return vec![blend([paint].into_iter()); side * side];
        }
        // The tile is a whole number of pixels, so that its straight edges are sharp.
        let gap = (side + 2) / 5;
        let (middle, half) = (
            (gap / 2) as f32 + (side - gap) as f32 / 2.0,
            (side - gap) as f32 / 2.0,
        );
        let at = |pixel: usize, sample: usize| {
            (pixel as f32 + (sample as f32 + 0.5) / 4.0 - middle) / side as f32
        };
        let pixel =
            |n: usize| {
                blend((0..16).map(|s| {
                    self.paint(at(n % side, s % 4), at(n / side, s / 4), half / side as f32)
                }))
            };
        (0..side * side).map(pixel).collect()
    }

    /// The paint at a point, in tiles from the middle.
    fn paint(self, x: f32, y: f32, half: f32) -> Paint {
        const LINE: f32 = 0.085;
        let figure = match self.figure {
            Figure::None => None,
            Figure::Entrance => (x.hypot(y) < 0.27).then_some(Paint::Entrance),
            Figure::Exit => cheese(x, y),
            Figure::Rat(facing) => rat(turned(x, y, facing)),
        };
        let on_line = Direction::ALL.into_iter().any(|direction| {
            let ((along, aside), bit) = (turned(x, y, direction), 1 << direction.index());
            (self.links & bit != 0 && along.min(0.0).hypot(aside) < LINE)
                || (self.corners & bit != 0 && along > 0.5_f32.sqrt() - LINE)
        });
        let corner = 0.12;
        let outside = |at: f32| (at.abs() - half + corner).max(0.0);
        figure.unwrap_or(if on_line {
            Paint::Red
        } else if outside(x).hypot(outside(y)) > corner {
            Paint::Surround
        } else if self.muddy && x.abs().max(y.abs()) > half - 0.12 {
            Paint::Mud
        } else {
            self.tile
        })
    }
}

/// A point as how far it lies along a direction, and how far to its side.
fn turned(x: f32, y: f32, direction: Direction) -> (f32, f32) {
    let (sin, cos) = (direction.index() as f32 * FRAC_PI_4).sin_cos();
    (x * cos + y * sin, y * cos - x * sin)
}

fn rat((along, aside): (f32, f32)) -> Option<Paint> {
    let within = |x: f32, y: f32, radius: f32| (along - x).hypot(aside.abs() - y) < radius;
    let body = ((along + 0.1) / 0.3).hypot(aside / 0.23) < 1.0;
    let snout = (0.0..0.42).contains(&along) && aside.abs() < (0.46 - along) * 0.5;
    if within(0.07, 0.21, 0.1) || within(0.41, 0.0, 0.05) {
        Some(Paint::DarkRed)
    } else if within(0.24, 0.06, 0.03) {
        Some(Paint::Surround)
    } else {
        (body || snout).then_some(Paint::Red)
    }
}

fn cheese(x: f32, y: f32) -> Option<Paint> {
    let wedge = x.abs() < 0.32 && y < 0.24 && y > -0.16 - 0.45 * x;
    let holes = [(0.14, -0.04, 0.07), (-0.1, 0.1, 0.055), (0.2, 0.15, 0.04)];
    let hole = holes
        .iter()
        .any(|&(across, down, radius)| (x - across).hypot(y - down) < radius);
    wedge.then_some(if hole { Paint::Mud } else { Paint::Exit })
}

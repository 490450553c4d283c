//! Parts two tiles with as few new walls as a flood from each finds, where the floods meet.

use std::collections::VecDeque;

use super::canvas::Canvas;
use crate::maze::{BitGrid, Cancelled, Cell, Direction, Moves};

/// The steps that decide what can be reached. A strict diagonal reaches nothing new.
pub(super) const fn connecting(moves: Moves) -> &'static [Direction] {
    match moves {
        Moves::Eight => &Direction::ALL,
        Moves::Four | Moves::EightStrict => &Direction::STRAIGHT,
    }
}

/// Walls up every way between two open tiles, and returns the new wall that is furthest from
/// them. Opening it again joins them by the longest way round. Tiles that touch cannot be parted.
pub(super) fn between(
    canvas: &mut Canvas,
    ends: [Cell; 2],
    moves: Moves,
) -> Result<Option<Cell>, Cancelled> {
    let size = canvas.size();
    let around = |cell: Cell| connecting(moves).iter().map(move |&way| cell.toward(way));
    if ends[0] == ends[1] || around(ends[0]).any(|cell| cell == ends[1]) {
        return Ok(None);
    }
    let mut floods = ends.map(|end| {
        let mut flood = BitGrid::empty(size);
        flood.set(end, true);
        flood
    });
    let mut queue = VecDeque::from([(ends[0], 0), (ends[1], 1)]);
    let (mut furthest, mut done) = (None, 0);
    while let Some((cell, side)) = queue.pop_front() {
        done += 1;
        canvas.tick(done, size.tiles())?;
        for next in around(cell) {
            if !canvas.is_open(next) || floods[side].get(next) {
                continue;
            }
            if around(next).any(|touched| floods[1 - side].get(touched)) {
                canvas.set(next, true);
                canvas.step(next, done, size.tiles())?;
                furthest = Some(next);
            } else {
                floods[side].set(next, true);
                queue.push_back((next, side));
            }
        }
    }
    Ok(furthest)
}

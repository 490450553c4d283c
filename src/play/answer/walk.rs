//! One reading of an answer as a path, and the first thing wrong with it.

use super::{Fault, coordinates, directions, tokens::Line};
use crate::{
    maze::{Cell, Direction, Maze, Moves},
    text::{Message, msg},
};

/// The ground that a path is judged on.
#[derive(Clone, Copy)]
pub(super) struct Course<'a> {
    pub maze: &'a Maze,
    /// The pig's rule.
    pub only_right_and_down: bool,
}

/// A reader for one way of listing a path.
type Form = fn(&[Line], Course) -> Option<Walk>;

pub(super) struct Walk {
    pub tiles: Vec<Cell>,
    pub fault: Option<Fault>,
    pub notes: Vec<Message>,
}

impl Walk {
    pub fn is_legal(&self) -> bool {
        self.fault.is_none()
    }

    pub fn good_tiles(&self) -> usize {
        self.fault
            .as_ref()
            .map_or(usize::MAX, |fault| fault.good_tiles)
    }
}

impl Course<'_> {
    /// The path that some lines list, as coordinates or as directions.
    pub fn read(self, lines: &[Line]) -> Option<Walk> {
        let forms: [Form; 3] = [
            |lines, course| coordinates::walk(&coordinates::bracketed(lines), course),
            |lines, course| coordinates::walk(&coordinates::bare(lines), course),
            directions::walk,
        ];
        let mut short = Vec::new();
        for walk in forms.into_iter().filter_map(|read| read(lines, self)) {
            // Two tiles may only be the ends, named above a path in another form.
            if walk.tiles.len() > 2 {
                return Some(walk);
            }
            short.push(walk);
        }
        likeliest(short.into_iter(), Walk::good_tiles)
    }

    pub fn judge(self, tiles: Vec<Cell>, notes: Vec<Message>) -> Walk {
        let fault = self.first_fault(&tiles);
        Walk {
            tiles,
            fault,
            notes,
        }
    }

    fn first_fault(self, tiles: &[Cell]) -> Option<Fault> {
        let fault = |good_tiles, cell, reason| {
            Some(Fault {
                good_tiles,
                cell,
                reason,
            })
        };
        let (&first, &last, entrance) = (tiles.first()?, tiles.last()?, self.maze.start());
        if first != entrance {
            let reason = msg!(
                "check-start",
                cell = first.to_string(),
                entrance = entrance.to_string()
            );
            return fault(0, first, reason);
        }
        if !self.maze.is_open(first) {
            return fault(
                0,
                first,
                msg!("check-start-is-wall", cell = first.to_string()),
            );
        }
        for (step, pair) in (1_usize..).zip(tiles.windows(2)) {
            if let Some(why) = self.objection(pair[0], pair[1]) {
                let (from, to) = (pair[0].to_string(), pair[1].to_string());
                return fault(
                    step,
                    pair[1],
                    msg!("check-step", step = step, from = from, to = to, why = why),
                );
            }
        }
        if self.maze.is_exit(last) {
            return None;
        }
        fault(
            tiles.len(),
            last,
            msg!("check-end", cell = last.to_string()),
        )
    }

    fn objection(self, from: Cell, to: Cell) -> Option<Message> {
        let maze = self.maze;
        if !maze.size().contains(to) {
            return Some(msg!("check-why-outside"));
        }
        let Some(way) = from.direction_to(to) else {
            return Some(msg!("check-why-jump"));
        };
        if !maze.is_open(to) {
            return Some(msg!("check-why-wall"));
        }
        if self.only_right_and_down && !matches!(way, Direction::East | Direction::South) {
            return Some(msg!("check-why-pig"));
        }
        match (maze.step(from, way), maze.moves()) {
            (Some(_), _) => None,
            (None, Moves::Four) => Some(msg!("check-why-diagonal")),
            (None, _) => Some(msg!("check-why-corner")),
        }
    }
}

/// The first legal walk, or failing that the first with the highest `merit`.
pub(super) fn likeliest<M: Ord>(
    walks: impl Iterator<Item = Walk>,
    merit: impl Fn(&Walk) -> M,
) -> Option<Walk> {
    let mut best: Option<Walk> = None;
    for walk in walks {
        if walk.is_legal() {
            return Some(walk);
        }
        if best.as_ref().is_none_or(|best| merit(&walk) > merit(best)) {
            best = Some(walk);
        }
    }
    best
}

//! Whether a maze can be solved, and if not, the least that would mend it.

use std::collections::VecDeque;

use crate::{
    maze::{BitGrid, Cancelled, Cell, Direction, Maze, Moves, Path, Progress},
    solve::{Ending, Options, Solver},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Diagnosis {
    /// The path with the fewest steps or, where there is mud, the lowest cost.
    Solvable(Path),
    Blocked {
        /// The tiles that can be reached from the entrance.
        reachable: BitGrid,
        /// As few walls as can be removed to open a way, from the entrance on.
        walls: Vec<Cell>,
    },
}

pub(crate) fn diagnose(maze: &Maze, progress: &Progress) -> Result<Diagnosis, Cancelled> {
    let outcome = Solver::best_for(maze).run(maze, &Options::default(), progress)?;
    match outcome.ending {
        Ending::Found(path) => Ok(Diagnosis::Solvable(path)),
        _ => break_through(maze, progress),
    }
}

/// Floods all that can be reached through no wall, then through one, and so on to an exit.
fn break_through(maze: &Maze, progress: &Progress) -> Result<Diagnosis, Cancelled> {
    const ORIGIN: u8 = u8::MAX;
    // A strict diagonal needs both side tiles open, so it leads nowhere that two straight steps
    // do not: counting walls, that rule is the same as no diagonals.
    let rule = if maze.moves() == Moves::Eight {
        Moves::Eight
    } else {
        Moves::Four
    };
    let size = maze.size();
    // For each tile reached, 1 more than the index of the direction that entered it.
    let mut entered_by = vec![0_u8; size.tiles()];
    let mut reachable = BitGrid::empty(size);
    let (mut here, mut behind_a_wall) = (VecDeque::new(), VecDeque::new());
    let (mut cell, mut done) = (maze.start(), 0_u64);
    let mut broke_in = !maze.is_open(cell);
    entered_by[size.index(cell)] = ORIGIN;
    while !maze.is_exit(cell) {
        if done.is_multiple_of(1 << 16) {
            progress.report(done, size.tiles() as u64)?;
        }
        done += 1;
        if !broke_in {
            reachable.set(cell, true);
        }
        for &direction in rule.directions() {
            let next = cell.toward(direction);
            if size.contains(next) && entered_by[size.index(next)] == 0 {
                entered_by[size.index(next)] = direction as u8 + 1;
                if maze.is_open(next) {
                    &mut here
                } else {
                    &mut behind_a_wall
                }
                .push_back(next);
            }
        }
        if here.is_empty() {
            broke_in = true;
            std::mem::swap(&mut here, &mut behind_a_wall);
        }
        // Walls do not stop this flood, so it meets an exit before it runs dry.
        let Some(next) = here.pop_front() else { break };
        cell = next;
    }
    let back = |&cell: &Cell| {
        let direction = Direction::ALL.get(usize::from(entered_by[size.index(cell)]) - 1)?;
        Some(cell.toward(direction.opposite()))
    };
    let way = std::iter::successors(Some(cell), back);
    let mut walls: Vec<_> = way.filter(|&cell| !maze.is_open(cell)).collect();
    walls.reverse();
    Ok(Diagnosis::Blocked { reachable, walls })
}

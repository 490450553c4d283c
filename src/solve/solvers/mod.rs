//! One solver a file. A new one needs its file and a line in the table.

pub(super) mod bfs;
pub(super) mod dfs;
mod wave;

use super::Solver;

pub(super) const TABLE: &[Solver] = &[dfs::SOLVER, bfs::SOLVER];

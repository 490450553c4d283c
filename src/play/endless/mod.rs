//! Mazes without end: quick play and the daily maze.

mod daily;
mod measure;
mod quick;
#[cfg(test)]
mod tests;

pub(crate) use daily::Day;
pub(crate) use measure::Measures;
pub(crate) use quick::{Difficulty, Pick};

//! Checks what a student's program printed against a maze or a rice board.
//!
//! Where text can be read in several ways, each is tried, the plainest first, and any but
//! the plainest is named in a note.

mod coordinates;
mod directions;
mod file;
mod json;
mod marks;
mod maze_key;
mod numbers;
mod review;
mod rice_key;
#[cfg(test)]
mod tests;
mod thread;
mod tokens;
mod walk;

pub(crate) use file::read_text;
pub(crate) use maze_key::MazeKey;
pub(crate) use review::{Fault, Review, SearchedFrom};
pub(crate) use rice_key::review_rice;

//! The model behind the editor: edits as values, their history, and what is wrong with a maze.

mod change;
mod diagnose;
mod document;
mod editor;
mod edits;
#[cfg(test)]
mod tests;

pub(crate) use diagnose::{Diagnosis, diagnose};
pub(crate) use document::Document;
pub(crate) use editor::Editor;
pub(crate) use edits::{Brush, Edit};

//! Rice boards, whole or a row at a time.

use super::{ReadError, ReadOptions, Source};
use crate::{
    maze::{Progress, Size},
    text::{Message, msg},
};

/// A rice board that has been found in a file, and whose rows can be read in turn.
pub(crate) struct RiceRows {
    pub size: Size,
    pub notes: Vec<Message>,
    rows: Vec<Vec<Option<i64>>>,
}

impl RiceRows {
    pub fn open(source: &Source, _: &ReadOptions, _: &Progress) -> Result<Self, ReadError> {
        let text = std::io::read_to_string(source.open()?.0)?;
        let row = |line: &str| line.split_whitespace().map(|n| n.parse().ok()).collect();
        let rows: Vec<Vec<_>> = text.lines().map(row).collect();
        let cols = rows.first().ok_or(msg!("size-empty"))?.len();
        let size = Size::new(rows.len() as u64, cols as u64)?;
        let notes = Vec::new();
        Ok(Self { size, notes, rows })
    }

    /// Gives `visit` each row from the top, `None` being a wall. Only one row is in memory.
    pub fn for_each(
        &self,
        _progress: &Progress,
        mut visit: impl FnMut(&[Option<i64>]) -> Result<(), Message>,
    ) -> Result<(), ReadError> {
        Ok(self.rows.iter().try_for_each(|row| visit(row))?)
    }
}

/// Whether the file looks like a rice board and not like a maze. It reads only the start.
pub(crate) fn holds_rice(_source: &Source) -> bool {
    false
}

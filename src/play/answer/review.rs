//! What checking an answer gives.

use crate::{
    maze::Cell,
    text::{Message, msg},
};

/// The judgement of one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Review {
    /// Legal and complete, whether or not it is the best.
    pub correct: bool,
    /// That in one sentence, with the first fault if there is one.
    pub verdict: Message,
    /// How it compares with the best answer and the depth-first one.
    pub remarks: Vec<Message>,
    /// How the text was read.
    pub notes: Vec<Message>,
    /// The path as it was read, from the entrance. It may jump, or leave the grid.
    pub tiles: Vec<Cell>,
    pub fault: Option<Fault>,
    /// For a legal path: whether it has the fewest steps, or for the pig the best total.
    pub best: Option<bool>,
    /// Set if depth-first search finds this very path.
    pub dfs: Option<SearchedFrom>,
}

/// The first thing wrong with an answer that has a place on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    /// How many of the path's tiles are right, which may be all. The step onto the next is wrong.
    pub good_tiles: usize,
    /// The tile to point at. It may lie outside the grid.
    pub cell: Cell,
    pub reason: Message,
}

/// The end that a search began at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum SearchedFrom {
    Entrance,
    Exit,
    Either,
}

impl Review {
    pub(super) fn right(why: Message) -> Self {
        Self::new(true, msg!("check-right", why = why))
    }

    pub(super) fn wrong(why: Message) -> Self {
        Self::new(false, msg!("check-wrong", why = why))
    }

    pub(super) fn faulted(fault: Fault) -> Self {
        Self {
            fault: Some(fault.clone()),
            ..Self::wrong(fault.reason)
        }
    }

    fn new(correct: bool, verdict: Message) -> Self {
        Self {
            correct,
            verdict,
            remarks: Vec::new(),
            notes: Vec::new(),
            tiles: Vec::new(),
            fault: None,
            best: None,
            dfs: None,
        }
    }
}

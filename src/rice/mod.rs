//! The pig's board.

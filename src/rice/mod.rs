//! The pig's board, and the table that finds its best way across going only right and down.
//!
//! ```
//! use labyrat::rice::{Board, Goal};
//!
//! let meal = Board::textbook().solve(Goal::Most)?.expect("the board has no walls");
//! assert_eq!((meal.total, meal.path.steps().len()), (15, 6));
//! # Ok::<(), labyrat::Message>(())
//! ```

mod board;
mod recurrence;
mod sweep;
mod table;

pub use board::Board;
pub use recurrence::{Goal, Meal};
pub(crate) use sweep::Sweep;
pub(crate) use table::Table;

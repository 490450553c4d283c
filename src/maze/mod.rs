//! The grid, its tiles and the rules for moving between them.
//!
//! ```
//! use labyrat::maze::{Cell, Direction, Maze, Moves, Size};
//!
//! let mut maze = Maze::open(Size::new(2, 2)?);
//! maze.set_wall(Cell::new(0, 1), true);
//! maze.set_wall(Cell::new(1, 0), true);
//! assert_eq!(maze.step(maze.start(), Direction::SouthEast), Some(Cell::new(1, 1)));
//!
//! maze.set_moves(Moves::EightStrict);
//! assert_eq!(maze.step(maze.start(), Direction::SouthEast), None);
//! # Ok::<(), labyrat::Message>(())
//! ```

mod bits;
mod cell;
mod direction;
mod grid;
mod moves;
mod path;
mod progress;
mod size;
mod words;

pub(crate) use bits::BitGrid;
pub use cell::Cell;
pub use direction::Direction;
pub use grid::Maze;
pub use moves::Moves;
pub use path::Path;
pub(crate) use progress::{Cancelled, Progress};
pub use size::Size;

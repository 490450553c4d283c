//! Mazes from a size and a seed. A recipe gives the same maze on every platform, in every release.
//!
//! ```
//! use labyrat::generate::{Generator, Recipe};
//!
//! let mut recipe = Recipe::new(Generator::named("kruskal")?, "21x31".parse()?, 7);
//! recipe.braid = 25;
//! let maze = recipe.build()?;
//! assert!(maze.is_open(maze.start()));
//! assert_eq!(maze, recipe.build()?);
//! # Ok::<(), labyrat::Message>(())
//! ```

mod algorithms;
mod braid;
mod canvas;
mod construction;
mod dice;
mod fence;
mod generator;
#[cfg(test)]
mod golden;
mod lattice;
mod meter;
mod mud;
mod pipeline;
mod random_walk;
mod recipe;
mod route;
mod sides;
mod stretch;
#[cfg(test)]
mod tests;

pub(crate) use construction::Construction;
pub(crate) use dice::{Dice, fresh_seed, short_seed};
pub use generator::Generator;
pub(crate) use pipeline::{Generated, generate};
pub use recipe::Recipe;

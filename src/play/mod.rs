//! The rules of a run: moves, undo, sight and score. Nothing here knows of the screen.

mod action;
pub(crate) mod answer;
mod attempt;
mod blind_player;
mod built_in;
mod campaign;
mod drawing;
pub(crate) mod edit;
mod endless;
mod file;
mod flood;
mod fog;
mod ghost;
mod known;
mod light;
mod maker;
mod origin;
pub(crate) mod pack;
mod par;
pub(crate) mod predict;
mod puzzle;
mod rice_run;
mod route;
mod run;
#[cfg(test)]
pub(crate) mod sample;
mod score;
pub(crate) mod search;
mod share;
mod sight;
#[cfg(test)]
mod tests;
mod tile;
mod turn;

pub(crate) use action::{Action, Arrival, Event, Status};
pub(crate) use attempt::{Attempt, Playable, Secret};
pub(crate) use built_in::BuiltIn;
pub(crate) use campaign::{Challenge, Control, Level};
pub(crate) use endless::{Day, Difficulty, Kind, Month};
pub(crate) use fog::Fog;
pub(crate) use ghost::Ghost;
pub(crate) use maker::{Ingredient, Made, Mix, Order};
pub(crate) use origin::Origin;
pub(crate) use par::Par;
pub(crate) use puzzle::Puzzle;
pub(crate) use rice_run::{RicePar, RiceRun};
pub(crate) use route::{Effort, Hint, Route, RouteFinder};
pub(crate) use run::Run;
pub(crate) use score::{Help, Score};
pub(crate) use share::{Code, Rival, Shared, SharedRice};
pub(crate) use sight::{Sight, Visibility};
pub(crate) use tile::Tile;
pub(crate) use turn::{Bump, Move, Outcome, State, Turn};

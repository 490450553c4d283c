//! What a player can do, and what can come of it.

use super::Sight;
use crate::maze::Direction;

/// One move of a run, as a value. Replaying a run's actions rebuilds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Step(Direction),
    /// Takes back a step, or giving up.
    Undo,
    Redo,
    Flare,
    /// A hint was shown.
    Hint,
    /// A click had the way found for the player.
    Guide,
    /// The solution was shown, or a solver took over.
    ShowSolution,
    GiveUp,
    See(Sight),
}

/// What an [`Action`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Nothing changed: there is no step to undo, no flare is left, or the run is over.
    Nothing,
    /// By a step or a redo.
    Moved(Direction, Arrival),
    /// By an undo, in this direction.
    MovedBack(Direction),
    Bumped(Direction),
    /// The rules never allow a step this way.
    Forbidden(Direction),
    Flared,
    SightChanged,
    /// Help was noted for the score.
    Noted,
    GaveUp,
    /// Giving up was undone.
    Resumed,
}

/// What was on the tile that a step reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    Floor,
    Mud,
    Cheese,
    /// An exit, which does not count while cheese is left.
    ExitTooSoon,
    /// The pig is walled in, and can only undo.
    Stuck,
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Playing,
    Won,
    GaveUp,
}

//! The game: the only part of the program that knows Bevy or egui.
//!
//! Input and panels write [`Intent`]s. One system applies them to the resources gathered in
//! [`Game`]. The board and the overlay then draw those resources, and change none of them.
#![expect(
    clippy::needless_pass_by_value,
    reason = "Bevy hands systems their parameters by value"
)]
#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    clippy::cast_possible_wrap,
    reason = "drawing converts between tiles, pixels and floats, all far inside their ranges"
)]

mod apply;
mod board;
mod building;
mod editor;
mod explorer;
mod files;
mod input;
mod intent;
mod job;
mod pacing;
mod palette;
mod pig;
mod playback;
mod quiz;
mod race;
mod review;
mod saves;
mod screen;
mod solver;
mod sound;
mod start;
mod state;
mod tasks;
#[cfg(test)]
mod tests;
mod ui;
mod walk;
mod window;

use bevy::prelude::*;
use intent::Intent;
pub(crate) use start::{Launch, Start};
use state::Game;
pub(crate) use window::run;

/// The order of a frame.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Devices and timers write intents.
    Input,
    /// Intents change the game.
    Apply,
    /// Searches and clocks move on.
    Advance,
    /// The camera settles on what to show.
    Aim,
    Show,
}

/// The whole game but for the window and the overlay, so that tests run it without either.
fn plugin(app: &mut App) {
    use Phase::{Advance, Aim, Apply, Input, Show};
    app.configure_sets(Update, (Input, Apply, Advance, Aim, Show).chain())
        .add_plugins((
            state::plugin,
            saves::plugin,
            start::plugin,
            pacing::plugin,
            input::plugin,
            apply::plugin,
            walk::plugin,
            solver::plugin,
            playback::plugin,
            editor::plugin,
            files::plugin,
            board::plugin,
            explorer::plugin,
        ));
}

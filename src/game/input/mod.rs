//! Keys and gamepads. These systems only record intent.

mod bindings;
mod command;
mod gamepad;
mod keyboard;
mod steering;

use bevy::prelude::*;
pub(super) use command::Command;

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(
        Update,
        (keyboard::read, gamepad::read).chain().in_set(Phase::Input),
    );
}

/// Which keys the overlay was using when it was last drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Focus {
    #[default]
    Board,
    /// A control reached with Tab takes the arrows, Space and Enter. Letters still play.
    Control,
    /// A text field takes everything but the Escape that closes its dialog.
    Text,
    /// An open list takes everything.
    List,
}

//! Keys and gamepads. These systems only send intents.

mod gamepad;
mod keyboard;
mod rebinding;
mod steering;

use bevy::prelude::*;
pub(crate) use keyboard::{KeyEvent, Modifiers};
pub(crate) use rebinding::Rebind;

use super::{Phase, activity::ActivityBegan, intent::Command};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<KeyEvent>()
        .init_resource::<Focus>()
        .init_resource::<Handling>()
        .add_observer(|_: On<ActivityBegan>, mut handling: ResMut<Handling>| *handling = default())
        .add_systems(
            Update,
            (keyboard::read, gamepad::read).chain().in_set(Phase::Input),
        );
}

/// How the running activity wants to be worked. It sets this as it draws.
#[derive(Resource, Clone, Copy)]
pub(crate) struct Handling {
    /// Whether two arrows together make a diagonal.
    pub diagonals: bool,
    /// Whether digit keys type a number.
    pub digits: bool,
    /// Whether dragging paints, where it would otherwise pan.
    pub paints: bool,
    /// What the gamepad's button under the thumb does.
    pub thumb: Command,
    pub tab: Tab,
}

/// Where the activity stands in the bar.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tab {
    Walk,
    Watch,
    Other,
    /// It is a menu of its own: there is no bar, and the arrows move between its buttons.
    Menu,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            diagonals: false,
            digits: false,
            paints: false,
            thumb: Command::Pause,
            tab: Tab::Other,
        }
    }
}

/// Which keys the overlay was using when it was last drawn.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Focus {
    #[default]
    Board,
    /// A control reached with Tab takes the arrows, Space and Enter. Letters still play.
    Control,
    /// A text field takes everything but the Escape that closes its dialog.
    Text,
    /// An open list takes everything.
    List,
}

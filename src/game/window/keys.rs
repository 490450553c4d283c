//! Passes on each key with the modifiers that the window system reports at that moment.
//!
//! Bevy works them out from presses, and so misses a sticky or remapped Ctrl, and one that was
//! down before the window had the focus.

use bevy::{
    prelude::*,
    winit::{RawWinitWindowEvent, converters::convert_keyboard_input},
};
use winit::{event::WindowEvent, keyboard::ModifiersState};

use crate::game::input::{KeyEvent, Modifiers};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pass_on);
}

fn pass_on(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut held: Local<Modifiers>,
    mut keys: MessageWriter<KeyEvent>,
) {
    for raw in events.read() {
        match &raw.event {
            WindowEvent::ModifiersChanged(now) => *held = meaning(now.state()),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => {
                let key = convert_keyboard_input(event, Entity::PLACEHOLDER);
                keys.write(KeyEvent::Key(key, *held));
            }
            WindowEvent::Focused(false) => _ = keys.write(KeyEvent::FocusLost),
            _ => {}
        }
    }
}

fn meaning(state: ModifiersState) -> Modifiers {
    let is_mac = cfg!(target_os = "macos");
    Modifiers {
        control: state.control_key() || (state.super_key() && is_mac),
        shift: state.shift_key(),
        system: state.alt_key() || (state.super_key() && !is_mac),
    }
}

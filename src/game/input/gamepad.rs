//! Turns a gamepad into intents in play, and into the overlay's keys in a dialog.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::{EguiInput, egui};

use super::{Command, steering::Steering};
use crate::{
    game::{Game, Intent, pacing::Pacing},
    maze::Direction,
};

const IN_PLAY: [(GamepadButton, Command); 9] = [
    (GamepadButton::East, Command::Undo),
    (GamepadButton::West, Command::Retry),
    (GamepadButton::North, Command::Blind),
    (GamepadButton::LeftTrigger, Command::Hint),
    (GamepadButton::RightTrigger, Command::Flare),
    (GamepadButton::LeftTrigger2, Command::ZoomOut),
    (GamepadButton::RightTrigger2, Command::ZoomIn),
    (GamepadButton::Select, Command::Auto),
    (GamepadButton::Start, Command::Menu),
];

/// Each half-axis of the stick counts as an arrow: on past the first tilt, off below the second.
const TILTS: (f32, f32) = (0.45, 0.3);

pub(super) fn read(
    pads: Query<&Gamepad>,
    mut steering: Local<Steering>,
    mut intents: MessageWriter<Intent>,
    mut overlay: Query<&mut EguiInput>,
    mut pacing: ResMut<Pacing>,
    (game, time): (Game, Res<Time<Real>>),
) {
    if !pads.is_empty() {
        // A gamepad does not wake the window, so it has to be asked.
        pacing.wake_in(Duration::from_millis(16));
    }
    let (now, in_dialog) = (time.elapsed(), game.screen.dialog.is_some());
    steering.diagonals = game.has_diagonals() && !in_dialog;
    for arrow in Direction::STRAIGHT {
        let (down, right) = arrow.offset();
        let way = vec2(right as f32, -down as f32);
        let held = steering.holds(arrow);
        let threshold = if held { TILTS.1 } else { TILTS.0 };
        let tilted = |pad: &Gamepad| (pad.dpad() + pad.left_stick()).dot(way) > threshold;
        match (held, pads.iter().any(tilted)) {
            (false, true) => steering.press(arrow, now),
            (true, false) => steering.release(arrow, now),
            _ => {}
        }
    }
    let repeated = steering.tick(now);
    let pressed = |button| pads.iter().any(|pad| pad.just_pressed(button));

    if in_dialog {
        let arrows = steering.steps.drain(..).chain(repeated).map(arrow_key);
        let buttons = [
            (GamepadButton::South, egui::Key::Enter),
            (GamepadButton::RightTrigger, egui::Key::Tab),
        ];
        let buttons = buttons.into_iter().filter(|&(button, _)| pressed(button));
        let keys = arrows.chain(buttons.map(|(_, key)| key));
        let events: Vec<_> = keys.flat_map(tap).collect();
        for mut input in &mut overlay {
            input.events.extend_from_slice(&events);
        }
        if pressed(GamepadButton::East) || pressed(GamepadButton::Start) {
            intents.write(Command::Back.into());
        }
        return;
    }
    intents.write_batch(
        steering
            .steps
            .drain(..)
            .map(|step| Command::Move(step).into()),
    );
    intents.write_batch(repeated.map(|step| Intent::Repeat(Command::Move(step))));
    // The button under the thumb must not give up a run by accident.
    let main = if game.is_over() {
        Command::Confirm
    } else {
        Command::Pause
    };
    let buttons = IN_PLAY.into_iter().chain([(GamepadButton::South, main)]);
    intents.write_batch(
        buttons
            .filter(|&(button, _)| pressed(button))
            .map(|(_, c)| c.into()),
    );
}

fn arrow_key(direction: Direction) -> egui::Key {
    match direction {
        Direction::East => egui::Key::ArrowRight,
        Direction::West => egui::Key::ArrowLeft,
        Direction::North => egui::Key::ArrowUp,
        _ => egui::Key::ArrowDown,
    }
}

fn tap(key: egui::Key) -> [egui::Event; 2] {
    [true, false].map(|pressed| egui::Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: egui::Modifiers::NONE,
    })
}

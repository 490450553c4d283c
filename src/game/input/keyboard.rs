//! Turns key presses into intents, in the order in which they were made.

use std::time::Duration;

use bevy::{
    input::keyboard::{Key, KeyboardFocusLost, KeyboardInput},
    prelude::*,
};

use super::{
    Command, Focus,
    bindings::us_name,
    steering::{Repeat, Steering},
};
use crate::{
    game::{Game, Intent, pacing::Pacing, screen::Dialog},
    maze::Direction,
};

#[derive(Default)]
pub(super) struct Keyboard {
    /// Kept here because `ButtonInput` forgets the order of presses within a frame.
    down: Vec<KeyCode>,
    held: Option<(KeyCode, Command, Repeat)>,
    arrows: Steering,
    intents: Vec<Intent>,
}

pub(super) fn read(
    (mut presses, mut focus_lost): (
        MessageReader<KeyboardInput>,
        MessageReader<KeyboardFocusLost>,
    ),
    mut keyboard: Local<Keyboard>,
    mut intents: MessageWriter<Intent>,
    mut pacing: ResMut<Pacing>,
    (game, focus, time): (Game, Res<Focus>, Res<Time<Real>>),
) {
    let (keyboard, now) = (&mut *keyboard, time.elapsed());
    keyboard.arrows.diagonals = game.has_diagonals();
    for press in presses.read().filter(|press| !press.repeat) {
        if press.state.is_pressed() {
            keyboard.press(press, &game, *focus, now);
        } else {
            keyboard.release(press.key_code, now);
        }
        keyboard.collect_arrows();
    }
    if focus_lost.read().count() > 0 {
        for key in keyboard.down.clone() {
            keyboard.release(key, now);
        }
    }
    let repeated = keyboard.arrows.tick(now).map(Command::Move).or_else(|| {
        let (_, command, repeat) = keyboard.held.as_mut()?;
        repeat.fires(now).then_some(*command)
    });
    keyboard.collect_arrows();
    keyboard.intents.extend(repeated.map(Intent::Repeat));
    intents.write_batch(keyboard.intents.drain(..));
    if keyboard.held.is_some() || keyboard.arrows.is_active() {
        pacing.keep_moving();
    }
}

impl Keyboard {
    fn press(&mut self, press: &KeyboardInput, game: &Game, focus: Focus, now: Duration) {
        let key = press.key_code;
        self.down.push(key);
        if CONTROL.contains(&key) || SHIFT.contains(&key) || ALT.contains(&key) || self.any(&ALT) {
            return;
        }
        let chord = self.chord(press);
        let command = Command::bound_to(&chord, &game.preferences);
        self.learn_layout(press, game);
        if let Some(Dialog::Rebind(command)) = game.screen.dialog {
            // These keep their jobs, or the menus could not be worked any more.
            if arrow(key).is_none() && key != KeyCode::Tab {
                let chord = (key != KeyCode::Escape).then_some(chord);
                self.intents.push(Intent::Bind(command, chord));
            }
            return;
        }
        let works_controls = arrow(key).is_some()
            || matches!(key, KeyCode::Space | KeyCode::Enter | KeyCode::NumpadEnter);
        let in_dialog = game.screen.dialog.is_some();
        let leaves_focus = key == KeyCode::Escape && !in_dialog;
        match focus {
            Focus::List => return,
            Focus::Text if !(in_dialog && key == KeyCode::Escape) => return,
            Focus::Control if works_controls || leaves_focus => return,
            _ if in_dialog && works_controls => return,
            _ => {}
        }
        if let Some(arrow) = arrow(key) {
            if self.any(&SHIFT) {
                let (down, right) = arrow.offset();
                self.intents
                    .push(Intent::Pan(vec2(right as f32, down as f32) * -160.0));
            } else {
                self.arrows.press(arrow, now);
            }
            return;
        }
        self.arrows.flush();
        self.collect_arrows();
        if let Some(character) = typed(press).filter(|_| game.takes_digits()) {
            self.intents.push(Intent::Type(character));
        } else if let Some(command) = command {
            self.intents.push(command.into());
            self.held = (command.repeats()).then(|| (key, command, Repeat::pressed_at(now)));
        }
    }

    fn release(&mut self, key: KeyCode, now: Duration) {
        self.down.retain(|&down| down != key);
        self.held.take_if(|(held, ..)| *held == key);
        if let Some(arrow) = arrow(key) {
            self.arrows.release(arrow, now);
        }
    }

    fn collect_arrows(&mut self) {
        let steps = self.arrows.steps.drain(..);
        self.intents
            .extend(steps.map(|step| Intent::Do(Command::Move(step))));
    }

    fn any(&self, keys: &[KeyCode]) -> bool {
        self.down.iter().any(|key| keys.contains(key))
    }

    fn chord(&self, press: &KeyboardInput) -> String {
        let shift = if self.any(&SHIFT) { "Shift+" } else { "" };
        if !self.any(&CONTROL) {
            return format!("{shift}{:?}", press.key_code);
        }
        // Ctrl+Z is wherever the layout has its Z.
        match &press.logical_key {
            Key::Character(letter) if letter.chars().all(|c| c.is_ascii_alphabetic()) => {
                format!("Ctrl+{shift}Key{}", letter.to_uppercase())
            }
            _ => format!("Ctrl+{shift}{:?}", press.key_code),
        }
    }

    fn learn_layout(&mut self, press: &KeyboardInput, game: &Game) {
        let (Key::Character(character), 1) = (&press.logical_key, self.down.len()) else {
            return;
        };
        let (key, name) = (format!("{:?}", press.key_code), character.to_uppercase());
        let known = game.preferences.layout.get(&key);
        if known.map_or_else(|| us_name(&key), String::as_str) != name && !key.contains("Numpad") {
            self.intents.push(Intent::LearnKey { key, name });
        }
    }
}

const CONTROL: [KeyCode; 4] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
];
const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];
const ALT: [KeyCode; 2] = [KeyCode::AltLeft, KeyCode::AltRight];

fn arrow(key: KeyCode) -> Option<Direction> {
    match key {
        KeyCode::ArrowRight => Some(Direction::East),
        KeyCode::ArrowDown => Some(Direction::South),
        KeyCode::ArrowLeft => Some(Direction::West),
        KeyCode::ArrowUp => Some(Direction::North),
        _ => None,
    }
}

/// A key that edits a number: a digit, a minus sign, `#` for a wall, or a backspace.
fn typed(press: &KeyboardInput) -> Option<char> {
    match &press.logical_key {
        Key::Backspace | Key::Delete => Some('\u{8}'),
        Key::Character(text) => text.chars().find(|c| matches!(c, '0'..='9' | '-' | '#')),
        _ => None,
    }
}

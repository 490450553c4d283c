//! What the player asks for, as a value. Keys, clicks, gamepads, finished work and tests all
//! speak in these.

mod bindings;
mod command;
mod common;
mod dispatch;
mod key_names;

use std::any::{Any, type_name};

use bevy::{platform::cell::SyncCell, prelude::*};
pub(crate) use bindings::us_name;
pub(crate) use command::Command;
pub(crate) use common::{
    Click, CopyText, Drag, EndDrag, Leave, Problem, Repeat, Steer, Toast, Type,
};
pub(crate) use dispatch::{Handlers, Register, Scope, obey};
pub(crate) use key_names::key_name;

use super::{Phase, activity};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Intents>()
        .init_resource::<Handlers>()
        .add_systems(Update, dispatch::dispatch.in_set(Phase::Apply));
    let steer = |In(command), mut intents: ResMut<Intents>| {
        if let Command::Move(way) = command {
            intents.push(Steer(way));
        }
    };
    app.anywhere()
        .on(activity::enter)
        .on(|In(()): In<()>| {})
        .on(|In(all): In<Vec<Intent>>, mut intents: ResMut<Intents>| intents.0.extend(all))
        .on_commands(&Command::MOVES, steer);
}

/// A value of any type that a system has registered for. `()` asks for nothing.
pub(crate) struct Intent {
    value: SyncCell<Box<dyn Any + Send>>,
    type_name: &'static str,
}

impl Intent {
    pub fn new<T: Any + Send>(value: T) -> Self {
        let value: Box<dyn Any + Send> = Box::new(value);
        value.downcast().map_or_else(
            |value| Self {
                value: SyncCell::new(value),
                type_name: type_name::<T>(),
            },
            |intent| *intent,
        )
    }

    /// This, and after all that follows from it, `next`.
    pub fn then(self, next: impl Any + Send) -> Self {
        Self::new(vec![self, Self::new(next)])
    }
}

impl Default for Intent {
    fn default() -> Self {
        Self::new(())
    }
}

/// Intents that wait for the dispatcher, oldest first. Those that a handler pushes go before all
/// that were waiting, so one key press has its whole effect before the next is looked at.
#[derive(Resource, Default)]
pub(crate) struct Intents(Vec<Intent>);

impl Intents {
    pub fn push(&mut self, intent: impl Any + Send) {
        self.0.push(Intent::new(intent));
    }

    /// Ahead of all that are waiting.
    pub fn push_first(&mut self, intent: Intent) {
        self.0.insert(0, intent);
    }

    pub fn push_all<T: Any + Send>(&mut self, intents: impl IntoIterator<Item = T>) {
        self.0.extend(intents.into_iter().map(Intent::new));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn append(&mut self, later: &mut Self) {
        self.0.append(&mut later.0);
    }
}

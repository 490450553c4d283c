//! What the player asks for, as a value. Keys, clicks, gamepads and tests all speak in these.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{files::Export, input::Command, screen::Dialog};
use crate::{
    format::ReadOptions,
    generate::Recipe,
    maze::{Cell, Moves, Size},
    play::{BuiltIn, Difficulty, edit::Edit},
    rice::Goal,
    store::Settings,
};

#[derive(Message, Clone, Debug, PartialEq)]
pub(super) enum Intent {
    Do(Command),
    /// A command again, because its key is held.
    Repeat(Command),
    /// An intent that the player was asked about and stands by.
    Confirmed(Box<Intent>),
    /// The next step of a walk to a click or along a corridor is due.
    Stride,

    Click(Cell),
    /// The pointer is held down over this tile in the editor. The second button erases.
    Drag {
        cell: Cell,
        erase: bool,
    },
    EndDrag,
    /// In physical pixels.
    Pan(Vec2),
    Zoom {
        factor: f64,
        anchor: Vec2,
    },
    /// A key that edits the number under the cursor.
    Type(char),

    Play(Choice),
    SetMoves(Moves),
    SetGoal(Goal),
    Seek(u64),
    /// One of a quiz question's choices.
    Predict(usize),
    Check(String),
    CheckFile(PathBuf),
    Edit(Edit),
    /// Opens the editor on the unsaved drawing, or drops that for the board now on the table.
    OpenEditor {
        resume: bool,
    },

    Open(PathBuf),
    /// A maze, a rice board or a share code.
    Paste(String),
    Code(String),
    ReadAs(Box<ReadOptions>),
    ReadAsRice,
    Export(Export, PathBuf),
    Copy(String),

    Show(Dialog),
    Settings(Box<Settings>),
    /// A command's new key, or `None` to leave it as it is.
    Bind(Command, Option<String>),
    LearnKey {
        key: String,
        name: String,
    },
}

/// A board to put on the table.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Recipe(Recipe),
    /// The recipe's maze, but first watch it being made.
    Building(Recipe),
    Quick(Difficulty),
    Level(&'static str),
    BuiltIn(BuiltIn),
    Rice(RiceRecipe),
    TextbookRice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct RiceRecipe {
    pub size: Size,
    pub seed: u64,
    /// In percent.
    pub walls: u8,
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Do(command)
    }
}

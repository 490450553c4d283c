//! What is on screen: the mode, a dialog, and passing messages.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Game, Intent,
    editor::Tool,
    files::{Export, Purpose},
    input::Command,
    intent::RiceRecipe,
    job::discard,
    playback::Motion,
    sound::Cue,
    tasks::Kind,
};
use crate::{generate::Recipe, maze::Cell, text::Message};

#[derive(Resource, Default)]
pub(super) struct Screen {
    pub mode: Mode,
    pub dialog: Option<Dialog>,
    /// Messages that pass, with the time that each has left.
    pub toasts: Vec<(Message, Duration)>,
    pub panel_folded: bool,
    /// The tile that the keyboard works on in the editor and the import, and with what.
    pub cursor: Cell,
    pub tool: Tool,
    /// The tile under the pointer, on the board or in the debugger's list.
    pub pointed: Option<Cell>,
    /// Rises with any change, so that costly pictures know when to repaint.
    pub revision: u64,
    /// Rises when what was drawn before must not linger even for a frame.
    pub board_revision: u64,
    /// What happened in this frame, for sound and animation.
    pub cues: Vec<Cue>,
    /// What only the window can do.
    pub requests: Vec<Request>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mode {
    #[default]
    Walk,
    Watch,
    Race,
    Build,
    Pig,
    Table,
    Edit,
    Import,
    /// A student's answer, on the maze or on the rice board.
    Review {
        rice: bool,
    },
}

/// A dialog, with what has been entered in it so far.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Dialog {
    Menu,
    Levels,
    Design(Recipe),
    DesignRice(RiceRecipe),
    Settings,
    Help,
    Rebind(Command),
    Export(Export),
    Files(Purpose),
    Check(String),
    /// This maze's codes, without and with a run, and a code being typed in.
    Share {
        code: Result<String, Message>,
        with_run: Option<String>,
        entered: String,
    },
    Ask {
        question: Message,
        answers: Vec<(Message, Intent)>,
    },
    Problem(Message),
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Request {
    Copy(String),
    Paste,
    Quit,
}

impl Game<'_> {
    /// Changes mode, and leaves nothing of what the old one was doing.
    pub(super) fn enter(&mut self, mode: Mode) {
        self.tasks.cancel(Kind::Answer);
        self.playback.set(Motion::Paused);
        self.walk.queue.clear();
        discard(self.solver.0.take());
        discard(self.race.0.take());
        self.building.0 = None;
        discard(self.pig.table.take());
        self.review.0 = None;
        self.quiz.0 = None;
        discard(self.files.import.take());
        self.screen.mode = mode;
        self.screen.board_revision += 1;
    }

    pub(super) fn open(&mut self, dialog: Dialog) {
        self.screen.dialog = Some(dialog);
    }

    pub(super) fn toast(&mut self, message: Message) {
        // Time to read it: a moment to notice, then a comfortable pace.
        let time = Duration::from_millis(2000 + 55 * message.to_string().len() as u64);
        let toasts = &mut self.screen.toasts;
        toasts.retain(|(shown, _)| *shown != message);
        toasts.drain(..toasts.len().saturating_sub(3));
        toasts.push((message, time));
    }

    pub(super) fn cue(&mut self, cue: Cue) {
        self.screen.cues.push(cue);
    }

    pub(super) fn copy(&mut self, text: String) {
        self.screen.requests.push(Request::Copy(text));
        self.toast(crate::text::msg!("toast-copied"));
    }
}

//! Opening mazes and boards: from the dialog, a drop, the clipboard or the command line.

mod export;
mod import;

use std::{
    path::Path,
    time::{Duration, SystemTime},
};

use bevy::prelude::*;
pub(super) use export::Export;
pub(super) use import::Import;

use super::{Game, Intent, Phase, screen::Dialog, screen::Mode, tasks::Kind};
use crate::{
    format::{Loaded, ReadError, ReadOptions, RiceRows, Source, holds_rice, read_maze},
    maze::Progress,
    play::Shared,
    rice::Board,
    store::Origin,
    text::{Message, msg},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Files>()
        .add_message::<FileDragAndDrop>()
        .add_systems(Update, (take_drops, watch_for_changes).in_set(Phase::Input));
}

#[derive(Resource, Default)]
pub(super) struct Files {
    /// Where the board on the table was read from.
    pub current: Option<OpenFile>,
    pub import: Option<Import>,
}

pub(super) struct OpenFile {
    source: Source,
    options: ReadOptions,
    is_rice: bool,
    modified: Option<SystemTime>,
    pub changed_on_disk: bool,
}

/// What the file dialog is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    Open,
    Answer,
    Export(Export),
}

/// What to take a file for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    Detect,
    Maze,
    Rice,
}

enum Content {
    Maze(Loaded),
    Rice(Board, Vec<Message>),
}

impl Files {
    pub fn path(&self) -> Option<&Path> {
        self.current.as_ref()?.source.path()
    }
}

fn modified(source: &Source) -> Option<SystemTime> {
    source.path()?.metadata().ok()?.modified().ok()
}

pub(super) fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

fn load(
    source: &Source,
    options: &ReadOptions,
    reading: Reading,
    progress: &Progress,
) -> Result<Content, ReadError> {
    let tells_walls = options.wall.is_some() || options.start.is_some();
    if reading == Reading::Rice
        || (reading == Reading::Detect && !tells_walls && holds_rice(source))
    {
        let rows = RiceRows::open(source, options, progress)?;
        return Ok(Content::Rice(rows.board(progress)?, rows.notes));
    }
    read_maze(source, options, progress).map(Content::Maze)
}

impl Game<'_> {
    /// Reads in the background. Until that has gone well, the game stays as it is.
    pub(super) fn read(&mut self, source: Source, options: ReadOptions, reading: Reading) {
        let work = move |progress: &Progress| {
            let source = source.rereadable()?;
            let content = load(&source, &options, reading, progress);
            Ok((source, options, content))
        };
        self.start(
            (Kind::Board, msg!("task-reading"), None),
            work,
            move |game, (source, options, content)| match content {
                Ok(content) => game.put_on_table(content, source, options),
                Err(error) if error.draft.is_some() && reading != Reading::Rice => {
                    game.begin_import(source, options, Err(error));
                }
                Err(error) => game.open(Dialog::Problem(match source.path() {
                    Some(path) => msg!(
                        "problem-in-file",
                        why = error.message,
                        name = file_name(path)
                    ),
                    None => error.message,
                })),
            },
        );
    }

    fn put_on_table(&mut self, content: Content, source: Source, options: ReadOptions) {
        let path = source
            .path()
            .map(|path| std::path::absolute(path).unwrap_or_else(|_| path.into()));
        let origin = path.as_ref().map_or(Origin::Other, |path| {
            Origin::File(path.to_string_lossy().into())
        });
        match content {
            Content::Maze(loaded) => self.set_maze(loaded.maze, origin, loaded.notes),
            Content::Rice(board, notes) => {
                self.set_board(board.into(), self.pig.run.goal(), origin);
                self.pig.notes = notes;
            }
        }
        if let Some(path) = path {
            self.note_recent(&path);
        }
        self.remember_file(source, options);
    }

    fn note_recent(&mut self, path: &Path) {
        self.saves.recent.add(path);
        self.saves.store.save(self.saves.recent.clone());
    }

    pub(super) fn remember_file(&mut self, source: Source, options: ReadOptions) {
        self.files.current = Some(OpenFile {
            modified: modified(&source),
            is_rice: self.on_rice(),
            source,
            options,
            changed_on_disk: false,
        });
    }

    pub(super) fn reload(&mut self) {
        let Some(file) = self
            .files
            .current
            .as_ref()
            .filter(|file| file.source.path().is_some())
        else {
            return self.toast(msg!("toast-no-file"));
        };
        let reading = if file.is_rice {
            Reading::Rice
        } else {
            Reading::Maze
        };
        let (source, options) = (file.source.clone(), file.options.clone());
        self.walk.wishes.auto = self.screen.mode == Mode::Watch;
        self.read(source, options, reading);
    }

    pub(super) fn paste(&mut self, text: String) {
        if text.trim().is_empty() {
            self.toast(msg!("toast-empty-clipboard"));
        } else if Shared::is_code(&text) {
            self.open_code(text);
        } else {
            self.read(Source::bytes(text), ReadOptions::default(), Reading::Detect);
        }
    }
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut intents: MessageWriter<Intent>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            intents.write(Intent::Open(path_buf.clone()));
        }
    }
}

fn watch_for_changes(mut files: ResMut<Files>, mut last: Local<Duration>, time: Res<Time<Real>>) {
    let is_due = time.elapsed() >= *last + Duration::from_millis(500);
    if let Some(file) = files.current.as_mut().filter(|_| is_due) {
        *last = time.elapsed();
        file.changed_on_disk = modified(&file.source) != file.modified;
    }
}

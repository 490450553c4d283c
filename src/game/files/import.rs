//! Settling how an ambiguous file is read, with the board as a live preview.

use super::{Content, Reading};
use crate::{
    format::{Choices, Loaded, ReadError, ReadOptions, Source, read_maze},
    game::{
        Game,
        board::{MazeScene, Shape},
        editor::Tool,
        screen::{Dialog, Mode},
        tasks::Kind,
    },
    maze::{Cell, Maze},
    text::{Message, msg},
};

pub(in crate::game) struct Import {
    pub source: Source,
    pub options: ReadOptions,
    pub choices: Choices,
    pub preview: Option<Maze>,
    /// The notes of a reading that can be opened, or what still stands in the way.
    pub verdict: Result<Vec<Message>, Message>,
    /// Which board to go back to.
    pub from_rice: bool,
}

impl Import {
    fn take_in(&mut self, result: Result<Loaded, ReadError>) {
        match result {
            Ok(loaded) => {
                (self.preview, self.choices) = (Some(loaded.maze), loaded.choices);
                self.verdict = Ok(loaded.notes);
            }
            Err(ReadError { message, draft }) => {
                // A choice that breaks the reading leaves the controls there to take it back.
                if let Some(draft) = draft {
                    (self.preview, self.choices) = (draft.preview, draft.choices);
                }
                self.verdict = Err(message);
            }
        }
    }
}

impl Game<'_> {
    pub(super) fn begin_import(
        &mut self,
        source: Source,
        options: ReadOptions,
        result: Result<Loaded, ReadError>,
    ) {
        let mut import = Import {
            source,
            options,
            choices: Choices::default(),
            preview: None,
            verdict: Ok(Vec::new()),
            from_rice: self.on_rice(),
        };
        import.take_in(result);
        self.enter(Mode::Import);
        self.files.import = Some(import);
        (self.screen.tool, self.screen.cursor) = (Tool::Entrance, Cell::default());
        self.screen.panel_folded = false;
    }

    /// Opens the import for the file on the table, to read it another way.
    pub(in crate::game) fn reread(&mut self) {
        let Some(file) = &self.files.current else {
            return self.toast(msg!("toast-no-file"));
        };
        let (source, options) = (file.source.clone(), file.options.clone());
        self.start(
            (Kind::Board, msg!("task-reading"), None),
            move |progress| Ok((read_maze(&source, &options, progress), source, options)),
            |game, (result, source, options)| match result {
                Err(ReadError {
                    message,
                    draft: None,
                }) => game.open(Dialog::Problem(message)),
                result => game.begin_import(source, options, result),
            },
        );
    }

    pub(in crate::game) fn read_as(&mut self, options: ReadOptions) {
        let Some(import) = &mut self.files.import else {
            return;
        };
        import.options = options.clone();
        let source = import.source.clone();
        self.start(
            (Kind::Answer, msg!("task-reading"), None),
            move |progress| Ok(read_maze(&source, &options, progress)),
            |game, result| {
                if let Some(import) = &mut game.files.import {
                    import.take_in(result);
                }
            },
        );
    }

    pub(in crate::game) fn read_as_rice(&mut self) {
        if let Some(import) = &self.files.import {
            self.read(import.source.clone(), import.options.clone(), Reading::Rice);
        }
    }

    /// Puts the entrance on a tile, and with the next click the exit.
    pub(in crate::game) fn place_end(&mut self, cell: Cell) {
        let Some(import) = &self.files.import else {
            return;
        };
        let mut options = import.options.clone();
        self.screen.cursor = cell;
        self.screen.tool = if self.screen.tool == Tool::Exit {
            options.goals = vec![cell];
            Tool::Entrance
        } else {
            options.start = Some(cell);
            Tool::Exit
        };
        self.read_as(options);
    }

    pub(in crate::game) fn accept_import(&mut self) {
        let is_reading = self.tasks.is_running(Kind::Answer);
        let ready = self
            .files
            .import
            .take_if(|import| import.verdict.is_ok() && !is_reading);
        if let Some(Import {
            source,
            options,
            choices,
            preview: Some(maze),
            verdict: Ok(notes),
            ..
        }) = ready
        {
            self.put_on_table(
                Content::Maze(Loaded {
                    maze,
                    notes,
                    choices,
                }),
                source,
                options,
            );
        }
    }

    pub(in crate::game) fn import_scene(&self) -> Option<MazeScene<'_>> {
        static NOTHING: std::sync::LazyLock<Maze> =
            std::sync::LazyLock::new(|| Maze::open(crate::maze::Size::fixed(1, 1)));
        let preview = self.files.import.as_ref()?.preview.as_ref();
        let mut scene = MazeScene::new(preview.unwrap_or(&NOTHING), self.palette());
        scene.pin(Shape::Frame, [self.screen.cursor], self.palette().star);
        Some(scene)
    }
}

//! The editor: opening it, leaving it, and keeping its work safe.

mod diagnosis;
mod tools;

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
pub(super) use diagnosis::Verdict;
pub(super) use tools::Tool;

use super::{
    Game, Intent, Phase,
    board::{MazeScene, Scene, Shape},
    job::Job,
    pig::RiceScene,
    screen::{Dialog, Mode},
};
use crate::{
    maze::{Cell, Maze},
    play::{
        Action, Sight,
        edit::{Document, Edit, Editor},
    },
    store::{Draft, Field, Origin},
    text::msg,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Workshop>()
        .add_systems(Update, diagnosis::refresh.in_set(Phase::Advance));
}

/// The drawing. It stays here while the player is elsewhere, until they drop it.
#[derive(Resource, Default)]
pub(super) struct Workshop(pub Option<Bench>);

pub(super) struct Bench {
    pub editor: Editor,
    pub path: Option<PathBuf>,
    /// The latest verdict. During a drag it may lag a few edits behind.
    pub verdict: Option<Verdict>,
    verdict_job: Option<Job<Option<Verdict>>>,
    diagnosed: Option<u64>,
    drag: Option<tools::Drag>,
    /// The number being typed under the cursor.
    typed: String,
}

impl Bench {
    fn new(editor: Editor, path: Option<PathBuf>) -> Self {
        Self {
            editor,
            path,
            verdict: None,
            verdict_job: None,
            diagnosed: None,
            drag: None,
            typed: String::new(),
        }
    }

    pub fn maze(&self) -> Option<&Arc<Maze>> {
        match self.editor.document() {
            Document::Maze(maze) => Some(maze),
            Document::Board(_) => None,
        }
    }
}

impl Game<'_> {
    /// The maze or board on the table, or in the editor while that is open.
    pub(super) fn document(&self) -> Document {
        match &self.workshop.0 {
            Some(bench) if self.screen.mode == Mode::Edit => bench.editor.document().clone(),
            _ if self.on_rice() => Document::Board(Arc::clone(self.pig.run.board())),
            _ => Document::Maze(Arc::clone(&self.walk.run.puzzle().maze)),
        }
    }

    /// Whether the board on the table is the editor's drawing, being test-played.
    pub(super) fn is_testing(&self) -> bool {
        let drawing = self
            .workshop
            .0
            .as_ref()
            .map(|bench| bench.editor.document());
        match (drawing, self.document()) {
            (Some(Document::Maze(drawn)), Document::Maze(played)) => Arc::ptr_eq(drawn, &played),
            (Some(Document::Board(drawn)), Document::Board(played)) => Arc::ptr_eq(drawn, &played),
            _ => false,
        }
    }

    pub(super) fn ask_for_editor(&mut self) {
        let resume = self.is_testing();
        if resume
            || !self
                .workshop
                .0
                .as_ref()
                .is_some_and(|bench| bench.editor.is_dirty())
        {
            return self.open_editor(resume);
        }
        self.open(Dialog::Ask {
            question: msg!("ask-draft"),
            answers: vec![
                (
                    msg!("ask-draft-resume"),
                    Intent::OpenEditor { resume: true },
                ),
                (msg!("ask-draft-drop"), Intent::OpenEditor { resume: false }),
            ],
        });
    }

    pub(super) fn open_editor(&mut self, resume: bool) {
        if !resume || self.workshop.0.is_none() {
            if !self.on_rice() && self.walk.run.fog().sight().is_blind() {
                self.act(Action::See(Sight::Full));
            }
            let path = self.files.path().map(PathBuf::from);
            self.workshop.0 = Some(Bench::new(Editor::new(self.document()), path));
            self.screen.cursor = Cell::default();
            self.keep_draft();
        }
        self.screen.tool = Tool::Wall;
        self.enter(Mode::Edit);
    }

    pub(super) fn test_play(&mut self) {
        self.end_drag();
        match self.document() {
            // Coming back with nothing changed, the player finds their run as they left it.
            Document::Maze(maze) if Arc::ptr_eq(&maze, &self.walk.run.puzzle().maze) => {
                self.enter(Mode::Walk);
            }
            Document::Maze(maze) => self.set_maze(maze, Origin::Other, Vec::new()),
            Document::Board(board) if Arc::ptr_eq(&board, self.pig.run.board()) => {
                self.enter(Mode::Pig);
            }
            Document::Board(board) => self.set_board(board, self.pig.run.goal(), Origin::Other),
        }
        // A look into the editor leaves nothing to go back to.
        self.workshop.0.take_if(|Bench { editor, .. }| {
            !(editor.is_dirty() || editor.can_undo() || editor.can_redo())
        });
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let Some(bench) = self
            .workshop
            .0
            .as_mut()
            .filter(|_| self.screen.mode == Mode::Edit)
        else {
            return;
        };
        match bench.editor.apply(edit) {
            Ok(true) if bench.drag.is_none() => self.keep_draft(),
            Ok(_) => {}
            Err(why) => self.toast(why),
        }
    }

    /// Stores unsaved work where the next start finds it.
    pub(super) fn keep_draft(&mut self) {
        let Some(bench) = &self.workshop.0 else {
            return;
        };
        if !bench.editor.is_dirty() {
            return self.saves.store.clear_draft();
        }
        let field = match bench.editor.document().clone() {
            Document::Maze(maze) => Field::Maze(maze),
            Document::Board(board) => Field::Rice(board),
        };
        self.saves.store.save_draft(Draft {
            field,
            path: bench.path.clone(),
        });
    }

    /// Puts unsaved work from an earlier start back on the bench. Returns whether there was any.
    pub(super) fn recover_draft(&mut self) -> bool {
        self.workshop.0 = self.saves.store.load_draft().map(|Draft { field, path }| {
            let document = match field {
                Field::Maze(maze) => Document::Maze(maze),
                Field::Rice(board) => Document::Board(board),
            };
            Bench::new(Editor::unsaved(document), path)
        });
        self.workshop.0.is_some()
    }

    pub(super) fn editor_scene(&self) -> Option<Box<dyn Scene + '_>> {
        let (bench, palette) = (self.workshop.0.as_ref()?, self.palette());
        let size = bench.editor.document().size();
        let cursor = Some(self.screen.cursor).filter(|&cell| size.contains(cell));
        let verdict = bench.verdict.as_ref();
        let guide = verdict.and_then(|verdict| verdict.path.as_ref());
        Some(match bench.editor.document() {
            Document::Board(board) => {
                let mut scene = RiceScene::new(board, palette);
                scene.framed = cursor;
                Box::new(scene)
            }
            Document::Maze(maze) => {
                let mut scene = MazeScene::new(maze, palette);
                scene.guide = guide;
                scene.region = verdict.and_then(|verdict| verdict.reachable.as_ref());
                let walls = verdict
                    .into_iter()
                    .flat_map(|verdict| verdict.walls.iter().take(500));
                scene.pin(Shape::Cross, walls.copied(), palette.star);
                scene.pin(Shape::Frame, cursor, palette.star);
                Box::new(scene)
            }
        })
    }
}

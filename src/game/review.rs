//! Check my answer: a student's output, judged and drawn on the board.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Game,
    board::{MazeScene, Scene, Shape, Track},
    pig::RiceScene,
    screen::Mode,
    tasks::Kind,
};
use crate::{
    maze::{Cell, Path},
    play::{
        answer::{self, MazeKey, review_rice},
        edit::Document,
    },
    rice::Table,
    text::{Message, msg},
};

#[derive(Resource, Default)]
pub(super) struct Review(pub Option<Marked>);

pub(super) struct Marked {
    pub review: answer::Review,
    board: Document,
    /// The answer as far as it is right.
    good: Option<Track>,
    pub fault: Option<Cell>,
}

impl Game<'_> {
    pub(super) fn check(
        &mut self,
        text: impl FnOnce() -> Result<String, Message> + Send + 'static,
    ) {
        let (board, order, goal) = (self.document(), self.preferences.order, self.pig.run.goal());
        self.start(
            (Kind::Answer, msg!("task-solving"), None),
            move |progress| {
                let text = text()?;
                let review = match board.clone() {
                    Document::Maze(maze) => {
                        MazeKey::new(maze, order, progress)?.review(&text, progress)?
                    }
                    Document::Board(board) => {
                        review_rice(&Table::new(board, goal, progress)?, &text)?
                    }
                };
                let good = review
                    .fault
                    .as_ref()
                    .map_or(review.tiles.len(), |fault| fault.good_tiles);
                let good = &review.tiles[..good.min(review.tiles.len())];
                let steps = good
                    .windows(2)
                    .map_while(|pair| pair[0].direction_to(pair[1]))
                    .collect();
                Ok(Marked {
                    good: good
                        .first()
                        .map(|&start| Track::new(Path::new(start, steps), board.size())),
                    fault: review.fault.as_ref().map(|fault| fault.cell),
                    review,
                    board,
                })
            },
            |game, marked| {
                // The judgement shows the whole maze, and what the best answer is.
                game.note_solution_shown();
                game.enter(Mode::Review {
                    rice: matches!(marked.board, Document::Board(_)),
                });
                game.review.0 = Some(marked);
                game.screen.panel_folded = false;
            },
        );
    }

    pub(super) fn check_file(&mut self, path: PathBuf) {
        self.check(move || answer::read_text(&path));
    }

    pub(super) fn review_scene(&self) -> Option<Box<dyn Scene + '_>> {
        let (marked, palette) = (self.review.0.as_ref()?, self.palette());
        Some(match &marked.board {
            Document::Maze(maze) => {
                let mut scene = MazeScene::new(maze, palette);
                scene.path = marked.good.as_ref();
                scene.pin(Shape::Frame, marked.fault, palette.star);
                scene.pin(Shape::Cross, marked.fault, palette.star);
                Box::new(scene)
            }
            Document::Board(board) => {
                let mut scene = RiceScene::new(board, palette);
                (scene.path, scene.framed) = (marked.good.as_ref(), marked.fault);
                Box::new(scene)
            }
        })
    }
}

//! Keeps the editor's verdict on its drawing up to date.

use bevy::prelude::*;

use crate::{
    game::{
        Game,
        board::Track,
        job::{Job, POLL},
        pacing::Pacing,
        screen::Mode,
    },
    maze::{BitGrid, Cell, Progress},
    play::edit::{Diagnosis, Document, diagnose},
    rice::Goal,
    text::{Message, msg},
};

pub(in crate::game) struct Verdict {
    pub sentence: Message,
    pub solvable: bool,
    pub path: Option<Track>,
    pub reachable: Option<BitGrid>,
    /// The fewest walls to remove.
    pub walls: Vec<Cell>,
}

impl Verdict {
    fn of(document: &Document, goal: Goal, progress: &Progress) -> Option<Self> {
        let plain = |solvable, sentence| Self {
            sentence,
            solvable,
            path: None,
            reachable: None,
            walls: Vec::new(),
        };
        Some(match document {
            Document::Maze(maze) => match diagnose(maze, progress).ok()? {
                Diagnosis::Solvable(path) => Self {
                    sentence: msg!("editor-solvable", steps = path.steps().len()),
                    solvable: true,
                    path: Some(Track::new(path, maze.size())),
                    reachable: None,
                    walls: Vec::new(),
                },
                Diagnosis::Blocked { reachable, walls } => Self {
                    sentence: msg!("editor-blocked", walls = walls.len()),
                    solvable: false,
                    path: None,
                    reachable: Some(reachable),
                    walls,
                },
            },
            Document::Board(board) => match board.solve(goal) {
                Ok(Some(meal)) => plain(true, msg!("pig-best", total = meal.total)),
                Ok(None) => plain(false, msg!("pig-no-way")),
                Err(why) => plain(false, why),
            },
        })
    }
}

pub(super) fn refresh(mut game: Game, mut pacing: ResMut<Pacing>) {
    let (editing, goal) = (game.screen.mode == Mode::Edit, game.pig.run.goal());
    let Some(bench) = game.workshop.0.as_mut().filter(|_| editing) else {
        return;
    };
    let revision = Some(bench.editor.revision());
    // One job at a time: restarting it at each tile of a drag would never let one finish.
    if bench.diagnosed != revision && bench.verdict_job.is_none() {
        let document = bench.editor.document().clone();
        bench.diagnosed = revision;
        let size = document.size();
        bench.verdict_job = Some(Job::sized(size, move |progress| {
            Verdict::of(&document, goal, progress)
        }));
    }
    if let Some(verdict) = Job::finish(&mut bench.verdict_job) {
        bench.verdict = verdict;
        game.screen.revision += 1;
        pacing.keep_moving();
    } else if bench.verdict_job.is_some() {
        pacing.wake_in(POLL);
    }
}

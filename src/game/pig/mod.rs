//! The pig's board, played by hand.

mod scene;
mod table;

use std::sync::Arc;

use bevy::prelude::*;
pub(super) use scene::RiceScene;
pub(super) use table::{TableShow, write_result};

use super::{
    Game,
    board::{Shape, Track},
    explorer::Pose,
    intent::RiceRecipe,
    screen::Mode,
    tasks::Kind,
};
use crate::{
    maze::{Cell, Direction, Size},
    play::{Action, Event, RicePar, RiceRun, Status},
    rice::{Board, Goal},
    store::Origin,
    text::{Message, msg},
};

#[derive(Resource)]
pub(super) struct Pig {
    pub run: RiceRun,
    pub origin: Origin,
    pub notes: Vec<Message>,
    /// What the next random board is made from, but for the seed.
    pub recipe: RiceRecipe,
    /// Worked out when the attempt ends. The inner `None` means that walls leave no way.
    #[expect(clippy::option_option, reason = "not yet known, and known to be none")]
    pub best: Option<Option<(RicePar, Track)>>,
    hint: Option<Direction>,
    pub table: Option<TableShow>,
}

impl Default for Pig {
    fn default() -> Self {
        let recipe = RiceRecipe {
            size: Size::fixed(6, 8),
            seed: 1,
            walls: 0,
        };
        let board = Board::random(recipe.size, recipe.seed, recipe.walls);
        Self::new(RiceRun::new(board, Goal::Most), Origin::Other, recipe)
    }
}

impl Pig {
    fn new(run: RiceRun, origin: Origin, recipe: RiceRecipe) -> Self {
        Self {
            run,
            origin,
            notes: Vec::new(),
            recipe,
            best: None,
            hint: None,
            table: None,
        }
    }

    pub fn stars(&self) -> Option<u8> {
        self.run.stars(&self.best.as_ref()?.as_ref()?.0)
    }
}

impl Game<'_> {
    pub(super) fn set_board(&mut self, board: Arc<Board>, goal: Goal, origin: Origin) {
        self.take_up_rice(RiceRun::new(board, goal), origin);
        self.save_session();
    }

    pub(super) fn take_up_rice(&mut self, run: RiceRun, origin: Origin) {
        self.tasks.cancel(Kind::Board);
        self.enter(Mode::Pig);
        self.files.current = None;
        self.view.fit();
        *self.pig = Pig::new(run, origin, self.pig.recipe);
        self.score_pig();
    }

    pub(super) fn retry_pig(&mut self) {
        self.set_goal(self.pig.run.goal());
    }

    /// Starts again on the same board, for the most rice or the least.
    pub(super) fn set_goal(&mut self, goal: Goal) {
        let watching = self.screen.mode == Mode::Table;
        self.enter(Mode::Pig);
        let pig = &mut *self.pig;
        pig.run = RiceRun::new(Arc::clone(pig.run.board()), goal);
        (pig.best, pig.hint) = (None, None);
        self.score_pig();
        self.save_session();
        if watching {
            self.start_table();
        }
    }

    pub(super) fn act_as_pig(&mut self, action: Action) {
        let event = self.pig.run.apply(action);
        let at = self.pig.run.position();
        if let Event::Moved(..) | Event::MovedBack(_) = event {
            self.pig.hint = None;
            self.view.approach(at);
        }
        self.announce(event, (at.row + at.col) as usize);
        self.score_pig();
        self.save_session();
    }

    /// Walks the pig in a straight line to a clicked cell.
    pub(super) fn lead_pig(&mut self, to: Cell) {
        let from = self.pig.run.position();
        let (way, steps) = match (to.row.checked_sub(from.row), to.col.checked_sub(from.col)) {
            (Some(0), Some(across)) => (Direction::East, across),
            (Some(down), Some(0)) => (Direction::South, down),
            _ => return self.toast(msg!("toast-pig-ways")),
        };
        (0..steps.min(1000)).for_each(|_| self.act_as_pig(Action::Step(way)));
    }

    pub(super) fn hint_pig(&mut self) {
        let run = self.pig.run.clone();
        if run.status() != Status::Playing || self.pig.hint.is_some() {
            return;
        }
        self.start(
            (Kind::Answer, msg!("task-solving"), Some(run.board().size())),
            move |_| Ok((run.position(), run.hint())),
            |game, (from, hint)| {
                game.act_as_pig(Action::Hint);
                game.pig.hint = hint.filter(|_| from == game.pig.run.position());
                if hint.is_none() {
                    game.toast(msg!("toast-no-way"));
                }
            },
        );
    }

    /// Once the attempt is over, finds the best way to hold it against.
    pub(super) fn score_pig(&mut self) {
        let run = &self.pig.run;
        if run.status() == Status::Playing {
            return;
        }
        if self.pig.best.is_some() {
            if let Some((level, stars)) = Self::level_of(&self.pig.origin).zip(self.pig.stars()) {
                self.saves
                    .change_records(|records| records.add_level(level, stars));
            }
            return;
        }
        let (board, goal) = (Arc::clone(run.board()), run.goal());
        self.screen.panel_folded = false;
        self.start(
            (Kind::Answer, msg!("task-solving"), Some(board.size())),
            move |_| {
                let with_track =
                    |par: RicePar| (Track::new(par.best.path.clone(), board.size()), par);
                Ok(RicePar::of(&board, goal)?
                    .map(with_track)
                    .map(|(track, par)| (par, track)))
            },
            |game, best| {
                game.pig.best = Some(best);
                game.score_pig();
            },
        );
    }

    pub(super) fn pig_pose(&self) -> Option<Pose> {
        let cell = match &self.pig.table {
            Some(show) => show.pig()?,
            None => self.pig.run.position(),
        };
        Some(Pose {
            shape: Shape::Pig,
            ..Pose::rat(cell, Direction::East)
        })
    }

    pub(super) fn rice_scene(&self) -> RiceScene<'_> {
        let (pig, palette) = (&*self.pig, self.palette());
        let mut scene = RiceScene::new(pig.run.board(), palette);
        if let Some(show) = &pig.table {
            scene.filling = Some(&show.filling);
            scene.guide = show
                .greedy_track
                .as_ref()
                .filter(|_| show.filling.is_finished());
            scene.framed = self.quiz_cell();
            return scene;
        }
        let best = pig.best.as_ref().and_then(Option::as_ref);
        scene.run = Some(&pig.run);
        scene.guide = best
            .filter(|_| pig.run.status() == Status::Won)
            .map(|(_, track)| track);
        scene.framed = pig.hint.map(|way| pig.run.position().toward(way));
        scene
    }
}

//! Share codes, out and in.

use crate::{
    game::{Game, screen::Dialog, tasks::Kind},
    play::{Shared, Status},
    store::Origin,
    text::msg,
};

impl Game<'_> {
    pub(in crate::game) fn share(&mut self) {
        let (walk, puzzle) = (&*self.walk, self.walk.run.puzzle());
        let recipe = match walk.origin {
            Origin::Recipe(recipe) | Origin::Quick(_, recipe) => Some(recipe),
            _ => None,
        };
        let best = || self.saves.records.ghost(&walk.rating.as_ref()?.key, puzzle);
        let ghost = (walk.run.status() == Status::Won)
            .then(|| walk.run.ghost())
            .or_else(best);
        let code = |ghost| {
            Shared {
                puzzle: puzzle.clone(),
                recipe,
                ghost,
            }
            .code()
        };
        let dialog = Dialog::Share {
            code: if self.on_rice() {
                Err(msg!("share-mazes-only"))
            } else {
                code(None)
            },
            with_run: ghost.and_then(|ghost| code(Some(ghost)).ok()),
            entered: String::new(),
        };
        self.open(dialog);
    }

    pub(in crate::game) fn open_code(&mut self, code: String) {
        let origin = Origin::Code(code.clone());
        self.start(
            (Kind::Board, msg!("task-generating"), None),
            move |progress| Shared::open(&code, progress),
            |game, shared| {
                game.set_puzzle(shared.puzzle, origin);
                game.walk.rival = shared.ghost;
            },
        );
    }

    /// Brings back the ghost of a resumed run that came from a code.
    pub(in crate::game) fn recover_rival(&mut self, code: String) {
        self.start(
            (Kind::Board, msg!("task-generating"), None),
            move |progress| Shared::open(&code, progress),
            |game, shared| {
                game.walk.rival = shared
                    .ghost
                    .filter(|_| *shared.puzzle.maze == *game.walk.run.maze());
                game.settle();
            },
        );
    }
}

//! A hint, and the whole solution.

use crate::{
    game::{Game, board::Track, screen::Mode, tasks::Kind},
    play::{Action, Run, Sight, Status},
    text::msg,
};

impl Game<'_> {
    pub(in crate::game) fn hint(&mut self) {
        self.finish_strides();
        if self.walk.run.status() != Status::Playing || self.walk.hint.is_some() {
            return;
        }
        let errand = self.walk.run.errand();
        self.start(
            (
                Kind::Answer,
                msg!("task-solving"),
                Some(self.walk.run.maze().size()),
            ),
            move |progress| Ok(errand.hint(progress)?),
            |game, hint| {
                game.act(Action::Hint);
                game.walk.hint = hint;
                if hint.is_none() {
                    game.toast(msg!("toast-no-way"));
                }
            },
        );
    }

    pub(in crate::game) fn show_solution(&mut self) {
        self.finish_strides();
        let run = &self.walk.run;
        // After the end, the solution is the whole of it and not what was left.
        let errand = match run.status() {
            Status::Playing => run.errand(),
            Status::Won | Status::GaveUp => Run::new(run.puzzle().clone()).errand(),
        };
        let size = run.maze().size();
        self.start(
            (Kind::Answer, msg!("task-solving"), Some(size)),
            move |progress| {
                Ok(errand
                    .best_route(progress)?
                    .map(|route| Track::new(route.path, size)))
            },
            |game, solution| {
                game.act(Action::ShowSolution);
                game.act(Action::See(Sight::Full));
                if solution.is_none() {
                    game.toast(msg!("toast-no-way"));
                }
                game.walk.solution = solution;
            },
        );
    }

    pub(in crate::game) fn note_solution_shown(&mut self) {
        if self.screen.mode == Mode::Walk {
            self.finish_strides();
            self.act(Action::ShowSolution);
        }
    }
}

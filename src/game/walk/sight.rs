//! Going blind, and seeing again.

use crate::{
    game::{Game, screen::Mode},
    play::{Action, Sight},
};

impl Game<'_> {
    pub(in crate::game) fn toggle_blind(&mut self) {
        let (run, kind) = (&self.walk.run, self.preferences.blind.max(Sight::Lantern));
        self.set_sight(match run.fog().sight() {
            Sight::Full if self.walk.has_set_rules() => kind.max(run.puzzle().sight),
            Sight::Full => kind,
            Sight::Lantern | Sight::Dark => Sight::Full,
        });
    }

    /// Changes between the lantern and the dark.
    pub(in crate::game) fn switch_blindness(&mut self) {
        let other = match self.walk.run.fog().sight() {
            Sight::Dark => Sight::Lantern,
            Sight::Full | Sight::Lantern => Sight::Dark,
        };
        self.preferences.blind = other;
        self.set_sight(other);
    }

    pub(in crate::game) fn set_sight(&mut self, sight: Sight) {
        let run = &self.walk.run;
        // Before the first step this picks the kind of game, and so the par. Later it is a peek.
        if self.screen.mode == Mode::Walk && run.log().is_empty() && !self.walk.has_set_rules() {
            let mut puzzle = run.puzzle().clone();
            puzzle.sight = sight;
            return self.restart_with(puzzle);
        }
        self.act(Action::See(sight));
        self.screen.board_revision += 1;
        if let Some(search) = &mut self.solver.0 {
            search.set_sight(sight);
        }
    }
}

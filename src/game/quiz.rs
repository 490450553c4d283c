//! Predict: the search or the table stops, and the player says what comes next.

use bevy::prelude::*;

use super::{Game, playback::Reel};
use crate::{
    maze::{Cell, Direction},
    play::predict::Quiz,
    text::msg,
};

/// Steps with no choice in them are passed over, but not for ever.
const MOST_STEPS_PASSED: usize = 200;

#[derive(Resource, Default)]
pub(super) struct Quizzing(pub Option<Round>);

pub(super) struct Round {
    pub quiz: Quiz,
    pub picked: Option<usize>,
    /// Right answers, and answers, since the quiz began.
    pub tally: (u32, u32),
}

impl Quizzing {
    pub fn is_asking(&self) -> bool {
        self.0.as_ref().is_some_and(|round| round.picked.is_none())
    }
}

impl Game<'_> {
    pub(super) fn toggle_quiz(&mut self) {
        if self.quiz.0.take().is_some() {
            return;
        }
        self.preferences.lab = true;
        if self.is_over() {
            self.seek(0);
        }
        self.next_question();
    }

    pub(super) fn next_question(&mut self) {
        let tally = self.quiz.0.as_ref().map_or((0, 0), |round| round.tally);
        let position = self.reel().map_or(0, Reel::position);
        for step in (position..).take(MOST_STEPS_PASSED) {
            self.seek(step);
            let on_search = self
                .solver
                .0
                .as_ref()
                .and_then(|search| Quiz::on_search(&search.timeline));
            let on_table = || Quiz::on_table(&self.pig.table.as_ref()?.filling);
            if let Some(quiz) = on_search.or_else(on_table) {
                self.quiz.0 = Some(Round {
                    quiz,
                    picked: None,
                    tally,
                });
                return;
            }
        }
        self.toast(msg!("quiz-over", right = tally.0, asked = tally.1));
    }

    /// Takes an answer, and then the step that it was about.
    pub(super) fn predict(&mut self, choice: usize) {
        let is_open =
            |round: &mut Round| round.picked.is_none() && choice < round.quiz.choices.len();
        let Some(mut round) = self.quiz.0.take_if(is_open) else {
            return;
        };
        round.picked = Some(choice);
        round.tally.0 += u32::from(round.quiz.choices[choice].is_right());
        round.tally.1 += 1;
        self.seek(self.reel().map_or(0, Reel::position) + 1);
        self.quiz.0 = Some(round);
    }

    /// Answers with a tile, if it stands for exactly one of the choices.
    pub(super) fn predict_cell(&mut self, cell: Cell) {
        let choices = self
            .quiz
            .0
            .iter()
            .flat_map(|round| round.quiz.choices.iter().enumerate());
        let matching: Vec<_> = choices
            .filter(|(_, choice)| choice.cell == Some(cell))
            .map(|(index, _)| index)
            .collect();
        if let [only] = matching[..] {
            self.predict(only);
        }
    }

    pub(super) fn predict_direction(&mut self, way: Direction) {
        if let Some(from) = self.quiz_cell().or(self.subject()) {
            self.predict_cell(from.toward(way));
        }
    }

    /// The cell of the table that the question is about.
    pub(super) fn quiz_cell(&self) -> Option<Cell> {
        let filling = &self
            .pig
            .table
            .as_ref()
            .filter(|_| self.quiz.is_asking())?
            .filling;
        match (filling.upcoming()?, filling.last()) {
            (_, Some(crate::rice::Step::Trace(fill))) | (crate::rice::Step::Fill(fill), _) => {
                Some(fill.cell)
            }
            _ => None,
        }
    }
}

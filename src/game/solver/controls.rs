//! Handing the rat to a search and taking it back, and the debugger's jumps.

use std::sync::Arc;

use super::Search;
use crate::{
    format::classic,
    game::{Game, playback::Motion, screen::Mode},
    maze::{Cell, Direction},
    play::{Action, Status},
    solve::{Mark, Options, Solver, Timeline},
    text::msg,
};

/// A longer way is not handed back, since walking it would hold up the frame.
const MOST_STEPS_HANDED_BACK: usize = 20_000;
/// What a clipboard can reasonably hold.
const MOST_TILES_COPIED: usize = 1 << 20;

impl Game<'_> {
    pub(in crate::game) fn search_options(&self, start: Option<Cell>) -> Options {
        let mut options = Options::default();
        (options.order, options.from_exit) = (self.preferences.order, self.preferences.from_exit);
        options.start = start;
        options
    }

    pub(in crate::game) fn chosen_solver(&self) -> &'static Solver {
        self.preferences.solver.parse().unwrap_or(Solver::DFS)
    }

    /// Lets the search take over from where the rat stands.
    pub(in crate::game) fn start_search(&mut self) {
        self.note_solution_shown();
        let run = &self.walk.run;
        let maze = Arc::clone(&run.puzzle().maze);
        let start = (run.status() == Status::Playing).then(|| run.position());
        let (options, sight) = (self.search_options(start), run.fog().sight());
        let timeline = Timeline::new(self.chosen_solver(), maze, &options);
        self.enter(Mode::Watch);
        self.solver.0 = Some(Search::new(timeline, options, sight));
        self.playback.set(Motion::Forward);
    }

    /// Searches afresh with new options. Someone who was stepping stays paused.
    pub(in crate::game) fn restart_search(&mut self) {
        let stepping = self.playback.motion == Motion::Paused && !self.is_over();
        self.start_search();
        if stepping {
            self.playback.set(Motion::Paused);
        }
    }

    /// Returns to manual play. Stopped on the way, the search leaves the rat where it has got to.
    pub(in crate::game) fn hand_back(&mut self) {
        let steps = self
            .solver
            .0
            .as_ref()
            .and_then(|search| way_to_head(search, self.walk.run.position()));
        self.enter(Mode::Walk);
        self.walk.queue = steps.into_iter().flatten().map(Action::Step).collect();
        self.finish_strides();
    }

    pub(in crate::game) fn cancel_sprint(&mut self) -> bool {
        let cancelled = self.solver.0.as_mut().is_some_and(Search::cancel_sprint);
        if cancelled {
            self.playback.set(Motion::Paused);
        }
        cancelled
    }

    pub(in crate::game) fn seek_backtrack(&mut self) {
        self.jump(Timeline::seek_backtrack);
    }

    pub(in crate::game) fn seek_first_visit(&mut self, cell: Cell) {
        if self.preferences.lab {
            self.jump(|timeline| timeline.seek_first_visit(cell));
        }
    }

    fn jump(&mut self, jump: impl FnOnce(&mut Timeline) -> bool) {
        self.playback.set(Motion::Paused);
        self.quiz.0 = None;
        if let Some(search) = &mut self.solver.0 {
            jump(&mut search.timeline);
            search.look();
        }
    }

    /// Copies the result as the textbook prints it: the steps, or the grid.
    pub(in crate::game) fn copy_result(&mut self, grid: bool) {
        let mut text = Vec::new();
        let search = self.solver.0.as_ref();
        let path = search
            .and_then(Search::finding)
            .map(|finding| finding.track.path());
        let (maze, table) = (
            self.walk.run.maze(),
            self.pig.table.as_ref().map(|show| show.filling.table()),
        );
        let amount = match (path, table) {
            (Some(path), _) if !grid => path.steps().len(),
            (Some(_), _) if search.is_some_and(|search| search.fog.is_none()) => {
                maze.size().tiles()
            }
            (_, Some(table)) => table.board().size().tiles(),
            _ => return,
        };
        if amount > MOST_TILES_COPIED {
            return self.toast(msg!("toast-too-large-to-copy"));
        }
        let written = match (path, table) {
            (Some(path), _) if grid => classic::write_grid(maze, path, &mut text),
            (Some(path), _) => classic::write_listing(path, &mut text),
            (_, Some(table)) => crate::game::pig::write_result(table, grid, &mut text),
            _ => return,
        };
        if written.is_ok() {
            self.copy(String::from_utf8_lossy(&text).into_owned());
        }
    }
}

/// The steps by which an unfinished search got from `start` to its head.
fn way_to_head(search: &Search, start: Cell) -> Option<Vec<Direction>> {
    let timeline = &search.timeline;
    if timeline.is_finished() || search.options.from_exit {
        return None;
    }
    let (mut here, mut steps) = (timeline.head(), Vec::new());
    while here != start {
        let step = timeline
            .entered_by(here)
            .filter(|_| steps.len() < MOST_STEPS_HANDED_BACK)?;
        // A search that jumps, or comes from both ends, may leave no walkable way.
        here = timeline
            .maze()
            .step(here, step.opposite())
            .filter(|&cell| timeline.mark(cell) != Mark::Unseen)?;
        steps.push(step);
    }
    steps.reverse();
    Some(steps)
}

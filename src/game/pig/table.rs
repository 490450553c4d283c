//! Watching the table fill, and the best way being traced back.

use std::{
    io::{self, Write},
    sync::Arc,
};

use crate::{
    format::classic,
    game::{
        Game,
        board::Track,
        job::Job,
        playback::{Motion, Reel},
        screen::Mode,
        tasks::Kind,
    },
    maze::Cell,
    play::Action,
    rice::{Filling, Greedy, Step, Table, Tallies},
    text::msg,
};

/// The two counts have a digit for every few cells along the board, and take far longer than the table.
const MOST_CELLS_TALLIED: usize = 1 << 20;

pub(in crate::game) struct TableShow {
    pub filling: Filling,
    pub greedy: Greedy,
    pub greedy_track: Option<Track>,
    /// The best paths that tie and the calls of plain recursion, in decimal.
    pub tallies: Option<[String; 2]>,
    tally_job: Option<Job<Option<[String; 2]>>>,
}

impl TableShow {
    /// Where the traceback has got to.
    pub fn pig(&self) -> Option<Cell> {
        match self.filling.last()? {
            Step::Trace(fill) => Some(fill.cell),
            Step::Fill(_) | Step::NoPath => None,
        }
    }
}

impl Reel for TableShow {
    fn position(&self) -> u64 {
        self.filling.position()
    }

    fn extent(&self) -> (u64, bool) {
        (self.filling.length(), true)
    }

    fn seek(&mut self, target: u64) {
        self.filling.seek(target);
    }

    fn work(&mut self) -> bool {
        if let Some(tallies) = Job::finish(&mut self.tally_job) {
            self.tallies = tallies;
        }
        false
    }
}

impl Game<'_> {
    pub(in crate::game) fn start_table(&mut self) {
        self.act_as_pig(Action::ShowSolution);
        let (board, goal) = (Arc::clone(self.pig.run.board()), self.pig.run.goal());
        let size = board.size();
        self.start(
            (Kind::Answer, msg!("task-solving"), Some(size)),
            move |progress| {
                let greedy = Greedy::new(&board, goal);
                let table = Arc::new(Table::new(board, goal, progress)?);
                let counted = Arc::clone(&table);
                let tally = move |progress: &_| {
                    let Tallies {
                        best_paths,
                        recursive_calls,
                    } = Tallies::new(&counted, progress).ok()?;
                    Some([best_paths, recursive_calls].map(|count| count.to_string()))
                };
                Ok(TableShow {
                    filling: Filling::new(table),
                    greedy_track: Some(Track::new(greedy.path.clone(), size)),
                    greedy,
                    tallies: None,
                    tally_job: (size.tiles() <= MOST_CELLS_TALLIED)
                        .then(|| Job::sized(size, tally)),
                })
            },
            |game, show| {
                game.enter(Mode::Table);
                game.pig.table = Some(show);
                game.playback.set(Motion::Forward);
            },
        );
    }

    /// Jumps to the step that fills a cell.
    pub(in crate::game) fn seek_cell(&mut self, cell: Cell) {
        if let Some(show) = &self.pig.table {
            self.seek(show.filling.filled_at(cell));
        }
    }
}

/// The table of sums, or else the best path, as the textbook prints them.
pub(in crate::game) fn write_result(
    table: &Table,
    grid: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    let size = table.board().size();
    match table.best() {
        Some(meal) if !grid => classic::write_pig_path(&meal.path, out),
        _ => (0..size.rows()).try_for_each(|row| {
            let sums: Vec<_> = (0..size.cols())
                .map(|col| table.sum(Cell::new(row, col)))
                .collect();
            classic::write_sums(&sums, out)
        }),
    }
}

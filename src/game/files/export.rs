//! Writing files: the maze in any format, a worksheet, an animation or a trace.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
};

use super::{Purpose, file_name};
use crate::{
    format::{
        Format,
        export::{Paper, Worksheet, write_search_gif, write_walk_gif},
        write_atomically, write_maze, write_rice,
    },
    game::{
        Game,
        input::Command,
        screen::{Dialog, Mode},
        tasks::Kind,
    },
    generate::{Recipe, fresh_seed, generate},
    maze::{Maze, Progress},
    play::{Puzzle, Run, Sight, edit::Document},
    solve::write_trace,
    text::{Language, Message, msg},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::game) enum Export {
    Save {
        format: Format,
        solution: bool,
    },
    /// The maze on the table and as many more of its kind as make up the count.
    Worksheet {
        paper: Paper,
        count: u8,
        language: Language,
    },
    Gif,
    Trace,
}

type Writer = Box<dyn FnOnce(&mut dyn Write, &Progress) -> io::Result<Vec<Message>> + Send>;

impl Export {
    /// What a command would write, if it suits the board on screen.
    pub fn offered(command: Command, game: &Game) -> Option<Self> {
        match command {
            _ if matches!(game.screen.mode, Mode::Import | Mode::Build) => None,
            Command::Save => {
                let format = game.save_path().and_then(|path| Format::for_path(&path));
                let suits = |format: &Format| !game.on_rice() || format.holds_rice();
                Some(Self::Save {
                    format: format.filter(suits).unwrap_or_default(),
                    solution: false,
                })
            }
            _ if game.on_rice() => None,
            Command::Worksheet => Some(Self::Worksheet {
                paper: Paper::A4,
                count: 4,
                language: Language::ENGLISH,
            }),
            Command::Gif => Some(Self::Gif),
            Command::Trace => Some(Self::Trace),
            _ => None,
        }
    }

    /// Its options, or straight to the file dialog if it has none.
    pub fn dialog(self) -> Dialog {
        match self {
            Self::Save { .. } | Self::Worksheet { .. } => Dialog::Export(self),
            Self::Gif | Self::Trace => Dialog::Files(Purpose::Export(self)),
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Save { format, .. } => format.extension(),
            Self::Worksheet { .. } => "pdf",
            Self::Gif => "gif",
            Self::Trace => "jsonl",
        }
    }
}

impl Game<'_> {
    /// The file that the board on screen came from or last went to.
    pub(in crate::game) fn save_path(&self) -> Option<PathBuf> {
        match &self.workshop.0 {
            Some(bench) if self.is_testing() => bench.path.clone(),
            _ => self.files.path().map(PathBuf::from),
        }
    }

    pub(in crate::game) fn export(&mut self, export: Export, path: PathBuf) {
        let title = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let writer: Writer = match (self.document(), export) {
            (Document::Maze(maze), _) => self.maze_writer(maze, export, title),
            (Document::Board(board), Export::Save { format, solution }) => {
                let goal = self.pig.run.goal();
                Box::new(move |out, _| {
                    let meal = if solution {
                        board.solve(goal).map_err(io::Error::other)?
                    } else {
                        None
                    };
                    write_rice(
                        out,
                        &board,
                        meal.as_ref().map(|meal| &meal.path),
                        format,
                        &title,
                    )
                })
            }
            (Document::Board(_), _) => return,
        };
        let reads_back = matches!(export, Export::Save { format, .. } if format.reads_back());
        let bench = self
            .workshop
            .0
            .as_ref()
            .filter(|_| reads_back && self.is_testing());
        let (saved_revision, target) = (bench.map(|bench| bench.editor.revision()), path.clone());
        self.start(
            (Kind::Output, msg!("task-writing"), None),
            move |progress| {
                write_atomically(&target, |out| {
                    let notes = writer(out, progress)?;
                    // A cancelled save leaves the old file, even if the writing had finished.
                    progress.report(1, 1)?;
                    Ok(notes)
                })
            },
            move |game, notes| {
                game.toast(msg!("toast-saved", name = file_name(&path)));
                for note in notes {
                    game.toast(note);
                }
                if reads_back {
                    game.note_recent(&path);
                }
                let unchanged = |revision| saved_revision == Some(revision);
                if let Some(bench) = game
                    .workshop
                    .0
                    .as_mut()
                    .filter(|b| unchanged(b.editor.revision()))
                {
                    bench.editor.mark_saved();
                    bench.path = Some(path);
                    game.keep_draft();
                }
            },
        );
    }

    fn maze_writer(&self, maze: Arc<Maze>, export: Export, title: String) -> Writer {
        let search = self.solver.0.as_ref();
        let options = search.map_or_else(|| self.search_options(None), |search| search.options);
        let solver = self.chosen_solver();
        match export {
            Export::Save { format, solution } => {
                // The path on screen is the one meant; without one, the best.
                let found =
                    search.filter(|_| options.start.is_none_or(|start| start == maze.start()));
                let found = found.and_then(|search| search.timeline.outcome()).cloned();
                Box::new(move |out, progress| {
                    let path = match found {
                        _ if !solution => None,
                        Some(outcome) => outcome.path().cloned(),
                        None => {
                            let errand =
                                Run::new(Puzzle::new(Arc::clone(&maze), Sight::Full)).errand();
                            errand.best_route(progress)?.map(|route| route.path)
                        }
                    };
                    let mut notes = write_maze(out, &maze, path.as_ref(), format, &title)?;
                    notes.extend((solution && path.is_none()).then(|| msg!("result-was-none")));
                    Ok(notes)
                })
            }
            Export::Worksheet {
                paper,
                count,
                language,
            } => {
                let recipe = Recipe {
                    size: maze.size(),
                    moves: maze.moves(),
                    may_have_no_path: false,
                    ..self.preferences.recipe
                };
                Box::new(move |out, progress| {
                    Worksheet::printable(maze.size()).map_err(io::Error::other)?;
                    let mut mazes = vec![(String::new(), maze)];
                    for _ in 1..count {
                        let extra = generate(
                            &Recipe {
                                seed: fresh_seed(),
                                ..recipe
                            },
                            progress,
                        );
                        mazes.push((String::new(), extra.map_err(io::Error::other)?.maze.into()));
                    }
                    Worksheet {
                        title: String::new(),
                        mazes,
                        paper,
                        per_page: None,
                        language,
                    }
                    .write(out, progress)
                })
            }
            Export::Gif if self.screen.mode == Mode::Walk && self.walk.run.moves() > 0 => {
                let route = self.walk.run.route();
                Box::new(move |out, progress| {
                    write_walk_gif(out, &maze, &route, progress).map(|()| Vec::new())
                })
            }
            Export::Gif => Box::new(move |out, progress| {
                write_search_gif(out, &maze, solver, &options, progress).map(|()| Vec::new())
            }),
            Export::Trace => Box::new(move |out, progress| {
                write_trace(solver, &maze, &options, progress, out).map(|_| Vec::new())
            }),
        }
    }
}

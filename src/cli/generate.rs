//! `labyrat generate`: makes a maze from a size and a seed.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use super::{
    Failure, Verdict,
    report::{note, with_progress},
};
use crate::{
    format::{Format, write_atomically, write_maze},
    generate::{Generated, Generator, Recipe, fresh_seed, generate},
    maze::{Moves, Size},
};

#[derive(clap::Args, Debug)]
#[command(after_help = list_of_generators())]
pub(super) struct Args {
    /// Rows and columns of tiles, such as 12x15
    #[arg(long, value_name = "RxC")]
    size: Size,
    /// One of the generators below
    #[arg(long, value_name = "NAME", default_value_t)]
    algorithm: Generator,
    /// The same seed and flags always give the same maze [default: one at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// For scatter and caves, the percentage of tiles that start as walls [default: 50]
    #[arg(long, value_name = "PERCENT", value_parser = percent)]
    density: Option<u8>,
    /// The percentage of dead ends to open into loops
    #[arg(long, value_name = "PERCENT", value_parser = percent, default_value_t)]
    braid: u8,
    /// The percentage of open tiles that are mud
    #[arg(long, value_name = "PERCENT", value_parser = percent, default_value_t)]
    mud: u8,
    /// The rule for diagonals that the maze is made for
    #[arg(long, value_name = "4|8|8-strict", default_value_t)]
    moves: Moves,
    /// Cut the exit off, for half of all seeds
    #[arg(long)]
    may_have_no_path: bool,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format to write [default: by the file's extension, or text]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
}

fn percent(text: &str) -> Result<u8, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number
        .filter(|&percent| percent <= 100)
        .ok_or("give a whole percentage from 0 to 100, such as 30")
}

fn list_of_generators() -> String {
    let line = |one: &Generator| format!("  {one:<18}  {}", one.description());
    let lines: Vec<_> = Generator::ALL.iter().map(line).collect();
    format!("Generators:\n{}", lines.join("\n"))
}

pub(super) fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict, Failure> {
    let recipe = args.recipe();
    let Generated { maze, notes } = with_progress("Generating", |p| generate(&recipe, p))?;
    notes.iter().for_each(note);

    let file = args
        .output
        .as_deref()
        .filter(|&path| path != Path::new("-"));
    let format = args
        .to
        .or_else(|| Format::for_path(file?))
        .unwrap_or_default();
    let title = format!("{} {}, seed {}", recipe.generator, maze.size(), recipe.seed);
    let write = |out: &mut dyn Write| write_maze(out, &maze, None, format, &title);
    let notes = match file {
        Some(path) => write_atomically(path, write)?,
        None => write(out)?,
    };
    notes.iter().for_each(note);
    Ok(Verdict::Yes)
}

impl Args {
    fn recipe(&self) -> Recipe {
        let seed = self.seed.unwrap_or_else(|| {
            let seed = fresh_seed();
            note(format_args!("--seed {seed} gives this maze again."));
            seed
        });
        if self.density.is_some() && !self.algorithm.uses_density() {
            note(format_args!(
                "--density has no effect on {}.",
                self.algorithm
            ));
        }
        Recipe {
            generator: self.algorithm,
            size: self.size,
            seed,
            moves: self.moves,
            density: self.density.unwrap_or(Recipe::DEFAULT_DENSITY),
            braid: self.braid,
            mud: self.mud,
            may_have_no_path: self.may_have_no_path,
        }
    }
}

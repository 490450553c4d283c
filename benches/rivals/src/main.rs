//! Measures Labyrat against its rivals and its targets, and prints a Markdown table.
//!
//! Usage: `rivals LABYRAT [scale] [large] [setup] [solvers] [generators]`, where `LABYRAT` is the
//! release binary. With no part named it runs them all. `scripts/bench` builds and runs it.

mod generators;
mod large;
mod scale;
mod setup;
mod solvers;
mod table;
mod usage;

use std::{env, error::Error, path::Path, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PARTS: [&str; 5] = ["scale", "large", "setup", "solvers", "generators"];

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<()> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let (program, parts) = arguments.split_first().ok_or("give the path of labyrat")?;
    if let Some(unknown) = parts.iter().find(|part| !PARTS.contains(&part.as_str())) {
        return Err(format!("there is no part {unknown}; the parts are {PARTS:?}").into());
    }
    let wanted = |name| parts.is_empty() || parts.iter().any(|part| part == name);

    let program = usage::Program::new(Path::new(program))?;
    table::header();
    // First, because a child's peak memory counts from this process's own.
    if wanted("scale") {
        scale::run(&program)?;
    }
    if wanted("large") {
        large::run(&program)?;
    }
    if wanted("setup") {
        setup::run(&program)?;
    }
    if wanted("solvers") {
        match env::var_os("LABYRAT_SAMPLES") {
            Some(samples) => solvers::run(&Path::new(&samples).join("movingai"))?,
            None => table::target("solvers", "", "not run: set LABYRAT_SAMPLES", false),
        }
    }
    if wanted("generators") {
        generators::run()?;
    }
    Ok(())
}

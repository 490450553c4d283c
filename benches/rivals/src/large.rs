//! The searches for the lowest cost against `bfs` on large mazes, and flood fill at its limit.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::Path,
};

use crate::{
    Result, table,
    usage::{Program, Usage},
};

/// The first has a tenth of the tiles.
const SIDES: [usize; 2] = [1296, 4096];
/// How much of a maze a search sees depends on the seed, so the ratios are of sums over several.
const SEEDS: u8 = 3;
/// The game's par and hint, which the command line runs to add a solution to a puzzle file.
const PAR: &str = "par";
const SEARCHES: [&str; 5] = ["bfs", "dijkstra", "astar", "jps", PAR];

/// For each search, its runs on each of the sides.
type Runs = [[Vec<Usage>; 2]; SEARCHES.len()];

pub fn run(program: &Program) -> Result<()> {
    let mut runs = Runs::default();
    for (place, side) in SIDES.into_iter().enumerate() {
        write_pillars(&program.file("maze.txt"), side)?;
        program.measure("convert maze.txt maze.toml --moves 8-strict")?;
        for (runs, search) in runs.iter_mut().zip(SEARCHES) {
            let command = command(search, "maze.txt --moves 8-strict");
            for _ in 0..SEEDS {
                runs[place].push(program.measure_to_status(&command, 1)?);
            }
        }
    }
    report("pillars", &runs);
    for recipe in ["backtracker", "rooms", "rooms --mud 20", "scatter --mud 50"] {
        report(recipe, &generated(program, recipe)?);
    }
    flood_fill(program)
}

fn command(search: &str, maze: &str) -> String {
    if search == PAR {
        "convert maze.toml - --to puzzle --solution".into()
    } else {
        format!("solve {maze} --solver {search}")
    }
}

/// An open map with a pillar every fourth tile, and the exit walled off.
fn write_pillars(path: &Path, side: usize) -> Result<()> {
    let mut out = BufWriter::new(File::create(path)?);
    for row in 0..side {
        for col in 0..side {
            let is_wall = (row % 4, col % 4) == (2, 2) || row.min(col) == side - 2;
            out.write_all(&[
                b'0' + u8::from(is_wall),
                if col + 1 < side { b' ' } else { b'\n' },
            ])?;
        }
    }
    Ok(out.flush()?)
}

fn generated(program: &Program, recipe: &str) -> Result<Runs> {
    let has_mud = recipe.contains("mud");
    let file = if has_mud { "maze.json" } else { "maze.txt" };
    let mut runs = Runs::default();
    for seed in 1..=SEEDS {
        for (place, side) in SIDES.into_iter().enumerate() {
            program.measure(&format!(
                "generate --algorithm {recipe} --size {side}x{side} --seed {seed} -o {file}"
            ))?;
            program.measure(&format!("convert {file} maze.toml"))?;
            for (runs, search) in runs.iter_mut().zip(SEARCHES) {
                if !(has_mud && search == "jps") {
                    runs[place].push(program.measure(&command(search, file))?);
                }
            }
        }
    }
    Ok(runs)
}

fn report(maze: &str, runs: &Runs) {
    let seconds = |runs: &[Usage]| Usage::fold(runs, |a, b| a + b).seconds / f64::from(SEEDS);
    let bfs = seconds(&runs[0][1]);
    for (search, [small, large]) in SEARCHES.into_iter().zip(runs).skip(1) {
        if large.is_empty() {
            continue;
        }
        let (time, mib) = (seconds(large), Usage::fold(large, f64::max).mib);
        let (ratio, growth) = (time / bfs, time / seconds(small));
        table::target(
            &format!("solve ({search}), 4096x4096 {maze}"),
            "≤ 5× bfs, growth ≤ 12×",
            &format!("{ratio:.1}× ({time:.2} s, {mib:.0} MiB), growth {growth:.1}×"),
            ratio <= 5.0 && growth <= 12.0,
        );
    }
}

fn flood_fill(program: &Program) -> Result<()> {
    let mut slowest = 0.0_f64;
    for seed in 1..=SEEDS {
        program.measure(&format!(
            "generate --algorithm backtracker --size 257x257 --seed {seed} -o maze.txt"
        ))?;
        slowest = slowest.max(
            program
                .measure("solve maze.txt --solver flood-fill")?
                .seconds,
        );
    }
    table::target(
        &format!("solve (flood-fill), 257x257 backtracker, worst of {SEEDS} seeds"),
        "< 0.5 s",
        &format!("{slowest:.2} s"),
        slowest < 0.5,
    );
    Ok(())
}

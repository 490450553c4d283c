//! What the fast solvers' set-up takes, on the maps of 512x512 that have the most corners.

use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use crate::{
    Result,
    table::{self, milliseconds},
    usage::{MIB, Program, Usage},
};

const SIDE: u32 = 512;
const RUNS: usize = 5;

pub fn run(program: &Program) -> Result<()> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    for percent in [1, 3, 5, 10, 20, 30, 40] {
        let is_wall = |row, col| hasher.hash_one((row, col)) % 100 < percent;
        measure(program, &format!("{percent}% of random walls"), is_wall)?;
    }
    for gap in [2, 3, 4] {
        let is_wall = |row, col| (row % gap, col % gap) == (1, 1);
        measure(program, &format!("pillars {gap} apart"), is_wall)?;
    }
    // With one in 5, every open tile is a corner.
    for (gap, shift) in [(5, 2), (7, 2), (13, 5), (37, 6)] {
        let is_wall = |row, col| (row * shift + col) % gap == 0;
        measure(program, &format!("1 pillar in {gap}, staggered"), is_wall)?;
    }
    Ok(())
}

fn measure(program: &Program, name: &str, is_wall: impl Fn(u32, u32) -> bool) -> Result<()> {
    let mut map = format!("type octile\nheight {SIDE}\nwidth {SIDE}\nmap\n");
    for row in 0..SIDE {
        map.extend((0..SIDE).map(|col| if is_wall(row, col) { '@' } else { '.' }));
        map.push('\n');
    }
    fs::write(program.file("set.map"), map)?;
    // A query that goes nowhere, so that `bfs` shows what all but the set-up takes.
    let query = format!("version 1\n0 set.map {SIDE} {SIDE} 0 0 0 0 0\n");
    fs::write(program.file("set.map.scen"), query)?;
    let (with, without) = (median(program, "jps")?, median(program, "bfs")?);
    let seconds = with.seconds - without.seconds;
    let bytes = (with.mib - without.mib) * MIB / f64::from(SIDE * SIDE);
    table::target(
        &format!("set-up of jps, {name}"),
        "< 100 ms, < 64 bytes a tile",
        &format!("{}, {bytes:.0} bytes", milliseconds(seconds)),
        seconds < 0.1 && bytes < 64.0,
    );
    Ok(())
}

fn median(program: &Program, solver: &str) -> Result<Usage> {
    let command = format!("bench set.map.scen --solver {solver}");
    let runs = (0..RUNS).map(|_| program.measure(&command));
    let mut runs = runs.collect::<Result<Vec<_>>>()?;
    runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
    Ok(runs[RUNS / 2])
}

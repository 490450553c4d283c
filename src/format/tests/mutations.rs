//! Every parser on damaged files: none may panic, and what it accepts must be a maze that can be saved.
//!
//! `LABYRAT_FUZZ_ROUNDS` lengthens the run, and `LABYRAT_FUZZ_SEED` varies it.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{drawings, grids, literals, rice};
use crate::{
    format::{Format, Part, ReadOptions, RiceRows, Source, holds_rice, read, write_maze},
    maze::{Cell, Progress},
};

const PIECES: [&str; 24] = [
    "\n",
    "\r",
    "\n\n",
    " ",
    ",",
    "\t",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "//",
    "/*",
    "#",
    "█",
    "\u{feff}",
    "-",
    "0",
    "4294967295",
    "-9223372036854775808",
    "1e127",
    "start 1 1\n",
    "// format labyrat; exit ",
];

fn mutate(bytes: &mut Vec<u8>, random: &mut Xoshiro256PlusPlus) {
    let at = random.random_range(0..=bytes.len());
    let to = (at + random.random_range(0..12)).min(bytes.len());
    let other = random.random_range(0..=bytes.len());
    let (range, new) = match random.random_range(0..7) {
        0 => (at..to, Vec::new()),
        1 => (at..bytes.len(), Vec::new()),
        2 => (other..other, bytes[at..to].to_vec()),
        3 => (at..to.min(at + 1), vec![random.random()]),
        4 => (
            at..to.min(at + 1),
            Vec::from_iter(bytes.get(other).copied()),
        ),
        5 => (other..other, bytes[at..].to_vec()),
        _ => (at..at, PIECES[random.random_range(0..PIECES.len())].into()),
    };
    bytes.splice(range, new);
}

fn random_options(random: &mut Xoshiro256PlusPlus) -> ReadOptions {
    let mut options = ReadOptions::default();
    match random.random_range(0..12) {
        0 => options.wall = Some("0#".into()),
        1 => options.header = Some(random.random()),
        2 => options.part = Some(Part::Joined),
        3 => options.part = Some(Part::One(1)),
        4 => options.start = Some(Cell::new(1, 1)),
        5 => options.packed = Some(true),
        _ => {}
    }
    options
}

fn try_reading(bytes: &[u8], options: &ReadOptions) {
    let (source, progress) = (Source::bytes(bytes), Progress::default());
    holds_rice(&source);
    if let Ok(rows) = RiceRows::open(&source, options, &progress) {
        let mut cells = 0;
        let counted = rows.for_each(&progress, |row| {
            assert_eq!(row.len(), rows.size.cols() as usize);
            cells += row.len();
            Ok(())
        });
        assert!(counted.is_err() || cells == rows.size.tiles());
    }
    if let Ok(loaded) = read(&source, options) {
        let mut saved = Vec::new();
        write_maze(&mut saved, &loaded.maze, None, Format::named("text"), "").unwrap();
        assert_eq!(
            read(&Source::bytes(saved), &ReadOptions::default())
                .unwrap()
                .maze,
            loaded.maze
        );
    }
}

fn fuzz<T: AsRef<[u8]>>(seeds: &[T]) {
    let setting =
        |name, default| std::env::var(name).map_or(default, |value| value.parse().unwrap());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(setting("LABYRAT_FUZZ_SEED", 0));
    for _ in 0..setting("LABYRAT_FUZZ_ROUNDS", 400) {
        let mut bytes = seeds[random.random_range(0..seeds.len())].as_ref().to_vec();
        for _ in 0..random.random_range(1..5) {
            mutate(&mut bytes, &mut random);
        }
        let options = random_options(&mut random);
        let survived = std::panic::catch_unwind(|| try_reading(&bytes, &options)).is_ok();
        assert!(survived, "{options:?} on \"{}\"", bytes.escape_ascii());
    }
}

#[test]
fn grids_survive_damage() {
    fuzz(&[grids::SEPARATED, grids::SURROUNDED].concat());
}

#[test]
fn a_row_to_wrap_may_be_indented_or_have_a_stray_number_above() {
    for text in ["2 3\n  #  # #\n", "2 x 2 maze\n4\n0 1 0 0\n"] {
        try_reading(text.as_bytes(), &ReadOptions::default());
    }
}

#[test]
fn literals_survive_damage() {
    fuzz(literals::LITERALS);
}

#[test]
fn drawings_survive_damage() {
    fuzz(drawings::DRAWINGS);
}

#[test]
fn rice_boards_survive_damage() {
    fuzz(rice::BOARDS);
}

#[test]
fn micromouse_files_survive_damage() {
    fuzz(&[drawings::maz_file(), drawings::num_file().into_bytes()]);
}

#[test]
fn maps_and_labyrats_own_files_survive_damage() {
    let maze = crate::maze::Maze::sketch(&["E#~.", ".S.#", "##.E"]);
    let written = |name| {
        let mut bytes = Vec::new();
        write_maze(&mut bytes, &maze, None, Format::named(name), "title").unwrap();
        bytes
    };
    fuzz(&["text", "hash", "csv", "json", "map"].map(written));
}

#[test]
fn workbooks_survive_damage() {
    fuzz(&[include_bytes!("../../../docs/examples/formats/sheet.xlsx")]);
}

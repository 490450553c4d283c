//! Plays every level, and holds it to its design.

use std::collections::BTreeSet;

use super::{Challenge, FILES, Level, LevelFile, surprises};
use crate::{
    maze::Progress,
    play::{Action, Par, RicePar, RiceRun, Run},
    rice::Goal,
    text::Language,
};

#[test]
fn every_level_can_be_won_with_three_stars_and_its_surprise_is_real() {
    let mut false_claims = Vec::new();
    for file in FILES.files() {
        let name = file.path().file_stem().unwrap().to_str().unwrap();
        let text = file.contents_utf8().unwrap();
        let level = Level::read(name, text).unwrap_or_else(|error| panic!("{name}: {error}"));
        let mut claims = toml::from_str::<LevelFile>(text).unwrap().surprises;
        assert!(!claims.is_empty(), "{name}");
        match level.challenge {
            Challenge::Maze(puzzle) => {
                let (maze, size) = (&puzzle.maze, puzzle.maze.size());
                assert!(size.rows() <= 15 && size.cols() <= 23, "{name}");
                let par = Par::of(&puzzle, &Progress::default()).unwrap().unwrap();
                println!("{name}: best {}, par {}", par.best.cost, par.cost);
                let mut run = Run::new(puzzle.clone());
                for &step in par.best.path.steps() {
                    run.apply(Action::Step(step));
                }
                assert_eq!(run.score(par.cost).unwrap().stars(), 3, "{name}");
                let oracle = surprises::cheapest(&puzzle, |from, way| {
                    Some(surprises::toll(maze, from.toward(way)))
                });
                assert_eq!(Some(run.cost()), oracle, "{name}");
                claims.retain(|claim| !surprises::holds_in_maze(claim, &puzzle, &par));
            }
            Challenge::Rice(board) => {
                let par = RicePar::of(&board, Goal::Most).unwrap().unwrap();
                println!("{name}: best {}", par.best.total);
                let mut run = RiceRun::new(board.clone(), Goal::Most);
                while let Some(step) = run.hint() {
                    run.apply(Action::Step(step));
                }
                assert_eq!(run.stars(&par), Some(3), "{name}");
                claims.retain(|claim| !surprises::holds_on_board(claim, &board, &par));
            }
        }
        false_claims.extend(claims.iter().map(|claim| format!("{name}: {claim}")));
    }
    assert_eq!(false_claims, Vec::<String>::new());
}

#[test]
fn the_levels_form_five_chapters_and_each_leads_to_the_next() {
    assert_eq!(Level::chapters().count(), 5);
    for chapter in Level::chapters() {
        assert!(chapter.len() >= 5);
        assert!(chapter.iter().zip(1..).all(|(level, n)| level.number == n));
    }
    let played = std::iter::successors(Level::find("slant"), |level| level.next());
    assert_eq!(played.take(100).count(), FILES.files().count());
}

#[test]
fn the_table_has_exactly_the_sentences_of_the_levels() {
    let table = Language::ENGLISH.source();
    let keys = table.lines().filter_map(|line| line.split(' ').next());
    let written: BTreeSet<_> = keys.filter(|key| key.starts_with("level-")).collect();
    let sentences = |level: &'static Level| [level.title(), level.idea(), level.chapter_title()];
    let used = Level::all().iter().flat_map(sentences).map(|m| m.key());
    assert_eq!(written, used.collect());
}

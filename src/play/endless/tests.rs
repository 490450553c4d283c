//! Difficulties, dates and streaks.

use std::collections::BTreeSet;

use super::{Day, Difficulty, Measures};
use crate::{
    maze::{Maze, Progress},
    play::{Puzzle, Shared, Sight},
};

#[test]
fn only_real_turnings_are_decisions() {
    let maze = Maze::sketch(&[
        "S........E",
        "##.##.##.#",
        "##.#####.#",
        "##.#####.#",
        "##...#####",
    ]);
    let errand = Puzzle::new(maze.clone(), Sight::Full).errand();
    let best = errand.best_route(&Progress::default()).unwrap().unwrap();
    let Measures { decisions, depth } = Measures::of(&maze, &best.path);
    assert_eq!((decisions, depth), (2, 5));
}

#[test]
fn each_difficulty_gets_mazes_that_measure_up_to_it() {
    for difficulty in Difficulty::ALL {
        for seed in 0..10 {
            let pick = difficulty.pick(seed);
            assert_eq!(difficulty.miss(pick.measures), 0, "{pick:?}");
            assert_eq!(pick.recipe.build().unwrap(), *pick.puzzle.maze);
        }
    }
}

#[test]
fn the_daily_mazes_never_change() {
    let week = (20_458..20_465).map(|day| {
        let pick = Day(day).pick();
        let shared = Shared {
            puzzle: pick.puzzle,
            recipe: Some(pick.recipe),
            ghost: None,
        };
        format!("{} {}", Day(day), shared.code().unwrap())
    });
    assert_eq!(week.collect::<Vec<_>>(), ["GOLDEN"]);
}

#[test]
fn days_are_written_as_dates() {
    let dates = [0, 11_016, 20_453, 47_541].map(|day| Day(day).to_string());
    assert_eq!(
        dates,
        ["1970-01-01", "2000-02-29", "2025-12-31", "2100-03-01"]
    );
}

#[test]
fn a_streak_lasts_until_a_day_is_missed() {
    let won = BTreeSet::from([1, 3, 4, 5].map(Day));
    let streaks = [0, 1, 2, 3, 5, 6, 7].map(|today| Day(today).streak(&won));
    assert_eq!(streaks, [0, 1, 1, 1, 3, 3, 0]);
}

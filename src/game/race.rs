//! Solvers side by side on one maze, in step, and the player too if they enter.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Game,
    board::{MazeScene, Scene, Shape, Track},
    explorer::Pose,
    palette::Palette,
    playback::{Motion, Reel},
    screen::{Dialog, Mode},
};
use crate::{
    play::{Action, Puzzle, Run, Sight, Status},
    solve::{Solver, Timeline},
    text::msg,
};

/// Each solver keeps marks of its own, and each pane is small.
const MOST_TILES: usize = 1025 * 1025;
pub(super) const FIELD: std::ops::RangeInclusive<usize> = 2..=4;

#[derive(Resource, Default)]
pub(super) struct Racecourse(pub Option<Race>);

pub(super) struct Race {
    pub racers: Vec<Racer>,
    pub player: Option<Run>,
}

pub(super) struct Racer {
    pub timeline: Timeline,
    /// The path found, and its cost.
    pub path: Option<(Track, f64)>,
}

impl Race {
    pub fn scenes<'a>(&'a self, palette: &'a Palette) -> Vec<Box<dyn Scene + 'a>> {
        let racers = self
            .racers
            .iter()
            .map(|Racer { timeline, path }| MazeScene {
                search: Some(timeline),
                path: path
                    .as_ref()
                    .filter(|_| timeline.is_finished())
                    .map(|(track, _)| track),
                pins: vec![(
                    Shape::Rat,
                    timeline.head(),
                    bevy_egui::egui::Color32::WHITE,
                    timeline.facing(),
                )],
                ..MazeScene::new(timeline.maze(), palette)
            });
        let player = self.player.iter().map(|run| MazeScene {
            run: Some(run),
            ..MazeScene::new(run.maze(), palette)
        });
        racers
            .chain(player)
            .map(|scene| Box::new(scene) as _)
            .collect()
    }

    pub fn pose(&self) -> Option<Pose> {
        let run = self.player.as_ref()?;
        Some(Pose {
            pane: self.racers.len(),
            ..Pose::rat(run.position(), run.facing())
        })
    }
}

impl Reel for Race {
    fn position(&self) -> u64 {
        self.racers
            .iter()
            .map(|racer| racer.timeline.position())
            .max()
            .unwrap_or(0)
    }

    fn extent(&self) -> (u64, bool) {
        let timelines = || self.racers.iter().map(|racer| &racer.timeline);
        let furthest = timelines().map(Timeline::known_length).max().unwrap_or(0);
        (
            furthest,
            timelines().all(|timeline| timeline.length().is_some()),
        )
    }

    fn seek(&mut self, target: u64) {
        for racer in &mut self.racers {
            racer.timeline.seek(target);
        }
    }

    fn work(&mut self) -> bool {
        let mut busy = false;
        for Racer { timeline, path } in &mut self.racers {
            busy |= timeline.is_busy() && !timeline.resume();
            if path.is_none() {
                let found = timeline.outcome().and_then(|outcome| outcome.path());
                let maze = timeline.maze();
                *path =
                    found.map(|found| (Track::new(found.clone(), maze.size()), found.cost(maze)));
            }
        }
        busy
    }
}

impl Game<'_> {
    /// Lines up the solvers named in the settings. They wait for the starting key.
    pub(super) fn line_up_race(&mut self) {
        let maze = Arc::clone(&self.walk.run.puzzle().maze);
        if maze.size().tiles() > MOST_TILES {
            return self.open(Dialog::Problem(msg!("race-too-large", most = MOST_TILES)));
        }
        let options = self.search_options(None);
        let racers = self.race_field().into_iter().map(|solver| Racer {
            timeline: Timeline::new(solver, Arc::clone(&maze), &options),
            path: None,
        });
        let racers = racers.collect();
        let player =
            (self.preferences.race_yourself).then(|| Run::new(Puzzle::new(maze, Sight::Full)));
        self.enter(Mode::Race);
        self.race.0 = Some(Race { racers, player });
    }

    pub(super) fn race_field(&self) -> Vec<&'static Solver> {
        let named = self
            .preferences
            .racers
            .iter()
            .filter_map(|name| name.parse().ok());
        let field: Vec<_> = named.take(*FIELD.end()).collect();
        if FIELD.contains(&field.len()) {
            field
        } else {
            vec![Solver::DFS, Solver::BFS]
        }
    }

    /// The player's first step starts the solvers too.
    pub(super) fn act_in_race(&mut self, action: Action) {
        let Some(race) = &mut self.race.0 else { return };
        let is_start = race.position() == 0;
        let Some(run) = race
            .player
            .as_mut()
            .filter(|run| run.status() == Status::Playing)
        else {
            return;
        };
        let (event, moves) = (run.apply(action), run.moves());
        self.announce(event, moves);
        if is_start {
            self.playback.set(Motion::Forward);
        }
    }
}

//! Auto mode: the resource that holds the search, with its explicit stack.

mod controls;
mod search;

use bevy::prelude::*;
pub(super) use search::{Finding, Search};

use super::{Game, Phase, board::MazeScene, board::Shape, job::POLL, pacing::Pacing, sound::Cue};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solver>().add_systems(
        Update,
        tend.in_set(Phase::Advance).after(super::playback::advance),
    );
}

/// The search being watched. Playback advances it each tick.
#[derive(Resource, Default)]
pub(super) struct Solver(pub Option<Search>);

/// Collects what has been worked out in the background, and marks the end of the search.
fn tend(mut game: Game, mut pacing: ResMut<Pacing>, mut was_finished: Local<bool>) {
    let scouts = game.preferences.lab;
    let Some(search) = &mut game.solver.0 else {
        *was_finished = false;
        return;
    };
    let changed = search.tend(scouts);
    if search.has_jobs() {
        pacing.wake_in(POLL);
    }
    let found = search
        .timeline
        .outcome()
        .map(|outcome| outcome.path().is_some());
    if let (false, Some(found)) = (
        std::mem::replace(&mut *was_finished, found.is_some()),
        found,
    ) {
        game.cue(if found { Cue::Nibble } else { Cue::Lose });
    }
    if changed {
        game.screen.revision += 1;
        pacing.keep_moving();
    }
}

impl Game<'_> {
    pub(super) fn search_scene(&self) -> Option<MazeScene<'_>> {
        let (search, palette) = (self.solver.0.as_ref()?, self.palette());
        let timeline = &search.timeline;
        let mut scene = MazeScene {
            run: Some(&self.walk.run),
            search: Some(timeline),
            fog: search.fog.as_ref().map(|fog| (fog, timeline.head())),
            path: search.finding().map(|finding| &finding.track),
            ..MazeScene::new(timeline.maze(), palette)
        };
        scene.pin(
            Shape::Frame,
            self.screen.pointed.filter(|_| self.preferences.lab),
            palette.guide,
        );
        Some(scene)
    }
}

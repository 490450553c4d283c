//! Watching a search. [`LiveSearch`] is the resource that holds it, with its explicit stack, and
//! playback advances it each tick.

mod actions;
mod debugger;
mod ending;
mod panel;
mod search;

use bevy::prelude::*;
pub(crate) use search::LiveSearch;

use crate::game::{
    Phase,
    activity::Activity,
    board::{Cast, DrawBoard, MazeScene, Pointed, Pose, Shape},
    input::{Handling, Tab},
    intent::{Command, Intents, Register},
    platform::{PROGRESS_TICK, Pacing, Preferences, sound::Cue},
    playback::{Reel, Stepping},
    table::Side,
    ui::Slot,
};

pub(super) fn plugin(app: &mut App) {
    app.during(Activity::Watch)
        .shows(Side::Maze)
        .plays_reel::<LiveSearch>()
        .quizzes::<LiveSearch>()
        .each_frame(Phase::Advance, collect_work.after(Stepping))
        .each_frame(Phase::Draw, draw)
        .panel(Slot::Side, panel::show)
        .panel(Slot::Left, debugger::show)
        .panel(Slot::Bottom, debugger::transport)
        .panel(Slot::OverBoard, panel::over_board);
    app.add_plugins(actions::plugin);
}

/// Collects what has been worked out in the background, and marks the end of the search.
fn collect_work(
    (mut search, preferences): (ResMut<LiveSearch>, Res<Preferences>),
    (mut pacing, mut intents): (ResMut<Pacing>, ResMut<Intents>),
) {
    let found = search.outcome().map(|outcome| outcome.path().is_some());
    let was_finished = std::mem::replace(&mut search.was_finished, found.is_some());
    let cue = found
        .filter(|_| !was_finished)
        .map(|found| if found { Cue::Nibble } else { Cue::Lose });
    if search.collect_work(preferences.lab) || cue.is_some() {
        pacing.note_change();
    }
    intents.push_all(cue);
    if search.sprint().is_some() {
        pacing.wake_in(PROGRESS_TICK);
    }
}

fn draw(
    (search, pointed, preferences): (Res<LiveSearch>, Res<Pointed>, Res<Preferences>),
    table: Res<crate::game::table::Table>,
    mut handling: ResMut<Handling>,
    mut board: DrawBoard,
) {
    let (timeline, palette) = (&search.timeline, board.palette());
    handling.tab = Tab::Watch;
    handling.thumb = if search.is_at_end() {
        Command::Retry
    } else {
        Command::Pause
    };
    let mut scene = MazeScene {
        lattice: table.lattice(&preferences),
        run: Some(&search.run),
        search: (!search.has_skipped()).then_some(timeline),
        fog: search.fog.as_ref().map(|fog| (fog, timeline.head())),
        path: search.finding().map(|finding| &finding.track),
        ..MazeScene::new(timeline.maze(), palette)
    };
    scene.pin(
        Shape::Frame,
        pointed.0.filter(|_| preferences.lab),
        palette.guide,
    );
    board.show(
        &[&scene],
        Cast::of(Pose::rat(search.head(), timeline.facing())),
    );
}

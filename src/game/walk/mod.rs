//! The player's run through the maze on the table.

mod help;
mod moves;
mod rating;
mod sharing;
mod sight;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use bevy::{prelude::*, window::PrimaryWindow};
pub(super) use rating::Rating;

use super::{
    Game, Phase,
    board::{MazeScene, Shape, Track},
    explorer::Pose,
    job::Job,
    pacing::Pacing,
    screen::Mode,
    start::Wishes,
    tasks::Kind,
};
use crate::{
    maze::{Direction, Maze, Moves},
    play::{Action, BuiltIn, Ghost, Puzzle, Run, Score, Sight, Status},
    store::Origin,
    text::Message,
};

pub(super) fn plugin(app: &mut App) {
    let first = Puzzle::new(BuiltIn::Textbook.maze(), Sight::Full);
    app.insert_resource(Walk::new(
        Run::new(first),
        Origin::BuiltIn(BuiltIn::Textbook),
    ))
    .add_systems(Update, moves::pace_strides.in_set(Phase::Input))
    .add_systems(Update, (run_clock, rating::collect).in_set(Phase::Advance));
}

#[derive(Resource)]
pub(super) struct Walk {
    pub run: Run,
    pub origin: Origin,
    /// One line on what this maze is about.
    pub idea: Option<Message>,
    /// What was inferred or adjusted in reading or making it.
    pub notes: Vec<Message>,
    /// Par and the best route, once they have been worked out.
    pub rating: Option<Rating>,
    rating_job: Option<Job<Option<Rating>>>,
    /// The score of a win, and whether it broke a record.
    pub result: Option<(Score, bool)>,
    /// The run that came with a share code.
    pub rival: Option<Ghost>,
    ghost: Option<Ghost>,
    solution: Option<Track>,
    hint: Option<Direction>,
    /// The rest of a walk to a click or along a corridor.
    pub queue: VecDeque<Action>,
    /// The direction of the last action, if that was a bump.
    pub bumped: Option<Direction>,
    pub wishes: Wishes,
}

impl Walk {
    fn new(run: Run, origin: Origin) -> Self {
        Self {
            run,
            idea: Game::level_of(&origin).map(crate::play::Level::idea),
            origin,
            notes: Vec::new(),
            rating: None,
            rating_job: None,
            result: None,
            rival: None,
            ghost: None,
            solution: None,
            hint: None,
            queue: VecDeque::new(),
            bumped: None,
            wishes: Wishes::default(),
        }
    }

    pub fn is_being_rated(&self) -> bool {
        self.rating_job.is_some()
    }

    /// Whether the sight and the move rule are part of the challenge, and not the player's to pick.
    pub fn has_set_rules(&self) -> bool {
        matches!(self.origin, Origin::Level(_) | Origin::Daily(_))
    }
}

impl Game<'_> {
    pub(super) fn set_maze(
        &mut self,
        maze: impl Into<Arc<Maze>>,
        origin: Origin,
        notes: Vec<Message>,
    ) {
        self.set_puzzle(Puzzle::new(maze, self.chosen_sight()), origin);
        self.walk.notes = notes;
    }

    pub(super) fn set_puzzle(&mut self, puzzle: Puzzle, origin: Origin) {
        self.take_up(Run::new(puzzle), origin);
        self.save_session();
        self.grant_wishes();
    }

    /// Puts a run on the table, in place of all that belonged to the last one.
    pub(super) fn take_up(&mut self, run: Run, origin: Origin) {
        self.tasks.cancel(Kind::Board);
        self.enter(Mode::Walk);
        self.files.current = None;
        self.view.fit();
        let wishes = std::mem::take(&mut self.walk.wishes);
        let walk = Walk {
            wishes,
            ..Walk::new(run, origin)
        };
        super::job::discard(Some(std::mem::replace(&mut *self.walk, walk)));
        self.rate();
    }

    /// Starts again on the same board.
    pub(super) fn retry(&mut self) {
        if self.on_rice() {
            return self.retry_pig();
        }
        let mut puzzle = self.walk.run.puzzle().clone();
        if !self.walk.has_set_rules() {
            puzzle.sight = self.walk.run.fog().sight();
        }
        self.restart_with(puzzle);
    }

    /// Starts again on the same maze, perhaps under other rules.
    fn restart_with(&mut self, puzzle: Puzzle) {
        let old = self.walk.run.puzzle();
        let same = Arc::ptr_eq(&puzzle.maze, &old.maze) && puzzle.sight == old.sight;
        self.enter(Mode::Walk);
        let walk = &mut *self.walk;
        walk.run = Run::new(puzzle);
        (walk.result, walk.solution, walk.hint, walk.bumped) = (None, None, None, None);
        if same {
            self.settle();
        } else {
            self.rate();
        }
        self.save_session();
    }

    pub(super) fn set_moves(&mut self, moves: Moves) {
        if self.walk.has_set_rules() || self.walk.run.maze().moves() == moves {
            return;
        }
        let mut puzzle = self.walk.run.puzzle().clone();
        Arc::make_mut(&mut puzzle.maze).set_moves(moves);
        self.preferences.recipe.moves = moves;
        self.walk.rival = None;
        self.restart_with(puzzle);
    }

    pub(super) fn walk_scene(&self) -> MazeScene<'_> {
        let (walk, run, palette) = (&*self.walk, &self.walk.run, self.palette());
        let won = run.status() == Status::Won;
        let best = walk.rating.as_ref().and_then(|rating| rating.best.as_ref());
        let mut scene = MazeScene {
            run: Some(run),
            fog: (run.fog().sight().is_blind() && !won).then(|| (run.fog(), run.position())),
            guide: if won { best } else { walk.solution.as_ref() },
            ..MazeScene::new(run.maze(), palette)
        };
        if let Some(way) = walk.hint {
            let next = run.position().toward(way);
            scene.pins.push((Shape::Chevron, next, palette.guide, way));
            scene.pin(Shape::Frame, [next], palette.guide);
        }
        scene
    }

    pub(super) fn ghost_pose(&self) -> Option<Pose> {
        let run = &self.walk.run;
        let racing = self.screen.mode == Mode::Walk && run.status() == Status::Playing;
        let ghost = self
            .walk
            .ghost
            .as_ref()
            .filter(|_| racing && self.preferences.show_ghost)?;
        let (cell, facing) = ghost.at(run.elapsed());
        // A ghost in the dark would give the way away.
        (run.moves() > 0 && run.fog().knows(cell)).then(|| Pose::rat(cell, facing))
    }
}

fn run_clock(
    mut game: Game,
    mut pacing: ResMut<Pacing>,
    mut was_running: Local<bool>,
    window: Query<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
) {
    let attending = window.iter().all(|window| window.focused) && game.screen.dialog.is_none();
    let game = &mut game;
    let run = match game.screen.mode {
        Mode::Walk => Some(&mut game.walk.run),
        Mode::Race => game.race.0.as_mut().and_then(|race| race.player.as_mut()),
        _ => None,
    };
    let run = run.filter(|run| run.status() == Status::Playing && run.moves() > 0);
    let running = attending && run.is_some();
    // The time since the last frame was spent as that frame left things.
    let counts = std::mem::replace(&mut *was_running, running);
    let Some(run) = run else { return };
    if counts {
        run.tick(time.delta());
    }
    let elapsed = run.elapsed();
    if running && game.preferences.show_timer {
        pacing.wake_in(
            Duration::from_secs(1)
                .saturating_sub(Duration::from_nanos(elapsed.subsec_nanos().into())),
        );
    }
    if running
        && game.preferences.show_ghost
        && game
            .walk
            .ghost
            .as_ref()
            .is_some_and(|ghost| elapsed <= ghost.time())
    {
        pacing.wake_in(Ghost::TICK / 2);
    }
}

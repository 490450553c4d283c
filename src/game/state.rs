//! The game's resources in one bundle, and what each mode makes of them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    board::{Scene, View},
    building::Building,
    editor::Workshop,
    explorer::Pose,
    files::Files,
    palette::Palette,
    pig::Pig,
    playback::{Playback, Reel},
    quiz::Quizzing,
    race::Racecourse,
    review::Review,
    saves::{Preferences, Saves},
    screen::{Mode, Screen},
    solver::Solver,
    tasks::Tasks,
    walk::Walk,
};
use crate::{
    maze::{Cell, Maze, Moves},
    play::Status,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<Tasks>()
        .init_resource::<Pig>()
        .init_resource::<Racecourse>()
        .init_resource::<Building>()
        .init_resource::<Quizzing>()
        .init_resource::<Review>();
}

/// Each feature adds its own methods to this. Panels get it read-only, as their model.
#[derive(SystemParam)]
pub(super) struct Game<'w> {
    pub screen: ResMut<'w, Screen>,
    pub view: ResMut<'w, View>,
    pub preferences: ResMut<'w, Preferences>,
    pub saves: ResMut<'w, Saves>,
    pub tasks: ResMut<'w, Tasks>,
    pub walk: ResMut<'w, Walk>,
    pub solver: ResMut<'w, Solver>,
    pub playback: ResMut<'w, Playback>,
    pub race: ResMut<'w, Racecourse>,
    pub building: ResMut<'w, Building>,
    pub pig: ResMut<'w, Pig>,
    pub workshop: ResMut<'w, Workshop>,
    pub files: ResMut<'w, Files>,
    pub quiz: ResMut<'w, Quizzing>,
    pub review: ResMut<'w, Review>,
}

impl Game<'_> {
    pub fn palette(&self) -> &'static Palette {
        Palette::of(self.preferences.theme)
    }

    /// What to draw: one scene, or one for each runner in a race.
    pub fn scenes(&self) -> Vec<Box<dyn Scene + '_>> {
        let palette = self.palette();
        let scene: Option<Box<dyn Scene>> = match self.screen.mode {
            Mode::Walk => None,
            Mode::Race => match &self.race.0 {
                Some(race) => return race.scenes(palette),
                None => None,
            },
            Mode::Watch => self.search_scene().map(|scene| Box::new(scene) as _),
            Mode::Build => self
                .building
                .0
                .as_ref()
                .map(|site| Box::new(site.scene(palette)) as _),
            Mode::Pig | Mode::Table => Some(Box::new(self.rice_scene())),
            Mode::Edit => self.editor_scene(),
            Mode::Import => self.import_scene().map(|scene| Box::new(scene) as _),
            Mode::Review { .. } => self.review_scene(),
        };
        vec![scene.unwrap_or_else(|| Box::new(self.walk_scene()))]
    }

    /// Where the explorer stands, if this mode has one.
    pub fn pose(&self) -> Option<Pose> {
        let run = &self.walk.run;
        match self.screen.mode {
            Mode::Walk => Some(Pose::rat(run.position(), run.facing())),
            Mode::Watch => self.solver.0.as_ref().map(super::solver::Search::pose),
            Mode::Race => self.race.0.as_ref()?.pose(),
            Mode::Pig | Mode::Table => self.pig_pose(),
            Mode::Edit | Mode::Import => self.maze().map(Self::pose_at_entrance),
            Mode::Build | Mode::Review { .. } => None,
        }
    }

    fn pose_at_entrance(maze: &Maze) -> Pose {
        Pose::rat(maze.start(), crate::maze::Direction::East)
    }

    /// The tile that the camera keeps in view.
    pub fn subject(&self) -> Option<Cell> {
        match self.screen.mode {
            Mode::Edit | Mode::Import => Some(self.screen.cursor),
            Mode::Review { .. } => self.review.0.as_ref()?.fault,
            _ => self.pose().map(|pose| pose.cell),
        }
    }

    /// The maze on screen, unless that is a rice board.
    pub fn maze(&self) -> Option<&Maze> {
        match self.screen.mode {
            _ if self.on_rice() => None,
            Mode::Edit => self.workshop.0.as_ref()?.maze().map(|maze| &**maze),
            Mode::Import => self.files.import.as_ref()?.preview.as_ref(),
            _ => Some(self.walk.run.maze()),
        }
    }

    pub fn on_rice(&self) -> bool {
        match self.screen.mode {
            Mode::Pig | Mode::Table | Mode::Review { rice: true } => true,
            Mode::Edit => self
                .workshop
                .0
                .as_ref()
                .is_some_and(|bench| bench.maze().is_none()),
            _ => false,
        }
    }

    pub fn has_diagonals(&self) -> bool {
        let walks = matches!(self.screen.mode, Mode::Walk | Mode::Race);
        walks && self.walk.run.maze().moves() != Moves::Four
    }

    /// Whether digit keys are typing a rice board's numbers.
    pub fn takes_digits(&self) -> bool {
        self.screen.mode == Mode::Edit && self.on_rice() && self.screen.dialog.is_none()
    }

    /// Whether a result is showing.
    pub fn is_over(&self) -> bool {
        match self.screen.mode {
            Mode::Walk => self.walk.run.status() != Status::Playing,
            Mode::Pig => self.pig.run.status() != Status::Playing,
            _ => self.reel().is_some_and(Reel::is_at_end),
        }
    }
}

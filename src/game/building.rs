//! Watching a generator make its maze.

use bevy::prelude::*;

use super::{
    Game,
    board::{MazeScene, Shape},
    palette::Palette,
    playback::{Motion, Reel},
    screen::Mode,
    tasks::Kind,
};
use crate::{
    generate::{Construction, Recipe},
    text::msg,
};

#[derive(Resource, Default)]
pub(super) struct Building(pub Option<Site>);

pub(super) struct Site {
    pub recipe: Recipe,
    construction: Construction,
}

impl Site {
    pub fn scene<'a>(&'a self, palette: &'a Palette) -> MazeScene<'a> {
        let mut scene = MazeScene::new(self.construction.maze(), palette);
        let working = self.construction.working().filter(|_| !self.is_at_end());
        scene.pin(Shape::Pad, working, palette.path);
        scene.pin(Shape::Frame, working, palette.star);
        scene
    }
}

impl Reel for Site {
    fn position(&self) -> u64 {
        self.construction.position() as u64
    }

    fn extent(&self) -> (u64, bool) {
        (self.construction.step_count() as u64, true)
    }

    fn seek(&mut self, target: u64) {
        let target = usize::try_from(target).unwrap_or(usize::MAX);
        self.construction.seek(target).for_each(drop);
    }
}

impl Game<'_> {
    pub(super) fn watch_building(&mut self, recipe: Recipe) {
        self.start(
            (Kind::Board, msg!("task-generating"), Some(recipe.size)),
            move |progress| {
                let construction = Construction::record(&recipe, progress)?;
                Ok(Site {
                    recipe,
                    construction,
                })
            },
            |game, site| {
                game.enter(Mode::Build);
                game.building.0 = Some(site);
                game.playback.set(Motion::Forward);
            },
        );
    }
}

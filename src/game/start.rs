//! What is on the table when the game opens.

use bevy::prelude::*;

use super::{
    Game,
    files::Reading,
    intent::{Choice, RiceRecipe},
    screen::Mode,
};
use crate::{
    format::{ReadOptions, Source},
    generate::Recipe,
    play::{Level, Sight, Status},
    store::{Attempt, Origin, Session, Settings},
    text::msg,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Launch>().add_systems(Startup, begin);
}

/// What the command line asked for. With nothing, the last run is resumed.
#[derive(Resource, Clone, Default)]
pub(crate) struct Launch {
    pub source: Option<Source>,
    pub options: ReadOptions,
    pub mode: Option<Start>,
    pub blind: Option<Sight>,
    pub seed: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    Manual,
    Auto,
    Rice,
}

fn begin(mut game: Game, launch: Res<Launch>) {
    let rice = launch.mode == Some(Start::Rice);
    // The saved run goes on the table first, so that it is still there if the file is bad.
    match game.saves.store.load_session() {
        Some(session) => game.resume(session),
        None => game.rate(),
    }
    if game.recover_draft() {
        game.toast(msg!(
            "toast-draft",
            key = super::input::Command::Edit.key_name(&game.preferences)
        ));
    }
    match launch.mode {
        Some(Start::Rice) => game.enter(Mode::Pig),
        Some(Start::Manual | Start::Auto) => game.enter(Mode::Walk),
        None => {}
    }
    game.walk.wishes = Wishes {
        blind: launch.blind,
        auto: launch.mode == Some(Start::Auto),
    };
    match (&launch.source, launch.seed) {
        (Some(source), _) => {
            let reading = if rice { Reading::Rice } else { Reading::Detect };
            game.read(source.clone(), launch.options.clone(), reading);
        }
        (None, Some(seed)) if rice => game.play(Choice::Rice(RiceRecipe {
            seed,
            ..game.pig.recipe
        })),
        (None, Some(seed)) => {
            // Not the player's own recipe: one seed must be one maze for a whole class.
            let mut recipe = Recipe {
                seed,
                ..Settings::default().recipe
            };
            recipe.moves = launch.options.moves.unwrap_or(recipe.moves);
            game.play(Choice::Recipe(recipe));
        }
        (None, None) => {
            if let Some(moves) = launch.options.moves {
                game.set_moves(moves);
            }
            game.grant_wishes();
        }
    }
}

/// What the command line wants of the first maze, once that has loaded.
#[derive(Default)]
pub(super) struct Wishes {
    blind: Option<Sight>,
    pub auto: bool,
}

impl Game<'_> {
    fn resume(&mut self, Session { attempt, origin }: Session) {
        let status = match attempt {
            Attempt::Maze(run) => {
                self.take_up(*run, origin.clone());
                self.walk.run.status()
            }
            Attempt::Rice(run) => {
                self.rate();
                self.take_up_rice(*run, origin.clone());
                self.pig.run.status()
            }
        };
        match &origin {
            Origin::File(path) => self.remember_file(Source::file(path), ReadOptions::default()),
            Origin::Code(code) => self.recover_rival(code.clone()),
            _ => {}
        }
        // The game opens onto something to play, not onto yesterday's result.
        if status == Status::Won {
            match Self::level_of(&origin).and_then(Level::next) {
                Some(next) => self.play(Choice::Level(&next.id)),
                None => self.retry(),
            }
        }
    }

    pub(super) fn grant_wishes(&mut self) {
        let wishes = std::mem::take(&mut self.walk.wishes);
        if self.screen.mode != Mode::Walk {
            return;
        }
        if let Some(sight) = wishes.blind {
            self.preferences.blind = sight;
            self.set_sight(sight);
        }
        if wishes.auto {
            self.start_search();
        }
    }
}

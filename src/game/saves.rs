//! Loads what was stored, and keeps it up to date as the game goes on.

use std::time::Duration;

use bevy::{diagnostic::FrameCount, prelude::*};

use super::{
    Game,
    pacing::Pacing,
    screen::{Dialog, Mode},
};
use crate::store::{Recent, Records, Settings, Store};

/// Expects a [`Saves`] resource, since only the caller knows where the store is.
pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Saves>().store.load();
    app.insert_resource(Preferences(settings))
        .add_systems(PostUpdate, keep);
}

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Preferences(pub Settings);

#[derive(Resource)]
pub(super) struct Saves {
    pub store: Store,
    pub records: Records,
    pub recent: Recent,
    /// A save has been queued since the store was last asked how it went.
    unconfirmed: bool,
}

impl Saves {
    pub fn new(store: Store) -> Self {
        Self {
            records: store.load(),
            recent: store.load(),
            store,
            unconfirmed: false,
        }
    }

    pub fn change_records<T>(&mut self, change: impl FnOnce(&mut Records) -> T) -> T {
        let result = change(&mut self.records);
        self.store.save(self.records.clone());
        self.unconfirmed = true;
        result
    }
}

impl Game<'_> {
    /// Saves the run that the player is on, to resume it at the next start.
    pub(super) fn save_session(&mut self) {
        if matches!(self.screen.mode, Mode::Pig | Mode::Table) {
            self.saves
                .store
                .save_rice_run(&self.pig.run, &self.pig.origin);
        } else {
            self.saves.store.save_run(&self.walk.run, &self.walk.origin);
        }
        self.saves.unconfirmed = true;
    }
}

fn keep(
    mut game: Game,
    mut stored: Local<Option<Settings>>,
    mut pacing: ResMut<Pacing>,
    frames: Res<FrameCount>,
) {
    let settings = &game.preferences.0;
    if stored.get_or_insert_with(|| settings.clone()) != settings {
        game.saves.store.save(settings.clone());
        *stored = Some(settings.clone());
        game.saves.unconfirmed = true;
    }
    if std::mem::take(&mut game.saves.unconfirmed) {
        pacing.wake_in(Duration::from_millis(500));
    }
    for notice in game.saves.store.take_notices() {
        // What was found wrong at the start concerns the player's progress, and must be read.
        if frames.0 == 0 && game.screen.dialog.is_none() {
            game.open(Dialog::Problem(notice));
        } else {
            game.toast(notice);
        }
        pacing.keep_moving();
    }
}

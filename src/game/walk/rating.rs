//! Par, worked out in the background, and the records that a win sets.

use bevy::prelude::*;

use crate::{
    game::{
        Game,
        board::Track,
        job::{Job, POLL},
        pacing::Pacing,
    },
    play::{Par, Status},
    store::{Origin, RecordKey},
};

/// On a larger maze par is costly, and nobody may ever finish, so it waits until they do.
const MOST_TILES_RATED_AHEAD: usize = 1 << 20;

pub(in crate::game) struct Rating {
    /// `None` if there is no path.
    pub par: Option<Par>,
    pub best: Option<Track>,
    pub key: RecordKey,
}

pub(super) fn collect(mut game: Game, mut pacing: ResMut<Pacing>) {
    if let Some(rating) = Job::finish(&mut game.walk.rating_job) {
        game.walk.rating = rating;
        game.settle();
        game.screen.revision += 1;
        pacing.keep_moving();
    } else if game.walk.is_being_rated() {
        pacing.wake_in(POLL);
    }
}

impl Game<'_> {
    /// Forgets the old par, and starts on this puzzle's.
    pub(in crate::game) fn rate(&mut self) {
        (self.walk.rating, self.walk.rating_job, self.walk.ghost) = (None, None, None);
        self.settle();
    }

    /// Does whatever is now due: working out par, finding the ghost, recording a win.
    pub(super) fn settle(&mut self) {
        let walk = &mut *self.walk;
        let Some(rating) = &walk.rating else {
            let (puzzle, size) = (walk.run.puzzle().clone(), walk.run.maze().size());
            let is_due =
                size.tiles() <= MOST_TILES_RATED_AHEAD || walk.run.status() != Status::Playing;
            if is_due && walk.rating_job.is_none() {
                walk.rating_job = Some(Job::spawn(move |progress| {
                    let par = Par::of(&puzzle, progress).ok()?;
                    let best = par
                        .as_ref()
                        .map(|par| Track::new(par.best.path.clone(), size));
                    Some(Rating {
                        par,
                        best,
                        key: RecordKey::of(&puzzle),
                    })
                }));
            }
            return;
        };
        let own_best = || self.saves.records.ghost(&rating.key, walk.run.puzzle());
        walk.ghost = walk.rival.clone().or_else(own_best);
        let score = rating.par.as_ref().and_then(|par| walk.run.score(par.cost));
        let Some(score) = score.filter(|_| walk.result.is_none()) else {
            return;
        };
        let is_record = self.saves.change_records(|records| {
            match (Self::level_of(&walk.origin), &walk.origin) {
                (Some(level), _) => records.add_level(level, score.stars()),
                (_, Origin::Daily(day)) => records.add_day(*day),
                _ => {}
            }
            let had_one = records.best(&rating.key).is_some();
            records.add_run(rating.key.clone(), score, &walk.run.ghost()) && had_one
        });
        walk.result = Some((score, is_record));
    }
}

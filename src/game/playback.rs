//! One set of controls for all that plays step by step: a search, a race, a generator, the table.

use std::time::Duration;

use bevy::prelude::*;

use super::{Game, Phase, input::Command, pacing::Pacing, screen::Mode};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>()
        .add_systems(Update, advance.in_set(Phase::Advance));
}

/// Steps a second. One past the last is instant.
pub(super) const SPEEDS: [u32; 11] = [1, 2, 4, 8, 15, 30, 60, 150, 500, 3000, 50_000];

/// Something with numbered steps that can be moved to any of them.
pub(super) trait Reel {
    fn position(&self) -> u64;

    /// The last step known so far, and whether it is the end.
    fn extent(&self) -> (u64, bool);

    /// Moves to a step, or to the end if that comes first. It may take several frames.
    fn seek(&mut self, target: u64);

    /// Works on for a few milliseconds. Returns whether it is still on its way.
    fn work(&mut self) -> bool {
        false
    }

    fn is_at_end(&self) -> bool {
        self.extent() == (self.position(), true)
    }
}

#[derive(Resource, Default)]
pub(super) struct Playback {
    pub motion: Motion,
    /// The part of a step that earlier frames have earned.
    owed: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Motion {
    #[default]
    Paused,
    Forward,
    Backward,
}

impl Playback {
    pub fn set(&mut self, motion: Motion) {
        (self.motion, self.owed) = (motion, 1.0);
    }
}

impl Game<'_> {
    pub(super) fn reel(&self) -> Option<&dyn Reel> {
        Some(match self.screen.mode {
            Mode::Watch => self.solver.0.as_ref()?,
            Mode::Race => self.race.0.as_ref()?,
            Mode::Build => self.building.0.as_ref()?,
            Mode::Table => self.pig.table.as_ref()?,
            _ => return None,
        })
    }

    fn reel_mut(&mut self) -> Option<&mut dyn Reel> {
        Some(match self.screen.mode {
            Mode::Watch => self.solver.0.as_mut()?,
            Mode::Race => self.race.0.as_mut()?,
            Mode::Build => self.building.0.as_mut()?,
            Mode::Table => self.pig.table.as_mut()?,
            _ => return None,
        })
    }

    /// Pauses, and moves to a step.
    pub(super) fn seek(&mut self, target: u64) {
        self.quiz.0 = None;
        self.playback.set(Motion::Paused);
        if let Some(reel) = self.reel_mut() {
            reel.seek(target);
        }
    }

    pub(super) fn control_playback(&mut self, command: Command) {
        let Some((position, at_end)) = self.reel().map(|r| (r.position(), r.is_at_end())) else {
            return;
        };
        let (speed, motion) = (
            self.preferences.speed.min(SPEEDS.len()),
            self.playback.motion,
        );
        self.quiz
            .0
            .take_if(|_| matches!(command, Command::Pause | Command::Reverse));
        match command {
            Command::Pause if motion != Motion::Paused => self.playback.set(Motion::Paused),
            Command::Pause => {
                if at_end {
                    self.seek(0);
                }
                self.playback.set(Motion::Forward);
            }
            Command::Reverse if motion == Motion::Backward => self.playback.set(Motion::Paused),
            Command::Reverse => self.playback.set(Motion::Backward),
            Command::StepForward => self.seek(position + 1),
            Command::StepBack | Command::Undo => self.seek(position.saturating_sub(1)),
            Command::ToStart => self.seek(0),
            Command::ToEnd => self.seek(u64::MAX),
            Command::Slower => self.preferences.speed = speed.saturating_sub(1),
            Command::Faster => self.preferences.speed = (speed + 1).min(SPEEDS.len()),
            _ => {}
        }
    }
}

pub(super) fn advance(mut game: Game, mut pacing: ResMut<Pacing>, time: Res<Time<Real>>) {
    let speed = SPEEDS
        .get(game.preferences.speed)
        .map(|&speed| f64::from(speed));
    let waits = game.screen.dialog.is_some();
    let (motion, mut owed) = (game.playback.motion, game.playback.owed);
    let Some(reel) = game.reel_mut() else { return };
    let (before, was_at_end) = (reel.position(), reel.is_at_end());
    let busy = reel.work();
    let playing = motion != Motion::Paused && !waits;
    if playing && !busy {
        // The wait for the next slow step is slept through, so this is real time, not frame time.
        owed += speed.map_or(f64::INFINITY, |speed| {
            speed * time.delta_secs_f64().min(1.0 / speed + 0.1)
        });
        let (steps, position) = (owed as u64, reel.position());
        owed = if steps == u64::MAX { 0.0 } else { owed.fract() };
        match motion {
            _ if steps == 0 => {}
            Motion::Backward => reel.seek(position.saturating_sub(steps)),
            _ => reel.seek(position.saturating_add(steps)),
        }
        pacing.wake_in(Duration::from_secs_f64(
            speed.map_or(0.04, |speed| 0.25 / speed),
        ));
    }
    let (after, at_end) = (reel.position(), reel.is_at_end());
    game.playback.owed = owed;
    if (motion == Motion::Forward && at_end) || (motion == Motion::Backward && after == 0) {
        game.playback.set(Motion::Paused);
    }
    if busy || after != before || at_end != was_at_end {
        game.screen.revision += 1;
        pacing.keep_moving();
    }
}

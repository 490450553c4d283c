//! Steps by key and by click, and what is seen and heard of them.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{Game, Intent, pacing::Pacing, screen::Mode, sound::Cue, tasks::Kind},
    maze::{Cell, Direction},
    play::{Action, Arrival, Event},
    text::msg,
};

const STRIDE: Duration = Duration::from_millis(70);

/// Lets queued steps out one by one, so that the light and the trail keep up with the rat.
pub(super) fn pace_strides(
    mut intents: MessageWriter<Intent>,
    mut owed: Local<f32>,
    (mut pacing, time): (ResMut<Pacing>, Res<Time<Real>>),
    game: Game,
) {
    let left = game.walk.queue.len();
    if left == 0 {
        *owed = 0.0;
        return;
    }
    // A long way goes faster, so that no walk keeps the player waiting.
    *owed += pacing.frame_seconds(&time) / STRIDE.as_secs_f32() * (left as f32 / 12.0).max(1.0);
    intents.write_batch(std::iter::repeat_n(Intent::Stride, *owed as usize));
    *owed = owed.fract();
    pacing.keep_moving();
}

impl Game<'_> {
    /// Applies one action to the run. Every change to it comes through here.
    pub(in crate::game) fn act(&mut self, action: Action) {
        let event = self.walk.run.apply(action);
        self.walk.bumped = match event {
            Event::Bumped(way) | Event::Forbidden(way) => Some(way),
            _ => None,
        };
        if let Event::Moved(..) | Event::MovedBack(_) = event {
            self.walk.hint = None;
            self.tasks.cancel(Kind::Answer);
            if self.walk.run.moves() == 1 {
                self.view.approach(self.walk.run.position());
            }
        }
        if let Event::GaveUp | Event::Moved(_, Arrival::Won) = event {
            self.screen.panel_folded = false;
            self.settle();
        }
        self.announce(event, self.walk.run.moves());
        if self.walk.queue.is_empty() {
            self.save_session();
        }
    }

    pub(in crate::game) fn announce(&mut self, event: Event, moves: usize) {
        let left_foot = moves.is_multiple_of(2);
        let cue = match event {
            Event::Moved(_, Arrival::Won) => Cue::Win,
            Event::Moved(_, Arrival::Cheese) => Cue::Nibble,
            Event::Moved(_, Arrival::Mud) => Cue::Squelch,
            Event::Moved(..) | Event::MovedBack(_) => Cue::Step { left_foot },
            Event::Bumped(way) | Event::Forbidden(way) => Cue::Bump(way),
            Event::Flared => Cue::Flare,
            Event::GaveUp => Cue::Lose,
            _ => return,
        };
        self.cue(cue);
        match event {
            Event::Moved(_, Arrival::ExitTooSoon) => self.toast(msg!("toast-cheese-first")),
            Event::Moved(_, Arrival::Stuck) => self.toast(msg!("toast-pig-stuck")),
            Event::Forbidden(_) if self.screen.mode == Mode::Pig => {
                self.toast(msg!("toast-pig-ways"));
            }
            Event::Forbidden(_) => self.toast(msg!("toast-no-diagonals")),
            _ => {}
        }
    }

    pub(in crate::game) fn step(&mut self, way: Direction) {
        // A key pressed on the way is meant for where the rat is heading.
        self.finish_strides();
        if self.preferences.corridors {
            self.walk.queue = self.walk.run.along_corridor(way).into();
            self.stride();
        } else {
            self.act(Action::Step(way));
        }
    }

    pub(in crate::game) fn walk_to(&mut self, cell: Cell) {
        self.walk.queue.clear();
        let run = &self.walk.run;
        let beside = run.position().direction_to(cell);
        // Next to the rat, a click is a step even into the dark or a wall.
        match run
            .walk_to(cell)
            .or(beside.map(|way| vec![Action::Step(way)]))
        {
            Some(actions) => {
                self.walk.queue = actions.into();
                self.stride();
            }
            None if run.fog().knows(cell) && !run.maze().is_open(cell) => {}
            None => self.toast(msg!("toast-no-known-way")),
        }
    }

    pub(in crate::game) fn stride(&mut self) {
        if let Some(action) = self.walk.queue.pop_front() {
            self.act(action);
        }
    }

    pub(in crate::game) fn finish_strides(&mut self) {
        while !self.walk.queue.is_empty() {
            self.stride();
        }
    }
}

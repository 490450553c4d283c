//! The one place where an action changes a run.

use super::{Run, Stride};
use crate::{
    maze::Direction,
    play::{Action, Arrival, Event, Sight, Status},
};

impl Run {
    pub fn apply(&mut self, action: Action) -> Event {
        let event = match (self.status, action) {
            (_, Action::See(sight)) => self.see(sight),
            (Status::Won, _) => Event::Nothing,
            (_, Action::Hint | Action::Guide | Action::ShowSolution) => {
                self.help.note(action);
                Event::Noted
            }
            (Status::GaveUp, Action::Undo) => {
                self.status = Status::Playing;
                Event::Resumed
            }
            (Status::GaveUp, _) => Event::Nothing,
            (_, Action::Step(direction)) => self.step(direction),
            (_, Action::Undo) => self.undo(),
            (_, Action::Redo) => (self.undone.pop()).map_or(Event::Nothing, |d| self.advance(d)),
            (_, Action::Flare) => self.flare(),
            (_, Action::GiveUp) => {
                self.status = Status::GaveUp;
                Event::GaveUp
            }
        };
        if !matches!(event, Event::Nothing | Event::Forbidden(_)) {
            self.log.push((self.elapsed, action));
        }
        event
    }

    fn step(&mut self, direction: Direction) -> Event {
        let maze = &self.puzzle.maze;
        if !maze.moves().directions().contains(&direction) {
            return Event::Forbidden(direction);
        }
        // An entrance that is a wall means no path, for the player as for the solvers.
        if !maze.is_open(self.position) || maze.step(self.position, direction).is_none() {
            self.facing = direction;
            self.fog.bump(maze, direction);
            return Event::Bumped(direction);
        }
        self.undone.clear();
        self.advance(direction)
    }

    fn advance(&mut self, direction: Direction) -> Event {
        self.go(direction);
        self.charge(direction);
        let here = self.position;
        let ate = self.cheese_left.contains(&here);
        self.cheese_left.retain(|&cheese| cheese != here);
        let entries = self.trail(here).with(direction);
        self.route.push(Stride {
            direction,
            covered_trail: self.trail.insert(here, entries),
            ate,
        });
        let arrival = match self.maze().is_exit(here) {
            true if self.cheese_left.is_empty() => Arrival::Won,
            true => Arrival::ExitTooSoon,
            false if ate => Arrival::Cheese,
            false if self.maze().cost(here) > 1 => Arrival::Mud,
            false => Arrival::Floor,
        };
        if arrival == Arrival::Won {
            self.status = Status::Won;
        }
        Event::Moved(direction, arrival)
    }

    fn undo(&mut self) -> Event {
        let Some(stride) = self.route.pop() else {
            return Event::Nothing;
        };
        let (left, back) = (self.position, stride.direction.opposite());
        match stride.covered_trail {
            Some(earlier) => self.trail.insert(left, earlier),
            None => self.trail.remove(&left),
        };
        if stride.ate {
            self.cheese_left.push(left);
            self.cheese_left.sort_unstable();
        }
        self.undone.push(stride.direction);
        self.go(back);
        if self.puzzle.sight.is_blind() {
            // What was learnt cannot be unlearnt, so going back is paid for like any step.
            self.charge(back);
        } else {
            self.scored.pop();
            self.cost -= u64::from(self.maze().cost(left));
        }
        Event::MovedBack(back)
    }

    fn go(&mut self, direction: Direction) {
        self.position = self.position.toward(direction);
        self.facing = direction;
        self.fog.look(&self.puzzle.maze, self.position);
    }

    fn charge(&mut self, direction: Direction) {
        self.scored.push((self.elapsed, direction));
        self.cost += u64::from(self.maze().cost(self.position));
    }

    fn flare(&mut self) -> Event {
        if self.flares_left() == 0 || !self.fog.sight().is_blind() {
            return Event::Nothing;
        }
        self.help.flares += 1;
        self.fog.flare();
        Event::Flared
    }

    fn see(&mut self, sight: Sight) -> Event {
        if sight == self.fog.sight() {
            return Event::Nothing;
        }
        self.help.peeked |= sight < self.puzzle.sight && self.status != Status::Won;
        self.fog.set_sight(&self.puzzle.maze, sight);
        Event::SightChanged
    }
}

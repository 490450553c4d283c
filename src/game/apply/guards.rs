//! The questions asked before something is lost or given away.

use crate::{
    game::{
        Game, Intent,
        input::Command,
        screen::{Dialog, Mode},
    },
    play::Status,
    store::Origin,
    text::msg,
};

/// A shorter run is quickly walked again, and a question would only be in the way.
const MOVES_WORTH_KEEPING: usize = 40;

impl Game<'_> {
    pub(super) fn objection(&self, intent: &Intent) -> Option<Dialog> {
        let Intent::Do(command) = *intent else {
            return None;
        };
        let (status, help, origin) = match self.screen.mode {
            _ if self
                .screen
                .dialog
                .as_ref()
                .is_some_and(|open| *open != Dialog::Menu) =>
            {
                return None;
            }
            Mode::Walk => (
                self.walk.run.status(),
                self.walk.run.help(),
                &self.walk.origin,
            ),
            Mode::Pig => (self.pig.run.status(), self.pig.run.help(), &self.pig.origin),
            _ => return None,
        };
        if status != Status::Playing {
            return None;
        }
        let (run, walking) = (&self.walk.run, self.screen.mode == Mode::Walk);
        let for_stars =
            matches!(origin, Origin::Level(_) | Origin::Daily(_)) && !help.solution_shown;
        let peeks = for_stars && run.puzzle().sight.is_blind() && !help.peeked && walking;
        let (question, yes) = match command {
            Command::Solution if !help.solution_shown => (msg!("ask-solution"), msg!("ask-show")),
            Command::Auto | Command::Race if for_stars => (msg!("ask-solution"), msg!("ask-show")),
            Command::Blind | Command::Edit if peeks => (msg!("ask-peek"), msg!("ask-show")),
            Command::Retry | Command::New if walking && run.moves() >= MOVES_WORTH_KEEPING => {
                (msg!("ask-abandon", moves = run.moves()), command.label())
            }
            _ => return None,
        };
        let answers = vec![(yes, Intent::Confirmed(Box::new(intent.clone())))];
        Some(Dialog::Ask { question, answers })
    }
}

//! The panels for the pig's board: playing it, and watching its table fill.

use bevy_egui::egui::Ui;

use super::{about, back_to_editor, history, next_steps, verdict};
use crate::{
    game::{
        Game, Intent,
        input::Command,
        ui::{Controls, lab, widgets},
    },
    maze::Direction,
    play::Status,
    rice::Goal,
    text::{Message, msg},
};

pub(super) fn play(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let (pig, run) = (&*game.pig, &game.pig.run);
    about::title(ui, game, controls);
    let best = pig
        .best
        .as_ref()
        .map(|best| best.as_ref().map(|(par, _)| par.best.total));
    let eaten = (msg!("figure-rice"), run.total().to_string());
    match (run.status(), best) {
        (Status::Playing, _) => {
            let level = Game::level_of(&pig.origin);
            controls.label(
                ui,
                level.map_or_else(|| aim(run.goal()), crate::play::Level::idea),
            );
            about::notes(ui, game, controls, &pig.notes);
            widgets::figures(ui, controls, &[eaten]);
            ui.add_space(4.0);
            widgets::key_diagram(ui, controls, &[Direction::East, Direction::South]);
            history(ui, controls, run.can_undo(), run.can_redo());
            controls.pair(
                ui,
                [Command::Hint, Command::Retry].map(|command| controls.command(command)),
            );
            if game.is_testing() {
                back_to_editor(ui, controls, true);
            }
            choices(ui, game, controls);
        }
        (Status::Won, Some(Some(best))) => {
            let is_best = run.total() == i128::from(best);
            let headline = if is_best {
                msg!("pig-perfect")
            } else {
                msg!("pig-arrived")
            };
            verdict(ui, controls, (true, headline), |ui, controls| {
                widgets::stars(ui, controls, pig.stars().unwrap_or(1), 34.0);
                widgets::figures(
                    ui,
                    controls,
                    &[eaten, (msg!("figure-best"), best.to_string())],
                );
                run.help()
                    .notes()
                    .into_iter()
                    .for_each(|note| controls.aside(ui, note));
                if !is_best {
                    controls.aside(ui, msg!("pig-legend"));
                }
            });
            next_steps(ui, game, controls, true);
        }
        (status, best) => {
            let truth = match best {
                None => msg!("pig-best-unknown"),
                Some(None) => msg!("pig-no-way"),
                Some(Some(total)) => msg!("pig-best", total = total),
            };
            let won = status == Status::Won;
            let headline = if won {
                msg!("pig-arrived")
            } else {
                msg!("result-not-found")
            };
            verdict(ui, controls, (won, headline), |ui, controls| {
                controls.label(ui, truth);
            });
            next_steps(ui, game, controls, won);
        }
    }
}

fn aim(goal: Goal) -> Message {
    match goal {
        Goal::Most => msg!("pig-aim-most"),
        Goal::Least => msg!("pig-aim-least"),
    }
}

fn choices(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    if Game::level_of(&game.pig.origin).is_some() {
        return;
    }
    controls
        .button(msg!("pig-new"))
        .key(Command::New)
        .wide()
        .send(ui, controls);
    let mut goal = game.pig.run.goal();
    let label = |goal: &Goal| {
        controls.say(if *goal == Goal::Most {
            msg!("pig-most")
        } else {
            msg!("pig-least")
        })
    };
    widgets::choose(
        ui,
        &controls.say(msg!("pig-goal")),
        &mut goal,
        [Goal::Most, Goal::Least],
        label,
    );
    if goal != game.pig.run.goal() {
        controls.intents.push(Intent::SetGoal(goal));
    }
}

pub(super) fn table(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let Some(show) = &game.pig.table else { return };
    about::title(ui, game, controls);
    controls
        .command(Command::Lab)
        .lit(controls.settings.lab)
        .wide()
        .send(ui, controls);
    if !show.filling.is_finished() {
        let most = show.filling.table().goal() == Goal::Most;
        controls.label(
            ui,
            if most {
                msg!("table-rule-most")
            } else {
                msg!("table-rule-least")
            },
        );
        if controls.settings.lab {
            lab::options(ui, game, controls);
        }
        return choices(ui, game, controls);
    }
    let best = show.filling.table().best();
    let headline = if best.is_some() {
        msg!("result-found")
    } else {
        msg!("result-not-found")
    };
    verdict(ui, controls, (best.is_some(), headline), |ui, controls| {
        let Some(best) = best else {
            return controls.label(ui, msg!("pig-no-way"));
        };
        let greedy = if show.greedy.arrived {
            show.greedy.total.to_string()
        } else {
            "–".into()
        };
        widgets::figures(
            ui,
            controls,
            &[
                (msg!("figure-best"), best.total.to_string()),
                (msg!("figure-greedy"), greedy),
            ],
        );
        if !show.greedy.arrived {
            controls.aside(ui, show.greedy.sentence());
        }
        controls.aside(ui, msg!("table-legend"));
    });
    if let Some([ties, calls]) = &show.tallies {
        let cells = show.filling.fills();
        controls.label(ui, msg!("table-ties", ties = shortened(ties)));
        controls.label(
            ui,
            msg!("table-calls", calls = shortened(calls), cells = cells),
        );
    }
    controls
        .command(Command::CopySteps)
        .wide()
        .send(ui, controls);
    controls
        .button(msg!("table-copy"))
        .key(Command::CopyGrid)
        .wide()
        .send(ui, controls);
    choices(ui, game, controls);
}

/// A count in full if that takes no more than two lines, and otherwise by its first digits.
fn shortened(digits: &str) -> String {
    if digits.len() <= 48 {
        return digits.to_owned();
    }
    format!(
        "{}.{} × 10^{}",
        &digits[..1],
        &digits[1..4],
        digits.len() - 1
    )
}

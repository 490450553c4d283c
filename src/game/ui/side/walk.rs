//! The panel for walking a maze by hand, and its result.

use bevy_egui::egui::Ui;

use super::{about, back_to_editor, history, next_steps, verdict};
use crate::{
    game::{
        Game, Intent,
        input::Command,
        ui::{Controls, widgets},
    },
    play::{Score, Sight, Status},
    store::Origin,
    text::msg,
};

pub(super) fn show(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    about::title(ui, game, controls);
    ui.add_space(4.0);
    match game.walk.run.status() {
        Status::Playing => playing(ui, game, controls),
        Status::Won => {
            verdict(
                ui,
                controls,
                (true, msg!("result-found")),
                |ui, controls| won(ui, game, controls),
            );
            next_steps(ui, game, controls, true);
            controls
                .button(msg!("result-share"))
                .key(Command::Share)
                .wide()
                .send(ui, controls);
        }
        Status::GaveUp => {
            let truth = match game.walk.rating.as_ref().map(|rating| &rating.par) {
                None => msg!("task-solving"),
                Some(None) => msg!("result-was-none"),
                Some(Some(par)) => msg!("result-was-one", steps = par.best.path.steps().len()),
            };
            verdict(
                ui,
                controls,
                (false, msg!("result-not-found")),
                |ui, controls| controls.label(ui, truth),
            );
            next_steps(ui, game, controls, false);
        }
    }
}

fn playing(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let (walk, run) = (&*game.walk, &game.walk.run);
    if walk.notes.is_empty() {
        controls.label(ui, walk.idea.clone().unwrap_or_else(|| msg!("walk-goal")));
    }
    about::notes(ui, game, controls, &walk.notes);
    let mut figures = vec![(msg!("figure-moves"), run.cost().to_string())];
    // Elsewhere a par would give away that there is a path.
    let is_solvable = matches!(
        walk.origin,
        Origin::Level(_) | Origin::Daily(_) | Origin::Quick(..)
    );
    let rating = walk.rating.as_ref();
    let par = rating
        .and_then(|rating| rating.par.as_ref())
        .filter(|_| is_solvable);
    figures.extend(par.map(|par| (msg!("figure-par"), par.cost.to_string())));
    let best = rating.and_then(|rating| game.saves.records.best(&rating.key));
    figures.extend(best.map(|best| (msg!("figure-best"), best.cost.to_string())));
    if controls.settings.show_timer {
        figures.push((msg!("figure-time"), widgets::clock(run.elapsed())));
    }
    widgets::figures(ui, controls, &figures);
    if !run.cheese_left().is_empty() {
        controls.label(ui, msg!("walk-cheese", left = run.cheese_left().len()));
    }
    ui.add_space(4.0);
    widgets::key_diagram(ui, controls, run.maze().moves().directions());
    controls.aside(ui, msg!("walk-other-keys"));
    ui.add_space(4.0);

    if run.fog().sight().is_blind() {
        let flare = controls.button(msg!("walk-flares", left = run.flares_left()));
        let other = if run.fog().sight() == Sight::Dark {
            msg!("sight-lantern")
        } else {
            msg!("sight-dark")
        };
        flare
            .key(Command::Flare)
            .enabled(run.flares_left() > 0)
            .wide()
            .send(ui, controls);
        if !walk.has_set_rules() {
            controls
                .button(other)
                .key(Command::BlindKind)
                .wide()
                .send(ui, controls);
        }
    }
    if run.can_undo() || run.can_redo() {
        history(ui, controls, run.can_undo(), run.can_redo());
        controls.pair(
            ui,
            [Command::Hint, Command::Retry].map(|command| controls.command(command)),
        );
    }
    if !is_solvable {
        controls
            .button(msg!("walk-give-up"))
            .key(Command::Confirm)
            .wide()
            .send(ui, controls);
    }
    if game.is_testing() {
        back_to_editor(ui, controls, true);
    } else if !walk.has_set_rules() {
        controls.command(Command::New).wide().send(ui, controls);
        if !run.can_undo() {
            controls
                .button(msg!("walk-open"))
                .key(Command::Open)
                .wide()
                .send(ui, controls);
        }
    }
    rule(ui, game, controls);
}

/// The move rule: a choice before the first step, and afterwards a reminder.
pub(super) fn rule(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let mut moves = game.walk.run.maze().moves();
    if game.walk.has_set_rules() || game.walk.run.can_undo() {
        return controls.aside(ui, widgets::moves_name(moves));
    }
    widgets::choose_moves(ui, controls, &mut moves);
    if moves != game.walk.run.maze().moves() {
        controls.intents.push(Intent::SetMoves(moves));
    }
}

fn won(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let par = game
        .walk
        .rating
        .as_ref()
        .and_then(|rating| rating.par.as_ref());
    let Some(((score, is_record), par)) = game.walk.result.zip(par) else {
        return controls.label(ui, msg!("task-solving"));
    };
    widgets::stars(ui, controls, score.stars(), 34.0);
    let mut figures = vec![
        (msg!("figure-moves"), score.cost.to_string()),
        (msg!("figure-par"), score.par.to_string()),
    ];
    figures.extend(
        controls
            .settings
            .show_timer
            .then(|| (msg!("figure-time"), widgets::clock(score.time))),
    );
    widgets::figures(ui, controls, &figures);
    if is_record {
        controls.label(ui, msg!("result-record"));
    }
    let [for_three, _] = Score::limits(score.par);
    if score.cost > for_three {
        controls.label(ui, msg!("result-for-three", moves = for_three));
    }
    if let Some(rival) = &game.walk.rival {
        let (moves, time) = (
            rival.cost(game.walk.run.maze()),
            widgets::clock(rival.time()),
        );
        controls.label(ui, msg!("result-rival", moves = moves, time = time));
    }
    for note in score.help.notes() {
        controls.aside(ui, note);
    }
    controls.aside(ui, par.explanation());
    controls.aside(ui, msg!("result-legend"));
}

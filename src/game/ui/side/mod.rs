//! The side panel, which shows only what the current mode needs.

mod about;
mod editor;
mod import;
mod pig;
mod race;
mod review;
mod walk;
mod watch;

use bevy_egui::egui::{self, RichText, Ui};
pub(super) use race::standings;

use super::{Controls, style};
use crate::{
    game::{Game, input::Command, screen::Mode},
    text::{Message, msg},
};

pub(super) fn show(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    if game.screen.panel_folded {
        return;
    }
    let panel = egui::Panel::right("side")
        .resizable(false)
        .exact_size(272.0);
    panel
        .frame(style::panel(controls.palette, 14, 10))
        .show(ui, |ui| {
            let scroll = egui::ScrollArea::vertical().id_salt(format!("{:?}", game.screen.mode));
            scroll
                .auto_shrink(false)
                .show(ui, |ui| match game.screen.mode {
                    Mode::Walk => walk::show(ui, game, controls),
                    Mode::Watch => watch::show(ui, game, controls),
                    Mode::Race => race::show(ui, game, controls),
                    Mode::Build => building(ui, game, controls),
                    Mode::Pig => pig::play(ui, game, controls),
                    Mode::Table => pig::table(ui, game, controls),
                    Mode::Edit => editor::show(ui, game, controls),
                    Mode::Import => import::show(ui, game, controls),
                    Mode::Review { .. } => review::show(ui, game, controls),
                });
        });
}

fn building(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let Some(site) = &game.building.0 else { return };
    controls.heading(ui, site.recipe.generator.title());
    controls.aside(ui, site.recipe.generator.description());
    ui.add_space(8.0);
    controls
        .button(msg!("build-play"))
        .key(Command::Confirm)
        .primary()
        .wide()
        .send(ui, controls);
    controls
        .button(msg!("build-again"))
        .key(Command::New)
        .wide()
        .send(ui, controls);
    controls
        .button(msg!("build-another"))
        .key(Command::Design)
        .wide()
        .send(ui, controls);
}

/// The box that gives a result: a headline that says it in words, and the details under it.
fn verdict(
    ui: &mut Ui,
    controls: &mut Controls,
    (good, headline): (bool, Message),
    details: impl FnOnce(&mut Ui, &mut Controls),
) {
    let colour = if good {
        controls.palette.good
    } else {
        controls.palette.bad
    };
    let frame = style::card(controls.palette, 12, 10).stroke((1.5, colour));
    frame
        .fill(controls.palette.panel.lerp_to_gamma(colour, 0.07))
        .show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.add(
                egui::Label::new(
                    RichText::new(controls.say(headline))
                        .size(22.0)
                        .color(colour),
                )
                .wrap(),
            );
            details(ui, controls);
        });
}

/// Undo and redo, side by side.
fn history(ui: &mut Ui, controls: &mut Controls, can_undo: bool, can_redo: bool) {
    let undo = controls.command(Command::Undo).enabled(can_undo);
    controls.pair(
        ui,
        [undo, controls.command(Command::Redo).enabled(can_redo)],
    );
}

/// The way back from a test-play.
fn back_to_editor(ui: &mut Ui, controls: &mut Controls, is_primary: bool) {
    let button = controls.button(msg!("editor-return")).key(Command::Edit);
    let button = if is_primary { button.primary() } else { button };
    button.wide().send(ui, controls);
}

/// What a result offers: going on, trying again, and seeing how it is done.
fn next_steps(ui: &mut Ui, game: &Game, controls: &mut Controls, won: bool) {
    let another = if game.on_rice() {
        msg!("pig-new")
    } else {
        Command::New.label()
    };
    if won {
        let next = if Game::level_of(game.origin()).is_some() {
            msg!("result-next-level")
        } else {
            another
        };
        controls
            .button(next)
            .key(Command::Confirm)
            .primary()
            .wide()
            .send(ui, controls);
        controls.command(Command::Retry).wide().send(ui, controls);
        controls
            .button(msg!("result-watch"))
            .key(Command::Auto)
            .wide()
            .send(ui, controls);
    } else {
        controls
            .button(Command::Retry.label())
            .key(Command::Confirm)
            .primary()
            .wide()
            .send(ui, controls);
        controls
            .button(another)
            .key(Command::New)
            .wide()
            .send(ui, controls);
        controls
            .command(Command::Solution)
            .wide()
            .send(ui, controls);
        controls
            .button(msg!("result-resume"))
            .key(Command::Undo)
            .wide()
            .send(ui, controls);
    }
    if game.is_testing() {
        back_to_editor(ui, controls, false);
    }
}

//! The head of the panel: which board this is, and what was inferred about it.

use std::path::Path;

use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    game::{Game, files::file_name, input::Command, ui::Controls},
    store::Origin,
    text::{Message, msg},
};

pub(super) fn title(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let level = Game::level_of(game.origin());
    let size = if game.on_rice() {
        game.pig.run.board().size()
    } else {
        game.walk.run.maze().size()
    };
    let size = format!("{} × {}", size.rows(), size.cols());
    let plain = || msg!("about-size", size = &size);
    let (title, detail) = match (game.origin(), level) {
        (_, Some(level)) => (
            controls.say(level.title()),
            msg!(
                "about-level",
                chapter = level.chapter,
                number = level.number,
                title = level.chapter_title()
            ),
        ),
        (Origin::Daily(day), _) => (
            controls.say(Command::Daily.label()),
            msg!(
                "about-daily",
                day = day.to_string(),
                streak = game.saves.records.streak(*day)
            ),
        ),
        (Origin::Quick(difficulty, _), _) => (controls.say(difficulty.name()), plain()),
        (Origin::Recipe(recipe), _) => (
            controls.say(recipe.generator.title()),
            msg!("about-seed", size = &size, seed = recipe.seed),
        ),
        (Origin::BuiltIn(which), _) => (controls.say(which.name()), plain()),
        (Origin::File(path), _) => (file_name(Path::new(path)), plain()),
        (Origin::Code(_), _) => (controls.say(msg!("about-shared")), plain()),
        _ if game.on_rice() => (controls.say(msg!("about-rice")), plain()),
        _ => (controls.say(msg!("about-yours")), plain()),
    };
    ui.add(egui::Label::new(RichText::new(title).heading()).truncate());
    ui.add_space(-4.0);
    controls.aside(ui, detail);
    if matches!(game.origin(), Origin::Recipe(recipe) if recipe.may_have_no_path) {
        controls.aside(ui, msg!("design-no-path"));
    }
    if game
        .files
        .current
        .as_ref()
        .is_some_and(|file| file.changed_on_disk)
    {
        controls
            .button(msg!("about-changed"))
            .key(Command::Reload)
            .primary()
            .wide()
            .send(ui, controls);
    }
}

/// How the file was read. Open at first, since a wrong guess must not pass unseen.
pub(super) fn notes(ui: &mut Ui, game: &Game, controls: &mut Controls, notes: &[Message]) {
    if notes.is_empty() {
        return;
    }
    let header =
        egui::CollapsingHeader::new(controls.say(msg!("about-notes", count = notes.len())));
    header
        .id_salt(controls.say(notes[0].clone()))
        .default_open(true)
        .show_unindented(ui, |ui| {
            for note in notes {
                controls.aside(ui, note.clone());
            }
            if game.files.current.is_some() && !game.on_rice() {
                controls.command(Command::Reread).wide().send(ui, controls);
            }
        });
}

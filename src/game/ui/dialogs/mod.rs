//! The dialogs. Each edits a copy of its form, and a changed copy goes back as an intent.

mod design;
mod forms;
mod help;
mod levels;
mod menu;
mod picker;
mod settings;

use bevy_egui::egui::{self, Align, Color32, Layout, Response, Ui};
pub(super) use picker::Picker;

use super::{Controls, Fonts, style};
use crate::{
    game::{Game, Intent, files::Export, input::Command, screen::Dialog},
    text::{Message, msg},
};

pub(super) fn show(
    ctx: &egui::Context,
    game: &Game,
    controls: &mut Controls,
    (picker, fonts): (&mut Picker, &Fonts),
) {
    let purpose = match &game.screen.dialog {
        Some(Dialog::Files(purpose)) => Some(*purpose),
        _ => None,
    };
    picker.show(ctx, purpose, game, controls);
    let Some(open) = game.screen.dialog.as_ref().filter(|_| purpose.is_none()) else {
        return;
    };
    let (title, width) = heading(open);
    let room = ctx.content_rect().size() - egui::vec2(70.0, 120.0);
    let modal = egui::Modal::new(egui::Id::new(std::mem::discriminant(open)));
    let modal = modal
        .frame(style::card(controls.palette, 20, 16))
        .backdrop_color(Color32::from_black_alpha(170));
    let mut form = open.clone();
    let first_intent = controls.intents.len();
    let shown = modal.show(ctx, |ui| {
        ui.set_width(width.min(room.x).max(100.0));
        ui.horizontal(|ui| {
            controls.heading(ui, title);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let close = controls
                    .button(msg!("close"))
                    .key(Command::Back)
                    .send(ui, controls);
                if matches!(open, Dialog::Problem(_) | Dialog::Settings | Dialog::Help) {
                    take_focus(&close);
                }
            });
        });
        ui.add_space(4.0);
        let scroll = egui::ScrollArea::vertical()
            .max_height(room.y)
            .min_scrolled_height(room.y);
        scroll.show(ui, |ui| body(ui, &mut form, game, fonts, controls));
    });
    if shown.backdrop_response.clicked() {
        controls.intents.push(Command::Back.into());
    } else if form != *open {
        controls.intents.insert(first_intent, Intent::Show(form));
    }
}

fn heading(dialog: &Dialog) -> (Message, f32) {
    match dialog {
        Dialog::Menu => (Command::Menu.label(), 740.0),
        Dialog::Levels => (Command::Levels.label(), 800.0),
        Dialog::Design(_) => (msg!("design-title"), 440.0),
        Dialog::DesignRice(_) => (msg!("pig-new"), 440.0),
        Dialog::Settings => (msg!("settings-title"), 440.0),
        Dialog::Help => (Command::Help.label(), 860.0),
        Dialog::Rebind(command) => (command.label(), 380.0),
        Dialog::Export(Export::Worksheet { .. }) => (msg!("worksheet-title"), 440.0),
        Dialog::Export(_) | Dialog::Files(_) => (msg!("save-title"), 440.0),
        Dialog::Check(_) => (msg!("check-title"), 500.0),
        Dialog::Share { .. } => (msg!("share-title"), 500.0),
        Dialog::Ask { .. } => (msg!("ask-title"), 420.0),
        Dialog::Problem(_) => (msg!("problem-title"), 460.0),
    }
}

fn body(ui: &mut Ui, form: &mut Dialog, game: &Game, fonts: &Fonts, controls: &mut Controls) {
    match form {
        Dialog::Menu => menu::show(ui, game, controls),
        Dialog::Levels => levels::show(ui, game, controls),
        Dialog::Design(recipe) => design::maze(ui, recipe, controls),
        Dialog::DesignRice(recipe) => design::rice(ui, recipe, controls),
        Dialog::Settings => settings::show(ui, fonts, controls),
        Dialog::Help => help::show(ui, controls),
        Dialog::Rebind(_) => controls.label(ui, msg!("help-press-key")),
        Dialog::Export(export) => forms::export(ui, export, game.on_rice(), controls),
        Dialog::Check(answer) => forms::check(ui, answer, controls),
        Dialog::Share {
            code,
            with_run,
            entered,
        } => forms::share(ui, code, with_run.as_ref(), entered, controls),
        Dialog::Ask { question, answers } => {
            controls.label(ui, question.clone());
            ui.add_space(8.0);
            for (index, (label, intent)) in answers.iter().enumerate() {
                let button = controls.button(label.clone()).wide();
                take_focus(&if index == 0 { button.primary() } else { button }.give(
                    ui,
                    controls,
                    || intent.clone(),
                ));
            }
        }
        Dialog::Problem(message) => controls.label(ui, message.clone()),
        Dialog::Files(_) => {}
    }
}

/// Gives the keyboard somewhere to start, so that Enter and the arrows work at once.
fn take_focus(response: &Response) {
    let is_free = response.ctx.memory(|memory| memory.focused().is_none());
    // While the pointer is at work, taking the focus would pull it from what is being clicked.
    if is_free
        && !response
            .ctx
            .input(|input| input.pointer.any_down() || input.pointer.any_released())
    {
        response.request_focus();
    }
}

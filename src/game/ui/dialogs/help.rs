//! How to play, and every key. Choosing a key rebinds it.

use bevy_egui::egui::Ui;

use crate::{
    game::{Intent, input::Command, screen::Dialog, ui::Controls},
    text::msg,
};

pub(super) fn show(ui: &mut Ui, controls: &mut Controls) {
    controls.label(ui, msg!("help-how"));
    controls.aside(ui, msg!("help-pointer"));
    controls.section(ui, msg!("help-rebind"));
    let commands: Vec<_> = Command::all().collect();
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.columns(3, |columns| {
        for (ui, part) in columns
            .iter_mut()
            .zip(commands.chunks(commands.len().div_ceil(3)))
        {
            for &command in part {
                // Escape is how a rebinding is called off, so it cannot be given away.
                let button = controls
                    .command(command)
                    .enabled(command != Command::Back)
                    .wide();
                button.give(ui, controls, || Intent::Show(Dialog::Rebind(command)));
            }
        }
    });
    let restore = controls
        .button(msg!("help-restore"))
        .enabled(!controls.settings.keys.is_empty());
    if restore.show(ui, controls).clicked() {
        controls.settings.keys.clear();
    }
}

//! The slim bar of modes.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui};

use super::{Controls, style};
use crate::{
    game::{Game, board::Shape, input::Command, screen::Mode},
    text::msg,
};

pub(super) fn show(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let frame = style::panel(controls.palette, 12, 8);
    egui::Panel::top("bar")
        .frame(frame)
        .exact_size(46.0)
        .show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                ui.add(egui::Image::new((
                    logo(ui.ctx()).id(),
                    egui::vec2(30.0, 30.0),
                )));
                ui.label(RichText::new("Labyrat").size(19.0));
                ui.add_space(18.0);
                modes(ui, game, controls);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let fold = if game.screen.panel_folded { "«" } else { "»" };
                    let fold = Controls::named(fold.into())
                        .key(Command::Panel)
                        .send(ui, controls);
                    fold.on_hover_text(controls.say(Command::Panel.label()));
                    controls.command(Command::Menu).send(ui, controls);
                    controls.command(Command::Levels).send(ui, controls);
                });
            });
        });
}

fn modes(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let mode = game.screen.mode;
    let (walks, watches) = (
        matches!(mode, Mode::Walk | Mode::Pig),
        matches!(mode, Mode::Watch | Mode::Table),
    );
    // One key switches between the two, so it is shown on the one that it leads to.
    let walk = controls.button(msg!("bar-walk")).lit(walks);
    match (walks, watches) {
        (true, _) => walk.show(ui, controls),
        (_, true) => walk.key(Command::Auto).send(ui, controls),
        _ => walk.key(Command::Back).send(ui, controls),
    };
    let watch = controls
        .button(msg!("bar-watch"))
        .lit(watches)
        .enabled(walks || watches);
    if walks {
        watch.key(Command::Auto)
    } else {
        watch
    }
    .send(ui, controls);
    ui.add_space(12.0);

    let in_maze = matches!(mode, Mode::Walk | Mode::Watch);
    let blind = in_maze && game.walk.run.fog().sight().is_blind();
    controls
        .command(Command::Blind)
        .lit(blind)
        .enabled(in_maze)
        .send(ui, controls);
    controls
        .command(Command::Rice)
        .lit(game.on_rice())
        .send(ui, controls);
}

fn logo(ctx: &egui::Context) -> egui::TextureHandle {
    let id = egui::Id::new("logo");
    ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let image = egui::ColorImage::from_rgba_unmultiplied([60, 60], &Shape::Rat.paint(60));
        let texture = ctx.load_texture("logo", image, egui::TextureOptions::LINEAR);
        ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}

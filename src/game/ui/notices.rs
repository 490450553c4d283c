//! What floats over the board: passing messages, progress, and the names in a race.

use bevy_egui::egui::{self, Align2, FontId, Order, RichText, vec2};

use super::{Controls, style};
use crate::{
    game::{Game, input::Command, solver::Search},
    text::msg,
};

/// Work that ends sooner than this is over before a progress bar could be read.
const PATIENCE: f32 = 0.25;

pub(super) fn show(ctx: &egui::Context, game: &Game, controls: &mut Controls) {
    race_captions(ctx, game, controls);
    let area = controls.area;
    let sprint = game.solver.0.as_ref().and_then(Search::sprint);
    let work = game
        .tasks
        .current()
        .map(|(label, progress)| (label.clone(), progress));
    let work = work.or(sprint.map(|progress| (msg!("task-solving"), progress)));
    let (id, now) = (egui::Id::new("idle"), ctx.input(|input| input.time));
    let began = ctx.data_mut(|data| {
        if work.is_none() {
            data.remove::<f64>(id);
        }
        work.as_ref().map(|_| *data.get_temp_mut_or(id, now))
    });
    if let Some((label, progress)) =
        work.filter(|_| began.is_some_and(|at| now - at > PATIENCE.into()))
    {
        let place = egui::Area::new("progress".into()).pivot(Align2::CENTER_CENTER);
        place.fixed_pos(area.center()).show(ctx, |ui| {
            style::card(controls.palette, 16, 12).show(ui, |ui| {
                ui.set_width(260.0);
                controls.label(ui, label);
                ui.add(
                    egui::ProgressBar::new(progress.thousandths() as f32 / 1000.0)
                        .desired_height(8.0),
                );
                controls
                    .button(msg!("cancel"))
                    .key(Command::Back)
                    .send(ui, controls);
            });
        });
    }

    if game.screen.toasts.is_empty() {
        return;
    }
    let place = egui::Area::new("toasts".into())
        .order(Order::Tooltip)
        .interactable(false);
    place
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(area.center_bottom() - vec2(0.0, 14.0))
        .show(ctx, |ui| {
            ui.set_width((area.width() - 40.0).clamp(100.0, 520.0));
            for (message, _) in &game.screen.toasts {
                let (text, font) = (controls.say(message.clone()), FontId::proportional(15.0));
                let width = ui.available_width();
                let natural = ui
                    .painter()
                    .layout(text.clone(), font, controls.palette.text, width - 32.0)
                    .size()
                    .x;
                ui.horizontal(|ui| {
                    ui.add_space((width - natural - 32.0) / 2.0);
                    style::card(controls.palette, 14, 8).show(ui, |ui| {
                        ui.set_width(natural + 1.0);
                        ui.add(egui::Label::new(RichText::new(text)).wrap());
                    });
                });
            }
        });
}

fn race_captions(ctx: &egui::Context, game: &Game, controls: &Controls) {
    let Some(race) = &game.race.0 else { return };
    let names = race
        .racers
        .iter()
        .map(|racer| racer.timeline.solver().title());
    let painter = ctx.layer_painter(egui::LayerId::background());
    for (pane, name) in names
        .chain(race.player.as_ref().map(|_| msg!("race-you")))
        .enumerate()
    {
        let top = game.view.on_screen(pane, bevy::math::DVec2::splat(-1.5)).y;
        let at = egui::pos2(game.view.pane(pane).center().x, top) / ctx.pixels_per_point();
        let (font, colour) = (FontId::proportional(15.0), controls.palette.text);
        painter.text(
            at - vec2(0.0, 4.0),
            Align2::CENTER_BOTTOM,
            controls.say(name),
            font,
            colour,
        );
    }
}

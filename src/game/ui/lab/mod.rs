//! The debugger beside a search or the pig's table.

mod compass;
mod container;
mod quiz;

use bevy_egui::egui::{self, RichText, Ui};

use super::{Controls, style, widgets};
use crate::{
    game::{Game, input::Command},
    maze::Direction,
    rice::Filling,
    solve::{Order, Report, Timeline},
    text::{Message, msg},
};

pub(super) fn show(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let (search, table) = (game.solver.0.as_ref(), game.pig.table.as_ref());
    if !controls.settings.lab || (search.is_none() && table.is_none()) {
        return;
    }
    let width = (ui.available_width() * 0.42).clamp(280.0, 340.0);
    let panel = egui::Panel::left("lab").resizable(false).exact_size(width);
    panel
        .frame(style::panel(controls.palette, 12, 10))
        .show(ui, |ui| {
            egui::ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| {
                    if let Some(search) = search {
                        self::search(ui, game, &search.timeline, controls);
                    } else if let Some(table) = table {
                        self::table(ui, game, &table.filling, controls);
                    }
                });
        });
}

fn search(ui: &mut Ui, game: &Game, timeline: &Timeline, controls: &mut Controls) {
    let (report, counts) = (timeline.last(), timeline.counts());
    sentence(ui, game, report.map(Report::sentence), controls);
    code(
        ui,
        timeline.solver().code(),
        report.map(|report| report.line),
        controls,
    );
    ui.horizontal_top(|ui| {
        compass::show(ui, report.map(|report| report.probes), controls);
        ui.add_space(8.0);
        egui::Grid::new("counts")
            .min_row_height(18.0)
            .spacing([10.0, 5.0])
            .show(ui, |ui| {
                for (name, count) in [
                    (msg!("lab-pushes"), counts.pushes),
                    (msg!("lab-pops"), counts.pops),
                    (msg!("lab-depth"), counts.depth),
                    (msg!("figure-visited"), counts.visited),
                ] {
                    ui.label(
                        RichText::new(controls.say(name))
                            .size(13.5)
                            .color(controls.palette.faint),
                    );
                    ui.label(count.to_string());
                    ui.end_row();
                }
            });
    });
    // The list names each frame's next direction, which is the quiz's answer.
    container::show(
        ui,
        timeline,
        game.screen.pointed,
        game.quiz.is_asking(),
        controls,
    );
}

fn table(ui: &mut Ui, game: &Game, filling: &Filling, controls: &mut Controls) {
    let step = filling.last();
    sentence(ui, game, step.map(|step| step.sentence()), controls);
    code(ui, filling.code(), step.map(|step| step.line()), controls);
    controls.aside(ui, msg!("lab-table-help"));
}

/// What just happened, or the quiz's question about what comes next.
fn sentence(ui: &mut Ui, game: &Game, sentence: Option<Message>, controls: &mut Controls) {
    if let Some(quiz) = &game.quiz.0 {
        return quiz::show(ui, quiz, controls);
    }
    // A fixed height keeps what is below still while the search plays.
    ui.scope(|ui| {
        ui.set_min_height(56.0);
        controls.label(ui, sentence.unwrap_or_else(|| msg!("lab-not-begun")));
    });
}

fn code(ui: &mut Ui, code: Message, lit: Option<u8>, controls: &Controls) {
    let palette = controls.palette;
    egui::Frame::new()
        .fill(palette.surround)
        .corner_radius(6)
        .inner_margin(4)
        .show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (number, line) in (0..).zip(controls.say(code).lines()) {
                let (pointer, fill, ink) = match lit {
                    Some(lit) if lit == number => ("▸", palette.accent, egui::Color32::WHITE),
                    _ => (" ", egui::Color32::TRANSPARENT, palette.faint),
                };
                let text = line.trim_start();
                egui::Frame::new()
                    .fill(fill)
                    .corner_radius(3)
                    .inner_margin(1)
                    .show(ui, |ui| {
                        ui.set_width(ui.available_width());
                        ui.spacing_mut().interact_size.y = 14.0;
                        ui.horizontal_top(|ui| {
                            ui.spacing_mut().item_spacing.x =
                                3.0 + 5.0 * (line.len() - text.len()) as f32;
                            ui.label(RichText::new(pointer).monospace().color(ink));
                            ui.add(
                                egui::Label::new(RichText::new(text).size(13.5).color(ink)).wrap(),
                            );
                        });
                    });
            }
        });
}

/// The debugger's own choices, for the side panel.
pub(super) fn options(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    controls
        .command(Command::Predict)
        .lit(game.quiz.0.is_some())
        .wide()
        .send(ui, controls);
    if game.solver.0.is_none() {
        return;
    }
    controls.section(ui, msg!("lab-order"));
    let starts = [
        Direction::East,
        Direction::North,
        Direction::South,
        Direction::West,
    ];
    let usual = [true, false]
        .into_iter()
        .flat_map(|clockwise| starts.map(|first| Order::turning(first, clockwise)));
    let mut order = controls.settings.order;
    widgets::choose(
        ui,
        &controls.say(msg!("lab-order")),
        &mut order,
        usual,
        Order::to_string,
    );

    let id = ui.id().with("own order");
    let mut typed: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let field =
        egui::TextEdit::singleline(&mut typed).hint_text(controls.say(msg!("lab-own-order")));
    let field = ui.add(field.desired_width(f32::INFINITY));
    match typed.parse::<Order>() {
        _ if typed.is_empty() => {}
        Ok(own) if field.lost_focus() => (order, typed) = (own, String::new()),
        Err(why) if !field.has_focus() => controls.aside(ui, why),
        _ => {}
    }
    ui.data_mut(|data| data.insert_temp(id, typed));
    controls.settings.order = order;
    controls.aside(ui, msg!("lab-click-help"));
}

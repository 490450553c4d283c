//! The short forms: saving, the worksheet, checking an answer and share codes.

use bevy_egui::egui::{self, RichText, Ui};

use super::take_focus;
use crate::{
    format::{Format, export::Paper},
    game::{
        Intent,
        files::{Export, Purpose},
        screen::Dialog,
        ui::{
            Controls,
            widgets::{choose, field},
        },
    },
    text::{Message, msg},
};

pub(super) fn export(ui: &mut Ui, export: &mut Export, is_rice: bool, controls: &mut Controls) {
    match export {
        Export::Save { format, solution } => {
            let name = controls.say(msg!("save-format"));
            let formats = Format::ALL
                .iter()
                .copied()
                .filter(|format| !is_rice || format.holds_rice());
            field(ui, name.clone(), |ui| {
                choose(ui, &name, format, formats, |format| {
                    controls.say(format.title())
                })
            });
            ui.checkbox(solution, controls.say(msg!("save-solution")));
        }
        Export::Worksheet {
            paper,
            count,
            language,
        } => {
            *language = controls.language;
            controls.aside(ui, msg!("worksheet-about"));
            field(ui, controls.say(msg!("worksheet-count")), |ui| {
                ui.add(egui::Slider::new(count, 1..=24))
            });
            let name = controls.say(msg!("worksheet-paper"));
            let papers = [Paper::A4, Paper::Letter];
            field(ui, name.clone(), |ui| {
                choose(ui, &name, paper, papers, |paper| format!("{paper:?}"))
            });
        }
        Export::Gif | Export::Trace => {}
    }
    ui.add_space(6.0);
    let next = controls.button(msg!("save-where")).primary().wide();
    take_focus(&next.give(ui, controls, || {
        Intent::Show(Dialog::Files(Purpose::Export(*export)))
    }));
}

pub(super) fn check(ui: &mut Ui, answer: &mut String, controls: &mut Controls) {
    controls.aside(ui, msg!("check-about"));
    egui::ScrollArea::vertical()
        .max_height(200.0)
        .show(ui, |ui| {
            let input = egui::TextEdit::multiline(answer)
                .font(egui::TextStyle::Monospace)
                .hint_text("(1,1) (2,2) (2,3) …");
            take_focus(&ui.add(input.desired_rows(9).desired_width(f32::INFINITY)));
        });
    ui.columns(2, |columns| {
        let check = controls
            .button(msg!("check-now"))
            .primary()
            .enabled(!answer.trim().is_empty())
            .wide();
        check.give(&mut columns[0], controls, || Intent::Check(answer.clone()));
        let file = controls.button(msg!("check-file")).wide();
        file.give(&mut columns[1], controls, || {
            Intent::Show(Dialog::Files(Purpose::Answer))
        });
    });
}

/// Nobody would copy a longer code by hand.
const LONGEST_CODE_SHOWN: usize = 190;

pub(super) fn share(
    ui: &mut Ui,
    code: &Result<String, Message>,
    with_run: Option<&String>,
    entered: &mut String,
    controls: &mut Controls,
) {
    match code {
        Ok(code) => {
            controls.aside(ui, msg!("share-about"));
            let label = egui::Label::new(RichText::new(code).monospace().size(16.0));
            ui.add(if code.len() <= LONGEST_CODE_SHOWN {
                label.wrap()
            } else {
                label.truncate()
            });
            ui.columns(2, |columns| {
                let copy = controls.button(msg!("share-copy")).primary().wide();
                take_focus(&copy.give(&mut columns[0], controls, || Intent::Copy(code.clone())));
                let copy = controls
                    .button(msg!("share-copy-run"))
                    .enabled(with_run.is_some())
                    .wide();
                copy.give(&mut columns[1], controls, || {
                    Intent::Copy(with_run.cloned().unwrap_or_default())
                });
            });
        }
        Err(why) => controls.aside(ui, why.clone()),
    }
    controls.section(ui, msg!("share-received"));
    ui.horizontal(|ui| {
        let input = egui::TextEdit::singleline(entered)
            .font(egui::TextStyle::Monospace)
            .margin(7);
        let input = ui.add(input.desired_width(ui.available_width() - 110.0));
        take_focus(&input);
        let play = controls
            .button(msg!("design-play"))
            .enabled(!entered.trim().is_empty())
            .wide();
        let submitted = input.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if play.show(ui, controls).clicked() || submitted {
            controls.intents.push(Intent::Code(entered.clone()));
        }
    });
}

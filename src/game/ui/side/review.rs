//! The judgement of a student's answer.

use bevy_egui::egui::Ui;

use super::{about, verdict};
use crate::{
    game::{Game, input::Command, ui::Controls},
    text::msg,
};

pub(super) fn show(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let Some(marked) = &game.review.0 else { return };
    let review = &marked.review;
    about::title(ui, game, controls);
    let headline = if review.correct {
        msg!("review-right")
    } else {
        msg!("review-wrong")
    };
    verdict(ui, controls, (review.correct, headline), |ui, controls| {
        for sentence in [&review.verdict].into_iter().chain(&review.remarks) {
            controls.label(ui, sentence.clone());
        }
    });
    for note in &review.notes {
        controls.aside(ui, note.clone());
    }
    controls
        .button(msg!("review-another"))
        .key(Command::Check)
        .primary()
        .wide()
        .send(ui, controls);
    controls
        .button(msg!("review-leave"))
        .key(Command::Back)
        .wide()
        .send(ui, controls);
}

//! The pointer on the board. egui sees it first, so a click on a panel never gets this far.

use bevy::math::vec2;
use bevy_egui::egui::{self, PointerButton, Sense, Ui};

use super::Controls;
use crate::game::{Game, Intent, screen::Mode};

pub(super) fn show(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    let response = ui.interact(
        controls.area,
        ui.id().with("board"),
        Sense::CLICK | Sense::DRAG,
    );
    let scale = ui.ctx().pixels_per_point();
    let physical = |at: egui::Pos2| vec2(at.x, at.y) * scale;
    let tile = |at: egui::Pos2| game.view.cell_under(physical(at));

    if let Some(at) = response.hover_pos() {
        controls.pointed = controls
            .pointed
            .or(tile(at).filter(|_| game.screen.mode == Mode::Watch));
        let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta.y, input.zoom_delta()));
        let factor = f64::from((scroll * 0.005).exp() * pinch);
        if (factor - 1.0).abs() > 1e-3 {
            controls.intents.push(Intent::Zoom {
                factor,
                anchor: physical(at),
            });
        }
    }

    // In the editor the first two buttons paint, and the middle one or Shift pans.
    let (pointer, shift) = ui.input(|input| (input.pointer.clone(), input.modifiers.shift));
    let paints = game.screen.mode == Mode::Edit && !shift && !pointer.middle_down();
    let at = response.interact_pointer_pos();
    if paints {
        let erase = pointer.secondary_down() || pointer.button_released(PointerButton::Secondary);
        // In a quick stroke, the press and the first movement share a frame.
        let origin = pointer
            .press_origin()
            .filter(|_| at.is_some() && pointer.any_pressed());
        let cells = origin.into_iter().chain(at).filter_map(tile);
        controls
            .intents
            .extend(cells.map(|cell| Intent::Drag { cell, erase }));
    } else if response.clicked() {
        controls
            .intents
            .extend(at.and_then(tile).map(Intent::Click));
    } else if response.dragged() {
        let delta = response.drag_delta() * scale;
        controls.intents.push(Intent::Pan(vec2(delta.x, delta.y)));
    }
    if game.screen.mode == Mode::Edit && pointer.any_released() {
        controls.intents.push(Intent::EndDrag);
    }
}

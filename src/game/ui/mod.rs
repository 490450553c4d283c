//! The egui overlay. A panel reads the game and returns intents; it never draws the board.

mod bar;
mod board_area;
mod controls;
mod dialogs;
mod fonts;
mod lab;
mod notices;
mod side;
mod style;
mod transport;
mod widgets;

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiContexts, EguiInput, EguiPrimaryContextPass, egui};
use controls::Controls;
use fonts::Fonts;

use super::{Game, Intent, input::Focus, pacing::Pacing, screen::Dialog};
use crate::{
    maze::Cell,
    store::Theme,
    text::{Language, msg},
};

pub(super) fn plugin(app: &mut App) {
    let locale = sys_locale::get_locale().unwrap_or_default();
    app.insert_resource(Overlay::new(&locale))
        .add_systems(Update, drop_idle_events)
        .add_systems(EguiPrimaryContextPass, draw);
}

/// `bevy_egui` reports the modifier keys in every frame, and egui answers any event by asking for
/// another frame, so the window would never sleep.
fn drop_idle_events(mut contexts: Query<(&mut EguiInput, &mut EguiContext)>) {
    for (mut input, mut context) in &mut contexts {
        let unchanged =
            egui::Event::ModifiersChanged(context.get_mut().input(|input| input.modifiers));
        if input.events == [unchanged] {
            input.events.clear();
        }
    }
}

/// In points: the panels need this much, so the UI scale gives way in a smaller window.
const LEAST_ROOM: egui::Vec2 = egui::vec2(800.0, 500.0);

/// The little that the overlay keeps between frames.
#[derive(Resource)]
pub(super) struct Overlay {
    system_language: Language,
    fonts: Fonts,
    picker: dialogs::Picker,
    styled: Option<(Theme, bool)>,
    /// The language for which a missing font has been reported.
    warned: Option<Language>,
}

/// What the overlay leaves for the game.
pub(super) struct Outcome {
    intents: Vec<Intent>,
    /// The space left for the board, in physical pixels.
    area: Rect,
    focus: Focus,
    pointed: Option<Cell>,
}

pub(super) fn draw(
    mut contexts: EguiContexts,
    mut overlay: ResMut<Overlay>,
    mut game: Game,
    mut sinks: Sinks,
) -> Result {
    let mut root = root(contexts.ctx_mut()?);
    overlay
        .show(&mut root, &game)
        .hand_over(&mut game, &mut sinks);
    Ok(())
}

/// The whole window, for panels to divide.
pub(super) fn root(ctx: &egui::Context) -> egui::Ui {
    let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background());
    egui::Ui::new(
        ctx.clone(),
        "root".into(),
        builder.max_rect(ctx.viewport_rect()),
    )
}

pub(super) type Sinks<'w> = (
    MessageWriter<'w, Intent>,
    ResMut<'w, Focus>,
    ResMut<'w, Pacing>,
);

impl Outcome {
    pub fn hand_over(self, game: &mut Game, (intents, focus, pacing): &mut Sinks) {
        let moved = (self.area, self.pointed) != (game.view.area, game.screen.pointed);
        if moved || !self.intents.is_empty() {
            pacing.keep_moving();
        }
        (game.view.area, game.screen.pointed, **focus) = (self.area, self.pointed, self.focus);
        intents.write_batch(self.intents);
    }
}

impl Overlay {
    pub fn new(locale: &str) -> Self {
        Self {
            system_language: Language::matching(locale).unwrap_or(Language::ENGLISH),
            fonts: Fonts::default(),
            picker: dialogs::Picker::default(),
            styled: None,
            warned: None,
        }
    }

    pub fn show(&mut self, ui: &mut egui::Ui, game: &Game) -> Outcome {
        let ctx = ui.ctx().clone();
        let mut controls = self.prepare(&ctx, game);
        if ctx.content_rect().size().min_elem() < LEAST_ROOM.y / 2.0
            || ctx.content_rect().width() < LEAST_ROOM.x * 0.75
        {
            // Minimised, or squeezed by a window manager that ignores the least size.
            return Outcome {
                intents: controls.intents,
                area: Rect::from_corners(Vec2::ZERO, game.view.window),
                focus: Focus::Board,
                pointed: None,
            };
        }
        // Asked before drawing, since the Escape that closes a list must not close more.
        let had_list = egui::Popup::is_any_open(&ctx);
        bar::show(ui, game, &mut controls);
        transport::show(ui, game, &mut controls);
        side::show(ui, game, &mut controls);
        lab::show(ui, game, &mut controls);
        controls.area = ui.available_rect_before_wrap();
        board_area::show(ui, game, &mut controls);
        notices::show(&ctx, game, &mut controls);
        dialogs::show(&ctx, game, &mut controls, (&mut self.picker, &self.fonts));

        if controls.settings != game.preferences.0 {
            controls
                .intents
                .insert(0, Intent::Settings(Box::new(controls.settings)));
        }
        let focus = match ctx.memory(egui::Memory::focused) {
            _ if had_list || egui::Popup::is_any_open(&ctx) => Focus::List,
            _ if ctx.text_edit_focused() => Focus::Text,
            Some(_) => Focus::Control,
            None => Focus::Board,
        };
        let (area, scale) = (controls.area, ctx.pixels_per_point());
        let physical = |at: egui::Pos2| vec2(at.x, at.y) * scale;
        Outcome {
            intents: controls.intents,
            area: Rect::from_corners(physical(area.min), physical(area.max)),
            focus,
            pointed: controls.pointed,
        }
    }

    /// Brings egui's fonts, style and scale in line with the settings.
    fn prepare(&mut self, ctx: &egui::Context, game: &Game) -> Controls {
        let settings = &game.preferences.0;
        let look = (settings.theme, settings.reduced_motion);
        if self.styled.replace(look) != Some(look) {
            style::apply(ctx, game.palette(), settings.reduced_motion);
            ctx.options_mut(|options| options.zoom_with_keyboard = false);
            ctx.request_repaint();
        }
        ctx.set_zoom_factor(zoom(settings.ui_scale, game.view.window / game.view.scale));

        let chosen = settings.language.as_deref().and_then(Language::matching);
        let wanted = chosen.unwrap_or(self.system_language);
        self.fonts.update(ctx, wanted);
        let legible = self.fonts.can_show(wanted);
        let mut controls = Controls {
            palette: game.palette(),
            language: if legible == Some(true) {
                wanted
            } else {
                Language::ENGLISH
            },
            settings: settings.clone(),
            intents: Vec::new(),
            area: egui::Rect::ZERO,
            pointed: None,
        };
        let is_free = game.screen.dialog.is_none();
        if legible == Some(false) && is_free && self.warned.replace(wanted) != Some(wanted) {
            controls
                .intents
                .push(Intent::Show(Dialog::Problem(msg!("font-missing"))));
        }
        controls
    }
}

/// The scale asked for, or as much of it as a window of this many points has room for.
fn zoom(percent: u16, window: Vec2) -> f32 {
    let room = (window / vec2(LEAST_ROOM.x, LEAST_ROOM.y)).min_element();
    // egui keeps the glyphs of every scale that it has seen, so there are only a few scales.
    let room = (room * 10.0).floor() / 10.0;
    (f32::from(percent) / 100.0).min(room).clamp(0.7, 3.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resizing_meets_only_a_few_scales() {
        let scale = |width| zoom(100, vec2(width as f32, 900.0));
        let mut scales: Vec<_> = (0..2000).map(scale).collect();
        scales.dedup();
        assert_eq!(scales, [0.7, 0.8, 0.9, 1.0]);
    }
}

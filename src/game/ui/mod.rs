//! What panels and dialogs are made of. A panel reads the world and returns intents.

mod controls;
mod dialog;
mod fonts;
pub(crate) mod narration;
mod question;
pub(crate) mod style;
mod toasts;
pub(crate) mod widgets;

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
pub(crate) use controls::{Controls, surface};
pub(crate) use dialog::{CloseDialog, Dialog, OpenDialog, Passage, open, take_focus};
pub(crate) use fonts::Fonts;
use narration::Narration;
pub(crate) use question::Ask;
#[cfg(test)]
pub(crate) use question::Notice;
pub(crate) use toasts::Toasts;

use super::{
    activity::{Activity, ActivityBegan},
    intent::Scope,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Panels>()
        .init_resource::<Fonts>()
        .init_resource::<SidePanel>()
        .init_resource::<Narration>()
        .add_observer(|_: On<ActivityBegan>, mut narration: ResMut<Narration>| narration.forget())
        .add_plugins((dialog::plugin, question::plugin, toasts::plugin));
}

pub(crate) type Panel = fn(&mut Ui, &World, &mut Controls);

/// Where an activity may draw. They are given room in this order.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    /// Given the window, to add a panel along the bottom.
    Bottom,
    /// Given the inside of the panel on the right.
    Side,
    /// Given the window, to add a panel on the left.
    Left,
    /// Given the space that is left, which the board shows through.
    OverBoard,
}

#[derive(Resource, Default)]
pub(crate) struct Panels(HashMap<(Activity, Slot), Panel>);

impl Panels {
    pub fn get(&self, activity: Activity, slot: Slot) -> Option<Panel> {
        self.0.get(&(activity, slot)).copied()
    }
}

#[derive(Resource, Default)]
pub(crate) struct SidePanel {
    pub is_folded: bool,
}

impl Scope<'_> {
    pub fn panel(self, slot: Slot, panel: Panel) -> Self {
        let key = (self.own_activity(), slot);
        self.app
            .world_mut()
            .resource_mut::<Panels>()
            .0
            .insert(key, panel);
        self
    }
}

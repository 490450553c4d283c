//! Fits the view to the window, follows the explorer and eases between framings.

use bevy::{core_pipeline::tonemapping::Tonemapping, prelude::*, window::PrimaryWindow};

use super::{Art, View};
use crate::game::{Game, pacing::Pacing, palette::to_bevy};

pub(in crate::game) fn spawn(mut commands: Commands) {
    // Sprites carry their own smooth edges, and multisampling doubles a software renderer's frame.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
}

pub(super) fn aim(
    mut game: Game,
    (mut art, mut pacing): (ResMut<Art>, ResMut<Pacing>),
    mut surround: ResMut<ClearColor>,
    window: Query<&Window, With<PrimaryWindow>>,
    mut followed: Local<Option<crate::maze::Cell>>,
    time: Res<Time<Real>>,
) {
    surround.0 = to_bevy(game.palette().surround);
    let scenes = game.scenes();
    let (size, panes, subject) = (scenes[0].size(), scenes.len(), game.subject());
    let ringed = scenes[0].has_ring();
    drop(scenes);
    let share = if game.preferences.reduced_motion {
        1.0
    } else {
        1.0 - (-11.0 * f64::from(pacing.frame_seconds(&time))).exp()
    };
    let view: &mut View = &mut game.view;
    if let Ok(window) = window.single() {
        (view.window, view.scale) = (window.physical_size().as_vec2(), window.scale_factor());
    }
    view.ringed = ringed;
    view.show(size, panes);
    // Only a move brings the view back, so that the player can look around in between.
    if let Some(cell) = subject.filter(|_| subject != *followed) {
        view.follow(cell);
    }
    *followed = subject;
    view.ease(share);
    art.resize(view.pitch(), view.is_settled());
    if !view.is_settled() {
        pacing.keep_moving();
    }
}

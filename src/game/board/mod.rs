//! Draws whatever is on the table: tile entities close up, an overview from far away.

mod art;
mod camera;
mod marks;
mod maze_scene;
mod minimap;
mod overview;
mod scene;
mod tiles;
mod track;
mod view;

pub(super) use art::{Art, Shape};
use bevy::prelude::*;
pub(super) use camera::spawn as spawn_camera;
pub(super) use maze_scene::MazeScene;
pub(super) use scene::{Layer, Scene, Stamps};
#[cfg(test)]
pub(super) use tiles::Tile;
pub(super) use track::Track;
pub(super) use view::{View, point};

use super::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>()
        .init_resource::<Art>()
        .add_systems(Startup, (camera::spawn, minimap::spawn))
        .add_systems(Update, camera::aim.in_set(Phase::Aim))
        .add_systems(
            Update,
            (tiles::draw, marks::draw, overview::draw, minimap::draw).in_set(Phase::Show),
        );
}

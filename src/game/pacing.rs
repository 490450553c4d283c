//! Draws frames only while something changes, so that a game at rest costs next to nothing.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{UpdateMode, WinitSettings},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pacing>()
        .insert_resource(WinitSettings::continuous())
        .add_message::<RequestRedraw>()
        .add_systems(Last, schedule_next_frame);
}

/// Long enough to be idle, short enough to notice a new gamepad or a changed file.
const LONGEST_SLEEP: Duration = Duration::from_secs(5);

/// What this frame's systems want of the next one.
#[derive(Resource)]
pub(super) struct Pacing {
    sleep: Duration,
    /// Frames still to draw without sleeping.
    frames: u8,
    /// Whether the last frame ran straight on into this one.
    moving: bool,
}

impl Default for Pacing {
    fn default() -> Self {
        Self {
            sleep: LONGEST_SLEEP,
            // The renderer takes a few frames to load its shaders.
            frames: 8,
            moving: false,
        }
    }
}

impl Pacing {
    pub fn keep_moving(&mut self) {
        // The second frame lets the board catch up with panels that changed their size.
        self.frames = self.frames.max(2);
    }

    pub fn wake_in(&mut self, time: Duration) {
        self.sleep = self.sleep.min(time);
    }

    /// The seconds by which to advance animations. Time asleep does not count.
    pub fn frame_seconds(&self, time: &Time<Real>) -> f32 {
        let longest = if self.moving { 0.25 } else { 1.0 / 40.0 };
        time.delta_secs().min(longest)
    }
}

fn schedule_next_frame(
    mut pacing: ResMut<Pacing>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    pacing.moving = pacing.frames > 0;
    if pacing.moving {
        pacing.frames -= 1;
        redraw.write(RequestRedraw);
    }
    let mode = UpdateMode::reactive_low_power(std::mem::replace(&mut pacing.sleep, LONGEST_SLEEP));
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}

//! The real window: Bevy's and egui's plugins, the clipboard, fullscreen and quitting.

mod failure;
mod probe;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::{MonitorSelection, PrimaryWindow, WindowMode, WindowResizeConstraints},
};
use bevy_egui::{EguiClipboard, EguiPlugin};

use super::{
    Game, Intent, Launch, Phase, pacing::Pacing, saves::Saves, screen::Request, tasks::Kind,
};
use crate::{store::Store, text::Message};

/// Opens the game, and returns when the player quits.
pub(crate) fn run(launch: Launch) -> Result<(), Message> {
    failure::check_display()?;
    let store = Store::open();
    failure::explain_panics(store.clone());
    let mut app = App::new();
    app.add_plugins(engine);
    if std::env::var_os("LABYRAT_EMPTY_WINDOW").is_some() {
        app.add_plugins((probe::empty_window, probe::plugin)).run();
        return Ok(());
    }
    app.insert_resource(launch)
        .insert_resource(Saves::new(store.clone()))
        .add_plugins((super::plugin, super::ui::plugin, probe::plugin))
        .add_systems(Startup, failure::note_started)
        .add_systems(
            Update,
            (serve_requests, follow_fullscreen).in_set(Phase::Advance),
        );
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(super::sound::plugin);
    let exit = app.run();
    store.flush();
    if exit.is_error() {
        return Err(crate::text::msg!("start-graphics-failed"));
    }
    Ok(())
}

/// Everything that is not ours.
fn engine(app: &mut App) {
    let window = Window {
        title: "Labyrat".into(),
        name: Some("labyrat".into()),
        resolution: (1200, 760).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 420.0,
            ..default()
        },
        ..default()
    };
    let windows = WindowPlugin {
        primary_window: Some(window),
        // Closing goes through the game, which first lets a save finish.
        close_when_requested: false,
        ..default()
    };
    let log = LogPlugin {
        level: Level::ERROR,
        // A title bar that cannot learn the desktop's colours is no error.
        filter: "sctk_adwaita=off".into(),
        ..default()
    };
    app.add_plugins((DefaultPlugins.set(windows).set(log), EguiPlugin::default()));
}

fn serve_requests(
    mut game: Game,
    mut clipboard: ResMut<EguiClipboard>,
    (mut intents, mut exit): (MessageWriter<Intent>, MessageWriter<AppExit>),
    mut closing: MessageReader<bevy::window::WindowCloseRequested>,
    (mut pacing, mut quitting): (ResMut<Pacing>, Local<bool>),
) {
    *quitting |= closing.read().count() > 0;
    for request in std::mem::take(&mut game.screen.requests) {
        match request {
            Request::Copy(text) => clipboard.set_text(&text),
            Request::Paste => {
                _ = intents.write(Intent::Paste(clipboard.get_text().unwrap_or_default()));
            }
            Request::Quit => *quitting = true,
        }
        pacing.keep_moving();
    }
    if *quitting && !game.tasks.is_running(Kind::Output) {
        // The clock has run on since the last move.
        game.save_session();
        exit.write(AppExit::Success);
    }
}

fn follow_fullscreen(game: Game, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    let mode = if game.preferences.fullscreen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

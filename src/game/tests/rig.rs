//! A game in a temporary home, with a keyboard and a clock that tests control.

use std::{path::PathBuf, sync::Arc, time::Duration};

use bevy::{
    ecs::system::SystemState,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
    time::TimeUpdateStrategy,
};
use bevy_egui::egui;
use tempfile::TempDir;

use crate::{
    game::{
        Game, Intent, Launch,
        board::Tile,
        explorer::Explorer,
        input::Command,
        saves::Saves,
        screen::{Dialog, Request},
        ui::{Overlay, Sinks},
    },
    maze::{Cell, Direction, Maze},
    store::{Origin, Store},
};

pub(super) const FRAME: Duration = Duration::from_millis(20);

pub(super) struct Rig {
    pub app: App,
    pub home: Arc<TempDir>,
    overlay: Overlay,
    state: SystemState<(Game<'static>, Sinks<'static>)>,
}

impl Rig {
    pub fn new() -> Self {
        Self::launch(Arc::new(TempDir::new().unwrap()), Launch::default())
    }

    pub fn launch(home: Arc<TempDir>, launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, InputPlugin, AssetPlugin::default()))
            .init_asset::<Image>()
            .init_resource::<ClearColor>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
            .insert_resource(launch)
            .insert_resource(Saves::new(Store::at(home.path())))
            .add_plugins(crate::game::plugin);
        let state = SystemState::new(app.world_mut());
        let mut rig = Self {
            app,
            home,
            overlay: Overlay::new("en"),
            state,
        };
        rig.settle();
        rig
    }

    /// A game on a maze in the notation of [`Maze::sketch`].
    pub fn on(rows: &[&str]) -> Self {
        let mut rig = Self::new();
        rig.game()
            .set_maze(Maze::sketch(rows), Origin::Other, Vec::new());
        rig.settle();
        rig
    }

    /// Quits, and starts again in the same home.
    pub fn restart(mut self) -> Self {
        self.game().saves.store.flush();
        Self::launch(self.home, Launch::default())
    }

    pub fn game(&mut self) -> Game<'_> {
        self.state.get_mut(self.app.world_mut()).unwrap().0
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// Runs frames until background work and queued steps are done.
    pub fn settle(&mut self) {
        self.frames(2);
        self.until(|game| {
            let search = game.solver.0.as_ref();
            game.tasks.current().is_none()
                && game.walk.queue.is_empty()
                && !game.walk.is_being_rated()
                && search.is_none_or(|search| !search.has_jobs() && !search.timeline.is_busy())
        });
        self.frames(1);
    }

    pub fn until(&mut self, done: impl Fn(&Game) -> bool) {
        for _ in 0..100_000 {
            if done(&self.game()) {
                return;
            }
            std::thread::sleep(Duration::from_micros(500));
            self.app.update();
        }
        panic!("the game never got there");
    }

    pub fn key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }

    pub fn hold(&mut self, key: KeyCode, down: bool) {
        let state = if down {
            ButtonState::Pressed
        } else {
            ButtonState::Released
        };
        self.key(key, Key::Dead(None), state);
    }

    /// Taps keys, all within one frame, and lets the game answer.
    pub fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.hold(key, true);
            self.hold(key, false);
        }
        self.settle();
    }

    pub fn walk(&mut self, steps: &[Direction]) {
        use KeyCode::{KeyA, KeyC, KeyD, KeyE, KeyQ, KeyW, KeyX, KeyZ};
        let key = |step: &Direction| [KeyD, KeyC, KeyX, KeyZ, KeyA, KeyQ, KeyW, KeyE][step.index()];
        self.tap(&steps.iter().map(key).collect::<Vec<_>>());
    }

    pub fn walk_best_route(&mut self) {
        let errand = self.game().walk.run.errand();
        let route = errand.best_route(&default()).unwrap().unwrap();
        self.walk(route.path.steps());
    }

    pub fn send(&mut self, intent: impl Into<Intent>) {
        self.app.world_mut().write_message(intent.into());
        self.settle();
    }

    /// Says yes to the question on screen.
    pub fn agree(&mut self) {
        let Some(Dialog::Ask { answers, .. }) = self.game().screen.dialog.clone() else {
            panic!("nothing was asked");
        };
        self.send(answers[0].1.clone());
    }

    pub fn copied(&mut self, command: Command) -> String {
        self.send(command);
        match self.game().screen.requests.pop() {
            Some(Request::Copy(text)) => text,
            other => panic!("nothing was copied: {other:?}"),
        }
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.home.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    /// The tile of the explorer's entity.
    pub fn explorer(&mut self) -> Cell {
        let world = self.app.world_mut();
        world.query::<&Explorer>().single(world).unwrap().cell
    }

    /// The tile entities and their colours.
    pub fn tiles(&mut self) -> std::collections::BTreeMap<Cell, Color> {
        let world = self.app.world_mut();
        let mut tiles = world.query::<(&Tile, &Sprite)>();
        tiles
            .iter(world)
            .map(|(tile, sprite)| (tile.cell, sprite.color))
            .collect()
    }

    pub fn entities(&mut self) -> usize {
        let world = self.app.world_mut();
        world.query::<&Transform>().iter(world).count()
    }

    /// Draws the overlay, as the window does after each frame.
    pub fn draw(&mut self, ui: &mut egui::Ui) {
        let (mut game, mut sinks) = self.state.get_mut(self.app.world_mut()).unwrap();
        self.overlay
            .show(ui, &game)
            .hand_over(&mut game, &mut sinks);
    }
}

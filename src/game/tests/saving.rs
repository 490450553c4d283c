//! What the next start finds.

use bevy::prelude::KeyCode::*;

use super::rig::Rig;
use crate::{
    game::{Intent, intent::Choice, screen::Dialog},
    maze::Cell,
    play::{Level, Sight},
    store::{Origin, Theme},
};

#[test]
fn a_run_resumes_with_its_fog_and_its_undo_history() {
    let mut rig = Rig::new();
    rig.tap(&[KeyB, KeyC, KeyD, KeyD, KeyU]);
    let before = rig.tiles();
    let mut rig = rig.restart();
    assert_eq!(
        (rig.tiles(), rig.game().walk.run.fog().sight()),
        (before, Sight::Lantern)
    );
    rig.tap(&[KeyY]);
    assert_eq!(rig.explorer(), Cell::new(1, 3));
    rig.tap(&[KeyU, KeyU, KeyU]);
    assert_eq!(rig.explorer(), Cell::new(0, 0));
}

#[test]
fn stars_and_settings_are_kept_and_a_won_level_gives_way_to_the_next() {
    let (mut rig, levels) = (Rig::new(), Level::all());
    rig.game().preferences.theme = Theme::Light;
    rig.send(Intent::Play(Choice::Level(&levels[0].id)));
    rig.walk_best_route();
    let mut rig = rig.restart();
    let game = rig.game();
    assert_eq!(
        (game.saves.records.stars(&levels[0]), game.preferences.theme),
        (3, Theme::Light)
    );
    assert_eq!(game.walk.origin, Origin::Level(levels[1].id.clone()));
}

#[test]
fn settings_of_the_first_version_load_whole() {
    let home = tempfile::TempDir::new().unwrap();
    let sample = include_str!("../../../tests/stored/v1/settings.json");
    std::fs::create_dir(home.path().join("config")).unwrap();
    std::fs::write(home.path().join("config/settings.json"), sample).unwrap();
    let mut rig = Rig::launch(home.into(), crate::game::Launch::default());
    let loaded = serde_json::to_value(&rig.game().preferences.0).unwrap();
    let stored: serde_json::Value = serde_json::from_str(sample).unwrap();
    for (name, value) in stored["data"].as_object().unwrap() {
        assert_eq!(&loaded[name], value, "{name}");
    }
    assert_eq!(
        crate::game::input::Command::Hint.key_name(&rig.game().preferences),
        "F9"
    );
}

#[test]
fn a_damaged_file_is_reported_at_the_start_and_play_goes_on() {
    let rig = Rig::new();
    std::fs::create_dir_all(rig.home.path().join("data")).unwrap();
    rig.write("data/records.json", "{\"version\": 1, \"da");
    let mut rig = rig.restart();
    assert!(matches!(rig.game().screen.dialog, Some(Dialog::Problem(_))));
    rig.tap(&[Escape, KeyC]);
    assert_eq!(rig.explorer(), Cell::new(1, 1));
}

//! Loading, importing, editing and saving.

use std::sync::Arc;

use bevy::prelude::{KeyCode::*, *};

use super::rig::Rig;
use crate::{
    format::{Format, ReadOptions, Role, Source},
    game::{
        Intent, Launch, Start,
        files::Export,
        input::Command,
        screen::{Dialog, Mode},
    },
    maze::{Cell, Maze},
    play::{Sight, edit::Document},
};

#[test]
fn a_file_opens_from_the_command_line_in_the_mode_asked_for() {
    let rig = Rig::new();
    let launch = Launch {
        source: Some(Source::file(rig.write("maze.txt", "S.#\r#.E\r"))),
        mode: Some(Start::Auto),
        blind: Some(Sight::Dark),
        ..default()
    };
    let mut rig = Rig::launch(Arc::clone(&rig.home), launch);
    let game = rig.game();
    assert_eq!(*game.walk.run.maze(), Maze::sketch(&["S.#", "#.E"]));
    assert_eq!(
        (game.screen.mode, game.walk.run.puzzle().sight),
        (Mode::Watch, Sight::Dark)
    );
}

#[test]
fn a_dropped_file_opens_as_a_maze_or_a_rice_board_by_its_content() {
    let mut rig = Rig::new();
    for (text, mode) in [("12 7 30\n4 55 6\n", Mode::Pig), ("0,1\n0,0\n", Mode::Walk)] {
        let path_buf = rig.write("dropped.txt", text);
        rig.app
            .world_mut()
            .write_message(FileDragAndDrop::DroppedFile {
                window: Entity::PLACEHOLDER,
                path_buf,
            });
        rig.settle();
        assert_eq!(rig.game().screen.mode, mode);
    }
    assert_eq!(rig.game().saves.recent.paths().count(), 1);
}

#[test]
fn a_bad_file_names_its_line_and_leaves_the_game_as_it_was() {
    let mut rig = Rig::new();
    rig.tap(&[KeyC]);
    let before = rig.tiles();
    rig.send(Intent::Open(
        rig.write("bad.txt", "0 1 0 0\n0 0 1 0\n0 1 0\n0 0 0 0\n"),
    ));
    let Some(Dialog::Problem(why)) = rig.game().screen.dialog.clone() else {
        panic!("no message");
    };
    assert!(why.to_string().to_lowercase().contains("line 3"), "{why}");
    assert!(why.to_string().contains("bad.txt"), "{why}");
    assert_eq!((rig.tiles(), rig.explorer()), (before, Cell::new(1, 1)));
}

#[test]
fn a_changed_file_is_noticed_and_reloaded_with_one_key() {
    let mut rig = Rig::new();
    rig.send(Intent::Open(rig.write("maze.txt", "0 1\n0 0\n")));
    let file = std::fs::File::options()
        .append(true)
        .open(rig.write("maze.txt", "0 0\n1 0\n"))
        .unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    rig.until(|game| game.files.current.as_ref().unwrap().changed_on_disk);
    rig.tap(&[F5]);
    assert_eq!(*rig.game().walk.run.maze(), Maze::sketch(&["..", "#."]));
}

#[test]
fn an_ambiguous_file_is_settled_by_symbols_and_clicks() {
    let mut rig = Rig::new();
    rig.send(Intent::Paste("qqqz\nzzqz\nqqqq\nzqzz\n".into()));
    assert_eq!(rig.game().screen.mode, Mode::Import);
    assert_eq!(rig.game().maze().unwrap().walls().count(), 7);
    let roles = [("z".into(), Role::Wall), ("q".into(), Role::Open)].into();
    rig.send(Intent::ReadAs(Box::new(ReadOptions { roles, ..default() })));
    rig.send(Intent::Click(Cell::new(0, 1)));
    rig.send(Intent::Click(Cell::new(3, 1)));
    rig.tap(&[Enter]);
    assert_eq!(
        *rig.game().walk.run.maze(),
        Maze::sketch(&[".S.#", "##.#", "....", "#E##"])
    );
}

fn stroke(rig: &mut Rig, cells: &[(u32, u32)]) {
    for &(row, col) in cells {
        rig.send(Intent::Drag {
            cell: Cell::new(row, col),
            erase: false,
        });
    }
    rig.send(Intent::EndDrag);
}

#[test]
fn a_drawing_is_judged_live_undone_by_the_stroke_and_test_played() {
    let mut rig = Rig::on(&["....", "....", "...."]);
    rig.tap(&[F2]);
    stroke(&mut rig, &[(0, 1), (2, 1)]);
    let walls = |rig: &mut Rig| {
        rig.game()
            .workshop
            .0
            .as_ref()
            .unwrap()
            .verdict
            .as_ref()
            .unwrap()
            .walls
            .len()
    };
    assert_eq!(walls(&mut rig), 1);
    rig.tap(&[KeyU]);
    assert_eq!(walls(&mut rig), 0);
    rig.tap(&[KeyY]);
    stroke(&mut rig, &[(0, 0), (0, 1), (0, 2)]);
    rig.tap(&[F2]);
    assert_eq!(
        *rig.game().walk.run.maze(),
        Maze::sketch(&[".#S.", ".#..", ".#.."])
    );
}

#[test]
fn a_look_into_the_editor_leaves_the_run_as_it_was() {
    let mut rig = Rig::new();
    rig.tap(&[KeyC, F2, F2]);
    assert!(!rig.game().is_testing());
    assert_eq!(rig.game().walk.run.position(), Cell::new(1, 1));
    rig.tap(&[KeyG, KeyD, F2, F2]);
    assert!(!rig.game().is_testing());
    assert!(rig.game().pig.run.can_undo());
}

#[test]
fn a_rice_boards_numbers_are_typed() {
    let mut rig = Rig::new();
    rig.tap(&[KeyG, F2, ArrowRight]);
    "-427\u{8}"
        .chars()
        .for_each(|key| rig.send(Intent::Type(key)));
    let Document::Board(board) = rig.game().document() else {
        panic!("not a board");
    };
    assert_eq!(board.get(Cell::new(0, 1)), Some(-42));
}

#[test]
fn unsaved_work_survives_other_mazes_and_a_restart_until_it_is_saved() {
    let mut rig = Rig::on(&["...", "..."]);
    rig.tap(&[F2, ArrowRight, Space, F2, KeyN]);
    let mut rig = rig.restart();
    rig.tap(&[F2]);
    rig.agree();
    let drawn = Maze::sketch(&[".#.", "..."]);
    assert_eq!(rig.game().maze(), Some(&drawn));

    let path = rig.home.path().join("saved.txt");
    rig.send(Intent::Export(
        Export::Save {
            format: Format::named("text"),
            solution: false,
        },
        path.clone(),
    ));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "0 1 0\n0 0 0\n");
    assert!(rig.restart().game().workshop.0.is_none());
}

#[test]
fn every_export_writes_its_kind_of_file() {
    let mut rig = Rig::new();
    for (command, begins) in [
        (Command::Worksheet, "%PDF"),
        (Command::Gif, "GIF89a"),
        (Command::Trace, "{"),
    ] {
        let (export, path) = (
            Export::offered(command, &rig.game()).unwrap(),
            rig.home.path().join("out"),
        );
        rig.send(Intent::Export(export, path.clone()));
        assert!(
            std::fs::read(path).unwrap().starts_with(begins.as_bytes()),
            "{command:?}"
        );
    }
}

#[test]
fn a_share_code_carries_the_maze_and_the_run_to_another_player() {
    let mut rig = Rig::new();
    rig.tap(&[KeyN]);
    rig.walk_best_route();
    rig.send(Command::Share);
    let Some(Dialog::Share {
        with_run: Some(code),
        ..
    }) = rig.game().screen.dialog.clone()
    else {
        panic!("no code");
    };
    let mut friend = Rig::new();
    friend.send(Intent::Paste(code));
    assert_eq!(friend.game().walk.run.maze(), rig.game().walk.run.maze());
    assert!(friend.restart().game().walk.rival.is_some());
}

//! Random input in every mode and dialog. `LABYRAT_MONKEY=INPUTS,SEED` makes a longer run.

use bevy::{platform::collections::HashSet, prelude::*};
use bevy_egui::egui;

use super::rig::Rig;
use crate::{
    game::{
        Game, Intent,
        files::Purpose,
        input::Command,
        intent::{Choice, RiceRecipe},
        screen::{Dialog, Mode},
    },
    generate::{Dice, Generator, Recipe},
    maze::{Cell, Direction, Maze, Moves, Size},
    play::{Level, Status, edit::Edit},
    solve::Ending,
};

const TEXTS: [&str; 10] = [
    "0 1 0\n0 0 1\n1 0 0\n",
    "S.#\n##E\n",
    "0\n",
    "0 1\n1 1\n",
    "qqz\nzqq\nqzq\n",
    "0 1 0\n0 0\n",
    "5 -3 12\n7 # 40\n1 9223372036854775807 2\n",
    "(1,1) (2,2) (9,9) (0,0)",
    "No path!",
    "",
];

struct Monkey {
    rig: Rig,
    dice: Dice,
    overlay: egui::Context,
    events: Vec<egui::Event>,
    window: egui::Vec2,
    modes: HashSet<std::mem::Discriminant<Mode>>,
}

impl Monkey {
    fn pick<T: Clone>(&mut self, list: &[T]) -> T {
        list[self.dice.index(list.len())].clone()
    }

    fn size(&mut self) -> Size {
        let most = self.pick(&[3, 12, 12, 70]);
        let [rows, cols] = [0; 2].map(|_| u64::from(self.dice.below(most)) + 1);
        Size::new(rows, cols).unwrap()
    }

    fn board(&mut self) -> Choice {
        let (size, seed) = (self.size(), self.dice.word());
        let recipe = Recipe {
            moves: self.pick(&Moves::ALL),
            mud: self.pick(&[0, 30]),
            may_have_no_path: self.dice.coin(),
            ..Recipe::new(self.pick(Generator::ALL), size, seed)
        };
        match self.dice.below(6) {
            0 => Choice::Building(recipe),
            1 => Choice::Level(&Level::all()[self.dice.index(Level::all().len())].id),
            2 => Choice::Rice(RiceRecipe {
                size,
                seed,
                walls: self.pick(&[0, 30]),
            }),
            _ => Choice::Recipe(recipe),
        }
    }

    fn act(&mut self) {
        use KeyCode::{
            ArrowDown, ArrowLeft, ArrowRight, ArrowUp, KeyC, KeyD, KeyS, ShiftLeft, Space,
        };
        let size = self.rig.game().scenes()[0].size();
        let cell = Cell::new(self.dice.below(size.rows()), self.dice.below(size.cols()));
        let in_dialog = self.rig.game().screen.dialog.is_some();
        let intent = match self.dice.below(100) {
            0..25 if in_dialog => Command::Back.into(),
            0..20 => Command::Move(self.pick(&Direction::ALL)).into(),
            20..50 => self.pick(&Command::all().collect::<Vec<_>>()).into(),
            50..58 => {
                let key = self.pick(&[
                    ArrowDown, ArrowLeft, ArrowRight, ArrowUp, KeyC, KeyD, KeyS, ShiftLeft, Space,
                ]);
                return self.rig.hold(key, self.dice.chance(40));
            }
            58..78 => return self.work_overlay(),
            78..82 => Intent::Click(cell),
            82..87 => Intent::Drag {
                cell,
                erase: self.dice.chance(20),
            },
            87..89 => Intent::EndDrag,
            89 => Intent::Type(self.pick(&['9', '-', '#', '\u{8}'])),
            90 => Intent::Edit(Edit::Resize(self.size())),
            91 => Intent::Seek(self.dice.below(300).into()),
            92 => Intent::Predict(self.dice.index(10)),
            93 => Intent::Check(self.pick(&TEXTS).into()),
            94 => Intent::Paste(self.pick(&TEXTS).into()),
            95 => Command::ToEnd.into(),
            96 => {
                self.window = self.pick(&[
                    egui::Vec2::ZERO,
                    egui::vec2(640.0, 420.0),
                    egui::vec2(1280.0, 800.0),
                    egui::vec2(1024.0, 640.0),
                ]);
                return;
            }
            _ => Intent::Play(self.board()),
        };
        // Half of the reads are waited for, or a busy machine would see every one cancelled.
        let waits = matches!(intent, Intent::Check(_) | Intent::Paste(_)) && self.dice.coin();
        self.rig.app.world_mut().write_message(intent);
        if waits {
            self.rig.frames(1);
            self.rig.until(|game| game.tasks.current().is_none());
            self.note_mode();
        }
    }

    fn note_mode(&mut self) {
        let mode = std::mem::discriminant(&self.rig.game().screen.mode);
        self.modes.insert(mode);
    }

    fn work_overlay(&mut self) {
        use egui::Key::{ArrowDown, ArrowRight, Enter, Escape, Tab};
        let modifiers = egui::Modifiers::NONE;
        if self.dice.chance(30) {
            let key = self.pick(&[Tab, Tab, Enter, Escape, ArrowDown, ArrowRight]);
            let event = |pressed| egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            };
            return self.events.extend([true, false].map(event));
        }
        let share = |dice: &mut Dice| dice.below(1000) as f32 / 1000.0;
        let pos =
            (egui::vec2(share(&mut self.dice), share(&mut self.dice)) * self.window).to_pos2();
        self.events.push(egui::Event::PointerMoved(pos));
        let button = egui::PointerButton::Primary;
        let presses = self.pick(&[&[true, false][..], &[true, false], &[true], &[false]]);
        self.events
            .extend(presses.iter().map(|&pressed| egui::Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            }));
    }

    fn frame(&mut self) {
        self.rig.frames(1);
        // The file dialog would let the monkey loose on the disk, so it gets the test's own files.
        let picking = self
            .rig
            .game()
            .screen
            .dialog
            .take_if(|dialog| matches!(dialog, Dialog::Files(_)));
        if let Some(Dialog::Files(purpose)) = picking {
            let text = self.pick(&TEXTS);
            let intent = match purpose {
                Purpose::Open => Intent::Open(self.rig.write("in", text)),
                Purpose::Answer => Intent::CheckFile(self.rig.write("answer", text)),
                Purpose::Export(export) => Intent::Export(export, self.rig.home.path().join("out")),
            };
            self.rig.app.world_mut().write_message(intent);
        }
        self.rig.game().screen.requests.clear();
        let input = egui::RawInput {
            screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, self.window)),
            events: std::mem::take(&mut self.events),
            ..default()
        };
        self.overlay
            .run_ui(input, |ui| self.rig.draw(ui))
            .drop_without_applying_deltas();
    }
}

/// Whether an exit can be reached, by a search that shares no code with the solvers.
fn is_reachable(maze: &Maze, from: Cell) -> bool {
    let next = |&cell: &Cell| {
        Direction::ALL
            .into_iter()
            .filter_map(move |way| maze.step(cell, way))
    };
    maze.is_open(from)
        && pathfinding::prelude::bfs(&from, next, |cell| maze.exits().contains(cell)).is_some()
}

fn hold_invariants(game: &Game) {
    let (run, maze) = (&game.walk.run, game.walk.run.maze());
    assert!(
        maze.is_open(run.position()) || run.position() == maze.start(),
        "the rat is in a wall"
    );
    assert!(run.status() != Status::Won || maze.is_exit(run.position()));
    if let Some(rating) = game
        .walk
        .rating
        .as_ref()
        .filter(|_| run.status() != Status::Playing)
    {
        assert_eq!(rating.par.is_some(), is_reachable(maze, maze.start()));
    }
    assert_eq!(game.solver.0.is_some(), game.screen.mode == Mode::Watch);
    if let Some(search) = &game.solver.0 {
        let (head, from) = (
            search.timeline.head(),
            search.options.start.unwrap_or(maze.start()),
        );
        assert!(
            maze.is_open(head) || head == from || maze.is_exit(head),
            "the search is in a wall"
        );
        match search.timeline.outcome().map(|outcome| &outcome.ending) {
            Some(Ending::Found(path)) => {
                assert!(path.cells().all(|cell| maze.is_open(cell)) && maze.is_exit(path.end()));
            }
            Some(Ending::NoPath(_)) => assert!(!is_reachable(maze, from)),
            _ => {}
        }
    }
}

#[test]
fn random_input_breaks_no_invariant() {
    let asked = std::env::var("LABYRAT_MONKEY").unwrap_or_else(|_| "12000,1".into());
    let (inputs, seed) = asked
        .split_once(',')
        .expect("LABYRAT_MONKEY is INPUTS,SEED");
    let mut monkey = Monkey {
        rig: Rig::new(),
        dice: Dice::new(seed.parse().unwrap()),
        overlay: egui::Context::default(),
        events: Vec::new(),
        window: egui::vec2(1024.0, 640.0),
        modes: HashSet::new(),
    };
    // New mazes have fresh seeds, so no two runs are alike: each goes on until it has been everywhere.
    let inputs: u64 = inputs.parse().unwrap();
    for done in 0.. {
        if done >= inputs && monkey.modes.len() == 9 {
            break;
        }
        assert!(
            done < inputs + 200_000,
            "the monkey reached only {:?}",
            monkey.modes
        );
        monkey.act();
        if monkey.dice.chance(40) {
            monkey.frame();
            hold_invariants(&monkey.rig.game());
            assert!(monkey.rig.entities() < 16_000, "entities pile up");
            monkey.note_mode();
        }
    }
}

//! The overlay, found by label as a user finds it.

use bevy::prelude::KeyCode;
use bevy_egui::egui::{self, accesskit::Role};
use egui_kittest::{Harness, kittest::Queryable};

use super::rig::Rig;
use crate::{
    game::{
        Intent,
        board::point,
        input::Command,
        screen::{Dialog, Mode},
    },
    maze::Cell,
    store::Origin,
    text::Language,
};

const SMALLEST: egui::Vec2 = egui::vec2(1024.0, 640.0);

struct Window(Harness<'static, Rig>);

impl Window {
    fn new(rig: Rig) -> Self {
        let draw = |ui: &mut egui::Ui, rig: &mut Rig| rig.draw(ui);
        let mut window = Self(
            Harness::builder()
                .with_size(SMALLEST)
                .build_ui_state(draw, rig),
        );
        window.settle();
        window
    }

    fn rig(&mut self) -> &mut Rig {
        self.0.state_mut()
    }

    fn settle(&mut self) {
        for _ in 0..3 {
            self.0.step();
            self.rig().settle();
        }
        self.0.step();
    }

    fn click(&mut self, label: &str) {
        self.0.get_all_by_label(label).last().unwrap().click();
        self.settle();
    }

    fn send(&mut self, intent: impl Into<Intent>) {
        self.rig().send(intent);
        self.settle();
    }

    fn shows(&self, text: &str) -> bool {
        self.0.query_all_by_label_contains(text).next().is_some()
    }

    fn click_at(&mut self, pos: egui::Pos2) {
        self.0.event(egui::Event::PointerMoved(pos));
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
            self.0.event(egui::Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers,
            });
        }
        self.settle();
    }
}

#[test]
fn the_key_diagram_walks_and_keys_still_work_after_a_click() {
    let mut window = Window::new(Rig::new());
    window.click("South-East");
    window.click("Hint");
    window.rig().tap(&[KeyCode::ArrowRight]);
    assert_eq!(window.rig().explorer(), Cell::new(1, 2));
}

#[test]
fn each_result_is_said_in_words_and_offers_what_to_do_next() {
    let mut window = Window::new(Rig::new());
    window.click("I see no path");
    for text in [
        "No path found",
        "There was one",
        "Retry",
        "New maze",
        "Show the solution",
    ] {
        assert!(window.shows(text), "{text}");
    }
    window.click("Retry");
    window.rig().walk_best_route();
    window.settle();
    assert!(window.shows("Path found") && window.shows("3 of 3 stars"));
}

#[test]
fn the_debugger_stays_away_until_it_is_asked_for() {
    let mut window = Window::new(Rig::new());
    window.click("Watch");
    window.send(Intent::Seek(2));
    assert!(!window.shows("Pushes") && !window.shows("Timeline"));
    window.click("Look inside");
    for text in [
        "Pushes",
        "Timeline",
        "East: wall",
        "South-East: taken",
        "(1,1) next: South",
    ] {
        assert!(window.shows(text), "{text}");
    }
    window.0.get_by_label_contains("(1,1) next").hover();
    window.settle();
    assert_eq!(window.rig().game().screen.pointed, Some(Cell::new(0, 0)));
    window.click("Finish");
    assert!(window.shows("Path found") && window.shows("(1,1)  South-East"));
}

#[test]
fn typing_a_seed_does_not_move_the_rat() {
    let mut window = Window::new(Rig::on(&["...", "...", "..."]));
    window.send(Command::Design);
    window
        .0
        .get_by_role_and_label(Role::TextInput, "Seed")
        .focus();
    window.settle();
    window
        .0
        .key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
    window.0.event(egui::Event::Text("23".into()));
    window.rig().tap(&[KeyCode::Numpad2, KeyCode::Numpad3]);
    window.settle();
    assert_eq!(window.rig().explorer(), Cell::new(0, 0));
    window.0.get_by_role_and_label(Role::Button, "Play").click();
    window.settle();
    assert!(matches!(window.rig().game().walk.origin, Origin::Recipe(recipe) if recipe.seed == 23));
}

#[test]
fn the_pointer_reaches_the_board_only_off_the_panels() {
    let mut window = Window::new(Rig::on(&[".".repeat(40).as_str(); 40]));
    window.rig().tap(&[KeyCode::Equal; 3]);
    window.rig().frames(60);
    let pitch = window.rig().game().view.pitch();
    window.click_at(egui::pos2(1000.0, 625.0));
    window.0.event(egui::Event::Zoom(2.0));
    window.settle();
    assert!((window.rig().game().view.pitch() - pitch).abs() < 1e-9);
    assert_eq!(window.rig().explorer(), Cell::new(0, 0));

    let at = window
        .rig()
        .game()
        .view
        .on_screen(0, point(Cell::new(2, 3)));
    window.click_at(egui::pos2(at.x, at.y));
    assert_eq!(window.rig().explorer(), Cell::new(2, 3));
}

#[test]
fn a_level_can_be_reached_by_keyboard_alone() {
    let mut window = Window::new(Rig::new());
    window.send(Command::Menu);
    for key in [egui::Key::Enter, egui::Key::ArrowDown, egui::Key::Enter] {
        window.0.key_press(key);
        window.settle();
    }
    let game = window.rig().game();
    assert_eq!(
        crate::game::Game::level_of(game.origin()).map(|level| level.chapter),
        Some(2)
    );
}

#[test]
fn a_question_must_be_answered_before_a_long_run_is_dropped() {
    let mut window = Window::new(Rig::on(&[".".repeat(50).as_str()]));
    window.rig().tap(&[KeyCode::KeyD; 45]);
    window.send(Command::Retry);
    assert!(matches!(
        window.rig().game().screen.dialog,
        Some(Dialog::Ask { .. })
    ));
    window.click("Close");
    assert_eq!(
        (window.rig().game().screen.mode, window.rig().explorer()),
        (Mode::Walk, Cell::new(0, 45))
    );
}

#[test]
fn every_control_lies_across_the_smallest_window_in_every_language() {
    use Command as C;
    for language in Language::all() {
        let mut window = Window::new(Rig::new());
        window.rig().game().preferences.language = Some(language.tag().into());
        let menu = C::Menu.label().in_language(language);
        // The font for Chinese is found in the background. `scripts/test` installs one.
        let found = (0..2000).any(|_| {
            window.settle();
            window.shows(&menu)
        });
        assert!(found, "no font for {}", language.tag());
        let screens: [&[Command]; 13] = [
            &[C::Blind],
            &[C::Menu],
            &[C::Levels],
            &[C::Design],
            &[C::Settings],
            &[C::Help],
            &[C::Share],
            &[C::Check],
            &[C::Auto, C::Lab],
            &[C::Race],
            &[C::Build],
            &[C::Edit],
            &[C::Rice, C::Auto, C::ToEnd],
        ];
        for commands in screens {
            for &command in commands {
                window.send(command);
            }
            for node in window.0.query_all_by_role(Role::Button) {
                let rect = node.rect();
                assert!(
                    rect.left() >= 0.0 && rect.right() <= SMALLEST.x,
                    "{commands:?}: {node:?}"
                );
            }
            window.rig().game().screen.dialog = None;
            window.rig().game().enter(Mode::Walk);
        }
    }
}

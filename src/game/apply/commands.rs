//! What each command means in each mode.

use crate::{
    game::{
        Game,
        editor::Tool,
        files::{Export, Purpose},
        input::Command,
        intent::Choice,
        screen::{Dialog, Mode, Request},
    },
    generate::{Recipe, fresh_seed},
    play::{Action, Status},
    store::{Origin, Settings},
};

impl Game<'_> {
    pub(super) fn command(&mut self, command: Command) {
        match (command, self.screen.dialog.take()) {
            (Command::Quit, _) => self.screen.requests.push(Request::Quit),
            (Command::Fullscreen, dialog) => {
                self.preferences.fullscreen ^= true;
                self.screen.dialog = dialog;
            }
            (Command::Back, Some(_))
            | (Command::Menu, Some(Dialog::Menu))
            | (Command::Levels, Some(Dialog::Levels))
            | (Command::Help, Some(Dialog::Help)) => {}
            // The menu shows keys, and they work there. Other dialogs keep the game waiting.
            (Command::Daily, _) | (_, None | Some(Dialog::Menu)) => self.anywhere(command),
            (_, dialog) => self.screen.dialog = dialog,
        }
    }

    fn anywhere(&mut self, command: Command) {
        let mode = self.screen.mode;
        match command {
            Command::Back if self.tasks.cancel_newest() || self.cancel_sprint() => {}
            Command::Back => match mode {
                Mode::Walk | Mode::Pig => self.open(Dialog::Menu),
                Mode::Edit => self.test_play(),
                _ => self.return_to_play(),
            },
            Command::Menu => self.open(Dialog::Menu),
            Command::Levels => self.open(Dialog::Levels),
            Command::Settings => self.open(Dialog::Settings),
            Command::Help => self.open(Dialog::Help),
            Command::Design if self.on_rice() => self.open(Dialog::DesignRice(self.pig.recipe)),
            Command::Design => {
                self.open(Dialog::Design(Recipe {
                    seed: fresh_seed(),
                    ..self.preferences.recipe
                }));
            }
            Command::Daily => self.play_daily(),
            Command::New if mode != Mode::Edit => self.play_another(),
            Command::Rice => {
                self.enter(if self.on_rice() {
                    Mode::Walk
                } else {
                    Mode::Pig
                });
                self.save_session();
            }
            Command::Open => self.open(Dialog::Files(Purpose::Open)),
            Command::Paste => self.screen.requests.push(Request::Paste),
            Command::Reload => self.reload(),
            Command::Reread => self.reread(),
            Command::Save | Command::Worksheet | Command::Gif | Command::Trace => {
                if let Some(export) = Export::offered(command, self) {
                    self.open(export.dialog());
                }
            }
            Command::Share => self.share(),
            Command::Check => self.open(Dialog::Check(String::new())),
            Command::Edit if mode == Mode::Edit => self.test_play(),
            Command::Edit => self.ask_for_editor(),
            Command::Race | Command::Build if matches!(mode, Mode::Race | Mode::Build) => {
                self.return_to_play();
            }
            Command::Race => {
                self.note_solution_shown();
                self.line_up_race();
            }
            Command::Build => {
                let recipe = match self.walk.origin {
                    Origin::Recipe(recipe) => recipe,
                    _ => self.preferences.recipe,
                };
                self.play(Choice::Building(recipe));
            }
            Command::ZoomIn => self.zoom_by_key(1.4),
            Command::ZoomOut => self.zoom_by_key(1.0 / 1.4),
            Command::Fit => self.view.fit(),
            Command::Panel => self.screen.panel_folded ^= true,
            Command::Corridors => self.preferences.corridors ^= true,
            _ => self.in_mode(command),
        }
    }

    fn zoom_by_key(&mut self, factor: f64) {
        let subject = self.subject();
        let place = subject.map(|cell| self.view.on_screen(0, crate::game::board::point(cell)));
        let (area, view) = (self.view.area, &mut self.view);
        let anchor = place.filter(|&place| area.contains(place));
        view.zoom(factor, anchor.unwrap_or(area.center()));
        if let Some(cell) = subject.filter(|_| anchor.is_some()) {
            view.follow(cell);
        }
    }

    fn in_mode(&mut self, command: Command) {
        match (self.screen.mode, command) {
            (Mode::Edit | Mode::Import, Command::Move(way)) => self.move_cursor(way),
            (Mode::Edit | Mode::Import, _) if Tool::of(command).is_some() => {
                self.screen.tool = Tool::of(command).unwrap_or_default();
            }
            (Mode::Edit, _) => self.editor_command(command),
            (Mode::Import, Command::Auto) => self.place_end(self.screen.cursor),
            (Mode::Import, Command::Confirm) => self.accept_import(),

            (Mode::Walk | Mode::Watch, Command::Blind) => self.toggle_blind(),
            (Mode::Walk | Mode::Watch, Command::BlindKind) => self.switch_blindness(),
            (Mode::Walk, Command::Auto) => self.start_search(),
            (Mode::Pig, Command::Auto | Command::Solution) | (Mode::Table, Command::Retry) => {
                self.start_table();
            }
            (Mode::Walk | Mode::Pig, Command::Confirm) => self.confirm(),
            (Mode::Walk | Mode::Pig, Command::Retry) => self.retry(),
            (Mode::Walk, Command::Hint) => self.hint(),
            (Mode::Walk, Command::Solution) => self.show_solution(),
            (Mode::Walk, Command::Move(way)) => self.step(way),
            (Mode::Pig, Command::Hint) => self.hint_pig(),
            (Mode::Walk | Mode::Pig | Mode::Race, _) if action(command).is_some() => {
                self.act_in_mode(action(command));
            }

            (Mode::Watch | Mode::Table, Command::Lab) => self.preferences.lab ^= true,
            (Mode::Watch | Mode::Table, Command::Predict) => self.toggle_quiz(),
            (Mode::Watch | Mode::Table, Command::Move(way)) if self.quiz.0.is_some() => {
                self.predict_direction(way);
            }
            (Mode::Watch | Mode::Table, Command::Confirm) if self.quiz.0.is_some() => {
                self.next_question();
            }
            (Mode::Watch | Mode::Table, Command::CopySteps | Command::CopyGrid) => {
                self.copy_result(command == Command::CopyGrid);
            }
            (Mode::Watch, Command::NextBacktrack) => self.seek_backtrack(),
            (Mode::Watch, Command::FromExit) => {
                let from_exit = !self.preferences.from_exit;
                self.change_settings(Settings {
                    from_exit,
                    ..self.preferences.clone()
                });
            }
            (Mode::Watch, Command::Retry) => {
                self.retry();
                self.start_search();
            }
            (Mode::Race, Command::Retry) => self.line_up_race(),
            (Mode::Build, Command::Confirm) => {
                if let Some(site) = &self.building.0 {
                    self.play(Choice::Recipe(site.recipe));
                }
            }
            (Mode::Race | Mode::Build, Command::Auto) => self.control_playback(Command::Pause),
            (_, Command::Auto) | (Mode::Review { .. }, Command::Confirm) => self.return_to_play(),
            _ => self.control_playback(command),
        }
    }

    fn act_in_mode(&mut self, action: Option<Action>) {
        match (self.screen.mode, action) {
            (_, None) => {}
            (Mode::Pig, Some(action)) => self.act_as_pig(action),
            (Mode::Race, Some(action)) => self.act_in_race(action),
            (_, Some(action)) => {
                self.walk.queue.clear();
                self.act(action);
            }
        }
    }

    /// Ends the attempt, or moves on from its result.
    fn confirm(&mut self) {
        self.finish_strides();
        match if self.on_rice() {
            self.pig.run.status()
        } else {
            self.walk.run.status()
        } {
            Status::Playing => self.act_in_mode(Some(Action::GiveUp)),
            Status::GaveUp => self.retry(),
            Status::Won => self.play_next(),
        }
    }

    fn return_to_play(&mut self) {
        match self.screen.mode {
            Mode::Watch => self.hand_back(),
            Mode::Table => {
                self.enter(Mode::Pig);
                self.score_pig();
            }
            Mode::Import
                if self
                    .files
                    .import
                    .as_ref()
                    .is_some_and(|import| import.from_rice) =>
            {
                self.enter(Mode::Pig);
            }
            _ => self.enter(if self.on_rice() {
                Mode::Pig
            } else {
                Mode::Walk
            }),
        }
    }
}

fn action(command: Command) -> Option<Action> {
    match command {
        Command::Move(way) => Some(Action::Step(way)),
        Command::Undo => Some(Action::Undo),
        Command::Redo => Some(Action::Redo),
        Command::Flare => Some(Action::Flare),
        _ => None,
    }
}

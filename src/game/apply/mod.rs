//! The one system that applies intents to the game.

mod choices;
mod commands;
mod guards;

use bevy::prelude::*;

use super::{
    Game, Intent, Phase,
    files::Reading,
    input::Command,
    pacing::Pacing,
    screen::{Dialog, Mode},
};
use crate::{format::Source, maze::Cell, store::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Intent>()
        .add_systems(Update, apply.in_set(Phase::Apply));
}

fn apply(
    mut intents: MessageReader<Intent>,
    mut game: Game,
    (mut pacing, time): (ResMut<Pacing>, Res<Time<Real>>),
) {
    let before = game.screen.revision;
    game.screen.cues.clear();
    game.screen.toasts.retain_mut(|(_, left)| {
        *left = left.saturating_sub(time.delta());
        !left.is_zero()
    });
    game.finish_tasks();
    for intent in intents.read() {
        match game.objection(intent) {
            Some(question) => game.open(question),
            None => game.apply(intent.clone()),
        }
        game.screen.revision += 1;
        game.finish_tasks();
    }
    if game.screen.revision != before {
        pacing.keep_moving();
    }
    if game.tasks.current().is_some() {
        pacing.wake_in(super::job::POLL);
    }
    for &(_, left) in &game.screen.toasts {
        pacing.wake_in(left);
    }
}

impl Game<'_> {
    fn apply(&mut self, intent: Intent) {
        // Choosing something in a dialog closes it.
        if matches!(
            intent,
            Intent::Confirmed(_)
                | Intent::Play(_)
                | Intent::Open(_)
                | Intent::Paste(_)
                | Intent::Code(_)
                | Intent::Export(..)
                | Intent::Check(_)
                | Intent::CheckFile(_)
                | Intent::OpenEditor { .. }
        ) {
            self.screen.dialog = None;
        }
        match intent {
            Intent::Do(command) => self.command(command),
            Intent::Repeat(command) => self.repeat(command),
            Intent::Confirmed(intent) => self.apply(*intent),
            Intent::Stride => self.stride(),
            Intent::Click(cell) => self.click(cell),
            Intent::Drag { cell, erase } => self.drag(cell, erase),
            Intent::EndDrag => self.end_drag(),
            Intent::Pan(pixels) => self.view.pan(pixels),
            Intent::Zoom { factor, anchor } => self.view.zoom(factor, anchor),
            Intent::Type(character) => self.type_rice(character),
            Intent::Play(choice) => self.play(choice),
            Intent::SetMoves(moves) => self.set_moves(moves),
            Intent::SetGoal(goal) => self.set_goal(goal),
            Intent::Seek(step) => self.seek(step),
            Intent::Predict(choice) => self.predict(choice),
            Intent::Check(answer) => self.check(move || Ok(answer)),
            Intent::CheckFile(path) => self.check_file(path),
            Intent::Edit(edit) => self.edit(edit),
            Intent::OpenEditor { resume } => self.open_editor(resume),
            Intent::Open(path) => self.read(Source::file(path), default(), Reading::Detect),
            Intent::Paste(text) => self.paste(text),
            Intent::Code(code) => self.open_code(code),
            Intent::ReadAs(options) => self.read_as(*options),
            Intent::ReadAsRice => self.read_as_rice(),
            Intent::Export(export, path) => self.export(export, path),
            Intent::Copy(text) => self.copy(text),
            Intent::Show(dialog) => self.open(dialog),
            Intent::Settings(settings) => self.change_settings(*settings),
            Intent::Bind(command, chord) => {
                if let Some(chord) = chord {
                    command.bind(chord, &mut self.preferences);
                }
                self.open(Dialog::Help);
            }
            Intent::LearnKey { key, name } => _ = self.preferences.layout.insert(key, name),
        }
    }

    fn repeat(&mut self, command: Command) {
        // Leaning on a wall bumps it once, and a walk under way needs no urging.
        let is_stuck = |way| self.walk.bumped == Some(way) || !self.walk.queue.is_empty();
        match command {
            Command::Move(way) if self.screen.mode == Mode::Walk && is_stuck(way) => {}
            _ if self.screen.dialog.is_some() => {}
            _ => self.command(command),
        }
    }

    fn click(&mut self, cell: Cell) {
        match self.screen.mode {
            _ if self.quiz.0.is_some() => self.predict_cell(cell),
            Mode::Walk => self.walk_to(cell),
            Mode::Watch => self.seek_first_visit(cell),
            Mode::Race => {
                let player = self.race.0.as_ref().and_then(|race| race.player.as_ref());
                if let Some(way) = player.and_then(|run| run.position().direction_to(cell)) {
                    self.command(Command::Move(way));
                }
            }
            Mode::Pig => self.lead_pig(cell),
            Mode::Table => self.seek_cell(cell),
            Mode::Import => self.place_end(cell),
            Mode::Edit | Mode::Build | Mode::Review { .. } => {}
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        let search = |s: &Settings| (s.solver.clone(), s.order, s.from_exit);
        let field = |s: &Settings| (s.racers.clone(), s.race_yourself);
        let old = std::mem::replace(&mut self.preferences.0, settings);
        match self.screen.mode {
            Mode::Watch if search(&old) != search(&self.preferences) => self.restart_search(),
            Mode::Race if field(&old) != field(&self.preferences) => self.line_up_race(),
            _ => {}
        }
    }
}

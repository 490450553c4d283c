//! Everything that the bar has no room for.

use bevy_egui::egui::Ui;

use super::take_focus;
use crate::{
    game::{
        Game, Intent,
        files::{Export, file_name},
        input::Command,
        ui::Controls,
    },
    text::msg,
};

pub(super) fn show(ui: &mut Ui, game: &Game, controls: &mut Controls) {
    use Command as C;
    let groups = [
        vec![
            (
                msg!("menu-play"),
                &[
                    C::Levels,
                    C::Daily,
                    C::New,
                    C::Design,
                    C::Edit,
                    C::Share,
                    C::Solution,
                ][..],
            ),
            (msg!("menu-game"), &[C::Settings, C::Help, C::Quit]),
        ],
        vec![(
            msg!("menu-files"),
            &[C::Open, C::Paste, C::Save, C::Reload, C::Reread],
        )],
        vec![
            (msg!("menu-learn"), &[C::Race, C::Build, C::Check]),
            (msg!("menu-teach"), &[C::Worksheet, C::Gif, C::Trace]),
        ],
    ];
    ui.spacing_mut().item_spacing.x = 18.0;
    ui.columns(3, |columns| {
        for (ui, group) in columns.iter_mut().zip(groups) {
            for (title, commands) in group {
                controls.section(ui, title);
                for &command in commands {
                    let button = controls.command(command).enabled(applies(command, game));
                    take_focus(&button.wide().send(ui, controls));
                }
            }
        }
        let ui = &mut columns[1];
        for (index, path) in game.saves.recent.paths().take(5).enumerate() {
            if index == 0 {
                controls.section(ui, msg!("menu-recent"));
            }
            let button = Controls::named(file_name(path)).wide();
            button
                .give(ui, controls, || Intent::Open(path.into()))
                .on_hover_text(path.display().to_string());
        }
    });
}

fn applies(command: Command, game: &Game) -> bool {
    match command {
        Command::Save | Command::Worksheet | Command::Gif | Command::Trace => {
            Export::offered(command, game).is_some()
        }
        Command::Reload => game.files.path().is_some(),
        Command::Reread => game.files.current.is_some(),
        Command::Solution => game.reel().is_none(),
        _ => true,
    }
}

//! The file dialog, in the game's language.

use std::path::{Path, PathBuf};

use bevy_egui::egui::{self, Align2};
use egui_file_dialog::{DialogState, FileDialog, FileDialogLabels, OpeningMode};

use crate::{
    game::{Game, Intent, files::Purpose, input::Command, ui::Controls},
    text::msg,
};

#[derive(Default)]
pub(in crate::game::ui) struct Picker {
    dialog: Option<FileDialog>,
    /// Where the last file was picked.
    folder: Option<PathBuf>,
}

impl Picker {
    pub fn show(
        &mut self,
        ctx: &egui::Context,
        purpose: Option<Purpose>,
        game: &Game,
        controls: &mut Controls,
    ) {
        let Some(purpose) = purpose else {
            self.dialog = None;
            return;
        };
        let dialog = self
            .dialog
            .get_or_insert_with(|| open(ctx, purpose, self.folder.as_deref(), game, controls));
        let was_open = *dialog.state() == DialogState::Open;
        dialog.update(ctx);
        if let Some(path) = dialog.take_picked() {
            self.folder = path.parent().map(PathBuf::from);
            controls.intents.push(match purpose {
                Purpose::Open => Intent::Open(path),
                Purpose::Answer => Intent::CheckFile(path),
                Purpose::Export(export) => Intent::Export(export, path),
            });
        } else if was_open && *dialog.state() != DialogState::Open {
            controls.intents.push(Command::Back.into());
        }
    }
}

fn open(
    ctx: &egui::Context,
    purpose: Purpose,
    folder: Option<&Path>,
    game: &Game,
    controls: &Controls,
) -> FileDialog {
    let known = game.save_path();
    let folder = folder
        .or(known.as_deref().and_then(Path::parent))
        .map(PathBuf::from);
    let size = (ctx.content_rect().size() - egui::vec2(60.0, 110.0)).min(egui::vec2(760.0, 470.0));
    let mut dialog = FileDialog::new()
        .labels(labels(controls))
        .opening_mode(OpeningMode::AlwaysInitialDir)
        .initial_directory(
            folder
                .or_else(|| std::env::current_dir().ok())
                .unwrap_or_default(),
        )
        .anchor(Align2::CENTER_CENTER, egui::Vec2::ZERO)
        .default_size(size)
        .resizable(false)
        .show_devices(!cfg!(target_os = "linux"));
    if let Purpose::Export(export) = purpose {
        let stem = known
            .as_deref()
            .and_then(Path::file_stem)
            .map(|stem| stem.to_string_lossy());
        let stem = stem.unwrap_or(if game.on_rice() { "rice" } else { "maze" }.into());
        dialog = dialog.default_file_name(&format!("{stem}.{}", export.extension()));
        dialog.save_file();
    } else {
        dialog.pick_file();
    }
    dialog
}

fn labels(controls: &Controls) -> FileDialogLabels {
    let say = |message| controls.say(message);
    FileDialogLabels {
        title_select_file: say(msg!("picker-open-title")),
        title_save_file: say(msg!("save-title")),
        cancel: say(msg!("cancel")),
        overwrite: say(msg!("picker-overwrite")),
        reload: say(msg!("picker-reload")),
        working_directory: say(msg!("picker-working-folder")),
        show_hidden: say(msg!("picker-hidden")),
        show_system_files: say(msg!("picker-system")),
        heading_pinned: say(msg!("picker-pinned")),
        heading_places: say(msg!("picker-places")),
        heading_devices: say(msg!("picker-devices")),
        heading_removable_devices: say(msg!("picker-removable")),
        home_dir: say(msg!("picker-home")),
        desktop_dir: say(msg!("picker-desktop")),
        documents_dir: say(msg!("picker-documents")),
        downloads_dir: say(msg!("picker-downloads")),
        audio_dir: say(msg!("picker-audio")),
        pictures_dir: say(msg!("picker-pictures")),
        videos_dir: say(msg!("picker-videos")),
        pin_folder: say(msg!("picker-pin")),
        unpin_folder: say(msg!("picker-unpin")),
        rename_pinned_folder: say(msg!("picker-rename")),
        selected_file: say(msg!("picker-selected")),
        file_name: say(msg!("picker-name")),
        open_button: say(msg!("import-open")),
        save_button: say(msg!("save-title")),
        cancel_button: say(msg!("cancel")),
        overwrite_file_modal_text: say(msg!("picker-overwrite-question")),
        err_empty_folder_name: say(msg!("picker-no-name")),
        err_empty_file_name: say(msg!("picker-no-name")),
        err_directory_exists: say(msg!("picker-name-taken")),
        err_file_exists: say(msg!("picker-name-taken")),
        ..FileDialogLabels::default()
    }
}

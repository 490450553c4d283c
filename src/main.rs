//! The `labyrat` program: parses its arguments, then opens the game or runs a subcommand.

#[cfg(windows)]
mod console;

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(windows)]
    if console::is_game_without_terminal() {
        return console::play_detached();
    }
    labyrat::main()
}

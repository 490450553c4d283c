//! The `labyrat` program: parses its arguments, then opens the game or runs a subcommand.

fn main() -> std::process::ExitCode {
    labyrat::main()
}

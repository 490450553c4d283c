//! No command harms a file: not its input, not a log, and not a link.

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

const MAZE: &str = "0 1 0\n1 0 1\n1 1 0\n";

fn folder_with_maze() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("m.txt"), MAZE).unwrap();
    folder
}

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_labyrat"));
    command.current_dir(folder).args(line.split(' '));
    command
}

#[track_caller]
fn assert_refused(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && said.contains(cause),
        "{command:?}: {said}"
    );
}

#[test]
fn an_output_may_not_be_the_input_by_any_name() {
    let folder = folder_with_maze();
    let (folder, maze) = (folder.path(), folder.path().join("m.txt"));
    fs::hard_link(&maze, folder.join("hard")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("m.txt", folder.join("soft")).unwrap();
    let names = ["m.txt", "./m.txt", "hard"].into_iter();
    for name in names.chain(cfg!(unix).then_some("soft")) {
        for start in [
            "solve m.txt --gif",
            "solve m.txt --trace",
            "worksheet m.txt -o",
            "solve - --gif",
        ] {
            let mut command = command(folder, &format!("{start} {name}"));
            command.stdin(fs::File::open(&maze).unwrap());
            assert_refused(&mut command, "would replace the input");
        }
    }
    assert_eq!(fs::read_to_string(&maze).unwrap(), MAZE);
    let in_place = command(folder, "convert m.txt m.txt --to csv").status();
    assert!(in_place.unwrap().success());
    assert_eq!(fs::read_to_string(&maze).unwrap(), MAZE.replace(' ', ","));
}

#[test]
fn two_outputs_may_not_be_one_file() {
    let folder = folder_with_maze();
    let line = "solve m.txt --gif out --trace ./out";
    assert_refused(&mut command(folder.path(), line), "the same file");
    assert!(!folder.path().join("out").exists());
}

#[cfg(unix)]
#[test]
fn a_log_behind_standard_output_is_added_to() {
    let folder = folder_with_maze();
    let log = folder.path().join("log");
    fs::write(&log, "before\n").unwrap();
    let appending = fs::File::options().append(true).open(&log).unwrap();
    let mut command = command(folder.path(), "convert m.txt /dev/stdout --to text");
    assert!(command.stdout(appending).status().unwrap().success());
    assert_eq!(fs::read_to_string(log).unwrap(), format!("before\n{MAZE}"));
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_file_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder_with_maze();
    let at = |name: &str| folder.path().join(name);
    fs::write(at("old"), "old").unwrap();
    fs::set_permissions(at("old"), fs::Permissions::from_mode(0o640)).unwrap();
    for target in ["old", "new"] {
        let link = format!("to-{target}.txt");
        symlink(target, at(&link)).unwrap();
        let status = command(folder.path(), &format!("convert m.txt {link}")).status();
        assert!(status.unwrap().success() && at(&link).is_symlink());
        assert_eq!(fs::read_to_string(at(target)).unwrap(), MAZE);
    }
    assert_eq!(
        fs::metadata(at("old")).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

/// Sends a signal once the temporary file is there, and gives the status and what is left.
#[cfg(unix)]
fn signalled(launcher: &str, signal: &str) -> (Option<i32>, usize, Vec<u8>) {
    use std::process::Stdio;
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    // The trace runs to tens of megabytes.
    fs::write(at("m.txt"), format!("{}\n", "0".repeat(700)).repeat(700)).unwrap();
    fs::write(at("trace"), "old").unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    let mut child = Command::new(launcher)
        .arg(env!("CARGO_BIN_EXE_labyrat"))
        .args("solve m.txt --single-width --solver bfs --trace trace".split(' '))
        .current_dir(&folder)
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    while files() == 2 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(2));
    }
    let kill = Command::new("kill")
        .args([signal, &child.id().to_string()])
        .status();
    assert!(kill.unwrap().success());
    let status = child.wait().unwrap().code();
    (status, files(), fs::read(at("trace")).unwrap())
}

#[cfg(unix)]
#[test]
fn an_interruption_leaves_the_old_file_and_no_other() {
    for signal in ["-INT", "-TERM"] {
        assert_eq!(signalled("env", signal), (Some(130), 2, b"old".into()));
    }
}

#[cfg(unix)]
#[test]
fn under_nohup_a_hang_up_stops_nothing() {
    let (status, files, trace) = signalled("nohup", "-HUP");
    assert_eq!((status, files), (Some(0), 2));
    assert!(trace.len() > 10_000_000);
}

#[test]
fn a_wildcard_names_the_files_that_it_matches() {
    let folder = folder_with_maze();
    let line = "worksheet *.txt -o m.txt";
    assert_refused(&mut command(folder.path(), line), "would replace the input");
}

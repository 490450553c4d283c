//! `labyrat convert`.

use std::{fs, path::Path};

use super::labyrat;

const MAZE: &str = "0 1 0\n1 0 1\n1 1 0\n";

/// Converts standard input to `out`, and gives the status, the output and what was said.
fn convert(input: impl Into<Vec<u8>>, out: &Path, flags: &[&str]) -> (i32, String, String) {
    let mut command = labyrat();
    command.args(["convert", "-"]).arg(out).args(flags);
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

fn printed(input: impl Into<Vec<u8>>, flags: &[&str]) -> (i32, String, String) {
    convert(input, Path::new("-"), flags)
}

#[test]
fn the_extension_chooses_the_format_and_the_maze_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    for (name, start) in [
        ("a.txt", &b"8 1 0"[..]),
        ("a.CSV", b"8,1,0"),
        ("a.json", b"{"),
        ("a.png", b"\x89PNG"),
    ] {
        let path = folder.path().join(name);
        assert_eq!(convert(MAZE, &path, &["--solution"]).0, 0);
        let written = fs::read(path).unwrap();
        assert!(written.starts_with(start), "{name}");
        assert_eq!(printed(written, &[]).1, MAZE, "{name}");
    }
}

#[test]
fn what_a_format_cannot_hold_is_said() {
    let (status, map, said) = printed(MAZE, &["--to", "map", "--solution"]);
    assert_eq!(
        (status, map.as_str()),
        (0, "type octile\nheight 3\nwidth 3\nmap\n.@.\n@.@\n@@.\n")
    );
    assert!(
        said.contains("--moves 8") && said.contains("cannot hold a solution"),
        "{said}"
    );
}

#[test]
fn a_maze_without_a_path_is_still_written() {
    let (status, text, said) = printed(MAZE, &["--solution", "--moves", "4"]);
    assert_eq!(
        text,
        format!("{MAZE}// format labyrat; version 1; moves 4; start 1,1; exit 3,3\n")
    );
    assert!(status == 1 && said.contains("no path"), "{said}");
}

#[test]
fn a_rice_board_is_converted_as_one() {
    assert_eq!(
        printed("5 -1 7\n20 # 3\n", &["--to", "csv"]).1,
        "5,-1,7\n20,#,3\n"
    );
    assert_eq!(printed("5 -1 7\n20 # 3\n", &["--to", "png"]).0, 2);
}

#[test]
fn a_failure_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    for (name, input) in [("old.txt", "0 1 0\n0 0\n"), ("old.doc", MAZE)] {
        let path = folder.path().join(name);
        fs::write(&path, "old").unwrap();
        assert_eq!(convert(input, &path, &[]).0, 2);
        assert_eq!(fs::read(path).unwrap(), b"old");
    }
}

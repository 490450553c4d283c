//! `labyrat worksheet`.

use std::fs;

use super::labyrat;

/// The PDF as text, which its uncompressed pages allow, and the notes.
fn worksheet(arguments: &[&str]) -> (String, String) {
    let run = labyrat()
        .args(["worksheet", "-o", "-"])
        .args(arguments)
        .assert()
        .success();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    (
        text(&run.get_output().stdout),
        text(&run.get_output().stderr),
    )
}

#[test]
fn a_seed_gives_the_same_puzzles_and_an_answer_page() {
    let (pdf, _) = worksheet(&["--seed", "3"]);
    assert!(pdf.starts_with("%PDF-") && pdf.contains("/Count 2") && pdf.contains("595.28 841.89"));
    assert_eq!(pdf.matches("(Maze 4)").count(), 2);
    assert_eq!(pdf.matches("(No diagonal steps.)").count(), 4);
    assert_eq!(pdf.matches("(Answers)").count(), 1);
    assert_eq!(pdf, worksheet(&["--seed", "3"]).0);
    assert_ne!(pdf, worksheet(&["--seed", "4"]).0);
}

#[test]
fn paper_count_and_rule_follow_the_flags() {
    let flags =
        "--paper letter --count 5 --per-page 2 --algorithm scatter --size 9x9 --moves 8-strict";
    let (pdf, notes) = worksheet(&flags.split(' ').collect::<Vec<_>>());
    assert!(pdf.contains("612 792") && pdf.contains("/Count 4"));
    assert_eq!(pdf.matches("may not touch the corner").count(), 5);
    assert!(notes.contains("--seed"), "{notes}");
}

#[test]
fn files_are_titled_and_answered() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("easy.txt", "S.#\n#.#\n#.E\n"),
        ("متاهة.txt", "S#.\n##.\n..E\n"),
    ];
    let paths = files.map(|(name, maze)| {
        fs::write(folder.path().join(name), maze).unwrap();
        folder.path().join(name).display().to_string()
    });
    let (pdf, notes) = worksheet(&[&paths[0], &paths[1]]);
    for text in [
        "(1. easy)",
        "(Maze 2)",
        "takes 2 steps.",
        "(There is no path.)",
    ] {
        assert!(pdf.contains(text), "{text}");
    }
    assert!(
        notes.contains("Left out the title") && notes.contains("Maze 2 has no path"),
        "{notes}"
    );
}

#[test]
fn a_maze_too_large_to_print_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("sheet.pdf");
    let run = labyrat()
        .args(["worksheet", "--size", "999x999", "-o"])
        .arg(&output)
        .assert()
        .code(2);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("too large to print"));
    assert!(!output.exists());
}

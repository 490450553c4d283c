//! `labyrat solve`.

use std::{
    fs,
    io::Read,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

use super::labyrat;

pub(super) const TEXTBOOK: &str = "tests/classic/maze-textbook.txt";

/// The exit status, the standard output and the standard error.
pub(super) fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let output = labyrat()
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

/// Runs `subcommand --classic` on each case whose name has `prefix`, and counts the cases.
pub(super) fn classic_cases(subcommand: &str, prefix: &str) -> usize {
    let files = fs::read_dir("tests/classic")
        .unwrap()
        .map(|file| file.unwrap().path());
    let inputs: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|e| e == "txt"))
        .filter(|file| {
            file.file_name()
                .unwrap()
                .to_str()
                .unwrap()
                .starts_with(prefix)
        })
        .collect();
    for input in &inputs {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        let (status, out, _) = run(&[subcommand, input.to_str().unwrap(), "--classic"], "");
        assert_eq!(out, expected, "{}", input.display());
        assert_eq!(status, i32::from(expected == "No path!\n"));
    }
    inputs.len()
}

fn solve_json(arguments: &[&str], input: &str) -> (i32, Value) {
    let (status, out, errors) = run(&[&["solve", "--format", "json"], arguments].concat(), input);
    (status, serde_json::from_str(&out).expect(&errors))
}

/// One passage that winds through every other row.
fn corridor(side: usize) -> String {
    let row = |row| match row % 4 {
        1 => "1".repeat(side - 1) + "0\n",
        3 => "0".to_owned() + &"1".repeat(side - 1) + "\n",
        _ => "0".repeat(side) + "\n",
    };
    (0..side).map(row).collect()
}

#[test]
fn classic_output_matches_byte_for_byte() {
    assert_eq!(classic_cases("solve", "maze-"), 6);
}

#[test]
fn text_lists_each_tile_and_the_way_on() {
    let maze = "0 1 0\n1 0 0\n1 1 0\n";
    let summary = "Path found: 2 steps.\nCost: 2.83. Tiles visited by bfs: 5.\n";
    let out = |flags: &[&str]| run(&[&["solve", "-", "--solver", "bfs"], flags].concat(), maze).1;
    assert_eq!(out(&[]), format!("{summary}(1,1) SE\n(2,2) SE\n(3,3)\n"));
    assert_eq!(out(&["--summary"]), summary);
    assert!(out(&["--grid"]).contains("\n1 1 8 0 1 \n"));
}

#[test]
fn json_has_the_promised_fields() {
    let (status, result) = solve_json(&["-", "--moves", "4", "--order", "S,E"], "0 0 0\n0 0 0\n");
    let expected = json!({
        "found": true, "steps": 3, "cost": 3.0, "path": [[1, 1], [2, 1], [2, 2], [2, 3]],
        "visited": 4, "rows": 2, "cols": 3, "moves": "4", "solver": "dfs",
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&result[field], value, "{field}");
    }
    assert!(status == 0 && result["notes"].is_array());
}

#[test]
fn every_solver_crosses_the_textbook_maze() {
    for solver in labyrat::solve::Solver::all() {
        let (status, result) = solve_json(&[TEXTBOOK, "--solver", solver.name()], "");
        let end = result["path"].as_array().unwrap().last();
        assert_eq!((status, end), (0, Some(&json!([12, 15]))), "{solver:?}");
    }
}

#[test]
fn no_path_is_status_1_and_names_an_end_that_is_a_wall() {
    let (status, result) = solve_json(&[TEXTBOOK, "--moves", "8-strict"], "");
    assert_eq!(
        (status, &result["found"], &result["path"]),
        (1, &json!(false), &json!([]))
    );
    let (status, out, _) = run(&["solve", "tests/classic/maze-exit-is-wall.txt"], "");
    assert_eq!((status, &*out), (1, "No path: the exit is a wall.\n"));
}

#[test]
fn giving_up_is_never_called_no_path() {
    let arguments = ["solve", "-", "--solver", "wall-follower", "--goal", "3,3"];
    let (status, out, errors) = run(&arguments, &"0 0 0 0 0\n".repeat(5));
    assert_eq!((status, &*out), (2, ""));
    assert!(errors.contains("gave up") && !errors.to_lowercase().contains("no path"));
}

#[test]
fn bad_usage_is_status_2_with_the_cause() {
    let cases: [(&[&str], _); 4] = [
        (&["--solver", "quick"], "dijkstra"),
        (&["--order", "N,N"], "North twice"),
        (&["--classic", "--format", "json"], "--classic"),
        (&["--trace", "no/such/folder/trace"], "no/such/folder"),
    ];
    for (flags, cause) in cases {
        let (status, out, errors) = run(&[&["solve", TEXTBOOK], flags].concat(), "");
        assert!(
            status == 2 && out.is_empty() && errors.contains(cause),
            "{errors}"
        );
    }
}

#[test]
fn one_tile_one_row_and_one_column_solve() {
    for (maze, steps) in [("0\n", 0), ("0 0 0 0\n", 3), ("0\n0\n0\n", 2)] {
        for solver in ["dfs", "bfs"] {
            assert_eq!(
                solve_json(&["-", "--solver", solver], maze).1["steps"],
                steps
            );
        }
    }
}

#[test]
fn a_corridor_of_2001_by_2001_solves() {
    let maze = corridor(2001);
    for solver in ["dfs", "bfs"] {
        let (_, result) = solve_json(
            &["-", "--solver", solver, "--moves", "4", "--summary"],
            &maze,
        );
        assert_eq!(result["steps"], 1001 * 2000 + 2000);
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, corridor(401)).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_labyrat"));
    command.arg("solve").arg(file.path());
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.success() && !errors.contains("error"),
        "{errors}"
    );
}

#[test]
fn a_trace_has_a_header_each_step_and_the_outcome() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trace.jsonl");
    run(
        &[
            "solve",
            "-",
            "--moves",
            "4",
            "--trace",
            file.to_str().unwrap(),
        ],
        "0 0 1\n0 1 1\n0 0 0\n",
    );
    let text = fs::read_to_string(file).unwrap();
    let lines: Vec<Value> = text
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let events: Vec<_> = lines
        .iter()
        .filter_map(|line| line["event"].as_str())
        .collect();
    assert_eq!(
        events,
        [
            "push", "push", "pop", "push", "push", "push", "push", "found"
        ]
    );
    assert_eq!(
        (&lines[0]["labyrat_trace"], &lines[9]["outcome"]),
        (&json!(1), &json!("found"))
    );
    let expected = json!({
        "step": 4, "event": "push", "tile": [2, 1], "from": [1, 1], "direction": "S",
        "probes": ["visited", "untried", "taken", "untried", "untried", "untried", "untried", "untried"],
        "depth": 2, "visited": 3, "line": 5, "text": "South is open and new, so push (2,1).",
    });
    assert_eq!(lines[4], expected);
}

#[test]
fn a_gif_is_written_beside_the_result() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("search.gif");
    let (status, out, _) = run(&["solve", TEXTBOOK, "--gif", file.to_str().unwrap()], "");
    assert!(status == 0 && out.starts_with("Path found"));
    assert!(fs::read(file).unwrap().starts_with(b"GIF89a"));
}

//! `labyrat bench`.

use std::{fs, process::Output};

use serde_json::Value;

use crate::labyrat;

/// Wider than high. Trees, water and `@` block; ground and swamp do not.
const MAP: &str = "type octile\nheight 3\nwidth 6\nmap\n.T.S@.\n.W.G@.\n....O.\n";

/// Runs queries of `start x, start y, goal x, goal y, cost` on a map that lies beside them.
fn bench(queries: &[&str], flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("field.map"), MAP).unwrap();
    let line = |query: &&str| format!("0\tmaps/gone/field.map\t6\t3\t{}", query.replace(' ', "\t"));
    let lines: Vec<_> = queries.iter().map(line).collect();
    let file = folder.path().join("field.map.scen");
    fs::write(&file, format!("version 1\n{}\n", lines.join("\n"))).unwrap();
    labyrat()
        .arg("bench")
        .arg(file)
        .args(flags)
        .output()
        .unwrap()
}

fn counts(output: &Output) -> (u64, u64) {
    let json: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(json.as_object().unwrap().len(), 4);
    assert!(json["search_seconds"].is_f64() && json["setup_seconds"].is_f64());
    (
        json["queries"].as_u64().unwrap(),
        json["wrong"].as_u64().unwrap(),
    )
}

#[test]
fn each_solver_matches_the_costs() {
    let queries = ["0 0 3 0 6.41421", "2 2 3 1 1.41", "5 0 5 0 0", "0 0 5 2 0"];
    for solver in ["jps", "astar", "dijkstra", "bfs"] {
        let output = bench(&queries, &["--solver", solver, "--format", "json"]);
        assert_eq!(
            (counts(&output), output.status.code()),
            ((4, 0), Some(0)),
            "{solver}"
        );
    }
}

#[test]
fn a_wrong_cost_is_counted_and_named() {
    let queries = ["0 0 0 2 2", "0 0 0 2 2.02", "0 0 5 2 9"];
    let output = bench(&queries, &["--format", "json"]);
    assert_eq!((counts(&output), output.status.code()), ((3, 2), Some(1)));
    assert!(String::from_utf8_lossy(&output.stderr).contains("Line 3 gives 2.02"));
    assert_eq!(
        counts(&bench(&queries, &["--format", "json", "--every", "2"])),
        (2, 1)
    );
}

#[test]
fn bad_input_names_its_cause() {
    let outside = bench(&["0 0 2 3 1"], &[]);
    assert_eq!(outside.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&outside.stderr).contains("x 2, y 3 lies outside"));

    let mut command = labyrat();
    let missing = command
        .args(["bench", "-"])
        .write_stdin("0 lost.map 1 1 0 0 0 0 0");
    let missing = missing.output().unwrap();
    assert_eq!(missing.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&missing.stderr).contains("lost.map"));
}

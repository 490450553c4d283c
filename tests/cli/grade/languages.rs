//! Submissions that need a compiler or an interpreter.

use std::fs;

use super::Class;

const SEARCH: &str = include_str!("search.c");

/// The input that a page gives for seeing its first failure again.
fn first_input(page: &str) -> &str {
    page.split("<pre>\n")
        .nth(1)
        .unwrap()
        .split("</pre>")
        .next()
        .unwrap()
}

#[test]
fn each_usual_fault_is_caught_shrunk_and_explained() {
    let faults = [
        ("WAYS 3", "must-go-up=wrong", "never tries going up", 25),
        (
            "SWAPPED",
            "not-square-wide=wrong",
            "rows and columns are mixed up",
            12,
        ),
        ("STACK", "loops=not-shortest", "stops at the first path", 16),
        ("ALL_VISITED", "dead-ends=wrong", "dead end", 9),
        (
            "LOWEST(side) -side",
            "negative-index=wrong",
            "lets -1 through",
            30,
        ),
        ("QUEUE 300", "long-corridor=crashed", "fixed size", 900),
        ("SILENT", "no-path=unclear", "assumes a path", 4),
    ];
    let mut class = Class::new("");
    class.hand_in("right.c", SEARCH);
    for (number, (fault, ..)) in faults.iter().enumerate() {
        class.hand_in(
            &format!("{number}.c"),
            &format!("#define {fault}\n{SEARCH}"),
        );
    }
    let failures = class.failures(&["--report", "pages"]);
    assert_eq!(failures[0], "");
    assert!(!class.read("pages/right.html").contains("Likely cause"));
    for (number, (fault, failure, cause, most_tiles)) in faults.into_iter().enumerate() {
        assert!(
            failures[number + 1].contains(failure),
            "{fault}: {}",
            failures[number + 1]
        );
        let page = class.read(&format!("pages/{number}.html"));
        let first_cause = page
            .lines()
            .find(|line| line.contains("Likely cause"))
            .unwrap();
        assert!(first_cause.contains(cause), "{fault}: {first_cause}");
        let input = first_input(&page);
        assert!(
            input.split_whitespace().count() - 2 <= most_tiles,
            "{fault}: {input}"
        );
        assert!(page.contains("<svg"), "{fault}");
    }

    // The input on the page does show the fault.
    let mut again = Class::new("cases = ['shown.txt']");
    again.write("shown.txt", first_input(&class.read("pages/0.html")));
    again.hand_in("0.c", &class.read("0.c"));
    assert!(again.failures(&[])[0].ends_with("shown=wrong"));
}

#[test]
fn a_program_that_prints_x_and_y_passes_square_mazes_too() {
    let mut class = Class::new("");
    let swapped = SEARCH.replace(
        "queue[at].row, queue[at].col);",
        "queue[at].col, queue[at].row);",
    );
    assert_ne!(swapped, SEARCH);
    assert_eq!(class.hand_in("a.c", &swapped).failures(&[]), [""]);
}

#[test]
fn every_built_in_language_is_built_and_run() {
    let java = "package lab; public class Maze {
        public static void main(String[] args) { System.out.println(\"RR\"); } }";
    let mut class = Class::with_one_case("");
    class
        .hand_in(
            "-two words.cpp",
            "#include <cstdio>\nint main() { std::puts(\"RR\"); }",
        )
        .hand_in("renamed.java", java)
        .hand_in("no.1.rs", "fn main() { println!(\"RR\"); }")
        .hand_in(
            "c/src/main.c",
            "int say(void); int main(void) { return !say(); }",
        )
        .hand_in(
            "c/src/say.c",
            "#include <stdio.h>\nint say(void) { return printf(\"RR\"); }",
        )
        .hand_in("python/way.py", "WAY = 'RR'")
        .hand_in("python/main.py", "import way\nprint('路径：', way.WAY)");
    assert_eq!(class.failures(&[]), [""; 5]);
    assert_eq!(fs::read_dir(class.path("python")).unwrap().count(), 2);
}

#[test]
fn silence_means_no_path_only_where_the_assignment_says_so() {
    let prompting = SEARCH.replace("int rows, cols,", "printf(\"Size? \"); int rows, cols,");
    let mut class = Class::new("no_path = ''\nmax_side = 9");
    class.hand_in("a.c", &format!("#define SILENT\n{prompting}"));
    let failures = class.saying("b", "Error: file not found").failures(&[]);
    assert_eq!(failures[0], "");
    assert!(failures[1].contains(" no-path=unclear"), "{}", failures[1]);
}

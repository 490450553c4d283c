//! Batch files as submissions.

use super::Class;

impl Class {
    pub(super) fn script(&mut self, name: &str, text: &str) -> &mut Self {
        let lines = format!("@echo off\n{text}\n").replace('\n', "\r\n");
        self.hand_in(&format!("{name}.cmd"), &lines)
    }
}

#[test]
fn each_way_to_end_has_its_outcome() {
    let mut class = Class::with_one_case("seconds = 5");
    let endings = [
        ("echo RR", ""),
        ("echo RR\nexit -1", ""),
        ("exit 3", "crashed"),
        ("echo RR\nexit -1073741819", "crashed"),
        (":again\ngoto again", "timed-out"),
    ];
    for (number, (script, _)) in endings.iter().enumerate() {
        class.script(&number.to_string(), script);
    }
    let failures = class.failures(&[]);
    let outcomes = failures
        .iter()
        .map(|failure| failure.rsplit('=').next().unwrap());
    assert_eq!(
        outcomes.collect::<Vec<_>>(),
        endings.map(|(_, outcome)| outcome)
    );
}

/// If what it started lived on, that would hold the run's folder, which would be left as litter.
#[test]
fn nothing_outlives_its_run() {
    let mut class = Class::with_one_case("");
    let script = "if \"%1\"==\"\" goto first\n:again\ngoto again\n:first\nstart /b cmd /c call \"%~f0\" second\necho RR";
    assert_eq!(class.script("a", script).failures(&[]), [""]);
}

//! Starting on a machine that lacks something, and being told to stop.

use std::process::Command;

use crate::desktop::{Desktop, PROGRAM};

const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "no-such-driver.json");
const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "no-such-driver.json");

/// The first maze has a wide floor, and nothing else in the window is white.
fn waits_for_the_maze(desktop: &Desktop) {
    desktop.sees("the maze is drawn", |screen| {
        let floor = screen
            .pixels()
            .filter(|pixel| pixel.0.iter().all(|&c| c > 225));
        floor.count() > 40_000
    });
}

#[test]
fn without_a_display_or_a_driver_the_game_says_so() {
    let desktop = Desktop::new(640, 480);
    for (lacks, complaint) in [
        (&[("DISPLAY", "")][..], "no display"),
        (&[("DISPLAY", "not a display")], "no display"),
        (&[NO_VULKAN, NO_OPENGL], "no graphics driver"),
    ] {
        let mut game = desktop.command(PROGRAM);
        let output = game.envs(lacks.iter().copied()).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            said.contains(complaint) && !said.contains("panic"),
            "{said}"
        );
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn without_vulkan_the_game_is_drawn_with_opengl() {
    let desktop = Desktop::new(1280, 720);
    let mut game = desktop.command(PROGRAM);
    let _game = desktop.open(game.args(["--mode", "manual"]).envs([NO_VULKAN]));
    waits_for_the_maze(&desktop);
}

#[test]
fn told_to_terminate_the_sleeping_window_closes_in_good_order() {
    let desktop = Desktop::new(1280, 720);
    let mut game = desktop.open(desktop.command(PROGRAM).args(["--mode", "manual"]));
    waits_for_the_maze(&desktop);
    let kill = Command::new("kill").arg(game.0.id().to_string()).status();
    assert!(kill.unwrap().success());
    assert_eq!(game.0.wait().unwrap().code(), Some(130));
}

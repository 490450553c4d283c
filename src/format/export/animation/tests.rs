//! The animations, decoded again.

use super::{
    super::shade::{TRAIL, WALL},
    *,
};
use crate::maze::{Cell, Direction, Size};

/// The number of frames, the size, and the pixels once the last frame is shown.
fn played(bytes: &[u8]) -> (u64, (usize, usize), Vec<[u8; 3]>) {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let (mut frames, mut screen) = (0, vec![[0; 3]; width * height]);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames += 1;
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &index) in (usize::from(frame.left)..).zip(row) {
                if Some(index) != frame.transparent {
                    screen[y * width + x] = palette[usize::from(index)];
                }
            }
        }
    }
    (frames, (width, height), screen)
}

#[test]
fn every_solver_ends_on_its_path() {
    let maze = Maze::sketch(&["S.#", "#.#", "#.E"]);
    for solver in Solver::all() {
        let mut bytes = Vec::new();
        write_search_gif(
            &mut bytes,
            &maze,
            solver,
            &Options::default(),
            &Progress::default(),
        )
        .unwrap();
        let (frames, (width, _), screen) = played(&bytes);
        let middle = |row: usize, col: usize| screen[(41 + 50 * row) * width + 41 + 50 * col];
        assert!(frames > 2, "{}", solver.name());
        assert_eq!(
            [middle(1, 1), middle(1, 0)],
            [TRAIL, WALL],
            "{}",
            solver.name()
        );
    }
}

#[test]
fn a_long_walk_in_a_vast_maze_stays_within_the_bounds() {
    let maze = Maze::open(Size::new(3, 100_000).unwrap());
    let path = Path::new(Cell::new(1, 0), vec![Direction::East; 99_999]);
    let (mut bytes, progress) = (Vec::new(), Progress::default());
    write_walk_gif(&mut bytes, &maze, &path, &progress).unwrap();
    let (frames, (width, height), screen) = played(&bytes);
    assert!((200..=MOST_FRAMES).contains(&frames) && width <= 1232 && height <= 832);
    assert_eq!(screen[16 * width + width / 2], TRAIL);

    progress.cancel();
    let error = write_walk_gif(Vec::new(), &maze, &path, &progress).unwrap_err();
    assert_eq!(error.to_string(), "Cancelled.");
}

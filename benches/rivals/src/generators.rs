//! Each generator against the same algorithm in the `knossos` crate.

use std::thread;

use knossos::maze::{
    AldousBroder, Algorithm, Bias, BinaryTree, Eller, GrowingTree, HuntAndKill, Kruskal, Method,
    OrthogonalMazeBuilder, Prim, RecursiveBacktracking, RecursiveDivision, Sidewinder,
};
use labyrat::{generate::Recipe, maze::Size};

use crate::{
    Result,
    table::{self, milliseconds, timed},
};

/// Cells a side. The time of some of knossos's generators grows twenty-fold from one to the next,
/// so the climb stops at the first size that takes it longer than `PATIENCE` seconds.
const SIDES: [u16; 4] = [125, 250, 500, 1000];
const PATIENCE: f64 = 3.0;
/// Knossos's backtracker recurses once for each cell.
const STACK_BYTES: usize = 1 << 30;

type Make = fn() -> Box<dyn Algorithm>;

const PAIRS: [(&str, Make); 10] = [
    ("backtracker", || Box::new(RecursiveBacktracking)),
    ("prim", || Box::new(Prim::new())),
    ("kruskal", || Box::new(Kruskal)),
    ("aldous-broder", || Box::new(AldousBroder)),
    ("eller", || Box::new(Eller)),
    ("hunt-and-kill", || Box::new(HuntAndKill::new())),
    ("growing-tree", || {
        Box::new(GrowingTree::new(Method::Newest75Random25))
    }),
    ("recursive-division", || Box::new(RecursiveDivision)),
    ("sidewinder", || Box::new(Sidewinder)),
    ("binary-tree", || Box::new(BinaryTree::new(Bias::NorthEast))),
];

pub fn run() -> Result<()> {
    let mut ratios = Vec::new();
    for (name, rival) in PAIRS {
        let worker = thread::Builder::new().stack_size(STACK_BYTES);
        let (side, theirs) = worker
            .spawn(move || climb(rival))?
            .join()
            .map_err(|_| "knossos panicked")?;

        let tiles = 2 * u64::from(side) - 1;
        let recipe = Recipe::new(name.parse()?, Size::new(tiles, tiles)?, 1);
        let (maze, ours) = timed(|| recipe.build());
        maze?;
        let [our_time, their_time] = [ours, theirs].map(milliseconds);
        table::target(
            &format!("{name} against knossos, {side}x{side} cells"),
            "> 1×",
            &format!("{:.1}× ({our_time} against {their_time})", theirs / ours),
            ours < theirs,
        );
        ratios.push(theirs / ours);
    }
    table::mean("generators against knossos", &ratios, 5.0);
    Ok(())
}

/// The largest side that knossos finishes, and its time for that.
fn climb(rival: Make) -> (u16, f64) {
    let mut reached = (0, 0.0);
    for side in SIDES {
        let builder = OrthogonalMazeBuilder::new()
            .width(side.into())
            .height(side.into());
        reached = (
            side,
            timed(|| builder.algorithm(rival()).seed(Some(1)).build()).1,
        );
        if reached.1 > PATIENCE {
            break;
        }
    }
    reached
}

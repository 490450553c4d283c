//! A micromouse's flood fill: it knows where the goal is, and learns the walls as it meets them.

use std::sync::Arc;

use crate::{
    maze::{Cell, Direction, Maze},
    solve::{
        Container, Report, Solver,
        problem::Problem,
        report::{Action, Limit},
        trail::{Trail, Walker},
        ways::Ways,
    },
    text::msg,
};

pub(super) const SOLVER: Solver = Solver {
    name: "flood-fill",
    title: || msg!("solver-flood-fill"),
    guarantee: || msg!("solver-flood-fill-guarantee"),
    code: || msg!("solver-flood-fill-code"),
    container: Container::Stack,
    begin: |maze, problem| {
        Box::new(FloodFill {
            map: (maze.size().tiles() <= MOST_TILES).then(|| Map::blank(maze, &problem)),
            trail: Trail::new(Arc::clone(&problem)),
        })
    },
    sprint: None,
};

const BEGIN: u8 = 0;
const FOUND: u8 = 2;
const MOVE: u8 = 4;
const FLOOD: u8 = 5;
const NO_PATH: u8 = 6;

/// The time grows with the square of the tiles: a flood for every few walls met.
const MOST_TILES: usize = 257 * 257;
const CUT_OFF: u32 = u32::MAX;

#[derive(Clone)]
struct FloodFill {
    trail: Trail,
    /// `None` if the maze is too large.
    map: Option<Map>,
}

/// The maze as the mouse believes it to be: open wherever it has not looked.
#[derive(Clone)]
struct Map {
    known: Maze,
    /// The legal steps in `known`, for each tile in reading order.
    ways: Vec<Ways>,
    /// The steps to the nearest target, as of the last flood.
    distances: Vec<u32>,
}

impl Map {
    fn blank(maze: &Maze, problem: &Problem) -> Self {
        let mut known = Maze::open(maze.size());
        known.set_moves(maze.moves());
        let mut map = Self {
            ways: maze.size().cells().map(|c| Ways::open(&known, c)).collect(),
            distances: vec![CUT_OFF; maze.size().tiles()],
            known,
        };
        map.flood(&problem.targets);
        map
    }

    fn distance(&self, cell: Cell) -> Option<u32> {
        let distance = || self.distances[self.known.size().index(cell)];
        self.known
            .is_open(cell)
            .then(distance)
            .filter(|&d| d != CUT_OFF)
    }

    fn look_around(&mut self, maze: &Maze, here: Cell) {
        let size = maze.size();
        for wall in Direction::ALL.map(|way| here.toward(way)) {
            if maze.is_open(wall) || !self.known.is_open(wall) {
                continue;
            }
            self.known.set_wall(wall, true);
            let beside = Direction::ALL.map(|way| wall.toward(way)).into_iter();
            for cell in beside.filter(|&cell| size.contains(cell)) {
                self.ways[size.index(cell)] = Ways::open(&self.known, cell);
            }
        }
    }

    fn flood(&mut self, targets: &[Cell]) {
        let size = self.known.size();
        self.distances.fill(CUT_OFF);
        let mut queue = Vec::with_capacity(size.tiles());
        for &target in targets {
            self.distances[size.index(target)] = 0;
            queue.push(target);
        }
        let mut front = 0;
        while let Some(&cell) = queue.get(front) {
            front += 1;
            let further = self.distances[size.index(cell)] + 1;
            for next in self.ways[size.index(cell)]
                .iter()
                .map(|way| cell.toward(way))
            {
                let distance = &mut self.distances[size.index(next)];
                if *distance == CUT_OFF {
                    *distance = further;
                    queue.push(next);
                }
            }
        }
    }
}

impl Walker for FloodFill {
    fn trail(&self) -> &Trail {
        &self.trail
    }

    fn walk(&mut self, maze: &Maze) -> Report {
        let trail = &mut self.trail;
        let Some(map) = &mut self.map else {
            let action = Action::GaveUp(Limit::Tiles(MOST_TILES));
            return Report::new(action, trail.problem.sources[0], BEGIN);
        };
        loop {
            if let Some(report) = trail.begin_or_end([BEGIN, FOUND, NO_PATH]) {
                return report;
            }
            let here = trail.top();
            map.look_around(maze, here);
            let own = map.distance(here);
            let lower = |_, to| map.distance(to).is_some_and(|there| Some(there) < own);
            let probes = trail.problem.probe(maze, here, &mut 0, lower);
            if let Some(way) = probes.taken {
                return trail.walk(way, probes, MOVE);
            }
            map.flood(&trail.problem.targets);
            if let Some(distance) = map.distance(here) {
                let report = Report::new(Action::Flood { distance }, here, FLOOD).probed(probes);
                return report.costing(maze.size().rows() * maze.size().cols() / 4 + 1);
            }
            // The walls seen so far are enough to cut this source off.
            while trail.len() > 0 {
                trail.pop();
            }
        }
    }

    fn table_bytes(&self) -> usize {
        let bytes = |map: &Map| size_of_val(&map.distances[..]) + map.ways.len();
        self.map.as_ref().map_or(0, bytes)
    }

    fn distance(&self, cell: Cell) -> Option<u32> {
        self.map.as_ref()?.distance(cell)
    }
}

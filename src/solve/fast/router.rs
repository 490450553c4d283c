//! A map that has been prepared for queries, with the memory that they share.

use super::{best_first, dead_ends::DeadEnds, frontier::Frontier, jps::Jps, links::Links};
use crate::{
    maze::{BitGrid, Cell, Maze, Moves, Path},
    solve::Solver,
    text::{Message, msg},
};

/// How a [`Router`] searches. All find paths of the same cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Dijkstra's algorithm.
    Dijkstra,
    /// A* with the octile distance.
    AStar,
    /// Jump point search: the fastest by far.
    Jps,
}

impl Method {
    /// The method that stands in for a stepping solver, if one does.
    pub(crate) fn of(solver: &Solver) -> Option<Self> {
        match solver.name() {
            "dijkstra" => Some(Self::Dijkstra),
            "astar" => Some(Self::AStar),
            "jps" => Some(Self::Jps),
            _ => None,
        }
    }
}

/// Finds cheapest paths between any two tiles of one map.
#[derive(Clone, Debug)]
pub struct Router {
    walls: BitGrid,
    regions: Vec<u32>,
    /// What is left of the map without its dead ends. Only that is ever searched.
    links: Links,
    dead_ends: DeadEnds,
    frontier: Frontier,
    jps: Option<Jps>,
}

impl Router {
    /// Prepares a map, in time and memory in proportion to its tiles. Its own ends play no part.
    ///
    /// # Errors
    /// If the map's rule is not `8-strict`, or it has mud.
    pub fn new(map: &Maze, method: Method) -> Result<Self, Message> {
        if map.moves() != Moves::EightStrict || map.has_mud() {
            return Err(msg!("router-unsuited"));
        }
        let mut links = Links::new(map);
        let regions = links.regions();
        let dead_ends = DeadEnds::peel(&mut links);
        Ok(Self {
            walls: map.walls().clone(),
            regions,
            dead_ends,
            frontier: Frontier::new(map.size(), method != Method::Dijkstra),
            jps: (method == Method::Jps).then(|| Jps::new(&links)),
            links,
        })
    }

    /// A cheapest path. If there is none, or an end is no open tile, that takes no search.
    pub fn route(&mut self, start: Cell, goal: Cell) -> Option<Path> {
        let size = self.walls.size();
        let region = |cell| {
            let open = size.contains(cell) && !self.walls.get(cell);
            open.then(|| self.regions[size.index(cell)])
        };
        if region(start)? != region(goal)? {
            return None;
        }
        let (links, frontier) = (&self.links, &mut self.frontier);
        let [out, back] = self.dead_ends.climb(links, [start, goal]);
        let mut steps = out.steps;
        if out.cell != back.cell {
            match &mut self.jps {
                Some(jps) => jps.search(links, frontier, out.cell, back.cell, &mut steps),
                None => best_first::search(links, frontier, out.cell, back.cell, &mut steps),
            }
        }
        steps.extend(back.steps.iter().rev().map(|way| way.opposite()));
        Some(Path::new(start, steps))
    }
}

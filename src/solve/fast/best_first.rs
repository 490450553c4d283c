//! Dijkstra's algorithm and A*, a tile at a time. The frontier's keys make the difference.

use super::{
    frontier::{DIAGONAL_COST, Frontier, STRAIGHT_COST},
    links::{Links, each, onward},
};
use crate::maze::{Cell, Direction};

/// Appends the steps of a cheapest path between two tiles of one region.
pub(super) fn search(
    links: &Links,
    frontier: &mut Frontier,
    start: Cell,
    goal: Cell,
    steps: &mut Vec<Direction>,
) {
    let mut visit = frontier.restart(start, goal);
    let mut ways = links.ways[visit.index];
    loop {
        for direction in each(ways) {
            let cost = visit.cost + [STRAIGHT_COST, DIAGONAL_COST][direction.index() % 2];
            let (cell, index) = (
                visit.cell.toward(direction),
                links.next(visit.index, direction),
            );
            frontier.offer(cell, index, cost, direction);
        }
        let Some(next) = frontier.next() else {
            break;
        };
        visit = next;
        ways = onward(links.ways[visit.index], visit.arrival);
    }

    let (first, mut index) = (steps.len(), links.size.index(goal));
    while index != links.size.index(start) {
        let direction = frontier.arrival(index);
        steps.push(direction);
        index = links.next(index, direction.opposite());
    }
    steps[first..].reverse();
}

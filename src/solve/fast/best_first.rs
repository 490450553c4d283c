//! Dijkstra's algorithm and A*, a tile at a time. The frontier's keys make the difference.

use super::{
    frontier::{DIAGONAL_COST, Frontier, STRAIGHT_COST},
    links::{Links, bit, each},
};
use crate::maze::{Cell, Direction};

/// The steps of a cheapest path between two tiles of one region.
pub(super) fn search(
    links: &Links,
    frontier: &mut Frontier,
    start: Cell,
    goal: Cell,
) -> Vec<Direction> {
    let mut visit = frontier.restart(start, goal);
    let mut onward = u8::MAX;
    loop {
        for direction in each(links.ways[visit.index] & onward) {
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
        // The tile before this one has already offered a cheaper way to the three behind.
        onward = !(bit(visit.arrival).rotate_left(3)
            | bit(visit.arrival).rotate_left(4)
            | bit(visit.arrival).rotate_left(5));
    }

    let (mut steps, mut index) = (Vec::new(), links.size.index(goal));
    while index != links.size.index(start) {
        let direction = frontier.arrival(index);
        steps.push(direction);
        index = links.next(index, direction.opposite());
    }
    steps.reverse();
    steps
}

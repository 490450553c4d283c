//! Peels dead ends off a map. A path enters one only to reach an end, and then has no choice.

use super::links::{Links, bit, each};
use crate::maze::{Cell, Direction};

/// The peeled tiles form trees, each rooted in a tile that stays.
#[derive(Clone, Debug)]
pub(super) struct DeadEnds {
    /// Steps to the root: 0 for a tile that stays.
    depths: Vec<u32>,
    toward_root: Vec<Direction>,
}

/// The forced steps out from one end of a query, and where they lead.
pub(super) struct Climb {
    pub cell: Cell,
    pub steps: Vec<Direction>,
    index: usize,
    depth: u32,
}

impl DeadEnds {
    /// Takes each tile with one link out of `links`, until there is none. No other step is lost
    /// by that: a tile beside a strict diagonal has links to both of its ends.
    pub fn peel(links: &mut Links) -> Self {
        let mut toward_root = vec![Direction::East; links.ways.len()];
        let mut peeled = Vec::new();
        for first in 0..links.ways.len() {
            let mut index = first;
            while let Some(way) = only(links.ways[index]) {
                links.ways[index] = 0;
                toward_root[index] = way;
                peeled.push(index);
                index = links.next(index, way);
                links.ways[index] &= !bit(way.opposite());
            }
        }
        let mut depths = vec![0; links.ways.len()];
        for &index in peeled.iter().rev() {
            depths[index] = depths[links.next(index, toward_root[index])] + 1;
        }
        Self {
            depths,
            toward_root,
        }
    }

    /// Climbs from both ends until they meet, or both stand on tiles that stayed.
    pub fn climb(&self, links: &Links, ends: [Cell; 2]) -> [Climb; 2] {
        let [mut one, mut other] = ends.map(|cell| Climb {
            cell,
            steps: Vec::new(),
            index: links.size.index(cell),
            depth: self.depths[links.size.index(cell)],
        });
        let rise = |climb: &mut Climb| {
            let way = self.toward_root[climb.index];
            climb.steps.push(way);
            climb.cell = climb.cell.toward(way);
            climb.index = links.next(climb.index, way);
            climb.depth -= 1;
        };
        while one.depth > other.depth {
            rise(&mut one);
        }
        while other.depth > one.depth {
            rise(&mut other);
        }
        while one.depth > 0 && one.index != other.index {
            rise(&mut one);
            rise(&mut other);
        }
        [one, other]
    }
}

fn only(ways: u8) -> Option<Direction> {
    each(ways).next().filter(|_| ways.is_power_of_two())
}

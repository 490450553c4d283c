//! A priority queue of narrow buckets, for keys that never fall.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::maze::Cell;

/// Keys that agree but for these low bits share a bucket: a twentieth of a step.
const WIDTH_BITS: u32 = 12;
const RING: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entry {
    pub key: u64,
    pub cell: Cell,
}

/// Buckets come out in order, and each gives its newest entry first. That is the tie-break
/// that A* wants, but it is not exact: a search must allow for a tile being improved later.
#[derive(Clone, Debug)]
pub(super) struct Queue {
    /// The bucket that is being emptied, and those just after it.
    ring: Vec<Vec<Entry>>,
    /// A bit for each bucket of the ring that may hold something.
    used: [u64; RING / 64],
    current: u64,
    /// What lies beyond the ring: only long jumps land here.
    far: BinaryHeap<Reverse<Entry>>,
}

#[expect(clippy::cast_possible_truncation, reason = "only the low bits count")]
const fn slot(bucket: u64) -> usize {
    bucket as usize % RING
}

impl Queue {
    pub fn new() -> Self {
        Self {
            ring: vec![Vec::new(); RING],
            used: [0; RING / 64],
            current: 0,
            far: BinaryHeap::new(),
        }
    }

    /// Empties the queue and keeps its memory. No key will be below `least`.
    pub fn restart(&mut self, least: u64) {
        for (word, used) in self.used.iter_mut().enumerate() {
            while *used != 0 {
                self.ring[word * 64 + used.trailing_zeros() as usize].clear();
                *used &= *used - 1;
            }
        }
        self.far.clear();
        self.current = least >> WIDTH_BITS;
    }

    #[inline]
    pub fn push(&mut self, entry: Entry) {
        let bucket = entry.key >> WIDTH_BITS;
        if bucket - self.current < RING as u64 {
            let slot = slot(bucket);
            self.ring[slot].push(entry);
            self.used[slot / 64] |= 1 << (slot % 64);
        } else {
            self.far.push(Reverse(entry));
        }
    }

    /// The next entry whose key is below `limit`. Others that it meets are dropped.
    #[inline]
    pub fn pop_below(&mut self, limit: u64) -> Option<Entry> {
        loop {
            while let Some(entry) = self.ring[slot(self.current)].pop() {
                if entry.key < limit {
                    return Some(entry);
                }
            }
            if self.advance()? << WIDTH_BITS >= limit {
                return None;
            }
        }
    }

    /// Moves on from an empty bucket to the next that holds something.
    fn advance(&mut self) -> Option<u64> {
        let emptied = slot(self.current);
        self.used[emptied / 64] &= !(1 << (emptied % 64));
        let far_bucket = |far: &BinaryHeap<Reverse<Entry>>| Some(far.peek()?.0.key >> WIDTH_BITS);
        // Whatever is in the ring comes before whatever is beyond it.
        self.current = self.next_in_ring().or_else(|| far_bucket(&self.far))?;
        while far_bucket(&self.far).is_some_and(|bucket| bucket - self.current < RING as u64) {
            let Reverse(entry) = self.far.pop()?;
            self.push(entry);
        }
        Some(self.current)
    }

    fn next_in_ring(&self) -> Option<u64> {
        let mut bucket = self.current;
        while bucket < self.current + RING as u64 {
            let ahead = self.used[slot(bucket) / 64] >> (bucket % 64);
            if ahead != 0 {
                return Some(bucket + u64::from(ahead.trailing_zeros()));
            }
            bucket = (bucket | 63) + 1;
        }
        None
    }
}

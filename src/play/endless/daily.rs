//! The daily maze: the same for everyone, from the date alone.

use std::{collections::BTreeSet, fmt, time::SystemTime};

use serde::{Deserialize, Serialize};

use super::{Difficulty, Pick};
use crate::play::Sight;

/// The difficulty, the sight and the percentage of mud, from Monday on.
const WEEK: [(Difficulty, Sight, u8); 7] = [
    (Difficulty::Medium, Sight::Full, 0),
    (Difficulty::Medium, Sight::Full, 15),
    (Difficulty::Medium, Sight::Lantern, 0),
    (Difficulty::Hard, Sight::Full, 0),
    (Difficulty::Hard, Sight::Full, 15),
    (Difficulty::Fiendish, Sight::Full, 0),
    (Difficulty::Hard, Sight::Lantern, 0),
];

/// A day in UTC, counted from 1 January 1970. As text it is `2026-03-14`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(pub u16);

impl Day {
    pub fn today() -> Self {
        let seconds = SystemTime::UNIX_EPOCH
            .elapsed()
            .unwrap_or_default()
            .as_secs();
        Self((seconds / 86_400).try_into().unwrap_or(u16::MAX))
    }

    pub fn pick(self) -> Pick {
        // Day 0 was a Thursday.
        let (difficulty, sight, mud) = WEEK[(usize::from(self.0) + 3) % 7];
        let mut pick = difficulty.pick_with_mud(u64::from(self.0) << 32, mud);
        pick.puzzle.sight = sight;
        pick
    }

    /// The days won in a row up to this one. A streak lives until a whole day has been missed.
    pub fn streak(self, won: &BTreeSet<Self>) -> usize {
        let days = (0..=self.0).rev().skip(usize::from(!won.contains(&self)));
        days.take_while(|&day| won.contains(&Self(day))).count()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut year, mut month, mut day) = (1970_u16, 1, self.0);
        loop {
            let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
            let length = match month {
                2 => 28 + u16::from(is_leap),
                4 | 6 | 9 | 11 => 30,
                _ => 31,
            };
            if day < length {
                return write!(f, "{year}-{month:02}-{:02}", day + 1);
            }
            (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
        }
    }
}

//! Sounds. Cues are always sent; a build without sound, or a machine without a device, drops them.

#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod synth;

#[cfg(any(feature = "sound", not(target_os = "linux")))]
pub(super) use speaker::plugin;

use crate::maze::Direction;

/// Something that happened, for the speaker and the explorer's animation to mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cue {
    Step { left_foot: bool },
    Squelch,
    Bump(Direction),
    Nibble,
    Flare,
    Win,
    Lose,
}

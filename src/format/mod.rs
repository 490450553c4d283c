//! File formats.

pub(crate) mod picture;

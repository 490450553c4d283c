//! Stored data.

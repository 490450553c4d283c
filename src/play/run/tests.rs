//! Runs, played as a player would.

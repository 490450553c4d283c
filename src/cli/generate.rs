//! `labyrat generate`.

use std::io::Write;

use super::{Failure, Verdict};

#[derive(clap::Args, Debug)]
pub(super) struct Args {}

pub(super) fn run(_args: &Args, _out: &mut dyn Write) -> Result<Verdict, Failure> {
    Err(std::io::Error::from(std::io::ErrorKind::Unsupported).into())
}

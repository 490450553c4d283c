//! Telling a file's format from its content, and handing it to that format's reader.

use std::io::Read;

use super::{
    Choices, Loaded, ReadError, ReadOptions, Source,
    ends::{Found, Origin},
    grid, micromouse, moving_ai, picture,
    text::TextFile,
    xlsx,
};
use crate::{
    maze::{BitGrid, Progress},
    text::msg,
};

pub(super) enum Content {
    Picture(Source),
    Maz(Box<Found>),
    Text(TextFile),
}

pub(super) fn detect(source: &Source, progress: &Progress) -> Result<Content, ReadError> {
    let mut source = source.rereadable()?;
    let mut start = start_of(&source)?;
    if picture::sniff(&start) {
        return Ok(Content::Picture(source));
    }
    if let Some(found) = micromouse::read_maz(&start) {
        return Ok(Content::Maz(Box::new(found)));
    }
    if start.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(msg!("read-old-excel").into());
    }
    if xlsx::sniff(&start) {
        source = xlsx::to_text(&source, progress)?;
        start = start_of(&source)?;
    }
    if start.trim_ascii().is_empty() && source.open()?.1 == start.len() as u64 {
        return Err(msg!("read-empty").into());
    }
    Ok(Content::Text(TextFile::open(&source, &start, progress)?))
}

fn start_of(source: &Source) -> Result<Vec<u8>, ReadError> {
    let mut start = Vec::new();
    source.open()?.0.take(1 << 16).read_to_end(&mut start)?;
    Ok(start)
}

/// Reads a maze, with progress and the chance to cancel.
pub(crate) fn read_maze(
    source: &Source,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Loaded, ReadError> {
    let found = match detect(source, progress)? {
        Content::Picture(source) => read_picture(&source, options, progress)?,
        Content::Maz(found) => *found,
        Content::Text(file) => match moving_ai::Header::of(&file) {
            Some(header) => moving_ai::read(&file, &header, options, progress)?,
            None if micromouse::is_num(&file) => micromouse::read_num(&file, progress)?,
            None => grid::read(file, options, progress)?,
        },
    };
    found.into_maze(options)
}

fn read_picture(
    source: &Source,
    options: &ReadOptions,
    progress: &Progress,
) -> Result<Found, ReadError> {
    let picture =
        picture::read(source.open()?.0, options.threshold, progress).map_err(|message| {
            // At another threshold the walls may show.
            if message != msg!("picture-no-maze") && message != msg!("picture-blank") {
                return message.into();
            }
            let threshold = options.threshold.or(Some(128));
            ReadError::ambiguous(
                message,
                Choices {
                    threshold,
                    ..Choices::default()
                },
                None,
            )
        })?;
    let size = picture.walls.size();
    let origin = if picture.thin_walled {
        Origin::ThinWalls
    } else {
        Origin::Tiles
    };
    let mut found = Found::new(picture.walls, origin);
    for (cell, _) in picture.mud {
        found
            .mud
            .get_or_insert_with(|| BitGrid::empty(size))
            .set(cell, true);
    }
    found.entrances = Vec::from_iter(picture.start);
    found.exits = picture.exits;
    found.labelled.own = picture.moves.is_some();
    found.labelled.moves = picture.moves;
    found.notes = picture.notes;
    found.choices.threshold = Some(picture.threshold);
    Ok(found)
}

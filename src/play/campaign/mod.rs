//! The levels: one file each in `assets/levels`, named `CHAPTER-NUMBER-ID.toml`.

#[cfg(test)]
mod surprises;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{Puzzle, Sight, drawing};
use crate::{maze::Moves, rice::Board, text::Message};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let read = |file: &include_dir::File| {
        let name = file.path().file_stem()?.to_str()?;
        Level::read(name, file.contents_utf8()?).ok()
    };
    // A test shows that none is left out.
    let mut levels: Vec<_> = FILES.files().filter_map(read).collect();
    levels.sort_by_key(|level| (level.chapter, level.number));
    levels
});

#[derive(Debug)]
pub(crate) struct Level {
    /// Its name in stored progress, which stays when levels are reordered.
    pub id: String,
    /// From 1.
    pub chapter: u8,
    /// From 1, within the chapter.
    pub number: u8,
    pub challenge: Challenge,
    /// The keys of its title, its idea and its chapter's title.
    keys: [String; 3],
}

#[derive(Clone, Debug)]
pub(crate) enum Challenge {
    Maze(Puzzle),
    /// Played for the most rice.
    Rice(Arc<Board>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    #[cfg_attr(not(test), expect(dead_code, reason = "only a test checks them"))]
    surprises: Vec<String>,
    #[serde(default)]
    moves: Moves,
    #[serde(default)]
    sight: Sight,
    flares: Option<u8>,
    #[serde(default)]
    map: String,
    rice: Option<String>,
}

impl Level {
    /// In the order of play.
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    pub fn chapters() -> impl Iterator<Item = &'static [Self]> {
        Self::all().chunk_by(|one, next| one.chapter == next.chapter)
    }

    pub fn find(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|level| level.id == id)
    }

    pub fn next(&self) -> Option<&'static Self> {
        let mut onward = Self::all().iter().skip_while(|level| level.id != self.id);
        onward.nth(1)
    }

    pub fn title(&'static self) -> Message {
        Message::new(&self.keys[0], Vec::new())
    }

    /// One line that points at the level's surprise.
    pub fn idea(&'static self) -> Message {
        Message::new(&self.keys[1], Vec::new())
    }

    pub fn chapter_title(&'static self) -> Message {
        Message::new(&self.keys[2], Vec::new())
    }

    fn read(name: &str, text: &str) -> Result<Self, Box<dyn std::error::Error>> {
        let [chapter, number, id] = name.splitn(3, '-').collect::<Vec<_>>()[..] else {
            return Err("the name is not CHAPTER-NUMBER-ID".into());
        };
        let file: LevelFile = toml::from_str(text)?;
        let challenge = if let Some(rice) = &file.rice {
            Challenge::Rice(drawing::read_rice(rice)?.into())
        } else {
            let mut puzzle = drawing::read(&file.map, file.moves, file.sight)?;
            puzzle.flares = file.flares.unwrap_or(puzzle.flares);
            Challenge::Maze(puzzle)
        };
        Ok(Self {
            id: id.to_owned(),
            chapter: chapter.parse()?,
            number: number.parse()?,
            challenge,
            keys: [
                format!("level-{id}-title"),
                format!("level-{id}-idea"),
                format!("level-chapter-{chapter}"),
            ],
        })
    }
}

//! A maze or a rice board, kept in a file of its own so that it is written only once.

use std::{
    any::Any,
    collections::HashMap,
    path::Path,
    sync::{Arc, Mutex, Weak},
};

use super::{
    Document, Store,
    disk::{held, read_file},
};
use crate::{
    maze::Maze,
    play::pack::{Packer, Unpacker, fingerprint},
    rice::Board,
    text::Message,
};

const MAZE: u8 = b'M';
const RICE: u8 = b'R';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Maze(Arc<Maze>),
    Rice(Arc<Board>),
}

type Anything = dyn Any + Send + Sync;

/// The last field saved with each document and its file's name, to spare hashing it each move.
#[derive(Default)]
pub(super) struct Names(Mutex<HashMap<&'static str, (Weak<Anything>, String)>>);

impl Field {
    pub(super) fn pack(&self) -> Vec<u8> {
        let mut out = Packer::default();
        match self {
            Self::Maze(maze) => {
                out.number(MAZE);
                out.maze(maze);
            }
            Self::Rice(board) => {
                out.number(RICE);
                out.board(board);
            }
        }
        out.0
    }

    /// `Ok(None)` if the file is missing, or is not what its name says.
    pub(super) fn read<D: Document>(folder: &Path, name: &str) -> Result<Option<Self>, Message> {
        let Some(expected) = Self::fingerprint_in(D::NAME, name) else {
            return Ok(None);
        };
        let bytes = read_file(&folder.join(name))?.filter(|bytes| fingerprint(bytes) == expected);
        Ok(bytes.and_then(|bytes| match bytes.split_first()? {
            (&MAZE, rest) => Some(Self::Maze(Unpacker(rest).maze()?.into())),
            (&RICE, rest) => Some(Self::Rice(Unpacker(rest).board()?.into())),
            _ => None,
        }))
    }

    /// The middle of `DOCUMENT-FINGERPRINT.field`.
    pub(super) fn fingerprint_in<'a>(document: &str, name: &'a str) -> Option<&'a str> {
        let middle = (name.strip_prefix(document)?.strip_prefix('-')?).strip_suffix(".field")?;
        middle
            .chars()
            .all(|c| c.is_ascii_hexdigit())
            .then_some(middle)
    }

    fn identity(&self) -> Weak<Anything> {
        match self {
            Self::Maze(maze) => Arc::<Maze>::downgrade(maze),
            Self::Rice(board) => Arc::<Board>::downgrade(board),
        }
    }
}

impl Names {
    fn of(&self, document: &'static str, field: &Field) -> String {
        let (mut names, identity) = (held(&self.0), field.identity());
        if let Some((_, name)) = names.get(document).filter(|last| last.0.ptr_eq(&identity)) {
            return name.clone();
        }
        let name = format!("{document}-{}.field", fingerprint(&field.pack()));
        names.insert(document, (identity, name.clone()));
        name
    }
}

impl Store {
    /// Saves a field, and the document that `describe` makes from the name of the field's file.
    pub(super) fn save_with<D: Document>(
        &self,
        field: Field,
        describe: impl Fn(String) -> D + Send + 'static,
    ) {
        let names = Arc::clone(&self.names);
        self.queue.push(D::NAME, move |disk| {
            let name = names.of(D::NAME, &field);
            disk.write(describe(name.clone()), Some((&name, &field)))
        });
    }
}

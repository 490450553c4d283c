//! A PDF of mazes to print, followed by their answers.

mod drawing;
mod layout;
mod lettering;
mod pages;

use std::{
    io::{self, Write},
    sync::Arc,
};

pub(crate) use layout::Paper;
use lettering::Lettering;
use pages::{Entry, Pages};
use pdf_writer::{Name, Pdf, Rect, Ref, TextStr};

use crate::{
    maze::{Maze, Progress, Size},
    solve::{Options, Solver},
    text::{Language, Message, msg},
};

/// Past this, a tile on a full page is about half a millimetre.
const MOST_TILES_A_SIDE: u32 = 301;

/// What to print.
#[derive(Clone, Debug)]
pub(crate) struct Worksheet {
    /// The heading, or empty for a plain one.
    pub title: String,
    /// Each maze with its title, which may be empty.
    pub mazes: Vec<(String, Arc<Maze>)>,
    pub paper: Paper,
    /// From 1 to 6. By default, as many as leave room for a pencil.
    pub per_page: Option<usize>,
    pub language: Language,
}

impl Worksheet {
    /// Refuses a size that is too large for a page.
    pub fn printable(size: Size) -> Result<Size, Message> {
        if size.rows().max(size.cols()) > MOST_TILES_A_SIDE {
            return Err(msg!(
                "sheet-too-large",
                size = size.to_string(),
                most = MOST_TILES_A_SIDE
            ));
        }
        Ok(size)
    }

    /// Writes the PDF. The notes say what could not be printed as asked.
    pub fn write(&self, mut out: impl Write, progress: &Progress) -> io::Result<Vec<Message>> {
        if self.mazes.is_empty() {
            return Err(io::Error::other(msg!("sheet-empty")));
        }
        let mut notes = Vec::new();
        let mut entries = Vec::new();
        for (number, (title, maze)) in (1..).zip(&self.mazes) {
            progress.report(number as u64, self.mazes.len() as u64)?;
            Self::printable(maze.size()).map_err(io::Error::other)?;
            let answer = Solver::best_for(maze)
                .solve(maze, &Options::default())
                .path()
                .cloned();
            if answer.is_none() {
                notes.push(msg!("sheet-unsolvable", number = number));
            }
            entries.push(Entry {
                number,
                title,
                maze,
                answer,
            });
        }
        let mut pages = Pages::new(self, Lettering::new(self.language));
        pages.add_puzzles(&entries);
        pages.add_answers(&entries);
        let (contents, unprintable) = pages.finish();
        notes.extend(unprintable);
        out.write_all(&self.bound(&contents))?;
        Ok(notes)
    }

    fn bound(&self, contents: &[Vec<u8>]) -> Vec<u8> {
        let mut next = Ref::new(1);
        let [catalog, tree, info, regular, bold] = [(); 5].map(|()| next.bump());
        let pages: Vec<_> = contents
            .iter()
            .map(|_| (next.bump(), next.bump()))
            .collect();
        let mut pdf = Pdf::new();
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info)
            .title(TextStr(&self.title))
            .creator(TextStr("Labyrat"));
        let count = i32::try_from(pages.len()).unwrap_or(i32::MAX);
        pdf.pages(tree)
            .kids(pages.iter().map(|ids| ids.0))
            .count(count);
        let fonts = [(lettering::REGULAR, regular), (lettering::BOLD, bold)];
        for (name, id) in fonts {
            pdf.type1_font(id)
                .base_font(name)
                .encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let (width, height) = self.paper.points();
        for (&(id, stream), content) in pages.iter().zip(contents) {
            pdf.stream(stream, content);
            let mut page = pdf.page(id);
            page.parent(tree)
                .media_box(Rect::new(0.0, 0.0, width, height))
                .contents(stream);
            page.resources().fonts().pairs(fonts);
        }
        pdf.finish()
    }
}

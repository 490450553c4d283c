//! Fills the pages: headings, captions, mazes and the key.

use pdf_writer::Content;

use super::{
    Worksheet,
    drawing::{self, Symbol},
    layout::{CAPTION, MARGIN, Slot},
    lettering::{Lettering, Style},
};
use crate::{
    maze::{Maze, Moves, Path},
    text::{Message, msg},
};

const HEADING: Style = Style {
    size: 20.0,
    bold: true,
    grey: 0.1,
};
const TITLE: Style = Style {
    size: 12.0,
    bold: true,
    grey: 0.1,
};
const SMALL: Style = Style {
    size: 8.5,
    bold: false,
    grey: 0.3,
};

pub(super) struct Entry<'a> {
    pub number: usize,
    pub title: &'a str,
    pub maze: &'a Maze,
    pub answer: Option<Path>,
}

pub(super) struct Pages<'a> {
    sheet: &'a Worksheet,
    lettering: Lettering,
    done: Vec<Vec<u8>>,
}

impl<'a> Pages<'a> {
    pub fn new(sheet: &'a Worksheet, lettering: Lettering) -> Self {
        let done = Vec::new();
        Self {
            sheet,
            lettering,
            done,
        }
    }

    pub fn finish(self) -> (Vec<Vec<u8>>, Vec<Message>) {
        (self.done, self.lettering.into_notes())
    }

    pub fn add_puzzles(&mut self, entries: &[Entry]) {
        let per_page = self
            .sheet
            .per_page
            .unwrap_or_else(|| self.fitting(entries, 11.0));
        let slots = self.sheet.paper.slots(per_page.clamp(1, 6));
        let plain = self.lettering.sentence(&msg!("sheet-heading"));
        let heading = self.lettering.printable(&self.sheet.title).unwrap_or(plain);
        let (width, height) = self.sheet.paper.points();
        for entries in entries.chunks(slots.len()) {
            let mut page = self.begin(&heading, entries);
            let (left, line) = (width - MARGIN - 170.0, height - MARGIN - 16.0);
            let name = self.lettering.sentence(&msg!("sheet-name"));
            let end = self
                .lettering
                .write(&mut page, (left, line), 60.0, SMALL, &name);
            page.set_stroke_gray(0.5).set_line_width(0.5);
            page.move_to(end + 4.0, line - 1.0)
                .line_to(width - MARGIN, line - 1.0)
                .stroke();
            for (entry, &slot) in entries.iter().zip(&slots) {
                let rule = match entry.maze.moves() {
                    Moves::Four => [msg!("sheet-moves-four"), msg!("sheet-no-diagonals")],
                    Moves::Eight => [msg!("sheet-moves-eight"), msg!("sheet-squeeze")],
                    Moves::EightStrict => [msg!("sheet-moves-eight"), msg!("sheet-no-corners")],
                };
                self.place(&mut page, entry, slot, &rule, None);
            }
            self.done.push(page.finish().to_vec());
        }
    }

    pub fn add_answers(&mut self, entries: &[Entry]) {
        let slots = self.sheet.paper.slots(self.fitting(entries, 4.0));
        let heading = self.lettering.sentence(&msg!("sheet-answers"));
        for entries in entries.chunks(slots.len()) {
            let mut page = self.begin(&heading, entries);
            for (entry, &slot) in entries.iter().zip(&slots) {
                let verdict = match &entry.answer {
                    None => msg!("sheet-no-path"),
                    Some(path) if entry.maze.has_mud() => {
                        let cost = format!("{:.1}", path.cost(entry.maze));
                        msg!("sheet-cheapest", cost = cost.trim_end_matches(".0"))
                    }
                    // Nobody could count tiles in a drawing that shows none.
                    Some(_) if drawing::is_lined(entry.maze) => msg!("sheet-shortest"),
                    Some(path) => msg!("sheet-steps", steps = path.steps().len()),
                };
                self.place(&mut page, entry, slot, &[verdict], entry.answer.as_ref());
            }
            self.done.push(page.finish().to_vec());
        }
    }

    /// The most mazes a page can take with corridors of at least this many points.
    fn fitting(&self, entries: &[Entry], corridor: f32) -> usize {
        let fits = |count: usize| {
            let slot = self.sheet.paper.slots(count)[0];
            entries.iter().all(|entry| {
                let tiles = if drawing::is_lined(entry.maze) {
                    2.0
                } else {
                    1.0
                };
                slot.tile(entry.maze.size()) * tiles >= corridor
            })
        };
        let counts = [(6, 5), (4, 3), (2, 2)].into_iter();
        let worthwhile = counts.filter(|&(_, least)| entries.len() >= least);
        worthwhile
            .map(|(count, _)| count)
            .find(|&count| fits(count))
            .unwrap_or(1)
    }

    /// A page with its heading, its key and its number.
    fn begin(&mut self, heading: &str, entries: &[Entry]) -> Content {
        let (width, height) = self.sheet.paper.points();
        let mut page = Content::new();
        let room = width - 2.0 * MARGIN - 180.0;
        self.lettering.write(
            &mut page,
            (MARGIN, height - MARGIN - 16.0),
            room,
            HEADING,
            heading,
        );
        drawing::rule(&mut page, MARGIN..width - MARGIN, height - MARGIN - 28.0);

        let mut key = vec![
            (Symbol::Entrance, msg!("sheet-entrance")),
            (Symbol::Exit, msg!("sheet-exit")),
        ];
        if entries.iter().any(|entry| !drawing::is_lined(entry.maze)) {
            key.push((Symbol::Wall, msg!("sheet-wall")));
        }
        if entries.iter().any(|entry| entry.maze.has_mud()) {
            key.push((Symbol::Mud, msg!("sheet-mud", cost = Maze::MUD)));
        }
        let mut left = MARGIN;
        for (symbol, name) in key {
            page.save_state()
                .transform([12.0, 0.0, 0.0, -12.0, left + 6.0, MARGIN + 3.0]);
            symbol.draw(&mut page);
            page.restore_state();
            let name = self.lettering.sentence(&name);
            left = self
                .lettering
                .write(&mut page, (left + 16.0, MARGIN), 240.0, SMALL, &name)
                + 16.0;
        }
        let number = (self.done.len() + 1).to_string();
        let left = width - MARGIN - 4.8 * number.len() as f32;
        self.lettering
            .write(&mut page, (left, MARGIN), 40.0, SMALL, &number);
        page
    }

    fn place(
        &mut self,
        page: &mut Content,
        entry: &Entry,
        slot: Slot,
        lines: &[Message],
        path: Option<&Path>,
    ) {
        let size = entry.maze.size();
        let tile = slot.tile(size);
        let width = tile * (size.cols() + 1) as f32;
        // The caption starts where the maze does, unless the maze is too narrow to hold it.
        let left = slot.left + (slot.width - width.max(240.0)).max(0.0) / 2.0;
        let room = slot.left + slot.width - left;
        let name = match self.lettering.printable(entry.title) {
            Some(name) => format!("{}. {name}", entry.number),
            None => self
                .lettering
                .sentence(&msg!("sheet-maze", number = entry.number)),
        };
        self.lettering
            .write(page, (left, slot.top - 10.0), room, TITLE, &name);
        let mut line = slot.top - 12.0;
        for text in lines {
            line -= 11.0;
            let text = self.lettering.sentence(text);
            self.lettering.write(page, (left, line), room, SMALL, &text);
        }
        let top = slot.top - CAPTION + 11.0 * (2 - lines.len()) as f32;
        page.save_state()
            .transform([tile, 0.0, 0.0, -tile, left + tile, top - tile]);
        drawing::draw(page, entry.maze, path, tile);
        page.restore_state();
    }
}

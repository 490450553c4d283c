//! Excel workbooks, read by their cells' values. Each becomes text with tabs, which is then read
//! as any other.

use std::fmt::Write;

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};

use super::Source;
use crate::{
    maze::Progress,
    text::{Message, msg},
};

/// The text that all sheets together may come to.
const MOST_BYTES: usize = 64 << 20;

pub(super) fn sniff(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04")
}

/// The visible sheets in turn. In the first, a line's number is its row's.
pub(super) fn to_text(source: &Source, progress: &Progress) -> Result<Source, Message> {
    let damaged = |error: XlsxError| msg!("read-xlsx-damaged", cause = error.to_string());
    let mut book = Xlsx::new(source.open()?.0).map_err(damaged)?;
    let mut text = String::new();
    for sheet in book.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let mut cells = book.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        let last_row = cells.dimensions().end.0;
        let (mut row, mut col, mut is_empty) = (0, 0, true);
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let (to_row, to_col) = cell.get_position();
            progress.report(to_row.into(), last_row.into())?;
            if *cell.get_value() == DataRef::Empty {
                continue;
            }
            if (to_row, to_col) < (row, col) {
                return Err(msg!("read-xlsx-disordered"));
            }
            let (down, right) = (
                to_row - row,
                if to_row > row { to_col } else { to_col - col },
            );
            if text.len() + down as usize + right as usize > MOST_BYTES {
                return Err(msg!("read-xlsx-too-large", mib = MOST_BYTES >> 20));
            }
            if is_empty && !text.is_empty() {
                text.push_str("\n(the next sheet)\n");
            }
            text.extend(std::iter::repeat_n('\n', down as usize));
            text.extend(std::iter::repeat_n('\t', right as usize));
            push_value(&mut text, cell.get_value());
            (row, col, is_empty) = (to_row, to_col, false);
        }
    }
    Ok(Source::bytes(text))
}

fn push_value(text: &mut String, value: &DataRef) {
    let mut push_words = |words: &str| text.push_str(&words.replace(['\t', '\n', '\r', '"'], " "));
    // Writing to a string cannot fail.
    let _ = match value {
        DataRef::Int(number) => write!(text, "{number}"),
        DataRef::Float(number) => write!(text, "{number}"),
        DataRef::Bool(truth) => write!(text, "{truth}"),
        DataRef::String(words) => return push_words(words),
        DataRef::SharedString(words) => return push_words(words),
        DataRef::Error(error) => write!(text, "{error}"),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => {
            write!(text, "date")
        }
        DataRef::Empty => Ok(()),
    };
}

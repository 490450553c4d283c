//! A value in a literal whose key may give the size or an end. A stored path is passed over.

use super::labels::{self, Label};

pub(super) struct Keyed {
    /// How many brackets were open at the key.
    depth: usize,
    /// `None` if the value is not wanted.
    label: Option<Label>,
    text: Vec<u8>,
    started: bool,
}

impl Keyed {
    /// The value that follows `key`, if it must not be taken for rows.
    pub fn under(key: &str, depth: usize) -> Option<Self> {
        let label = labels::label_of(key);
        let is_path = ["path", "solution", "route"].contains(&key.to_lowercase().as_str());
        (label.is_some() || is_path).then(|| Self {
            depth,
            label,
            text: format!("// {key} ").into_bytes(),
            started: false,
        })
    }

    /// Takes a byte outside strings, and follows the `depth`. False if the value ended before it.
    pub fn take(&mut self, byte: u8, depth: &mut usize) -> bool {
        let (opens, closes) = (b"[{(".contains(&byte), b"]})".contains(&byte));
        if *depth == self.depth {
            // A list under "rows" is the grid itself.
            if opens && matches!(self.label, Some(Label::Rows | Label::Cols | Label::Own)) {
                self.label = None;
                return false;
            }
            if closes || b",;".contains(&byte) || (byte == b'\n' && self.started) {
                return false;
            }
        }
        *depth = *depth + usize::from(opens) - usize::from(closes);
        self.started |= !byte.is_ascii_whitespace();
        if !byte.is_ascii_whitespace() && !b"\"'".contains(&byte) {
            self.keep(byte);
        } else if self.text.last() != Some(&b' ') {
            self.keep(b' ');
        }
        true
    }

    pub fn keep(&mut self, byte: u8) {
        if self.label.is_some() {
            self.text.push(byte);
        }
    }

    pub fn kept(&self) -> usize {
        self.text.len()
    }

    /// The key and its value as a comment.
    pub fn into_line(self) -> Option<Vec<u8>> {
        self.label.map(|_| self.text)
    }
}

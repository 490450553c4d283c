//! Bytes in any common encoding as UTF-8, with `\n` line ends, and no full-width forms or
//! terminal colours.

use std::{io::Read, ops::ControlFlow};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, UTF_8, UTF_16BE, UTF_16LE};

use super::Flow;
use crate::{
    format::{ReadError, Source},
    maze::Progress,
};

const CHUNK: usize = 1 << 16;

/// The encoding of a file that starts with `head`, or `None` if it is no text.
pub(crate) fn encoding_of(head: &[u8]) -> Option<&'static Encoding> {
    let encoding = Encoding::for_bom(head).map_or_else(|| guess(head), |(encoding, _)| encoding);
    let text = encoding.decode(head).0;
    let control = |&c: &char| c < ' ' && !c.is_whitespace() && !matches!(c, '\x1a' | '\x1b');
    // A C program that writes a whole buffer leaves zeros at the end.
    let text = text.trim_end_matches('\0');
    let only_zeros = text.is_empty() && head.contains(&0);
    (!only_zeros && text.chars().filter(control).count() * 50 <= text.len()).then_some(encoding)
}

fn guess(head: &[u8]) -> &'static Encoding {
    let zeros = |first| {
        let halves = head.iter().skip(first).step_by(2);
        halves.filter(|&&byte| byte == 0).count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    if even.max(odd) > even.min(odd) * 4 && even.max(odd) * 64 > head.len() && head.len() > 3 {
        return if odd > even { UTF_16LE } else { UTF_16BE };
    }
    // The head may end inside a character.
    if !str::from_utf8(head).is_err_and(|error| error.error_len().is_some()) {
        return UTF_8;
    }
    // The detector looks for language, and a grid of squares or full-width digits has none.
    let as_gbk = GBK.decode_without_bom_handling(head).0;
    let as_gbk = as_gbk.strip_suffix('\u{fffd}').unwrap_or(&as_gbk);
    let grid_symbol = |c| matches!(c, '\u{2500}'..='\u{26ff}' | '\u{ff01}'..='\u{ff5e}');
    let common_hanzi = head.iter().all(|&b| !(0x80..0xa1).contains(&b));
    if !as_gbk.contains('\u{fffd}') && (common_hanzi || as_gbk.contains(grid_symbol)) {
        return GBK;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(head, false);
    detector.guess(None, Utf8Detection::Deny)
}

/// Gives `visit` the text piece by piece.
pub(super) fn for_each_chunk(
    source: &Source,
    encoding: &'static Encoding,
    progress: &Stage,
    mut visit: impl FnMut(&str) -> Flow,
) -> Flow {
    let (mut input, length) = source.open()?;
    let mut decoder = encoding.new_decoder();
    let (mut bytes, mut text, mut plain) = (vec![0; CHUNK], String::new(), String::new());
    let (mut done, mut after_return, mut in_colour) = (0, false, false);
    loop {
        let count = input.read(&mut bytes)?;
        done += count as u64;
        progress.report(done, length)?;
        text.clear();
        text.reserve(4 * CHUNK);
        let _ = decoder.decode_to_string(&bytes[..count], &mut text, count == 0);
        let unusual = |byte: u8| !(b' '..0x7f).contains(&byte) && byte != b'\n' && byte != b'\t';
        // A fold has no early exit, so the compiler can vectorise it.
        if after_return || in_colour || text.bytes().fold(false, |any, byte| any | unusual(byte)) {
            plain.clear();
            for c in text.chars() {
                if c == '\x1b' || (in_colour && c.is_ascii_graphic()) {
                    in_colour = !c.is_ascii_alphabetic();
                } else if !(after_return && c == '\n') {
                    in_colour = false;
                    plain.extend(plain_form(c));
                }
                after_return = c == '\r';
            }
            std::mem::swap(&mut text, &mut plain);
        }
        if visit(&text)?.is_break() {
            return Ok(ControlFlow::Break(()));
        }
        if count == 0 {
            return Ok(ControlFlow::Continue(()));
        }
    }
}

#[inline]
fn plain_form(c: char) -> Option<char> {
    Some(match c {
        '\r' | '\x0c' | '\u{2028}' => '\n',
        '\u{a0}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{2212}' | '\u{2013}' => '-',
        '、' => ',',
        '“' | '”' => '"',
        '\u{ff01}'..='\u{ff5e}' => return char::from_u32(u32::from(c) - 0xfee0),
        '\0' | '\x1a' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => return None,
        _ => c,
    })
}

/// One pass over a file, as a part of the whole reading's progress.
pub(in crate::format) struct Stage<'a> {
    progress: &'a Progress,
    percent: std::ops::Range<u64>,
}

impl<'a> Stage<'a> {
    pub fn new(progress: &'a Progress, percent: std::ops::Range<u64>) -> Self {
        Self { progress, percent }
    }

    fn report(&self, done: u64, length: u64) -> Result<(), ReadError> {
        let (from, span) = (self.percent.start, self.percent.end - self.percent.start);
        let done = from * length + span * done;
        Ok(self.progress.report(done, 100 * length)?)
    }
}

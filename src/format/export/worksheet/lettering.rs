//! Text on a page. Western European letters use the Helvetica that every PDF reader has; other
//! text is drawn as outlines from an installed font, so that it looks the same everywhere.

use std::collections::HashMap;

use pdf_writer::{Content, Name, Str, TextStr};

use crate::text::{Language, Message, msg};

pub(super) const REGULAR: Name = Name(b"Helvetica");
pub(super) const BOLD: Name = Name(b"Helvetica-Bold");

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub size: f32,
    pub bold: bool,
    pub grey: f32,
}

/// A character's shape and width, in ems.
#[derive(Clone, Default)]
struct Glyph {
    /// Each is a start, which has one point, or a cubic curve, which has three.
    strokes: Vec<Vec<[f32; 2]>>,
    advance: f32,
}

pub(super) struct Lettering {
    language: Language,
    fonts: Option<fontdb::Database>,
    /// The font that served last, which keeps a title in one typeface.
    favourite: Option<fontdb::ID>,
    glyphs: HashMap<char, Option<Glyph>>,
    notes: Vec<Message>,
}

impl Lettering {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            fonts: None,
            favourite: None,
            glyphs: HashMap::new(),
            notes: Vec::new(),
        }
    }

    pub fn into_notes(self) -> Vec<Message> {
        self.notes
    }

    /// The sentence in the worksheet's language, or in English if no font has that.
    pub fn sentence(&mut self, message: &Message) -> String {
        let text = message.in_language(self.language);
        if self.can_print(&text) {
            return text;
        }
        self.note(msg!("sheet-in-english"));
        message.to_string()
    }

    /// A title on one line, unless it is empty or cannot be printed properly.
    pub fn printable(&mut self, title: &str) -> Option<String> {
        let words = title.split(|c: char| c.is_whitespace() || c.is_control());
        let title = words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ");
        if !self.can_print(&title) {
            self.note(msg!("sheet-title-left-out", title = &title));
            return None;
        }
        Some(title).filter(|title| !title.is_empty())
    }

    /// Writes from a point on the baseline, smaller and then shortened if `room` is too little.
    /// Returns about where the text ends.
    pub fn write(
        &mut self,
        page: &mut Content,
        (mut x, y): (f32, f32),
        room: f32,
        style: Style,
        text: &str,
    ) -> f32 {
        let mut letters: Vec<_> = text.chars().take(200).collect();
        let width = |letters: &[char]| letters.iter().map(|&c| self.advance(c, style)).sum::<f32>();
        let size = (room / width(&letters)).clamp(0.7 * style.size, style.size);
        while letters.len() > 2 && width(&letters) * size > room + 0.5 {
            letters.splice(letters.len() - 2.., ['…']);
        }
        page.set_fill_gray(style.grey);
        let font = if style.bold { BOLD } else { REGULAR };
        for run in letters.chunk_by(|&a, &b| western(a).is_some() && western(b).is_some()) {
            if let Some(Some(glyph)) = self.glyphs.get(&run[0]) {
                // The character itself goes along, for searching and for screen readers.
                let mut marked = page.begin_marked_content_with_properties(Name(b"Span"));
                marked
                    .properties()
                    .actual_text(TextStr(&run[0].to_string()));
                drop(marked);
                glyph.draw(page, [size, 0.0, 0.0, size, x, y]);
                page.end_marked_content();
            } else {
                let bytes: Vec<_> = run.iter().filter_map(|&c| western(c)).collect();
                page.begin_text()
                    .set_font(font, size)
                    .next_line(x, y)
                    .show(Str(&bytes))
                    .end_text();
            }
            x += size * width(run);
        }
        x
    }

    /// In ems. For Helvetica it is a close guess, which is enough to keep text apart.
    fn advance(&self, letter: char, style: Style) -> f32 {
        if let Some(Some(glyph)) = self.glyphs.get(&letter) {
            return glyph.advance;
        }
        let regular = match letter {
            'i' | 'j' | 'l' | '\'' => 0.23,
            ' ' | '.' | ',' | ':' | ';' | '!' | 'f' | 't' | 'I' | '/' => 0.28,
            'r' | '(' | ')' | '-' => 0.34,
            'm' | 'M' | 'w' | '%' => 0.84,
            'W' | '@' | '…' | '—' => 1.0,
            _ if letter.is_uppercase() => 0.72,
            _ => 0.55,
        };
        regular + if style.bold { 0.04 } else { 0.0 }
    }

    fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    fn can_print(&mut self, text: &str) -> bool {
        text.chars()
            .filter(|&c| western(c).is_none())
            .all(|letter| {
                if !self.glyphs.contains_key(&letter) {
                    let glyph = (!needs_shaping(letter))
                        .then(|| self.find(letter))
                        .flatten();
                    self.glyphs.insert(letter, glyph);
                }
                self.glyphs[&letter].is_some()
            })
    }

    fn find(&mut self, letter: char) -> Option<Glyph> {
        let fonts = self.fonts.get_or_insert_with(|| {
            let mut fonts = fontdb::Database::new();
            fonts.load_system_fonts();
            fonts
        });
        let mut faces: Vec<_> = fonts.faces().collect();
        faces.sort_by_key(|face| {
            let (name, slanted) = (&face.post_script_name, face.style != fontdb::Style::Normal);
            let unlike = (
                slanted,
                face.monospaced,
                face.weight.0.abs_diff(400),
                !name.contains("Sans"),
            );
            (Some(face.id) != self.favourite, unlike, name.len(), name)
        });
        faces.into_iter().find_map(|face| {
            let glyph =
                fonts.with_face_data(face.id, |data, index| Glyph::of(data, index, letter))??;
            self.favourite = Some(face.id);
            Some(glyph)
        })
    }
}

/// The character's code in Helvetica's encoding.
fn western(letter: char) -> Option<u8> {
    let mut buffer = [0; 4];
    let (bytes, _, unmappable) = encoding_rs::WINDOWS_1252.encode(letter.encode_utf8(&mut buffer));
    bytes.first().copied().filter(|_| !unmappable)
}

/// Scripts that run right to left, join or reorder their letters. One by one they would be wrong.
fn needs_shaping(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{DFF}' | '\u{F00}'..='\u{109F}' | '\u{1100}'..='\u{11FF}'
        | '\u{1780}'..='\u{18AF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}')
}

impl Glyph {
    fn of(data: &[u8], index: u32, letter: char) -> Option<Self> {
        let face = ttf_parser::Face::parse(data, index).ok()?;
        let id = face.glyph_index(letter).filter(|id| id.0 != 0)?;
        let em = f32::from(face.units_per_em());
        let mut glyph = Self::default();
        face.outline_glyph(id, &mut glyph)?;
        glyph
            .strokes
            .iter_mut()
            .flatten()
            .flatten()
            .for_each(|n| *n /= em);
        glyph.advance = f32::from(face.glyph_hor_advance(id)?) / em;
        Some(glyph)
    }

    fn draw(&self, page: &mut Content, place: [f32; 6]) {
        page.save_state().transform(place);
        for stroke in &self.strokes {
            match stroke[..] {
                [[x1, y1], [x2, y2], [x, y]] => page.cubic_to(x1, y1, x2, y2, x, y),
                _ => page.move_to(stroke[0][0], stroke[0][1]),
            };
        }
        page.fill_nonzero().restore_state();
    }
}

impl ttf_parser::OutlineBuilder for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.strokes.push(vec![[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curve_to(x, y, x, y, x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let [x0, y0] = self
            .strokes
            .iter()
            .flatten()
            .next_back()
            .copied()
            .unwrap_or_default();
        let pull = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        self.curve_to(pull(x0, x1), pull(y0, y1), pull(x, x1), pull(y, y1), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.strokes.push(vec![[x1, y1], [x2, y2], [x, y]]);
    }

    fn close(&mut self) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_font_the_text_falls_back_and_says_so() {
        let mut lettering = Lettering::new(Language::matching("zh").unwrap());
        lettering.fonts = Some(fontdb::Database::new());
        assert_eq!(lettering.sentence(&msg!("sheet-answers")), "Answers");
        assert_eq!(lettering.printable("迷宫"), None);
        assert_eq!(lettering.printable(" Größe\n€ "), Some("Größe €".into()));
        let keys: Vec<_> = lettering.into_notes().iter().map(Message::key).collect();
        assert_eq!(keys, ["sheet-in-english", "sheet-title-left-out"]);
    }
}

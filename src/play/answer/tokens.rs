//! An answer as lines of numbers, words and punctuation.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Number(i128),
    /// A run of letters, or one arrow such as `↘`.
    Word(&'a str),
    Open,
    Close,
    Comma,
    /// `:` or `=`, which end a label.
    Label,
    Other(char),
}

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

/// The text without colour codes, carriage returns and full-width forms.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\x1b' => drop(chars.find(char::is_ascii_alphabetic)),
            '\r' if chars.peek() == Some(&'\n') => {}
            '\r' => plain.push('\n'),
            '\u{feff}' | '\0' => {}
            '−' => plain.push('-'),
            '、' => plain.push(','),
            '！'..='～' => plain.extend(char::from_u32(u32::from(c) - 0xfee0)),
            _ => plain.push(c),
        }
    }
    plain
}

pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let all = (1..).zip(text.lines());
    let written = all.filter(|(_, text)| !text.trim().is_empty());
    written
        .map(|(number, text)| Line { number, text })
        .collect()
}

/// Whether the answer is that there is no path.
pub(super) fn denies_a_path(lines: &[Line]) -> bool {
    const PHRASES: &str = "no path|no valid path|no such path|nopath|no solution|no way|no route|\
        no exit|no answer|not found|not find|not exist|n't exist|n't find|not reach|n't reach|\
        not be reached|not solvable|not possible|unreachable|unsolvable|impossible|\
        没有路|没有通路|没有可|没有解|没有找到|没有出路|没找到|未找到|找不到|不存在|走不出|走不通|\
        无解|无路|无通路|无法";
    let bare = |line: &Line| {
        let word = line.text.trim().trim_end_matches(['!', '.']).to_lowercase();
        ["-1", "no", "none", "false", "null", "[]"].contains(&&*word)
    };
    matches!(lines, [only] if bare(only)) || lines.iter().any(|line| line.mentions(PHRASES))
}

impl<'a> Line<'a> {
    /// Whether the line has any of `phrases`, which are in lower case and parted by `|`.
    pub fn mentions(self, phrases: &str) -> bool {
        self.text.contains(char::is_alphabetic) && {
            let text = self.text.to_lowercase();
            phrases.split('|').any(|phrase| text.contains(phrase))
        }
    }

    pub fn tokens(self) -> Vec<Token<'a>> {
        let (mut tokens, mut at) = (Vec::new(), 0);
        while let Some(c) = self.text[at..].chars().next() {
            let (before, rest) = self.text.split_at(at);
            let joined = before.ends_with(|c: char| c.is_alphanumeric() || "-)]".contains(c));
            let signed = c == '-' && !joined && rest[1..].starts_with(|c: char| c.is_ascii_digit());
            let mut length = c.len_utf8();
            let mut run = |continues: fn(char) -> bool| {
                length += rest[length..]
                    .find(|c| !continues(c))
                    .unwrap_or(rest.len() - length);
                &rest[..length]
            };
            tokens.extend(match c {
                _ if signed || c.is_ascii_digit() => {
                    Some(number(run(|c| c.is_ascii_digit() || c == '.')))
                }
                _ if c.is_alphabetic() => Some(Token::Word(run(char::is_alphabetic))),
                '←'..='↙' => Some(Token::Word(run(|_| false))),
                '(' | '[' | '{' | '<' => Some(Token::Open),
                ')' | ']' | '}' => Some(Token::Close),
                '>' if !before.ends_with(['-', '=']) => Some(Token::Close),
                ',' | ';' => Some(Token::Comma),
                ':' | '=' if !rest.starts_with("=>") => Some(Token::Label),
                _ if c.is_whitespace() || "\"'".contains(c) => None,
                _ => Some(Token::Other(c)),
            });
            at += length;
        }
        tokens
    }
}

/// `15`, `15.` and `15.00` are whole numbers; `1.5` is none.
fn number(digits: &str) -> Token<'static> {
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    match whole.parse() {
        Ok(number) if fraction.chars().all(|c| "0.".contains(c)) => Token::Number(number),
        _ => Token::Other('.'),
    }
}

/// The numbers among some tokens.
pub(super) fn numbers(tokens: &[Token]) -> Vec<i128> {
    let number = |token: &Token| match *token {
        Token::Number(number) => Some(number),
        _ => None,
    };
    tokens.iter().filter_map(number).collect()
}

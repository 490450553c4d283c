//! A path written as direction words, letters or arrows.

use super::{
    tokens::{Line, Token},
    walk::{Course, Walk, likeliest},
};
use crate::{
    maze::{Direction, Path},
    text::msg,
};

const FILLERS: &str =
    "go move moved walk then and to step path moves directions route start end exit goal done";

/// One direction as it was written.
#[derive(Clone, Copy)]
struct Said {
    way: Direction,
    /// Written as two letters, which under the rule of four are two steps.
    letters: Option<[Direction; 2]>,
    line: usize,
    /// Rises at each comma, arrow and line end.
    phrase: usize,
}

/// The directions on the lines that hold nothing else but a label or a step's number,
/// and the first line that starts with directions but goes on with something else.
fn said(lines: &[Line]) -> (Vec<Said>, Option<usize>) {
    let (mut all, mut phrase, mut skipped) = (Vec::new(), 0, None);
    for line in lines {
        let tokens = line.tokens();
        let label = tokens.iter().rposition(|&token| token == Token::Label);
        let tokens = match &tokens[label.map_or(0, |at| at + 1)..] {
            [Token::Number(_), rest @ ..]
                if line.text.contains(['.', ')']) || tokens.len() == 2 =>
            {
                rest
            }
            [Token::Word(word), Token::Number(_), rest @ ..]
                if word.eq_ignore_ascii_case("step") =>
            {
                rest
            }
            rest => rest,
        };
        let has_letters =
            |t: &Token| matches!(t, Token::Word(w) if w.starts_with(char::is_alphabetic));
        let (arrows_part, before) = (tokens.iter().any(has_letters), all.len());
        phrase += 1;
        let understood = tokens.iter().all(|&token| match token {
            Token::Word("→") if arrows_part => {
                phrase += 1;
                true
            }
            Token::Word(word) => {
                let line = line.number;
                let each = |(way, letters)| Said {
                    way,
                    letters,
                    line,
                    phrase,
                };
                read_word(word)
                    .map(|ways| all.extend(ways.into_iter().map(each)))
                    .is_some()
            }
            Token::Number(_) => false,
            _ => {
                phrase += usize::from(matches!(token, Token::Comma | Token::Other('>' | '|')));
                true
            }
        });
        if !understood && all.len() > before {
            all.truncate(before);
            skipped.get_or_insert(line.number);
        }
    }
    (all, skipped)
}

/// What a word says: nothing for a filler, one direction, or a run of letters such as `RRDD`.
fn read_word(word: &str) -> Option<Vec<(Direction, Option<[Direction; 2]>)>> {
    let word = word.replace(['向', '往', '走'], "").to_lowercase();
    if FILLERS.split(' ').any(|filler| filler == word) {
        return Some(Vec::new());
    }
    let alphabets = ["nesw", "udlr", "上下左右", "东南西北"];
    let is_run = alphabets
        .iter()
        .any(|letters| word.chars().all(|c| letters.contains(c)));
    let letters = word.split_inclusive(|_| true).map(Direction::from_word);
    let letters: Option<Vec<_>> = is_run.then(|| letters.collect()).flatten();
    match Direction::from_word(&word) {
        Some(way) => Some(vec![(way, letters.and_then(|two| two.try_into().ok()))]),
        None => Some(letters?.into_iter().map(|way| (way, None)).collect()),
    }
}

/// The likeliest path that the directions stand for.
pub(super) fn walk(lines: &[Line], course: Course) -> Option<Walk> {
    let (said, skipped) = said(lines);
    said.first()?;
    let paired = |same: fn(&Said, &Said) -> bool| -> Vec<_> {
        let join = |group: &[Said]| {
            let word: String = group.iter().map(|each| each.way.letters()).collect();
            let apart = || group.iter().map(|each| each.way).collect();
            Direction::from_word(&word).map_or_else(apart, |way| vec![way])
        };
        said.chunk_by(same).flat_map(join).collect()
    };
    let split = |each: &Said| each.letters.map_or_else(|| vec![each.way], Vec::from);
    let readings = [
        (said.iter().map(|each| each.way).collect(), None),
        (
            paired(|a, b| a.phrase == b.phrase),
            Some(msg!("check-note-paired")),
        ),
        (
            paired(|a, b| a.line == b.line),
            Some(msg!("check-note-paired")),
        ),
        (
            said.iter().flat_map(split).collect(),
            Some(msg!("check-note-split")),
        ),
    ];
    let follow = |from, ways: &[Direction]| Path::new(from, ways.to_vec());
    let forwards = readings.iter().map(|(ways, note)| {
        let tiles = follow(course.maze.start(), ways).cells().collect();
        course.judge(tiles, note.iter().cloned().collect())
    });
    let backwards = readings.iter().filter_map(|(ways, note)| {
        // The walk is the same shape from any exit, so where it starts follows from where it ends.
        let path = follow(
            course.maze.start(),
            follow(course.maze.start(), ways).reversed().steps(),
        );
        let notes = note.iter().cloned().chain([msg!("check-note-backwards")]);
        Some(course.judge(path.cells().collect(), notes.collect())).filter(Walk::is_legal)
    });
    let mut walk = likeliest(forwards.chain(backwards), Walk::good_tiles)?;
    walk.notes
        .extend(skipped.map(|line| msg!("check-note-skipped", line = line)));
    Some(walk)
}

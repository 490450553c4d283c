//! A path written as coordinates, in whatever brackets, base and order.

use super::{
    tokens::{Line, Token, numbers},
    walk::{Course, Walk, likeliest},
};
use crate::{
    maze::{Cell, Direction},
    text::{Message, msg},
};

/// Words of a line that names the ends, and so may be no part of the path.
const HEADINGS: &str = "start|entrance|entry|begin|source|exit|end|goal|target|destination|from|\
    size|入口|出口|起点|终点|从|大小";

/// A pair of numbers as it was written.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    numbers: [i128; 2],
    /// The direction written after it, as in the classic listing.
    way: Option<Direction>,
    line: usize,
    in_heading: bool,
}

/// Every pair in brackets: `(1,2)`, `[1 2]`, `[1][2]`, `(x=1, y=2)`, or `(1,2,d)` with a direction.
pub(super) fn bracketed(lines: &[Line]) -> Vec<Pair> {
    collect(lines, |tokens| {
        let mut found: Vec<([i128; 2], _)> = Vec::new();
        for group in tokens
            .split(|&token| token == Token::Open)
            .collect::<Vec<_>>()
            .windows(2)
        {
            let inside = |tokens: &[Token]| {
                let close = tokens.iter().position(|&token| token == Token::Close)?;
                Some((numbers(&tokens[..close]), close + 1))
            };
            let Some((within, end)) = inside(group[1]) else {
                continue;
            };
            match (&within[..], group[0]) {
                (&[a, b] | &[a, b, _], _) => found.push(([a, b], way(&group[1][end..]))),
                (&[b], &[Token::Number(a), Token::Close]) => found.push(([a, b], None)),
                _ => {}
            }
        }
        found
    })
}

/// Pairs without brackets: `1,2 -> 2,3`, or else one to a line as `1 2` or `row 1, col 2`.
pub(super) fn bare(lines: &[Line]) -> Vec<Pair> {
    collect(lines, |tokens| {
        let tokens = match tokens {
            [Token::Number(_), Token::Label | Token::Close, rest @ ..]
            | [Token::Word(_), Token::Number(_), Token::Label, rest @ ..] => rest,
            all => all,
        };
        let axis = |word: &str| {
            "x y r c i j row col column 行 列 第"
                .split(' ')
                .any(|a| a.eq_ignore_ascii_case(word))
        };
        let prose = |token: &Token| matches!(token, Token::Word(w) if !axis(w) && Direction::from_word(w).is_none());
        let joined =
            |three: &[Token]| matches!(three, [Token::Number(_), Token::Comma, Token::Number(_)]);
        let all = numbers(tokens);
        let is_path = match all.len() {
            2 if !tokens.iter().any(prose) => true,
            count => {
                count % 2 == 0 && tokens.windows(3).filter(|&t| joined(t)).count() * 2 >= count
            }
        };
        let pairs = all.chunks_exact(2).filter(|_| is_path);
        pairs.map(|pair| ([pair[0], pair[1]], None)).collect()
    })
}

fn collect(
    lines: &[Line],
    find: impl Fn(&[Token]) -> Vec<([i128; 2], Option<Direction>)>,
) -> Vec<Pair> {
    let each = lines.iter().flat_map(|line| {
        let found = find(&line.tokens());
        let in_heading = (1..=2).contains(&found.len()) && line.mentions(HEADINGS);
        let line = line.number;
        found.into_iter().map(move |(numbers, way)| Pair {
            numbers,
            way,
            line,
            in_heading,
        })
    });
    each.collect()
}

/// The direction that some words add up to. `→` is more often a mere separator.
fn way(tokens: &[Token]) -> Option<Direction> {
    let words = tokens.iter().filter_map(|token| match token {
        Token::Word(word) if *word != "→" => Some(*word),
        _ => None,
    });
    Direction::from_word(&words.collect::<String>())
}

/// One way to take the pairs.
#[derive(Clone, Copy)]
struct Reading {
    /// The number of the first row. It is 2 when counting from 1 takes in the ring of wall.
    base: i128,
    column_first: bool,
    backwards: bool,
    skip_headings: bool,
}

/// The likeliest path that the pairs stand for.
pub(super) fn walk(pairs: &[Pair], course: Course) -> Option<Walk> {
    let has_headings = pairs.iter().any(|pair| pair.in_heading);
    let readings = (0..24).map(|n| Reading {
        skip_headings: n & 1 == 0,
        base: [1, 0, 2][n / 2 % 3],
        backwards: n / 6 % 2 == 1,
        column_first: n / 12 == 1,
    });
    let ends = |walk: &Walk| {
        let at_exit = walk
            .tiles
            .last()
            .is_some_and(|&cell| course.maze.is_exit(cell));
        u8::from(walk.tiles[0] == course.maze.start()) + u8::from(at_exit)
    };
    let walks = readings
        .filter(|reading| has_headings || reading.skip_headings)
        .filter_map(|reading| {
            let walk = reading.apply(pairs, course)?;
            // An unusual reading must account for both ends, or it would only muddle the verdict.
            let usual = reading.base < 2 && !reading.column_first;
            (usual || ends(&walk) == 2).then_some(walk)
        });
    likeliest(walks, ends)
}

impl Reading {
    fn apply(self, pairs: &[Pair], course: Course) -> Option<Walk> {
        let (headings, mut pairs): (Vec<Pair>, Vec<Pair>) = pairs
            .iter()
            .partition(|pair| self.skip_headings && pair.in_heading);
        let written = pairs.len();
        pairs.dedup_by_key(|pair| pair.numbers);
        let mut tiles: Vec<_> = pairs.iter().map(|pair| self.cell(pair.numbers)).collect();
        tiles.first()?;
        let notes = [
            headings
                .first()
                .map(|pair| msg!("check-note-heading", line = pair.line)),
            (self.base == 0).then(|| msg!("check-note-from-zero")),
            (self.base == 2).then(|| msg!("check-note-ring")),
            self.column_first.then(|| msg!("check-note-column-first")),
            self.backwards.then(|| msg!("check-note-backwards")),
            (pairs.len() < written).then(|| msg!("check-note-doubled")),
            stray_direction(&pairs, &tiles),
        ];
        if self.backwards {
            tiles.reverse();
        }
        Some(course.judge(tiles, notes.into_iter().flatten().collect()))
    }

    fn cell(self, numbers: [i128; 2]) -> Cell {
        // Whatever lies off the top or left becomes the row or column just outside.
        let [first, second] = numbers
            .map(|n| u32::try_from(n.min(1 << 30).saturating_sub(self.base)).unwrap_or(u32::MAX));
        if self.column_first {
            Cell::new(second, first)
        } else {
            Cell::new(first, second)
        }
    }
}

/// Points out a written direction that the tiles contradict. All may name the step from their
/// tile, or all the step onto it, in either direction of travel.
fn stray_direction(pairs: &[Pair], tiles: &[Cell]) -> Option<Message> {
    let first_stray = |(after, flipped): (usize, bool)| {
        let steps = pairs.iter().skip(after).zip(tiles.windows(2));
        steps.into_iter().find_map(|(pair, step)| {
            let walked = step[0]
                .direction_to(step[1])?
                .turned(4 * usize::from(flipped));
            Some((pair.line, pair.way.filter(|&way| way != walked)?))
        })
    };
    let strays = [(0, false), (1, false), (0, true), (1, true)].map(first_stray);
    let (line, way) = strays
        .into_iter()
        .collect::<Option<Vec<_>>>()?
        .into_iter()
        .max()?;
    Some(msg!(
        "check-note-stray-direction",
        line = line,
        way = way.name()
    ))
}

//! `labyrat check`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde_json::{Value, json};

use super::{
    Failure, Verdict,
    input::{ReadFlags, source},
    report::{OutputFormat, note, with_progress},
    rice::{goal, read_table},
};
use crate::{
    format::holds_rice,
    maze::Progress,
    play::answer::{Fault, MazeKey, Review, read_text, review_rice},
    rice::Table,
    solve::Order,
    text::{Message, msg},
};

#[derive(clap::Args, Debug)]
pub(super) struct Args {
    /// The maze or the rice board, or - for standard input
    maze: PathBuf,
    /// What a program printed, or - for standard input; several files get a row each
    #[arg(required = true, value_name = "ANSWER")]
    answers: Vec<PathBuf>,
    /// MAZE is a rice board
    #[arg(long)]
    rice: bool,
    /// With --rice, the least total is the best
    #[arg(long, requires = "rice")]
    min: bool,
    /// The order of directions for the DFS that answers are compared with [default: clockwise from East]
    #[arg(long, value_name = "DIRECTIONS", conflicts_with = "rice")]
    order: Option<Order>,
    /// The layout of the result
    #[arg(long, value_enum, default_value_t)]
    format: OutputFormat,
    #[command(flatten)]
    reading: ReadFlags,
}

enum Key {
    Maze(MazeKey),
    Rice(Table),
}

/// An answer file, and its review or the reason why it has none.
type Marked<'a> = (&'a Path, Result<Review, Message>);

pub(super) fn run(args: &Args, out: &mut dyn Write) -> Result<Verdict, Failure> {
    let files = args.answers.iter().chain([&args.maze]);
    if files.filter(|file| *file == Path::new("-")).count() > 1 {
        return Err(msg!("check-stdin-twice").into());
    }
    let key = Key::load(args)?;
    let (mut marked, mut unopened) = (Vec::<Marked>::new(), None);
    for file in &args.answers {
        let text = read_text(file).inspect_err(|why| unopened = Some(why.clone()));
        marked.push((file, text.and_then(|text| key.review(&text))));
    }
    match &marked[..] {
        _ if args.format == OutputFormat::Json => {
            writeln!(out, "{}", marked.iter().map(as_json).collect::<Value>())?;
        }
        [_] if unopened.is_some() => {}
        [(_, review)] => write_in_full(review.as_ref(), out)?,
        several => write_rows(several, out)?,
    }
    if let Some(why) = unopened {
        return Err(why.into());
    }
    let right = |(_, review): &Marked| review.as_ref().is_ok_and(|review| review.correct);
    Ok(marked.iter().all(right).into())
}

impl Key {
    fn load(args: &Args) -> Result<Self, Message> {
        if args.rice {
            let rows = args.reading.layout.open_rice(&args.maze)?;
            return with_progress("Solving", |p| read_table(&rows, goal(args.min), p))
                .map(Self::Rice);
        }
        let source = source(&args.maze)?;
        let loaded = match args.reading.load_from(&source) {
            Err(why) if holds_rice(&source) => return Err(msg!("check-maybe-rice", why = why)),
            loaded => loaded?,
        };
        let maze = Arc::new(loaded.maze);
        let order = args.order.unwrap_or_default();
        with_progress("Solving", |progress| MazeKey::new(maze, order, progress)).map(Self::Maze)
    }

    fn review(&self, text: &str) -> Result<Review, Message> {
        match self {
            Self::Maze(key) => key.review(text, &Progress::default()),
            Self::Rice(table) => review_rice(table, text),
        }
    }
}

fn write_in_full(review: Result<&Review, &Message>, out: &mut dyn Write) -> io::Result<()> {
    let review = match review {
        Ok(review) => review,
        Err(why) => return writeln!(out, "{why}"),
    };
    review.notes.iter().for_each(note);
    let mut sentences = [&review.verdict].into_iter().chain(&review.remarks);
    sentences.try_for_each(|sentence| writeln!(out, "{sentence}"))
}

fn write_rows(marked: &[Marked], out: &mut dyn Write) -> io::Result<()> {
    let name = |file: &Path| file.display().to_string();
    let width = marked
        .iter()
        .map(|(file, _)| name(file).chars().count())
        .max()
        .unwrap_or(0);
    for (file, review) in marked {
        write!(out, "{:width$} ", name(file))?;
        match review {
            Ok(review) => {
                for each in &review.notes {
                    note(format_args!("{}: {each}", name(file)));
                }
                let mut sentences = [&review.verdict].into_iter().chain(&review.remarks);
                sentences.try_for_each(|sentence| write!(out, " {sentence}"))?;
            }
            Err(why) => write!(out, " {why}")?,
        }
        writeln!(out)?;
    }
    Ok(())
}

fn as_json((file, review): &Marked) -> Value {
    let file = file.display().to_string();
    let review = match review {
        Ok(review) => review,
        Err(why) => return json!({"file": file, "correct": false, "verdict": why.to_string()}),
    };
    let texts = |messages: &[Message]| messages.iter().map(Message::to_string).collect::<Value>();
    let wrong_tile = |fault: &Fault| [fault.cell.row, fault.cell.col].map(|n| n.wrapping_add(1));
    json!({
        "file": file,
        "correct": review.correct,
        "verdict": review.verdict.to_string(),
        "steps": review.tiles.len().checked_sub(1),
        "best": review.best,
        "dfs": review.dfs,
        "wrong_tile": review.fault.as_ref().map(wrong_tile),
        "remarks": texts(&review.remarks),
        "notes": texts(&review.notes),
    })
}

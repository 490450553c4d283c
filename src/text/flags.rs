//! Takes the advice about command-line flags out of a message, for the game to show it.

/// Drops each bracket that names a flag, and each sentence or clause after the first that does.
/// The game has controls for what the flags do, and a player has no use for their names.
pub(crate) fn without_flags(text: &str) -> String {
    let mut kept = String::new();
    for piece in text.split_inclusive([')', '）']) {
        let bracket = piece
            .rfind(['(', '（'])
            .filter(|&at| names_flag(&piece[at..]));
        kept += bracket.map_or(piece, |at| piece[..at].trim_end());
    }
    if !names_flag(&kept) {
        return kept;
    }
    let mut clauses = kept.split_inclusive(['.', ';', '。', '；']);
    let first = clauses.next().unwrap_or_default().to_owned();
    let text = first
        + &clauses
            .filter(|clause| !names_flag(clause))
            .collect::<String>();
    match (text.strip_suffix(';'), text.strip_suffix('；')) {
        (Some(text), _) => format!("{text}."),
        (_, Some(text)) => format!("{text}。"),
        _ => text,
    }
}

fn names_flag(text: &str) -> bool {
    text.match_indices("--").any(|(at, _)| {
        !text[..at].ends_with(|before: char| before.is_alphanumeric() || before == '-')
            && text[at + 2..].starts_with(|next: char| next.is_ascii_lowercase())
    })
}

#[cfg(test)]
mod tests {
    use super::without_flags;

    #[test]
    fn only_the_advice_goes() {
        for (full, plain) in [
            (
                "Took (1,2) for the exit (--goal).",
                "Took (1,2) for the exit.",
            ),
            ("No exit. Give one with --goal.", "No exit."),
            (
                "Took it for a row; --header makes it the size.",
                "Took it for a row.",
            ),
            ("已当作数据；--header 可将它当作大小。", "已当作数据。"),
            (
                "Saved my--maze.txt. +--+ is a wall.",
                "Saved my--maze.txt. +--+ is a wall.",
            ),
        ] {
            assert_eq!(without_flags(full), plain);
        }
    }
}

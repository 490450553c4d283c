//! Crockford's base 32, which has no two symbols that look alike.

const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

pub(crate) fn encode(bytes: &[u8]) -> String {
    let bit = |at: usize| bytes.get(at / 8).map_or(0, |byte| byte >> (7 - at % 8) & 1);
    let symbol = |first: usize| {
        let value = (first..first + 5).fold(0, |value, at| value << 1 | bit(at));
        char::from(SYMBOLS[usize::from(value)])
    };
    (0..8 * bytes.len()).step_by(5).map(symbol).collect()
}

/// Takes either case, O for 0 and I or L for 1, and skips spaces and dashes.
pub(crate) fn decode(text: &str) -> Option<Vec<u8>> {
    let is_filler = |c: char| c.is_whitespace() || "-‐‑–—－\u{200b}".contains(c);
    let (mut bytes, mut held, mut bits) = (Vec::new(), 0_usize, 0);
    for symbol in text.chars().filter(|&c| !is_filler(c)) {
        let symbol = match symbol.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        held = held << 5 | SYMBOLS.iter().position(|&s| char::from(s) == symbol)?;
        bits += 5;
        if bits >= 8 {
            bits -= 8;
            bytes.push(u8::try_from(held >> bits).ok()?);
            held &= (1 << bits) - 1;
        }
    }
    // No checksum covers the padding, so a slip there has to be caught here.
    (bits < 5 && held == 0).then_some(bytes)
}

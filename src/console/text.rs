//! Text that comes from players: in files of any encoding, and bound for a screen, a terminal or one line of a file.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Takes off a byte-order mark, and turns UTF-16 into UTF-8. Any other bytes stay as they are.
pub fn narrowed(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=127, 0, 1..=127, 0, ..] => (UTF_16LE, 0),
        [0, 1..=127, 0, 1..=127, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    if encoding == UTF_8 {
        return Cow::Borrowed(&bytes[mark..]);
    }
    Cow::Owned(encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned().into_bytes())
}

/// Each line, and its ending: LF, CRLF, CR, or nothing at the end of the file.
pub fn lines(mut bytes: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || {
        let length = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(bytes.len());
        let (line, rest) = bytes.split_at(length);
        let (ending, rest) = rest.split_at(if rest.starts_with(b"\r\n") { 2 } else { rest.len().min(1) });
        (!std::mem::replace(&mut bytes, rest).is_empty()).then_some((line, ending))
    })
}

/// A line that is not UTF-8 is taken for Windows-1252. Each is judged alone, since two editors may have had the file.
pub fn decode_line(line: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed)
}

/// A whole file, with a line feed after every line.
pub fn decode(bytes: &[u8]) -> String {
    let bytes = narrowed(bytes);
    // Most files need no change, and one of many short lines is slow to take apart.
    if let Ok(text) = std::str::from_utf8(&bytes)
        && text.ends_with('\n')
        && !text.contains('\r')
    {
        return text.into();
    }
    lines(&bytes).flat_map(|(line, _)| [decode_line(line), "\n".into()]).collect()
}

/// Whether a character only shows itself, and cannot steer a terminal or reorder the text around it.
pub fn is_plain(character: char) -> bool {
    !character.is_control() && !matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// One line of plain characters, with single spaces between its words.
pub fn tidy(text: &str) -> String {
    let kept: String = text.chars().filter(|&character| is_plain(character) || character.is_whitespace()).collect();
    kept.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A word for a message: short, and safe for a terminal.
pub fn quoted(word: &str) -> String {
    format!("{:?}", word.chars().take(40).collect::<String>())
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

//! Text that comes from players: in files of any encoding, and bound for a screen, a terminal or one line of a file.

use std::borrow::Cow;
use std::fmt::Display;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::decoding::decode_as;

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
    let (wide, appended) = bytes[mark..].split_at(utf16_length(&bytes[mark..], encoding));
    Cow::Owned([decode_as(encoding, wide).as_bytes(), appended].concat())
}

/// Leaves out the lines that `echo >>` has added at the end. Every line of ours in UTF-16 has a zero byte.
fn utf16_length(bytes: &[u8], encoding: &'static Encoding) -> usize {
    let Some(zero) = bytes.iter().rposition(|&byte| byte == 0) else { return bytes.len() };
    let (end, line_feed) = if encoding == UTF_16LE { (zero + 1, b"\n\0") } else { (zero + 2, b"\0\n") };
    if end.is_multiple_of(2) && bytes.get(end - 2..end) == Some(line_feed) { end } else { bytes.len() }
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
    std::str::from_utf8(line).map_or_else(|_| decode_as(WINDOWS_1252, line), Cow::Borrowed)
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

/// Whether a character is not plain, or is a mark of direction, or shows as nothing. A name may hold the last two.
///
/// The two joiners are left out, since emoji and several scripts are spelt with them.
fn is_unseen(character: char) -> bool {
    let is_direction_mark = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}');
    let is_format = matches!(character, '\u{ad}' | '\u{34f}' | '\u{180e}' | '\u{200b}' | '\u{2060}'..='\u{206f}');
    let is_filler = matches!(character, '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}');
    let is_tag = matches!(character, '\u{fff9}'..='\u{fffb}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e007f}');
    !is_plain(character) || is_direction_mark || is_format || is_filler || is_tag
}

/// Text for a terminal, a notice or a line of JSON, with each unseen character but the line feed as `\u202e`.
///
/// That is JSON's own escape, so a program that reads the line gets the character back.
pub fn escaped(text: &str) -> Cow<'_, str> {
    let needs_escape = |character| !matches!(character, ' '..='~' | '\n') && is_unseen(character);
    if !text.contains(needs_escape) {
        return Cow::Borrowed(text);
    }
    let mut escaped = String::new();
    for character in text.chars() {
        if !needs_escape(character) {
            escaped.push(character);
            continue;
        }
        for unit in character.encode_utf16(&mut [0; 2]) {
            escaped += &format!("\\u{unit:04x}");
        }
    }
    Cow::Owned(escaped)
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

/// Such as "3 gardens".
pub fn counted(count: usize, noun: &str) -> String {
    match count {
        0 => format!("No {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}

/// Why a file that a later version wrote is left alone.
pub fn too_new(format: impl Display) -> String {
    format!("its format, {format}, is newer than this program; upgrade")
}

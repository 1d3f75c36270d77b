//! Reads one line: as words, which is how the game writes it, or else as a spreadsheet's row.

use csv::StringRecord;

use super::cells::{Columns, SEPARATORS, Splitter};
use super::entry::Entry;
use super::values::{self, is_time, is_time_suffix};
use crate::console::text::{self, quoted};
use crate::shell::profile::board::Board;

pub const HEADER: &str = "# hothouse leaderboard";
const OTHER_ENCODING: &str = "it mixes UTF-16 with another encoding; type it again in an editor";
const MALFORMED: &str = "it should read BOARD SCORE DATE NAME";

pub enum Line {
    Header(u64),
    /// Blank, a comment, or a spreadsheet's headings.
    Remark,
    Play(Entry),
    /// A play whose name begins with what may be the time of day.
    TimedPlay(Entry),
}

/// Takes a file's lines in order, since headings bear on the rows below them.
#[derive(Default)]
pub struct LineReader {
    splitter: Splitter,
    columns: Option<Columns>,
    /// The separator of the spreadsheet that has saved the file, if one has.
    separator: Option<char>,
}

impl LineReader {
    pub fn read(&mut self, line: &str) -> Result<Line, String> {
        // A byte-order mark turns up in the middle where two files have been joined.
        let line = line.trim_start_matches('\u{feff}');
        let as_words = from_words(self.without_padding(line.trim()));
        let opens_quote = line.starts_with('"') && !split_word(line).0.ends_with('"');
        let mut complaint = None;
        for separator in self.separators_to_try(line, &as_words) {
            let Some(cells) = self.splitter.split(line, separator) else { continue };
            match self.read_row(&cells, separator, opens_quote) {
                Ok(Some(row)) => return Ok(row),
                Ok(None) => {}
                Err(cause) => complaint = complaint.or(Some(cause)),
            }
        }
        as_words.map_err(|cause| if is_garbled(line) { OTHER_ENCODING.into() } else { complaint.unwrap_or(cause) })
    }

    fn separators_to_try(&self, line: &str, as_words: &Result<Line, String>) -> Vec<char> {
        let mut separators = match as_words {
            // A play that reads as words is taken as that, unless a spreadsheet has put tabs between them.
            Ok(Line::Play(_) | Line::TimedPlay(_)) if !line.contains('\t') || self.has_quotes_in_name(line) => vec![],
            Ok(Line::Play(_) | Line::TimedPlay(_)) => vec!['\t'],
            Ok(Line::Header(_) | Line::Remark) => SEPARATORS.to_vec(),
            // A spreadsheet can separate with spaces too.
            Err(_) => [&SEPARATORS[..], &[' ']].concat(),
        };
        separators.retain(|&separator| line.contains(separator));
        separators
    }

    /// A spreadsheet pads a line of words, which it took for one cell, to the width of its other rows.
    fn without_padding<'a>(&self, line: &'a str) -> &'a str {
        match self.separator {
            Some(separator) if !line.contains('\t') => line.trim_end_matches(separator),
            _ => line,
        }
    }

    /// Whether a line with tabs has quotes that a spreadsheet would not have needed, and so are the player's.
    fn has_quotes_in_name(&self, line: &str) -> bool {
        let is_needed = |cell: &str| cell.ends_with('"') && (cell.contains([',', ';']) || cell.contains("\"\""));
        self.columns.is_none() && line.split('\t').any(|cell| cell.starts_with('"') && !is_needed(cell))
    }

    /// `None` if this is not the line's separator. With `opens_quote`, its first cell may be a whole line of words.
    fn read_row(&mut self, cells: &StringRecord, separator: char, opens_quote: bool) -> Result<Option<Line>, String> {
        let filled: Vec<&str> = cells.iter().filter(|cell| !cell.trim().is_empty()).collect();
        let first = filled.first().map_or("", |cell| cell.trim());
        let is_comment = first.starts_with('#');
        let columns = self.columns.as_ref().filter(|columns| columns.separator == separator);
        let by_columns = columns.filter(|columns| !is_comment || columns.has_name_first());
        let by_columns = by_columns.map(|columns| from_cells(&columns.pick(cells), separator));
        let row = if let Some(Ok(play)) = by_columns {
            play
        } else if let Some(columns) = Columns::from_headings(cells, separator) {
            self.columns = Some(columns);
            Line::Remark
        } else if filled.is_empty() || filled.len() == 1 && first.eq_ignore_ascii_case("sep=") {
            Line::Remark
        } else if is_comment {
            match comment(&filled.join(" ")) {
                Line::Remark => return Ok(Some(Line::Remark)),
                header => header,
            }
        } else if first.contains(char::is_whitespace) {
            match opens_quote.then(|| from_words(&filled.join(&separator.to_string()))) {
                Some(Ok(play)) => play,
                _ => return by_columns.filter(|_| filled.len() > 2).transpose(),
            }
        } else if filled.len() < 3 {
            return Ok(None);
        } else {
            from_cells(&filled, separator).or_else(|cause| by_columns.unwrap_or(Err(cause)))?
        };
        if !separator.is_whitespace() {
            self.separator = Some(separator);
        }
        Ok(Some(row))
    }
}

fn comment(line: &str) -> Line {
    let words = text::tidy(&line.replace(['#', '"'], " ")).to_lowercase();
    let format = words.strip_prefix(&HEADER[2..]).and_then(|rest| rest.split([' ', '.']).nth(1)?.parse().ok());
    format.map_or(Line::Remark, Line::Header)
}

/// The first word, and all that follows it.
fn split_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

fn from_words(line: &str) -> Result<Line, String> {
    // The half of a line ending in UTF-16 is no line of its own.
    if line.starts_with('#') || line.trim_start_matches('\0').is_empty() {
        return Ok(comment(line));
    }
    let (board, rest) = split_word(line);
    let (score, rest) = split_word(rest);
    let (date, name) = split_word(rest);
    if date.is_empty() {
        return Err(MALFORMED.into());
    }
    let entry = entry([board, score, date, name], '.')?;
    Ok(if !name.starts_with('\t') && entry.has_time_before_name() { Line::TimedPlay(entry) } else { Line::Play(entry) })
}

fn from_cells(cells: &[&str], separator: char) -> Result<Line, String> {
    let [board, score, date, name @ ..] = cells else { return Err(MALFORMED.into()) };
    let name = match name {
        [time, suffix, name @ ..] if is_time(time.trim()) && is_time_suffix(suffix.trim()) && !name.is_empty() => name,
        [time, name @ ..] if is_time(time.trim()) && !name.is_empty() => name,
        name => name,
    };
    // A sheet that was split at spaces has a cell for each word. A cell that begins with a space was cut at a comma.
    let mut joined = String::new();
    for cell in name {
        joined.push(if cell.starts_with(' ') && !joined.is_empty() { separator } else { ' ' });
        joined.push_str(cell);
    }
    let point = if separator == ';' { ',' } else { '.' };
    entry([board.trim(), score.trim(), date.trim(), &joined], point).map(Line::Play)
}

fn entry([board, score, date, name]: [&str; 4], point: char) -> Result<Entry, String> {
    let is_word = board.chars().all(|character| text::is_plain(character) && !character.is_whitespace());
    if !is_word || board.is_empty() || board.starts_with('"') {
        return Err(format!("{} is not the name of a board", quoted(board)));
    }
    let (score, date, name) = (values::score(score, point)?, values::date(date)?, text::tidy(name));
    if name.is_empty() {
        return Err("it has no name after the date".into());
    }
    Ok(Entry { board: Board::parse(board), score, date, name })
}

/// Whether a line is UTF-16 that has been read byte by byte, or ASCII that has been read in pairs.
pub fn is_garbled(line: &str) -> bool {
    let is_pair = |unit: &u16| unit.to_le_bytes().iter().all(|byte| byte.is_ascii_graphic() || b" \t".contains(byte));
    line.matches('\0').count() > line.len() / 3 || line.encode_utf16().take(8).filter(is_pair).count() == 8
}

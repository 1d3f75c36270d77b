//! `LEADERBOARD.txt`: one play a line, as `BOARD SCORE DATE NAME`.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use jiff::civil::Date;

use super::board::Board;
use crate::console::job::{Job, Step};
use crate::console::text::{self, quoted};

const HEADER: &str = "# hothouse leaderboard";
const FORMAT: u64 = 1;
const LINES_PER_STEP: usize = 100;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    pub board: Board,
    pub score: u64,
    pub date: Date,
    pub name: String,
}

impl Entry {
    fn order(&self) -> (Reverse<u64>, Date) {
        (Reverse(self.score), self.date)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {} {}", self.board, self.score, self.date, self.name)
    }
}

/// A new entry, which takes the place of `old` if that is still there.
#[derive(Debug, Clone)]
pub struct Change {
    pub old: Option<Entry>,
    pub new: Entry,
}

/// Every board by name, with the best play first, and the earlier of two equal ones.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Boards(BTreeMap<Board, Vec<Entry>>);

impl Boards {
    pub fn names(&self) -> impl Iterator<Item = &Board> {
        self.0.keys()
    }

    pub fn entries(&self, board: &Board) -> &[Entry] {
        self.0.get(board).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, board: &Board) -> Option<u64> {
        self.entries(board).first().map(|entry| entry.score)
    }

    /// Where an entry stands on its board, counted from 0.
    pub fn place(&self, entry: &Entry) -> Option<usize> {
        let entries = self.entries(&entry.board);
        let end = entries.partition_point(|other| other.order() <= entry.order());
        entries[..end].iter().rposition(|other| other == entry)
    }

    pub fn apply(&mut self, Change { old, new }: Change) {
        let place = old.as_ref().filter(|old| old.board == new.board).and_then(|old| self.place(old));
        let entries = self.0.entry(new.board.clone()).or_default();
        if let Some(place) = place {
            // A new name keeps its place among equal scores.
            if entries[place].order() == new.order() {
                entries[place] = new;
                return;
            }
            entries.remove(place);
        }
        entries.insert(entries.partition_point(|other| other.order() <= new.order()), new);
    }
}

enum Line {
    Header(u64),
    /// Blank, or a comment.
    Remark,
    Play(Entry),
}

fn parse(line: &str) -> Result<Line, String> {
    // A byte-order mark turns up in the middle where two files have been joined.
    let line = line.trim_start_matches('\u{feff}').trim();
    if let Some(comment) = line.strip_prefix('#') {
        let words = text::tidy(comment).to_lowercase();
        let format = words.strip_prefix(&HEADER[2..]).and_then(|rest| rest.split([' ', '.']).nth(1)?.parse().ok());
        return Ok(format.map_or(Line::Remark, Line::Header));
    }
    let mut words = line.split_whitespace();
    let Some(board) = words.next() else { return Ok(Line::Remark) };
    let (Some(score), Some(date)) = (words.next(), words.next()) else {
        return Err("it should read BOARD SCORE DATE NAME".into());
    };
    if !board.chars().all(text::is_plain) {
        return Err(format!("{} is not the name of a board", quoted(board)));
    }
    let score = number(score).ok_or_else(|| format!("the score {} is not a whole number", quoted(score)))?;
    let date =
        parse_date(date).map_err(|cause| format!("the date {} {cause}; write it as 2026-12-25", quoted(date)))?;
    match text::tidy(&words.collect::<Vec<_>>().join(" ")) {
        name if name.is_empty() => Err("it has no name after the date".into()),
        name => Ok(Line::Play(Entry { board: Board::parse(board), score, date, name })),
    }
}

fn number(word: &str) -> Option<u64> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

fn parse_date(word: &str) -> Result<Date, &'static str> {
    const UNKNOWN: &str = "is not one that exists";
    let parts: Vec<&str> = word.split(['-', '/', '.']).collect();
    let [first, second, third] = parts[..] else { return Err(UNKNOWN) };
    let [Some(a), Some(b), Some(c)] = [first, second, third].map(number) else { return Err(UNKNOWN) };
    let (year, month, day) = match (first.len(), third.len()) {
        (4, _) => (a, b, c),
        // Those who write dots put the day first. With anything else, only the numbers can tell.
        (_, 4) if word.contains('.') || a > 12 || a == b => (c, b, a),
        (_, 4) if b > 12 => (c, a, b),
        (_, 4) => return Err("could start with the day or the month"),
        _ => return Err("has no year of four digits"),
    };
    let small = |number: u64| i8::try_from(number).map_err(|_| UNKNOWN);
    Date::new(year as i16, small(month)?, small(day)?).map_err(|_| UNKNOWN)
}

fn refuse_newer(format: u64) -> Result<(), String> {
    if format > FORMAT { Err(format!("its format, {format}, is newer than this program; upgrade")) } else { Ok(()) }
}

/// Reads the boards of `games`, and calls `warn` with the number and the cause of each line that it passes over.
pub fn read(bytes: &[u8], games: &[&str], mut warn: impl FnMut(usize, &str)) -> Result<Boards, String> {
    let mut boards = Boards::default();
    for ((line, _), number) in text::lines(&text::narrowed(bytes)).zip(1..) {
        if let Some(cause) = add_line(&mut boards, line, games)? {
            warn(number, &cause);
        }
    }
    Ok(sorted(boards))
}

/// As `read`, with no warnings.
pub fn read_in_steps(bytes: &[u8], games: Vec<&'static str>) -> Job<Result<Boards, String>> {
    let (bytes, mut done) = (text::narrowed(bytes).into_owned(), 0);
    let mut boards = Boards::default();
    Job::new(move || {
        for (line, ending) in text::lines(&bytes[done..]).take(LINES_PER_STEP) {
            done += line.len() + ending.len();
            if let Err(cause) = add_line(&mut boards, line, &games) {
                return Step::Done(Err(cause));
            }
        }
        if done < bytes.len() {
            return Step::Working((100 * done as u64 / bytes.len() as u64) as u32);
        }
        Step::Done(Ok(sorted(std::mem::take(&mut boards))))
    })
}

/// Returns why the line is passed over, if it is. An error means that the whole file must be.
fn add_line(boards: &mut Boards, line: &[u8], games: &[&str]) -> Result<Option<String>, String> {
    match parse(&text::decode_line(line)) {
        Ok(Line::Header(format)) => refuse_newer(format)?,
        Ok(Line::Remark) => {}
        Ok(Line::Play(entry)) if !games.contains(&entry.board.game()) => {
            return Ok(Some(format!("the board {} is unknown", quoted(entry.board.as_str()))));
        }
        Ok(Line::Play(entry)) => boards.0.entry(entry.board.clone()).or_default().push(entry),
        Err(cause) => return Ok(Some(cause)),
    }
    Ok(None)
}

fn sorted(mut boards: Boards) -> Boards {
    for entries in boards.0.values_mut() {
        entries.sort_by_key(Entry::order);
    }
    boards
}

/// The file with these changes, in UTF-8. Every other line keeps its text, and one that cannot be read its bytes.
pub fn rewrite(bytes: &[u8], changes: &[Change]) -> Result<Vec<u8>, String> {
    let bytes = text::narrowed(bytes);
    let newline = text::lines(&bytes).map(|(_, ending)| ending).find(|ending| !ending.is_empty()).unwrap_or(b"\n");
    let (mut out, mut headed) = (Vec::with_capacity(bytes.len() + 256), false);
    // The entries that may be replaced, each with where its text lies in `out`.
    let mut found: Vec<(Entry, std::ops::Range<usize>)> = Vec::new();
    for (raw, ending) in text::lines(&bytes) {
        let (line, start) = (text::decode_line(raw), out.len());
        let parsed = parse(&line);
        out.extend(if parsed.is_ok() { line.as_bytes() } else { raw });
        match parsed {
            Ok(Line::Header(format)) => {
                refuse_newer(format)?;
                headed = true;
            }
            Ok(Line::Play(entry)) if changes.iter().any(|change| change.old.as_ref() == Some(&entry)) => {
                found.push((entry, start..out.len()));
            }
            _ => {}
        }
        out.extend(if ending.is_empty() { newline } else { ending });
    }
    let mut added: Vec<Entry> = Vec::new();
    for Change { old, new } in changes {
        let mut candidates = found.iter_mut().map(|(entry, _)| entry).chain(&mut added);
        match candidates.rfind(|entry| Some(&**entry) == old.as_ref()) {
            Some(entry) => *entry = new.clone(),
            None => added.push(new.clone()),
        }
    }
    for (entry, span) in found.into_iter().rev() {
        out.splice(span, entry.to_string().into_bytes());
    }
    for entry in added {
        out.extend([entry.to_string().as_bytes(), newline].concat());
    }
    Ok(if headed { out } else { [format!("{HEADER} {FORMAT}").as_bytes(), newline, &out].concat() })
}

#[cfg(test)]
mod tests;

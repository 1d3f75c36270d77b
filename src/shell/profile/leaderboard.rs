//! `LEADERBOARD.txt`: one play a line, as `BOARD SCORE DATE NAME`.

mod cells;
mod entry;
mod line;
mod values;

use std::borrow::Cow;
use std::ops::Range;

pub use entry::{Boards, Change, Entry};

use crate::console::job::{Job, Step};
use crate::console::text::{self, quoted};
use line::{HEADER, Line, LineReader, is_garbled};

const FORMAT: u64 = 1;
const LINES_PER_STEP: usize = 100;
const TIME_IN_NAME: &str = "the name begins with a time of day; delete that, or put a tab before it to keep it";

/// What is wrong with one line.
pub struct Fault {
    pub cause: String,
    /// Its play is on a board all the same.
    pub is_listed: bool,
}

/// The lines of a file that are at fault.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Faults {
    pub first_line: usize,
    pub first_cause: String,
    pub count: usize,
}

fn refuse_newer(format: u64) -> Result<(), String> {
    if format > FORMAT { Err(text::too_new(format)) } else { Ok(()) }
}

/// Reads the boards of `games`, and calls `warn` with the number of each line that is at fault.
pub fn read(bytes: &[u8], games: &[&str], mut warn: impl FnMut(usize, &Fault)) -> Result<Boards, String> {
    let (mut boards, mut reader) = (Boards::default(), LineReader::default());
    for ((line, _), number) in text::lines(&text::narrowed(bytes)).zip(1..) {
        let line = reader.read(&text::decode_line(line));
        if let Some(fault) = add_line(&mut boards, line, games)? {
            warn(number, &fault);
        }
    }
    Ok(boards.sorted())
}

/// As `read`, with the warnings summed up.
pub fn read_in_steps(bytes: &[u8], games: Vec<&'static str>) -> Job<Result<(Boards, Option<Faults>), String>> {
    let (bytes, mut done, mut number) = (text::narrowed(bytes).into_owned(), 0, 0);
    let (mut boards, mut reader, mut faults) = (Boards::default(), LineReader::default(), None);
    Job::new(move || {
        for (line, ending) in text::lines(&bytes[done..]).take(LINES_PER_STEP) {
            done += line.len() + ending.len();
            number += 1;
            match add_line(&mut boards, reader.read(&text::decode_line(line)), &games) {
                Ok(None) => {}
                Ok(Some(Fault { cause, .. })) => {
                    faults.get_or_insert(Faults { first_line: number, first_cause: cause, count: 0 }).count += 1;
                }
                Err(cause) => return Step::Done(Err(cause)),
            }
        }
        if done < bytes.len() {
            return Step::Working((100 * done as u64 / bytes.len() as u64) as u32);
        }
        Step::Done(Ok((std::mem::take(&mut boards).sorted(), faults.take())))
    })
}

/// Returns what is wrong with the line, if anything. An error means that the whole file must be passed over.
fn add_line(boards: &mut Boards, line: Result<Line, String>, games: &[&str]) -> Result<Option<Fault>, String> {
    let unlisted = |cause| Ok(Some(Fault { cause, is_listed: false }));
    match line {
        Ok(Line::Header(format)) => refuse_newer(format)?,
        Ok(Line::Remark) => {}
        Ok(Line::Play(entry) | Line::TimedPlay(entry)) if !games.contains(&entry.board.game()) => {
            return unlisted(format!("the board {} is unknown", quoted(entry.board.as_str())));
        }
        Ok(Line::Play(entry)) => boards.push(entry),
        Ok(Line::TimedPlay(entry)) => {
            boards.push(entry);
            return Ok(Some(Fault { cause: TIME_IN_NAME.into(), is_listed: true }));
        }
        Err(cause) => return unlisted(cause),
    }
    Ok(None)
}

/// The file with these changes, in UTF-8. Every other line keeps its text, and one that cannot be read its bytes.
pub fn rewrite(bytes: &[u8], changes: &[Change]) -> Result<Vec<u8>, String> {
    let bytes = text::narrowed(bytes);
    let was_utf16 = matches!(bytes, Cow::Owned(_));
    let newline = text::lines(&bytes).map(|(_, ending)| ending).find(|ending| !ending.is_empty()).unwrap_or(b"\n");
    let (mut out, mut headed, mut reader) = (Vec::with_capacity(bytes.len() + 256), false, LineReader::default());
    // The entries that may be replaced, each with where its text lies in `out`.
    let mut found: Vec<(Entry, Range<usize>)> = Vec::new();
    for ((raw, ending), number) in text::lines(&bytes).zip(1_usize..) {
        let (line, start) = (text::decode_line(raw), out.len());
        let parsed = reader.read(&line);
        out.extend(if parsed.is_ok() { line.as_bytes() } else { raw });
        match parsed {
            Ok(Line::Header(format)) => {
                refuse_newer(format)?;
                headed = true;
            }
            Ok(Line::Play(entry)) if changes.iter().any(|change| change.old.as_ref() == Some(&entry)) => {
                found.push((entry, start..out.len()));
            }
            // Turning it into UTF-8 with the rest would garble it for good.
            Err(cause) if was_utf16 && is_garbled(&line) => return Err(format!("at line {number}, {cause}")),
            _ => {}
        }
        out.extend(if ending.is_empty() { newline } else { ending });
    }
    let unchanged = found.clone();
    let mut added: Vec<Entry> = Vec::new();
    for Change { old, new } in changes {
        let mut candidates = found.iter_mut().map(|(entry, _)| entry).chain(&mut added);
        match candidates.rfind(|entry| Some(&**entry) == old.as_ref()) {
            Some(entry) => *entry = new.clone(),
            None => added.push(new.clone()),
        }
    }
    for (entry, span) in found.into_iter().rev().filter(|line| !unchanged.contains(line)) {
        out.splice(span, entry.to_string().into_bytes());
    }
    for entry in added {
        out.extend([entry.to_string().as_bytes(), newline].concat());
    }
    Ok(if headed { out } else { [format!("{HEADER} {FORMAT}").as_bytes(), newline, &out].concat() })
}

#[cfg(test)]
mod spreadsheet_tests;
#[cfg(test)]
mod tests;

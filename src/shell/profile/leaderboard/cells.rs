//! The rows that a spreadsheet saves: their cells, and which cell holds what.

use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

/// In the order in which they are tried.
pub const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];
const HEADINGS: [&str; 4] = ["board", "score", "date", "name"];

/// Splits one line at a time, so that a stray quote cannot swallow the plays below it.
#[derive(Default)]
pub struct Splitter {
    /// By separator. A reader takes far longer to make than a line does to read.
    readers: Vec<(char, Reader<Cursor<Vec<u8>>>)>,
}

impl Splitter {
    pub fn split(&mut self, line: &str, separator: char) -> Option<StringRecord> {
        if self.readers.iter().all(|(other, _)| *other != separator) {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(separator as u8).has_headers(false).flexible(true);
            self.readers.push((separator, builder.from_reader(Cursor::default())));
        }
        let (_, reader) = self.readers.iter_mut().find(|(other, _)| *other == separator)?;
        *reader.get_mut() = Cursor::new(line.into());
        reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        let mut cells = StringRecord::with_capacity(line.len(), 8);
        reader.read_record(&mut cells).ok()?.then_some(cells)
    }
}

/// What a row of headings says of the rows below it.
pub struct Columns {
    pub separator: char,
    /// In the order of `HEADINGS`.
    places: [usize; 4],
    /// The name runs on through any columns that have no heading.
    name_width: usize,
}

impl Columns {
    pub fn from_headings(cells: &StringRecord, separator: char) -> Option<Columns> {
        let mut places = [0; 4];
        for (place, heading) in places.iter_mut().zip(HEADINGS) {
            *place = cells.iter().position(|cell| cell.trim().eq_ignore_ascii_case(heading))?;
        }
        let next_heading = cells.iter().skip(places[3] + 1).position(|cell| !cell.trim().is_empty());
        Some(Columns { separator, places, name_width: next_heading.map_or(usize::MAX, |gap| gap + 1) })
    }

    pub fn has_name_first(&self) -> bool {
        self.places[3] == 0
    }

    /// The board, the score and the date, and then each cell of the name.
    pub fn pick<'a>(&self, cells: &'a StringRecord) -> Vec<&'a str> {
        let [board, score, date, name] = self.places;
        let mut picked = Vec::from([board, score, date].map(|place| cells.get(place).unwrap_or_default()));
        picked.extend(cells.iter().skip(name).take(self.name_width).filter(|cell| !cell.trim().is_empty()));
        picked
    }
}

//! The map of a garden file.

use toml_edit::{Item, TableLike};

use super::source::{Source, entry};
use crate::console::levels::Flaw;
use crate::games::caterpillar::rules::cabbage::Variety;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{COLUMNS, Cell, ROWS};
use crate::games::caterpillar::rules::layout::{self, HEADS, LayoutError, SLUG};
use crate::games::caterpillar::rules::terrain::SYMBOLS;

/// Of all that decides a play: the map as it is written, and what is scattered on it.
pub fn checksum(rows: &[&str], scatter: &[(Variety, usize)]) -> u32 {
    let scattered = scatter.iter().map(|(variety, count)| format!("\n{} {count}", variety.name()));
    crc32fast::hash((rows.join("\n") + &String::from_iter(scattered)).as_bytes())
}

/// Where in the file each cell was written.
pub struct Places {
    /// The cell of the first character.
    pub top_left: Cell,
    /// The line of each row, and the column at which it starts.
    pub(super) row_starts: Vec<(usize, usize)>,
}

impl Places {
    /// A cell of the ground around a small map is put at the nearest character.
    pub fn flaw(&self, cell: Cell, cause: impl Into<String>) -> Flaw {
        let right = (cell.0 - self.top_left.0).max(0) as usize;
        let down = (cell.1 - self.top_left.1).max(0) as usize;
        let (line, column) = self.row_starts[down.min(self.row_starts.len() - 1)];
        Flaw { line, column: column + right, cause: cause.into() }
    }

    /// The cell that a flaw is at, if it is in the map.
    pub fn cell_of(&self, flaw: &Flaw) -> Option<Cell> {
        let down = self.row_starts.iter().position(|&(line, _)| line == flaw.line)?;
        let right = i8::try_from(flaw.column.checked_sub(self.row_starts[down].1)?).ok()?;
        Some(Cell(self.top_left.0.checked_add(right)?, self.top_left.1 + down as i8))
    }
}

/// The rows that are not blank, trimmed, and the line and column at which each starts.
type Rows<'a> = (Vec<&'a str>, Vec<(usize, usize)>);

/// `largest` is in columns and rows.
pub fn rows<'a>(source: Source, root: &'a dyn TableLike, largest: (i8, i8)) -> Result<Rows<'a>, Flaw> {
    let Some(map) = source.value(root, "map", Item::as_str)? else {
        return Err(source.flaw(None, "there is no map; add `map = \"\"\"`, its rows and `\"\"\"`"));
    };
    let span = entry(root, "map").and_then(|(_, item)| item.span());
    let written = span.clone().and_then(|span| source.0.get(span)).unwrap_or("");
    let at = source.flaw(span, "the map is empty; draw its rows");
    let (rows, row_starts) = split_rows(map, written, &at);
    if rows.is_empty() {
        return Err(at);
    }
    check_size(&rows, &row_starts, largest)?;
    Ok((rows, row_starts))
}

pub fn read(source: Source, root: &dyn TableLike) -> Result<(Garden, Places), Flaw> {
    let (rows, row_starts) = rows(source, root, (COLUMNS, ROWS))?;
    let places = Places { top_left: layout::top_left(&rows), row_starts };
    match layout::parse(&rows) {
        Ok(garden) => Ok((garden, places)),
        Err(LayoutError::NoHead) => Err(source.flaw_at_value(
            root,
            "map",
            "the map has no head; put one of < > ^ v on the ground outside".into(),
        )),
        Err(LayoutError::SecondHead(cell)) => Err(places.flaw(cell, "this is a second head; keep one")),
        Err(LayoutError::UnknownSymbol(cell, symbol @ ('@' | 'X'))) => Err(places
            .flaw(cell, format!("the character {symbol:?} is unknown in a garden; for a knot, add `knot = true`"))),
        Err(LayoutError::UnknownSymbol(cell, symbol)) => {
            let ground = String::from_iter(SYMBOLS.map(|(symbol, _)| symbol));
            let cabbages = Variety::ALL.map(|variety| variety.rules().symbols).concat();
            let cause = format!("the character {symbol:?} is unknown; use one of {ground} {cabbages} {SLUG} {HEADS}");
            Err(places.flaw(cell, cause))
        }
    }
}

/// `map` is the string's value, `written` is how it stands in the file, and `at` is where.
fn split_rows<'a>(map: &'a str, written: &str, at: &Flaw) -> Rows<'a> {
    let quotes = if written.starts_with("\"\"\"") || written.starts_with("'''") { 3 } else { 1 };
    // TOML drops a line break that comes straight after the quotes.
    let first_line = usize::from(written.get(quotes..).is_some_and(|rest| rest.starts_with('\n')));
    // A row that follows an escaped line break has no line of its own.
    let last_line = written.matches('\n').count();
    let (mut rows, mut starts) = (Vec::new(), Vec::new());
    for (row, line) in map.split('\n').zip(first_line..) {
        if row.trim().is_empty() {
            continue;
        }
        let line = line.min(last_line);
        let indent = row.chars().take_while(|character| character.is_whitespace()).count();
        rows.push(row.trim());
        starts.push((at.line + line, indent + if line == 0 { at.column + quotes } else { 1 }));
    }
    (rows, starts)
}

fn check_size(rows: &[&str], starts: &[(usize, usize)], (columns, most_rows): (i8, i8)) -> Result<(), Flaw> {
    let too_large = || format!("the map is too large; keep it within {columns} columns and {most_rows} rows");
    let width = rows[0].chars().count();
    for (number, (row, &(line, column))) in rows.iter().zip(starts).enumerate() {
        let length = row.chars().count();
        if number >= most_rows as usize {
            return Err(Flaw { line, column, cause: too_large() });
        }
        if length > columns as usize {
            return Err(Flaw { line, column: column + columns as usize, cause: too_large() });
        }
        if length != width {
            let cause =
                format!("this row is ragged: it has {length} characters and the first has {width}; make them equal");
            return Err(Flaw { line, column: column + length.min(width), cause });
        }
    }
    Ok(())
}

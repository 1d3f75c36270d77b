//! Breaks a panel's rows into lines, and too many lines into pages.

use crate::console::font::{LINE_HEIGHT, fitted, text_width, wrap};
use crate::console::{Point, Row, Sprite};

/// Leaves room for a rosette.
const TABLE_INDENT: i32 = 12;
const PICTURE_GAP: i32 = 5;
pub const ICON_GAP: i32 = 1;

/// A line of a row's text. Places are relative to the line's own top left until it is placed.
pub struct Line<'a> {
    pub row: &'a Row,
    pub text: &'a str,
    pub at: Point,
    /// The room that it leaves at its left for a picture.
    pub indent: i32,
    /// The row's picture and its centre, on the row's first line.
    pub picture: Option<(Sprite, Point)>,
    pub icons: &'a [Sprite],
    pub height: i32,
}

/// The room that pictures take at the left of their rows.
fn gutter(rows: &[Row]) -> i32 {
    let pictures = rows.iter().filter(|row| row.aside.is_none()).filter_map(|row| row.picture);
    pictures.map(|picture| picture.width() + PICTURE_GAP).max().unwrap_or(0)
}

fn aside_width(row: &Row) -> i32 {
    row.aside.as_ref().map_or(0, |aside| TABLE_INDENT + text_width(aside) + 8)
}

/// A row as a state line has it.
pub fn words(row: &Row) -> String {
    row.aside.as_ref().map_or_else(|| row.text.clone(), |aside| format!("{} {aside}", row.text))
}

/// The width at which no row would wrap.
pub fn natural_width(rows: &[Row]) -> i32 {
    let gutter = gutter(rows);
    let width = |row: &Row| {
        if !row.icons.is_empty() {
            return icons_width(&row.icons);
        }
        let text = row.text.lines().map(text_width).max().unwrap_or(0);
        text + if row.aside.is_none() && row.picture.is_some() { gutter } else { aside_width(row) }
    };
    rows.iter().map(width).max().unwrap_or(0)
}

fn icons_width(icons: &[Sprite]) -> i32 {
    icons.iter().map(|icon| icon.width() + ICON_GAP).sum()
}

/// As few lines as hold a row's icons, each with as many as the others.
fn break_icons(row: &Row, width: i32) -> impl Iterator<Item = Line<'_>> {
    let fits = |&count: &usize| row.icons.chunks(count).all(|icons| icons_width(icons) <= width);
    let count = (1..=row.icons.len()).map(|lines| row.icons.len().div_ceil(lines)).find(fits).unwrap_or(1);
    row.icons.chunks(count).map(move |icons| {
        let height = icons.iter().map(|icon| icon.height()).max().unwrap_or(0) + 1;
        Line { row, text: "", at: ((width - icons_width(icons)) / 2, 0), indent: 0, picture: None, icons, height }
    })
}

pub fn height_of(lines: &[Line]) -> i32 {
    lines.iter().map(|line| line.height).sum()
}

/// A sentence that takes two lines is broken near its middle, so that no word is left by itself.
fn wrap_evenly(text: &str, width: i32) -> Vec<&str> {
    let lines = wrap(text, width);
    if lines.len() != 2 || text.contains('\n') {
        return lines;
    }
    let even = halves(text);
    if even.iter().all(|line| text_width(line) <= width) { even.into() } else { lines }
}

/// Breaks a text at the space that leaves its two lines most even.
pub fn halves(text: &str) -> [&str; 2] {
    let breaks = text.match_indices(' ').map(|(at, _)| [text[..at].trim_end(), text[at..].trim_start()]);
    breaks.min_by_key(|lines| text_width(lines[0]).max(text_width(lines[1]))).unwrap_or([text, ""])
}

pub fn break_rows(rows: &[Row], width: i32) -> Vec<Line<'_>> {
    let (gutter, mut lines) = (gutter(rows), Vec::new());
    for row in rows {
        if !row.icons.is_empty() {
            lines.extend(break_icons(row, width));
            continue;
        }
        if row.aside.is_some() {
            let text = fitted(&row.text, width - aside_width(row));
            let picture = row.picture.map(|picture| (picture, (TABLE_INDENT / 2 - 2, LINE_HEIGHT / 2)));
            lines.push(Line {
                row,
                text,
                at: (TABLE_INDENT, 1),
                indent: TABLE_INDENT,
                picture,
                icons: &[],
                height: LINE_HEIGHT,
            });
            continue;
        }
        let indent = row.picture.map_or(0, |_| gutter);
        let texts = wrap_evenly(&row.text, width - indent);
        // Beside pictures, and in a list, every line starts at the left.
        let is_centred = row.marked || gutter == 0 && !row.text.contains('\n');
        let text_height = texts.len() as i32 * LINE_HEIGHT;
        let height = text_height.max(row.picture.map_or(0, |picture| picture.height() - 1));
        let picture_centre = ((gutter - PICTURE_GAP) / 2, (height - 1) / 2);
        for (number, text) in texts.iter().enumerate() {
            let x = if is_centred { (width - text_width(text)) / 2 } else { indent };
            // The last line takes up what a tall picture adds, and the gap before the next row.
            let extra = if number + 1 == texts.len() { height - text_height + 2 } else { 0 };
            lines.push(Line {
                row,
                text,
                at: (x, (height - text_height) / 2 + 1),
                indent,
                picture: row.picture.filter(|_| number == 0).map(|picture| (picture, picture_centre)),
                icons: &[],
                height: LINE_HEIGHT + extra,
            });
        }
    }
    lines
}

pub fn break_pages(lines: Vec<Line>, height: i32) -> Vec<Vec<Line>> {
    let mut pages: Vec<Vec<Line>> = Vec::new();
    for line in lines {
        match pages.last_mut() {
            Some(page) if height_of(page) + line.height <= height => page.push(line),
            _ => pages.push(vec![line]),
        }
    }
    pages
}

//! Breaks a panel's rows into lines, and too many lines into pages.

use crate::console::font::{LINE_HEIGHT, fitted, text_width, wrap};
use crate::console::{Point, Row, Sprite};

const TABLE_INDENT: i32 = 6;
const PICTURE_GAP: i32 = 5;

/// A line of a row's text. Places are relative to the line's own top left until it is placed.
pub struct Line<'a> {
    pub row: &'a Row,
    pub text: &'a str,
    pub at: Point,
    /// The row's picture and its centre, on the row's first line.
    pub picture: Option<(Sprite, Point)>,
    pub height: i32,
}

/// The room that pictures take at the left of their rows.
fn gutter(rows: &[Row]) -> i32 {
    rows.iter().filter_map(|row| Some(row.picture?.width() + PICTURE_GAP)).max().unwrap_or(0)
}

fn aside_width(row: &Row) -> i32 {
    row.aside.as_ref().map_or(0, |aside| TABLE_INDENT + text_width(aside) + 8)
}

/// The width at which no row would wrap.
pub fn natural_width(rows: &[Row]) -> i32 {
    let gutter = gutter(rows);
    let width = |row: &Row| {
        let text = row.text.lines().map(text_width).max().unwrap_or(0);
        text + row.picture.map_or(0, |_| gutter) + aside_width(row)
    };
    rows.iter().map(width).max().unwrap_or(0)
}

pub fn height_of(lines: &[Line]) -> i32 {
    lines.iter().map(|line| line.height).sum()
}

pub fn break_rows(rows: &[Row], width: i32) -> Vec<Line<'_>> {
    let (gutter, mut lines) = (gutter(rows), Vec::new());
    for row in rows {
        if row.aside.is_some() {
            let text = fitted(&row.text, width - aside_width(row));
            lines.push(Line { row, text, at: (TABLE_INDENT, 1), picture: None, height: LINE_HEIGHT - 1 });
            continue;
        }
        let indent = row.picture.map_or(0, |_| gutter);
        let texts = wrap(&row.text, width - indent);
        let text_height = texts.len() as i32 * LINE_HEIGHT;
        let height = text_height.max(row.picture.map_or(0, |picture| picture.height() + 1));
        let picture_centre = ((gutter - PICTURE_GAP) / 2, (height - 1) / 2);
        for (number, text) in texts.iter().enumerate() {
            let x = if row.picture.is_some() { indent } else { (width - text_width(text)) / 2 };
            // The last line takes up what a tall picture adds, and the gap before the next row.
            let extra = if number + 1 == texts.len() { height - text_height + 2 } else { 0 };
            lines.push(Line {
                row,
                text,
                at: (x, (height - text_height) / 2 + 1),
                picture: row.picture.filter(|_| number == 0).map(|picture| (picture, picture_centre)),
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

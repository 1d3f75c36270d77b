//! Fits a panel to a screen: text wraps, too many rows become pages, and too many choices scroll.

use std::ops::Range;

use super::{Choice, Panel, Place, Prompt};
use crate::console::font::{LINE_HEIGHT, fitted, text_width, wrap};
use crate::console::{Rect, Row, Screen, Sprite};

pub const CHOICE_HEIGHT: i32 = 11;
pub const CHOICE_INDENT: i32 = 15;
pub const PROMPT_HEIGHT: i32 = 13;
const PADDING: i32 = 9;
const MARGIN: i32 = 2;
const TABLE_INDENT: i32 = 6;
const GAP: i32 = 3;
const NARROWEST: i32 = 100;
const WIDEST: i32 = 236;

pub struct Layout<'a> {
    pub frame: Rect,
    pub inner: Rect,
    pub title: Vec<&'a str>,
    pub lines: Vec<Line<'a>>,
    /// The page number and its row, where there are pages.
    pub pager: Option<(String, i32)>,
    pub choices: Range<usize>,
    pub choices_y: i32,
    pub prompts: Vec<&'a [Prompt]>,
    pub prompts_y: i32,
}

/// A line of a row's text. The first carries the row's picture, and that picture's centre.
pub struct Line<'a> {
    pub row: &'a Row,
    pub text: &'a str,
    pub x: i32,
    pub y: i32,
    pub picture: Option<(Sprite, i32, i32)>,
    height: i32,
}

impl<'a> Layout<'a> {
    pub fn new(panel: &'a Panel, screen: Screen, place: Place) -> Layout<'a> {
        let screen = screen.area();
        let gutter = panel.rows.iter().filter_map(|row| Some(row.picture?.width() + 5)).max().unwrap_or(0);
        let width = natural_width(panel, gutter).clamp(NARROWEST, WIDEST).min(screen.w - 2 * (PADDING + MARGIN));
        let title = wrap(&panel.title, width);
        let prompts = break_prompts(&panel.prompts, width);
        let lines: Vec<Line> = panel.rows.iter().flat_map(|row| break_row(row, gutter, width)).collect();

        let head = title.len() as i32 * LINE_HEIGHT + GAP;
        let foot = prompts.len() as i32 * PROMPT_HEIGHT;
        let room = screen.h - 2 * (PADDING + MARGIN) + GAP - head - foot;
        let wanted = height_of(&lines);
        // Choices give way first, down to three, so that the text stays on one page if it can.
        let least = (room / 2 / CHOICE_HEIGHT).clamp(1, 3);
        let shown = panel.choices.len().min(((room - wanted - GAP) / CHOICE_HEIGHT).max(least) as usize);
        let first = place.selected.saturating_sub(shown / 2).min(panel.choices.len() - shown);
        let choices_height = shown as i32 * CHOICE_HEIGHT + GAP;

        let body = wanted.min(room - choices_height);
        let (mut lines, pager) =
            if body < wanted { page(lines, body - LINE_HEIGHT, place.page) } else { (lines, None) };
        let height = head + body + choices_height + foot - GAP;
        let frame = Rect::around(screen.w / 2, screen.h / 2, width + 2 * PADDING, height + 2 * PADDING);
        let inner = frame.inset(PADDING);
        let mut y = inner.y + head;
        for line in &mut lines {
            (line.x, line.y) = (line.x + inner.x, line.y + y);
            line.picture = line.picture.map(|(sprite, across, down)| (sprite, across + inner.x, down + y));
            y += line.height;
        }
        let choices_y = inner.y + head + body;
        Layout {
            frame,
            inner,
            title,
            lines,
            pager: pager.map(|text| (text, choices_y - LINE_HEIGHT + 1)),
            choices: first..first + shown,
            choices_y,
            prompts,
            prompts_y: choices_y + choices_height,
        }
    }
}

fn natural_width(panel: &Panel, gutter: i32) -> i32 {
    let rows = panel.rows.iter().map(|row| {
        row.text.lines().map(text_width).max().unwrap_or(0) + row.picture.map_or(0, |_| gutter) + aside_width(row)
    });
    let choices = panel.choices.iter().map(Choice::width);
    let prompts = panel.prompts.iter().map(Prompt::width).sum();
    rows.chain(choices).chain([text_width(&panel.title) + 44, prompts, panel.width]).max().unwrap_or(0)
}

fn aside_width(row: &Row) -> i32 {
    row.aside.as_ref().map_or(0, |aside| TABLE_INDENT + text_width(aside) + 8)
}

fn height_of(lines: &[Line]) -> i32 {
    lines.iter().map(|line| line.height).sum()
}

/// Positions are relative to each line's own top left.
fn break_row(row: &Row, gutter: i32, width: i32) -> Vec<Line<'_>> {
    if row.aside.is_some() {
        let text = fitted(&row.text, width - aside_width(row));
        return vec![Line { row, text, x: TABLE_INDENT, y: 1, picture: None, height: LINE_HEIGHT - 1 }];
    }
    let indent = row.picture.map_or(0, |_| gutter);
    let texts = wrap(&row.text, width - indent);
    let text_height = texts.len() as i32 * LINE_HEIGHT;
    let height = text_height.max(row.picture.map_or(0, |picture| picture.height() + 1));
    let (above, last) = ((height - text_height) / 2, texts.len() - 1);
    let line = |(at, text): (usize, _)| Line {
        row,
        text,
        x: if row.picture.is_some() { indent } else { (width - text_width(text)) / 2 },
        y: above + 1,
        picture: row.picture.filter(|_| at == 0).map(|picture| (picture, (gutter - 5) / 2, (height - 1) / 2)),
        height: LINE_HEIGHT + if at == last { height - text_height + 2 } else { 0 },
    };
    texts.into_iter().enumerate().map(line).collect()
}

fn break_prompts(mut prompts: &[Prompt], width: i32) -> Vec<&[Prompt]> {
    let mut lines = Vec::new();
    while !prompts.is_empty() {
        let fits =
            |count: &usize| prompts[..*count].iter().map(Prompt::width).sum::<i32>() - super::PROMPT_GAP <= width;
        let (line, rest) = prompts.split_at((1..=prompts.len()).take_while(fits).last().unwrap_or(1));
        lines.push(line);
        prompts = rest;
    }
    lines
}

/// One page of the lines, and the text that says which it is.
fn page(lines: Vec<Line>, height: i32, number: i32) -> (Vec<Line>, Option<String>) {
    let mut pages: Vec<Vec<Line>> = Vec::new();
    for line in lines {
        match pages.last_mut() {
            Some(page) if height_of(page) + line.height <= height => page.push(line),
            _ => pages.push(vec![line]),
        }
    }
    if pages.is_empty() {
        return (Vec::new(), None);
    }
    let at = number.rem_euclid(pages.len() as i32) as usize;
    let pager = format!("← {}/{} →", at + 1, pages.len());
    (pages.swap_remove(at), Some(pager))
}

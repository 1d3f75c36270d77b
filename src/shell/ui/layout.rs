//! Where each part of a panel lies. Drawing, tapping and the state line all read the same places.

use std::ops::Range;

use super::caption::Caption;
use super::choice::{Cursor, Look, adjuster_areas, key_area};
use super::panel::Panel;
use super::prompt::{PROMPT_GAP, PROMPT_HEIGHT, Prompt};
use super::rows::{Line, break_pages, height_of};
use super::surface::Surface;
use crate::console::font::LINE_HEIGHT;
use crate::console::{Button, Point, Rect, Sprite};

pub struct Layout<'a> {
    pub(super) panel: &'a Panel,
    /// The page's cursor, kept within the choices and scrolled so that the selected one shows.
    pub cursor: Cursor,
    /// All that a dialog or a stall covers.
    pub(super) frame: Option<Rect>,
    /// From back to front.
    pub(super) surfaces: Vec<(Surface, Rect)>,
    pub(super) portrait_at: Option<Point>,
    pub(super) captions: Vec<Caption<'a>>,
    /// Each with its top left.
    pub(super) pictures: Vec<(Sprite, Point)>,
    pub(super) lines: Vec<Line<'a>>,
    /// Where the lines were placed, which gives a table its edges.
    pub(super) lines_area: Rect,
    pub(super) pager: Option<Pager>,
    pub(super) scorecard: Option<Rect>,
    pub(super) progress_bar: Option<Rect>,
    /// For each choice, unless it is scrolled out of view.
    pub(super) areas: Vec<Option<Rect>>,
    /// Whether the plain choices are drawn as buttons, and not as lines of a list.
    pub(super) buttons: bool,
    pub(super) scroll: Option<Scroll>,
    pub(super) prompts: Vec<(&'a Prompt, Point)>,
}

pub(super) struct Pager {
    pub page: usize,
    pub pages: usize,
    pub area: Rect,
}

/// A run of places for choices, of which not all fit.
pub(super) struct Scroll {
    /// The choice in each place. A wide one has two.
    pub places: Vec<usize>,
    pub visible: Range<usize>,
    /// From one choice to the next: across for cards, and down for a list.
    pub pitch: Point,
    /// Where the scroll bar goes.
    pub track: Rect,
}

impl Scroll {
    /// An arrow stands at each end of a row of cards that goes on. Each has its side, as -1 or 1, and its area.
    pub fn arrows(&self) -> impl Iterator<Item = (i32, Rect)> {
        let Scroll { places, visible, pitch, track } = self;
        let area = |x| Rect::new(x, track.y - 60, 9, 58);
        let ends = [(visible.start > 0, -1, area(track.x - 9)), (visible.end < places.len(), 1, area(track.right()))];
        ends.into_iter().filter(|&(goes_on, ..)| goes_on && pitch.0 > 0).map(|(_, side, area)| (side, area))
    }

    /// The first choice in view when the scroll bar's thumb is centred on this place.
    pub fn first_at(&self, (x, y): Point) -> usize {
        let track = self.track;
        let (along, length) = if self.pitch.0 > 0 { (x - track.x, track.w) } else { (y - track.y, track.h) };
        let middle = along.clamp(0, length) as usize * self.places.len() / length.max(1) as usize;
        middle.saturating_sub(self.visible.len() / 2)
    }
}

/// What a pointer is on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Hit {
    Choice(usize),
    /// A choice's left or right arrow, as -1 or 1.
    Arrow(usize, i32),
    /// A row of keys, and the column.
    Key(usize, usize),
    /// The way to the page before or after, as -1 or 1.
    Page(i32),
}

impl<'a> Layout<'a> {
    pub(super) fn empty(panel: &'a Panel, cursor: Cursor) -> Layout<'a> {
        Layout {
            panel,
            cursor: Cursor { selected: cursor.selected.min(panel.choices.len().saturating_sub(1)), ..cursor },
            frame: None,
            surfaces: Vec::new(),
            portrait_at: None,
            captions: Vec::new(),
            pictures: Vec::new(),
            lines: Vec::new(),
            lines_area: Rect::new(0, 0, 0, 0),
            pager: None,
            scorecard: None,
            progress_bar: None,
            areas: vec![None; panel.choices.len()],
            buttons: false,
            scroll: None,
            prompts: Vec::new(),
        }
    }

    /// Whether the panel hides any of this part of the screen.
    pub fn overlaps(&self, part: Rect) -> bool {
        self.surfaces.iter().any(|(_, area)| area.overlaps(part))
    }

    pub(super) fn has(&self, surface: Surface) -> bool {
        self.surfaces.iter().any(|&(other, _)| other == surface)
    }

    /// Stacks lines in an area. If they do not fit, it shows the cursor's page of them.
    pub(super) fn place_lines(&mut self, mut lines: Vec<Line<'a>>, area: Rect) {
        if height_of(&lines) > area.h && !lines.is_empty() {
            let mut pages = break_pages(lines, area.h - LINE_HEIGHT);
            let (page, area) =
                (self.cursor.column(pages.len()), Rect { y: area.bottom() - LINE_HEIGHT, h: LINE_HEIGHT, ..area });
            self.pager = Some(Pager { page, pages: pages.len(), area });
            lines = pages.swap_remove(page);
        }
        let mut top = area.y;
        for line in &mut lines {
            line.at = (area.x + line.at.0, top + line.at.1);
            line.picture = line.picture.map(|(sprite, (x, y))| (sprite, (area.x + x, top + y)));
            top += line.height;
        }
        (self.lines, self.lines_area) = (lines, area);
    }

    /// Lays out `shown` of some places for choices, each `pitch` from the last, and scrolls to the selected one.
    pub(super) fn place_run(&mut self, places: Vec<usize>, shown: usize, first_area: Rect, pitch: Point, track: Rect) {
        let mut first = self.cursor.scroll.min(places.len() - shown);
        for place in (0..places.len()).filter(|&place| places[place] == self.cursor.selected) {
            first = first.clamp((place + 1).saturating_sub(shown), place);
        }
        self.cursor.scroll = first;
        for (&choice, step) in places[first..first + shown].iter().zip(0..) {
            let area = first_area.moved(step * pitch.0, step * pitch.1);
            let start = self.areas[choice].unwrap_or(area);
            self.areas[choice] = Some(Rect { w: area.right() - start.x, ..start });
        }
        if shown < places.len() {
            self.scroll = Some(Scroll { places, visible: first..first + shown, pitch, track });
        }
    }

    /// Lays out lines of prompts, each centred on `middle`.
    pub(super) fn place_prompts(&mut self, lines: &[&'a [Prompt]], middle: i32, top: i32) {
        for (&line, y) in lines.iter().zip((top..).step_by(PROMPT_HEIGHT as usize)) {
            let mut x = middle - prompts_width(line) / 2;
            for prompt in line {
                self.prompts.push((prompt, (x, y)));
                x += prompt.width() + PROMPT_GAP;
            }
        }
    }

    /// Where one tap chooses this choice as it stands.
    pub fn tap_area(&self, index: usize) -> Option<Rect> {
        let area = self.areas[index]?;
        match &self.panel.choices[index].look {
            Look::Keys(keys) => Some(key_area(area, keys.len(), self.cursor.column(keys.len()))),
            _ => Some(area),
        }
    }

    /// The nearest spot of a map that lies to the left of a choice, for -1, or to its right, for 1.
    pub(super) fn spot_beside(&self, index: usize, side: i32) -> Option<usize> {
        let (x, y) = self.areas[index]?.centre();
        let mut spots = Vec::new();
        for (number, choice) in self.panel.choices.iter().enumerate() {
            let Look::Spot(area) = choice.look else { continue };
            let (right, down) = (area.centre().0 - x, area.centre().1 - y);
            if right * side > 0 {
                // Between two that are as near, right goes on along the path and left goes back.
                spots.push((right * right + down * down, -side * number as i32, number));
            }
        }
        spots.into_iter().min().map(|(.., number)| number)
    }

    /// The nearest choice above another, for -1, or below it, for 1.
    pub(super) fn choice_past(&self, index: usize, side: i32) -> Option<usize> {
        let (x, y) = self.areas[index]?.centre();
        let distance = |number: usize| {
            let (other_x, other_y) = self.areas[number]?.centre();
            ((other_y - y) * side > 0).then_some(((other_y - y).abs() + (other_x - x).abs(), number))
        };
        (0..self.areas.len()).filter_map(distance).min().map(|(_, number)| number)
    }

    /// The button of a prompt that a pointer can hold.
    pub fn button_at(&self, at: Point) -> Option<Button> {
        let area = |prompt: &Prompt, (x, y): Point| Rect::new(x - 3, y, prompt.width() + 6, PROMPT_HEIGHT + 2);
        self.prompts.iter().find(|&&(prompt, corner)| area(prompt, corner).contains(at))?.0.holds
    }

    pub(super) fn hit(&self, at: Point) -> Option<Hit> {
        if let Some(Pager { area, .. }) = self.pager
            && area.contains(at)
        {
            return Some(Hit::Page(if at.0 < area.centre().0 { -1 } else { 1 }));
        }
        let index = self.areas.iter().position(|area| area.is_some_and(|area| area.contains(at)))?;
        let area = self.areas[index]?;
        match &self.panel.choices[index].look {
            Look::Keys(keys) => {
                let column = (0..keys.len()).find(|&column| key_area(area, keys.len(), column).contains(at))?;
                Some(Hit::Key(index, column))
            }
            Look::Adjustable(value) if adjuster_areas(area, value)[0].contains(at) => Some(Hit::Arrow(index, -1)),
            Look::Adjustable(value) if adjuster_areas(area, value)[2].contains(at) => Some(Hit::Arrow(index, 1)),
            _ => Some(Hit::Choice(index)),
        }
    }
}

pub(super) fn prompts_width(prompts: &[Prompt]) -> i32 {
    (prompts.iter().map(|prompt| prompt.width() + PROMPT_GAP).sum::<i32>() - PROMPT_GAP).max(0)
}

/// Breaks prompts into lines no wider than `width`, with at least one on each.
pub(super) fn break_prompts(mut prompts: &[Prompt], width: i32) -> Vec<&[Prompt]> {
    let mut lines = Vec::new();
    while !prompts.is_empty() {
        let mut count = prompts.len();
        while count > 1 && prompts_width(&prompts[..count]) > width {
            count -= 1;
        }
        lines.push(&prompts[..count]);
        prompts = &prompts[count..];
    }
    lines
}

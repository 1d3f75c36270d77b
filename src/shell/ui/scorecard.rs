//! The inset on an end panel: the score in large figures, and under it the board.

use super::rows;
use super::surface::draw_paper;
use super::theme::{Band, GOLD, PAPER, PAPER_EDGE, QUIET, TEXT};
use crate::console::font::{LINE_HEIGHT, display_width, fitted, text_width};
use crate::console::{Canvas, Colour, Rect, Row, Style};

const LABEL: &str = "Score";
const PADDING: i32 = 4;
const HEAD_HEIGHT: i32 = 17;
/// Leaves room for a rosette.
const NAME_INDENT: i32 = 12;
/// Of the arrow at the player's own points.
const MARK_WIDTH: i32 = 8;

#[derive(Debug, Clone, PartialEq)]
pub struct Scorecard {
    /// The figures, and the game's remark on them.
    score: Option<(String, String)>,
    /// What a badge says of a new best.
    best: Option<String>,
    board: Vec<Row>,
    /// All of it as words, for a state line, and for a screen that has no room for the card.
    pub(super) plain: Vec<Row>,
}

impl Scorecard {
    /// `None` if it would be empty.
    pub fn new(score: Option<(u32, String)>, placings: Vec<Row>) -> Option<Scorecard> {
        let score = score.map(|(points, remark)| (points.to_string(), remark));
        let head = score.iter().map(|(figures, remark)| format!("{LABEL} {figures} {remark}"));
        let plain = Vec::from_iter(head.chain(placings.iter().map(rows::words)).map(Row::text));
        let (board, badges): (Vec<Row>, Vec<Row>) = placings.into_iter().partition(|row| row.aside.is_some());
        let best = badges.into_iter().next().map(|row| row.text);
        (!plain.is_empty()).then_some(Scorecard { score, best, board, plain })
    }

    fn remark(&self) -> &str {
        self.score.as_ref().map_or("", |(_, remark)| remark)
    }

    /// Of the score with its remark beside it.
    fn head_width(&self) -> i32 {
        let figures = self.score.as_ref().map_or(0, |(figures, _)| display_width(figures));
        text_width(LABEL) + figures + text_width(self.remark()) + 4 * PADDING
    }

    /// The width at which nothing is wrapped or cut.
    pub(super) fn natural_width(&self) -> i32 {
        let end = |row| self.badge_on(row).map_or(text_width(points(row)) + MARK_WIDTH, badge_width);
        let row_width = |row| NAME_INDENT + end(row) + text_width(&row.text) + 3 * PADDING;
        self.board.iter().map(row_width).fold(self.head_width(), i32::max)
    }

    /// A new best's badge takes the place of its points, if those are shown above in large figures.
    fn badge_on(&self, row: &Row) -> Option<&str> {
        self.best.as_deref().filter(|_| row.marked && self.score.is_some())
    }

    fn remark_has_own_line(&self, width: i32) -> bool {
        !self.remark().is_empty() && self.head_width() > width
    }

    fn head_height(&self, width: i32) -> i32 {
        let first = if self.score.is_some() || self.best.is_some() { HEAD_HEIGHT } else { 0 };
        first + if self.remark_has_own_line(width) { LINE_HEIGHT - 1 } else { 0 }
    }

    /// With no more than `places` of its board.
    pub(super) fn height(&self, width: i32, places: usize) -> i32 {
        self.head_height(width) + self.board.len().min(places) as i32 * LINE_HEIGHT + 4
    }

    /// It shows as much of the board as fits, and other people's places give way first.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, band: Band) {
        canvas.rounded(area, Colour::SAND);
        canvas.fill(area.inset(1), PAPER_EDGE);
        self.draw_head(canvas, area, band);

        let top = area.y + 1 + self.head_height(area.w);
        let mut rows = Vec::from_iter(&self.board);
        while rows.len() as i32 * LINE_HEIGHT > area.bottom() - 3 - top {
            rows.remove(rows.iter().rposition(|row| !row.marked).unwrap_or(rows.len() - 1));
        }
        if !rows.is_empty() {
            canvas.fill(Rect { y: top, h: area.bottom() - 1 - top, ..area.inset(1) }, PAPER);
        }
        for (row, y) in rows.into_iter().zip((top + 3..).step_by(LINE_HEIGHT as usize)) {
            self.draw_place(canvas, row, Rect::new(area.x + PADDING, y, area.w - 2 * PADDING, LINE_HEIGHT));
        }
    }

    fn draw_head(&self, canvas: &mut Canvas, area: Rect, band: Band) {
        let (left, y) = (area.x + PADDING, area.y + 4);
        if let Some((figures, _)) = &self.score {
            let after = canvas.text(LABEL, left, y + 3, QUIET);
            canvas.display_text(figures, after + PADDING - 1, y, band.dark);
            let remark = fitted(self.remark(), area.w - 2 * PADDING);
            if self.remark_has_own_line(area.w) {
                canvas.text(remark, left, y + 14, QUIET);
            } else {
                canvas.text(remark, area.right() - PADDING - text_width(remark), y + 3, QUIET);
            }
        } else if let Some(best) = &self.best {
            draw_badge(canvas, best, left, y + 2);
        }
    }

    fn draw_place(&self, canvas: &mut Canvas, row: &Row, line: Rect) {
        let ink = if row.marked { TEXT } else { QUIET };
        let end = if let Some(best) = self.badge_on(row) {
            let left = line.right() + 2 - badge_width(best);
            draw_badge(canvas, best, left, line.y);
            left
        } else {
            let left = line.right() - text_width(points(row));
            canvas.text(points(row), left, line.y, ink);
            if row.marked {
                canvas.text("▸", left - MARK_WIDTH, line.y, Colour::RED);
            }
            left - MARK_WIDTH
        };
        if let Some(rosette) = row.picture {
            canvas.centred(rosette, line.x + 4, line.y + 4, Style::new());
        }
        canvas.text(fitted(&row.text, end - line.x - NAME_INDENT - 2), line.x + NAME_INDENT, line.y, ink);
    }
}

fn points(row: &Row) -> &str {
    row.aside.as_deref().unwrap_or_default()
}

fn badge_width(text: &str) -> i32 {
    text_width(text) + 7
}

/// `y` is the top of its letters.
fn draw_badge(canvas: &mut Canvas, text: &str, left: i32, y: i32) {
    draw_paper(canvas, Rect::new(left, y - 2, badge_width(text), 11), GOLD, Colour::AMBER);
    canvas.text(text, left + 3, y, TEXT);
}

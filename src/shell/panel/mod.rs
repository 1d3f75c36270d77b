//! The one panel: a title, rows of text and pictures, choices, and prompts for the buttons.

mod choice;
mod layout;
#[cfg(test)]
mod tests;

use super::bindings::Device;
use crate::assets::sprites::shell as art;
use crate::console::font::{LINE_HEIGHT, fitted, text_width, wrap};
use crate::console::{Canvas, Colour, Recolour, Rect, Row, Style, motion};
pub use choice::Choice;
use layout::{CHOICE_HEIGHT, Layout, PROMPT_HEIGHT};

const PAPER: Colour = Colour::NIGHT;
const TITLE: Colour = Colour::YELLOW;
const TEXT: Colour = Colour::WHITE;
const QUIET: Colour = Colour::MIST;
const MARKED: Colour = Colour::SLATE;
const HIGHLIGHT: Colour = Colour::GRASS;

#[derive(Debug, Clone, Default)]
pub struct Panel {
    pub title: String,
    pub rows: Vec<Row>,
    pub choices: Vec<Choice>,
    pub prompts: Vec<Prompt>,
    /// The least width inside the frame, for a panel whose contents change and whose size should not.
    pub width: i32,
    /// It keeps to the bottom of the screen, and leaves its choices to the picture above it.
    pub docked: bool,
    /// It celebrates.
    pub festive: bool,
}

/// What a button does, beside a picture of it.
#[derive(Debug, Clone)]
pub struct Prompt {
    pub device: Device,
    pub caption: String,
    pub action: &'static str,
}

/// Where the player is in a panel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Place {
    pub selected: usize,
    /// Counts on without end; the layout knows how many pages there are.
    pub page: i32,
}

impl Panel {
    /// The title and rows as plain text, one to a line.
    pub fn text(&self) -> String {
        let rows = self
            .rows
            .iter()
            .map(|row| row.aside.as_ref().map_or(row.text.clone(), |aside| format!("{} {aside}", row.text)));
        std::iter::once(self.title.clone()).chain(rows).collect::<Vec<_>>().join("\n")
    }

    /// `age` is the ticks since it opened.
    pub fn draw(&self, canvas: &mut Canvas, place: Place, age: u32) {
        if self.docked {
            return self.draw_docked(canvas);
        }
        let layout = Layout::new(self, canvas.screen(), place);
        if self.festive {
            draw_confetti(canvas, age);
        }
        canvas.shifted(0, motion::between(3, 0, age as i32, 3), |canvas| {
            draw_frame(canvas, layout.frame);
            canvas.within(layout.frame, |canvas| self.draw_contents(canvas, &layout, place, age));
        });
    }

    fn draw_docked(&self, canvas: &mut Canvas) {
        let screen = canvas.screen().area();
        let lines: Vec<&str> = self.rows.iter().flat_map(|row| wrap(&row.text, screen.w - 8)).collect();
        let top = screen.h - 14 - lines.len() as i32 * (LINE_HEIGHT - 1);
        canvas.fill(Rect::new(0, top, screen.w, screen.h), PAPER);
        canvas.fill(Rect::new(0, top, screen.w, 1), Colour::PINE);
        let width: i32 = self.prompts.iter().map(Prompt::width).sum();
        canvas.text(fitted(&self.title, screen.w - width - 4), 4, top + 4, TITLE);
        draw_prompts(canvas, &self.prompts, screen.w - width / 2, top + 2);
        for (line, y) in lines.iter().zip((top + 14..).step_by(LINE_HEIGHT as usize - 1)) {
            canvas.text(line, 4, y, TEXT);
        }
    }

    fn draw_contents(&self, canvas: &mut Canvas, layout: &Layout, place: Place, age: u32) {
        let inner = layout.inner;
        let middle = inner.x + inner.w / 2;
        for (line, y) in layout.title.iter().zip((inner.y..).step_by(LINE_HEIGHT as usize)) {
            canvas.label(line, middle, y, TITLE);
        }
        if let [title] = layout.title[..]
            && let gap = text_width(title) / 2 + 5
            && gap + art::SPRIG.width() <= inner.w / 2
        {
            canvas.styled(art::SPRIG, middle - gap - art::SPRIG.width(), inner.y, Style::new().flip_x(true));
            canvas.sprite(art::SPRIG, middle + gap, inner.y);
        }
        for line in &layout.lines {
            if let Some((picture, x, y)) = line.picture {
                canvas.centred(picture.frame(age / 24), x, y, Style::new());
            }
            let ink = if line.row.marked { TITLE } else { TEXT };
            if let Some(aside) = &line.row.aside {
                if line.row.marked {
                    canvas.rounded(Rect::new(inner.x - 2, line.y - 2, inner.w + 4, 10), MARKED);
                    canvas.text("▸", inner.x, line.y, ink);
                }
                canvas.text(aside, inner.right() - 2 - text_width(aside), line.y, ink);
            }
            canvas.text(line.text, line.x, line.y, ink);
        }
        if let Some((text, y)) = &layout.pager {
            canvas.label(text, middle, *y, QUIET);
        }
        for (at, y) in layout.choices.clone().zip((layout.choices_y..).step_by(CHOICE_HEIGHT as usize)) {
            let bar = Rect::new(inner.x - 2, y, inner.w + 4, CHOICE_HEIGHT);
            self.choices[at].draw(canvas, bar, at == place.selected, age);
        }
        let more = [
            (layout.choices.start > 0, "↑", 0),
            (layout.choices.end < self.choices.len(), "↓", layout.choices.len() - 1),
        ];
        for (_, arrow, row) in more.into_iter().filter(|&(hidden, ..)| hidden) {
            canvas.text(arrow, inner.right() - 4, layout.choices_y + row as i32 * CHOICE_HEIGHT + 2, TITLE);
        }
        for (prompts, y) in layout.prompts.iter().zip((layout.prompts_y..).step_by(PROMPT_HEIGHT as usize)) {
            draw_prompts(canvas, prompts, middle, y);
        }
    }
}

/// A wooden frame with a shadow, around dark paper.
pub fn draw_frame(canvas: &mut Canvas, frame: Rect) {
    // Only the strips of the shadow that show, since it is slow to paint.
    let (beside, below) =
        (Rect { x: frame.right() - 1, ..frame }, Rect { y: frame.bottom() - 1, w: frame.w - 1, ..frame });
    for strip in [Rect { h: frame.h + 3, ..beside }, below] {
        canvas.within(strip, |canvas| canvas.rounded(frame.moved(2, 3), Recolour::SHADOW));
    }
    canvas.rounded(frame, Colour::INK);
    canvas.rounded(frame.inset(1), Colour::TIMBER);
    canvas.fill(Rect::new(frame.x + 2, frame.y + 1, frame.w - 4, 1), Colour::PINE);
    canvas.fill(Rect::new(frame.x + 1, frame.y + 2, 1, frame.h - 4), Colour::PINE);
    canvas.rounded(frame.inset(3), Colour::INK);
    canvas.fill(frame.inset(4), PAPER);
}

fn draw_confetti(canvas: &mut Canvas, age: u32) {
    let (screen, age) = (canvas.screen().area(), age.min(600) as i32);
    for scrap in 0..90 {
        let luck = motion::scatter([scrap]);
        let x = (luck % 997) as i32 * screen.w / 997 + motion::sine(age * 3 + scrap * 40, 5);
        let y = age * (4 + scrap % 4) / 6 - (luck / 997 % 160) as i32;
        let flat = (age / 8 + scrap) % 2;
        canvas.fill(Rect::new(x, y, 2 + flat, 3 - flat), Colour::wheel(8, scrap));
    }
}

/// A message that does not stop play, centred on row `y` as far as the screen allows.
pub fn draw_notice(canvas: &mut Canvas, text: &str, y: i32) {
    let screen = canvas.screen().area();
    let lines = wrap(text, screen.w - 20);
    let width = lines.iter().map(|line| text_width(line)).max().unwrap_or(0);
    let mut frame = Rect::around(screen.w / 2, y, width + 14, lines.len() as i32 * LINE_HEIGHT + 4);
    frame.y = frame.y.min(screen.h - 1 - frame.h).max(1);
    canvas.rounded(frame, Colour::INK);
    canvas.rounded(frame.inset(1), Colour::PINE);
    canvas.rounded(frame.inset(2), PAPER);
    for (line, y) in lines.iter().zip((frame.y + 4..).step_by(LINE_HEIGHT as usize)) {
        canvas.text(line, screen.w / 2 - text_width(line) / 2, y, TEXT);
    }
}

const PROMPT_GAP: i32 = 8;

impl Prompt {
    /// With the gap that follows it.
    fn width(&self) -> i32 {
        text_width(&self.caption) + 9 + text_width(self.action) + PROMPT_GAP
    }
}

/// A line of prompts, centred on `middle`. Keys are drawn as pale caps, and pad buttons as dark ones.
pub fn draw_prompts(canvas: &mut Canvas, prompts: &[Prompt], middle: i32, y: i32) {
    let mut x = middle - (prompts.iter().map(Prompt::width).sum::<i32>() - PROMPT_GAP) / 2;
    for prompt in prompts {
        let (face, ink) = if prompt.device == Device::Pad { (Colour::SLATE, TEXT) } else { (QUIET, Colour::INK) };
        let cap = Rect::new(x, y, text_width(&prompt.caption) + 6, 10);
        canvas.rounded(cap.moved(0, 1), Recolour::SHADOW.of(face));
        canvas.rounded(cap, face);
        canvas.text(&prompt.caption, x + 3, y + 1, ink);
        canvas.text(prompt.action, cap.right() + 3, y + 2, QUIET);
        x += prompt.width();
    }
}

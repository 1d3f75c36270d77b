//! Draws a panel where its layout says, and the notices that float over play.

use super::choice::Cursor;
use super::draw_choice::draw_choice;
use super::layout::{Layout, Pager, Scroll};
use super::panel::{Arrangement, Panel};
use super::theme::{PAPER, QUIET, RAISED, TEXT, TITLE, draw_frame};
use crate::assets::sprites::shell as art;
use crate::console::font::{LINE_HEIGHT, text_width, wrap};
use crate::console::{Canvas, Colour, Rect, Style, motion};

/// `age` is the ticks since it opened.
pub fn draw_panel(canvas: &mut Canvas, panel: &Panel, cursor: Cursor, age: u32) {
    let layout = Layout::new(panel, canvas.screen(), cursor);
    if panel.confetti {
        draw_confetti(canvas, age);
    }
    let is_dialog = matches!(panel.arrangement, Arrangement::Dialog);
    let rise = if is_dialog { motion::between(3, 0, age.min(3) as i32, 3) } else { 0 };
    canvas.shifted(0, rise, |canvas| {
        draw_surfaces(canvas, &layout);
        draw_text(canvas, &layout, age);
        for index in 0..panel.choices.len() {
            draw_choice(canvas, &layout, index, age);
        }
        if let Some(scroll) = &layout.scroll {
            draw_scroll_bar(canvas, scroll);
        }
        for &(prompt, at) in &layout.prompts {
            prompt.draw(canvas, at);
        }
    });
}

fn draw_surfaces(canvas: &mut Canvas, layout: &Layout) {
    if let Some(frame) = layout.frame {
        draw_frame(canvas, frame);
    }
    for &strip in &layout.strips {
        canvas.fill(strip, PAPER);
        let edge = if strip.y == 0 { strip.bottom() - 1 } else { strip.y };
        canvas.fill(Rect { y: edge, h: 1, ..strip }, Colour::PINE);
    }
    if let (Some(bar), Some(percent)) = (layout.progress_bar, layout.panel.progress) {
        canvas.rounded(bar, Colour::INK);
        let inside = bar.inset(1);
        canvas.fill(Rect { w: motion::between(0, inside.w, percent as i32, 100), ..inside }, Colour::LIME);
    }
}

fn draw_text(canvas: &mut Canvas, layout: &Layout, age: u32) {
    if let Some(frame) = layout.frame {
        draw_heading(canvas, &layout.heading, frame);
    }
    for &(text, (x, y), is_title) in &layout.captions {
        canvas.text(text, x, y, if is_title { TITLE } else { TEXT });
    }
    for line in &layout.lines {
        if let Some((picture, (x, y))) = line.picture {
            canvas.centred(picture.frame(age / 24), x, y, Style::new());
        }
        let ((x, y), ink) = (line.at, if line.row.marked { TITLE } else { TEXT });
        if line.row.marked && line.row.aside.is_none() {
            // A plaque, which is as fitting after a loss as after a win.
            let plaque = Rect::new(x - 6, y - 2, text_width(line.text) + 12, 11);
            canvas.rounded(plaque, TITLE);
            canvas.text(line.text, x, y, PAPER);
            continue;
        }
        if let Some(aside) = &line.row.aside {
            if line.row.marked {
                canvas.rounded(Rect::new(x - 8, y - 2, layout.lines_right - x + 10, 10), RAISED);
                canvas.text("▸", x - 6, y, ink);
            }
            canvas.text(aside, layout.lines_right - 2 - text_width(aside), y, ink);
        }
        canvas.text(line.text, x, y, ink);
    }
    if let Some(Pager { page, pages, area }) = layout.pager {
        let text = format!("← {}/{pages} →", page + 1);
        canvas.text(&text, area.centre().0 - text_width(&text) / 2, area.y + 1, QUIET);
    }
}

fn draw_heading(canvas: &mut Canvas, heading: &[(&str, i32)], frame: Rect) {
    let middle = frame.centre().0;
    for &(line, y) in heading {
        canvas.text(line, middle - text_width(line) / 2, y + 1, Colour::INK);
        canvas.text(line, middle - text_width(line) / 2, y, TITLE);
    }
    if let [(title, y)] = *heading
        && let gap = text_width(title) / 2 + 5
        && gap + art::SPRIG.width() <= frame.w / 2 - 8
    {
        canvas.styled(art::SPRIG, middle - gap - art::SPRIG.width(), y, Style::new().flip_x(true));
        canvas.sprite(art::SPRIG, middle + gap, y);
    }
}

fn draw_scroll_bar(canvas: &mut Canvas, Scroll { visible, count, pitch, track }: &Scroll) {
    let length = if pitch.0 > 0 { track.w } else { track.h };
    let [from, to] = [visible.start, visible.end].map(|choice| length * choice as i32 / *count as i32);
    let span = (to - from).max(2);
    let thumb = if pitch.0 > 0 {
        Rect { x: track.x + from, w: span, ..*track }
    } else {
        Rect { y: track.y + from, h: span, ..*track }
    };
    canvas.fill(*track, RAISED);
    canvas.fill(thumb, TITLE);
}

fn draw_confetti(canvas: &mut Canvas, age: u32) {
    let (screen, age) = (canvas.screen().area(), age.min(600) as i32);
    for scrap in 0..90 {
        let hash = motion::scatter([scrap]);
        let x = (hash % 997) as i32 * screen.w / 997 + motion::sine(age * 3 + scrap * 40, 5);
        let y = age * (4 + scrap % 4) / 6 - (hash / 997 % 160) as i32;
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

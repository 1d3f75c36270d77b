//! Draws a panel where its layout says.

use super::arrange::status_area;
use super::draw_choice::draw_choice;
use super::layout::{Layout, Pager, Scroll};
use super::panel::Arrangement;
use super::rows::{ICON_GAP, Line};
use super::surface::{Surface, draw_paper};
use super::theme::{FAINT, GOLD, OUTLINE, PALE, PAPER_EDGE, QUIET, SLATE, TEXT};
use crate::assets::sprites::awards;
use crate::console::font::{LINE_HEIGHT, text_width};
use crate::console::{Canvas, Colour, Rect, Row, Style, motion};

/// A portrait shows its second frame for the last few ticks of each round.
const BLINK_ROUND_TICKS: u32 = 110;
const BLINK_TICKS: u32 = 12;
const AWARD_TICKS: i32 = 30;

/// Boards up a game's status line, if a dialog is so tall that it would cut through it.
pub fn cover_status_line(canvas: &mut Canvas, layout: &Layout) {
    let status = status_area(canvas.screen().area());
    if layout.has(Surface::Packet) && layout.overlaps(status) {
        for surface in [Surface::Shelf, Surface::Grain] {
            surface.draw(canvas, status, layout.panel.band);
        }
    }
}

/// `age` is the ticks since it opened.
pub fn draw_panel(canvas: &mut Canvas, layout: &Layout, age: u32) {
    let panel = layout.panel;
    if panel.confetti {
        draw_confetti(canvas, age);
    }
    let is_packet = layout.has(Surface::Packet);
    let rise = if is_packet { motion::between(3, 0, age.min(3) as i32, 3) } else { 0 };
    canvas.shifted(0, rise, |canvas| {
        let blinks = age % BLINK_ROUND_TICKS >= BLINK_ROUND_TICKS - BLINK_TICKS;
        let portrait = panel.portrait.map(|portrait| portrait.frame(blinks.into())).zip(layout.portrait_at);
        if let Some((portrait, (x, y))) = portrait {
            // Where it peeks out, a pale rim parts it from scenery of its own colour.
            canvas.rim(portrait, x, y, PALE);
        }
        for &(surface, area) in &layout.surfaces {
            surface.draw(canvas, area, panel.band);
        }
        if let Some((portrait, (x, y))) = portrait {
            canvas.sprite(portrait, x, y);
            if let Some(met) = panel.goals_met.filter(|_| !layout.has(Surface::Window)) {
                draw_awards(canvas, met, Rect::new(x, y, portrait.width(), portrait.height()), age);
            }
        }
        for caption in &layout.captions {
            caption.draw(canvas);
        }
        for &(picture, (x, y)) in &layout.pictures {
            canvas.sprite(picture, x, y);
        }
        if let Some((card, area)) = panel.scorecard.as_ref().zip(layout.scorecard) {
            card.draw(canvas, area, panel.band);
        }
        draw_rows(canvas, layout, age);
        if let (Some(bar), Some(percent)) = (layout.progress_bar, panel.progress) {
            draw_paper(canvas, bar, Colour::SAND, Colour::SAND);
            let inside = bar.inset(1);
            canvas.fill(Rect { w: motion::between(0, inside.w, percent as i32, 100), ..inside }, panel.band.face);
        }
        if let Some(scroll) = &layout.scroll {
            draw_scroll_bar(canvas, scroll, if is_packet { panel.band.face } else { GOLD }, is_packet);
        }
        // The selected one is last, since its rim may reach over its neighbours.
        let selected = layout.cursor.selected;
        for index in 0..panel.choices.len() {
            draw_choice(canvas, layout, (selected + 1 + index) % panel.choices.len(), age);
        }
        for (side, area) in layout.scroll.iter().flat_map(Scroll::arrows) {
            let (x, y) = area.centre();
            canvas.label(if side < 0 { "◂" } else { "▸" }, x + side * (age / 30 % 2) as i32, y - 3, GOLD);
        }
        for &(prompt, at) in &layout.prompts {
            prompt.draw(canvas, at, if is_packet { QUIET } else { PALE });
        }
    });
}

/// One after the other, each butterfly that was earned flutters down into its empty place.
fn draw_awards(canvas: &mut Canvas, met: [bool; 2], portrait: Rect, age: u32) {
    let (empty, earned) = (awards::LARGE_AWARD.frame(0), awards::LARGE_AWARD.frame(1));
    for (is_met, (side, delay)) in met.into_iter().zip([(-1, 0), (1, AWARD_TICKS / 2)]) {
        let x = portrait.centre().0 + side * ((portrait.w + empty.width()) / 2 + 4);
        let y = portrait.bottom() - 4 - empty.height() / 2;
        canvas.centred(empty, x, y, Style::new());
        if is_met {
            let left = (AWARD_TICKS + delay - age.min(600) as i32).max(0);
            let (right, up) = (side * left + motion::sine(left * 16, left / 4), left * left / 8);
            canvas.centred(earned, x + right, y - up, Style::new());
        }
    }
}

fn draw_rows(canvas: &mut Canvas, layout: &Layout, age: u32) {
    let is_chalk = matches!(layout.panel.arrangement, Arrangement::Sidebar);
    let table = layout.lines_area;
    for line in &layout.lines {
        let (x, y) = line.at;
        if let Some(aside) = &line.row.aside {
            draw_table_line(canvas, line, aside, table);
        } else {
            if line.row.marked {
                // A plaque, which is as fitting after a loss as after a win.
                draw_paper(canvas, Rect::new(x - 7, y - 2, text_width(line.text) + 14, 12), GOLD, Colour::AMBER);
            }
            canvas.text(line.text, x, y, if is_chalk { PALE } else { TEXT });
        }
        let mut left = x;
        for &icon in line.icons {
            canvas.sprite(icon, left, y + (line.height - 2 - icon.height()) / 2);
            left += icon.width() + ICON_GAP;
        }
        if let Some((picture, (x, y))) = line.picture {
            canvas.centred(picture.frame(age / 24), x, y, Style::new());
        }
    }
    if let Some(doodle) = &layout.panel.doodle {
        draw_doodle(canvas, doodle, table, age);
    }
    if let Some(Pager { page, pages, area }) = layout.pager {
        let text = format!("← {}/{pages} →", page + 1);
        canvas.text(&text, area.centre().0 - text_width(&text) / 2, area.y + 1, if is_chalk { FAINT } else { QUIET });
    }
}

/// In chalk.
fn draw_table_line(canvas: &mut Canvas, line: &Line, aside: &str, table: Rect) {
    let ((x, y), ink) = (line.at, if aside == "–" { FAINT } else { PALE });
    canvas.fill(Rect::new(x, y + 8, table.right() - x, 1), Colour::FERN);
    canvas.text(line.text, x, y, ink);
    canvas.text(aside, table.right() - 2 - text_width(aside), y, ink);
}

/// It is drawn where the rules have been rubbed out.
fn draw_doodle(canvas: &mut Canvas, doodle: &Row, table: Rect, age: u32) {
    let ((x, y), lines) = (table.centre(), Vec::from_iter(doodle.text.lines()));
    let width = lines.iter().map(|line| text_width(line)).max().unwrap_or(0);
    let picture_height = doodle.picture.map_or(0, |picture| picture.height() + 4);
    let patch = Rect::around(x + 6, y, width + 8, picture_height + lines.len() as i32 * LINE_HEIGHT + 8);
    canvas.fill(patch, SLATE);
    let middle = patch.centre().0;
    if let Some(picture) = doodle.picture {
        canvas.sprite(picture.frame(age / 40), middle - picture.width() / 2, patch.y + 4);
    }
    for (line, y) in lines.into_iter().zip((patch.y + 4 + picture_height..).step_by(LINE_HEIGHT as usize)) {
        canvas.text(line, middle - text_width(line) / 2, y, PALE);
    }
}

fn draw_scroll_bar(canvas: &mut Canvas, scroll: &Scroll, colour: Colour, is_on_paper: bool) {
    let Scroll { places, visible, pitch, track } = scroll;
    let length = if pitch.0 > 0 { track.w } else { track.h };
    let [from, to] = [visible.start, visible.end].map(|choice| length * choice as i32 / places.len() as i32);
    let span = (to - from).max(2);
    let thumb = if pitch.0 > 0 {
        Rect { x: track.x + from, w: span, ..*track }
    } else {
        Rect { y: track.y + from, h: span, ..*track }
    };
    if is_on_paper {
        canvas.fill(*track, PAPER_EDGE);
    } else {
        canvas.rounded(track.inset(-1), OUTLINE);
    }
    canvas.fill(thumb, colour);
}

fn draw_confetti(canvas: &mut Canvas, age: u32) {
    let (screen, age) = (canvas.screen().area(), age.min(600) as i32);
    for scrap in 0..90 {
        let hash = motion::scatter([scrap]);
        let x = (hash % 997) as i32 * screen.w / 997 + motion::sine(age * 3 + scrap * 40, 5);
        let y = age * (4 + scrap % 4) / 6 - (hash / 997 % 160) as i32;
        let flat = (age / 8 + scrap) % 2;
        // The darker edge keeps a scrap in sight on light ground.
        canvas.fill(Rect::new(x, y + 1, 2 + flat, 3 - flat), Colour::wheel(4, scrap));
        canvas.fill(Rect::new(x, y, 2 + flat, 3 - flat), Colour::wheel(8, scrap));
    }
}

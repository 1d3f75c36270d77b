//! Draws each kind of choice. The selected one is dark among pale ones, and has a caterpillar on it unless it has an icon.

use super::caption::Caption;
use super::choice::{CHOICE_HEIGHT, CHOICE_INDENT, Choice, KEY_WIDTH, Look, adjuster_areas, key_area};
use super::draw_card::draw_card;
use super::layout::Layout;
use super::panel::Arrangement;
use super::surface::{LABEL_POINT, Surface, draw_back_label, draw_label, draw_paper, fill_pointed};
use super::theme::{Band, GOLD, PALE, PAPER, PAPER_EDGE, QUIET, TEXT};
use crate::assets::sprites::shell as art;
use crate::console::font::{fitted, text_width};
use crate::console::{Canvas, Colour, Rect, Style};

/// In a column of labels, the selected one sticks out by this much.
const STICKS_OUT: i32 = 4;
/// A larger icon is shrunk to this.
const ICON_SIZE: i32 = 11;

pub fn draw_choice(canvas: &mut Canvas, layout: &Layout, index: usize, clock: u32) {
    let Some(area) = layout.areas[index] else { return };
    let (choice, selected) = (&layout.panel.choices[index], index == layout.cursor.selected);
    let band = layout.panel.band;
    match &choice.look {
        Look::Spot(_) | Look::Tile(_) => {}
        Look::Keys(keys) => draw_keys(canvas, keys, selected.then(|| layout.cursor.column(keys.len())), area, band),
        Look::Card(card) if layout.buttons => {
            let place = layout.panel.row.iter().position(|&choice| choice == index).unwrap_or(index);
            let band = Band::ALL[place % Band::ALL.len()];
            draw_card(canvas, (&choice.label, card), layout.panel.most_facts(), area, band, selected);
        }
        _ if layout.has(Surface::Packet) => {
            if selected {
                fill_pointed(canvas, Rect { w: area.w + 1, ..area }, band.dark);
            }
            draw_words(canvas, choice, area, selected, clock);
        }
        Look::Plain if layout.buttons => {
            draw_button(canvas, choice, area, layout.panel.back == Some(index), selected.then_some(clock));
        }
        _ if matches!(layout.panel.arrangement, Arrangement::List(_)) => {
            draw_signpost_arm(canvas, choice, area, selected.then_some(clock));
        }
        _ => draw_loose_label(canvas, choice, area, selected, clock),
    }
}

fn face_and_edge(selected: bool) -> (Colour, Colour) {
    if selected { (Band::RED.face, Band::RED.dark) } else { (PAPER, PAPER_EDGE) }
}

/// The selected one has a clock.
fn draw_button(canvas: &mut Canvas, choice: &Choice, mut area: Rect, leads_back: bool, selected: Option<u32>) {
    let (face, edge) = face_and_edge(selected.is_some());
    if leads_back {
        draw_back_label(canvas, area, face, edge);
        area = Rect { x: area.x + LABEL_POINT - 1, w: area.w - LABEL_POINT + 1, ..area };
    } else {
        draw_paper(canvas, area, face, edge);
    }
    match selected {
        Some(clock) => draw_words(canvas, choice, area, true, clock),
        None => Caption::small(&choice.label, TEXT).around(area.centre().0 - 1, area.y + 5).draw(canvas),
    }
}

/// One of the title's choices, which each have one icon. The selected one has a clock, by which its icon moves.
fn draw_signpost_arm(canvas: &mut Canvas, choice: &Choice, area: Rect, selected: Option<u32>) {
    let (face, edge) = face_and_edge(selected.is_some());
    let (arm, ink) = if selected.is_some() { (area, PALE) } else { (Rect { w: area.w - STICKS_OUT, ..area }, TEXT) };
    draw_label(canvas, arm, face, edge);
    let icon = if let Look::Icon(icon) = choice.look { icon } else { art::SEEDLING };
    let longest = icon.width().max(icon.height()).max(ICON_SIZE);
    let [width, height] = [icon.width(), icon.height()].map(|side| (side * ICON_SIZE / longest).max(1));
    let place = Rect::around(arm.x + 4 + ICON_SIZE / 2, arm.centre().1, width, height);
    canvas.styled(icon.frame(selected.unwrap_or(0) / 24), place.x, place.y, Style::new().sized(width, height));
    let left = ICON_SIZE + 8;
    canvas.text(fitted(&choice.label, arm.w - left - LABEL_POINT), arm.x + left, arm.y + (arm.h - 7) / 2, ink);
}

/// A choice that stands by itself, and not on a packet.
fn draw_loose_label(canvas: &mut Canvas, choice: &Choice, area: Rect, selected: bool, clock: u32) {
    let (face, edge) = face_and_edge(selected);
    if matches!(choice.look, Look::Adjustable(_)) {
        draw_paper(canvas, area, if selected { Band::RED.dark } else { face }, edge);
        return draw_words(canvas, choice, area, selected, clock);
    }
    let label = if selected { area } else { Rect { w: area.w - STICKS_OUT, ..area } };
    draw_label(canvas, label, face, edge);
    if !selected {
        canvas.sprite(art::SEEDLING, label.x + 4, label.y + (label.h - art::SEEDLING.height()) / 2);
    }
    draw_words(canvas, choice, label, selected, clock);
}

fn draw_words(canvas: &mut Canvas, choice: &Choice, area: Rect, selected: bool, clock: u32) {
    let two_lines = area.h >= 2 * CHOICE_HEIGHT;
    let y = area.y + if two_lines { 3 } else { (area.h - 7) / 2 };
    if selected {
        canvas.sprite(art::CURSOR.frame(clock / 16), area.x + 1, y - 2);
    }
    let (ink, value_ink) = match (selected, two_lines) {
        (true, _) => (PALE, GOLD),
        (false, true) => (QUIET, TEXT),
        (false, false) => (TEXT, QUIET),
    };
    let after = canvas.text(fitted(&choice.label, area.w - CHOICE_INDENT - 2), area.x + CHOICE_INDENT, y, ink);
    match &choice.look {
        Look::Value(value) => {
            let value = fitted(value, area.right() - after - 10);
            canvas.text(value, area.right() - LABEL_POINT - text_width(value), y, value_ink);
        }
        Look::Adjustable(value) => {
            let [left, middle, right] = adjuster_areas(area, value);
            let y = if two_lines { middle.y + 3 } else { y };
            let arrow_ink = if selected { PALE } else { Colour::TIMBER };
            for (text, area, ink) in [("◂", left, arrow_ink), (value, middle, value_ink), ("▸", right, arrow_ink)] {
                Caption::small(fitted(text, area.w), ink).around(area.centre().0 - 1, y + 3).draw(canvas);
            }
        }
        _ => {}
    }
}

fn draw_keys(canvas: &mut Canvas, keys: &[char], chosen: Option<usize>, area: Rect, band: Band) {
    for (column, &key) in keys.iter().enumerate() {
        let (cap, chosen) = (key_area(area, keys.len(), column), chosen == Some(column));
        if chosen {
            canvas.rounded(cap, band.dark);
        }
        let mut bytes = [0; 4];
        let text = if key == ' ' { '␣' } else { key }.encode_utf8(&mut bytes);
        canvas.text(text, cap.x + (KEY_WIDTH - text_width(text)) / 2, cap.y + 2, if chosen { PALE } else { TEXT });
    }
}

//! Draws each kind of choice.

use super::arrange::{CARD_LINE_HEIGHT, CARD_PICTURE_HEIGHT, card_label};
use super::choice::{CHOICE_HEIGHT, CHOICE_INDENT, Card, Choice, KEY_WIDTH, Look, adjuster_areas, key_area};
use super::layout::Layout;
use super::theme::{CARD, CARD_QUIET, CARD_TEXT, HIGHLIGHT, QUIET, RAISED, TEXT, TITLE};
use crate::assets::sprites::shell as art;
use crate::console::font::{fitted, text_width};
use crate::console::{Canvas, Colour, Rect, Style};

pub fn draw_choice(canvas: &mut Canvas, layout: &Layout, index: usize, clock: u32) {
    let Some(area) = layout.areas[index] else { return };
    let (choice, selected) = (&layout.panel.choices[index], index == layout.cursor.selected);
    match &choice.look {
        Look::Spot(_) => {}
        Look::Keys(keys) => draw_keys(canvas, keys, selected.then(|| layout.cursor.column(keys.len())), area),
        Look::Card(card) if layout.buttons => draw_card(canvas, choice, card, area, selected),
        Look::Plain if layout.buttons && !selected => {
            canvas.rounded(Rect { h: CHOICE_HEIGHT, ..area }, RAISED);
            draw_centred(canvas, &choice.label, area, area.y + 2, TEXT);
        }
        _ => draw_line(canvas, choice, area, selected, clock),
    }
}

fn draw_centred(canvas: &mut Canvas, text: &str, area: Rect, y: i32, colour: Colour) {
    let text = fitted(text, area.w);
    canvas.text(text, area.x + (area.w - text_width(text) + 1) / 2, y, colour);
}

fn draw_line(canvas: &mut Canvas, choice: &Choice, area: Rect, selected: bool, clock: u32) {
    let two_lines = area.h >= 2 * CHOICE_HEIGHT;
    let bar =
        if two_lines { area } else { Rect { y: area.y + (area.h - CHOICE_HEIGHT) / 2, h: CHOICE_HEIGHT, ..area } };
    let y = bar.y + 2;
    if selected {
        canvas.rounded(bar, HIGHLIGHT);
        canvas.sprite(art::CURSOR.frame(clock / 16), bar.x + 2, y);
    }
    let label = fitted(&choice.label, bar.w - CHOICE_INDENT - 2);
    let after = canvas.text(label, bar.x + CHOICE_INDENT, y, if selected { TEXT } else { QUIET });
    let value_ink = if selected { TITLE } else { TEXT };
    match &choice.look {
        Look::Icon(icon) => canvas.centred(icon.frame(clock / 24), bar.right() - 9, bar.y + 5, Style::new()),
        Look::Value(value) => {
            let value = fitted(value, bar.right() - after - 10);
            canvas.text(value, bar.right() - 4 - text_width(value), y, value_ink);
        }
        Look::Adjustable(value) => {
            let [left, middle, right] = adjuster_areas(area);
            let y = if two_lines { middle.y + 3 } else { y };
            draw_centred(canvas, value, middle, y, value_ink);
            for (arrow, area) in [("◂", left), ("▸", right)] {
                draw_centred(canvas, arrow, area, y, if selected { TEXT } else { Colour::STONE });
            }
        }
        _ => {}
    }
}

fn draw_keys(canvas: &mut Canvas, keys: &[char], chosen: Option<usize>, area: Rect) {
    for (column, &key) in keys.iter().enumerate() {
        let (cap, chosen) = (key_area(area, keys.len(), column), chosen == Some(column));
        if chosen {
            canvas.rounded(cap, HIGHLIGHT);
        }
        let mut bytes = [0; 4];
        let text = if key == ' ' { '␣' } else { key }.encode_utf8(&mut bytes);
        canvas.text(text, cap.x + (KEY_WIDTH - text_width(text)) / 2, cap.y + 2, if chosen { TITLE } else { QUIET });
    }
}

/// The selected card is paler, stands a little higher and has a rim, so that it differs by more than colour.
fn draw_card(canvas: &mut Canvas, choice: &Choice, card: &Card, area: Rect, selected: bool) {
    let (face, label_ink, fact_ink) = if selected { (CARD, CARD_TEXT, CARD_QUIET) } else { (RAISED, TEXT, QUIET) };
    let body = area.moved(0, if selected { -1 } else { 0 });
    canvas.rounded(Rect { y: area.bottom() - 2, h: 3, ..area }, Colour::INK);
    if selected {
        canvas.rounded(body.inset(-1), TITLE);
    }
    canvas.rounded(body, face);
    let window = Rect::new(body.x + 2, body.y + 2, body.w - 4, CARD_PICTURE_HEIGHT);
    canvas.fill(window, Colour::FOREST);
    if let Some(picture) = card.picture {
        let (x, y) = window.centre();
        canvas.within(window, |canvas| canvas.centred(picture, x, y, Style::new()));
    }
    let (text, label) = (body.inset(1), card_label(choice, area.w));
    let label_room = body.h - CARD_PICTURE_HEIGHT - 6 - 2 * CARD_LINE_HEIGHT;
    let top = window.bottom() + 3 + (label_room - label.len() as i32 * CARD_LINE_HEIGHT) / 2;
    for (line, y) in label.into_iter().zip((top..).step_by(CARD_LINE_HEIGHT as usize)) {
        draw_centred(canvas, line, text, y, label_ink);
    }
    for (fact, y) in card.facts.iter().zip((window.bottom() + 4 + label_room..).step_by(CARD_LINE_HEIGHT as usize)) {
        // A long figure does without its name, since one that is cut short would be a different number.
        let figure = fact.rsplit(' ').next().filter(|last| last.parse::<u64>().is_ok() && text_width(fact) > text.w);
        draw_centred(canvas, figure.unwrap_or(fact), text, y, fact_ink);
    }
}

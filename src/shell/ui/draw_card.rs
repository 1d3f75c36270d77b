//! A mode's card, which is a small seed packet.

use super::caption::Caption;
use super::choice::Card;
use super::surface::{draw_flap, draw_paper};
use super::theme::{Band, GOLD, OUTLINE, PALE, PAPER, PAPER_EDGE, QUIET};
use crate::assets::sprites::shell as art;
use crate::console::font::{fitted, text_width, wrap};
use crate::console::{Canvas, Colour, Rect, Style};

const PICTURE_HEIGHT: i32 = 36;
const LINE_HEIGHT: i32 = 9;

/// At most two lines.
pub fn card_label(label: &str, card_width: i32) -> Vec<&str> {
    let mut lines = wrap(label, card_width - 6);
    lines.truncate(2);
    lines
}

pub fn card_height(label_lines: usize, facts: usize) -> i32 {
    6 + label_lines as i32 * LINE_HEIGHT + PICTURE_HEIGHT + facts_height(facts)
}

fn facts_height(facts: usize) -> i32 {
    facts as i32 * LINE_HEIGHT + 4
}

/// The selected card is lit, and has a thick rim. Each has room for `most_facts`, so that a row's pictures are level.
pub fn draw_card(
    canvas: &mut Canvas,
    (label, card): (&str, &Card),
    most_facts: usize,
    area: Rect,
    band: Band,
    selected: bool,
) {
    if selected {
        canvas.rounded(area.inset(-3), OUTLINE);
        canvas.rounded(area.inset(-2), GOLD);
        draw_paper(canvas, area, PAPER, PAPER_EDGE);
    } else {
        draw_paper(canvas, area, PAPER_EDGE, Colour::SAND);
    }
    let (middle, facts_top) = (area.centre().0, area.bottom() - facts_height(most_facts));
    let window = Rect::new(area.x + 2, facts_top - PICTURE_HEIGHT, area.w - 4, PICTURE_HEIGHT);
    canvas.fill(window, Colour::ICE);
    if let Some(picture) = card.picture {
        let (x, y) = window.centre();
        canvas.within(window, |canvas| canvas.centred(picture, x, y, Style::new()));
    }

    let flap = Rect::new(area.x + 1, area.y + 1, area.w - 2, window.y - area.y - 1);
    draw_flap(canvas, flap, band);
    let lines = card_label(label, area.w);
    let top = flap.y + 5 + (flap.h - lines.len() as i32 * LINE_HEIGHT) / 2;
    for (line, y) in lines.into_iter().zip((top..).step_by(LINE_HEIGHT as usize)) {
        Caption::small(line, PALE).with_shadow(band.dark).around(middle, y).draw(canvas);
    }

    for x in [area.x + 2, area.right() - 2 - art::PEG.width()] {
        canvas.sprite(art::PEG, x, area.y - 4);
    }

    let top = facts_top + 5 + (most_facts - card.facts.len()) as i32 * LINE_HEIGHT / 2;
    for (fact, y) in card.facts.iter().zip((top..).step_by(LINE_HEIGHT as usize)) {
        // A long figure does without its name, since one that is cut short would be a different number.
        let is_long = text_width(fact) > area.w - 2;
        let figure = fact.rsplit(' ').next().filter(|last| is_long && last.parse::<u64>().is_ok());
        Caption::small(fitted(figure.unwrap_or(fact), area.w - 2), QUIET).around(middle, y).draw(canvas);
    }
}

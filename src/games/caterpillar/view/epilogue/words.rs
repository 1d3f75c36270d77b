//! What the epilogue says: the last garden's farewell along the bottom, and the credits in the sky.

use std::ops::Range;
use std::sync::LazyLock;

use crate::assets::GARDENS;
use crate::console::font::{LINE_HEIGHT, wrap};
use crate::console::{Canvas, Colour, Rect};
use crate::games::caterpillar::file;

const MIDDLE: i32 = 160;
const CREDIT_ROW: i32 = 9;

/// The ticks of each, its small line and its large one.
const CREDITS: [(Range<i32>, &str, &str); 4] = [
    (1095..1275, "Up with the sun, as ever", "The Blackbird"),
    (1305..1485, "In no hurry at all", "The Slug and the Mole"),
    (1515..1670, "And as the Caterpillar", "You"),
    (1685..1835, "Made by", "The Hothouse developers"),
];

/// When its first sentence shows, when any in the middle do, and when its last does.
const FAREWELL_TICKS: [Range<i32>; 3] = [45..400, 850..1060, 1890..2040];

static FAREWELL: LazyLock<[String; 3]> = LazyLock::new(|| {
    let last = GARDENS.last().and_then(|(_, text)| file::read(text.as_bytes()).ok());
    in_three_parts(&last.and_then(|file| file.garden.farewell).unwrap_or_default())
});

fn in_three_parts(farewell: &str) -> [String; 3] {
    let mut sentences = farewell.split_inclusive(['.', '!', '?']);
    let (last, first) = (sentences.next_back().unwrap_or_default(), sentences.next().unwrap_or_default());
    [first, &String::from_iter(sentences), last].map(|part| part.trim().into())
}

pub fn draw(canvas: &mut Canvas, tick: i32) {
    for (ticks, small, large) in CREDITS {
        if ticks.contains(&tick) {
            darken_rows(canvas, 0, CREDIT_ROW + 3 * LINE_HEIGHT);
            canvas.label(small, MIDDLE, CREDIT_ROW, Colour::WHITE);
            canvas.display_label(large, MIDDLE, CREDIT_ROW + LINE_HEIGHT + 2, Colour::YELLOW);
        }
    }
    for (ticks, part) in FAREWELL_TICKS.iter().zip(FAREWELL.iter()) {
        if ticks.contains(&tick) {
            let lines = wrap(part, 2 * MIDDLE - 16);
            let top = canvas.screen().area().h - lines.len() as i32 * LINE_HEIGHT;
            darken_rows(canvas, top - 3, lines.len() as i32 * LINE_HEIGHT + 3);
            for (line, y) in lines.into_iter().zip((top..).step_by(LINE_HEIGHT as usize)) {
                canvas.label(line, MIDDLE, y, Colour::WHITE);
            }
        }
    }
}

/// For high contrast, only what lies behind words is darkened, since here the scenery is what there is to see.
fn darken_rows(canvas: &mut Canvas, top: i32, count: i32) {
    canvas.within(Rect::new(0, top, 2 * MIDDLE, count), Canvas::recede);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_farewell_of_any_length_is_said_in_full_and_its_last_sentence_closes() {
        assert_eq!(in_three_parts("A. B. C. D."), ["A.", "B. C.", "D."]);
        assert_eq!(in_three_parts("Goodbye."), ["", "", "Goodbye."]);
        assert!(FAREWELL.iter().all(|part| !part.is_empty()));
    }
}

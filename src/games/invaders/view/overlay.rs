//! The cabinet's colour overlay: strips of film that tint whatever passes behind them.

use std::ops::Range;

use crate::console::{Canvas, Colour, Recolour, Rect, Sprite, Style};

/// The colours that the sprites use, in three brightnesses.
const TONES: [&[Colour]; 3] = {
    use Colour as C;
    [
        &[C::TIMBER, C::BLUE, C::VIOLET, C::LEAF],
        &[C::PINE, C::SKY, C::PINK, C::AMBER, C::LIME],
        &[C::WHITE, C::CREAM, C::ICE, C::BLUSH, C::YELLOW, C::SPROUT],
    ]
};

/// A table that turns each brightness of `TONES` into the matching colour of `ramp`.
const fn film(ramp: [Colour; 3]) -> Recolour {
    let mut pairs = [(Colour::INK, Colour::INK); 15];
    let mut count = 0;
    let mut tone = 0;
    while tone < TONES.len() {
        let mut at = 0;
        while at < TONES[tone].len() {
            pairs[count] = (TONES[tone][at], ramp[tone]);
            count += 1;
            at += 1;
        }
        tone += 1;
    }
    Recolour::swapping(&pairs)
}

static STRIPS: [(Range<i32>, Recolour); 2] = [
    (32..64, film([Colour::RED, Colour::RED, Colour::CORAL])),
    (184..240, film([Colour::LEAF, Colour::LIME, Colour::SPROUT])),
];

pub fn tint(colour: Colour, y: i32) -> Colour {
    for (rows, film) in &STRIPS {
        if rows.contains(&y) {
            return film.of(colour);
        }
    }
    colour
}

pub fn draw_tinted(canvas: &mut Canvas, sprite: Sprite, x: i32, y: i32) {
    canvas.sprite(sprite, x, y);
    for (rows, film) in &STRIPS {
        let strip = Rect::new(x, rows.start, sprite.width(), rows.end - rows.start);
        canvas.within(strip, |canvas| canvas.styled(sprite, x, y, Style::new().recoloured(film)));
    }
}

//! Draws the head and its face.

use super::figure::{Figure, Mood};
use crate::assets::sprites::caterpillar as art;
use crate::console::{Canvas, Colour, Recolour, Rect, Style};

pub fn draw(canvas: &mut Canvas, figure: &Figure, clock: u32) {
    let (x, y) = figure.head();
    let (right, down) = figure.facing.offset();
    canvas.ellipse(Rect::around(x + 1, y + 4, 13, 8), Recolour::SHADOW);

    let feelers = if figure.spiny { art::HORNS } else { art::ANTENNAE };
    let wave = if figure.mood == Mood::Dead { 2 } else { clock / 10 % 2 };
    canvas.centred(feelers.frame(wave), x - right, y - 9, Style::new().flip_x(right < 0));

    let mut style = Style::new();
    if let Some(colours) = figure.head_colours {
        style = style.recoloured(colours);
    }
    if figure.mood == Mood::Chewing {
        style = style.sized(15, 12);
    }
    canvas.centred(art::HEAD, x, y - 1, style);
    draw_face(canvas, figure, x + right, y - 1 + down, clock);
}

fn draw_face(canvas: &mut Canvas, figure: &Figure, x: i32, y: i32, clock: u32) {
    let blinking = clock % 200 > 192;
    let (eyes, mouth, has_pupils) = match figure.mood {
        Mood::Content if blinking => (1, 0, false),
        Mood::Content => (0, 0, true),
        Mood::Hungry => (0, 1, true),
        Mood::Chewing => (1, 2, false),
        Mood::Worried => (2, 3, true),
        Mood::Dazed => (3, 1, false),
        Mood::Dead => (4, 4, false),
    };
    canvas.sprite(art::MOUTH.frame(mouth), x - 4, y + 1);
    canvas.sprite(art::EYES.frame(eyes), x - 4, y - 4);
    if has_pupils {
        let (right, down) = figure.looking.offset();
        for eye in [-3, 2] {
            canvas.fill(Rect::new(x + eye + right, y - 2 + down, 2, 2), Colour::INK);
        }
    }
}

//! Draws the head and its face.

use super::figure::{Figure, Mood, UNIT};
use super::geometry::Point;
use crate::assets::sprites::caterpillar as art;
use crate::console::{Canvas, Colour, Rect, Style};

pub fn draw(canvas: &mut Canvas, figure: &Figure, clock: u32) {
    let ((x, y), (right, down)) = (figure.head(), figure.facing.offset());
    let colours = figure.segments[0].skin.table(figure.rival, 0);
    let sunk = figure.segments[0].sunk;
    if sunk > UNIT / 6 && figure.mood != Mood::Dead {
        let style = Style::new().recoloured(&colours).flip_x(right < 0);
        canvas.centred(art::DIVING_HEAD.frame((sunk > UNIT * 2 / 3).into()), x, y, style);
        return;
    }
    let squashed = figure.mood == Mood::Chewing;

    let feelers = if figure.rival { art::HORNS } else { art::ANTENNAE };
    let wave = match figure.mood {
        Mood::Dead | Mood::Chewing => 2,
        _ if right == 0 => 1,
        _ => clock / 16 % 2,
    };
    canvas.centred(feelers.frame(wave), x, y - 9 + i32::from(squashed), Style::new().flip_x(right < 0));

    canvas.centred(art::HEAD.frame(squashed.into()), x, y, Style::new().recoloured(&colours));
    draw_face(canvas, figure, (x + right, y + down.min(0) + i32::from(down > 0 || squashed)), clock);

    let back = if right < 0 { 1 } else { -1 };
    match figure.mood {
        Mood::Worried => canvas.centred(art::SWEAT, x + back * 8, y - 5, Style::new()),
        Mood::Hot => {
            let age = (clock % 24) as i32;
            canvas.centred(art::STEAM.frame(age as u32 / 6), x + back * (8 + age / 4), y - 6 - age / 6, Style::new());
        }
        _ => {}
    }
}

fn draw_face(canvas: &mut Canvas, figure: &Figure, (x, y): Point, clock: u32) {
    let blinking = clock % 200 > 192;
    // The frame, and how tall a pupil fits its eyes.
    let (face, pupil) = match figure.mood {
        Mood::Content if blinking => (1, 0),
        Mood::Content => (0, 3),
        Mood::Hungry => (2, 3),
        Mood::Chewing => (3, 0),
        Mood::Worried => (4, 2),
        Mood::Dazed => (5, 0),
        Mood::Hot => (6, 2),
        Mood::Pickled => (7, 0),
        Mood::Happy => (8, 0),
        Mood::Dead => (9, 0),
    };
    // A face that is turned to the left is the mirror image, but pupils go by the screen.
    canvas.styled(art::FACE.frame(face), x - 5, y - 5, Style::new().flip_x(figure.facing.offset().0 < 0));
    let (right, down) = figure.looking.offset();
    for eye in [-3, 2] {
        canvas.fill(Rect::new(x + eye + right, y - 1 - pupil + down, 2, pupil), Colour::INK);
    }
}

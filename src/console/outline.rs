//! A ghost's picture: a hollow outline with two eyes, through which all of the play stays in view.

use super::{Canvas, Colour, Mask, Point, Rect, Screen};

/// Its parts are ellipses, which merge where they touch.
#[derive(Debug, Clone)]
pub struct Outline {
    pub head: Rect,
    rest: Vec<Rect>,
}

impl Outline {
    pub fn around(area: Rect) -> Outline {
        Outline { head: area, rest: Vec::new() }
    }

    /// The parts are placed from a point, and the head is first.
    pub fn of_parts(parts: &[Rect], (x, y): Point) -> Option<Outline> {
        let mut parts = parts.iter().map(|part| part.moved(x, y));
        Some(Outline { head: parts.next()?, rest: parts.collect() })
    }

    /// Beads of this size, from the head, which is a little larger.
    pub fn of_beads(middles: impl IntoIterator<Item = Point>, size: i32) -> Option<Outline> {
        let mut beads = middles.into_iter().map(|(x, y)| Rect::around(x, y, size, size));
        Some(Outline { head: beads.next()?.inset(-2), rest: beads.collect() })
    }

    /// A pale line with a dark one round it, so that it shows on any ground.
    pub fn draw(&self, canvas: &mut Canvas) {
        // A mask is only as tall as the wide screen.
        let spare_rows = (canvas.screen().area().h - Screen::WIDE.area().h).max(0);
        let down = (self.head.y - Screen::WIDE.area().h / 2).clamp(0, spare_rows);
        let mut shape = Mask::empty();
        for part in self.rest.iter().chain([&self.head]) {
            shape.add_ellipse(part.moved(0, -down).centre(), part.w / 2, part.h / 2);
        }
        let line = shape.grown(1);
        canvas.shifted(0, down, |canvas| {
            canvas.fill_mask(&(&line.grown(1) - &line), Colour::VIOLET);
            canvas.fill_mask(&(&line - &shape), Colour::WHITE);
        });
        let (x, y) = self.head.centre();
        for eye in [x - 4, x + 2] {
            canvas.fill(Rect::new(eye, y - 2, 2, 3), Colour::VIOLET);
            canvas.dot(eye, y - 2, Colour::WHITE);
        }
    }
}

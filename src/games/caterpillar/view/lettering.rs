//! The shelf's own figures and words, on labels and plates.

use crate::assets::sprites::shelf;
use crate::console::{Canvas, Colour, Rect, Sprite};

const TOP: i32 = 1;
const HEIGHT: i32 = 7;
const PADDING: i32 = 3;
const SPACE: i32 = 2;

/// Each picture, with how far in it starts.
#[derive(Default)]
pub struct Lettering {
    pictures: Vec<(Sprite, i32)>,
    width: i32,
}

impl Lettering {
    /// `text` holds digits and `/ : × ★`. Anything else is a space.
    pub fn figures(text: &str) -> Lettering {
        Lettering::default().and_figures(text)
    }

    pub fn word(word: Sprite) -> Lettering {
        Lettering::default().and(word)
    }

    pub fn and(mut self, picture: Sprite) -> Lettering {
        self.pictures.push((picture, self.width));
        self.width += picture.width() + 1;
        self
    }

    pub fn and_figures(self, text: &str) -> Lettering {
        text.chars().fold(self, |line, figure| match (figure, figure.to_digit(10)) {
            (_, Some(digit)) => line.and(shelf::DIGIT.frame(digit)),
            ('/', _) => line.and(shelf::STROKE),
            (':', _) => line.and(shelf::COLON),
            ('×', _) => line.and(shelf::TIMES),
            ('★', _) => line.and(shelf::STAR),
            _ => Lettering { width: line.width + SPACE, ..line },
        })
    }

    /// Its label or plate, less a label's point.
    pub fn area(&self, left: i32) -> Rect {
        Rect::new(left, TOP, self.width - 1 + 2 * PADDING, HEIGHT)
    }

    pub fn width(&self) -> i32 {
        self.area(0).w
    }

    /// On a pointed plant label. Returns its tip.
    pub fn draw_label(&self, canvas: &mut Canvas, left: i32, colour: Colour) -> i32 {
        let (area, middle) = (self.area(left), HEIGHT / 2);
        for row in 0..HEIGHT {
            let width = area.w + middle - (row - middle).abs();
            canvas.fill(Rect::new(left, TOP + row, width, 1), colour);
            canvas.dot(left + width, TOP + row, Colour::PEAT);
        }
        self.draw(canvas, left, Colour::PEAT);
        area.right() + middle + 1
    }

    /// On a dark plate, which it returns.
    pub fn draw_plate(&self, canvas: &mut Canvas, left: i32, ink: Colour) -> Rect {
        canvas.rounded(self.area(left), Colour::PEAT);
        self.draw(canvas, left, ink);
        self.area(left)
    }

    fn draw(&self, canvas: &mut Canvas, left: i32, ink: Colour) {
        for &(picture, offset) in &self.pictures {
            canvas.stamp(picture, left + PADDING + offset, TOP + 1, ink);
        }
    }
}

//! Pictures, and the ways in which one can be drawn.

use super::notation::sheet::Drawing;
use super::{Paint, Recolour, Rect};

/// A picture with one or more frames of one size. Drawing it shows the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sprite {
    width: usize,
    height: usize,
    pixels: &'static [u8],
}

impl Sprite {
    /// `pixels` holds whole frames, and 0 is transparent.
    pub(crate) const fn new(width: usize, height: usize, pixels: &'static [u8]) -> Sprite {
        assert!(width > 0 && height > 0 && !pixels.is_empty() && pixels.len().is_multiple_of(width * height));
        Sprite { width, height, pixels }
    }

    /// A drawing that was read at run time. Its pixels are never freed.
    pub(crate) fn leaked(drawing: &Drawing) -> Sprite {
        Sprite::new(drawing.width, drawing.height, drawing.pixels.clone().leak())
    }

    /// The width in pixels.
    pub const fn width(self) -> i32 {
        self.width as i32
    }

    /// The height in pixels.
    pub const fn height(self) -> i32 {
        self.height as i32
    }

    /// One frame, counted from 0. The count wraps, so a clock makes an animation.
    pub const fn frame(self, number: u32) -> Sprite {
        let area = self.width * self.height;
        let start = number as usize % (self.pixels.len() / area) * area;
        Sprite { pixels: self.pixels.split_at(start).1.split_at(area).0, ..self }
    }

    /// A frame of an animation that does not repeat, unless that is over.
    pub(crate) fn frame_once(self, number: i32) -> Option<Sprite> {
        (0..self.frames() as i32).contains(&number).then(|| self.frame(number as u32))
    }

    pub(crate) const fn frames(self) -> u32 {
        (self.pixels.len() / (self.width * self.height)) as u32
    }

    /// Whether the first frame has a pixel here, for games that collide by the pixel.
    pub fn is_solid(self, x: i32, y: i32) -> bool {
        (0..self.width()).contains(&x)
            && (0..self.height()).contains(&y)
            && self.pixels[y as usize * self.width + x as usize] != 0
    }

    /// The pixels of the first frame that are not clear, as stretches of a row.
    pub(crate) fn runs(self) -> impl Iterator<Item = Rect> {
        self.pixels.chunks_exact(self.width).take(self.height).zip(0..).flat_map(|(row, y)| {
            let mut end = 0;
            std::iter::from_fn(move || {
                let start = end + row[end..].iter().position(|&pixel| pixel != 0)?;
                end = row[start..].iter().position(|&pixel| pixel == 0).map_or(row.len(), |length| start + length);
                Some(Rect::new(start as i32, y, (end - start) as i32, 1))
            })
        })
    }

    pub(super) fn pixels(self) -> &'static [u8] {
        self.pixels
    }
}

/// How a sprite is drawn. It is flipped first, then turned, then stretched.
#[derive(Debug, Clone, Copy, Default)]
pub struct Style<'a> {
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    pub(super) quarter_turns: u8,
    pub(super) size: Option<(i32, i32)>,
    pub(super) ink: Ink<'a>,
}

#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Ink<'a> {
    #[default]
    Own,
    Recoloured(&'a Recolour),
    Silhouette(Paint<'a>),
}

impl<'a> Style<'a> {
    /// The sprite as it is.
    pub fn new() -> Self {
        Style::default()
    }

    /// Swaps left and right.
    pub fn flip_x(self, flip_x: bool) -> Self {
        Style { flip_x, ..self }
    }

    /// Swaps top and bottom.
    pub fn flip_y(self, flip_y: bool) -> Self {
        Style { flip_y, ..self }
    }

    /// Turns clockwise by quarters.
    pub fn turned(self, quarter_turns: i32) -> Self {
        Style { quarter_turns: quarter_turns.rem_euclid(4) as u8, ..self }
    }

    /// Stretches or squashes to this size on screen.
    pub fn sized(self, width: i32, height: i32) -> Self {
        Style { size: Some((width, height)), ..self }
    }

    /// Passes the sprite's colours through a table.
    pub fn recoloured(self, table: &'a Recolour) -> Self {
        Style { ink: Ink::Recoloured(table), ..self }
    }

    /// Paints the sprite's shape in place of its colours.
    pub fn silhouette(self, paint: impl Into<Paint<'a>>) -> Self {
        Style { ink: Ink::Silhouette(paint.into()), ..self }
    }

    /// The size that a sprite has on screen in this style.
    pub(super) fn size_of(&self, sprite: Sprite) -> (i32, i32) {
        self.size.unwrap_or_else(|| self.turned_size(sprite))
    }

    pub(super) fn turned_size(&self, sprite: Sprite) -> (i32, i32) {
        if self.quarter_turns % 2 == 1 { (sprite.height(), sprite.width()) } else { (sprite.width(), sprite.height()) }
    }
}

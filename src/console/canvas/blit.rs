//! Drawing sprites.

use wide::u8x16;

use super::blend::OwnColours;
use super::{Canvas, Clipped, Paint, translate};
use crate::console::sprite::Ink;
use crate::console::{Colour, Recolour, Rect, Sprite, Style, reload};

impl Canvas {
    /// Draws a sprite with its top left corner here.
    pub fn sprite(&mut self, sprite: Sprite, x: i32, y: i32) {
        let sprite = reload::sprite(sprite);
        if let Some(part) = self.clipped(Rect::new(x, y, sprite.width(), sprite.height())) {
            self.blend(sprite.pixels(), sprite.width(), &part, OwnColours);
        }
    }

    /// Draws a picture that is made anew for each frame, and so cannot be a sprite.
    /// `pixels` fills `area` row by row, and 0 is transparent.
    pub(crate) fn picture(&mut self, pixels: &[u8], area: Rect) {
        if let Some(part) = self.clipped(area) {
            self.blend(pixels, area.w, &part, OwnColours);
        }
    }

    /// Draws what shows as an outline once the sprite is drawn over it.
    pub(crate) fn rim(&mut self, sprite: Sprite, x: i32, y: i32, colour: Colour) {
        for (right, down) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
            self.stamp(sprite, x + right, y + down, colour);
        }
    }

    /// A sprite's shape in one colour, without the cost of a style.
    pub(crate) fn stamp(&mut self, sprite: Sprite, x: i32, y: i32, colour: Colour) {
        let sprite = reload::sprite(sprite);
        if let Some(part) = self.clipped(Rect::new(x, y, sprite.width(), sprite.height())) {
            let colour = u8x16::splat(colour.0);
            self.blend(sprite.pixels(), sprite.width(), &part, |_, _| colour);
        }
    }

    /// Draws a sprite in a style, with the top left corner of the result here.
    pub fn styled(&mut self, sprite: Sprite, x: i32, y: i32, style: Style) {
        let sprite = reload::sprite(sprite);
        let (width, height) = style.size_of(sprite);
        let Some(part) = self.clipped(Rect::new(x, y, width, height)) else { return };
        let is_upright = !style.flip_x && !style.flip_y && style.quarter_turns == 0;
        if is_upright && (width, height) == (sprite.width(), sprite.height()) {
            self.inked(sprite.pixels(), width, &part, style.ink);
        } else {
            let pixels = resample(sprite, &part, &style);
            self.inked(&pixels, part.columns.len() as i32, &Clipped { cut: (0, 0), ..part }, style.ink);
        }
    }

    /// Draws a frame of an animation that does not repeat, with its centre here.
    pub(crate) fn play_once(&mut self, sprite: Sprite, (x, y): (i32, i32), frame: i32) {
        if let Some(frame) = sprite.frame_once(frame) {
            self.centred(frame, x, y, Style::new());
        }
    }

    /// Draws a sprite in a style, with its centre here.
    pub fn centred(&mut self, sprite: Sprite, x: i32, y: i32, style: Style) {
        let sprite = reload::sprite(sprite);
        let (width, height) = style.size_of(sprite);
        let corner = Rect::around(x, y, width, height);
        self.styled(sprite, corner.x, corner.y, style);
    }

    fn inked(&mut self, pixels: &[u8], width: i32, part: &Clipped, ink: Ink) {
        match ink {
            Ink::Own => self.blend(pixels, width, part, OwnColours),
            Ink::Recoloured(table) => self.blend(pixels, width, part, |_, own| recoloured(own, table)),
            Ink::Silhouette(Paint::Solid(colour)) => self.blend(pixels, width, part, |_, _| u8x16::splat(colour.0)),
            Ink::Silhouette(Paint::Through(table)) => {
                self.blend(pixels, width, part, |under, _| recoloured(under, table));
            }
        }
    }
}

#[inline]
fn recoloured(pixels: u8x16, table: &Recolour) -> u8x16 {
    let mut pixels = pixels.to_array();
    translate(&mut pixels, &table.0);
    u8x16::new(pixels)
}

/// The rows that `part` shows of a sprite, once it is flipped, turned and stretched.
fn resample(sprite: Sprite, part: &Clipped, style: &Style) -> Vec<u8> {
    let (turned, shown) = (style.turned_size(sprite), style.size_of(sprite));
    // Any flip or turn is a corner to start from, and a stride for each screen axis.
    let (width, height) = (sprite.width() as isize, sprite.height() as isize);
    let index = |across: isize, down: isize| {
        let (x, y) = match style.quarter_turns {
            0 => (across, down),
            1 => (down, height - 1 - across),
            2 => (width - 1 - across, height - 1 - down),
            _ => (width - 1 - down, across),
        };
        (if style.flip_y { height - 1 - y } else { y }) * width + if style.flip_x { width - 1 - x } else { x }
    };
    let nearest = |at: usize, from: i32, to: i32| {
        if from == to { at as isize } else { ((2 * at as i64 + 1) * i64::from(from) / (2 * i64::from(to))) as isize }
    };
    let (stride, columns) = (index(1, 0) - index(0, 0), part.columns.len());
    // These take a division each, and are the same on every row.
    let offsets = Vec::from_iter((0..columns).map(|across| stride * nearest(part.cut.0 + across, turned.0, shown.0)));
    let (source, mut pixels) = (sprite.pixels(), vec![0; columns * part.rows.len()]);
    for down in 0..part.rows.len() {
        let start = index(0, nearest(part.cut.1 + down, turned.1, shown.1));
        for (across, pixel) in pixels[down * columns..][..columns].iter_mut().enumerate() {
            *pixel = source[(start + offsets[across]) as usize];
        }
    }
    pixels
}

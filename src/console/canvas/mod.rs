//! The rasterizer. It draws palette indices, and one pass expands them to RGBA.
//!
//! Each primitive is clipped once and then works on row slices, so any coordinate is safe and cheap.

mod blend;
mod blit;
mod comfort;
mod effects;
mod ghost;
mod layer;
mod masked;
mod scene_colours;
mod shapes;
mod swirl;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::LazyLock;

pub use comfort::Comfort;
pub use layer::Layer;
pub use swirl::Swirl;

use super::notation::swatches::{SCENE_END, WHEEL_START};
use super::palette::Palette;
use super::{Colour, Recolour, Rect, ScenePalette};

static UNTURNED: LazyLock<Palette> = LazyLock::new(|| Palette::turned(0));

/// What a shape is filled with.
#[derive(Debug, Clone, Copy)]
pub enum Paint<'a> {
    /// One colour.
    Solid(Colour),
    /// Whatever is there already, passed through a table.
    Through(&'a Recolour),
}

impl From<Colour> for Paint<'_> {
    fn from(colour: Colour) -> Self {
        Paint::Solid(colour)
    }
}

impl<'a> From<&'a Recolour> for Paint<'a> {
    fn from(table: &'a Recolour) -> Self {
        Paint::Through(table)
    }
}

impl Paint<'_> {
    #[inline]
    fn cover(self, pixels: &mut [u8]) {
        match self {
            Paint::Solid(colour) => pixels.fill(colour.0),
            Paint::Through(table) => translate(pixels, &table.0),
        }
    }
}

/// Passes pixels through a table. One load fetches four, which leaves the processor's other loads to the table.
#[inline]
fn translate(pixels: &mut [u8], table: &[u8; 256]) {
    let (fours, rest) = pixels.as_chunks_mut::<4>();
    for four in fours {
        let indices = u32::from_le_bytes(*four);
        for (at, pixel) in four.iter_mut().enumerate() {
            *pixel = table[usize::from((indices >> (8 * at)) as u8)];
        }
    }
    for pixel in rest {
        *pixel = table[usize::from(*pixel)];
    }
}

/// The picture that a game draws on. The origin is at the top left.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Canvas {
    width: usize,
    pixels: Vec<u8>,
    palette: Palette,
    scene: Option<&'static ScenePalette>,
    comfort: Comfort,
    /// Where the drawer's origin lies in `pixels`.
    origin: (i64, i64),
    /// The part of `pixels` that may change.
    clip: Rect,
}

/// The visible part of a rectangle.
struct Clipped {
    columns: Range<usize>,
    rows: Range<usize>,
    /// How much was cut off the rectangle's left and top.
    cut: (usize, usize),
}

impl Canvas {
    pub(crate) fn new(screen: Screen) -> Canvas {
        Canvas {
            width: screen.width.into(),
            pixels: vec![Colour::INK.0; usize::from(screen.width) * usize::from(screen.height)],
            palette: UNTURNED.clone(),
            scene: None,
            comfort: Comfort::default(),
            origin: (0, 0),
            clip: screen.area(),
        }
    }

    /// The size of the whole picture.
    pub fn screen(&self) -> Screen {
        Screen { width: self.width as u16, height: (self.pixels.len() / self.width.max(1)) as u16 }
    }

    /// Readies the canvas for a frame, so that nothing carries over from the last.
    pub(crate) fn begin(&mut self, screen: Screen, comfort: Comfort) {
        if screen != self.screen() {
            *self = Canvas::new(screen);
        }
        self.palette.clone_from(&UNTURNED);
        self.scene = None;
        self.comfort = comfort;
        self.clear(Colour::INK);
    }

    /// Palette animation: turns the hue of every cycling colour by `turn` 256ths, for this frame.
    pub fn turn_wheel(&mut self, turn: u32) {
        let turn = if self.comfort.calm { 0 } else { turn as u8 };
        self.palette.turn(turn, if self.scene.is_some() { SCENE_END } else { WHEEL_START });
    }

    /// Palette animation: sets one of 16 spare entries to this red, green and blue for this frame, and returns it.
    pub fn mix(&mut self, spare: u8, rgb: [u8; 3]) -> Colour {
        self.palette.mix(spare, rgb)
    }

    /// Draws with the origin moved by this much.
    pub fn shifted(&mut self, right: i32, down: i32, draw: impl FnOnce(&mut Canvas)) {
        let origin = self.origin;
        self.origin = (origin.0 + i64::from(right), origin.1 + i64::from(down));
        draw(self);
        self.origin = origin;
    }

    /// Draws with everything outside `area` left alone.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Canvas)) {
        let Some(Clipped { columns, rows, .. }) = self.clipped(area) else { return };
        let inner = Rect::new(columns.start as i32, rows.start as i32, columns.len() as i32, rows.len() as i32);
        let outer = std::mem::replace(&mut self.clip, inner);
        draw(self);
        self.clip = outer;
    }

    #[inline]
    fn clipped(&self, area: Rect) -> Option<Clipped> {
        let axis = |start: i64, length: i32, low: i32, high: i32| {
            let (from, to) = (start.max(low.into()), (start + i64::from(length)).min(high.into()));
            (from < to).then_some((from as usize..to as usize, (from - start) as usize))
        };
        let (columns, left) = axis(self.origin.0 + i64::from(area.x), area.w, self.clip.x, self.clip.right())?;
        let (rows, top) = axis(self.origin.1 + i64::from(area.y), area.h, self.clip.y, self.clip.bottom())?;
        Some(Clipped { columns, rows, cut: (left, top) })
    }

    /// All that may be drawn on.
    fn everything(&self) -> Clipped {
        let Rect { x, y, w, h } = self.clip;
        Clipped { columns: x as usize..(x + w) as usize, rows: y as usize..(y + h) as usize, cut: (0, 0) }
    }

    #[inline]
    fn rows(&mut self, part: &Clipped) -> impl Iterator<Item = &mut [u8]> {
        let columns = part.columns.clone();
        self.pixels[part.rows.start * self.width..part.rows.end * self.width]
            .chunks_exact_mut(self.width.max(1))
            .map(move |row| &mut row[columns.clone()])
    }

    /// Becomes `picture`, centred on a screen that is at least as large.
    pub(crate) fn frame(&mut self, picture: &Canvas, screen: Screen) {
        self.begin(screen, Comfort::default());
        self.palette.clone_from(&picture.palette);
        let Rect { w, h, .. } = picture.screen().area();
        if let Some(part) = self.clipped(Rect::around(screen.area().w / 2, screen.area().h / 2, w, h)) {
            for (y, row) in self.rows(&part).enumerate() {
                row.copy_from_slice(picture.row(y));
            }
        }
    }

    /// Becomes a copy of a finished picture of the same size.
    pub(crate) fn restore(&mut self, picture: &Canvas) {
        self.palette.clone_from(&picture.palette);
        self.scene = picture.scene;
        // Row by row, since one long copy is very slow between some addresses on some processors.
        for (y, row) in self.rows(&self.everything()).enumerate() {
            row.copy_from_slice(picture.row(y));
        }
    }

    #[inline]
    fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Writes the frame as RGBA, four bytes a pixel.
    pub(crate) fn expand(&self, rgba: &mut [u8]) {
        let colours = self.palette.rgba();
        let (eights, rest) = self.pixels.as_chunks::<8>();
        let (out, out_rest) = rgba.as_chunks_mut::<4>().0.as_chunks_mut::<8>();
        // One load fetches eight indices, which leaves the processor's other loads to the palette.
        for (out, &indices) in out.iter_mut().zip(eights) {
            let indices = u64::from_le_bytes(indices);
            for (at, out) in out.iter_mut().enumerate() {
                *out = colours[usize::from((indices >> (8 * at)) as u8)];
            }
        }
        for (out, &index) in out_rest.iter_mut().zip(rest) {
            *out = colours[usize::from(index)];
        }
    }

    pub(crate) fn to_rgba(&self) -> Vec<u8> {
        let mut rgba = vec![0; self.pixels.len() * 4];
        self.expand(&mut rgba);
        rgba
    }

    /// The picture as bytes that can be sent to another thread: its palette, and then its indices.
    #[cfg(any(target_family = "wasm", test))]
    pub(crate) fn pack(&self) -> Vec<u8> {
        [self.palette().as_flattened(), &self.pixels].concat()
    }

    /// The picture that `pack` was given, if it was of this size.
    #[cfg(any(target_family = "wasm", test))]
    pub(crate) fn unpack(screen: Screen, packed: &[u8]) -> Option<Canvas> {
        let mut canvas = Canvas::new(screen);
        let (palette, pixels) = packed.split_at_checked(size_of_val(canvas.palette()))?;
        for (&[red, green, blue, _], index) in palette.as_chunks().0.iter().zip(0..=u8::MAX) {
            canvas.palette.set(Colour(index), [red, green, blue]);
        }
        (pixels.len() == canvas.pixels.len()).then(|| Canvas { pixels: pixels.to_vec(), ..canvas })
    }

    pub(crate) fn indices(&self) -> &[u8] {
        &self.pixels
    }

    pub(crate) fn palette(&self) -> &[[u8; 4]; 256] {
        self.palette.rgba()
    }
}

/// The size of a game's picture, in pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Screen {
    /// Pixels across.
    pub width: u16,
    /// Pixels down.
    pub height: u16,
}

impl Screen {
    /// 320x180, which fills 720p, 1080p, 1440p and 4K at a whole scale.
    pub const WIDE: Screen = Screen { width: 320, height: 180 };

    /// 224x256, an arcade cabinet's monitor on its side.
    pub const TALL: Screen = Screen { width: 224, height: 256 };

    /// The whole screen as a rectangle.
    pub const fn area(self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }
}

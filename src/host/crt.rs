//! The CRT look. It is worked out at the picture's own size, so that every renderer shows the same pixels.

use crate::console::Canvas;

/// A frame as RGBA, twice: as its lit lines look, and then as the gaps between them do.
#[derive(Default)]
pub struct Phosphor {
    pub pixels: Vec<[u8; 4]>,
    plain: Vec<u8>,
    glow: Vec<u16>,
}

/// How many of a pixel's rows on the display are its scanline's gap. At a scale of 1 there is no room for one.
pub fn gap_rows(scale: i32) -> i32 {
    (scale + 1) / 3
}

impl Phosphor {
    pub fn expose(&mut self, canvas: &Canvas, crt: bool) {
        let (count, stride) = (canvas.indices().len(), usize::from(canvas.screen().width) * 4);
        self.pixels.resize(count * if crt { 2 } else { 1 }, [0; 4]);
        if !crt {
            canvas.expand(self.pixels.as_flattened_mut());
            return;
        }
        // A border of black rows above and below spares the loops any special case.
        self.plain.clear();
        self.plain.resize(count * 4 + 2 * stride, 0);
        canvas.expand(&mut self.plain[stride..][..count * 4]);
        let (lit, gaps) = self.pixels.as_flattened_mut().split_at_mut(count * 4);
        self.glow.resize(stride + 8, 0);
        self.glow[stride + 4..].fill(0);
        for y in 0..usize::from(canvas.screen().height) {
            let plain = |down: usize| &self.plain[(y + down) * stride..][..stride];
            let (above, own, below, column) = (plain(0), plain(1), plain(2), &mut self.glow[4..][..stride]);
            for at in 0..stride {
                column[at] = u16::from(above[at]) + 2 * u16::from(own[at]) + u16::from(below[at]);
            }
            let (left, middle, right) = (&self.glow[..stride], &self.glow[4..][..stride], &self.glow[8..][..stride]);
            let (lit, gap) = (&mut lit[y * stride..][..stride], &mut gaps[y * stride..][..stride]);
            for at in 0..stride {
                let (own, glow) = (u16::from(own[at]), (left[at] + 2 * middle[at] + right[at]) / 16);
                lit[at] = (own * 3 / 4 + glow * 3 / 8).min(255) as u8;
                gap[at] = (own / 4 + glow * 3 / 8) as u8;
            }
        }
        for pixel in &mut self.pixels {
            pixel[3] = u8::MAX;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{Colour, Screen};

    #[test]
    fn a_bright_pixel_glows_onto_its_neighbours_and_its_gap_is_darker() {
        let (mut canvas, mut phosphor) = (Canvas::new(Screen { width: 7, height: 5 }), Phosphor::default());
        canvas.dot(2, 2, Colour::WHITE);
        phosphor.expose(&canvas, true);
        let red = |x: usize, y: usize| phosphor.pixels[y * 7 + x][0];
        assert!(red(2, 2) > 200 && red(3, 2) > red(5, 2) + 8 && red(2, 1) == red(3, 2) && red(2, 5 + 2) < 110);
    }
}

//! The picture of a rewind, in which scenery cannot flash at any speed.
//!
//! A flash is a swing of 0.1 in luminance, and the eye makes most of that much at the dark end. So a scene's own
//! colours fade to dusk. Heroes, hazards and signs are in the console's, which stay as they are.

use super::Canvas;
use crate::console::notation::swatches::{SCENE_END, SPARE_START, lightness};
use crate::console::{Colour, Recolour};

/// The levels of grey that scenery takes.
const DUSK_DARKEST: i32 = 14;
const DUSK_MEAN: i32 = 64;
const DUSK_LIGHTEST: i32 = 82;
/// The mean lightness is taken from one pixel in this many.
const SAMPLE_STRIDE: usize = 61;
const BLUE_HUE: i32 = 11;

/// A twilight blue with a trace of its own hue. What is darker or lighter than the picture's `mean` is spread out from
/// there, so that a wall stands out from a pale sky as well as from a dark one.
fn dusky(rgb: [u8; 3], mean: i32) -> [u8; 3] {
    let middle = (DUSK_DARKEST + mean / 3).min(DUSK_MEAN);
    let level = (middle + (lightness(rgb) - mean) * 7 / 16).clamp(DUSK_DARKEST, DUSK_LIGHTEST);
    let [red, green, blue] = rgb.map(|own| level + (i32::from(own) - lightness(rgb)) * (100 - level) / 330);
    [red - level / 10, green - level / 16, blue + level * 3 / 4].map(|channel| channel.max(0) as u8)
}

impl Canvas {
    /// Whatever is drawn afterwards in the console's colours is not dimmed.
    pub(crate) fn ghost(&mut self) {
        let mut last = SCENE_END - 1;
        if self.scene.is_none() {
            // Nothing tells this game's scenery from its pieces, so all of it moves to the wheel and fades.
            let on_wheel = |entry: u8| Colour::wheel(Colour(entry).level(), BLUE_HUE).0;
            self.clear(&Recolour(std::array::from_fn(|entry| match entry as u8 {
                entry @ ..SPARE_START => on_wheel(entry),
                entry => entry,
            })));
            last = u8::MAX;
        }
        let samples =
            self.pixels.iter().step_by(SAMPLE_STRIDE).map(|&pixel| lightness(self.palette.rgb(Colour(pixel))));
        let mean = samples.sum::<i32>() / self.pixels.len().div_ceil(SAMPLE_STRIDE).max(1) as i32;
        for entry in (SPARE_START..=last).map(Colour) {
            self.palette.set(entry, dusky(self.palette.rgb(entry), mean));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::sprites::gardens;
    use crate::console::Screen;
    use crate::testing::luminance;

    fn is_dim([red, green, blue]: [u8; 3]) -> bool {
        let light = luminance([red, green, blue, 255]);
        let [red, green, blue] = [luminance([red; 4]), luminance([green; 4]), luminance([blue; 4])];
        // Very dark reds do not count as saturated.
        light < 0.1 && (red < 0.8 * (red + green + blue) || red - green - blue <= 20.0 / 320.0)
    }

    fn every_entry() -> Canvas {
        let mut canvas = Canvas::new(Screen { width: 256, height: 1 });
        for index in 0..=u8::MAX {
            canvas.dot(index.into(), 0, Colour(index));
        }
        canvas
    }

    fn shown(canvas: &Canvas, index: u8) -> [u8; 3] {
        canvas.palette.rgb(Colour(canvas.indices()[usize::from(index)]))
    }

    #[test]
    fn no_colour_has_a_ghost_that_could_flash() {
        let levels = || (0..=u8::MAX).step_by(5);
        for red in levels() {
            for green in levels() {
                for blue in levels() {
                    let rgb = [red, green, blue];
                    assert!([0, 100, 170, 255].iter().all(|&mean| is_dim(dusky(rgb, mean))), "{rgb:?}");
                }
            }
        }
    }

    #[test]
    fn in_a_scene_the_scenery_fades_and_the_pieces_keep_their_colours() {
        let mut canvas = every_entry();
        canvas.use_palette(gardens::PALETTE, 0);
        let before = canvas.clone();
        canvas.ghost();
        assert!((SPARE_START..SCENE_END).all(|index| is_dim(shown(&canvas, index))));
        assert!((0..SPARE_START).all(|index| shown(&canvas, index) == shown(&before, index)));
    }

    #[test]
    fn with_no_scene_a_white_piece_stands_out_from_dark_ground() {
        let mut canvas = Canvas::new(Screen::WIDE);
        canvas.dot(1, 0, Colour::WHITE);
        canvas.ghost();
        assert!(lightness(shown(&canvas, 1)) > 2 * lightness(shown(&canvas, 0)));
    }

    #[test]
    fn with_no_scene_all_is_dim_and_what_is_drawn_afterwards_is_not() {
        let mut canvas = every_entry();
        let white = shown(&canvas, Colour::WHITE.0);
        canvas.ghost();
        assert!((0..=u8::MAX).all(|index| is_dim(shown(&canvas, index))));
        canvas.dot(0, 0, Colour::WHITE);
        assert_eq!(shown(&canvas, 0), white);
    }
}

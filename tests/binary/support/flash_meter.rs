//! Measures how much of a picture flashes, after WCAG 2.3.1.
//!
//! A flash is a rise and fall of 0.1 in relative luminance, or a swing into and out of saturated red. A pixel counts on
//! every frame that ends a second in which it flashed more than three times, even if it has gone still since. The
//! result is the most such pixels in any window of a third of the picture's width and height, wherever it is placed.

const FRAMES_A_SECOND: u32 = 60;
const LEAST_SWING: f32 = 0.1;
/// Six swings make three flashes, so one more is too many.
const TOO_MANY_SWINGS: usize = 7;

/// The worst window so far.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Worst {
    /// Its flashing pixels, as a share of the whole picture.
    pub percent: f64,
    /// Counted from 1.
    pub frame: u32,
    /// Its top left corner.
    pub corner: (usize, usize),
}

pub struct FlashMeter {
    width: usize,
    height: usize,
    frames: u32,
    /// The linear light of each value of a channel.
    linear: [f32; 256],
    last_frame: Vec<[u8; 4]>,
    /// For each pixel, its luminance and its redness.
    swings: Vec<[Swings; 2]>,
    /// For each pixel, the first frame on which it no longer counts.
    counts_until: Vec<u32>,
    worst: Worst,
}

impl FlashMeter {
    pub fn new(width: usize, height: usize) -> FlashMeter {
        let linear = std::array::from_fn(|byte| match byte as f32 / 255.0 {
            value if value <= 0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        });
        FlashMeter {
            width,
            height,
            frames: 0,
            linear,
            last_frame: vec![[0; 4]; width * height],
            swings: vec![Default::default(); width * height],
            counts_until: vec![0; width * height],
            worst: Worst::default(),
        }
    }

    /// Takes the next frame's RGBA pixels, row by row.
    pub fn add_frame(&mut self, pixels: &[[u8; 4]]) {
        assert_eq!(pixels.len(), self.last_frame.len());
        self.frames += 1;
        let mut any_began = false;
        for (y, row) in pixels.chunks(self.width).enumerate() {
            let start = y * self.width;
            if self.frames > 1 && row == &self.last_frame[start..start + self.width] {
                continue;
            }
            for (index, &pixel) in (start..).zip(row) {
                if self.frames == 1 || pixel != self.last_frame[index] {
                    any_began |= self.change_pixel(index, pixel);
                }
            }
        }
        // A window can only beat the worst when a pixel begins to count, and when the whole picture beats it.
        if any_began {
            let total = self.counts_until.iter().filter(|&&until| until > self.frames).count();
            if self.percent(total) > self.worst.percent {
                self.search_windows();
            }
        }
    }

    pub fn worst(&self) -> Worst {
        assert!(self.frames >= FRAMES_A_SECOND, "too few frames to judge");
        self.worst
    }

    /// Returns whether the pixel begins to count on this frame.
    fn change_pixel(&mut self, index: usize, pixel: [u8; 4]) -> bool {
        self.last_frame[index] = pixel;
        let [red, green, blue, _] = pixel.map(|byte| self.linear[usize::from(byte)]);
        let luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        let is_saturated_red = red >= 0.8 * (red + green + blue) && (red - green - blue) * 320.0 > 20.0;

        let [light, redness] = &mut self.swings[index];
        light.add(luminance, self.frames);
        redness.add(if is_saturated_red { 1.0 } else { 0.0 }, self.frames);
        let counted = self.counts_until[index] >= self.frames;
        self.counts_until[index] = light.too_many_until().max(redness.too_many_until());
        !counted && self.counts_until[index] > self.frames
    }

    /// Tries the window at every pixel, by way of a summed-area table.
    fn search_windows(&mut self) {
        // `sums[y][x]` is the count of the pixels above row y and left of column x.
        let mut sums = vec![vec![0; self.width + 1]; self.height + 1];
        for (y, row) in self.counts_until.chunks(self.width).enumerate() {
            let mut in_row = 0;
            for (x, &until) in row.iter().enumerate() {
                in_row += usize::from(until > self.frames);
                sums[y + 1][x + 1] = sums[y][x + 1] + in_row;
            }
        }
        let (width, height) = (self.width.div_ceil(3), self.height.div_ceil(3));
        for y in 0..=self.height - height {
            let (top, bottom) = (&sums[y], &sums[y + height]);
            for x in 0..=self.width - width {
                let percent = self.percent(bottom[x + width] + top[x] - bottom[x] - top[x + width]);
                if percent > self.worst.percent {
                    self.worst = Worst { percent, frame: self.frames, corner: (x, y) };
                }
            }
        }
    }

    fn percent(&self, pixels: usize) -> f64 {
        100.0 * pixels as f64 / (self.width * self.height) as f64
    }
}

/// Follows one quantity of one pixel, and remembers when it rose or fell by enough to be half a flash.
#[derive(Clone, Default)]
struct Swings {
    /// The lowest and the highest value since the last swing.
    range: Option<(f32, f32)>,
    /// Which way the last swing went. The next must go the other way.
    rose: Option<bool>,
    /// The frames of the latest swings, the oldest first, or 0 where there have not been so many.
    frames: [u32; TOO_MANY_SWINGS],
}

impl Swings {
    fn add(&mut self, value: f32, frame: u32) {
        let (low, high) = self.range.unwrap_or((value, value));
        let rises = self.rose != Some(true) && value - low >= LEAST_SWING;
        let falls = self.rose != Some(false) && high - value >= LEAST_SWING;
        if rises || falls {
            self.rose = Some(rises);
            self.range = Some((value, value));
            self.frames.copy_within(1.., 0);
            self.frames[TOO_MANY_SWINGS - 1] = frame;
        } else {
            self.range = Some((low.min(value), high.max(value)));
        }
    }

    /// The first frame on which the last second no longer holds too many of these swings.
    fn too_many_until(&self) -> u32 {
        if self.frames[0] == 0 { 0 } else { self.frames[0] + FRAMES_A_SECOND }
    }
}

//! Draws a draft's map. Released: even the order in which random numbers are drawn must stay.

use crate::console::Rng;
use crate::games::caterpillar::rules::garden::Season;

const WIDTH: i32 = 24;
const HEIGHT: i32 = 13;
const PLACEMENT_TRIES: u32 = 60;

/// In the characters of a garden file.
pub struct Theme {
    pub season: Season,
    pub hint: &'static str,
    special_cabbages: &'static [u8],
    /// One of these stands in a gap of the hedge.
    doors: &'static [u8],
    landmark: &'static [&'static [u8]],
}

pub static THEMES: [Theme; 4] = [
    Theme {
        season: Season::Spring,
        hint: "Giants add five segments. Flaps open one way.",
        special_cabbages: b"GGG",
        doors: b"EW.",
        landmark: &[b"www", b"www"],
    },
    Theme {
        season: Season::Summer,
        hint: "A pickle lets you eat one poison. Mind the slug.",
        special_cabbages: b"kkcc",
        doors: b"xx.",
        landmark: &[b"s::::"],
    },
    Theme {
        season: Season::Autumn,
        hint: "Pumpkins rot and ripen. Be off the seed when the bird lands.",
        special_cabbages: b"rRrR",
        doors: b"!..",
        landmark: &[b"!!!", b"!!!"],
    },
    Theme {
        season: Season::Winter,
        hint: "Parcels go in order. There is no turning on ice.",
        special_cabbages: b"1234b",
        doors: b"~~.",
        landmark: &[b"~~~~~", b"~~g~~", b"~~~~~"],
    },
];

/// The rows of a fenced bed, with a hedge down its middle and the caterpillar outside to its left.
pub fn draw(theme: &Theme, rng: &mut Rng) -> Vec<String> {
    let lane = rng.range(3, HEIGHT - 4);
    let mut bed = Bed { rows: [[b'#'; WIDTH as usize]; HEIGHT as usize], lane, rng };
    let hedge = bed.rng.range(10, 15);
    for y in 1..HEIGHT - 1 {
        for x in 1..WIDTH - 1 {
            bed.put(x, y, if x == hedge { b'H' } else { b'.' });
        }
    }
    bed.put(0, lane, b'.');
    let mut gaps = [bed.rng.range(1, 4), bed.rng.range(8, 11)];
    let door = bed.pick(theme.doors);
    bed.rng.shuffle(&mut gaps);
    bed.put(hedge, gaps[0], b'.');
    bed.put(hedge, gaps[1], door);

    bed.place(theme.landmark, 1);
    if bed.rng.range(0, 1) == 0 {
        bed.place(&[b"A"], 1);
        bed.place(&[b"A"], 1);
    }
    for _ in 0..bed.rng.range(2, 4) {
        let obstacle = bed.pick(b"oH");
        bed.place(&[&[obstacle, obstacle], &[obstacle, b'.']], 1);
    }
    for _ in 0..4 {
        bed.place(&[b"x"], 1);
    }
    for &cabbage in theme.special_cabbages.iter().chain(b"pggggggg") {
        bed.place(&[&[cabbage]], 0);
    }

    let mut rows = Vec::new();
    for (row, y) in bed.rows.iter().zip(0..) {
        let outside = if y == lane { ",,,>,,," } else { ",,,,,,," };
        rows.push(format!("{outside}{}", String::from_utf8_lossy(row)));
    }
    rows
}

struct Bed<'a> {
    rows: [[u8; WIDTH as usize]; HEIGHT as usize],
    /// The row on which the caterpillar comes in.
    lane: i32,
    rng: &'a mut Rng,
}

impl Bed<'_> {
    fn put(&mut self, x: i32, y: i32, symbol: u8) {
        self.rows[y as usize][x as usize] = symbol;
    }

    fn pick(&mut self, symbols: &[u8]) -> u8 {
        symbols[self.rng.range(0, symbols.len() as i32 - 1) as usize]
    }

    /// Draws a shape on bare soil, `margin` cells clear of all else and off the opening lane, if it finds a place.
    fn place(&mut self, shape: &[&[u8]], margin: i32) {
        let (width, height) = (shape[0].len() as i32, shape.len() as i32);
        for _ in 0..PLACEMENT_TRIES {
            let left = self.rng.range(2, WIDTH - 1 - width - margin);
            let top = self.rng.range(1 + margin, HEIGHT - 1 - height - margin);
            let columns = (left - margin) as usize..(left + width + margin) as usize;
            let rows = &self.rows[(top - margin) as usize..(top + height + margin) as usize];
            let is_bare = rows.iter().all(|row| row[columns.clone()].iter().all(|&symbol| symbol == b'.'));
            let blocks_lane = left < 8 && (top..top + height).contains(&self.lane);
            if is_bare && !blocks_lane {
                for (row, y) in shape.iter().zip(top..) {
                    for (&symbol, x) in row.iter().zip(left..) {
                        self.put(x, y, symbol);
                    }
                }
                return;
            }
        }
    }
}

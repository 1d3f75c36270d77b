//! The daily garden. It is written out as a garden file from the date alone, and kept only if the solver wins it.

use std::sync::Arc;

use jiff::civil::Date;

use super::file::{self, GardenFile};
use super::garden::SEASONS;
use super::plot::Plot;
use super::solver::{Finding, Search, suggested_par};
use crate::console::Rng;

const WIDTH: i32 = 24;
const HEIGHT: i32 = 13;
const SEARCH_WIDTH: usize = 32;
/// A layout that needs more is too tangled for a daily, and would hold up the menu.
const MOST_NODES: u64 = 12_000;

/// For each season: its special cabbages, and what may stand in a gap of a wall.
const THEMES: [(&str, &str); 4] = [("GGG", "EW."), ("kkcc", "xx."), ("rRrR", "!.."), ("1234b", "~~.")];

pub fn garden(date: Date) -> GardenFile {
    let mut rng =
        Rng::new((i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day())) as u64);
    loop {
        let Ok(mut file) = file::read(draft(date, &mut rng).as_bytes()) else { continue };
        let plot = Plot::new(Arc::new(file.garden.clone()), &mut rng);
        if let Some(Finding::Route(route)) = Search::new(plot, SEARCH_WIDTH, false).advance(MOST_NODES) {
            file.garden.par_steps = Some(suggested_par(route.len()));
            return file;
        }
    }
}

struct Sketch<'a> {
    rows: [[u8; WIDTH as usize]; HEIGHT as usize],
    rng: &'a mut Rng,
    lane: i32,
}

impl Sketch<'_> {
    fn put(&mut self, x: i32, y: i32, symbol: u8) {
        self.rows[y as usize][x as usize] = symbol;
    }

    fn pick(&mut self, symbols: &str) -> u8 {
        symbols.as_bytes()[self.rng.range(0, symbols.len() as i32 - 1) as usize]
    }

    /// Draws a picture on bare soil, `margin` cells clear of all else and off the opening lane, if it finds a place.
    fn place(&mut self, picture: &[&[u8]], margin: i32) {
        let (width, height) = (picture[0].len() as i32, picture.len() as i32);
        for _ in 0..60 {
            let (left, top) = (
                self.rng.range(2, WIDTH - 1 - width - margin),
                self.rng.range(1 + margin, HEIGHT - 1 - height - margin),
            );
            let bare = |y: i32| {
                self.rows[y as usize][(left - margin) as usize..(left + width + margin) as usize]
                    .iter()
                    .all(|&cell| cell == b'.')
            };
            if (top - margin..top + height + margin).all(bare)
                && !(left < 8 && (top..top + height).contains(&self.lane))
            {
                for (row, y) in picture.iter().zip(top..) {
                    row.iter().zip(left..).for_each(|(&symbol, x)| self.put(x, y, symbol));
                }
                return;
            }
        }
    }
}

fn draft(date: Date, rng: &mut Rng) -> String {
    // The season goes round day by day, so that a week meets every variety.
    let season = (date.day_of_year() % 4) as usize;
    let (specials, doors) = THEMES[season];
    let mut sketch = Sketch { rows: [[b'#'; WIDTH as usize]; HEIGHT as usize], lane: rng.range(3, HEIGHT - 4), rng };
    for y in 1..HEIGHT - 1 {
        (1..WIDTH - 1).for_each(|x| sketch.put(x, y, b'.'));
    }
    sketch.put(0, sketch.lane, b'.');
    let wall = sketch.rng.range(10, 15);
    (1..HEIGHT - 1).for_each(|y| sketch.put(wall, y, b'H'));
    let (mut gaps, door) = ([sketch.rng.range(1, 4), sketch.rng.range(8, 11)], sketch.pick(doors));
    sketch.rng.shuffle(&mut gaps);
    sketch.put(wall, gaps[0], b'.');
    sketch.put(wall, gaps[1], door);
    match season {
        0 => sketch.place(&[b"www", b"www"], 1),
        1 => sketch.place(&[b"s::::"], 1),
        2 => sketch.place(&[b"!!!", b"!!!"], 1),
        _ => sketch.place(&[b"~~~~~", b"~~g~~", b"~~~~~"], 1),
    }
    if sketch.rng.range(0, 1) == 0 {
        (0..2).for_each(|_| sketch.place(&[b"A"], 1));
    }
    for _ in 0..sketch.rng.range(2, 4) {
        let obstacle = sketch.pick("oH");
        sketch.place(&[&[obstacle; 2][..], &[obstacle, b'.']], 1);
    }
    (0..4).for_each(|_| sketch.place(&[b"x"], 1));
    specials.bytes().chain(*b"pggggggg").for_each(|symbol| sketch.place(&[&[symbol]], 0));
    let row = |(row, y): (&[u8; WIDTH as usize], i32)| {
        format!("{}{}\n", if y == sketch.lane { ">,,," } else { ",,,," }, String::from_utf8_lossy(row))
    };
    let map: String = sketch.rows.iter().zip(0..).map(row).map(|row| format!(",,,{row}")).collect();
    let hint = HINTS[season];
    format!("name = 'Daily garden, {date}'\nhint = '{hint}'\nseason = '{}'\nmap = '''\n{map}'''", SEASONS[season].0)
}

const HINTS: [&str; 4] = [
    "Giants add five segments. Flaps open one way.",
    "A pickle lets you eat one poison. Mind the slug.",
    "Pumpkins rot and ripen. Be off the seed when the bird lands.",
    "Parcels go in order. There is no turning on ice.",
];

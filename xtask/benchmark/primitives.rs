//! The rasterizer's side of the comparison with `benches/sdl.c`.

use std::hint::black_box;

use super::clock::fastest;
use crate::console::{Canvas, Colour, Rect, Screen, Sprite};

const PLACES: i32 = 256;

/// A disc with scattered holes. `benches/sdl.c` makes the same, and draws it at the same places.
fn sprite(size: usize) -> Sprite {
    let pixel = |at: usize| {
        let [x, y] = [at % size, at / size];
        let inside = (2 * x + 1).abs_diff(size).pow(2) + (2 * y + 1).abs_diff(size).pow(2) < size * size;
        if inside && (x * 7 + y * 13) % 11 != 0 { 1 + ((x / 2 + y) % 30) as u8 } else { 0 }
    };
    Sprite::new(size, size, Vec::from_iter((0..size * size).map(pixel)).leak())
}

fn print_one(name: &str, draw: impl Fn(&mut Canvas, i32, i32, Colour)) {
    let mut canvas = Canvas::new(Screen::WIDE);
    let colours = [Colour::NIGHT, Colour::SLATE, Colour::STONE];
    let round = fastest(400, || {
        for at in 0..PLACES {
            draw(black_box(&mut canvas), at * 37 % 256, at * 23 % 116, colours[at as usize % 3]);
        }
    });
    let nanoseconds = round.as_secs_f64() * 1e9 / f64::from(PLACES);
    let checksum = canvas.indices().iter().fold(0u32, |sum, &index| sum.wrapping_mul(31).wrapping_add(index.into()));
    println!("result {name} {nanoseconds} {checksum}");
}

pub fn print() {
    let (small, large) = (sprite(16), sprite(64));
    print_one("sprite16", |canvas, x, y, _| canvas.sprite(black_box(small), x, y));
    print_one("sprite64", |canvas, x, y, _| canvas.sprite(black_box(large), x, y));
    print_one("rectangle", |canvas, x, y, colour| canvas.fill(black_box(Rect::new(x, y, 48, 32)), colour));
    print_one("clear", |canvas, _, _, colour| canvas.clear(colour));
}

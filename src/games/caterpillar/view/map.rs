//! The map of the year: a path that winds through four strips of ground, one for each season.

use std::sync::{LazyLock, OnceLock};

use super::geometry::Point;
use super::scenery::Scenery;
use super::weather;
use crate::assets::GARDENS;
use crate::assets::sprites::{caterpillar, seasons as art};
use crate::console::levels::MapSpot;
use crate::console::motion::sine;
use crate::console::{Canvas, Colour, Layer, Rect, Screen, Sprite, Style};
use crate::games::caterpillar::rules::garden::{Garden, SEASONS};
use crate::games::caterpillar::rules::grid::{Cell, Direction, Grid};
use crate::games::caterpillar::rules::terrain::Terrain;

const PER_SEASON: usize = 6;
const STRIP_PIXELS: i32 = 80;

pub fn award(earned: bool) -> Sprite {
    art::AWARD.frame(earned.into())
}

/// The path goes down one season and up the next.
fn place(number: usize) -> Point {
    let (season, step) = ((number / PER_SEASON) as i32, (number % PER_SEASON) as i32);
    let row = if season % 2 == 0 { step } else { PER_SEASON as i32 - 1 - step };
    (season * STRIP_PIXELS + 22 + step % 2 * 36, 36 + row * 20)
}

fn strip_area(strip: i32) -> Rect {
    Rect::new(strip * STRIP_PIXELS, 0, STRIP_PIXELS, 180)
}

static MEADOW: LazyLock<Scenery> = LazyLock::new(|| {
    let garden = Garden::new(Grid::filled(Terrain::Outside), Cell(0, 0), Direction::Right);
    Scenery::new(&garden).with_ground_reworked(|canvas| {
        for ((_, season), strip) in SEASONS.into_iter().zip(0..) {
            let tint = weather::grass_tint(canvas, season);
            canvas.fill(strip_area(strip), &tint);
        }
    })
});

/// Larger than its picture, for a finger.
pub fn spot_area(number: usize) -> Rect {
    let (x, y) = place(number);
    Rect::around(x, y, 30, 20)
}

pub fn draw_map(canvas: &mut Canvas, spots: &[MapSpot], chosen: usize, clock: u32) {
    MEADOW.draw_ground(canvas, clock);
    for ((name, season), strip) in SEASONS.into_iter().zip(0..) {
        let area = strip_area(strip);
        // The ground holds spare entries, whose colours are set anew for each frame.
        weather::grass_tint(canvas, season);
        canvas.within(area, |canvas| weather::draw(canvas, Some(season), clock));
        canvas.centred(art::TREE.frame(strip as u32), area.x + if strip % 2 == 0 { 62 } else { 20 }, 24, Style::new());
        canvas.label(
            &(name[..1].to_uppercase() + &name[1..]),
            area.x + if strip % 2 == 0 { 26 } else { 56 },
            14,
            Colour::WHITE,
        );
    }
    for (number, spot) in spots.iter().enumerate().skip(1) {
        draw_path(canvas, number, spot.open);
    }
    for (number, spot) in spots.iter().enumerate() {
        draw_spot(canvas, number, spot, number == chosen, clock);
    }
    canvas.fill(Rect::new(0, 0, 320, 10), Colour::INK);
    canvas.text("A year of gardens", 4, 1, Colour::WHITE);
    let earned = spots.iter().flat_map(|spot| spot.awards.each()).filter(|&earned| earned).count();
    canvas.sprite(award(true), 270, 1);
    canvas.text(&format!("{earned}/{}", spots.len() * 3), 283, 1, Colour::WHITE);
}

/// Draws a part of the map that is made of many small shapes and never changes, from a sprite that is baked once.
fn draw_baked(canvas: &mut Canvas, baked: &OnceLock<Sprite>, area: Rect, draw: impl FnOnce(&mut Canvas)) {
    let size = Screen { width: area.w as u16, height: area.h as u16 };
    let sprite =
        baked.get_or_init(|| Layer::new(size, |canvas| canvas.shifted(-area.x, -area.y, draw)).leak_as_sprite());
    canvas.sprite(*sprite, area.x, area.y);
}

/// The stepping stones that lead to a garden.
fn draw_path(canvas: &mut Canvas, number: usize, open: bool) {
    static PATHS: [[OnceLock<Sprite>; 2]; GARDENS.len()] = [const { [const { OnceLock::new() }; 2] }; GARDENS.len()];
    let (from, to) = (place(number - 1), place(number));
    let span = Rect::new(from.0.min(to.0), from.1.min(to.1), (to.0 - from.0).abs(), (to.1 - from.1).abs());
    draw_baked(canvas, &PATHS[number][usize::from(open)], span.inset(-3), |canvas| {
        for stone in 1..8 {
            let (x, y) = (from.0 + (to.0 - from.0) * stone / 8, from.1 + (to.1 - from.1) * stone / 8);
            canvas.rounded(Rect::around(x, y + 1, 4, 3), Colour::PEAT);
            canvas.rounded(Rect::around(x, y, 4, 3), if open { Colour::CREAM } else { Colour::STONE });
        }
    });
}

fn draw_spot(canvas: &mut Canvas, number: usize, spot: &MapSpot, chosen: bool, clock: u32) {
    /// Locked, open and won.
    static BEDS: [[OnceLock<Sprite>; 3]; GARDENS.len()] = [const { [const { OnceLock::new() }; 3] }; GARDENS.len()];
    let (x, y) = place(number);
    let bed = Rect::around(x, y, 19, 15);
    canvas.rounded(bed.inset(if chosen { -2 } else { -1 }), if chosen { Colour::WHITE } else { Colour::INK });
    let look = if spot.open { 1 + usize::from(spot.awards.won) } else { 0 };
    draw_baked(canvas, &BEDS[number][look], bed, |canvas| {
        canvas.rounded(bed, if spot.open { Colour::PINE } else { Colour::SLATE });
        canvas.rounded(bed.inset(2), if spot.open { Colour::SOIL } else { Colour::NIGHT });
        if spot.open {
            canvas.label(
                &(number + 1).to_string(),
                x,
                y - 3,
                if spot.awards.won { Colour::YELLOW } else { Colour::WHITE },
            );
        } else {
            canvas.centred(art::LOCK, x, y, Style::new());
        }
    });
    for (earned, slot) in spot.awards.each().into_iter().zip(-1..) {
        if earned {
            canvas.centred(award(true), x + slot * 9, y + 10, Style::new());
        }
    }
    if chosen {
        let icon = caterpillar::ICON.frame(clock / 24);
        canvas.centred(icon, x, y - 14 + sine((clock % 256) as i32 * 5, 1), Style::new());
    }
}

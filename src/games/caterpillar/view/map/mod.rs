//! The map of the year: one garden, with a path that winds through its four seasons.

mod crawler;
mod route;

use super::{digits, drift};
use crate::assets::sprites::{awards, map as art};
use crate::console::font::text_width;
use crate::console::levels::MapSpot;
use crate::console::map_marker::MapMarker;
use crate::console::motion::{cosine, sine};
use crate::console::{Baked, Canvas, Colour, Layer, Rect, Screen, Sprite, Style};
use route::ROUTE;

const SEASONS: [&str; 4] = ["Spring", "Summer", "Autumn", "Winter"];
/// Larger than its picture, for a finger.
const SPOT_SIZE: i32 = 22;
const DUCK_RANGE: i32 = 11;

static GARDEN: Baked<Layer> = Baked::new(|| Layer::new(Screen::WIDE, |canvas| canvas.sprite(art::GARDEN, 0, 0)));
/// It is no part of the backdrop, so that high contrast leaves it lit.
static PATH: Baked<Layer> = Baked::new(|| Layer::new(Screen::WIDE, |canvas| canvas.sprite(art::GRAVEL, 0, 0)));

pub fn award(earned: bool) -> Sprite {
    awards::AWARD.frame(earned.into())
}

pub fn spot_area(number: usize) -> Rect {
    let (x, y) = ROUTE.garden(number);
    Rect::around(x, y + 1, SPOT_SIZE, SPOT_SIZE)
}

pub fn draw_map(canvas: &mut Canvas, spots: &[MapSpot], marker: MapMarker, clock: u32) {
    canvas.use_palette(art::PALETTE, clock);
    canvas.backdrop(&GARDEN);
    canvas.layer(&PATH);
    draw_life(canvas, clock);
    let (x, y) = ROUTE.garden(marker.chosen);
    canvas.centred(art::RING, x, y, Style::new());
    for (number, spot) in spots.iter().enumerate() {
        draw_spot(canvas, number, spot);
    }
    for (sign, name) in art::SIGNS.placed().iter().zip(SEASONS) {
        canvas.centred(sign.sprite, sign.x, sign.y, Style::new());
        canvas.text(name, sign.x - text_width(name) / 2, sign.y - 4, art::LABEL);
    }
    crawler::draw(canvas, marker, clock);
    draw_tally(canvas, spots);
}

fn draw_life(canvas: &mut Canvas, clock: u32) {
    for placed in art::LIFE.placed() {
        canvas.centred(placed.sprite.frame(clock / 20), placed.x, placed.y, Style::new());
    }
    for duck in art::POND.placed() {
        let phase = (clock / 4 % 256) as i32;
        let style = Style::new().flip_x(cosine(phase, 256) > 0);
        canvas.centred(duck.sprite.frame(clock / 32), duck.x + sine(phase, DUCK_RANGE), duck.y, style);
    }
    for corners in art::WEATHER.placed().chunks_exact(2) {
        let (from, to) = (corners[0], corners[1]);
        let area = Rect::new(from.x, from.y, (to.x - from.x).max(1), (to.y - from.y).max(1));
        drift::draw(canvas, from.sprite, area.w * area.h / 600, area, clock);
    }
}

fn draw_spot(canvas: &mut Canvas, number: usize, spot: &MapSpot) {
    let (x, y) = ROUTE.garden(number);
    let (frame, ink) = match (spot.open, spot.awards.won) {
        (_, true) => (2, art::BARK),
        (true, false) => (1, Colour::INK),
        (false, false) => (0, art::SHADOW),
    };
    canvas.centred(art::STONE.frame(frame), x, y, Style::new());
    digits::draw(canvas, art::DIGIT, number as u32 + 1, (x, y - 1), ink);
    let earned = spot.awards.each().into_iter().filter(|&earned| earned).count() as i32;
    for pip in 0..earned {
        canvas.sprite(art::PIP, x + 3 * pip - (3 * earned - 1) / 2, y + 4);
    }
}

fn draw_tally(canvas: &mut Canvas, spots: &[MapSpot]) {
    let earned = spots.iter().flat_map(|spot| spot.awards.each()).filter(|&earned| earned).count();
    let tally = format!("{earned}/{}", spots.len() * 3);
    for plate in art::TALLY.placed() {
        canvas.centred(plate.sprite, plate.x, plate.y, Style::new());
        let (butterfly, y) = (award(true), plate.y - 4);
        let left = plate.x - (butterfly.width() + 3 + text_width(&tally)) / 2;
        canvas.sprite(butterfly, left, y);
        canvas.text(&tally, left + butterfly.width() + 3, y, art::LABEL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::GARDENS;
    use crate::console::map_marker::TURN;

    #[test]
    fn every_garden_has_a_spot_of_its_own_on_the_screen() {
        let areas = Vec::from_iter((0..GARDENS.len()).map(spot_area));
        for (number, &area) in areas.iter().enumerate() {
            assert_eq!(area.intersection(Screen::WIDE.area()), Some(area), "garden {}", number + 1);
            assert!(!areas[..number].iter().any(|other| other.overlaps(area)), "garden {}", number + 1);
        }
    }

    #[test]
    fn the_caterpillar_rests_clear_of_every_seasons_sign_and_every_other_garden() {
        let area = |sprite: Sprite, (x, y)| Rect::around(x, y, sprite.width(), sprite.height());
        for number in 0..GARDENS.len() {
            let signs = art::SIGNS.placed().iter().map(|sign| area(sign.sprite, (sign.x, sign.y)));
            let others = (0..GARDENS.len()).filter(|&other| other != number);
            let areas = Vec::from_iter(signs.chain(others.map(|other| area(art::STONE, ROUTE.garden(other)))));
            for (facing, clock) in [(-TURN, 0), (TURN, 0), (-TURN, 24), (TURN, 24)] {
                let marker = MapMarker { facing, ..MapMarker::on(number) };
                let body = Layer::new(Screen::WIDE, |canvas| crawler::draw(canvas, marker, clock));
                for area in &areas {
                    let is_covered = |y| (area.x..area.right()).any(|x| body.covers((x, y)));
                    assert!(!(area.y..area.bottom()).any(is_covered), "garden {} and {area:?}", number + 1);
                }
            }
        }
    }
}

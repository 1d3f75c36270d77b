//! The map of Knots: five arches, from morning to night, with one length of twine laced through them.

use crate::assets::sprites::knots_map as art;
use crate::assets::sprites::map::DIGIT;
use crate::console::font::text_width;
use crate::console::levels::MapSpot;
use crate::console::map_marker::{LEG, MapMarker};
use crate::console::motion::between;
use crate::console::{Baked, Canvas, Colour, Layer, Point, Rect, Screen, Style};
use crate::games::caterpillar::view::{award, digits, drift};

const CHAPTERS: [&str; 5] = ["Potting Bench", "Rockery", "Lily Pond", "Orchard", "Dew Meadow"];
/// Larger than its picture, for a finger.
const SPOT_SIZE: (i32, i32) = (26, 20);
/// From the chosen puzzle to the caterpillar's head, when that is on the right.
const HEAD_OFFSET: Point = (14, -5);
const BLINK_PERIOD: u32 = 200;
const BLINK_TICKS: u32 = 10;
const FALLING_LEAVES: i32 = 3;

static GARDEN: Baked<Layer> = Baked::new(|| Layer::new(Screen::WIDE, |canvas| canvas.sprite(art::GARDEN, 0, 0)));
/// It is no part of the backdrop, so that high contrast leaves it lit.
static TWINE: Baked<Layer> = Baked::new(|| Layer::of_sprite(art::TWINE, Style::new()));

fn place(number: usize) -> Point {
    art::PUZZLES.placed().get(number).map_or((0, 0), |placed| (placed.x, placed.y))
}

pub fn spot_area(number: usize) -> Rect {
    let (x, y) = place(number);
    Rect::around(x, y, SPOT_SIZE.0, SPOT_SIZE.1)
}

pub fn draw_map(canvas: &mut Canvas, spots: &[MapSpot], marker: MapMarker, clock: u32) {
    canvas.use_palette(art::PALETTE, clock);
    canvas.backdrop(&GARDEN);
    if let [from, to] = art::FALLING.placed() {
        let area = Rect::new(from.x, from.y, (to.x - from.x).max(1), (to.y - from.y).max(1));
        drift::draw(canvas, from.sprite, FALLING_LEAVES, area, clock);
    }
    canvas.layer(&TWINE);
    let is_left = art::PUZZLES.placed().get(marker.chosen).is_some_and(|placed| placed.flipped);
    let (x, y) = place(marker.chosen);
    canvas.centred(if marker.has_arrived() { art::CURL } else { art::HALO }, x, y, Style::new().flip_x(is_left));
    for (number, spot) in spots.iter().enumerate() {
        draw_spot(canvas, number, spot);
    }
    for (placed, name) in art::NAMES.placed().iter().zip(CHAPTERS) {
        canvas.label(name, placed.x, placed.y, art::LABEL);
    }
    draw_head(canvas, marker, is_left, clock);
    draw_tally(canvas, spots);
}

fn draw_spot(canvas: &mut Canvas, number: usize, spot: &MapSpot) {
    let (x, y) = place(number);
    let growth = if spot.awards.won { 2 + u32::from(spot.awards.par) } else { spot.open.into() };
    canvas.centred(art::KNOT.frame(growth), x, y, Style::new());
    if growth > 0 {
        digits::draw(canvas, DIGIT, number as u32 + 1, (x, y), Colour::INK);
    }
}

/// It runs from knot to knot, and comes to rest on the outer side of the one that is chosen.
fn draw_head(canvas: &mut Canvas, marker: MapMarker, is_left: bool, clock: u32) {
    let leg = (marker.at / LEG) as usize;
    let (from, to) = (place(leg), place(leg + 1));
    let along = |from, to| between(from, to, marker.at % LEG, LEG);
    let way_left = (marker.chosen as i32 * LEG - marker.at).abs();
    let aside = between(if is_left { -HEAD_OFFSET.0 } else { HEAD_OFFSET.0 }, 0, way_left, LEG);
    let head = art::HEAD.frame((clock % BLINK_PERIOD >= BLINK_PERIOD - BLINK_TICKS).into());
    canvas.centred(head, along(from.0, to.0) + aside, along(from.1, to.1) + HEAD_OFFSET.1, Style::new());
}

fn draw_tally(canvas: &mut Canvas, spots: &[MapSpot]) {
    let earned: usize = spots.iter().map(|spot| usize::from(spot.awards.won) + usize::from(spot.awards.par)).sum();
    let tally = format!("{earned}/{}", spots.len() * 2);
    if let [plate, butterfly, words] = art::TALLY.placed() {
        canvas.centred(plate.sprite, plate.x, plate.y, Style::new());
        canvas.centred(award(true), butterfly.x, butterfly.y, Style::new());
        canvas.text(&tally, words.x - text_width(&tally) / 2, words.y, art::LABEL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLES: usize = 40;
    const A_CHAPTER: usize = PUZZLES / CHAPTERS.len();
    const ABOVE_THE_PLAQUE: Rect = Rect::new(0, 0, 320, 146);

    #[test]
    fn every_puzzle_has_a_spot_of_its_own_on_the_screen() {
        assert_eq!(art::PUZZLES.placed().len(), PUZZLES);
        let areas = Vec::from_iter((0..PUZZLES).map(spot_area));
        for (number, &area) in areas.iter().enumerate() {
            assert!(area.w >= 20 && area.h >= 20, "puzzle {}", number + 1);
            assert_eq!(area.intersection(ABOVE_THE_PLAQUE), Some(area), "puzzle {}", number + 1);
            assert!(!areas[..number].iter().any(|other| other.overlaps(area)), "puzzle {}", number + 1);
        }
    }

    /// Down chooses the next puzzle, wherever that is.
    #[test]
    fn each_chapter_runs_down_the_screen() {
        for number in (1..PUZZLES).filter(|number| number % A_CHAPTER != 0) {
            assert!(place(number).1 > place(number - 1).1, "puzzle {}", number + 1);
        }
    }
}

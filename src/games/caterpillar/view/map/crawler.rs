//! The caterpillar on the map. It stands on a garden's stone, so that it hides no number.

use super::route::{PIXEL, ROUTE};
use crate::assets::sprites::map as art;
use crate::console::map_marker::MapMarker;
use crate::console::{Canvas, Style};

/// How far above the path its middle is.
const LIFT: i32 = 13;
/// The path is looked along this far each way, to tell whether it faces left or right.
const GLANCE: i32 = 14 * PIXEL;

pub fn draw(canvas: &mut Canvas, marker: MapMarker, clock: u32) {
    let (distance, glance) = (ROUTE.distance(marker.at), GLANCE * marker.facing.signum());
    let faces_left = ROUTE.place(distance + glance).0 < ROUTE.place(distance - glance).0;
    let (x, y) = ROUTE.place(distance);
    let sprite = art::CRAWLER.frame(clock / if marker.has_arrived() { 24 } else { 10 });
    canvas.centred(sprite, x, y - LIFT, Style::new().flip_x(faces_left));
}

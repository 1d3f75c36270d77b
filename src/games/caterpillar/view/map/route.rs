//! Places along the map's path. A distance is measured from the gate, in sixteenths of a pixel.

use crate::assets::sprites::map as art;
use crate::console::map_marker::LEG;
use crate::console::motion::between;
use crate::console::{Baked, Point};

pub const PIXEL: i32 = 16;

pub static ROUTE: Baked<Route> = Baked::new(Route::new);

pub struct Route {
    /// Every bend and garden, with its distance.
    points: Vec<(Point, i32)>,
    gardens: Vec<(Point, i32)>,
}

impl Route {
    fn new() -> Route {
        let mut route = Route { points: Vec::new(), gardens: Vec::new() };
        for placed in art::PATH.placed() {
            let here = (placed.x, placed.y);
            let (last, so_far) = route.points.last().copied().unwrap_or((here, 0));
            let (right, down) = ((here.0 - last.0) * PIXEL, (here.1 - last.1) * PIXEL);
            let point = (here, so_far + (right * right + down * down).isqrt());
            route.points.push(point);
            if placed.flat {
                route.gardens.push(point);
            }
        }
        route
    }

    pub fn garden(&self, number: usize) -> Point {
        self.gardens.get(number).map_or((0, 0), |&(place, _)| place)
    }

    /// The distance of a marker, which counts in legs between gardens.
    pub fn distance(&self, at: i32) -> i32 {
        let of_garden = |number: i32| self.gardens.get(number as usize).map_or(0, |&(_, distance)| distance);
        between(of_garden(at / LEG), of_garden(at / LEG + 1), at % LEG, LEG)
    }

    /// It stops at both ends.
    pub fn place(&self, distance: i32) -> Point {
        for pair in self.points.windows(2) {
            let [(from, start), (to, end)] = [pair[0], pair[1]];
            if distance <= end {
                let along = |from, to| between(from, to, distance - start, end - start);
                return (along(from.0, to.0), along(from.1, to.1));
            }
        }
        self.points.last().map_or((0, 0), |&(place, _)| place)
    }
}

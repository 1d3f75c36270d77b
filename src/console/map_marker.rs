//! The player's piece on a campaign's map, which travels along the path to the level that is chosen.

/// The distance from one level to the next.
pub const LEG: i32 = 256;
/// How many ticks it takes to turn half way round.
pub const TURN: i32 = 6;

/// A leg takes at most a third of a second, and a long way is hurried.
const LEAST_STEP: i32 = 13;
const HURRY: i32 = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct MapMarker {
    pub chosen: usize,
    /// How far along the path it is.
    pub at: i32,
    /// From `TURN`, toward the last level, to `-TURN`.
    pub facing: i32,
}

impl MapMarker {
    pub fn on(level: usize) -> MapMarker {
        MapMarker { chosen: level, at: level as i32 * LEG, facing: TURN }
    }

    fn way_left(self) -> i32 {
        self.chosen as i32 * LEG - self.at
    }

    pub fn has_arrived(self) -> bool {
        self.way_left() == 0
    }

    pub fn tick(&mut self) {
        let way = self.way_left();
        let step = (way.abs() / HURRY).max(LEAST_STEP);
        self.at += way.clamp(-step, step);
        self.facing = (self.facing + way.signum()).clamp(-TURN, TURN);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_crosses_a_whole_map_within_a_second_and_stops_there_facing_the_way_that_it_came() {
        let mut marker = MapMarker { chosen: 0, ..MapMarker::on(23) };
        marker.tick();
        assert!(!marker.has_arrived());
        (1..60).for_each(|_| marker.tick());
        assert_eq!(marker, MapMarker { facing: -TURN, ..MapMarker::on(0) });
    }
}

//! The daily knots in `knots/daily.txt` meet the criteria, get harder through each week, and never change.

use std::collections::HashSet;

use super::built_in::{faults, map_of};
use super::criteria::{Brief, MOST_POSITIONS, places_of};
use super::survey::{Survey, shape};
use super::*;
use crate::assets::KNOTS;

const STOCK: &str = include_str!("../../../../../knots/daily.txt");
const RELEASED_DAYS: usize = 742;

struct Daily {
    par: usize,
    place: &'static str,
    /// The rows are parted by spaces.
    map: String,
    knot: Knot,
}

impl Daily {
    fn survey(&self) -> Survey<'_> {
        Survey::new(&self.knot, MOST_POSITIONS).unwrap()
    }
}

fn lines() -> impl Iterator<Item = &'static str> {
    STOCK.lines().skip_while(|line| line.starts_with("; "))
}

fn stock() -> Vec<Daily> {
    let read = |line: &'static str| {
        let [par, place, rows] = Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
        let map = rows.replace('/', " ");
        Daily { par: par.parse().unwrap(), place, knot: knot(&map), map }
    };
    lines().map(read).collect()
}

/// The map, turned clockwise by a quarter.
fn turned(rows: &[String]) -> Vec<String> {
    let column = |x| rows.iter().rev().map(|row| char::from(row.as_bytes()[x])).collect();
    (0..rows[0].len()).map(column).collect()
}

/// The same for every way of turning or mirroring the map. Which way a flap faces is left out.
fn room(map: &str) -> Vec<String> {
    let rows = Vec::from_iter(map.split_whitespace().map(|row| row.replace(['E', 'S', 'W'], "N")));
    let turns = std::iter::successors(Some(rows), |rows| Some(turned(rows))).take(4);
    turns.flat_map(|rows| [rows.iter().rev().cloned().collect(), rows]).min().unwrap()
}

#[test]
fn a_date_keeps_its_knot() {
    let released = Vec::from_iter(lines().take(RELEASED_DAYS));
    assert_eq!(released.len(), RELEASED_DAYS);
    assert_eq!(crc32fast::hash(released.join("\n").as_bytes()), 0x2ab9_efbd, "a released line may never change");
}

#[test]
fn every_knot_meets_every_criterion() {
    for Daily { place, map, .. } in stock() {
        assert_eq!(faults(&map, Brief::daily(place)), [""; 0], "{map}");
    }
}

#[test]
fn each_par_is_the_fewest_steps_by_one_route_and_half_are_14_or_more() {
    let stock = stock();
    for daily in &stock {
        let survey = daily.survey();
        assert_eq!((survey.fewest(), survey.ties()), (Some(daily.par), 0), "{}", daily.map);
    }
    assert!(2 * stock.iter().filter(|daily| daily.par >= 14).count() >= stock.len());
}

#[test]
fn every_week_gets_harder_from_a_short_knot_of_one_element_to_two_that_mix() {
    for week in stock().chunks(7) {
        let [monday, .., saturday, sunday] = week else { panic!("the last week is not whole") };
        let difficulties = Vec::from_iter(week.iter().map(|daily| daily.survey().difficulty()));
        assert!(week.len() == 7 && difficulties.is_sorted_by(|a, b| a < b), "{}: {difficulties:?}", monday.map);
        assert!(monday.par <= 12, "{}", monday.map);
        assert_eq!([monday, saturday, sunday].map(|daily| places_of(&daily.map).len()), [1, 2, 2], "{}", monday.map);
    }
}

#[test]
fn a_wrong_turn_loses_for_good_with_no_dead_end_in_sight() {
    let wrong_turns = |map| Survey::new(&knot(map), MOST_POSITIONS).unwrap().wrong_turns();
    assert_eq!(wrong_turns("1@X #.# #.# #.#"), 0);
    assert_eq!(wrong_turns("1@X #.# #.# #.# #.#"), 1);
    assert_eq!(wrong_turns("1@X ..# ..#"), 0);
}

#[test]
fn the_place_is_that_of_the_latest_element_and_changes_every_day() {
    let stock = stock();
    for daily in &stock {
        assert_eq!(places_of(&daily.map).last(), Some(&daily.place), "{}", daily.map);
    }
    assert!(stock.windows(2).all(|pair| pair[0].place != pair[1].place));
}

#[test]
fn each_map_has_one_wall_all_round() {
    for Daily { map, .. } in stock() {
        let mut rows = Vec::from_iter(map.split(' ').map(String::from));
        assert!(rows.iter().all(|row| row.len() == rows[0].len()), "{map}");
        for _ in Direction::ALL {
            assert_eq!([0, 1].map(|y| rows[y].chars().all(|symbol| symbol == '#')), [true, false], "{map}");
            rows = turned(&rows);
        }
    }
}

#[test]
fn no_room_or_win_comes_twice_or_is_built_in_however_it_is_turned() {
    let (mut rooms, mut wins) = (HashSet::new(), HashSet::new());
    let built_in = KNOTS.iter().map(|(_, text)| map_of(text).to_string());
    for map in built_in.chain(stock().into_iter().map(|daily| daily.map)) {
        let route = Survey::new(&knot(&map), MOST_POSITIONS).unwrap().route();
        assert!(rooms.insert(room(&map)) && wins.insert(shape(&route)), "{map}");
    }
}

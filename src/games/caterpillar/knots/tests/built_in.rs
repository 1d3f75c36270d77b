//! The knots in `knots/` meet the criteria, and the criteria can fail.

use std::collections::HashSet;

use super::criteria::{Brief, MOST_POSITIONS, faults_of_parts, faults_of_play};
use super::survey::{Survey, shape};
use super::*;
use crate::assets::{GARDENS, KNOTS};
use crate::console::font::text_width;
use crate::games::caterpillar::file::{KnotFile, read_knot};
use crate::games::caterpillar::knots::place::PLACES;

const CHAPTER: usize = 8;
/// What each chapter's two teaching knots must show, and what all of its knots have at least one of.
const ELEMENTS: [(&str, &str); 5] = [("gNESW", "g"), ("_=", "="), ("Pw", "P"), ("L", "L"), ("d", "d")];

fn files() -> Vec<KnotFile> {
    KNOTS.iter().map(|(key, text)| read_knot(text.as_bytes()).unwrap_or_else(|flaw| panic!("{key}: {flaw}"))).collect()
}

pub(super) fn map_of(text: &str) -> &str {
    text.split("\"\"\"").nth(1).unwrap()
}

pub(super) fn faults(map: &str, brief: Brief) -> Vec<String> {
    let (rows, knot) = (Vec::from_iter(map.split_whitespace().map(String::from)), knot(map));
    let Some(survey) = Survey::new(&knot, MOST_POSITIONS) else { return vec!["it has too many positions".into()] };
    let of_parts = survey.fewest().map(|fewest| faults_of_parts::<Knot>(&rows, fewest, brief, MOST_POSITIONS));
    [faults_of_play(&survey, brief), of_parts.unwrap_or_default()].concat()
}

#[test]
fn every_knot_meets_every_criterion() {
    for (number, (key, text)) in KNOTS.iter().enumerate() {
        let decoys = usize::from(text.contains("\n# Decoy: "));
        let brief = Brief { teaches: number % CHAPTER < 2, about_the_body: number < CHAPTER, decoys };
        assert_eq!(faults(map_of(text), brief), [""; 0], "{key}");
    }
}

#[test]
fn each_criterion_refuses_a_room_that_breaks_it() {
    let (plain, good) = (Brief::default(), "g@1## =.2.. XL3._ #...#");
    assert_eq!(faults(good, plain), [""; 0]);
    for (map, brief, fault) in [
        ("1@g.X", plain, "fewest steps are Some(3)"),
        ("1@g#X", plain, "fewest steps are None"),
        ("4321@..... .......... ....P..... .......... .......... .........X", plain, "too many positions"),
        ("1@g......X", plain, "plans its quickest bite wins"),
        ("1@g......X", plain, "steps toward the nearest cabbage wins"),
        ("1@g......X", plain, "random steps win"),
        ("1@g......X", plain, "column 3, row 1 makes no difference"),
        ("1@g......X", Brief { about_the_body: true, ..plain }, "over its own body"),
        ("1@...L...X", plain, "without its leaves"),
        ("1@.......X d#######P#", plain, "without its drops"),
        ("1@.......X d#######P#", plain, "without its pots"),
        ("1@...E...X", plain, "without its flaps"),
        ("1@..._=..X", plain, "without its gates"),
        ("1@...w...X", plain, "without its water"),
        (good, Brief { teaches: true, ..plain }, "too many to teach by"),
        (good, Brief { teaches: true, ..plain }, "can go unnoticed for 16 steps"),
        (good, Brief { decoys: 1, ..plain }, "decoy makes a difference"),
    ] {
        assert!(faults(map, brief).iter().any(|found| found.contains(fault)), "{map}: {fault}");
    }
}

#[test]
fn each_par_is_the_fewest_steps_and_half_are_14_or_more() {
    let files = files();
    for file in &files {
        let fewest = Survey::new(&file.knot, MOST_POSITIONS).unwrap().fewest();
        assert_eq!(file.par.map(|par| par as usize), fewest, "{}", file.title.name);
    }
    assert!(2 * files.iter().filter(|file| file.par >= Some(14)).count() >= files.len());
}

#[test]
fn each_chapter_has_its_place_and_element_and_nothing_comes_before_it_is_taught() {
    assert_eq!(KNOTS.len(), CHAPTER * PLACES.len());
    let mut taught = String::from("#.X@123456789");
    for (number, (file, (key, text))) in files().iter().zip(KNOTS).enumerate() {
        let ((new, own), map) = (ELEMENTS[number / CHAPTER], map_of(text));
        assert!(file.place == PLACES[number / CHAPTER].1 && map.contains(own), "{key}");
        if number % CHAPTER < 2 {
            taught.extend(new.chars().filter(|&symbol| map.contains(symbol)));
        }
        if taught.contains(['N', 'E', 'S', 'W']) {
            taught += "NESW";
        }
        assert!(map.split_whitespace().flat_map(str::chars).all(|symbol| taught.contains(symbol)), "{key}");
    }
}

#[test]
fn no_two_have_one_idea_name_key_or_win_however_it_is_turned() {
    let (mut seen, mut wins) =
        (HashSet::<String>::from_iter(GARDENS.iter().map(|(key, _)| key.to_string())), HashSet::new());
    for (file, (key, text)) in files().iter().zip(KNOTS) {
        let idea =
            text.lines().next().and_then(|line| line.strip_prefix("# Idea: ")).unwrap_or_else(|| panic!("{key}"));
        assert!([key, idea, &file.title.name, &file.hint].iter().all(|&words| seen.insert(words.into())), "{key}");
        assert!(text_width(&file.hint) <= 312, "the hint of {key} needs two lines");
        let route = Survey::new(&file.knot, MOST_POSITIONS).unwrap().route();
        assert!(wins.insert(shape(&route)), "{key}");
    }
}

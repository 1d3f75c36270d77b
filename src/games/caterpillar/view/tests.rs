//! What must hold of any garden's picture.

use proptest::prelude::*;

use super::geometry::{CELL, centre, corner};
use super::plan::Plan;
use super::setting::{CAMPAIGN_STAGES, Setting};
use super::{Effects, SceneryCache, draw_solo, props};
use crate::assets::GARDENS;
use crate::console::{Canvas, Rect, Rng, Screen};
use crate::games::caterpillar::file;
use crate::games::caterpillar::rules::garden::{Garden, SEASONS};
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::player::Player;
use crate::games::caterpillar::rules::state::GardenState;
use crate::testing::{luminance, seeded};

fn campaign(number: usize) -> Garden {
    file::read(GARDENS[number].1.as_bytes()).unwrap().garden
}

/// Two seconds in, so that night has fallen.
fn player_in(number: usize) -> Player {
    let mut player = Player::new(GardenState::new(campaign(number).into(), &mut Rng::new(0)));
    player.ticks = 120;
    player
}

fn picture(player: &Player, number: usize) -> Vec<[u8; 4]> {
    let mut canvas = Canvas::new(Screen::WIDE);
    draw_solo(&mut canvas, player, &Effects::default(), &SceneryCache::new(Setting::Campaign(number)));
    canvas.to_rgba().as_chunks().0.to_vec()
}

/// CIE L*.
fn lightness(rgba: [u8; 4]) -> f64 {
    116.0 * luminance(rgba).cbrt() - 16.0
}

fn pixels_of(picture: &[[u8; 4]], cell: Cell) -> Vec<[u8; 4]> {
    let (x, y) = corner(cell);
    (y..y + CELL).flat_map(|y| (x..x + CELL).map(move |x| picture[(y * 320 + x) as usize])).collect()
}

#[test]
fn gardens_are_sunlit_and_even_the_night_is_not_dark() {
    for number in 0..GARDENS.len() {
        let mut values = Vec::from_iter(picture(&player_in(number), number).into_iter().map(lightness));
        values.sort_by(f64::total_cmp);
        let (median, least) = (values[values.len() / 2], if number < 18 { 62.0 } else { 50.0 });
        assert!(median >= least, "garden {} has a median L* of {median}", number + 1);
    }
}

#[test]
fn every_cabbage_stands_out_from_its_ground_in_greyscale() {
    for number in 0..GARDENS.len() {
        let mut player = Player { ticks: 0, ..player_in(number) };
        let planted = picture(&player, number);
        let cabbages = std::mem::take(&mut player.state.cabbages);
        let bare = picture(&player, number);
        for cabbage in cabbages {
            let pairs = pixels_of(&planted, cabbage.cell).into_iter().zip(pixels_of(&bare, cabbage.cell));
            let distinct = pairs.filter(|&(with, without)| (lightness(with) - lightness(without)).abs() > 15.0).count();
            assert!(distinct >= 33, "{cabbage:?} in garden {} has {distinct} distinct pixels", number + 1);
        }
    }
}

#[test]
fn at_night_poison_shows_only_in_the_light() {
    let number = (0..GARDENS.len()).find(|&number| campaign(number).night).unwrap();
    let mut player = player_in(number);
    let planted = picture(&player, number);
    let poisons = Vec::from_iter(player.state.cabbages.extract_if(.., |cabbage| !cabbage.variety.is_good()));
    let bare = picture(&player, number);
    let shows = |cell| pixels_of(&planted, cell) != pixels_of(&bare, cell);
    let [by_a_lamp, in_the_dark] = [Cell(19, 12), Cell(28, 11)];
    assert!([by_a_lamp, in_the_dark].iter().all(|&cell| poisons.iter().any(|poison| poison.cell == cell)));
    assert_eq!([by_a_lamp, in_the_dark].map(shows), [true, false]);
    // The edge of a light cuts none of them.
    let changed = |cell| pixels_of(&planted, cell).iter().zip(pixels_of(&bare, cell)).filter(|(a, b)| *a != b).count();
    assert!(poisons.iter().all(|poison| !(1..50).contains(&changed(poison.cell))));
}

#[test]
fn at_night_a_parcel_looks_deadly_though_the_one_before_it_is_in_the_dark() {
    let number = (0..GARDENS.len()).find(|&number| campaign(number).night).unwrap();
    let second_parcel = |map: String| {
        let garden = file::read(map.replace("x......*", "x.....2*").as_bytes()).unwrap().garden;
        let mut player = Player::new(GardenState::new(garden.into(), &mut Rng::new(0)));
        player.ticks = 120;
        pixels_of(&picture(&player, number), Cell(24, 5))
    };
    let map = GARDENS[number].1;
    let [first_lit, first_dark] = [("#..*.", "#..*1"), ("g..x.#", "g..1.#")].map(|(from, to)| map.replace(from, to));
    assert_ne!(second_parcel(first_lit.clone()), second_parcel(map.into()));
    assert_eq!(second_parcel(first_dark), second_parcel(first_lit));
}

#[test]
fn each_garden_of_the_campaign_shows_its_whole_stage_and_has_a_landmark_of_its_own() {
    assert_eq!(CAMPAIGN_STAGES.len(), GARDENS.len());
    for (number, stage) in CAMPAIGN_STAGES.into_iter().enumerate() {
        let shown = props::choose(stage, &Plan::new(&campaign(number)), None);
        let left_out = stage.placed().iter().filter(|prop| !shown.contains(prop)).map(|prop| (prop.x, prop.y));
        assert_eq!(Vec::from_iter(left_out), [], "props would hide play in garden {}", number + 1);
        let landmark = stage.placed()[0].sprite;
        let homes = CAMPAIGN_STAGES.iter().filter(|other| other.placed().iter().any(|prop| prop.sprite == landmark));
        assert_eq!(homes.count(), 1, "garden {} shares its landmark", number + 1);
    }
}

proptest! {
    #![proptest_config(seeded(40))]
    #[test]
    fn any_bed_gets_props_and_none_hides_its_ground_or_its_lane(
        (left, top, width, height) in (4..12i8, 2..8i8, 4..18i8, 3..7i8),
        season in 0..4usize,
        is_open_along_the_top: bool,
    ) {
        let gate = Cell(left, top + 1);
        let gaps = (left + 1..left + width).filter(|_| is_open_along_the_top).map(|x| Cell(x, top));
        let gates = Vec::from_iter(gaps.chain([gate]));
        let terrain = Garden::bed(Cell(left, top), Cell(left + width, top + height), &gates);
        let mut garden = Garden::new(terrain, Cell(3, gate.1), Direction::Right);
        garden.season = Some(SEASONS[season].1);
        let plan = Plan::new(&garden);
        let chosen = props::choose(Setting::Anywhere.stage(&garden), &plan, Setting::Anywhere.taste(&plan));
        prop_assert!(chosen.len() >= 8);

        let mut canvas = Canvas::new(Screen::WIDE);
        let blank = canvas.indices()[0];
        for prop in &chosen {
            for pose in props::POSES {
                props::draw(&mut canvas, prop, pose);
            }
        }
        let is_play = |&cell: &Cell| garden.is_open(cell) && (!garden.is_outside(cell) || (cell.1 == gate.1 && cell.0 < left));
        for (x, y) in Cell::all().filter(is_play).map(centre) {
            let middle = Rect::around(x, y, 4, 4);
            for y in middle.y..middle.bottom() {
                let row = &canvas.indices()[(y * 320 + middle.x) as usize..][..4];
                prop_assert_eq!(row, [blank; 4]);
            }
        }
    }
}

#[test]
fn soil_shows_all_round_a_cabbage_that_grows_amid_ice() {
    let garden = campaign(20);
    let ice = Plan::new(&garden).ice;
    assert!(ice.contains(centre(Cell(20, 3))));
    for (x, y) in garden.planted.iter().map(|cabbage| centre(cabbage.cell)) {
        assert!(
            Direction::ALL
                .map(Direction::offset)
                .iter()
                .all(|(right, down)| !ice.contains((x + 8 * right, y + 8 * down)))
        );
    }
}

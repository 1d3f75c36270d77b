mod beginners;
mod bots;
mod campaign;
mod counts;
mod duel;
mod obstacles;
mod seasons;

use std::sync::Arc;

use proptest::prelude::*;

use super::rules::cabbage::{Cabbage, Variety};
use super::rules::cell_set::CellSet;
use super::rules::event::{Event, Hazard};
use super::rules::garden::Garden;
use super::rules::grid::Direction::{self, *};
use super::rules::grid::{Cell, Grid, Pose};
use super::rules::player::{Finish, Player};
use super::rules::state::GardenState;
use super::rules::terrain::{SYMBOLS, Terrain};
use super::solo::SoloGame;
use super::{file, help};
use crate::assets::sounds::caterpillar as sounds;
use crate::console::{Button, Cues, Game, Input, Outcome, Rect, Rng, Rumble, Setup};
use crate::testing::seeded;
use bots::start;

/// A garden drawn at the field's top left, with `>` for a head that faces right.
fn game(map: &[&str]) -> SoloGame {
    let (mut terrain, mut head, mut cabbages) = (Grid::filled(Terrain::Outside), Cell(0, 0), Vec::new());
    for (row, y) in map.iter().zip(0..) {
        for (symbol, cell) in row.chars().zip((0..).map(|x| Cell(x, y))) {
            let plain = if symbol == '>' { Terrain::Outside } else { Terrain::Soil };
            terrain[cell] = SYMBOLS.iter().find(|known| known.0 == symbol).map_or(plain, |known| known.1);
            head = if symbol == '>' { cell } else { head };
            cabbages.extend(Cabbage::from_symbol(cell, symbol));
        }
    }
    let state = GardenState::new(Arc::new(Garden::new(terrain, head, Right)), &mut Rng::new(0));
    start(GardenState { cabbages, ..state })
}

/// One row of cabbages ahead of the head, and another far away so that the garden is not clear.
fn row(ahead: &str) -> SoloGame {
    game(&["g", "", "", "", &format!(",,,>{ahead}")])
}

impl SoloGame {
    /// The headings of the next steps.
    fn steps(&mut self, count: u32) -> Vec<Direction> {
        let mut headings = Vec::new();
        while headings.len() < count as usize && self.player.finish.is_none() {
            let before = self.player.state.steps;
            self.idle();
            headings.extend((self.player.state.steps > before).then_some(self.player.state.caterpillar.heading));
        }
        headings
    }

    fn walk(&mut self, turns: &[Direction]) {
        for &turn in turns {
            self.press(turn);
            self.steps(1);
        }
    }

    fn after(mut self, steps: u32, presses: &[Direction]) -> SoloGame {
        self.steps(steps);
        presses.iter().for_each(|&direction| self.press(direction));
        self
    }
}

#[test]
fn it_takes_seven_steps_a_second() {
    let mut game = row("");
    (0..180).for_each(|_| game.idle());
    assert_eq!(game.player.state.steps, 21);
}

#[test]
fn two_quick_turns_make_a_u_turn_and_needless_presses_are_dropped() {
    assert_eq!(row("").after(0, &[Up, Left]).steps(3), [Up, Left, Left]);
    assert_eq!(row("").after(0, &[Left, Right, Up, Down, Up, Right, Down]).steps(3), [Up, Right, Right]);
}

#[test]
fn opposite_presses_in_one_tick_make_one_turn() {
    let mut game = row("");
    game.tick(Input::pressing(&[Button::Up, Button::Down, Button::Left]), &mut Cues::default());
    assert_eq!(game.steps(2), [Down, Down]);
}

const GATE_BELOW: &[&str] = &["g", ",,,>", "######.###", "#........#", "#........#", "##########"];

#[test]
fn a_turn_into_the_fence_is_tried_once_more() {
    assert_eq!(game(GATE_BELOW).after(2, &[Down]).steps(2), [Right, Down]);
    assert_eq!(game(GATE_BELOW).after(1, &[Down]).steps(4), [Right; 4]);
    assert_eq!(game(GATE_BELOW).after(2, &[Down]).after(1, &[Up]).steps(1), [Up]);
}

#[test]
fn a_turn_queued_behind_a_blocked_one_never_reverses() {
    assert_eq!(game(GATE_BELOW).after(0, &[Down, Left]).steps(4), [Right; 4]);
}

#[test]
fn at_a_wall_it_takes_the_safe_side_and_then_the_roomier() {
    assert_eq!(game(&["g", ",,,,x", ",,,>,#"]).steps(2), [Right, Down]);
    assert_eq!(game(&["g", "", ",,,>,#", ",,,,x"]).steps(2), [Right, Up]);
    assert_eq!(game(&["g#...#", "##...#", ",,,>,#"]).steps(2), [Right, Down]);
    assert_eq!(game(&["g", "", "", ",,,>,#", "##...#", "##...#", "######"]).steps(2), [Right, Up]);
}

#[test]
fn a_good_cabbage_scores_and_grows_the_tail() {
    let game = row("g").after(2, &[]);
    assert_eq!((game.score(), game.player.state.caterpillar.body.len()), (10, 6));
    assert_eq!(game.player.state.caterpillar.body.back(), Some(&Cell(0, 4)));
}

#[test]
fn poison_kills_after_a_flinch_in_which_a_turn_saves() {
    let mut game = row("x");
    (0..12).for_each(|_| game.idle());
    assert_eq!((game.player.state.steps, game.player.finish), (0, None));
    assert_eq!(game.clone().after(0, &[Up]).player.state.caterpillar.head(), Cell(3, 3));
    game.idle();
    assert_eq!(game.ending().map(|ending| (ending.outcome, ending.title)), Some((Outcome::Lost, "Poisoned!".into())));
}

#[test]
fn the_cell_that_the_tail_leaves_is_free_unless_it_is_growing() {
    let mut game = row("");
    game.walk(&[Up, Left, Down, Right, Up, Left]);
    assert_eq!(game.player.finish, None);
    game.player.state.caterpillar.growing = 1;
    game.walk(&[Down]);
    assert_eq!(game.player.finish, Some(Finish::Killed(Hazard::OwnBody)));
}

#[test]
fn it_wins_when_the_garden_is_clear_and_the_last_segment_is_past_the_entrance() {
    let mut game = game(&[",,,,###", ",,,>.g.", ",,,,###"]).after(9, &[]);
    assert_eq!(game.player.state.caterpillar.body.back(), Some(&Cell(7, 1)));
    assert_eq!((game.player.state.steps, game.ending().unwrap().outcome), (9, Outcome::Won));
    assert_eq!(game.score(), 10 + 6 * 10 + 89 * 20);
    game.press(Up);
    assert_eq!(game.player.state.steps, 9);
}

#[test]
fn an_invincible_caterpillar_spits_out_poison_and_crawls_over_itself() {
    let mut game = row("ggx");
    for (tick, turn) in
        (0..90).map(|tick| (tick, [(30, Up), (38, Left), (46, Down)].into_iter().find(|turn| turn.0 == tick)))
    {
        let input = Input::pressing(&Vec::from_iter(turn.map(|(_, turn)| turn.button())));
        game.tick(Input { invincible: true, ..input }, &mut Cues::default());
        assert_eq!(game.player.finish, None, "tick {tick}");
    }
    assert_eq!(
        (game.score(), game.player.state.cabbages.len(), game.player.state.caterpillar.head()),
        (30, 1, Cell(5, 8))
    );
}

#[test]
fn leaving_early_wins_nothing() {
    let game = row("...").after(12, &[]);
    assert_eq!((game.score(), game.player.finish), (0, None));
}

#[test]
fn quick_bites_build_a_multiplier_and_a_gap_ends_it() {
    assert_eq!(row("gg.....g......g").after(15, &[]).score(), 10 + 20 + 30 + 10);
}

#[test]
fn a_trip_doubles_points_warps_the_music_and_fades() {
    let mut game = row("pg").after(2, &[]);
    assert_eq!((game.score(), game.backing().warp), (25 + 2 * 2 * 10, 255));
    assert!(game.notice().is_some());
    (0..300).for_each(|_| game.idle());
    assert!((1..200).contains(&game.backing().warp));
    (0..60).for_each(|_| game.idle());
    assert_eq!((game.player.is_tripping(), game.backing().warp), (false, 0));
}

#[test]
fn the_music_rises_with_a_combo_and_on_the_way_out_and_outlives_a_death() {
    use crate::console::Intensity::{Calm, Lively, Steady, Urgent};
    let after = |steps| row("ggggg........x").after(steps, &[]).backing();
    assert_eq!([1, 2, 5, 12, 14].map(|steps| after(steps).intensity), [Steady, Lively, Urgent, Steady, Calm]);
    assert!(after(14).tune.is_some() && after(14).tune == after(1).tune);
    assert_eq!(game(&[",,,>g..."]).after(2, &[]).backing().intensity, Urgent);
}

#[test]
fn bites_and_deaths_are_heard_and_felt() {
    for (ahead, sound, rumble) in [("g", &sounds::BITE, Rumble::Tap), ("x", &sounds::POISONED, Rumble::Thud)] {
        let (mut game, mut cues) = (row(ahead), Cues::default());
        (0..14).for_each(|_| game.tick(Input::default(), &mut cues));
        assert!(cues.holds(sound) && cues.rumble == Some(rumble));
    }
}

#[test]
fn the_rules_report_what_happens_in_order() {
    let (mut player, mut events) = (game(&[",,,>gx"]).player, Vec::new());
    for _ in 0..30 {
        player.tick(Input::default(), &mut events);
    }
    let ate = Event::Ate { cabbage: Cabbage::new(Cell(4, 0), Variety::Good), points: 10, multiplier: 1 };
    assert_eq!(events, [ate, Event::Cleared, Event::Flinched, Event::Died(Hazard::Cabbage(Variety::Poison))]);
}

#[test]
fn no_poison_leaves_a_pocket_with_one_way_in() {
    // In the first four, two poisons could shut off a corner that only a newly hatched caterpillar can turn in.
    for seed in [24, 155, 190, 234].into_iter().chain(0..20) {
        let GardenState { garden, cabbages, .. } = Player::classic(seed).state;
        let mut safe: CellSet = garden.cells_of(Terrain::Soil).collect();
        safe.remove(garden.entrances[0]);
        for poison in cabbages.iter().filter(|cabbage| !cabbage.is_good()) {
            safe.remove(poison.cell);
        }
        let soil: Vec<Cell> = Cell::all().filter(|&cell| safe.contains(cell)).collect();
        for &neck in &soil {
            let start = if neck == soil[0] { soil[1] } else { soil[0] };
            let mut rest = safe;
            rest.remove(neck);
            assert_eq!(rest.flood_fill(start).count() as usize, soil.len() - 1, "seed {seed}, {neck:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn scattering_is_fair_however_crowded(seed: u64, crowded: bool) {
        let mut rng = Rng::new(seed);
        let mut garden = Garden::classic(&mut rng);
        garden.scatter.iter_mut().for_each(|(_, count)| *count *= if crowded { 100 } else { 1 });
        let GardenState { garden, cabbages, caterpillar, .. } = GardenState::new(Arc::new(garden), &mut rng);
        prop_assert!(crowded || cabbages.len() == 38);
        let safe = |cell| garden.is_open(cell) && !cabbages.iter().any(|other| other.cell == cell && !other.variety.is_good());
        let reachable = CellSet::from_iter(Cell::all().filter(|&cell| safe(cell))).flood_fill(garden.start.cell);
        for (at, &Cabbage { cell, variety, .. }) in cabbages.iter().enumerate() {
            prop_assert_eq!(garden.terrain(cell), Terrain::Soil);
            prop_assert!(!caterpillar.body.contains(&cell) && cabbages[..at].iter().all(|other| other.cell != cell));
            prop_assert!(cell != garden.entrances[0] && !garden.entrances[0].ring().contains(&cell));
            if variety.is_good() {
                prop_assert!(reachable.contains(cell) && cell.neighbours().into_iter().filter(|&way| safe(way)).count() >= 2);
            } else {
                prop_assert_ne!(cell.1, garden.start.cell.1);
            }
        }
    }

    #[test]
    fn no_buttons_break_the_body_or_take_it_through_the_fence(seed: u64) {
        let mut rng = Rng::new(seed);
        let mut game = start(GardenState::new(Arc::new(Garden::classic(&mut rng)), &mut rng));
        for _ in 0..1500 {
            match Direction::ALL.get(rng.range(0, 12) as usize) {
                Some(&direction) => game.press(direction),
                None => game.idle(),
            }
            let body = Vec::from(game.player.state.caterpillar.body.clone());
            prop_assert!(body.iter().all(|&cell| game.player.state.garden.is_open(cell)));
            prop_assert!(body.windows(2).all(|pair| pair[0].neighbours().contains(&pair[1])));
            prop_assert_ne!(body[0], body[2]);
        }
    }
}

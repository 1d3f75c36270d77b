//! Proofs of the campaign and the daily gardens, and how bots fare in them.

use std::collections::HashSet;

use jiff::civil::date;

use super::*;
use crate::assets::GARDENS;
use crate::console::Buttons;
use crate::games::caterpillar::check::PROOF_WIDTH;
use crate::games::caterpillar::levels::CAMPAIGN;
use crate::games::caterpillar::solver::{Search, SearchResult, suggested_par};

fn start_of(garden: Garden) -> GardenState {
    GardenState::new(Arc::new(garden), &mut Rng::new(0))
}

fn campaign() -> impl Iterator<Item = (&'static str, GardenState)> {
    GARDENS.iter().map(|&(key, text)| {
        (key, start_of(file::read(text.as_bytes()).unwrap_or_else(|flaw| panic!("{key}: {flaw}")).garden))
    })
}

fn solve(state: &GardenState, width: usize, with_feat: bool, nodes: u64) -> Option<Vec<Direction>> {
    match Search::new(state.clone(), width, with_feat).advance(nodes)? {
        SearchResult::Solved(route) => Some(route),
        SearchResult::Unsolvable => None,
    }
}

/// Plays a route in the real game, with each turn pressed on the first tick of its step or on the last. Nothing may flinch.
fn awards(state: &GardenState, route: &[Direction], late: bool) -> [bool; 3] {
    let mut game = start(state.clone());
    for &way in route {
        while late && game.player.progress + game.player.state.caterpillar.steps_per_second() < STRIDE {
            game.idle();
        }
        let steps = game.player.state.steps;
        game.press(way);
        while game.player.state.steps == steps {
            assert_eq!(game.player.flinch_ticks, 0);
            game.idle();
        }
    }
    game.ending().unwrap().awards.each()
}

#[test]
fn every_garden_can_be_won_and_each_butterfly_earned_with_a_whole_step_for_each_press() {
    assert_eq!((0..).map_while(CAMPAIGN.level).count(), 24);
    for (key, state) in campaign() {
        for (with_feat, award) in [(false, 1), (true, 2)] {
            let route = solve(&state, PROOF_WIDTH, with_feat, 3_000_000)
                .unwrap_or_else(|| panic!("{key}: no route for award {award}"));
            assert!(
                [false, true].map(|late| awards(&state, &route, late)).iter().all(|awards| awards[0] && awards[award]),
                "{key}"
            );
        }
    }
}

#[test]
fn the_built_in_player_sets_off_within_a_second_and_wins_every_garden() {
    let mut too_slow = Vec::new();
    for (key, state) in campaign() {
        let mut game = start(state.clone());
        let mut pilot = game.pilot().unwrap();
        if (0..60).all(|_| pilot(&game).is_none()) {
            let route = solve(&state, PROOF_WIDTH, false, 3_000_000).unwrap();
            let letters: String = route.into_iter().map(|way| ['R', 'D', 'L', 'U'][way as usize]).collect();
            too_slow.push(format!("// {key}\n{letters:?},"));
            continue;
        }
        let mut held = Buttons::default();
        while game.player.finish.is_none() && game.player.ticks < 3000 {
            let before = std::mem::replace(&mut held, pilot(&game).unwrap());
            game.tick(Input::changing(before, held), &mut Cues::default());
        }
        assert_eq!(game.player.finish, Some(Finish::Escaped), "{key}");
    }
    assert!(too_slow.is_empty(), "add these to the known routes:\n{}", too_slow.join("\n"));
}

#[test]
fn the_first_garden_wins_itself_but_gives_only_one_butterfly() {
    let game = start(campaign().next().unwrap().1).after(200, &[]);
    assert_eq!(game.ending().unwrap().awards.each(), [true, false, false]);
}

/// Goes by the shortest way that is clear now to the nearest cabbage that is safe now, and at last to the outside.
fn greedy_wins(mut state: GardenState) -> bool {
    while !state.is_won() && state.steps < 2000 {
        let wanted = |cell| match state.is_clear() {
            true => state.garden.is_outside(cell),
            false => state.cabbages.iter().any(|cabbage| cabbage.cell == cell && cabbage.variety.is_good()),
        };
        let mut queue: Vec<(Pose, Pose)> =
            state.moves().filter(|to| state.hazard(to.cell).is_none()).map(|to| (to, to)).collect();
        let (mut seen, mut at) = (HashSet::new(), 0);
        while let Some(&(first, pose)) = queue.get(at).filter(|(_, pose)| !wanted(pose.cell)) {
            let onward = Direction::ALL.into_iter().filter_map(|way| state.garden.step(pose, way, state.gates_open()));
            queue.extend(onward.filter(|&to| state.hazard(to.cell).is_none() && seen.insert(to)).map(|to| (first, to)));
            at += 1;
        }
        let Some(&(step, _)) = queue.get(at).or(queue.first()) else { return false };
        state.step(step);
    }
    state.is_won()
}

#[test]
fn a_bot_that_only_chases_the_nearest_cabbage_loses_at_least_half() {
    let lost = campaign().filter(|(_, state)| !greedy_wins(state.clone())).count();
    assert!(lost >= 12, "it loses only {lost}");
}

/// Knows a route, but each turn is off by about 2 ticks, and one in 25 comes a whole step late.
/// Once it has strayed it needs 200 ms to notice, and then finds a new route.
fn fallible_wins(state: &GardenState, first_route: &[Direction], rng: &mut Rng) -> bool {
    const REACTION_TICKS: u32 = 12;
    let (mut game, mut route, mut began) = (start(state.clone()), first_route.to_vec(), 0);
    let mut presses: Vec<(u32, Direction)> = Vec::new();
    let mut planned = None;
    while game.player.finish.is_none() && game.player.state.steps < 900 {
        let done = (game.player.state.steps - began) as usize;
        if done > 0 && route.get(done - 1) != Some(&game.player.state.caterpillar.heading) {
            for _ in 0..REACTION_TICKS {
                let input = Vec::from_iter(
                    presses.extract_if(.., |press| press.0 <= game.player.ticks).map(|press| press.1.button()),
                );
                game.tick(Input::pressing(&input), &mut Cues::default());
            }
            let Some(new) = solve(&game.player.state, 32, false, 60_000).filter(|_| game.player.finish.is_none())
            else {
                break;
            };
            (route, began, planned, presses) = (new, game.player.state.steps, None, Vec::new());
            continue;
        }
        if planned.replace(done) != Some(done)
            && route.get(done).is_some_and(|&way| way != game.player.state.caterpillar.heading)
        {
            let step_ticks = (STRIDE / game.player.state.caterpillar.steps_per_second()) as i32;
            let error =
                (0..6).map(|_| rng.range(-1, 1)).sum::<i32>() + if rng.range(0, 24) == 0 { step_ticks } else { 0 };
            let left =
                ((STRIDE - game.player.progress.min(STRIDE)) / game.player.state.caterpillar.steps_per_second()) as i32;
            presses.push((game.player.ticks + (left / 2 + error).max(0) as u32, route[done]));
        }
        match presses.iter().position(|press| press.0 <= game.player.ticks) {
            Some(at) => game.press(presses.remove(at).1),
            None => game.idle(),
        }
    }
    game.player.state.is_won()
}

#[test]
#[ignore = "a measurement"]
fn measure_the_campaign() {
    for (key, state) in campaign() {
        let [route, feat] = [false, true].map(|with_feat| solve(&state, PROOF_WIDTH, with_feat, 3_000_000));
        let Some(route) = route else {
            println!("{key}: no route");
            continue;
        };
        let mut rng = Rng::new(1);
        let wins = (0..100).filter(|_| fallible_wins(&state, &route, &mut rng)).count();
        let (par, feat, greedy) =
            (suggested_par(route.len()), feat.map(|route| route.len()), greedy_wins(state.clone()));
        println!(
            "{key}: {} steps, par {par}, feat in {feat:?}, fallible bot wins {wins}%, greedy bot wins: {greedy}",
            route.len()
        );
    }
}

/// Returns the longest time that one took to make.
fn prove_dailies(days: usize) -> std::time::Duration {
    let mut layouts = Vec::new();
    let prove = |day| {
        let began = std::time::Instant::now();
        let garden = daily::garden(day).finish().garden;
        let (took, state) = (began.elapsed(), start_of(garden));
        assert!(awards(&state, &solve(&state, PROOF_WIDTH, false, 1_000_000).unwrap(), true)[1], "{day}");
        assert!(!layouts.contains(&state.cabbages));
        layouts.push(state.cabbages);
        took
    };
    date(2026, 12, 25).series(jiff::Span::new().days(1)).take(days).map(prove).max().unwrap()
}

#[test]
fn daily_gardens_differ_and_can_be_won_within_their_par() {
    prove_dailies(28);
}

#[test]
#[ignore = "a measurement"]
fn measure_two_years_of_daily_gardens() {
    println!("730 daily gardens are winnable; the slowest took {:?} to make", prove_dailies(730));
}

#[test]
fn the_search_gives_the_same_route_however_it_is_interrupted() {
    let (_, state) = campaign().nth(2).unwrap();
    let mut search = Search::new(state.clone(), 32, false);
    assert_eq!(
        std::iter::repeat_with(|| search.advance(7)).flatten().next(),
        solve(&state, 32, false, u64::MAX).map(SearchResult::Solved)
    );
}

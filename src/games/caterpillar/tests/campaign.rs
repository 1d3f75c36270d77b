//! Proofs of the campaign and the daily gardens, and how bots fare in them.

use std::collections::HashSet;

use jiff::civil::date;

use super::*;
use crate::assets::GARDENS;
use crate::games::caterpillar::levels::{LEVELS, PROOF_WIDTH};
use crate::games::caterpillar::solver::{Finding, Search, suggested_par};

fn plot(garden: Garden) -> Plot {
    Plot::new(Arc::new(garden), &mut Rng::new(0))
}

fn campaign() -> impl Iterator<Item = (&'static str, Plot)> {
    GARDENS.iter().map(|&(key, text)| {
        (key, plot(file::read(text.as_bytes()).unwrap_or_else(|flaw| panic!("{key}: {flaw}")).garden))
    })
}

fn solve(plot: &Plot, width: usize, with_feat: bool, nodes: u64) -> Option<Vec<Direction>> {
    match Search::new(plot.clone(), width, with_feat).advance(nodes)? {
        Finding::Route(route) => Some(route),
        Finding::Impossible => None,
    }
}

/// Plays a route in the real game, with each turn pressed on the first tick of its step or on the last. Nothing may flinch.
fn awards(plot: &Plot, route: &[Direction], late: bool) -> [bool; 3] {
    let mut game = Caterpillar::new(plot.clone());
    for &way in route {
        while late && game.progress + game.plot.crawler.steps_per_second() < STRIDE {
            game.idle();
        }
        let steps = game.plot.steps;
        game.press(way);
        while game.plot.steps == steps {
            assert_eq!(game.flinch_ticks, 0);
            game.idle();
        }
    }
    game.ending().unwrap().awards
}

#[test]
fn every_garden_can_be_won_and_each_butterfly_earned_with_a_whole_step_for_each_press() {
    assert_eq!((LEVELS.campaign)().len(), 24);
    for (key, plot) in campaign() {
        for (with_feat, award) in [(false, 1), (true, 2)] {
            let route = solve(&plot, PROOF_WIDTH, with_feat, 3_000_000)
                .unwrap_or_else(|| panic!("{key}: no route for award {award}"));
            assert!(
                [false, true].map(|late| awards(&plot, &route, late)).iter().all(|awards| awards[0] && awards[award]),
                "{key}"
            );
        }
    }
}

#[test]
fn the_first_garden_wins_itself_but_gives_only_one_butterfly() {
    let game = Caterpillar::new(campaign().next().unwrap().1).after(200, &[]);
    assert_eq!(game.ending().unwrap().awards, [true, false, false]);
}

/// Goes by the shortest way that is clear now to the nearest cabbage that is safe now, and at last to the outside.
fn greedy_wins(mut plot: Plot) -> bool {
    while !plot.is_won() && plot.steps < 2000 {
        let wanted = |cell| match plot.is_clear() {
            true => plot.garden.is_outside(cell),
            false => plot.cabbages.iter().any(|cabbage| cabbage.cell == cell && cabbage.variety.good),
        };
        let mut queue: Vec<(Pose, Pose)> =
            plot.moves().filter(|to| plot.peril(to.cell).is_none()).map(|to| (to, to)).collect();
        let (mut seen, mut at) = (HashSet::new(), 0);
        while let Some(&(first, pose)) = queue.get(at).filter(|(_, pose)| !wanted(pose.cell)) {
            let onward = Direction::ALL.into_iter().filter_map(|way| plot.garden.step(pose, way, plot.gates_open()));
            queue.extend(onward.filter(|&to| plot.peril(to.cell).is_none() && seen.insert(to)).map(|to| (first, to)));
            at += 1;
        }
        let Some(&(step, _)) = queue.get(at).or(queue.first()) else { return false };
        plot.step(step);
    }
    plot.is_won()
}

#[test]
fn a_bot_that_only_chases_the_nearest_cabbage_loses_at_least_half() {
    let lost = campaign().filter(|(_, plot)| !greedy_wins(plot.clone())).count();
    assert!(lost >= 12, "it loses only {lost}");
}

/// Knows a route, but each turn is off by about 2 ticks, and one in 25 comes a whole step late.
/// Once it has strayed it needs 200 ms to notice, and then finds a new route.
fn fallible_wins(start: &Plot, first_route: &[Direction], rng: &mut Rng) -> bool {
    const REACTION_TICKS: u32 = 12;
    let (mut game, mut route, mut began) = (Caterpillar::new(start.clone()), first_route.to_vec(), 0);
    let mut presses: Vec<(u32, Direction)> = Vec::new();
    let mut planned = None;
    while game.fate.is_none() && game.plot.steps < 900 {
        let done = (game.plot.steps - began) as usize;
        if done > 0 && route.get(done - 1) != Some(&game.plot.crawler.heading) {
            for _ in 0..REACTION_TICKS {
                let input =
                    Vec::from_iter(presses.extract_if(.., |press| press.0 <= game.ticks).map(|press| press.1.button()));
                game.tick(Input::pressing(&input), &mut Cues::default());
            }
            let Some(new) = solve(&game.plot, 32, false, 60_000).filter(|_| game.fate.is_none()) else { break };
            (route, began, planned, presses) = (new, game.plot.steps, None, Vec::new());
            continue;
        }
        if planned.replace(done) != Some(done) && route.get(done).is_some_and(|&way| way != game.plot.crawler.heading) {
            let step_ticks = (STRIDE / game.plot.crawler.steps_per_second()) as i32;
            let error =
                (0..6).map(|_| rng.range(-1, 1)).sum::<i32>() + if rng.range(0, 24) == 0 { step_ticks } else { 0 };
            let left = ((STRIDE - game.progress.min(STRIDE)) / game.plot.crawler.steps_per_second()) as i32;
            presses.push((game.ticks + (left / 2 + error).max(0) as u32, route[done]));
        }
        match presses.iter().position(|press| press.0 <= game.ticks) {
            Some(at) => game.press(presses.remove(at).1),
            None => game.idle(),
        }
    }
    game.plot.is_won()
}

#[test]
#[ignore = "a measurement"]
fn measure_the_campaign() {
    for (key, plot) in campaign() {
        let [route, feat] = [false, true].map(|with_feat| solve(&plot, PROOF_WIDTH, with_feat, 3_000_000));
        let Some(route) = route else {
            println!("{key}: no route");
            continue;
        };
        let mut rng = Rng::new(1);
        let wins = (0..100).filter(|_| fallible_wins(&plot, &route, &mut rng)).count();
        let (par, feat, greedy) =
            (suggested_par(route.len()), feat.map(|route| route.len()), greedy_wins(plot.clone()));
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
        let garden = daily::garden(day).garden;
        let (took, plot) = (began.elapsed(), plot(garden));
        assert!(awards(&plot, &solve(&plot, 32, false, 12_000).unwrap(), true)[1], "{day}");
        assert!(!layouts.contains(&plot.cabbages));
        layouts.push(plot.cabbages);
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
    let (_, plot) = campaign().nth(2).unwrap();
    let mut search = Search::new(plot.clone(), 32, false);
    assert_eq!(
        std::iter::repeat_with(|| search.advance(7)).flatten().next(),
        solve(&plot, 32, false, u64::MAX).map(Finding::Route)
    );
}

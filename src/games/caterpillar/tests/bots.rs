//! Bots that play gardens by the real rules. `cargo xtask measure` uses them too.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::civil::date;

use crate::assets::GARDENS;
use crate::console::{Buttons, Cues, Game, Input, Rng};
use crate::games::caterpillar::check::PROOF_WIDTH;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Direction, Pose};
use crate::games::caterpillar::rules::player::{Player, STRIDE};
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::solo::SoloGame;
use crate::games::caterpillar::solver::{Search, SearchResult};
use crate::games::caterpillar::view::Setting;
use crate::games::caterpillar::{daily, file};

fn pressing(directions: impl IntoIterator<Item = Direction>) -> Input {
    Input::changing(Buttons::default(), directions.into_iter().map(Direction::button).collect())
}

impl SoloGame {
    pub fn press(&mut self, direction: Direction) {
        self.tick(pressing([direction]), &mut Cues::default());
    }

    pub fn idle(&mut self) {
        self.tick(Input::default(), &mut Cues::default());
    }
}

pub fn start(state: GardenState) -> SoloGame {
    SoloGame::new(Player::new(state), Setting::Anywhere)
}

fn start_of(garden: Garden) -> GardenState {
    GardenState::new(Arc::new(garden), &mut Rng::new(0))
}

pub fn campaign() -> impl Iterator<Item = (&'static str, GardenState)> {
    GARDENS.iter().map(|&(key, text)| {
        (key, start_of(file::read(text.as_bytes()).unwrap_or_else(|flaw| panic!("{key}: {flaw}")).garden))
    })
}

pub fn solve(state: &GardenState, width: usize, with_feat: bool, nodes: u64) -> Option<Vec<Direction>> {
    match Search::new(state.clone(), width, with_feat).advance(nodes)? {
        SearchResult::Solved(route) => Some(route),
        SearchResult::Unsolvable => None,
    }
}

/// Plays a route in the real game, with each turn pressed on the first tick of its step or on the last. Nothing may flinch.
pub fn awards(state: &GardenState, route: &[Direction], late: bool) -> [bool; 3] {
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

/// Goes by the shortest way that is clear now to the nearest cabbage that is safe now, and at last to the outside.
pub fn greedy_wins(mut state: GardenState) -> bool {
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

/// Knows a route, but each turn is off by about 2 ticks, and one in 25 comes a whole step late.
/// Once it has strayed it needs 200 ms to notice, and then finds a new route.
pub fn fallible_wins(state: &GardenState, first_route: &[Direction], rng: &mut Rng) -> bool {
    const REACTION_TICKS: u32 = 12;
    let (mut game, mut route, mut began) = (start(state.clone()), first_route.to_vec(), 0);
    let mut presses: Vec<(u32, Direction)> = Vec::new();
    let mut planned = None;
    while game.player.finish.is_none() && game.player.state.steps < 900 {
        let done = (game.player.state.steps - began) as usize;
        if done > 0 && route.get(done - 1) != Some(&game.player.state.caterpillar.heading) {
            for _ in 0..REACTION_TICKS {
                let now = game.player.ticks;
                let due = presses.extract_if(.., |press| press.0 <= now).map(|press| press.1);
                game.tick(pressing(due), &mut Cues::default());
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

/// Returns the longest time that one took to make.
pub fn prove_dailies(days: usize) -> std::time::Duration {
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

//! "It cannot be won" is never said of a garden that can be, and is said in play when it is so.

use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::games::caterpillar::obstacle::{Sliced, at_once, find_quickly, find_thoroughly};
use crate::games::caterpillar::outlook::LOOK_EVERY_TICKS;
use crate::games::caterpillar::rules::layout;
use crate::games::caterpillar::solver::{Portfolio, Proof};

/// Each garden draws its cells from one of these, and the wall between its two beds from another.
const THEMES: [(&str, &str); 14] = [
    (".........ggxx", "x.#"),
    ("........#ggG", "##."),
    (".........gGb", "###."),
    (".......g__", "##="),
    ("......gkkxx", "#xx"),
    (".........gNS", "#EEW"),
    ("......#gggNESW", ".#"),
    (".........#1123", "##.2"),
    ("....~~~~g=_", "#~="),
    ("........gs:", "##s:"),
    ("!!!!!!!!!.gG", "!!#"),
    ("..........gGb", "#"),
    ("..........1234", "###."),
    ("............#gGkx12b=_~EWrAA", "#.=x"),
];

/// With a wall round the outside too, so that every way through it can be tried.
fn small_garden(rng: &mut Rng) -> Option<GardenState> {
    let (ground, wall) = THEMES[rng.range(0, THEMES.len() as i32 - 1) as usize];
    let mut pick = |from: &str| from.as_bytes()[rng.range(0, from.len() as i32 - 1) as usize] as char;
    let mut rows = vec!["#".repeat(13)];
    for outside in ["#,,,,", "#,,,>", "#,,,,"] {
        let fence = if outside.ends_with('>') { "...E" } else { "###." };
        let inside = String::from_iter([fence, ground, ground, ground, wall, ground, ground].map(&mut pick));
        rows.push(format!("{outside}{inside}#"));
    }
    rows.push("#".repeat(13));
    // A solid wall has a burrow on each side.
    if wall == "#" {
        for column in [rng.range(6, 8), rng.range(10, 11)].map(|column| column as usize) {
            rows[rng.range(1, 3) as usize].replace_range(column..=column, "A");
        }
    }
    let garden = layout::parse(&Vec::from_iter(rows.iter().map(String::as_str))).unwrap();
    Some(GardenState::new(Arc::new(garden), rng)).filter(|state| !state.is_clear())
}

/// Breadth first, by the rules alone: each state along a win, if one is found.
fn win_from(start: &GardenState) -> Option<Vec<GardenState>> {
    let is_timed = !start.garden.slugs.is_empty() || start.cabbages.iter().any(|one| one.variety.rules().timed);
    let (mut states, mut seen, mut next) = (vec![(start.clone(), 0)], HashSet::new(), 0);
    while !states.get(next).filter(|_| next < 4000)?.0.is_won() {
        let state = states[next].0.clone();
        for to in state.moves().filter(|to| state.hazard(to.cell).is_none()) {
            let mut child = state.clone();
            child.step(to);
            let left: CellSet = child.cabbages.iter().map(|cabbage| cabbage.cell).collect();
            let time = if is_timed { child.steps } else { 0 };
            if seen.insert((child.caterpillar.body.clone(), to, child.caterpillar.growing, left, time)) {
                states.push((child, next));
            }
        }
        next += 1;
    }
    let mut path = vec![start.clone()];
    while next > 0 {
        path.push(states[next].0.clone());
        next = states[next].1;
    }
    Some(path)
}

#[test]
fn no_obstacle_is_found_anywhere_along_a_win_and_no_search_denies_one() {
    let (mut rng, mut causes, mut wins, mut cramped) = (Rng::new(1), HashSet::new(), 0, 0);
    for _ in 0..500 {
        let Some(start) = small_garden(&mut rng) else { continue };
        let (obstacle, mut portfolio) = (find_thoroughly(&start), Portfolio::new(&start, false));
        causes.extend(obstacle.map(|obstacle| discriminant(&obstacle.cause)));
        let proof = (0..12).find_map(|turn| portfolio.advance(if turn % 6 == 5 { 500 } else { 1 }).0);
        cramped += usize::from(obstacle.is_none() && matches!(proof, Some(Proof::TooCramped(_))));
        let Some(path) = win_from(&start) else { continue };
        wins += 1;
        assert!(matches!(proof, None | Some(Proof::Win(_))), "{start:?}");
        assert_eq!(obstacle, None, "{start:?}");
        for state in path.iter().filter(|state| !state.is_won()) {
            assert_eq!(at_once(find_quickly(state, false)), None, "{state:?}");
        }
    }
    assert!(wins > 60 && cramped > 8 && causes.len() >= 9, "{wins}, {cramped}, {}", causes.len());
}

#[test]
fn once_an_obstacle_arises_in_play_no_search_finds_a_win() {
    let (mut rng, mut arisen) = (Rng::new(2), 0);
    for _ in 0..800 {
        let Some(mut state) = small_garden(&mut rng).filter(|start| at_once(find_quickly(start, false)).is_none())
        else {
            continue;
        };
        while state.steps < 40 && !state.is_won() {
            let moves = Vec::from_iter(state.moves().filter(|to| state.hazard(to.cell).is_none()));
            let Some(&to) = moves.get(rng.range(0, moves.len() as i32 - 1) as usize) else { break };
            state.step(to);
            if at_once(find_quickly(&state, false)).is_some() {
                arisen += 1;
                assert!(win_from(&state).is_none(), "{state:?}");
                break;
            }
        }
    }
    assert!(arisen > 30, "{arisen}");
}

/// The notice at the first step, and after some more with no button pressed.
fn notices(map: &[&str], steps: u32) -> [Option<&'static str>; 2] {
    let early = game(map).after(1, &[]);
    [early.notice(), early.after(steps, &[]).notice()].map(|notice| notice.map(|notice| notice.text))
}

#[test]
fn a_notice_names_what_lost_the_win() {
    let wasted_pickle = [",,,,,,,,,,,", ",,,>.k.x...", ",,,,,,,,,,,", "#x###", "#...#", "#.g.#", "#####"];
    let one_way = ["g,,,,########", ",,,>,E......#", ",,,,,#......#", ",,,,,######S#", "#####,,,,,,,,"];
    let shut_gate = ["g,,,,########", ",,,>,_=.....#", ",,,,,##.....#", ",,,,,######S#", "#####,,,,,,,,"];
    let too_long = [",,,,,,,,,,", ",,,>.G....", ",,,,,,,,,,", "#.###", "#..##", "#.g##", "#####"];
    for (map, words) in
        [(&wasted_pickle[..], "poison"), (&one_way, "cut off"), (&shut_gate, "gate"), (&too_long, "too long")]
    {
        let [early, late] = notices(map, 11);
        assert!(
            early.is_none() && late.is_some_and(|text| text.starts_with("No win") && text.contains(words)),
            "{early:?}, {late:?}"
        );
    }
}

#[test]
fn poison_does_not_lose_the_win_of_an_invincible_caterpillar() {
    let mut game =
        game(&[",,,,,,,,,,,", ",,,>.k.x...", ",,,,,,,,,,,", "#x###", "#...#", "#.g.#", "#####"]).after(9, &[]);
    assert!(game.notice().unwrap().text.starts_with("No win"));
    game.tick(Input { invincible: true, ..Input::default() }, &mut Cues::default());
    assert_eq!(game.notice(), None);
}

#[test]
fn the_pickles_notice_ends_with_its_antidote() {
    let game = row("k..x....").after(2, &[]);
    assert!(game.notice().unwrap().text.contains("one poison"));
    assert_eq!(game.after(3, &[]).notice(), None);
}

#[test]
fn a_look_at_any_campaign_garden_ends_before_the_next_begins() {
    for (key, text) in crate::assets::GARDENS {
        let mut state = GardenState::new(Arc::new(file::read(text.as_bytes()).unwrap().garden), &mut Rng::new(0));
        state.step(state.next_move(None));
        let mut look = Sliced::new(async move { find_quickly(&state, false).await });
        assert_eq!((look.within(LOOK_EVERY_TICKS), look.within(1)), (Some(None), None), "{key}");
    }
}

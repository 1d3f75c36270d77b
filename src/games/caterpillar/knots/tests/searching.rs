//! The search, and the hint that is made from it.

use super::survey::Survey;
use super::*;
use crate::console::job::Step;
use crate::games::caterpillar::knots::hint::{Advice, advise};
use crate::games::caterpillar::knots::search::{Finding, Search};
use crate::testing::seeded;

const OPEN_ROOM: &str = "4321@..... .......... ....P..... .......... .....P.... .......... ........## ........#X";

#[test]
fn it_finds_the_one_shortest_win_of_three_known_rooms() {
    for (map, letters) in [
        ("#.#@.#. #g=1... ._.234. #X#._##", "RDDDLULLURRDLLD"),
        ("g@1## =.2.. XL3._ #...#", "DRRRDLLLUULDD"),
        ("#..g.## g.@1#X# ..#2..# d##34.#", "ULDLDDRDDRRU"),
    ] {
        let knot = knot(map);
        assert_eq!(Search::new(&knot.start, 1000).run(&knot, 1000), Some(Finding::Win(after(map, letters).route())));
    }
}

#[test]
fn it_never_holds_more_than_its_limit() {
    let knot = knot(OPEN_ROOM);
    let mut search = Search::new(&knot.start, 5000);
    assert_eq!((search.run(&knot, usize::MAX), search.positions()), (Some(Finding::Full), 5000));
}

#[test]
fn a_hint_in_too_open_a_room_gives_up_after_many_short_steps() {
    let (mut job, mut steps) = (advise(&after(OPEN_ROOM, "")), 0);
    while let Step::Working(_) = job.step() {
        steps += 1;
    }
    assert!(steps > 200, "{steps}");
    assert!(matches!(advise(&after(OPEN_ROOM, "")).finish(), Advice::TooOpen));
}

#[test]
fn a_hint_counts_back_through_a_long_wander_among_lost_positions() {
    let attempt = after("X.1@E.. ....#.. ...####", &format!("RR{}", "RDLU".repeat(500)));
    assert!(matches!(advise(&attempt).finish(), Advice::Win { undos: 2002, .. }));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn from_any_position_a_hint_has_the_fewest_undos_and_then_a_shortest_win(map in rooms(), letters in "[RDLURDLUab]{0,40}") {
        let mut attempt = after(&map, "");
        let knot = attempt.knot.clone();
        let survey = Survey::new(&knot, 200_000).unwrap();
        letters.chars().for_each(|letter| _ = attempt.obey(command(letter)));
        prop_assume!(!attempt.is_won());
        let to_win = |attempt: &Attempt| survey.to_win[survey.positions.get_index_of(attempt.position()).unwrap()];
        let past = Vec::from_iter(std::iter::successors(Some(attempt.clone()), Attempt::undone));
        let nearest = past.iter().position(|earlier| to_win(earlier).is_some());
        match advise(&attempt).finish() {
            Advice::Win { undos, route } => {
                prop_assert_eq!((Some(undos), Some(route.len())), (nearest, to_win(&past[undos])));
                let mut attempt = past[undos].clone();
                route.into_iter().for_each(|way| _ = attempt.obey(Command::Step(way)));
                prop_assert!(attempt.is_won());
            }
            Advice::NoWin => prop_assert_eq!(nearest, None),
            Advice::TooOpen => prop_assert!(false),
        }
    }
}

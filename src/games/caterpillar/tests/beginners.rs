//! `check` on gardens such as a beginner draws. Each file in `tests/gardens` begins with words that its answer holds.

use super::bots::awards;
use super::*;
use crate::assets::GARDENS;
use crate::console::levels::{CheckOptions, Verdict, Win};
use crate::games::caterpillar::check::check;
use crate::games::caterpillar::obstacle::{at_once, find_quickly};

/// As on the command line.
const NODES: u64 = 2_000_000;
const BED: &str =
    "map = '''\n,,,,#########\n,,,,#.......#\n,,,>..g.g..G#\n,,,,#.......#\n,,,,#.......#\n,,,,#########'''\n";

fn verdict(text: &str, most_nodes: u64) -> Verdict {
    let options = CheckOptions { seed: 0, most_nodes, progress: &mut |_| {} };
    check(text.as_bytes(), options).unwrap_or_else(|flaw| Verdict::Unwinnable(flaw.to_string()))
}

fn start_of(text: &str) -> GardenState {
    GardenState::new(Arc::new(file::read(text.as_bytes()).unwrap().garden), &mut Rng::new(0))
}

fn headings(win: &Win) -> Vec<Direction> {
    let heading = |&button| Direction::ALL.into_iter().find(|way| way.button() == button).unwrap();
    win.route.iter().map(heading).collect()
}

fn warnings(text: &str) -> String {
    match verdict(text, NODES / 20) {
        Verdict::Winnable(win) => win.warnings.join("\n"),
        other => panic!("{other:?} for {text}"),
    }
}

#[test]
fn each_gets_the_right_answer_and_each_win_can_be_played() {
    let files = Vec::from_iter(std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/gardens")).unwrap());
    assert!(files.len() >= 30);
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        let text = std::fs::read_to_string(&path).unwrap();
        let expected = text.lines().next().unwrap().trim_start_matches("# ");
        match verdict(&text, NODES / 3) {
            Verdict::Winnable(win) if expected == "can be won" => {
                assert!(awards(&start_of(&text), &headings(&win), true)[0], "{path:?}");
            }
            Verdict::Unwinnable(cause) if expected != "can be won" && cause.contains(expected) => {}
            other => panic!("{path:?} gives {other:?}"),
        }
    }
}

#[test]
fn the_campaigns_puzzles_get_no_warning_and_their_wins_meet_no_obstacle() {
    let puzzles = ["one-pickle", "the-warren", "toll-gate", "long-reach", "the-hothouse"];
    for (key, text) in GARDENS.iter().filter(|(key, _)| puzzles.contains(key)) {
        let Verdict::Winnable(win) = verdict(text, NODES) else { panic!("{key} is not won") };
        assert_eq!(win.warnings, [""; 0], "{key}");
        let mut state = start_of(text);
        for way in headings(&win) {
            assert_eq!(at_once(find_quickly(&state, false)), None, "{key}, after {} steps", state.steps);
            state.step(state.next_move(Some(way)));
        }
    }
}

#[test]
fn a_feat_of_any_kind_is_warned_of_only_if_it_cannot_be_done() {
    let lane = "map = '''\n,,,,######\n,,,>EG.g.E\n,,,,######'''\n";
    let bend = "map = '''\n,,,,####\n,,,>Eg.#\n,,,,##S#'''\n";
    let two_beds = "map = '''\n,,,,###,,###\n,,,>.g.,,.g.\n,,,,###,,###'''\n";
    for (map, possible, impossible) in [
        (BED, "turns = 6", "turns = 1"),
        (BED, "gap = 3", "gap = 2"),
        (BED, "first = 'giant'", "first = 'chilli'"),
        (BED, "last = 'giant'", "last = 'pickle'"),
        (lane, "first = 'giant'", "first = 'good'"),
        (lane, "last = 'good'", "last = 'giant'"),
        (bend, "never_turn = 'anticlockwise'", "never_turn = 'clockwise'"),
        (two_beds, "turns = 0", "one_visit = true"),
    ] {
        assert_eq!(warnings(&format!("{map}[feat]\n{possible}")), "", "{possible}");
        assert!(warnings(&format!("{map}[feat]\n{impossible}")).contains("its feat"), "{impossible}");
    }
}

#[test]
fn a_par_is_warned_of_only_if_no_win_meets_it() {
    // Three steps to the cabbage, three to the outside, and five more for the tail.
    let with_par = |par: u32| warnings(&format!("par = {par}\nmap = '''\n,,,,#####\n,,,>..g..\n,,,,#####'''"));
    assert_eq!(with_par(11), "");
    assert!(with_par(10).contains("par of 10 cannot be met; the shortest took 11 steps"));
    assert!(warnings(&format!("par = 29\n{BED}")).contains("par of 29 is below every win"));
}

#[test]
fn slime_that_no_slug_covers_is_warned_of() {
    let with_trail = |trail: &str| warnings(&BED.replace("#.......#\n,,,,##", &format!("#{trail}#\n,,,,##")));
    assert_eq!([with_trail(".s::::."), with_trail(".::::s.")], ["", ""]);
    assert!(with_trail(".::s::.").starts_with("line 6, column 9: this slug covers 3 of its trail's 5 cells"));
    assert!(with_trail(".:::::.").contains("no slug"));
}

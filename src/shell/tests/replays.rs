//! The best plays that are kept, and their limit.

use super::*;
use crate::shell::profile::best_plays::{self, MOST_BYTES};
use crate::shell::transfer::{Import, Incoming, export};

const FILE: &str = "replays/tapper.toml";

fn score(taps: usize, disk: &Memory) {
    let mut shell = Shell::opening(disk);
    shell.keys(&vec!["Space"; taps + 1]);
    shell.keys(&["KeyX"]);
    shell.run(1, disk);
}

fn kept(disk: &Memory) -> u32 {
    best_plays::read(disk, FILE).unwrap().unwrap().score
}

#[test]
fn only_a_better_play_takes_the_place_of_the_best_even_in_a_launch_that_has_not_read_it() {
    let disk = Memory::default();
    for (taps, best) in [(3, 3), (2, 3), (5, 5)] {
        score(taps, &disk);
        assert_eq!(kept(&disk), best);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_left_alone() {
    let newer = "format = \"hothouse recording 2\"";
    let disk = Memory::holding(FILE, newer);
    score(3, &disk);
    assert_eq!(disk.text(FILE), newer);
}

#[test]
fn at_the_limit_the_oldest_dailies_go_first_and_no_other_file_is_touched() {
    let (disk, third) = (Memory::default(), "x".repeat(MOST_BYTES as usize / 3));
    let names =
        ["cat.toml", "caterpillar-daily-2027-01-02.toml", "caterpillar-daily-knot-2026-12-31.toml", "my notes.toml"];
    for name in names {
        disk.update(&format!("replays/{name}"), &mut |_| Ok(third.clone().into())).unwrap();
    }
    score(3, &disk);
    let is_there = names.map(|name| !disk.text(&format!("replays/{name}")).is_empty());
    assert_eq!((is_there, kept(&disk)), ([true, true, false, true], 3));
}

#[test]
fn best_plays_and_days_travel_in_a_profile_and_the_better_stays() {
    let (theirs, ours) = (Memory::holding("days.toml", "[caterpillar.daily]\n2027-01 = '21.1'"), Memory::default());
    ours.update("days.toml", &mut |_| Ok("[caterpillar.daily]\n2027-01 = '.3'\n".into())).unwrap();
    let games = [built_in(), vec![Arc::new(Cartridge::new("tapper", "Tapper", Tapper::new))]].concat();
    for (taps, best) in [(2, 4), (6, 6)] {
        score(4, &ours);
        score(taps, &theirs);
        let bytes = export(&theirs, &games, None).unwrap().text.into_bytes();
        let report = Import::new(Incoming { name: "profile".into(), bytes, games: games.clone(), is_level: false })
            .finish(&ours);
        assert_eq!((kept(&ours), report.failures, report.warnings), (best, vec![], vec![]));
    }
    assert!(ours.text("days.toml").contains("2027-01 = \"23.1\"\n"));
}

//! A mode that asks to be suspended, which is also a mode with the new kind of board.

use super::*;
use crate::console::mode::Mode;
use crate::shell::profile::store::LEADERBOARD;

const FILE: &str = "suspended-tapper-long.toml";

fn open(mode: Option<&str>, disk: Option<&Memory>) -> Shell {
    let long = |id, name| Mode { suspends: true, ..Mode::new(id, name, Tapper::new) };
    let modes = vec![Mode::classic(Tapper::new), long("long", "Long"), long("longer", "Longer")];
    let games = vec![Arc::new(Cartridge::with_modes("tapper", "Tapper", modes))];
    let launch = Launch { seed: 7, ..launch(&games, Wanted { mode, ..Wanted::default() }) };
    Shell::new(games, launch, disk.map(|disk| disk as &dyn Disk))
}

/// Scores this much in a new play of a mode, and closes the program.
fn play_and_close(mode: &str, score: usize, disk: &Memory) {
    let mut shell = open(Some(mode), Some(disk));
    shell.choose("Play");
    shell.pad(&vec!["South"; score]);
    shell.finish();
    shell.save_once(disk);
}

fn continued(mode: Option<&str>, disk: &Memory) -> Shell {
    let mut shell = open(mode, Some(disk));
    assert_eq!((shell.choices()[0].as_str(), shell.selected().as_str()), ("Continue", "Continue"));
    shell.pad(&["South"]);
    while shell.work() {}
    shell
}

fn scores(disk: &Memory) -> Vec<String> {
    disk.text(LEADERBOARD).lines().skip(1).map(|line| line.replace(" 0000-01-01 PLAYER", "")).collect()
}

#[test]
fn a_play_that_is_left_continues_after_a_beat_and_is_scored_once_at_its_end() {
    for mode in [None, Some("long")] {
        let disk = Memory::default();
        play_and_close("long", 5, &disk);
        let mut shell = continued(mode, &disk);
        shell.pad(&["South"; 41]);
        assert_eq!((shell.score(), shell.seed(), scores(&disk).len()), (5, 7, 0));
        shell.pad(&["South", "East"]);
        shell.save_once(&disk);
        assert_eq!((scores(&disk), disk.text(FILE)), (vec!["tapper/long 6".into()], String::new()));
        assert_eq!(open(None, Some(&disk)).selected(), "Tapper");
    }
}

#[test]
fn a_mode_and_its_twin_for_two_each_keep_a_play_and_share_a_board() {
    let open = |two_players, disk: &Memory| {
        let long = Mode { suspends: true, ..Mode::new("long", "Long", Tapper::new) };
        let twin = Mode { name: "Long for two", players: 2, ..long.clone() };
        let games =
            vec![Arc::new(Cartridge::with_modes("tapper", "Tapper", vec![Mode::classic(Tapper::new), long, twin]))];
        let wanted = Wanted { mode: Some("long"), two_players, ..Wanted::default() };
        Shell::new(games.clone(), launch(&games, wanted), Some(disk as &dyn Disk))
    };
    let (disk, plays) = (Memory::default(), [(false, 5), (true, 3)]);
    for (two_players, score) in plays {
        let mut shell = open(two_players, &disk);
        shell.choose("Play");
        shell.pad(&vec!["South"; score]);
        shell.finish();
        shell.save_once(&disk);
    }
    assert!(disk.text(FILE).contains("mode = \"long\"\n"));
    assert!(disk.text("suspended-tapper-long-for-two.toml").contains("mode = \"long-for-two\"\n"));
    for (two_players, _) in plays {
        let mut shell = open(two_players, &disk);
        shell.choose("Continue");
        while shell.work() {}
        assert_eq!(shell.players_at_once(), if two_players { 2 } else { 1 });
        shell.pad(&["South"; 41]);
        shell.pad(&["East"]);
        shell.save_once(&disk);
    }
    assert_eq!(scores(&disk), ["tapper/long 5", "tapper/long 3"]);
}

#[test]
fn a_kill_loses_at_most_ten_seconds_and_a_pause_nothing() {
    let disk = Memory::default();
    let mut shell = open(Some("long"), Some(&disk));
    shell.pad(&["South"; 1301]);
    shell.save_once(&disk);
    assert_eq!(continued(None, &disk).score(), 1200);
    shell.pad(&["Start"]);
    shell.save_once(&disk);
    assert_eq!(continued(None, &disk).score(), 1300);
}

#[test]
fn the_title_offers_the_play_that_has_just_been_left_and_the_card_leads_to_it_too() {
    let disk = Memory::default();
    let mut shell = open(Some("long"), Some(&disk));
    shell.pad(&["South", "South", "Start"]);
    shell.choose("Title");
    assert_eq!(shell.selected(), "Continue");
    shell.choose("Tapper");
    shell.choose("Long");
    assert_eq!(shell.choices(), ["Continue", "Play", "Classic", "Longer", "Title"]);
}

#[test]
fn each_mode_keeps_its_own_play_and_the_title_offers_the_latest() {
    for (earlier, later) in [("long", "longer"), ("longer", "long")] {
        let disk = Memory::default();
        play_and_close(earlier, 2, &disk);
        play_and_close(later, 3, &disk);
        assert_eq!([None, Some(earlier)].map(|mode| continued(mode, &disk).score()), [3, 2]);
    }
}

#[test]
fn a_play_that_is_replaced_or_restarted_gets_its_score() {
    let disk = Memory::default();
    play_and_close("long", 5, &disk);
    play_and_close("long", 200, &disk);
    assert_eq!(scores(&disk), ["tapper/long 5"]);
    let mut shell = continued(None, &disk);
    shell.pad(&["Start"]);
    shell.choose("Restart");
    assert!(!shell.is_playing(), "a hand is asked twice");
    shell.choose("Restart");
    shell.finish();
    shell.save_once(&disk);
    assert_eq!(
        (scores(&disk), disk.text(FILE)),
        (vec!["tapper/long 5".into(), "tapper/long 200".into()], String::new())
    );
}

#[test]
fn a_false_start_leaves_the_suspended_play_alone() {
    let disk = Memory::default();
    play_and_close("long", 5, &disk);
    play_and_close("long", 2, &disk);
    assert_eq!(continued(None, &disk).score(), 5);
}

#[test]
fn a_play_that_cannot_be_resumed_is_offered_no_more_and_its_claim_is_not_scored() {
    let disk = Memory::default();
    play_and_close("long", 5, &disk);
    let honest = recording::read(disk.text(FILE).as_bytes()).unwrap();
    let forged = recording::write(&Recording { score: 999, ..honest }).unwrap();
    let disk = Memory::holding(FILE, &forged);
    let mut shell = continued(Some("long"), &disk);
    assert!(shell.state()["notice"].is_string() && shell.choices()[0] == "Play");
    shell.choose("Play");
    shell.pad(&["South"; 200]);
    shell.finish();
    shell.save_once(&disk);
    assert_eq!((scores(&disk), disk.text(FILE)), (vec!["tapper/long 200".into()], forged));
}

#[test]
fn a_continued_play_can_be_rewound_and_stays_assisted() {
    let disk = Memory::default();
    play_and_close("long", 9, &disk);
    let mut shell = continued(None, &disk);
    shell.hold(&[Button::Rewind]);
    shell.wait(3);
    shell.finish();
    shell.save_once(&disk);
    let mut shell = continued(None, &disk);
    shell.wait(50);
    shell.pad(&["East"]);
    shell.save_once(&disk);
    assert_eq!(scores(&disk), ["tapper/long-assisted 6"]);
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_left_alone_and_the_new_play_is_scored() {
    let newer = "format = \"hothouse recording 2\"\n";
    let disk = Memory::holding(FILE, newer);
    assert!(open(None, Some(&disk)).state()["notice"].as_str().unwrap().contains("newer"));
    play_and_close("long", 4, &disk);
    assert_eq!((scores(&disk), disk.text(FILE).as_str()), (vec!["tapper/long 4".into()], newer));
}

#[test]
fn without_a_data_folder_nothing_is_suspended() {
    let mut shell = open(Some("long"), None);
    shell.pad(&["South", "South", "Start"]);
    shell.choose("Title");
    assert_eq!(shell.choices()[0], "Tapper");
}

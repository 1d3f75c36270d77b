use super::*;
use crate::shell::profile::store::LEADERBOARD;

impl Shell {
    fn hold_rewind(&mut self, ticks: u32) {
        self.hold(&[Button::Rewind]);
        self.wait(ticks);
        self.hold(&[]);
    }
}

#[test]
fn it_speeds_up_goes_back_more_than_a_minute_and_waits_a_beat() {
    let mut shell = Shell::playing();
    shell.keys(&["Space"; 7000]);
    shell.hold_rewind(40);
    assert_eq!(shell.score(), 6960);
    shell.hold_rewind(40);
    assert_eq!(shell.score(), 6880);
    shell.hold_rewind(2000);
    let earliest = shell.score();
    shell.keys(&["Space"; 42]);
    assert!(earliest <= 7000 - 90 * 60 && shell.score() == earliest && shell.state()["rewinding"] == true);
    shell.keys(&["Space"]);
    assert_eq!(shell.score(), earliest + 1);
}

#[test]
fn a_rewound_play_keeps_its_first_entry_and_has_only_its_best_on_the_assisted_board() {
    let (mut shell, disk) = (Shell::playing(), Memory::default());
    for taps in [2, 0, 3] {
        shell.keys(&vec!["Space"; taps]);
        shell.wait(100);
        shell.keys(&["KeyX"]);
        shell.wait(60);
        assert!(shell.panel_text().starts_with("Lost"));
        shell.hold_rewind(20);
        shell.wait(50);
        assert!(shell.state()["outcome"].is_null() && shell.state()["panel"].is_null());
    }
    shell.finish();
    shell.save_once(&disk);
    assert_eq!(
        disk.text(LEADERBOARD),
        "# hothouse leaderboard 1\ntapper 2 0000-01-01 PLAYER\ntapper/assisted 5 0000-01-01 PLAYER\n"
    );
}

#[test]
fn a_puzzles_replay_rewinds_though_its_play_cannot() {
    let mut shell = Shell::new(built_in(), Launch::default(), None);
    let recording = include_bytes!("../../../tests/formats/1/recordings/knots.toml");
    shell.handle(Event::Dropped("knots.toml".into(), Ok(recording.to_vec())));
    while shell.work() {}
    shell.wait(30);
    assert_eq!(shell.state()["world"]["steps"], 3);
    shell.hold(&[Button::Rewind]);
    shell.wait(20);
    assert_eq!(shell.state()["world"]["steps"], 1);
}

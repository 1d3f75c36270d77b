//! The streak, and the result to paste.

use jiff::civil::date;

use super::*;
use crate::console::text::capitalised;
use crate::shell::profile::Today;

const DAYS: &str = include_str!("../../../tests/formats/1/days.toml");

fn calendar_on(day: i8, disk: &Memory) -> Shell {
    let (games, today) = (built_in(), date(2027, 1, day));
    let target = Target::Calendar(games[0].clone(), today);
    let launch = Launch {
        target,
        today: Today { local: today, utc: today },
        address: Some("https://a.test/".into()),
        ..Launch::default()
    };
    let mut shell = Shell::new(games, launch, Some(disk));
    shell.run(2, disk);
    assert!(shell.state()["notice"].is_null());
    shell
}

#[test]
fn a_streak_waits_a_day_for_its_player_and_a_late_play_mends_it() {
    let disk = Memory::holding("days.toml", DAYS);
    for (day, streak) in [(1, 3), (2, 3), (3, 0)] {
        assert!(calendar_on(day, &disk).panel_text().ends_with(&format!("Streak: {streak}")));
    }
    let mut shell = calendar_on(3, &disk);
    shell.pad(&["DPadLeft", "South"]);
    shell.choose("Daily knot");
    shell.run(1, &disk);
    for _ in 0..shell.state()["world"]["fewest"].as_u64().unwrap() {
        shell.keys(&["KeyF"]);
        shell.run(9, &disk);
        let hint = shell.state()["notice"].as_str().unwrap().to_owned();
        shell.pad(&[&format!("DPad{}", capitalised(hint.split([' ', '.']).nth(1).unwrap()))]);
        shell.run(1, &disk);
    }
    assert!(disk.text("days.toml").contains("2027-01 = \"32\""), "hints give the plain stamp");
    assert!(calendar_on(3, &disk).panel_text().ends_with("Streak: 4"));
}

#[test]
fn a_score_from_before_the_calendar_counts_and_the_result_holds_no_map_or_route() {
    let disk = Memory::holding("days.toml", DAYS);
    let scores = "caterpillar/daily-2026-12-29 5 2026-12-29 A\ncaterpillar/daily-knot-2027-01-01 1000 2027-01-01 A\n";
    disk.update("LEADERBOARD.txt", &mut |_| Ok(scores.into())).unwrap();
    let mut shell = calendar_on(1, &disk);
    shell.pad(&["South"]);
    shell.choose("Copy the result");
    let wanted = "Caterpillar, 2027-01-01\n🌀 Crawl 🐛\n🥨 Knot 🦋🦋 1000\n🌻 5 days in a row\n\
        https://a.test/?game=caterpillar&mode=daily-crawl&level=2027-01-01";
    assert_eq!(shell.copied(), wanted);
}

#[test]
fn hands_go_by_weeks_and_no_later_day_is_offered() {
    let mut shell = calendar_on(20, &Memory::default());
    assert_eq!(shell.choices()[19..], ["2027-01-20", "Earlier", "Later", "Back"]);
    shell.pad(&["DPadRight", "DPadLeft", "DPadUp", "DPadLeft"]);
    assert_eq!(shell.selected(), "2027-01-12");

    let mut shell = calendar_on(1, &Memory::default());
    for (button, date) in [("DPadLeft", "2026-12-31"), ("DPadRight", "2027-01-01")] {
        shell.pad(&[button]);
        assert_eq!(shell.selected(), date);
    }
}

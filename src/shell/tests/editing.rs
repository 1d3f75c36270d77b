//! The editor, by a pad alone.

use super::*;
use crate::shell::code::{self, Shared};

const FILE: &str = "gardens/lane.toml";
/// With nobody steering, the caterpillar goes through it and out at the other end.
const LANE: &str = "name = \"Lane\"\nmap = \"\"\"\n,,,,,######\n,,,>,..g...\n,,,,,######\n\"\"\"\n";

fn editing(disk: &Memory) -> Shell {
    let games = built_in();
    let mode = GameMode::all(&games[0]).find(|mode| mode.files().is_some()).unwrap();
    let target = Target::Edit(mode, Some(EditedFile { name: FILE.into(), bytes: disk.read(FILE).unwrap() }));
    let mut shell = Shell::new(games, Launch { target, ..Launch::default() }, Some(disk));
    shell.run(10, disk);
    shell
}

/// Goes to the dock, and along it to a button.
fn press_on_dock(shell: &mut Shell, wanted: &str) {
    shell.pad(&["East"]);
    while shell.selected() != wanted {
        shell.pad(&["DPadRight"]);
    }
    shell.pad(&["South"]);
}

#[test]
fn a_frame_is_dragged_with_confirm_held_and_the_shoulders_undo_and_redo() {
    let disk = Memory::holding(FILE, LANE);
    let mut shell = editing(&disk);
    press_on_dock(&mut shell, "Fence");
    press_on_dock(&mut shell, "Frame");
    shell.handle(pad("South", true));
    shell.pad(&["DPadUp", "DPadUp", "DPadRight", "DPadRight", "DPadRight"]);
    shell.run(3, &disk);
    assert_eq!(disk.text(FILE), LANE);
    shell.handle(pad("South", false));
    shell.run(1, &disk);
    let framed = disk.text(FILE);
    assert!(framed.contains(",,,,,,####,\n,,,,,,#..#,\n,,,,,,####,\n,,,,,######\n"), "{framed}");
    for (button, wanted) in [("LeftTrigger", LANE), ("RightTrigger", &framed)] {
        shell.pad(&[button]);
        shell.run(1, &disk);
        assert_eq!(disk.text(FILE), wanted);
    }
}

#[test]
fn the_dock_makes_way_for_the_cursor() {
    let mut shell = editing(&Memory::holding(FILE, LANE));
    let dock_row = |shell: &Shell| shell.state()["panel"]["areas"][0][1].as_u64().unwrap();
    assert!(dock_row(&shell) > 150);
    shell.pad(&["DPadDown"; 12]);
    assert!(dock_row(&shell) < 20 && shell.panel_text().contains("row 17"));
}

#[test]
fn the_makers_win_rides_along_until_the_map_is_changed() {
    let disk = Memory::holding(FILE, LANE);
    let mut shell = editing(&disk);
    shell.pad(&["Start"]);
    shell.run(800, &disk);
    press_on_dock(&mut shell, "Menu");
    shell.choose("Set the par");
    shell.choose("Share");
    shell.run(1, &disk);
    shell.choose("Copy with my play");
    let Ok(Shared::Play(play)) = code::read(&shell.copied()) else { panic!("no play") };
    assert_eq!(play.level, Some(recording::RecordedLevel::File(disk.read(FILE).unwrap())));
    assert_eq!(replay(&built_in(), play).finish().unwrap().recording.outcome, Some(Outcome::Won));

    shell.pad(&["East", "East", "East", "DPadDown", "DPadDown", "South"]);
    shell.run(10, &disk);
    press_on_dock(&mut shell, "Menu");
    shell.choose("Share");
    assert_eq!(shell.choices(), ["Copy the garden", "Page address…", "Back"]);
}

#[test]
fn work_that_a_full_disk_refused_is_saved_once_there_is_room() {
    let (disk, mut store) = (Memory::holding(FILE, LANE), Store::new(Vec::new()));
    let mut shell = editing(&disk);
    disk.full.set(true);
    for _ in 0..2 {
        shell.pad(&["DPadRight", "South"]);
        shell.tick();
        shell.save(&mut store, &disk);
    }
    disk.full.set(false);
    shell.wait(301);
    shell.save(&mut store, &disk);
    assert!(disk.text(FILE).contains(",gg,") && disk.files.borrow().len() == 1, "{}", disk.text(FILE));
}

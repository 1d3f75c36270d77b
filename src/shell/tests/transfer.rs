//! Files that are dropped, exported and imported, and changes that come from another tab.

use std::path::{Path, PathBuf};

use proptest::prelude::*;

use super::*;
use crate::console::mode::Mode;
use crate::shell::input::Slot;
use crate::shell::level_folder::Folders;
use crate::shell::profile::settings::SPECS;
use crate::shell::profile::store::{LEADERBOARD, PROGRESS, SETTINGS};
use crate::shell::transfer::{Import, Incoming, Report, export};
use crate::testing::seeded;

const GARDEN: &str = include_str!("../../../tests/formats/1/window-box.toml");

impl Folders for Memory {
    fn list(&self, folder: &str) -> Vec<PathBuf> {
        self.files.borrow().keys().map(PathBuf::from).filter(|path| path.starts_with(folder)).collect()
    }

    fn read_level(&self, path: &Path) -> Result<Vec<u8>, String> {
        self.read(path.to_str().unwrap())
    }
}

/// The built-in games, and one with a mode that is suspended.
fn games() -> Vec<Arc<Cartridge>> {
    let modes = vec![Mode::classic(Tapper::new), Mode { suspends: true, ..Mode::new("long", "Long", Tapper::new) }];
    [built_in(), vec![Arc::new(Cartridge::with_modes("tapper", "Tapper", modes))]].concat()
}

fn import(disk: &Memory, name: &str, bytes: impl AsRef<[u8]>) -> Report {
    Import::new(Incoming { name: name.into(), bytes: bytes.as_ref().into(), games: games(), is_level: false })
        .finish(disk)
}

fn exported(disk: &Memory) -> String {
    export(disk, &games(), None).unwrap().text
}

fn copy(from: &Memory, to: &Memory) -> Report {
    import(to, "profile", exported(from))
}

fn names(disk: &Memory) -> Vec<String> {
    disk.text(LEADERBOARD).lines().skip(1).map(|line| line.splitn(4, ' ').last().unwrap().into()).collect()
}

fn gardens(disk: &Memory) -> Vec<String> {
    let mut names: Vec<String> = disk.list("gardens").iter().map(|path| path.display().to_string()).collect();
    names.sort();
    names
}

fn ended(disk: &Memory) -> Shell {
    let mut shell = Shell::opening(disk);
    shell.pad(&["South", "South", "East"]);
    shell.wait(120);
    shell.save_once(disk);
    shell
}

fn sign(shell: &mut Shell, name: &str, disk: &Memory) {
    shell.cx.plays.sign(0, name.into(), &mut shell.cx.profile);
    shell.save_once(disk);
}

#[test]
fn a_play_that_is_signed_between_exports_stays_one_play_in_every_order() {
    let here = Memory::default();
    let mut shell = ended(&here);
    let mut files = vec![exported(&here)];
    for name in ["Ada", "Bo"] {
        sign(&mut shell, name, &here);
        files.push(exported(&here));
    }
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let there = Memory::default();
        for number in order {
            import(&there, "profile", &files[number]);
            import(&here, "profile", &files[number]);
            assert_eq!((names(&there).len(), names(&here)), (1, vec!["Bo".into()]), "{order:?}");
        }
        assert_eq!(names(&there), ["Bo"]);
    }
}

#[test]
fn plays_on_two_machines_with_one_score_are_both_kept() {
    for other_name in ["Bo", "PLAYER"] {
        let (here, there) = (Memory::default(), Memory::default());
        sign(&mut ended(&here), "Ada", &here);
        sign(&mut ended(&there), other_name, &there);
        copy(&here, &there);
        copy(&there, &here);
        assert_eq!([names(&here), names(&there)], [["Ada", other_name], [other_name, "Ada"]]);
    }
}

#[test]
fn in_a_leaderboard_alone_a_name_takes_the_place_of_a_default_one_only() {
    let lines = |names: &[&str]| String::from_iter(names.iter().map(|name| format!("cat 7 2026-12-25 {name}\r\n")));
    for (ours, theirs, merged) in [
        (&["PLAYER"][..], &["Ada"][..], &["Ada"][..]),
        (&["Ada"], &["PLAYER"], &["Ada"]),
        (&["Ada"], &["Bo"], &["Ada", "Bo"]),
        (&["PLAYER"], &["Ada", "PLAYER"], &["PLAYER", "Ada"]),
        (&["Ada"], &["Ada", "Ada"], &["Ada", "Ada"]),
    ] {
        let disk = Memory::holding(LEADERBOARD, &format!("# hothouse leaderboard 1\n{}", lines(ours)));
        import(&disk, "LEADERBOARD-1.txt", lines(theirs));
        assert_eq!(names(&disk), merged);
    }
}

#[test]
fn settings_replace_ours_but_for_the_window_and_leave_no_key_with_two_jobs() {
    let ours = "# Mine\nsound = { music = 10, effects = 20, bass = 3 }\n[Window]\nwidth = 700\nCRT = yes\n\
        [keyboard]\nrewind = [\"KeyF\"]\nforward = [\"KeyG\"]\nb = [\"KeyZ\"]\n";
    let theirs = "[sound]\neffects = 50\n[window]\nwidth = 3000\nfullscreen = true\n\
        [keyboard]\na = [\"KeyZ\", \"KeyF\"]\nstart = [\"KeyZ\"]\n";
    let disk = Memory::holding(SETTINGS, ours);
    assert!(import(&disk, "theirs", theirs).warnings[0].contains("keyboard.start"));
    let mut wanted = Shell::opening(&Memory::holding(SETTINGS, theirs)).settings().clone();
    wanted.set(Setting::WindowWidth, 700);
    wanted.set(Setting::Fullscreen, 0);
    let mut keys = profile::document::read(disk.text(SETTINGS).as_bytes()).unwrap();
    let merged = Settings::read(&mut keys, Settings::default());
    assert!(SPECS.iter().all(|spec| merged.get(spec.setting) == wanted.get(spec.setting)), "{merged:?}");
    assert!(Slot::all().all(|slot| merged.bindings.controls(slot).eq(wanted.bindings.controls(slot))), "{merged:?}");
    let notices = keys.into_notices(SETTINGS);
    assert!(notices.len() == 1 && notices[0].contains("bass") && disk.text(SETTINGS).contains("# Mine"), "{notices:?}");
}

#[test]
fn an_untouched_profile_brings_back_the_defaults() {
    let disk = Memory::holding(SETTINGS, "[sound]\nmusic = 10\n[names]\nfirst = \"Ada\"\n");
    copy(&Memory::default(), &disk);
    assert_eq!(*Shell::opening(&disk).settings(), Settings::default());
}

#[test]
fn progress_only_grows() {
    let disk = Memory::holding(PROGRESS, "format = 1\n[cat.a]\nwon = true\nscore = 9\n");
    let report = import(&disk, "settings.toml", "[Cat.a]\nwon = false\nPar = true\nfeat = yes\nscore = 3\n");
    assert_eq!(disk.text(PROGRESS), "format = 1\n[cat.a]\nwon = true\nscore = 9\npar = true\n");
    assert!(report.warnings[0].contains("cat.a.feat") && disk.text(SETTINGS).is_empty());
}

#[test]
fn a_garden_is_kept_once_under_a_safe_name_and_never_over_another() {
    let disk = Memory::default();
    let other = |number: u32| format!("par = {number}\n{GARDEN}");
    import(&disk, "settings-garden.toml", GARDEN);
    assert!(import(&disk, "again.txt", GARDEN.replace('\n', "\r\n")).summary.unwrap().contains("already"));
    for (number, name) in
        ["Settings-Garden.toml.txt", "../../up.toml", "..\\._x:y", "NUL.toml", ".toml"].iter().enumerate()
    {
        import(&disk, name, other(number as u32));
    }
    assert!(import(&disk, "flawed.toml", GARDEN.replace('>', "?")).failures[0].contains("line "));
    let wanted = ["NUL garden", "Settings-Garden 2", "_x y", "garden", "settings-garden", "up"];
    assert_eq!(gardens(&disk), wanted.map(|name| format!("gardens/{name}.toml")));
    assert_eq!(disk.text("gardens/settings-garden.toml"), GARDEN);
}

#[test]
fn a_draft_with_a_flaw_travels_in_a_profile() {
    let (draft, disk) = (GARDEN.replace('>', "?"), Memory::default());
    assert!(copy(&Memory::holding("gardens/draft.toml", &draft), &disk).failures.is_empty());
    assert_eq!(disk.text("gardens/draft.toml"), draft);
}

#[test]
fn a_full_folder_of_gardens_says_so() {
    let disk = Memory::default();
    disk.files.borrow_mut().extend((0..1000).map(|number| (format!("gardens/{number}.toml"), Vec::new())));
    assert!(import(&disk, "bed.toml", GARDEN).failures[0].contains("1000"));
}

#[test]
fn junk_and_files_of_a_newer_format_are_refused_and_nothing_is_stored() {
    let profile = exported(&Memory::holding(SETTINGS, "sound.music = 10"));
    for (bytes, cause) in [
        (&b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\nname=\"x\"\ncat 1 2026-12-25 A\n"[..], "it is not a"),
        (b"", "empty"),
        (b"Dear Ada,\nsee you soon.\n", "it is not a"),
        (b"[window]\nopacity = 1\n", "it is not a"),
        (b"[window]\nwidth = 800\nfullscreen = true\n", "it is not a"),
        (b"[sound]\nmusic = 5\nvoices = 9\n", "it is not a"),
        (b"# hothouse leaderboard 2\n", "newer"),
        (b"format = 2\n[sound]\nmusic = 1\n", "newer"),
        (String::from_iter((0..2001).map(|level| format!("cat.{level}.won = true\n"))).as_bytes(), "2000"),
        (profile.replace("profile 1", "profile 2").as_bytes(), "newer"),
        (profile.replace("complete = true", "").as_bytes(), "cut short"),
        (format!("{profile}a = [{}]", "{},".repeat(30_000)).as_bytes(), "far more"),
    ] {
        for name in ["LEADERBOARD.png", "settings.toml"] {
            let disk = Memory::default();
            let report = import(&disk, name, bytes);
            assert!(report.failures[0].contains(cause) && report.summary.is_none(), "{:?}", report.failures);
            assert!(disk.files.borrow().is_empty());
        }
    }
}

fn open(wanted: Wanted, disk: &Memory) -> Shell {
    let games = games();
    let launch = launch(&games, wanted);
    Shell::new(games, launch, Some(disk))
}

#[test]
fn a_suspended_play_travels_and_gives_way_only_to_a_later_point_of_itself() {
    const FILE: &str = "suspended-tapper-long.toml";
    let suspended = |seed, taps| {
        let (disk, games) = (Memory::default(), games());
        let launch = Launch { seed, ..launch(&games, Wanted { mode: Some("long"), ..Wanted::default() }) };
        let mut shell = Shell::new(games, launch, Some(&disk));
        shell.pad(&vec!["South"; taps]);
        shell.finish();
        shell.save_once(&disk);
        disk
    };
    let (disk, early, late, other) = (Memory::default(), suspended(1, 3), suspended(1, 6), suspended(2, 9));
    for (from, kept) in [(&early, &early), (&late, &late), (&early, &late), (&other, &late)] {
        let report = copy(from, &disk);
        assert_eq!(
            (disk.text(FILE), report.warnings.len()),
            (kept.text(FILE), usize::from(std::ptr::eq(from, &other)))
        );
    }
    assert_eq!(open(Wanted::default(), &disk).selected(), "Continue");
}

#[test]
fn a_garden_dropped_during_the_demonstration_opens_is_kept_and_is_watched_where_it_was() {
    let disk = Memory::default();
    let mut shell = open(Wanted::default(), &disk);
    shell.wait(1300);
    assert_eq!(shell.state()["autoplay"], true);
    shell.handle(Event::Dropped("desk/flawed.toml".into(), Ok(GARDEN.replace('>', "?").into())));
    shell.handle(Event::Dropped("desk/box.toml".into(), Ok(GARDEN.into())));
    shell.wait(30);
    let mut watched = Vec::new();
    for task in shell.take_tasks() {
        match task {
            Task::Import(file) => shell.handle(Event::Imported(Import::new(file).finish(&disk))),
            Task::ReadLevel(file) => watched.push(file.path),
            _ => {}
        }
    }
    assert!(shell.panel_text().contains("Window Box"));
    assert_eq!((gardens(&disk), watched), (vec!["gardens/box.toml".into()], vec!["desk/box.toml".into()]));
    shell.wait(300);
    assert!(shell.state()["notice"].as_str().unwrap().starts_with("flawed.toml, line"));
}

#[test]
fn another_tabs_assists_wait_for_the_next_play_and_its_window_is_its_own() {
    let mut shell = Shell::playing();
    shell.pad(&["South"]);
    let changed = Memory::holding(SETTINGS, "sound.music = 10\nwindow.fullscreen = true\nassists.invincible = true\n");
    for _ in 0..2 {
        shell.handle(Event::Changed(Snapshot::take(&changed, &[])));
        shell.pad(&["South"]);
    }
    assert_eq!([Setting::Music, Setting::Fullscreen].map(|setting| shell.setting(setting)), [10, 0]);
    assert_eq!((shell.score(), &shell.state()["assisted"]), (3, &false.into()));
    shell.pad(&["Start"]);
    shell.choose("Restart");
    shell.wait(2);
    assert_eq!(shell.state()["assisted"], true);
}

#[test]
fn this_launchs_switches_outlast_a_change_of_the_files() {
    let launch = Launch { invincible: true, fullscreen: true, ..Launch::default() };
    let mut shell = Shell::new(games(), launch, None);
    shell.handle(Event::Changed(Snapshot::take(&Memory::default(), &[])));
    shell.tick();
    assert_eq!([Setting::Invincible, Setting::Fullscreen].map(|setting| shell.setting(setting)), [1, 1]);
}

fn any_leaderboard() -> impl Strategy<Value = String> {
    "# hothouse leaderboard 1\n(cat [12] 2026-12-25 (PLAYER|Ada|Bo)\n){0,6}"
}

proptest! {
    #![proptest_config(seeded(100))]
    #[test]
    fn importing_again_changes_nothing_and_no_signed_play_is_lost(
        ours in any_leaderboard(),
        theirs in any_leaderboard(),
        alone in any::<bool>(),
    ) {
        let disk = Memory::holding(LEADERBOARD, &ours);
        let file = if alone { theirs.clone() } else { exported(&Memory::holding(LEADERBOARD, &theirs)) };
        import(&disk, "file", &file);
        let (merged, once) = (disk.text(LEADERBOARD), disk.files.borrow().clone());
        prop_assert_eq!(import(&disk, "file", &file).summary.unwrap(), "file holds nothing new.");
        prop_assert_eq!(&*disk.files.borrow(), &once);
        for source in [ours, theirs] {
            prop_assert!(merged.lines().count() >= source.lines().count());
            for line in source.lines().filter(|line| !alone || !line.ends_with("PLAYER")) {
                prop_assert!(merged.matches(line).count() >= source.matches(line).count());
            }
        }
    }

    #[test]
    fn no_file_brings_a_control_character_into_a_message(name in "(?s:.){0,9}", bytes in "(\\[cat\\.|map|format| = |\n|(?s:.)){0,20}") {
        let Report { summary, failures, warnings } = import(&Memory::default(), &name, bytes);
        prop_assert!(summary.iter().chain(&failures).chain(&warnings).all(|text| !text.contains(char::is_control)));
    }
}

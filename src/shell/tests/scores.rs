use super::*;
use crate::shell::profile::Today;
use crate::shell::profile::store::{LEADERBOARD, SETTINGS};

const EARLIER: &str = "tapper 9 2026-01-01 A\ntapper 8 2026-01-01 B\ntapper 7 2026-01-01 C\ntapper 6 2026-01-01 D\n";

fn ended(disk: &Memory, score: usize) -> Shell {
    let mut shell = Shell::opening(disk);
    shell.save_once(disk);
    shell.handle(Event::Today(Today { local: jiff::civil::date(2026, 12, 25), ..Today::default() }));
    shell.pad(&vec!["South"; score + 1]);
    shell.pad(&["East"]);
    shell.wait(60);
    shell
}

fn last_line(disk: &Memory) -> String {
    disk.text(LEADERBOARD).lines().last().unwrap_or_default().into()
}

#[test]
fn the_end_panel_shows_the_top_and_this_play_and_celebrates_a_best() {
    let disk = Memory::holding(LEADERBOARD, EARLIER);
    assert_eq!(ended(&disk, 2).panel_text(), "Lost\n1. A 9\n2. B 8\n3. C 7\n5. PLAYER 2");
    assert!(!ended(&disk, 9).panel_text().contains("New best"));
    assert!(ended(&disk, 10).panel_text().starts_with("Lost\n★ New best!\n1. PLAYER 10\n2. A 9"));
}

#[test]
fn a_play_that_scored_nothing_is_not_stored_or_signed() {
    let disk = Memory::default();
    let mut shell = ended(&disk, 0);
    shell.finish();
    shell.save_once(&disk);
    assert_eq!(
        (last_line(&disk), shell.state()["panel"]["choices"].take()),
        (String::new(), ["New game", "Race or watch", "Share", "Title", "Quit"].into())
    );
}

#[test]
fn a_name_is_picked_with_the_pad_and_used_next_time() {
    let disk = Memory::default();
    let mut shell = ended(&disk, 3);
    shell.choose("Sign");
    shell.pad(&["South", "South", "East", "DPadDown", "DPadDown", "DPadRight", "South"]);
    shell.choose("Done");
    shell.save_once(&disk);
    assert_eq!(disk.text(LEADERBOARD), "# hothouse leaderboard 1\ntapper 3 2026-12-25 Ab\n");
    ended(&disk, 4).save_once(&disk);
    assert_eq!(last_line(&disk), "tapper 4 2026-12-25 Ab");
}

#[test]
fn start_on_a_pad_keeps_the_name_and_escape_drops_it() {
    let disk = Memory::default();
    let mut shell = ended(&disk, 3);
    shell.choose("Sign");
    shell.pad(&["South", "Start"]);
    shell.choose("Sign");
    shell.pad(&["DPadRight", "South"]);
    shell.keys(&["Escape"]);
    shell.choose("Title");
    shell.save_once(&disk);
    assert_eq!(last_line(&disk), "tapper 3 2026-12-25 A");
}

#[test]
fn a_name_is_typed_with_keys_that_are_buttons_elsewhere() {
    for (typed, name) in [
        ("R2  D2", "R2 D2"),
        ("42", "42"),
        (" Zo\u{1b}ë\u{202e}", "Zoë"),
        ("猫 wasd xp 0123456789", "猫 wasd xp 012345"),
    ] {
        let disk = Memory::default();
        let mut shell = ended(&disk, 1);
        shell.choose("Sign");
        for character in typed.chars() {
            let code = if character == ' ' { "Space".into() } else { format!("Key{}", character.to_ascii_uppercase()) };
            shell.handle(key(&code, true, &character.to_string()));
            shell.wait(30);
        }
        shell.keys(&["Enter"]);
        shell.save_once(&disk);
        assert_eq!(last_line(&disk), format!("tapper 1 2026-12-25 {name}"));
    }
}

#[test]
fn leaving_in_mid_game_stores_the_score_once() {
    for choice in ["Restart", "Title", "Quit"] {
        let (mut shell, disk) = (Shell::playing(), Memory::default());
        shell.pad(&["South", "South", "Start"]);
        shell.choose(choice);
        shell.finish();
        shell.save_once(&disk);
        assert_eq!(disk.text(LEADERBOARD).matches("tapper 2 ").count(), 1, "{choice}");
    }
}

#[test]
fn an_assist_that_was_on_for_one_tick_sends_the_play_to_the_assisted_board() {
    for (setting, on, off) in [(Setting::Invincible, 1, 0), (Setting::Speed, 90, 100)] {
        let (mut shell, disk) = (Shell::playing(), Memory::default());
        shell.set(setting, on);
        shell.tick();
        shell.set(setting, off);
        shell.pad(&["South", "East"]);
        shell.save_once(&disk);
        assert!(last_line(&disk).starts_with("tapper/assisted 1 "));
    }
}

#[test]
fn a_full_disk_gets_a_notice_and_another_try() {
    let (disk, mut store) = (Memory::holding(LEADERBOARD, EARLIER), Store::new(vec!["tapper"]));
    let mut shell = ended(&disk, 2);
    disk.full.set(true);
    shell.save(&mut store, &disk);
    assert!(
        shell.state()["notice"].as_str().unwrap().contains("the disk is full") && shell.panel_text().contains("PLAYER")
    );
    disk.full.set(false);
    shell.wait(299);
    shell.save(&mut store, &disk);
    assert_eq!(disk.text(LEADERBOARD), EARLIER);
    shell.tick();
    shell.save(&mut store, &disk);
    assert_eq!(disk.text(LEADERBOARD).matches("PLAYER").count(), 1);
}

#[test]
fn the_cursor_stays_after_cancelling_a_name_and_is_ready_for_a_new_game_after_signing() {
    let mut shell = ended(&Memory::default(), 3);
    shell.choose("Sign");
    shell.choose("Cancel");
    assert_eq!(shell.selected(), "Sign your name");
    shell.pad(&["South", "South", "Start"]);
    assert_eq!(shell.selected(), "New game");
}

#[test]
fn a_signature_after_a_rewind_goes_on_both_entries_of_the_play() {
    let (mut shell, disk) = (Shell::playing(), Memory::default());
    for rewind_ticks in [0, 20, 20] {
        shell.hold(&[Button::Rewind]);
        shell.wait(rewind_ticks);
        shell.hold(&[]);
        shell.wait(60);
        shell.pad(&["South"]);
        shell.wait(100);
        shell.pad(&["East"]);
        shell.wait(60);
    }
    shell.choose("Sign");
    shell.pad(&["South", "Start"]);
    shell.save_once(&disk);
    assert_eq!(
        disk.text(LEADERBOARD),
        "# hothouse leaderboard 1\ntapper 1 0000-01-01 A\ntapper/assisted 3 0000-01-01 A\n"
    );
}

#[test]
fn lines_that_are_passed_over_get_one_notice_in_a_launch() {
    let disk = Memory::holding(LEADERBOARD, "\ntapper,4,01/02/2026,A\nrubbish\n");
    let mut shell = ended(&disk, 2);
    let notice = shell.state()["notice"].to_string();
    assert!(["LEADERBOARD.txt, line 2", "day or the month", "1 more"].iter().all(|word| notice.contains(word)));
    shell.wait(900);
    shell.save_once(&disk);
    assert!(shell.state()["notice"].is_null());
}

/// Its score is held down when it is lost, as a duel's loser's is.
#[derive(Clone, PartialEq, Eq)]
struct Forfeiter(Tapper);

impl Game for Forfeiter {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.0.tick(input, cues);
    }

    fn draw(&self, _: &mut Canvas) {}

    fn score(&self) -> u32 {
        if self.0.lost { 1 } else { self.0.taps }
    }

    fn ending(&self) -> Option<Ending> {
        self.0.ending()
    }
}

#[test]
fn a_score_that_was_stored_in_mid_game_gives_way_to_a_lower_result() {
    for (speed, board) in [(100, "tapper"), (50, "tapper/assisted")] {
        let games = vec![Arc::new(Cartridge::new("tapper", "Tapper", |setup: &Setup| Forfeiter(Tapper::new(setup))))];
        let disk = Memory::holding(SETTINGS, &format!("assists.speed = {speed}"));
        let launch = launch(&games, Wanted { game: Some("tapper"), ..Wanted::default() });
        let mut shell = Shell::new(games, launch, Some(&disk));
        shell.pad(&["South"; 4]);
        shell.wait(8);
        shell.finish();
        shell.save_once(&disk);
        assert!(last_line(&disk).starts_with(&format!("{board} 3 ")));
        shell.pad(&["East"]);
        shell.wait(2);
        shell.save_once(&disk);
        assert_eq!(disk.text(LEADERBOARD), format!("# hothouse leaderboard 1\n{board} 1 0000-01-01 PLAYER\n"));
    }
}

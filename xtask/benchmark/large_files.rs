//! The files that cost the most to open.

use super::timed_host::games;
use crate::assets::{GARDENS, KNOTS};
use crate::console::levels::LARGEST_LEVEL_BYTES;
use crate::console::{Button, Buttons, TICKS_PER_SECOND};
use crate::shell::input::Scripted;
use crate::shell::{Event, Launch, Shell, Wanted, recording};

pub fn full_progress() -> String {
    let mut text = String::from("format = 1\n");
    for (key, _) in GARDENS {
        text += &format!("[caterpillar.{key}]\nwon = true\npar = true\nfeat = true\n");
    }
    for (key, _) in KNOTS {
        text += &format!("[caterpillar.{key}]\nwon = true\npar = true\n");
    }
    text
}

/// Spread over the games' boards, every garden's, and those of a year of dailies.
pub fn leaderboard(entries: usize) -> String {
    let mut boards = Vec::from(["caterpillar", "cat", "invaders"].map(String::from));
    boards.extend(GARDENS.iter().map(|(key, _)| format!("caterpillar/{key}")));
    let days = jiff::civil::date(2026, 1, 1).series(jiff::Span::new().days(1)).take(365);
    boards.extend(days.map(|day| format!("caterpillar/daily-{day}")));
    let mut text = String::from("# hothouse leaderboard 1\n");
    for entry in 0..entries {
        text += &format!("{} {} 2026-12-25 Player {}\n", boards[entry % boards.len()], entry % 997, entry % 100);
    }
    text
}

/// The whole field, sown thickly at random, and then comments up to the limit of size.
pub fn garden() -> String {
    let mut text = String::from("name = \"Largest\"\nseason = \"winter\"\nmap = \"\"\"\n");
    for row in 0..17 {
        text += if row == 8 { ",,,>" } else { ",,,," };
        text += &".".repeat(28);
        text += "\n";
    }
    text += "\"\"\"\n[scatter]\ngood = 150\npsychedelic = 20\npoison = 40\n";
    let room = LARGEST_LEVEL_BYTES as usize - text.len();
    text + &"#\n".repeat(room / 2)
}

/// As many values as fit, which is the most work for a parser.
pub fn flawed_garden() -> String {
    format!("map = [{}]", "1,".repeat(LARGEST_LEVEL_BYTES as usize / 2 - 4))
}

/// An invincible cat that leaps twice a second.
pub fn recording(hours: u32) -> String {
    let games = games();
    let wanted = Wanted { game: Some("cat"), ..Wanted::default() };
    let target = wanted.resolve(&games, Default::default(), &|_| Err(String::new()), &|_| Vec::new()).unwrap();
    let mut shell = Shell::new(games, Launch { target, invincible: true, ..Launch::default() }, None);
    for tick in 0..hours * 3600 * TICKS_PER_SECOND {
        let held = if tick % 30 < 5 { Buttons::default().with(Button::A) } else { Buttons::default() };
        shell.handle(Event::Script(Scripted { buttons: [held, Buttons::default()], pointer: None }));
        shell.tick();
        shell.take_requests();
    }
    recording::write(&shell.last_recording().unwrap()).unwrap()
}

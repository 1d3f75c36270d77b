//! The daily knot, from a stock that goes round.

use jiff::civil::{Date, date};

use super::levels::{level, mode as knots};
use super::place::Place;
use super::rules::layout;
use crate::assets::sprites::{awards, daily_cards, knot_things, stamps};
use crate::console::Row;
use crate::console::job::Job;
use crate::console::levels::{Level, LevelTitle, Stamp};
use crate::console::mode::{Billing, Mode, Source};
use crate::games::caterpillar::file::KnotFile;

const STOCK: &str = include_str!("../../../../knots/daily.txt");
/// The day of the stock's first line. With the number of lines it gives each date its knot, so neither may change.
const FIRST_DAY: Date = date(2026, 12, 21);

pub fn mode() -> Mode {
    Mode {
        id: "daily-knot",
        name: "Daily knot",
        source: Source::Daily(|date| Job::once(move || knot_of(date))),
        picture: Some(daily_cards::KNOT),
        help: vec![
            Row::pictured(knot_things::SMALL_STEP, "One new puzzle a day, the same for everyone."),
            Row::pictured(awards::AWARD.frame(1), "Gentle on Monday, and hardest on Sunday."),
        ],
        billing: Billing::Daily,
        stamp: Some(Stamp { picture: stamps::KNOT, name: "Knot", emoji: "🥨" }),
        guest_levels: None,
        ..knots()
    }
}

fn knot_of(date: Date) -> Level {
    let lines = Vec::from_iter(STOCK.lines().filter(|line| !line.starts_with(';')));
    let day = date.duration_since(FIRST_DAY).as_hours() / 24;
    let line = lines[day.rem_euclid(lines.len() as i64) as usize];
    let file = read_line(line, date).expect("a test reads every line of the stock");
    level(&file, file.par, None)
}

fn read_line(line: &str, date: Date) -> Option<KnotFile> {
    let [par, place, map] = Vec::from_iter(line.split_whitespace())[..] else { return None };
    Some(KnotFile {
        layout: None,
        title: LevelTitle { key: date.to_string(), name: format!("Daily knot, {date}") },
        hint: format!("{}'s knot. They get harder toward Sunday.", date.strftime("%A")),
        place: Place::named(place)?,
        par: Some(par.parse().ok()?),
        knot: layout::parse(&Vec::from_iter(map.split('/'))).ok()?,
    })
}

//! The calendar as it hangs in the shed, beside a plant that grows with the streak.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::assets::sprites::{calendar as art, stamps};
use crate::console::font::text_width;
use crate::console::text::counted;
use crate::console::{Canvas, Cartridge, Colour, Rect, Sprite, Style};
use crate::shell::profile::{Profile, habit};
use crate::shell::ui::draw_paper;
use crate::shell::ui::theme::{GOLD, OUTLINE, PALE, PAPER, PAPER_EDGE, QUIET, TEXT};

/// These are where `sprites/calendar/wall.png` leaves room.
const FIRST_CELL: Rect = Rect::new(101, 29, 30, 19);
const MONTH_ROW: i32 = 7;
const WEEKDAY_ROW: i32 = 20;
const POT_FOOT: (i32, i32) = (48, 112);
const LABEL: Rect = Rect::new(14, 117, 68, 25);

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// The streaks at which the plant takes each of its later frames.
const GROWTH: [usize; 7] = [1, 2, 3, 5, 7, 14, 30];

pub struct Wall {
    month: String,
    pub days: Vec<WallDay>,
    today: Date,
    pub streak: usize,
}

pub struct WallDay {
    pub date: Date,
    pub area: Rect,
    pub title: String,
    /// How each of its dailies went.
    pub summary: String,
    pub label: String,
    stamps: Vec<Sprite>,
}

impl Wall {
    /// `month` is any of its days.
    pub fn new(game: &Arc<Cartridge>, month: Date, profile: &Profile) -> Wall {
        let first = month.first_of_month();
        let places = i32::from(first.weekday().to_monday_zero_offset())..;
        let day = |(date, place): (Date, i32)| {
            let results = habit::results(game, profile, date);
            let played = results.iter().filter(|result| result.grade.is_some());
            let words = Vec::from_iter(played.map(|result| format!("{}: {}", result.stamp.name, result.words())));
            let (title, summary) = (date.strftime("%a %-d %b").to_string(), words.join("   "));
            let summary = if summary.is_empty() { "Not played yet. Any day can be.".into() } else { summary };
            WallDay {
                date,
                area: FIRST_CELL.moved(place % 7 * FIRST_CELL.w, place / 7 * FIRST_CELL.h),
                label: date.to_string(),
                stamps: results
                    .iter()
                    .map(|result| result.stamp.picture.frame(result.grade.map_or(0, |grade| grade as u32)))
                    .collect(),
                title,
                summary,
            }
        };
        Wall {
            month: first.strftime("%B %Y").to_string(),
            days: first.series(1.day()).take(first.days_in_month() as usize).zip(places).map(day).collect(),
            today: profile.today.utc,
            streak: habit::streak(game, profile),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, selected: Option<usize>, clock: u32) {
        canvas.use_palette(art::PALETTE, clock);
        canvas.sprite(art::WALL, 0, 0);
        self.draw_streak(canvas);
        canvas.label(&self.month, FIRST_CELL.x + 7 * FIRST_CELL.w / 2, MONTH_ROW, PALE);
        for (name, column) in WEEKDAYS.iter().zip(0..) {
            let middle = FIRST_CELL.centre().0 + column * FIRST_CELL.w;
            canvas.text(name, middle - text_width(name) / 2, WEEKDAY_ROW, QUIET);
        }
        for (number, day) in self.days.iter().enumerate() {
            self.draw_day(canvas, day, selected == Some(number) && day.date <= self.today);
        }
    }

    fn draw_day(&self, canvas: &mut Canvas, day: &WallDay, is_selected: bool) {
        let (area, number) = (day.area, day.date.day().to_string());
        if is_selected {
            canvas.rounded(Rect { w: area.w + 1, h: area.h + 1, ..area }, OUTLINE);
            canvas.fill(Rect::new(area.x + 1, area.y + 1, area.w - 1, area.h - 1), GOLD);
        }
        let ink = if day.date > self.today { Colour::STONE } else { TEXT };
        if day.date == self.today {
            canvas.centred(stamps::TODAY, area.x + 9, area.y + 5, Style::new());
        }
        canvas.text(&number, area.x + 9 - text_width(&number) / 2, area.y + 2, ink);
        for (&stamp, place) in day.stamps.iter().zip(0..).filter(|_| day.date <= self.today) {
            canvas.sprite(stamp, area.x + 1 + place * (stamp.width() + 1), area.bottom() - stamp.height());
        }
    }

    fn draw_streak(&self, canvas: &mut Canvas) {
        let plant = art::PLANT.frame(GROWTH.iter().filter(|&&days| self.streak >= days).count() as u32);
        canvas.sprite(plant, POT_FOOT.0 - plant.width() / 2, POT_FOOT.1 - plant.height());
        draw_paper(canvas, LABEL, PAPER, PAPER_EDGE);
        let lines = match self.streak {
            0 => ["Play a daily".into(), "to sow it".into()],
            streak => [counted(streak, "day"), "in a row".into()],
        };
        for (line, (y, ink)) in lines.iter().zip([(LABEL.y + 3, TEXT), (LABEL.y + 13, QUIET)]) {
            canvas.text(line, LABEL.centre().0 - text_width(line) / 2, y, ink);
        }
    }
}

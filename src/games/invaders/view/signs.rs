//! All the writing: scores on signs that hang from a pergola, a banner between turns, and the shelf below.

use super::cannon::{FLOWERS, Flower};
use super::effects::Effects;
use crate::assets::sprites::{allotment as art, invaders};
use crate::console::font::{display_width, text_width};
use crate::console::motion::{between, flung, scatter, sine};
use crate::console::{Canvas, Colour, Rect, Screen, Style};
use crate::games::invaders::rules::Rules;
use crate::games::invaders::rules::field::Field;
use crate::games::invaders::rules::player::Player;
use crate::games::invaders::rules::tuning::{COLUMNS, ENTRY_TICKS, GROUND_PIXELS, ROWS};

const WIDTH: i32 = Screen::TALL.width as i32;
const MIDDLE: i32 = WIDTH / 2;
/// Beside the outer signs, where the vines hang.
const MARGIN: i32 = 12;
/// Three signs must fit side by side.
const MOST_SHOWN: u64 = 9_999_999;
const SHELF_Y: i32 = GROUND_PIXELS + 1;
const BANNER_TEXT_Y: i32 = 42;
const BANNER_MOVE_TICKS: i32 = 12;
const PETAL_TICKS: u32 = 150;

pub fn draw_scores(canvas: &mut Canvas, rules: &Rules, best_score: Option<u64>) {
    let is_alone = rules.fields.len() == 1;
    let mut best = best_score;
    for (player, field) in rules.fields.iter().enumerate() {
        let heading = if is_alone { "Score".into() } else { format!("{}P", player + 1) };
        let sign = Sign::new(&heading, Some(field.score.into()), player == rules.turn);
        sign.draw(canvas, [MARGIN, WIDTH - MARGIN - sign.width()][player]);
        best = best.map(|best| best.max(field.score.into()));
    }
    let sign = Sign::new("High", best, false);
    sign.draw(canvas, if is_alone { WIDTH - MARGIN - sign.width() } else { MIDDLE - sign.width() / 2 });
    canvas.sprite(art::PERGOLA, 0, 0);
}

/// A heading and a score on one line. The score that is being played for is written large.
struct Sign<'a> {
    heading: &'a str,
    digits: String,
    is_large: bool,
}

impl Sign<'_> {
    const PADDING: i32 = 5;

    fn new(heading: &str, score: Option<u64>, is_in_play: bool) -> Sign<'_> {
        let digits = score.map_or(String::new(), |score| format!("{:04}", score.min(MOST_SHOWN)));
        Sign { heading, is_large: is_in_play && digits.len() <= 5, digits }
    }

    fn digits_width(&self) -> i32 {
        if self.is_large { display_width(&self.digits) } else { text_width(&self.digits).max(text_width("0000")) }
    }

    fn width(&self) -> i32 {
        text_width(self.heading) + 3 + self.digits_width() + 2 * Self::PADDING
    }

    /// The board is cut to length from the two ends of its picture.
    fn draw(&self, canvas: &mut Canvas, left: i32) {
        let board = Rect::new(left, 0, self.width(), art::SIGN.height());
        canvas.within(Rect { w: board.w / 2, ..board }, |canvas| canvas.sprite(art::SIGN, left, 0));
        canvas.within(Rect { x: left + board.w / 2, ..board }, |canvas| {
            canvas.sprite(art::SIGN, board.right() - art::SIGN.width(), 0);
        });
        canvas.text(self.heading, left + Self::PADDING, 11, Colour::LOAM);
        let x = board.right() - Self::PADDING - self.digits_width();
        if self.is_large {
            canvas.display_text(&self.digits, x, 8, Colour::WINE);
        } else {
            canvas.text(&self.digits, x, 11, Colour::PEAT);
        }
    }
}

fn write_large(canvas: &mut Canvas, text: &str, middle: i32, y: i32, colour: Colour) {
    canvas.display_text(text, middle - display_width(text) / 2, y, colour);
}

/// It is let down on ropes into the strip of sky above the army.
pub fn draw_banner(canvas: &mut Canvas, rules: &Rules) {
    let field = rules.field();
    let (text, moving) = match (field.player, field.cleared_ticks) {
        (_, Some(ticks)) if field.defeat.is_none() => ("Cleared!".into(), ticks),
        (Player::Entering { ticks, after_death }, _) => {
            let follows_a_wave = field.wave > 1 && !after_death;
            let text = if rules.fields.len() > 1 && !follows_a_wave {
                format!("Player {}", rules.turn + 1)
            } else if after_death {
                "Get ready".into()
            } else {
                format!("Wave {}", field.wave)
            };
            // After a wave it is down already.
            (text, if follows_a_wave { ENTRY_TICKS - ticks } else { ticks.min(ENTRY_TICKS - ticks) })
        }
        _ => return,
    };
    let height = art::BANNER.height();
    let lowered = sine(between(0, 64, moving as i32, BANNER_MOVE_TICKS), height);
    canvas.shifted(0, lowered - height, |canvas| {
        canvas.sprite(art::BANNER, MIDDLE - art::BANNER.width() / 2, 0);
        write_large(canvas, &text, MIDDLE, BANNER_TEXT_Y, Colour::WINE);
        for side in [-1, 1] {
            let x = MIDDLE + side * (art::BANNER.width() / 2 - 10);
            canvas.centred(FLOWERS[rules.turn].life, x, BANNER_TEXT_Y + 6, Style::new());
        }
    });
}

/// They burst from the banner when a wave is beaten, and flutter down.
pub fn draw_petals(canvas: &mut Canvas, effects: &Effects) {
    let Some(age @ ..PETAL_TICKS) = effects.since_cleared else { return };
    let age = age as i32;
    for petal in 0..36 {
        let hash = scatter([petal]);
        let (right, down) = flung(hash, sine(between(0, 64, age, 40), 30), 60, 0);
        let x = MIDDLE + right + sine(age * 5 + petal * 40, 3);
        let y = BANNER_TEXT_Y + down / 2 + age * age / (50 + (hash >> 16) as i32 % 30);
        canvas.centred(invaders::PETALS.frame(petal as u32), x, y, Style::new());
    }
}

pub fn draw_shelf(canvas: &mut Canvas, flower: &Flower, field: &Field, effects: &Effects) {
    canvas.sprite(art::SHELF, 0, SHELF_Y);
    for life in 1..=field.lives as i32 {
        let hop = match effects.since_extra_life {
            Some(ticks @ ..96) if life == field.lives as i32 => sine(ticks as i32 * 4, 6).abs(),
            _ => 0,
        };
        canvas.sprite(flower.life, life * 12 - 6, SHELF_Y + 3 - hop);
    }
    draw_flowers(canvas, field);
    let number = field.wave.to_string();
    let left = art::SHELF.width() - 7 - display_width(&number);
    canvas.display_text(&number, left, SHELF_Y + 3, Colour::PAPER);
    canvas.text("Wave", left - 4 - text_width("Wave"), SHELF_Y + 6, Colour::SAND);
}

/// One blooms for every five pests that are shot. They tell nothing new, since the shell may write over them.
fn draw_flowers(canvas: &mut Canvas, field: &Field) {
    const PITCH: i32 = 9;
    let shot = COLUMNS * ROWS - field.army.living();
    for plant in 0..COLUMNS {
        let frame = match shot.saturating_sub(plant * ROWS) {
            0 => 0,
            1..ROWS => 1,
            _ => 2 + plant as u32 % 2,
        };
        let x = MIDDLE + (plant as i32 - COLUMNS as i32 / 2) * PITCH;
        canvas.centred(invaders::BED_FLOWER.frame(frame), x, SHELF_Y + 9, Style::new());
    }
}

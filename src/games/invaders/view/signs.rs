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
const SIGN_PADDING: i32 = 4;
const DIGIT_PITCH: i32 = 5;
/// Of two players' signs, the one in play hangs lower by this much.
const IN_PLAY_DROP: i32 = 4;
const SHELF_Y: i32 = GROUND_PIXELS + 1;
const BANNER_TEXT_Y: i32 = 42;
const BANNER_MOVE_TICKS: i32 = 12;
const PETAL_TICKS: u32 = 150;

pub fn draw_scores(canvas: &mut Canvas, rules: &Rules, best_score: Option<u64>) {
    let is_alone = rules.fields.len() == 1;
    let scores = rules.fields.iter().map(|field| u64::from(field.score));
    let best = best_score.map(|best| scores.clone().fold(best, u64::max));
    let longest = digits(scores.clone().fold(best.unwrap_or(0), u64::max)).len() as i32;
    // All the signs are of one size.
    let width = text_width(if is_alone { "Score" } else { "High" }) + longest * DIGIT_PITCH + 3 * SIGN_PADDING;
    let places = [MARGIN, WIDTH - MARGIN - width];
    for (player, score) in scores.enumerate() {
        let heading = if is_alone { "Score" } else { ["1P", "2P"][player] };
        let lowered = if !is_alone && player == rules.turn { IN_PLAY_DROP } else { 0 };
        draw_sign(canvas, places[player], width, lowered, heading, Some(score));
    }
    draw_sign(canvas, if is_alone { places[1] } else { MIDDLE - width / 2 }, width, 0, "High", best);
    canvas.sprite(art::PERGOLA, 0, 0);
}

fn digits(score: u64) -> String {
    format!("{:04}", score.min(MOST_SHOWN))
}

/// The board is cut to length from the two ends of its picture.
fn draw_sign(canvas: &mut Canvas, left: i32, width: i32, lowered: i32, heading: &str, score: Option<u64>) {
    let board = Rect::new(left, lowered - IN_PLAY_DROP, width, art::SIGN.height());
    canvas.within(Rect { w: width / 2, ..board }, |canvas| canvas.sprite(art::SIGN, left, board.y));
    canvas.within(Rect { x: left + width / 2, ..board }, |canvas| {
        canvas.sprite(art::SIGN, board.right() - art::SIGN.width(), board.y);
    });
    let y = board.bottom() - 11;
    canvas.text(heading, left + SIGN_PADDING, y, Colour::SAND);
    if let Some(digits) = score.map(digits) {
        canvas.text(&digits, board.right() - SIGN_PADDING - text_width(&digits), y, Colour::WHITE);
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
    let left = art::SHELF.width() - MARGIN - text_width(&number);
    canvas.text(&number, left, SHELF_Y + 5, Colour::WHITE);
    canvas.text("Wave", left - 4 - text_width("Wave"), SHELF_Y + 5, Colour::SAND);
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

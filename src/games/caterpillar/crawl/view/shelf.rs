//! The shelf above the garden: the quota or the boss's health, the length, the score, the clocks and the garden's number.

use super::art;
use crate::assets::sprites::{cabbages, crawl_things as things, shelf};
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Sprite, Style};
use crate::games::caterpillar::crawl::rules::boss::{Boss, PHASES};
use crate::games::caterpillar::crawl::rules::run::Run;
use crate::games::caterpillar::crawl::rules::tuning::{GARDENS, SECOND};
use crate::games::caterpillar::view::geometry::STATUS_HEIGHT;
use crate::games::caterpillar::view::lettering::Lettering;
use crate::games::caterpillar::view::status::{draw_shelf, to_eat};

const LENGTH_LEFT: i32 = 101;
const SCORE_MIDDLE: i32 = 168;
const CLOCKS_LEFT: i32 = 193;
const RIGHT_EDGE: i32 = 318;
const GAP: i32 = 3;
const BAR_WIDTH: i32 = 14;
/// The gardener's count shows once it is this low.
const COUNTDOWN_TICKS: u32 = 30 * SECOND;

pub fn draw(canvas: &mut Canvas, run: &Run) {
    let (round, plot) = (&run.round, &run.round.field.plot);
    draw_shelf(canvas);
    match round.field.boss {
        Some(boss) if !plot.gates_open => draw_health(canvas, &boss, plot.season),
        _ => {
            let (words, colour) = if plot.gates_open {
                (Lettering::word(shelf::GET_OUT), Colour::YELLOW)
            } else {
                (to_eat(round.quota.saturating_sub(plot.eaten()) as usize), Colour::PAPER)
            };
            words.draw_label(canvas, 13, colour);
            draw_icon(canvas, cabbages::TALLY, 4);
        }
    }

    // Too short for a boss, it is shown what it must grow to.
    let boss = round.field.boss.filter(|boss| boss.health > 0);
    let need = boss.map(|boss| boss.kind.ring_lengths()[0]).filter(|&need| need > run.length());
    let length = Lettering::figures(&need.map_or(run.length().to_string(), |need| format!("{}/{need}", run.length())));
    if plot.is_in_peril() {
        length.draw_label(canvas, LENGTH_LEFT + 9, Colour::CORAL);
        draw_icon(canvas, things::ALARM, LENGTH_LEFT);
    } else {
        length.draw_label(canvas, LENGTH_LEFT + 9, if need.is_some() { Colour::PEACH } else { Colour::LIME });
        draw_icon(canvas, things::TALLY_LENGTH, LENGTH_LEFT);
    }

    let score = Lettering::figures(&format!("{:04}", run.score()));
    score.draw_plate(canvas, SCORE_MIDDLE - score.width() / 2, Colour::YELLOW);
    draw_clocks(canvas, run);
    let number = Lettering::figures(&format!("{}/{GARDENS}", round.stop.number));
    number.draw_plate(canvas, RIGHT_EDGE - number.width(), Colour::WHITE);
}

fn draw_icon(canvas: &mut Canvas, icon: Sprite, left: i32) {
    canvas.centred(icon, left + 4, STATUS_HEIGHT.max(icon.height()) / 2, Style::new());
}

/// The hearts stand in groups, one for each phase.
fn draw_health(canvas: &mut Canvas, boss: &Boss, season: usize) {
    let per_phase = boss.kind.health / PHASES;
    for heart in 0..boss.kind.health {
        let x = 18 + heart * 6 + heart / per_phase * 3;
        canvas.sprite(things::TALLY_HEART.frame((heart >= boss.health).into()), x as i32, 1);
    }
    draw_icon(canvas, art::boss_icon(season), 5);
}

/// The active mutation's charge, a trip's time, and the seconds until the gardener comes.
fn draw_clocks(canvas: &mut Canvas, run: &Run) {
    let (crawler, mut left) = (&run.round.field.plot.crawler, CLOCKS_LEFT);
    let mut draw_bar = |canvas: &mut Canvas, icon: Sprite, part: u32, whole: u32, colour: Colour| {
        let bar = Rect::new(left + 11, 3, BAR_WIDTH, 3);
        canvas.rounded(bar.inset(-2), Colour::PEAT);
        canvas.fill(Rect { w: between(0, bar.w, part as i32, whole as i32), ..bar }, colour);
        draw_icon(canvas, icon, left);
        left = bar.right() + 2 * GAP;
    };
    if let Some((mutation, active, stored)) = run.mutations.active() {
        let (part, whole) = match active.most_uses {
            Some(most) => (stored, most),
            None => (active.recharge_ticks - run.mutations.recharge_ticks, active.recharge_ticks),
        };
        let is_ready = run.mutations.recharge_ticks == 0;
        draw_bar(
            canvas,
            art::mutation_segment(mutation),
            part,
            whole,
            if is_ready { Colour::YELLOW } else { Colour::STONE },
        );
    }
    if crawler.is_tripping() {
        draw_bar(
            canvas,
            things::REWARD_SWIRLS,
            crawler.caterpillar.trip_ticks,
            crawler.traits.trip_ticks,
            Colour::wheel(9, 0),
        );
    }
    let comes_in = run.round.gardener.comes_in;
    if comes_in <= COUNTDOWN_TICKS {
        let colour = if comes_in > 5 * SECOND { Colour::PAPER } else { Colour::CORAL };
        Lettering::figures(&comes_in.div_ceil(SECOND).to_string()).draw_label(canvas, left + 9, colour);
        draw_icon(canvas, things::TALLY_BOOT, left);
    }
}

//! The shelf above the garden: what is left to eat, the timers, the score, the multiplier and the time.

use super::geometry::STATUS_HEIGHT;
use super::lettering::Lettering;
use super::map::award;
use crate::assets::sprites::{cabbages as art, creatures, shelf};
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Style, TICKS_PER_SECOND};
use crate::games::caterpillar::rules::creature::steps_until_peck;
use crate::games::caterpillar::rules::duel::Duel;
use crate::games::caterpillar::rules::feat::Feat;
use crate::games::caterpillar::rules::player::Player;
use crate::games::caterpillar::rules::terrain::Terrain;
use crate::games::caterpillar::rules::tuning;

pub const PLAYER_COLOURS: [Colour; 2] = [Colour::LIME, Colour::SKY];
/// The timers stop short of this, where the score is.
const TIMERS_RIGHT: i32 = 138;
const SCORE_MIDDLE: i32 = 156;
const RIGHT_EDGE: i32 = 318;
const TAPE_WIDTH: i32 = 22;
const GAP: i32 = 2;

/// Ticks as minutes and seconds.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn draw(canvas: &mut Canvas, player: &Player) {
    draw_shelf(canvas);
    let after = draw_goal(canvas, player.state.good_left(), player.state.is_won());
    draw_timers(canvas, player, after + GAP);
    draw_score(canvas, player);
    let left = draw_tape(canvas, player.state.steps, player.state.garden.par_steps, || clock(player.played_ticks));
    draw_feat(canvas, player, left - GAP);
}

/// What is left to do. Returns its right edge.
pub fn draw_goal(canvas: &mut Canvas, cabbages_left: usize, is_won: bool) -> i32 {
    let (words, colour) = match cabbages_left {
        0 if is_won => (Lettering::word(shelf::FREE), Colour::YELLOW),
        0 => (Lettering::word(shelf::GET_OUT), Colour::YELLOW),
        left => (to_eat(left), Colour::PAPER),
    };
    let after = words.draw_label(canvas, 13, colour);
    canvas.centred(art::TALLY, 8, STATUS_HEIGHT / 2, Style::new());
    after
}

pub fn draw_duel(canvas: &mut Canvas, duel: &Duel) {
    draw_shelf(canvas);
    for (player, left) in [(0, 20), (1, 216)] {
        let name = Lettering::word(shelf::PLAYER).and_figures(&format!(" {}", player + 1));
        let after = name.draw_label(canvas, left, PLAYER_COLOURS[player]);
        let score = format!("{} {}", duel.round_score(player), "★".repeat(duel.wins(player)));
        Lettering::figures(score.trim_end()).draw_plate(canvas, after + GAP, Colour::YELLOW);
    }
    let words = to_eat(duel.players[0].state.good_left());
    words.draw_label(canvas, 158 - words.width() / 2, Colour::PAPER);
}

pub fn to_eat(count: usize) -> Lettering {
    Lettering::figures(&format!("{count} ")).and(shelf::TO_EAT)
}

pub fn draw_shelf(canvas: &mut Canvas) {
    for x in (0..canvas.screen().area().w).step_by(shelf::PLANK.width() as usize) {
        canvas.sprite(shelf::PLANK, x, 0);
    }
}

/// The multiplier is underlined by the steps that it has left.
fn draw_score(canvas: &mut Canvas, player: &Player) {
    let score = Lettering::figures(&format!("{:04}", player.scoring.points));
    let plate = score.draw_plate(canvas, SCORE_MIDDLE - score.width() / 2, Colour::YELLOW);
    if let Some((multiplier @ 2.., steps_left)) = player.scoring.combo(player.state.steps)
        && player.finish.is_none()
    {
        let words = Lettering::figures(&format!("×{multiplier}"));
        let left = plate.right() + GAP;
        words.draw_label(canvas, left, Colour::YELLOW);
        canvas.fill(Rect::new(left, plate.bottom(), steps_left as i32 * 3, 1), Colour::WHITE);
    }
}

/// The steps, beside a tape measure that fills as they near the par, or with no par some other figure. Returns its left edge.
pub fn draw_tape(canvas: &mut Canvas, steps: u32, par: Option<u32>, other: impl FnOnce() -> String) -> i32 {
    let words = Lettering::figures(&par.map_or_else(other, |par| format!("{steps}/{par}")));
    let is_over = par.is_some_and(|par| steps > par);
    let plate =
        words.draw_plate(canvas, RIGHT_EDGE - words.width(), if is_over { Colour::MIST } else { Colour::WHITE });
    let Some(par) = par else { return plate.x };
    let tape = Rect { x: plate.x - TAPE_WIDTH + 1, w: TAPE_WIDTH, ..plate };
    canvas.fill(tape, if is_over { Colour::MIST } else { Colour::PAPER });
    if !is_over {
        canvas.fill(Rect { w: between(0, tape.w, steps as i32, par as i32), ..tape }, Colour::GOLD);
    }
    for mark in 0..TAPE_WIDTH / 3 {
        canvas.fill(Rect::new(tape.x + 1 + 3 * mark, tape.y, 1, if mark % 3 == 0 { 4 } else { 2 }), Colour::TIMBER);
    }
    tape.x
}

/// Whether the feat can still be done, and what it has left.
fn draw_feat(canvas: &mut Canvas, player: &Player, right: i32) {
    let Some(feat) = player.state.garden.feat else { return };
    let picture = award(!player.state.feat.failed);
    let left = right - picture.width();
    canvas.sprite(picture, left, 1);
    let counts_steps = matches!(feat, Feat::MostGap(_));
    let is_moot = counts_steps && player.state.is_clear();
    if let Some(count) = player.state.feat.allowance(feat).filter(|&count| count < 100 && !is_moot) {
        let words = Lettering::figures(&format!("{count} ")).and(if counts_steps { shelf::STEP } else { shelf::TURN });
        let words = if count == 1 { words } else { words.and(shelf::PLURAL) };
        words.draw_plate(canvas, left - words.width(), Colour::WHITE);
    }
}

/// The steps until the bird lands, the steps of a chilli, the pickles in hand, and the time of a trip.
fn draw_timers(canvas: &mut Canvas, player: &Player, mut left: i32) {
    let (state, caterpillar) = (&player.state, &player.state.caterpillar);
    let bird = if state.garden.has(Terrain::Seed) { steps_until_peck(state.steps) } else { 0 };
    let counts =
        [(creatures::BIRD_TALLY, bird), (art::CHILLI, caterpillar.hurry_steps), (art::PICKLE, caterpillar.antidotes)];
    for (picture, count) in counts.into_iter().filter(|&(_, count)| count > 0 && player.finish.is_none()) {
        let plate = Lettering::figures(&count.to_string()).draw_plate(canvas, left + 8, Colour::WHITE);
        canvas.centred(picture, left + 4, STATUS_HEIGHT.max(picture.height()) / 2, Style::new());
        left = plate.right() + GAP;
    }
    if player.is_tripping() {
        let factor = Lettering::figures(&format!("×{}", tuning::TRIP_POINTS_FACTOR));
        let plate = factor.area(left);
        let width = (TIMERS_RIGHT - plate.right() - GAP).clamp(0, 32);
        canvas.rounded(Rect { w: plate.w + width + GAP, ..plate }, Colour::PEAT);
        factor.draw_plate(canvas, left, Colour::WHITE);
        for part in 0..(caterpillar.trip_ticks * width as u32).div_ceil(tuning::TRIP_TICKS) as i32 {
            canvas.fill(Rect::new(plate.right() + part, 3, 1, 3), Colour::wheel(9, part / 2));
        }
    }
}

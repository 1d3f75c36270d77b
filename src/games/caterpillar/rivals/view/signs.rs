//! What tells how the round stands: the count, the gates, the last seconds, the result and the tips.

use super::show::Show;
use crate::assets::sprites::crawl_things as things;
use crate::console::{Canvas, Colour, Notice, Style};
use crate::games::caterpillar::crawl::view::banner::draw_scroll;
use crate::games::caterpillar::rivals::cast::Cast;
use crate::games::caterpillar::rivals::rules::arena::GATES;
use crate::games::caterpillar::rivals::rules::contest::Contest;
use crate::games::caterpillar::rivals::rules::event::Deed;
use crate::games::caterpillar::rivals::rules::round::{Round, SEATS};
use crate::games::caterpillar::rivals::rules::tuning::{READY_TICKS, RESULT_TICKS, SECOND};
use crate::games::caterpillar::view::countdown::{draw_count, draw_lamp, draw_sign};
use crate::games::caterpillar::view::geometry::centre;
use crate::games::caterpillar::view::status::PLAYER_COLOURS;

/// For this long before they close, the gates stand half shut.
pub const CLOSING_TICKS: u32 = 10 * SECOND;
/// These last are counted aloud, and on a lamp.
pub const COUNTED_TICKS: u32 = 3 * SECOND;
/// The result waits for the gates to be seen to close.
const SLAM_TICKS: u32 = 12;
const TIP_TICKS: u32 = 6 * SECOND;
const NOTICE_ROW: i32 = 171;
/// Dark enough for white letters, by seat.
const BANDS: [Colour; 2] = [Colour::FERN, Colour::NAVY];

pub fn draw_gates(canvas: &mut Canvas, round: &Round) {
    let frame = match round.closed_at {
        Some(_) => 0,
        None if round.ticks_left() <= CLOSING_TICKS => 1,
        None => 2,
    };
    for seat in SEATS {
        let (x, y) = centre(GATES[seat]);
        canvas.centred(things::GATE.frame(frame), x, y, Style::new().flip_x(seat == 0));
    }
}

pub fn draw(canvas: &mut Canvas, contest: &Contest, cast: Cast) {
    let round = &contest.round;
    if round.ticks < READY_TICKS {
        // Before the first tick, a panel may lie across it.
        if round.ticks > 0 || !contest.results.is_empty() {
            draw_count(canvas, contest.round_number(), (READY_TICKS - round.ticks).div_ceil(READY_TICKS / 3));
        }
        for seat in SEATS {
            let (x, y) = centre(round.rivals[seat].caterpillar.body[1]);
            draw_sign(canvas, cast.name(seat), (x, y - 14), PLAYER_COLOURS[seat]);
        }
    } else if let Some(age) = round.ticks_since_closing() {
        draw_result(canvas, round, cast, age);
    } else if round.ticks_left() <= COUNTED_TICKS {
        let seconds = round.ticks_left().div_ceil(SECOND);
        draw_lamp(canvas, seconds, (canvas.screen().area().centre().0, 19));
    }
}

/// It rolls up again before the next round, or the last panel.
fn draw_result(canvas: &mut Canvas, round: &Round, cast: Cast, age: u32) {
    let shown = (age as i32 - SLAM_TICKS as i32).min(RESULT_TICKS as i32 - age as i32);
    let [first, second] = round.rivals.each_ref().map(|crawler| crawler.length());
    let line = format!("{} segments to {}", first.max(second), first.min(second));
    let (title, band) = match round.leader() {
        Some(seat) => (cast.says(seat, "take") + " the round", BANDS[seat]),
        None => ("A drawn round".into(), Colour::SLATE),
    };
    // It keeps clear of the winner.
    let is_high = round.leader().is_some_and(|seat| centre(round.rivals[seat].head()).1 < 90);
    draw_scroll(canvas, [&title, &line], if is_high { 122 } else { 26 }, band, shown);
}

pub fn notice(contest: &Contest, show: &Show) -> Option<Notice> {
    let round = &contest.round;
    let mut players = SEATS.into_iter().filter(|&seat| show.cast.is_player(seat));
    let has_stolen = players.clone().map(|seat| contest.tallies[seat].stolen).sum::<u32>() > 0;
    let has_just_bitten = players.any(|seat| matches!(show.effects.latest(seat), Some((Deed::Bit { .. }, _))));
    let text = if round.ticks < READY_TICKS {
        round.arena.name
    } else if round.is_playing() && round.is_overtime() {
        "Level! The next to lead takes the round."
    } else if !has_stolen && has_just_bitten {
        "A ring must hold gold or a cabbage."
    } else if !has_stolen && round.played_ticks() < TIP_TICKS {
        "Cross the gold tail, then loop over yourself."
    } else {
        return None;
    };
    Some(Notice { text, y: NOTICE_ROW })
}

//! The shelf above the arena. From each one's own side inward: a score, the rounds won and the length. Then the clock.

use super::signs::CLOSING_TICKS;
use crate::assets::sprites::rivals as art;
use crate::console::font::text_width;
use crate::console::{Canvas, Colour, Rect, Screen};
use crate::games::caterpillar::rivals::cast::Cast;
use crate::games::caterpillar::rivals::rules::contest::Contest;
use crate::games::caterpillar::rivals::rules::round::SEATS;
use crate::games::caterpillar::rivals::rules::tuning::{MOST_LENGTH, MOST_ROUNDS, SECOND};
use crate::games::caterpillar::view::lettering::Lettering;
use crate::games::caterpillar::view::status::{PLAYER_COLOURS, draw_shelf};

const MIDDLE: i32 = Screen::WIDE.area().w / 2;
// How far from the middle each part begins.
const BAR: i32 = 15;
const LENGTH: i32 = BAR + MOST_LENGTH as i32 + 3;
const CROWNS: i32 = 97;
const SCORE: i32 = 124;

pub fn draw(canvas: &mut Canvas, contest: &Contest, cast: Cast) {
    draw_shelf(canvas);
    for seat in SEATS {
        draw_side(canvas, contest, cast, seat);
    }
    let left = contest.round.ticks_left();
    let clock = Lettering::figures(&format!("{:02}", left.div_ceil(SECOND)));
    let area = clock.area(MIDDLE - clock.width() / 2);
    clock.draw_plate(canvas, area.x, if left <= CLOSING_TICKS { Colour::PEACH } else { Colour::WHITE });
}

fn draw_side(canvas: &mut Canvas, contest: &Contest, cast: Cast, seat: usize) {
    let left_of =
        |from_middle: i32, width: i32| if seat == 0 { MIDDLE + from_middle } else { MIDDLE - from_middle - width };
    let (length, colour) = (contest.round.rivals[seat].length() as i32, PLAYER_COLOURS[seat]);

    let groove = Rect::new(left_of(BAR, MOST_LENGTH as i32), 2, MOST_LENGTH as i32, 5);
    canvas.rounded(groove.inset(-1), Colour::PEAT);
    canvas.fill(Rect { x: left_of(BAR, length), w: length, ..groove }, colour);
    // The leader's margin is set apart by a notch.
    let others = contest.round.rivals[1 - seat].length() as i32;
    if length > others {
        canvas.fill(Rect { x: left_of(BAR + others, length - others), w: length - others, ..groove }, Colour::YELLOW);
        canvas.fill(Rect { x: left_of(BAR + others - 1, 1), w: 1, ..groove }, Colour::PEAT);
    }
    let figures = Lettering::figures(&format!("{length:02}"));
    figures.draw_plate(canvas, left_of(LENGTH, figures.width()), colour);

    for round in 0..MOST_ROUNDS.div_ceil(2) as u32 {
        let crown = art::TALLY_CROWN.frame((round >= contest.tallies[seat].wins).into());
        canvas.sprite(crown, left_of(CROWNS + round as i32 * (crown.width() + 1), crown.width()), 1);
    }
    if cast.is_player(seat) {
        let score = Lettering::figures(&format!("{:04}", cast.score(contest, seat)));
        score.draw_plate(canvas, left_of(SCORE, score.width()), Colour::YELLOW);
    } else {
        let width = text_width(cast.name(seat));
        canvas.rounded(Rect::new(left_of(SCORE, width + 4), 0, width + 4, 9), Colour::PEAT);
        canvas.text(cast.name(seat), left_of(SCORE + 2, width), 1, colour);
    }
}

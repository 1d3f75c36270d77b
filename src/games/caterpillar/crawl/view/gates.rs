//! The gates, the sign at each, and the words of the nearest sign.

use super::art;
use super::paper;
use crate::assets::sprites::{crawl_things as things, terrain};
use crate::console::font::text_width;
use crate::console::motion::sine;
use crate::console::{Canvas, Colour, Point, Rect, Sprite, Style};
use crate::games::caterpillar::crawl::rules::round::{Gate, Round};
use crate::games::caterpillar::view::geometry::centre;

/// From a gate to the top left corner of its sign.
const SIGN_OFFSET: Point = (7, -24);
/// The middles of a sign's three pictures.
const PLACES: [Point; 3] = [(19, 6), (11, 19), (28, 19)];
const STRIP: Rect = Rect::new(0, 10, 320, 14);

fn pictures(gate: &Gate) -> [Option<Sprite>; 3] {
    [Some(art::stop_icon(&gate.stop)), gate.stop.risk.map(art::risk_icon), gate.stop.reward.map(art::reward_icon)]
}

fn nearest(round: &Round) -> Option<&Gate> {
    let head = round.field.plot.crawler.head();
    round.gates.iter().min_by_key(|gate| gate.cell.distance(head)).filter(|_| round.field.plot.gates_open)
}

pub fn draw(canvas: &mut Canvas, round: &Round, clock: u32) {
    let is_open = round.field.plot.gates_open;
    for gate in &round.gates {
        let (x, y) = centre(gate.cell);
        canvas.centred(things::GATE.frame(if is_open { 2 } else { 0 }), x, y, Style::new());
        let (left, top) = (x + SIGN_OFFSET.0, y + SIGN_OFFSET.1);
        if nearest(round) == Some(gate) {
            canvas.rim(things::SIGNBOARD, left, top, Colour::YELLOW);
        }
        canvas.sprite(things::SIGNBOARD, left, top);
        for (picture, (right, down)) in pictures(gate).into_iter().zip(PLACES) {
            if let Some(picture) = picture {
                canvas.centred(picture, left + right, top + down, Style::new());
            }
        }
        if is_open && round.end.is_none() {
            canvas.centred(terrain::ARROW, x - 13 - sine((clock % 256) as i32 * 6, 2), y, Style::new());
        }
    }
}

pub fn draw_words(canvas: &mut Canvas, round: &Round) {
    let Some(gate) = nearest(round).filter(|_| round.end.is_none()) else { return };
    let stop = &gate.stop;
    let words = [
        (stop.name().to_string(), Colour::PEAT),
        (stop.risk.map_or("", |risk| risk.words()).into(), Colour::WINE),
        (stop.reward.map(|reward| reward.words()).unwrap_or_default(), Colour::FERN),
    ];
    let width: i32 = words.iter().map(|(text, _)| text_width(text) + 24).sum();
    paper::draw(canvas, Rect { x: (STRIP.w - width) / 2, w: width, ..STRIP }, Colour::PAPER);
    let (mut x, y) = ((STRIP.w - width) / 2 + 2, STRIP.centre().1);
    for (picture, (text, ink)) in pictures(gate).into_iter().zip(words) {
        if let Some(picture) = picture {
            canvas.centred(picture, x + 9, y, Style::new());
        }
        x = canvas.text(&text, x + 19, y - 3, ink) + 4;
    }
}

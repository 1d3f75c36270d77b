//! Draws a caterpillar.
//!
//! Outlined segments that travelled would pass over each pixel of the path seven times a second, which is a flicker.
//! So they keep to their cells, and what travels is slower: bands of tone, and a wave that lifts them and their feet.

use super::figure::{FULL_GIRTH, Figure, Segment, UNIT};
use super::geometry::{CELL, Point};
use super::head;
use super::skin::{Skin, TONES};
use crate::assets::sprites::caterpillar as art;
use crate::console::motion::sine;
use crate::console::{Baked, Canvas, Layer, Rect, Style};

const GIRTHS: usize = 5;
/// The tone of each segment from the head back, over and over.
const BANDS: [usize; 5] = [0, 1, 2, 1, 0];
/// From one crest of the wave to the next.
const WAVE_CELLS: i32 = 5;
/// The wave keeps this far from each end, where the head and the tail already stir every pixel that they pass.
const WAVE_MARGIN: i32 = UNIT * 3 / 2;

/// A segment without its outline: by player, skin, tone and girth.
static FILLS: Baked<[[[[Layer; GIRTHS]; TONES]; Skin::ALL.len()]; 2]> = Baked::new(|| {
    let girths = |skin: Skin, rival: bool, tone: usize| {
        let table = skin.table(rival, tone);
        let style = Style::new().recoloured(&table);
        std::array::from_fn(|girth| Layer::of_sprite(art::SEGMENT.frame(girth as u32), style))
    };
    [false, true].map(|rival| Skin::ALL.map(|skin| std::array::from_fn(|tone| girths(skin, rival, tone))))
});

/// A segment as it is in this frame.
struct Posed<'a> {
    segment: &'a Segment,
    /// Its middle, once the wave has lifted it.
    at: Point,
    lift: i32,
    girth: i32,
    tone: usize,
}

impl<'a> Posed<'a> {
    /// Under fast forward or on a chilli, even the bands and the wave would flicker, so all is `still`.
    fn new(segment: &'a Segment, figure: &Figure, clock: u32, still: bool) -> Posed<'a> {
        let (x, y) = segment.at;
        let phase = segment.behind * 256 / (WAVE_CELLS * UNIT) - (clock % 128) as i32 * 2;
        let rippling = figure.rippling
            && !still
            && segment.sunk == 0
            && (WAVE_MARGIN..figure.length() - WAVE_MARGIN).contains(&segment.behind);
        let lift = if rippling { (sine(phase, 9) / 4).max(0) } else { 0 };
        let tone = match segment.skin {
            _ if segment.sunk > 0 => TONES - 1,
            Skin::Sick => 1,
            _ if segment.girth < FULL_GIRTH => 1,
            _ if still || !figure.banded => (x / CELL + y / CELL).rem_euclid(2) as usize,
            _ => BANDS[(segment.behind / UNIT) as usize % BANDS.len()],
        };
        let girth = segment.girth + i32::from(segment.bulging && !still && segment.sunk == 0);
        Posed { segment, at: (x, y - lift), lift, girth, tone }
    }
}

pub fn draw(canvas: &mut Canvas, figure: &Figure, clock: u32) {
    draw_part(canvas, figure, &figure.segments, clock);
    draw_head(canvas, figure, clock);
}

pub fn draw_head(canvas: &mut Canvas, figure: &Figure, clock: u32) {
    let clock = if canvas.is_hurried() { 0 } else { clock };
    head::draw(canvas, figure, clock);
}

/// A run of the figure's segments. Of the head it draws only the shadow.
pub fn draw_part(canvas: &mut Canvas, figure: &Figure, part: &[Segment], clock: u32) {
    let still = canvas.is_hurried() || figure.segments[0].skin == Skin::Hot;
    let tail_first = part.iter().rev().filter(|&segment| !std::ptr::eq(segment, &figure.segments[0]));
    let body: Vec<Posed> = tail_first.map(|segment| Posed::new(segment, figure, clock, still)).collect();

    let shadow = canvas.shadow();
    for segment in part.iter().filter(|segment| segment.sunk == 0) {
        let ((x, y), size) = (segment.at, 4 + 2 * segment.girth);
        canvas.ellipse(Rect::around(x + 2, y + 3, size, size), shadow);
    }
    let has_limbs = |segment: &Segment| segment.girth == FULL_GIRTH && segment.behind > UNIT / 3;
    for posed in body.iter().filter(|posed| has_limbs(posed.segment)) {
        draw_limbs(canvas, posed, figure.rival);
    }
    let mut last = None;
    for posed in &body {
        draw_segment(canvas, posed, last, figure.rival);
        last = Some(posed.at);
    }
}

/// Feet, which step as the wave passes, and the second player's spines.
fn draw_limbs(canvas: &mut Canvas, posed: &Posed, rival: bool) {
    let ((x, y), step, reach) = (posed.at, posed.lift as u32, posed.girth + 3);
    match (posed.segment.upright, rival) {
        (true, true) => canvas.centred(art::SPINES_UPRIGHT, x, y - 1, Style::new()),
        (true, false) => canvas.centred(art::FEET_UPRIGHT.frame(step), x, y + 1, Style::new()),
        (false, _) => canvas.centred(art::FEET_ACROSS.frame(step), x, y + reach + 1, Style::new()),
    }
    if rival && !posed.segment.upright {
        canvas.centred(art::SPINES_ACROSS, x, y - reach - 1, Style::new());
    }
}

/// `last` is the middle of the segment behind it, which has been drawn.
fn draw_segment(canvas: &mut Canvas, posed: &Posed, last: Option<Point>, rival: bool) {
    let Posed { segment, at: (x, y), girth, tone, .. } = *posed;
    canvas.centred(art::OUTLINE.frame(girth as u32), x, y, Style::new());
    if let Some((right, down)) = last.map(|last| (last.0 - x, last.1 - y)) {
        // A smaller disc, which touches the outline from inside, softens it where the two meet.
        let distance = (right * right + down * down).isqrt();
        if (1..CELL * 3 / 2).contains(&distance) {
            let toward = |offset: i32| (6 * offset + distance * offset.signum()) / (2 * distance);
            let size = 2 * girth;
            canvas.ellipse(Rect::around(x + toward(right), y + toward(down), size, size), segment.skin.crease(rival));
        }
    }
    let fill = &FILLS[usize::from(rival)][segment.skin as usize][tone][girth as usize];
    let middle = art::SEGMENT.height() / 2;
    canvas.layer_at(fill, x - middle, y - middle);
    // A trip leaves the body its own colour, so that two players are never confused. A spot's hue belongs to its cell,
    // so that only the wheel changes it, and calm colours stop that.
    if segment.spotted && segment.girth == FULL_GIRTH {
        canvas.centred(art::TRIP_SPOT.frame((segment.at.0 / CELL + segment.at.1 / CELL) as u32), x, y, Style::new());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{Colour, Screen};
    use crate::games::caterpillar::rules::grid::{Cell, Direction};
    use crate::games::caterpillar::view::figure::Mood;
    use crate::games::caterpillar::view::geometry::centre;
    use crate::testing::luminance;

    fn straight(facing: Direction, count: usize, start: i32) -> Figure {
        let (right, down) = facing.offset();
        let cell = |number: i32| Cell((15 - number * right) as i8, (8 - number * down) as i8);
        Figure::on_path(count, start, i32::MAX, facing, cell)
    }

    fn spot(figure: &mut Figure, spotted: bool) {
        for segment in &mut figure.segments {
            segment.spotted = spotted;
        }
    }

    /// Of each pixel, or `None` for the ground and the shadow on it.
    fn luminances(figure: &Figure, clock: u32) -> Vec<Option<f64>> {
        let [over_white, over_navy] = [Colour::WHITE, Colour::NAVY].map(|ground| {
            let mut canvas = Canvas::new(Screen::WIDE);
            canvas.clear(ground);
            draw(&mut canvas, figure, clock);
            canvas
        });
        let pairs = over_white.indices().iter().zip(over_navy.indices());
        pairs.map(|(&one, &other)| (one == other).then(|| luminance(over_white.palette()[usize::from(one)]))).collect()
    }

    #[test]
    fn the_two_players_differ_in_shape_and_lightness_in_every_skin_alive_or_dead() {
        let skins = [Skin::Plain, Skin::Hot, Skin::Pickled, Skin::Sick];
        for (skin, spotted) in skins.into_iter().flat_map(|skin| [(skin, false), (skin, true)]) {
            for (facing, mood) in Direction::ALL.into_iter().flat_map(|way| [(way, Mood::Content), (way, Mood::Dead)]) {
                let mut figure = straight(facing, 6, 0);
                figure.mood = mood;
                figure.dye(skin);
                spot(&mut figure, spotted);
                let first = luminances(&figure, 0);
                figure.rival = true;
                let second = luminances(&figure, 0);

                let pairs = || first.iter().zip(&second);
                let unshared = pairs().filter(|(one, other)| one.is_some() != other.is_some()).count();
                let shared = Vec::from_iter(pairs().filter_map(|(&one, &other)| one.zip(other)));
                let lighter_by = shared.iter().map(|(one, other)| one - other).sum::<f64>() / shared.len() as f64;
                assert!(unshared > 40 && lighter_by > 0.08, "{skin:?} {facing:?} {mood:?}: {unshared}, {lighter_by}");
            }
        }
    }

    #[test]
    fn a_trip_leaves_most_of_each_body_in_its_own_colours() {
        for rival in [false, true] {
            let mut figure = Figure { rival, ..straight(Direction::Right, 12, 0) };
            let plain = luminances(&figure, 0);
            spot(&mut figure, true);
            let changed = plain.iter().zip(luminances(&figure, 0)).filter(|(one, other)| *one != other).count();
            assert!(changed > 0 && changed * 3 < plain.iter().flatten().count(), "{changed}");
        }
    }

    #[test]
    fn a_spot_keeps_its_hue_while_the_body_crawls_through_its_cell() {
        let hues = [0, UNIT / 2, UNIT, 3 * UNIT].map(|crawled| {
            let mut figure = Figure { rippling: false, ..straight(Direction::Right, 12, -crawled) };
            spot(&mut figure, true);
            let mut canvas = Canvas::new(Screen::WIDE);
            draw(&mut canvas, &figure, 0);
            let (x, y) = centre(Cell(12, 8));
            canvas.indices()[(y * Screen::WIDE.area().w + x) as usize]
        });
        assert_eq!(hues, [hues[0]; 4]);
    }

    #[test]
    fn the_head_shrinks_into_a_burrow_and_grows_out_of_its_twin() {
        let path = |number: i32| if number > 0 { Cell(11 - number as i8, 8) } else { Cell(20 - number as i8, 8) };
        let sizes = [UNIT * 2, UNIT, UNIT / 2, 0, -UNIT].map(|start| {
            let mut figure = Figure::on_path(4, start, i32::MAX, Direction::Right, path);
            figure.shorten(0);
            luminances(&figure, 0).iter().flatten().count()
        });
        assert!(sizes[0] > sizes[1] && sizes[1] > sizes[2] && sizes[2] < sizes[3] && sizes[3] < sizes[4], "{sizes:?}");
    }

    #[test]
    fn the_body_is_unbroken_from_head_to_tail_all_through_a_step() {
        for start in 0..UNIT {
            let figure = straight(Direction::Right, 7, start);
            let (picture, (head, y)) = (luminances(&figure, start as u32 * 2), figure.head());
            for x in head - 6 * CELL..head {
                let covered = |y: i32| picture[(y * Screen::WIDE.area().w + x) as usize].is_some();
                assert!((y - 2..=y).any(covered), "a gap at {x}, {start} into the step");
            }
        }
    }
}

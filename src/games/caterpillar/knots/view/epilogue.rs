//! The scene that closes Knots: the caterpillar slips one last knot, and sleeps as the sun comes up.

use std::ops::Range;

use super::acting::{ALERT, CROOKED, DROOPING, ROUND, SWEPT_LEFT, SWEPT_RIGHT, TALL, UP, WIDE};
use crate::assets::sprites::caterpillar::SMALL_BUTTERFLY;
use crate::assets::sprites::{knot_hero as hero, knot_things as things, knots_ending as art};
use crate::console::motion::{between, scatter, sine};
use crate::console::{Baked, Canvas, Colour, Layer, Placed, Point, Recolour, Rect, Screen, Sprite, Stage, Style};

/// The tune is written to these times: the knot slips at 8 seconds, the sun rises from 12, and the line shows at 19.
pub const EPILOGUE_TICKS: u32 = 1440;
const FADE_IN: Range<i32> = 0..40;
const TUG: Range<i32> = 75..120;
const HEAVE: Range<i32> = 150..225;
const WONDER: Range<i32> = 285..375;
const IDEA: Range<i32> = 375..405;
const DRIP: Range<i32> = 405..425;
const SLIP: Range<i32> = 480..660;
const STRETCH: Range<i32> = 675..780;
const DAWN: Range<i32> = 720..860;
const MORNING: Range<i32> = 860..1040;
const CURL: Range<i32> = 1020..1125;
const WORDS: Range<i32> = 1140..EPILOGUE_TICKS as i32;
const DEW_LIGHTS: i32 = 790;
const FLIGHTS_BEGIN: i32 = 810;

/// The whole body moves only this often, so that it does not flicker.
const POSE_TICKS: i32 = 15;
const FLIGHT_TICKS: i32 = 420;
const FLIGHT_GAP_TICKS: i32 = 22;
const GLINT_TICKS: i32 = 32;
const BREATH_TICKS: i32 = 70;
const SPLASH_TICKS: i32 = 24;
/// How many segments of the row are left under the coil.
const COIL_FOOT: usize = 6;

/// From each tick on: the face and its frame, the head, the antennae, and whether it looks left.
const ACTING: [(i32, Sprite, u32, u32, u32, bool); 27] = [
    (0, hero::FACE_WORRY, 0, ROUND, UP, false),
    (40, hero::FACE_WORRY, 1, ROUND, UP, true),
    (TUG.start, hero::FACE_STRAIN, 0, WIDE, SWEPT_LEFT, false),
    (TUG.end, hero::FACE_WINCE, 1, ROUND, UP, true),
    (HEAVE.start, hero::FACE_STRAIN, 0, WIDE, SWEPT_LEFT, false),
    (HEAVE.start + 30, hero::FACE_STRAIN, 1, WIDE, ALERT, false),
    (HEAVE.end, hero::FACE_WINCE, 0, TALL, CROOKED, false),
    (HEAVE.end + 20, hero::FACE_STUCK, 1, ROUND, DROOPING, false),
    (WONDER.start, hero::FACE_THINK, 0, ROUND, SWEPT_LEFT, false),
    (WONDER.start + 45, hero::FACE_THINK, 1, ROUND, SWEPT_RIGHT, false),
    (IDEA.start, hero::FACE_EAGER, 0, TALL, ALERT, false),
    (DRIP.start + 10, hero::FACE_WINCE, 0, WIDE, DROOPING, false),
    (DRIP.end, hero::FACE_DIZZY, 0, ROUND, CROOKED, true),
    (DRIP.end + 15, hero::FACE_DIZZY, 1, ROUND, CROOKED, true),
    (SLIP.start - 22, hero::FACE_EAGER, 0, TALL, ALERT, true),
    (SLIP.start, hero::FACE_JOY, 1, ROUND, SWEPT_RIGHT, true),
    (SLIP.start + 45, hero::FACE_JOY, 1, ROUND, SWEPT_LEFT, false),
    (SLIP.end, hero::FACE_EAGER, 0, ROUND, UP, true),
    (STRETCH.start, hero::FACE_JOY, 0, WIDE, SWEPT_LEFT, false),
    (STRETCH.start + 45, hero::FACE_JOY, 1, WIDE, ALERT, false),
    (STRETCH.end, hero::FACE_CALM, 0, ROUND, UP, true),
    (MORNING.start, hero::FACE_EAGER, 0, ROUND, ALERT, true),
    (CURL.start - 90, hero::FACE_YAWN, 0, ROUND, UP, true),
    (CURL.start - 65, hero::FACE_YAWN, 1, TALL, ALERT, true),
    (CURL.start - 15, hero::FACE_YAWN, 0, ROUND, DROOPING, false),
    (CURL.start + 15, hero::FACE_CALM, 1, ROUND, DROOPING, true),
    (CURL.end, hero::FACE_DOZE, 0, WIDE, DROOPING, true),
];

static SKY: Baked<Layer> = Baked::new(|| Layer::of_sprite(art::SKY, Style::new()));
static MEADOW: Baked<Layer> = Baked::new(|| {
    Layer::new(Screen::WIDE, |canvas| {
        canvas.sprite(art::MEADOW, 0, 0);
        art::DEW.placed().iter().for_each(|bead| canvas.centred(bead.sprite, bead.x, bead.y, Style::new()));
    })
});

/// A segment without its outline: plain, with boots, and in the shade.
static SKINS: Baked<[Layer; 3]> = Baked::new(|| {
    const NO_INK: (Colour, Colour) = (Colour::INK, Colour::entry(0));
    const LIT: Recolour = Recolour::swapping(&[NO_INK]);
    const SHADED: Recolour = Recolour::swapping(&[
        NO_INK,
        (Colour::SPROUT, Colour::APPLE),
        (Colour::PEAR, Colour::LEAF),
        (Colour::APPLE, Colour::EMERALD),
        (Colour::LEAF, Colour::EMERALD),
    ]);
    [(0, &LIT), (1, &LIT), (0, &SHADED)]
        .map(|(look, tones)| Layer::of_sprite(hero::SEGMENT.frame(look), Style::new().recoloured(tones)))
});

/// Every place that a segment has on the way from the knot to the coil.
static WAY: Baked<Vec<Placed>> =
    Baked::new(|| [art::TIED, art::SWOOP, art::ROW, art::COIL].map(Stage::placed).concat());

/// The last picture stays once the time is up.
pub fn draw_epilogue(canvas: &mut Canvas, clock: u32) {
    // No one watches for three days, and the limit keeps every sum of ticks small.
    let tick = clock.min(1 << 24) as i32;
    if tick < MORNING.start {
        canvas.blend_palettes(art::PALETTE, art::DAWN, part(tick, DAWN), clock);
    } else {
        canvas.blend_palettes(art::DAWN, art::MORNING, part(tick, MORNING), clock);
    }
    canvas.fade(Colour::INK, 256 - part(tick, FADE_IN));
    canvas.layer(&SKY);
    let (x, y) = along(art::SUNRISE.placed(), part(tick, DAWN.start..MORNING.end));
    canvas.centred(art::SUN, x, y, Style::new());
    canvas.layer(&MEADOW);
    draw_glints(canvas, tick);
    draw_caterpillar(canvas, tick);
    draw_drop(canvas, tick);
    draw_butterflies(canvas, tick);
    for placed in art::WORDS.placed().iter().filter(|_| WORDS.contains(&tick)) {
        canvas.within(Rect::new(0, placed.y - 4, Screen::WIDE.area().w, 20), Canvas::recede);
        canvas.display_label("All undone.", placed.x, placed.y, Colour::WHITE);
    }
}

/// How many 256ths of a time have passed.
fn part(tick: i32, time: Range<i32>) -> i32 {
    between(0, 256, tick - time.start, time.end - time.start)
}

/// The place `part` 256ths of the way from the first of two to the second.
fn along(ends: &[Placed], part: i32) -> Point {
    let [from, to] = ends else { return (0, 0) };
    (between(from.x, to.x, part, 256), between(from.y, to.y, part, 256))
}

/// The segments from the tail to the head.
fn body(tick: i32) -> Vec<Placed> {
    let (knot, row_end) = (art::TIED.placed().len(), WAY.len() - art::COIL.placed().len());
    let row_start = row_end - art::ROW.placed().len();
    // The segments keep their places as it crawls, and only its two ends move. They do so in 256ths of a segment.
    let end = |tied: usize, straight: usize, coiled: usize| {
        let [tied, straight, coiled] = [tied, straight, coiled].map(|at| at as i32);
        tied * 256 + (straight - tied) * part(tick, SLIP) + (coiled - straight) * part(tick, CURL)
    };
    let (tail, head) = (end(0, row_start, row_end - COIL_FOOT), end(knot - 1, row_end - 1, WAY.len() - 1));
    let at = |fine: i32| {
        let number = fine as usize / 256;
        let (x, y) = along(&[WAY[number], WAY[(number + 1).min(WAY.len() - 1)]], fine % 256);
        Placed { x, y, ..WAY[number] }
    };
    let middle = (tail / 256 + 1..(head + 255) / 256).map(|number| number * 256);
    let mut body = Vec::from_iter([tail].into_iter().chain(middle).chain([head]).map(at));
    // A pose is reached in some steps, and let go at once. The first tug ends a step short.
    for (time, pose, steps) in [(TUG, art::TAUT, 4), (HEAVE, art::TAUT, 3), (STRETCH, art::STRETCHED, 4)] {
        if time.contains(&tick) {
            let pull = between(0, 256, (tick - time.start) / POSE_TICKS + 1, steps);
            for (segment, &pulled) in body.iter_mut().zip(pose.placed()) {
                (segment.x, segment.y) = along(&[*segment, pulled], pull);
            }
        }
    }
    // The drop swaps head and tail, as it does in play.
    if tick < DRIP.end {
        body.reverse();
    }
    body
}

fn draw_caterpillar(canvas: &mut Canvas, tick: i32) {
    let body = body(tick);
    let [tail, segments @ .., head] = &body[..] else { return };
    let strands = |is_behind| {
        segments.chunk_by(|one, next| one.flat == next.flat).filter(move |strand| strand[0].flat == is_behind)
    };
    let points_left = segments.get(1).is_some_and(|next| next.x >= tail.x);
    let draw_tail = |canvas: &mut Canvas| {
        canvas.centred(hero::TAIL.frame(2 * u32::from(points_left)), tail.x, tail.y, Style::new())
    };
    if tail.flat {
        draw_tail(canvas);
    }
    strands(true).for_each(|strand| draw_strand(canvas, strand));
    art::PLANT.placed().iter().for_each(|stem| canvas.sprite(stem.sprite, stem.x, stem.y));
    if !tail.flat {
        draw_tail(canvas);
    }
    strands(false).for_each(|strand| draw_strand(canvas, strand));
    draw_head(canvas, (head.x, head.y), tick);
}

/// One outline goes round all of its segments, so that the eye can follow it through the knot.
fn draw_strand(canvas: &mut Canvas, strand: &[Placed]) {
    for segment in strand {
        if segment.flipped {
            canvas.centred(hero::BOOTS, segment.x, segment.y, Style::new());
        }
        canvas.centred(hero::SEGMENT, segment.x, segment.y, Style::new());
    }
    for segment in strand {
        let skin = if segment.flat { 2 } else { segment.flipped.into() };
        canvas.layer_centred(&SKINS[skin], segment.x, segment.y);
    }
}

fn draw_head(canvas: &mut Canvas, (x, y): Point, tick: i32) {
    let (_, face, frame, shape, antennae, looks_left) = ACTING[ACTING.partition_point(|beat| beat.0 <= tick) - 1];
    let asleep = (tick - CURL.end).max(0);
    let breath = (asleep / BREATH_TICKS % 2) as u32;
    canvas.centred(hero::ANTENNAE.frame(antennae), x, y, Style::new());
    canvas.centred(hero::HEAD.frame(if breath == 0 { shape } else { ROUND }), x, y, Style::new());
    canvas.centred(face.frame(frame + breath), x + if looks_left { -1 } else { 1 }, y, Style::new().flip_x(looks_left));
    if HEAVE.contains(&tick) {
        canvas.centred(things::SWEAT.frame((tick / POSE_TICKS) as u32), x + 15, y - 10, Style::new());
    }
    for bubble in art::THINKING.placed().iter().filter(|_| (WONDER.start..IDEA.end).contains(&tick)) {
        canvas.centred(bubble.sprite.frame(IDEA.contains(&tick).into()), bubble.x, bubble.y, Style::new());
    }
    for age in [asleep, asleep - BREATH_TICKS].into_iter().filter(|&age| age > 0).map(|age| age % (2 * BREATH_TICKS)) {
        canvas.centred(
            things::ZED.frame((age * 3 / (2 * BREATH_TICKS)) as u32),
            x + 15 + age / 14,
            y - 12 - age / 7,
            Style::new(),
        );
    }
}

fn draw_drop(canvas: &mut Canvas, tick: i32) {
    let fallen = part(tick, DRIP);
    let (x, y) = along(art::DRIPPING.placed(), fallen * fallen / 256);
    if tick < DRIP.end {
        canvas.centred(things::DROP.frame((tick / 30) as u32), x, y, Style::new());
    } else if tick < DRIP.end + SPLASH_TICKS {
        canvas.centred(things::SPLASH.frame(((tick - DRIP.end) * 4 / SPLASH_TICKS) as u32), x, y, Style::new());
    }
}

/// The light reaches the dew from left to right, and then each bead glints at its own pace.
fn draw_glints(canvas: &mut Canvas, tick: i32) {
    for bead in art::DEW.placed() {
        let age = tick - DEW_LIGHTS - bead.x / 3;
        let phase = age % (110 + scatter([bead.x]) % 130) as i32;
        if age >= 0 && phase < GLINT_TICKS {
            canvas.centred(art::GLINT.frame((phase * 4 / GLINT_TICKS) as u32), bead.x - 1, bead.y - 1, Style::new());
        }
    }
}

fn draw_butterflies(canvas: &mut Canvas, tick: i32) {
    for (flight, number) in art::FLIGHTS.placed().chunks_exact(2).zip(0..) {
        let age = (tick - FLIGHTS_BEGIN - number * FLIGHT_GAP_TICKS).max(0);
        // A large one moves only as its wings do.
        let (sprite, age) = if flight[0].flat { (SMALL_BUTTERFLY, age) } else { (hero::BUTTERFLY, age - age % 10) };
        let (x, y) = along(flight, part(age, 0..FLIGHT_TICKS));
        canvas.centred(
            sprite.frame(age as u32 / 10),
            x + sine(age + number * 70, 7),
            y + sine(age * 3, 2),
            Style::new(),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_acting_is_in_order() {
        assert!(ACTING.is_sorted_by_key(|beat| beat.0));
    }

    #[test]
    fn the_caterpillar_is_in_one_piece_and_on_the_screen_throughout() {
        let widest_gap = hero::SEGMENT.width() - 1;
        for tick in 0..=EPILOGUE_TICKS as i32 {
            for pair in body(tick).windows(2) {
                let (one, next) = (pair[0], pair[1]);
                assert!((one.x - next.x).pow(2) + (one.y - next.y).pow(2) <= widest_gap.pow(2), "tick {tick}");
                assert!(Screen::WIDE.area().contains((next.x, next.y)), "tick {tick}");
            }
        }
    }

    #[test]
    fn every_tick_fills_the_screen_however_long_it_is_left() {
        for tick in (0..EPILOGUE_TICKS).step_by(7).chain([EPILOGUE_TICKS, u32::MAX]) {
            let picture = Layer::new(Screen::WIDE, |canvas| draw_epilogue(canvas, tick));
            assert!((0..180).all(|y| (0..320).all(|x| picture.covers((x, y)))), "tick {tick}");
        }
    }
}

//! The caterpillar, with its mutations, its thread and its mood.

use super::art;
use super::show::Show;
use crate::assets::sprites::crawl_things as things;
use crate::console::motion::between;
use crate::console::{Canvas, Colour, Rect, Style};
use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::round::RoundEnd;
use crate::games::caterpillar::crawl::rules::run::Run;
use crate::games::caterpillar::crawl::rules::tuning::ZIP_TICKS;
use crate::games::caterpillar::rules::grid::{Direction, Pose};
use crate::games::caterpillar::view::animation::{self, CHEWING_TICKS};
use crate::games::caterpillar::view::figure::{Figure, Mood, UNIT};
use crate::games::caterpillar::view::geometry::{CELL, centre};
use crate::games::caterpillar::view::skin::Skin;
use crate::games::caterpillar::view::{body, finale, head};

const BRUISED_TICKS: i32 = 24;
/// The head is off the screen once it has zipped this far.
const ZIP_CELLS: i32 = 7;

pub fn figure(run: &Run, show: &Show) -> Figure {
    let (round, crawler) = (&run.round, &run.round.field.plot.crawler);
    let caterpillar = &crawler.caterpillar;
    let ahead = Pose { cell: caterpillar.head().toward(caterpillar.heading), ..caterpillar.pose() };
    let mut figure = match round.end {
        Some((RoundEnd::Left(_), _)) => zipping(run),
        Some(_) => animation::between_steps(caterpillar, ahead, UNIT / 6),
        None => {
            let next = round.field.plot.next_move();
            let glide = animation::glide(crawler.progress, crawler.flinch_ticks);
            let mut figure = animation::between_steps(caterpillar, next, glide);
            figure.looking = crawler.steering.turn().unwrap_or(next.heading);
            figure.mood = mood(run, show, next);
            figure
        }
    };
    let is_bruised = show.effects.ages_of(|event| matches!(event, Event::Hit { .. })).any(|age| age < BRUISED_TICKS);
    let skin = if crawler.is_dashing() { Skin::Hot } else { art::skin(run.species) };
    figure.dye(if is_bruised { Skin::Sick } else { skin });
    // Mutations or a coat take the place of the bands, bulges and wave, since all together would flicker.
    figure.banded = run.mutations.iter().next().is_none() && art::skin(run.species) == Skin::Plain;
    figure.rippling &= figure.banded;
    if figure.banded {
        animation::add_bulges(
            &mut figure,
            show.effects.ages_of(|event| matches!(event, Event::Ate { .. } | Event::Coiled { .. })),
        );
    }
    animation::add_rainbow(&mut figure, caterpillar.trip_ticks);
    figure
}

/// The whole body follows the head through the gate, faster and faster.
fn zipping(run: &Run) -> Figure {
    let caterpillar = &run.round.field.plot.crawler.caterpillar;
    let (length, age) = (caterpillar.body.len() as i32, run.round.ticks_since_end() as i32);
    let gone = between(0, (length + ZIP_CELLS) * UNIT, age * (age + 10), (ZIP_TICKS * ZIP_TICKS) as i32);
    let path = |number: i32| match usize::try_from(number) {
        Ok(number) => caterpillar.body.get(number).copied().unwrap_or(caterpillar.behind_tail),
        Err(_) => caterpillar.head().ray(Direction::Right).nth(-number as usize).unwrap_or(caterpillar.head()),
    };
    let figure = Figure::on_path(length as usize, -gone, i32::MAX, Direction::Right, path);
    Figure { mood: Mood::Happy, rippling: false, ..figure }
}

fn mood(run: &Run, show: &Show, next: Pose) -> Mood {
    let (field, plot) = (&run.round.field, &run.round.field.plot);
    let ahead = [next.cell, next.cell.toward(next.heading)];
    let has_lately = |is_wanted, ticks| show.effects.ages_of(is_wanted).any(|age| age < ticks);
    let is_in_danger = ahead.iter().any(|&cell| field.danger_at(cell).is_some())
        || show.preview.is_some_and(|preview| preview.catch == 0)
        || plot.is_in_peril();
    if has_lately(|event| matches!(event, Event::Hit { .. }), BRUISED_TICKS) {
        Mood::Dazed
    } else if has_lately(|event| matches!(event, Event::Coiled { .. }), 30) {
        Mood::Happy
    } else if has_lately(|event| matches!(event, Event::Ate { .. }), CHEWING_TICKS) {
        Mood::Chewing
    } else if is_in_danger {
        Mood::Worried
    } else if show.is_ring_ready() || plot.food.iter().any(|food| ahead.contains(&food.cell)) {
        Mood::Hungry
    } else {
        Mood::Content
    }
}

pub fn draw_thread(canvas: &mut Canvas, run: &Run) {
    let crawler = &run.round.field.plot.crawler;
    let mut from = crawler.caterpillar.tail();
    for &to in &crawler.thread {
        if from.distance(to) == 1 {
            let ((x, y), (far_x, far_y)) = (centre(from), centre(to));
            let line = Rect::new(x.min(far_x) - 1, y.min(far_y) - 1, (x - far_x).abs() + 2, (y - far_y).abs() + 2);
            canvas.fill(line.moved(1, 1), Colour::DUSK);
            canvas.fill(line, Colour::WHITE);
        }
        from = to;
    }
}

pub fn draw(canvas: &mut Canvas, run: &Run, figure: &mut Figure, clock: u32) {
    if run.death().is_some() {
        (figure.mood, figure.rippling) = (Mood::Dead, false);
        return finale::tumble(canvas, figure, 2, run.round.ticks_since_end() as i32);
    }
    body::draw(canvas, figure, clock);
    let coat = match art::skin(run.species) {
        Skin::Bear => Some(things::TUFTS),
        Skin::Monarch => Some(things::STRIPES),
        _ => None,
    };
    let worn = Vec::from_iter(run.mutations.iter());
    // Like the segments, they keep to their cells. On every other one, they change each pixel half as often.
    let crawler = &run.round.field.plot.crawler;
    let spacing = if crawler.caterpillar.body.len() > 2 * worn.len() + 2 { 2 } else { 1 };
    for segment in figure.segments.iter().rev().filter(|segment| segment.sunk == 0 && segment.girth > 2) {
        let is_on_turn = (segment.at.0 / CELL + segment.at.1 / CELL) % spacing == 0;
        let place = (segment.behind / UNIT - 1).div_euclid(spacing);
        if let Some(mutation) = usize::try_from(place).ok().and_then(|place| worn.get(place)).filter(|_| is_on_turn) {
            canvas.centred(art::mutation_segment(mutation), segment.at.0, segment.at.1 - 1, Style::new());
        } else if let Some(coat) = coat.filter(|_| segment.behind > 0) {
            canvas.centred(coat.frame(segment.upright.into()), segment.at.0, segment.at.1, Style::new());
        }
    }
    if !worn.is_empty() || coat.is_some() {
        head::draw(canvas, figure, clock);
    }
    if crawler.has_shield {
        canvas.centred(things::BUBBLE, figure.head().0, figure.head().1, Style::new());
    }
}

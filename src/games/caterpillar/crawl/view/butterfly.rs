//! The butterfly of a whole year, whose wings are made of its mutations.

use super::art;
use crate::assets::sprites::crawl_wings as parts;
use crate::console::motion::{between, sine};
use crate::console::notation::swatches::DIGIT_LEVEL;
use crate::console::{Canvas, Colour, Point, Recolour, Style};
use crate::games::caterpillar::crawl::rules::mutation::Mutation;
use crate::games::caterpillar::crawl::rules::mutations::family_of;

/// The middles of a wing's six cells.
const CELLS: [Point; 6] = [(15, 27), (38, 12), (34, 27), (10, 47), (29, 47), (21, 61)];
const UNFOLDING_TICKS: i32 = 45;
/// The parts of the title that have nothing in them. A larger flock takes turns.
const HAUNTS: [Point; 10] =
    [(284, 34), (34, 32), (108, 112), (212, 70), (112, 72), (300, 14), (16, 14), (218, 150), (100, 152), (296, 154)];
const TURN_TICKS: u32 = 3600;

/// The sheet draws the cells in the first six cycling colours. Each takes its mutation's family's, or stays white.
fn colours(wings: &[&Mutation], shade: usize) -> Recolour {
    let worn =
        |cell: usize| wings.get(cell).map_or(Colour::WHITE, |mutation| art::family_colours(family_of(mutation))[shade]);
    Recolour::swapping(&std::array::from_fn::<_, 6, _>(|cell| {
        (Colour::wheel(DIGIT_LEVEL, 2 * cell as i32), worn(cell))
    }))
}

/// `age` is the ticks since it came out, on the beat.
pub fn draw_large(canvas: &mut Canvas, wings: &[&Mutation], (x, y): Point, age: i32) {
    let (wing, table) = (parts::WING, colours(wings, 0));
    let open = between(6, wing.width(), age, UNFOLDING_TICKS) - if age % 120 == 105 { 8 } else { 0 };
    let top = y - wing.height() / 2;
    for side in [-1, 1] {
        let style = Style::new().recoloured(&table).flip_x(side < 0).sized(open, wing.height());
        canvas.styled(wing, if side < 0 { x - open } else { x + 1 }, top, style);
        for (mutation, (right, down)) in wings.iter().zip(CELLS).filter(|_| age >= UNFOLDING_TICKS) {
            let x = x + side * (1 + right * open / wing.width());
            canvas.centred(art::mutation_segment(mutation), x, top + down, Style::new().flip_x(side < 0));
        }
    }
    canvas.sprite(parts::BODY, x - parts::BODY.width() / 2, top + 10);
}

/// They flutter about the title's glasshouse, clear of its words.
pub fn draw_flock(canvas: &mut Canvas, flock: impl Iterator<Item = Vec<&'static Mutation>> + Clone, clock: u32) {
    let count = flock.clone().count();
    let first = if count > HAUNTS.len() { (clock / TURN_TICKS) as usize % count } else { 0 };
    for (number, wings) in flock.enumerate().cycle().skip(first).take(count.min(HAUNTS.len())) {
        let ((x, y), time) = (HAUNTS[number % HAUNTS.len()], (clock % 15360) as i32 + number as i32 * 977);
        let (x, y) = (x + sine(time / 3, 9), y + sine(time / 2, 7) + sine(time * 4, 2));
        canvas.centred(parts::SMALL.frame(time as u32 / 12), x, y, Style::new().recoloured(&colours(&wings, 1)));
    }
}

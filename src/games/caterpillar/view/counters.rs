//! Counts of the steps until something happens, on which 1 means that the next step is the last. None hides a piece or a wall.

use super::digits;
use super::geometry::{Point, centre, corner};
use crate::assets::sprites::{cabbages as art, creatures};
use crate::console::{Canvas, Colour};
use crate::games::caterpillar::looks::look;
use crate::games::caterpillar::rules::creature::steps_until_peck;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::Terrain;
use crate::games::caterpillar::rules::tuning;

/// Seed that is nearer than this to seed with a tag gets none of its own.
const SEED_TAG_SPACING: i8 = 5;
/// Where the left of a tag's two cells may be, from its seed: above, below, and then beside it.
const TAG_PLACES: [(i8, i8); 6] = [(0, -1), (-1, -1), (0, 1), (-1, 1), (1, 0), (-2, 0)];

/// The count is carved in the cabbage itself.
pub fn draw_on_cabbages(canvas: &mut Canvas, state: &GardenState, is_seen: impl Fn(Point) -> bool) {
    for cabbage in state.cabbages.iter().filter(|cabbage| is_seen(centre(cabbage.cell))) {
        if let Some(count) = look(cabbage.variety).count {
            let (x, y) = centre(cabbage.cell);
            draw_count(canvas, count(cabbage, state), (x, y + 1), state.is_deadly(cabbage));
        }
    }
}

/// A tag with a bird on it lies on bare ground by the seed. Where there is none, the status line still counts.
pub fn draw_by_seed(canvas: &mut Canvas, state: &GardenState, features: &[Cell]) {
    let steps = steps_until_peck(state.steps);
    let warning = steps <= tuning::PECK_WARNING_STEPS;
    let mut tags: Vec<(Cell, Cell)> = Vec::new();
    for &seed in features.iter().filter(|&&cell| state.garden.terrain(cell) == Terrain::Seed) {
        if tags.iter().any(|(other, _)| (other.0 - seed.0).abs().max((other.1 - seed.1).abs()) < SEED_TAG_SPACING) {
            continue;
        }
        let has_room = |&place: &Cell| {
            let is_taken = tags.iter().any(|(_, other)| other.1 == place.1 && (other.0 - place.0).abs() < 2);
            !is_taken && is_bare(state, place) && is_bare(state, Cell(place.0 + 1, place.1))
        };
        let place = TAG_PLACES.into_iter().map(|(right, down)| Cell(seed.0 + right, seed.1 + down)).find(has_room);
        tags.extend(place.map(|place| (seed, place)));
    }
    for (x, y) in tags.into_iter().map(|(_, place)| corner(place)) {
        canvas.sprite(creatures::BIRD_TAG.frame(warning.into()), x, y);
        draw_count(canvas, steps, (x + 14, y + 4), warning);
    }
}

fn is_bare(state: &GardenState, cell: Cell) -> bool {
    matches!(state.garden.terrain(cell), Terrain::Soil | Terrain::Outside)
        && state.cabbages.iter().all(|cabbage| cabbage.cell != cell)
}

/// Dark on pale, or pale on dark as a warning.
fn draw_count(canvas: &mut Canvas, count: u32, at: Point, warning: bool) {
    digits::draw(canvas, art::DIGIT, count, at, if warning { Colour::WHITE } else { Colour::INK });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::console::{Layer, Rng, Screen};
    use crate::games::caterpillar::file;
    use crate::games::caterpillar::view::geometry::CELL;

    const CROWDED: &str = r#"map = '''
,,,,,############
,,,,,#.rrr..R.x!#
,,,,,#.rxr..g.!.#
,,,>,..rgr....!..
,,,,,#..x..r..!.#
,,,,,#!....A..A.#
,,,,,#..........#
,,,,,############
'''"#;

    #[test]
    fn a_count_covers_only_its_own_pumpkin_or_bare_soil() {
        let garden = file::read(CROWDED.as_bytes()).unwrap().garden;
        let mut state = GardenState::new(garden.into(), &mut Rng::new(0));
        let covered = |draw: &dyn Fn(&mut Canvas)| {
            let layer = Layer::new(Screen::WIDE, draw);
            let is_covered = |(x, y): Point| (0..CELL * CELL).any(|at| layer.covers((x + at % CELL, y + at / CELL)));
            Vec::from_iter(Cell::all().filter(|&cell| is_covered(corner(cell))))
        };
        for steps in 0..tuning::RIPENING_STEPS {
            state.steps = steps;
            let cabbage_on = |cell: Cell| state.cabbages.iter().find(|cabbage| cabbage.cell == cell);
            let is_pumpkin = |&cell: &Cell| cabbage_on(cell).is_some_and(|own| look(own.variety).count.is_some());
            assert_eq!(
                covered(&|canvas| draw_on_cabbages(canvas, &state, |_| true)),
                Vec::from_iter(Cell::all().filter(is_pumpkin))
            );

            let tagged = covered(&|canvas| draw_by_seed(canvas, &state, &Vec::from_iter(Cell::all())));
            assert_eq!(tagged.len(), 4);
            assert!(
                tagged.iter().all(|&cell| state.garden.terrain(cell) == Terrain::Soil && cabbage_on(cell).is_none())
            );
        }
    }
}

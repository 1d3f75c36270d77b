//! Tags that count the steps until something happens. On each, 1 means that the next step is the last.

use super::geometry::{Point, centre};
use crate::assets::sprites::garden as art;
use crate::console::{Canvas, Colour, Recolour, Rect, Style};
use crate::games::caterpillar::looks::look;
use crate::games::caterpillar::rules::creature::steps_until_peck;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::Terrain;
use crate::games::caterpillar::rules::tuning;

const DARK_DIGITS: &Recolour = &Recolour::swapping(&[(Colour::WHITE, Colour::INK)]);
/// Tags on seed are at least this many cells apart.
const SEED_TAG_SPACING: i8 = 4;

pub fn draw_on_cabbages(canvas: &mut Canvas, state: &GardenState) {
    for cabbage in &state.cabbages {
        if let Some(count) = look(cabbage.variety).count {
            let (x, y) = centre(cabbage.cell);
            draw_tag(canvas, count(cabbage, state), (x, y + 5), state.is_deadly(cabbage));
        }
    }
}

/// All seed has a tag nearby. One under the body is left out, so that it hides no segment; the status line counts too.
pub fn draw_on_seed(canvas: &mut Canvas, state: &GardenState, features: &[Cell]) {
    let steps = steps_until_peck(state.steps);
    let mut tagged: Vec<Cell> = Vec::new();
    for &cell in features {
        let is_near = |other: &Cell| (other.0 - cell.0).abs().max((other.1 - cell.1).abs()) < SEED_TAG_SPACING;
        if state.garden.terrain(cell) != Terrain::Seed || tagged.iter().any(is_near) {
            continue;
        }
        tagged.push(cell);
        if !state.caterpillar.body.contains(&cell) {
            draw_tag(canvas, steps, centre(cell), steps <= tuning::PECK_WARNING_STEPS);
        }
    }
}

/// A number below 100: dark on pale, or pale on dark as a warning.
fn draw_tag(canvas: &mut Canvas, count: u32, (x, y): Point, warning: bool) {
    let tag = Rect::new(x - 5, y - 3, 9, 7);
    canvas.rounded(tag.inset(-1), if warning { Colour::PINK } else { Colour::INK });
    canvas.fill(tag, if warning { Colour::INK } else { Colour::WHITE });
    let style = if warning { Style::new() } else { Style::new().recoloured(DARK_DIGITS) };
    if count < 10 {
        canvas.styled(art::DIGIT.frame(count), tag.x + 3, tag.y + 1, style);
    } else {
        canvas.styled(art::DIGIT.frame(count / 10), tag.x + 1, tag.y + 1, style);
        canvas.styled(art::DIGIT.frame(count % 10), tag.x + 5, tag.y + 1, style);
    }
}

//! A whole frame, from the back to the front.

use super::show::Show;
use super::{hero, pieces};
use crate::console::font::{fitted, text_width};
use crate::console::{Canvas, Colour};
use crate::games::caterpillar::knots::rules::Attempt;
use crate::games::caterpillar::view::status;

const NAME_WIDTH: i32 = 170;

pub fn draw(canvas: &mut Canvas, attempt: &Attempt, fewest: Option<u32>, show: &Show) {
    show.scenery(&attempt.knot).draw(canvas, show.clock);
    pieces::draw_ground(canvas, attempt, show);
    pieces::draw_things(canvas, attempt, show);
    show.effects.iter().filter(|effect| effect.is_under_hero()).for_each(|effect| effect.draw(canvas));
    hero::draw(canvas, attempt, show);
    show.effects.iter().filter(|effect| !effect.is_under_hero()).for_each(|effect| effect.draw(canvas));
    draw_status(canvas, attempt, fewest, &show.name);
}

fn draw_status(canvas: &mut Canvas, attempt: &Attempt, fewest: Option<u32>, name: &str) {
    status::draw_shelf(canvas);
    status::draw_goal(canvas, attempt.knot.cabbages_left(attempt.position()), attempt.is_won());
    let (name, middle) = (fitted(name, NAME_WIDTH), canvas.screen().area().centre().0);
    canvas.text(name, middle - text_width(name) / 2, 2, Colour::PEAT);
    canvas.text(name, middle - text_width(name) / 2, 1, Colour::PAPER);
    status::draw_tape(canvas, attempt.steps(), fewest, || attempt.steps().to_string());
}

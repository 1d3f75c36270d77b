//! A whole frame, from the back to the front.

use std::sync::Arc;

use super::hero::Figure;
use super::pieces;
use super::show::Show;
use crate::console::font::{fitted, text_width};
use crate::console::puzzle::Marks;
use crate::console::{Canvas, Colour};
use crate::games::caterpillar::knots::place::Place;
use crate::games::caterpillar::knots::rules::{Attempt, Knot};
use crate::games::caterpillar::view::status;

const NAME_WIDTH: i32 = 170;

pub fn draw(canvas: &mut Canvas, attempt: &Attempt, fewest: Option<u32>, show: &Show) {
    show.scenery(&attempt.knot).draw(canvas, show.clock);
    match show.held.as_deref() {
        Some((attempt, show)) => draw_room(canvas, attempt, show),
        None => draw_room(canvas, attempt, show),
    }
    draw_status(canvas, attempt, fewest, &show.name);
}

/// A knot that is being made.
pub fn draft_picture(knot: Knot, place: Place) -> Marks {
    let attempt = Attempt::new(Arc::new(knot));
    let mut first = Show::new(&attempt, "", place);
    first.tray = first.tray.unmoved();
    Arc::new(move |canvas, clock| {
        let mut show = first.clone();
        show.clock = clock;
        show.scenery(&attempt.knot).draw(canvas, clock);
        draw_room(canvas, &attempt, &show);
    })
}

fn draw_room(canvas: &mut Canvas, attempt: &Attempt, show: &Show) {
    pieces::draw_ground(canvas, attempt, show);
    let figure = Figure::of(attempt, show);
    figure.draw_behind(canvas);
    pieces::draw_things(canvas, attempt, show);
    show.effects.iter().filter(|effect| effect.is_under_hero()).for_each(|effect| effect.draw(canvas));
    figure.draw(canvas);
    pieces::draw_covered(canvas, attempt, show);
    show.effects.iter().filter(|effect| !effect.is_under_hero()).for_each(|effect| effect.draw(canvas));
}

fn draw_status(canvas: &mut Canvas, attempt: &Attempt, fewest: Option<u32>, name: &str) {
    status::draw_shelf(canvas);
    status::draw_goal(canvas, attempt.knot.cabbages_left(attempt.position()), attempt.is_won());
    let (name, middle) = (fitted(name, NAME_WIDTH), canvas.screen().area().centre().0);
    canvas.text(name, middle - text_width(name) / 2, 2, Colour::PEAT);
    canvas.text(name, middle - text_width(name) / 2, 1, Colour::PAPER);
    status::draw_tape(canvas, attempt.steps(), fewest, || attempt.steps().to_string());
}

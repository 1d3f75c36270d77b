//! A rival caterpillar, as a ghost.

use std::any::Any;

use super::knots;
use super::solo::SoloGame;
use super::view::figure::Figure;
use super::view::geometry::CELL;
use crate::console::any_game::AnyGame;
use crate::console::outline::Outline;

pub fn outline(game: &dyn AnyGame, ghost: &dyn AnyGame) -> Option<Outline> {
    match (ghost as &dyn Any).downcast_ref::<SoloGame>() {
        Some(solo) => of_figure(&solo.figure()),
        None => knots::outline(game, ghost),
    }
}

pub fn of_figure(figure: &Figure) -> Option<Outline> {
    Outline::of_beads(figure.segments.iter().map(|segment| segment.at), CELL + 2)
}

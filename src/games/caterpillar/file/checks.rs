//! The checks on a garden that need no search.

use super::map::Places;
use crate::console::levels::Flaw;
use crate::games::caterpillar::rules::cabbage::Cabbage;
use crate::games::caterpillar::rules::caterpillar::Caterpillar;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::rules::routes::Routes;
use crate::games::caterpillar::rules::terrain::Terrain;

pub fn check_ground(garden: &Garden, places: &Places) -> Result<(), Flaw> {
    if !Caterpillar::new(garden.start).body.iter().all(|&cell| garden.is_outside(cell)) {
        let cause = "there is no room for the body; leave three cells of `,` behind the head";
        return Err(places.flaw(garden.start.cell, cause));
    }
    for cell in Cell::all() {
        if matches!(garden.terrain(cell), Terrain::Burrow(_)) && garden.other_end(cell).is_none() {
            return Err(places.flaw(cell, "a burrow has two ends; use its letter exactly twice"));
        }
    }
    // An invincible caterpillar goes through poison, and a gate may be shut, so neither can be counted on.
    for pose in Routes::new(garden, &[]).poses {
        if Direction::ALL.into_iter().all(|way| garden.step(pose, way, false).is_none()) {
            let cause = "this is a dead end, and a caterpillar cannot back out; open another side, or fill it in";
            return Err(places.flaw(pose.cell, cause));
        }
    }
    Ok(())
}

/// This comes after `[scatter]` is read, which may add good cabbages or pickles.
pub fn check_cabbages(garden: &Garden, places: &Places) -> Result<(), Flaw> {
    if !garden.planted.iter().any(Cabbage::is_good) && !garden.scatter.iter().any(|(variety, _)| variety.is_good()) {
        return Err(places.flaw(places.top_left, "there is no good cabbage; plant a `g`, or scatter some"));
    }
    let routes = Routes::new(garden, &garden.planted);
    for cabbage in &garden.planted {
        if cabbage.is_good() && !routes.reaches(cabbage.cell) {
            let cause = if Routes::new(garden, &[]).reaches(cabbage.cell) {
                "this cabbage is out of reach behind poison; clear a way to it, or plant a pickle, `k`"
            } else {
                "this cabbage is out of reach; open a way to it from the head"
            };
            return Err(places.flaw(cabbage.cell, cause));
        }
    }
    Ok(())
}

//! Slime that no slug crawls on. A slug sets off one way along its trail, and takes one branch at each fork.

use crate::games::caterpillar::file::Places;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::terrain::Terrain;

/// One for each trail that is not all patrolled.
pub fn warnings(garden: &Garden, places: &Places) -> Vec<String> {
    let slime: CellSet = garden.cells_of(Terrain::Slime).collect();
    let patrolled: CellSet = garden.slugs.iter().flat_map(|slug| slug.path()).copied().collect();
    let (mut missed, mut warnings) = (slime - patrolled, Vec::new());
    while let Some(cell) = missed.cells().next() {
        let trail = slime.flood_fill(cell);
        missed = missed - trail;
        let flaw = match garden.slugs.iter().map(|slug| slug.cell(0)).find(|&start| trail.contains(start)) {
            Some(start) => {
                let (covered, all) = ((trail & patrolled).count(), trail.count());
                let remedy = "put the `s` at one end of a trail that has no fork, or on a loop";
                places.flaw(start, format!("this slug covers {covered} of its trail's {all} cells; {remedy}"))
            }
            None => places.flaw(cell, "this trail has no slug; put an `s` at one end"),
        };
        warnings.push(flaw.to_string());
    }
    warnings
}

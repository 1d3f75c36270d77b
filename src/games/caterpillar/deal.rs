//! Scatters cabbages so that the garden can still be won.
//!
//! No two deadly cabbages touch, even at a corner, and none splits the soil around it or leaves a pocket with one way
//! in. So every cell that was reachable stays reachable, and can be left by another way, however long the body is.

use super::cabbage::Cabbage;
use super::garden::Garden;
use super::grid::{Cell, Grid, flood};
use super::routes::{Routes, poses_on};
use super::terrain::Terrain;
use crate::console::Rng;

/// Looks at each cell once for each variety, so a crowded garden gets fewer cabbages rather than no answer.
pub fn deal(garden: &Garden, rng: &mut Rng) -> Vec<Cabbage> {
    let (mut cabbages, mut deadly) = (garden.planted.clone(), Grid::filled(false));
    if garden.scatter.is_empty() {
        return cabbages;
    }
    cabbages.iter().for_each(|cabbage| deadly[cabbage.cell] = !cabbage.variety.good);
    let routes = Routes::new(garden, &cabbages);
    let (reached, way_out) = (routes.reached(), routes.distances_out());
    let mut free = flood(garden.start.cell, |cell| garden.is_open(cell));
    // Beds that only a burrow leads to come last.
    free.extend(Cell::all().filter(|cell| !free.contains(cell)).collect::<Vec<_>>());
    free.retain(|&cell| {
        let by_entrance = garden.entrances.iter().any(|entrance| *entrance == cell || entrance.ring().contains(&cell));
        let passable = poses_on(cell).any(|pose| reached.has(pose) && way_out.has(pose));
        garden.terrain(cell) == Terrain::Soil
            && !by_entrance
            && passable
            && cabbages.iter().all(|cabbage| cabbage.cell != cell)
    });
    for &(variety, count) in &garden.scatter {
        rng.shuffle(&mut free);
        let wanted = cabbages.len() + count;
        free.retain(|&cell| {
            let planted = cabbages.len() < wanted && (variety.good || is_fair_for_poison(garden, &deadly, cell));
            if planted {
                cabbages.push(Cabbage::new(cell, variety));
                deadly[cell] = !variety.good;
            }
            !planted
        });
    }
    cabbages
}

pub fn is_fair_for_poison(garden: &Garden, deadly: &Grid<bool>, cell: Cell) -> bool {
    let safe = |other: Cell| other != cell && garden.is_open(other) && !deadly[other];
    let ring = cell.ring();
    let alone = ring.iter().all(|&other| deadly.get(other) != Some(true));
    let arcs = (0..8).filter(|&at| safe(ring[at]) && !safe(ring[(at + 1) % 8])).count();
    let is_only_way = |neck: Cell| {
        let ways: Vec<Cell> = neck.neighbours().into_iter().filter(|&way| safe(way)).collect();
        let Some(&first) = ways.first().filter(|_| ways.len() >= 2) else { return true };
        let joined = flood(first, |other| other != neck && safe(other));
        !ways.iter().all(|way| joined.contains(way))
    };
    let plain = |other: Cell| garden.terrain(other) == Terrain::Soil || !garden.is_open(other);
    ring.into_iter().all(plain)
        && alone
        && arcs <= 1
        && !garden.lane().any(|other| other == cell)
        && !ring.into_iter().any(|other| safe(other) && is_only_way(other))
}

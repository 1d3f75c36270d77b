//! Whether the body fits: in each room that has one door, and at last outside.

use super::cause::{Cause, Obstacle};
use super::length;
use super::slices::pause;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;
use crate::games::caterpillar::rules::poison::safe_arcs;
use crate::games::caterpillar::rules::state::GardenState;
use crate::games::caterpillar::rules::terrain::Terrain;

const FLOODS_PER_SLICE: u32 = 3;

/// A part of the garden with a cabbage in it, which has to be left by the cell that it was entered by.
pub struct SideRoom {
    pub door: Cell,
    pub cells: CellSet,
    cabbage: Cell,
}

pub async fn lack_of_room(state: &GardenState) -> Option<Obstacle> {
    // When the head is back at the door, all the rest must be in the room.
    for SideRoom { door, cells, cabbage } in side_rooms(state).await {
        let (length, room) = (length::shortest_at_door(state, cells), longest_path(door, cells));
        if room < length {
            return Some(Obstacle { cause: Cause::NoRoomToTurn { length, room }, cell: cabbage });
        }
    }
    pause().await;
    // As the tail comes out, the body is one line that starts at an entrance.
    let outside: CellSet = state.garden.cells_of(Terrain::Outside).collect();
    let (length, mut room, mut ground) = (length::shortest_when_clear(state), 0, CellSet::default());
    for &entrance in &state.garden.entrances {
        for first in entrance.neighbours().into_iter().filter(|&cell| outside.contains(cell)) {
            if !ground.contains(first) {
                ground = outside.flood_fill(first);
            }
            room = room.max(longest_path(first, ground));
            if room >= length {
                return None;
            }
        }
    }
    Some(Obstacle { cause: Cause::NoRoomOutside { length, room }, cell: state.caterpillar.head() })
}

/// No line that starts on `first`, goes on through `cells` and never crosses itself has more cells than this.
pub fn longest_path(first: Cell, mut cells: CellSet) -> u32 {
    cells.insert(first);
    // A cell with one neighbour can only be an end of the line.
    let mut usable = cells & cells.touching()[1];
    usable.insert(first);
    // The line alternates between the colours of a chessboard.
    let (like, dead_ends) = (CellSet::coloured_like(first), cells - usable);
    let same = (usable & like).count() + u32::from(!(dead_ends & like).is_empty());
    let other = (usable - like).count() + u32::from(!(dead_ends - like).is_empty());
    (2 * same).min(2 * other + 1).min(usable.count() + u32::from(!dead_ends.is_empty()))
}

/// Those that the head is not in.
pub async fn side_rooms(state: &GardenState) -> Vec<SideRoom> {
    let garden = &state.garden;
    let safe = if state.antidotes_in_all() == 0 { garden.open_cells() - state.poisons() } else { garden.open_cells() };
    let mut exits: CellSet = garden.cells_of(Terrain::Outside).collect();
    exits.insert(state.caterpillar.head());
    let burrows: CellSet = garden.tunnels().iter().map(|&(burrow, _)| burrow).collect();
    pause().await;
    let doors = (safe - exits).cells().filter(|&cell| burrows.contains(cell) || safe_arcs(&safe, cell) > 1);
    let exits = exits | burrows;
    let good: CellSet = state.good_cabbages().map(|cabbage| cabbage.cell).collect();
    let (mut rooms, mut floods) = (Vec::new(), 0);
    // A room begins where a passage opens out, so the middle of a passage need not be tried.
    let is_wide = |cell: Cell| cell.neighbours().into_iter().filter(|&next| safe.contains(next)).count() > 2;
    for door in doors {
        let mut rest = safe;
        rest.remove(door);
        for first in door.neighbours().into_iter().filter(|&cell| is_wide(cell) || burrows.contains(door)) {
            if !rest.contains(first) {
                continue;
            }
            floods += 1;
            if floods % FLOODS_PER_SLICE == 0 {
                pause().await;
            }
            let Some(cells) = rest.flood_fill_short_of(first, &exits) else { continue };
            rest = rest - cells;
            if let Some(cabbage) = (cells & good).cells().next() {
                rooms.push(SideRoom { door, cells, cabbage });
            }
        }
    }
    rooms
}

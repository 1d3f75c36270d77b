//! Flood fills that follow the ground's rules, for a head with no body. They move every pose at once, as bitboards.

use super::slices::pause;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::garden::Garden;
use crate::games::caterpillar::rules::grid::{Cell, Direction, Pose};
use crate::games::caterpillar::rules::terrain::Terrain;

const ROUNDS_PER_SLICE: u32 = 20;

/// Cells, for each heading.
pub type Poses = [CellSet; 4];

pub fn cells_of(poses: &Poses) -> CellSet {
    poses[0] | poses[1] | poses[2] | poses[3]
}

pub struct Ground<'a> {
    pub outside: CellSet,
    pub stones: CellSet,
    pub gates: CellSet,
    /// What can be entered with the gates shut.
    pub entries: Poses,
    /// Ice on which the head cannot turn, even with the gates shut.
    slides: Poses,
    tunnels: &'a [(Cell, Cell)],
}

impl Ground<'_> {
    pub fn new(garden: &Garden) -> Ground<'_> {
        let [mut outside, mut stones, mut gates, mut ice] = [CellSet::default(); 4];
        let mut flaps = Poses::default();
        for cell in garden.open_cells().cells() {
            match garden.terrain(cell) {
                Terrain::Outside => outside.insert(cell),
                Terrain::Plate => stones.insert(cell),
                Terrain::Gate => gates.insert(cell),
                Terrain::Ice => ice.insert(cell),
                Terrain::Flap(way) => flaps[way as usize].insert(cell),
                _ => {}
            }
        }
        let plain = garden.open_cells() - gates - cells_of(&flaps);
        let entries = flaps.map(|flaps| plain | flaps);
        let slides = Direction::ALL.map(|way| ice & entries[way as usize].shifted(way.opposite()));
        Ground { outside, stones, gates, entries, slides, tunnels: garden.tunnels() }
    }

    /// A head that is going down a burrow counts as having come up.
    pub fn poses_of(&self, pose: Pose) -> Poses {
        let (mut poses, cell) = (Poses::default(), CellSet::from_iter([pose.cell]));
        poses[pose.heading as usize] = if pose.diving { self.through_burrows(cell) } else { cell };
        poses
    }

    /// The cells that one step `way` would lead to, if they could be entered.
    pub fn ahead(&self, poses: &Poses, way: Direction) -> CellSet {
        let [one, other] = way.sides().map(|side| poses[side as usize] - self.slides[side as usize]);
        (poses[way as usize] | one | other).shifted(way)
    }

    /// `poses`, and all that they lead to.
    pub async fn forward(&self, mut poses: Poses, entries: &Poses) -> Poses {
        for round in 1.. {
            let before = poses;
            for way in Direction::ALL {
                let entered = self.through_burrows(self.ahead(&poses, way) & entries[way as usize]);
                poses[way as usize] = poses[way as usize] | entered;
            }
            if poses == before {
                break;
            }
            pause_after(round).await;
        }
        pause().await;
        poses
    }

    /// Those of `reached` that lead to one of `goals`.
    pub async fn backward(&self, goals: CellSet, reached: &Poses, entries: &Poses) -> Poses {
        let mut poses = reached.map(|cells| cells & goals);
        for round in 1.. {
            let before = poses;
            for way in Direction::ALL {
                let behind =
                    (self.through_burrows(poses[way as usize]) & entries[way as usize]).shifted(way.opposite());
                poses[way as usize] = poses[way as usize] | behind & reached[way as usize];
                for side in way.sides().map(|side| side as usize) {
                    poses[side] = poses[side] | (behind - self.slides[side]) & reached[side];
                }
            }
            if poses == before {
                break;
            }
            pause_after(round).await;
        }
        pause().await;
        poses
    }

    /// Swaps the two ends of each burrow.
    fn through_burrows(&self, cells: CellSet) -> CellSet {
        let mut swapped = cells;
        for &(end, other_end) in self.tunnels {
            if cells.contains(other_end) { swapped.insert(end) } else { swapped.remove(end) }
        }
        swapped
    }
}

async fn pause_after(round: u32) {
    if round.is_multiple_of(ROUNDS_PER_SLICE) {
        pause().await;
    }
}

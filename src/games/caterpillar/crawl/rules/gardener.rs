//! The gardener, who ends a long stay: his boots fall on their own shadows, ever faster.

use super::event::Event;
use super::hazard::{BOOT, Mark, MarkKind};
use super::plot::Plot;
use super::tuning::SECOND;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;

const BOOT_CELLS: i8 = 4;
pub const FALL_TICKS: u32 = 80;
const SLOWEST_TICKS: u32 = 3 * SECOND;
const FASTEST_TICKS: u32 = 30;
/// Once he has been there this long, the garden is trampled.
const TRAMPLING_TICKS: u32 = 30 * SECOND;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gardener {
    pub comes_in: u32,
    stayed: u32,
    next_stamp_in: u32,
}

impl Gardener {
    pub fn new(comes_in: u32) -> Gardener {
        Gardener { comes_in, stayed: 0, next_stamp_in: 0 }
    }

    pub fn tick(&mut self, plot: &mut Plot) {
        if self.comes_in > 0 {
            self.comes_in -= 1;
            if self.comes_in == 0 {
                plot.events.push(Event::GardenerCame);
            }
            return;
        }
        self.stayed += 1;
        if self.stayed == TRAMPLING_TICKS {
            plot.is_trampled = true;
            plot.events.push(Event::Trampled);
        }
        if self.next_stamp_in > 0 {
            self.next_stamp_in -= 1;
        } else if stamp(plot, CellSet::default()) {
            self.next_stamp_in = SLOWEST_TICKS.saturating_sub(self.stayed / 10).max(FASTEST_TICKS);
        }
    }
}

/// Lets a boot fall on the way that the head is going, if there is a fair place for it that is not `spared`.
pub fn stamp(plot: &mut Plot, spared: CellSet) -> bool {
    let aim = plot.head_after(8);
    let falling = plot.marks.iter().filter(|mark| mark.kind == MarkKind::Boot);
    let spared = falling.fold(spared, |spared, mark| spared | mark.cells);
    for (left, up) in [(2, 2), (1, 1), (0, 0), (3, 0), (0, 3), (3, 3)] {
        let cells = CellSet::block(Cell(aim.0 - left, aim.1 - up), BOOT_CELLS, BOOT_CELLS);
        if (cells - plot.bed.inner).is_empty() && !cells.overlaps(spared) && plot.is_fair(cells, FALL_TICKS) {
            plot.marks.push(Mark::new(MarkKind::Boot, cells, FALL_TICKS, BOOT));
            return true;
        }
    }
    false
}

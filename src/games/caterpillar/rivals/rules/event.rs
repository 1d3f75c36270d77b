//! What the rules report.

use super::prey::Catch;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    /// What the caterpillar in this seat did, or had done to it.
    Of(usize, Deed),
    Started,
    Sprouted,
    Overtime,
    /// With the round's winner.
    GatesClosed(Option<usize>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Deed {
    Flinched,
    Ate(Cell),
    Coiled {
        ring: CellSet,
        catch: Catch,
    },
    /// A ring round a part of the other that cannot be stolen. It is no bite.
    Missed,
    /// With the cells that the lost segments lay on.
    Robbed {
        lost: u32,
        cells: CellSet,
    },
    Bit {
        lost: u32,
    },
}

//! What the vet does in each district. A pass is her route, and what she throws on the way.
//!
//! Times are pixels that the cat has run since the pass began. Nothing comes within its reach for the first 150.

use super::kind::Kind;
use super::motion::Waypoint;
use crate::console::Point;

#[derive(Debug, PartialEq, Eq)]
pub struct Trick {
    /// What the player is told as she arrives.
    pub advice: &'static str,
    pub has_brolly: bool,
    /// One for each hit that it takes to beat her. A pass is repeated until she is hit.
    pub passes: &'static [Pass],
}

#[derive(Debug, PartialEq, Eq)]
pub struct Pass {
    pub route: &'static [Waypoint],
    pub throws: &'static [Throw],
}

/// When it leaves her hand, what it is, and the row on which it reaches the cat.
pub type Throw = (i32, Kind, i32);

/// She throws from her perch until the first of these, and then waits at the start of her swoop until the second.
pub const READY_AT: i32 = 230;
pub const SWOOP_AT: i32 = 290;
pub const DART_PIXELS: i32 = 6;
pub const PERCH: Point = (200, 58);

/// Until she swoops she darts from place to place in a few ticks, since so large a figure would flash if it drifted.
macro_rules! route {
    (from $row:literal $(, $waypoint:expr)*) => {
        &[(0, (300, PERCH.1)), (DART_PIXELS, PERCH), (READY_AT, PERCH), (READY_AT + DART_PIXELS, (212, $row)), (SWOOP_AT, (212, $row)) $(, $waypoint)*]
    };
}

/// Along the tiles, where she would catch a running cat.
const LOW: &[Waypoint] = route![from 119, (530, (-108, 119))];
/// Over its head, so that it has to climb to her.
const HIGH: &[Waypoint] = route![from 92, (530, (-108, 92))];
/// She brakes just short of the cat, and then rushes it.
const FEINTING: &[Waypoint] = route![from 119, (380, (92, 119)), (450, (92, 119)), (570, (-108, 119))];
/// She keeps pace with the cat for long enough to be pounced on twice.
const LINGERING: &[Waypoint] = route![from 119, (440, (14, 119)), (590, (0, 119)), (670, (-108, 119))];
const LINGERING_HIGH: &[Waypoint] = route![from 104, (440, (14, 104)), (570, (0, 104)), (650, (-108, 104))];
/// Along the top of the screen, and back from behind.
const DOUBLING: &[Waypoint] =
    route![from 30, (470, (-108, 30)), (560, (-108, 119)), (700, (32, 119)), (860, (300, 119))];

use Kind::{Net, Potion};

pub static LOBS: Trick = Trick {
    advice: "The vet! Get above her, and pounce.",
    has_brolly: false,
    passes: &[
        Pass { route: LOW, throws: &[(90, Potion, 134)] },
        Pass { route: LOW, throws: &[(70, Potion, 134), (160, Potion, 100)] },
        Pass { route: FEINTING, throws: &[(60, Potion, 100), (130, Potion, 134), (200, Potion, 134)] },
    ],
};

pub static TRAYFUL: Trick = Trick {
    advice: "A whole trayful! Find the gap.",
    has_brolly: false,
    passes: &[
        Pass { route: LOW, throws: &[(110, Potion, 134), (110, Potion, 76), (110, Potion, 48)] },
        Pass {
            route: HIGH,
            throws: &[
                (70, Potion, 104),
                (70, Potion, 76),
                (70, Potion, 48),
                (190, Potion, 134),
                (190, Potion, 76),
                (190, Potion, 48),
            ],
        },
        Pass {
            route: FEINTING,
            throws: &[
                (70, Potion, 134),
                (70, Potion, 108),
                (70, Potion, 36),
                (190, Potion, 104),
                (190, Potion, 76),
                (190, Potion, 48),
            ],
        },
    ],
};

pub static NETS: Trick = Trick {
    advice: "Nets! Each one costs a life.",
    has_brolly: false,
    passes: &[
        Pass { route: LOW, throws: &[(70, Net, 130), (170, Potion, 100)] },
        Pass { route: FEINTING, throws: &[(60, Net, 100), (130, Net, 130), (200, Potion, 134)] },
        Pass { route: HIGH, throws: &[(60, Net, 130), (60, Net, 56), (130, Net, 98), (200, Net, 130)] },
    ],
};

pub static BROLLY: Trick = Trick {
    advice: "A brolly! Pounce twice in a row.",
    has_brolly: true,
    passes: &[
        Pass { route: LINGERING, throws: &[(70, Potion, 134), (160, Net, 130)] },
        Pass { route: LINGERING, throws: &[(60, Net, 130), (60, Potion, 66), (170, Potion, 104), (170, Net, 66)] },
        Pass { route: LINGERING_HIGH, throws: &[(60, Net, 98), (130, Net, 130), (130, Net, 56), (200, Potion, 134)] },
    ],
};

pub static DOUBLING_BACK: Trick = Trick {
    advice: "She doubles back! Watch your tail.",
    has_brolly: false,
    passes: &[
        Pass { route: DOUBLING, throws: &[(70, Net, 130), (170, Potion, 134), (170, Potion, 66)] },
        Pass {
            route: FEINTING,
            throws: &[(60, Net, 130), (60, Net, 56), (130, Potion, 104), (130, Potion, 76), (200, Net, 130)],
        },
        Pass { route: LOW, throws: &[(60, Net, 130), (130, Net, 96), (200, Net, 130)] },
        Pass { route: DOUBLING, throws: &[(60, Net, 130), (60, Potion, 66), (130, Net, 98), (200, Net, 130)] },
    ],
};

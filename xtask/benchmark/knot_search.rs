//! How fast `check` searches a knot.

use std::time::{Duration, Instant};

use crate::console::levels::{CheckOptions, Verdict};
use crate::games::caterpillar::check::check;

/// The search stops at its limit of memory, which is when it is slowest.
pub const POSITIONS: u32 = 2_000_000;
/// Its way out is walled in, and it has far more positions than that.
pub const OPEN_ROOM: &str = "knot = true\nmap = '''
654321@.....
..g......L..
....P..ww...
.._....ww.d.
......P...##
..g.=.....#X'''";

pub fn time() -> Duration {
    let began = Instant::now();
    let options = CheckOptions { seed: 0, most_nodes: u64::MAX, progress: &mut |_| {} };
    let verdict = check(OPEN_ROOM.as_bytes(), options);
    assert!(matches!(verdict, Ok(Verdict::Unknown(cause)) if cause.contains(&POSITIONS.to_string())));
    began.elapsed()
}

//! What the rules report, for the picture and the sound.

use super::attack::Part;
use super::chain::Link;
use super::hazard::Harm;
use super::kind::{Kind, Weapon};
use crate::console::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Fired {
        player: usize,
        weapon: Option<Weapon>,
    },
    Killed {
        player: usize,
        kind: Kind,
        at: Point,
        link: Link,
        points: u32,
    },
    Split,
    /// A shot has done no harm, or has only shaken a leaf.
    Glanced(Point),
    Burst(Point),
    Armed {
        player: usize,
        weapon: Weapon,
        x: i32,
    },
    Disarmed,
    Shielded {
        player: usize,
    },
    PestFired,
    Crumbled(Point),
    Dived,
    ThiefSetOut,
    Grabbed,
    Rescued {
        cabbage: usize,
        from: Point,
    },
    Stolen {
        cabbage: usize,
    },
    Fell {
        player: usize,
        harm: Harm,
    },
    GotUp {
        player: usize,
    },
    Landed,
    Hatched,
    Cleared,
    SaucerCame,
    FeverBegan(Point),
    Jackpot {
        points: u32,
    },
    FeverEnded,
    Alarm,
    WoundUp,
    Volleyed,
    /// A lane has begun to do harm.
    Struck {
        harm: Harm,
        x: i32,
    },
    BossHit {
        part: Part,
        at: Point,
    },
    BrokeOff {
        part: Part,
        at: Point,
        points: u32,
    },
    Roared,
    BossBeaten {
        points: u32,
    },
    Harvest,
    /// A cabbage of the harvest. `place` is how many were counted before it.
    Counted {
        place: usize,
        points: u32,
    },
    ExtraLife,
    StageBegan,
}

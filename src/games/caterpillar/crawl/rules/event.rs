//! What the rules report. Mutations, the picture and the sound are all driven from these.

use super::food::Food;
use super::hazard::{Cause, Mark};
use super::ring::Ring;
use crate::games::caterpillar::rules::grid::Cell;

/// What a ring holds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Catch {
    pub food: u32,
    pub poisons: u32,
    pub pests: u32,
    /// To the boss.
    pub wounds: u32,
}

impl Catch {
    pub fn size(self) -> u32 {
        self.food + self.poisons + self.pests + self.wounds
    }

    /// How big it feels. A wound counts as four things.
    pub fn weight(self) -> u32 {
        self.size() + 3 * self.wounds
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Stepped,
    Flinched,
    /// By the mouth. What a ring eats is `Ringed`.
    Ate {
        food: Food,
        points: u32,
    },
    Ringed(Food),
    Coiled {
        ring: Ring,
        catch: Catch,
        points: u32,
    },
    Hit {
        cause: Cause,
        lost: u32,
    },
    /// A mutation has made a hit cost nothing.
    Spared(Cause),
    ShieldBroke,
    Died,

    Sprouted,
    PestCame,
    PestWarned,
    PestStruck,
    Pricked(Cell),
    Killed {
        id: &'static str,
        cell: Cell,
        ringed: bool,
    },
    Fired,
    Landed(Mark),
    Used,
    Recharged,

    GatesOpened,
    GardenerCame,
    Trampled,
    Left,

    BossRests,
    /// A second of its rest has gone.
    BossCounted,
    BossHurt,
    BossBeaten,

    CursorMoved,
    Refused,
    Confirmed,
    Mutated,
    Spun,
}

//! Finds a column that the cannon can roll to and wait at, unhurt.

use crate::games::invaders::swarm::rules::cannon::{self, Cannon, HIT_SIZE, LEFTMOST, RIGHTMOST};

const HORIZON_TICKS: usize = 56;
const SEARCH_STEP_PIXELS: usize = 4;

/// Some columns of the cannon's row that will be harmful between two ticks from now.
#[derive(Clone, Copy)]
pub struct Threat {
    pub columns: (i32, i32),
    pub ticks: (i32, i32),
    /// The same from tick to tick, so that a bot can keep to one misjudgement of it.
    pub mark: i32,
}

pub struct Dodge<'a> {
    x: i32,
    /// How far it can have rolled by each tick, to the left and to the right.
    reach: [[i32; HORIZON_TICKS + 1]; 2],
    threats: &'a [Threat],
}

impl Dodge<'_> {
    pub fn new<'a>(cannon: &Cannon, threats: &'a [Threat]) -> Dodge<'a> {
        let reach = [-1, 1].map(|way| {
            let mut reach = [0; HORIZON_TICKS + 1];
            for tick in 1..=HORIZON_TICKS {
                reach[tick] = reach[tick - 1] + cannon::pace((cannon.rolled * way).max(0) + tick as i32);
            }
            reach
        });
        Dodge { x: cannon.x, reach, threats }
    }

    /// The first tick on which going to `goal` comes within `margin` of harm.
    fn first_harm(&self, goal: i32, margin: i32) -> Option<i32> {
        let (gap, half) = (goal - self.x, HIT_SIZE.0 / 2 + margin);
        let x_at = |tick: i32| {
            let reach = self.reach[usize::from(gap > 0)][tick.clamp(0, HORIZON_TICKS as i32) as usize];
            self.x + gap.clamp(-reach, reach)
        };
        let is_met = |threat: &&Threat| {
            let (first, last) = (x_at(threat.ticks.0), x_at(threat.ticks.1));
            let is_near = threat.ticks.0 <= HORIZON_TICKS as i32 && threat.ticks.1 >= 0;
            is_near && first.min(last) - half < threat.columns.1 && first.max(last) + half > threat.columns.0
        };
        self.threats.iter().filter(is_met).map(|threat| threat.ticks.0).min()
    }

    /// The safe column that is nearest to `wanted`, with a margin if there is room. Failing all, the one that is safe longest.
    pub fn toward(&self, wanted: i32, margin: i32) -> i32 {
        let wanted = wanted.clamp(LEFTMOST, RIGHTMOST);
        let near_side = if self.x < wanted { -1 } else { 1 };
        let goals = (0..RIGHTMOST - LEFTMOST)
            .step_by(SEARCH_STEP_PIXELS)
            .flat_map(|away| [wanted + near_side * away, wanted - near_side * away])
            .filter(|goal| (LEFTMOST..=RIGHTMOST).contains(goal));
        for margin in [margin, 1] {
            if let Some(goal) = goals.clone().find(|&goal| self.first_harm(goal, margin).is_none()) {
                return goal;
            }
        }
        goals.max_by_key(|&goal| self.first_harm(goal, 0).unwrap_or(i32::MAX)).unwrap_or(wanted)
    }
}

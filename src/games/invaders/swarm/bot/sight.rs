//! What a player can see at one moment.

use super::dodge::Threat;
use crate::console::Point;
use crate::games::invaders::swarm::rules::attack::Part;
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::chain::Chain;
use crate::games::invaders::swarm::rules::hazard::Bomb;
use crate::games::invaders::swarm::rules::kind::{Kind, Weapon};
use crate::games::invaders::swarm::rules::saucer::{self, Saucer};
use crate::games::invaders::swarm::rules::shot::{MUZZLE_Y, SPEED_PIXELS};

#[derive(Clone, Copy)]
pub struct Target {
    pub number: u32,
    pub kind: Kind,
    pub at: Point,
    /// Where it will be when a shot that is fired on seeing this gets there.
    pub lead_x: i32,
    pub is_thief: bool,
    pub is_hidden: bool,
}

pub struct Sight {
    pub threats: Vec<Threat>,
    pub targets: Vec<Target>,
    pub chain: Chain,
    pub is_fever: bool,
    pub pod: Option<Point>,
    /// The columns at which to shoot for these two.
    pub saucer: Option<i32>,
    pub boss: Option<i32>,
}

fn flight_ticks(y: i32) -> i32 {
    (MUZZLE_Y - y) / SPEED_PIXELS
}

impl Sight {
    /// It will be acted on `delay` ticks from now.
    pub fn of(battle: &Battle, player: usize, delay: i32) -> Sight {
        let cannon = &battle.cannons[player];
        let lanes = battle.lanes().chain(battle.hazards.bombs.iter().map(Bomb::lane));
        let mut threats = Vec::from_iter(lanes.map(|lane| Threat {
            columns: (lane.area().x, lane.area().right()),
            ticks: (lane.wait - 1, lane.wait + lane.ticks),
            mark: lane.x / 4,
        }));
        let shielded = cannon.weapon.filter(|&(weapon, _)| weapon == Weapon::Shield && battle.fever.is_none());
        let safe_ticks = shielded.map_or(0, |(_, ticks)| ticks).max(cannon.grace_ticks);
        threats.retain(|threat| threat.ticks.1 >= safe_ticks);

        let mut targets = Vec::new();
        if let Some(wave) = &battle.wave {
            for pest in wave.pests.iter().filter(|pest| pest.hit_box().is_some() && pest.dive_box().is_none()) {
                let beat = wave.beat + (delay + flight_ticks(pest.at.1) + 6) / battle.design().beat_ticks;
                targets.push(Target {
                    number: pest.number,
                    kind: pest.kind(),
                    at: pest.at,
                    lead_x: if pest.is_in_formation() { wave.place(pest.member, beat).0 } else { pest.at.0 },
                    is_thief: pest.cabbage().is_some(),
                    is_hidden: pest.is_hidden(beat),
                });
            }
        }
        let boss = battle.boss.as_ref().and_then(|boss| {
            // The limbs go first, since each takes an attack with it.
            let parts = boss.parts().map(|(part, area)| (matches!(part, Part::Guard | Part::Body), area.centre().0));
            parts.min_by_key(|&(is_middle, x)| (is_middle, (x - cannon.x).abs())).map(|(_, x)| x)
        });
        Sight {
            threats,
            targets,
            chain: cannon.chain,
            is_fever: battle.fever.is_some(),
            pod: battle.pods.iter().map(|pod| pod.at).max_by_key(|at| at.1),
            saucer: match battle.saucer {
                Saucer::Flying { x, way } => Some(x + way * (delay + flight_ticks(saucer::Y))),
                Saucer::Away(_) => None,
            },
            boss,
        }
    }
}

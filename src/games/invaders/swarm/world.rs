//! Swarm's part of a state line. Every `x` and `y` is a middle, except in a boss's parts.

use serde::Serialize;

use super::rules::attack::Part;
use super::rules::battle::{Battle, Phase};
use super::rules::cannon;
use super::rules::hazard::{FINE, Harm};
use super::rules::kind::{Kind, Weapon};
use super::rules::pest::Act;
use super::rules::saucer::Saucer;
use crate::console::Rect;

#[derive(Serialize)]
pub struct World {
    stage: usize,
    wave: usize,
    state: &'static str,
    lives: u32,
    players: Vec<Player>,
    /// The first player's.
    weapon: Option<Weapon>,
    invaders: Vec<Invader>,
    bombs: Vec<Bomb>,
    lanes: Vec<Lane>,
    pods: Vec<Pod>,
    saucer: Option<SaucerState>,
    fever: i32,
    cabbages: usize,
    hedges: [u32; 4],
    boss: Option<Boss>,
}

#[derive(Serialize)]
struct Player {
    x: i32,
    y: i32,
    fallen: bool,
    score: u32,
    weapon: Option<Weapon>,
    chain: u32,
    chain_kind: Option<Kind>,
    multiplier: u32,
}

#[derive(Serialize)]
struct Invader {
    kind: Kind,
    x: i32,
    y: i32,
    state: &'static str,
}

#[derive(Serialize)]
struct Bomb {
    x: i32,
    y: i32,
    /// In thousandths of a pixel a tick.
    dx: i32,
    dy: i32,
    wait: i32,
}

#[derive(Serialize)]
struct Lane {
    kind: Harm,
    x: i32,
    w: i32,
    wait: i32,
}

#[derive(Serialize)]
struct Pod {
    kind: Weapon,
    x: i32,
    y: i32,
}

#[derive(Serialize)]
struct SaucerState {
    x: i32,
    dx: i32,
}

#[derive(Serialize)]
struct Boss {
    kind: &'static str,
    health: i32,
    phase: usize,
    x: i32,
    y: i32,
    parts: Vec<BossPart>,
}

#[derive(Serialize)]
struct BossPart {
    kind: Part,
    health: i32,
    #[serde(flatten)]
    hit_box: Rect,
}

fn invaders(battle: &Battle) -> Vec<Invader> {
    let Some(wave) = &battle.wave else { return Vec::new() };
    let invaders = wave.pests.iter().map(|pest| Invader {
        kind: pest.kind(),
        x: pest.at.0,
        y: pest.at.1,
        state: match pest.act {
            Act::Hatching(_) => "hatching",
            Act::Firing(_) => "firing",
            Act::Diving { .. } => "diving",
            Act::Dropping { .. } | Act::Carrying { .. } => "stealing",
            Act::Marching if pest.is_hidden(wave.beat) => "hiding",
            Act::Marching => "marching",
        },
    });
    invaders.collect()
}

impl World {
    pub fn of(battle: &Battle) -> World {
        let players = battle.cannons.iter().enumerate().map(|(player, cannon)| Player {
            x: cannon.x,
            y: cannon::Y,
            fallen: !cannon.is_standing(),
            score: cannon.score,
            weapon: battle.weapon_of(player),
            chain: cannon.chain.kills,
            chain_kind: cannon.chain.kind,
            multiplier: cannon.chain.multiplier,
        });
        let bombs = battle.hazards.bombs.iter().map(|bomb| {
            let ((x, y), (dx, dy)) = (bomb.at(), bomb.speed);
            Bomb { x, y, dx: dx * 1000 / FINE, dy: dy * 1000 / FINE, wait: bomb.wait }
        });
        let boss = battle.boss.as_ref().map(|boss| {
            let (x, y) = boss.area_of(Part::Body).centre();
            let parts = boss.parts().map(|(kind, hit_box)| BossPart { kind, health: boss.health_of(kind), hit_box });
            Boss {
                kind: boss.design.id,
                health: boss.health.iter().sum(),
                phase: boss.phase() + 1,
                x,
                y,
                parts: parts.collect(),
            }
        });
        World {
            stage: battle.stage + 1,
            wave: battle.wave_number + 1,
            state: match battle.phase {
                _ if battle.fever.is_some() => "fever",
                Phase::Opening | Phase::Lull | Phase::Alarm => "waiting",
                Phase::Wave => "wave",
                Phase::Boss => "boss",
                Phase::Harvest => "harvest",
                Phase::Won | Phase::Lost(_) => "over",
            },
            lives: battle.lives,
            players: players.collect(),
            weapon: battle.weapon_of(0),
            invaders: invaders(battle),
            bombs: bombs.collect(),
            lanes: battle
                .lanes()
                .map(|lane| Lane { kind: lane.harm, x: lane.x, w: lane.width, wait: lane.wait })
                .collect(),
            pods: battle.pods.iter().map(|pod| Pod { kind: pod.weapon, x: pod.at.0, y: pod.at.1 }).collect(),
            saucer: if let Saucer::Flying { x, way } = battle.saucer {
                Some(SaucerState { x, dx: way * 1000 })
            } else {
                None
            },
            fever: battle.fever.as_ref().map_or(0, |fever| fever.ticks_left),
            cabbages: battle.patch.cabbages_left(),
            hedges: battle.patch.hedges.each_ref().map(|hedge| hedge.pixels_left()),
            boss,
        }
    }
}

//! Chooses what to shoot, and when. With human limits in its `Skill`, it is a bot.

use std::collections::VecDeque;

use super::dodge::{Dodge, Threat};
use super::sight::{Sight, Target};
use crate::console::motion::scatter;
use crate::console::{Button, Buttons};
use crate::games::invaders::swarm::rules::battle::Battle;
use crate::games::invaders::swarm::rules::chain::Chain;
use crate::games::invaders::swarm::rules::kind::Kind;
use crate::games::invaders::swarm::rules::shot::{MUZZLE_Y, SPEED_PIXELS};
use crate::games::invaders::swarm::rules::tuning::WIDTH;

/// Two pests whose middles are this near are in one line of fire.
const COLUMN_PIXELS: i32 = 9;
const LINED_UP_PIXELS: i32 = 3;

#[derive(Clone, Copy)]
pub struct Skill {
    /// It acts on nothing newer than this, but for where its own cannon is.
    pub reaction_ticks: i32,
    /// It changes its mind about where to go only this often.
    pub decision_ticks: i32,
    /// It misjudges where a pest or a threat is by up to this much, and keeps this much further from harm.
    pub slip_pixels: i32,
    pub margin_pixels: i32,
    /// It overlooks this many threats in a hundred.
    pub lapse_percent: u32,
    /// After a shot, it takes this long to set out for the next.
    pub pause_ticks: i32,
    /// Otherwise it shoots whatever is nearest, and leaves pods and the saucer alone.
    pub makes_chains: bool,
}

pub const FLAWLESS: Skill = Skill {
    reaction_ticks: 0,
    decision_ticks: 1,
    slip_pixels: 0,
    margin_pixels: 4,
    lapse_percent: 0,
    pause_ticks: 4,
    makes_chains: true,
};

/// A shot whose result it has not seen yet.
struct Pending {
    number: u32,
    kind: Kind,
    seen_at: i32,
}

pub struct Bot {
    skill: Skill,
    player: usize,
    seed: i32,
    tick: i32,
    sights: VecDeque<Sight>,
    pending: Vec<Pending>,
    shots: i32,
    last_shot: i32,
    goal: i32,
    /// It keeps to a pest until that is shot or hidden, so that it does not dither between two.
    chosen: Option<u32>,
}

impl Bot {
    pub fn new(skill: Skill, player: usize, seed: i32) -> Bot {
        Bot {
            skill,
            player,
            seed,
            tick: 0,
            sights: VecDeque::new(),
            pending: Vec::new(),
            shots: 0,
            last_shot: 0,
            goal: WIDTH / 2,
            chosen: None,
        }
    }

    pub fn play(&mut self, battle: &Battle) -> Buttons {
        self.tick += 1;
        self.sights.push_back(Sight::of(battle, self.player, self.skill.reaction_ticks));
        if self.sights.len() as i32 <= self.skill.reaction_ticks {
            return Buttons::default();
        }
        let Some(mut sight) = self.sights.pop_front() else { return Buttons::default() };
        self.pending.retain(|shot| shot.seen_at > self.tick);
        for shot in &self.pending {
            if let Some(index) = sight.targets.iter().position(|target| target.number == shot.number) {
                sight.targets.remove(index);
                sight.chain.add(shot.kind, true);
            }
        }
        let cannon = &battle.cannons[self.player];
        let (aim, target) = self.aim(&sight, cannon.x);
        let aim = aim.map(|x| x + self.slip([self.shots]));
        let pod = sight.pod.filter(|&(x, y)| self.skill.makes_chains && y > 110 && (x - cannon.x).abs() < 80);
        let is_pausing = self.tick - self.last_shot < self.skill.pause_ticks;
        let wanted = if is_pausing { cannon.x } else { pod.map(|(x, _)| x).or(aim).unwrap_or(WIDTH / 2) };
        if self.tick % self.skill.decision_ticks == 0 {
            self.goal = Dodge::new(cannon, &self.judged(&sight)).toward(wanted, self.skill.margin_pixels);
        }
        let mut buttons = cannon.way_to(self.goal);

        let is_lined_up = aim.is_some_and(|x| (x - cannon.x).abs() <= LINED_UP_PIXELS);
        let is_clear = sight.targets.iter().all(|other| (other.lead_x - cannon.x).abs() > COLUMN_PIXELS + 4);
        let is_free = sight.is_fever || !self.skill.makes_chains || is_clear && sight.boss.is_some();
        if cannon.reload <= 1 && (is_lined_up || is_free) {
            buttons = buttons.with(Button::A);
            self.shots += 1;
            if let Some(target) = target.filter(|_| is_lined_up) {
                self.last_shot = self.tick;
                let seen_at = self.tick + self.skill.reaction_ticks + (MUZZLE_Y - target.at.1) / SPEED_PIXELS + 2;
                self.pending.extend((!target.is_hidden).then_some(Pending {
                    number: target.number,
                    kind: target.kind,
                    seen_at,
                }));
            }
        }
        buttons
    }

    fn slip<const N: usize>(&self, about: [i32; N]) -> i32 {
        let draw =
            |salt| (scatter([self.seed, salt, scatter(about) as i32]) % (self.skill.slip_pixels as u32 + 1)) as i32;
        draw(0) - draw(1)
    }

    /// The threats as it takes them to be now.
    fn judged(&self, sight: &Sight) -> Vec<Threat> {
        let (age, spell) = (self.skill.reaction_ticks, self.tick / 600);
        let is_noticed = |threat: &&Threat| scatter([self.seed, threat.mark, spell]) % 100 >= self.skill.lapse_percent;
        let judge = |threat: &Threat| {
            let slip = self.slip([threat.mark, spell]);
            let columns = (threat.columns.0 + slip, threat.columns.1 + slip);
            Threat { columns, ticks: (threat.ticks.0 - age - 1, threat.ticks.1 - age + 1), ..*threat }
        };
        sight.threats.iter().filter(is_noticed).map(judge).collect()
    }

    /// The column to shoot from, and the pest that is meant, if it is one.
    fn aim(&mut self, sight: &Sight, x: i32) -> (Option<i32>, Option<Target>) {
        let is_under = |one: &Target, other: &Target| {
            one.at.1 > other.at.1 + 4 && (one.lead_x - other.lead_x).abs() <= COLUMN_PIXELS
        };
        let open = Vec::from_iter(
            sight.targets.iter().filter(|target| !sight.targets.iter().any(|other| is_under(other, target))),
        );
        let has_gap = |&column: &i32| sight.targets.iter().all(|target| (target.lead_x - column).abs() > COLUMN_PIXELS);
        if let Some(column) =
            sight.saucer.filter(|column| self.skill.makes_chains && (column - x).abs() < 50).filter(has_gap)
        {
            return (Some(column), None);
        }
        let cost = |target: &Target| {
            let way = (target.lead_x - x).abs() + if target.is_hidden { 40 } else { 0 } - target.at.1 / 2;
            let habit = if self.chosen == Some(target.number) { -15 } else { 0 };
            let urgency = if target.is_thief { -400 } else { 0 };
            let is_picky = self.skill.makes_chains && !sight.is_fever;
            way + habit + urgency + if is_picky { chain_cost(sight.chain, target, &sight.targets) } else { 0 }
        };
        let best = open.into_iter().min_by_key(|target| cost(target)).copied();
        // An escort is worth shooting only for a weapon, or a cabbage.
        let best = best.filter(|target| {
            sight.boss.is_none() || target.is_thief || self.skill.makes_chains && (target.lead_x - x).abs() < 70
        });
        self.chosen = best.map(|target| target.number);
        (best.map(|target| target.lead_x).or(sight.boss), best)
    }
}

/// In pixels of travel. A new chain is best begun on a kind of which four can be reached without shooting any other.
fn chain_cost(chain: Chain, target: &Target, all: &[Target]) -> i32 {
    if chain.kind == Some(target.kind) {
        return 0;
    }
    let is_blocked = |pest: &Target| {
        all.iter().any(|other| {
            other.kind != pest.kind && other.at.1 > pest.at.1 && (other.lead_x - pest.lead_x).abs() <= COLUMN_PIXELS
        })
    };
    let reachable = all.iter().filter(|pest| pest.kind == target.kind && !is_blocked(pest)).take(4).count() as i32;
    (4 - reachable) * 80 + if chain.kind.is_some() { 300 } else { 0 }
}

//! Three missions at a time, which earn the other cats. They watch the rules and never change them.

mod list;

pub use list::{MISSIONS, Mission};

use super::rules::breed::BREEDS;
use super::rules::event::Event;
use super::rules::journey::Journey;
use crate::console::loadouts::{Lock, Unlock};

const SLOTS: usize = 3;
/// How many missions open each cat.
const CAT_MISSIONS: [usize; BREEDS.len()] = [0, 3, 8, 14, 21, 30];
/// A mission that is done stays in its place this long before the next takes it.
pub const DONE_TICKS: u32 = 150;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot {
    /// Its place in `MISSIONS`.
    number: usize,
    pub progress: u32,
    /// Since it was given, or got further.
    pub quiet_ticks: u32,
    /// It has got no further since it was given.
    pub is_new: bool,
}

impl Slot {
    pub fn mission(&self) -> &'static Mission {
        &MISSIONS[self.number]
    }

    pub fn is_done(&self) -> bool {
        self.progress >= self.mission().goal
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Missions {
    /// Progress is counted within one play.
    slots: Vec<Slot>,
    /// Still to be given, with the next last.
    waiting: Vec<usize>,
    /// In this play.
    finished: Vec<usize>,
    done_before: usize,
    /// While a suspended play is replayed, its missions regain their progress, but none can be finished.
    replayed_ticks: u32,
}

pub fn lock(breed: usize) -> Option<Lock> {
    let needed = CAT_MISSIONS[breed];
    (needed > 0)
        .then(|| Lock { key: BREEDS[breed].id.into(), deed: format!("Finish {needed} missions to win this cat.") })
}

impl Missions {
    /// For a replay or a demonstration.
    pub fn none() -> Missions {
        Missions { slots: Vec::new(), waiting: Vec::new(), finished: Vec::new(), done_before: 0, replayed_ticks: 0 }
    }

    /// For a player who has unlocked these keys.
    pub fn after(keys: &[String], replayed_ticks: u32) -> Missions {
        let is_open = |&number: &usize| keys.iter().all(|key| key != MISSIONS[number].key);
        let waiting = Vec::from_iter((0..MISSIONS.len()).rev().filter(is_open));
        let mut missions =
            Missions { done_before: MISSIONS.len() - waiting.len(), waiting, replayed_ticks, ..Missions::none() };
        missions.give();
        missions
    }

    fn give(&mut self) {
        while self.slots.len() < SLOTS
            && let Some(number) = self.waiting.pop()
        {
            self.slots.push(Slot { number, progress: 0, quiet_ticks: 0, is_new: true });
        }
    }

    /// Says whether one has been finished on this tick.
    pub fn tick(&mut self, journey: &Journey, events: &[Event]) -> bool {
        let finished_before = self.finished.len();
        for slot in &mut self.slots {
            slot.quiet_ticks = slot.quiet_ticks.saturating_add(1);
            let most = slot.mission().goal - u32::from(self.replayed_ticks > 0);
            for &event in events {
                if slot.is_done() {
                    break;
                }
                let progress = (slot.mission().step)(slot.progress, event, journey).min(most);
                if progress > slot.progress {
                    (slot.quiet_ticks, slot.is_new) = (0, false);
                }
                slot.progress = progress;
                if slot.is_done() {
                    self.finished.push(slot.number);
                }
            }
        }
        self.replayed_ticks = self.replayed_ticks.saturating_sub(1);
        self.slots.retain(|slot| !slot.is_done() || slot.quiet_ticks < DONE_TICKS);
        self.give();
        self.finished.len() > finished_before
    }

    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// In all plays.
    pub fn done(&self) -> usize {
        self.done_before + self.finished.len()
    }

    /// Whether they are a player's, and not `none`.
    pub fn are_in_play(&self) -> bool {
        self.done() + self.slots.len() > 0
    }

    /// How many more it takes to win a cat, unless all are won.
    pub fn until_next_cat(&self) -> Option<usize> {
        CAT_MISSIONS.iter().find(|&&needed| needed > self.done()).map(|needed| needed - self.done())
    }

    /// The game tells of a mission itself, so only a cat has news.
    pub fn earned(&self) -> Vec<Unlock> {
        let missions = self.finished.iter().map(|&number| Unlock { key: MISSIONS[number].key.into(), news: None });
        let cats = BREEDS.iter().zip(CAT_MISSIONS).filter(|&(_, needed)| (1..=self.done()).contains(&needed));
        let cats = cats.map(|(breed, _)| Unlock {
            key: breed.id.into(),
            news: Some(format!("You have won a cat: {}!", breed.name)),
        });
        missions.chain(cats).collect()
    }
}

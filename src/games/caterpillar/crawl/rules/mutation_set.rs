//! The mutations that a caterpillar has, and their hooks taken together.

use super::bed::Bed;
use super::crawler::Traits;
use super::event::Event;
use super::field::Field;
use super::hazard::Hit;
use super::mutation::{Active, Aim, Family, Hooks, Mutation};
use super::mutations::{FAMILIES, family_of};
use super::ring::{Closing, Ring};
use super::tuning;
use crate::games::caterpillar::rules::grid::Cell;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MutationSet {
    /// In the order of their segments, each with its own count.
    owned: Vec<(&'static Mutation, u32)>,
    /// The families whose bonus it has.
    pub bonuses: Vec<&'static Family>,
    /// Until the active one can be used again.
    pub recharge_ticks: u32,
}

impl MutationSet {
    pub fn iter(&self) -> impl Iterator<Item = &'static Mutation> {
        self.owned.iter().map(|&(mutation, _)| mutation)
    }

    pub fn is_full(&self) -> bool {
        self.owned.len() >= tuning::MOST_MUTATIONS
    }

    pub fn count_of(&self, family: &Family) -> usize {
        self.iter().filter(|&mutation| family_of(mutation) == family).count()
    }

    /// The one that is used with `a`, and its count.
    pub fn active(&self) -> Option<(&'static Mutation, &'static Active, u32)> {
        self.owned.iter().find_map(|&(mutation, count)| Some((mutation, mutation.hooks.active.as_ref()?, count)))
    }

    /// Only one may be active, so a second takes the place of the first.
    pub fn displaced_by(&self, new: &Mutation) -> Option<&'static Mutation> {
        self.active().filter(|_| new.hooks.active.is_some()).map(|(mutation, ..)| mutation)
    }

    pub fn add(&mut self, new: &'static Mutation, shed: Option<&'static Mutation>) {
        match self.owned.iter_mut().find(|(mutation, _)| Some(*mutation) == shed) {
            Some(place) => *place = (new, 0),
            None => self.owned.push((new, 0)),
        }
        self.bonuses =
            FAMILIES.into_iter().filter(|family| self.count_of(family) >= tuning::FAMILY_BONUS_COUNT).collect();
    }

    fn hooks(&self) -> impl Iterator<Item = &'static Hooks> {
        self.iter().map(|mutation| &mutation.hooks).chain(self.bonuses.iter().map(|family| &family.bonus))
    }

    pub fn adjust(&self, mut traits: Traits) -> Traits {
        for hooks in self.hooks() {
            (hooks.adjust)(&mut traits);
        }
        for mutation in self.iter() {
            (family_of(mutation).adjust)(&mut traits);
        }
        traits
    }

    pub fn soften(&self, field: &Field, mut hit: Hit) -> Hit {
        for hooks in self.hooks() {
            (hooks.soften)(field, &mut hit);
        }
        hit
    }

    pub fn react(&mut self, field: &mut Field, event: &Event) {
        for (mutation, count) in &mut self.owned {
            (mutation.hooks.on_event)(field, count, event);
        }
        for family in &self.bonuses {
            (family.bonus.on_event)(field, &mut 0, event);
        }
    }

    pub fn tick(&mut self, pressed: bool, field: &mut Field) {
        let Some((active, count)) =
            self.owned.iter_mut().find_map(|(mutation, count)| Some((mutation.hooks.active.as_ref()?, count)))
        else {
            return;
        };
        if self.recharge_ticks > 0 {
            self.recharge_ticks -= 1;
            if self.recharge_ticks == 0 && active.recharge_ticks > tuning::SECOND {
                field.plot.events.push(Event::Recharged);
            }
        } else if pressed && (active.act)(field, count) {
            self.recharge_ticks = active.recharge_ticks;
            field.plot.events.push(Event::Used);
        }
    }

    /// The ring that the active mutation would close on a body now, if that is what it does.
    pub fn cast_ring(&self, bed: &Bed, traits: &Traits, body: &[Cell]) -> Option<Ring> {
        let (_, active, _) = self.active().filter(|_| self.recharge_ticks == 0)?;
        let Aim::Ring(ring_of) = active.aim else { return None };
        Some(ring_of(bed, body).widened(traits.ring_reach))
    }

    /// The ring that is closed by a head at the start of `path`, whose first `length` cells are body.
    /// It runs to the newest segment under the head, or failing that to the thread.
    pub fn closing(&self, bed: &Bed, traits: &Traits, path: &[Cell], length: usize) -> Option<Closing> {
        let path = &path[..path.len().min(length + traits.thread_cells)];
        let closing = match Closing::on_path(path, length) {
            Some(closing) => closing,
            None => Closing { ring: self.hooks().find_map(|hooks| (hooks.close)(bed, path))?, on_body: false },
        };
        Some(Closing { ring: closing.ring.widened(traits.ring_reach), ..closing })
    }
}

//! Between gardens: pay segments for one of three mutations, or keep them.

use super::cursor::{OPENING_TICKS, move_cursor};
use super::event::Event;
use super::mutation::Mutation;
use super::mutation_set::MutationSet;
use super::mutations::{self, family_of};
use super::route::{Reward, Stop};
use super::tuning;
use super::year::Year;
use crate::console::{Button, Input, Rng};

const OFFERS: usize = 3;
/// How long a new mutation is shown off.
pub const MUTATING_TICKS: u32 = 70;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Offer {
    pub mutation: &'static Mutation,
    pub price: u32,
}

impl Offer {
    pub fn is_affordable(&self, length: u32) -> bool {
        length >= self.price + tuning::LEAST_LENGTH
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MoultStep {
    /// Among the offers, and then keeping the length.
    Choosing,
    /// There is no room for this offer. The choice is among the mutations, and then going back.
    Shedding(usize),
    /// It has taken this offer.
    Mutating(usize),
    Done,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Moult {
    pub offers: Vec<Offer>,
    pub step: MoultStep,
    pub cursor: usize,
    /// It asks once this has reached `OPENING_TICKS`. It starts again with the mutation.
    pub ticks: u32,
}

impl Moult {
    /// The moult that follows a garden.
    pub fn new(stop: &Stop, year: Year, owned: &MutationSet, length: u32) -> Moult {
        let mut stock = Vec::from_iter(mutations::all());
        Rng::new(!stop.seed).shuffle(&mut stock);
        stock.retain(|&mutation| owned.iter().all(|own| own != mutation));
        if let Some(Reward::Family(family)) = stop.reward {
            stock.sort_by_key(|&mutation| family_of(mutation) != family);
        } else if let Some(kin) = stock.iter().position(|&mutation| owned.count_of(family_of(mutation)) > 0) {
            // One offer builds on what the caterpillar has.
            stock.swap(0, kin);
        }
        let rise =
            if owned.is_full() { tuning::SWAP_PRICE_RISE } else { tuning::PRICE_RISE * owned.iter().count() as u32 };
        let offer = |mutation: &'static Mutation| {
            let price = mutation.price + rise + year.price_rise();
            Offer { mutation, price: if stop.reward == Some(Reward::Sale) { price / 2 } else { price } }
        };
        let offers = Vec::from_iter(stock.into_iter().take(OFFERS).map(offer));
        let cursor = offers.iter().position(|offer| offer.is_affordable(length)).unwrap_or(OFFERS);
        Moult { offers, step: MoultStep::Choosing, cursor, ticks: 0 }
    }

    pub fn is_asking(&self) -> bool {
        self.ticks >= OPENING_TICKS && matches!(self.step, MoultStep::Choosing | MoultStep::Shedding(_))
    }

    pub fn tick(&mut self, input: Input, owned: &mut MutationSet, length: &mut u32, events: &mut Vec<Event>) {
        let is_asking = self.is_asking();
        self.ticks += 1;
        match self.step {
            MoultStep::Choosing if is_asking => self.choose(input, owned, length, events),
            MoultStep::Shedding(offer) if is_asking => {
                move_cursor(&mut self.cursor, tuning::MOST_MUTATIONS + 1, input, events);
                let shed = owned.iter().nth(self.cursor);
                if input.pressed(Button::A) && shed.is_some() {
                    self.buy(offer, shed, owned, length, events);
                } else if input.pressed(Button::A) || input.pressed(Button::B) {
                    (self.step, self.cursor) = (MoultStep::Choosing, offer);
                    events.push(Event::CursorMoved);
                }
            }
            MoultStep::Mutating(_) if self.ticks >= MUTATING_TICKS => self.step = MoultStep::Done,
            _ => {}
        }
    }

    fn choose(&mut self, input: Input, owned: &mut MutationSet, length: &mut u32, events: &mut Vec<Event>) {
        move_cursor(&mut self.cursor, self.offers.len() + 1, input, events);
        if !input.pressed(Button::A) {
            return;
        }
        let Some(offer) = self.offers.get(self.cursor) else {
            self.step = MoultStep::Done;
            return events.push(Event::Confirmed);
        };
        let displaced = owned.displaced_by(offer.mutation);
        if !offer.is_affordable(*length) {
            events.push(Event::Refused);
        } else if owned.is_full() && displaced.is_none() {
            (self.step, self.cursor, self.ticks) = (MoultStep::Shedding(self.cursor), 0, OPENING_TICKS / 2);
            events.push(Event::Confirmed);
        } else {
            self.buy(self.cursor, displaced, owned, length, events);
        }
    }

    fn buy(
        &mut self,
        offer: usize,
        shed: Option<&'static Mutation>,
        owned: &mut MutationSet,
        length: &mut u32,
        events: &mut Vec<Event>,
    ) {
        *length -= self.offers[offer].price;
        owned.add(self.offers[offer].mutation, shed);
        (self.step, self.ticks) = (MoultStep::Mutating(offer), 0);
        events.push(Event::Mutated);
    }
}

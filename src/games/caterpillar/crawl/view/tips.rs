//! One line at a time along the bottom, each once in a run, when its subject first comes up.

use crate::console::Notice;
use crate::games::caterpillar::crawl::rules::event::Event;
use crate::games::caterpillar::crawl::rules::food::FoodKind;
use crate::games::caterpillar::crawl::rules::hazard::BITE;
use crate::games::caterpillar::crawl::rules::pest::Stance;
use crate::games::caterpillar::crawl::rules::route::Place;
use crate::games::caterpillar::crawl::rules::run::{Phase, Run};
use crate::games::caterpillar::crawl::rules::tuning::SECOND;

const TIP_TICKS: u32 = 4 * SECOND;
/// Whoever has scored this much has beaten a boss or two, and needs no arrows.
const VETERAN_SCORE: u64 = 5000;
const ROW: i32 = 173;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tips {
    /// With the one on screen last.
    given: Vec<&'static str>,
    ticks_left: u32,
    is_veteran: bool,
}

impl Tips {
    /// Whether the player is still being shown how to coil.
    pub fn is_teaching(&self, run: &Run) -> bool {
        !self.is_veteran && matches!(run.round.stop.place, Place::Nursery(_)) && (1..4).contains(&run.tally.coils)
    }

    pub fn tick(&mut self, run: &Run, events: &[Event], best_score: u64) {
        self.is_veteran = best_score >= VETERAN_SCORE;
        self.ticks_left = self.ticks_left.saturating_sub(1);
        for event in events {
            match event {
                Event::Coiled { .. } if self.is_teaching(run) => {
                    self.give("A ring! Cross your body to catch all inside.")
                }
                Event::Hit { cause, .. } if *cause == BITE => self.give("Ouch. A ring round nothing is a bite."),
                Event::GatesOpened => self.give("Pick a gate by its sign, or stay and eat."),
                Event::Hit { .. } if run.round.field.plot.is_in_peril() => {
                    self.give("Eat! At length 4, one more hit is the end.")
                }
                Event::Ate { food, .. } if food.kind == FoodKind::Psychedelic => {
                    self.give("A trip! Double points while it lasts.")
                }
                Event::GardenerCame => self.give("The gardener! Keep your body out of his shadow."),
                Event::Trampled => self.warn("He has had enough! One hit now ends the run."),
                Event::Stepped if self.ticks_left == 0 => self.look_round(run),
                _ => {}
            }
        }
    }

    fn look_round(&mut self, run: &Run) {
        if self.is_teaching(run) {
            self.give("Now you: follow the arrows right round.");
        }
        for pest in run.round.field.pests.iter().filter(|pest| pest.stance != Stance::Arriving) {
            if self.ticks_left == 0 && run.tally.coils > 0 {
                self.give(pest.kind.habit);
            }
        }
    }

    fn give(&mut self, text: &'static str) {
        if !self.given.contains(&text) {
            self.warn(text);
        }
    }

    /// However often it has been said.
    fn warn(&mut self, text: &'static str) {
        self.given.push(text);
        self.ticks_left = TIP_TICKS;
    }

    pub fn notice(&self, run: &Run) -> Option<Notice> {
        let has_room = run.phase == Phase::Garden && run.round.end.is_none();
        let text = self.given.last().filter(|_| self.ticks_left > 0 && has_room && !run.round.is_waiting())?;
        Some(Notice { text, y: ROW })
    }
}

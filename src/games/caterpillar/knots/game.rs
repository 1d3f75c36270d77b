//! A knot as a game: the rules, joined to their picture and sound.

use std::any::Any;
use std::sync::Arc;

use super::hint::{Advice, advise};
use super::place::Place;
use super::presses::Presses;
use super::rules::{Attempt, Command, Event, Food, Knot};
use super::view::{self, Show};
use super::world::World;
use super::{sound, words};
use crate::console::any_game::AnyGame;
use crate::console::job::{Job, Step};
use crate::console::outline::Outline;
use crate::console::puzzle::{Hint, Puzzle};
use crate::console::{Backing, Button, Buttons, Canvas, Cues, Ending, Game, Input, Notice, Pilot, Point, Rect};

/// Each step beyond the fewest costs this much of the score.
const STEP_COST: u32 = 10;
const GHOST_BEAD: i32 = 18;
/// The built-in player takes a step this often, so that it can be followed.
const PILOT_TICKS: u32 = 20;

#[derive(Clone, PartialEq, Eq)]
pub struct KnotGame {
    pub attempt: Attempt,
    /// `None` in a player's knot that the search could not finish, or that cannot be won.
    fewest: Option<u32>,
    /// A player's knot has one board, whichever mode plays it.
    board: Option<Arc<str>>,
    presses: Presses,
    pub show: Show,
}

pub fn as_puzzle(game: &dyn AnyGame) -> Option<&dyn Puzzle> {
    Some((game as &dyn Any).downcast_ref::<KnotGame>()?)
}

/// A ghost is never shown further along its way than the player has come, or it would give the knot away.
pub fn outline(game: &dyn AnyGame, ghost: &dyn AnyGame) -> Option<Outline> {
    let [game, ghost] = [game, ghost].map(|game| (game as &dyn Any).downcast_ref::<KnotGame>());
    let (game, mut shown) = (game?, ghost?.attempt.clone());
    while shown.steps() > game.attempt.steps() {
        shown = shown.undone()?;
    }
    Outline::of_beads(shown.position().body.iter().map(|&cell| game.show.tray.centre(cell)), GHOST_BEAD)
}

impl KnotGame {
    pub fn new(knot: Arc<Knot>, fewest: Option<u32>, name: &str, place: Place) -> KnotGame {
        let attempt = Attempt::new(knot);
        KnotGame { show: Show::new(&attempt, name, place), attempt, fewest, board: None, presses: Presses::default() }
    }

    pub fn on_board(self, board: Option<Arc<str>>) -> KnotGame {
        KnotGame { board, ..self }
    }

    /// Whether a point is on a segment where the head was one step ago, or two, since a quick finger gets ahead.
    fn is_on_trail(&self, point: Point) -> bool {
        let mut earlier = self.attempt.undone();
        for &cell in self.attempt.position().body.iter().skip(1).take(2) {
            let Some(attempt) = earlier.filter(|attempt| attempt.position().head() == cell) else { break };
            if self.show.tray.area_of(cell).contains(point) {
                return true;
            }
            earlier = attempt.undone();
        }
        false
    }

    fn obey(&mut self, command: Command, cues: &mut Cues) {
        let before = self.attempt.clone();
        let Some(event) = self.attempt.obey(command) else { return };
        // After a swap the held direction is the other end's, and a held undo should not run on through a restart.
        let is_back_at_start = event == Event::Undid && self.attempt.steps() == 0;
        if is_back_at_start || matches!(event, Event::Refused(..) | Event::Stepped { ate: Some(Food::Drop), .. }) {
            self.presses.stop_repeating();
        }
        self.show.note(event, &before, &self.attempt);
        sound::play(event, &before, &self.attempt, self.fewest, cues);
    }
}

impl Game for KnotGame {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.show.tick(&self.attempt);
        for command in self.presses.tick(input) {
            self.obey(command, cues);
        }
        match self.show.age {
            view::STUCK_TICKS if self.attempt.is_stuck() => sound::play_stuck(cues),
            view::DOZE_TICKS if !self.attempt.is_won() => sound::play_snore(cues),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.attempt, self.fewest, &self.show);
    }

    fn score(&self) -> u32 {
        let extra_steps = self.attempt.steps().saturating_sub(self.fewest.unwrap_or(0));
        let points = words::FULL_SCORE.saturating_sub(extra_steps.saturating_mul(STEP_COST)).max(STEP_COST);
        if self.attempt.is_won() { points } else { 0 }
    }

    fn mode(&self) -> Option<&str> {
        self.board.as_deref()
    }

    fn ending(&self) -> Option<Ending> {
        self.attempt.is_won().then(|| words::ending(self.attempt.steps(), self.fewest))
    }

    fn backing(&self) -> Backing {
        sound::music(self.show.place, &self.attempt, self.show.clock > 0)
    }

    fn notice(&self) -> Option<Notice> {
        self.show.notice(&self.attempt)
    }

    fn pilot(&self) -> Option<Pilot<KnotGame>> {
        let mut thinking = Some(advise(&Attempt::new(self.attempt.knot.clone())));
        // The last is first. It begins with a restart, in case the knot was left part-way.
        let (mut plan, mut ticks) = (Vec::new(), 0);
        Some(Box::new(move |_| {
            if let Some(job) = &mut thinking {
                let Step::Done(advice) = job.step() else { return None };
                if let Advice::Win { route, .. } = advice {
                    plan = route.iter().rev().map(|way| way.button()).chain([Button::A]).collect();
                }
                thinking = None;
            }
            ticks += 1;
            Some(if ticks % PILOT_TICKS == 1 { plan.pop().into_iter().collect() } else { Buttons::default() })
        }))
    }

    fn world(&self) -> impl serde::Serialize {
        World::of(&self.attempt, self.fewest)
    }
}

impl Puzzle for KnotGame {
    fn route(&self) -> Vec<Button> {
        self.attempt.route().into_iter().map(|way| way.button()).collect()
    }

    fn moves(&self) -> u32 {
        self.attempt.steps()
    }

    fn hint(&self) -> Job<Hint> {
        let (tray, attempt) = (self.show.tray, self.attempt.clone());
        advise(&attempt).map(move |advice| Hint {
            text: words::advice(&advice),
            goes_back: matches!(advice, Advice::Win { undos: 1.., .. }),
            marks: view::marks(&advice, &attempt, tray),
            sound: sound::HINT,
        })
    }

    fn area(&self) -> Rect {
        self.show.tray.area
    }

    fn grip(&self) -> Rect {
        self.show.tray.area_of(self.attempt.position().head())
    }

    fn has_leapt(&self) -> bool {
        matches!(self.show.event, Some(Event::Stepped { ate: Some(Food::Drop), .. }))
    }

    fn toward(&self, pointer: Point) -> Option<Button> {
        let (knot, position) = (&self.attempt.knot, self.attempt.position());
        let ways = self.show.tray.ways_toward(position.head(), pointer);
        let &first = ways.first()?;
        if self.is_on_trail(pointer) {
            return Some(Button::B);
        }
        Some(ways.into_iter().find(|&way| knot.step(position, way).is_ok()).unwrap_or(first).button())
    }
}

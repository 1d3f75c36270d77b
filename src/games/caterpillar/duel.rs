//! Two caterpillars in one garden, best of five.
//!
//! Each plays the ordinary game against the other's body as it lay before the tick, and the results are then merged.
//! The garden is the same after half a turn. So neither player has an edge, not even in a tie.

use std::cmp::Ordering;
use std::sync::Arc;

use super::cabbage::{Cabbage, GOOD, POISON, PSYCHEDELIC};
use super::crawler::Crawler;
use super::deal::is_fair_for_poison;
use super::garden::{Garden, Pose};
use super::grid::{COLUMNS, Cell, Direction, Grid, ROWS};
use super::plot::{Peril, Plot};
use super::terrain::Terrain;
use super::{Caterpillar, Fate, tuning, view, world};
use crate::assets::sounds::caterpillar as sounds;
use crate::console::{
    Backing, Canvas, Controller, Cues, Ending, Game, Input, Notice, Outcome, Rng, Row, Setup, Standing,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    pub racers: [Caterpillar; 2],
    /// The winner of each round so far, or `None` for a draw.
    pub results: Vec<Option<usize>>,
    /// Points from earlier rounds.
    banked: [u32; 2],
    pub round_ticks: u32,
    /// Ticks since this round was decided.
    pub decided_ticks: Option<u32>,
    rng: Rng,
}

fn opposite(cell: Cell) -> Cell {
    Cell(COLUMNS - 1 - cell.0, ROWS - 1 - cell.1)
}

fn deal_round(rng: &mut Rng) -> [Caterpillar; 2] {
    let gate = Cell(5, rng.range(4, 6) as i8);
    let terrain = Garden::bed(Cell(5, 2), opposite(Cell(5, 2)), &[gate, opposite(gate)]);
    let mut garden = Garden::new(terrain, Cell(tuning::FIRST_LENGTH_CELLS as i8 - 1, gate.1), Direction::Right);
    let by_gate = |cell: Cell| [gate, opposite(gate)].iter().any(|gate| *gate == cell || gate.ring().contains(&cell));
    let mut free: Vec<Cell> = Cell::all()
        .filter(|&cell| cell.0 < COLUMNS / 2 - 1 && garden.terrain(cell) == Terrain::Soil && !by_gate(cell))
        .collect();
    rng.shuffle(&mut free);
    let mut deadly = Grid::filled(false);
    for (variety, pairs) in [(&POISON, tuning::DUEL_POISON_PAIRS), (&PSYCHEDELIC, 1), (&GOOD, tuning::DUEL_GOOD_PAIRS)]
    {
        for _ in 0..pairs {
            let fair = |&cell: &Cell| {
                variety.good || [cell, opposite(cell)].iter().all(|&cell| is_fair_for_poison(&garden, &deadly, cell))
            };
            let Some(cell) = free.iter().position(fair).map(|at| free.remove(at)) else { break };
            for cell in [cell, opposite(cell)] {
                deadly[cell] = !variety.good;
                garden.planted.push(Cabbage::new(cell, variety));
            }
        }
    }
    let start = Pose { cell: opposite(garden.start.cell), heading: Direction::Left, diving: false };
    let first = Plot::new(Arc::new(garden), rng);
    [first.clone(), Plot { crawler: Crawler::new(start), ..first }].map(Caterpillar::new)
}

impl Duel {
    pub fn new(setup: &Setup) -> Duel {
        let mut rng = Rng::new(setup.seed);
        Duel {
            racers: deal_round(&mut rng),
            results: Vec::new(),
            banked: [0; 2],
            round_ticks: 0,
            decided_ticks: None,
            rng,
        }
    }

    pub fn wins(&self, player: usize) -> usize {
        self.results.iter().filter(|&&winner| winner == Some(player)).count()
    }

    /// Cabbages eaten this round, and what the gate is worth to one who is out.
    pub fn haul(&self, player: usize) -> u32 {
        let racer = &self.racers[player];
        racer.scoring.bites
            + if matches!(racer.fate, Some((Fate::Escaped, _))) { tuning::DUEL_GATE_CABBAGES } else { 0 }
    }

    fn is_over(&self) -> bool {
        self.wins(0).abs_diff(self.wins(1)) > tuning::DUEL_ROUNDS - self.results.len()
            || self.results.len() == tuning::DUEL_ROUNDS
    }

    fn race(&mut self, input: Input, cues: &mut Cues) {
        let bodies = self.racers.each_ref().map(|racer| Vec::from(racer.plot.crawler.body.clone()));
        for ((racer, rival), own) in self.racers.iter_mut().zip(bodies.into_iter().rev()).zip(input.players) {
            racer.plot.rival = rival;
            racer.tick(Input { players: [own, Controller::default()], ..input }, cues);
        }
        let [first, second] = &mut self.racers;
        first.plot.cabbages.retain(|cabbage| second.plot.cabbages.contains(cabbage));
        second.plot.cabbages.clone_from(&first.plot.cabbages);
        let head_on =
            first.plot.crawler.head() == second.plot.crawler.head() && first.fate.is_none() && second.fate.is_none();
        if head_on && !input.invincible {
            self.racers.iter_mut().for_each(|racer| racer.die(Peril::Rival, cues));
        }
        if self.racers.iter().any(|racer| racer.fate.is_some()) {
            let standing = |player: usize| {
                (!matches!(self.racers[player].fate, Some((Fate::Killed(_), _)))).then(|| self.haul(player))
            };
            self.results.push(winner(standing(0), standing(1)));
            self.decided_ticks = Some(0);
        }
    }

    fn begin_round(&mut self) {
        self.banked = [0, 1].map(|player| self.banked[player] + self.racers[player].scoring.points);
        (self.racers, self.round_ticks, self.decided_ticks) = (deal_round(&mut self.rng), 0, None);
    }
}

fn winner<T: Ord>(first: T, second: T) -> Option<usize> {
    match first.cmp(&second) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}

impl Game for Duel {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        self.round_ticks += 1;
        match self.decided_ticks {
            Some(tuning::DUEL_RESULT_TICKS) if !self.is_over() => self.begin_round(),
            Some(ticks) => {
                self.decided_ticks = Some(ticks + 1);
                self.racers.iter_mut().for_each(Caterpillar::pass_time);
            }
            None if self.round_ticks > tuning::DUEL_COUNTDOWN_TICKS => self.race(input, cues),
            None if self.round_ticks % (tuning::DUEL_COUNTDOWN_TICKS / 3) == 1 => cues.play(&sounds::POP),
            None => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw_duel(self, canvas);
    }

    fn score(&self) -> u32 {
        self.banked[0] + self.racers[0].scoring.points
    }

    fn standings(&self) -> Vec<Standing> {
        self.racers
            .iter()
            .zip(self.banked)
            .map(|(racer, banked)| Standing { score: banked + racer.scoring.points, finished: false })
            .collect()
    }

    fn mode(&self) -> Option<&str> {
        Some("two-players")
    }

    fn ending(&self) -> Option<Ending> {
        let (outcome, title) = match self.is_over().then(|| winner(self.wins(0), self.wins(1)))? {
            Some(player) => (Outcome::Won, format!("Player {} wins!", player + 1)),
            None => (Outcome::Lost, "A draw".into()),
        };
        let rounds = Row::text(format!("Rounds: {} to {}", self.wins(0), self.wins(1)));
        Some(Ending::new(outcome, title).row(rounds).lingering(tuning::DUEL_RESULT_TICKS))
    }

    fn backing(&self) -> Backing {
        let warp = self.racers.iter().map(|racer| racer.backing().warp).max().unwrap_or(0);
        if self.decided_ticks.is_some() { Backing::default() } else { Backing { warp, ..self.racers[0].backing() } }
    }

    fn notice(&self) -> Option<Notice> {
        let text = match (self.decided_ticks, self.results.last()) {
            (Some(_), Some(Some(0))) => "Player 1 takes the round.",
            (Some(_), Some(Some(_))) => "Player 2 takes the round.",
            (Some(_), _) => "The round is drawn.",
            _ if self.round_ticks < 3 * tuning::DUEL_COUNTDOWN_TICKS => "Eat the most. A crash loses the round.",
            _ if self.racers[0].plot.is_clear() => "The first one out gets 3 more!",
            _ => return None,
        };
        Some(Notice { text, y: 171 })
    }

    fn world(&self) -> impl serde::Serialize {
        world::DuelWorld::of(self)
    }
}

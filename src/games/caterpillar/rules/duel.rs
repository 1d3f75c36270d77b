//! Two caterpillars in one garden, best of five.
//!
//! Each plays the ordinary game against the other's body as it lay before the tick, and the results are then merged.
//! The garden is the same after half a turn. So neither player has an edge, not even in a tie.

use std::cmp::Ordering;

use super::duel_layout::new_round;
use super::event::{Event, Hazard};
use super::player::{Finish, Player};
use super::tuning;
use crate::console::{Controller, Input, Rng};

/// What happened during one tick of a duel.
#[derive(Debug, Default)]
pub struct DuelEvents {
    pub players: [Vec<Event>; 2],
    /// The countdown moved on to its next number.
    pub counted_down: bool,
    /// The garden and both players were replaced.
    pub new_round: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    pub players: [Player; 2],
    /// The winner of each round so far, or `None` for a draw.
    pub results: Vec<Option<usize>>,
    earlier_points: [u32; 2],
    pub round_ticks: u32,
    /// Ticks since this round was decided.
    pub decided_ticks: Option<u32>,
    rng: Rng,
}

impl Duel {
    pub fn new(seed: u64) -> Duel {
        let mut rng = Rng::new(seed);
        Duel {
            players: new_round(&mut rng).map(Player::new),
            results: Vec::new(),
            earlier_points: [0; 2],
            round_ticks: 0,
            decided_ticks: None,
            rng,
        }
    }

    pub fn wins(&self, player: usize) -> usize {
        self.results.iter().filter(|&&winner| winner == Some(player)).count()
    }

    /// Over all rounds.
    pub fn points(&self, player: usize) -> u32 {
        self.earlier_points[player] + self.players[player].scoring.points
    }

    /// What goes on the board. Rounds decide a duel and points do not, so the loser is held just below the winner.
    /// Whoever is behind when a duel is left unfinished has lost it.
    pub fn board_points(&self, player: usize) -> u32 {
        match self.leader() {
            Some(winner) if winner != player => self.points(player).min(self.points(winner).saturating_sub(1)),
            _ => self.points(player),
        }
    }

    /// What decides a round that has no crash: the cabbages eaten, and a bonus for getting out.
    pub fn round_score(&self, player: usize) -> u32 {
        let player = &self.players[player];
        let bonus = if player.finish == Some(Finish::Escaped) { tuning::DUEL_GATE_CABBAGES } else { 0 };
        player.scoring.bites + bonus
    }

    pub fn is_over(&self) -> bool {
        let rounds_left = tuning::DUEL_ROUNDS - self.results.len();
        rounds_left == 0 || self.wins(0).abs_diff(self.wins(1)) > rounds_left
    }

    /// The player who has won more rounds.
    pub fn leader(&self) -> Option<usize> {
        greater(self.wins(0), self.wins(1))
    }

    pub fn tick(&mut self, input: Input, events: &mut DuelEvents) {
        self.round_ticks += 1;
        match self.decided_ticks {
            Some(tuning::DUEL_RESULT_TICKS) if !self.is_over() => {
                self.begin_round();
                events.new_round = true;
            }
            Some(ticks) => {
                self.decided_ticks = Some(ticks + 1);
                for player in &mut self.players {
                    player.advance_timers();
                }
            }
            None if self.round_ticks > tuning::DUEL_COUNTDOWN_TICKS => self.race(input, &mut events.players),
            None => events.counted_down = self.round_ticks % (tuning::DUEL_COUNTDOWN_TICKS / 3) == 1,
        }
    }

    fn race(&mut self, input: Input, events: &mut [Vec<Event>; 2]) {
        let [first, second] = &mut self.players;
        first.state.rival.clear();
        first.state.rival.extend(&second.state.caterpillar.body);
        second.state.rival.clear();
        second.state.rival.extend(&first.state.caterpillar.body);

        let cabbages_before = first.state.cabbages.len();
        let input_of = |player: usize| Input { players: [input.players[player], Controller::default()], ..input };
        first.tick(input_of(0), &mut events[0]);
        second.tick(input_of(1), &mut events[1]);

        // Each player has a copy of the cabbages, and must lose those that the other ate.
        if first.state.cabbages.len() != cabbages_before || second.state.cabbages.len() != cabbages_before {
            first.state.cabbages.retain(|cabbage| second.state.cabbages.contains(cabbage));
            second.state.cabbages.clone_from(&first.state.cabbages);
        }
        let both_playing = first.finish.is_none() && second.finish.is_none();
        if both_playing && first.state.caterpillar.head() == second.state.caterpillar.head() && !input.invincible {
            first.die(Hazard::Rival, &mut events[0]);
            second.die(Hazard::Rival, &mut events[1]);
        }
        if first.finish.is_some() || second.finish.is_some() {
            self.results.push(self.round_winner());
            self.decided_ticks = Some(0);
        }
    }

    fn round_winner(&self) -> Option<usize> {
        match self.players.each_ref().map(Player::is_dead) {
            [true, true] => None,
            [true, false] => Some(1),
            [false, true] => Some(0),
            [false, false] => greater(self.round_score(0), self.round_score(1)),
        }
    }

    fn begin_round(&mut self) {
        self.earlier_points = [self.points(0), self.points(1)];
        self.players = new_round(&mut self.rng).map(Player::new);
        self.round_ticks = 0;
        self.decided_ticks = None;
    }
}

/// The player whose number is the greater.
fn greater<T: Ord>(first: T, second: T) -> Option<usize> {
    match first.cmp(&second) {
        Ordering::Greater => Some(0),
        Ordering::Less => Some(1),
        Ordering::Equal => None,
    }
}

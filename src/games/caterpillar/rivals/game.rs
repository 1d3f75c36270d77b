//! Rivals as a game: the rules and the computer, joined to their picture and sound.

use super::bot::{Computer, STRENGTHS, Strength};
use super::cast::Cast;
use super::rules::arena::Arena;
use super::rules::contest::Contest;
use super::rules::round::{Hand, SEATS};
use super::view::{self, Show};
use super::world::World;
use super::{ending, sound};
use crate::console::{Backing, Canvas, Controller, Cues, Ending, Game, Input, Notice, Pilot, Rect, Standing};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RivalsGame {
    pub contest: Contest,
    /// It has the second seat, unless a friend does.
    computer: Option<Computer>,
    show: Show,
}

impl RivalsGame {
    /// With no strength it is for two, and with no arena it is a tour.
    pub fn new(strength: Option<&'static Strength>, arena: Option<&'static Arena>, seed: u64) -> RivalsGame {
        let contest = Contest::new(arena, seed);
        // Its own generator must tell it nothing of where cabbages will sprout.
        let computer = strength.map(|strength| Computer::new(strength, 1, !seed));
        RivalsGame { show: Show::new(&contest, Cast { computer: strength }), contest, computer }
    }

    fn hands(&mut self, input: Input) -> [Hand; 2] {
        let never_bites = input.invincible;
        match &mut self.computer {
            Some(computer) => {
                [Hand { input, never_bites }, Hand { input: computer.play(&self.contest.round), never_bites: false }]
            }
            None => input
                .players
                .map(|own| Hand { input: Input { players: [own, Controller::default()], ..input }, never_bites }),
        }
    }
}

impl Game for RivalsGame {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        // Two who could not be robbed would have no game, so for them the assist stops only bites.
        self.contest.round.is_first_guarded = input.invincible && self.computer.is_some();
        let (hands, was_ring_ready) = (self.hands(input), self.show.is_ring_ready());
        let events = self.contest.tick(hands);
        self.show.tick(&self.contest.round, &events);
        sound::play(&self.contest, self.show.cast, &events, cues);
        if self.show.is_ring_ready() && !was_ring_ready {
            sound::play_ring_ready(cues);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        view::draw(canvas, &self.contest, &self.show);
    }

    fn score(&self) -> u32 {
        self.show.cast.score(&self.contest, 0)
    }

    fn standings(&self) -> Vec<Standing> {
        let players = SEATS.into_iter().filter(|&seat| self.show.cast.is_player(seat));
        players.map(|seat| Standing { score: self.show.cast.score(&self.contest, seat), finished: false }).collect()
    }

    fn ending(&self) -> Option<Ending> {
        self.contest.is_over().then(|| ending::of(&self.contest, self.show.cast))
    }

    fn backing(&self) -> Backing {
        sound::music(&self.contest.round, &self.show)
    }

    fn notice(&self) -> Option<Notice> {
        view::notice(&self.contest, &self.show)
    }

    fn focus(&self) -> Option<Rect> {
        Some(view::focus(&self.contest.round))
    }

    fn pilot(&self) -> Option<Pilot<RivalsGame>> {
        let mut pilot = Computer::new(STRENGTHS.last()?, 0, 0);
        Some(Box::new(move |game| Some(pilot.play(&game.contest.round).players[0].held)))
    }

    fn world(&self) -> impl serde::Serialize {
        World::of(&self.contest, self.show.cast.computer)
    }
}

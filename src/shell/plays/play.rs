//! One play, and what the profile keeps of it.

use crate::console::TICKS_PER_SECOND;
use crate::shell::profile::days::Grade;
use crate::shell::profile::leaderboard::{Change, Entry};
use crate::shell::profile::{Board, Profile};
use crate::shell::recording::RecordedLevel;
use crate::shell::session::{Rival, Session};

/// A new play takes the place of its mode's suspended one only after this long, so that a slip of the thumb does not.
const FALSE_START_TICKS: u32 = 3 * TICKS_PER_SECOND;

pub struct Play {
    pub session: Session,
    /// What each player has on the leaderboard for it.
    pub entries: [Option<Entry>; 2],
    /// What each had earned unassisted, before a rewind or another assist moved the play to the assisted board.
    pub unassisted_entries: [Option<Entry>; 2],
    /// The tick at which it was last saved as its mode's suspended play.
    pub suspended_at: Option<u32>,
    /// The part of the play that was saved then.
    pub suspended_part: u32,
    /// It is one of the title's demonstrations, of which nothing is kept.
    pub demo: bool,
    /// It is the editor's, and goes on no board.
    pub trial: bool,
    pub was_hinted: bool,
}

/// The key under which the session's position is stored, if it is a campaign's puzzle.
pub fn puzzle_key(session: &Session) -> Option<&str> {
    let is_kept = session.puzzle().is_some() && session.scenario.stage_number().is_some() && session.ghost().is_none();
    session.scenario.level_key().filter(|_| is_kept)
}

impl Play {
    pub fn new(session: Session) -> Play {
        Play {
            session,
            entries: [None, None],
            unassisted_entries: [None, None],
            suspended_at: None,
            suspended_part: 0,
            demo: false,
            trial: false,
            was_hinted: false,
        }
    }

    /// A play that has been rewound to its first tick has still been begun. Watching a replay begins nothing.
    pub fn is_begun(&self) -> bool {
        !self.session.is_replay() && (self.session.is_under_way() || self.session.is_assisted())
    }

    pub fn part(&self) -> u32 {
        (self.session.scenario.mode.part)(self.session.game())
    }

    /// Whether its result is the player's, and counts.
    pub fn is_counted(&self) -> bool {
        self.session.is_played() && !self.trial
    }

    pub fn board(&self) -> Board {
        self.board_if(self.session.is_assisted())
    }

    pub fn ghost_board(&self) -> Board {
        let scenario = &self.session.scenario;
        scenario.layout().map_or_else(|| self.board_if(false), |checksum| Board::of_layout(&scenario.mode, checksum))
    }

    fn board_if(&self, assisted: bool) -> Board {
        let scenario = &self.session.scenario;
        match self.session.game().mode() {
            Some(variant) if !assisted => Board::new(scenario.mode.game.id, variant),
            _ => Board::of(&scenario.mode, scenario.level_key(), assisted),
        }
    }

    /// Stores each score that is final. When `leaving`, they all are.
    ///
    /// A rewound play keeps the entry that it earned unassisted, and has one more, its best, on the assisted board.
    pub fn store_scores(&mut self, leaving: bool, profile: &mut Profile) {
        if !self.is_counted() {
            return;
        }
        let all_final = leaving || self.session.ending().is_some();
        for (player, standing) in self.session.game().standings().into_iter().enumerate().take(self.entries.len()) {
            if !all_final && !standing.finished {
                continue;
            }
            let (board, mode) = (self.board(), &self.session.scenario.mode);
            let score = if self.session.ending().is_some() {
                standing.score.into()
            } else {
                mode.unfinished_score(standing.score)
            };
            // In a game for two, a player who has finished keeps their entry, and gets no second one on the assisted
            // board just because the other player uses an assist later.
            let is_done = standing.finished && mode.players > 1;
            let old = self.entries[player].clone().filter(|old| old.board == board || is_done && old.score == score);
            // A score that was stored as the page was hidden may still fall, as a duel's loser's does.
            let stored = old.as_ref().map_or(0, |old| old.score);
            if score > stored || score < stored && !self.session.was_rewound() {
                let new = profile.new_entry(board, score, player);
                let replaced = self.entries[player].replace(new.clone());
                if old.is_none() && replaced.is_some() {
                    self.unassisted_entries[player] = replaced;
                }
                profile.store_entry(Change { old, new });
            }
        }
    }

    pub fn record_win(&self, profile: &mut Profile) {
        let (session, scenario) = (&self.session, &self.session.scenario);
        if let (Some(ending), Some(key)) = (session.ending(), scenario.level_key())
            && ending.awards.won
            && session.is_played()
            && scenario.stage_number().is_some()
        {
            let score = (!session.is_assisted()).then(|| session.game().score());
            profile.record_win(scenario.mode.game.id, key, ending.awards, score);
        }
    }

    pub fn record_day(&self, profile: &mut Profile) {
        let scenario = &self.session.scenario;
        if let (Some(ending), Some(date)) = (self.session.ending(), scenario.date())
            && self.is_counted()
            && date <= profile.today.utc
        {
            profile.record_day(&scenario.mode, date, Grade::of(ending, self.session.is_assisted() || self.was_hinted));
        }
    }

    /// Offers the recording as its board's best, if its score is the one that is on the board.
    pub fn keep_recording(&self, profile: &mut Profile) {
        let (board, score) = (self.board(), self.session.game().score());
        let is_entered =
            self.entries.iter().flatten().any(|entry| entry.board == board && entry.score == u64::from(score));
        for board in [board].into_iter().chain((!self.session.is_assisted()).then(|| self.ghost_board())) {
            if is_entered && profile.best_play(&board).is_none_or(|best| score > best.score) {
                profile.offer_best_play(&board, self.session.recording_to_the_end());
            }
        }
    }

    /// The same race again. One who has beaten their best races the new one.
    pub fn next_race(&self) -> Option<Session> {
        let (session, old) = (&self.session, &self.session.ghost()?.challenge);
        let is_beaten =
            session.ending().is_some() && !session.is_assisted() && session.game().score() > old.recording.score;
        let challenge =
            if old.rival == Rival::Best && is_beaten { session.challenge(Rival::Best) } else { old.clone() };
        Some(Session::racing(session.scenario.clone(), challenge))
    }

    pub fn store_route(&self, profile: &mut Profile) {
        let session = &self.session;
        if let (Some(puzzle), Some(key)) = (session.puzzle(), puzzle_key(session))
            && session.is_played()
            && self.is_begun()
            && session.ending().is_none()
        {
            let (game, route) = (session.scenario.mode.game.id, puzzle.route());
            if route != profile.route(game, key) {
                profile.set_route(game, key, route);
            }
        }
    }

    /// A puzzle that is won starts afresh next time, whatever another process has stored of it meanwhile.
    pub fn forget_route(&self, profile: &mut Profile) {
        if let Some(key) = puzzle_key(&self.session).filter(|_| self.session.is_played()) {
            profile.set_route(self.session.scenario.mode.game.id, key, Vec::new());
        }
    }

    /// Stores what it has earned, and returns the news of whatever is new.
    pub fn unlock(&self, profile: &mut Profile) -> Vec<String> {
        let mode = &self.session.scenario.mode;
        let Some(unlocks) = mode.unlocks.filter(|_| self.session.is_played()) else { return Vec::new() };
        let earned = (unlocks.earned)(self.session.game()).into_iter();
        earned.filter(|unlock| profile.unlock(mode, &unlock.key)).filter_map(|unlock| unlock.news).collect()
    }

    /// Says whether it has been suspended.
    pub fn suspend(&mut self, profile: &mut Profile) -> bool {
        let (session, mode) = (&self.session, &self.session.scenario.mode);
        if !profile.can_suspend(mode) || !session.is_played() || !self.is_begun() || session.ending().is_some() {
            return false;
        }
        if self.suspended_at.is_none()
            && let Some(old) = profile.suspended(mode)
        {
            if session.ticks() < FALSE_START_TICKS {
                return false;
            }
            // A mode keeps one play. The one that gives way to this is over, so its score is final.
            if old.score > 0 {
                let key = if let Some(RecordedLevel::Key(key)) = &old.level { Some(key.as_str()) } else { None };
                let new = profile.new_entry(Board::of(mode, key, old.assisted), mode.unfinished_score(old.score), 0);
                profile.store_entry(Change { old: None, new });
            }
        }
        profile.set_suspended(mode, Some(session.recording()));
        (self.suspended_at, self.suspended_part) = (Some(session.ticks()), self.part());
        true
    }

    pub fn drop_suspended(&mut self, profile: &mut Profile) {
        if self.suspended_at.take().is_some() {
            profile.set_suspended(&self.session.scenario.mode, None);
        }
    }

    pub fn give_up(&mut self, profile: &mut Profile) {
        self.store_scores(true, profile);
        self.keep_recording(profile);
        self.drop_suspended(profile);
    }
}

//! The play on screen: where its seed comes from, and what the profile keeps of it.

use super::profile::days::Grade;
use super::profile::leaderboard::{Change, Entry};
use super::profile::{Board, Profile, Setting};
use super::recording::{RecordedLevel, Recording};
use super::session::{Assists, Rival, Scenario, Session};
use crate::console::{Cues, Input, Rng, TICKS_PER_SECOND};

/// A play that can be suspended is saved this often, so that a crash loses little of it.
const CHECKPOINT_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A new play takes the place of its mode's suspended one only after this long, so that a slip of the thumb does not.
const FALSE_START_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// A puzzle's position is saved this often, if it has changed.
const ROUTE_TICKS: u32 = 5 * TICKS_PER_SECOND;
/// A play is asked this often what it has unlocked.
const UNLOCK_TICKS: u32 = 10;

pub struct Plays {
    current: Option<Play>,
    /// What was on screen before a replay was put on, to come back to. It may have been nothing.
    interrupted: Option<Option<Play>>,
    next_seed: u64,
    /// The last play that was begun and then left.
    previous: Option<Recording>,
    /// What was on screen before it was last left.
    left: Option<Scenario>,
    /// Of new unlocks, until the player is told.
    news: Vec<String>,
}

struct Play {
    session: Session,
    /// What each player has on the leaderboard for it.
    entries: [Option<Entry>; 2],
    /// What each had earned unassisted, before a rewind or another assist moved the play to the assisted board.
    unassisted_entries: [Option<Entry>; 2],
    /// The tick at which it was last saved as its mode's suspended play.
    suspended_at: Option<u32>,
    /// The part of the play that was saved then.
    suspended_part: u32,
    /// It is one of the title's demonstrations, of which nothing is kept.
    demo: bool,
    /// It is the editor's, and goes on no board.
    trial: bool,
    was_hinted: bool,
}

impl Plays {
    pub fn new(seed: u64) -> Plays {
        Plays { current: None, interrupted: None, next_seed: seed, previous: None, left: None, news: Vec::new() }
    }

    pub fn session(&self) -> Option<&Session> {
        self.current.as_ref().map(|play| &play.session)
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.current.as_mut().map(|play| &mut play.session)
    }

    pub fn last_left(&self) -> Option<&Scenario> {
        self.left.as_ref()
    }

    /// The seed of the game on screen, or else of the next.
    pub fn seed(&self) -> u64 {
        self.session().map_or(self.next_seed, Session::seed)
    }

    /// Replaces whatever is on screen with a new game, whose seed is derived from the last.
    pub fn start(&mut self, scenario: Scenario, profile: &mut Profile) {
        let seed = self.next_seed;
        self.next_seed = Rng::new(seed).seed();
        // First, since the play that is left may be of this very puzzle.
        self.leave(profile);
        let mut session = Session::new(scenario, seed);
        if let Some(key) = puzzle_key(&session) {
            session.retrace(profile.route(session.scenario.mode.game.id, key));
        }
        self.current = Some(Play::new(session));
    }

    /// Gives up the play on screen for a new one of the same scenario.
    pub fn restart(&mut self, profile: &mut Profile) {
        let Some(play) = &mut self.current else { return };
        play.give_up(profile);
        let (scenario, trial, race) = (play.session.scenario.clone(), play.trial, play.next_race());
        self.remove();
        match race {
            Some(race) => self.show(race, profile),
            None if trial => self.start_trial(scenario, profile),
            None => self.start(scenario, profile),
        }
    }

    /// Plays a level that is being made, by the seed that the editor draws and solves.
    pub fn start_trial(&mut self, scenario: Scenario, profile: &mut Profile) {
        self.leave(profile);
        self.current = Some(Play { trial: true, ..Play::new(Session::new(scenario, 0)) });
    }

    pub fn is_trial(&self) -> bool {
        self.current.as_ref().is_some_and(|play| play.trial)
    }

    /// Puts a replay on screen until `stop_watching`.
    pub fn watch(&mut self, replay: Session) {
        let current = self.current.replace(Play::new(replay));
        self.interrupted.get_or_insert(current);
    }

    pub fn can_stop_watching(&self) -> bool {
        self.interrupted.is_some()
    }

    pub fn stop_watching(&mut self) {
        if let Some(interrupted) = self.interrupted.take() {
            self.current = interrupted;
        }
    }

    /// Has the built-in player show a game, and says whether there is one. The player's own next seed is untouched.
    pub fn start_demo(&mut self, scenario: Scenario, salt: u64) -> bool {
        let mut session = Session::new(scenario, Rng::new(self.next_seed ^ salt).seed());
        session.start_autoplay();
        self.current = session.is_autoplay().then(|| Play { demo: true, ..Play::new(session) });
        self.current.is_some()
    }

    /// Replaces whatever is on screen with a session that was made elsewhere.
    pub fn show(&mut self, session: Session, profile: &mut Profile) {
        self.leave(profile);
        self.current = Some(Play::new(session));
    }

    /// Goes on with a mode's suspended play, which has been replayed to where it was left.
    pub fn resume(&mut self, mut session: Session, profile: &mut Profile) {
        self.leave(profile);
        session.hand_over();
        self.current = Some(Play { suspended_at: Some(session.ticks()), ..Play::new(session) });
    }

    pub fn leave(&mut self, profile: &mut Profile) {
        self.stop_watching();
        self.save(profile);
        self.remove();
    }

    fn remove(&mut self) {
        let Some(play) = self.current.take().filter(|play| !play.demo) else { return };
        if play.is_begun() {
            self.previous = Some(play.session.recording());
        }
        self.left = Some(play.session.scenario);
    }

    /// Keeps the play as it stands: suspended if it can be, and otherwise as a score.
    pub fn save(&mut self, profile: &mut Profile) {
        if let Some(play) = &mut self.current
            && !play.suspend(profile)
        {
            play.store_scores(true, profile);
            play.store_route(profile);
            play.keep_recording(profile);
        }
    }

    /// Saves the play if it can be suspended or is a puzzle, and otherwise does nothing.
    pub fn checkpoint(&mut self, profile: &mut Profile) {
        if let Some(play) = &mut self.current {
            play.suspend(profile);
            play.store_route(profile);
        }
    }

    /// Gives the game one tick of the console, and stores whatever that has made final.
    pub fn advance(&mut self, buttons: Input, forward: bool, profile: &mut Profile, cues: &mut Cues) {
        let Some(play) = &mut self.current else { return };
        let assists = Assists {
            invincible: profile.settings().is_on(Setting::Invincible),
            speed_percent: profile.settings().get(Setting::Speed),
            best_score: profile.boards().best(&play.board()).unwrap_or(0),
        };
        let was_undecided = play.session.ending().is_none();
        play.session.tick(buttons, forward, assists, cues);
        play.store_scores(false, profile);
        let is_decided_now = was_undecided && play.session.ending().is_some();
        if is_decided_now || play.session.ticks().is_multiple_of(UNLOCK_TICKS) {
            self.news.extend(play.unlock(profile));
        }
        if play.session.ticks().is_multiple_of(ROUTE_TICKS) {
            play.store_route(profile);
        }
        if is_decided_now {
            play.record_win(profile);
            play.record_day(profile);
            play.keep_recording(profile);
            play.forget_route(profile);
            play.drop_suspended(profile);
        } else if play.session.ticks().abs_diff(play.suspended_at.unwrap_or(0)) >= CHECKPOINT_TICKS
            || play.part() != play.suspended_part
        {
            play.suspend(profile);
        }
    }

    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    /// The board that the play on screen goes on.
    pub fn board(&self) -> Option<Board> {
        self.current.as_ref().map(Play::board)
    }

    /// Where the best play of its level is kept.
    pub fn ghost_board(&self) -> Option<Board> {
        self.current.as_ref().map(Play::ghost_board)
    }

    /// Where the ghost that was kept with its level is, if that is from a file.
    pub fn kept_ghost_board(&self) -> Option<Board> {
        let scenario = &self.session()?.scenario;
        Some(Board::of_kept_ghost(&scenario.mode, scenario.layout()?))
    }

    pub fn note_hint(&mut self) {
        if let Some(play) = &mut self.current {
            play.was_hinted = true;
        }
    }

    /// The leaderboard entries of the play on screen, each with its player.
    pub fn entries(&self) -> impl Iterator<Item = (usize, &Entry)> {
        let entries = self.current.iter().flat_map(|play| &play.entries).enumerate();
        entries.filter_map(|(player, entry)| Some((player, entry.as_ref()?)))
    }

    pub fn is_new_best(&self, profile: &Profile) -> bool {
        self.entries().any(|(_, entry)| profile.boards().place(entry) == Some(0))
    }

    /// Puts a name on all of a player's entries for this play, and keeps it for later plays.
    pub fn sign(&mut self, player: usize, name: String, profile: &mut Profile) {
        let Some(play) = self.current.as_mut().filter(|play| play.entries[player].is_some()) else { return };
        profile.set_name(player, &name);
        for entry in [&mut play.unassisted_entries[player], &mut play.entries[player]].into_iter().flatten() {
            let old = entry.clone();
            entry.name.clone_from(&name);
            profile.store_entry(Change { old: Some(old), new: entry.clone() });
        }
    }

    /// The last play that was begun, finished or not.
    pub fn last_recording(&self) -> Option<Recording> {
        match self.interrupted.as_ref().unwrap_or(&self.current).as_ref().filter(|play| !play.demo && play.is_begun()) {
            Some(play) => Some(play.session.recording()),
            None => self.previous.clone(),
        }
    }
}

/// The key under which the session's position is stored, if it is a campaign's puzzle.
fn puzzle_key(session: &Session) -> Option<&str> {
    let is_kept = session.puzzle().is_some() && session.scenario.stage_number().is_some() && session.ghost().is_none();
    session.scenario.level_key().filter(|_| is_kept)
}

impl Play {
    fn new(session: Session) -> Play {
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
    fn is_begun(&self) -> bool {
        !self.session.is_replay() && (self.session.is_under_way() || self.session.is_assisted())
    }

    fn part(&self) -> u32 {
        (self.session.scenario.mode.part)(self.session.game())
    }

    /// Whether its result is the player's, and counts.
    fn is_counted(&self) -> bool {
        self.session.is_played() && !self.trial
    }

    fn board(&self) -> Board {
        self.board_if(self.session.is_assisted())
    }

    fn ghost_board(&self) -> Board {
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
    fn store_scores(&mut self, leaving: bool, profile: &mut Profile) {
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

    fn record_win(&self, profile: &mut Profile) {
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

    fn record_day(&self, profile: &mut Profile) {
        let scenario = &self.session.scenario;
        if let (Some(ending), Some(date)) = (self.session.ending(), scenario.date())
            && self.is_counted()
            && date <= profile.today.utc
        {
            profile.record_day(&scenario.mode, date, Grade::of(ending, self.session.is_assisted() || self.was_hinted));
        }
    }

    /// Offers the recording as its board's best, if its score is the one that is on the board.
    fn keep_recording(&self, profile: &mut Profile) {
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
    fn next_race(&self) -> Option<Session> {
        let (session, old) = (&self.session, &self.session.ghost()?.challenge);
        let is_beaten =
            session.ending().is_some() && !session.is_assisted() && session.game().score() > old.recording.score;
        let challenge =
            if old.rival == Rival::Best && is_beaten { session.challenge(Rival::Best) } else { old.clone() };
        Some(Session::racing(session.scenario.clone(), challenge))
    }

    fn store_route(&self, profile: &mut Profile) {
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
    fn forget_route(&self, profile: &mut Profile) {
        if let Some(key) = puzzle_key(&self.session).filter(|_| self.session.is_played()) {
            profile.set_route(self.session.scenario.mode.game.id, key, Vec::new());
        }
    }

    /// Stores what it has earned, and returns the news of whatever is new.
    fn unlock(&self, profile: &mut Profile) -> Vec<String> {
        let mode = &self.session.scenario.mode;
        let Some(unlocks) = mode.unlocks.filter(|_| self.session.is_played()) else { return Vec::new() };
        let earned = (unlocks.earned)(self.session.game()).into_iter();
        earned.filter(|unlock| profile.unlock(mode, &unlock.key)).map(|unlock| unlock.news).collect()
    }

    /// Says whether it has been suspended.
    fn suspend(&mut self, profile: &mut Profile) -> bool {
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

    fn drop_suspended(&mut self, profile: &mut Profile) {
        if self.suspended_at.take().is_some() {
            profile.set_suspended(&self.session.scenario.mode, None);
        }
    }

    fn give_up(&mut self, profile: &mut Profile) {
        self.store_scores(true, profile);
        self.keep_recording(profile);
        self.drop_suspended(profile);
    }
}

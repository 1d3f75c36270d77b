//! The play on screen: where its seed comes from, what takes its place, and when it is stored.

mod play;

use super::profile::leaderboard::{Change, Entry};
use super::profile::{Board, Profile, Setting};
use super::recording::Recording;
use super::session::{Assists, Scenario, Session};
use crate::console::{Cues, Input, Rng, TICKS_PER_SECOND};
use play::{Play, puzzle_key};

/// A play that can be suspended is saved this often, so that a crash loses little of it.
const CHECKPOINT_TICKS: u32 = 10 * TICKS_PER_SECOND;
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
        session.brief(profile.unlocks(&session.scenario.mode));
        if let Some(key) = puzzle_key(&session) {
            session.retrace(profile.route(session.scenario.mode.game.id, key));
        }
        self.current = Some(Play::new(session));
    }

    /// Gives up the play on screen for a new one of the same scenario.
    pub fn restart(&mut self, profile: &mut Profile) {
        let Some(play) = &mut self.current else { return };
        self.news.extend(play.unlock(profile));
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
    pub fn show(&mut self, mut session: Session, profile: &mut Profile) {
        self.leave(profile);
        if session.is_played() && session.ticks() == 0 {
            session.brief(profile.unlocks(&session.scenario.mode));
        }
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
        let Some(play) = &mut self.current else { return };
        self.news.extend(play.unlock(profile));
        if !play.suspend(profile) {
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

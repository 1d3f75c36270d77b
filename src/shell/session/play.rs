//! A game from its first tick to its last, and who is playing it.

use std::collections::VecDeque;
use std::rc::Rc;

use super::countdown::Countdown;
use super::ghost::{Challenge, Ghost, Rival};
use super::rewind::{FASTEST, Rewind};
use super::scenario::Scenario;
use super::seeking::Seeking;
use super::timeline::Timeline;
use super::two_buttons::turn_from;
use crate::console::any_game::AnyGame;
use crate::console::puzzle::Puzzle;
use crate::console::question::Question;
use crate::console::{Button, Buttons, Cues, Ending, Input, Pilot, Setup, TICKS_PER_SECOND};
use crate::shell::recording::{InputLog, Recording};

/// While fast forward is held, each tick runs this many of the game's.
const FORWARD_TICKS: u32 = 3;

/// A puzzle's picture has caught up with its moves after this long.
const SETTLING_TICKS: usize = 60;

/// What decides a tick besides the buttons.
#[derive(Debug, Clone, Copy)]
pub struct Assists {
    pub invincible: bool,
    pub speed_percent: u32,
    pub best_score: u64,
}

enum Driver {
    Player,
    /// The built-in player, and the buttons that it holds.
    Pilot(Pilot<dyn AnyGame>, Buttons),
    Recording(InputLog),
}

pub struct Session {
    pub scenario: Scenario,
    setup: Setup,
    pub(super) timeline: Timeline,
    pub(super) seeking: Option<Seeking>,
    ghost: Option<Ghost>,
    /// Its game has been told what the player has unlocked.
    is_briefed: bool,
    driver: Driver,
    slowdown: Slowdown,
    rewind: Option<Rewind>,
    /// What a rewind that goes in steps is showing.
    held_picture: Option<Box<dyn AnyGame>>,
    countdown: Option<Countdown>,
    /// Whether left and right turn the player, in a mode that can be steered so.
    pub two_buttons: bool,
    /// Whether any tick so far has had help.
    assisted: bool,
    rewound: bool,
    /// How many of its ticks only brought a puzzle back to where it was left.
    retraced_ticks: u32,
    /// For how many more ticks the picture is drawn as under fast forward.
    hurried_ticks: u32,
}

/// Runs a game on only some of the ticks, and loses no press on the others.
#[derive(Default)]
struct Slowdown {
    /// How much of the next game tick is due.
    percent: u32,
    waiting_presses: VecDeque<Input>,
}

impl Slowdown {
    /// The input for the game's next tick, if one is due.
    fn next(&mut self, input: Input, speed_percent: u32) -> Option<Input> {
        if input.players.iter().any(|player| !player.pressed.is_empty()) {
            self.waiting_presses.push_back(input);
        }
        self.percent += speed_percent;
        if self.percent < 100 {
            return None;
        }
        self.percent -= 100;
        Some(self.waiting_presses.pop_front().unwrap_or(input))
    }
}

impl Session {
    /// A new game, by the mode's newest rules.
    pub fn new(scenario: Scenario, seed: u64) -> Session {
        let rules = scenario.mode.rules;
        Session::with_setup(scenario, Setup { seed, rules })
    }

    fn with_setup(scenario: Scenario, setup: Setup) -> Session {
        Session {
            timeline: Timeline::new(scenario.start(&setup)),
            seeking: None,
            ghost: None,
            is_briefed: false,
            scenario,
            setup,
            driver: Driver::Player,
            slowdown: Slowdown::default(),
            rewind: None,
            held_picture: None,
            countdown: None,
            two_buttons: false,
            assisted: false,
            rewound: false,
            retraced_ticks: 0,
            hurried_ticks: 0,
        }
    }

    /// A session at its first tick, in which the recording has the controls.
    pub fn replaying(scenario: Scenario, recording: &Recording) -> Session {
        let mut session = Session::with_setup(scenario, Setup { seed: recording.seed, rules: recording.rules });
        session.timeline.keep_marks(recording.inputs.ticks());
        Session { driver: Driver::Recording(recording.inputs.clone()), assisted: recording.assisted, ..session }
    }

    /// A new game by a challenge's seed and rules, with its ghost alongside.
    pub fn racing(scenario: Scenario, challenge: Challenge) -> Session {
        let Recording { seed, rules, .. } = *challenge.recording;
        let session = Session::with_setup(scenario, Setup { seed, rules });
        Session { ghost: Some(Ghost::new(challenge, session.game().duplicate())), ..session }
    }

    /// Tells a game that has had no tick what the player has unlocked, if its mode asks for that.
    pub fn brief(&mut self, keys: &[String]) {
        if let Some(brief) = self.scenario.mode.unlocks.and_then(|unlocks| unlocks.brief) {
            let replayed_ticks = self.recorded().map_or(0, InputLog::ticks);
            self.timeline.prepare(|game| brief(game, keys, replayed_ticks));
            self.is_briefed = true;
        }
    }

    /// This play, which has had all its ticks, as one to race.
    pub fn challenge(&self, rival: Rival) -> Challenge {
        let moves = self.puzzle().filter(|_| self.ending().is_some()).map(Puzzle::moves);
        Challenge { rival, recording: Rc::new(self.recording()), moves }
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    fn move_ghost(&mut self, cues: &mut Cues) {
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(&self.timeline, cues);
        }
    }

    /// Hands the controls to the built-in player, if there is one.
    pub fn start_autoplay(&mut self) {
        if let Some(pilot) = self.game().pilot() {
            // The player's goals are not the built-in player's.
            if self.ticks() == 0 && std::mem::take(&mut self.is_briefed) {
                self.timeline = Timeline::new(self.scenario.start(&self.setup));
            }
            self.driver = Driver::Pilot(pilot, Buttons::default());
        }
    }

    /// Hands the controls to the player, after a beat to get ready.
    pub fn hand_over(&mut self) {
        self.timeline.drop_marks();
        (self.driver, self.rewind) = (Driver::Player, self.question().is_none().then_some(Rewind::Beat { ticks: 0 }));
    }

    /// Makes the game wait while the player gets ready. That takes the place of a rewind's own beat.
    pub fn count_down(&mut self) {
        let waits = self.question().is_some() || !self.has_clock();
        (self.countdown, self.rewind) = ((!waits).then(Countdown::default), None);
    }

    /// Makes a puzzle's moves again, unheard. A route that would end the game is not followed, since no position was left there.
    pub fn retrace(&mut self, route: &[Button]) {
        if route.is_empty() {
            return;
        }
        let inputs = || route.iter().map(|&button| Input::pressing(&[button]));
        let (mut trial, mut unheard) = (self.game().duplicate(), Cues::default());
        inputs().for_each(|input| trial.tick(input, &mut unheard));
        if trial.ending().is_none() {
            for input in inputs().chain([Input::default(); SETTLING_TICKS]) {
                self.timeline.advance(input, &mut unheard);
            }
            self.retraced_ticks = self.ticks();
        }
    }

    pub fn is_autoplay(&self) -> bool {
        matches!(self.driver, Driver::Pilot(..))
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.driver, Driver::Recording(_))
    }

    /// Whether a person has the controls, so that the result counts.
    pub fn is_played(&self) -> bool {
        matches!(self.driver, Driver::Player)
    }

    /// True in a rewind too. It outlasts fast forward by a second, so that drumming on the button cannot make the picture flicker.
    pub fn is_hurried(&self) -> bool {
        self.hurried_ticks > 0 || self.rewind().is_some()
    }

    /// One tick of the console, which is up to three of the game's with `forward`.
    pub fn tick(&mut self, mut buttons: Input, forward: bool, assists: Assists, cues: &mut Cues) {
        if self.countdown.as_mut().is_some_and(|countdown| countdown.tick(&mut buttons, cues)) {
            return;
        }
        self.countdown = None;
        let ticks = if forward && self.can_hurry() { FORWARD_TICKS } else { 1 };
        self.hurried_ticks = if ticks > 1 { TICKS_PER_SECOND } else { self.hurried_ticks.saturating_sub(1) };
        for _ in 0..ticks {
            self.advance(buttons, assists, cues);
            self.move_ghost(cues);
            // An ending always plays out in full, so that a late press cannot dismiss it.
            if self.ending().is_some() {
                break;
            }
            for player in &mut buttons.players {
                player.pressed = Buttons::default();
            }
        }
    }

    fn advance(&mut self, buttons: Input, assists: Assists, cues: &mut Cues) {
        if self.is_replay() {
            self.replay_tick(cues);
            return;
        }
        let Assists { invincible, speed_percent, best_score } = assists;
        let (invincible, speed_percent) = if self.has_clock() { (invincible, speed_percent) } else { (false, 100) };
        self.assisted |= self.ending().is_none() && (invincible || speed_percent < 100);
        // A question waits for the player anyway, and would only be sluggish.
        let speed_percent = if speed_percent < 100 && self.question().is_some() { 100 } else { speed_percent };
        let Some(mut input) = self.slowdown.next(Input { invincible, best_score, ..buttons }, speed_percent) else {
            return;
        };
        if let Driver::Pilot(pilot, before) = &mut self.driver {
            let Some(held) = pilot(self.timeline.game()) else { return };
            input.players = Input::changing(*before, held).players;
            *before = held;
        } else if let Some(heading) = self.scenario.mode.heading.filter(|_| self.two_buttons) {
            for (number, player) in input.players.iter_mut().enumerate() {
                *player = heading(self.timeline.game(), number).map_or(*player, |heading| turn_from(heading, *player));
            }
        }
        self.timeline.advance(input, cues);
    }

    /// Runs the recording's next tick, and says whether there was one.
    pub fn replay_tick(&mut self, cues: &mut Cues) -> bool {
        let Driver::Recording(inputs) = &self.driver else { return false };
        let Some(input) = inputs.get(self.ticks()) else { return false };
        self.assisted |= input.invincible && self.ending().is_none();
        self.timeline.advance(input, cues);
        true
    }

    /// The inputs of the recording that has the controls.
    pub(super) fn recorded(&self) -> Option<&InputLog> {
        if let Driver::Recording(inputs) = &self.driver { Some(inputs) } else { None }
    }

    pub(super) fn jump_toward(&mut self, tick: u32) {
        if let Driver::Recording(inputs) = &self.driver {
            self.timeline.jump_toward(tick, inputs);
            self.rewind = None;
        }
    }

    /// Whether a recording has the controls, and has run out.
    pub fn is_replayed(&self) -> bool {
        matches!(&self.driver, Driver::Recording(inputs) if inputs.ticks() == self.ticks())
    }

    /// Runs the game backward while the button is held, and then waits a beat. Says whether that has used up the tick.
    pub fn tick_rewind(&mut self, held: bool, cues: &mut Cues) -> bool {
        if !self.can_rewind() {
            return false;
        }
        if !held || self.rewind.is_none() && self.timeline.rewindable_ticks() == 0 {
            self.held_picture = None;
            self.rewind = self.rewind.and_then(|rewind| rewind.after_release(cues));
            return self.rewind.is_some();
        }
        let ticks = if let Some(Rewind::Running { ticks, .. }) = self.rewind { ticks + 1 } else { 0 };
        // What followed the end is hurried through, since nothing in it can be changed.
        self.timeline.rewind(if self.ending().is_some() { FASTEST } else { Rewind::speed(ticks) });
        if self.scenario.mode.rewinds_in_steps && Rewind::begins_step(ticks) {
            self.held_picture = Some(self.game().duplicate());
        }
        // Watching an ending again is no help, but going back before it is.
        self.rewound |= self.is_played() && self.ending().is_none();
        self.assisted |= self.rewound;
        self.move_ghost(cues);
        self.forget_presses();
        self.countdown = None;
        self.rewind = Some(Rewind::Running { ticks, ticks_left: self.timeline.rewindable_ticks() });
        true
    }

    /// Drops presses that a lower speed has kept waiting, so that they do not act after a pause.
    pub fn forget_presses(&mut self) {
        self.slowdown.waiting_presses.clear();
    }

    pub fn game(&self) -> &dyn AnyGame {
        self.timeline.game()
    }

    /// The game as it is to be drawn.
    pub fn picture(&self) -> &dyn AnyGame {
        match &self.seeking {
            Some(seeking) => &*seeking.picture,
            None => self.held_picture.as_deref().filter(|_| self.rewind.is_some()).unwrap_or(self.game()),
        }
    }

    pub fn question(&self) -> Option<Question> {
        (self.scenario.mode.question)(self.game())
    }

    pub fn puzzle(&self) -> Option<&dyn Puzzle> {
        (self.scenario.mode.puzzle)(self.game())
    }

    pub fn can_hurry(&self) -> bool {
        self.scenario.mode.fast_forward && self.has_clock()
    }

    /// Without one nothing kills or hurries, so there is nothing to assist or to get ready for.
    pub fn has_clock(&self) -> bool {
        self.puzzle().is_none()
    }

    /// A puzzle that is being played takes the button as its own undo.
    pub fn can_rewind(&self) -> bool {
        self.is_replay() || self.is_played() && self.puzzle().is_none()
    }

    /// Whether it has had any tick but those that `retrace` gave it.
    pub fn is_under_way(&self) -> bool {
        self.ticks() > self.retraced_ticks
    }

    pub fn seed(&self) -> u64 {
        self.setup.seed
    }

    /// How many ticks the game has had, less those that were rewound.
    pub fn ticks(&self) -> u32 {
        self.timeline.ticks()
    }

    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub fn was_rewound(&self) -> bool {
        self.rewound
    }

    pub fn rewind(&self) -> Option<Rewind> {
        self.rewind
    }

    pub fn countdown(&self) -> Option<Countdown> {
        self.countdown
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.timeline.ending()
    }

    /// Whether the ending has played out, so that its panel is due.
    pub fn is_over(&self) -> bool {
        self.timeline.is_over()
    }

    /// The same as `recording`, with the ticks in which its ending is still to play out.
    pub fn recording_to_the_end(&self) -> Recording {
        let mut recording = self.recording();
        for _ in 0..self.timeline.lingering_ticks() {
            recording.inputs.push(Input::default());
        }
        recording
    }

    /// The play so far.
    pub fn recording(&self) -> Recording {
        Recording {
            game: self.scenario.mode.game.id.into(),
            mode: self.scenario.mode.key(),
            rules: self.setup.rules,
            level: self.scenario.recorded_level(),
            seed: self.setup.seed,
            assisted: self.assisted,
            inputs: self.timeline.inputs().clone(),
            score: self.game().score(),
            outcome: self.ending().map(|ending| ending.outcome),
        }
    }
}

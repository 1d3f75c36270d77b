//! Keeps slips of the hand from costing the player anything. A script makes none, and is not guarded.

/// A fifth of a second, which is longer than a tap lasts.
const LEAST_REWIND_TICKS: u32 = 12;
/// Presses less than this far apart are one run. Level flight in Cat takes one about every 35 ticks.
pub const RUN_GAP_TICKS: u32 = 45;

/// Rewinding makes a play assisted, so a brush of its button must not.
#[derive(Default)]
pub struct RewindGuard {
    held_ticks: u32,
}

impl RewindGuard {
    /// Says whether the button has just been let go too soon.
    pub fn tick(&mut self, held: bool) -> bool {
        let brushed = !held && self.held_ticks > 0 && !self.is_meant();
        self.held_ticks = if held { self.held_ticks.saturating_add(1) } else { 0 };
        brushed
    }

    pub fn is_meant(&self) -> bool {
        self.held_ticks >= LEAST_REWIND_TICKS
    }
}

/// A run of quick presses of `a` that began in a game chooses nothing on the panel that ends the game.
#[derive(Default)]
pub struct MashGuard {
    /// Since the run's last press.
    ticks: Option<u32>,
}

impl MashGuard {
    pub fn tick(&mut self) {
        self.ticks = self.ticks.map(|ticks| ticks + 1).filter(|&ticks| ticks < RUN_GAP_TICKS);
    }

    /// Notes any press, and says whether to ignore it.
    pub fn should_ignore(&mut self, confirms: bool, in_game: bool, on_end_panel: bool) -> bool {
        let is_stray = confirms && on_end_panel && self.ticks.is_some();
        self.ticks = (is_stray || confirms && in_game).then_some(0);
        is_stray
    }
}

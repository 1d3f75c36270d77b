//! What the rules report from a tick.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Fired,
    /// A missile or a bomb burst on a shield, on another shot or on the player.
    ShotBlocked,
    InvaderKilled {
        points: u32,
    },
    SaucerHit,
    PlayerDied,
    LifeEarned,
    /// Comes on every tick, except while the army waits for the player or has been wiped out.
    Marched {
        living: usize,
    },
    WaveCleared,
    /// Any wave but the first.
    WaveBegan,
}

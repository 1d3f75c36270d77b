//! Stop motion. A large picture that glided would flicker every pixel under it, so it moves on a beat.

/// Four changes a second leave room, within the flash limit, for whatever else crosses a pixel.
pub const BEAT_TICKS: u32 = 15;

/// A time, rounded down to the last beat.
pub fn on_beat(ticks: u32) -> u32 {
    ticks / BEAT_TICKS * BEAT_TICKS
}

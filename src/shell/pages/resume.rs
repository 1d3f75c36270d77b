//! "Continue": replays a mode's suspended play, and hands it back to the player.

use super::loading::Loading;
use crate::console::cartridge::GameMode;
use crate::shell::context::Context;
use crate::shell::page::Transition;
use crate::shell::session::replay_briefed;

/// `then` leads from the progress bar to the play.
pub fn resume(mode: &GameMode, cx: &Context, then: fn() -> Transition) -> Transition {
    let Some(recording) = cx.profile.suspended(mode) else { return Transition::Stay };
    let unlocks = Some(cx.profile.unlocks(mode).to_vec());
    let (job, mode) = (replay_briefed(&cx.games, recording.clone(), unlocks), mode.clone());
    let loading = Loading::new("Finding your place", job, "The suspended play".into(), move |replayed, cx| {
        cx.plays.resume(replayed.session, &mut cx.profile);
        then()
    });
    Transition::push(loading.on_failure(move |cx| cx.profile.set_aside_suspended(&mode)))
}

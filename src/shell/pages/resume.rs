//! "Continue": replays a mode's suspended play, and hands it back to the player.

use super::loading::Loading;
use super::playing::Playing;
use crate::console::cartridge::GameMode;
use crate::shell::context::Context;
use crate::shell::page::Transition;
use crate::shell::session::replay;

pub fn resume(mode: &GameMode, cx: &Context) -> Transition {
    let Some(recording) = cx.profile.suspended(mode) else { return Transition::Stay };
    let (job, mode) = (replay(&cx.games, recording.clone()), mode.clone());
    let loading = Loading::new("Finding your place", job, "The suspended play".into(), |replayed, cx| {
        cx.plays.resume(replayed.session, &mut cx.profile);
        Transition::replace(Playing::new())
    });
    Transition::push(loading.on_failure(move |cx| cx.profile.set_aside_suspended(&mode)))
}

//! What is heard and felt on each tick.

use super::context::Context;
use super::input::Device;
use super::page::Role;
use super::profile::Setting;
use super::session::Rewind;
use super::stack::Stack;
use crate::assets::sounds::{shell as sounds, title};
use crate::console::synth::Mix;
use crate::console::{Backing, Intensity, Rumble};

/// A pause muffles the music, unless the player is `away` in another window, where it would be a nuisance.
pub fn mix(stack: &Stack, cx: &Context, muted: bool, away: bool) -> Mix {
    let volume = |setting| if muted { 0 } else { cx.profile.settings().get(setting) as u8 };
    let role = stack.top().role();
    Mix {
        backing: stack.top().backing().unwrap_or_else(|| backing(role, cx)),
        held: stack.is_paused() && away,
        muffled: stack.is_paused() && role != Role::MusicVolume,
        music_percent: volume(Setting::Music),
        effects_percent: volume(Setting::Effects),
    }
}

fn backing(role: Role, cx: &Context) -> Backing {
    let Some(session) = cx.session() else { return Backing::tune(&title::TITLE) };
    let own = session.game().backing();
    match session.rewind() {
        // A game with no music of its own has the title's under its panels.
        _ if role != Role::Play => Backing {
            tune: own.tune.or(Some(&title::TITLE)),
            drone: None,
            intensity: Intensity::Calm,
            hurry_percent: 0,
            ..own
        },
        Some(Rewind::Running { ticks_left, .. }) => {
            Backing { drone: (ticks_left > 0).then_some(&sounds::REWIND), warp: u8::MAX, lift: -7, ..own }
        }
        _ => own,
    }
}

/// The rumble that this tick starts. A pad that is lying on the table is left still.
pub fn rumble(cx: &Context) -> Option<Rumble> {
    let in_hand = cx.last_used.device == Device::Pad && cx.session().is_none_or(|session| session.is_played());
    cx.cues.rumble.filter(|_| in_hand && cx.profile.settings().is_on(Setting::Rumble))
}

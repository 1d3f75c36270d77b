//! What is heard and felt on each tick.

use super::context::Context;
use super::input::Device;
use super::page::Role;
use super::profile::Setting;
use super::session::Rewind;
use super::stack::Stack;
use crate::assets::sounds::shell as sounds;
use crate::console::synth::Mix;
use crate::console::{Backing, Rumble};

pub fn mix(stack: &Stack, cx: &Context, muted: bool) -> Mix {
    let volume = |setting| if muted { 0 } else { cx.profile.settings().get(setting) as u8 };
    let role = stack.top().role();
    Mix {
        backing: backing(role, cx),
        held: stack.is_paused() && role != Role::MusicVolume,
        music_percent: volume(Setting::Music),
        effects_percent: volume(Setting::Effects),
    }
}

fn backing(role: Role, cx: &Context) -> Backing {
    let Some(session) = cx.session() else { return Backing::tune(&sounds::TITLE) };
    let own = session.game().backing();
    match session.rewind() {
        _ if role != Role::Play => Backing { drone: None, ..own },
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

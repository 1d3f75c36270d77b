//! The proof that a course can be flown. `cargo xtask measure` uses it too.

use crate::assets::sounds::cat as sounds;
use crate::console::{Button, Buttons, Cues, Game, Input};
use crate::games::cat::game::Cat;
use crate::games::cat::pilot::Pilot;

/// The search flies it with the poison taken away, so invincibility proves nothing.
///
/// Returns the ticks on which the game waited for the search, once the cat had set off.
pub fn assert_flyable(seed: u64) -> u32 {
    let (mut cat, mut pilot, mut last_leap, mut waits) = (Cat::new(seed), Pilot::new(), -99, 0);
    while cat.rules.columns_passed() < 200 {
        cat.rules.course.pickups.retain(|pickup| pickup.kind.is_harmful());
        let Some(leaping) = pilot.should_leap(&cat.rules) else {
            waits += u32::from(cat.rules.has_started());
            continue;
        };
        let (mut held, mut cues) = (Buttons::default(), Cues::default());
        if leaping {
            assert!(cat.rules.distance - last_leap >= 12, "seed {seed}");
            last_leap = cat.rules.distance;
            held = held.with(Button::A);
        }
        cat.tick(Input::changing(Buttons::default(), held), &mut cues);
        let drank_potion = cues.sounds.iter().any(|&(sound, _)| std::ptr::eq(sound, &sounds::POTION));
        assert!(!drank_potion && cat.rules.crash.is_none(), "seed {seed}, {} columns", cat.rules.columns_passed());
    }
    waits
}

//! The scene after a campaign's last level.

use super::*;
use crate::shell::input::PointerEvent;
use crate::shell::profile::store::PROGRESS;

const SECOND: u32 = crate::console::TICKS_PER_SECOND;

/// On the first tick of the end page.
fn having_won(level: &str) -> Shell {
    let games = built_in();
    let (mode, level) = (Some("campaign"), Some(level.as_ref()));
    let wanted = Wanted { game: Some("caterpillar"), mode, level, ..Wanted::default() };
    let launch = launch(&games, Wanted { autoplay: true, ..wanted });
    let mut shell = Shell::new(games, launch, None);
    while shell.is_playing() {
        shell.tick();
    }
    assert_eq!(shell.state()["outcome"], "won");
    shell
}

impl Shell {
    fn hides_panel(&self) -> bool {
        self.stack.top().view(&self.cx).hides_panel
    }
}

#[test]
fn only_the_last_garden_has_it_and_it_takes_about_half_a_minute() {
    assert!(!having_won("1").hides_panel());
    let mut shell = having_won("24");
    assert!(shell.panel_text().starts_with("The end") && shell.stack.top().tune().is_some());
    shell.wait(30 * SECOND);
    assert!(shell.hides_panel());
    shell.wait(5 * SECOND);
    assert!(!shell.hides_panel() && shell.panel_text().starts_with("The end"));
}

#[test]
fn a_first_press_by_hand_only_skips_it() {
    let tap_first_choice = |shell: &mut Shell| {
        let [x, y, ..]: [i32; 4] = serde_json::from_value(shell.state()["panel"]["areas"][0].take()).unwrap();
        for event in [PointerEvent::Move((x, y)), PointerEvent::Down((x, y)), PointerEvent::Up] {
            shell.handle(Event::Pointer(event));
            shell.tick();
        }
    };
    let presses: [fn(&mut Shell); 3] =
        [|shell| shell.keys(&["Enter"]), |shell| shell.pad(&["South"]), tap_first_choice];
    for press in presses {
        let mut shell = having_won("24");
        shell.wait(2 * SECOND);
        press(&mut shell);
        assert!(!shell.hides_panel() && shell.state()["outcome"] == "won");
        press(&mut shell);
        assert!(shell.is_playing());
    }
}

#[test]
fn a_script_finds_the_panel_open_all_along() {
    let mut shell = having_won("24");
    shell.hold(&[Button::Down]);
    shell.tick();
    assert!(!shell.hides_panel() && shell.selected() == "Map");
}

#[test]
fn the_map_offers_it_again_once_the_last_garden_is_won() {
    let map = |progress: &str| {
        let games = built_in();
        let launch = launch(&games, Wanted { game: Some("caterpillar"), ..Wanted::default() });
        let mut shell = Shell::new(games, launch, Some(&Memory::holding(PROGRESS, progress)));
        shell.choose("A year");
        shell
    };
    assert_eq!(map("[caterpillar.lean-times]\nwon = true").choices()[24..], ["Back"]);
    let mut shell = map("[caterpillar.the-hothouse]\nwon = true");
    assert_eq!(shell.choices()[24..], ["Ending", "Back"]);
    shell.choose("Ending");
    assert!(shell.hides_panel());
    shell.wait(35 * SECOND);
    assert_eq!(shell.selected(), "Ending");
}

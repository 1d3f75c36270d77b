//! Work that is spread over ticks, as a window or a page spreads it.

use super::*;

fn making_a_daily() -> Shell {
    let games = built_in();
    let launch = launch(&games, Wanted { game: Some("caterpillar"), ..Wanted::default() });
    let mut shell = Shell::new(games, launch, None);
    shell.choose("Daily");
    shell
}

#[test]
fn a_daily_is_made_in_many_steps_behind_a_bar_that_only_grows() {
    let mut shell = making_a_daily();
    let mut percents = Vec::new();
    while let Some(percent) = shell.stack.top().view(&shell.cx).panel.unwrap().0.progress {
        percents.push(percent);
        shell.tick();
        assert!(shell.work());
    }
    assert!(percents.len() > 3 && percents.is_sorted() && percents[0] < percents[percents.len() - 1], "{percents:?}");
    assert!(shell.panel_text().starts_with("Daily garden") && !shell.work());
}

#[test]
fn the_wait_can_be_cancelled_but_not_by_a_double_press() {
    for key in ["Escape", "Space"] {
        let mut shell = making_a_daily();
        shell.keys(&["Space"]);
        shell.wait(30);
        assert_eq!(shell.selected(), "Cancel");
        shell.keys(&[key]);
        assert_eq!((shell.selected().as_str(), shell.work()), ("Daily garden", false));
    }
}

//! Which music each page asks for. A tune runs on for as long as it is asked for on every tick.

use super::*;
use crate::assets::sounds::{garden::GARDEN, map::MAP, pests::PESTS, spring::SPRING, title::TITLE};
use crate::console::{Intensity, Sound};

impl Shell {
    fn mix(&self) -> Mix {
        sound::mix(&self.stack, &self.cx, self.muted, self.away)
    }

    fn plays(&self, tune: &Sound) -> bool {
        self.mix().backing.tune.is_some_and(|playing| std::ptr::eq(playing, tune))
    }
}

fn open(game: Option<&str>) -> Shell {
    let games = built_in();
    let launch = launch(&games, Wanted { game, ..Wanted::default() });
    Shell::new(games, launch, None)
}

#[test]
fn the_titles_piece_plays_on_under_its_pages_and_its_demonstrations() {
    let mut shell = open(None);
    for page in ["Scores", "Options"] {
        shell.choose(page);
        assert!(shell.plays(&TITLE), "{page}");
        shell.keys(&["Escape"]);
    }
    shell.wait(21 * 60);
    assert!(shell.is_playing() && shell.plays(&TITLE));
}

#[test]
fn the_map_has_its_own_piece_and_each_game_has_music_under_its_panel() {
    let mut shell = open(None);
    shell.choose("Caterpillar");
    assert!(shell.plays(&GARDEN));
    shell.choose("A year");
    assert!(shell.plays(&MAP));
    shell.keys(&["Enter"]);
    assert!(shell.plays(&SPRING));
    let mut shell = open(None);
    shell.choose("Invaders");
    assert!(shell.plays(&PESTS) && shell.mix().backing.intensity == Intensity::Calm);
}

#[test]
fn the_tune_is_the_same_from_the_first_panel_through_a_crash_and_a_retry() {
    let mut shell = open(Some("cat"));
    let (tune, mut panels) = (shell.mix().backing.tune.unwrap(), 0);
    for tick in 0..900 {
        shell.hold(if tick % 200 == 0 { &[Button::A] } else { &[] });
        shell.tick();
        panels += u32::from(tick % 200 == 199 && !shell.is_playing());
        assert!(shell.plays(tune) && !shell.mix().held, "tick {tick}");
    }
    assert!(panels >= 2);
}

#[test]
fn a_pause_muffles_the_music_and_holds_it_only_while_the_player_is_away() {
    let mut shell = Shell::playing();
    let heard = |shell: &Shell| (shell.mix().muffled, shell.mix().held);
    assert_eq!(heard(&shell), (false, false));
    shell.keys(&["Escape"]);
    assert!(heard(&shell) == (true, false) && shell.mix().backing.tune.is_some());
    shell.handle(Event::FocusLost);
    shell.wait(5);
    assert_eq!(heard(&shell), (true, true));
    shell.keys(&["ArrowDown"]);
    assert_eq!(heard(&shell), (true, false));
}

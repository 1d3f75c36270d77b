//! Whole games of Invaders.

use crate::bots::invaders::{Bot, World};
use crate::scores::listed;
use crate::support::{Folder, Pipe, finished};

pub fn until(stop: impl Fn(&World) -> bool) -> Pipe {
    let mut pipe = Pipe::playing("invaders", 1);
    Bot::default().play(&mut pipe, stop);
    pipe
}

#[test]
fn a_bot_clears_the_first_wave_without_the_cheat() {
    let pipe = until(|world| world.wave == 2);
    assert!(pipe.is_playing() && pipe.number("score") >= 990 && pipe.state["assisted"] == false, "{}", pipe.state);
}

#[test]
fn the_built_in_player_does_not_idle_behind_a_shield() {
    let mut pipe = Pipe::open(&["invaders", "--autoplay"]);
    for _ in 0..4 {
        let before = pipe.number("score");
        assert!(pipe.send("600").number("score") >= before + 100, "{}", pipe.state);
    }
}

#[test]
fn a_bot_earns_300_for_a_saucer_by_counting() {
    let (mut pipe, mut bot) = (Pipe::playing("invaders", 1), Bot::default());
    bot.counting = true;
    bot.play(&mut pipe, |world| world.invaders.len() <= 15 && world.fired % 15 == 7 && world.saucer.is_none());
    bot.play(&mut pipe, |world| world.saucer.is_some());
    let before = pipe.number("score");
    bot.play(&mut pipe, |world| world.saucer.is_none());
    assert_eq!(
        (pipe.world::<World>().fired % 15, pipe.send("21").number("score") - before),
        (8, 300),
        "{}",
        pipe.state
    );
}

#[test]
fn with_left_and_right_both_held_releasing_one_moves_the_other_way() {
    let mut pipe = Pipe::playing("invaders", 1);
    assert_eq!(
        pipe.send("128").send("10 right").send("5 right 2:left").send("5 right").state["world"]["player"]["x"],
        36
    );
    assert_eq!(pipe.send("5 right left").send("3 left").state["world"]["player"]["x"], 33);
}

#[test]
fn the_saucer_is_silent_in_a_pause() {
    let (mut pipe, folder) = (until(|world| world.saucer.is_some()), Folder::new());
    pipe.send("30").tap("start").send("300");
    folder.write("settings.toml", "[sound]\nmusic = 0\n");
    finished(&pipe.arguments_with(&["--wav", &folder.path("wav"), "--data-dir", &folder.path("")]), &pipe.script);
    assert!(folder.read("wav").iter().rev().take(20_000).all(|&byte| byte == 0));
}

#[test]
fn the_cheat_is_switched_from_the_pause_panel_and_marks_the_play() {
    let mut pipe = Pipe::playing("invaders", 1);
    pipe.tap("start").choose("Invincible").choose("Resume").send("128").send("40 right").send("1500");
    assert_eq!((&pipe.state["world"]["lives"], &pipe.state["assisted"]), (&3.into(), &true.into()));
    assert_ne!(pipe.tap("start").choose("Invincible").choose("Resume").send("1500").state["world"]["lives"], 3);
}

#[test]
fn two_players_each_get_an_entry_and_a_name() {
    let folder = Folder::new();
    let mut pipe = Pipe::open(&["invaders", "--data-dir", &folder.path("")]);
    pipe.choose("Two players");
    while pipe.send("20 2:right").send("20 left").send("1 2:a").is_playing() {}
    pipe.send("100").choose("Sign for player 2").tap("a").choose("Done");
    let mut names: Vec<String> = listed(&folder).iter().map(|entry| entry["name"].to_string()).collect();
    names.sort();
    assert_eq!(names, ["\"A\"", "\"PLAYER\""]);
}

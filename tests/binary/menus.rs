//! The flow of the menus: cards, going back, browsing scores, previews, and where panels stand.

use crate::scores::released;
use crate::support::{Folder, Pipe};

fn selected(pipe: &Pipe) -> &str {
    pipe.choices()[pipe.state["panel"]["selected"].as_u64().unwrap() as usize]
}

#[test]
fn released_menus_keep_their_labels_and_order() {
    assert_eq!(Pipe::open(&[]).choices(), ["Caterpillar", "Cat", "Invaders", "Scores", "Options", "Quit"]);
    let opening = "Play,A year of gardens,Daily garden,Your own gardens,Two players,The Long Crawl,Daily crawl,Knots,Daily knot,Calendar,Rivals,Rivals for two,Title";
    assert_eq!(Pipe::open(&["caterpillar"]).choices().join(","), opening);
    assert_eq!(
        Pipe::open(&["invaders", "--players", "2"]).choices(),
        ["Play", "One player", "Swarm", "Swarm for two", "Title"]
    );
    let pause = "Resume,Restart,How to play,Options,Invincible: Off,Save a screenshot,Save a clip,Map,Title,Quit";
    assert_eq!(Pipe::open(&["--garden", "1"]).tap("a").tap("start").choices().join(","), pause);
    assert_eq!(Pipe::open(&[]).choose("Scores").choices()[0], "Board: 1 of 3");
}

#[test]
fn each_card_shows_progress_and_a_best_and_the_selected_one_is_explained() {
    let folder = released();
    let scores = "caterpillar 70 2026-01-01 A\ncaterpillar 90 2026-01-01 A\ncaterpillar/first-bite 5 2026-01-01 A\n\
        caterpillar/molehill 6 2026-01-01 A\ncaterpillar/daily-2001-01-01 8 2026-01-01 A\ncaterpillar/assisted 999 2026-01-01 A";
    folder.write("LEADERBOARD.txt", scores);
    let mut pipe = Pipe::open(&["caterpillar", "--data-dir", &folder.path("")]);
    for fact in ["Play: 2 plays, Best 90", "A year of gardens: 2/24 won, Total 11", "Daily garden: 1 day\n"] {
        assert!(pipe.panel_text().contains(fact), "{}", pipe.panel_text());
    }
    assert!(pipe.tap("right").tap("right").panel_text().contains("40 puzzles") && selected(&pipe) == "Knots");
    assert!(pipe.tap("right").panel_text().contains("24 gardens") && selected(&pipe) == "A year of gardens");
    // Rules that did not fit would become pages, which take left and right for themselves.
    let rest = "Calendar,Rivals,Rivals for two,Daily garden,Daily crawl,Daily knot,Your own gardens,Two players,Title";
    for card in rest.split(',') {
        pipe.tap("right");
        assert_eq!(selected(&pipe), card);
    }
}

#[test]
fn going_back_returns_the_cursor_to_where_it_was() {
    let folder = released();
    for name in ["a", "b"] {
        folder.write(&format!("gardens/{name}.toml"), folder.read("window-box.toml"));
    }
    for way in [
        &["Invaders"][..],
        &["Options", "Gamepad"],
        &["Caterpillar", "Daily", "How to play"],
        &["Caterpillar", "A year", "4. The Giant"],
        &["Caterpillar", "Your own", "b"],
    ] {
        let mut pipe = Pipe::open(&["--data-dir", &folder.path("")]);
        for choice in way {
            pipe.choose(choice);
        }
        for choice in way.iter().rev() {
            assert!(selected(pipe.tap("b")).starts_with(choice), "{way:?}: {}", pipe.state["panel"]);
        }
    }
    let mut pipe = Pipe::open(&["--garden", "9"]);
    assert!(selected(pipe.tap("b")).starts_with("9.") && selected(pipe.tap("b")) == "A year of gardens");
}

#[test]
fn scores_are_browsed_by_game_then_mode_then_garden_under_their_names() {
    let folder = released();
    folder.write("gardens/mine.toml", folder.read("window-box.toml"));
    let boards =
        "assisted own-zoë-s-window-box own-long-gone advent two-players daily-2026-01-01 daily-2026-03-01 first-bite";
    folder.write(
        "LEADERBOARD.txt",
        String::from_iter(boards.split(' ').map(|board| format!("caterpillar/{board} 1 2026-12-25 A\n"))),
    );
    let mut pipe = Pipe::open(&["--data-dir", &folder.path("")]);
    pipe.choose("Scores");
    let mut titles = |choice, count| {
        let mut title = || pipe.choose(choice).panel_text().lines().next().unwrap().replace("Caterpillar: ", "");
        Vec::from_iter((0..count).map(|_| title())).join("|")
    };
    assert_eq!(titles("Game", 3), "Cat|Invaders|Caterpillar");
    assert_eq!(titles("Mode", 1), "A year of gardens, 1. First Bite");
    assert_eq!(titles("Garden", 2), "A year of gardens, 20. Advent|A year of gardens, 1. First Bite");
    assert_eq!(titles("Mode", 2), "Daily garden, 2026-03-01|Your own gardens, Long gone");
    assert_eq!(titles("Board", 4), "Your own gardens, Zoë's Window Box|Two players|Assisted|Cat");
}

#[test]
fn a_preview_shows_the_par_and_the_feat_and_its_help_explains_only_what_is_there() {
    let mut pipe = Pipe::open(&["--garden", "slug-lane"]);
    assert!(pipe.panel_text().contains("Par: At most 94 steps") && pipe.panel_text().contains("Feat: "));
    let help = pipe.choose("How to play").panel_text().to_owned();
    assert!(help.contains("slug") && !help.contains("bird") && !help.contains("burrow"), "{help}");
    assert_eq!(pipe.tap("b").choose("Play").tap("start").choose("How to play").panel_text(), help);
}

/// What scenery becomes behind a dialog.
fn dimmed(pixel: [u8; 4]) -> [u8; 4] {
    const NIGHT: [i32; 4] = [0x29, 0x22, 0x3f, 0xff];
    std::array::from_fn(|at| (i32::from(pixel[at]) + (NIGHT[at] - i32::from(pixel[at])) * 124 / 256) as u8)
}

/// Whether the pixels round a place are as they were before the last line opened a panel.
fn leaves_in_view(pipe: &mut Pipe, last_line: &str, (x, y): (usize, usize)) -> bool {
    let before = pipe.picture();
    assert!(pipe.state["panel"].is_null() && pipe.send(last_line).state["panel"].is_object());
    let after = pipe.send("5").picture();
    // A death's own animation may move on by one frame.
    let is_kept = |(x, y)| [before.at(x, y), dimmed(before.at(x, y))].contains(&after.at(x, y));
    (0..100).filter(|at| is_kept((x + at % 10, y + at / 10))).count() >= 80
}

#[test]
fn the_pause_and_end_panels_leave_the_player_and_the_cause_of_death_in_view() {
    let head = |pipe: &Pipe| {
        let [x, y] = [0, 1].map(|axis| pipe.state["world"]["body"][0][axis].as_u64().unwrap() as usize * 10);
        (x, y + 10)
    };
    let folder = Folder::new();
    for distance in [2, 9, 12, 15, 22] {
        let lane = format!(",,,>{}x{}g,", ".".repeat(distance), ".".repeat(25 - distance));
        let path = folder.write("lane.toml", format!("map = '''\n{lane}\n'''"));
        let mut pipe = Pipe::open(&["--garden", &path]);
        pipe.send("1 a").send(&(distance * 60 / 7).to_string());
        let at = head(&pipe);
        assert!(leaves_in_view(&mut pipe, "1 start", at), "paused at {at:?}");
        pipe.tap("a");
        while pipe.send("1").is_playing() {}
        let at = head(pipe.send("89"));
        assert!(leaves_in_view(&mut pipe, "1", at), "dead at {at:?}");
    }
}

//! The scenarios of the editor, ghosts, replays, codes and the calendar.

use jiff::ToSpan;

use super::player::{Player, TODAY};
use crate::shell::code::{self, Shared};

/// A copy of a built-in level is drawn on, and the solver is left to think before and after.
pub fn edit(player: &mut Player, name: &str) {
    player.launch("--mode own").choose("New garden").choose("A copy").choose(name).expect("/panel/text", "Editing");
    player.send("400").tap("b").choose_along("Solver").send("100").tap("b");
    for x in (100..260).step_by(5) {
        player.send(&format!("1 tap:{x},{}", 50 + x / 4));
    }
    player.send("400").tap("rewind").send("60").tap("start").expect("/panel", "null").send("60").tap("start");
    player.tap("b").choose_along("Menu").choose("Name and rules").browse().tap("b").send("400");
    player.choose("Share").send("10").expect("/panel/text", "Share").browse();
}

/// A golden is raced against itself by its code, and then watched, scrubbed, filmed and shared.
pub fn race(player: &mut Player, golden: &str) {
    let code = code::write(&Shared::Play(player.golden_to_its_end(golden).send("300").recording())).unwrap();
    player.drop_file("code.txt", code).send("5").expect("/ghost", "score").follow_golden_to_its_end(golden).send("300");
    player.choose("Race or watch").choose("Watch this play").send("30\n100 right\n100 left\n60");
    let (width, height) = player.screen();
    for x in [width / 2, width / 4, width * 3 / 5, width / 3] {
        player.send(&format!("1 tap:{x},{}\n20", height - 8));
    }
    player.tap("start").choose("Save a clip").send("5").choose("Share it").send("10").expect("/panel/text", "Share");
}

/// After two years in which every daily was won.
pub fn calendar(player: &mut Player) {
    let mut days = String::new();
    for mode in ["daily", "daily-crawl", "daily-knot"] {
        days += &format!("[caterpillar.{mode}]\n");
        let won = "2".repeat(31);
        days.extend(TODAY.series(-1.month()).take(25).map(|date| format!("{} = '{won}'\n", date.strftime("%Y-%m"))));
    }
    player.data.write("days.toml", days);
    player.launch("caterpillar").send("10").choose("Calendar").expect("/panel/text", "Streak: 731").choose("Earlier");
    player.browse().tap("up").tap("a").browse().choose("Daily knot").expect("/mode", "daily-knot");
}

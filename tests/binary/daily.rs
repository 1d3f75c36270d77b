//! The daily knot, and the calendar.

use serde_json::json;

use crate::pointers::touch;
use crate::support::{Folder, Pipe, finished};

fn knot_of(date: &str) -> serde_json::Value {
    Pipe::open(&["--mode", "daily-knot", "--level", date]).state["world"].take()
}

#[test]
fn a_date_has_its_line_of_the_stock_which_goes_round_either_way() {
    let stock = include_str!("../../knots/daily.txt");
    let lines = Vec::from_iter(stock.lines().filter(|line| !line.starts_with(';')));
    for (date, line) in
        [("2026-12-21", 0), ("2027-01-01", 11), ("2028-12-31", 741), ("2029-01-01", 0), ("2026-12-20", 741)]
    {
        let ([par, _, map], world) = (Vec::from_iter(lines[line].split(' ')).try_into().unwrap(), knot_of(date));
        let (head, width) = (map.find('@').unwrap(), map.find('/').unwrap() + 1);
        assert_eq!(
            (world["fewest"].to_string(), &world["body"][0]),
            (par.into(), &json!([head % width, head / width]))
        );
    }
    assert!(knot_of("0001-01-01")["fewest"].is_u64() && knot_of("9999-12-31")["fewest"].is_u64());
}

#[test]
fn a_past_day_is_chosen_on_the_calendar_by_two_taps_and_its_result_stays_there() {
    let folder = Folder::new();
    let calendar = || {
        let mut pipe = Pipe::open(&["caterpillar", "--data-dir", &folder.path("")]);
        touch(touch(&mut pipe, "Calendar"), "Earlier");
        pipe
    };
    let mut pipe = calendar();
    let date = pipe.choices()[0].to_owned();
    assert!(touch(&mut pipe, &date).panel_text().contains("Not played"));
    assert_eq!(touch(touch(&mut pipe, &date), "Daily knot").state["level"], date);

    let mut solver =
        Pipe::open(&["--mode", "daily-knot", "--level", &date, "--autoplay", "--record", &folder.path("win")]);
    assert_eq!(solver.send("1000").state["outcome"], "won");
    drop(solver);
    let mut replay = Pipe::open(&["--replay", &folder.path("win")]);
    pipe.tap("a");
    while replay.is_playing() {
        let head = replay.state["world"]["body"][0].clone();
        let wanted = replay.send("20").state["world"].clone();
        for way in
            ["up", "down", "left", "right"].into_iter().filter(|_| wanted["body"][0] != head || wanted["steps"] != 0)
        {
            let before = pipe.state["world"]["steps"].clone();
            if pipe.tap(way).state["world"] == wanted {
                break;
            } else if pipe.state["world"]["steps"] != before {
                pipe.tap("b");
            }
        }
    }
    assert!(pipe.send("300").choose("Calendar").panel_text().contains("Knot: ★ Won, 1000"));
    drop(pipe);
    assert!(touch(&mut calendar(), &date).panel_text().contains("Knot: ★ Won, 1000"));
    assert!(
        String::from_utf8(finished(&["scores", "--json", "--data-dir", &folder.path("")], "").stdout)
            .unwrap()
            .contains("daily-knot-")
    );
}

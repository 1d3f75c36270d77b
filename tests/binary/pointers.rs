//! A finger, as a script's `tap:X,Y`.

use serde_json::Value;

use crate::support::Pipe;

pub fn middle(pipe: &Pipe, index: usize) -> Option<(u64, u64)> {
    let [x, y, w, h]: [u64; 4] = serde_json::from_value(pipe.state["panel"]["areas"][index].clone()).ok()?;
    Some((x + w / 2, y + h / 2))
}

pub fn tap_at(pipe: &mut Pipe, (x, y): (u64, u64)) -> &mut Pipe {
    pipe.send(&format!("1 tap:{x},{y}")).send("1")
}

pub fn drag(pipe: &mut Pipe, (x, y): (u64, u64), (to_x, to_y): (u64, u64)) -> &mut Pipe {
    pipe.send(&format!("1 tap:{x},{y}")).send(&format!("1 tap:{to_x},{to_y}")).send("1")
}

/// Drags the list until the choice shows, and taps it.
pub fn touch<'a>(pipe: &'a mut Pipe, wanted: &str) -> &'a mut Pipe {
    let index = pipe.choices().iter().position(|choice| choice.starts_with(wanted)).expect(wanted);
    for round in 0..30 {
        if let Some(at) = middle(pipe, index) {
            return tap_at(pipe, at);
        }
        let (shown, (x, y)) = (0..).find_map(|index| Some((index, middle(pipe, index)?))).unwrap();
        let is_row = (shown + 1..pipe.choices().len()).any(|other| middle(pipe, other).is_some_and(|at| at.1 == y));
        // Cards do not hang in the order of their choices, so a row is searched one way and then the other.
        match (is_row, if is_row { round < 15 } else { index > shown }) {
            (true, true) => drag(pipe, (200, y), (130, y)),
            (true, false) => drag(pipe, (130, y), (200, y)),
            (false, is_later) => drag(pipe, (x, y), (x, if is_later { y - 22 } else { y + 22 })),
        };
    }
    panic!("{wanted} never came into view");
}

/// What must not depend on how a choice was chosen.
fn result(pipe: &Pipe) -> [Value; 5] {
    let first_line = pipe.panel_text().lines().next().into();
    [
        pipe.state["game"].clone(),
        pipe.state["level"].clone(),
        pipe.state["seed"].clone(),
        pipe.state["panel"]["choices"].clone(),
        first_line,
    ]
}

#[test]
fn on_every_panel_one_tap_does_what_confirming_does() {
    type Way = fn(&mut Pipe) -> &mut Pipe;
    let ways: [(&[&str], Way); 11] = [
        (&[], |pipe| pipe),
        (&["caterpillar"], |pipe| pipe),
        (&["invaders"], |pipe| pipe),
        (&[], |pipe| pipe.choose("Scores")),
        (&[], |pipe| pipe.choose("Options")),
        (&[], |pipe| pipe.choose("Options").choose("Gamepad")),
        (&["--mode", "own"], |pipe| pipe),
        (&["--garden", "1"], |pipe| pipe),
        (&["--garden", "1"], |pipe| pipe.tap("a").send("60").tap("start")),
        (&["--garden", "1"], |pipe| pipe.tap("a").send("900")),
        (&["--garden", "1"], |pipe| pipe.tap("a").send("900").choose("Sign")),
    ];
    for (arguments, way) in ways {
        let open = || {
            let mut pipe = Pipe::open(arguments);
            way(&mut pipe);
            pipe
        };
        for choice in open().choices().into_iter().filter(|&choice| choice != "Quit") {
            assert_eq!(result(touch(&mut open(), choice)), result(open().choose(choice)), "{choice}");
        }
    }
}

#[test]
fn a_finger_alone_goes_from_the_title_through_a_garden_and_back() {
    let mut pipe = Pipe::open(&[]);
    touch(touch(&mut pipe, "Caterpillar"), "A year");
    assert_eq!(touch(&mut pipe, "2.").state["panel"]["selected"], 1);
    assert!(touch(&mut pipe, "1.").state["level"].is_null() && touch(&mut pipe, "1.").state["level"] == "first-bite");
    touch(&mut pipe, "Play").send("30");
    assert!(tap_at(&mut pipe, (310, 170)).panel_text().starts_with("Paused"));
    touch(&mut pipe, "Resume").send("200 tap:290,170").send("200");
    assert_eq!([&pipe.state["outcome"], &pipe.state["assisted"]], [&Value::from("won"), &false.into()]);
    for choice in ["Map", "Back", "Title"] {
        touch(&mut pipe, choice);
    }
    assert!(pipe.state["game"].is_null());
}

#[test]
fn a_drag_scrolls_and_chooses_nothing_and_the_arrows_step_a_value() {
    let mut pipe = Pipe::open(&[]);
    let (before, (x, y)) = (pipe.choose("Options").choices().join(","), middle(&pipe, 6).unwrap());
    drag(&mut pipe, (x, y), (x, y - 40));
    assert!(middle(&pipe, 0).is_none() && middle(&pipe, 12).is_some() && pipe.choices().join(",") == before);
    drag(&mut pipe, (x, y - 40), (x, y));
    let (_, y) = middle(&pipe, 0).unwrap();
    assert_eq!(tap_at(&mut pipe, (214, y)).choices()[0], "Music: 70%");
    assert_eq!(tap_at(&mut pipe, (251, y)).choices()[0], "Music: 80%");
}

#[test]
fn a_tap_leaps_a_swipe_turns_and_a_drag_moves_the_cannon() {
    let mut cat = Pipe::open(&["cat"]);
    assert_eq!(touch(&mut cat, "Play").send("5").state["world"]["speed"], 0, "the tap on Play does nothing else");
    assert!(cat.send("1 tap:200,90").state["world"]["speed"].as_i64() < Some(0));

    let mut garden = Pipe::playing("caterpillar", 1);
    assert_eq!(tap_at(&mut garden, (100, 20)).send("9").state["world"]["heading"], "right");
    assert_eq!(drag(&mut garden, (200, 100), (203, 80)).send("9").state["world"]["heading"], "up");
    assert_eq!(drag(&mut garden, (200, 100), (180, 95)).send("9").state["world"]["heading"], "left");

    let mut invaders = Pipe::playing("invaders", 1);
    invaders.send("130").send("2 tap:30,230").send("70 tap:74,200");
    assert_eq!(invaders.state["world"]["player"]["x"], 66);
    assert!(
        invaders.send("10 tap:20,200").state["world"]["player"]["x"] == 56 && invaders.state["world"]["fired"] != 0
    );
}

#[test]
fn a_finger_that_is_down_when_a_panel_comes_chooses_nothing() {
    let mut pipe = Pipe::playing("cat", 1);
    let (x, y) = middle(Pipe::playing("cat", 1).tap("a").send("300"), 0).unwrap();
    assert!(pipe.send(&format!("300 tap:{x},{y}")).send("5").state["panel"].is_object());
}

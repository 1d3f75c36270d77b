//! A real window under Xvfb, with no sound device.

use std::process::Command;

use serde_json::json;

use crate::support::desk::{Desk, eventually};
use crate::support::picture::Picture;
use crate::support::{Folder, finished};

/// Waits until the window holds one of `frames`, centred at `scale` on black.
fn assert_shows(desk: &Desk, frames: &[Picture], (width, height, scale): (usize, usize, usize)) {
    let (across, down) = (frames[0].width, frames[0].height());
    let (left, top) = ((width - across * scale) / 2, (height - down * scale) / 2);
    desk.resize(width, height);
    eventually(&format!("a frame at scale {scale} in {width}x{height}"), || {
        let shot = desk.screenshot(width, height);
        let frame = Picture::from_fn(across, down, |x, y| shot.at(left + x * scale, top + y * scale));
        let expected =
            Picture::from_fn(width, height, |x, y| match (x.wrapping_sub(left) / scale, y.wrapping_sub(top) / scale) {
                (x, y) if x < across && y < down => frame.at(x, y),
                _ => [0, 0, 0, 255],
            });
        (shot == expected && frames.contains(&frame)).then_some(())
    });
}

fn opening_frames() -> Vec<Picture> {
    let folder = Folder::new();
    finished(&["run", "caterpillar", "--frames", &folder.path("frames")], "200\n");
    let frames = folder.read("frames");
    frames.as_chunks().0.chunks(320 * 180).map(|pixels| Picture { width: 320, pixels: pixels.to_vec() }).collect()
}

fn scales_and_plays(renderer: &str) {
    let frames = opening_frames();
    let desk = Desk::open(&["caterpillar", "--seed", "0", "--mute", "--renderer", renderer], &[]);
    for size in [(960, 540, 3), (1001, 563, 3), (1283, 771, 4), (449, 899, 1)] {
        assert_shows(&desk, &frames, size);
    }
    desk.xdotool(&["key", "space", "w"]);
    desk.until("a turn", |state| state["world"]["body"][0][1] == 0);
    desk.xdotool(&["key", "Escape"]);
    desk.until("the pause panel", |state| state["panel"]["text"] == "Paused");
}

#[test]
fn the_software_renderer_shows_the_exact_frame_at_any_size() {
    scales_and_plays("software");
}

#[test]
fn the_gpu_renderer_shows_the_exact_frame_at_any_size() {
    scales_and_plays("gpu");
}

#[test]
fn with_no_sound_device_it_says_so_on_screen_plays_on_and_quits_cleanly() {
    let mut desk = Desk::open(&[], &[]);
    desk.until("a notice", |state| state["notice"].as_str().is_some_and(|notice| notice.contains("No sound")));
    desk.xdotool(&["key", "Up", "Return"]);
    assert!(eventually("the end", || desk.game.try_wait().unwrap()).success());
    assert_eq!(std::io::read_to_string(desk.game.stderr.take().unwrap()).unwrap(), "");
}

#[test]
fn both_renderers_show_the_same_scanlines_at_a_whole_scale() {
    let folder = Folder::new();
    folder.write("settings.toml", "window.crt = true");
    let desks = ["software", "gpu"].map(|renderer| {
        let desk =
            Desk::open(&["--garden", "1", "--mute", "--renderer", renderer, "--data-dir", &folder.path("")], &[]);
        desk.resize(1001, 563);
        desk
    });
    // A screenshot can catch the server in mid-paint, so both are taken anew each time.
    eventually("the same scanlines from both renderers", || {
        let [software, gpu] = desks.each_ref().map(|desk| desk.screenshot(1001, 563));
        // The lit edge of the bottom shelf: two lit rows and a gap, 960 wide.
        let edge = |down: usize| gpu.at(20, 11 + 165 * 3 + down)[0];
        let lined = gpu.at(19, 11 + 165 * 3) == [0, 0, 0, 255] && edge(0) == edge(1) && edge(0) > 150 && edge(2) < 120;
        (lined && software == gpu).then_some(())
    });
}

#[test]
fn with_no_gpu_driver_auto_falls_back_and_gpu_refuses() {
    let none = [
        ("VK_DRIVER_FILES", "/missing"),
        ("VK_ICD_FILENAMES", "/missing"),
        ("__EGL_VENDOR_LIBRARY_FILENAMES", "/missing"),
    ];
    let desk = Desk::open(&["--mute"], &none);
    desk.until("ticks", |state| state["tick"].as_u64() > Some(10));
    let binary = env!("CARGO_BIN_EXE_hothouse");
    let line = format!(
        "{} {binary} --renderer gpu --data-dir {} 2>&1; echo $?",
        none.map(|(name, value)| format!("{name}={value}")).join(" "),
        desk.folder.path("")
    );
    let said = desk.run("sh", &["-c", &line]);
    assert!(said.contains("--renderer software") && said.ends_with("\n1"), "{said}");
}

#[test]
fn when_the_surface_or_the_gpu_is_lost_in_play_auto_falls_back_and_gpu_says_so() {
    let driver = Folder::new();
    let (library, source) = (driver.path("frail.so"), "tests/binary/support/frail_driver.rs");
    let built = Command::new("rustc").args(["--edition=2024", "--crate-type=cdylib", "-o", &library, source]).status();
    assert!(built.unwrap().success());
    let manifest = json!({"file_format_version": "1.0.0", "ICD": {"api_version": "1.1.0", "library_path": library}});
    let (manifest, frames) = (driver.write("frail.json", manifest.to_string()), opening_frames());
    let (surface_lost, device_lost, out_of_memory) = (-1_000_000_000, -4, -2);
    for (renderer, code, calls) in [
        ("auto", surface_lost, "vkAcquireNextImageKHR vkQueuePresentKHR vkCreateSwapchainKHR"),
        ("auto", device_lost, "vkAcquireNextImageKHR vkQueueSubmit vkQueuePresentKHR vkDeviceWaitIdle"),
        ("auto", device_lost, "vkQueuePresentKHR"),
        ("auto", out_of_memory, "vkQueueSubmit"),
        ("gpu", device_lost, "vkQueuePresentKHR"),
    ] {
        let signs = Folder::new();
        let environment = [("VK_DRIVER_FILES", manifest.as_str()), ("FRAIL_DRIVER", &signs.path(""))];
        let mut desk = Desk::open(&["caterpillar", "--seed", "0", "--mute", "--renderer", renderer], &environment);
        eventually("the GPU in use", || std::fs::metadata(signs.path("used")).ok());
        let tick = desk.until("a tick", |_| true)["tick"].as_u64().unwrap();
        signs.write("fault", format!("{code} {calls}"));
        if renderer == "gpu" {
            assert_eq!(eventually("the end", || desk.game.try_wait().unwrap()).code(), Some(1));
            assert!(std::io::read_to_string(desk.game.stderr.take().unwrap()).unwrap().contains("another --renderer"));
            continue;
        }
        desk.until(&format!("ticks after {code} from {calls}"), |state| state["tick"].as_u64() > Some(tick + 20));
        assert_shows(&desk, &frames, (1001, 563, 3));
        desk.terminate();
    }
}

#[test]
fn a_signal_stores_the_score_and_the_window_comes_back_at_its_size() {
    let folder = Folder::new();
    let arguments = ["--garden", "1", "--mute", "--data-dir", &folder.path("")];
    let mut desk = Desk::open(&arguments, &[]);
    desk.resize(777, 444);
    desk.xdotool(&["key", "space"]);
    desk.until("a bite", |state| state["score"].as_u64() > Some(0));
    desk.terminate();
    assert_eq!((crate::scores::listed(&folder).len(), Desk::open(&arguments, &[]).size().as_str()), (1, "777x444"));
}

#[test]
fn a_window_grows_for_a_taller_screen_only_if_it_must() {
    for (scale, after) in [("1", "320x256"), ("2", "640x360")] {
        let desk = Desk::open(&["--mute", "--scale", scale], &[]);
        desk.xdotool(&["key", "Down", "Down", "space", "space"]);
        desk.until("the army", |state| state["world"]["invaders"][54].is_object());
        eventually(after, || (desk.size() == after).then_some(()));
    }
}

#[test]
fn azerty_keeps_the_places_of_wasd_and_types_its_own_letters() {
    let desk = Desk::open(&["--garden", "1", "--mute"], &[]);
    // The server takes a layout for the keyboard that is in use, so one key comes first.
    desk.xdotool(&["key", "shift"]);
    desk.run("setxkbmap", &["fr"]);
    // X's key codes for Space, and for the keys where QWERTY has W, S, A and 2.
    let [space, w, s, a, two] = ["65", "25", "39", "38", "11"];
    desk.xdotool(&["key", space]);
    desk.until("the end panel", |state| state["panel"]["choices"][0] == "Next garden");
    desk.xdotool(&["key", s, s, s, s, w, space]);
    desk.until("the signing panel", |state| {
        state["panel"]["text"].as_str().is_some_and(|text| text.starts_with("Sign"))
    });
    desk.xdotool(&["key", w, a, two]);
    desk.until("the name", |state| state["panel"]["text"].as_str().is_some_and(|text| text.ends_with("\nzqé_")));
}

#[test]
fn a_mouse_hovers_clicks_scrolls_and_goes_back_in_a_window_of_any_size() {
    let (desk, frames) = (Desk::open(&["caterpillar", "--seed", "0", "--mute"], &[]), opening_frames());
    assert_shows(&desk, &frames, (1001, 563, 3));
    // A jump of the mouse at the moment of a resize cannot be told from the window coming under it.
    let settled = desk.until("a panel", |_| true)["tick"].as_u64().map(|tick| tick + 10);
    desk.until("a later tick", |state| state["tick"].as_u64() > settled);
    let hover = |choice: usize| {
        let [x, y, w, h]: [u32; 4] =
            serde_json::from_value(desk.until("a panel", |_| true)["panel"]["areas"][choice].take()).unwrap();
        desk.xdotool(&["mousemove", &(20 + 3 * (x + w / 2)).to_string(), &(11 + 3 * (y + h / 2)).to_string()]);
        desk.until("the hover", |state| state["panel"]["selected"] == choice);
    };
    hover(1);
    desk.xdotool(&["click", "1"]);
    desk.until("the map", |state| state["panel"]["choices"][0] == "1. First Bite");
    desk.xdotool(&["click", "5"]);
    desk.until("the wheel", |state| state["panel"]["selected"].as_u64() > Some(0));
    hover(0);
    desk.xdotool(&["click", "1"]);
    desk.until("the garden", |state| state["level"] == "first-bite");
    desk.xdotool(&["click", "3"]);
    desk.until("the map again", |state| state["level"].is_null());
}

#[test]
fn a_window_that_comes_under_a_still_mouse_keeps_its_selection() {
    let (desk, frames) = (Desk::open(&["caterpillar", "--seed", "0", "--mute"], &[]), opening_frames());
    assert_shows(&desk, &frames, (320, 180, 1));
    desk.xdotool(&["mousemove", "500", "150"]);
    assert_shows(&desk, &frames, (1001, 563, 3));
    let tick = desk.until("a panel", |_| true)["tick"].as_u64();
    assert_eq!(desk.until("a later tick", |state| state["tick"].as_u64() > tick)["panel"]["selected"], 0);
    desk.xdotool(&["mousemove", "502", "150"]);
    desk.until("the hover", |state| state["panel"]["selected"] == 5);
}

#[test]
fn a_play_in_a_window_is_recorded_and_can_be_watched_paused_and_watched_again() {
    let folder = Folder::new();
    let mut desk = Desk::open(&["--garden", "1", "--mute", "--record", &folder.path("play")], &[]);
    desk.xdotool(&["key", "space", "keydown", "f"]);
    let won = desk.until("the win", |state| state["outcome"] == "won");
    desk.terminate();

    let mut desk = Desk::open(&["replay", &folder.path("play"), "--mute", "--data-dir", &folder.path("data")], &[]);
    desk.until("the replay", |state| state["world"]["steps"].as_u64() > Some(0));
    desk.xdotool(&["key", "Escape"]);
    desk.until("the pause", |state| state["panel"]["choices"][0] == "Resume");
    desk.xdotool(&["key", "space", "keydown", "f"]);
    let end = desk.until("the end", |state| state["panel"]["choices"][0] == "Watch again");
    assert_eq!([&end["score"], &end["world"]["body"]], [&won["score"], &won["world"]["body"]]);
    desk.xdotool(&["key", "space"]);
    desk.until("the start again", |state| state["outcome"].is_null());
    desk.terminate();
    assert!(!std::fs::exists(folder.path("data/LEADERBOARD.txt")).unwrap());
}

#[test]
fn a_code_goes_out_through_the_clipboard_and_comes_back_by_ctrl_v() {
    let desk = Desk::open(&["edit", "--mute"], &[]);
    let title = |wanted: &str| {
        desk.until(wanted, |state| state["panel"]["text"].as_str().is_some_and(|text| text.contains(wanted)))
    };
    title("Can be won");
    desk.xdotool(&["key", "--delay", "60", "Escape", "Down", "Down", "Down", "Return"]);
    title("Share");
    desk.xdotool(&["key", "Return"]);
    desk.until("the copy", |state| state["notice"] == "Copied. Paste it to a friend.");
    desk.xdotool(&["key", "ctrl+v"]);
    desk.until("a refusal", |state| state["notice"] == "Leave this before you paste a code.");
    desk.xdotool(&["key", "--delay", "60", "Escape", "Down", "Down", "Down", "Return"]);
    title("Your own gardens");
    desk.xdotool(&["key", "ctrl+v"]);
    let state = desk.until("the garden", |state| state["mode"] == "own");
    assert_eq!(state["panel"]["choices"], json!(["Play", "How to play", "Keep it", "Back"]));
}
